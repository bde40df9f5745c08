"""The game builder: any toy game of up to three streets, typed in and solved."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..cards.toy_ranks import rank_value
from ..charts import Axis, Chart, Choice, Entry, Line, Mark, Presets, figure
from ..charts.controls import Values, blaming
from ..charts.diagrams import rules_chart, strategy_panels
from ..charts.plots import fitted_percent_axis, from_solver, horizontal, plot
from ..charts.rivers import size_axis, size_in_words, stack_slider
from ..charts.solutions import columns_panel, shares_in_words, tree_chart
from ..checks import doubts
from ..notation import ALL_IN, IP, OOP, PLAYERS, Size
from ..reading.public_cards import EXAMPLE as ONE_DRAW
from ..reading.public_cards import read_cards
from ..reading.sizes import read_bets, read_raises
from ..reading.toy_games import read_ranks
from ..solver import Game, River, Solution, Street, solve
from ..solver.action_values import HEAD
from ..solver.street import MENUS, check_changes
from ..strategies import HARDLY_EVER, Decision, as_data
from ..tables import Table, percent, sentences

MAX_ENDINGS, MAX_MEETINGS = 1_000, 30_000
MOST_DECISIONS, FOR_EACH_LATER_STREET = 8, 4
TRIAL_SIZES = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.75, 1, 1.25, 1.5, 2, 3)
FEW_HANDS = 5

LATER_SIZES = {"same": "The same on every street", "own": "Different on each street"}
VIEWS = {
    "strategy": "The equilibrium",
    "evs": "Each action's EV",
    "tree": "The tree",
    "ip-size": "EV against IP's size",
    "oop-size": "EV against OOP's size",
}


class _TooLargeError(Exception):
    pass


def _game(
    oop: str, ip: str, stack: float, oop_bets: str, ip_bets: str, raises: str = "", deck: str = "separate"
) -> Values:
    street = {"street": "full", "oop_bets": oop_bets} if oop_bets else {"street": "half"}
    sizes = {"ip_bets": ip_bets, "raises": raises, **street}
    return {"oop": oop, "ip": ip, "deck": deck, "stack": stack, **sizes, "streets": "1"}


def _streets(count: int, first: Values) -> Values:
    """The same betting on each, and cards that change nothing."""
    return {**first, "streets": str(count), "sizes": "same"} | {f"cards_{n}": "" for n in range(2, count + 1)}


def _draw(turn: Values, cards: str, river_bets: str) -> Values:
    """A turn, a card, and a river on which only IP may bet."""
    river = {"cards_2": cards, "ip_bets_2": river_bets, "raises_2": ""}
    return {**turn, "streets": "2", "sizes": "own", **river} | ({"oop_bets_2": ""} if turn["street"] == "full" else {})


THREE_SIZES = "36%, 73%, 155%"
TWO_DRAWS = "flush 9: J becomes A; straight 9: T becomes A; blank 26"
GAMES: Presets = {
    "AKQ": _game("K", "A, Q", 3, "", "50%, 100%, all-in"),
    "AKQJ": _game("A 10%, Q 90%", "K, J", 3, "", "50%, 124%, all-in"),
    "Full street": _game("A, Q", "K, J", 10, "all-in", "55%", "all-in"),
    "Mirror": _game("K, J", "A 15%, Q 85%", 10, "20%, 40%, 60%", "all-in", "all-in"),
    "Two sizes": _game("K 20%, J 80%", "A, Q, T:2", 10, "", "56%, all-in", "all-in"),
    "[0,1] half street": _game("1-20", "1-20", 10, "", "100%"),
    "[0,1] full street": _game("1-20", "1-20", 10, THREE_SIZES, THREE_SIZES, "all-in"),
    "Kuhn poker": _game("K, Q, J", "K, Q, J", 0.5, "50%", "50%", deck="shared"),
    "Two streets": _streets(2, _game("K", "A, Q:4", 4, "", "50%, 100%, all-in")),
    "Three streets": _streets(3, _game("K", "A, Q:4", 13, "", "50%, 100%, all-in")),
    "Streets with traps": _streets(3, _game("A 10%, Q 90%", "K, J:4", 13, "", "50%, 100%, all-in")),
    "Face-up draw": _draw(_game("K", "J", 4, "25%", ""), ONE_DRAW, "100%"),
    "Hidden draws": _draw(_game("K", "J, T", 4, "50%", ""), TWO_DRAWS, "100%"),
    "Protection": _draw(_game("K", "A, J:4", 4, "20%, 35%, 100%", ""), ONE_DRAW, ""),
    "Semi-bluff": _draw(_game("K", "A, J:3, T:6", 4, "", "100%"), ONE_DRAW, "100%"),
}


def _later_street(number: int) -> list[Entry]:
    def exists(values: Values) -> bool:
        return int(values["streets"]) >= number

    def differs(values: Values) -> bool:
        return exists(values) and values["sizes"] == "own"

    def oop_may_bet(values: Values) -> bool:
        return differs(values) and values["street"] == "full"

    cards = f"cards_{number}", f"Street {number} cards", read_cards, "", [ONE_DRAW]
    return [
        Entry(*cards, exists, multiline=True),
        Entry(f"oop_bets_{number}", f"Street {number} OOP bets", read_bets, "all-in", ["75%, all-in"], oop_may_bet),
        Entry(f"ip_bets_{number}", f"Street {number} IP bets", read_bets, "all-in", ["75%, all-in"], differs),
        Entry(f"raises_{number}", f"Street {number} raises", read_raises, "", ["all-in"], differs),
    ]


@figure(
    caption="Kuhn poker, with b as half the pot. The players share one deck, so they never hold the same card.",
    alt="Both players hold K, Q or J. Either may bet once, and the other then folds or calls.",
)
def rules() -> Chart:
    thirds = dict.fromkeys("KQJ", "1/3")
    return rules_chart(thirds, thirds, River({"K": 1}, {"Q": 1}, 1, [0.5], [0.5]), 230)


@figure(
    Entry("oop", "OOP holds", read_ranks, "K 20%, J 80%", ["A, Q:3", "1-8"], multiline=True),
    Entry("ip", "IP holds", read_ranks, "A, Q, T:2", ["K 40%, J 60%"], multiline=True),
    Choice("deck", "Dealt from", {"separate": "Separate decks", "shared": "One deck (no ties)"}, "separate"),
    stack_slider(10),
    Choice("street", "Street", {"half": "Half: OOP must check", "full": "Full: OOP may bet"}, "half"),
    Entry("oop_bets", "OOP's bets", read_bets, "all-in", ["33%, 75%, all-in"], lambda v: v["street"] == "full"),
    Entry("ip_bets", "IP's bets", read_bets, "56%, all-in", ["33%, 75%, all-in", ""]),
    Entry("raises", "Raises", read_raises, "all-in", ["100%, all-in", ""]),
    Choice("streets", "Number of streets", {"1": "One", "2": "Two", "3": "Three"}, "1"),
    Choice("sizes", "Later sizes", LATER_SIZES, "same", lambda v: v["streets"] != "1"),
    *_later_street(2),
    *_later_street(3),
    Choice("view", "Show", VIEWS, "strategy"),
    caption="The builder's answers are exact. The Python reproduces them, in Jupyter or as a script.",
    alt="The equilibrium of the game in the controls, as bars of frequencies, a table of EVs, a tree or a curve.",
    presets=GAMES,
    needs_lp=True,
    words_first=True,
)
def game(view: str, **form: Any) -> Chart:
    typed = _typed_game(form)
    try:
        solution = _solve_small(typed)
        if view in _SIZE_VIEWS:
            chart = _by_size(_SIZE_VIEWS[view], solution, first_only=form["sizes"] == "own")
        else:
            chart = _VIEWS[view](solution)
    except _TooLargeError as error:
        return Chart([], str(error), code=_python(typed))
    return replace(chart, code=_python(typed), invariants=[solution.ev_ip, solution.exploitability, *chart.invariants])


def _typed_game(form: Values) -> Game:
    def street(suffix: str) -> Street:
        menus = {name: form[name + suffix * (form["sizes"] == "own")] for name in MENUS}
        return Street(**menus | ({"oop_bets": []} if form["street"] == "half" else {}) | form.get(f"cards{suffix}", {}))

    streets = [street("")]
    for number in range(2, int(form["streets"]) + 1):
        streets.append(street(f"_{number}"))
        with blaming(f"cards_{number}"):
            check_changes(streets[-1], [*form["oop"], *form["ip"]])
    return Game(form["oop"], form["ip"], form["stack"], streets, shared_deck=form["deck"] == "shared")


def _solve_small(typed: Game) -> Solution:
    endings = len(typed.tree.endings)
    meetings = endings * len(typed.oop) * len(typed.ip)
    if endings > MAX_ENDINGS or meetings > MAX_MEETINGS:
        raise _TooLargeError(
            f"This game is too large for the builder: it has {endings:,} endings, and {meetings:,} counting each "
            f"pair of hands. The limits are {MAX_ENDINGS:,} and {MAX_MEETINGS:,}. Run the Python below in Jupyter."
        )
    return solve(typed)


def _python(typed: Game) -> str:
    def arguments(values: Values, indent: int) -> str:
        written = ((name, json.dumps(value, ensure_ascii=False)) for name, value in values.items() if value)
        return "".join(f"{' ' * indent}{name}={text},\n" for name, text in written)

    data = as_data(typed)
    streets, deck = data.pop("streets"), "    shared_deck=True,\n" * data.pop("shared_deck")
    kind, imports, betting = "River", "River", arguments(streets[0], 4)
    if streets[1:]:
        each = "".join(f"        Street(\n{arguments(street, 12)}        ),\n" for street in streets)
        kind, imports, betting = "Game", "Game, Street", f"    streets=[\n{each}    ],\n"
    body = re.sub(r"\.0\b", "", arguments(data, 4) + betting + deck)
    return f"from toypoker.solver import {imports}, solve\n\ngame = {kind}(\n{body})\nprint(solve(game))"


def _common(solution: Solution) -> tuple[list[Decision], str]:
    """The decisions that come up most, in the order of play, and the read-out."""
    reached = [decision for decision in solution.choices() if decision.reach >= HARDLY_EVER]
    most = MOST_DECISIONS + FOR_EACH_LATER_STREET * (len(solution.game.streets) - 1)
    top = {decision.line for decision in sorted(reached, key=lambda d: -round(d.reach, 9))[:most]}
    note = f"These are the {len(top)} most common of {len(reached)} decisions." if len(top) < len(reached) else ""
    readout = sentences(shares_in_words(solution), note if reached else "Nobody has a choice to make.")
    return [decision for decision in reached if decision.line in top], readout


def _strategy(solution: Solution) -> Chart:
    decisions, readout = _common(solution)
    if max(len(solution.game.oop), len(solution.game.ip)) <= FEW_HANDS:
        return Chart(strategy_panels(solution, decisions), readout)
    panels = []
    for decision in decisions:
        hands = sorted(decision, key=rank_value)
        ticks = tuple((i + 0.5, hand) for i, hand in enumerate(hands))
        x = Axis(0, len(hands), "Hand, from worst to best", ticks[:: -2 if len(hands) > 12 else -1])
        columns = {hand: decision.advice(hand) for hand in hands}
        panels.append(columns_panel(decision.situation, x, columns))
    return Chart(panels, readout)


def _evs(solution: Solution) -> Chart:
    decisions, readout = _common(solution)
    tables = [solution.action_values(decision.line).table() for decision in decisions]
    rows = [row for table in tables for row in [[table.title], *table.rows]]
    return Chart([], readout, Table(HEAD, rows, "In pots. What a hand has already bet counts as spent."))


def _by_size(player: int, solution: Solution, first_only: bool) -> Chart:
    """It tries each size in the player's first field of bets, which serves every street or the `first_only`."""
    stack, name, streets = solution.game.stack, PLAYERS[player], solution.game.streets
    tried = 1 if first_only else len(streets)
    where = "" if len(streets) == 1 else " on street 1" if first_only else " on every street"

    def ev(*sizes: Size) -> float:
        with doubts():  # they would be about sizes that the reader did not choose
            varied = [
                replace(s, ip_bets=sizes) if player == IP else replace(s, oop_bets=sizes) for s in streets[:tried]
            ]
            changed = replace(solution.game, streets=[*varied, *streets[tried:]])
        return _solve_small(changed).ev(name)

    sizes = sorted({min(size, stack) for size in TRIAL_SIZES})
    evs, never, own, all_in = [ev(size) for size in sizes], ev(), solution.ev(name), ev(ALL_IN)
    x = size_axis(3, f"{name}'s only size{where} (% of pot)")
    marks: list[Mark] = [
        horizontal(never, x, "check", f"{name} never bets first"),
        horizontal(own, x, "bet", "your sizes"),
        horizontal(all_in, x, "all-in", "all-in only"),
        Line(sizes, evs, "accent", width=1.4),
        from_solver(sizes, evs),
    ]
    best, size = max((round(value, 9), size) for value, size in zip([*evs, all_in], [*sizes, stack], strict=True))
    found = f"The best of these sizes is {size_in_words(size, stack)}, for {percent(best, 2)}."
    found = sentences(found, "A larger one may do better still." if size == TRIAL_SIZES[-1] < stack else "")
    readout = f"{found if best > never + 1e-9 else 'No single size helps.'} Your sizes get {name} {percent(own, 2)}."
    y = fitted_percent_axis(f"{name}'s EV (% of pot)", [*evs, never, own, all_in])
    return replace(plot(x, y, marks, readout), invariants=evs)


_VIEWS: dict[str, Callable[[Solution], Chart]] = {"strategy": _strategy, "evs": _evs, "tree": tree_chart}
_SIZE_VIEWS = {"ip-size": IP, "oop-size": OOP}
