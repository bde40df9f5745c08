"""The tournament chapters' general claims, at tables far from their examples, and the exceptions that they name."""

import random
from itertools import product

import pytest

from prose import chapter
from toypoker.cards import equity, hand_weights
from toypoker.cards.ranges import share_of_deals
from toypoker.charts.table_controls import payouts
from toypoker.figures.survival import PREMIUM
from toypoker.tournament import best_bet, bubble_factors, icm, nuts_or_air, prize_stand

every_ladder = pytest.mark.parametrize("prizes", ["steps", "50-30-20", "satellite"])


def tables(count, sizes=(4, 5, 6)):
    """Stacks from 1 to 100, as many of them short as deep."""
    rng = random.Random(1)
    return [[100 ** rng.random() for _ in range(rng.choice(sizes))] for _ in range(count)]


def test_the_factor_need_not_peak_on_the_bubble():
    def factor(players, prizes):
        """Equal stacks share the prizes equally, and the winner of the flip holds two tickets to the others' one."""
        now, win, waiting = sum(prizes[:players]) / players, 0, 1
        for place in range(players - 1):
            drawn = 2 / (players - place)
            win, waiting = win + waiting * drawn * prizes[place], waiting * (1 - drawn)
        return (now - prizes[players - 1]) / (win - now)

    prizes = [40, 25, 15, 9, 5, 3, 2, 1, 0]
    assert factor(9, prizes) == pytest.approx(bubble_factors([1] * 9, prizes).factors[0][1])
    chapter("icm/model")(
        "prizes of 40, 25, 15, 9, 5, 3, 2 and 1",
        f"{factor(9, prizes):.2f} on the bubble, with nine left, and {factor(5, prizes):.2f} with five left",
    )


def moved(stacks, prizes):
    """Each player's share of the money still to play for, less their share of the chips."""
    pay = [prize - payouts(prizes, len(stacks))[-1] for prize in payouts(prizes, len(stacks))]
    return [worth / sum(pay) - stack / sum(stacks) for worth, stack in zip(icm(stacks, pay), stacks, strict=True)]


def furthest(stacks):
    return max(("poker-chase", "50-30-20", "satellite"), key=lambda prizes: sum(map(abs, moved(stacks, prizes))))


def test_a_satellite_moves_most_only_on_its_bubble():
    chapter("icm/model")("With four left, every other ladder", "Poker Chase can move more")
    for stacks in map(sorted, tables(200, sizes=[4])):
        assert furthest(stacks) == "satellite"
        for prizes in ("poker-chase", "50-30-20", "satellite"):
            assert moved(stacks, prizes)[0] > 0 > moved(stacks, prizes)[-1]
    assert furthest([60, 30, 20, 10, 30, 30]) == "poker-chase"


@every_ladder
def test_a_bystander_gains_from_a_flip_only_on_average(prizes):
    chapter("icm/model")("coin flips earn you money, on average", "when a short stack doubles up")
    losses = 0
    for stacks in tables(60):
        (short, big), others, pay = sorted(stacks[:2]), stacks[2:], payouts(prizes, len(stacks))
        out, now, doubled = (icm([x, short + big - x, *others], pay)[2] for x in (0, short, 2 * short))
        assert out + doubled > 2 * now
        losses += doubled < now
    assert losses


@every_ladder
def test_who_has_the_highest_factor(prizes):
    for stacks in (sorted(stacks, reverse=True) for stacks in tables(60)):
        rows = bubble_factors(stacks, payouts(prizes, len(stacks))).factors
        against_the_biggest = [row[0] for row in rows[1:]]
        assert max(against_the_biggest) == max(factor or 0 for row in rows for factor in row)
        assert min(against_the_biggest) == against_the_biggest[-1]
        assert all(rows[covered][i] > rows[i][covered] for covered in range(len(rows)) for i in range(covered))


def test_it_is_not_always_the_second_stack():
    says, (_, second, third, _) = chapter("icm/sizing"), bubble_factors([100, 87, 58, 3], [50, 30, 20]).factors
    says(f"100, 87, 58 and 3, and prizes of 50/30/20, it is the third stack's: {third[0]:.2f}")
    says(f"against {second[0]:.2f} for the second", "needs 92% and must fold even aces to a random hand")
    assert third[0] > second[0] and equity("AA") < 0.92 < equity("AA", "AKo")


@every_ladder
def test_bluff_more_call_less_and_take_care_when_covered(prizes):
    chapter("icm/akq")("bluff more and call less", "than if the stacks were swapped")
    for pot, bet, *stacks in tables(150, sizes=(6, 7, 8)):
        (short, big), pay = sorted(stacks[:2]), payouts(prizes, len(stacks))
        covered, covering, for_chips = (
            nuts_or_air(ip, oop, stacks[2:], scored, pot=pot, bet=min(bet, short), air=1e9)
            for ip, oop, scored in ((short, big, pay), (big, short, pay), (short, big, None))
        )
        assert covering.bluffs > covered.bluffs > for_chips.bluffs
        assert max(covering.call, covered.call) < for_chips.call


def test_with_equal_steps_a_shorter_stack_makes_a_call_for_everything_dearer():
    chapter("icm/akq")(
        "With equal steps, a bystander who is shorter than you makes it dearer to call for all of your chips"
    )
    for pot, *stacks in tables(150):
        (watching, oop, ip), rest, pay = sorted(stacks[:3]), stacks[3:], payouts("steps", len(stacks))
        shorter, level = (nuts_or_air(ip, oop, [x, *rest], pay, pot=pot, bet=oop) for x in (watching, oop))
        assert shorter.required_equity > level.required_equity


@every_ladder
def test_the_top_is_flat_while_k_calls(prizes):
    chapter("icm/sizing")("While K still calls, the top of the curve is flat")
    for ip, oop, *others in tables(25, sizes=[4]):
        spot = {"ip": ip, "oop": oop, "others": others, "prizes": payouts(prizes, 4), "pot": 20, "air": 1e3}
        best = best_bet(**spot)
        if best.folds_above is None and best.bet < min(ip, oop):
            near = nuts_or_air(**spot, bet=0.95 * best.bet)
            assert near.equities[1] - near.checked_down[1] > 0.98 * (best.equity - near.checked_down[1])


def test_all_in_can_be_a_long_way_past_the_top():
    chapter("icm/sizing")("all-in can be a long way past the top")
    best = best_bet(64, 100, [2, 1], [50, 30, 20], pot=20, air=2)
    steal, check, *_ = (ending[1] for ending in best.river.endings.values())
    assert best.equity - best.all_in > 0.1 * (steal - check)


@pytest.mark.parametrize("prizes", [(50, 30, 20), (50, 50, 50), (50, 50)])
def test_a_shorter_stack_tightens_the_range_but_with_9bb_not_to_premiums(prizes):
    chapter("push_fold/survival")("With 9bb or less, that still leaves more than the premium hands")
    premiums, seats = share_of_deals(hand_weights(PREMIUM)), len(prizes) - 1
    for stack, first in product((2, 3.5, 6, 9), ("SB", "BB")):
        short, healthy = (prize_stand(stack, [x] * seats, prizes, first=first).rows[0].share for x in (1, 30))
        assert premiums < short <= healthy
    assert prize_stand(20, [30, 1], [50, 50, 50]).rows[0].share < premiums
