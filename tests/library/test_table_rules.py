"""The rules that the table's solver and its check share, and so cannot check for each other."""

from fractions import Fraction
from itertools import count

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pokerkit import Automation, NoLimitTexasHoldem

from support import close
from toypoker.cards.deck import DECK, card_name
from toypoker.cards.places import places_held
from toypoker.cards.ranking import strength
from toypoker.checks import InputError, InputWarning
from toypoker.tournament import icm, table_push_fold
from toypoker.tournament.prizes.race import table_equities
from toypoker.tournament.table.seating import seating_of


@pytest.mark.parametrize(
    ("table", "strengths", "after"),
    [
        ({"stacks": [10, 10, 10]}, [1, 0, 0], [11.5, 9.5, 9]),
        ({"stacks": [10, 10, 10]}, [0, 0, 1], [10, 9.5, 10.5]),
        ({"stacks": [10, 10, 10]}, [1, 0, 1], [10.25, 9.5, 10.25]),
        ({"stacks": [2, 5, 10]}, [3, 1, 2], [6, 0, 11]),
        ({"stacks": [2, 5, 10]}, [2, 2, 1], [3, 9, 5]),
        ({"stacks": [2, 5, 10], "bb_ante": 1}, [3, 2, 1], [7, 6, 4]),
        ({"stacks": [3, 8, 8, 8], "ante": 0.25}, [2, 0, 0, 1], [7, 7.75, 7.25, 5]),
        ({"stacks": [0.25, 10, 10]}, [2, 0, 1], [0.75, 9.5, 10]),
        ({"stacks": [0.1, 10, 10], "ante": 0.2}, [2, 0, 1], [0.3, 9.3, 10.5]),
        ({"stacks": [0.05, *[10] * 8], "ante": 0.125}, [2, *[0] * 7, 1], [0.45, *[9.875] * 6, 9.375, 10.975]),
        ({"stacks": [10, 10, 1.5], "bb_ante": 1}, [1, 0, 2], [9, 9.5, 3]),
        ({"stacks": [10, 10, 1], "bb_ante": 1}, [1, 0, 2], [9, 9.5, 2.5]),
        ({"stacks": [0.2, 10, 10], "bb_ante": 1}, [2, 0, 1], [1.6, 9.5, 9.1]),
        ({"stacks": [10, 10], "small_blind": 0.6}, [0, 1], [9.4, 10.6]),
    ],
)
def test_pots_worked_by_hand(table, strengths, after):
    assert seating_of(**table).settled(strengths).stacks == close(after)


# Four chips make a big blind. A stack, and a strength that is 0 for a fold.
PLAYERS = st.lists(st.tuples(st.integers(1, 9) | st.integers(1, 40), st.integers(0, 3)), min_size=2, max_size=9)


@given(PLAYERS, st.integers(0, 3), st.sampled_from([0, 2, 4]))
def test_pots_against_a_dealer_who_takes_one_chip_from_each_at_a_time(players, ante, bb_ante):
    chips, strengths = zip(*players, strict=True)
    strengths = [*strengths[:-1], strengths[-1] or int(not any(strengths))]
    pot = min(bb_ante, max(0, chips[-1] - ante - 4))
    left, blinds = [*map(Fraction, (*chips[:-1], chips[-1] - pot))], [0] * (len(chips) - 2) + [2, 4]
    bets = [left[seat] if strengths[seat] else min(left[seat], ante + blind) for seat, blind in enumerate(blinds)]
    last_pot = {}
    for layer in count(1):
        contenders = [seat for seat, bet in enumerate(bets) if strengths[seat] and bet >= layer]
        if not contenders:
            break
        for seat in (seat for seat, bet in enumerate(bets) if layer <= bet):
            left[seat], pot = left[seat] - 1, pot + 1
        winners = [seat for seat in contenders if strengths[seat] == max(strengths[other] for other in contenders)]
        left, pot = [stack + (seat in winners) * Fraction(pot) / len(winners) for seat, stack in enumerate(left)], 0
        last_pot |= {seat: winners for seat, bet in enumerate(bets) if layer <= bet}
    heads, cash = [10**seat for seat in range(len(chips))], [0] * len(chips)
    for out in (seat for seat, stack in enumerate(left) if not stack):
        for seat in last_pot[out]:
            cash[seat] += heads[out] / 2 / len(last_pot[out])
    worth = [won + float(stack / sum(chips)) * (sum(heads) - sum(cash)) for won, stack in zip(cash, left, strict=True)]
    seating = seating_of([stack / 4 for stack in chips], [1], ante / 4, bb_ante / 4, bounties=heads)
    assert seating.settled(strengths).bounties == pytest.approx(worth, rel=1e-7)
    assert seating.settled(strengths).stacks == close([float(stack / 4) for stack in left], 1e-8)


@pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")
@settings(max_examples=200)
@given(PLAYERS, st.sampled_from([(0, 0), (1, 0), (3, 0), (0, 2), (0, 4)]), st.randoms(use_true_random=False))
def test_pots_against_pokerkit(players, antes, random):
    """It posts every ante first, so it is told how much of the big blind's is left to pay after the blind."""
    (chips, wants_in), (ante, bb_ante), seats = zip(*players, strict=True), antes, len(players)
    order = [seats - 1, 0] if seats == 2 else [seats - 2, seats - 1, *range(seats - 2)]
    paid = Fraction(ante) or {1: Fraction(min(bb_ante, max(0, chips[-1] - 4)))}
    dealer = [Automation.ANTE_POSTING, Automation.BET_COLLECTION, Automation.BLIND_OR_STRADDLE_POSTING]
    dealer += [Automation.HOLE_CARDS_SHOWING_OR_MUCKING, Automation.HAND_KILLING, Automation.RUNOUT_COUNT_SELECTION]
    dealer += [Automation.CHIPS_PUSHING, Automation.CHIPS_PULLING]
    stacks, blinds = [Fraction(chips[seat]) for seat in order], (Fraction(2), Fraction(4))  # so that chips split
    hand = NoLimitTexasHoldem.create_state((*dealer,), bool(ante), paid, blinds, blinds[1], stacks, seats)
    deck = random.sample(DECK[-28:], 28)  # few ranks, for many ties
    board, held = deck[:5], {seat: deck[5 + 2 * seat : 7 + 2 * seat] for seat in range(seats)}
    for seat in order:
        hand.deal_hole("".join(map(card_name, held[seat])))
    folded = set()
    while hand.actor_index is not None:
        seat = order[hand.actor_index]
        if not wants_in[seat] and hand.checking_or_calling_amount:
            folded.add(seat), hand.fold()
        elif hand.can_complete_bet_or_raise_to(most := hand.max_completion_betting_or_raising_to_amount) and most:
            hand.complete_bet_or_raise_to(most)
        else:
            hand.check_or_call()
    for cards in board[:3], board[3:4], board[4:]:
        if hand.status:
            hand.burn_card("??"), hand.deal_board("".join(map(card_name, cards)))
    ranking = sorted(strength([*board, *cards]) for cards in held.values())
    strengths = [0 if seat in folded else 1 + ranking.index(strength([*board, *held[seat]])) for seat in range(seats)]
    ours = seating_of([stack / 4 for stack in chips], ante=ante / 4, bb_ante=bb_ante / 4).settled(strengths).stacks
    assert not hand.status and [4 * ours[seat] for seat in order] == close([*map(float, hand.stacks)], 1e-7)


def test_a_big_blind_is_worth_only_what_is_still_at_stake():
    chips, money = table_push_fold([10, 10]), table_push_fold([10, 10], [52_000, 36_500])
    in_big_blinds = {hand: gain / money.big_blind_worth for hand, gain in money.gains().items()}
    assert in_big_blinds == close(chips.gains(), 1e-7) and in_big_blinds["AA"] == close(3.47, 0.005)
    assert seating_of([10, 10], [50, 30, 20], others=[20]).big_blind_worth == close((30 + 10) / 40)


def test_of_those_out_on_one_hand_the_larger_stack_finishes_higher_and_equals_share():
    seating = seating_of([4, 9, 2, 4], [50, 25, 15, 10, 7, 1], others=[3, 3])
    assert seating.prizes_of_the_out([0, 19, 0, 0]) == {0: 8.5, 2: 1, 3: 8.5}
    assert seating.prizes_of_the_out([0, 15, 0, 4]) == {0: 7, 2: 1}


def test_a_rounding_error_keeps_nobody_alive():
    assert seating_of([0.1 + 0.2 + 5, 5.3], ante=0.1).settled([1, 2]).stacks == (0, 10.6)


@pytest.mark.parametrize(
    ("stacks", "line", "forced"),
    [
        ([10, 10, 0.8], "allin f", True),
        ([10, 0.5, 10], "f", True),
        ([0.9, 10, 10], "allin f", True),
        ([10, 10, 0.4], "f", True),
        ([10, 10, 0.4], "allin", False),
        ([0.4, 10, 10], "allin", False),
        ([0.4, 10, 10], "", False),
    ],
)
def test_who_has_no_choice(stacks, line, forced):
    seating = seating_of(stacks)
    assert seating.has_no_choice(seating.turn(line)) == forced


@given(
    st.lists(st.sampled_from([0, 0.001, 1, 7.5, 1000]) | st.floats(0.1, 99), min_size=2, max_size=9).filter(any),
    st.lists(st.floats(0.5, 200), max_size=25),
    st.lists(st.integers(0, 1000), min_size=1, max_size=30).filter(any),
)
def test_many_endings_at_once_are_valued_as_icm_values_each(stacks, others, prizes):
    ladder = [*sorted(prizes, reverse=True), *[0] * 40][: len(stacks) + len(others)]
    assume(ladder[0] > ladder[-1])
    endings = [stacks, stacks[::-1], [sum(stacks)] + [0] * (len(stacks) - 1)]
    for ending, ours in zip(endings, table_equities(np.array(endings), (*others,), ladder), strict=True):
        alive = np.flatnonzero(ending)
        assert ours[alive] == close(np.array(icm(ending + others, ladder))[alive], 1e-7)


def test_dealt_hands_are_ranked_as_one_at_a_time():
    cards = np.random.default_rng(0).permuted(np.tile(np.arange(52), (3000, 1)), axis=1)
    cards[:1000] = np.random.default_rng(1).permuted(np.tile(np.r_[0:20, 48:52], (1000, 1)), axis=1)[
        :, np.r_[0:52] % 24
    ]
    places = places_held(cards[:, :5], cards[:, 5:9].reshape(-1, 2, 2)).ravel()
    slowly = [strength([*deal[:5], *deal[at : at + 2]]) for deal in cards.tolist() for at in (5, 7)]
    assert {hand[0] for hand in slowly} == set(range(9))
    assert np.unique(places, return_inverse=True)[1].tolist() == [*map(sorted(set(slowly)).index, slowly)]


@pytest.mark.parametrize(
    ("given_", "cause"),
    [
        ({"stacks": [10]}, "2 to 9 seats, not 1"),
        ({"stacks": [10] * 10}, "other tables go in others"),
        ({"stacks": [10, 0]}, r"stacks\[1\] must be a number of big blinds"),
        ({"stacks": [10, float("nan")]}, r"stacks\[1\]"),
        ({"stacks": [25_000, 10]}, "big blinds from 0.001 to 1,000"),
        ({"stacks": "10, 10"}, "stacks must be a list"),
        ({"ante": -1}, "^ante must be"),
        ({"bb_ante": 400}, "^bb_ante must be a number of big blinds"),
        ({"small_blind": 50}, "^small_blind"),
        ({"prizes": [20, 30, 50]}, "never rise"),
        ({"prizes": [1, 1, 1]}, "nothing to play for"),
        ({"prizes": []}, "nothing to play for"),
        ({"prizes": [1], "others": [0]}, r"others\[0\]"),
        ({"prizes": [1], "others": [5] * 12_000}, "the limit is 12,000"),
        ({"locks": {"f f": "AA"}}, "everyone has folded"),
        ({"locks": {"f": "AX5"}}, r"locks\['f'\]"),
        ({"locks": "AA"}, "locks must map lines"),
        ({"stacks": [9, 9, 1], "locks": {"f allin": "AA"}}, "BB has no choice"),
    ],
)
def test_bad_input_is_named(given_, cause):
    with pytest.raises(InputError, match=cause):
        table_push_fold(**{"stacks": [10, 10, 10]} | given_)


@pytest.mark.parametrize(
    ("line", "cause"),
    [("f b50", "the action 'b50'"), ("f f", "big blind wins"), ("f allin f", "none of 3 seats"), (None, "'none'")],
)
def test_a_bad_line_is_named(line, cause):
    with pytest.raises(InputError, match=cause):
        seating_of([10, 10, 10]).turn(line)


@pytest.mark.parametrize("line", ["Fold, All-in, call", "f jam c", " F  shove  ALLIN ", "fold > push > call"])
def test_lines_as_people_write_them(line):
    assert seating_of([10] * 4).turn(line).line == "f allin allin"


def test_what_may_be_a_mistake_gets_a_warning():
    with pytest.warns(InputWarning, match="no difference in chips"):
        seating_of([10, 10], others=[5])
    with pytest.warns(InputWarning, match="not as chips or a percentage"):
        seating_of([10, 20], ante=12.5)
    with pytest.warns(InputWarning, match="taken as big blinds"):
        seating_of([10, 10], [2, 1], others=[50_000])
