"""Figures for the AKQ game."""

from ..charts import Chart, Choice, Line, Mark, PercentSlider, Presets, Slider, figure
from ..charts.diagrams import rules_chart, strategy_panels
from ..charts.pieces import Run
from ..charts.plots import curve, here, percent_axis, plot, spread
from ..charts.rivers import bet_slider, beyond_the_stack, ev_axis, size_axis, size_in_words, stack_slider
from ..charts.scales import bluff_panel, call_panel, dollars
from ..language import say
from ..solver import River
from ..tables import percent, sentences, small_percent
from ..toys import akq, alpha
from ..toys.odds import pot_odds
from ..toys.wagers import river_stakes

SIZES: Presets = {say("Half pot"): {"b": 0.5}, say("Pot"): {"b": 1}, say("Three pots"): {"b": 3}}
DEALT = 12
CALL_ADVICE = {
    1: say("You bluff too much: they should call every time."),
    0: say("Your bluffs are just right: calling and folding are equal."),
    -1: say("You bluff too little: they should fold every time."),
}
BLUFF_ADVICE = {
    1: say("They call too little: you should bluff every queen."),
    0: say("Their calls are just right: a bluff breaks even."),
    -1: say("They call too much: you should never bluff."),
}
BETS = {"50": "$50", "100": "$100", "200": "$200", "300": say("$300, all-in")}


@figure(
    Slider("bluffs", say("You bluff"), 0, DEALT, 1, 2, say("of 12 queens"), whole=True),
    Slider("calls", say("They call"), 0, DEALT, 1, 3, say("of 12 kings"), whole=True),
    Choice("bet", say("Your bet"), BETS, "100"),
    caption=say(
        "The coloured cards bet or call, and the grey ones give up. The heavier side of each pair of scales sinks."
    ),
    alt=say(
        "Two pairs of scales. One weighs what a call wins from bluffs against what it loses to aces. The other weighs "
        "what a bluff wins from folds against what it loses to calls."
    ),
    presets={say("Bet $50"): {"bet": "50"}, say("Bet $100"): {"bet": "100"}, say("All-in"): {"bet": "300"}},
)
def level(bluffs: int, calls: int, bet: str) -> Chart:
    b = int(bet) / 100
    of_call, of_bluff = river_stakes(b)
    call, bluff = of_call.over(bluffs, DEALT), of_bluff.over(DEALT - calls, calls)
    panels = [
        call_panel(say("Should they call?"), [Run("A", DEALT)], call),
        bluff_panel(say("Should you bluff?"), bluff),
    ]
    if call.sign == bluff.sign == 0:
        ev = dollars(akq.ev_playing(b, bluffs / DEALT, calls / DEALT))
        return Chart(panels, say("Both are level, so neither of you can do better. You win {ev} a hand.", ev=ev))
    return Chart(panels, sentences(CALL_ADVICE[call.sign], BLUFF_ADVICE[bluff.sign]))


@figure(
    caption=say(
        "The AKQ game. Where an ending shows two results, the cards decide: IP gets the first with the better card and "
        "the second with the worse one."
    ),
    alt=say("OOP's king sits between IP's ace and queen. IP checks or bets; facing a bet, OOP folds or calls."),
)
def rules() -> Chart:
    return rules_chart(
        {"K": say("always")},
        {"A": "1/2", "Q": "1/2"},
        River(**akq.equilibrium(0.5, 10).game),
        200,
        A="9♣ 9♦",
        K="A♦ J♣",
        Q="7♥ 6♥",
    )


@figure(
    PercentSlider("bluffs", say("Q bluffs"), 0, 1, 0.01, 0.2, say("% of the time")),
    bet_slider(1, high=3),
    caption=say("What a bluffing frequency earns once OOP has noticed it. OOP picks the lower line."),
    alt=say(
        "IP's EV against the bluffing frequency. It rises if K always folds and falls if K always calls. The lower of "
        "the two lines peaks where they cross."
    ),
    presets={
        say("Never bluff"): {"bluffs": 0},
        say("Balanced"): {"bluffs": 0.5, "b": 1},
        say("Always bluff"): {"bluffs": 1},
    },
)
def guarantee(bluffs: float, b: float) -> Chart:
    shares, ev, peak = spread(0, 1, 101, [alpha(b)]), akq.guarantee(b, bluffs), akq.ev_ip(b)
    marks: list[Mark] = [
        curve(lambda f: akq.ev_playing(b, f, call=0), shares, "fold", say("K always folds"), dashed=True),
        curve(lambda f: akq.ev_playing(b, f, call=1), shares, "call", say("K always calls"), dashed=True),
        Line(shares, [akq.guarantee(b, f) for f in shares], "accent", say("K picks the better reply"), width=3.2),
        here(bluffs, ev),
    ]
    verdict = say("Balanced: calling and folding are equally good for K.")
    if bluffs < alpha(b) - 1e-9:
        verdict = say(
            "Too few bluffs, at a cost of {share} of the pot: K should always fold.", share=small_percent(peak - ev)
        )
    elif bluffs > alpha(b) + 1e-9:
        verdict = say(
            "Too many bluffs, at a cost of {share} of the pot: K should always call.", share=small_percent(peak - ev)
        )
    best = say("The peak is {peak}, with Q bluffing {share} of the time.", peak=percent(peak), share=percent(alpha(b)))
    x = percent_axis(say("How often Q bluffs"), 0, 1, 0.25)
    return plot(
        x, ev_axis(0.4, 1.05, 0.1), marks, sentences(verdict, say("IP gets {ev} of the pot.", ev=percent(ev)), best)
    )


@figure(
    bet_slider(1),
    stack_slider(4),
    caption=say("The equilibrium of the AKQ game, hand by hand."),
    alt=say("Bars of frequencies. A always bets, Q mixes bets and checks, and K mixes calls and folds."),
    presets=SIZES,
)
def equilibrium(b: float, stack: float) -> Chart:
    play, bluffs = akq.equilibrium(b, stack), pot_odds(min(b, stack))
    result = say(
        "Bluffs make up {bluffs} of IP's bets, and IP gets {ev_ip} of the pot.",
        bluffs=percent(bluffs),
        ev_ip=percent(play.ev_ip),
    )
    return Chart(strategy_panels(play), sentences(say("The bet is {b}.", b=size_in_words(b, stack)), result))


@figure(
    bet_slider(1),
    stack_slider(3),
    caption=say("IP's EV rises with the size, all the way to the stack."),
    alt=say("IP's EV climbs from half the pot towards the whole pot as the bet grows, and never turns down."),
    presets=SIZES | {say("Short stack"): {"stack": 0.5}},
)
def ev_by_size(b: float, stack: float) -> Chart:
    x, y, size = size_axis(), ev_axis(0.5, 1, 0.1), min(b, stack)
    line, ev = curve(akq.ev_ip, spread(0, min(stack, x.high), 81), "accent", say("IP's EV")), akq.ev_ip(size)
    ending = (
        say("No size does better.") if b >= stack else say("All-in would get {share}.", share=percent(akq.ev_ip(stack)))
    )
    readout = sentences(say("Betting {b} gets IP {ev} of the pot.", b=size_in_words(b, stack), ev=percent(ev)), ending)
    return plot(x, y, [*beyond_the_stack(stack, x, y), line, here(size, ev)], readout)
