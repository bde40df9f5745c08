"""Strategies as the solver holds them, and the passage to and from names."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..checks import probability
from ..frozen import FrozenDict
from ..notation import Mix, Strategy, line_in_words, read_line
from ..strategies import Decision, at_line, frozen_mixes
from .deal import Deal, hand_name
from .tree import Node

Plan = Mapping[str, Sequence[Sequence[float]]]
"""Line → action's position → hand's position → frequency."""

Reaches = Mapping[str, Sequence[Sequence[float]]]
"""Line → player → hand's position → how often that hand's own moves lead here."""


def reaches_of(tree: Node, deal: Deal, plan: Plan) -> Reaches:
    reaches = {"": [[1.0] * len(hands) for hands in deal.hands]}
    for node in tree.walk():
        for child, shares in zip(node.children.values(), plan.get(node.line, ()), strict=True):
            reaches[child.line] = after = list(reaches[node.line])
            after[node.player] = [reach * share for reach, share in zip(after[node.player], shares, strict=True)]
    return reaches


def name_plan(tree: Node, deal: Deal, plan: Plan, reaches: Reaches) -> Mapping[str, Decision]:
    dealt = [deal.meet(player, reaches[""][1 - player])[0] for player in range(2)]
    decisions = {}
    for node in tree.walk():
        if node.children:
            own = reaches[node.line][node.player]
            mixes = {
                hand: dict(zip(node.children, shares, strict=True)) if reach and chance else None
                for hand, shares, reach, chance in zip(
                    deal.hands[node.player],
                    zip(*plan[node.line], strict=True),
                    own,
                    dealt[node.player],
                    strict=True,
                )
            }
            chances = deal.meet(node.player, reaches[node.line][1 - node.player])[0]
            reach = sum(chance * share for chance, share in zip(chances, own, strict=True))
            decisions[node.line] = Decision(node.line, frozen_mixes(mixes), reach)
    return FrozenDict(decisions)


def read_mixes(tree: Node, deal: Deal, name: str, strategy: Any) -> dict[str, dict[str, list[float]]]:
    """Line → hand → frequencies in the tree's order. Whatever does not fit the game is refused by name."""
    nodes = {node.line: node for node in tree.walk() if node.children}
    read: dict[str, dict[str, list[float]]] = {}
    for line, mixes in _mapping(name, strategy, "lines to hands").items():
        node = at_line(nodes, line)
        hands = deal.hands[node.player]
        for rank, mix in _mapping(f"{name}[{line!r}]", mixes, "hands to frequencies").items():
            hand = rank if rank in hands else hand_name(f"{name}[{line!r}]", rank)
            if hand not in hands:
                raise ValueError(f"{name}: {line_in_words(node.line)} never holds {rank!r}, only {list(hands)}")
            if mix is not None:
                read.setdefault(node.line, {})[hand] = _shares(f"{name}[{line!r}][{rank!r}]", node, mix)
    return read


def read_plan(tree: Node, deal: Deal, strategy: Strategy) -> Plan:
    """A whole strategy. It may leave out forced checks, and hands at decisions they never get to."""
    mixes = read_mixes(tree, deal, "strategy", strategy)
    plan = {}
    for node in tree.walk():
        if node.children:
            first_action = [1.0] + [0.0] * (len(node.children) - 1)
            by_hand = [mixes.get(node.line, {}).get(hand, first_action) for hand in deal.hands[node.player]]
            plan[node.line] = list(zip(*by_hand, strict=True))
    for line, decision in name_plan(tree, deal, plan, reaches_of(tree, deal, plan)).items():
        for hand, mix in decision.items():
            if mix is not None and len(mix) > 1 and hand not in mixes.get(line, {}):
                raise ValueError(f"strategy does not say what {hand} does at {line!r} ({line_in_words(line)})")
    return plan


def _shares(name: str, node: Node, mix: Mix) -> list[float]:
    shares = dict.fromkeys(node.children, 0.0)
    for action, share in _mapping(name, mix, "actions to frequencies").items():
        if read_line(action) not in shares:
            raise ValueError(f"{name} has the action {action!r}, but the choices there are {list(shares)}")
        shares[read_line(action)] += float(probability(f"{name}[{action!r}]", share))
    total = sum(shares.values())
    if abs(total - 1) > 1e-6:
        raise ValueError(f"the frequencies in {name} add up to {total:.7g}, not 1")
    return [share / total for share in shares.values()]


def _mapping(name: str, value: Any, what: str) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise ValueError(f"{name} must map {what}, not {value!r}")
    return value
