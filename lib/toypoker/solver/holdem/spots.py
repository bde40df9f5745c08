"""The spots of "Do the toys tell the truth?": their ranges and their menus.

The ranges are illustrations. Each starts from a pre-flop range, and is thinned at every earlier decision by one
table of habits, the same on every board.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...cards.board import live_range, read_board
from ...cards.made_hands import holding
from ...checks import refusal
from ...language import say
from ...notation import ALL_IN, IP, OOP, Size
from .. import River

PREFLOP = (
    "99-22, A9s-A2s, K9s-K2s, Q9s-Q2s, J8s-J2s, T7s-T4s, 97s-95s, 86s-84s, 75s-74s, 64s-63s, 53s-52s, 43s, "
    "AJo-A4o, KJo-K9o, Q9o+, J9o+, T8o+, 98o, [50]ATs, KTs+, QTs+, J9s+, T8s+, 98s-54s, AQo, KQo, 87o[/50]",
    "22+, A2s+, K2s+, Q3s+, J5s+, T6s+, 96s+, 86s+, 75s+, 65s, 54s, A4o+, K8o+, Q9o+, J9o+, T8o+, 98o",
)
"""The big blind's call, and the button's raise to 2.5 blinds."""
POT, STACK = 5.5, 97.5


class Habit(NamedTuple):
    """How often, in percent, `player` does this with each `Holding` when the board has `cards` cards."""

    words: str
    player: int
    cards: int
    percents: tuple[int, ...]


HABITS = {
    "flop bet": Habit(say("IP bets the flop"), IP, 3, (85, 75, 45, 40, 70, 45, 65, 45, 55)),
    "flop call": Habit(say("OOP calls it"), OOP, 3, (50, 85, 100, 100, 70, 90, 70, 45, 10)),
    "second bet": Habit(say("IP bets again"), IP, 4, (90, 80, 25, 10, 65, 15, 55, 15, 30)),
    "lead": Habit(say("OOP leads the turn"), OOP, 4, (60, 55, 35, 15, 50, 5, 30, 5, 15)),
    "lead call": Habit(say("IP calls it"), IP, 4, (70, 100, 100, 90, 85, 40, 25, 5, 0)),
    "late bet": Habit(say("IP bets the turn"), IP, 4, (90, 90, 65, 30, 60, 10, 45, 10, 30)),
    "late call": Habit(say("OOP calls it"), OOP, 4, (40, 90, 100, 90, 70, 50, 25, 5, 0)),
}


Menus = tuple[Sequence[Size], Sequence[Size]]

WIDE: Menus = (0.25, 0.75, 1.5, ALL_IN), (0.1, 0.25, 0.33, 0.4, 0.5, 0.75, 1.25, 2, ALL_IN)
THIN: Menus = ((0.27, 0.59, 1.32, ALL_IN),) * 2
THREE_SIZES: Menus = ((0.36, 0.73, 1.55, ALL_IN),) * 2
RAISES: dict[str, Sequence[Size]] = {"ordinary": (0.6, ALL_IN), "all-in": (ALL_IN,)}
TOLERANCE = 1e-4


class Spot(NamedTuple):
    """`did` and `did_not` name HABITS. `called` is the one bet since the flop was dealt, in pots."""

    words: str
    board: str
    menus: Menus
    did: Sequence[str]
    did_not: Sequence[str]
    called: float = 0


CHECKED = (), ("flop bet", "lead", "late bet")
LATE_BET = ("late bet", "late call"), ("flop bet", "lead")
LAST = "king"
SPOTS = {
    "checked": Spot(say("nobody bet"), "As8h4dJd6c", WIDE, *CHECKED),
    "flop-bet": Spot(say("IP bet the flop"), "As8h4dJd6c", WIDE, ("flop bet", "flop call"), ("second bet",), 0.33),
    "turn-bet": Spot(say("IP bet the turn"), "As8h4dJd6c", WIDE, *LATE_BET, 0.75),
    "turn-lead": Spot(say("OOP bet the turn"), "As8h4dJd6c", WIDE, ("lead", "lead call"), ("flop bet",), 0.75),
    "flush": Spot(say("IP bet the turn"), "AsJh8d7h2h", THIN, *LATE_BET, 0.5),
    "paired": Spot(say("IP bet the turn"), "AsJh8d7hJs", THIN, *LATE_BET, 0.5),
    "blank": Spot(say("IP bet the turn"), "AsJh8d7h2s", THIN, *LATE_BET, 0.5),
    LAST: Spot(say("nobody bet"), "Js9h4s7cKd", THREE_SIZES, *CHECKED),
}


def ranges(spot: str, habits: Mapping[str, Habit] = HABITS) -> list[Mapping[str, float]]:
    """OOP's range and IP's as the river is dealt."""
    board = read_board(SPOTS[spot].board)
    weights = [dict(live_range("range", text, board)) for text in PREFLOP]
    for name in (*SPOTS[spot].did, *SPOTS[spot].did_not):
        _, player, cards, percents = habits[name]
        for hand in weights[player]:
            share = percents[holding(hand, board[:cards]).value] / 100
            weights[player][hand] *= share if name in SPOTS[spot].did else 1 - share
    return [{hand: weight for hand, weight in own.items() if weight} for own in weights]


def river(spot: str, raises: str = "ordinary") -> River:
    """One of SPOTS with its whole menu, and one of RAISES."""
    for name, key, options in (("spot", spot, SPOTS), ("raises", raises, RAISES)):
        if key not in options:
            raise refusal("{name} must be one of {options}, not {key!r}", name=name, options=list(options), key=key)
    (oop, ip), (oop_bets, ip_bets) = ranges(spot), SPOTS[spot].menus
    return River(oop, ip, stack_in_pots(spot), oop_bets, ip_bets, RAISES[raises], board=SPOTS[spot].board)


def stack_in_pots(spot: str) -> float:
    called = SPOTS[spot].called
    return round((STACK - called * POT) / (POT + 2 * called * POT), 1)
