"""Figures for the [0,1] game."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any

from ..charts import NARROW, Area, Box, Chart, Choice, Line, Mark, Panel, PercentSlider, Points, Slider, Text, figure
from ..charts.diagrams import ACTION_COLOURS, diagram, tree_panel
from ..charts.plots import band, curve, from_solver, here, horizontal, number_axis, percent_axis, plot, spread
from ..charts.prepared import prepared
from ..charts.rivers import bet_slider, ev_axis, size_axis
from ..charts.solutions import columns_panel
from ..language import say
from ..notation import ALL_IN, CALL, CHECK, FOLD, VERBS, Action, ActionKind, Mix, bet_name
from ..solver import River, Solution, solve
from ..tables import Table, percent, sentences, small_percent
from ..toys import zero_one
from ..toys.wagers import river_stakes

STACK, HANDS = 10, 100
SIZES = (0.36, 0.73, 1.55)
HAND_AXIS = number_axis("Hand", 0, 1, 0.25)


def ladder(count: int) -> dict[int, float]:
    """A range of `count` equally likely hands, numbered from 1."""
    return dict.fromkeys(range(1, count + 1), 1)


def _ruler(top: float, title: str, parts: list[tuple[float, ActionKind, str]]) -> list[Mark]:
    """Hands from 0 to 1, cut into parts: each has its upper end, its action and its word."""
    marks: list[Mark] = [Text(1, top, title, "muted", "start", bold=True)]
    low = 0.0
    for i, (high, kind, word) in enumerate(parts):
        left, right = (10 + (NARROW - 20) * hand for hand in (low, high))
        tip = f"{word}: {low:.3f} to {high:.3f}"
        marks.append(Box(left, right, top + 62, top + 32, ACTION_COLOURS[kind], VERBS[kind], tip=tip))
        marks.append(Text(min(max((left + right) / 2, 16), NARROW - 18), top + 22, word, size=11.5))
        if i:
            marks.append(Text(left, top + 74, f"{low:.2f}", size=11))
        low = high
    return marks


@figure(
    PercentSlider("calls", "They call", 0.1, 0.9, 0.01, 0.3, "% of hands"),
    caption="What each of your hands makes by betting $100, and by checking. They call with their best hands.",
    alt="Checking is a straight line that rises with your hand. Betting is flat for hands that lose to every caller, "
    "and then rises steeply. Betting is higher at the far left, if they fold enough, and at the far right.",
    presets={"They call 30%": {"calls": 0.3}, "They call 50%": {"calls": 0.5}},
)
def bet_or_check(calls: float) -> Chart:
    t, c, v = zero_one.best_reply(1, 1 - calls)
    hands = spread(0, 1, 21, [t, c, v])
    betting = [zero_one.ev_betting(hand, 1, c) for hand in hands]
    marks: list[Mark] = [
        Area(hands, hands, [*map(max, hands, betting)], "bet"),
        Line(hands, hands, "check", "check"),
        Line(hands, betting, "bet", "bet"),
    ]
    verdict = {
        1: "That is so many bluffs that they should call more.",
        -1: "That is so few bluffs that they should call less.",
    }
    reply = f"You should bluff with your worst {percent(t)} of hands, and bet your best {percent(1 - v)} for value."
    if t < 1e-9:
        reply = f"You should never bluff, and should bet your best {percent(1 - v)} of hands for value."
    readout = sentences(reply, verdict.get(river_stakes(1)[0].over(t, 1 - v).sign, ""))
    return plot(
        number_axis("Your hand, from worst to best", 0, 1, 0.25),
        percent_axis("Its EV (% of pot)", -1, 2, 1),
        marks,
        readout,
        260,
    )


@figure(
    caption="The half-street [0,1] game. Each player's hand is a point on the line, and the higher point wins.",
    alt="Two lines from 0 to 1, with one hand marked on each. IP checks or bets; facing a bet, OOP folds or calls.",
)
def rules() -> Chart:
    marks: list[Mark] = []
    for y, player, hand in ((65, "OOP", 0.42), (145, "IP", 0.7)):
        x = 60 + 250 * hand
        marks += [Text(1, y, player, anchor="start", size=13, bold=True), Line([60, 310], [y, y], "muted")]
        marks += [Text(60, y + 17, "0, worst", "muted"), Text(310, y + 17, "1, best", "muted")]
        marks += [Points([x], [y], "accent"), Text(x, y - 17, f"say, {hand}")]
    tree = River({1: 1}, {1: 1}, STACK, ip_bets=[0.5]).tree
    return Chart([diagram("The hands", marks, 200), tree_panel(tree, {0.5: "b"}, 200)])


@figure(
    bet_slider(1),
    caption="Von Neumann's solution for one size, and what that size earns.",
    alt="IP bluffs its worst hands, checks the middle and bets the best. OOP folds below a threshold. "
    "IP's EV peaks at a bet of one pot.",
    presets={"Quarter pot": {"b": 0.25}, "Pot": {"b": 1}, "Four pots": {"b": 4}},
)
def one_size(b: float) -> Chart:
    t, c, v = zero_one.thresholds(b)
    bet, check, fold, call = ActionKind.BET, ActionKind.CHECK, ActionKind.FOLD, ActionKind.CALL
    rulers = _ruler(22, "IP's hands, from 0 to 1", [(t, bet, "bluff"), (v, check, "check"), (1, bet, "value")])
    rulers += _ruler(142, "OOP's hands, facing the bet", [(c, fold, "fold"), (1, call, "call")])
    marks: list[Mark] = [curve(zero_one.ev_ip, spread(0, 4, 81), "accent", "IP's EV"), here(b, zero_one.ev_ip(b))]
    return Chart(
        [diagram("The strategies", rulers, 250), Panel("The size", size_axis(), ev_axis(0.5, 0.56, 0.02), marks, 250)],
        f"IP bluffs {percent(t)} of its hands and value bets {percent(1 - v)}. OOP calls {percent(1 - c)}. "
        f"IP gets {percent(zero_one.ev_ip(b), 2)} of the pot.",
    )


@cache
def _half_street(hands: int, b: float) -> Solution:
    return solve(River(ladder(hands), ladder(hands), STACK, ip_bets=[b]))


@figure(
    Slider("hands", "Hands N", 2, 40, 1, 5, "a player", whole=True),
    bet_slider(1),
    caption="The solver on N hands. The dots above the columns are von Neumann's thresholds.",
    alt="Columns of the solver's frequencies for each hand, whose edges approach the formula's thresholds, and rings "
    "for its EV that close in on the formula's line as the hands increase.",
    presets={"3 hands": {"hands": 3}, "10 hands": {"hands": 10}, "40 hands": {"hands": 40}},
    needs_lp=True,
)
def convergence(hands: int, b: float) -> Chart:
    solution, exact, (t, c, v) = _half_street(hands, b), zero_one.ev_ip(b), zero_one.thresholds(b)

    def columns(title: str, line: str, *edges: float) -> Panel:
        mixes = {f"Hand {hand}": mix for hand, mix in solution.strategy(line).items()}
        return columns_panel(title, HAND_AXIS, mixes, [Points(edges, [1] * len(edges), "accent", "threshold")])

    counts = [2, 3, 4, 6, 9, 14, 20]
    x, evs = number_axis("Hands N", 0, 40, 10, ".0f"), [_half_street(count, b).ev_ip for count in counts]
    formula, rings = horizontal(exact, x, "accent", "formula"), from_solver([*counts], evs)
    values = Panel("", x, ev_axis(0.5, 0.57, 0.02), [formula, rings, here(hands, solution.ev_ip)], 200, wide=True)
    panels = [columns("IP", CHECK, t, v), columns("OOP, facing the bet", f"x {bet_name(b, STACK)}", c), values]
    ev = solution.ev_ip
    readout = f"With {hands} hands IP gets {percent(ev, 3)} of the pot, and the formula {percent(exact, 3)}."
    return Chart(panels, readout, invariants=[ev, *evs])


NEWMAN_MENU = (0.1, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8, 1, 1.25, 1.5, 1.8, 2.2, 2.6, 3.2, 4, 5.5, 8)


@prepared(["100"])
def newman_by_solver(hands: str) -> dict[str, Any]:
    """IP's EV, and the average size of each hand that always bets for value."""
    count = int(hands)
    solution = solve(River(ladder(count), ladder(count), STACK, ip_bets=NEWMAN_MENU))
    sizes = {}
    for hand, mix in solution.strategy(CHECK).items():
        if mix and int(hand) > count / 2 and mix[CHECK] < 1e-9:
            sizes[hand] = sum(size * mix[bet_name(size, STACK)] for size in NEWMAN_MENU)
    return {"ev_ip": solution.ev_ip, "hands": [(int(h) - 0.5) / count for h in sizes], "sizes": [*sizes.values()]}


@figure(
    PercentSlider("hand", "Hand beats", 0, 0.98, 0.005, 0.9, "% of hands"),
    caption="Newman's size for each hand. The rings are the solver's, on 100 hands with 17 sizes to choose from.",
    alt="Hands below one seventh bluff, and those up to four sevenths check. From there the size climbs from zero, "
    "slowly at first and then without limit.",
    presets={"Just a bet": {"hand": 0.65}, "Half pot": {"hand": 17 / 21}, "Pot": {"hand": 25 / 28}},
)
def any_size(hand: float) -> Chart:
    y = percent_axis(say("Bet (% of pot)"), 0, 4, 1, ".0%")
    bluffs, first = float(zero_one.NEWMAN_BLUFFS), zero_one.newman_hand(0)
    solved = newman_by_solver("100")
    in_view = [(h, size) for h, size in zip(solved["hands"], solved["sizes"], strict=True) if size <= y.high]
    size = zero_one.newman_size(hand)
    marks: list[Mark] = [
        band(0, bluffs, y, "bet", "bluff, with any size"),
        band(bluffs, first, y, "check", "check"),
        curve(zero_one.newman_size, spread(first, 0.985, 84), "accent", "value bet"),
        from_solver([h for h, _ in in_view[::2]], [size for _, size in in_view[::2]]),
        here(hand, size),
    ]
    readout = "This hand bluffs, and every size does equally well." if hand < bluffs else "This hand checks."
    if size:
        calls = zero_one.newman_call(size)
        readout = f"This hand bets {small_percent(size, 0)} of the pot. OOP calls that above {calls:.3f}."
    return plot(number_axis(say("Hand"), 0, 1, 0.25, ".3f"), y, marks, readout, 300)


MENUS = {"none": (), "155": SIZES[2:], "73": SIZES[1:2], "36": SIZES[:1], "36-73": SIZES[:2], "all": SIZES}
MENUS["no-traps"] = SIZES
GROUP = 5


def full_street_game(oop_bets: tuple[float, ...], hands: int = HANDS) -> River:
    return River(ladder(hands), ladder(hands), STACK, oop_bets, SIZES, [ALL_IN])


@prepared(MENUS)
def full_street_by_solver(menu: str) -> dict[str, Any]:
    """OOP's EV, its first move in groups of hands, and how often IP raises its smallest bet."""
    best_tenth = range(HANDS - HANDS // 10 + 1, HANDS + 1)
    locks: dict[str, Any] = {"": {hand: {"b155": 1} for hand in best_tenth}} if menu == "no-traps" else {}
    solution = solve(full_street_game(MENUS[menu]), locks=locks)
    first = solution.strategy("")
    groups = {i: [*first][i : i + GROUP] for i in range(0, HANDS, GROUP)}
    replies: dict[str, Mix | None] = {a: solution.strategy(a).overall() for a in first.overall() or {} if a != CHECK}
    columns = {i: first.overall(hands) for i, hands in groups.items()}
    return {"ev_oop": solution.ev_oop, "columns": columns, "overall": first.overall(), "replies": replies}


def _menu_in_words(menu: str) -> str:
    sizes = ", ".join(map(percent, MENUS[menu]))
    return f"{sizes}, without traps" if menu == "no-traps" else sizes or "No bets"


@figure(
    Choice("menu", "OOP's sizes", {menu: _menu_in_words(menu) for menu in MENUS}, "all"),
    caption="OOP's first move on the full street, solved on 100 hands and shown in groups of five. IP always has all "
    "three sizes. “Without traps” locks OOP's best tenth of hands to the largest size.",
    alt="Columns of frequencies from the worst hand to the best. With all three sizes, the worst hands bluff, the "
    "next check, and above one half the size grows with the hand. The very best hands take every action.",
    presets={"One size": {"menu": "36"}, "Without traps": {"menu": "no-traps"}},
)
def three_sizes(menu: str) -> Chart:
    solved = full_street_by_solver(menu)
    names = (f"{low:.2f} to {high:.2f}" for low, high in pairwise(spread(0, 1, HANDS // GROUP + 1)))
    columns = dict(zip(names, solved["columns"].values(), strict=True))
    panel = replace(columns_panel("", HAND_AXIS, columns), height=260, wide=True)
    ev, gain = percent(solved["ev_oop"], 2), percent(solved["ev_oop"] - full_street_by_solver("none")["ev_oop"], 2)
    readout = f"OOP gets {ev} of the pot, which is {gain} more than by always checking."
    if not MENUS[menu]:
        return Chart([panel], f"OOP gets {ev} of the pot.")
    replies = {bet: (mix[FOLD], mix[CALL], mix[ALL_IN]) for bet, mix in solved["replies"].items() if mix}
    rows = [[*map(percent, (Action.named(bet).size, solved["overall"][bet], *replies[bet]))] for bet in replies]
    return Chart([panel], readout, Table(("Size", "OOP bets it", "IP folds", "IP calls", "IP raises"), rows))
