"""The second method for a table: what each seat could gain by leaving its ranges, on real deals. This needs NumPy.

It shares the rules with the solver, and nothing else. Every card is removed, any number may call, every showdown is
played on a board, and every ending is valued by `icm` or `prospects`.

A `play` is row × hand. A turn's row is the set of those who are all-in before it, with the bit of its own seat added.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import add

import numpy as np

from ...cards import HANDS
from ...cards.deck import DECK
from ...cards.places import Ints, places_held
from ...cards.starting_hands import hand_of
from ...frozen import FrozenDict
from ...language import say, say_as
from ...progress import Progress
from ...tables import PrintsAsTable, Table, signed
from ..prizes.chip_model import icm
from ..prizes.race_counts import Grid
from ..prizes.seats import prospects
from .results import TablePushFold
from .seating import Seating, positions

BATCH = 50_000
CONVINCING = 1.5
"""Standard errors. A seat leaves its range only for a gain that large, or noise would cost more than it finds."""


@dataclass(frozen=True, repr=False)
class DealtCheck(PrintsAsTable):
    """Each list has a number for each seat, in chips or prize money a hand.

    `regrets` are won by a reply that is chosen on one half of the deals and paid on the other, so they understate the
    truth on average. `ceilings` are chosen and paid on the same deals, so they overstate it. More deals close the gap.
    The errors are standard errors. `gains` is line → hand → the mean gain of an all-in, for the hands that got there.
    """

    deals: int
    big_blind_worth: float
    equities: Sequence[float]
    equity_errors: Sequence[float]
    regrets: Sequence[float]
    regret_errors: Sequence[float]
    ceilings: Sequence[float]
    gains: Mapping[str, Mapping[str, float]]

    def table(self) -> Table:
        columns = self.equities, self.equity_errors, self.regrets, self.regret_errors, self.ceilings
        bb = self.big_blind_worth
        rows = [
            (name, f"{equity:,.3f} ± {doubt:.3f}", f"{signed(regret / bb, 4)} ± {error / bb:.4f}", f"{most / bb:.4f}")
            for name, equity, doubt, regret, error, most in zip(positions(len(self.regrets)), *columns, strict=True)
        ]
        return Table(
            (say("Seat"), say_as("in prizes", "Equity"), say("Regret (bb)"), say("Ceiling (bb)")),
            rows,
            say("On {deals:,} real deals", deals=self.deals),
        )


def dealing_steps(table: TablePushFold, deals: int, seed: int) -> Iterator[Progress | DealtCheck]:
    seating = table.seating
    rows = {turn: turn.all_in | 1 << turn.seat for turn in seating.turns()}
    play, free = np.ones((1 << len(seating.stacks), len(HANDS))), np.zeros((1 << len(seating.stacks), 1))
    for turn, row in rows.items():
        play[row], free[row] = [*table.all_in(turn.line).values()], not seating.has_no_choice(turn)

    # For each half of the deals: the count of each cell of `play`, the sum of its gains, and that of their squares.
    tallies, moments = np.zeros((2, 3, *play.shape)), np.zeros((2, len(seating.stacks)))
    for done, (cells, gains, results) in enumerate(_batches_of_deals(seating, play, deals, seed)):
        yield Progress(done * BATCH / deals, "")
        for half, power in np.ndindex(2, 3):
            sums = np.bincount(cells[:, half::2].ravel(), gains[:, half::2].ravel() ** power, play.size)
            tallies[half, power] += sums.reshape(play.shape)
        moments += results.sum(axis=0) / deals, (results**2).sum(axis=0) / deals

    def by_seat(amounts: Grid) -> Grid:
        return np.array([(amounts * free)[1 << seat : 2 << seat].sum() / deals for seat in seating.seats])

    def mean_and_error(mean: Grid, mean_square: Grid) -> tuple[Sequence[float], Sequence[float]]:
        return (*mean.tolist(),), (*np.sqrt(np.maximum(mean_square - mean**2, 0) / deals).tolist(),)

    won, squares = np.zeros_like(moments)
    for (count, total, total_squares), (_, paid, paid_squares) in (tallies, tallies[::-1]):
        convinced = (count > 1) & (total**2 > CONVINCING**2 * (total_squares - total**2 / np.maximum(count, 1)))
        change = convinced * ((total > 0) - play)
        won, squares = won + by_seat(change * paid), squares + by_seat(change**2 * paid_squares)

    count, total, _ = tallies.sum(axis=0)
    ceilings = by_seat(((total > 0) - play) * total).tolist()
    means = {
        turn.line: FrozenDict({HANDS[i]: float(total[row, i] / count[row, i]) for i in np.flatnonzero(count[row])})
        for turn, row in rows.items()
    }
    equities, regrets = mean_and_error(*moments), mean_and_error(won, squares)
    yield DealtCheck(deals, seating.big_blind_worth, *equities, *regrets, (*ceilings,), FrozenDict(means))


def _batches_of_deals(seating: Seating, play: Grid, deals: int, seed: int) -> Iterator[tuple[Ints, Grid, Grid]]:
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
        stacks, bounties = seating.settled([digits >> 4 * seat & 15 for seat in seating.seats])
        return [*map(add, of_stacks(stacks), bounties)]

    def worth(all_in: Ints, beats: Ints) -> Grid:
        digits = sum((all_in >> s & 1) * (1 + np.bitwise_count(beats[s] & all_in)) << 4 * s for s in seating.seats)
        distinct, kinds = np.unique(digits, return_inverse=True)
        return np.array([*map(of_strengths, distinct.tolist())])[kinds]

    return worth
