"""What each hand makes against a fixed opponent: by following a plan, or by doing its best.

This is one walk up the tree and shares nothing with the LP, which is why it can check the LP.
"""

from .deal import Deal
from .plan import Plan, Reaches
from .tree import Node

Values = dict[str, list[float]]
"""Line → hand's position → winnings from there on, times the chance of the deal and the opponent's moves."""


def hand_values(tree: Node, deal: Deal, reaches: Reaches, player: int, plan: Plan | None = None) -> Values:
    """With no `plan`, every hand of `player` takes its best action at every decision."""
    values: Values = {}
    for node in reversed(list(tree.walk())):
        by_hand = zip(*(values[child.line] for child in node.children.values()), strict=True)
        if not node.children:
            if_worse, if_better = node.payoff(player)
            chances, wins = deal.meet(player, reaches[node.line][1 - player])
            here = [if_better * win + if_worse * (chance - win) for chance, win in zip(chances, wins, strict=True)]
        elif node.player != player:
            here = [sum(results) for results in by_hand]
        elif plan is None:
            here = [max(results) for results in by_hand]
        else:
            here = [
                sum(share * result for share, result in zip(shares, results, strict=True))
                for shares, results in zip(zip(*plan[node.line], strict=True), by_hand, strict=True)
            ]
        values[node.line] = here
    return values
