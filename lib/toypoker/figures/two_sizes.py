"""Figures for two-size AKQJT."""

from dataclasses import replace
from functools import partial

from ..charts import Area, Axis, Chart, Line, Mark, Panel, PercentSlider, Presets, Slider, Text, figure
from ..charts.diagrams import diagram, rules_chart, strategy_panels
from ..charts.pieces import Run, Tray, in_whole_cards, side_by_side
from ..charts.plots import band, curve, here, horizontal, number_axis, percent_axis, plot, spread
from ..charts.rivers import beyond_the_stack, ev_axis, size_axis, size_in_words, solver_check, stack_slider
from ..charts.scales import HEIGHT, dollars, scales, whole_dollars
from ..language import say
from ..solver import River, solve
from ..tables import percent, sentences, small_percent
from ..toys import alpha, two_sizes
from ..toys.wagers import Wager

REAL = {"A": "A♥ K♥", "K": "J♣ 8♣", "Q": "A♦ 9♣", "J": "8♠ 6♠", "T": "Q♠ T♠"}
DEALT, SMALL = 21, 0.5
STACK = stack_slider(10)
KINGS = PercentSlider("p", say("OOP's kings p"), 0, 0.5, 0.001, 0.2, say("% of range"))
KINGS_AXIS = percent_axis(say("OOP's kings (% of range)"), 0, 0.5, 0.1)
SHARES: Presets = {
    say("Almost no kings"): {"p": 0.004},
    say("10% kings"): {"p": 0.1},
    say("Just inside"): {"p": 0.299, "stack": 10},
    say("Just outside"): {"p": 0.3, "stack": 10},
    say("One pot behind"): {"stack": 1},
}


def _regime_in_words(p: float, stack: float) -> str:
    b = two_sizes.queen_size(p, stack)
    if b is None:
        return say("One size: there are too many kings for Q to bet, so it checks and A shoves.")
    if b >= stack:
        return say("One size: Q does best to bet the whole stack, so it shoves along with A.")
    return say("Two sizes: Q bets {b}, and A splits between that and all-in.", b=size_in_words(b, stack))


def _window_in_words(p: float, stack: float) -> str:
    edges = say("With one pot or less behind there is no window.")
    if window := two_sizes.window(stack):
        edges = say(
            "The window runs from {share} to {share2} kings.", share=percent(window[0], 2), share2=percent(window[1], 2)
        )
    return sentences(_regime_in_words(p, stack), edges)


def _window_band(stack: float, y: Axis) -> list[Mark]:
    window = two_sizes.window(stack)
    return [band(*window, y, "bet", say("the window"))] if window else []


@figure(
    Slider("traps", say("You bet small"), 0, 8, 1, 0, say("of 21 aces"), whole=True),
    caption=say("Each bet brings its usual share of tens as bluffs, to the nearest card. The other tens check."),
    alt=say(
        "Your hands, sorted into an all-in and a small bet. Scales weigh their raise of the small bet, which pays "
        "until two aces are hidden in it."
    ),
    presets={say("No traps"): {"traps": 0}, say("A third of the aces"): {"traps": 7}},
)
def sorting(traps: int) -> Chart:
    p, stack = KINGS.default, STACK.default
    bet = two_sizes.with_traps(p, stack, SMALL, traps / DEALT)
    large, small = in_whole_cards([alpha(stack) * (DEALT - traps), alpha(SMALL) * (DEALT + traps)])
    piles = side_by_side(
        Tray(say("All-in, $1,000"), "all-in", [Run("A", DEALT - traps), Run("T", large)]),
        Tray(
            say("The small bet, $50"), "bet", [Run("A", traps), Run("Q", DEALT), Run("T", small)], bet.king_raises == 1
        ),
    )
    raising = Wager([(DEALT * bet.queen_calls, stack - SMALL)], [(traps, stack - SMALL)])
    weighed = scales(0, raising, [say("queens that call: {hands} × {each}"), say("traps: {hands} × {each}")], 2)
    queen, check, trap, shove = map(whole_dollars, (bet.queen, 1 - p, bet.trap, 1 + alpha(stack)))
    verdict = {
        1: say("Every K raises the small bet, and brings bluffs."),
        0: say(
            "A raise only breaks even, and {king_raises} of the kings make it.", king_raises=percent(bet.king_raises, 0)
        ),
        -1: say("Nobody raises the small bet."),
    }
    readout = sentences(
        verdict[raising.sign],
        say("Your Q makes {queen} by betting, against {check} by checking.", queen=queen, check=check),
        say("A trap makes {trap}, against {shove} all-in.", trap=trap, shove=shove) if traps else "",
        say("In all you win {ev_ip} a hand.", ev_ip=dollars(bet.ev_ip)),
    )
    return Chart(
        [
            diagram(say("Your two bets"), *piles),
            diagram(say("Should their K raise the small bet?"), weighed, HEIGHT + 12),
        ],
        readout,
    )


@figure(
    caption=say("Two-size AKQJT. IP has a small bet and an all-in, and OOP may raise the small one."),
    alt=say(
        "A ladder of five cards: IP's ace, OOP's king, IP's queen, OOP's jack, IP's ten. IP checks, bets small or goes "
        "all-in. OOP can raise the small bet all-in."
    ),
)
def rules() -> Chart:
    game = River({"K": 1}, {"A": 1}, 10, ip_bets=[0.5, "allin"], raises=["allin"])
    return rules_chart({"K": "p", "J": "1 − p"}, {"A": "1/4", "Q": "1/4", "T": "1/2"}, game, 280, **REAL)


@figure(
    PercentSlider("p", say("OOP's kings p"), 0, 1, 0.001, 0.2, say("% of range")),
    STACK,
    caption=say("The equilibrium of AKQJT at the best sizes, hand by hand."),
    alt=say(
        "Bars of frequencies. Inside the window A mostly shoves and sometimes bets small, Q always bets small, and T "
        "bluffs with both sizes. K calls or raises the small bet."
    ),
    presets=SHARES,
)
def equilibrium(p: float, stack: float) -> Chart:
    play = two_sizes.equilibrium(p, stack)
    readout = sentences(_regime_in_words(p, stack), say("IP gets {ev_ip} of the pot.", ev_ip=percent(play.ev_ip)))
    return Chart(strategy_panels(play), readout)


@figure(
    KINGS,
    STACK,
    caption=say("Q's best size against OOP's share of kings."),
    alt=say(
        "In the window Q's size falls steeply as kings increase, then ends abruptly at the upper edge, where Q checks."
    ),
    presets=SHARES,
)
def best_size(p: float, stack: float) -> Chart:
    y = size_axis(4, say("Q's bet (% of pot)"))
    low, high = two_sizes.regime_edges(stack)
    marks: list[Mark] = [
        *_window_band(stack, y),
        horizontal(0.5, KINGS_AXIS, label=say("half the pot")),
        curve(lambda _: stack, [0, low], "all-in", say("Q shoves")),
        curve(lambda _: 0, [high, 0.5], "check", say("Q checks")),
    ]
    if low < high:
        shares = [low + (high - low) * along**2 for along in spread(0, 1)]  # closer together where it is steep
        marks.append(curve(lambda share: two_sizes.peak_size(share, stack), shares, "accent", say("Q's own size")))
    if (b := two_sizes.queen_size(p, stack) or 0) <= y.high:
        marks.append(here(p, b))
    return plot(KINGS_AXIS, y, marks, _window_in_words(p, stack), 300)


@figure(
    KINGS,
    STACK,
    caption=say("Two sizes against both ways to use one. The second panel is the gap between the top two curves."),
    alt=say(
        "Three falling curves of IP's EV. Inside the window the two-size curve lies above both one-size curves, and "
        "the gap peaks where those two cross."
    ),
    presets={
        say("The peak"): {"p": 0.106, "stack": 10},
        say("Just outside"): SHARES[say("Just outside")],
        say("Two pots behind"): {"stack": 2},
    },
)
def gain(p: float, stack: float) -> Chart:
    def shared(share: float) -> float:
        return two_sizes.ev_shared(share, two_sizes.shared_size(share, stack))

    ev, gap = ev_axis(0.4, 1, 0.1), percent_axis(say("Gain (% of pot)"), 0, 0.08, 0.02, ".2%")
    shares = spread(0, 0.5, 51, [*(two_sizes.window(stack) or ()), two_sizes.one_size_edge(stack), p])
    compared: list[Mark] = [
        *_window_band(stack, ev),
        curve(lambda share: two_sizes.ev_ip(share, stack), shares, "accent", say("up to two sizes")),
        curve(lambda share: two_sizes.ev_queen_checks(share, stack), shares, "check", say("one size, Q checks"), True),
        curve(shared, shares, "call", say("one size, Q bets with A"), True),
        here(p, two_sizes.ev_ip(p, stack)),
    ]
    extra = partial(two_sizes.second_size_gain, stack=stack)
    gained = [*_window_band(stack, gap), curve(extra, shares, "accent", say("up to two sizes")), here(p, extra(p))]
    plans = Panel(say("Three plans"), KINGS_AXIS, ev, compared)
    added = Panel(say("What the second size adds"), KINGS_AXIS, gap, gained)
    adds = say("A second size adds {share} of the pot.", share=small_percent(extra(p), 2))
    return Chart([plans, added], sentences(_regime_in_words(p, stack), adds))


@figure(
    KINGS,
    STACK,
    caption=say(
        "What Q does, for every stack and share of kings. Short of all-in, a bet under half the pot is right only in "
        "the strip."
    ),
    alt=say(
        "A map of kings against the stack. Q shoves along the bottom and checks at the top. Between them lies the "
        "window, with a narrow strip along its upper edge where the bet is under half the pot."
    ),
    presets={
        say("In the strip"): {"p": 0.26, "stack": 10},
        say("Q bets bigger"): {"p": 0.1, "stack": 10},
        say("Q checks"): {"p": 0.35, "stack": 10},
        say("Shallow"): {"stack": 3},
    },
)
def window(p: float, stack: float) -> Chart:
    stacks = spread(0.01, 1, 8) + [1 + 19 * along**2 for along in spread(0.01, 1, 50)]
    lows, highs = zip(*map(two_sizes.regime_edges, stacks), strict=True)
    half_pot = [min(highs[i], max(lows[i], two_sizes.kings_for_size(0.5, s))) for i, s in enumerate(stacks)]
    marks: list[Mark] = [
        Area(stacks, [0] * len(stacks), lows, "all-in", say("Q shoves")),
        Area(stacks, lows, half_pot, "bet", say("Q bets half the pot or more")),
        Area(stacks, half_pot, highs, "accent", say("Q bets under half the pot")),
        Area(stacks, highs, [0.5] * len(stacks), "check", say("Q checks")),
        *(Line(stacks, edge, "muted", width=1) for edge in (lows, half_pot, highs)),
        Text(8, 0.42, say("checks")),
        Text(15.5, 0.28, say("bets small")),
        Text(13, 0.11, say("bets half or more")),
        Text(0.2, 0.025, say("shoves"), anchor="start"),
        here(stack, p),
    ]
    return plot(number_axis(say("Stack (pots)"), 0, 20, 5), KINGS_AXIS, marks, _window_in_words(p, stack), 300)


@figure(
    replace(KINGS, default=0.15),
    STACK,
    caption=say("IP's EV with the all-in and one other size on offer: the formula against the solver."),
    alt=say(
        "IP's EV against the small size as a line, with one hump if the kings are in the window, and the solver's "
        "results as rings on the line."
    ),
    presets=SHARES,
    needs_lp=True,
)
def against_solver(p: float, stack: float) -> Chart:
    x, y = (
        size_axis(2, say("The small size (% of pot)")),
        percent_axis(say("Gain over all-in only (% of pot)"), 0, 0.15, 0.05),
    )
    top, base = min(stack, x.high), two_sizes.ev_ip(p, stack, stack)
    sizes, ranges = spread(top / 5, top, 5), ({"K": p, "J": 1 - p}, {"A": 1, "Q": 1, "T": 2})
    solved = {b: solve(River(*ranges, stack, ip_bets=[b, "allin"], raises=["allin"])).ev_ip for b in sizes}
    formula, too_large = partial(two_sizes.ev_ip, p, stack), beyond_the_stack(stack, x, y)
    return solver_check(x, y, formula, spread(0.002, top), solved, *too_large, shown=lambda ev: ev - base)
