"""The front page's figure: half-street AKQJ, in words that need no primer."""

from ..tables import percent
from ..toys import akqj
from .chart import Chart, Mark, Panel, Points
from .controls import Slider
from .figure import figure
from .plots import curve, horizontal, percent_axis, spread
from .river import size_axis, size_in_words

STACK = 4


@figure(
    Slider("p", "Monsters", 0, 0.5, 0.005, 0, "% of the time"),
    caption="What each bet earns against a perfect opponent. You have four times the pot left to bet.",
    alt="Your average share of the pot against the size of your bet. With no monsters it keeps rising. "
    "With some, it peaks and falls.",
    presets={"One in fifty": {"p": 0.02}, "One in ten": {"p": 0.1}, "One in four": {"p": 0.25}},
)
def monsters(p: float) -> Chart:
    x, y = size_axis(STACK, "Your bet (% of pot)"), percent_axis("Your average share of the pot", 0.2, 1, 0.2)
    marks: list[Mark] = [
        curve(lambda b: akqj.ev_ip(p, b), spread(0, STACK, 101), "accent", "with this bet"),
        horizontal(akqj.ev_checking(p), x, "check", "never betting"),
    ]
    readout = "No bet helps."
    if best := akqj.best_size(p, STACK):
        marks.append(Points([best], [akqj.ev_ip(p, best)], "bet", "best bet"))
        readout = f"The best bet is {size_in_words(best, STACK)}, and it earns {percent(akqj.ev_ip(p, best))}."
    return Chart([Panel("", x, y, marks, wide=True)], readout)
