"""Controls, axes and words that the river chapters share."""

from collections.abc import Callable, Mapping

from ..language import say
from ..tables import percent, small_percent
from .chart import Axis, Chart, Mark
from .controls import PercentSlider, Slider
from .plots import band, curve, from_solver, percent_axis, plot

Ev = Callable[[float], float]


def bet_slider(default: float, label: str = say("Bet b"), high: float = 4) -> Slider:
    return PercentSlider("b", label, 0.05, high, 0.01, default, say("% of pot"))


def stack_slider(default: float) -> Slider:
    return Slider("stack", say("Stack S"), 0.25, 20, 0.25, default, say("pots"))


def size_axis(high: float = 4, label: str = say("Bet size (% of pot)")) -> Axis:
    return percent_axis(label, 0, high, 1 if high > 2 else 0.5, ".0%")


def ev_axis(low: float, high: float, step: float) -> Axis:
    return percent_axis(say("IP's EV (% of pot)"), low, high, step, ".2%")


def beyond_the_stack(stack: float, x: Axis, y: Axis) -> list[Mark]:
    return [band(stack, x.high, y, "fold", say("more than the stack"))] if stack < x.high else []


def size_in_words(b: float, stack: float) -> str:
    return (
        say("all-in ({stack} of the pot)", stack=percent(stack))
        if b >= stack
        else say("{b} of the pot", b=small_percent(b))
    )


def solver_check(
    x: Axis, y: Axis, formula: Ev, xs: list[float], solved: Mapping[float, float], *under: Mark, shown: Ev = float
) -> Chart:
    """A formula's EV along `xs`, with a ring for each size that is `solved`. An EV is drawn at its `shown` height."""
    line = curve(lambda size: shown(formula(size)), xs, "accent", say("formula"))
    gap, count = max(abs(ev - formula(size)) for size, ev in solved.items()), len(solved)
    readout = say("The solver and the formula differ by up to {gap:.1e} of the pot.", gap=gap)
    if gap < 1e-9:
        readout = say(
            "At all {count} sizes the solver and the formula differ by less than a billionth of the pot.", count=count
        )
    return plot(x, y, [*under, line, from_solver([*solved], [*map(shown, solved.values())])], readout, 240)
