"""Figures for nuts or air over several streets."""

from dataclasses import replace
from functools import partial

from ..charts import Axis, Box, Chart, Line, Mark, Panel, PercentSlider, Points, Presets, Slider, Text, figure
from ..charts.diagrams import Step, deal_panel, steps_panel
from ..charts.plots import curve, here, horizontal, number_axis, percent_axis, plot, spread
from ..charts.rivers import bet_slider, beyond_the_stack, ev_axis, size_axis, size_in_words, solver_check, stack_slider
from ..solver import Game, Street, solve
from ..tables import percent, sentences, small_percent
from ..toys import streets as formulas

NUTS = PercentSlider("v", "IP's nuts v", 0.05, 0.6, 0.01, 0.2, "% of range")
TRAPS = PercentSlider("p", "OOP's traps p", 0, 0.6, 0.005, 0.1, "% of range")
DEPTHS: Presets = {"One pot behind": {"stack": 1}, "Four pots": {"stack": 4}, "Thirteen pots": {"stack": 13}}
SHARES: Presets = {"No traps": {"p": 0}, "2% traps": {"p": 0.02}, "10% traps": {"p": 0.1}, "25% traps": {"p": 0.25}}
NAMES = "Flop", "Turn", "River"
CURVES = {1: ("call", "1 street"), 2: ("accent", "2 streets"), 3: ("bet", "3 streets")}
PARTS = {
    "nuts": ("accent", 1, "nuts", "Nuts: {share} of the hands"),
    "again": ("bet", 1, "bluffs that bet again", "Bluffs that bet again: {share} of the hands"),
    "last": ("bet", 0.45, "bluffs that end here", "Bluffs that end here: {share} of the hands"),
    "calls": ("call", 1, "calls", "Calls: {share} of the hands"),
}
"""Each part of a street's column: its colour, opacity, label and tip."""


def _streets_slider(low: int, high: int, default: int) -> Slider:
    return Slider("n", "Streets n", low, high, 1, default, "streets", whole=True)


@figure(
    caption="Two streets. The cards that fall change nothing, so the hands keep their order to the end.",
    alt="IP holds the best card or the worst, and OOP the middle one. IP bets and OOP calls on the turn, then again "
    "on the river, and the pot grows each time.",
)
def rules() -> Chart:
    steps = [
        Step("Turn", "bet", "IP bets b₁", "or checks"),
        Step("", "call", "OOP calls", "or folds"),
        Step("River", "bet", "IP bets b₂", "of the pot, now 1 + 2b₁"),
        Step("", "call", "OOP calls", "or folds"),
        Step("", "grid", "Showdown", "for (1 + 2b₁)(1 + 2b₂)"),
    ]
    return Chart(
        [
            deal_panel({"K": "always"}, {"A": "v", "Q": "1 − v"}, 200, {"A": "8♠ 8♣", "K": "K♦ Q♣", "Q": "J♥ T♥"}),
            steps_panel(steps, 200),
        ]
    )


@figure(
    NUTS,
    stack_slider(4),
    _streets_slider(1, 6, 2),
    caption="The equilibrium, street by street, with equal bets that end all-in. Some bluffs give up each time.",
    alt="A column for each street. IP's nuts stay the same while its bluffs shrink, and so do OOP's calls.",
    presets={"River only": {"n": 1}, "From the turn": {"n": 2}, "Three pot-sized bets": {"n": 3, "stack": 13}},
)
def thinning(v: float, stack: float, n: int) -> Chart:
    bets = formulas.geometric(stack, n)
    betting, calling = formulas.betting(v, bets), formulas.calling(v, bets)
    names = NAMES[-n:] if n <= len(NAMES) else [str(street + 1) for street in range(n)]
    x = Axis(0, n, "Street", tuple((street + 0.5, name) for street, name in enumerate(names)))

    def column(street: int, low: float, high: float, part: str) -> list[Mark]:
        colour, opacity, label, words = PARTS[part]
        tip = words.format(share=percent(high - low))
        return [Box(street + 0.15, street + 0.85, low, high, colour, label, opacity, tip)] if high > low else []

    def total(street: int, share: float) -> Text:
        return Text(street + 0.5, share + 0.05, percent(share))

    ip: list[Mark] = []
    oop: list[Mark] = []
    for street, (now, later, calls) in enumerate(zip(betting, [*betting[1:], v], calling, strict=True)):
        ip += column(street, 0, v, "nuts") + column(street, v, later, "again")
        ip += [*column(street, later, now, "last"), total(street, now)]
        oop += [*column(street, 0, calls, "calls"), total(street, calls)]
    y = percent_axis("Share of its whole range", 0, 1.1, 0.25)
    mix = ", then ".join(percent(1 - v / share, 0) for share in betting)
    outcome = f"Bluffs make up {mix} of the bets. IP gets {percent(betting[0])} of the pot."
    if betting[0] == 1:
        outcome = "IP is short of air: it bets every hand, OOP folds at once, and IP gets the whole pot."
    size = f"Each bet is {percent(bets[0])} of the pot." if n > 1 else f"The bet is {size_in_words(stack, stack)}."
    panels = [Panel("IP's hands that bet", x, y, ip, 250), Panel("OOP's hands that have called", x, y, oop, 250)]
    return Chart(panels, sentences(size, outcome))


@figure(
    bet_slider(1, "First bet"),
    stack_slider(4),
    _streets_slider(2, 4, 2),
    NUTS,
    caption="IP's EV for each first bet, when the later bets are equal and end all-in.",
    alt="IP's EV against its first bet: a low, broad hump whose top is at the geometric size.",
    presets={"Half pot": {"b": 0.5}, "Pot": {"b": 1}, "Twice the pot": {"b": 2}},
)
def first_bet(b: float, stack: float, n: int, v: float) -> Chart:
    def ev(first: float) -> float:
        return formulas.ev_ip(v, formulas.geometric(stack, n, first))

    x, y, best = size_axis(label="First bet (% of pot)"), ev_axis(0, 1.02, 0.25), formulas.geometric_size(stack, n)
    marks: list[Mark] = [
        *beyond_the_stack(stack, x, y),
        horizontal(ev(stack), x, "all-in", "all-in at once"),
        curve(ev, spread(0, min(stack, x.high), 81, [best]), "accent", "IP's EV"),
        Points([best], [ev(best)], "bet", "geometric size"),
        here(min(b, stack), ev(b)),
    ]
    first, later = percent(b), small_percent(formulas.geometric(stack, n, b)[-1])
    plan = f"After {first} of the pot, the last bet is {later}."
    if b >= stack:
        plan = "The first bet is all-in."
    elif n > 2:
        plan = f"After {first} of the pot, each later bet is {later}."
    cost = ev(best) - ev(b)
    verdict = f"The geometric size, {percent(best)}, gets {small_percent(cost)} of the pot more."
    if cost < 1e-12:
        verdict = "No other size gets more."
    return plot(x, y, marks, sentences(plan, f"IP gets {percent(ev(b))}.", verdict))


@figure(
    _streets_slider(1, 12, 1),
    stack_slider(4),
    NUTS,
    caption="IP's EV as the same stack is spread over more streets.",
    alt="Dots for one to twelve streets rise steeply at first, then level off below a dashed ceiling.",
    presets=DEPTHS,
)
def many(n: int, stack: float, v: float) -> Chart:
    counts = list(range(1, 13))
    evs = [formulas.ev_ip(v, formulas.geometric(stack, count)) for count in counts]
    x, top = number_axis("Streets", 0.5, 12.5, 1, ".0f"), formulas.ceiling(v, stack)
    marks: list[Mark] = [
        horizontal(top, x, "bet", "the ceiling"),
        horizontal(v, x, "check", "IP never bets"),
        Line(counts, evs, "accent", "geometric bets", width=1.4),
        Points(counts, evs, "accent"),
        here(n, evs[n - 1]),
    ]
    size, ev = percent(formulas.geometric_size(stack, n)), percent(evs[n - 1], 2)
    gets = f"With {n} streets IP bets {size} of the pot, and gets {ev}."
    if n == 1:
        gets = f"With 1 street IP bets {size} of the pot, and gets {ev}."
    limit = f"No number of streets gets it more than {percent(top, 2)}." if top < 1 else "The ceiling is the whole pot."
    return plot(x, ev_axis(0, 1.02, 0.25), marks, sentences(gets, limit))


@figure(
    replace(TRAPS, default=0),
    stack_slider(13),
    _streets_slider(1, 3, 3),
    caption="IP's EV with one size on every street, when a fifth of its hands are good. Each curve ends where the "
    "stack does. Past a corner, IP does better to bet on fewer streets.",
    alt="Three humps, for one, two and three streets. More streets make the hump higher, and move it to smaller bets.",
    presets=SHARES,
)
def traps(p: float, stack: float, n: int) -> Chart:
    x, v = size_axis(2.5, "Each bet (% of pot)"), NUTS.default
    marks: list[Mark] = []
    for count, (colour, label) in CURVES.items():
        sizes = spread(0, min(x.high, formulas.geometric_size(stack, count)), 51)
        marks.append(curve(partial(formulas.ev_with_traps, v, p, streets=count), sizes, colour, label))
    best = formulas.best_size(p, stack, n)
    ev = formulas.ev_with_traps(v, p, best or 0, n)
    if (best or 0) <= x.high:
        marks.append(here(best or 0, ev, "best for 1 street" if n == 1 else f"best for {n} streets"))
    readout = f"No bet helps: IP checks and gets {percent(ev)} of the pot."
    if best is not None:
        used, size = (formulas.final_pot([best] * n) - 1) / 2, small_percent(best)
        bet = f"With {n} streets the best size is {size} of the pot."
        if n == 1:
            bet = f"With 1 street the best size is {size} of the pot."
        spent = "That is the whole stack." if used > stack - 1e-9 else f"That puts in {used:.3g} of the {stack:g} pots."
        readout = sentences(bet, spent, f"IP gets {percent(ev)}.")
    return plot(x, ev_axis(0, 0.8, 0.2), marks, readout)


@figure(
    _streets_slider(1, 3, 3),
    TRAPS,
    caption="The formula against the solver, which solves each size afresh whenever a slider moves.",
    alt="IP's EV against the size of each bet as a line, with the solver's results as rings that lie on the line.",
    presets=SHARES,
    needs_lp=True,
)
def against_solver(n: int, p: float) -> Chart:
    v, sizes = NUTS.default, (0.25, 0.5, 1, 1.5, 2)
    ranges, formula = ({"A": p, "Q": 1 - p}, {"K": v, "J": 1 - v}), partial(formulas.ev_with_traps, v, p, streets=n)
    solved = {b: solve(Game(*ranges, formulas.final_pot([b] * n), [Street(ip_bets=[b])] * n)).ev_ip for b in sizes}
    return solver_check(size_axis(2, "Each bet (% of pot)"), ev_axis(0, 1, 0.25), formula, spread(0, 2, 81), solved)
