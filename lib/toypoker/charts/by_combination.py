"""One decision on a board, a combination at a time."""

from typing import TYPE_CHECKING, NamedTuple, cast

from ..notation import PLAYERS, Mix
from ..solver import Solution
from ..solver.results.action_values import known

if TYPE_CHECKING:  # it needs NumPy
    from ..solver.holdem.card_deal import CardDeal


class Holder(NamedTuple):
    """A combination that gets to a decision. Its `evs` are in pots and count from there, so that a fold is 0.
    They leave out any action that has none.
    """

    hand: str
    weight: float
    equity: float
    mix: Mix
    evs: Mix


def deal_of(solution: Solution) -> "CardDeal":
    """It has the board and the ranges, already read."""
    return cast("CardDeal", solution.game.deal)


def range_at(solution: Solution, line: str, player: int) -> dict[str, float]:
    """Each combination's weight in a range, times how often its own play comes this way."""
    weights = deal_of(solution).ranges[player]
    return {hand: weights[hand] * share for hand, share in solution.reaches(line, PLAYERS[player]).items() if share}


def holders(solution: Solution, line: str) -> list[Holder]:
    """The strongest first. Equity is against the hands that the opponent has here."""
    decision, values, equities = solution.strategy(line), solution.action_values(line), solution.equities(line)
    spent = solution.game.tree.decisions[decision.line].stakes[decision.player]
    return [
        Holder(hand, weight, equities[hand] or 0.0, mix, {action: ev + spent for action, ev in known(evs).items()})
        for hand, weight in reversed(range_at(solution, line, decision.player).items())
        if (mix := decision[hand]) and (evs := values[hand])
    ]
