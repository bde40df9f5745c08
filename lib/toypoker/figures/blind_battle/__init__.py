"""Figures for limps and small raises, blind against blind."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, groupby
from typing import Any

from ...cards import HANDS
from ...charts import Area, Chart, Choice, Line, Mark, Panel, PercentSlider, Slider, figure
from ...charts.battle_panels import PAINTS, results_table, spot_in_words, spot_panel
from ...charts.plots import from_solver, here, horizontal, number_axis, percent_axis, spread
from ...charts.prepared import prepared
from ...notation import ALL_IN, CALL, FOLD
from ...tables import Table, percent, sentences, signed
from ...tournament import blind_battle
from ...tournament.shoves.battle import ACTION_WORDS, DECISION_WORDS
from ...tournament.shoves.blind_game import LIMP, RAISE
from ...toys import small_raise
from . import battles
from .battles import CALLING, EDGE, EDGES, LIMPING, RAISING, SHOVING, STACK, STACKS, cost_at, nearest, outline_at
from .drawings import MAP_STACK, betting_panel, hands_panel, ladder_panel, map_panel

games, outline = battles.games, battles.outline  # so that the build finds them

TOY_ACTIONS = FOLD, RAISE, ALL_IN
TOY_STACK = Slider("stack", "Stack", small_raise.LEAST_STACK, 20, 0.25, 10, "bb")
HAND = Choice("hand", "One hand", {"none": "None"} | {hand: hand for hand in HANDS}, "none")


@figure(
    caption="What each action makes with the three opening hands, in big blinds. No hand raises, so a raise has no EV.",
    alt="Aces make most by limping, fours by going all-in, and queen-five offsuit by limping.",
)
def opening() -> Chart:
    first = outline_at(15, 1)
    evs = {
        hand: {action: ev for action, ev in zip(first["overall"], own, strict=True) if ev is not None}
        for hand, own in first["evs"].items()
    }
    return Chart([hands_panel(evs)])


@figure(
    caption="The whole game, from left to right. The numbers are what the small blind wins, in big blinds.",
    alt="The small blind folds, limps, raises or goes all-in. Over a limp the big blind checks or goes all-in, and "
    "over a raise it folds, calls or goes all-in. Any all-in is then called or folded to.",
)
def rules() -> Chart:
    return Chart([betting_panel()])


def _best_of(made: Sequence[float]) -> str:
    best = [ACTION_WORDS[a] for a, ev in zip(TOY_ACTIONS, made, strict=True) if ev > max(made) - 1e-9]
    return " = ".join(best)


@figure(
    PercentSlider("calls", "The BB's Q calls", 0, 1, 0.01, 0, "% of the time"),
    caption="What each action makes with each of the small blind's hands, at 10bb. The highest line is the best, "
    "and each panel has its own scale.",
    alt="As the big blind's Q calls more, the raise gets better than the shove for A, and worse than the shove for K. "
    "For Q it falls to the level of folding when half of the raises are called.",
    presets={"Half the time": {"calls": 0.5}, "Always": {"calls": 1}},
)
def three_hands(calls: float) -> Chart:
    x, panels, rows = percent_axis("The BB's Q calls the raise", 0, 1, 0.25, ".0%"), [], []
    views = {
        "A": ("With A, the best", -0.6, 1, 0.5),
        "K": ("With K, the middle", -0.6, -0.1, 0.1),
        "Q": ("With Q, the worst", -2.4, 0, 0.5),
    }
    for hand, (title, low, high, step) in views.items():
        never, always, now = (small_raise.results(10, c, *small_raise.EQUITIES[hand]) for c in (0, 1, calls))
        ends = zip(TOY_ACTIONS, never, always, strict=True)
        marks: list[Mark] = [Line([0, 1], evs, PAINTS[action], ACTION_WORDS[action]) for action, *evs in ends]
        panels.append(Panel(title, x, number_axis("Makes (bb)", low, high, step), [*marks, here(calls, max(now))], 200))
        rows.append((hand, *(signed(ev, 2) for ev in now), _best_of(now)))
    return Chart(panels, table=Table(("Hand", "Fold", "Raise", "All-in", "Best"), rows))


@figure(
    TOY_STACK,
    caption="The toy's equilibrium at every stack. A always raises. Lines are the formulas, and rings the solver.",
    alt="Up to 12.25 big blinds K always shoves, and Q raises two times in five. Beyond that Q stops raising, and K "
    "raises two times in three. From 13.75 nobody shoves.",
    presets={"13bb": {"stack": 13}, "18bb": {"stack": 18}},
)
def toy(stack: float) -> Chart:
    x, now = number_axis("Stack (bb)", 5, 20, 5), small_raise.equilibrium(stack)
    xs = spread(x.low, x.high, 16, also=[turn + step for turn in (12.25, 13.75) for step in (-1e-6, 1e-6)])
    found = [small_raise.equilibrium(one) for one in xs]
    plays = {"K shoves": ("K", ALL_IN), "K raises": ("K", RAISE), "Q raises": ("Q", RAISE)}
    marks: list[Mark] = []
    for label, (hand, action) in plays.items():
        marks.append(Line(xs, [one.first[hand][action] for one in found], PAINTS[action], label, dashed=hand == "Q"))
        marks.append(from_solver(RINGS, [one[hand][action] for one in toy_solved("all")]))
        marks.append(here(stack, now.first[hand][action]))
    calls: list[Mark] = [Line(xs, [one.calls for one in found], "call", "the BB's Q calls"), here(stack, now.calls)]
    calls.append(from_solver(RINGS, [one["calls"] for one in toy_solved("all")]))
    y = percent_axis("Frequency", -0.05, 1.05, 0.25)
    shoves, raises, bluffs = (percent(now.first[hand][action]) for hand, action in plays.values())
    readout = sentences(
        f"K shoves {shoves} of the time and raises {raises}. Q raises {bluffs}.",
        f"The big blind's Q calls {percent(now.calls)}.",
    )
    return Chart([Panel("The small blind", x, y, marks), Panel("The big blind", x, y, calls)], readout)


RINGS: list[float] = [6, 8, 10, 12, 13, 14, 16, 18, 20]


@prepared(["all"])
def toy_solved(_: str) -> list[dict[str, Any]]:
    """For each of RINGS. Kept, so that the page needs neither NumPy nor the LP solver."""
    solved = (blind_battle(stack, limp=False, matchups=small_raise.MATCHUPS) for stack in RINGS)
    return [{**battle.advice(), "calls": battle.advice(RAISE)["Q"][CALL]} for battle in solved]


@figure(
    PercentSlider("against_ace", "Equity against A", 0.1, 0.6, 0.01, 0.4, "%"),
    PercentSlider("against_queen", "Equity against Q", 0.3, 0.9, 0.01, 0.6, "%"),
    caption="The best action with any hand, at 10bb, against the big blind's equilibrium play.",
    alt="A map of hands by their two equities. Hands that do well against A go all-in, unless they have over 75% "
    "against Q. The raise takes the whole top of the map, and reaches down to 50% on the left. The rest fold.",
    presets={
        "A king with a low card": {"against_ace": 0.25, "against_queen": 0.6},
        "Small suited cards": {"against_ace": 0.4, "against_queen": 0.45},
    },
)
def any_hand(against_ace: float, against_queen: float) -> Chart:
    calls = small_raise.equilibrium(MAP_STACK).calls
    made = small_raise.results(MAP_STACK, calls, against_ace, against_queen)
    fold, small, shove = (signed(ev, 2) for ev in made)
    readout = f"A fold makes {fold}bb, a raise {small}bb and an all-in {shove}bb."
    return Chart([map_panel(calls, against_ace, against_queen)], readout)


def _ranges(options: str, stack: float, edge: float, line: str, hand: str) -> Chart:
    """The first decision, beside the one after `line`."""
    stack, edge, note = nearest(stack, edge)
    game, line = battles.game_at(options, stack, edge), line.replace("-", " ")
    spots, gain = game["spots"], game["value"] - outline_at(stack, edge)["values"][SHOVING]
    panels = [spot_panel(spots, shown, hand, into=HAND.name) for shown in ("", line)]
    value = f"The small blind makes {signed(game['value'])}bb a hand, which is {gain:.3f}bb more than by shove or fold."
    if gain < 5e-4:
        value = f"The small blind makes {signed(game['value'])}bb a hand, the same as by shove or fold."
    tie = "Raising and then calling would do as well as these shoves." * (options == RAISING and ALL_IN in spots)
    return Chart(
        panels + [ladder_panel(game["ladder"])] * (options != RAISING and bool(game["ladder"])),
        sentences(note, spot_in_words(spots, ""), tie, spot_in_words(spots, line), value),
        results_table(spots, ["", line], hand, f"With {hand}"),
    )


def _second_grid(*lines: str) -> Choice:
    options = {line.replace(" ", "-"): DECISION_WORDS[line] for line in lines}
    return Choice("line", "Second grid", options, lines[0])


@figure(
    STACK,
    _second_grid(RAISE, f"{RAISE} {ALL_IN}"),
    HAND,
    caption="A raise to 2bb that the big blind may only fold to or shove on. A striped hand mixes.",
    alt="At fifteen big blinds the small blind raises three hands in four and shoves none. The big blind re-shoves "
    "about half of its hands.",
    presets={"10bb": {"stack": 10}, "25bb": {"stack": 25}, "Who calls the re-shove?": {"line": "raise-allin"}},
)
def raise_only(stack: float, line: str, hand: str) -> Chart:
    return _ranges(RAISING, stack, 1, line, hand)


@figure(
    STACK,
    EDGE,
    _second_grid(RAISE, f"{RAISE} {ALL_IN}", ALL_IN),
    HAND,
    caption="The big blind may also call the raise, and see a flop.",
    alt="At fifteen big blinds the small blind raises its best hands and some weak high cards, and shoves small "
    "pairs, most aces and suited cards in sequence. The big blind calls the raise or re-shoves, and never folds.",
    presets={"10bb": {"stack": 10}, "25bb": {"stack": 25}, "Who calls the re-shove?": {"line": "raise-allin"}},
)
def with_call(stack: float, edge: float, line: str, hand: str) -> Chart:
    return _ranges(CALLING, stack, edge, line, hand)


@figure(
    STACK,
    EDGE,
    _second_grid(LIMP, f"{LIMP} {ALL_IN}", RAISE, f"{RAISE} {ALL_IN}", ALL_IN),
    HAND,
    caption="Every option: the small blind may also limp.",
    alt="At fifteen big blinds the small blind limps its best hands and most weak ones, shoves those between, and "
    "never makes the small raise. The big blind checks three hands in five, and shoves the rest.",
    presets={
        "8bb": {"stack": 8, "edge": 1, "line": LIMP},
        "Who calls after limping?": {"line": "limp-allin"},
        "The raise comes back": {"stack": 25, "edge": 1.2, "line": RAISE},
    },
)
def with_limp(stack: float, edge: float, line: str, hand: str) -> Chart:
    return _ranges(LIMPING, stack, edge, line, hand)


GAME_LINES = {
    SHOVING: ("all-in", "shove or fold"),
    RAISING: ("raise", "with a raise that cannot be called"),
    CALLING: ("raise", "with a raise"),
    LIMPING: ("call", "with a raise and a limp"),
}


@figure(
    STACK,
    EDGE,
    caption="What the small blind gives up by only shoving or folding, and the value of each game.",
    alt="The cost is nothing up to six big blinds, and then grows steadily, to 0.08 at fifteen and 0.18 at "
    "twenty-five. A larger edge makes it steeper.",
    presets={"8bb": {"stack": 8}, "10bb": {"stack": 10}, "20bb": {"stack": 20}},
)
def cost(stack: float, edge: float) -> Chart:
    stack, edge, note = nearest(stack, edge)
    x, now = number_axis("Stack (bb)", STACKS[0], STACKS[-1], 5, ".0f"), cost_at(stack, edge)
    least, own, most = ([cost_at(one, k) for one in STACKS] for k in (EDGES[0], edge, EDGES[-1]))
    costs: list[Mark] = [Area(STACKS, least, most, "accent", f"edges from {EDGES[0]} to {EDGES[-1]}")]
    costs += [Line(STACKS, own, "accent", "the cost"), here(stack, now)]
    values: list[Mark] = [horizontal(0, x)]
    for options, (colour, label) in GAME_LINES.items():
        made = [outline_at(one, edge)["values"][options] for one in STACKS]
        values.append(Line(STACKS, made, colour, label, dashed=options == RAISING))
    panels = [
        Panel("What shove-or-fold costs", x, number_axis("bb a hand", 0, 0.3, 0.1, ".3f"), costs),
        Panel("What the small blind makes", x, number_axis("bb a hand", -0.25, 0.2, 0.1, ".3f"), values),
    ]
    readout = f"With {stack}bb it costs {now:.3f}bb a hand, or {100 * now:.1f}bb in 100 such hands."
    return Chart(panels, sentences(note, readout if now >= 5e-4 else f"With {stack}bb it costs nothing to speak of."))


def _mostly(hand: str, action: str) -> Callable[[Mapping[str, Any]], bool]:
    return lambda first: bool(first["play"][hand][[*first["overall"]].index(action)] > 0.5)


CLAIMS: Mapping[str, Callable[[Mapping[str, Any]], bool]] = {
    "Shove-or-fold costs over 0.01bb": lambda first: first["values"][LIMPING] - first["values"][SHOVING] > 0.01,
    "Some hands still shove": lambda first: first["overall"][ALL_IN] > 0,
    "AA limps": _mostly("AA", LIMP),
    "44 shoves": _mostly("44", ALL_IN),
    "Q5o limps": _mostly("Q5o", LIMP),
    "Over half of all hands limp": lambda first: first["overall"][LIMP] > 0.5,
    "Nobody makes the small raise": lambda first: not first["overall"][RAISE],
    "The small blind loses money": lambda first: first["values"][LIMPING] < 0,
}


def holds_for(claim: str, stack: int) -> str:
    """The edges, in words."""
    runs = [[*run] for holds, run in groupby(EDGES, lambda edge: CLAIMS[claim](outline_at(stack, edge))) if holds]
    if runs in ([], [EDGES]):
        return "all of them" if runs else "none of them"
    return ", ".join(f"{run[0]:g} to {run[-1]:g}" if run[1:] else f"{run[0]:g}" for run in runs)


@figure(
    STACK,
    caption="The small blind's first action with every option, at each edge, and which conclusions survive.",
    alt="As the edge grows, folds and shoves give way to limps, and at the largest edges some hands make the small "
    "raise. A table lists the edges for which each of eight conclusions holds.",
    presets={"10bb": {"stack": 10}, "20bb": {"stack": 20}},
)
def edges(stack: float) -> Chart:
    stack, _, note = nearest(stack)
    mixes = [outline_at(stack, edge)["overall"] for edge in EDGES]
    levels = [*zip(*(accumulate(mix.values(), initial=0.0) for mix in mixes), strict=True)]
    marks: list[Mark] = []
    for action, lows, highs in zip(mixes[0], levels, levels[1:], strict=False):
        marks += [Area(EDGES, lows, highs, PAINTS[action], ACTION_WORDS[action]), Line(EDGES, highs, "muted", width=1)]
    x = number_axis("Edge after the flop", EDGES[0], EDGES[-1], 0.1, ".1f")
    panel = Panel("", x, percent_axis("Share of hands", 0, 1, 0.25), marks, wide=True)
    rows = [(claim, holds_for(claim, stack)) for claim in CLAIMS]
    return Chart([panel], note, Table(("Conclusion", "Edges for which it holds"), rows, f"With {stack}bb"))
