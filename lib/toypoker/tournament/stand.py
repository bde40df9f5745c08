"""What the last stand has in common under every aim: the best decisions, a fixed range's value, and a simulation."""

import random
import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import ClassVar

from ..cards import HANDS, combos
from ..cards.ranges import Range
from ..checks import number
from ..tables import PrintsAsTable, Table
from .ranges import frequencies
from .showdown import Decision, Stakes, odds
from .stopping import hand_by_hand

MAX_RUNS, MAX_SEED = 200_000, 2**32 - 1

Turn = Callable[[Stakes, bool], int]
"""Deals one hand, given its stakes and whether a fold would be the end. It answers with one of these:"""
WIN, TIE, LOSE, FOLD = range(4)


@dataclass(frozen=True, repr=False)
class Simulation(PrintsAsTable):
    """The `mean` of the `results` and its standard `error`, beside the `computed` value of the same policy."""

    mean: float
    error: float
    computed: float
    results: Sequence[float] = field(repr=False)

    def table(self) -> Table:
        row = (f"{len(self.results):,}", f"{self.mean:.4f}", f"{2 * self.error:.4f}", f"{self.computed:.4f}")
        return Table(("Runs", "Average", "± two standard errors", "Computed"), [row])


@dataclass(frozen=True, repr=False)
class Stand(PrintsAsTable):
    """The best `value` for an aim, and in `rows` a `Decision` for each hand of a player who keeps folding."""

    value: float
    rows: Sequence[Decision]

    TITLE: ClassVar[str]

    def worth(self, play: Range) -> float:
        """The exact value of going all-in with a fixed range, such as "TT+,AQ+".

        That player too goes all-in with anything when a fold would cost the last chip, and stops once the aim is safe.
        """
        return self._worth(frequencies("play", play))

    def simulate(self, play: Range | None = None, runs: int = 10_000, seed: int = 0) -> Simulation:
        """Play the best policy, or the fixed range `play`, from 2 to 200,000 times."""
        runs, seed = whole("runs", runs, 2, MAX_RUNS), whole("seed", seed, 0, MAX_SEED)
        fixed = None if play is None else frequencies("play", play)
        draw, deck = random.Random(seed).random, _deck()

        def turn(stakes: Stakes, forced: bool) -> int:
            hand, win, tie = deck[int(draw() * len(deck))]
            if fixed is None:
                shoves = stakes.all_in(hand) > stakes.fold
            else:
                shoves = forced or (hand in fixed and draw() < fixed[hand])
            if not shoves:
                return FOLD
            luck = draw()
            return WIN if luck < win else TIE if luck < win + tie else LOSE

        results = tuple(self._play(turn) for _ in range(runs))
        mean = statistics.fmean(results)
        error = (sum((result - mean) ** 2 for result in results) / (runs - 1) / runs) ** 0.5
        return Simulation(mean, error, self.value if fixed is None else self._worth(fixed), results)

    def table(self) -> Table:
        rows = [
            (row.hand, row.blind, row.stack, row.stakes.fold, row.required_equity, row.share, row.shove)
            for row in self.rows
        ]
        return hand_by_hand(rows, self.TITLE.format(self.value))

    def _worth(self, fixed: Mapping[str, float]) -> float:
        raise NotImplementedError

    def _play(self, turn: Turn) -> float:
        raise NotImplementedError


@cache
def _deck() -> Sequence[tuple[str, float, float]]:
    return [(hand, odds()[hand].win, odds()[hand].tie) for hand in HANDS for _ in range(combos(hand))]


def whole(name: str, value: int, low: int, high: int) -> int:
    return int(
        number(name, value, f"a whole number from {low} to {high:,}", lambda n: low <= n <= high and n == int(n))
    )
