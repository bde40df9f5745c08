"""A pot of three or more, estimated from how each two of its players fare alone. This needs NumPy.

With the players listed from the shortest stack up, side pots need to know only one thing of each but the last: whether
they beat everyone after them. A result's number has a bit for each, which is 0 if they do.
"""

from collections.abc import Sequence
from itertools import product
from math import log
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
    """By a first player, as player × pot × hand."""

    wins: dict[int, Grid]
    """For the players from the first on: that each beats all the rest of those."""
    upsets: dict[int, Grid]
    """For the players after the first: that the first beats all of them, if one of those has beaten this player."""


def multiway_results(players: int) -> list[Sequence[int]]:
    """Each way for the pot to end, as a strength for each of its players."""
    beats_the_rest = product((True, False), repeat=players - 1)
    ways = [[*(players + 1 - i if beats else 1 for i, beats in enumerate(way)), 2] for way in beats_the_rest]
    return [*ways, *(SPLITS if players == 3 else ())]


def multiway_showdown(worth: Grid, turns: Indices, reads: Reads, gone: Grid) -> tuple[Grid, Grid]:
    (pots, players), held, equity = turns.shape, reads.held[turns.T], reads.equity[turns.T]
    chances = _chances(turns.T, reads, held, equity, gone)
    usually, overall = [], np.ones((pots, 1))
    for first in range(players - 1):
        shares = np.einsum("iph,iph->ip", chances.wins[first], held[first:])
        usually.append(chance := (shares[0] / shares.sum(axis=0))[:, None])
        overall = (overall[..., None] * np.hstack([chance, 1 - chance])[:, None]).reshape(pots, -1)

    untied, values = overall.shape[1], np.empty((pots, players, len(HANDS)))
    by_result = worth[:, :, :untied].transpose(0, 2, 1)
    for own in reversed(range(players)):
        values[:, own] = _value(by_result[:, :, own, None], chances, own)
        if own < players - 1:  # to the shorter stacks, this player's result comes with its usual chance
            by_result = _blend(by_result, usually[own])
    if players == 3:
        on_top = np.minimum(1, chances.wins[0][:, None] / equity)
        tied = (reads.tied / reads.met)[turns.T]
        for result, (strengths, sides) in enumerate(SPLITS.items(), start=untied):
            beyond_half = worth[:, :, result] - (worth[:, :, sides[0]] + worth[:, :, sides[1]]) / 2
            pair = [player for player, strength in enumerate(strengths) if strength == 2]
            for own, other in pair, pair[::-1]:
                place = on_top[own, other] if max(strengths) == 2 else 1 - on_top[own, other]
                values[:, own] += tied[other] * place * beyond_half[:, own, None]
    return values, np.hstack([overall, np.zeros((pots, worth.shape[2] - untied))])


def _chances(turns: Indices, reads: Reads, held: Grid, equity: Grid, gone: Grid) -> Chances:
    """Here the arrays begin with player × pot."""
    players, surplus = len(turns), reads.surplus[turns, 1]
    between_ranges = 1 / np.einsum("iph,jph->ijp", held, equity) - 1
    # For two of the players, the cards that matter are those of everyone else: all that are gone, less their own.
    elsewhere = gone - surplus - surplus[:, None]
    relief = np.exp(-np.einsum("ijpr,jpr->jip", elsewhere, reads.outs[turns]))[..., None]
    relief[range(players), range(players)] = 0
    odds = (1 / equity - 1) * (own_cards := reads.own_cards[turns])
    tilt, against, chances = own_cards * np.exp(gone @ OUTS.T), np.zeros_like(odds), Chances({}, {})
    for first in reversed(range(players)):
        against += relief[first] * odds[first]
        total = against[first:] * tilt[first:]
        chances.wins[first] = 1 / (1 + _odds_in_a_crowd(total, players - 1 - first))
        rivals = between_ranges[first, first + 1 :, :, None]
        chances.upsets[first] = total[1:] / ((FITTED.beaten + total[1:]) * (1 + (rivals.sum(axis=0) - rivals)))
    return chances


def _value(value: Grid, chances: Chances, own: int) -> Grid:
    """Average out one player at a time, from this one down. It matters whether they are still leading, or beaten."""
    chance = chances.wins[own][0, :, None]
    is_last = value.shape[1] == 2**own
    leading, beaten = (value, 0 * value) if is_last else (chance * value[:, ::2], (1 - chance) * value[:, 1::2])
    for player in reversed(range(own)):
        holds = np.minimum(1, chances.wins[player][own - player, :, None] / chance)
        beaten = _blend(beaten, chances.upsets[player][own - player - 1]) + (1 - holds) * leading[:, ::2]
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
    tilt = log(opponents) * (FITTED.crowd - _PROMISE + FITTED.evening * log(opponents))
    odds: Grid = np.exp(tilt + (1 - FITTED.evening * log(opponents)) * np.log(total))
    return odds


def _promise(hand: str) -> float:
    ranks = {*map(RANKS.index, hand[:2])}
    straights = sum(ranks <= {rank % 13 for rank in range(low, low + 5)} for low in range(-1, 9))
    # A weak ace leads most hands alone, but in a crowd someone usually has a better one.
    high_cards = FITTED.ace * hand.startswith("A") + FITTED.kicker * (min(ranks) - RANKS.index("7")) / 10
    unpaired = high_cards + FITTED.suited * hand.endswith("s") + FITTED.straight * straights
    return FITTED.paired if len(ranks) == 1 else unpaired


_PROMISE = np.array([*map(_promise, HANDS)])
