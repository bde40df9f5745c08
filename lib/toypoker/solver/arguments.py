"""Locks, forbidden actions and suppositions, from names to positions. Whatever does not fit the game is refused."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ..checks import InputError, listed, mapping, number, probability
from ..notation import CALL, FOLD, Mix, read_line
from ..strategies import SMALLEST_SUPPOSED, Play, at_line, some_of
from .deal import Barred, Deal
from .plan import Fixed
from .supposing import Supposed, Supposition, check_room
from .tree import Node


def read_fixed(tree: Node, deal: Deal, name: str, strategy: Any) -> Fixed:
    """Read line → hand → action → frequency."""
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


def read_supposed(tree: Node, deal: Deal, locks: Fixed, given: Any) -> Supposed:
    """Read line → how often its last action is taken."""
    found: dict[str, Supposition] = {}
    least, most = SMALLEST_SUPPOSED, 1 - SMALLEST_SUPPOSED
    allowed = f"a share of the range from {least} to {most}, such as 0.02 for 2%"
    for line, typed in mapping("suppose", given, "lines to how often their last action is taken").items():
        node = at_line(tree.decisions, line)
        if not node.parent or not node.action or (node.action.name in (CALL, FOLD) and node.depth > 1):  # or a limp
            raise InputError(f"suppose: the line {line!r} must end with the check, bet or raise that is supposed")
        share = number(f"suppose[{line!r}]", typed, allowed, lambda x: least <= x <= most)
        found[node.line] = Supposition(node.parent, node.action.name, float(share))
    by_decision = defaultdict(list)
    for one in found.values():
        by_decision[one.decision].append(one)
        for together in ([one], by_decision[one.decision]):
            check_room(tree, deal, locks, together)
    return tuple(found.values())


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
