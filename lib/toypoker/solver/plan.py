"""Strategies as the solver holds them, and the passage to and from names."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..checks import InputError, listed, mapping, probability
from ..frozen import FrozenDict
from ..notation import IP, OOP, Mix, read_line
from ..strategies import Decision, Play, at_line, some_of
from .deal import Barred, Deal
from .tree import Node, NodeKind
from .vectors import Vector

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


def read_fixed(tree: Node, deal: Deal, name: str, strategy: Any) -> Fixed:
    """Read line → hand → action → frequency. Whatever does not fit the game is refused by name."""
    fixed: dict[str, list[Sequence[float] | None]] = {}
    named = strategy.decisions if isinstance(strategy, Play) else strategy
    for where, node, hands, mix in _by_hands(tree, deal, name, named, "frequencies"):
        if mix is not None:
            shares = _shares(where, node, mix)
            for (action, child), share in zip(node.children.items(), shares, strict=True):
                if share and child.line in deal.barred and not set(hands).isdisjoint(deal.barred[child.line]):
                    raise InputError(f"{where} has the action {action!r}, which the game forbids there")
            mixes = fixed.setdefault(node.line, [None] * len(deal.hands[node.player]))
            for hand in hands:
                mixes[hand] = shares
    return fixed


def read_barred(tree: Node, deal: Deal, name: str, forbidden: Any) -> Barred:
    """Read line → hand → one action or several."""
    barred: dict[str, set[int]] = {}
    for where, node, hands, actions in _by_hands(tree, deal, name, forbidden, "actions"):
        for typed in [actions] if isinstance(actions, str) else listed(where, actions, ordered=False):
            barred.setdefault(node.children[_action(where, node, typed)].line, set()).update(hands)
        if stuck := set.intersection(*(barred.get(child.line, set()) for child in node.children.values())):
            raise InputError(f"{where} leaves {deal.hands[node.player][min(stuck)]} no action at all")
    return barred


def _by_hands(tree: Node, deal: Deal, name: str, given: Any, what: str) -> Iterator[tuple[str, Node, list[int], Any]]:
    """Each entry of line → hand → something: its name in messages, the decision, the hands' positions and the thing."""
    positions = [{hand: i for i, hand in enumerate(hands)} for hands in deal.hands]
    for line, by_hand in mapping(name, given, "lines to hands").items():
        node, where = at_line(tree.decisions, line), f"{name}[{line!r}]"
        held = positions[node.player]
        for typed, thing in mapping(where, by_hand, f"hands to {what}").items():
            hands = [typed] if typed in held else [hand for hand in deal.expand(where, typed) if hand in held]
            if not hands:
                raise InputError(f"{name}: {node.situation} never holds {typed!r}; its hands are {some_of(held)}")
            yield f"{where}[{typed!r}]", node, [held[hand] for hand in hands], thing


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


def _shares(name: str, node: Node, mix: Mix) -> list[float]:
    shares = dict.fromkeys(node.children, 0.0)
    for typed, share in mapping(name, mix, "actions to frequencies").items():
        shares[_action(name, node, typed)] += float(probability(f"{name}[{typed!r}]", share))
    total = sum(shares.values())
    if abs(total - 1) > 1e-6:
        raise InputError(f"the frequencies in {name} add up to {total:.7g}, not 1")
    return [share / total for share in shares.values()]


def _action(name: str, node: Node, typed: Any) -> str:
    action = typed if isinstance(typed, str) and typed in node.children else read_line(typed)
    if action not in node.children:
        raise InputError(f"{name} has the action {typed!r}, but the choices there are {list(node.children)}")
    return action
