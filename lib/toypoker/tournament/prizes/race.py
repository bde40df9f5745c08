"""The race of clocks in a large field, with NumPy.

A count is an array with a row for each moment, and in column k the chance that exactly k clocks have rung.
Players are only ever added to a count: dividing one back out is unstable.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import isqrt

import numpy as np
from numpy.typing import NDArray

from .clocks import Moments, moments, paid_places, surely_above

Grid = NDArray[np.float64]

CELLS = 12_000
"""In one count: enough to hide the cost of a call to NumPy, and few enough to stay in the processor's cache."""


def race_equities(
    stacks: Sequence[float], prizes: Sequence[float], beside: Sequence[Sequence[float]] = ((),)
) -> list[list[float]]:
    """The equities of `stacks`, once for each group in `beside`: further players, whose stacks vary by outcome.

    Places past the end of `prizes` pay nothing. The groups are of one size, and share all the work on `stacks`.
    """
    seats, rates = len(beside[0]), np.array(stacks)
    when = moments(stacks, len(prizes), max(map(sum, beside)))
    pay, equities = np.array([*prizes, *[0.0] * seats]), np.zeros((len(beside), len(stacks)))
    for rows, places in _batches(when, len(prizes)):
        times, weights = np.array(when.times[rows]), np.array(when.weights[rows])
        groups = np.array([_joined(_nobody(times, seats + 1), group, times) for group in beside])
        for player, count, worth in _all_but_each(rates, times, pay[: places + seats]):
            ahead = [np.einsum("tk,tk->t", count[:, :places], worth[:, m : m + places]) for m in range(seats + 1)]
            rings = weights * rates[player] * np.exp(-rates[player] * times)
            equities[:, player] += np.einsum("gtm,mt->g", groups, rings * ahead)
    return equities.tolist()


def _all_but_each(rates: Grid, times: Grid, prizes: Grid) -> Iterator[tuple[int, Grid, Grid]]:
    """For each player: the count of those listed earlier, and the prize that each value of it leads to, on average
    over those listed later. Only one count in every √n is kept from the way forwards; the rest are made again.
    """
    stride = isqrt(len(rates))
    starts, kept = range(0, len(rates), stride), [_nobody(times, len(prizes))]
    for start in starts[:-1]:
        kept.append(_joined(kept[-1], rates[start : start + stride], times))
    worth = np.asfortranarray(np.tile(prizes, (len(times), 1)))
    for start in reversed(starts):
        counts, clocks = [kept.pop()], list(_clocks(rates[start : start + stride], times))
        for silent, rung in clocks[:-1]:
            counts.append(_with_clock(counts[-1], silent, rung))
        for silent, rung in reversed(clocks):
            count = counts.pop()
            yield start + len(counts), count, worth
            worth, one_lower = worth * silent, worth[:, 1:] * rung
            worth[:, :-1] += one_lower


def table_equities(endings: Grid, others: tuple[float, ...], prizes: Sequence[float]) -> Grid:
    """Ending × seat: ICM for many sets of stacks at one table. A seat with no chips gets the last prize."""
    seats, paid = endings.shape[1], paid_places(prizes)
    # The moments must do for the smallest stack, and for an ending that has put every other seat out.
    when = moments([*others, *[endings[endings > 0].min()] * seats], paid + seats, endings[0].sum())
    times, weights = np.array(when.times), np.array(when.weights)
    pay, count = np.array([*prizes[:paid], *[prizes[-1]] * seats]) - prizes[-1], _field(others, when, paid)[0]
    worth = np.array([np.einsum("tk,k->t", count, pay[ahead : ahead + paid]) for ahead in range(seats)])
    exposure = endings.T[:, :, None] * times
    silent, rung = np.exp(-exposure), -np.expm1(-exposure)

    def each_seat(worth: Grid, some: range) -> list[Grid]:
        """`worth` is the prize with 0, 1, 2… of `some` ahead, by ending and moment."""
        if len(some) == 1:
            return [np.einsum("et,t->e", worth[0] * silent[some[0]], weights)]
        halves, found = (some[: len(some) // 2], some[len(some) // 2 :]), []
        for kept, gone in halves, halves[::-1]:
            less = worth
            for seat in gone:
                less = less[:-1] * silent[seat] + less[1:] * rung[seat]
            found += each_seat(less, kept)
        return found

    equities: Grid = prizes[-1] + endings * np.array(each_seat(worth[:, None], range(seats))).T
    return equities


def race_finishes(table: Sequence[float], others: Sequence[float], paid: int) -> list[list[float]]:
    """For each seat, the chance of each of the first `paid` places."""
    when = moments([*table, *others], paid)
    times, weights = np.array(when.times), np.array(when.weights)

    def each_seat(count: Grid, seats: Sequence[float]) -> list[list[float]]:
        if len(seats) == 1:
            return [np.einsum("t,tk->k", weights * seats[0] * np.exp(-seats[0] * times), count).tolist()]
        first, second = seats[: len(seats) // 2], seats[len(seats) // 2 :]
        return each_seat(_joined(count, second, times), first) + each_seat(_joined(count, first, times), second)

    return each_seat(_field(tuple(others), when, paid)[0], table)


def steps_past(others: Sequence[float], when: Moments, steps: Sequence[float], seats: int) -> list[list[float]]:
    """The `step` and the `fall` of a `duels.Ladder`, once these players are in it."""
    padded, paid = np.array([*steps, *[0.0] * seats]), len(steps)
    return [
        [value for m in range(seats) for value in np.einsum("tk,k->t", grid, padded[m : m + paid]).tolist()]
        for grid in _field(tuple(others), when, paid)
    ]


@lru_cache(maxsize=1)  # a table's finishes and its bubble factors need the same one
def _field(others: tuple[float, ...], when: Moments, paid: int) -> tuple[Grid, Grid]:
    """Their count, and the rate at which it is passing from k to k + 1."""
    ((usual, alike),) = Counter(others).most_common(1) or [(1.0, 0)]
    rest = [stack for stack in others if stack != usual]
    counts, flows = np.zeros((2, len(when.times), paid))
    for rows, places in _batches(when, paid):
        times = np.array(when.times[rows])
        count = _binomial(usual, alike, times, places)
        flow = count * usual * (alike - np.arange(places))
        for stack, (silent, rung) in zip(rest, _clocks(rest, times), strict=True):
            flow = _with_clock(flow, silent, rung) + count * (stack * silent)
            count = _with_clock(count, silent, rung)
        counts[rows, :places], flows[rows, :places] = count, flow
    return counts, flows


def _binomial(stack: float, players: int, times: Grid, places: int) -> Grid:
    """The count of equal stacks, at one go."""
    count, k = _nobody(times, places), np.arange(min(places, players + 1))
    ways = np.concatenate([[0], np.cumsum(np.log((players - k[:-1]) / k[1:]))])
    exposure = stack * times[:, None]
    count[:, : len(k)] = np.exp(ways + k * np.log(-np.expm1(-exposure)) - (players - k) * exposure)
    return count


def _batches(when: Moments, paid: int) -> Iterator[tuple[slice, int]]:
    """Runs of moments, each with the number of places that can have been reached by its end."""
    end = len(when.times)
    while end:
        places = min(paid, surely_above(when.chips * when.times[end - 1]))
        start = max(0, end - CELLS // places)
        yield slice(start, end), places
        end = start


def _nobody(times: Grid, places: int) -> Grid:
    count = np.zeros((len(times), places), order="F")  # so that a shift by one place moves one block of memory
    count[:, 0] = 1
    return count


def _clocks(stacks: Sequence[float] | Grid, times: Grid) -> Iterator[tuple[Grid, Grid]]:
    """Each one's chances of being silent and of having rung, as columns."""
    exposure = np.multiply.outer(stacks, times)[:, :, None]
    return zip(np.exp(-exposure), -np.expm1(-exposure), strict=True)


def _joined(count: Grid, stacks: Sequence[float] | Grid, times: Grid) -> Grid:
    for silent, rung in _clocks(stacks, times):
        count = _with_clock(count, silent, rung)
    return count


def _with_clock(count: Grid, silent: Grid, rung: Grid) -> Grid:
    joined = count * silent
    joined[:, 1:] += count[:, :-1] * rung
    return joined
