"""What chips are worth to two players who pass them to and fro, while every other stack stays as it is.

In the race of clocks, let the two hold c between them. When one of them goes from a to a + d, their equity rises by

    d · ∫ exp(−ct) · step₀(t) dt  +  ∫ exp(−at) · (1 − exp(−dt)) · fall₁(t) dt

The first term is for beating the opponent, and the second for beating the others: see `Ladder`. The others' part is
worked out once, whatever a and d. And no term is negative, so even a very safe stack's tiny gain keeps its digits,
which the difference of two equities would lose.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import chain, combinations, cycle, pairwise, repeat
from math import comb, exp, expm1
from typing import Any, NamedTuple

from ...progress import Progress, stage, with_a_bar
from .chip_model import check_exact_work, icm, needs_the_race
from .clocks import Moments, can_be_timed, check_field, moments, paid_places

Gain = Callable[[Any, Any], Any]
"""From a stack, and the chips that it wins from the opponent, to the prize equity that it gains."""
Duel = tuple[int, int, Gain]
"""Two seats, and their gain."""

FEW_OTHERS = 10
"""Up to this many are counted without NumPy."""
TOO_SMALL = 1e-280
"""Of the top prize. A gain below it has lost digits to underflow, and counts as 0."""


class Ladder(NamedTuple):
    """The prizes as they look to the players who are still seated, with everyone else averaged in.

    For a player who rings at some moment, with m seated players ahead: `step` is what one more place down would cost,
    and `fall` is how fast the prize is shrinking as everyone else rings. Both list every moment for m = 0, then for 1…
    """

    when: Moments
    seated: int
    step: Sequence[float]
    fall: Sequence[float]

    def without(self, stacks: Sequence[float]) -> "Ladder":
        """The same, once these seated players have joined everyone else."""
        when, seated, step, fall = self
        row = len(when.times)
        for stack in stacks:
            seated -= 1
            clock = [(exp(-stack * t), -expm1(-stack * t)) for t in when.times]
            falls = zip(cycle(clock), step[: seated * row], fall, chain(fall[row:], repeat(0.0)))
            steps = zip(cycle(clock), step[: seated * row], chain(step[row:], repeat(0.0)))
            fall = [silent * (now + stack * cost) + rung * lower for (silent, rung), cost, now, lower in falls]
            step = [silent * now + rung * lower for (silent, rung), now, lower in steps]
        return Ladder(when, seated, step, fall)

    def gain(self, between_them: float, scale: float) -> Gain:
        """For the last two who are seated."""
        times, weights, _ = self.when
        slope = sum(w * exp(-between_them * t) * step for t, w, step in zip(times, weights, self.step, strict=False))
        falls = [(t, w * fall) for t, w, fall in zip(times, weights, self.fall[len(times) :], strict=False) if fall]

        def gain(stack: float, won: float) -> float:
            share = won * slope - sum(fall * exp(-stack * t) * expm1(-won * t) for t, fall in falls)
            return scale * share if share > TOO_SMALL else 0.0

        return gain


@lru_cache(maxsize=4, typed=True)  # a figure asks about many bets in one spot
def duel(between_them: Any, others: tuple[Any, ...], prizes: tuple[Any, ...]) -> Gain:
    """`prizes` has one for each player, and never rises. It is exact if `between_them` is a Fraction."""
    found: Duel = with_a_bar(every_duel([between_them / 2] * 2, others, prizes), True, "ICM")
    return found[2]


def every_duel(table: Sequence[Any], others: Sequence[Any], prizes: Sequence[Any]) -> Iterator[Progress | Duel]:
    """The same for each two seats of a table. The progress of counting the others comes first."""
    field, paid, seats = [*table, *others], paid_places(prizes), range(len(table))
    if not paid:
        yield from ((i, j, lambda _, won: 0 * won) for i, j in combinations(seats, 2))
        return
    if isinstance(table[0], Fraction) or not (can_be_timed(field) or needs_the_race(field, paid)):
        check_exact_work([*map(Fraction, field)], paid, times=3 * comb(len(table), 2))
        for i, j in combinations(seats, 2):
            rest = [stack for seat, stack in enumerate(field) if seat not in (i, j)]
            yield i, j, _exact_gain(table[i], table[j], rest, prizes)
        return
    check_field(field, paid)

    def without(ladder: Ladder, gone: range) -> Ladder:
        return ladder.without(table[gone.start : gone.stop])

    # Halving the seats lets many pairs share each ladder on the way down.
    def within(ladder: Ladder, some: range) -> Iterator[Duel]:
        yield from across(ladder, *_halves(some)[0])
        for kept, gone in _halves(some):
            if len(kept) > 1:
                yield from within(without(ladder, gone), kept)

    def across(ladder: Ladder, one: range, other: range) -> Iterator[Duel]:
        other, one = sorted((one, other), key=len)
        if len(one) == 1:
            yield one[0], other[0], ladder.gain(table[one[0]] + table[other[0]], prizes[0] - prizes[-1])
            return
        for kept, gone in _halves(one):
            yield from across(without(ladder, gone), kept, other)

    whole = yield from _ladder(table, others, prizes[: paid + 1])
    yield from within(whole, seats)


def _halves(seats: range) -> list[tuple[range, range]]:
    first, second = seats[: len(seats) // 2], seats[len(seats) // 2 :]
    return [(first, second), (second, first)]


def _ladder(
    table: Sequence[float], others: Sequence[float], prizes: Sequence[float]
) -> Generator[Progress, None, Ladder]:
    steps = [(higher - lower) / (prizes[0] - prizes[-1]) for higher, lower in pairwise(prizes)]
    when = moments([*table, *others], len(steps))
    if len(others) > FEW_OTHERS:
        from .race import steps_past

        past: list[list[float]] = yield from stage(steps_past(others, when, steps, min(len(table), len(steps))), 0, 1)
        return Ladder(when, len(table), *past)
    step = [cost for cost in steps for _ in when.times]
    return Ladder(when, len(table) + len(others), step, [0.0] * len(step)).without(others)


def _exact_gain(one: Any, other: Any, rest: Sequence[Any], prizes: Sequence[Any]) -> Gain:
    def worth(stack: Fraction) -> Any:
        field = sorted([stack, max(Fraction(0), Fraction(one) + Fraction(other) - stack), *map(Fraction, rest)])
        return _exact_equities(tuple(field), tuple(prizes))[field.index(stack)]

    return lambda stack, won: worth(Fraction(stack) + Fraction(won)) - worth(Fraction(stack))


_exact_equities = lru_cache(maxsize=8)(icm)
