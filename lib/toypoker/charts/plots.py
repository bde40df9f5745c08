"""Axes and marks for plots of one number against another."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from ..language import say
from ..tables import percent, short_amount
from .chart import Area, Axis, Chart, Line, Mark, Panel, Points


def percent_axis(label: str, low: float, high: float, step: float, hover: str = ".1%") -> Axis:
    return Axis(low, high, label, tuple((x, percent(x, 3)) for x in _multiples(low, high, step)), hover)


def number_axis(label: str, low: float, high: float, step: float, hover: str = ".2f") -> Axis:
    ticks = tuple((x, f"{x:g}".replace("-", "−")) for x in _multiples(low, high, step))
    return Axis(low, high, label, ticks, hover)


def log_axis(label: str, low: float, high: float, ticks: Mapping[float, str], hover: str) -> Axis:
    return Axis(low, high, label, tuple(ticks.items()), hover, log=True)


def fitted_percent_axis(label: str, values: Sequence[float]) -> Axis:
    """For a picture whose scale cannot be known in advance."""
    low, high = round(min(values), 7), round(max(values), 7)
    step = _round_step(high - low or 0.04)  # a flat line gets whole percents
    return percent_axis(label, low - step / 2, high + step / 2, step, ".3%")


def amount_axis(label: str, values: Sequence[float], room: float = 0) -> Axis:
    """The same for the reader's own chips or money, with some `room` at both ends, as a share of its length."""
    low, high = min(values), max(values)
    high = max(high, low + 1e-4, low + 1e-6 * abs(low))
    step, spare = _round_step(0.8 * (high - low)), room * (high - low)
    low, high = low - spare * (low != 0), high + spare
    ticks = tuple((x, short_amount(x)) for x in _multiples(low, high, step))
    return Axis(low, high, label, ticks, ",.0f" if step >= 100 else ",.2f" if step >= 1 else ",.4f")


def _round_step(length: float) -> float:
    return next(m * 10.0**e for e in range(-4, 20) for m in (1, 2, 5) if 4 * m * 10.0**e >= length)


def _multiples(low: float, high: float, step: float) -> list[float]:
    candidates = (round(i * step, 10) for i in range(int(low / step) - 1, int(high / step) + 2))
    return [x + 0 for x in candidates if low <= x <= high]


def spread(low: float, high: float, count: int = 61, also: Iterable[float] = ()) -> list[float]:
    """Evenly spaced values, with those of `also` that lie between, such as a curve's corners."""
    even = [low + (high - low) * i / (count - 1) for i in range(count - 1)]
    return sorted([*even, high, *(x for x in also if low < x < high)])


def curve(
    function: Callable[[float], float], xs: list[float], colour: str, label: str = "", dashed: bool = False
) -> Line:
    return Line(xs, [function(x) for x in xs], colour, label, 1.6 if dashed else 2.2, dashed)


def series(xs: list[float], ys: list[float], colour: str, label: str = "") -> Line | Points:
    """A line, or a dot if there is only one point, where a line would not show."""
    return (Points if len(xs) == 1 else Line)(xs, ys, colour, label)


def horizontal(y: float, x: Axis, colour: str = "muted", label: str = "") -> Line:
    return Line([x.low, x.high], [y, y], colour, label, width=1.6, dashed=True)


def band(left: float, right: float, y: Axis, colour: str, label: str = "") -> Area:
    return Area([left, right], [y.low] * 2, [y.high] * 2, colour, label)


def here(x: float, y: float, label: str = say("your setting")) -> Points:
    return Points([x], [y], "ink", label)


def from_solver(xs: list[float], ys: list[float]) -> Points:
    return Points(xs, ys, "ink", say("solver"), hollow=True)


def plot(x: Axis, y: Axis, marks: Sequence[Mark], readout: str = "", height: int = 280) -> Chart:
    """The commonest chart: one wide panel."""
    return Chart([Panel("", x, y, marks, height, wide=True)], readout)
