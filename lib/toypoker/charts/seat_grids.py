"""A square table with a cell for each two seats: their bubble factors, or the equities that they need."""

from collections.abc import Callable, Sequence

from ..tables import percent
from ..toys import alpha
from .chart import NARROW, Box, Mark, Panel, Text
from .diagrams import diagram

HEIGHT, EDGE, TOP = 290, 44, 50

Factors = Sequence[Sequence[float | None]]


def equity_needed(factor: float) -> float:
    """For an all-in with nothing else in the pot."""
    return alpha(min(factor, 1e15))


def factor_text(factor: float) -> str:
    return f"{factor:.2f}" if factor < 9.995 else f"{factor:.0f}" if factor < 999.5 else "999+"


def factor_grid(
    title: str, factors: Factors, notes: Sequence[str], names: Sequence[str], text: Callable[[float], str] = factor_text
) -> Panel:
    """Each seat is headed by its number and its note, which must be short. The tips use `names`."""
    players = len(factors)
    width, height = (NARROW - EDGE) / players, (HEIGHT - TOP) / players
    size, small = (14, 10) if players < 7 else (10, 8.5)
    marks: list[Mark] = [Text((NARROW + EDGE) / 2, 8, "against", "muted"), Text(20, 38, "player", "muted")]
    for i, row in enumerate(factors):
        middle = TOP + height * (i + 0.5)
        for x, y in ((20, middle), (EDGE + width * (i + 0.5), 32)):
            marks += [Text(x, y - 6, str(i + 1), bold=True), Text(x, y + 6, notes[i], "muted", size=small)]
        for j, factor in enumerate(row):
            left = EDGE + width * j
            corners = left + 1, left + width - 1, middle + height / 2 - 1, middle - height / 2 + 1
            if factor is None:
                marks.append(Box(*corners, "fold", opacity=0.15))
                continue
            tip = f"{names[i]} against {names[j]}: needs {percent(equity_needed(factor))} for an even-money all-in"
            marks.append(Box(*corners, "accent", opacity=min(0.6, 0.05 + 0.7 * (1 - 1 / max(1, factor))), tip=tip))
            marks.append(Text(left + width / 2, middle, text(factor), size=size))
    return diagram(title, marks, HEIGHT)
