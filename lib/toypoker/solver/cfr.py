"""Discounted counterfactual regret minimisation (CFR), on all hands and many decisions at once.

Each hand keeps a *regret* for each action: how much more it would have won so far by taking it, but never
less than 0. The greater an action's regret, the more often the hand plays it. The players update in turn,
early rounds count for less than late ones, and the average of their play tends to an equilibrium.

An array has a column for each hand, and a row for each *sequence*: one action at one of the player's
decisions. Row 0 stands for having done nothing yet.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ..notation import IP, OOP
from .card_deal import CardDeal
from .card_payoffs import Array, Payoffs
from .plan import Fixed, Plan
from .tree import Node

ALPHA = 1.3
"""Round t's regrets outweigh those of the round before by a factor of 1 + t^−ALPHA."""
GAMMA = 4
"""Round t counts t^GAMMA times in the average."""
BLOCK = 32
"""The most decisions in one block, so that its arrays stay in the processor's cache."""


class Block:
    """Decisions of one player at one depth, with equally many actions. Its arrays are action × decision × hand."""

    def __init__(self, seat: "Seat", nodes: Sequence[Node], rows: slice, locks: Fixed) -> None:
        self.lines = [node.line for node in nodes]
        actions, _, hands = shape = len(nodes[0].children), len(nodes), seat.reach.shape[1]
        self.reach, self.values, self.average = (
            a[rows].reshape(shape) for a in (seat.reach, seat.values, seat.average)
        )
        self.regrets, self.strategy = np.zeros_like(self.reach), np.full_like(self.reach, 1 / actions)
        self.parents = np.array([seat.row(line) for line in self.lines])
        self.distinct_parents = np.unique(self.parents)
        self.to_parents = np.equal.outer(self.distinct_parents, self.parents).astype(self.reach.dtype)
        self.locked: Array | None = None
        if any(line in locks for line in self.lines):
            mixes = [[mix or [0.0] * actions for mix in locks.get(line) or [None] * hands] for line in self.lines]
            self.locks = np.array(mixes).transpose(2, 0, 1)
            self.locked = np.asarray(self.locks.any(axis=0))
        self._keep_locks(self.strategy)

    def learn(self) -> Array:
        """Add this round's regrets and set the next strategy. Returns what the last one was worth."""
        worth: Array = np.einsum("adh,adh->dh", self.values, self.strategy)
        self.values -= worth
        self.regrets += self.values
        np.maximum(self.regrets, 0, out=self.regrets)
        # Playing by the squares of the regrets takes fewer rounds than playing by the regrets themselves.
        _normalise(np.square(self.regrets, out=self.strategy))
        self._keep_locks(self.strategy)
        return worth

    def best(self) -> Array:
        best: Array = self.values.max(axis=0)
        return best if self.locked is None else np.where(self.locked, (self.values * self.locks).sum(axis=0), best)

    def plan(self, smallest: float) -> Plan:
        """The average strategy, less any frequency under `smallest`: what is left of the early rounds."""
        shares = _normalise(self.average.astype(float))
        shares[shares < smallest] = 0
        self._keep_locks(_normalise(shares))
        return dict(zip(self.lines, shares.transpose(1, 2, 0), strict=True))

    def _keep_locks(self, strategy: Array) -> None:
        if self.locked is not None:
            np.copyto(strategy, self.locks, where=self.locked)


class Seat:
    """One player's sequences: how often each hand plays them now and on average, and what they win."""

    def __init__(self, player: int, tree: Node, hands: int, locks: Fixed, dtype: Any) -> None:
        alike = defaultdict(list)
        for node in tree.walk():
            if node.children and node.player == player:
                alike[len(node.line.split()), len(node.children)].append(node)
        count = 1 + sum(actions * len(nodes) for (_, actions), nodes in alike.items())
        self.reach, self.values, self.average = np.zeros((3, count, hands), dtype)
        self.blocks: list[Block] = []
        self._rows = {"": 0}
        for _, nodes in sorted(alike.items()):
            for start in range(0, len(nodes), BLOCK):
                part, first = nodes[start : start + BLOCK], len(self._rows)
                for children in zip(*(node.children.values() for node in part), strict=True):
                    self._rows |= {child.line: row for row, child in enumerate(children, len(self._rows))}
                self.blocks.append(Block(self, part, slice(first, len(self._rows)), locks))
        self.descend(1.0)

    def row(self, line: str) -> int:
        """The player's last action in `line`."""
        return self._rows[line if line in self._rows else line.rpartition(" ")[0]]

    def descend(self, weight: float) -> None:
        """Multiply the frequencies down the tree, starting from `weight`."""
        self.reach[0] = weight
        for block in self.blocks:
            np.multiply(block.strategy, self.reach.take(block.parents, axis=0), out=block.reach)

    def climb(self, decide: Callable[[Block], Array]) -> None:
        """Given the values of the endings, add what each decision is worth to the action that led to it."""
        for block in reversed(self.blocks):
            self.values[block.distinct_parents] += block.to_parents @ decide(block)


class DiscountedCFR:
    def __init__(self, tree: Node, deal: CardDeal, locks: Fixed, dtype: Any) -> None:
        self.rounds = 0
        self._regret_weight = 1.0
        self._weights = deal.showdown.weights
        self._seats = seats = [Seat(p, tree, len(deal.hands[p]), locks, dtype) for p in (OOP, IP)]
        self._payoffs = [Payoffs(p, tree, deal, seats[p].row, seats[1 - p].row, dtype) for p in (OOP, IP)]

    def play_round(self) -> None:
        self.rounds += 1
        for player, seat in enumerate(self._seats):
            self._payoffs[player].fill(seat.values, self._seats[1 - player].reach, self._regret_weight)
            seat.climb(Block.learn)
            seat.descend(float(self.rounds) ** GAMMA)
            seat.average += seat.reach
        self._regret_weight *= 1 + self.rounds**-ALPHA

    def estimate(self) -> float:
        """The average strategy's exploitability by this arithmetic: a cheap sign of when to measure it."""
        total = 0.0
        for player, seat in enumerate(self._seats):
            self._payoffs[player].fill(seat.values, self._seats[1 - player].average, 1.0)
            seat.climb(Block.best)
            total += float(seat.values[0] @ self._weights[player])
        return total / 2

    def plan(self, smallest: float) -> Plan:
        blocks = (block for seat in self._seats for block in seat.blocks)
        return {line: mixes for block in blocks for line, mixes in block.plan(smallest).items()}


def _normalise(shares: Array) -> Array:
    """Scale each hand's shares to add up to 1, in place. A hand that has none checks or folds."""
    total = np.add.reduce(shares)
    empty = np.logical_not(total).astype(shares.dtype)
    shares[0] += empty
    total += empty
    shares /= total
    return shares
