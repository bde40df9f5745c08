"""The race of clocks, against the sets of players, closed forms and the reference values."""

from fractions import Fraction
from itertools import pairwise
from math import log
from random import Random
from statistics import pstdev

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import close, reference
from toypoker import progress
from toypoker.checks import InputError
from toypoker.tournament import (
    best_bet,
    bubble_factors,
    finishes,
    icm,
    nuts_or_air,
    prize_stand,
    prospects,
    typical_stacks,
)
from toypoker.tournament.prizes import race
from toypoker.tournament.prizes.chip_model import by_sets
from toypoker.tournament.prizes.clocks import moments

pytestmark = pytest.mark.filterwarnings("error")

wild = st.floats(-6, 9).map(lambda power: 10**power) | st.sampled_from([1.0, 30.0])
ladders = st.lists(st.integers(0, 1000), min_size=1, max_size=40).map(lambda prizes: sorted(prizes, reverse=True))
FIELD = [Random(seat).uniform(5, 120) for seat in range(198)]
PRIZES = [round(1e4 / place**0.9) for place in range(1, 31)]


def nearly(value, within=1e-9):
    return pytest.approx(value, rel=within, abs=0)


@pytest.mark.parametrize("case", reference("icm_fields")["cases"], ids=lambda case: f"{case['players']}-{case['paid']}")
def test_reference_fields(case):
    stacks = [500 + (case["a"] * i * i + 7919 * i) % 90_000 for i in range(case["players"])]
    prizes = [round(1e5 / place ** case["power"]) for place in range(1, case["paid"] + 1)]
    equities = icm(stacks, prizes)
    assert {player: equities[int(player)] for player in case["equity"]} == nearly(case["equity"])


@given(st.lists(wild, min_size=2, max_size=9), ladders)
def test_the_two_methods_agree_wherever_both_run(stacks, prizes):
    pay = [*map(float, prizes), *[0.0] * 9][: len(stacks)]
    assert [*race.race_equities(stacks, pay)][-1][0] == nearly(by_sets(stacks, pay), 1e-11)


@given(st.lists(wild, min_size=12, max_size=60), ladders)
def test_equities_add_up_and_more_chips_are_never_worth_less(stacks, prizes):
    equities = icm(stacks, prizes)
    assert sum(equities) == nearly(sum(prizes[: len(stacks)]), 1e-11)
    in_order = [equity for _, equity in sorted(zip(stacks, equities, strict=True))]
    assert all(less <= more * (1 + 1e-11) for less, more in pairwise(in_order))
    assert icm([2 * stacks[0], *stacks[1:]], prizes)[0] >= equities[0] * (1 - 1e-11)


def test_equal_steps_give_the_pairwise_formula():
    stacks = [10 ** Random(seat).uniform(0, 6) for seat in range(300)]
    outlasted = [sum(own / (own + other) for other in stacks) - 0.5 for own in stacks]
    assert icm(stacks, range(299, -1, -1)) == nearly(outlasted, 1e-11)


def test_five_thousand_players_with_750_prizes():
    """With equal opponents, each draw that you lose leaves one fewer of them."""
    prizes, waiting, exact = [1e6 / place for place in range(1, 751)], 1.0, 0.0
    for gone, prize in enumerate(prizes):
        drawn = 7 / (7 + 4999 - gone)
        exact, waiting = exact + waiting * drawn * prize, waiting * (1 - drawn)
    assert icm([7, *[1] * 4999], prizes)[0] == nearly(exact, 1e-11)
    assert prospects([7], prizes, [1] * 4999)[0].equity == nearly(exact, 1e-10)


@settings(max_examples=25)
@given(st.lists(wild, min_size=2, max_size=40), ladders, st.integers(1, 5))
def test_a_tables_prospects_are_its_part_of_the_whole(stacks, prizes, seats):
    found = prospects(stacks[:seats], prizes, stacks[seats:])
    assert [seat.equity for seat in found] == nearly(icm(stacks, prizes)[:seats])
    assert [seat.finishes[0] for seat in found] == nearly([stack / sum(stacks) for stack in stacks[:seats]])
    assert [sum(seat.finishes) + seat.lower for seat in found] == close([1] * len(found))


def test_every_place_goes_to_somebody():
    chances = finishes(FIELD[:40], places=40)
    assert [*map(sum, chances)] == close([1] * 40) and [*map(sum, zip(*chances, strict=True))] == close([1] * 40)
    assert finishes([Fraction(50), 30, 20], 3)[1] == [Fraction(3, 10), Fraction(3, 8), Fraction(13, 40)]


@settings(max_examples=30)
@given(st.lists(wild, min_size=2, max_size=5), ladders)
def test_bubble_factors_keep_their_digits_on_wild_stacks(stacks, prizes):
    exact = bubble_factors(map(Fraction, stacks), prizes).factors
    for found, meant in zip(bubble_factors(stacks, prizes).factors, exact, strict=True):
        assert [factor or 0 for factor in found] == nearly([float(factor or 0) for factor in meant])


@pytest.mark.parametrize("others", [FIELD[:8], FIELD[:31], FIELD, [40] * 100 + FIELD[:5]], ids=len)
def test_bubble_factors_in_a_field_are_those_of_three_whole_valuations(others):
    table = [12, 45, 100]
    factors, now = bubble_factors(table, PRIZES, others).factors, icm(table + others, PRIZES)

    def after(seat, opponent, won):
        stacks = [stack + won * ((i == seat) - (i == opponent)) for i, stack in enumerate(table)]
        return icm(stacks + others, PRIZES)[seat]

    for seat, opponent in (0, 1), (1, 2), (2, 1), (2, 0):
        at_risk = min(table[seat], table[opponent])
        lose, win = (after(seat, opponent, won) for won in (-at_risk, at_risk))
        assert factors[seat][opponent] == nearly((now[seat] - lose) / (win - now[seat]))


def test_a_river_in_a_field_has_the_right_endings_and_no_regret():
    river = nuts_or_air(30, 20, FIELD, PRIZES, pot=12, bet=20, air=2)
    for (oop, ip), equities in zip([(20, 42), (32, 30), (0, 62), (52, 10)], river.endings.values(), strict=True):
        assert list(equities) == close(icm([oop, ip, *FIELD], PRIZES), 1e-8)
    assert river.regime == "balanced" and river.play().regrets == close((0, 0))


def test_the_best_bet_in_a_field_beats_every_other_size():
    spot = {"ip": 20, "oop": 60, "others": FIELD[:30], "prizes": PRIZES, "pot": 20, "air": 3}
    best = best_bet(**spot)
    assert 0 < best.bet < 20
    assert max(nuts_or_air(**spot, bet=bet).equities[1] for bet in range(1, 21)) <= best.equity + 1e-9


def test_the_other_tables_are_counted_once_however_many_outcomes(monkeypatch):
    calls, count = [], race.steps_past
    monkeypatch.setattr(race, "steps_past", lambda *arguments: calls.append(1) or count(*arguments))
    bubble_factors(FIELD[:9], PRIZES, FIELD[9:])
    assert len(calls) == 1
    best_bet(21, 33, FIELD, PRIZES, pot=20, air=3)
    assert len(calls) == 2


@given(st.integers(1, 300), wild)
def test_typical_stacks_keep_the_chips(players, chips):
    stacks = typical_stacks(players, chips)
    assert len(set(stacks)) == players and stacks == sorted(stacks) and sum(stacks) == nearly(chips, 1e-12)


def test_typical_stacks_are_spread_as_real_fields_were():
    assert all(0.59 < pstdev(map(log, typical_stacks(players, 1))) < 0.67 for players in (24, 99, 522))
    stacks = typical_stacks(10_000, 10_000)
    assert (round(stacks[1000], 2), round(stacks[9000], 2)) == (0.35, 1.86)


@pytest.mark.parametrize("spread", [0, 0.65, 6])
def test_a_large_field_keeps_the_digits_of_its_smallest_chances(spread):
    """Against the count built one player at a time, with nothing left out. The giant is all but sure of a place."""
    others, paid = [Random(seat).lognormvariate(0, spread) for seat in range(330)], 300
    for stack in 1e-3, 30 * max(others):
        times, weights = map(np.array, moments([stack, *others], paid)[:2])
        ahead = np.eye(paid, 1) + 0 * times
        for other in others:
            ahead = ahead * np.exp(-other * times) - np.vstack([0 * times, ahead[:-1]]) * np.expm1(-other * times)
        meant = ahead @ (weights * stack * np.exp(-stack * times))
        assert finishes([stack], paid, others)[0] == pytest.approx(meant, rel=1e-10, abs=1e-280)


def test_a_tables_endings_share_one_count_of_the_field(monkeypatch):
    others, prizes = (*typical_stacks(700, 14_000),), [*range(300, 0, -1), *[0] * 403]
    assert len([*race.before_a_table([10, 20, 30], others, prizes)]) > 1
    monkeypatch.setattr(race, "in_groups", None)
    found = race.table_equities(np.array([[0.1, 29.9, 30], [0, 25, 35]]), others, prizes)
    monkeypatch.undo()
    assert found[0] == nearly(icm([0.1, 29.9, 30, *others], prizes)[:3])


@pytest.mark.parametrize(
    "call",
    [
        lambda: icm(FIELD, PRIZES),
        lambda: finishes(FIELD[:2], 30, FIELD),
        lambda: prospects(FIELD[:2], PRIZES, FIELD),
        lambda: bubble_factors(FIELD[:3], PRIZES),
        lambda: nuts_or_air(31, 22, FIELD, PRIZES, pot=12, bet=20),
        lambda: prize_stand(3, FIELD, PRIZES),
        lambda: prize_stand(3).simulate(),
    ],
)
def test_only_slow_work_shows_a_bar(call, monkeypatch, capsys):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    call()
    assert "% |" in capsys.readouterr().err
    monkeypatch.setattr(progress, "QUIET_SECONDS", 1e9)
    call()
    assert not capsys.readouterr().err


def test_a_last_stand_in_a_field():
    stakes = prize_stand(9, FIELD, PRIZES).rows[0].stakes
    assert stakes.win == nearly(icm([18, 91, *FIELD], PRIZES)[0])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: icm([1] * 12_001, [3, 2, 1]), "12,001 players .* the limit is 12,000 players and 2,000"),
        (lambda: icm([1] * 3000, range(2001, 0, -1)), "2,001 places paid .* the limit"),
        (lambda: icm([1e40, *[1] * 30], range(30, 0, -1)), "keep them within 1e.30 times each other"),
        (lambda: bubble_factors([1, 2], [3, 2, 1], [1] * 12_000), "the limit is 12,000"),
        (lambda: best_bet(1, 2, [1] * 12_000, [3, 2, 1], pot=1), "the limit is 12,000"),
        (lambda: nuts_or_air(1, 2, [1] * 12_000, [3, 2, 1], pot=1, bet=1), "the limit is 12,000"),
        (lambda: typical_stacks(12_001, 1), "players must be a whole number from 1 to 12,000"),
        (lambda: typical_stacks(5, 0), "chips must be a finite number above 0"),
        (lambda: bubble_factors(map(Fraction, FIELD[:13]), range(13, 0, -1)), "takes it 234 times; give floats"),
        (lambda: finishes([1, 2], 3), "places must be a whole number from 1 to the number of players, 2"),
        (lambda: prospects([1, 2], [1], [0]), r"others\[0\] must be a finite number above 0"),
    ],
)
def test_past_a_limit_is_refused_by_name(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
