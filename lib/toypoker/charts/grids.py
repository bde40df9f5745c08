"""The 13×13 grid of starting hands: pairs on the diagonal, suited hands above it, offsuit below."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..cards import HANDS
from ..language import say
from ..tables import percent
from .chart import NARROW, Box, Line, Mark, Panel, Text
from .diagrams import diagram

SIDE = NARROW / 13


class Paint(NamedTuple):
    colour: str
    label: str
    opacity: float


class Cell(NamedTuple):
    """A hand that mixes has its `mix`, and a paint for each share of it."""

    colour: str
    opacity: float
    tip: str
    label: str = ""
    value: str = ""
    mix: Sequence[float] = ()
    looks: Sequence[Paint] = ()


def grid_panel(title: str, cell_of: Callable[[str], Cell], into: str = "") -> Panel:
    """Each square puts its hand `into` the control of that name."""
    marks: list[Mark] = []
    for i, hand in enumerate(HANDS):
        left, top, cell = SIDE * (i % 13), SIDE * (i // 13), cell_of(hand)
        corners = left + 0.6, left + SIDE - 0.6, top + SIDE - 0.6, top + 0.6
        sets = (into, hand) if into else None
        if cell.mix:
            marks += striped(corners[0], SIDE - 1.2, *corners[2:], cell.mix, cell.looks)
        marks.append(Box(*corners, cell.colour, cell.label, cell.opacity, f"{hand}: {cell.tip}", sets))
        x, y = left + SIDE / 2, top + SIDE / 2
        if cell.value:
            size = 7.2 if len(cell.value) > 4 else 8 if len(cell.value) > 3 else 9  # so that neighbours do not touch
            marks += [Text(x, y - 5.5, hand, size=9), Text(x, y + 5.5, cell.value, size=size, bold=True)]
        else:
            marks.append(Text(x, y, hand, size=10))
    return diagram(title, marks, NARROW)


def striped(
    left: float, width: float, bottom: float, top: float, mix: Sequence[float], looks: Sequence[Paint], gap: float = 0
) -> list[Mark]:
    """A box for each share of the width that is wide enough to see."""
    boxes: list[Mark] = []
    end = left + width
    for share, look in zip(mix, looks, strict=True):
        right = min(end, left + share * width)
        if right - left > gap + 0.1 and bottom - top > 0.1:
            boxes.append(Box(left, right - gap, bottom, top, *look))
        left = right
    return boxes


def is_grid(panel: Panel) -> bool:
    return {mark.text for mark in panel.marks if isinstance(mark, Text)}.issuperset(HANDS)


def weights_panel(title: str, weights: Mapping[str, float], into: str = "") -> Panel:
    """Each starting hand's weight, in percent."""

    def cell(hand: str) -> Cell:
        if not (weight := weights.get(hand)):
            return Cell("grid", 0.35, say("not in the range"))
        return Cell(
            "accent", 0.08 + 0.52 * weight, say("weight {weight}", weight=percent(weight)), value=f"{100 * weight:.0f}"
        )

    return grid_panel(title, cell, into)


def outlined(grid: Panel, hands: Collection[str]) -> Panel:
    """A frame in the gap around each of these squares."""
    frames = []
    for row, column in (divmod(HANDS.index(hand), 13) for hand in hands):
        left, right, top, bottom = (SIDE * place for place in (column, column + 1, row, row + 1))
        frames.append(Line([left, right, right, left, left], [top, top, bottom, bottom, top], "ink"))
    return replace(grid, marks=[*grid.marks, *frames])
