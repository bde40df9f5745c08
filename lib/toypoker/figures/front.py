"""The front page's figure: half-street AKQJ, in words that need no primer."""

from ..charts import Chart, Mark, PercentSlider, Points, figure
from ..charts.plots import curve, horizontal, percent_axis, plot, spread
from ..charts.rivers import size_axis, size_in_words
from ..language import say
from ..tables import percent, sentences, small_percent
from ..toys import akqj

STACK = 4


@figure(
    PercentSlider("p", say("Monsters"), 0, 0.5, 0.005, 0, say("% of the time")),
    caption=say(
        "What you earn against a perfect opponent if your good hand always makes this bet, and you bluff correctly. "
        "You have four times the pot left to bet."
    ),
    alt=say(
        "Your average share of the pot against the size of your bet. With no monsters it keeps rising. With one in ten "
        "it peaks and falls. With one in four the largest bets lose money."
    ),
    presets={say("One in fifty"): {"p": 0.02}, say("One in ten"): {"p": 0.1}, say("One in four"): {"p": 0.25}},
)
def monsters(p: float) -> Chart:
    x, y = (
        size_axis(STACK, say("Your bet (% of pot)")),
        percent_axis(say("Your average share of the pot"), -0.25, 1, 0.25),
    )
    marks: list[Mark] = [
        curve(lambda b: akqj.ev_forced(p, b), spread(0, STACK, 101), "accent", say("with this bet")),
        horizontal(akqj.ev_checking(p), x, "check", say("never betting")),
    ]
    readout = say("No bet helps.")
    if best := akqj.best_size(p, STACK):
        ev = akqj.ev_forced(p, best)
        marks.append(Points([best], [ev], "bet", say("best bet")))
        gain = say("It beats never betting by {share} of the pot.", share=small_percent(ev - akqj.ev_checking(p)))
        readout = sentences(
            say("The best bet is {best}, and it earns {ev}.", best=size_in_words(best, STACK), ev=percent(ev)), gain
        )
    return plot(x, y, marks, readout)
