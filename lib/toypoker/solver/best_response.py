"""What each hand makes against a fixed opponent: by following a plan, or by doing its best.

This is one walk up the tree and shares nothing with the LP, which is why it can check the LP.
"""

from operator import mul

from .deal import Deal
from .plan import Plan, Reaches
from .tree import Node

Values = dict[str, list[float]]
"""Line → hand's position → winnings from there on, times the chance of the deal and the opponent's moves."""


def ending_values(tree: Node, deal: Deal, reaches: Reaches, player: int) -> Values:
    values = {}
    for node in tree.walk():
        if not node.children:
            if not any(reach := reaches[node.line][1 - player]):
                values[node.line] = [0.0] * len(deal.hands[player])
                continue
            if_worse, if_better = node.payoff(player)
            chances, wins = deal.meet(player, reach)
            values[node.line] = [
                if_better * win + if_worse * (chance - win) for chance, win in zip(chances, wins, strict=True)
            ]
    return values


def hand_values(tree: Node, endings: Values, player: int, plan: Plan | None = None) -> Values:
    """With no `plan`, every hand of `player` takes its best action at every decision."""
    values = dict(endings)
    for node in reversed([node for node in tree.walk() if node.children]):
        by_hand = zip(*[values[child.line] for child in node.children.values()], strict=True)
        if node.player != player:
            values[node.line] = list(map(sum, by_hand))
        elif plan is None:
            values[node.line] = list(map(max, by_hand))
        else:
            mixes = zip(*plan[node.line], strict=True)
            values[node.line] = [sum(map(mul, mix, results)) for mix, results in zip(mixes, by_hand, strict=True)]
    return values
