"""Figures for full-street AKQJ and its mirror image."""

from collections.abc import Callable
from functools import partial

from ..charts import Axis, Box, Chart, Mark, Panel, PercentSlider, Points, Presets, Slider, Text, figure
from ..charts.diagrams import diagram, rules_chart, strategy_panels
from ..charts.pieces import Run, Tray, in_whole_cards, one_above_another, side_by_side
from ..charts.plots import curve, here, horizontal, number_axis, percent_axis, plot, spread
from ..charts.rivers import bet_slider, beyond_the_stack, ev_axis, size_axis, size_in_words, solver_check, stack_slider
from ..charts.scales import HEIGHT, dollars, scales
from ..solver import River, solve
from ..tables import percent, sentences, small_percent
from ..toys import full_street, mirror
from ..toys.wagers import value_betting

STACK, BET = stack_slider(10), bet_slider(0.55, "IP's bet b", high=2)
DEPTHS = {"Half a pot": 0.5, "One pot": 1, "Two pots": 2, "Deep": 20}
STACKS: Presets = {label: {"stack": stack} for label, stack in DEPTHS.items()}
SIZES: Presets = {"Small bet": {"b": 0.25}, "Best size": {"stack": 10, "b": 0.55}, "Overbet": {"b": 1.5}}
DEALT = 20
SOURCES = ("Your showdowns", "fold"), ("Calling the shove", "call"), ("Betting at the check", "bet")

GAIN_AXIS = percent_axis("Share of the best size's gain", 0, 1.05, 0.25)


def _gain(stack: float, ev: float) -> float:
    """Where an EV lies between never betting (0) and betting the best size (1)."""
    never = full_street.ev_never_betting(stack)
    return (ev - never) / (full_street.ev_ip(stack, full_street.best_size(stack)) - never)


@figure(
    Slider("aces", "They shove", 0, DEALT, 1, DEALT, "of 20 aces", whole=True),
    Slider("queens", "They bluff", 0, DEALT, 1, 8, "of 20 queens", whole=True),
    caption="With $100 behind. You know how they sort their hands, and a pile that you can attack is outlined.",
    alt="Twenty aces and twenty queens, sorted into a shove and a check. A shove with too few aces gets called, and a "
    "check with too few gets bet at. Bars show what you win from each.",
    presets={"Every ace shoves": {"aces": 20}, "Half of them": {"aces": 10}},
)
def traps(aces: int, queens: int) -> Chart:
    takings = full_street.takings(1, aces / DEALT, queens / DEALT)
    calls, bets = (taking > 1e-9 for taking in takings[1:])
    shoves, checks = [Run("A", aces), Run("Q", queens)], [Run("A", DEALT - aces), Run("Q", DEALT - queens)]
    piles, height = side_by_side(Tray("They shove", "all-in", shoves, calls), Tray("They check", "check", checks, bets))
    for x, attacked, attack in (84, calls, "Too many bluffs: you call"), (256, bets, "Too few traps: you bet"):
        piles.append(Text(x, height + 10, attack if attacked else "Nothing to attack", bold=attacked))
    bars: list[Mark] = []
    for y, (words, colour), taking in zip((14, 40, 66), SOURCES, takings, strict=True):
        bars += [Text(1, y, words, anchor="start"), Box(126, 126 + 330 * taking, y + 9, y - 9, colour)]
        bars.append(Text(131 + 330 * taking, y, dollars(taking), anchor="start"))
    least = sum(takings) < full_street.ev_ip(1, 1) + 1e-9
    ending = "No way of sorting holds you to less." if least else "They can hold you to less."
    panels = [diagram("", piles, height + 20), diagram("What you win a hand, and how", bars, 80)]
    return Chart(panels, sentences(f"You win {dollars(sum(takings))} a hand.", ending))


@figure(
    Slider("bet", "Your bet", 5, 200, 5, 10, "dollars"),
    Slider("aces", "Traps", 0, 20, 1, 12, "in 100 checks", whole=True),
    caption="With $1,000 behind. The scales add up all 100 checks, and the piles round to whole cards.",
    alt="A hundred checked hands, sorted into raises, calls and folds. Scales weigh what your bet wins from the calls "
    "against what it loses to aces and to bluff raises. With twelve aces, only a middling bet pays.",
    presets={f"Bet ${bet}": {"bet": bet} for bet in (10, 25, 55, 150)},
)
def raised(bet: float, aces: int) -> Chart:
    wager = value_betting(bet / 100, 100, aces, STACK.default)
    bluffs, calls = in_whole_cards([wager.losses[1][0], wager.wins[0][0]])
    piles = one_above_another(
        Tray("They raise all-in", "all-in", [Run("A", aces), Run("Q", bluffs)]),
        Tray("They call", "call", [Run("Q", calls)]),
        Tray("They fold", "fold", [Run("Q", 100 - aces - bluffs - calls, False)]),
    )
    names = "calls: {hands} × {each}", "aces: {hands} × {each}", "bluff raises: {hands} × {each}"
    weighed = diagram("K's bet, compared with a check", scales(0, wager, names, 1.5), HEIGHT + 15)
    gain = dollars(abs(wager.gain) / 100)
    verdict = {1: f"K's bet gains {gain} a hand.", 0: "K's bet gains nothing.", -1: f"K's bet loses {gain} a hand."}
    return Chart([weighed, diagram("Their answer to your bet", *piles)], verdict[wager.sign])


@figure(
    caption="Full-street AKQJ. OOP may now bet first, or check and then raise.",
    alt="OOP holds A or Q and IP holds K or J. OOP checks or goes all-in. After a check IP checks or bets, and "
    "OOP can fold, call or raise all-in.",
)
def rules() -> Chart:
    game = River(**full_street.equilibrium(10, 0.5).game)
    return rules_chart(
        {"A": "1/2", "Q": "1/2"}, {"K": "1/2", "J": "1/2"}, game, 290, A="A♠ 8♠", K="K♥ Q♦", Q="7♦ 6♣", J="J♥ T♥"
    )


@figure(
    STACK,
    BET,
    caption="The equilibrium of full-street AKQJ when IP's one size is b.",
    alt="Bars of frequencies. With ten pots behind, OOP shoves most aces and many queens, and check-raises the "
    "other aces. IP's king mixes at every decision.",
    presets=SIZES | {"One pot behind": {"stack": 1}, "Half a pot behind": {"stack": 0.5}},
)
def equilibrium(stack: float, b: float) -> Chart:
    play, traps = full_street.equilibrium(stack, b), 1 - full_street.ace_shoves(stack, min(b, stack))
    result = f"OOP traps with {percent(traps)} of its aces, and IP gets {percent(play.ev_ip, 2)} of the pot."
    return Chart(strategy_panels(play), sentences(f"IP's bet is {size_in_words(b, stack)}.", result))


@figure(
    bet_slider(0.25, "IP's bet b", high=2),
    caption="What an ace makes, ten pots deep, if IP changes its size but K bets and calls shoves as often as before.",
    alt="The EV of shoving an ace is a flat line. The EV of trapping rises with IP's size and crosses it at 55%.",
    presets=SIZES | {"Best size": {"b": 0.55}},
)
def trap_or_shove(b: float) -> Chart:
    (shove, trap), best, sizes = full_street.ace_evs(10, b), full_street.best_size(10), spread(0, 2, 41)
    shoving = curve(lambda _: shove, sizes, "all-in", "A shoves")
    trapping = curve(lambda size: full_street.ace_evs(10, size)[1], sizes, "check", "A checks, then raises")
    verdict = "A is indifferent."
    if b < best - 1e-9:
        verdict = f"OOP should shove every ace, which gains {small_percent(shove - trap)} of the pot."
    elif b > best + 1e-9:
        verdict = f"OOP should trap with every ace, which gains {small_percent(trap - shove)} of the pot."
    x, y = size_axis(2, "IP's bet (% of pot)"), percent_axis("A's EV (% of pot)", 1, 2.5, 0.5)
    readout = sentences(f"Trapping makes {percent(trap)} of the pot and shoving {percent(shove)}.", verdict)
    return plot(x, y, [shoving, trapping, here(b, trap)], readout, 260)


@figure(
    STACK,
    BET,
    caption="IP's EV against its size, at full scale and magnified. "
    "In the second panel, 0 is never betting and 100% is the best size.",
    alt="At full scale IP's EV is almost a flat line. Magnified, the gain over never betting rises to a broad peak, "
    "unless the stack runs out first.",
    presets=SIZES | {"Two pots behind": {"stack": 2}},
)
def ev_by_size(stack: float, b: float) -> Chart:
    x, size, best = size_axis(2), min(b, stack), full_street.best_size(stack)
    sizes, ev = spread(0.001, min(stack, x.high), 81, [best]), partial(full_street.ev_ip, stack)

    def panel(title: str, y: Axis, height: Callable[[float], float]) -> Panel:
        line = curve(height, sizes, "accent", "IP bets this size")
        peak = Points([best], [height(best)], "bet", "best size")
        return Panel(title, x, y, [*beyond_the_stack(stack, x, y), line, peak, here(size, height(size))])

    whole = panel("The whole picture", ev_axis(0, 0.25, 0.05), ev)
    magnified = panel("Magnified", GAIN_AXIS, lambda bet: _gain(stack, ev(bet)))
    top = f"The best size is {size_in_words(best, stack)} and gets IP {percent(ev(best), 2)}."
    yours = f"Betting {size_in_words(b, stack)} gives up {small_percent(ev(best) - ev(size), 3)} of the pot."
    return Chart([whole, magnified], sentences(top, yours))


@figure(
    STACK,
    caption="IP's best size against the stack. Beyond one pot it falls towards half the pot and never gets there.",
    alt="The best size equals the stack up to one pot, then falls along a curve towards a floor at half the pot.",
    presets=STACKS,
)
def best_size(stack: float) -> Chart:
    x, y = number_axis("Stack (pots)", 0, 20, 5), percent_axis("Best size (% of pot)", 0, 1.1, 0.25)
    best = full_street.best_size(stack)
    marks: list[Mark] = [
        horizontal(0.5, x, label="half the pot"),
        curve(full_street.best_size, spread(0.01, 1, 11), "all-in", "all-in"),
        curve(full_street.best_size, spread(1, 20, 77), "bet", "less than all-in"),
        here(stack, best),
    ]
    bet = size_in_words(best, stack)
    why = f"The stack is the limit: IP bets {bet}." if best >= stack else f"OOP's traps are the limit: IP bets {bet}."
    return plot(x, y, marks, why, 260)


@figure(
    PercentSlider("p", "IP's aces p", 0, 1, 0.005, 0.15, "% of range"),
    STACK,
    caption="The mirror case: OOP holds K or J against A or Q, and leads for its best size or checks.",
    alt="Bars of frequencies. With few aces K always leads and faces raises. With many, OOP checks and IP shoves.",
    presets={"5% aces": {"p": 0.05}, "25% aces": {"p": 0.25}, "30% aces": {"p": 0.3}, "60% aces": {"p": 0.6}},
)
def mirrored(p: float, stack: float) -> Chart:
    play, best = mirror.equilibrium(p, stack), mirror.best_size(p, stack)
    if best is not None:
        regime = f"OOP leads with every king, and the bet is {size_in_words(best, stack)}."
    elif play.regime == "check":
        regime = "OOP checks, and IP shoves as in the AKQ game."
    else:
        regime = "OOP checks and folds: IP has too few queens to bluff enough, even by shoving all of them."
    limit = f"K leads only below {percent(mirror.leading_limit(stack))} aces."
    return Chart(strategy_panels(play), sentences(regime, limit, f"IP gets {percent(play.ev_ip)} of the pot."))


@figure(
    stack_slider(2),
    caption="The formula against the solver, magnified as before.",
    alt="IP's gain over never betting as a line, with the solver's results as rings that lie on the line.",
    presets=STACKS,
    needs_lp=True,
)
def against_solver(stack: float) -> Chart:
    x, y, top, ranges = size_axis(2), GAIN_AXIS, min(stack, 2), ({"A": 1, "Q": 1}, {"K": 1, "J": 1})
    solved = {b: solve(River(*ranges, stack, ["allin"], [b], ["allin"])).ev_ip for b in spread(top / 5, top, 5)}
    formula, gain = partial(full_street.ev_ip, stack), partial(_gain, stack)
    return solver_check(x, y, formula, spread(0.001, top), solved, *beyond_the_stack(stack, x, y), shown=gain)
