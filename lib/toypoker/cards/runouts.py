"""Two ranges over every way to finish the board, with exact suits. This needs NumPy."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import comb

import numpy as np

from .board import Board
from .deck import DECK
from .named_suits import leads_before_the_flop
from .places import ABOVE_ALL, Ints, card_bits, places_on
from .range_entries import cards_of

CELLS = 2**21
"""The most boards × combinations that are ranked at once."""


def pots_won(own: Mapping[str, float], other: Mapping[str, float], board: Board) -> tuple[float, float]:
    """Over all deals and boards, by weight: the pots that the first range wins, and the pots played.

    `board` has no cards, or three or four, and the ranges hold none of them.
    """
    hands = [list(own), list(other)]
    leads = _leads_on(board, *hands) if board else leads_before_the_flop(*map(_cards, hands))
    meet = card_bits(_cards(hands[0]))[:, None] & card_bits(_cards(hands[1])) == 0
    deals = meet * np.outer(list(own.values()), list(other.values()))
    runouts = comb(48 - len(board), 5 - len(board))
    return float((deals * (runouts + leads) / 2).sum()), float(deals.sum() * runouts)


def _leads_on(board: Board, own: Sequence[str], other: Sequence[str]) -> Ints:
    """Own × other: on how many of the ways to finish the board the first hand wins, less those on which it loses."""
    rest = combinations((card for card in DECK if card not in board), 5 - len(board))
    boards = np.array([board + cards for cards in rest], np.int64)
    combos, leads = _cards([*own, *other]), np.zeros((len(own), len(other)), np.int64)
    for some in np.array_split(boards, 1 + len(boards) * len(combos) // CELLS):
        # A dead combination is 0 as the winner and above everything as the loser, so it never counts.
        as_winner = np.zeros((len(combos), -(-len(some) // 64) * 64), np.int16)  # whole words of 64 bits
        as_winner[:, : len(some)] = places_on(some, combos).T
        as_loser = np.where(as_winner, as_winner, ABOVE_ALL)
        for i, lead in enumerate(leads):
            for sign, wins in ((1, as_winner[i] > as_loser[len(own) :]), (-1, as_winner[len(own) :] > as_loser[i])):
                lead += sign * np.bitwise_count(np.packbits(wins, axis=1).view(np.uint64)).sum(axis=1, dtype=np.int64)
    return leads


def _cards(hands: Sequence[str]) -> Ints:
    return np.array([cards_of(hand) for hand in hands], np.int64)
