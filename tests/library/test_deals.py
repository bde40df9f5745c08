"""Sharing out the prizes, and the fair game that ICM stands in for."""

from fractions import Fraction
from itertools import pairwise, permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import close
from toypoker.checks import InputError
from toypoker.tournament import chop, fair_game, icm
from toypoker.tournament.prizes.gamblers import first_knockout

CHIPS = [1_250_000, 830_000, 610_000, 455_000, 240_000, 115_000]
PRIZES = [52_000, 36_500, 26_000, 18_700, 13_500, 9_900]


def test_a_real_final_table():
    assert [*map(round, icm(CHIPS, PRIZES))] == [36_661, 31_836, 28_363, 25_282, 19_575, 14_884]
    deal = chop(CHIPS, PRIZES, round_to=1)
    assert sum(deal.by_icm) == sum(deal.by_chips) == deal.shared == 156_600
    assert deal.by_chips[0] == round(9_900 + 97_200 * 1_250 / 3_500)


def test_the_money_left_to_play_for_goes_by_chips_so_nobodys_equity_changes():
    deal = chop(CHIPS, PRIZES, left_to_play_for=5000)
    in_all = [now + 5000 * stack / sum(CHIPS) for now, stack in zip(deal.by_icm, CHIPS, strict=True)]
    assert in_all == close(icm(CHIPS, PRIZES), 0.01)


@given(
    st.lists(st.integers(1, 10**7), min_size=1, max_size=7),
    st.lists(st.integers(-100, 10**6), min_size=7, max_size=7),
    st.sampled_from([0.01, 0.05, 1, 25, 1000, 1e9]),
    st.integers(0, 4),
)
def test_a_deal_adds_up_to_the_cent_and_is_fair_to_a_unit(stacks, cents, unit, quarters):
    cents = sorted(cents, reverse=True)[: len(stacks)]
    left = (cents[0] - cents[:2][-1]) * quarters // 4
    deal = chop(stacks, [amount / 100 for amount in cents], left / 100, unit)
    ladder = [Fraction(amount, 100) for amount in (cents[0] - left, *cents[1:])]
    for shares in deal.by_icm, deal.by_chips:
        assert sum(Fraction(str(share)) for share in shares) == sum(ladder)
        assert min(shares) >= float(ladder[-1])
        ranked = sorted(zip(stacks, shares, strict=True))
        assert all(less <= more for (_, less), (_, more) in pairwise(ranked))
    assert max(deal.by_icm) <= float(ladder[0])
    assert list(deal.by_icm) == close([*map(float, icm(stacks, ladder))], unit)


def test_a_chip_chop_can_pay_more_than_first_prize():
    assert chop([90, 5, 5], [50, 30, 20]).by_chips[0] == 56


def test_the_fair_game_against_playing_it():
    rng, last = Random(0), [0, 0, 0]
    for _ in range(20_000):
        stacks = [5, 3, 1]
        while all(stacks):
            winner, loser = rng.sample(range(3), 2)
            stacks[winner], stacks[loser] = stacks[winner] + 1, stacks[loser] - 1
        last[stacks.index(0)] += 1 / 20_000
    assert fair_game([5, 3, 1], [0, 0, 1]) == close(last, 0.007)
    assert icm([5, 3, 1], [0, 0, 1]) != close(last, 0.007)


@given(st.lists(st.integers(1, 12), min_size=3, max_size=3), st.lists(st.integers(-9, 99), max_size=3))
def test_the_fair_game_shares_out_the_prizes_in_any_seating(stacks, prizes):
    equities = fair_game(stacks, prizes)
    assert sum(equities) == close(sum(prizes))
    for order in permutations(range(3)):
        assert fair_game([stacks[i] for i in order], prizes) == close([equities[i] for i in order])


def test_the_smallest_uneven_game_by_hand():
    """With x for a short stack and y for the big one: x = (2 + x + y) / 6, and y = 2x / 6."""
    last = {table: first.last for table, first in first_knockout(4).items()}
    assert last == close({(1, 1): 3 / 7, (1, 2): 3 / 7, (2, 1): 1 / 7})


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: chop(CHIPS, PRIZES, 15_501), "left_to_play_for must be from 0 to .* 15,500, not 15501"),
        (lambda: chop(CHIPS, PRIZES, round_to=0), "round_to must be a finite number above 0"),
        (lambda: chop([], PRIZES), "stacks must list from 1 to 100 players"),
        (lambda: chop([1, 2], [1, 2]), "prizes must go from first place down"),
        (lambda: fair_game([1, 2], [1]), "three players"),
        (lambda: fair_game([100, 100, 101], [1]), "at most 300 chips"),
        (lambda: fair_game([1, 2, 2.5], [1]), r"stacks\[2\] must be a whole number"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
