"""The game builder: any toy game of up to three streets, typed in and solved."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from ...cards.toy_ranks import check_changes
from ...charts import Chart, Choice, Entry, Presets, figure
from ...charts.controls import Values, blaming
from ...charts.diagrams import rules_chart
from ...charts.patience import STOPPED, in_slices, unless_stopped
from ...charts.rivers import stack_slider
from ...progress import finished
from ...reading.public_cards import EXAMPLE as ONE_DRAW
from ...reading.public_cards import read_cards
from ...reading.sizes import read_bets, read_raises
from ...reading.text import as_a_sentence, tidy
from ...reading.toy_games import read_ranks
from ...solver import Game, River, Street
from ...solver.tree import MENUS
from ...strategies import as_data
from ...tables import percent, sentences
from .views import TooLargeError, is_slow, view_steps

LATER_SIZES = {"same": "As on street 1", "own": "Street by street"}
VIEWS = {
    "strategy": "The equilibrium",
    "evs": "Each action's EV",
    "tree": "The tree",
    "ip-size": "EV against IP's size",
    "oop-size": "EV against OOP's size",
}
SAME = "same"
ONE_STREET = {"streets": "1", "sizes": "same", "cards_2": "", "cards_3": ""}
ONE_STREET |= {f"{menu}_{number}": SAME for menu in MENUS for number in (2, 3)}


def _game(oop: str, ip: str, stack: float, oop_bets: str, ip_bets: str, raises: str = "", **more: str) -> Values:
    street = {"street": "full", "oop_bets": oop_bets} if oop_bets else {"street": "half"}
    sizes = {"ip_bets": ip_bets, "raises": raises, **street}
    return {"oop": oop, "ip": ip, "deck": "separate", "stack": stack, **sizes, **ONE_STREET, **more}


def _draw(turn: Values, cards: str, river_bets: str) -> Values:
    """A turn, a card, and a river on which only IP may bet."""
    return {**turn, "streets": "2", "sizes": "own", "cards_2": cards, "oop_bets_2": "", "ip_bets_2": river_bets}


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
    "Two streets": _game("K", "A, Q:4", 4, "", "50%, 100%, all-in", streets="2"),
    "Three streets": _game("K", "A, Q:4", 13, "", "50%, 100%, all-in", streets="3"),
    "Streets with traps": _game("A 10%, Q 90%", "K, J:4", 13, "", "50%, 100%, all-in", streets="3"),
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

    def sizes(menu: str, label: str, read: Callable[[str, str], Any], example: str) -> Entry:
        def or_same(label: str, text: str) -> Any:
            return None if tidy(label, text) == SAME else read(label, text)

        shown = oop_may_bet if menu == "oop_bets" else differs
        return Entry(f"{menu}_{number}", label, or_same, SAME, [example], shown)

    cards = f"cards_{number}", f"Street {number} cards", read_cards, "", [ONE_DRAW]
    return [
        Entry(*cards, exists, multiline=True),
        sizes("oop_bets", f"Street {number} OOP bets", read_bets, "75%, all-in"),
        sizes("ip_bets", f"Street {number} IP bets", read_bets, "75%, all-in"),
        sizes("raises", f"Street {number} raises", read_raises, "all-in"),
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
    STOPPED,
    caption="The builder's answers are exact. The Python reproduces them, in Jupyter or as a script.",
    alt="The equilibrium of the game in the controls, as bars of frequencies, a table of EVs, a tree or a curve.",
    presets=GAMES,
    needs_lp=True,
    words_first=True,
)
def game(view: str, stopped: str, **form: Any) -> Chart:
    typed = _typed_game(form)
    try:
        if is_slow(view, typed):
            chart = unless_stopped(_slow_view, view, typed, form["sizes"] == "own", stopped=stopped)
        else:
            chart = finished(view_steps(view, typed, form["sizes"] == "own"))
    except TooLargeError as error:
        return Chart([], str(error), code=_python(typed))
    return replace(chart, readout=sentences(chart.readout, *_cards_in_words(typed)), code=_python(typed))


_slow_view = in_slices(view_steps)


def _typed_game(form: Values) -> Game:
    barred: dict[str, Any] = {"oop_bets": []} if form["street"] == "half" else {}
    menus = {menu: form[menu] for menu in MENUS} | barred
    streets = [Street(**menus)]
    for number in range(2, int(form["streets"]) + 1):
        own = {menu: form[f"{menu}_{number}"] for menu in MENUS if form["sizes"] == "own"}
        menus |= {menu: sizes for menu, sizes in own.items() if sizes is not None} | barred
        streets.append(Street(**menus, **form[f"cards_{number}"]))
        with blaming(f"cards_{number}"):
            check_changes(streets[-1].becomes, [*form["oop"], *form["ip"]])
    with as_a_sentence():
        return Game(form["oop"], form["ip"], form["stack"], streets, shared_deck=form["deck"] == "shared")


def _cards_in_words(typed: Game) -> Iterator[str]:
    """How the cards were read, so that a slip shows."""
    for number, street in enumerate(typed.streets, 1):
        for card, changes in street.becomes.items():
            chance = percent(street.cards[card] / sum(street.cards.values()))
            ranks = " and ".join(f"{hand} as {rank}" for hand, rank in changes.items())
            yield f"On street {number}, “{card}” falls {chance} of the time, and ranks {ranks}."
        if street.cards and not street.becomes:
            yield f"On street {number}, no card changes a hand. To change one, write “{ONE_DRAW}”."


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
