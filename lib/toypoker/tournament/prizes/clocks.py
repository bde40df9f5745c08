"""ICM as a race: each player's clock rings at the rate of their stack, and the places go in the order of ringing.

That makes an equity an integral over time. Here are the moments at which to sample it, and the fields that it can take.
"""

from bisect import bisect
from collections.abc import Sequence
from math import ceil, exp, expm1, log, sqrt
from random import Random
from typing import Any, NamedTuple

from ...checks import refusal

MAX_PLAYERS, MAX_PAID = 12_000, 2_000
SLOW_FIELD = 300
"""Players. Work on a larger one shows its progress."""
MAX_SPREAD = 1e30
UNLIKELY = 33
"""A chance below exp(−33) is left out."""


class Moments(NamedTuple):
    """An integral is the sum of its values at `times`, by `weights`. `chips` is the rate of all the clocks together."""

    times: tuple[float, ...]
    weights: tuple[float, ...]
    chips: float


def moments(stacks: Sequence[float], paid: int, more_chips: float = 0) -> Moments:
    """From the start until the paid places have surely gone, even without any two of these players.

    It is the trapezoid rule in log t, whose error falls exponentially with the step. The k-th ring is sharp to about
    1/√k in log t, so the step shrinks likewise. Before the first ring little happens, and the steps grow fast.
    """
    step, needed = 0.8 / sqrt(paid + 9), paid + 2
    chips = float(f"{sum(stacks) + more_chips:.6g}")  # so that the same chips, shared otherwise, give the same moments
    slowest = sorted(stacks, reverse=True)[:needed][-1]
    last = ceil(log((UNLIKELY + log(needed)) * chips / slowest) / step)

    def time(n: int) -> float:
        return exp(step * (n - 4 * exp(-n / 4))) / chips

    def rung(n: int) -> float:
        t = time(n)
        return -sum(expm1(-stack * t) for stack in stacks)

    if len(stacks) > surely_above(needed):
        last = bisect(range(last), float(surely_above(needed)), key=rung)
    counted = range(-ceil(4 * log(UNLIKELY / 4 / step)), last + 2)
    return Moments(tuple(map(time, counted)), tuple(time(n) * step * (1 + exp(-n / 4)) for n in counted), chips)


def surely_above(count: float) -> int:
    """So many rings that they cannot happen if `count` are expected, nor `count` if they are."""
    return ceil(count + sqrt(2 * UNLIKELY * count) + UNLIKELY)


def paid_places(prizes: Sequence[Any]) -> int:
    """Everyone gets the last prize, so only the places that pay otherwise need handing out."""
    return max((place + 1 for place, prize in enumerate(prizes) if prize != prizes[-1]), default=0)


def can_be_timed(stacks: Sequence[Any]) -> bool:
    return bool(min(stacks) > MAX_SPREAD**-3 and max(stacks) <= MAX_SPREAD * min(min(stacks), MAX_SPREAD**2))


def check_field(stacks: Sequence[Any], paid: int) -> None:
    if len(stacks) > MAX_PLAYERS or paid > MAX_PAID:
        raise refusal(
            "ICM for {count:,} players with {paid:,} places paid above the last is too much work: the limit is "
            "{max_players:,} players and {max_paid:,} such places",
            count=len(stacks),
            paid=paid,
            max_players=MAX_PLAYERS,
            max_paid=MAX_PAID,
        )
    if not can_be_timed(stacks):
        raise refusal(
            "stacks from {least:g} to {most:g} are out of reach in a field this large: keep them within {max_spread:g} "
            "times each other, and between {max_spread2:g} and {max_spread3:g}",
            least=min(stacks),
            most=max(stacks),
            max_spread=MAX_SPREAD,
            max_spread2=MAX_SPREAD ** (-3),
            max_spread3=MAX_SPREAD**3,
        )


def run_races(stacks: Sequence[float], count: int) -> list[list[float]]:
    """When each clock rings, in so many races. They are always the same races."""
    chance = Random(40201)
    return [[chance.expovariate(stack) for stack in stacks] for _ in range(count)]


def ringing(stack: float, others: Sequence[float], t: float) -> list[float]:
    """What is integrated: for each place, how likely this clock is to take it by ringing at `t`, per unit of time."""
    ahead = [1.0]
    for silent in (exp(-other * t) for other in others):
        ahead = [same * silent + fewer * (1 - silent) for same, fewer in zip([*ahead, 0], [0, *ahead], strict=True)]
    return [stack * exp(-stack * t) * chance for chance in ahead]
