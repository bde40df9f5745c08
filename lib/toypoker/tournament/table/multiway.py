"""A pot of three or more, estimated from how each two of its players fare alone. This needs NumPy.

With the players listed from the shortest stack up, side pots need to know only one thing of each but the last: whether
they beat everyone after them. A result's number has a bit for each, which is 0 if they do.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from ...cards import HANDS
from ...cards.deck import RANKS
from ..prizes.race_counts import Grid
from .fitted import FITTED
from .reads import OUTS, Indices, Reads

SPLITS = {(2, 2, 1): [0, 2], (2, 1, 2): [1, 3], (1, 2, 2): [2, 3], (3, 2, 2): [0, 1]}
"""Of three players, two may tie. Each such result lies between two of those with no tie. In a larger pot, a tie is
half a win.
"""


class Chances(NamedTuple):
    """For one player of every pot, by a first player, as pot × hand."""

    wins: dict[int, Grid]
    """That this player beats all from the first on."""
    upsets: dict[int, Grid]
    """That the first beats all after them, if one of those has beaten this player."""


def multiway_results(players: int) -> list[Sequence[int]]:
    """Each way for the pot to end, as a strength for each of its players."""
    beats_the_rest = product((True, False), repeat=players - 1)
    ways = [[*(players + 1 - i if beats else 1 for i, beats in enumerate(way)), 2] for way in beats_the_rest]
    return [*ways, *(SPLITS if players == 3 else ())]


def multiway_showdown(worth: Grid, turns: Indices, reads: Reads, gone: Grid) -> tuple[Grid, Grid]:
    (pots, players), equity = turns.shape, (reads.beaten + reads.tied / 2) / reads.met
    views = [*_chances(turns, reads, equity, gone)]
    usually, overall = [], np.ones((pots, 1))
    for first in range(players - 1):
        shares = [np.einsum("ph,ph->p", views[i].wins[first], reads.held[turns[:, i]]) for i in range(first, players)]
        usually.append(chance := (shares[0] / sum(shares))[:, None])
        overall = np.stack([overall * chance, overall * (1 - chance)], axis=2).reshape(pots, -1)

    untied = overall.shape[1]
    values = np.stack([_value(worth[:, own, :untied], view, usually[own + 1 :]) for own, view in enumerate(views)], 1)
    for result, (strengths, sides) in enumerate(SPLITS.items() if players == 3 else (), start=untied):
        beyond_half = worth[:, :, result] - worth[:, :, sides].mean(axis=2)
        pair = [player for player, strength in enumerate(strengths) if strength == 2]
        for own, other in pair, pair[::-1]:
            theirs = turns[:, other]
            on_top = np.minimum(1, views[own].wins[0] / equity[theirs])
            tie = reads.tied[theirs] / reads.met[theirs] * (on_top if max(strengths) == 2 else 1 - on_top)
            values[:, own] += tie * beyond_half[:, own, None]
    return values, np.hstack([overall, np.zeros((pots, worth.shape[2] - untied))])


def _chances(turns: Indices, reads: Reads, equity: Grid, gone: Grid) -> Iterator[Chances]:
    (pots, players), surplus = turns.shape, reads.surplus[turns, 1]
    between_ranges = 1 / np.einsum("pih,pjh->pij", reads.held[turns], equity[turns]) - 1
    # For two of the players, the cards that matter are those of everyone else: all that are gone, less their own.
    own_cards, all_cards = np.exp(-reads.surplus[:, 1] @ OUTS.T), np.exp(gone @ OUTS.T)
    elsewhere = gone[:, None, None] - surplus[:, None] - surplus[:, :, None]
    relief = np.exp(-np.einsum("pijr,pjr->pij", elsewhere, reads.outs[turns]))[..., None]
    odds = ((1 / equity - 1) * own_cards)[turns]
    for own in range(players):
        total, tilt = np.zeros((pots, len(HANDS))), own_cards[turns[:, own]] * all_cards
        view = Chances({}, {})
        for first in reversed(range(players)):
            if first != own:
                total += relief[:, own, first] * odds[:, first] * tilt
            if first <= own:
                view.wins[first] = 1 / (1 + _odds_in_a_crowd(total, players - 1 - first))
            if first < own:
                rivals = [player for player in range(first + 1, players) if player != own]
                without_own = 1 / (1 + between_ranges[:, first, rivals].sum(axis=1, keepdims=True))
                view.upsets[first] = without_own * total / (FITTED.beaten + total)
        yield view


def _value(worth: Grid, view: Chances, above: Sequence[Grid]) -> Grid:
    """Average out one player at a time, from the largest stack down. `above` has the usual chances of those who come
    before this player in that order. Below, it matters whether this player is still leading, or is beaten.
    """
    value, own = worth[:, :, None], len(view.upsets)
    for usual in reversed(above):
        value = _blend(value, usual)
    chance = view.wins[own][:, None]
    is_last = value.shape[1] == 2**own
    leading, beaten = (value, 0 * value) if is_last else (chance * value[:, ::2], (1 - chance) * value[:, 1::2])
    for player in reversed(range(own)):
        holds = np.minimum(1, view.wins[player][:, None] / chance)
        beaten = _blend(beaten, view.upsets[player]) + (1 - holds) * leading[:, ::2]
        leading, chance = holds * leading[:, 1::2], holds * chance
    return (leading + beaten)[:, 0]


def _blend(value: Grid, beats_the_rest: Grid) -> Grid:
    return value[:, 1::2] + beats_the_rest[:, None] * (value[:, ::2] - value[:, 1::2])


def _odds_in_a_crowd(total: Grid, opponents: int) -> Grid:
    """The odds against a hand beating all its opponents, from the sum of those against each alone.

    In a raffle it would be the sum. Real crowds are kinder to underdogs, and to hands that can improve a long way.
    """
    if opponents < 2:
        return total
    tilt = FITTED.crowd - _PROMISE - FITTED.evening * np.log(total / opponents)
    odds: Grid = total * np.exp(np.log(opponents) * tilt)
    return odds


def _promise(hand: str) -> float:
    ranks = {*map(RANKS.index, hand[:2])}
    straights = sum(ranks <= {rank % 13 for rank in range(low, low + 5)} for low in range(-1, 9))
    # A weak ace leads most hands alone, but in a crowd someone usually has a better one.
    high_cards = FITTED.ace * hand.startswith("A") + FITTED.kicker * (min(ranks) - RANKS.index("7")) / 10
    unpaired = high_cards + FITTED.suited * hand.endswith("s") + FITTED.straight * straights
    return FITTED.paired if len(ranks) == 1 else unpaired


_PROMISE = np.array([*map(_promise, HANDS)])
