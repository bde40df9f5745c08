"""Nuts or air over several streets. IP holds the nuts (share `v`) or air against a bluff-catcher, which checks and
may not raise. `bets` has one size for each street, as a fraction of the pot at that moment.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import prod
from operator import mul

from ..checks import InputError, doubt_percentages, each, non_negative, number, probability, whole
from .odds import alpha, sqrt


def final_pot(bets: Sequence[float]) -> float:
    """The pot once every bet is called."""
    return prod(1 + 2 * b for b in each("bets", bets, non_negative))


def bets_per_value(bets: Sequence[float]) -> float:
    """How many hands make the first bet for each that holds the nuts. It is also what the nuts are worth.

    >>> bets_per_value([1, 1, 1])
    3.375
    """
    return prod(1 + alpha(b) for b in each("bets", bets, non_negative))


def ev_ip(v: float, bets: Sequence[float]) -> float:
    """IP's share of the first pot, which is also how often it makes the first bet."""
    return min(1, probability("v", v) * bets_per_value(bets))


def betting(v: float, bets: Sequence[float]) -> list[float]:
    """For each street, the share of IP's hands that bet, as long as they have been called."""
    bets = each("bets", bets, non_negative)
    return [ev_ip(v, bets[street:]) for street in range(len(bets))]


def calling(v: float, bets: Sequence[float]) -> list[float]:
    """For each street, the share of OOP's hands that call every bet so far. If IP is short of air, none do."""
    bets = each("bets", bets, non_negative)
    has_air_to_spare = ev_ip(v, bets) < 1
    return list(accumulate(((1 - alpha(b)) * has_air_to_spare for b in bets), mul))


def geometric_size(stack: float, streets: int) -> float:
    """The fraction of the pot that, bet and called on every street, puts in exactly the stack.

    >>> geometric_size(4, 2), geometric_size(13, 3)
    (1.0, 1.0)
    """
    return (_root(1 + 2 * non_negative("stack", stack), streets) - 1) / 2


def geometric(stack: float, streets: int, first: float | None = None) -> list[float]:
    """The bets that use the stack best: all of them, or those that follow a `first` one of your own choice."""
    if first is None or _count(streets) == 1:
        return [geometric_size(stack, streets)] * _count(streets)
    stack = non_negative("stack", stack)
    doubt_percentages("first", [first], stack)
    first = min(non_negative("first", first), stack)
    return [first, *geometric((stack - first) / (1 + 2 * first), _count(streets) - 1)]


def ceiling(v: float, stack: float) -> float:
    """What IP's share tends to as the streets grow in number."""
    return min(1, probability("v", v) * sqrt(1 + 2 * non_negative("stack", stack)))


def value_against_traps(p: float, bets: Sequence[float]) -> float:
    """What IP's good hand is worth by making every bet, if a share `p` of OOP's hands beats it and always calls.

    It holds while those traps alone do not call often enough, and so at any sizes that are worth betting.
    """
    bets = each("bets", bets, non_negative)
    return bets_per_value(bets) - probability("p", p) * final_pot(bets)


def ev_with_traps(v: float, p: float, b: float, streets: int) -> float:
    """IP's share if it may bet `b` on each street, and stops when that is better. It must have air to spare."""
    v = probability("v", v)
    worth, bets = max((value_against_traps(p, [b] * k), [b] * k) for k in range(_count(streets) + 1))
    if v * bets_per_value(bets) > 1:
        raise InputError(f"v must be at most {float(1 / bets_per_value(bets)):.4g}, or IP is short of air, not {v!r}")
    return v * worth


def peak_size(p: float, streets: int) -> float:
    """Where `value_against_traps` peaks, for 0 < p < 1/2 and a stack deep enough."""
    return 1 / _root(2 * number("p", p, "above 0, and at most 1", lambda x: 0 < x <= 1), _count(streets) + 1) - 1


def best_size(p: float, stack: float, streets: int) -> float | None:
    """IP's best size on every street against a share `p` of traps, or None if no bet helps."""
    if 2 * probability("p", p) >= 1:
        return None
    return min(geometric_size(stack, streets), peak_size(p, streets)) if p else geometric_size(stack, streets)


def _root(x: float, degree: int) -> float:
    return x ** Fraction(1, _count(degree))


def _count(streets: int) -> int:
    return whole("streets", streets, 1, 10_000)
