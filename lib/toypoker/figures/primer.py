"""Figures for the primer."""

from ..tables import percent
from ..toys import alpha
from .chart import Chart, Mark, Panel
from .figure import figure
from .plots import curve, here, percent_axis, spread
from .river import bet_slider


@figure(
    bet_slider(1, high=2),
    caption="Each player is indifferent where the two lines cross.",
    alt="Two plots. The EV of a call rises with the share of bluffs, and the EV of a bluff rises with the share "
    "of folds. Each line crosses zero at one point.",
    presets={"Half pot": {"b": 0.5}, "Pot": {"b": 1}, "Twice the pot": {"b": 2}},
)
def break_even(b: float) -> Chart:
    shares, ev = spread(0, 1, 101), percent_axis("EV (% of pot)", -2, 2, 1)
    price = b / (1 + 2 * b)
    caller: list[Mark] = [
        curve(lambda bluffs: bluffs * (1 + b) - (1 - bluffs) * b, shares, "call", "call"),
        curve(lambda _: 0, shares, "fold", "fold"),
        here(price, 0, "indifferent"),
    ]
    bluffer: list[Mark] = [
        curve(lambda folds: folds - (1 - folds) * b, shares, "bet", "bluff"),
        curve(lambda _: 0, shares, "check", "give up"),
        here(alpha(b), 0, "indifferent"),
    ]
    return Chart(
        [
            Panel("Facing the bet", percent_axis("Share of bets that are bluffs", 0, 1, 0.25), ev, caller),
            Panel("Thinking of a bluff", percent_axis("How often the opponent folds", 0, 1, 0.25), ev, bluffer),
        ],
        f"With a bet of {percent(b)} of the pot, a call breaks even when {percent(price)} of bets are bluffs, "
        f"and a bluff breaks even when it works {percent(alpha(b))} of the time.",
    )
