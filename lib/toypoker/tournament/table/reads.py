"""What a range looks like to the other players. This needs NumPy.

Against one hand a range is known exactly, from the preflop table. It also says something about the rest of the deck:
those who fold mostly hold low cards, and those who are all-in high ones. Players call that *bunching*. Its effects are
small, and are counted to first order in the *surplus*: how many more of each rank a range holds than a random hand.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...cards import HANDS, combos
from ...cards.deck import RANKS
from ...cards.preflop import BOARDS_PER_MATCHUP, showdowns
from ...cards.starting_hands import TOTAL_COMBOS
from ..prizes.race_counts import Grid
from ..shoves.replies import OTHER_COMBOS
from .fitted import FITTED

Indices = NDArray[np.intp]

SLIP = 1e-9
"""Every hand takes each action at least this often, so that there is an answer to one that should never come."""

DEALT = np.array([combos(hand) / TOTAL_COMBOS for hand in HANDS])
SURPLUS = np.array([[hand[:2].count(rank) - 2 / len(RANKS) for rank in RANKS] for hand in HANDS])
OUTS = SURPLUS * np.array([[FITTED.paired_out if len(hand) == 2 else FITTED.out] for hand in HANDS])
"""Hand × rank: how much the log of the odds against a hand rises when a card of that rank is gone."""


class Reads(NamedTuple):
    """Each array has a row for each turn, and is about the range that is all-in there."""

    held: Grid
    """Turn × hand: each hand's share of the range."""
    met: Grid
    """Turn × hand: the chance that a player with this hand meets the range."""
    beaten: Grid
    tied: Grid
    """The same, for meeting it and beating it, or tying."""
    equity: Grid
    """The same, for this hand's share of a pot against the range alone."""
    surplus: Grid
    """Turn × (fold, all-in) × rank."""
    outs: Grid
    """Turn × rank, as in OUTS. The range also gets weaker when the cards of its best hands are gone."""
    own_cards: Grid
    """Turn × hand: the factor that takes this range's cards back out of all those that are gone."""


def sums_of(play: Grid) -> Grid:
    """The costly part of `reads_of`. It is linear, so the sums of a blend of two plays are the blend of their sums."""
    return play @ _terms()


def sums_after(sums: Grid, before: Grid, after: Grid) -> Grid:
    """The same from those of an earlier play, which is far quicker where few hands have changed."""
    turns, hands = np.nonzero(after != before)
    if len(turns) > 10 * len(after):
        return sums_of(after)
    changed, starts = np.unique(turns, return_index=True)
    sums = sums.copy()
    sums[changed] += np.add.reduceat((after - before)[turns, hands, None] * _terms()[hands], starts)
    return sums


def reads_of(play: Grid, sums: Grid) -> Reads:
    sums = (1 - 2 * SLIP) * sums
    sums += _slips()
    met, beaten, tied, by_rank = np.split(sums, len(HANDS) * np.arange(1, 4), axis=1)
    held = (SLIP + (1 - 2 * SLIP) * play) * DEALT
    share = held.sum(axis=1, keepdims=True)
    surplus, outs, strong, strength = np.split(by_rank / share, len(RANKS) * np.arange(1, 4), axis=1)
    both = np.stack([-surplus * share / (1 - share), surplus], axis=1)
    outs = outs + FITTED.weakening * (strong - strength * surplus)
    return Reads(held / share, met, beaten, tied, (beaten + tied / 2) / met, both, outs, np.exp(-surplus @ OUTS.T))


@cache
def _slips() -> Grid:
    slips: Grid = SLIP * _terms().sum(axis=0)
    return slips


@cache
def _terms() -> Grid:
    """A row for each hand of a range."""
    counts = np.array([[showdowns(ours, theirs) for ours in HANDS] for theirs in HANDS], float)
    chances = counts / (DEALT * TOTAL_COMBOS * OTHER_COMBOS * BOARDS_PER_MATCHUP)[:, None]
    strength = np.array([[showdowns(hand).equity] for hand in HANDS])
    by_rank = DEALT[:, None] * np.hstack([SURPLUS, OUTS, strength * SURPLUS, strength])
    return np.hstack([chances.sum(axis=2), chances[..., 0], chances[..., 1], by_rank])
