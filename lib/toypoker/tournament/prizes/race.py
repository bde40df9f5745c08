"""The race of clocks in a large field, with NumPy. Whatever may take long yields its progress, and then its result."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from ...language import say
from ...progress import Progress, finished, stage
from .clocks import Moments, moments, paid_places, surely_above
from .race_counts import Grid, in_groups, run_of, to_each_player

CELLS = 12_000
"""In one count: enough to hide the cost of a call to NumPy, and few enough to stay in the processor's cache."""


class Stretch(NamedTuple):
    """The field in some `rows` of the moments. The arrays are count × moment, as in `Counts`."""

    rows: slice
    first: int
    chances: Grid
    flows: Grid


def race_equities(
    stacks: Sequence[float], prizes: Sequence[float], beside: Sequence[Sequence[float]] = ((),)
) -> Iterator[Progress | list[list[float]]]:
    """The equities of `stacks`, once for each group in `beside`: further players, whose stacks vary by outcome.

    Places past the end of `prizes` pay nothing. The groups are of one size, and share the counting of `stacks`.
    """
    rates, seats = np.sort(stacks), len(beside[0])
    when, equities = moments(stacks, len(prizes), max(map(sum, beside))), np.zeros((len(beside), len(stacks)))
    for rows, places in _batches(when, len(prizes), len(stacks)):
        yield Progress(rows.start / len(when.times), say("valuing {count:,} players", count=len(stacks)))
        times, weights = np.array(when.times[rows]), np.array(when.weights[rows])
        levels = [*in_groups(rates, times, places)]
        pay = run_of(np.array(prizes), levels[-1].first, len(levels[-1].chances) + seats)
        rings = weights * rates[:, None] * levels[0].chances[0, : len(rates)]
        for group, found in zip(beside, equities, strict=True):
            worth = pay[:, None] + 0 * times
            for stack in group:
                worth = worth[:-1] * np.exp(-stack * times) - worth[1:] * np.expm1(-stack * times)
            found += (rings * to_each_player(levels, worth[:, None])[: len(rates)]).sum(axis=1)
    yield equities[:, np.searchsorted(rates, stacks)].tolist()  # so equal stacks are equal to the last digit


def table_equities(endings: Grid, others: tuple[float, ...], prizes: Sequence[float]) -> Grid:
    """Ending × seat: ICM for many sets of stacks at one table. A seat with no chips gets the last prize."""
    times, weights, worth = finished(_seen_from_a_table(endings, others, prizes))

    def with_seat(worth: Grid, seat: int) -> Grid:
        """`worth` is the prize with 0, 1, 2… of the other seats ahead, by ending and moment."""
        averaged: Grid = worth[:-1] * silent[seat] + worth[1:] * rung[seat]
        return averaged

    per_chip = []
    for some in np.array_split(endings, 1 + endings.size * len(times) // (4 * CELLS)):
        stacks, where = np.unique(some.T, return_inverse=True)
        exposure, where = np.outer(stacks, times), where.reshape(some.T.shape)
        silent, rung = np.exp(-exposure)[where], -np.expm1(-exposure)[where]
        by_seat = _with_all_but_each(worth[:, None], range(endings.shape[1]), with_seat)
        per_chip.append(np.array([np.einsum("et,t->e", own[0] * silent[seat], weights) for seat, own in by_seat]).T)
    equities: Grid = prizes[-1] + endings * np.concatenate(per_chip)
    return equities


def before_a_table(stacks: Sequence[float], others: tuple[float, ...], prizes: Sequence[float]) -> Iterator[Progress]:
    """Count a large field in advance, with progress. `table_equities` then finds that done, whatever the endings."""
    yield from stage(_seen_from_a_table(np.array([stacks]), others, prizes), 0, 0)


def _seen_from_a_table(
    endings: Grid, others: tuple[float, ...], prizes: Sequence[float]
) -> Iterator[Progress | tuple[Grid, Grid, Grid]]:
    """The times, their weights, and the prize above the last at each, with 0, 1, 2… of the table ahead."""
    seats, paid = endings.shape[1], paid_places(prizes)
    # The moments must do for the smallest stack, and for an ending that has put every other seat out.
    least = [endings[endings > 0].min()] * seats
    when = moments([*others, *least], paid + seats, endings[0].sum() - sum(least))
    field: list[Stretch] = yield from stage(_field(others, when, paid), 0, 1)
    yield np.array(when.times), np.array(when.weights), _averaged(field, np.array(prizes[:paid]) - prizes[-1], seats)[0]


def race_finishes(table: Sequence[float], others: Sequence[float], paid: int) -> Iterator[Progress | list[list[float]]]:
    """For each seat, the chance of each of the first `paid` places."""

    def with_seat(count: Grid, seat: int) -> Grid:
        more: Grid = count * np.exp(-table[seat] * times)
        more[1:] -= count[:-1] * np.expm1(-table[seat] * times)
        return more

    when, chances = moments([*table, *others], paid), np.zeros((len(table), paid))
    counting = len(others) / (len(others) + 50 * len(table))  # its part of the work
    field: list[Stretch] = yield from stage(_field(tuple(others), when, paid), 0, counting)
    for rows, first, count, _ in field:
        yield Progress(counting + (1 - counting) * rows.start / len(when.times), say("placing the table"))
        times, weights = np.array(when.times[rows]), np.array(when.weights[rows])
        if (width := min(paid - first, len(count) + len(table))) > 0:
            for seat, ahead in _with_all_but_each(run_of(count, 0, width), range(len(table)), with_seat):
                rings = weights * table[seat] * np.exp(-table[seat] * times)
                chances[seat, first : first + width] += np.einsum("kt,t->k", ahead, rings)
    yield chances.tolist()


def _with_all_but_each(field: Grid, seats: range, add: Callable[[Grid, int], Grid]) -> Iterator[tuple[int, Grid]]:
    """Each seat, and the field with all the other seats added. Halving them lets many share each step."""
    if len(seats) == 1:
        yield seats[0], field
        return
    first, second = seats[: len(seats) // 2], seats[len(seats) // 2 :]
    for kept, added in (first, second), (second, first):
        yield from _with_all_but_each(reduce(add, added, field), kept, add)


def steps_past(
    others: Sequence[float], when: Moments, steps: Sequence[float], seats: int
) -> Iterator[Progress | list[list[float]]]:
    """The `step` and the `fall` of a `duels.Ladder`, once these players are in it."""
    field: list[Stretch] = yield from stage(_field(tuple(others), when, len(steps)), 0, 1)
    yield _averaged(field, np.array(steps), seats).reshape(2, -1).tolist()


def _averaged(field: Sequence[Stretch], by_place: Grid, seats: int) -> Grid:
    """By the chances, and by the flows: players ahead × moment, the average of a number for each place."""

    def over(part: Stretch) -> Grid:
        values = np.array([run_of(by_place, part.first + ahead, len(part.chances)) for ahead in range(seats)])
        return np.array([np.einsum("ak,kt->at", values, grid) for grid in (part.chances, part.flows)])

    return np.concatenate([*map(over, field)], axis=2)


def _field(others: tuple[float, ...], when: Moments, paid: int) -> Iterator[Progress | list[Stretch]]:
    known, in_order, field = _counted_so_far(others, paid, when.times[0]), np.sort(others), []
    for rows, places in _batches(when, paid, len(others)):
        if (times := when.times[rows]) not in known:
            yield Progress(rows.start / len(when.times), say("counting {count:,} other players", count=len(others)))
            *_, (first, chances, flows) = in_groups(in_order, np.array(times), places, with_flows=True)
            known[times] = Stretch(rows, first, chances[:, 0], flows[0][:, 0])
        field.append(known[times])
    yield field


@lru_cache(maxsize=2)  # a table's finishes, its bubble factors and its endings need the same field
def _counted_so_far(others: tuple[float, ...], paid: int, start: float) -> dict[tuple[float, ...], Stretch]:
    return {}


def _batches(when: Moments, paid: int, players: int) -> Iterator[tuple[slice, int]]:
    """Runs of moments, each with the number of places that can have been reached by its end."""
    length = max(1, CELLS // max(paid, players // 4, 1))
    for start in range(0, len(when.times), length):
        rows = slice(start, start + length)
        yield rows, min(paid, surely_above(when.chips * when.times[rows][-1]))
