"""The betting tree: who may do what, and how much is in. It knows nothing of cards. The first pot is 1."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from ..checks import InputError
from ..notation import ALL_IN, IP, OOP, Action, ActionKind, Size, multiple_of, situation_in_words

MAX_NODES = 20_000
MAX_ACTIONS_IN_A_LINE = 40


class NodeKind(Enum):
    DECISION = auto()
    FOLDED = auto()
    SHOWDOWN = auto()


@dataclass(frozen=True, eq=False)
class Node:
    """The state of the hand after `action` at `parent`. `player` is next, and `stakes` are OOP's bets and IP's.

    `children` are indexed by their actions' names, the most passive first. `line` is the node's own name.
    """

    line: str
    player: int
    stakes: tuple[float, float]
    children: Mapping[str, "Node"]
    kind: NodeKind = NodeKind.DECISION
    parent: "Node | None" = field(default=None, repr=False)
    action: Action | None = None
    depth: int = 0

    @property
    def situation(self) -> str:
        return situation_in_words(self.player, self.line)

    @property
    def called_pot(self) -> float:
        """The pot once the last bet is called."""
        return 1 + 2 * max(self.stakes)

    @cached_property
    def decisions(self) -> Mapping[str, "Node"]:
        """Those from here on, by line, parents first."""
        return {node.line: node for node in self.walk() if node.kind is NodeKind.DECISION}

    @cached_property
    def endings(self) -> Sequence["Node"]:
        return [node for node in self.walk() if node.kind in (NodeKind.FOLDED, NodeKind.SHOWDOWN)]

    def decisions_of(self, player: int) -> list["Node"]:
        return [node for node in self.decisions.values() if node.player == player]

    def payoff(self, player: int) -> tuple[float, float]:
        """What `player` nets at this ending with the worse hand, and with the better one."""
        loss, gain = -self.stakes[player], 1 + self.stakes[1 - player]
        if self.kind is NodeKind.FOLDED and self.parent:
            return (loss, loss) if player == self.parent.player else (gain, gain)
        return loss, gain

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, parents first."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed([*node.children.values()])


def build_tree(stack: float, bets: Sequence[Sequence[Size]], raises: Sequence[Size], most: int = MAX_NODES) -> Node:
    """`bets` holds OOP's sizes, then IP's. A tree of more than `most` nodes is refused."""
    children: dict[str, Node] = {}
    root = Node("", OOP, (0.0, 0.0), children)
    unfinished, count = [(root, children)], 1
    while unfinished:
        node, children = unfinished.pop()
        for action, stake, kind in _options(node, stack, bets[node.player], raises):
            count += 1
            if count > most or node.depth == MAX_ACTIONS_IN_A_LINE:
                raise InputError(
                    f"the betting tree is too large: the limit is {most:,} nodes and "
                    f"{MAX_ACTIONS_IN_A_LINE} actions in a line; use fewer sizes, larger raises or a smaller stack"
                )
            name, below = action.name, dict[str, Node]()
            stakes = (stake, node.stakes[IP]) if node.player == OOP else (node.stakes[OOP], stake)
            child = Node(
                f"{node.line} {name}".strip(), 1 - node.player, stakes, below, kind, node, action, node.depth + 1
            )
            children[name] = child
            if kind is NodeKind.DECISION:
                unfinished.append((child, below))
    return root


def short_raise(tree: Node) -> str:
    """In words, the first raise that adds less than the bet or raise before it, and is not all-in. Or else nothing."""
    for node in tree.decisions.values():
        if node.parent and node.action and node.action.kind is ActionKind.RAISE:
            (before, faced), raised_to = sorted(node.parent.stakes), max(node.stakes)
            if raised_to < (least := 2 * faced - before) * (1 - 1e-9):
                return (
                    f"a raise of {100 * node.action.size:.4g}% goes from {faced:.4g} to {raised_to:.4g} pots, below "
                    f"the legal minimum of {least:.4g}; it stays in the game, though no dealer would allow it"
                )
    return ""


def _options(
    node: Node, stack: float, bets: Sequence[Size], raises: Sequence[Size]
) -> Iterator[tuple[Action, float, NodeKind]]:
    """The rules of betting: each action, the player's whole stake after it, and what it leads to."""
    own, to_match = node.stakes[node.player], node.stakes[1 - node.player]
    if own == to_match:
        yield Action(ActionKind.CHECK), own, NodeKind.DECISION if node.player == OOP else NodeKind.SHOWDOWN
    else:
        yield Action(ActionKind.FOLD), own, NodeKind.FOLDED
        yield Action(ActionKind.CALL), to_match, NodeKind.SHOWDOWN
    if to_match < stack:
        kind, sizes = (ActionKind.BET, bets) if own == to_match else (ActionKind.RAISE, raises)
        wagers = (_wager(kind, size, to_match, stack) for size in sizes)
        distinct = {action.name: (action, stake, NodeKind.DECISION) for action, stake in wagers}
        yield from sorted(distinct.values(), key=lambda wager: wager[1])


def _wager(kind: ActionKind, size: Size, to_match: float, stack: float) -> tuple[Action, float]:
    # Raises add up with rounding; one that misses the stack by that much is still all-in.
    all_in_from, pot_after_calling = stack * (1 - 1e-12) if to_match else stack, 1 + 2 * to_match
    if times := multiple_of(size):
        size = (times - 1) * to_match / pot_after_calling
    if size == ALL_IN or (stake := to_match + float(size) * pot_after_calling) >= all_in_from:
        return Action(ActionKind.ALL_IN), float(stack)
    return Action(kind, float(size)), float(stake)
