"""The 169 starting hands: pairs (AA), suited (AKs) and offsuit (AKo)."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from itertools import groupby

from ..checks import doubt, refusal
from ..language import say
from .deck import RANKS, card, plain

TOTAL_COMBOS = 1326

HANDS = tuple(
    row + column if i == j else row + column + "s" if i < j else column + row + "o"
    for i, row in enumerate(RANKS[::-1])
    for j, column in enumerate(RANKS[::-1])
)
"""In the order of the usual 13×13 grid, row by row: AA, AKs, AQs, …"""

_KNOWN = frozenset(HANDS)
_WIDE = 100
"""Hands. One of so many is always left, since eight other players can use up only four ranks, which are in 88."""

# Each rank has a hexadecimal digit that counts its cards from 3, so that a fifth card makes it 8.
_FULL_DECK, _TOO_MANY = (int(digit * len(RANKS), 16) for digit in "38")
_TAKES = {hand: sum(16 ** RANKS.index(rank) for rank in hand[:2]) for hand in HANDS}


def combos(hand: str) -> int:
    """How many of the 1,326 two-card combinations make this hand.

    >>> combos("AA"), combos("AKs"), combos("AKo")
    (6, 4, 12)
    """
    return {"": 6, "s": 4, "o": 12}[read_hand(hand)[2:]]


def hand_of(first: int, second: int) -> str:
    high, low = max(first, second) // 4, min(first, second) // 4
    return RANKS[high] + RANKS[low] + ("" if high == low else "s" if first % 4 == second % 4 else "o")


def read_hand(text: str) -> str:
    """A starting hand as people type it, in its standard spelling.

    >>> read_hand(" kas"), read_hand("10Jo")
    ('AKs', 'JTo')
    """
    if not isinstance(text, str):
        raise refusal('a hand is text such as "AKs", not {text!r}', text=text)
    if text in _KNOWN:
        return text
    typed = "".join(plain(text).upper().replace("10", "T").split())
    if re.fullmatch(f"([{RANKS}][CDHS]){{2}}", typed):
        if typed[:2] == typed[2:]:
            raise refusal("hand {text!r} has the same card twice", text=text)
        hand = hand_of(card(typed[:2]), card(typed[2:]))
        doubt(say("the preflop table knows no suits: {text!r} is averaged over all {hand}", text=text, hand=hand))
        return hand
    if not re.fullmatch("..[SO]?", typed):
        raise refusal('hand {text!r} is not a starting hand such as "QQ", "AKs" or "T9o"', text=text)
    for rank in typed[:2]:
        if rank not in RANKS:
            raise refusal(
                "hand {text!r} has the unknown rank {rank!r}; the ranks are {ranks}", text=text, rank=rank, ranks=RANKS
            )
    ranks, kind = "".join(sorted(typed[:2], key=RANKS.index, reverse=True)), typed[2:].lower()
    if ranks[0] == ranks[1]:
        if kind == "s":
            raise refusal("hand {text!r} is a pair, and a pair cannot be suited", text=text)
        return ranks
    if not kind:
        raise refusal("hand {text!r} could be suited or offsuit; write {ranks}s or {ranks}o", text=text, ranks=ranks)
    return ranks + kind


def dealable(ranges: Iterable[Collection[str]]) -> frozenset[str]:
    """The hands whose ranks are left, after some deal of one hand from each of up to eight ranges.

    >>> sorted({*HANDS} - dealable([["AA"], ["AKs"]])), len(dealable([["AA"]] * 3))
    (['AA'], 0)
    """
    narrowest_first = sorted((hands for hands in ranges if len(hands) < _WIDE), key=len)

    if len(narrowest_first) < 2 and all(narrowest_first):
        return _KNOWN

    @cache
    def dealt(deck: int, done: int = 0) -> int:
        """The deck after some way to deal the remaining ranges, or 0 if there is none."""
        if deck & _TOO_MANY:
            return 0
        if done == len(narrowest_first):
            return deck
        return next(filter(None, (dealt(deck + _TAKES[hand], done + 1) for hand in narrowest_first[done])), 0)

    if not dealt(_FULL_DECK):
        return frozenset()
    left, doubtful = {*HANDS}, [*reversed(HANDS)]
    while doubtful:  # a deal that leaves room for one hand does so for most
        takes = _TAKES[hand := doubtful.pop()]
        if deck := dealt(_FULL_DECK + takes):
            doubtful = [other for other in doubtful if deck - takes + _TAKES[other] & _TOO_MANY]
        else:
            left.remove(hand)
    return frozenset(left)


def first_hands(order: Iterable[str], share: float) -> dict[str, float]:
    """Starting hands in this order, until they make up that share of all deals. The last may play only in part.

    >>> first_hands(["AA", "KK", "QQ"], 9 / 1326)
    {'AA': 1.0, 'KK': 0.5}
    """
    hands, left = {}, share
    for hand in order:
        if left > 1e-12:
            dealt = combos(hand) / TOTAL_COMBOS
            hands[hand], left = min(1.0, round(left / dealt, 12)), left - dealt
    return hands


def place_by_gain(
    gains: Mapping[str, float], hand: str, weights: Mapping[str, float] | None = None
) -> tuple[float, float]:
    """Line a range up by what each hand gains. How far along it is the middle of `hand`, and what share gains at all?

    >>> place_by_gain({"AA": 2, "KK": 1, "72o": -1}, "KK")
    (0.625, 0.5)
    """
    sizes = {own: combos(own) * (weights[own] if weights else 1) for own in gains}
    below = sum(size for own, size in sizes.items() if gains[own] < gains[hand]) + sizes[hand] / 2
    return below / (whole := sum(sizes.values())), sum(size for own, size in sizes.items() if gains[own] > 0) / whole


def in_runs(hands: Mapping[str, float]) -> str:
    """Starting hands, as players write them.

    >>> in_runs({"AA": 1, "KK": 1, "88": 1, "AKs": 1, "A5s": 1, "A4s": 1, "KQo": 0.4, "72o": 0})
    'KK+, 88, AKs, A5s-A4s, KQo:0.4'
    """
    ranks, entries = RANKS[::-1], []
    ladders = [[high + low + kind for low in ranks[i + 1 :]] for kind in "so" for i, high in enumerate(ranks)]
    for ladder in [[rank * 2 for rank in ranks], *ladders]:
        for weight, (top, *lower) in groupby(ladder, lambda hand: round(hands.get(hand, 0), 4)):
            run = top if not lower else f"{lower[-1]}+" if top == ladder[0] else f"{top}-{lower[-1]}"
            entries += [run if weight == 1 else f"{run}:{weight:g}"] if weight else []
    return ", ".join(entries)
