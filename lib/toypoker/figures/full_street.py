"""Figures for full-street AKQJ and its mirror image."""

from collections.abc import Callable
from functools import partial

from ..charts import Axis, Box, Chart, Mark, Panel, PercentSlider, Points, Presets, Slider, Text, figure
from ..charts.diagrams import diagram, rules_chart, strategy_panels
from ..charts.pieces import Run, Tray, in_whole_cards, one_above_another, side_by_side
from ..charts.plots import curve, here, horizontal, number_axis, percent_axis, plot, spread
from ..charts.rivers import bet_slider, beyond_the_stack, ev_axis, size_axis, size_in_words, solver_check, stack_slider
from ..charts.scales import HEIGHT, dollars, scales
from ..language import say
from ..solver import River, solve
from ..tables import percent, sentences, small_percent
from ..toys import full_street, mirror
from ..toys.wagers import value_betting

STACK, BET = stack_slider(10), bet_slider(0.55, say("IP's bet b"), high=2)
DEPTHS = {say("Half a pot"): 0.5, say("One pot"): 1, say("Two pots"): 2, say("Deep"): 20}
STACKS: Presets = {label: {"stack": stack} for label, stack in DEPTHS.items()}
SIZES: Presets = {say("Small bet"): {"b": 0.25}, say("Best size"): {"stack": 10, "b": 0.55}, say("Overbet"): {"b": 1.5}}
DEALT = 20
SOURCES = (say("Your showdowns"), "fold"), (say("Calling the shove"), "call"), (say("Betting at the check"), "bet")

GAIN_AXIS = percent_axis(say("Share of the best size's gain"), 0, 1.05, 0.25)


def _gain(stack: float, ev: float) -> float:
    """Where an EV lies between never betting (0) and betting the best size (1)."""
    never = full_street.ev_never_betting(stack)
    return (ev - never) / (full_street.ev_ip(stack, full_street.best_size(stack)) - never)


@figure(
    Slider("aces", say("They shove"), 0, DEALT, 1, DEALT, say("of 20 aces"), whole=True),
    Slider("queens", say("They bluff"), 0, DEALT, 1, 8, say("of 20 queens"), whole=True),
    caption=say("With $100 behind. You know how they sort their hands, and a pile that you can attack is outlined."),
    alt=say(
        "Twenty aces and twenty queens, sorted into a shove and a check. A shove with too few aces gets called, and a "
        "check with too few gets bet at. Bars show what you win from each."
    ),
    presets={say("Every ace shoves"): {"aces": 20}, say("Half of them"): {"aces": 10}},
)
def traps(aces: int, queens: int) -> Chart:
    takings = full_street.takings(1, aces / DEALT, queens / DEALT)
    calls, bets = (taking > 1e-9 for taking in takings[1:])
    shoves, checks = [Run("A", aces), Run("Q", queens)], [Run("A", DEALT - aces), Run("Q", DEALT - queens)]
    piles, height = side_by_side(
        Tray(say("They shove"), "all-in", shoves, calls), Tray(say("They check"), "check", checks, bets)
    )
    for x, attacked, attack in (
        (84, calls, say("Too many bluffs: you call")),
        (256, bets, say("Too few traps: you bet")),
    ):
        piles.append(Text(x, height + 10, attack if attacked else say("Nothing to attack"), bold=attacked))
    bars: list[Mark] = []
    for y, (words, colour), taking in zip((14, 40, 66), SOURCES, takings, strict=True):
        bars += [Text(1, y, words, anchor="start"), Box(126, 126 + 330 * taking, y + 9, y - 9, colour)]
        bars.append(Text(131 + 330 * taking, y, dollars(taking), anchor="start"))
    least = sum(takings) < full_street.ev_ip(1, 1) + 1e-9
    ending = say("No way of sorting holds you to less.") if least else say("They can hold you to less.")
    panels = [diagram("", piles, height + 20), diagram(say("What you win a hand, and how"), bars, 80)]
    return Chart(panels, sentences(say("You win {total} a hand.", total=dollars(sum(takings))), ending))


@figure(
    Slider("bet", say("Your bet"), 5, 200, 5, 10, say("dollars")),
    Slider("aces", say("Traps"), 0, 20, 1, 12, say("in 100 checks"), whole=True),
    caption=say("With $1,000 behind. The scales add up all 100 checks, and the piles round to whole cards."),
    alt=say(
        "A hundred checked hands, sorted into raises, calls and folds. Scales weigh what your bet wins from the calls "
        "against what it loses to aces and to bluff raises. With twelve aces, only a middling bet pays."
    ),
    presets={say("Bet ${bet}", bet=bet): {"bet": bet} for bet in (10, 25, 55, 150)},
)
def raised(bet: float, aces: int) -> Chart:
    wager = value_betting(bet / 100, 100, aces, STACK.default)
    bluffs, calls = in_whole_cards([wager.losses[1][0], wager.wins[0][0]])
    piles = one_above_another(
        Tray(say("They raise all-in"), "all-in", [Run("A", aces), Run("Q", bluffs)]),
        Tray(say("They call"), "call", [Run("Q", calls)]),
        Tray(say("They fold"), "fold", [Run("Q", 100 - aces - bluffs - calls, False)]),
    )
    names = say("calls: {hands} × {each}"), say("aces: {hands} × {each}"), say("bluff raises: {hands} × {each}")
    weighed = diagram(say("K's bet, compared with a check"), scales(0, wager, names, 1.5), HEIGHT + 15)
    gain = dollars(abs(wager.gain) / 100)
    verdict = {
        1: say("K's bet gains {gain} a hand.", gain=gain),
        0: say("K's bet gains nothing."),
        -1: say("K's bet loses {gain} a hand.", gain=gain),
    }
    return Chart([weighed, diagram(say("Their answer to your bet"), *piles)], verdict[wager.sign])


@figure(
    caption=say("Full-street AKQJ. OOP may now bet first, or check and then raise."),
    alt=say(
        "OOP holds A or Q and IP holds K or J. OOP checks or goes all-in. After a check IP checks or bets, and OOP can "
        "fold, call or raise all-in."
    ),
)
def rules() -> Chart:
    game = River(**full_street.equilibrium(10, 0.5).game)
    return rules_chart(
        {"A": "1/2", "Q": "1/2"}, {"K": "1/2", "J": "1/2"}, game, 290, A="A♠ 8♠", K="K♥ Q♦", Q="7♦ 6♣", J="J♥ T♥"
    )


@figure(
    STACK,
    BET,
    caption=say("The equilibrium of full-street AKQJ when IP's one size is b."),
    alt=say(
        "Bars of frequencies. With ten pots behind, OOP shoves most aces and many queens, and check-raises the other "
        "aces. IP's king mixes at every decision."
    ),
    presets=SIZES | {say("One pot behind"): {"stack": 1}, say("Half a pot behind"): {"stack": 0.5}},
)
def equilibrium(stack: float, b: float) -> Chart:
    play, traps = full_street.equilibrium(stack, b), 1 - full_street.ace_shoves(stack, min(b, stack))
    result = say(
        "OOP traps with {traps} of its aces, and IP gets {ev_ip} of the pot.",
        traps=percent(traps),
        ev_ip=percent(play.ev_ip, 2),
    )
    return Chart(strategy_panels(play), sentences(say("IP's bet is {b}.", b=size_in_words(b, stack)), result))


@figure(
    bet_slider(0.25, say("IP's bet b"), high=2),
    caption=say(
        "What an ace makes, ten pots deep, if IP changes its size but K bets and calls shoves as often as before."
    ),
    alt=say("The EV of shoving an ace is a flat line. The EV of trapping rises with IP's size and crosses it at 55%."),
    presets=SIZES | {say("Best size"): {"b": 0.55}},
)
def trap_or_shove(b: float) -> Chart:
    (shove, trap), best, sizes = full_street.ace_evs(10, b), full_street.best_size(10), spread(0, 2, 41)
    shoving = curve(lambda _: shove, sizes, "all-in", say("A shoves"))
    trapping = curve(lambda size: full_street.ace_evs(10, size)[1], sizes, "check", say("A checks, then raises"))
    verdict = say("A is indifferent.")
    if b < best - 1e-9:
        verdict = say("OOP should shove every ace, which gains {share} of the pot.", share=small_percent(shove - trap))
    elif b > best + 1e-9:
        verdict = say(
            "OOP should trap with every ace, which gains {share} of the pot.", share=small_percent(trap - shove)
        )
    x, y = size_axis(2, say("IP's bet (% of pot)")), percent_axis(say("A's EV (% of pot)"), 1, 2.5, 0.5)
    readout = sentences(
        say("Trapping makes {trap} of the pot and shoving {shove}.", trap=percent(trap), shove=percent(shove)), verdict
    )
    return plot(x, y, [shoving, trapping, here(b, trap)], readout, 260)


@figure(
    STACK,
    BET,
    caption=say(
        "IP's EV against its size, at full scale and magnified. In the second panel, 0 is never betting and 100% is "
        "the best size."
    ),
    alt=say(
        "At full scale IP's EV is almost a flat line. Magnified, the gain over never betting rises to a broad peak, "
        "unless the stack runs out first."
    ),
    presets=SIZES | {say("Two pots behind"): {"stack": 2}},
)
def ev_by_size(stack: float, b: float) -> Chart:
    x, size, best = size_axis(2), min(b, stack), full_street.best_size(stack)
    sizes, ev = spread(0.001, min(stack, x.high), 81, [best]), partial(full_street.ev_ip, stack)

    def panel(title: str, y: Axis, height: Callable[[float], float]) -> Panel:
        line = curve(height, sizes, "accent", say("IP bets this size"))
        peak = Points([best], [height(best)], "bet", say("best size"))
        return Panel(title, x, y, [*beyond_the_stack(stack, x, y), line, peak, here(size, height(size))])

    whole = panel(say("The whole picture"), ev_axis(0, 0.25, 0.05), ev)
    magnified = panel(say("Magnified"), GAIN_AXIS, lambda bet: _gain(stack, ev(bet)))
    top = say(
        "The best size is {best} and gets IP {share}.", best=size_in_words(best, stack), share=percent(ev(best), 2)
    )
    yours = say(
        "Betting {b} gives up {share} of the pot.",
        b=size_in_words(b, stack),
        share=small_percent(ev(best) - ev(size), 3),
    )
    return Chart([whole, magnified], sentences(top, yours))


@figure(
    STACK,
    caption=say("IP's best size against the stack. Beyond one pot it falls towards half the pot and never gets there."),
    alt=say("The best size equals the stack up to one pot, then falls along a curve towards a floor at half the pot."),
    presets=STACKS,
)
def best_size(stack: float) -> Chart:
    x, y = number_axis(say("Stack (pots)"), 0, 20, 5), percent_axis(say("Best size (% of pot)"), 0, 1.1, 0.25)
    best = full_street.best_size(stack)
    marks: list[Mark] = [
        horizontal(0.5, x, label=say("half the pot")),
        curve(full_street.best_size, spread(0.01, 1, 11), "all-in", say("all-in")),
        curve(full_street.best_size, spread(1, 20, 77), "bet", say("less than all-in")),
        here(stack, best),
    ]
    bet = size_in_words(best, stack)
    why = (
        say("The stack is the limit: IP bets {bet}.", bet=bet)
        if best >= stack
        else say("OOP's traps are the limit: IP bets {bet}.", bet=bet)
    )
    return plot(x, y, marks, why, 260)


@figure(
    PercentSlider("p", say("IP's aces p"), 0, 1, 0.005, 0.15, say("% of range")),
    STACK,
    caption=say("The mirror case: OOP holds K or J against A or Q, and leads for its best size or checks."),
    alt=say("Bars of frequencies. With few aces K always leads and faces raises. With many, OOP checks and IP shoves."),
    presets={
        say("5% aces"): {"p": 0.05},
        say("25% aces"): {"p": 0.25},
        say("30% aces"): {"p": 0.3},
        say("60% aces"): {"p": 0.6},
    },
)
def mirrored(p: float, stack: float) -> Chart:
    play, best = mirror.equilibrium(p, stack), mirror.best_size(p, stack)
    if best is not None:
        regime = say("OOP leads with every king, and the bet is {best}.", best=size_in_words(best, stack))
    elif play.regime == "check":
        regime = say("OOP checks, and IP shoves as in the AKQ game.")
    else:
        regime = say("OOP checks and folds: IP has too few queens to bluff enough, even by shoving all of them.")
    limit = say("K leads only below {share} aces.", share=percent(mirror.leading_limit(stack)))
    return Chart(
        strategy_panels(play), sentences(regime, limit, say("IP gets {ev_ip} of the pot.", ev_ip=percent(play.ev_ip)))
    )


@figure(
    stack_slider(2),
    caption=say("The formula against the solver, magnified as before."),
    alt=say("IP's gain over never betting as a line, with the solver's results as rings that lie on the line."),
    presets=STACKS,
    needs_lp=True,
)
def against_solver(stack: float) -> Chart:
    x, y, top, ranges = size_axis(2), GAIN_AXIS, min(stack, 2), ({"A": 1, "Q": 1}, {"K": 1, "J": 1})
    solved = {b: solve(River(*ranges, stack, ["allin"], [b], ["allin"])).ev_ip for b in spread(top / 5, top, 5)}
    formula, gain = partial(full_street.ev_ip, stack), partial(_gain, stack)
    return solver_check(x, y, formula, spread(0.001, top), solved, *beyond_the_stack(stack, x, y), shown=gain)
