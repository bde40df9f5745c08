"""What one player's hands win at all the endings at once. This is where CFR spends most of its time.

Payoffs here are less half the pot, so that the winner gains what the loser loses and a tie is worth 0.

A matrix of every hand against every other would grow with the square of the ranges. So the hands are cut
into bands of strength, and only those of one band meet one by one. Against other bands a hand needs three
tallies: all their hands, less the holders of its first card, less the holders of its second.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..cards.showdown import ANY_CARD
from ..notation import FOLD
from .card_deal import CardDeal
from .tree import Node

Array = NDArray[Any]
Row = Callable[[str], int]

BAND = 120
"""About this many hands of each range make a band."""


class Payoffs:
    def __init__(self, player: int, tree: Node, deal: CardDeal, own_row: Row, their_row: Row, dtype: Any) -> None:
        showdown, other = deal.showdown, 1 - player
        endings = [node for node in tree.walk() if not node.children]
        self._folds, self._showdowns = (
            (
                np.array([own_row(node.line) for node in nodes], int),
                np.array([their_row(node.line) for node in nodes], int),
                np.array([node.payoff(player)[1] - 0.5 for node in nodes], dtype)[:, None],
            )
            for nodes in ([node for node in endings if node.line.endswith(FOLD) == fold] for fold in (True, False))
        )
        steps, twins, weights = showdown.steps, showdown.twins[player], showdown.weights[other] / deal.deals
        holds = [np.eye(ANY_CARD + 1)[cards].sum(axis=1) for cards in showdown.cards]
        any_card = np.eye(ANY_CARD + 1)[ANY_CARD]
        self._tally = ((holds[other] + any_card) * weights[:, None]).astype(dtype)
        self._untally = np.ascontiguousarray((any_card - holds[player]).T, dtype)
        self._twins, self._twin_weights = twins, np.where(twins < 0, 0, weights[twins]).astype(dtype)

        everyone = np.sort(np.concatenate(steps))
        bands = np.array_split(everyone, max(1, round(len(everyone) / (2 * BAND))))
        cuts = [*np.unique([band[0] for band in bands]), everyone[-1] + 1]
        self._bands = []
        for limits in pairwise(cuts):
            own, theirs = (slice(*np.searchsorted(steps[p], limits)) for p in (player, other))
            can_meet = holds[other][theirs] @ holds[player][own].T == 0
            results = np.sign(steps[player][own] - steps[other][theirs, None]) * can_meet * weights[theirs, None]
            self._bands.append((own, theirs, results.astype(dtype), self._untally[:, own].copy()))
        positions = np.arange(len(self._bands))
        self._band_results = np.sign(positions[:, None] - positions).astype(dtype)

    def fill(self, values: Array, reach: Array, scale: float) -> None:
        """Set each sequence's `values` to `scale` times its winnings at the endings that follow it directly.

        `reach` holds the opponent's sequences, in any multiple: its row 0 is the unit.
        """
        values.fill(0)
        played = reach.max(axis=1) > 0  # in a wide tree most endings are not reached in any one round
        for (own, theirs, prizes), against in ((self._folds, self._met), (self._showdowns, self._won_less_lost)):
            live = played[theirs].nonzero()[0]
            arriving = reach.take(theirs[live], axis=0)
            arriving *= prizes[live] * (scale / reach[0, 0])
            values[own[live]] += against(arriving)

    def _met(self, arriving: Array) -> Array:
        met: Array = arriving @ self._tally @ self._untally
        met += arriving.take(self._twins, axis=1) * self._twin_weights  # the same two cards were taken out twice
        return met

    def _won_less_lost(self, arriving: Array) -> Array:
        tallies = np.array([arriving[:, theirs] @ self._tally[theirs] for _, theirs, _, _ in self._bands])
        others = (self._band_results @ tallies.reshape(len(tallies), -1)).reshape(tallies.shape)
        by_band = [
            arriving[:, theirs] @ results + tally @ untally
            for (_, theirs, results, untally), tally in zip(self._bands, others, strict=True)
        ]
        return np.concatenate(by_band, axis=1)
