"""One decision's gains on real cards. This needs NumPy.

A deal gives cards to the board and to every other seat, and is then tried with each hand that it leaves possible.
"""

from random import Random

import numpy as np

from ...cards import HANDS
from ...cards.named_suits import EVERY_COMBO
from ...cards.places import ABOVE_ALL, Ints, Places, card_bits, places_held
from ...cards.starting_hands import hand_of
from ..prizes.race_counts import Grid
from .model import TableModel
from .pots import IN_ALL, worths_of
from .reads import Indices
from .seating import seats_in

HAND_AT = np.array([[HANDS.index(hand_of(first, second)) for second in range(52)] for first in range(52)])
HAND_OF_COMBO, COMBO_BITS = HAND_AT[*EVERY_COMBO.T], card_bits(EVERY_COMBO)
EXAMPLES = EVERY_COMBO[np.unique(HAND_OF_COMBO, return_index=True)[1]]
"""One combination stands for each hand, since no range prefers a suit."""
DIGIT = 5
"""Bits. A result is kept as one number, with a digit for each seat's strength."""


class Sampler:
    def __init__(self, model: TableModel) -> None:
        self.model, self.random = model, Random(0)  # not NumPy's, which the website would have to fetch
        self.worth: dict[int, Grid] = {}

    def tally(self, play: Grid, row: int, hands: Indices, deals: int) -> Grid:
        """By hand: how many deals it fitted, the sum of what an all-in won over a fold, and that of its squares."""
        own, level = (turn := self.model.turns[row]).seat, self.model.levels[turn.seat]
        holdings, boards, taken = self._deal(play, row, deals)
        places, ours = places_held(boards, holdings), places_held(boards, EXAMPLES[None, hands])
        held, dice = HAND_AT[holdings[..., 0], holdings[..., 1]], self._uniform(places.size).reshape(places.shape)

        outcomes = []
        for joins, onward in (1, level.all_ins), (0, level.folds):
            at = np.full(len(boards), onward[row - level.turns.start])
            for seat, (turns, folds, all_ins) in [*enumerate(self.model.levels)][own + 1 :]:
                at = np.where(dice[:, seat] < play[turns.start + at, held[:, seat]], all_ins[at], folds[at])
            rivals = np.array(self.model.endings)[at] & ~(1 << own)
            outcomes.append(self._outcomes(own, rivals, places, ours if joins else None))
        fits = taken[:, None] & card_bits(EXAMPLES[hands]) == 0
        gains = (outcomes[0] - outcomes[1]) * fits
        return np.array([fits.sum(axis=0), gains.sum(axis=0), np.einsum("dh,dh->h", gains, gains)])

    def _uniform(self, count: int) -> Grid:
        shares: Grid = np.frombuffer(self.random.randbytes(4 * count), "<u4") / 2**32
        return shares

    def _deal(self, play: Grid, row: int, deals: int) -> tuple[Ints, Ints, Ints]:
        """Deal × seat × card, the boards, and the cards in both as bits. Deals whose earlier seats clash are lost."""
        (own, all_in), seats = self.model.turns[row], len(self.model.levels)
        cards, taken = np.zeros((deals, 2 * seats + 5), np.int64), np.zeros(deals, np.int64)
        for seat, earlier in enumerate(self.model.rows_before(row)):
            often = np.cumsum((play[earlier] if all_in >> seat & 1 else 1 - play[earlier])[HAND_OF_COMBO])
            drawn = np.searchsorted(often[:-1], self._uniform(deals) * often[-1], side="right")
            cards[:, 2 * seat : 2 * seat + 2] = EVERY_COMBO[drawn]
            taken |= COMBO_BITS[drawn]
        apart = np.bitwise_count(taken) == 2 * own
        cards, taken = cards[apart], taken[apart]
        for column in cards.T[2 * own + 2 :]:
            waiting = np.arange(len(cards))
            while len(waiting):
                column[waiting] = self._uniform(len(waiting)) * 52
                waiting = waiting[taken[waiting] >> column[waiting] & 1 == 1]
            taken |= 1 << column
        return cards[:, :-5].reshape(-1, seats, 2), cards[:, -5:], taken

    def _outcomes(self, own: int, rivals: Ints, places: Places, ours: Places | None) -> Grid:
        """Deal × hand: what the seat ends with, if its hands have these places. With none, it has folded.

        A rival's strength is even, so that the seat's own can go below, between or above them.
        """
        seats, playable = self.model.seating.seats, np.array(self.model.seating.playable)
        places = places.T * (present := rivals >> np.array(seats)[:, None] & 1 == 1)
        # Those who lose to a rival that covers them win nothing, so their order is not worth pricing.
        best = np.array([places[playable >= chips].max(axis=0) for chips in playable])
        places = np.where(present, places * (places == best), ABOVE_ALL)
        among = np.zeros(len(rivals), np.int64)
        strength = np.zeros((len(rivals), 1), np.int8) if ours is None else np.ones(ours.shape, np.int8)
        for seat in seats_in(int(np.bitwise_or.reduce(rivals))):
            beaten = (places < places[seat]).sum(axis=0, dtype=np.int64)
            among += present[seat] * (2 + 2 * beaten) << DIGIT * seat
            if ours is not None:
                tied_already = (places[:seat] == places[seat]).any(axis=0)
                strength += ours > places[seat, :, None]
                strength += ours >= (places[seat] + tied_already)[:, None]
        orders, kinds = np.unique(among, return_inverse=True)
        cells = (kinds << DIGIT)[:, None] + strength
        met = np.flatnonzero(np.bincount(cells.ravel())).astype(np.int64)
        results = (orders[met >> DIGIT] + (met % 2**DIGIT << DIGIT * own)).tolist()
        if new := [result for result in results if result not in self.worth]:
            strengths = ([result >> DIGIT * seat & 2**DIGIT - 1 for seat in seats] for result in new)
            self.worth |= zip(new, worths_of(self.model.seating, strengths)[IN_ALL], strict=True)
        worth = np.zeros(len(orders) << DIGIT)
        worth[met] = [self.worth[result][own] for result in results]
        return worth[cells]
