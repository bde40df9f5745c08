"""Bounties: who is paid, and each result against a second method."""

from fractions import Fraction
from functools import cache
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import close, reference
from toypoker.checks import InputError, InputWarning
from toypoker.tournament import bubble_factors, deal_out, fair_game, icm, nuts_or_air, prospects, table_push_fold
from toypoker.tournament.table.seating import seating_of
from toypoker.toys import knockouts

pytestmark = pytest.mark.filterwarnings("error")

CASES = reference("bounties")["cases"]
THREE = {"stacks": [7.5] * 3, "prizes": [50, 30, 20]}
FIELD = {"stacks": [14, 30, 9], "prizes": [90, 50, 30], "others": [20] * 11, "bounties": [10, 25, 40]}
chips, heads = st.integers(1, 40), st.sampled_from([0, 1, 30]) | st.integers(0, 500)
shares = st.sampled_from([0, Fraction(3, 10), Fraction(1, 2), 1])
ladders = st.lists(st.integers(0, 99), min_size=1, max_size=4).map(lambda prizes: sorted(prizes, reverse=True))


@cache
def solved(number):
    return table_push_fold(**CASES[number]["table"])


def by_the_rules(stacks, prizes, bounties, cash_share, winner):
    """What each player is worth, after a hand in which any who are out lost to the `winner`."""
    cash = sum(cash_share * bounty for stack, bounty in zip(stacks, bounties, strict=True) if not stack)
    unpaid, equities = Fraction(sum(bounties) - cash), icm([*map(Fraction, stacks)], prizes)
    return [
        equity + cash * (seat == winner) + unpaid * stack / sum(stacks)
        for seat, (stack, equity) in enumerate(zip(stacks, equities, strict=True))
    ]


@pytest.mark.parametrize(
    ("stacks", "strengths", "cash"),
    [
        ([2, 5, 10], [1, 2, 3], [0, 0, 110]),
        ([2, 5, 10], [2, 1, 3], [0, 0, 110]),
        ([2, 5, 10], [3, 1, 2], [0, 0, 100]),  # the best hand wins no head
        ([2, 5, 10], [3, 2, 1], [0, 0, 0]),
        ([2, 5, 10], [1, 3, 2], [0, 10, 0]),
        ([2, 5, 10], [1, 2, 2], [0, 5, 5]),
        ([2, 5, 10], [2, 1, 2], [0, 0, 100]),  # a split of the main pot is no split of the side pot's head
        ([2, 5, 10], [2, 2, 1], [0, 0, 0]),
        ([5, 5, 5], [2, 2, 1], [500, 500, 0]),
        ([5, 4.999, 5], [1, 2, 0], [0, 0, 0]),
        ([2, 4, 6, 10], [1, 4, 2, 3], [0, 10, 0, 1000]),  # two out, to two different players
        ([9, 0.4, 10], [2, 1, 0], [100, 0, 0]),  # all-in for a part of the blind
    ],
)
def test_heads_paid_by_hand(stacks, strengths, cash):
    bounties = [10, 100, 1000, 10_000][: len(stacks)]
    after, worth = seating_of(stacks, [1], bounties=bounties, cash_share=1).settled(strengths)
    unpaid = sum(bounties) - sum(cash)
    assert worth == close([won + unpaid * stack / sum(stacks) for won, stack in zip(cash, after, strict=True)], 1e-7)


def test_the_big_blinds_ante_is_not_among_the_chips_that_cover():
    def cash(big_blind):
        seating = seating_of([10, 20, big_blind], [1], bb_ante=1, bounties=[100, 0, 0], cash_share=1)
        return seating.settled([1, 0, 2]).bounties[2]

    assert cash(11) == close(100) and cash(10.9) < 60


@pytest.mark.parametrize("number", range(len(CASES)))
def test_the_reference_tables(number):
    case, table = CASES[number], solved(number)
    bb, spot = table.big_blind_worth, case["table"]
    assert table.settled and sum(table.equities) == close(sum(spot["prizes"]) + sum(spot["bounties"]), 1e-6)
    assert table.equities == close(case["equities"], 0.02 * bb)
    assert {line: table.share(line) for line in case["all_in"]} == close(case["all_in"], 0.03)
    dealt = deal_out(table, 1_000_000)
    assert max(dealt.regrets) < 0.003 * bb and dealt.equities == close(case["equities"], 0.03 * bb)


def test_ranges_that_ignore_the_bounties_leak():
    ignoring = table_push_fold(**THREE)
    progressive, plain = (deal_out(ignoring, 100_000, bounties=[30] * 3, **more) for more in ({}, {"cash_share": 1}))
    assert [max(dealt.regrets) / dealt.big_blind_worth for dealt in (progressive, plain)] == close([0.4, 0.54], 0.04)


def test_the_gain_from_bounties_is_what_real_cards_pay_beyond_the_prizes():
    table = solved(2)
    both, prizes = (deal_out(table, 600_000, **more) for more in ({}, {"bounties": [0] * 4}))
    for line in "", "allin", "f f allin":
        dealt = [both.gains[line][hand] - prizes.gains[line][hand] for hand in table.gains(line)]
        ours = [*table.bounty_gains(line).values()]
        assert np.mean(ours) == close(np.mean(dealt), 0.05 * table.big_blind_worth)
        assert np.corrcoef(ours, dealt)[0, 1] > 0.9


def test_with_no_bounties_nothing_changes():
    plain = table_push_fold(**THREE)
    assert table_push_fold(**THREE, bounties=[0, 0, 0], cash_share=1) == plain == table_push_fold(**THREE, bounties=())
    assert set(plain.bounty_gains().values()) == {0}


def test_with_only_bounties_to_play_for_they_are_all_of_the_gain():
    table = table_push_fold([4, 9, 6], [0], bounties=[10, 30, 20], cash_share=1)
    assert table.bounty_gains("allin") == close(table.gains("allin")) and sum(table.equities) == close(60)


def test_the_last_two_play_as_for_chips():
    chips, heads = table_push_fold([9, 14]), table_push_fold([9, 14], [70, 30], bounties=[200, 15])
    assert {hand: gain / heads.big_blind_worth for hand, gain in heads.gains().items()} == close(chips.gains(), 1e-7)


def test_other_tables_by_total_or_by_average_or_as_this_one():
    by_total = table_push_fold(**FIELD, other_bounties=275)
    with pytest.warns(InputWarning, match="this table's average bounty, 25"):
        assert table_push_fold(**FIELD) == by_total == table_push_fold(**FIELD, average_bounty=25)
    assert by_total.big_blind_worth == close((170 + 75 + 275) / 273)
    assert deal_out(by_total, 1000, cash_share=1).big_blind_worth == by_total.big_blind_worth
    whole = icm(FIELD["stacks"] + FIELD["others"], FIELD["prizes"], bounties=FIELD["bounties"] + [25] * 11)
    assert [one.equity for one in prospects(**FIELD, average_bounty=25)] == close(whole[:3])


@given(st.lists(st.tuples(chips, heads), min_size=2, max_size=5), ladders, shares)
def test_bubble_factors_against_whole_valuations(players, prizes, cash_share):
    stacks, bounties = map(list, zip(*players, strict=True))
    given = {"bounties": bounties[:2], "other_bounties": sum(bounties[2:]), "cash_share": cash_share}
    found, bet = bubble_factors([*map(Fraction, stacks[:2])], prizes, stacks[2:], **given), min(stacks[:2])
    lose, now, win = (
        by_the_rules([stacks[0] + won, stacks[1] - won, *stacks[2:]], prizes, bounties, cash_share, int(won < 0))[0]
        for won in (-bet, 0, bet)
    )
    assert icm([*map(Fraction, stacks)], prizes, bounties=bounties)[0] == now
    if win > now:
        assert found.factors[0][1] == (now - lose) / (win - now)
        assert found.required_equities[0][1] == (now - lose) / (win - lose)
        rough = bubble_factors(stacks[:2], prizes, stacks[2:], **given | {"cash_share": float(cash_share)})
        assert rough.factors[0][1] == close(float(found.factors[0][1]), 1e-7)


@given(chips, chips, chips, st.lists(chips, max_size=2), ladders, st.tuples(heads, heads, heads), shares, st.booleans())
def test_nobody_gains_by_leaving_the_rivers_formulas(ip, oop, pot, others, prizes, three_heads, cash_share, all_in):
    bet, bounties = Fraction(min(ip, oop), 2 - all_in), [*three_heads, 0][: 2 + len(others)]
    given = {"oop_bounty": bounties[0], "ip_bounty": bounties[1], "other_bounties": sum(bounties[2:])}
    spot = nuts_or_air(ip, oop, others, prizes, pot=pot, bet=bet, air=2, cash_share=cash_share, **given)
    endings = [
        by_the_rules([oop + won, ip + pot - won, *others], prizes, bounties, cash_share, int(won <= 0))
        for won in (0, pot, -bet, pot + bet)
    ]
    assert [*map(list, spot.endings.values())] == endings and spot.play().regrets == (0, 0)
    steal, check, *_ = spot.ip_endings
    if spot.ev_ip is not None:
        assert spot.ev_ip == (spot.equities[1] - check) / (steal - check)


def test_a_river_in_a_large_field_values_bounties_as_a_small_one_would():
    spot = nuts_or_air(20, 45, [30] * 20, [9, 5, 3, 2], pot=20, bet=20, ip_bounty=3, oop_bounty=1, average_bounty=2)
    caught = icm([85, 0, *[30] * 20], [9 + 44 - 1.5, 5, 3, 2])
    assert spot.endings["a bluff is called"] == close([caught[0] + 1.5, *caught[1:]])
    assert spot.play().regrets == close((0, 0))


@settings(max_examples=25)
@given(st.integers(4, 120), st.integers(4, 120), heads, st.floats(0.2, 1), st.sampled_from([0.5, 1]))
def test_the_price_in_chips_against_a_table_at_which_one_prize_takes_all(own, theirs, bounty, left, cash_share):
    call = knockouts.in_the_big_blind(500 * own, 500 * theirs, bounty, left, cash_share)
    stacks, unpaid = [theirs / 2, 20, own / 2], 50_000 * knockouts.unpaid(left, cash_share)
    seating = seating_of(
        stacks, [50_000], 0, 0, [(10_000 - sum(stacks)) / 20] * 20, 0.5, [bounty, 0, 0], cash_share, unpaid - bounty
    )
    endings = (seating.settled([2, 0, strength]) for strength in (1, 0, 3))
    lose, fold, win = (5 * after[2] + worth[2] for after, worth in endings)
    assert call.needed == close((fold - lose) / (win - lose))


@given(st.integers(20, 80), ladders, st.sampled_from([0.5, 1]))
def test_the_bounty_that_brings_a_bubble_factor_to_one(oop, prizes, cash_share):
    river = {"ip": 20, "oop": oop, "others": [30, 10], "prizes": [100, *prizes[:3]], "pot": 20, "bet": 20}
    plain = nuts_or_air(**river)
    reward = plain.endings["a bluff is called"][0] - plain.endings["IP takes the pot"][0]
    head = max(0, knockouts.break_even(plain.bubble_factor, reward, cash_share, (oop + 40) / (oop + 80)))
    for rest in 0, 500:
        found = nuts_or_air(**river, ip_bounty=head, other_bounties=rest, cash_share=cash_share)
        assert found.bubble_factor == close(1)


def test_the_smallest_fair_game_by_hand():
    """The leader makes three in seven of the first knockouts, for 15, and wins the other 75 half of the time."""
    assert fair_game([2, 1, 1], [0], bounties=[30] * 3)[0] == close(3 / 7 * 15 + 75 / 2)


@pytest.mark.parametrize(("stake", "cash_share"), [(1, 1), (2, 0.5), (9, 0.5)])
def test_the_fair_game_against_tournaments_that_are_played_out(stake, cash_share):
    rng, won, runs = Random(stake), [0, 0, 0], 20_000
    for _ in range(runs):
        stacks, heads = [6, 2, 1], [10, 20, 70]
        while len(alive := [seat for seat in range(3) if stacks[seat]]) > 1:
            winner, loser = rng.sample(alive, 2)
            bet = min(stake, stacks[winner], stacks[loser])
            stacks[winner], stacks[loser] = stacks[winner] + bet, stacks[loser] - bet
            if not stacks[loser]:
                won[winner] += cash_share * heads[loser] / runs
                heads[winner] += (1 - cash_share) * heads[loser]
        won[alive[0]] += heads[alive[0]] / runs
    solved = fair_game([6, 2, 1], [0], stake=stake, bounties=[10, 20, 70], cash_share=cash_share)
    assert solved == close(won, 0.8) and sum(solved) == close(100)
    assert icm([6, 2, 1], [0], bounties=[10, 20, 70]) != close(won, 0.8)


@pytest.mark.parametrize("solve", [table_push_fold, icm, prospects, bubble_factors, fair_game])
@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"bounties": [5, -1, 5]}, r"bounties\[1\] must be a finite number, 0 or more, not -1"),
        ({"bounties": [5, float("nan"), 5]}, r"bounties\[1\] must be a finite number"),
        ({"bounties": [5, 5]}, "bounties must list one amount for each of the 3 stacks, not 2"),
        ({"bounties": 5}, "bounties must be a list"),
        ({"bounties": [5] * 3, "cash_share": 50}, "cash_share must be a number from 0 to 1"),
        ({"bounties": [5] * 3, "prizes": []}, "bounties need prizes"),
    ],
)
def test_bad_bounties_are_named(solve, given, cause):
    with pytest.raises(InputError, match=cause):
        solve(**{"stacks": [5, 6, 7], "prizes": [2, 1]} | given)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: table_push_fold([5, 5], bounties=[1, 1]), "bounties need prizes"),
        (lambda: deal_out(table_push_fold([5, 5]), bounties=[1, 1]), "bounties need prizes"),
        (lambda: nuts_or_air(5, 5, pot=1, bet=1, ip_bounty=1), "bounties need prizes"),
        (lambda: nuts_or_air(5, 5, (), [1], pot=1, bet=1, oop_bounty=-1), "oop_bounty must be"),
        (lambda: table_push_fold(**FIELD, other_bounties=1, average_bounty=1), "and not both"),
        (lambda: table_push_fold(**FIELD, average_bounty=-1), "average_bounty must be"),
        (lambda: table_push_fold(**THREE, bounties=[1] * 3, other_bounties=9), "stacks as others"),
        (lambda: table_push_fold(**FIELD | {"bounties": ()}, other_bounties=9), "this table's bounties too"),
        (lambda: fair_game([50, 50, 21], [1], stake=2), "at most 120 chips"),
    ],
)
def test_what_bounties_need_is_named(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
