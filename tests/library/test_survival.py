from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import close, reference
from toypoker.cards import HANDS, combos
from toypoker.cards.preflop import showdowns
from toypoker.checks import InputError
from toypoker.figures import survival as figures
from toypoker.tournament import icm, last_stand, prize_stand, survival
from toypoker.tournament.stands.stakes import Stakes

REFERENCE = reference("push_fold")

halves = st.integers(1, 40).map(lambda n: n / 2)
blinds = st.sampled_from(["SB", "BB"])


def average(value, win, tie, lose=0):
    """Of value(hand, its worth all-in), hand by hand, straight from the table."""
    counts = {hand: showdowns(hand) for hand in HANDS}
    all_in = {hand: (n.wins * win + n.ties * tie + n.losses * lose) / sum(n) for hand, n in counts.items()}
    return sum(combos(hand) * value(hand, all_in[hand]) for hand in HANDS) / 1326


@pytest.mark.parametrize("case", REFERENCE["survival"], ids=lambda case: str(case["hands"]))
def test_reference_survival(case):
    stand = survival(9, case["hands"])
    assert stand.value == close(case["probability"], 1e-8)
    assert stand.rows[0].combos == case["first_hand_combos"]


def test_a_tie_makes_no_money_out_of_nothing():
    stand, next_hand = (prize_stand(9, [30, 3], [50, 30, 20], first=first) for first in ("SB", "BB"))
    first = stand.rows[0]
    assert (stand.value, first.share) == close((13.82, 0.291), 1e-3) and "K7o" not in first.shove
    assert first.stakes.tie == close(next_hand.value, 1e-12)


@settings(max_examples=12)
@given(
    st.floats(0.1, 3),
    blinds,
    st.sampled_from([([], [1, 0]), ([30, 30], [3, 2, 1, -1]), ([30, 3], [50, 30, 20])]),
    st.sampled_from([None, {"AA": 1, "K9o": 0.5}]),
)
def test_prize_money_by_plain_recursion(stack, first, table, play):
    """A stand with ten ties in it is too rare to count."""

    def by_icm(chips):
        return icm([chips, stack + 100 - chips, *table[0]], table[1])[0]

    @cache
    def worth(chips, blind, ties):
        if chips <= 0 or ties == 10:
            return by_icm(0)
        fold = worth(chips - blind, 1.5 - blind, ties)

        def value(hand, all_in):
            return fold + play.get(hand, 0) * (all_in - fold) if play and chips > blind else max(all_in, fold)

        return average(value, by_icm(2 * chips), worth(chips, 1.5 - blind, ties + 1), by_icm(0))

    stand = prize_stand(stack, *table, first=first)
    assert (stand.worth(play) if play else stand.value) == close(worth(stack, 0.5 if first == "SB" else 1, 0))


@given(st.floats(0.01, 1), st.floats(0, 1), st.floats(0, 1), st.floats(-50, 50))
def test_the_quick_average_is_the_average_of_the_better_choice(spread, tie, fold, lose):
    stakes = Stakes(lose + spread, lose + tie * spread, lose, lose + fold * spread)
    assert stakes.best() == close(average(lambda _, all_in: max(all_in, stakes.fold), *stakes[:3]), 1e-12)


@settings(max_examples=12)
@given(
    st.integers(1, 12).map(lambda n: n / 2), st.integers(1, 10), blinds, st.sampled_from([None, {"AA": 1, "K9o": 0.5}])
)
def test_survival_by_plain_recursion(stack, hands, first, play):
    @cache
    def chance(stack, blind, hands):
        if stack <= 0 or not hands:
            return float(stack > 0)
        if (fold := chance(stack - blind, 1.5 - blind, hands - 1)) == 1:
            return 1

        def value(hand, all_in):
            return fold + play.get(hand, 0) * (all_in - fold) if play and stack > blind else max(all_in, fold)

        return average(value, chance(2 * stack, 1.5 - blind, hands - 1), chance(stack, 1.5 - blind, hands - 1))

    stand = survival(stack, hands, first)
    assert (stand.worth(play) if play else stand.value) == close(chance(stack, 0.5 if first == "SB" else 1, hands))


@given(halves, st.integers(1, 60), blinds)
def test_more_chips_and_fewer_hands_never_hurt_and_no_range_beats_the_best(stack, hands, first):
    stand = survival(stack, hands, first)
    assert 0 < survival(stack, hands + 1, first).value <= stand.value <= survival(stack + 0.5, hands, first).value <= 1
    assert stand.worth({"AA": 1, "KK": 1, "A5o": 0.5}) <= stand.value + 1e-12


@settings(max_examples=20)
@given(st.floats(0.01, 40), blinds)
def test_winner_takes_all_is_the_last_stand_for_chips_but_for_ties(stack, first):
    chips, winner = last_stand(stack, first), prize_stand(stack, [25], [1], first=first)
    assert winner.value * (stack + 125) == pytest.approx(chips.value, rel=0.01)
    assert winner.worth("random") * (stack + 125) == close(stack)
    assert chips.worth("random") == close(stack)


def test_only_the_steps_between_prizes_matter():
    usual, shifted = prize_stand(9, [30, 30], [3, 2, 1, 0]), prize_stand(9, [30, 30], [35, 21, 7, -7])
    assert shifted.value == close(14 * usual.value - 7)
    assert [row.shove for row in shifted.rows] == [row.shove for row in usual.rows]


def test_nothing_at_stake():
    stand = prize_stand(9, [30], [10, 10, 10])
    assert stand.value == stand.worth("AA") == stand.simulate(runs=10).mean == 10
    assert stand.rows[0].required_equity is None


@pytest.mark.parametrize("play", [None, "random", "TT+,AQ+", "22+,A2+:0.5"])
@pytest.mark.parametrize("aim", figures.AIMS)
def test_a_simulation_agrees_within_its_error(aim, play):
    stand = figures.stands(7.5, 30, "BB")[aim]
    played = stand.simulate(play, runs=8000)
    assert played.computed == (stand.worth(play) if play else stand.value)
    assert played.mean == close(played.computed, 3 * played.error)
    assert 0 < played.error < 0.02 * stand.value


def test_the_stated_error_covers_nineteen_seeds_in_twenty_and_a_seed_repeats():
    stand = survival(4, 10)
    runs = [stand.simulate(runs=200, seed=seed) for seed in range(200)]
    assert 180 <= sum(abs(run.mean - stand.value) < 2 * run.error for run in runs) <= 198
    assert stand.simulate(runs=200, seed=7) == runs[7] != runs[8]


def test_the_figure_says_when_it_changes_what_was_asked():
    assert figures.aims(stack=9.3).readout.startswith("Your stack is rounded to 9.5bb")
    assert "they are 50 / 50 / 20" in figures.aims(prize2=80).readout
    assert "gets the same prize" in figures.aims(players=3, prize1=20).readout


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: survival(0, 10), "stack must be a number of big blinds above 0"),
        (lambda: survival(9.3, 10), "stack must be a multiple of half a big blind, not 9.3"),
        (lambda: survival(9, 0), "hands must be a whole number from 1 to 300, not 0"),
        (lambda: survival(9, 2.5), "hands must be a whole number"),
        (lambda: survival(9, 301), "hands must be a whole number from 1 to 300"),
        (lambda: survival(9, 10, "BTN"), "first must be"),
        (lambda: prize_stand(9, [30], [20, 30]), "prizes must go from first place down"),
        (lambda: prize_stand(9, [30, 0], [2, 1]), r"others\[1\] must be a finite number above 0"),
        (lambda: prize_stand(9, [30], [2, 1], opponent=5), "opponent must be a stack that covers yours, 9 or more"),
        (lambda: prize_stand(9).worth("AZ"), "play: 'AZ'"),
        (lambda: prize_stand(9).simulate(runs=1), "runs must be a whole number from 2 to 200,000"),
        (lambda: prize_stand(9).simulate(seed="one"), "seed must be a whole number"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()
