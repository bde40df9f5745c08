"""Cards and chips: one by one, in piles and in stacks. Coordinates are a diagram's pixels."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from .chart import NARROW, Mark, Part, Pieces, Slab, Text

TOY_HANDS = "A", "K", "Q", "J", "T"
"""Each is also the name of its colour."""
FACE_DOWN = "?"
TALL = 1.36
ACROSS, DOWN = 16.5, 22
"""From one card of a pile to the next."""
CHIP, THICK = 15, 4.4


def hand_colour(hand: str) -> str:
    return hand.rstrip("*") if hand.rstrip("*") in TOY_HANDS else "muted"


def face(card: str, width: float, x: float = 0, lit: bool = True) -> list[Part]:
    """A real card such as "A♠" is white. A toy's hand is a block of its own colour, so the two are never confused."""
    height, corner = TALL * width, width / 7
    if card == FACE_DOWN:
        back = Slab(x, 0, width - 4, height - 4, corner / 2, "accent", 0.7)
        return [Slab(x, 0, width, height, corner, "card", edge="fold"), back]
    if card[-1] in "♠♥♦♣":
        ink, size = "fold" if not lit else "red-suit" if card[-1] in "♥♦" else "black-suit", 0.56 * width
        rank, suit = (
            Text(x, y * height, sign, ink, size=size, bold=True) for y, sign in ((-0.2, card[0]), (0.22, card[1]))
        )
        return [Slab(x, 0, width, height, corner, "card" if lit else "grid", edge="fold" * lit), rank, suit]
    letter = Text(x, 0, card, "page" if lit else "fold", size=width * (0.74 if len(card) == 1 else 0.54), bold=True)
    return [Slab(x, 0, width, height, corner, hand_colour(card) if lit else "grid"), letter]


def faces(cards: str, width: float, x: float = 0) -> list[Part]:
    """Side by side, from a text such as "A♠ K♥"."""
    names = cards.split()
    return [
        part for i, name in enumerate(names) for part in face(name, width, x + 1.1 * width * (i - (len(names) - 1) / 2))
    ]


def cards(x: float, y: float, names: str, width: float = 30) -> Pieces:
    return Pieces([x], [y], hand_colour(names), faces(names, width))


class Run(NamedTuple):
    """Cards of one hand, next to each other in a pile. Those that are not `lit` are grey."""

    hand: str
    cards: int
    lit: bool = True


def pile(left: float, top: float, across: int, *runs: Run, scale: float = 1) -> list[Pieces]:
    """Small cards in rows of so many."""
    marks = []
    for run, (first, end) in zip(runs, pairwise(accumulate((run.cards for run in runs), initial=0)), strict=True):
        xs = [left + scale * ACROSS * (place % across + 0.5) for place in range(first, end)]
        ys = [top + scale * DOWN * (place // across + 0.5) for place in range(first, end)]
        marks.append(
            Pieces(xs, ys, hand_colour(run.hand), face(run.hand, scale * (ACROSS - 2), lit=run.lit), name=run.hand)
        )
    return marks


def tray(left: float, right: float, top: float, bottom: float, colour: str, marked: bool = False) -> Pieces:
    """What a pile lies on, in the colour of its action."""
    slab = Slab(0, 0, right - left, bottom - top, 6, colour, 0.14, "ink" * marked)
    return Pieces([(left + right) / 2], [(top + bottom) / 2], colour, [slab])


class Tray(NamedTuple):
    """The hands that take one action. It is `marked` if they can be attacked."""

    heading: str
    colour: str
    runs: Sequence[Run]
    marked: bool = False


def side_by_side(*trays: Tray) -> tuple[list[Mark], int]:
    """Two trays of up to forty cards, and their height."""
    marks, bottom = list[Mark](), 28 + 4 * DOWN
    for left, (heading, colour, runs, marked) in zip((0.5, 172), trays, strict=True):
        marks += [Text(left + 84, 8, heading, bold=True), tray(left, left + 167.5, 20, bottom, colour, marked)]
        marks += pile(left + 1.2, 24, 10, *runs)
    return marks, bottom + 2


def one_above_another(*trays: Tray) -> tuple[list[Mark], int]:
    """Trays that share a hundred cards. The height allows for any way of sharing them, so that nothing jumps."""
    marks, top = list[Mark](), 0
    for heading, colour, runs, _ in trays:
        bottom = top + 21 + DOWN * max(1, -(-sum(run.cards for run in runs) // 20))
        marks += [tray(0, NARROW, top, bottom, colour), Text(6, top + 10, heading, anchor="start", bold=True)]
        marks += pile(5, top + 19, 20, *runs)
        top = bottom + 3
    return marks, (24 + DOWN) * len(trays) + 4 * DOWN


def chip(colour: str, x: float = 0, y: float = 0) -> list[Part]:
    """Seen from the side."""
    return [Slab(x, y, CHIP - 1, THICK - 0.6, 1.6, colour), Slab(x, y, 7, 1, 0.5, "card", 0.55)]


def stacked(count: int, high: int) -> list[tuple[float, float]]:
    """Where so many chips lie in columns, from the middle of their foot."""
    columns = -(-count // high)
    return [(CHIP * (i // high - (columns - 1) / 2), -THICK * (i % high + 0.5)) for i in range(count)]


def chips(x: float, foot: float, count: int, colour: str, high: int = 10, name: str = "") -> Pieces:
    places = stacked(count, high)
    return Pieces([x + dx for dx, _ in places], [foot + dy for _, dy in places], colour, chip(colour), name=name)


def in_whole_cards(amounts: Iterable[float]) -> Sequence[int]:
    """Rounded so that they still add up.

    >>> in_whole_cards([33.3, 33.3, 33.4])
    [33, 34, 33]
    """
    return [round(end) - round(start) for start, end in pairwise(accumulate(amounts, initial=0.0))]
