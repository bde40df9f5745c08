"""How many of a field's clocks have rung, with NumPy.

The players are joined in pairs, the pairs in fours, and so on, and each group keeps only the counts that can happen.
Chances are only ever multiplied and added, so small ones keep their digits: dividing a player back out is unstable.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from math import ceil, log
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from .clocks import UNLIKELY

Grid = NDArray[np.float64]

NEVER = 1e-25
WIDE = 40
"""From so many counts up, it is quicker to have them side by side in memory."""


class Counts(NamedTuple):
    """`chances` is count × group × moment, from the count `first` up. If it was asked for, `flows` holds one more
    such array: the rates of passing from each count to the next.
    """

    first: int
    chances: Grid
    flows: Sequence[Grid]


def in_groups(stacks: Grid, times: Grid, places: int, with_flows: bool = False) -> Iterator[Counts]:
    """Each player alone, and then half as many groups each time, down to one. Only totals below `places` are right.

    `stacks` must be in order of size. A group takes every so-manyth of them, so all the groups are nearly alike.
    """
    rates = run_of(stacks, 0, 1 << max(0, len(stacks) - 1).bit_length())[:, None]
    silent = np.exp(-rates * times)
    flows = [np.array([rates * silent, 0 * silent])] if with_flows else []
    yield (level := Counts(0, np.array([silent, -np.expm1(-rates * times)]), flows))
    while level.chances.shape[1] > 1:
        yield (level := _in_pairs(level, places))


def _in_pairs(level: Counts, places: int) -> Counts:
    one, other = np.split(level.chances, 2, axis=1)
    first, most = 2 * level.first, min(places, _most_in_a_group(places / one.shape[1]))
    width = max(1, min(2 * len(one) - 1, most - first))

    def together(these: Grid, those: Grid) -> Grid:
        return _slide(run_of(these, 1 - len(those), width + len(those) - 1), those[::-1])

    chances, halves = together(one, other), (np.split(flows, 2, axis=1) for flows in level.flows)
    too_few = int(np.argmax(chances.max(axis=(1, 2)) > NEVER))
    flows = [(together(ones, other) + together(one, others))[too_few:] for ones, others in halves]
    return Counts(first + too_few, chances[too_few:], flows)


@cache
def _most_in_a_group(fair_share: float) -> int:
    """Chernoff's bound. It holds however unlikely the total is, since that is still shared between groups alike."""
    beyond = (k for k in count(ceil(fair_share)) if k * log(k / fair_share) - k + fair_share > UNLIKELY)
    return next(beyond) + 2


def to_each_player(levels: Sequence[Counts], worth: Grid) -> Grid:
    """From the `worth` of each count of the whole field, player × moment: its average while that player is silent."""
    for level, joined in zip(levels[-2::-1], levels[:0:-1], strict=True):
        worth = run_of(worth, 2 * level.first - joined.first, 2 * len(level.chances) - 1)
        worth = np.concatenate([_slide(worth, half) for half in np.split(level.chances, 2, axis=1)[::-1]], axis=1)
    silent: Grid = worth[0]
    return silent


def run_of(values: Grid, start: int, length: int) -> Grid:
    """`values[start : start + length]`, with zeros beyond both ends."""
    run, kept = np.zeros((length, *values.shape[1:])), values[max(0, start) : max(0, start + length)]
    run[max(0, -start) :][: len(kept)] = kept
    return run


def _slide(long: Grid, short: Grid) -> Grid:
    """Entry k is the sum of `long[k + j] * short[j]`."""
    order = np.asfortranarray if len(short) >= WIDE else np.asarray
    sums: Grid = np.einsum("kgtj,jgt->kgt", sliding_window_view(order(long), len(short), axis=0), order(short))
    return sums
