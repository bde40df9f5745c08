"""The builder's presets: the book's games, as the text of its controls."""

from ...charts import Presets
from ...charts.controls import Values
from ...reading.public_cards import EXAMPLE as ONE_DRAW
from ...solver.tree import MENUS

SAME = "same"
ONE_STREET = {"streets": "1", "sizes": "same", "cards_2": "", "cards_3": ""}
ONE_STREET |= {f"{menu}_{number}": SAME for menu in MENUS for number in (2, 3)}


def _game(
    oop: str, ip: str, stack: float, oop_bets: str, ip_bets: str, raises: str = "", deck: str = "separate"
) -> Values:
    street = {"street": "full", "oop_bets": oop_bets} if oop_bets else {"street": "half"}
    sizes = {"ip_bets": ip_bets, "raises": raises, **street}
    return {"oop": oop, "ip": ip, "deck": deck, "stack": stack, **sizes, **ONE_STREET}


def _streets(count: int, first: Values) -> Values:
    return {**first, "streets": str(count)}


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
    "Two streets": _streets(2, _game("K", "A, Q:4", 4, "", "50%, 100%, all-in")),
    "Three streets": _streets(3, _game("K", "A, Q:4", 13, "", "50%, 100%, all-in")),
    "Streets with traps": _streets(3, _game("A 10%, Q 90%", "K, J:4", 13, "", "50%, 100%, all-in")),
    "Face-up draw": _draw(_game("K", "J", 4, "25%", ""), ONE_DRAW, "100%"),
    "Hidden draws": _draw(_game("K", "J, T", 4, "50%", ""), TWO_DRAWS, "100%"),
    "Protection": _draw(_game("K", "A, J:4", 4, "20%, 35%, 100%", ""), ONE_DRAW, ""),
    "Semi-bluff": _draw(_game("K", "A, J:3, T:6", 4, "", "100%"), ONE_DRAW, "100%"),
}
