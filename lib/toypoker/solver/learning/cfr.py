"""Discounted counterfactual regret minimisation (CFR), on all hands and many decisions at once. It is a variant
of Brown and Sandholm's, in "Solving Imperfect-Information Games via Discounted Regret Minimization" (2019).

Each hand keeps a *regret* for each action: how much more it would have won so far by taking it. The greater the
regret, the more often the hand plays it. The players update in turn, early rounds count for less, and the average
play tends to an equilibrium. Ours lifts a negative regret to 0 each round, plays by the regrets' squares, and is
slower to take up a large bet than a small one. `Tricks` switches each of these off, for `self_play`.

Read `DiscountedCFR.play_round` first. A *sequence* is one action at one of a player's decisions, and
sequence 0 stands for having done nothing yet.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, chain, pairwise
from typing import Any

import numpy as np

from ...notation import IP, OOP
from ..deal import Barred, Deal
from ..holdem.card_deal import CardDeal
from ..holdem.card_payoffs import Array, Payoffs, RowOfLine
from ..plan import Fixed, Plan
from ..tree import Node
from .tricks import ALL_TRICKS, Tricks

ALPHA = 1.17
"""The next round's regrets outweigh round t's by a factor of 1 + t^−ALPHA."""
CAUTION = 0.5
"""The regret for a bet that makes the pot k times larger counts k^−CAUTION times. Without this, hands rush into a huge
bet whenever its reply slips, and the average takes long to recover."""
BLOCK = 32
"""The most decisions in one block, so that its arrays stay in the processor's cache."""
ROUNDING = 1e-12
"""Actions whose values are this close are tied."""


class Block:
    """Decisions of one player at one depth, with equally many actions. Its arrays are action × decision × hand."""

    def __init__(self, seat: "Seat", nodes: Sequence[Node], rows: slice, locks: Fixed, barred: Barred) -> None:
        self.lines, self.tricks = [node.line for node in nodes], seat.tricks
        actions, _, hands = shape = len(nodes[0].children), len(nodes), seat.reach.shape[1]
        self.reach, self.values = seat.reach[rows].reshape(shape), seat.values[rows].reshape(shape)  # views
        self.average = seat.average[rows].reshape(shape)
        self.regrets, self.strategy = np.zeros_like(self.reach), np.full_like(self.reach, 1 / actions)
        self.parents = np.array([seat.row(line) for line in self.lines])  # decision: the sequence that leads to it
        self.distinct_parents = np.unique(self.parents)
        follows = np.equal.outer(self.distinct_parents, self.parents)  # distinct parent × decision
        self.to_parents = follows.astype(self.reach.dtype)
        growth = [child.called_pot / node.called_pot for node in nodes for child in node.children.values()]
        caution = np.reshape(growth, (len(nodes), actions, 1)).swapaxes(0, 1) ** (-CAUTION * self.tricks.caution)
        self.caution = (caution * np.ones(shape)).astype(self.reach.dtype)
        self.barred: Array | None = None
        if any(child.line in barred for child in _action_by_action(nodes)):
            by_row = [np.isin(range(hands), list(barred.get(child.line, ()))) for child in _action_by_action(nodes)]
            self.barred = np.reshape(by_row, shape)
            self.caution[self.barred] = 0
            self.first_allowed = np.arange(actions)[:, None, None] == self.barred.argmin(axis=0)
        self.locked: Array | None = None  # decision × hand
        if any(line in locks for line in self.lines):
            mixes = [[mix or [0.0] * actions for mix in locks.get(line) or [None] * hands] for line in self.lines]
            self.locks = np.array(mixes).transpose(2, 0, 1)
            self.locked = np.asarray(self.locks.any(axis=0))
        self._keep_locks(self.strategy)

    def learn(self) -> Array:
        """Add this round's regrets and set the next strategy. Returns what the last was worth, as decision × hand."""
        worth: Array = np.einsum("adh,adh->dh", self.values, self.strategy)
        self.values -= worth  # now they are this round's regrets
        self.values *= self.caution
        self.regrets += self.values
        positive = np.maximum(self.regrets, 0, out=self.regrets if self.tricks.clip else None)
        (np.square if self.tricks.squares else np.positive)(positive, out=self.strategy)
        if not self.tricks.caution:  # with no regret, mix evenly
            np.copyto(self.strategy, 1, where=positive.sum(axis=0) <= ROUNDING)
        self._keep_locks(_normalise(self.strategy))
        return worth

    def reply(self) -> Array:
        """Make a best response the next strategy. Returns what it makes, as decision × hand."""
        values = self._allowed_values()
        first_best = (values >= values.max(axis=0) - ROUNDING).argmax(axis=0)
        self.strategy[:] = np.arange(len(values))[:, None, None] == first_best
        self._keep_locks(self.strategy)
        return self.best()

    def best(self) -> Array:
        """What a best response makes, as decision × hand."""
        best: Array = self._allowed_values().max(axis=0)
        return best if self.locked is None else np.where(self.locked, (self.values * self.locks).sum(axis=0), best)

    def plan(self, smallest: float) -> Plan:
        """The average strategy, less any frequency under `smallest`: what is left of the early rounds."""
        shares = _normalise(self.average.astype(float))
        shares[shares < smallest] = 0
        self._keep_locks(_normalise(shares))
        return self.by_line(shares)

    def mixes(self, shares: Array, decision: int) -> Array:
        """The strategy, as action × hand, that one decision would have with these unscaled `shares`."""
        self._keep_locks(_normalise(shares), decision)
        return shares

    def by_line(self, numbers: Array) -> dict[str, Any]:
        """Line → hand × action."""
        return dict(zip(self.lines, numbers.transpose(1, 2, 0), strict=True))

    def _allowed_values(self) -> Array:
        return self.values if self.barred is None else np.where(self.barred, -np.inf, self.values)

    def _keep_locks(self, strategy: Array, at: int | slice = slice(None)) -> None:
        if self.barred is not None:  # a barred action has no regret, so it was only chosen for want of any
            np.copyto(strategy, self.first_allowed[:, at], where=(strategy * self.barred[:, at]).any(axis=0))
        if self.locked is not None:
            np.copyto(strategy, self.locks[:, at], where=self.locked[at])


class Seat:
    """One player's arrays, each sequence × hand. `reach` is how often a hand plays a sequence, times the round's
    weight, and `average` is its sum over the rounds. `values` is what a hand wins there, supposing that it does.
    """

    def __init__(self, player: int, tree: Node, deal: Deal, locks: Fixed, dtype: Any, tricks: Tricks) -> None:
        self.tricks = tricks
        groups = list(_alike(tree.decisions_of(player)))
        moves = [child for nodes in groups for child in _action_by_action(nodes)]
        self._rows = {tree.line: 0} | {child.line: row for row, child in enumerate(moves, start=1)}
        for node in tree.forks:
            if node.player != player:  # the opponent's move, or a card, leaves our last sequence as it was
                self._rows |= {child.line: self._rows[node.line] for child in node.children.values()}
        self.reach, self.values, self.average = np.zeros((3, 1 + len(moves), len(deal.hands[player])), dtype)
        edges = pairwise(accumulate((len(nodes) * len(nodes[0].children) for nodes in groups), initial=1))
        self.blocks = [
            Block(self, nodes, slice(*rows), locks, deal.barred) for nodes, rows in zip(groups, edges, strict=True)
        ]
        self.descend(1.0)
        if not tricks.late:  # otherwise the even start has no weight
            self.average += self.reach

    def row(self, line: str) -> int:
        """The player's last sequence in `line`."""
        return self._rows[line]

    def descend(self, weight: float) -> None:
        """Multiply the frequencies down the tree, starting from `weight`."""
        self.reach[0] = weight
        for block in self.blocks:
            np.multiply(block.strategy, self.reach.take(block.parents, axis=0), out=block.reach)

    def climb(self, decide: Callable[[Block], Array]) -> None:
        """Given the values of the endings, add what each decision is worth to the action that led to it."""
        for block in reversed(self.blocks):
            self.values[block.distinct_parents] += block.to_parents @ decide(block)


class ToyPayoffs:
    """What the hands win at the endings, one ending at a time. A board has the much quicker `Payoffs`."""

    def __init__(self, player: int, tree: Node, deal: Deal, own_row: RowOfLine, their_row: RowOfLine) -> None:
        self._player, self._deal = player, deal
        self._endings = [(node, own_row(node.line), their_row(node.line)) for node in tree.endings]
        self.weights = np.ones(len(deal.hands[player]))  # a hand's own chance is in its values already

    def fill(self, values: Array, reach: Array, scale: float) -> None:
        values.fill(0)
        played = (reach * (scale / reach[0, 0])).tolist()
        for node, own, theirs in self._endings:
            if any(played[theirs]):
                worse, better = node.payoff(self._player)
                met = self._deal.after(node.cards).meet(self._player, played[theirs])
                values[own] += self._deal.vectors.winnings(*met, worse - 0.5, better - 0.5)


class DiscountedCFR:
    def __init__(self, tree: Node, deal: Deal, locks: Fixed, dtype: Any, tricks: Tricks = ALL_TRICKS) -> None:
        self.rounds, self._tricks = 0, tricks
        self._regret_weight = 1.0
        self._seats = seats = [Seat(p, tree, deal, locks, dtype, tricks) for p in (OOP, IP)]
        self._payoffs: list[Payoffs | ToyPayoffs] = [
            Payoffs(p, tree, deal, seats[p].row, seats[1 - p].row, dtype)
            if isinstance(deal, CardDeal)
            else ToyPayoffs(p, tree, deal, seats[p].row, seats[1 - p].row)
            for p in (OOP, IP)
        ]

    def play_round(self) -> None:
        if self._tricks.discount and self.rounds:
            self._regret_weight *= 1 + self.rounds**-ALPHA
        self.rounds += 1
        for together in ([OOP], [IP]) if self._tricks.turns else ([OOP, IP],):
            for player in together:
                self.choose(player)  # 1. find the next strategy
            for player in together:
                seat = self._seats[player]
                seat.descend(float(self.rounds) ** self._tricks.late)  # 2. pass it down the tree
                seat.average += seat.reach  # 3. add it to the average

    def choose(self, player: int) -> None:
        """Value the endings, pass those values up, and turn the regrets into a strategy."""
        seat, opponent = self._seats[player], self._seats[1 - player]
        self._payoffs[player].fill(seat.values, opponent.reach, self._regret_weight)
        seat.climb(self._learn)

    def _learn(self, block: Block) -> Array:
        return block.learn()

    def _best(self, block: Block) -> Array:
        return block.best()

    def state(self) -> tuple[Plan, Plan]:
        """Copies of the current strategy and of the regrets, in which the last round counts once."""
        strategy: dict[str, Any] = {}
        regrets: dict[str, Any] = {}
        for seat, payoffs in zip(self._seats, self._payoffs, strict=True):
            for block in seat.blocks:
                strategy |= block.by_line(block.strategy.copy())
                regrets |= block.by_line(block.regrets * (payoffs.weights / self._regret_weight))
        return strategy, regrets

    def estimate(self) -> float:
        """The average strategy's exploitability by this arithmetic: a cheap sign of when to measure it."""
        total = 0.0
        for player, seat in enumerate(self._seats):
            self._payoffs[player].fill(seat.values, self._seats[1 - player].average, 1.0)
            seat.climb(self._best)
            total += float(seat.values[0] @ self._payoffs[player].weights)
        return total / 2  # the players' values add up to 0, so only their two gains are left

    def plan(self, smallest: float) -> Plan:
        blocks = (block for seat in self._seats for block in seat.blocks)
        return {line: mixes for block in blocks for line, mixes in block.plan(smallest).items()}


class Replying(DiscountedCFR):
    """Both players at once make a best reply to the other's last play, or `to_average`, which is fictitious play."""

    def __init__(self, tree: Node, deal: Deal, locks: Fixed, to_average: bool) -> None:
        super().__init__(tree, deal, locks, np.float64, Tricks())
        self._to_average = to_average

    def choose(self, player: int) -> None:
        seat, opponent = self._seats[player], self._seats[1 - player]
        self._payoffs[player].fill(seat.values, opponent.average if self._to_average else opponent.reach, 1.0)
        seat.climb(Block.reply)


def _alike(decisions: Sequence[Node]) -> Iterator[Sequence[Node]]:
    """The decisions of each block, the shallowest first."""
    by_shape = defaultdict(list)
    for node in decisions:
        by_shape[node.depth, len(node.children)].append(node)
    for _, nodes in sorted(by_shape.items()):
        yield from (nodes[start : start + BLOCK] for start in range(0, len(nodes), BLOCK))


def _action_by_action(nodes: Sequence[Node]) -> Iterator[Node]:
    """Every decision's first child, then every second one, and so on: the order of a block's rows."""
    return chain(*zip(*(node.children.values() for node in nodes), strict=True))


def _normalise(shares: Array) -> Array:
    """Scale each hand's shares to add up to 1, in place. A hand that has none checks or folds."""
    total = np.add.reduce(shares)
    empty = np.logical_not(total).astype(shares.dtype)
    shares[0] += empty
    total += empty
    shares /= total
    return shares
