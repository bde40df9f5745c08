"""Hands on real rivers: the ranges of "Do the toys tell the truth?", with few enough sizes for a row of buttons."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

from ..cards.board import read_board
from ..cards.deck import DECK, card_name
from ..cards.made_hands import MADE_HAND_WORDS, made_hand
from ..charts.chart import Link
from ..charts.diagrams import action_colour
from ..charts.digest import range_at
from ..charts.prepared import prepared
from ..charts.real_panels import board_in_words, is_sized
from ..charts.scales import dollars, whole_dollars
from ..language import say
from ..notation import FOLD, Action
from ..solver import River, Solution, solve
from ..solver.holdem import spots
from ..tables import percent, sentences
from ..toys.odds import must_win, pot_odds, required_folds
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
    "x": ("c", say("Check")),
    "b50": ("1", say("Bet {}")),
    "b125": ("2", say("Bet {}")),
    "f": ("f", say("Fold")),
    "c": ("c", say("Call {}")),
    "r75": ("r", say("Raise to {}")),
}
CHECKED_DOWN = say("Nobody bet on the flop or the turn.")
AFTER_A_BET = say("Nobody bet on the flop. IP bet the turn, and OOP called.")
SIZES, LEAD, RAISE = (0.5, 1.25), 0.75, 0.75
COLUMNS, RARE, WEAK, NO_HOPE = 17, 0.03, 0.3, 0.02
UNSEEN_RANGES = 0.015
"""Pots. A reader knows the ranges only roughly, so a cost of up to this is only close."""


class RiverHand(NamedTuple):
    """A combination at a decision. For each bet or raise, `replies` has how often it gets a fold, and the hand's equity
    against those that do not fold.
    """

    weight: float
    equity: float
    evs: list[float]
    mix: list[float]
    replies: list[list[float]]


@prepared(["all"])
def rivers_solved(_: str) -> list[dict[str, Any]]:
    @cache
    def solved(spot: str) -> Solution:
        (oop, ip), board = spots.ranges(spot), spots.SPOTS[spot].board
        game = River(oop, ip, spots.stack_in_pots(spot), [LEAD], SIZES, [RAISE], board=board)
        return solve(game, tolerance=spots.TOLERANCE, progress=False)

    return [_kept(solved(spot), line, spots.SPOTS[spot].board) for spot, line in RIVERS]


def _kept(solution: Solution, line: str, board: str) -> dict[str, Any]:
    from ..cards.showdown import Showdown  # it needs NumPy

    node, mixes, equities = solution.game.tree.decisions[line], solution.strategy(line), solution.equities(line)
    weights, theirs = (range_at(solution, line, player) for player in (node.player, 1 - node.player))
    values = {hand: evs for hand, evs in solution.action_values(line).items() if evs}
    showdown = Showdown((dict.fromkeys(values, 1.0), theirs), read_board(board))
    everyone, replies = showdown.meet(0, 1.0)[0], []
    for folds in (solution.strategy(f"{line} {action}") for action in node.children if is_sized(action)):
        met, beaten = showdown.meet(0, [1 - (folds[hand] or {})[FOLD] for hand in showdown.hands[1]])
        replies.append(zip((1 - met / everyone).tolist(), (beaten / met).tolist(), strict=True))
    hands = {}
    for hand, *own in zip(showdown.hands[0], *replies, strict=True):
        by_action = (
            _rounded(values[hand].values(), 4),
            _rounded((mixes[hand] or dict.fromkeys(node.children, 0)).values(), 2),
        )
        hands[hand] = [*_rounded([weights.get(hand, 0), equities[hand]], 3), *by_action, [_rounded(x, 3) for x in own]]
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
        [Option(*look, *own) for look, *own in zip(_looks(river), held.evs, held.mix, strict=True)],
        Unit.POTS,
        UNSEEN_RANGES,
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


def _why(held: RiverHand, actions: Actions, faced: float) -> str:
    had, (folds, when_met), *_ = percent(held.equity), *held.replies
    if faced:
        risk = faced + RAISE * (1 + 2 * faced)
        value = say(
            "A raise must beat over half of the hands that go on, and this beats {when_met}.",
            when_met=percent(when_met),
        )
        bluff = say(
            "A bluff raise needs {share} folds, and gets {folds}.",
            share=percent(must_win(risk, 1 + faced)),
            folds=percent(folds),
        )
        price = say(
            "A call must win {share} of the time, and this wins {had}.", share=percent(pot_odds(faced)), had=had
        )
        return sentences(price, bluff if when_met < NO_HOPE else value)
    if held.equity < WEAK:
        size = max(range(len(SIZES)), key=lambda i: held.evs[1 + i])
        needs, gets = percent(required_folds(SIZES[size], held.equity)), percent(held.replies[size][0])
        return say(
            "A check wins {had} of the time, so a bluff of {sizes} needs {needs} folds. With these cards out of the "
            "deck, it gets {gets}.",
            had=had,
            sizes=dollars(SIZES[size]),
            needs=needs,
            gets=gets,
        )
    small, large = (percent(beats) for _, beats in held.replies)
    is_thin = when_met > 0.5 and actions.mix == actions.options[:1]
    return sentences(
        say(
            "It beats {had} of OOP's hands, {small} of those that go on against $50, and {large} against $125.",
            had=had,
            small=small,
            large=large,
        ),
        say("Over half would be enough if OOP could not raise.") * is_thin,
    )


def river_question(river: int, hand: str) -> Question | None:
    if not (held := _holders(river).get(hand)):
        return None
    spot, line = RIVERS[river]
    board, b, actions = spots.SPOTS[spot].board, Action.named(line.split()[-1]).size, _actions(river, held)
    made, shown = MADE_HAND_WORDS[made_hand(hand, read_board(board))], board_in_words(hand, "")
    told = {"x": say("OOP checks."), "b75": say("OOP bets {b}.", b=dollars(b))}.get(
        line, say("You check, and IP bets {b}.", b=dollars(b))
    )
    chairs = two_chairs(board_in_words(hand), line in ("x", "b75"), dollars(b) if b else "")

    def range_bar() -> RangeBar:
        columns, places = _lined_up(river)
        return RangeBar(columns, shown, places[hand])

    return Question(
        sentences(
            say("You hold {shown}: {made}.", shown=shown, made=made),
            AFTER_A_BET if spots.SPOTS[spot].called else CHECKED_DOWN,
            told,
        ),
        actions,
        _why(held, actions, b),
        setting=say(
            "The board is {board}. IP raised on the button, and OOP called in the big blind. The pot is $100, with "
            "{spot} behind.",
            board=board_in_words(board),
            spot=whole_dollars(spots.stack_in_pots(spot)),
        ),
        picture=Scene(*chairs, board_in_words(board), say("Pot: $100"), actions.options, range_bar).drawn,
        link=Link(say("Real rivers, and their ranges"), "applications/real_rivers", "The-ranges"),
    )
