"""Figures for half-street AKQJ."""

from dataclasses import replace

from ..charts import Area, Chart, Mark, PercentSlider, Points, Presets, Slider, Text, figure
from ..charts.diagrams import diagram, rules_chart, strategy_panels
from ..charts.pieces import DOWN, Run, pile
from ..charts.plots import curve, here, horizontal, percent_axis, plot, spread
from ..charts.rivers import bet_slider, beyond_the_stack, ev_axis, size_axis, size_in_words, solver_check, stack_slider
from ..charts.scales import HEIGHT, dollars, scales
from ..language import say
from ..solver import River, solve
from ..tables import percent, sentences
from ..toys import akqj
from ..toys.wagers import value_betting

ACES = PercentSlider("p", say("OOP's aces p"), 0, 0.6, 0.005, 0.1, say("% of range"))
SHARES: Presets = {
    say("No aces"): {"p": 0},
    say("10% aces"): {"p": 0.1},
    say("25% aces"): {"p": 0.25},
    say("Half aces"): {"p": 0.5},
}


def _best_in_words(p: float, stack: float) -> str:
    best = akqj.best_size(p, stack)
    if best is None:
        return say("No bet helps: IP checks and gets {share} of the pot.", share=percent(akqj.ev_checking(p)))
    return say(
        "The best size is {best}, which gets IP {share}.",
        best=size_in_words(best, stack),
        share=percent(akqj.ev_ip(p, best)),
    )


@figure(
    Slider("bet", say("Your bet"), 10, 400, 5, 25, say("dollars")),
    Slider("aces", say("They hold"), 0, 40, 1, 10, say("aces in 100"), whole=True),
    caption=say(
        "The coloured cards call, and the grey ones fold, to the nearest card. The scales add up all 100 hands."
    ),
    alt=say(
        "A hundred cards. As the bet grows the queens turn grey, and the ten aces never do. Scales weigh what the bet "
        "wins from the queens that call against what it loses to the aces."
    ),
    presets={say("Bet $50"): {"bet": 50}, say("Bet $300"): {"bet": 300}},
)
def callers(bet: float, aces: int) -> Chart:
    wager = value_betting(bet / 100, 100, aces)
    calls, gain = round(wager.wins[0][0]), dollars(abs(wager.gain) / 100)
    hands = Run("A", aces), Run("Q", calls), Run("Q", 100 - aces - calls, False)
    verdict = {
        1: say("More queens call than aces, so K's bet gains {gain} a hand.", gain=gain),
        0: say("As many aces call as queens, so K's bet gains nothing."),
        -1: say("More aces call than queens, so K's bet loses {gain} a hand.", gain=gain),
    }
    weighed = scales(0, wager, [say("queens: {hands} × {each}"), say("aces: {hands} × {each}")], 2)
    panels = [
        diagram(say("Their hundred hands"), pile(5, 0, 20, *hands), 5 * DOWN),
        diagram(say("K's bet, compared with a check"), weighed, HEIGHT),
    ]
    return Chart(panels, verdict[wager.sign])


@figure(
    caption=say("Half-street AKQJ. The betting is that of AKQ, but now OOP holds the best card."),
    alt=say(
        "A ladder of four cards: OOP's ace, IP's king, OOP's queen, IP's jack. IP checks or bets; OOP folds or calls."
    ),
)
def rules() -> Chart:
    game = River(**akqj.equilibrium(0.1, 0.5, 10).game)
    return rules_chart(
        {"A": "p", "Q": "1 − p"}, {"K": "1/2", "J": "1/2"}, game, 220, A="A♦ A♣", K="9♣ 9♦", Q="A♦ J♣", J="7♥ 6♥"
    )


@figure(
    replace(ACES, high=1),
    bet_slider(1),
    stack_slider(4),
    caption=say("The equilibrium of half-street AKQJ, hand by hand."),
    alt=say(
        "Bars of frequencies. With few aces K always bets and J sometimes; A always calls and Q sometimes. With many "
        "aces IP always checks."
    ),
    presets={
        say("No aces"): {"p": 0},
        say("Just betting"): {"p": 0.24, "b": 1, "stack": 4},
        say("Just checking"): {"p": 0.26, "b": 1, "stack": 4},
    },
)
def equilibrium(p: float, b: float, stack: float) -> Chart:
    play, limit, bet = akqj.equilibrium(p, b, stack), akqj.betting_limit(min(b, stack)), size_in_words(b, stack)
    regime = say(
        "IP checks: the aces have reached the limit, which is {limit} when the bet is {bet}.",
        limit=percent(limit),
        bet=bet,
    )
    if p < limit:
        regime = say(
            "K bets: the aces are under the limit, which is {limit} when the bet is {bet}.",
            limit=percent(limit),
            bet=bet,
        )
    return Chart(
        strategy_panels(play), sentences(regime, say("IP gets {ev_ip} of the pot.", ev_ip=percent(play.ev_ip)))
    )


@figure(
    ACES,
    bet_slider(0.5),
    stack_slider(4),
    caption=say("IP's EV with one size on offer. Where that size does not pay, IP checks instead."),
    alt=say(
        "IP's EV against the bet size. With 10% aces the curve rises to a peak, then falls to the EV of checking. With "
        "more aces a dashed line, for a king that bets regardless, goes on below that."
    ),
    presets=SHARES,
)
def ev_by_size(p: float, b: float, stack: float) -> Chart:
    x, y, size, best = size_axis(), ev_axis(0.18, 1, 0.2), min(b, stack), akqj.best_size(p, stack)
    sizes = spread(0, min(stack, x.high), 81, [akqj.size_limit(p)] if p else [])
    marks: list[Mark] = [
        *beyond_the_stack(stack, x, y),
        horizontal(akqj.ev_checking(p), x, "check", say("IP always checks")),
        curve(lambda size: akqj.ev_forced(p, size), sizes, "bet", say("K always bets"), dashed=True),
        curve(lambda size: akqj.ev_ip(p, size), sizes, "accent", say("IP picks the better")),
        here(size, akqj.ev_ip(p, size)),
    ]
    if best is not None and best <= x.high:
        marks.insert(0, Points([best], [akqj.ev_ip(p, best)], "bet", say("best size")))
    bet, ev, checking = size_in_words(b, stack), percent(akqj.ev_forced(p, size)), percent(akqj.ev_checking(p))
    yours = say("Betting {bet} gets IP {ev}.", bet=bet, ev=ev)
    if p >= akqj.betting_limit(size):
        yours = say(
            "Betting {bet} gets IP {ev}, no more than the {checking} for checking.", bet=bet, ev=ev, checking=checking
        )
    return plot(x, y, marks, sentences(yours, _best_in_words(p, stack)))


@figure(
    ACES,
    stack_slider(3),
    caption=say("Where IP bets at all, and the best size within that region."),
    alt=say(
        "A map of bet size against OOP's share of aces. IP bets in a region that narrows as aces increase and ends at "
        "one half. The best size runs through the region and falls to zero."
    ),
    presets=SHARES,
)
def best_size(p: float, stack: float) -> Chart:
    x, y = percent_axis(say("OOP's aces (% of range)"), 0, 0.6, 0.1), size_axis()
    shares = spread(0, 0.5, 101, [akqj.aces_for_size(stack), akqj.betting_limit(y.high)])
    largest = [y.high if share <= akqj.betting_limit(y.high) else akqj.size_limit(share) for share in shares]
    best = akqj.best_size(p, stack)
    marks: list[Mark] = [
        Area(shares, [0] * len(shares), largest, "bet", say("a bet of this size pays")),
        Area([*shares, 0.6], [*largest, 0], [y.high] * (len(shares) + 1), "check", say("IP would rather check")),
        Text(0.08, 0.4, say("K bets")),
        Text(0.42, 2.5, say("IP checks")),
        curve(lambda share: akqj.best_size(share, stack) or 0, shares, "accent", say("best size")),
    ]
    if (best or 0) <= y.high:
        marks.append(here(p, best or 0))
    return plot(x, y, marks, _best_in_words(p, stack), 300)


@figure(
    ACES,
    caption=say(
        "The formula against the solver, which solves each size afresh whenever the slider moves. Where the line is "
        "flat, IP checks."
    ),
    alt=say("IP's EV against the bet size as a line, with the solver's results as rings that lie on the line."),
    presets=SHARES,
    needs_lp=True,
)
def against_solver(p: float) -> Chart:
    oop, ip = {"A": p, "Q": 1 - p}, {"K": 1, "J": 1}
    solved = {b: solve(River(oop, ip, 4, ip_bets=[b])).ev_ip for b in (0.25, 0.5, 1, 2, 3, 4)}
    return solver_check(size_axis(), ev_axis(0.18, 1, 0.2), lambda b: akqj.ev_ip(p, b), spread(0, 4, 81), solved)
