"""Every two combinations before the flop, with their exact suits, read from a shipped table. This needs NumPy.

Two matchups are alike if they differ only in the names of the suits, or in who holds which hand. That leaves 47,008.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations

import numpy as np

from .deck import DECK
from .places import Ints, card_bits
from .preflop import SUITED_TABLE, shipped

EVERY_COMBO = np.array([*combinations(DECK, 2)], np.int64)


def leads_before_the_flop(own: Ints, other: Ints) -> Ints:
    """Own × other, each a row of cards: on how many boards the first wins, less those on which it loses.

    An entry means nothing if the two share a card.
    """
    kinds, signs = _kinds(_numbered(own), _numbered(other))
    leads: Ints = signs * _leads_by_kind().take(np.searchsorted(every_kind(), kinds), mode="clip")
    return leads


@cache
def every_kind() -> Ints:
    """In the order of the table. A kind is its first matchup: 1,326 × one combination's number + the other's."""
    firsts, bits = np.unique(renamings().min(axis=0)), card_bits(EVERY_COMBO)
    return np.unique(_kinds(firsts, np.arange(len(bits)))[0][bits[firsts, None] & bits == 0])


@cache
def renamings() -> Ints:
    """For each of the 24 ways to rename the suits: the number that each combination gets."""
    suits = EVERY_COMBO % 4
    return np.array([_numbered(EVERY_COMBO - suits + np.take(new, suits)) for new in permutations(range(4))])


def _kinds(own: Ints, other: Ints) -> Sequence[Ints]:
    """And -1 where the players have changed places, or 0 if that makes no difference."""

    def first(one: Ints, two: Ints) -> Ints:
        least = np.full((len(one), len(two)), len(EVERY_COMBO) ** 2)
        for renamed in renamings():
            np.minimum(least, len(EVERY_COMBO) * renamed[one, None] + renamed[two], out=least)
        return least

    forwards, backwards = first(own, other), first(other, own).T
    return np.minimum(forwards, backwards), np.sign(backwards - forwards)


def _numbered(combos: Ints) -> Ints:
    """Their places in EVERY_COMBO."""
    low, high = combos.min(axis=1), combos.max(axis=1)
    numbers: Ints = low * (2 * len(DECK) - 3 - low) // 2 + high - 1
    return numbers


@cache
def _leads_by_kind() -> Ints:
    return np.concatenate(shipped(SUITED_TABLE)["leads"])
