"""A poker table, with its seats in two rows."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

from .chart import NARROW, Area, Box, Line, Mark, Part, Pieces, Slab, Text
from .pieces import CHIP, TALL, chip, faces, stacked


class Chair(NamedTuple):
    """Its plate has `lines` of words. In front of it lie its `cards`, and so many `chips`.

    A click on it puts what it `sets` in a control.
    """

    lines: Sequence[str]
    colour: str = "fold"
    cards: str = ""
    chips: int = 0
    tip: str = ""
    sets: tuple[str, str] | None = None


def felt(top: float, bottom: float) -> list[Mark]:
    turns, middle, half = [pi * i / 24 for i in range(25)], (top + bottom) / 2, (bottom - top) / 2
    xs = [NARROW / 2 - (NARROW / 2 - 4) * cos(turn) for turn in turns]
    lows, highs = ([middle + side * half * abs(sin(turn)) ** 0.45 for turn in turns] for side in (-1, 1))
    return [Area(xs, lows, highs, "check"), Line(xs + xs[::-1], lows + highs[::-1], "rail", width=5)]


def _type_size(seats: Sequence[Chair]) -> int:
    return 12 if len(seats) < 7 else 10


def plate_height(seats: Sequence[Chair]) -> int:
    return (_type_size(seats) + 2) * max(len(seat.lines) for seat in seats) + 6


def laid_table(seats: Sequence[Chair], between: float, card_width: float) -> tuple[list[Mark], int]:
    """The table with these seats clockwise from the top left, and its height. The two rows are so far apart."""
    size, plate, far = _type_size(seats), plate_height(seats), -(-len(seats) // 2)
    height = round(2 * plate + between + 2)
    marks = felt(plate * 0.6, height - plate * 0.6)
    for row, y, inwards in (seats[:far], 1 + plate / 2, 1), (seats[far:][::-1], height - 1 - plate / 2, -1):
        room = NARROW / len(row)
        for place, seat in enumerate(row):
            x, width = room * (place + 0.5), min(room - 4, 104)
            slabs = [Slab(0, 0, width, plate, 6, "page"), Slab(0, 0, width, plate, 6, seat.colour, 0.2, seat.colour)]
            marks.append(Pieces([x], [y], seat.colour, slabs))
            if held := _in_front(seat, card_width):
                marks.append(Pieces([x], [y + inwards * (plate + TALL * card_width + 8) / 2], seat.colour, held))
            ink = "ink" if seat.cards else "muted"
            for i, line in enumerate(seat.lines):
                marks.append(
                    Text(x, y + (size + 2) * (i - (len(seat.lines) - 1) / 2), line, ink, size=size, bold=not i)
                )
            if seat.tip:
                edges = x - width / 2, x + width / 2, y + plate / 2, y - plate / 2
                marks.append(Box(*edges, seat.colour, opacity=0, tip=seat.tip, sets=seat.sets))
    return marks, height


def _in_front(seat: Chair, card_width: float) -> list[Part]:
    high = 4 if card_width < 20 else 7
    of_cards, of_chips = 1.1 * card_width * len(seat.cards.split()), CHIP * -(-seat.chips // high)
    gap, foot = 2 * bool(of_cards and of_chips), TALL * card_width / 2
    stack = (chip(seat.colour, x + of_cards / 2 + gap, y + foot) for x, y in stacked(seat.chips, high))
    return faces(seat.cards, card_width, -of_chips / 2 - gap) + [part for parts in stack for part in parts]
