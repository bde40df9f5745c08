"""Figures for the AKQ game."""

from ..solver import River
from ..tables import percent
from ..toys import akq, alpha
from .chart import Chart, Line, Panel
from .controls import Slider
from .diagrams import deal_panel, strategy_panels, tree_panel
from .figure import Presets, figure
from .plots import curve, here, percent_axis, spread
from .river import bet_slider, beyond_the_stack, ev_axis, size_axis, size_in_words, small_percent, stack_slider

SIZES: Presets = {"Half pot": {"b": 0.5}, "Pot": {"b": 1}, "Three pots": {"b": 3}}


@figure(
    caption="The AKQ game. Where an ending shows two results, the cards decide: IP gets the first with the "
    "better card and the second with the worse one.",
    alt="OOP's king sits between IP's ace and queen. IP checks or bets; facing a bet, OOP folds or calls.",
)
def rules() -> Chart:
    tree = River(**akq.equilibrium(0.5, 10).game).tree
    return Chart([deal_panel({"K": "always"}, {"A": "1/2", "Q": "1/2"}, 200), tree_panel(tree, {0.5: "b"}, 200)])


@figure(
    Slider("bluffs", "Q bluffs", 0, 1, 0.01, 0.2, "% of the time"),
    bet_slider(1, high=3),
    caption="What a bluffing frequency earns once OOP has noticed it. OOP picks the lower line.",
    alt="IP's EV against the bluffing frequency. It rises if K always folds and falls if K always calls. "
    "The lower of the two lines peaks where they cross.",
    presets={"Never bluff": {"bluffs": 0}, "Balanced": {"bluffs": 0.5, "b": 1}, "Always bluff": {"bluffs": 1}},
)
def guarantee(bluffs: float, b: float) -> Chart:
    def if_folds(f: float) -> float:
        return (1 + f) / 2

    def if_calls(f: float) -> float:
        return (1 + b - f * b) / 2

    def worst(f: float) -> float:
        return min(if_folds(f), if_calls(f))

    shares = spread(0, 1, 101, [alpha(b)])
    marks = [
        curve(if_folds, shares, "fold", "K always folds", dashed=True),
        curve(if_calls, shares, "call", "K always calls", dashed=True),
        Line(shares, [worst(f) for f in shares], "accent", "K picks the better reply", width=3.2),
    ]
    verdict = "Balanced: calling and folding are equally good for K."
    if abs(bluffs - alpha(b)) > 1e-9:
        amount, reply = ("few", "fold") if bluffs < alpha(b) else ("many", "call")
        cost = small_percent(akq.ev_ip(b) - worst(bluffs))
        verdict = f"Too {amount} bluffs, at a cost of {cost} of the pot: K should always {reply}."
    x = percent_axis("How often Q bluffs", 0, 1, 0.25)
    return Chart(
        [Panel("", x, ev_axis(0.4, 1.05, 0.1), [*marks, here(bluffs, worst(bluffs))], wide=True)],
        f"{verdict} IP gets {percent(worst(bluffs))} of the pot. "
        f"The peak is {percent(akq.ev_ip(b))}, with Q bluffing {percent(alpha(b))} of the time.",
    )


@figure(
    bet_slider(1),
    stack_slider(4),
    caption="The equilibrium of the AKQ game, hand by hand.",
    alt="Bars of frequencies. A always bets, Q mixes bets and checks, and K mixes calls and folds.",
    presets=SIZES,
)
def equilibrium(b: float, stack: float) -> Chart:
    size = min(b, stack)
    return Chart(
        strategy_panels(akq.equilibrium(b, stack)),
        f"The bet is {size_in_words(b, stack)}. Bluffs make up {percent(size / (1 + 2 * size))} of IP's bets, "
        f"and IP gets {percent(akq.ev_ip(size))} of the pot.",
    )


@figure(
    bet_slider(1),
    stack_slider(3),
    caption="IP's EV rises with the size, all the way to the stack.",
    alt="IP's EV climbs from half the pot towards the whole pot as the bet grows, and never turns down.",
    presets=SIZES | {"Short stack": {"stack": 0.5}},
)
def ev_by_size(b: float, stack: float) -> Chart:
    x, y, size = size_axis(), ev_axis(0.5, 1, 0.1), min(b, stack)
    marks = [
        *beyond_the_stack(stack, x, y),
        curve(akq.ev_ip, spread(0, min(stack, x.high), 81), "accent", "IP's EV"),
        here(size, akq.ev_ip(size)),
    ]
    ending = "No size does better." if b >= stack else f"All-in would get {percent(akq.ev_ip(stack))}."
    return Chart(
        [Panel("", x, y, marks, wide=True)],
        f"Betting {size_in_words(b, stack)} gets IP {percent(akq.ev_ip(size))} of the pot. {ending}",
    )
