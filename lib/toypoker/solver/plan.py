"""Strategies as the solver holds them: by the hands' positions, and not by their names."""

from collections.abc import Mapping, Sequence

from ..checks import InputError
from ..frozen import FrozenDict
from ..notation import IP, OOP
from ..strategies import Decision
from .deal import Deal, Vector
from .tree import Node, NodeKind

Plan = Mapping[str, Sequence[Vector]]
"""Line → hand's position → its frequencies, in the order of the node's actions."""

Fixed = Mapping[str, Sequence[Sequence[float] | None]]
"""Part of a plan: lines may be missing, and hands may be None."""

Reaches = Mapping[str, Sequence[Vector]]
"""Line → player → hand's position → how often that hand's own moves lead here."""


def reaches_of(tree: Node, deal: Deal, plan: Plan) -> Reaches:
    reaches = {"": [deal.vectors.filled(len(hands), 1.0) for hands in deal.hands]}
    for node in tree.forks:
        before = reaches[node.line]
        if node.kind is NodeKind.CARD:  # its chance is in the deal
            reaches |= {child.line: before for child in node.children.values()}
            continue
        shares = deal.vectors.split(before[node.player], plan[node.line])
        for child, share in zip(node.children.values(), shares, strict=True):
            reaches[child.line] = [before[OOP], share] if node.player == IP else [share, before[IP]]
    return reaches


def locked_hands(locks: Fixed) -> dict[str, Vector]:
    """Line → hand's position → 1 if it is locked there, or else 0."""
    return {line: [float(mix is not None) for mix in mixes] for line, mixes in locks.items()}


def dealt_hands(deal: Deal) -> list[list[float]]:
    """Player → hand's position → the chance that it is dealt."""
    return [deal.vectors.listed(deal.meet(p, [1.0] * len(deal.hands[1 - p]))[0]) for p in (OOP, IP)]


def name_decision(node: Node, deal: Deal, plan: Plan, reaches: Reaches, dealt: Sequence[Sequence[float]]) -> Decision:
    as_list = deal.vectors.listed
    hands, own = deal.hands[node.player], as_list(reaches[node.line][node.player])
    mixes = {
        hand: FrozenDict(zip(node.children, mix, strict=True)) if reach and chance else None
        for hand, mix, reach, chance in zip(hands, as_list(plan[node.line]), own, dealt[node.player], strict=True)
    }
    chances = as_list(deal.after(node.cards).meet(node.player, reaches[node.line][1 - node.player])[0])
    arrivals = {hand: chance * reach for hand, chance, reach in zip(hands, chances, own, strict=True)}
    return Decision(node.line, FrozenDict(mixes), FrozenDict(arrivals), player=node.player)


def complete(tree: Node, deal: Deal, fixed: Fixed, players: Sequence[int]) -> Plan:
    """Fill the gaps. For `players`, those may only be forced checks, and decisions that a hand never gets to."""
    plan = {}
    for node in tree.decisions.values():
        first_action = [1.0] + [0.0] * (len(node.children) - 1)
        given = fixed.get(node.line) or [None] * len(deal.hands[node.player])
        plan[node.line] = [mix or first_action for mix in given]
    reaches, dealt = reaches_of(tree, deal, plan), dealt_hands(deal)
    for node in tree.decisions.values():
        if len(node.children) > 1 and node.player in players:
            for i, hand in enumerate(deal.hands[node.player]):
                arrives = reaches[node.line][node.player][i] and dealt[node.player][i]
                if arrives and not (node.line in fixed and fixed[node.line][i]):
                    raise InputError(f"strategy does not say what {hand} does at {node.line!r} ({node.situation})")
    return plan
