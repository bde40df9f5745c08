from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import close, reference
from toypoker.cards import HANDS, combos, equity
from toypoker.cards.deck import DECK, card
from toypoker.cards.enumeration import count_wins, distinct_boards
from toypoker.cards.ranking import strength, suited_strength, unsuited_strength
from toypoker.cards.starting_hands import hand_of

REFERENCE = reference("push_fold")


def cards(text):
    return [card(name) for name in text.split()]


def test_equity_of_all_169_hands_against_a_random_hand():
    assert {hand: equity(hand) for hand in HANDS} == close(REFERENCE["equity_vs_random"], 1e-8)


@pytest.mark.parametrize("case", REFERENCE["matchups"])
def test_reference_matchups(case):
    assert equity(*case["hands"]) == close(case["equity"], 1e-8)
    assert equity(*case["hands"][::-1]) == close(1 - case["equity"], 1e-8)


def test_weights_count_the_deck():
    assert Counter(hand_of(*pair) for pair in combinations(DECK, 2)) == {hand: combos(hand) for hand in HANDS}


def test_the_known_counts_of_five_card_hands():
    hands = Counter()
    for ranks in combinations_with_replacement(range(13), 5):
        flushes = 4 if len(set(ranks)) == 5 else 0
        if ways := prod(comb(4, count) for count in Counter(ranks).values()):
            hands[unsuited_strength(ranks)] += ways - flushes
        if flushes:
            hands[suited_strength(ranks)] += flushes
    by_category = [sum(count for hand, count in hands.items() if hand[0] == category) for category in range(9)]
    assert by_category == [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]
    assert len(hands) == 7_462


@given(st.lists(st.sampled_from(DECK) | st.sampled_from(DECK[:24]), min_size=7, max_size=7, unique=True))
def test_seven_cards_play_their_best_five(seven):
    assert strength(seven) == max(strength(five) for five in combinations(seven, 5))


def test_the_wheel_is_the_lowest_straight():
    assert strength(cards("Ac Ad Ah Ks Qs")) < strength(cards("Ac 2d 3h 4s 5s")) < strength(cards("6c 2d 3h 4s 5s"))


def test_the_enumeration_counts_what_a_plain_loop_counts():
    boards = [cards("As Ks 7s 7d 2c"), cards("5h 4h 3h 2h 5c")]
    expected = np.zeros((169, 169), int)
    for board in boards:
        live = [
            (set(pair), HANDS.index(hand_of(*pair)), strength([*board, *pair]))
            for pair in combinations(set(DECK) - set(board), 2)
        ]
        wins = Counter((i, j) for a, i, mine in live for b, j, theirs in live if mine > theirs and not a & b)
        for cell, count in wins.items():
            expected[cell] += count
    assert (count_wins(np.array(boards)) == expected).all()


def test_the_distinct_boards_stand_for_all():
    boards, counts = distinct_boards()
    assert (len(boards), counts.sum()) == (134_459, comb(52, 5))


@pytest.mark.parametrize("typed", ["jts", "TJs", " J10s\r\n", "ＪＴｓ", "J T s"])
def test_hands_as_typed(typed):
    assert equity(typed, "aa") == equity("JTs", "AA")


@pytest.mark.parametrize("typed", ["AhKh", "A♠K♠", "A♠\ufe0f K♠\ufe0f"])
def test_suits_are_averaged_with_a_warning(typed):
    with pytest.warns(UserWarning, match="averaged over all AKs"):
        assert equity(typed) == equity("AKs")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("AXs", "unknown rank 'X'"),
        ("AAs", "pair cannot be suited"),
        ("AhAh", "same card twice"),
        (22, "is text"),
    ],
)
def test_bad_hands_are_named(typed, cause):
    with pytest.raises(ValueError, match=cause):
        equity(typed)
