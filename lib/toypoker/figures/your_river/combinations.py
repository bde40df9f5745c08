"""The combinations that the reader asks about, and all of them for a spreadsheet."""

from collections.abc import Collection, Iterator
from typing import Any

from ...cards.made_hands import made_hand
from ...charts.digest import Holder, deal_of, holders
from ...charts.real_panels import RARE
from ...notation import PLAYERS
from ...solver import Solution
from ...solver.results.action_values import known
from ...solver.tree import Node

SELDOM = 0.25
"""A hand that gets here less often than this, and then takes an action with no EV, is only a trace."""


def looked_at(solution: Solution, node: Node, named: Collection[str]) -> list[Holder]:
    """A reader may well have played a hand differently, and still want to know what to do with it now."""
    reaches = solution.reaches(node.line, PLAYERS[node.player])
    here = [holder for holder in holders(solution, node.line) if holder.hand in named]
    # What is left of a hand that went another way may play anything, even an action that has no EV.
    priced = sum(holder.weight * sum(holder.mix[action] for action in holder.evs) for holder in here)
    mostly_priced = priced > sum(holder.weight for holder in here) / 2
    if max(reaches[hand] for hand in named) >= (RARE if mostly_priced else SELDOM) * max(reaches.values()):
        return here
    return [holder for holder in _strays(solution, node.line) if holder.hand in named]


def _strays(solution: Solution, line: str) -> list[Holder]:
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
    made = {hand: made_hand(hand, deal.board).value for hands in deal.hands for hand in hands}
    for line, node in solution.game.tree.decisions.items():
        if solution.comes_up(line):
            for hand, weight, equity, mix, evs in holders(solution, line):
                who = {"line": line, "player": PLAYERS[node.player], "hand": hand, "made_hand": made[hand]}
                who |= {"weight": f"{weight:.4g}", "equity": f"{equity:.4f}"}
                for action, share in mix.items():
                    ev = round(pot * evs[action], 4) + 0 if action in evs else ""
                    yield who | {"action": action, "frequency": f"{share:.4f}", "ev": ev}
