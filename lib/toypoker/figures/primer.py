"""Figures for the primer."""

from ..charts import Chart, Line, Panel, figure
from ..charts.plots import curve, here, percent_axis, spread
from ..charts.rivers import bet_slider
from ..language import say
from ..tables import percent
from ..toys import alpha
from ..toys.odds import pot_odds


@figure(
    bet_slider(1, high=2),
    caption=say("Each player is indifferent where the two lines cross."),
    alt=say(
        "Two plots. The EV of a call rises with the share of bluffs, and the EV of a bluff rises with the share of "
        "folds. Each line crosses zero at one point."
    ),
    presets={say("Half pot"): {"b": 0.5}, say("Pot"): {"b": 1}, say("Twice the pot"): {"b": 2}},
)
def break_even(b: float) -> Chart:
    shares, ev = spread(0, 1, 101), percent_axis(say("EV (% of pot)"), -2, 2, 1)

    def panel(title: str, label: str, even: float, *lines: Line) -> Panel:
        return Panel(title, percent_axis(label, 0, 1, 0.25), ev, [*lines, here(even, 0, say("indifferent"))])

    # Each risks b, so its EV is a straight line from −b through 0 at the break-even point.
    call = curve(lambda bluffs: b * (bluffs / pot_odds(b) - 1), shares, "call", say("call"))
    bluff = curve(lambda folds: b * (folds / alpha(b) - 1), shares, "bet", say("bluff"))
    fold, check = curve(lambda _: 0, shares, "fold", say("fold")), curve(lambda _: 0, shares, "check", say("give up"))
    caller = panel(say("Facing the bet"), say("Share of bets that are bluffs"), pot_odds(b), call, fold)
    bluffer = panel(say("Thinking of a bluff"), say("How often the opponent folds"), alpha(b), bluff, check)
    return Chart(
        [caller, bluffer],
        say(
            "With a bet of {b} of the pot, a call breaks even when {share} of bets are bluffs, and a bluff breaks even "
            "when it works {share2} of the time.",
            b=percent(b),
            share=percent(pot_odds(b)),
            share2=percent(alpha(b)),
        ),
    )
