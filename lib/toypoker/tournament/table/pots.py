"""Who wins an all-in, and what that is worth to every seat. This needs NumPy.

The players in a pot are listed from the shortest stack up. Side pots then need to know only one thing of each player
but the last: whether they beat everyone after them.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...cards import HANDS
from ...cards.deck import RANKS
from ..prizes.race import Grid, table_equities
from .fitted import FITTED
from .reads import OUTS, Reads
from .seating import Seating

Indices = NDArray[np.intp]


class Pots(NamedTuple):
    """All those of one size. `seats` and their `turns` are pot × player, and `worth` is pot × result × seat."""

    endings: Indices
    seats: Indices
    turns: Indices
    worth: Grid


def results(players: int) -> list[Sequence[int]]:
    """Each way for a pot to end, as a strength for each of its players."""
    if players == 2:
        return [(2, 1), (1, 1), (1, 2)]
    beats_the_rest = product((True, False), repeat=players - 1)
    return [[*(players + 1 - i if beats else 1 for i, beats in enumerate(way)), 2] for way in beats_the_rest]


def worth_of(seating: Seating, pots: Sequence[Sequence[int]]) -> Grid:
    """Pot × result × seat: the chips or the prize equity. All of `pots` have as many players."""
    strengths = (dict(zip(pot, result, strict=True)) for pot in pots for result in results(len(pot)))
    stacks = [seating.settled([strength.get(seat, 0) for seat in seating.seats]) for strength in strengths]
    if seating.prizes is None:
        return np.reshape(stacks, (len(pots), -1, len(seating.seats)))
    distinct = {ending: row for row, ending in enumerate(dict.fromkeys(stacks))}
    worth = table_equities(np.array([*distinct]), seating.others, seating.prizes)
    for ending, row in distinct.items():
        for seat, prize in seating.prizes_of_the_out(ending).items():
            worth[row, seat] = prize
    return worth[[distinct[ending] for ending in stacks]].reshape(len(pots), -1, len(seating.seats))


def showdown(pots: Pots, reads: Reads, gone: Grid) -> tuple[Grid, Grid]:
    """Pot × player × hand: what the pot is worth to that player. And pot × result: how likely each is.

    `gone` is pot × rank: the surplus of all the seats together.
    """
    worth = np.take_along_axis(pots.worth.transpose(0, 2, 1), pots.seats[:, :, None], axis=1)
    if (players := pots.seats.shape[1]) == 1:
        return worth, np.ones((len(worth), 1))
    return (_heads_up if players == 2 else _multiway)(worth, pots.turns, reads, gone)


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


def _multiway(worth: Grid, turns: Indices, reads: Reads, gone: Grid) -> tuple[Grid, Grid]:
    """A tie counts as half a win."""
    (pots, players), surplus = turns.shape, reads.surplus[turns, 1]
    # For two of the players, the cards that matter are those of everyone else: all that are gone, less their own.
    own_cards, all_cards = np.exp(-reads.surplus[:, 1] @ OUTS.T), np.exp(gone @ OUTS.T)
    odds = ((reads.met / (reads.beaten + reads.tied / 2) - 1) * own_cards)[turns]
    elsewhere = gone[:, None, None] - surplus[:, None] - surplus[:, :, None]
    relief = np.exp(-np.einsum("pijr,pjr->pij", elsewhere, reads.outs[turns]))[..., None]

    wins: dict[tuple[int, int], Grid] = {}
    """By a player and a first player: pot × hand, the chance of beating all from the first on."""
    shares = np.zeros((players - 1, players, pots, 1))
    for own in range(players):
        total, tilt = np.zeros((pots, len(HANDS))), own_cards[turns[:, own]] * all_cards
        for first in reversed(range(players)):
            if first != own:
                total += relief[:, own, first] * odds[:, first]
            if first <= min(own, players - 2):
                wins[own, first] = 1 / (1 + _odds_in_a_crowd(total * tilt, players - 1 - first))
                shares[first, own, :, 0] = np.einsum("ph,ph->p", wins[own, first], reads.held[turns[:, own]])
    usually = [shares[first, first] / shares[first].sum(axis=0) for first in range(players - 1)]

    values = np.empty_like(odds)
    for own in range(players):
        value = worth[:, own, :, None]
        for player in reversed(range(players - 1)):
            if player < own:
                beats_the_rest = np.maximum(0, 1 - wins[own, player] / wins.get((own, player + 1), 1))
            else:
                beats_the_rest = wins[own, own] if player == own else usually[player]
            value = value[:, 1::2] + beats_the_rest[:, None] * (value[:, ::2] - value[:, 1::2])
        values[:, own] = value[:, 0]
    overall = np.ones((pots, 1))
    for chance in usually:
        overall = np.stack([overall * chance, overall * (1 - chance)], axis=2).reshape(pots, -1)
    return values, overall


def _odds_in_a_crowd(total: Grid, opponents: int) -> Grid:
    """From the sum of the odds against a hand beating each opponent alone, to the odds against it beating them all.

    In a raffle the two would be equal. Real crowds are kinder to underdogs, and to hands that can improve a long way.
    """
    if opponents == 1:
        return total
    tilt = FITTED.crowd - _PROMISE - FITTED.evening * np.log(total / opponents)
    odds: Grid = total * np.exp(np.log(opponents) * tilt)
    return odds


def _promise(hand: str) -> float:
    ranks = {*map(RANKS.index, hand[:2])}
    straights = sum(ranks <= {rank % 13 for rank in range(low, low + 5)} for low in range(-1, 9))
    return FITTED.paired if len(ranks) == 1 else FITTED.suited * hand.endswith("s") + FITTED.straight * straights


_PROMISE = np.array([*map(_promise, HANDS)])
