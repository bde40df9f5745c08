"""What each hand makes against a fixed opponent: by following a plan, or by doing its best.

This is one walk up the tree and shares nothing with the LP, which is why it can check the LP.
"""

from operator import mul

from .deal import Deal
from .plan import Fixed, Reaches
from .tree import Node

Values = dict[str, list[float]]
"""Line → hand's position → winnings from there on, times the chance of the deal and the opponent's moves."""


def ending_values(tree: Node, deal: Deal, reaches: Reaches, player: int) -> Values:
    values = {}
    for node in tree.walk():
        if node.children:
            continue
        if any(reach := reaches[node.line][1 - player]):
            if_worse, if_better = node.payoff(player)
            meetings = zip(*deal.meet(player, reach), strict=True)
            values[node.line] = [if_better * win + if_worse * (chance - win) for chance, win in meetings]
        else:
            values[node.line] = [0.0] * len(deal.hands[player])
    return values


def hand_values(tree: Node, endings: Values, player: int, fixed: Fixed) -> Values:
    """Each of `player`'s hands plays as `fixed` says, and takes its best action wherever that is silent."""
    values = dict(endings)
    for node in reversed([node for node in tree.walk() if node.children]):
        by_hand = zip(*[values[child.line] for child in node.children.values()], strict=True)
        if node.player != player:
            values[node.line] = list(map(sum, by_hand))
        elif node.line not in fixed:
            values[node.line] = list(map(max, by_hand))
        else:
            values[node.line] = [
                max(results) if mix is None else sum(map(mul, mix, results))
                for mix, results in zip(fixed[node.line], by_hand, strict=True)
            ]
    return values
