"""CFR that keeps to suppositions. Each round it finds the price at which the next strategy keeps to the share."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...checks import InputError
from ..deal import Deal
from ..holdem.card_payoffs import Array
from ..plan import Fixed
from ..supposing import NOT_ALL_AT_ONCE, Supposed, Supposition
from ..tree import Node
from .cfr import Block, DiscountedCFR, Seat

NEAR_ENOUGH = 0.001
"""Of the supposed share."""
MADE_GOOD = 0.1
"""The part of the surplus so far that one round takes back."""
MOST_STEPS = 12


class _Market:
    """One supposition, at its place in a block. Its arrays are action × hand."""

    def __init__(self, supposed: Supposition, seat: Seat, deal: Deal, weights: Array) -> None:
        self.supposed, self._seat, line = supposed, seat, supposed.decision.line
        self.block = next(block for block in seat.blocks if line in block.lines)
        self._place, self._row = self.block.lines.index(line), seat.row(line)
        self._surplus = np.array([*supposed.surplus(deal).values()])
        self._dealt = self._surplus.max(axis=0) - self._surplus.min(axis=0)
        self._bonus = np.divide(self._surplus, weights, out=np.zeros_like(self._surplus), where=weights > 0)
        self.dearest = 4 * max(node.called_pot for node in supposed.decision.endings)
        self.latest = self._paid = self._rounds = 0.0

    @property
    def price(self) -> float:
        """The average, over the rounds as the average strategy counts them."""
        return self._paid / self._rounds if self._rounds else 0.0

    def pay(self, price: float) -> None:
        self.block.values[:, self._place] += price * self._bonus

    def clear(self, scale: float) -> None:
        """Change what has been paid to the price that keeps to the share. The values are `scale` times the winnings."""
        block, at = self.block, self._place
        strategy, caution = block.strategy[:, at], block.caution[:, at]
        regrets, slope = (
            (values - (values * strategy).sum(axis=0)) * caution
            for values in (block.values[:, at], scale * self._bonus)
        )
        regrets += block.regrets[:, at]
        # The next reach is not known yet. The last stands in for it, and the average's error is made good.
        reach, share = self._seat.reach[self._row], self.supposed.share
        surplus, room = self._surplus * reach, float(self._dealt @ reach) * min(share, 1 - share)
        owed = min(room / 2, max(-room / 2, MADE_GOOD * float(np.vdot(block.average[:, at], self._surplus))))

        def excess(price: float) -> float:
            squares = np.square(np.maximum(regrets + (price - self.latest) * slope, 0))
            return owed + float(np.vdot(block.mixes(squares, at), surplus))

        found = _root(excess, self.latest, self.dearest, NEAR_ENOUGH * room)
        self.pay(scale * (found - self.latest))
        self.latest = found

    def record(self, weight: float) -> None:
        self._paid, self._rounds = self._paid + weight * self.latest, self._rounds + weight


class PricingCFR(DiscountedCFR):
    def __init__(self, tree: Node, deal: Deal, locks: Fixed, dtype: Any, supposed: Supposed) -> None:
        super().__init__(tree, deal, locks, dtype)
        self._markets = [
            _Market(one, self._seats[one.decision.player], deal, self._payoffs[one.decision.player].weights)
            for one in supposed
        ]

    @property
    def supposed(self) -> Supposed:
        """With their prices so far."""
        if any(abs(market.price) > 0.9 * market.dearest for market in self._markets):
            raise InputError(NOT_ALL_AT_ONCE)
        return [market.supposed._replace(price=market.price) for market in self._markets]

    def _learn(self, block: Block) -> Array:
        markets = self._markets_of(block)
        for market in markets:
            market.pay(self._regret_weight * market.latest)
        for market in markets * len(markets):  # at one decision, each price moves the others' shares
            market.clear(self._regret_weight)
        for market in markets:
            market.record(float(self.rounds) ** self._tricks.late)
        return block.learn()

    def _best(self, block: Block) -> Array:
        for market in self._markets_of(block):
            market.pay(market.price)
        return block.best()

    def _markets_of(self, block: Block) -> list[_Market]:
        return [market for market in self._markets if market.block is block]


def _root(rising: Callable[[float], float], start: float, limit: float, near: float) -> float:
    """Where a rising function is `near` 0, or else the end of ±`limit`. It steps out from `start`, and then bisects."""
    if abs(first := rising(start)) <= near:
        return start
    step, inner = 0.01 if first < 0 else -0.01, start
    while rising(outer := min(limit, max(-limit, inner + step))) * first > 0:
        if abs(outer) == limit:
            return outer
        step, inner = 3 * step, outer
    for _ in range(MOST_STEPS):
        if abs(found := rising(middle := (inner + outer) / 2)) <= near:
            break
        inner, outer = (middle, outer) if found * first > 0 else (inner, middle)
    return middle
