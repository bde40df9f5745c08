"""Find a table's equilibrium: round after round, every range moves a shrinking step towards its best reply.

With three or more players nothing promises that this settles, so it runs until the regrets say that it has.
This needs NumPy.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from ...cards import HANDS
from ...progress import Progress
from ..prizes.race import Grid
from .model import Outlook, TableModel
from .reads import reads_of, sums_after, sums_of
from .results import Decisions, TablePushFold
from .seating import Seating, Turn

Locks = Mapping[Turn, Mapping[str, float]]

FIRST_CROWD, TOO_OFTEN_FULL = 4, 1e-3
"""A pot has room for so many players at first, and for one more whenever it turns someone away this often."""
FORGETTING = 4
"""Round t takes a step of 4/(t + 3), and not 1/t, so that the first wild guesses fade sooner."""
CHECK_EVERY, FEWEST_ROUNDS, MOST_ROUNDS = 10, 40, 300
LARGE_POTS_EVERY = 5
"""Pots of four or more cost the most to value, and matter the least."""
SETTLED = 1e-3
"""Big blinds a hand. A regret that the rounds have left above this is worth a warning."""
NEARLY_PURE, STEPS = 0.15, 20
TRACE = 1e-6
NO_GAIN = 1e-11
"""Of the prizes, or of the chips. A gain below it is a rounding error, and the hand folds."""


def tolerance(seats: int) -> float:
    """In big blinds a hand. Small tables are quick, and the model is closer to real cards."""
    return min(2e-5 * 2.0 ** (seats - 2), 5e-4)


class Rounds:
    """The ranges so far, in one model. They start from those of an `earlier` one, where it had the same turn open."""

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
        self.no_gain = NO_GAIN * max(map(abs, amounts))

    def play_round(self, largest: int | None) -> None:
        gains = self.model.outlook(reads_of(self.play, self.sums), largest).gains
        reply = np.where(self.free, gains > self.no_gain, self.play)
        self.reply, self.reply_sums = reply, sums_after(self.reply_sums, self.reply, reply)
        step = FORGETTING / (self.age + FORGETTING)
        self.play += step * (reply - self.play)
        self.sums += step * (self.reply_sums - self.sums)
        self.age += self.free

    def tidied(self) -> tuple[Grid, Outlook]:
        """In steps of 5%, and without the traces of early rounds."""
        tidy = np.where(abs(self.play - self.reply) < NEARLY_PURE, self.reply, (self.play * STEPS).round() / STEPS)
        play = np.where(self.free, tidy, self.play)
        # The replies to a range that is now empty were made against its last traces, so a trace of those must stay.
        trace = ~play.any(axis=1, keepdims=True) * TRACE / np.maximum(TRACE, self.play.max(axis=1, keepdims=True))
        sums = np.where(trace, trace * self.sums, sums_after(self.reply_sums, self.reply, play))
        return play, self.model.outlook(reads_of(play + trace * self.play, sums))

    def by_seat(self, amounts: Grid) -> list[float]:
        return [float(amounts[level.turns].sum()) for level in self.model.levels]


def settling(seating: Seating, locks: Locks) -> Iterator[Progress | TablePushFold]:
    """A little at a time, so that the caller may stop or attend to something else. The last step is the result."""
    aim = tolerance(len(seating.stacks)) * seating.big_blind_worth
    room = FIRST_CROWD
    known: dict[Any, Grid] = {}
    rounds, so_far, count = None, Progress(0.0, "valuing every way that the hand can end"), 0
    while True:
        if not rounds or rounds.model.most_in_pot < room:
            model = TableModel(seating, room)
            yield from (so_far for _ in model.pricing(known))
            rounds, last = Rounds(model, locks, rounds), max(FEWEST_ROUNDS, count + 2 * CHECK_EVERY)
        for step in range(CHECK_EVERY):
            yield so_far
            rounds.play_round(3 if step % LARGE_POTS_EVERY else None)
        count += CHECK_EVERY
        play, outlook = rounds.tidied()
        faced = model.faced(outlook)
        lost = faced * (np.maximum(outlook.gains, 0) - play * outlook.gains)
        regret = max(rounds.by_seat(lost * rounds.free))
        # A rare decision adds little to a regret, but a reader may look it up. So it counts for more than its chance.
        unrest = max(regret, (rounds.free * lost / np.sqrt(faced.sum(axis=1, keepdims=True) + 1e-9)).sum(axis=1).max())
        if count > CHECK_EVERY and max(rounds.by_seat(faced * rounds.shut)) > TOO_OFTEN_FULL:
            room += 1
        elif count >= last and (unrest <= aim or count >= MOST_ROUNDS):
            break
        # Regret falls about as the cube of the rounds.
        done = min(count / (last + CHECK_EVERY), max(count / MOST_ROUNDS, (aim / max(aim, unrest)) ** (1 / 3)))
        so_far = Progress(max(so_far.done, min(done, 0.95)), f"regret {regret / seating.big_blind_worth:.4f}bb")

    rows = {turn: row for turn, row in model.row.items() if not rounds.shut[row]}
    decisions = Decisions(rows, play.tolist(), outlook.gains.tolist(), faced.sum(axis=1).tolist())
    equities, regrets = model.equities(play, outlook), rounds.by_seat(lost)
    settled = regret <= SETTLED * seating.big_blind_worth
    yield TablePushFold(seating, (*equities,), (*regrets,), min(room, len(equities)), settled, decisions)
