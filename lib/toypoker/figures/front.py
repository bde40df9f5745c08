"""The front page's figure: half-street AKQJ, in words that need no primer."""

from ..charts import Chart, Mark, PercentSlider, Points, figure
from ..charts.plots import curve, horizontal, percent_axis, plot, spread
from ..charts.rivers import size_axis, size_in_words
from ..tables import percent, sentences, small_percent
from ..toys import akqj

STACK = 4


@figure(
    PercentSlider("p", "Monsters", 0, 0.5, 0.005, 0, "% of the time"),
    caption="What you earn against a perfect opponent if your good hand always makes this bet, and you bluff "
    "correctly. You have four times the pot left to bet.",
    alt="Your average share of the pot against the size of your bet. With no monsters it keeps rising. "
    "With one in ten it peaks and falls. With one in four the largest bets lose money.",
    presets={"One in fifty": {"p": 0.02}, "One in ten": {"p": 0.1}, "One in four": {"p": 0.25}},
)
def monsters(p: float) -> Chart:
    x, y = size_axis(STACK, "Your bet (% of pot)"), percent_axis("Your average share of the pot", -0.25, 1, 0.25)
    marks: list[Mark] = [
        curve(lambda b: akqj.ev_forced(p, b), spread(0, STACK, 101), "accent", "with this bet"),
        horizontal(akqj.ev_checking(p), x, "check", "never betting"),
    ]
    readout = "No bet helps."
    if best := akqj.best_size(p, STACK):
        ev = akqj.ev_forced(p, best)
        marks.append(Points([best], [ev], "bet", "best bet"))
        gain = f"It beats never betting by {small_percent(ev - akqj.ev_checking(p))} of the pot."
        readout = sentences(f"The best bet is {size_in_words(best, STACK)}, and it earns {percent(ev)}.", gain)
    return plot(x, y, marks, readout)
