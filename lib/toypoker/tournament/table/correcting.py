"""Correct the model's gains with real cards, wherever its errors could cost a seat something. This needs NumPy.

The model and the deals are two estimates of one gain, and each counts by how precise it is.
"""

from collections.abc import Iterator

import numpy as np

from ..prizes.race_counts import Grid
from .model import TableModel
from .pots import IN_ALL
from .reads import DEALT, Indices
from .sampling import Sampler
from .seating import Seating

SLACK_IN_CHIPS = {1: 0, 2: 0.002, 3: 0.007, 4: 0.003, 5: 0.007}
"""By the players in a pot, or more: the model's usual error, as a share of the most that the pot can swing."""
SLACK_IN_PRIZES = SLACK_IN_CHIPS | {3: 0.025, 4: 0.012, 5: 0.012}
"""With a second prize the order of the losers matters too, and the model knows it less well than the winner.
Unpaid bounties add to the first prize, so this counts only as far as the second does beside them.
"""
SLACK_IN_HEADS = SLACK_IN_CHIPS | {3: 0.018, 4: 0.02, 5: 0.02}
"""Heads draw in hands weaker than the model was fitted to. This counts as far as a pot's worth is in heads."""
AT_RISK, BAD_LUCK = 0.002, 2
"""What the errors that are left may cost a seat, in big blinds a hand, even at so many times their usual size.
At a table of more than six, where dealing is slow, it is twice as much.
"""
HEAD_START = 0.003
"""With bounties, dealing begins only at so much more. Below that it was found to add as much noise as it removes."""
MISLEADING, OFTEN, FEW_BATCHES = 0.1, 0.01, 5
"""An error of this share of a stack misleads even where it changes no play. So if the turn is not rare, it is dealt."""
BATCH, MOST_BATCHES = 4_000, 10_000
CLEAR = 10
"""Errors. A hand whose gain is further than this from 0 is not dealt."""
LEAST_NOISE = 10
"""Errors of the model. A batch may miss a rare swing, so one deal is never taken to vary by less."""


class Corrections:
    """`offsets` are turn × hand, to be added to the model's `gains`."""

    def __init__(self, model: TableModel) -> None:
        self.model, self.sampler = model, Sampler(model)
        self.offsets, self.gains = np.zeros((2, len(model.turns), len(DEALT)))
        self.unsure = np.ones_like(self.offsets)
        """The part of the model's variance that the deals have not removed."""
        self.batches = np.zeros(len(model.turns))
        self.finished = True
        """Unless the batches ran out."""

    def dealing(self, play: Grid, corrected: Grid, faced: Grid) -> Iterator[float]:
        """Deal until little is at risk. Before each batch, if any is needed, tell how near that is, from 0 to 1.

        `corrected` are the gains with the offsets so far. `faced` is how often each hand has a choice at each turn.
        """
        seating, bb = self.model.seating, self.model.seating.big_blind_worth
        allowed, least = AT_RISK * (1 if len(seating.stacks) <= 6 else 2) * bb, 1e-9 * bb
        grace = HEAD_START * bb if seating.heads.unpaid else 0
        gains = corrected - self.offsets
        # Earlier deals were of other ranges, and tell the less of these the more the gains have moved.
        moved = ((gains - self.gains) ** 2).mean(axis=1) / (gains.var(axis=1) + least**2)
        self.unsure, self.gains = np.minimum(1, self.unsure + moved[:, None]), gains
        usual = self.model_errors(play) + least
        stacks = np.array([seating.stacks[turn.seat] for turn in self.model.turns]) * bb
        misleads = (usual > MISLEADING * stacks) & (faced.sum(axis=1) > OFTEN)
        while self.batches.sum() < MOST_BATCHES:
            errors = usual[:, None] * np.sqrt(self.unsure)
            close = abs(gains + self.offsets) < CLEAR * errors
            leaks, risks = self._risks(faced, errors, gains + self.offsets)
            owed = misleads & (self.batches < FEW_BATCHES) & close.any(axis=1)
            if risks.max() <= allowed + grace * (not self.batches.any()) and not owed.any():
                return
            yield allowed / max(allowed, risks.max())
            row = int(np.argmax(owed if owed.any() else (risks > allowed) * leaks / (1 + self.batches)))
            self._deal(play, row, np.flatnonzero(close[row]), usual[row])
        self.finished = False

    def _deal(self, play: Grid, row: int, hands: Indices, usual_error: float) -> None:
        count, total, squares = self.sampler.tally(play, row, hands, BATCH)
        means = total / np.maximum(count, 1)
        noise = max((squares - total * means).sum() / max(count.sum(), 1) / usual_error**2, LEAST_NOISE**2)
        trust = count / (count + noise / self.unsure[row, hands])
        self.offsets[row, hands] += trust * (means - self.gains[row, hands] - self.offsets[row, hands])
        self.unsure[row, hands] *= 1 - trust
        self.batches[row] += 1

    def _risks(self, faced: Grid, errors: Grid, gains: Grid) -> tuple[Grid, Grid]:
        """For each turn: what its errors can be expected to cost, and what is at risk there or at its seat."""
        clearness = np.minimum(CLEAR, abs(gains) / errors)
        # The last factors are close to the mean of max(0, Z − clearness), for a normal Z.
        leaks = (faced * errors * 0.4 * np.exp(-clearness * (1.25 + 0.35 * clearness))).sum(axis=1)
        # A turn's errors mostly lean one way, so bad luck strikes all its close folds, or all its close all-ins.
        struck = faced * errors * np.maximum(0, BAD_LUCK - clearness)
        worst = np.maximum((struck * (gains > 0)).sum(axis=1), (struck * (gains <= 0)).sum(axis=1))
        # A reader may look up a rare decision, so it counts for more than its chance.
        risks: Grid = leaks / np.sqrt(faced.sum(axis=1) + 1e-9)
        for turns, _, _ in self.model.levels:
            risks[turns] = np.maximum(risks[turns], leaks[turns].sum() + np.sqrt((worst[turns] ** 2).sum()))
        return leaks, risks

    def model_errors(self, play: Grid) -> Grid:
        """For each turn, from the pots that may follow it. With two seats the model is exact."""
        seats, shares = len(self.model.levels), np.einsum("th,h->t", play, DEALT)
        errors, ahead = np.zeros(len(play)), np.zeros((len(self.model.endings), seats))
        for pots in self.model.pots if seats > 2 else ():
            ahead[pots.endings] = _slack(self.model.seating, pots.seats) * np.ptp(pots.worths[IN_ALL], axis=1)
        for seat, (turns, folds, all_ins) in reversed([*enumerate(self.model.levels)]):
            errors[turns] = np.hypot(ahead[all_ins, seat], ahead[folds, seat])
            ahead = ahead[folds] + shares[turns, None] * (ahead[all_ins] - ahead[folds])
        return errors


def _slack(seating: Seating, pots: Indices) -> Grid:
    """Pot × 1, for pots of one size. Each lists its seats from the shortest stack up, and the last cannot lose more."""
    size, prizes, heads = min(pots.shape[1], max(SLACK_IN_CHIPS)), seating.prizes, seating.heads
    second = prizes[1] - prizes[-1] if prizes else 0
    least = max(SLACK_IN_CHIPS[size], second and second / (second + heads.unpaid) * SLACK_IN_PRIZES[size])
    cash = np.array([*map(heads.cash, seating.seats)])[pots[:, :-1]].sum(axis=1, keepdims=True)
    chips = np.array(seating.playable)[pots[:, :-1]].sum(axis=1, keepdims=True) * seating.big_blind_worth
    slack: Grid = np.maximum(least, SLACK_IN_HEADS[size] * cash / np.maximum(cash + chips, 1e-300))
    return slack
