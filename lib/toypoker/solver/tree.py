"""The betting tree: who may do what, and how much is in. The first pot is 1. Of cards it knows only their names."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import cast

from ..cards.toy_ranks import Changes, public_cards, rank_changes
from ..checks import InputError, each
from ..frozen import settle
from ..language import say
from ..notation import ALL_IN, IP, OOP, Action, ActionKind, Size, bet_size, multiple_of, raise_size, situation_in_words

MENUS = {"oop_bets": bet_size, "ip_bets": bet_size, "raises": raise_size}
MAX_NODES = 20_000
MAX_ACTIONS_IN_A_LINE = 40
DEALER = 2
"""The `player` of a node at which a card falls."""


@dataclass(frozen=True)
class Street:
    """One round of betting, which OOP opens. The sizes are as in `River`, in fractions of the pot at that moment.

    One of the `cards` falls before the betting, by their weights, whatever the players hold. Both players see it, and
    its name, which is one word, becomes a word of the line. `becomes` maps a card to the hands that it changes, each
    with its rank from then on: `{"hit": {"J": "A"}}`. Such a hand keeps its name, and changes whoever holds it.
    """

    oop_bets: Sequence[Size] = ()
    ip_bets: Sequence[Size] = ()
    raises: Sequence[Size] = ()
    cards: Mapping[str, float] = field(default_factory=dict)
    becomes: Changes = field(default_factory=dict)

    def __post_init__(self) -> None:
        menus = {name: tuple(each(name, getattr(self, name), check, ordered=False)) for name, check in MENUS.items()}
        settle(self, **menus, cards=(cards := public_cards(self.cards)), becomes=rank_changes(self.becomes, cards))


class NodeKind(Enum):
    DECISION = auto()
    FOLDED = auto()
    SHOWDOWN = auto()
    CARD = auto()


FORKS = NodeKind.DECISION, NodeKind.CARD
WAGERS = ActionKind.BET, ActionKind.RAISE, ActionKind.ALL_IN
_Turn = tuple[NodeKind, int, int]
"""What happens next, who does it, and on which street."""


@dataclass(frozen=True, eq=False)
class Node:
    """The state of the hand after `action` at `parent`. `player` is next, and `stakes` are OOP's bets and IP's.

    `children` are indexed by their actions' names, the most passive first, or by the cards that may fall. `line` is
    the node's own name. `agreed` is what each player had bet when this `street` began, and `cards` have fallen so far.
    """

    line: str
    player: int
    stakes: tuple[float, float]
    children: Mapping[str, "Node"]
    kind: NodeKind = NodeKind.DECISION
    parent: "Node | None" = field(default=None, repr=False)
    action: Action | None = None
    depth: int = 0
    street: int = 0
    agreed: float = 0.0
    cards: tuple[str, ...] = ()

    @property
    def situation(self) -> str:
        return situation_in_words(self.player, self.line)

    @property
    def called_pot(self) -> float:
        """The pot once the last bet is called."""
        return 1 + 2 * max(self.stakes)

    @property
    def faces_a_bet(self) -> bool:
        """The first is a blind, if there is one. A tiny bet may not show in the stakes."""
        return self.action.kind in WAGERS if self.action else self.depth == 0 and any(self.stakes)

    @cached_property
    def forks(self) -> Sequence["Node"]:
        """The nodes from here on at which a player acts or a card falls, parents first."""
        return [node for node in self.walk() if node.kind in FORKS]

    @cached_property
    def decisions(self) -> Mapping[str, "Node"]:
        """Those from here on, by line, parents first."""
        return {node.line: node for node in self.forks if node.kind is NodeKind.DECISION}

    @cached_property
    def endings(self) -> Sequence["Node"]:
        return [node for node in self.walk() if node.kind not in FORKS]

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


def build_tree(
    stack: float,
    streets: Sequence[Street],
    most: int = MAX_NODES,
    min_bet: float | None = None,
    blinds: tuple[float, float] = (0.0, 0.0),
    keeps: Callable[[Node], bool] = lambda _: True,
) -> Node:
    """A tree of more than `most` nodes is refused. With a `min_bet`, no bet or raise is below the legal minimum.

    `blinds` are opening stakes: OOP faces IP's, and IP may still bet if it is called. Only what it `keeps` is built.
    """
    kind, player, _ = _opening(streets, 0, all_in=False)
    root = Node("", player, blinds, {}, kind)
    unfinished, count = [root], 1
    while unfinished:
        node = unfinished.pop()
        for word, child in filter(lambda named: keeps(named[1]), _children(node, stack, streets, min_bet)):
            count += 1
            if count > most or node.depth == MAX_ACTIONS_IN_A_LINE:
                sizes = say(
                    "the betting tree is too large: the limit is {most:,} nodes and {actions} actions in a line; use "
                    "fewer sizes, larger raises or a smaller stack"
                )
                more = say(
                    "the betting tree is too large: the limit is {most:,} nodes and {actions} actions in a line; use "
                    "fewer streets, cards or sizes, larger raises or a smaller stack"
                )
                advice = more if streets[1:] or streets[0].cards else sizes
                raise InputError(advice.format(most=most, actions=MAX_ACTIONS_IN_A_LINE))
            cast(dict[str, Node], node.children)[word] = child
            if child.kind in FORKS:
                unfinished.append(child)
    return root


def _children(node: Node, stack: float, streets: Sequence[Street], min_bet: float | None) -> Iterator[tuple[str, Node]]:
    """The rules of the game: each card or action, and the state that it leads to."""

    def child(word: str, turn: _Turn, stakes: tuple[float, float], action: Action | None = None) -> tuple[str, Node]:
        (kind, player, street), cards = turn, node.cards if action else (*node.cards, word)
        agreed = node.agreed if street == node.street else stakes[OOP]
        line = f"{node.line} {word}".strip()
        return word, Node(line, player, stakes, {}, kind, node, action, node.depth + 1, street, agreed, cards)

    here, other = node.street, 1 - node.player
    if node.kind is NodeKind.CARD:
        turn = _opening(streets, here + 1, all_in=True) if node.agreed >= stack > 0 else (NodeKind.DECISION, OOP, here)
        yield from (child(card, turn, node.stakes) for card in streets[here].cards)
        return
    for action, stake in _options(node, stack, streets[here], min_bet):
        turn = NodeKind.FOLDED if action.kind is ActionKind.FOLD else NodeKind.DECISION, other, here
        is_limp = node.depth == 0 and stake < stack
        if (action.kind is ActionKind.CALL and not is_limp) or (action.kind is ActionKind.CHECK and node.player == IP):
            turn = _opening(streets, here + 1, stake >= stack > 0, other)
        stakes = (stake, node.stakes[IP]) if node.player == OOP else (node.stakes[OOP], stake)
        yield child(action.name, turn, stakes, action)


def _opening(streets: Sequence[Street], first: int, all_in: bool, next_in_turn: int = OOP) -> _Turn:
    """What happens next, once the streets before `first` are over. With both players all-in, only cards do."""
    for street in range(first, len(streets)):
        if streets[street].cards:
            return NodeKind.CARD, DEALER, street
        if not all_in:
            return NodeKind.DECISION, OOP, street
    return NodeKind.SHOWDOWN, next_in_turn, len(streets) - 1


def _options(node: Node, stack: float, street: Street, min_bet: float | None) -> Iterator[tuple[Action, float]]:
    """The rules of betting: each action, and the player's whole stake after it."""
    own, to_match = node.stakes[node.player], node.stakes[1 - node.player]
    if node.faces_a_bet:
        yield Action(ActionKind.FOLD), own
        yield Action(ActionKind.CALL), to_match
    else:
        yield Action(ActionKind.CHECK), own
    distinct = {action.name: (action, stake) for _, action, stake in wagers_at(node, stack, street, min_bet)}
    yield from sorted(distinct.values(), key=lambda wager: wager[1])


def wagers_at(node: Node, stack: float, street: Street, min_bet: float | None) -> Iterator[tuple[Size, Action, float]]:
    """Each size that is on offer, with the action and the stake that it comes to."""
    to_match, bets = node.stakes[1 - node.player], street.oop_bets if node.player == OOP else street.ip_bets
    kind, menu = (ActionKind.RAISE, street.raises) if node.faces_a_bet else (ActionKind.BET, bets)
    # Wagers add up with rounding; one that misses the stack by that much is still all-in.
    all_in_from, pot_after_calling = stack * (1 - 1e-12) if to_match else stack, 1 + 2 * to_match
    least = 0.0 if min_bet is None else least_to_add(node, min_bet) / pot_after_calling
    for typed in menu if to_match < stack else ():
        size = math.inf if typed == ALL_IN else typed
        if times := multiple_of(size):
            size = (times - 1) * (to_match - node.agreed) / pot_after_calling
        size = least if float(size) < least * (1 - 1e-9) else float(size)
        if (stake := to_match + size * pot_after_calling) >= all_in_from:
            yield typed, Action(ActionKind.ALL_IN), float(stack)
        else:
            yield typed, Action(kind, size), float(stake)


def least_to_add(node: Node, min_bet: float) -> float:
    """The legal minimum, on top of a call: a raise adds at least what the bet or raise before it did."""
    return max(min_bet, max(node.stakes) - min(node.stakes))
