"""What each hand makes against a fixed opponent: by following a plan, or by doing its best.

This is one walk up the tree. It shares only the rules, `Node.payoff` and the deal, with the methods that it checks.
"""

from collections.abc import Mapping

from .deal import Deal, Vector
from .plan import Plan, Reaches
from .tree import Node

RUIN = -1e30
"""Worse than any result, but finite, so that it is worth 0 to a hand that never takes it."""

Winnings = dict[str, Vector]
"""Line → hand's position → winnings from there on, times the chance of the cards and the opponent's moves."""


def ending_values(tree: Node, deal: Deal, reaches: Reaches, player: int) -> Winnings:
    values = {}
    for node in tree.endings:
        if any(reach := reaches[node.line][1 - player]):
            values[node.line] = deal.vectors.winnings(*deal.at(node).meet(player, reach), *node.payoff(player))
        else:
            values[node.line] = deal.vectors.filled(len(deal.hands[player]), 0.0)
    return values


def hand_values(
    tree: Node,
    deal: Deal,
    endings: Winnings,
    player: int,
    plan: Plan,
    follows: Mapping[str, Vector],
    bonus: Winnings | None = None,
) -> Winnings:
    """Each of `player`'s hands keeps to `plan` where its `follows` is above 0, and elsewhere does its best.

    It is also paid the `bonus` of each line that it plays.
    """
    values = dict(endings)
    for node in reversed(tree.forks):
        if bonus and node.player == player:
            for line in bonus.keys() & {child.line for child in node.children.values()}:
                values[line] = deal.vectors.total([values[line], bonus[line]])
        if node.player != player:
            values[node.line] = deal.vectors.total([values[child.line] for child in node.children.values()])
        elif node.line not in follows:
            values[node.line] = deal.vectors.best(allowed_results(node, deal, values))
        else:
            values[node.line] = deal.vectors.played(
                allowed_results(node, deal, values), plan[node.line], follows[node.line]
            )
    return values


def allowed_results(node: Node, deal: Deal, values: Winnings) -> list[Vector]:
    """For each action, each hand's winnings; or RUIN, if it may not take it."""
    return [
        [RUIN if hand in barred else value for hand, value in enumerate(values[child.line])]
        if (barred := deal.barred.get(child.line))
        else values[child.line]
        for child in node.children.values()
    ]
