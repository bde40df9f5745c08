"""Hands of push/fold, played with real cards. This needs NumPy.

It shares the rules with the solver, and nothing else. Every card is removed, any number may call, every showdown is
played on a board, and every ending is valued by `icm` or `prospects`.

A `play` is row × hand. A turn's row is the set of those who are all-in before it, with the bit of its own seat added.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

import numpy as np

from ...cards import HANDS
from ...cards.deck import DECK
from ...cards.places import Ints, places_held
from ...cards.starting_hands import hand_of
from ..prizes.chip_model import icm
from ..prizes.race_counts import Grid
from ..prizes.seats import prospects
from .seating import Seating

BATCH = 50_000


def batches(seating: Seating, play: Grid, deals: int, seed: int) -> Iterator[tuple[Ints, Grid, Grid]]:
    """Seat × deal: the cell of `play` that it met, and what an all-in won over a fold. Then deal × seat: its result."""
    random, seats, worth = np.random.default_rng(seed), len(seating.stacks), _valuer(seating)
    hand_index = np.array([[HANDS.index(hand_of(first, second)) for second in DECK] for first in DECK])
    for start in range(0, deals, BATCH):
        size = min(BATCH, deals - start)
        cards = random.permuted(np.broadcast_to(np.arange(52), (size, 52)), axis=1)
        holdings = cards[:, : 2 * seats].reshape(size, seats, 2)
        hands, places = hand_index[holdings[..., 0], holdings[..., 1]].T, places_held(cards[:, -5:], holdings).T
        beats = np.array([sum((own > other) << seat for seat, other in enumerate(places)) for own in places])
        dice = random.random((seats, size))

        all_in = _played_on(np.zeros(size, np.int64), 0, play, hands, dice)
        results = worth(all_in, beats)
        cells, gains = np.empty((seats, size), np.int64), np.empty((seats, size))
        for seat in range(seats):
            before, bit = all_in % (1 << seat), 1 << seat
            otherwise = worth(_played_on(before | ~all_in & bit, seat + 1, play, hands, dice), beats)
            cells[seat] = (before | bit) * len(HANDS) + hands[seat]
            gains[seat] = (results[:, seat] - otherwise[:, seat]) * np.where(all_in & bit, 1, -1)
        yield cells, gains, results


def _played_on(all_in: Ints, first: int, play: Grid, hands: Ints, dice: Grid) -> Ints:
    for seat in range(first, len(hands)):
        all_in = all_in | (dice[seat] < play[all_in | 1 << seat, hands[seat]]) << seat
    return np.where(all_in, all_in, 1 << len(hands) - 1)


def _valuer(seating: Seating) -> Callable[[Ints, Ints], Grid]:
    """From those who are all-in, and those whom each seat beats, to deal × seat: what the hand was worth."""

    @cache
    def of_stacks(stacks: tuple[float, ...]) -> Sequence[float]:
        if seating.prizes is None:
            return stacks
        out, left = seating.prizes_of_the_out(stacks), [stack for stack in stacks if stack]
        prizes = seating.prizes[: len(seating.prizes) - len(out)]
        rest = seating.others
        equities = iter([one.equity for one in prospects(left, prizes, rest)] if rest else icm(left, prizes))
        return [out[seat] if seat in out else next(equities) for seat in seating.seats]

    @cache
    def of_strengths(digits: int) -> Sequence[float]:
        return of_stacks(seating.settled([digits >> 4 * seat & 15 for seat in seating.seats]))

    def worth(all_in: Ints, beats: Ints) -> Grid:
        digits = sum((all_in >> s & 1) * (1 + np.bitwise_count(beats[s] & all_in)) << 4 * s for s in seating.seats)
        distinct, kinds = np.unique(digits, return_inverse=True)
        return np.array([*map(of_strengths, distinct.tolist())])[kinds]

    return worth
