"""Better play for one hand at a time: best responses, and the mending of what a solve leaves arbitrary.

An equilibrium says nothing about a spot that never comes up, and the LP cannot see a hand whose weight is below its
tolerance. Readers take whatever is printed there for advice, so it has to be sensible.
"""

from collections.abc import Mapping, Sequence
from functools import cache

from ..notation import CALL, FOLD, IP, OOP
from ..strategies import HARDLY_EVER
from .backward import allowed_results, ending_values, hand_values
from .deal import Deal, Vector
from .plan import Fixed, Plan, dealt_hands, reaches_of
from .tree import Node

BLUNDER = 1e-4
"""A loss, in pots, too large to be rounding."""


def with_best_play(tree: Node, deal: Deal, plan: Plan, player: int, follows: Mapping[str, Vector], tie: float) -> Plan:
    """Each of `player`'s hands takes its best action, except where its `follows` is above 0.

    It keeps its frequencies if they use only actions within `tie` of the best, and otherwise takes the most passive.
    """
    listed, reaches, better = deal.vectors.listed, reaches_of(tree, deal, plan), dict(plan)
    values = hand_values(tree, deal, ending_values(tree, deal, reaches, player), player, plan, follows)
    for node in tree.decisions_of(player):
        by_hand = zip(*map(listed, allowed_results(node, deal, values)), strict=True)
        chances = listed(deal.after(node.cards).meet(player, reaches[node.line][1 - player])[0])
        bound = follows.get(node.line, [0.0] * len(chances))
        mixes = []
        for mix, results, chance, stays in zip(plan[node.line], by_hand, chances, bound, strict=True):
            best = [result >= max(results) - tie * chance for result in results]
            keeps = stays or all(is_best for is_best, share in zip(best, mix, strict=True) if share)
            mixes.append(mix if keeps else [float(i == best.index(True)) for i in range(len(best))])
        better[node.line] = mixes
    return better


def with_sure_hands_mended(tree: Node, deal: Deal, plan: Plan, locks: Fixed, players: Sequence[int]) -> Plan:
    """Unless it is locked, a hand that cannot lose never folds, and one that must lose never makes the last call.

    Either change can only gain, whatever the opponent does, so an equilibrium stays one. With betting still to come,
    a lost hand may call in order to bluff, and a sure one is left alone if a lock or a rule may make it fold later.
    """
    fold, call = 0, 1
    sure_hands, mended = cache(lambda player, cards: deal.after(cards).sure_hands(player)), dict(plan)
    for node in tree.decisions.values():
        if {FOLD, CALL} <= node.children.keys() and node.player in players:
            unbeaten, hopeless = sure_hands(node.player, node.cards)
            if later := node.children[CALL].decisions_of(node.player):
                unbeaten, hopeless = [hand for hand in unbeaten if _may_always_call(later, deal, locks, hand)], []
            barred = [deal.barred.get(child.line, ()) for child in node.children.values()]
            changes = {
                hand: _moved(plan[node.line][hand], wrong, right)
                for hands, wrong, right in ((unbeaten, fold, call), (hopeless, call, fold))
                for hand in hands
                if plan[node.line][hand][wrong] and not _is_locked(locks, node, hand) and hand not in barred[right]
            }
            if changes:
                mended[node.line] = [changes.get(hand, mix) for hand, mix in enumerate(plan[node.line])]
    return mended


def with_rare_hands_mended(tree: Node, deal: Deal, plan: Plan, locks: Fixed) -> Plan:
    """A hand that is hardly ever dealt makes no blunder. It is too rare for the change to matter to the opponent."""
    for player, chances in zip((OOP, IP), dealt_hands(deal), strict=True):
        if any(rare := [0 < chance < HARDLY_EVER for chance in chances]):
            follows = {
                node.line: [float(not is_rare or _is_locked(locks, node, hand)) for hand, is_rare in enumerate(rare)]
                for node in tree.decisions_of(player)
            }
            plan = with_best_play(tree, deal, plan, player, follows, BLUNDER)
    return plan


def _moved(mix: Vector, source: int, target: int) -> Vector:
    shares = list(mix)
    shares[source], shares[target] = 0.0, min(1.0, mix[target] + mix[source])
    return shares


def _may_always_call(nodes: Sequence[Node], deal: Deal, locks: Fixed, hand: int) -> bool:
    return not any(
        _is_locked(locks, node, hand) or hand in deal.barred.get(node.children[CALL].line, ())
        for node in nodes
        if CALL in node.children
    )


def _is_locked(locks: Fixed, node: Node, hand: int) -> bool:
    return node.line in locks and locks[node.line][hand] is not None
