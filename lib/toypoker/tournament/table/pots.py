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
IN_ALL, IN_CHIPS, IN_HEADS = range(3)
"""Ways to count what a result is worth: as the seats do, in chips, and in bounties alone."""


class Pots(NamedTuple):
    """All those of one size. `seats` and their `turns` are pot × player, from the shortest stack up. `worths` are
    way of counting × pot × result × seat.
    """

    endings: Indices
    seats: Indices
    turns: Indices
    worths: Grid


def pot_results(seating: Seating, pot: Sequence[int]) -> list[list[int]]:
    """Each way for a pot of these seats to end, as a strength for every seat."""
    results = multiway_results(len(pot)) if len(pot) != 2 else HEADS_UP_RESULTS
    places = [pot.index(seat) if seat in pot else None for seat in seating.seats]
    return [[0 if place is None else result[place] for place in places] for result in results]


def worths_of(seating: Seating, results: Iterable[Sequence[int]]) -> Grid:
    """Way of counting × result × seat."""
    stacks, bounties = zip(*map(seating.settled, results), strict=True)
    chips, heads = np.array([stacks, bounties])
    return np.array(
        [chips if seating.prizes is None else heads + _prizes(seating, seating.prizes, stacks), chips, heads]
    )


def _prizes(seating: Seating, ladder: Sequence[float], endings: Sequence[tuple[float, ...]]) -> Grid | float:
    if ladder[0] == ladder[-1]:
        return ladder[0]
    distinct = {ending: row for row, ending in enumerate(dict.fromkeys(endings))}
    prizes = table_equities(np.array([*distinct]), seating.others, ladder)
    for ending, row in distinct.items():
        for seat, prize in seating.prizes_of_the_out(ending).items():
            prizes[row, seat] = prize
    return prizes[[distinct[ending] for ending in endings]]


def showdown(pots: Pots, way: int, reads: Reads, gone: Grid) -> tuple[Grid, Grid]:
    """Pot × player × hand: what the pot is worth to that player. And pot × result: how likely each is.

    `gone` is pot × rank: the surplus of all the seats together.
    """
    worth = pots.worths[way][np.arange(len(pots.seats))[:, None], :, pots.seats]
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
