"""Find a table's equilibrium: round after round, every range moves a shrinking step towards its best reply.

This needs NumPy.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ...cards import HANDS
from ..prizes.race_counts import Grid
from .correcting import Corrections
from .model import Outlook, TableModel
from .reads import reads_of, sums_after, sums_of
from .seating import Turn

Locks = Mapping[Turn, Mapping[str, float]]

FORGETTING = 4
"""Round t takes a step of 4/(t + 3), and not 1/t, so that the first wild guesses fade sooner."""
NEARLY_PURE = 3
"""Steps of a tidied range. A hand that is so near to its best reply is moved there."""
TRACE = 1e-6
NO_GAIN = 1e-11
"""Of the prizes, or of the chips. A gain below it is a rounding error, and the hand folds."""


class Tidied(NamedTuple):
    """The grids are turn × hand."""

    play: Grid
    outlook: Outlook
    faced: Grid
    lost: Grid
    """What the best reply would win, times how often it is faced."""
    regret: float
    """The largest of any seat, where it is free to choose."""
    unrest: float
    """No less. A reader may look up a rare decision, so here it counts for more than its chance."""


class Rounds:
    """The ranges so far, in one model. They start from those of an `earlier` one, where it had the same turn open."""

    gains: Grid
    """Those of the last round."""

    def __init__(self, model: TableModel, locks: Locks, earlier: "Rounds | None") -> None:
        self.model = model
        self.play, self.age = np.zeros((len(model.turns), len(HANDS))), np.zeros((len(model.turns), 1))
        self.free, self.shut = np.zeros((2, len(model.turns), 1), bool)
        for row, turn in enumerate(model.turns):
            if model.seating.has_no_choice(turn):
                self.play[row] = 1
            elif model.is_shut(turn):
                self.shut[row] = True
            elif turn in locks:
                self.play[row] = [locks[turn].get(hand, 0) for hand in HANDS]
            else:
                self.free[row] = True
                if earlier and turn in earlier.model.row:
                    self.play[row], self.age[row] = (by[earlier.model.row[turn]] for by in (earlier.play, earlier.age))
        self.sums = sums_of(self.play)
        self.reply, self.reply_sums = self.play.copy(), self.sums.copy()
        amounts = model.seating.prizes or model.seating.stacks
        self.no_gain = NO_GAIN * max(model.seating.heads.unpaid, *map(abs, amounts))
        self.corrections = Corrections(model)

    def outlook(self, play: Grid, sums: Grid, largest: int | None = None) -> Outlook:
        outlook = self.model.outlook(reads_of(play, sums), largest)
        return outlook._replace(gains=outlook.gains + self.corrections.offsets)

    def play_round(self, largest: int | None) -> None:
        self.gains = self.outlook(self.play, self.sums, largest).gains
        reply = np.where(self.free, self.gains > self.no_gain, self.play)
        self.reply, self.reply_sums = reply, sums_after(self.reply_sums, self.reply, reply)
        step = FORGETTING / (self.age + FORGETTING)
        self.play += step * (reply - self.play)
        self.sums += step * (self.reply_sums - self.sums)
        self.age += self.free

    def tidied(self, steps: int) -> Tidied:
        """In so many steps from never to always, and without the traces of early rounds."""
        nearly_pure = abs(self.play - self.reply) < NEARLY_PURE / steps
        tidy = np.where(nearly_pure, self.reply, (self.play * steps).round() / steps)
        play = np.where(self.free, tidy, self.play)
        # The replies to a range that is now empty were made against its last traces, so a trace of those must stay.
        trace = ~play.any(axis=1, keepdims=True) * TRACE / np.maximum(TRACE, self.play.max(axis=1, keepdims=True))
        sums = np.where(trace, trace * self.sums, sums_after(self.reply_sums, self.reply, play))
        outlook = self.outlook(play + trace * self.play, sums)
        faced = self.model.faced(outlook)
        lost = faced * (np.maximum(outlook.gains, 0) - play * outlook.gains)
        regret = max(self.by_seat(lost * self.free))
        unrest = max(regret, ((lost * self.free).sum(axis=1) / np.sqrt(faced.sum(axis=1) + 1e-9)).max())
        return Tidied(play, outlook, faced, lost, regret, unrest)

    def by_seat(self, amounts: Grid) -> list[float]:
        return [float(amounts[level.turns].sum()) for level in self.model.levels]
