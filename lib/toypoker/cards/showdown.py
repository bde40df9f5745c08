"""Two ranges on a board: which combinations can meet, and which wins. This needs NumPy."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .board import Board, strengths
from .range_entries import cards_of

Floats = NDArray[np.float64]

ANY_CARD = 52


class Showdown:
    """Each attribute holds the first range's entry, then the second's. The ranges hold no card of the board."""

    def __init__(self, ranges: Sequence[Mapping[str, float]], board: Board) -> None:
        either = list({**ranges[0], **ranges[1]})
        ranked = dict(zip(either, strengths(either, board), strict=True))
        ladder = {strength: step for step, strength in enumerate(sorted(set(ranked.values())))}
        self.hands = [sorted(own, key=lambda hand: (ranked[hand], hand)) for own in ranges]
        """Weakest first, as are the arrays."""
        self.steps = [np.array([ladder[ranked[hand]] for hand in hands]) for hands in self.hands]
        self.cards = [np.array([cards_of(hand) for hand in hands]) for hands in self.hands]
        self.weights = [np.array([ranges[p][hand] for hand in self.hands[p]]) / sum(ranges[p].values()) for p in (0, 1)]
        positions = [{hand: i for i, hand in enumerate(hands)} for hands in self.hands]
        self.twins = [np.array([positions[1 - p].get(hand, -1) for hand in self.hands[p]]) for p in (0, 1)]
        """Where the other range has the same combination, or -1."""

        # Every hand is filed three times, weakest first: under each of its cards, and under ANY_CARD.
        files = [np.vstack([np.full(len(cards), ANY_CARD), cards.T]) * len(ladder) for cards in self.cards]
        self.filing = []
        """The other range's positions, file by file; and for each hand, in each of its three files, where the file
        starts, where the ties start and end, and where the file ends."""
        for own, other in ((0, 1), (1, 0)):
            keys = (files[other] + self.steps[other]).ravel()
            order, file, step = np.argsort(keys), files[own], self.steps[own]
            marks = np.searchsorted(keys[order], [file, file + step, file + step + 1, file + len(ladder)])
            self.filing.append((order % len(ranges[other]), marks))

    def meet(self, player: int, reach: ArrayLike) -> tuple[Floats, Floats]:
        """For each of `player`'s hands: the weight of the opposing hands that it can meet, each counted `reach`
        times, and the part of that weight that it beats, a tie counting half.
        """
        order, marks = self.filing[player]
        arriving = np.append(self.weights[1 - player] * reach, 0.0)
        running = np.zeros(len(order) + 1)
        np.cumsum(arriving[order], out=running[1:])
        sums = running[marks]
        # All hands, less the holders of each card. That takes the same two cards out twice, so they go back once.
        start, ties_start, ties_end, end = sums[:, 0] - sums[:, 1] - sums[:, 2]
        twin = arriving[self.twins[player]]
        met, beaten = end - start + twin, (ties_start + ties_end + twin) / 2 - start
        possible = met > 1e-13 * running[-1]  # anything less is rounding in the subtractions
        return met * possible, beaten * possible
