"""Asking a result about some hands, printing it, and keeping it."""

import json
from fractions import Fraction

import pandas as pd
import pytest
from hypothesis import given

from support import close, games
from toypoker.cards import parse_range
from toypoker.checks import InputError, doubts
from toypoker.solver import River, evaluate, solve
from toypoker.tournament import best_bet, best_reply, bubble_factors, last_stand, nuts_or_air, push_fold, survival
from toypoker.toys import akq, full_street

ON_A_BOARD = River("KK,QQ", {"AA": 1, "T9s": 0.5}, 3, ip_bets=[1], raises=["allin"], board="As8h4dJd6c")


def test_a_number_is_one_hand_and_letters_may_run_together():
    bets = solve(River({6: 1}, {1: 1, 2: 1, 12: 1, "A": 1, "K": 1}, 1, ip_bets=[1])).strategy("x")
    assert bets.overall("12") == bets.overall(12) == bets.overall([12]) == bets.overall(["12"]) == {"x": 0, "allin": 1}
    assert bets.overall([1, 2])["allin"] == bets.overall("1, 2")["allin"] == close(0.75)
    assert bets.overall("AK12") == bets.overall("a k 12") == bets.overall(["A", "K", 12, 12]) == bets[12]
    assert bets.advice(12) == bets[12] and bets.in_words(12) == "always all-in"
    with pytest.raises(InputError, match=r"^IP after check never holds 21; its hands are 1, 2, 12, A, K$"):
        bets.overall("21")


def test_made_hands_come_in_lists_and_a_wrong_one_is_told_the_names():
    facing = solve(ON_A_BOARD).strategy("x")
    assert facing.overall("Set, nothing") == close(facing.overall())
    with pytest.raises(InputError, match=r"'air' is not a made hand; they are .* top pair"):
        facing.overall("air")


def results():
    river, stand = nuts_or_air(20, 20, [30, 30], [1, 0, -1, -2], pot=20, bet=20), last_stand(9)
    yield from (river, river.play(), best_bet(20, 20, [9], [2, 1], pot=20), bubble_factors([5, 3, 2], [2, 1]))
    yield from (
        stand,
        stand.rows[0],
        stand.simulate(runs=9),
        survival(9, 5),
        push_fold(10),
        best_reply(10, shove="22+"),
    )
    yield full_street.equilibrium(10)
    for solution in (solve(River(**full_street.equilibrium(10).game)), solve(ON_A_BOARD)):
        yield solution
        for line in solution.decisions:
            yield from (solution.strategy(line), solution.action_values(line))


def test_every_result_prints_in_any_code_page():
    assert [text for text in map(str, results()) if not text.isascii()] == []


def test_chips_print_in_full():
    assert "1 (1,234,567)  " in str(bubble_factors([1_234_567, 2e6, 12.5], [2, 1]))


@given(games)
def test_a_saved_solution_comes_back(game):
    solution = solve(game)
    data = json.loads(json.dumps(solution.to_dict(), allow_nan=False))
    with doubts():
        again = evaluate(River(**data["game"]), data["strategy"])
    assert again.game == game
    assert (again.ev_ip, again.exploitability) == close((solution.ev_ip, data["exploitability"]))


@pytest.mark.parametrize("play", [solve(ON_A_BOARD), akq.equilibrium(Fraction(1, 3))], ids=["board", "closed form"])
def test_so_does_one_on_a_board_or_in_fractions(play):
    data = json.loads(json.dumps(play.to_dict()))
    assert evaluate(River(**data["game"]), data["strategy"]).ev_ip == close(play.ev_ip) == data["ev_ip"]


@pytest.mark.parametrize("game", [ON_A_BOARD, River(**full_street.equilibrium(10).game)], ids=["board", "toy"])
def test_the_rows_add_up_to_the_value(game):
    solution = solve(game)
    rows = pd.DataFrame(json.loads(json.dumps(solution.to_rows(), allow_nan=False)))
    assert list(rows) == ["line", "player", "hand", "action", "frequency", "reach", "ev"]
    assert list(rows.groupby(["line", "hand"]).frequency.sum()) == close([1] * len(rows.groupby(["line", "hand"])))
    first = rows[rows.line == ""]
    assert set(first.player) == {"OOP"}
    assert (first.frequency * first.reach * first.ev).sum() == close(solution.ev_oop)


@pytest.mark.parametrize(
    "hands", ["AA:0.01, QQ", parse_range("AA:0.01, QQ"), {"AA": 0.01, "QQ": 1}, pd.Series({"AA": 0.01, "QQ": 1})]
)
def test_overall_counts_a_range_s_weights(hands):
    """Aces always bet and queens half the time, and there are as many of each."""
    bets = solve(River("KK", "AA, QQ", 10, ip_bets=[1], board="2c3d7h8sJc"), tolerance=0).strategy("x")
    assert (
        bets.overall(hands)["b100"]
        == close(0.51 / 1.01)
        == akq.equilibrium(1, 10).strategy("x").overall({"A": 0.01, "Q": 1})["b100"]
    )
    assert bets.overall({"AA": 0, "QQ": 1}) == close(bets.overall("QQ"))
