"""One decision on a board, a combination at a time."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from ...cards.board import made_hand
from ...notation import PLAYERS, Mix
from ..action_values import known
from ..solution import Solution

if TYPE_CHECKING:  # it needs NumPy
    from .card_deal import CardDeal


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


def strays(solution: Solution, line: str) -> list[Holder]:
    """Every combination that could be here, as if it had strayed in: with no weight, and taking its best action."""
    values, equities = solution.action_values(line), solution.equities(line)
    node = solution.game.tree.decisions[values.line]
    barred, found = deal_of(solution).barred, []
    for place, (hand, own) in enumerate(values.items()):
        evs = {action: ev + node.stakes[node.player] for action, ev in known(own).items()}
        if allowed := [action for action in evs if place not in barred.get(node.children[action].line, ())]:
            best = max(allowed, key=lambda action: round(evs[action], 7))
            found.append(Holder(hand, 0.0, equities[hand] or 0.0, {a: float(a == best) for a in node.children}, evs))
    return found[::-1]


def spreadsheet(solution: Solution, pot: float) -> Iterator[dict[str, Any]]:
    """A row for each action of each combination at each decision that comes up. EVs are in the pot's own unit."""
    deal = deal_of(solution)
    made = {hand: made_hand(hand, deal.board) for hands in deal.hands for hand in hands}
    for line, node in solution.game.tree.decisions.items():
        if solution.comes_up(line):
            for hand, weight, equity, mix, evs in holders(solution, line):
                who = {"line": line, "player": PLAYERS[node.player], "hand": hand, "made_hand": made[hand]}
                who |= {"weight": f"{weight:.4g}", "equity": f"{equity:.4f}"}
                for action, share in mix.items():
                    ev = round(pot * evs[action], 4) + 0 if action in evs else ""
                    yield who | {"action": action, "frequency": f"{share:.4f}", "ev": ev}
