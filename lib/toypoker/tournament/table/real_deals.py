"""The second method for a table: what each seat could gain by leaving its ranges, on real deals. This needs NumPy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ...cards import HANDS
from ...frozen import FrozenDict
from ...progress import Progress
from ...tables import PrintsAsTable, Table, signed
from ..prizes.race_counts import Grid
from .dealing import BATCH, batches
from .results import TablePushFold
from .seating import positions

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
        return Table(("Seat", "Equity", "Regret (bb)", "Ceiling (bb)"), rows, f"On {self.deals:,} real deals")


def dealing_steps(table: TablePushFold, deals: int, seed: int) -> Iterator[Progress | DealtCheck]:
    seating = table.seating
    rows = {turn: turn.all_in | 1 << turn.seat for turn in seating.turns()}
    play, free = np.ones((1 << len(seating.stacks), len(HANDS))), np.zeros((1 << len(seating.stacks), 1))
    for turn, row in rows.items():
        play[row], free[row] = [*table.all_in(turn.line).values()], not seating.has_no_choice(turn)

    # For each half of the deals: the count of each cell of `play`, the sum of its gains, and that of their squares.
    tallies, moments = np.zeros((2, 3, *play.shape)), np.zeros((2, len(seating.stacks)))
    for done, (cells, gains, results) in enumerate(batches(seating, play, deals, seed)):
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
