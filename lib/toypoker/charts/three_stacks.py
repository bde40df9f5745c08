"""A model's error at every table of three with 100 chips, as a map and as a slice of it."""

from collections.abc import Callable
from itertools import product

from ..tables import signed
from .chart import Axis, Box, Line, Mark, Panel
from .controls import PercentSlider, Slider
from .plots import here, horizontal, number_axis, percent_axis

TOTAL = 100
Three = tuple[int, int, int]
"""The reader's stack, the larger opponent's and the smaller one's."""


def place_on_the_map(own: int, share: float) -> tuple[Slider, Slider]:
    return (
        Slider("own", "Your stack", 1, TOTAL - 2, 1, own, "chips", whole=True),
        PercentSlider("share", "Smaller opponent", 0.02, 0.5, 0.005, share, "% of the rest"),
    )


def table_of_three(own: int, share: float) -> Three:
    smaller = max(1, min(round(share * (TOTAL - own)), (TOTAL - own) // 2))
    return own, TOTAL - own - smaller, smaller


def error_panels(
    too_kind: Callable[[Three], float], own: int, share: float, points: Axis, labels: tuple[str, str, str]
) -> list[Panel]:
    """The `labels` are for an error above 0, for one below, and for the slice, whose axis is `points`."""
    x, cells = number_axis("Your stack (chips)", 0, TOTAL, 25, ".0f"), list[Mark]()
    for middle, row in product(range(2, TOTAL, 4), range(10)):
        yours, larger, smaller = table = table_of_three(middle, 0.05 * row + 0.025)
        size = signed(error := 100 * too_kind(table), 1)
        tip = f"With {yours} against {larger} and {smaller}: {size} points"
        colour, label = ("bet", labels[0]) if error > 0 else ("accent", labels[1])
        corners = middle - 2, middle + 2, 0.05 * row, 0.05 * (row + 1)
        cells.append(Box(*corners, colour, label, min(0.85, 0.9 * abs(error) / points.high), tip))
    y = percent_axis("Smaller opponent's share of the rest", 0, 0.5, 0.1)
    sizes = [*range(1, TOTAL - 1)]
    line = Line(sizes, [100 * too_kind(table_of_three(size, share)) for size in sizes], "ink", labels[2])
    marks: list[Mark] = [horizontal(0, x), line, here(own, 100 * too_kind(table_of_three(own, share)), "your table")]
    return [Panel("Every table", x, y, [*cells, here(own, share, "your table")]), Panel("Your slice", x, points, marks)]
