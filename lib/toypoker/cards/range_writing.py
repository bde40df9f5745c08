"""A range written out: as text that a solver takes, or packed small enough for a link."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from itertools import groupby

from ..checks import InputError
from .board import Board
from .deck import RANKS, card_name
from .range_entries import ANY_TWO, read_entry
from .ranges import by_starting_hand
from .starting_hands import HANDS

STEPS = 10_000
"""Both forms keep four decimals of a weight. With more, two full ranges would not fit in an address."""
PACKED = "z1."
"""Starts a packed range, and no other. Links hold the rest: in base64, zlib of the high bytes and then the low bytes
of the 1,326 weights, in steps, from AsAh down to 2d2c."""

_ALL = read_entry(ANY_TWO)[0]
_COMBINATIONS = by_starting_hand(_ALL)


def in_steps(weights: Mapping[str, float]) -> dict[str, float]:
    """Rounded, but never to 0, and in the deck's order."""
    return {hand: max(1, round(weights[hand] * STEPS)) / STEPS for hand in _ALL if weights.get(hand)}


def write_range(weights: Mapping[str, float], board: Board = ()) -> str:
    """By starting hand, where the combinations that the board leaves all weigh the same.

    >>> write_range({"AsKs": 0.5, "AhKh": 0.5, "AdKd": 0.5, "AcKc": 0.5, "QsQh": 1})
    'AKs:0.5, QsQh'
    """
    rounded, dead, entries = in_steps(weights), set(map(card_name, board)), dict[str, float]()
    for hand in HANDS:
        live = {cards: rounded.get(cards, 0) for cards in _COMBINATIONS[hand] if not dead & {cards[:2], cards[2:]}}
        entries |= {hand: max(live.values())} if len(set(live.values())) == 1 else live
    return ", ".join(name if weight == 1 else f"{name}:{weight:g}" for name, weight in entries.items() if weight)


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


def pack_range(weights: Mapping[str, float]) -> str:
    rounded = in_steps(weights)
    highs, lows = zip(*(divmod(round(rounded.get(hand, 0) * STEPS), 256) for hand in _ALL), strict=True)
    return PACKED + urlsafe_b64encode(zlib.compress(bytes(highs + lows), 9)).decode().rstrip("=")


def unpack_range(name: str, text: str) -> dict[str, float]:
    """
    >>> unpack_range("range", pack_range({"AhKh": 0.25}))
    {'AhKh': 0.25}
    """
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(urlsafe_b64decode(text.removeprefix(PACKED) + "=="), 2 * len(_ALL) + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) != 2 * len(_ALL) or not stream.eof:
        raise InputError(f"{name} was packed for a link, and has been cut short or changed")
    steps = (256 * high + low for high, low in zip(data, data[len(_ALL) :], strict=False))
    return {hand: count / STEPS for hand, count in zip(_ALL, steps, strict=True) if count}
