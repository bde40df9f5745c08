"""A range written out: as text that a solver takes, after a stroke on its grid, or packed small enough for a link."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from itertools import chain

from ..checks import doubts, refusal
from .board import Board, board_name
from .range_entries import ANY_TWO, read_entry
from .range_text import MAX_CHARACTERS
from .ranges import averaged, by_starting_hand, parse_range, with_named_suits
from .starting_hands import HANDS, in_runs

STEPS = 10_000
"""Both forms keep four decimals of a weight. With more, two full ranges would not fit in an address."""
PACKED = "z1."
"""Starts a packed range, and no other. Links hold the rest: in base64, zlib of the high bytes and then the low bytes
of the 1,326 weights, in steps, from AsAh down to 2d2c."""

_STROKES = re.compile(r"(?m)^paint ((?:\w[cdhs])+)((?: [2-9TJQKA]{2}[so]?)+)$")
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
    rounded, dead, entries = in_steps(weights), board_name(board), dict[str, float]()
    for hand in HANDS:
        live = {cards: rounded.get(cards, 0) for cards in _COMBINATIONS[hand] if _is_left(cards, dead)}
        entries |= {hand: max(live.values())} if len(set(live.values())) == 1 else live
    return ", ".join(name if weight == 1 else f"{name}:{weight:g}" for name, weight in entries.items() if weight)


def brush_on(board: Board) -> str:
    """Starts a line that the website adds to a range's text. The hands that a stroke crossed follow it, in order."""
    return f"paint {board_name(board)}"


def painted(name: str, text: str) -> str:
    """The text once its strokes are applied. One erases if it starts on a hand that its grid showed, and else adds.

    >>> painted("range", "AA, JJ:0.5, AhKh, 72o\\npaint Ks9h6h KK QQ\\npaint Ks9h6h 72o 32o")
    'QQ+, JJ:0.5, AhKh'
    """
    if len(text) > MAX_CHARACTERS or not (strokes := _STROKES.findall(text)):
        return text
    with doubts():  # what they are about will be spelt out
        weights = in_steps(parse_range(typed, name)) if (typed := _STROKES.sub("", text).strip()) else {}
    for board, crossed in strokes:
        hands = [_COMBINATIONS.get(hand, []) for hand in crossed.split()]
        erases = any(weights.get(cards) for cards in hands[0] if _is_left(cards, board))
        weights |= dict.fromkeys(chain(*hands), 0 if erases else 1)
    if not any(weight for cards, weight in weights.items() if _is_left(cards, board)):
        return ""  # as its grid is
    suited = with_named_suits(weights := in_steps(weights))
    whole = averaged({cards: weight for cards, weight in weights.items() if cards not in suited})
    return ", ".join(filter(None, [in_runs(whole), write_range(suited)]))


def _is_left(cards: str, board: str) -> bool:
    return cards[:2] not in board and cards[2:] not in board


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
        raise refusal("{name} was packed for a link, and has been cut short or changed", name=name)
    steps = (256 * high + low for high, low in zip(data, data[len(_ALL) :], strict=False))
    return {hand: count / STEPS for hand, count in zip(_ALL, steps, strict=True) if count}
