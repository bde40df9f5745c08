"""Hands on real rivers: the ranges of "Do the toys tell the truth?", with few enough sizes for a row of buttons."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

from ..cards import equity
from ..cards.board import read_board
from ..cards.deck import DECK, card_name
from ..cards.made_hands import MADE_HAND_WORDS, made_hand
from ..charts.chart import Link
from ..charts.diagrams import action_colour
from ..charts.digest import range_at
from ..charts.prepared import prepared
from ..charts.real_panels import board_in_words
from ..charts.scales import dollars, whole_dollars
from ..notation import CHECK, FOLD, OOP, Action
from ..solver import River, Solution, solve
from ..solver.holdem import spots
from ..tables import percent, sentences
from ..toys.odds import pot_odds
from .question import Actions, Option, Question, Unit
from .scene import Column, RangeBar, Scene, two_chairs

RIVERS = [
    *((spot, line) for spot in ("checked", "king") for line in ("x", "x b50", "b75")),
    *((spot, line) for spot in ("turn-bet", "flush") for line in ("x", "x b50", "x b125")),
    ("paired", "x"),
    ("paired", "x b125"),
]
"""A spot, and a line of it. A code names one by its place, so new ones go last."""
COMBINATIONS = [card_name(high) + card_name(low) for low, high in combinations(DECK, 2)]
BUTTONS = {
    "x": ("c", "Check"),
    "b50": ("1", "Bet {}"),
    "b125": ("2", "Bet {}"),
    "f": ("f", "Fold"),
    "c": ("c", "Call {}"),
    "r75": ("r", "Raise to {}"),
}
BEFORE = {"checked": "Nobody bet on the flop or the turn.", "king": "Nobody bet on the flop or the turn."}
AFTER_A_BET = "Nobody bet on the flop. IP bet the turn, and OOP called."
COLUMNS, RARE = 17, 0.03


class RiverHand(NamedTuple):
    """A combination at a decision. `when_met` is its equity against the hands that do not fold to the smaller bet."""

    weight: float
    equity: float
    when_met: float
    evs: list[float]
    mix: list[float]


@prepared(["all"])
def rivers_solved(_: str) -> list[dict[str, Any]]:
    @cache
    def solved(spot: str) -> Solution:
        (oop, ip), board = spots.ranges(spot), spots.SPOTS[spot].board
        game = River(oop, ip, spots.stack_in_pots(spot), [0.75], [0.5, 1.25], [0.75], board=board)
        return solve(game, tolerance=spots.TOLERANCE, progress=False)

    return [_kept(solved(spot), line, spots.SPOTS[spot].board) for spot, line in RIVERS]


def _kept(solution: Solution, line: str, board: str) -> dict[str, Any]:
    node, mixes, equities = solution.game.tree.decisions[line], solution.strategy(line), solution.equities(line)
    weights, replies = range_at(solution, line, node.player), solution.strategy("x b50")
    callers = {hand: w * (1 - (replies[hand] or {})[FOLD]) for hand, w in range_at(solution, "x b50", OOP).items()}
    hands = {}
    for hand, evs in solution.action_values(line).items():
        if evs:
            alone = weights.get(hand, 0), equities[hand], equity(hand, callers, board) if line == CHECK else 0
            by_action = [*evs.values()], [*(mixes[hand] or dict.fromkeys(evs, 0)).values()]
            hands[hand] = [*_rounded(alone, 3), *map(_rounded, by_action, (4, 2))]
    return {"stakes": {action: child.stakes[node.player] for action, child in node.children.items()}, "hands": hands}


def _rounded(numbers: Any, digits: int) -> list[float]:
    return [round(number, digits) or 0 for number in numbers]


@cache
def _holders(river: int) -> Mapping[str, RiverHand]:
    """The worst first."""
    holders = ((hand, RiverHand(*held)) for hand, held in rivers_solved("all")[river]["hands"].items())
    return dict(sorted(holders, key=lambda pair: pair[1].equity))


@cache
def _looks(river: int) -> list[tuple[str, str, str]]:
    stakes = rivers_solved("all")[river]["stakes"].items()
    return [(BUTTONS[a][0], BUTTONS[a][1].format(whole_dollars(stake)), action_colour(a)) for a, stake in stakes]


def _actions(river: int, held: RiverHand) -> Actions:
    return Actions(
        [Option(*look, *own) for look, *own in zip(_looks(river), held.evs, held.mix, strict=True)], Unit.POTS
    )


def river_range(river: int) -> dict[str, Actions]:
    return {hand: _actions(river, held) for hand, held in _holders(river).items() if held.weight >= RARE}


@cache
def _lined_up(river: int) -> tuple[list[Column], dict[str, float]]:
    holders, places, before = _holders(river), {}, 0.0
    whole, parts = sum(held.weight for held in holders.values()), [list[RiverHand]() for _ in range(COLUMNS)]
    for hand, held in holders.items():
        places[hand], before = (before + held.weight / 2) / whole, before + held.weight
        parts[min(COLUMNS - 1, int(places[hand] * COLUMNS))].append(held)

    def column(part: list[RiverHand]) -> Column:
        totals = [*map(sum, zip(*([held.weight * often for often in held.mix] for held in part), strict=True))]
        return sum(held.weight for held in part) / whole, [total / sum(totals) for total in totals]

    return [column(part) for part in parts if any(held.weight for held in part)], places


def _why(held: RiverHand, actions: Actions, b: float) -> str:
    had, best = percent(held.equity), actions.best.colour
    if b:
        bluff = "A call wins little or nothing, and its cards make it a good bluff."
        raised = "" if best != "raise" else "It is strong enough to raise." if held.equity > 0.6 else bluff
        return sentences(f"A call must win {percent(pot_odds(b))} of the time, and this wins {had}.", raised)
    if held.equity < 0.3:
        bluff = "So it has little to lose by bluffing." if best == "bet" else "Other hands make better bluffs."
        return sentences(f"A check wins only {had} of the time.", bluff)
    thin = "It needs more than half, since it may be raised." * (best == "check" and held.when_met > 0.5)
    met = percent(held.when_met)
    return sentences(f"It beats {had} of OOP's hands, and {met} of those that do not fold to $50.", thin)


def river_question(river: int, hand: str) -> Question | None:
    if not (held := _holders(river).get(hand)):
        return None
    spot, line = RIVERS[river]
    board, b, actions = spots.SPOTS[spot].board, Action.named(line.split()[-1]).size, _actions(river, held)
    made, shown = MADE_HAND_WORDS[made_hand(hand, read_board(board))], board_in_words(hand, "")
    told = {"x": "OOP checks.", "b75": f"OOP bets {dollars(b)}."}.get(line, f"You check, and IP bets {dollars(b)}.")
    chairs = two_chairs(board_in_words(hand), line in ("x", "b75"), dollars(b) if b else "")

    def range_bar() -> RangeBar:
        columns, places = _lined_up(river)
        return RangeBar(columns, shown, places[hand])

    return Question(
        sentences(f"You hold {shown}: {made}.", BEFORE.get(spot, AFTER_A_BET), told),
        actions,
        _why(held, actions, b),
        setting=f"The board is {board_in_words(board)}. IP raised on the button, and OOP called in the big blind. "
        f"The pot is $100, with {whole_dollars(spots.stack_in_pots(spot))} behind.",
        picture=Scene(*chairs, board_in_words(board), "Pot: $100", actions.options, range_bar).drawn,
        link=Link("Real rivers", "applications/real_rivers"),
    )
