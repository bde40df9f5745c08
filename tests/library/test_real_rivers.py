"""The solver on a board of five cards."""

import pickle
from contextlib import redirect_stdout
from dataclasses import replace
from io import StringIO
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from support import close, reference
from toypoker.cards import parse_range
from toypoker.cards.board import read_board
from toypoker.cards.deck import DECK, card_name
from toypoker.cards.range_entries import cards_of, combination
from toypoker.cards.ranking import strength
from toypoker.checks import InputError
from toypoker.solver import River, best_response, evaluate, solve
from toypoker.solver.learning.cfr import DiscountedCFR
from toypoker.solver.results.solution import measure

pytestmark = pytest.mark.filterwarnings("error")

CASES = reference("real_rivers")["cases"]
SMALL = River(**CASES[2]["game"])
MENUS = st.lists(st.sampled_from([0.25, 0.7, 1.5, "allin"]), max_size=2)


@st.composite
def small_games(draw):
    """From a short deck, so that blockers, ties, flushes and shared combinations are all common."""
    deck = draw(st.permutations(DECK[28:]))
    hands = st.sampled_from([combination(*cards) for cards in combinations(deck[5:13], 2)])
    oop, ip = (draw(st.dictionaries(hands, st.floats(0.05, 1), min_size=1, max_size=8)) for _ in range(2))
    assume(any(not {*cards_of(one)} & {*cards_of(other)} for one in oop for other in ip))
    raises = draw(st.sampled_from([[], ["allin"], [0.7, "allin"]]))
    board = [*map(card_name, deck[:5])]
    return River(oop, ip, draw(st.sampled_from([0, 1, 4])), draw(MENUS), draw(MENUS), raises, board=board)


def played_out(solution):
    """IP's EV, a deal at a time."""
    game, board = solution.game, read_board(solution.game.board)

    def worth(node, hands, result):
        if not node.children:
            worse, better = node.payoff(1)
            return worse + (better - worse) * result
        mix = solution.strategy(node.line)[hands[node.player]]
        return sum(share * worth(node.children[action], hands, result) for action, share in mix.items() if share)

    total = deals = 0
    for (oop, a), (ip, b) in product(parse_range(game.oop).items(), parse_range(game.ip).items()):
        if len({*cards_of(oop), *cards_of(ip), *board}) == 9:
            theirs, own = (strength([*cards_of(hand), *board]) for hand in (oop, ip))
            total += a * b * worth(game.tree, (oop, ip), (own > theirs) + (own == theirs) / 2)
            deals += a * b
    return total / deals


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["game"]["board"])
def test_another_solver_s_values(case):
    game = River(**case["game"])
    solution = solve(game, progress=False)
    assert [len(hands) for hands in game.deal.hands] == case["combos"]
    assert solution.ev_ip == close(case["ev_ip"], 5e-4)
    assert solution.exploitability <= 1e-3


@settings(max_examples=40)
@given(small_games())
def test_cfr_against_the_lp_and_against_every_deal_played_out(game):
    exact, near = solve(game, tolerance=0), solve(game, progress=False)
    assert exact.exploitability < 1e-9 and near.exploitability <= 1e-3
    assert near.ev_ip - near.gains["OOP"] - 1e-9 <= exact.ev_ip <= near.ev_ip + near.gains["IP"] + 1e-9
    assert (exact.ev_ip, near.ev_ip) == close((played_out(exact), played_out(near)))


@settings(max_examples=25)
@given(small_games(), st.data())
def test_locks_hold_in_cfr_as_in_the_lp(game, data):
    locks = {}
    for node in game.tree.walk():
        if node.children and data.draw(st.booleans()):
            first, *_, last = [*node.children] * 2
            hand = data.draw(st.sampled_from(game.deal.hands[node.player]))
            locks[node.line] = {hand: {first: 0.3, last: 0.7} if first != last else {first: 1}}
    exact, near = solve(game, locks=locks, tolerance=0), solve(game, locks=locks, progress=False)
    assert near.ev_ip == close(exact.ev_ip, 2e-3) and near.exploitability <= 1e-3
    for line, mixes in locks.items():
        for hand, mix in mixes.items():
            kept = near.strategy(line)[hand]
            assert kept is None or {action: kept[action] for action in mix} == close(mix)


@pytest.mark.parametrize("board", ["As8h4dJd6c", "Ks9s4s9d2s", "5c6d7h8s9c", "AhKhQhJhTh"])
def test_the_two_arithmetics_agree_on_whole_ranges(board):
    game = River("random", "22+:0.3,A2+,K2s+:0.7,T9-32", 3, [0.5], [1], ["allin"], board=board)
    cfr = DiscountedCFR(game.tree, game.deal, {}, np.float64)
    for _ in range(7):
        cfr.play_round()
    assert cfr.estimate() == close(measure(game, cfr.plan(0), {}).exploitability)


def test_real_cards_can_play_akq():
    game = River(oop="KK", ip="AA,QQ", board="2c3d7h8s9c", stack=200, ip_bets=[1])
    solution = solve(game, tolerance=1e-4, progress=False)
    assert solution.exploitability <= 1e-4
    assert solution.ev_ip == close(0.75, 1e-4)
    assert solution.strategy("x").overall("QQ")["b100"] == close(0.5, 1e-3)


def test_a_hand_that_is_never_dealt_has_no_play_and_no_value():
    solution = solve(River(oop="AhKh", ip="AA", board="2c3d7h8s9c", stack=1, ip_bets=[1]))
    assert solution.strategy("x")["AsAh"] is None and solution.hand_values("IP")["AsAh"] is None
    assert solution.hand_values("IP")["AsAd"] == close(1, 2e-3)


def test_a_lock_takes_a_range_a_made_hand_or_a_combination_and_the_last_one_wins():
    locks = {"x": {"random": {"x": 1}, "Two pair": {"b59": 1}, "88-99": {"b27": 1}, "q♥ k♥": {"b132": 1}}}
    decision = solve(SMALL, locks=locks).strategy("x")
    for hands, action in {"AJs": "b59", "99,88": "b27", "KhQh": "b132", "TT,JJ,KQo,KsQs": "x"}.items():
        assert decision.overall(hands)[action] == 1


def test_one_solution_s_decision_locks_another_s():
    game = replace(SMALL, oop_bets=[0.5])
    first = solve(game).strategy("")
    second = solve(replace(game, ip_bets=[0.1, 1]), locks={"": first}).strategy("")
    assert all(second[hand] == close(first[hand]) for hand in first)


def test_a_best_response_wins_the_measured_gain():
    rough = solve(SMALL, tolerance=0.05)
    assert rough.gains["IP"] > 1e-4
    assert best_response(SMALL, rough, "IP").ev_ip == close(rough.ev_ip + rough.gains["IP"], 1e-7)
    assert evaluate(SMALL, rough).gains == close(rough.gains)


def test_a_missed_tolerance_is_said_plainly():
    with pytest.warns(UserWarning, match="tolerance was not reached: after 3 iterations"):
        assert solve(SMALL, max_iterations=3).exploitability > 1e-3


def test_only_a_long_solve_shows_progress(capsys, monkeypatch):
    solve(SMALL)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr("toypoker.progress.QUIET_SECONDS", 0)
    solve(SMALL, progress=False)
    assert capsys.readouterr() == ("", "")
    solve(SMALL)
    assert "Solving" in capsys.readouterr().err
    with redirect_stdout(type("OutStream", (StringIO,), {"__module__": "ipykernel.iostream"})()) as notebook:
        solve(SMALL)
    assert "Solving" in notebook.getvalue() and not capsys.readouterr().err


def test_results_print_briefly_and_can_be_stored():
    solution = solve(River(**CASES[1]["game"]), tolerance=0.01)
    for result in (solution, solution.strategy("x"), solution.action_values("x"), solution.game):
        assert len(repr(result).splitlines()) <= 16 and len(repr(result)) < 2_000
    assert "top pair" in solution.strategy("x")._repr_html_()
    small = solve(SMALL)
    assert pickle.loads(pickle.dumps(small)) == small


def test_combinations_as_typed_find_their_results():
    solution = solve(SMALL)
    assert solution.strategy("x")["q♥ k♥"] == solution.strategy("x")["KhQh"]
    assert solution.action_values("x")["qhkh"]["x"] == close(1)
    with pytest.raises(KeyError, match="overall"):
        solution.strategy("x")["KQs"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"board": "AsJh8d7hAs"}, "the card As twice"),
        ({"oop": "AsKs,JhTh"}, "oop is empty on the board AsJh8d7h2h"),
        ({"ip": "QQ+,AKx"}, "ip: 'AKx'"),
        ({"ip": {"A": 1, "Q": 1}}, "ip: 'A'"),
        ({"oop": "KhQh", "ip": "KhTh"}, "no deal is possible"),
        ({"board": None}, "needs a board"),
        ({"oop": "random", "ip": "random", "stack": 40, "raises": [0.2, 0.5, 1]}, "limit is 8,000,000"),
    ],
)
def test_bad_games_are_refused_by_name(change, cause):
    with pytest.raises(InputError, match=cause):
        replace(SMALL, **change)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"tolerance": -1}, "tolerance must be"),
        ({"tolerance": "0.1%"}, "such as 0.001 for 0.1%"),
        ({"max_iterations": 0}, "max_iterations must be"),
        ({"locks": {"x": {"AA": {"x": 1}}}}, "never holds 'AA'"),
        ({"locks": {"x": {"TT:0.5": {"x": 1}}}}, "can carry no weights"),
    ],
)
def test_bad_options_are_refused_by_name(options, cause):
    with pytest.raises(InputError, match=cause):
        solve(SMALL, **options)
