from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import close, reference
from toypoker.cards import HANDS, combos, equity
from toypoker.cards.board import read_board
from toypoker.cards.deck import DECK, card
from toypoker.cards.enumeration import count_wins, distinct_boards
from toypoker.cards.made_hands import Holding, holding, made_hand
from toypoker.cards.ranking import strength, suited_strength, unsuited_strength
from toypoker.cards.starting_hands import hand_of
from toypoker.checks import InputError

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
@pytest.mark.filterwarnings("error")
def test_against_a_random_hand_all_suits_are_alike(typed):
    assert equity(typed) == close(equity("AKs"), 1e-15)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("AZs", "Z is no rank"),
        ("AAs", "pair cannot be suited"),
        ("AhAh", "same card twice"),
        (22, "must be text"),
    ],
)
def test_bad_hands_are_named(typed, cause):
    with pytest.raises(InputError, match=cause):
        equity(typed)


def test_a_range_s_preflop_equity_weighs_each_hand_by_the_deals_it_can_make():
    # Beside AKs there are 3 pairs of aces and 6 of queens, and the queens are there half the time.
    assert equity("AKs", "AA,QQ:0.5") == close((equity("AKs", "AA") + equity("AKs", "QQ")) / 2)
    assert equity("AK") == close((4 * equity("AKs") + 12 * equity("AKo")) / 16)
    assert equity("22+,A5s:0.3", "random") == close(1 - equity("random", "22+,A5s:0.3")) == close(equity("22+,A5s:0.3"))


@pytest.mark.parametrize("board", [None, "2c3d7h", "2c3d7h8s", "2c3d7h8s9c"])
def test_hands_that_cannot_meet_have_no_equity(board):
    with pytest.raises(InputError, match="no deal is possible"):
        equity("AhKh", "AhQh", board)


@pytest.mark.parametrize(
    "typed",
    [
        "As10h4d-Jd-6c",
        "A♠\ufe0f T♥\ufe0f 4♦ J♦ 6♣",
        "[AS TH 4D] [JD] [6C]\r\n",
        "ａｓ、ｔｈ、４ｄ／ｊｄ／６ｃ",
        ["As", "Th", "4d", "Jd", "6c"],
    ],
)
def test_boards_as_typed(typed):
    assert read_board(typed) == tuple(cards("As Th 4d Jd 6c"))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("As8h4d", "has 3"), ("As8h4dJd6c2c", "has 6"), ("As8h4dJd6x", "'6x'"), ("A84J6", "'A8'"), (7, "not 7")],
)
def test_bad_boards_are_named(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_board(typed)


@pytest.mark.parametrize(
    ("board", "classes"),
    [
        ("Js9h4s7cKd", "QhTh straight, 4h4d set, 9c7d two pair, AhAd overpair, Kh2h top pair, QhQd second pair"),
        ("Js9h4s7cKd", "Ah9c third pair, 8h8d low pair, 7h2h low pair, AhQd ace high, Qh2d nothing"),
        ("AsJh8d7h7s", "JsJd full house, 7d7c four of a kind, 7d2c trips, AhJd two pair, Ah2d top pair"),
        ("KsKh8d8h5c", "5h4h nothing, 9s9h second pair, Ah2d ace high, Kd2c full house, 5s5h full house"),
        ("5c6d7h8s9c", "Th2d straight, AhAd nothing, Ah4d nothing"),
        ("Ks9s6s5s4s", "7s2d flush, 2s2d nothing, 8s7s straight flush"),
        ("9s9h9d9c4s", "Ah2d ace high, KhKd nothing"),
    ],
)
def test_made_hands_count_only_what_the_hand_adds(board, classes):
    expected = dict(entry.split(" ", 1) for entry in classes.split(", "))
    assert {hand: made_hand(hand, read_board(board)) for hand in expected} == expected


@pytest.mark.parametrize(
    ("board", "classes"),
    [
        ("As 8h 4d", "8s8d two pair or better, AhTd good top pair, Ah9d weak top pair, KsKd second pair"),
        ("As 8h 4d", "5s5d lower pair, 7c6c weak draw, 3c2c weak draw, KcQc ace or king high, QcJc nothing"),
        ("Js 9h 4s 7c", "QdQc good top pair, AhJd good top pair, Jd8d weak top pair, Td8d two pair or better"),
        ("Js 9h 4s 7c", "3s2s strong draw, QdTd strong draw, 7s2s strong draw, As2d ace or king high, KdQd weak draw"),
    ],
)
def test_holdings_before_the_river(board, classes):
    expected = {entry[:4]: Holding[entry[5:].upper().replace(" ", "_")] for entry in classes.split(", ")}
    assert {hand: holding(hand, tuple(cards(board))) for hand in expected} == expected
