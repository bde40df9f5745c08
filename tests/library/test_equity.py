"""Equity on every street, with exact suits."""

from functools import cache
from itertools import chain, combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import close, reference
from toypoker.cards import HANDS, equity, parse_range
from toypoker.cards.board import read_board
from toypoker.cards.deck import DECK
from toypoker.cards.named_suits import EVERY_COMBO, every_kind, leads_before_the_flop
from toypoker.cards.places import card_bits, places_on
from toypoker.cards.preflop import TABLE, shipped
from toypoker.cards.range_entries import cards_of
from toypoker.cards.ranking import strength
from toypoker.cards.runouts import pots_won
from toypoker.cards.starting_hands import hand_of
from toypoker.checks import InputError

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


def test_the_table_with_suits_adds_up_to_the_table_without():
    """They are counted by different methods, and this takes in every entry of both."""
    bits, members = card_bits(EVERY_COMBO), np.eye(len(HANDS))[[HANDS.index(hand_of(*c)) for c in EVERY_COMBO.tolist()]]
    leads = leads_before_the_flop(EVERY_COMBO, EVERY_COMBO) * (bits[:, None] & bits == 0)
    wins = np.array(shipped(TABLE)["wins"])
    assert (members.T @ leads @ members == wins - wins.T).all() and len(every_kind()) == 47_008


@pytest.mark.parametrize(("own", "other"), [("9h8h", "KhQh"), ("AsKd", "KsAd"), ("5d5s", "As4d")])
def test_named_suits_against_every_board(own, other):
    hands = np.array([cards_of(own), cards_of(other)])
    boards = np.setdiff1d(DECK, hands)[five_of_48()]
    places = np.concatenate([np.sign(np.subtract(*places_on(some, hands).T)) for some in np.array_split(boards, 4)])
    assert equity(own, other) == close((1 + places.mean()) / 2, 1e-12)


@cache
def five_of_48():
    return np.fromiter(chain.from_iterable(combinations(range(48), 5)), np.int8).reshape(-1, 5)


def test_wide_ranges_with_named_suits_are_exact():
    """A range's equity is the average of its hands', and sharing a suit costs the lower cards their flushes."""
    hearts, spades = ([f"{h[0]}{suit}{h[1]}{suit}" for h in HANDS if h.endswith("s")] for suit in "hs")
    high, low = hearts[:40], hearts[40:]
    meetings = [sum(not {*cards_of(hand)} & {*cards_of(other)} for other in low) for hand in high]
    assert equity(high, low) == close(np.average([equity(hand, low) for hand in high], weights=meetings), 1e-12)
    assert equity(high, low) > equity(high, spades[40:]) + 0.01


@pytest.mark.parametrize("board", ["As", "As8h", "As8h4dJd6c2c"])
def test_a_board_has_three_to_five_cards(board):
    with pytest.raises(InputError, match="three to five cards"):
        equity("KK", "QQ", board)
