"""The ways in which an all-in can end, and what each is worth to every seat. This needs NumPy."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ..prizes.race import table_equities
from ..prizes.race_counts import Grid
from .multiway import multiway_results, multiway_showdown
from .reads import OUTS, Indices, Reads
from .seating import Seating

HEADS_UP_RESULTS = (2, 1), (1, 1), (1, 2)


class Pots(NamedTuple):
    """All those of one size. `seats` and their `turns` are pot × player, from the shortest stack up. `worth` is
    pot × result × seat.
    """

    endings: Indices
    seats: Indices
    turns: Indices
    worth: Grid


def pot_results(seating: Seating, pot: Sequence[int]) -> list[list[int]]:
    """Each way for a pot of these seats to end, as a strength for every seat."""
    results = multiway_results(len(pot)) if len(pot) != 2 else HEADS_UP_RESULTS
    return [[result[pot.index(seat)] if seat in pot else 0 for seat in seating.seats] for result in results]


def worth_of(seating: Seating, results: Iterable[Sequence[int]]) -> Grid:
    """Result × seat: the chips, or the equity in prizes and bounties."""
    stacks, bounties = zip(*map(seating.settled, results), strict=True)
    if seating.prizes is None:
        return np.array(stacks)
    worth: Grid = np.array(bounties)
    if seating.prizes[0] == seating.prizes[-1]:
        return worth + seating.prizes[0]
    distinct = {ending: row for row, ending in enumerate(dict.fromkeys(stacks))}
    prizes = table_equities(np.array([*distinct]), seating.others, seating.prizes)
    for ending, row in distinct.items():
        for seat, prize in seating.prizes_of_the_out(ending).items():
            prizes[row, seat] = prize
    worth += prizes[[distinct[ending] for ending in stacks]]
    return worth


def showdown(pots: Pots, reads: Reads, gone: Grid) -> tuple[Grid, Grid]:
    """Pot × player × hand: what the pot is worth to that player. And pot × result: how likely each is.

    `gone` is pot × rank: the surplus of all the seats together.
    """
    worth = np.take_along_axis(pots.worth.transpose(0, 2, 1), pots.seats[:, :, None], axis=1)
    if (players := pots.seats.shape[1]) == 1:
        return worth, np.ones((len(worth), 1))
    return (_heads_up if players == 2 else multiway_showdown)(worth, pots.turns, reads, gone)


def _heads_up(worth: Grid, turns: Indices, reads: Reads, gone: Grid) -> tuple[Grid, Grid]:
    theirs, folded = turns[:, ::-1], gone - reads.surplus[turns, 1].sum(axis=1)
    met, beaten, tied = reads.met[theirs], reads.beaten[theirs], reads.tied[theirs]
    lost = met - beaten - tied
    tilt = (folded @ OUTS.T)[:, None] - np.einsum("pr,pir->pi", folded, reads.outs[theirs])[..., None]
    shift = tilt * beaten * lost / (beaten + lost)
    chances = np.stack([beaten - shift, tied, lost + shift], axis=2)
    chances[:, 1] = chances[:, 1, ::-1]
    overall = np.einsum("prh,ph->pr", chances[:, 0], reads.held[turns[:, 0]])
    return np.einsum("pir,pirh->pih", worth, chances) / met, overall / overall.sum(axis=1, keepdims=True)
