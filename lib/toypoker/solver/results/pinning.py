"""Which EVs a solution pins down. Every result and picture takes its actions' EVs from here.

An equilibrium may answer an action that no hand takes with anything that deters it, so the EV of that action says
nothing about the game. The rule is:

    A hand's play at a decision is *pinned* if it is given (by a lock, by the caller, or for want of a choice),
    or if the hand really meets that decision. An action has an EV only if all the replies that it meets are pinned.

So a fold, or a call that ends the hand, always has one, unless the bets that it faces are not pinned themselves.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import isnan, nan
from operator import mul
from typing import NamedTuple

from ...strategies import HARDLY_EVER
from ..backward import Winnings
from ..deal import Deal
from ..plan import Fixed, Reaches, dealt_hands
from ..tree import Node, NodeKind

TRACE_PER_TOLERANCE, LARGEST_TRACE = 5, 0.05


def trace_at(tolerance: float) -> float:
    """A range that takes an action less often than this does not take it: that is what is left of CFR's early rounds.

    >>> trace_at(0.001)
    0.005
    """
    return max(HARDLY_EVER, min(TRACE_PER_TOLERANCE * tolerance, LARGEST_TRACE))


class _Choice(NamedTuple):
    """At one decision: whether it comes up, the actions that are taken, and the hands whose play is not pinned."""

    comes_up: bool
    taken: Collection[str]
    loose: Sequence[bool]


@dataclass(frozen=True, eq=False, repr=False)
class Pinning:
    """`values` are each player's winnings as the strategy is played, arbitrary replies and all. It was solved with
    these `locks` and `supposed` lines, down to a `trace`. The `stated` players' whole strategies were given instead.
    """

    deal: Deal
    reaches: Reaches
    values: Sequence[Winnings]
    locks: Fixed
    supposed: Collection[str]
    trace: float
    stated: Collection[int]
    _choices: dict[str, _Choice] = field(default_factory=dict)
    _winnings: dict[tuple[int, str], list[float]] = field(default_factory=dict)

    def comes_up(self, node: Node) -> bool:
        """Whether some deal gets to this decision, by actions that are really taken."""
        return self._choice(node).comes_up

    def chances(self, node: Node) -> list[float]:
        """For each hand at a decision, the chance of the opponent's being here; 0 if its range here is not pinned."""
        chances, loose = self._met(node.player, node), [False] * len(self.deal.hands[1 - node.player])
        for earlier, action in _way_to(node):
            if earlier.player == 1 - node.player:
                if action not in (choice := self._choice(earlier)).taken:
                    return [0.0] * len(chances)
                loose = list(map(max, loose, choice.loose))
        unsure = self._meets_any(node.player, node, loose)
        return [0.0 if is_unsure else chance for chance, is_unsure in zip(chances, unsure, strict=True)]

    def winnings(self, player: int, node: Node) -> list[float]:
        """Each hand's winnings from here on, or NaN if they rest on a reply that is not pinned."""
        if (player, node.line) not in self._winnings:
            if not node.children or not any(self._reach(1 - player, node)):
                found = self._as_played(player, node)
            elif node.player == player:
                found = self._after_own_choice(node)
            else:
                found = self._after_the_reply(player, node)
            self._winnings[player, node.line] = found
        return self._winnings[player, node.line]

    def _after_the_reply(self, player: int, node: Node) -> list[float]:
        if node.kind is NodeKind.CARD:
            return [*map(sum, zip(*(self.winnings(player, child) for child in node.children.values()), strict=True))]
        _, taken, loose = self._choice(node)
        parts = [(self.winnings if a in taken else self._as_played)(player, then) for a, then in node.children.items()]
        by_hand = zip(self._meets_any(player, node, loose), *parts, strict=True)
        return [nan if unsure else sum(own) for unsure, *own in by_hand]

    def _after_own_choice(self, node: Node) -> list[float]:
        """A hand that gets here, or is locked, follows the strategy. Any other takes the best action that has an EV."""
        player, children = node.player, node.children.values()
        pinned, played = (
            zip(*(value(player, child) for child in children), strict=True)
            for value in (self.winnings, self._as_played)
        )
        barred = [self.deal.barred.get(child.line, ()) for child in children]
        parts = zip(*(self._reach(player, child) for child in children), strict=True)
        locks = self.locks.get(node.line)
        found = []
        by_hand = zip(self._reach(player, node), parts, pinned, played, strict=True)
        for hand, (reach, split, own, raw) in enumerate(by_hand):
            if locks and (mix := locks[hand]):
                found.append(sum(share * value for share, value in zip(mix, own, strict=True) if share))
            elif reach >= self.trace:  # it takes an action that has no EV only as a trace
                found.append(sum(s * (r if isnan(v) else v) for s, v, r in zip(split, own, raw, strict=True)) / reach)
            else:
                allowed = (v for v, hands in zip(own, barred, strict=True) if not isnan(v) and hand not in hands)
                found.append(max(allowed, default=nan))
        return found

    def _choice(self, node: Node) -> _Choice:
        if node.line in self._choices:
            return self._choices[node.line]
        chances, dealt, own = self._met(node.player, node), self._dealt[node.player], self._reach(node.player, node)
        arrivals, given = list(map(mul, chances, own)), self._given(node)
        reach = sum(arrivals)
        comes_up = reach > 0 and all(action in self._choice(earlier).taken for earlier, action in _way_to(node))
        taken = set()
        for action, child in node.children.items():
            takers = self._reach(node.player, child)
            often = comes_up and (child.line in self.supposed or sum(map(mul, chances, takers)) >= self.trace * reach)
            if often or any(map(mul, given, takers)):
                taken.add(action)
        least = self.trace * sum(chances)  # card removal may keep a decision from some hands
        meets = (comes_up and chance >= least * held for chance, held in zip(chances, dealt, strict=True))
        loose = [not (is_given or met) for is_given, met in zip(given, meets, strict=True)]
        return self._choices.setdefault(node.line, _Choice(comes_up, taken, loose))

    def _given(self, node: Node) -> list[bool]:
        hands = range(len(self.deal.hands[node.player]))
        if node.player in self.stated or len(node.children) == 1:
            return [True for _ in hands]
        locks = self.locks.get(node.line) or [None for _ in hands]
        barred = [self.deal.barred[child.line] for child in node.children.values() if child.line in self.deal.barred]
        if len(barred) < len(node.children) - 1:
            return [lock is not None for lock in locks]
        return [locks[hand] is not None or sum(hand in b for b in barred) == len(node.children) - 1 for hand in hands]

    def _meets_any(self, player: int, node: Node, others: Sequence[bool]) -> list[bool]:
        """For each of `player`'s hands, whether more than a trace of what it meets here is among the `others`."""
        if not any(some := list(map(mul, self._reach(1 - player, node), others))):
            return [False] * len(self.deal.hands[player])
        met = self.deal.vectors.listed(self.deal.after(node.cards).meet(player, some)[0])
        return [part > self.trace * whole for part, whole in zip(met, self._met(player, node), strict=True)]

    def _met(self, player: int, node: Node) -> list[float]:
        chances, _ = self.deal.after(node.cards).meet(player, self.reaches[node.line][1 - player])
        return self.deal.vectors.listed(chances)

    def _reach(self, player: int, node: Node) -> list[float]:
        return self.deal.vectors.listed(self.reaches[node.line][player])

    def _as_played(self, player: int, node: Node) -> list[float]:
        return self.deal.vectors.listed(self.values[player][node.line])

    @cached_property
    def _dealt(self) -> list[list[float]]:
        return dealt_hands(self.deal)


def _way_to(node: Node) -> list[tuple[Node, str]]:
    """The decisions before `node`, each with the action that leads on."""
    earlier = _way_to(node.parent) if node.parent else []
    return [*earlier, (node.parent, node.action.name)] if node.parent and node.action else earlier
