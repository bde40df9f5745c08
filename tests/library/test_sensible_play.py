"""Where an equilibrium leaves the play open, what is shown must still be fit to copy."""

import dataclasses

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from support import close, games
from toypoker.cards.board import read_board, strengths
from toypoker.cards.toy_ranks import rank_value
from toypoker.charts import Box, Text
from toypoker.charts.digest import digest
from toypoker.charts.real_panels import decision_chart
from toypoker.figures import builder
from toypoker.solver import River, best_response, evaluate, solve

FIVE, SIZES = dict.fromkeys("AKQJT", 1), [0.33, 0.75, "allin"]
ONE_DECK = River(FIVE, FIVE, 10, SIZES, SIZES, ["allin"], shared_deck=True)
BOARD = "As8h4dJd6c"


def replies(solution, player):
    """Each hand of the player that faces a bet, with its frequencies."""
    for node in solution.game.tree.walk():
        if "f" in node.children and node.player == player:
            yield from ((hand, mix) for hand, mix in solution.strategy(node.line).items() if mix)


def assert_sure_hands_are_sensible(solution, player):
    others = [rank_value(hand) for hand in (solution.game.ip, solution.game.oop)[player]]
    for hand, mix in replies(solution, player):
        assert rank_value(hand) < max(others) or mix["f"] == 0
        assert rank_value(hand) >= min(others) or mix["c"] == 0


@given(games)
@example(ONE_DECK)
def test_the_best_hand_never_folds_and_the_worst_never_calls(game):
    solution = solve(game)
    for player, name in enumerate(("OOP", "IP")):
        assert_sure_hands_are_sensible(solution, player)
        assert_sure_hands_are_sensible(best_response(game, solution, name), player)


@given(games, st.sampled_from(["oop", "ip"]), st.sampled_from([1.5, 4.5, 9]), st.sampled_from([1e-8, 1e-9, 1e-12]))
def test_a_hand_that_is_hardly_dealt_makes_as_much_as_it_can(game, seat, rank, weight):
    game = dataclasses.replace(game, **{seat: {**getattr(game, seat), rank: weight}})
    solution = solve(game)
    best = best_response(game, solution, seat.upper())
    assert solution.hand_values(seat)[f"{rank:g}"] == close(best.hand_values(seat)[f"{rank:g}"], 1e-3)
    assert solution.exploitability < 1e-5
    assert_sure_hands_are_sensible(solution, ["oop", "ip"].index(seat))


def test_a_lock_may_still_fold_the_best_hand():
    game = River({"A": 1e-9, "K": 1}, {"Q": 1}, 1, ip_bets=[1])
    locked = solve(game, locks={"x allin": {"A": {"f": 1}, "K": {"f": 1}}})
    assert [mix["f"] for mix in locked.strategy("x allin").values()] == [1, 1]


def test_a_hand_that_cannot_meet_a_bet_is_given_no_play():
    # Only the ace bets, and there is one ace.
    plays = {"x": {"A": {"b100": 1}, "K": {"x": 1}}, "x b100": {"A": {"f": 1}, "K": {"f": 1}}}
    played = evaluate(River({"A": 1, "K": 1}, {"A": 1, "K": 1}, 2, ip_bets=[1], shared_deck=True), plays)
    assert played.strategy("x b100").table().rows == [("A", "never gets here"), ("K", "always fold")]
    assert [row[1:] for row in played.table().rows[-2:]] == [("A", "never gets here"), ("K", "always fold")]


@pytest.mark.parametrize("view", ["strategy", "tree"])
def test_the_builder_shows_no_play_for_a_hand_that_is_hardly_dealt(view):
    chart = builder.game(oop="A:0.000000001, Q", ip="K, J", view=view)
    marks = [mark for panel in chart.panels for mark in panel.marks]
    assert not any(mark.tip.startswith("A:") for mark in marks if isinstance(mark, Box))
    words = [mark.text for mark in marks if isinstance(mark, Text)]
    assert "hardly ever gets here" in words if view == "strategy" else not any(" A" in text for text in words)


def test_on_a_board_the_nuts_never_fold():
    game = River("75s,AK,88,KQs,32s", "75s,AQ,JJ,T9s", 6, SIZES, SIZES, [0.6, "allin"], board=BOARD)
    solution, seen = solve(game, tolerance=0.01), 0
    (straight,) = strengths(["7s5s"], read_board(BOARD))
    for player in (0, 1):
        for hand, mix in replies(solution, player):
            if strengths([hand], read_board(BOARD))[0] == straight:
                seen += 1
                assert mix["f"] == 0
    assert seen > 20


def test_a_square_or_a_made_hand_with_hardly_any_weight_says_so():
    solution = solve(River("KK", "AA:0.0001,QQ,32s", 2, ip_bets=["allin"], board=BOARD), tolerance=0)
    made, grid = decision_chart(digest(solution, "x"), "").panels
    tips = {mark.tip for mark in grid.marks if isinstance(mark, Box)}
    assert {"AA: hardly ever gets here", "QQ: check (100%)", "JJ: not in the range"} <= tips
    assert "hardly ever gets here" in [mark.text for mark in made.marks if isinstance(mark, Text)]
    assert solution.strategy("x").table().rows[0] == ("set", "0%", "hardly ever gets here")
