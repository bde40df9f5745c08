"""Equity on every street, with exact suits."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import close, reference
from toypoker.cards import HANDS, equity, parse_range
from toypoker.cards.board import read_board
from toypoker.cards.deck import DECK
from toypoker.cards.places import places_on
from toypoker.cards.range_entries import cards_of
from toypoker.cards.ranking import strength
from toypoker.cards.runouts import pots_won
from toypoker.checks import InputError, InputWarning

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("case", reference("equities")["cases"])
def test_reference_equities(case):
    assert equity(case["hand"], case["other"], case["board"]) == close(case["equity"])
    assert equity(case["other"], case["hand"], case["board"]) == close(1 - case["equity"])


@pytest.mark.parametrize(
    ("board", "own", "other"),
    [
        *((board, "99+,A9s+:0.4,T9", "JJ+:0.2,AQ+,KTs+") for board in ("As8h4dJd6c", "Ks9s4s9d2s", "5c6d7h8s9c")),
        ("Ks9s4s9d", "99,A9s:0.4,Th9h", "KK:0.2,AsQs,AsQd,T9s"),
        ("7h7d6h", "7s7c,Ah5h:0.3,8h9h", "8h9h,AhKd:0.5,6s6c"),
    ],
)
def test_on_a_board_against_every_deal(board, own, other):
    shared, won, dealt = read_board(board, fewest=3), 0, 0
    for one, a in parse_range(own).items():
        for two, b in parse_range(other).items():
            if len(seen := {*cards_of(one), *cards_of(two), *shared}) == 4 + len(shared):
                for rest in combinations(set(DECK) - seen, 5 - len(shared)):
                    mine, theirs = (strength([*cards_of(hand), *shared, *rest]) for hand in (one, two))
                    won, dealt = won + a * b * ((mine > theirs) + (mine == theirs) / 2), dealt + a * b
    assert equity(own, other, board) == close(won / dealt)


def rows_of(count):
    cards = st.sampled_from(DECK) | st.sampled_from(DECK[::4]) | st.sampled_from(DECK[:12])
    return st.lists(st.lists(cards, min_size=count, max_size=count, unique=True), min_size=1, max_size=8)


@settings(max_examples=60)
@given(rows_of(5), rows_of(2))
def test_places_follow_the_ranking_of_one_hand_at_a_time(boards, combos):
    for board, places in zip(boards, places_on(np.array(boards), np.array(combos)).tolist(), strict=True):
        ranked = [() if set(board) & set(hand) else strength([*board, *hand]) for hand in combos]
        assert [place == 0 for place in places] == [hand == () for hand in ranked]
        assert [[a > b for a in places] for b in places] == [[a > b for a in ranked] for b in ranked]


@pytest.mark.parametrize(("own", "other"), [("98s", "KQs"), ("AKo", "AA"), ("55", "55")])
def test_counting_every_suit_gives_the_table(own, other):
    won, dealt = pots_won(parse_range(own), parse_range(other), ())
    assert won / dealt == close(equity(own, other), 1e-12)


def test_the_table_and_the_count_join_without_a_seam():
    own, other = "QQ:0.5, 9h8h, As5s:0.3, Ad5d", "KhQh, JTs:0.25, 9c9h"
    won, dealt = pots_won(parse_range(own), parse_range(other), ())
    assert equity(own, other) == close(won / dealt, 1e-12)


def test_past_the_limit_the_suits_are_averaged_with_a_warning():
    hearts = [f"{hand[0]}h{hand[1]}h" for hand in HANDS if hand.endswith("s")]
    with pytest.warns(InputWarning, match="averaged: the ranges name suits in 78 × 78 starting hands.* 1,000"):
        assert equity(hearts, hearts) == close(0.5)


@pytest.mark.parametrize("board", ["As", "As8h", "As8h4dJd6c2c"])
def test_a_board_has_three_to_five_cards(board):
    with pytest.raises(InputError, match="three to five cards"):
        equity("KK", "QQ", board)
