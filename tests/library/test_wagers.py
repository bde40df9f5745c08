"""What the chapters' first figures weigh and sort, against the solver with the reader's play locked."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import close
from toypoker.cards import HANDS, equity
from toypoker.cards.deck import card
from toypoker.cards.ranking import outs
from toypoker.cards.starting_hands import first_hands
from toypoker.solver import River, best_response, evaluate, solve
from toypoker.tournament import best_reply, finishes, last_stand
from toypoker.tournament.prizes.clocks import run_races
from toypoker.tournament.shoves.replies import shove_endings
from toypoker.tournament.stands.crowd import stands_taken
from toypoker.toys import alpha, full_street, two_sizes, wagers, zero_one

quickly = settings(max_examples=15)
mixes, percents = st.floats(0.05, 0.95), st.integers(5, 300)


@quickly
@given(percents, mixes, mixes)
def test_the_scales_of_akq_tip_by_the_difference_between_two_evs(size, bluffs, calls):
    b, bet = size / 100, f"b{size}"
    play = {"x": {"A": {bet: 1}, "Q": {bet: bluffs, "x": 1 - bluffs}}, f"x {bet}": {"K": {"c": calls, "f": 1 - calls}}}
    played = evaluate(River({"K": 1}, {"A": 1, "Q": 1}, 4, ip_bets=[b]), play)
    king, queen = played.action_values(f"x {bet}")["K"], played.action_values("x")["Q"]
    of_call, of_bluff = wagers.river_stakes(b)
    assert of_call.over(bluffs, 1).gain / (1 + bluffs) == close(king["c"] - king["f"])
    assert of_bluff.over(1 - calls, calls).gain == close(queen[bet] - queen["x"])


@quickly
@given(st.integers(5, 200), st.integers(1, 20), st.sampled_from([None, 10]))
def test_a_value_bet_gains_what_the_solver_finds_when_it_must_be_made(size, aces, stack):
    """J is worth nothing either way, so the difference is all K's."""
    game = River(
        {"A": aces, "Q": 100 - aces}, {"K": 1, "J": 1}, 10, ip_bets=[size / 100], raises=["allin"] * bool(stack)
    )
    bets = {"K": {f"b{size}": 1}, "J": {f"b{size}": alpha(size / 100), "x": 1 - alpha(size / 100)}}
    gain = 2 * solve(game, locks={"x": bets}).ev_ip - (1 - aces / 100)
    assert wagers.value_betting(size / 100, 100, aces, stack).gain / 100 == close(gain)


@quickly
@given(st.integers(0, 20), st.integers(0, 20))
def test_what_ip_takes_from_any_sorting_of_oops_hands(aces, queens):
    first = {hand: {"allin": count / 20, "x": 1 - count / 20} for hand, count in (("A", aces), ("Q", queens))}
    solution = solve(River({"A": 1, "Q": 1}, {"K": 1, "J": 1}, 1, ["allin"], ["allin"]), locks={"": first})
    assert sum(full_street.takings(1, aces / 20, queens / 20)) == close(solution.ev_ip)


@pytest.mark.parametrize("traps", range(9))
def test_what_ip_makes_with_any_number_of_traps(traps):
    share = traps / 21
    small, large = alpha(0.5) * (1 + share) / 2, alpha(10) * (1 - share) / 2
    tens = {"b50": small, "allin": large, "x": 1 - small - large}
    locks = {"x": {"A": {"b50": share, "allin": 1 - share}, "Q": {"b50": 1}, "T": tens}}
    game = River({"K": 1, "J": 4}, {"A": 1, "Q": 1, "T": 2}, 10, ip_bets=[0.5, "allin"], raises=["allin"])
    solution, formula = solve(game, locks=locks), two_sizes.with_traps(0.2, 10, 0.5, share)
    assert formula.ev_ip == close(solution.ev_ip)
    assert traps == 2 or formula.king_raises == close(solution.strategy("x b50")["K"]["allin"])


@pytest.mark.parametrize("folds", [20, 55, 70])
def test_the_best_reply_to_a_threshold_is_that_of_a_hundred_hands(folds):
    hands = dict.fromkeys(range(1, 101), 1)
    calls = {"x b100": {hand: {"c" if hand > folds else "f": 1} for hand in hands}}
    reply = best_response(River(hands, hands, 2, ip_bets=[1]), calls, "IP")
    bluff, call, value = zero_one.best_reply(1, folds / 100)
    for hand in hands:
        middle = (hand - 0.5) / 100
        assert reply.action_values("x")[hand]["b100"] == close(zero_one.ev_betting(middle, 1, call))
        assert middle == close(value) or reply.strategy("x")[hand]["b100"] == (not bluff < middle < value)


@quickly
@given(st.sampled_from(HANDS), mixes)
def test_a_shoves_three_endings_add_up_to_its_gain(hand, share):
    calls = first_hands(HANDS, share)
    assert wagers.shoving(10, *shove_endings(hand, calls)).gain == close(best_reply(10, call=calls).gains[hand])


@pytest.mark.parametrize("draw", ["QcJc", "JcTc", "Qh4h", "JhTh"])
def test_the_outs_are_the_equity(draw):
    own, other, turn = ([card(text[i : i + 2]) for i in range(0, len(text), 2)] for text in (draw, "AdKc", "As9h8h3c"))
    assert len(outs(own, other, turn)) / 44 == close(equity(draw, "AdKc", "As9h8h3c"))


def test_a_crowd_averages_what_the_stand_is_worth():
    stand, players = last_stand(9), 4000
    endings = stands_taken([row.share for row in stand], players)
    assert sum(ended.total() for ended in endings) == players
    chips = sum(row.stack * (2 * ended["win"] + ended["tie"]) for row, ended in zip(stand, endings, strict=True))
    assert chips / players == close(stand.value, 3 * 8.5 / players**0.5)


def test_races_give_the_lotterys_places():
    places = Counter(sorted(race).index(race[1]) for race in run_races([50, 30, 20], 10_000))
    assert [places[place] / 10_000 for place in range(3)] == close(finishes([50, 30, 20], 3)[1], 0.015)
