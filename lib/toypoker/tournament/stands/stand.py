"""What every aim of the last stand shares: the blinds, the best decisions, a fixed range's value, a simulation."""

import random
import statistics
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import ClassVar, Literal

from ...cards import HANDS, combos
from ...cards.ranges import Range, frequencies
from ...checks import refusal, whole
from ...language import say
from ...progress import Progress, with_a_bar
from ...tables import PrintsAsTable, Table, percent
from ..shoves.replies import checked_stack
from .stakes import Row, Stakes, odds

BLINDS, NEXT_BLIND = {"SB": 0.5, "BB": 1.0}, {"SB": "BB", "BB": "SB"}
MAX_RUNS, MAX_SEED = 200_000, 2**32 - 1

Outcome = Literal["win", "tie", "lose", "fold"]
"""A field of `Stakes`."""
Turn = Callable[[Stakes, bool], Outcome]
"""Deals one hand, given its stakes and whether a fold would be the end."""


@dataclass(frozen=True, repr=False)
class Simulation(PrintsAsTable):
    """The `mean` of the `results` and its standard `error`, beside the `computed` value of the same policy."""

    mean: float
    error: float
    computed: float
    results: Sequence[float] = field(repr=False)

    def table(self) -> Table:
        row = (f"{len(self.results):,}", f"{self.mean:.4f}", f"{2 * self.error:.4f}", f"{self.computed:.4f}")
        return Table((say("Runs"), say("Average"), say("± two standard errors"), say("Computed")), [row])


@dataclass(frozen=True, repr=False)
class Stand(PrintsAsTable):
    """The best `value` for an aim, and in `rows` a `Row` for each hand of a player who keeps folding."""

    value: float
    rows: Sequence[Row]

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

        def turn(stakes: Stakes, forced: bool) -> Outcome:
            hand, win, tie = deck[int(draw() * len(deck))]
            if fixed is None:
                shoves = stakes.all_in(hand) > stakes.fold
            else:
                shoves = forced or (hand in fixed and draw() < fixed[hand])
            return all_in_outcome(win, tie, draw()) if shoves else "fold"

        def playing() -> Iterator[Progress | tuple[float, ...]]:
            so_far: list[float] = []
            while len(so_far) < runs:
                yield Progress(len(so_far) / runs, "")
                so_far += (self._play(turn) for _ in range(min(200, runs - len(so_far))))
            yield tuple(so_far)

        results: tuple[float, ...] = with_a_bar(playing(), True, say("Simulating"))
        mean = statistics.fmean(results)
        error = (sum((result - mean) ** 2 for result in results) / (runs - 1) / runs) ** 0.5
        return Simulation(mean, error, self.value if fixed is None else self._worth(fixed), results)

    def table(self) -> Table:
        head, cells = (
            (
                say("Hand"),
                say("Blind"),
                say("Stack"),
                say("Folding is worth"),
                say("Equity needed"),
                say("Hands played"),
                say("Weakest"),
            ),
            [],
        )
        for row in self.rows:
            needed = "–" if row.required_equity is None else f"{row.required_equity:.2%}"
            choice = f"{row.fold_value:.4f}", needed, percent(row.share), row.weakest or "–"
            cells.append((str(row.hand), row.blind, f"{row.stack:g}", *choice))
        return Table(head, cells, self.TITLE.format(self.value))

    def _worth(self, fixed: Mapping[str, float]) -> float:
        raise NotImplementedError

    def _play(self, turn: Turn) -> float:
        raise NotImplementedError


def all_in_outcome(win: float, tie: float, luck: float) -> Outcome:
    """Given the chances of a win and a tie, and a random number from 0 to 1."""
    return "win" if luck < win else "tie" if luck < win + tie else "lose"


def schedule(stack: float, first: str) -> list[tuple[str, float]]:
    """The blind and the stack before it, at each hand, for a player who keeps folding."""
    chips, blind = checked_stack(stack), str(first).strip().upper()
    if blind not in BLINDS:
        raise refusal('first must be "SB" or "BB", not {first!r}', first=first)
    hands = []
    while chips > 0:
        hands.append((blind, chips))
        chips, blind = chips - BLINDS[blind], NEXT_BLIND[blind]
    return hands


@cache
def _deck() -> Sequence[tuple[str, float, float]]:
    return [(hand, odds()[hand].win, odds()[hand].tie) for hand in HANDS for _ in range(combos(hand))]
