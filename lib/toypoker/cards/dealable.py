"""Which starting hands the deck still allows, once other players hold hands of their ranges."""

from collections.abc import Collection, Iterable
from functools import cache

from .deck import RANKS
from .starting_hands import HANDS

WIDE = 100
"""Hands. One of so many is always left, since eight other players can use up only four ranks, which are in 88."""

# Each rank has a hexadecimal digit that counts its cards from 3, so that a fifth card makes it 8.
_FULL_DECK, _TOO_MANY = (int(digit * len(RANKS), 16) for digit in "38")
_TAKES = {hand: sum(16 ** RANKS.index(rank) for rank in hand[:2]) for hand in HANDS}


def dealable(ranges: Iterable[Collection[str]]) -> frozenset[str]:
    """The hands whose ranks are left, after some deal of one hand from each of up to eight ranges.

    >>> sorted({*HANDS} - dealable([["AA"], ["AKs"]])), len(dealable([["AA"]] * 3))
    (['AA'], 0)
    """
    narrowest_first = sorted((hands for hands in ranges if len(hands) < WIDE), key=len)

    @cache
    def dealt(deck: int, done: int = 0) -> int:
        """The deck after some way to deal the remaining ranges, or 0 if there is none."""
        if deck & _TOO_MANY:
            return 0
        if done == len(narrowest_first):
            return deck
        return next(filter(None, (dealt(deck + _TAKES[hand], done + 1) for hand in narrowest_first[done])), 0)

    if not (deck := dealt(_FULL_DECK)):
        return frozenset()
    return frozenset(
        hand for hand, takes in _TAKES.items() if not deck + takes & _TOO_MANY or dealt(_FULL_DECK + takes)
    )
