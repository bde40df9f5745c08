"""Made-up fields: the stacks at other tables when only their chips are known, and one tournament at every stage."""

from collections.abc import Sequence
from math import exp
from statistics import NormalDist

from ...checks import positive, whole
from .clocks import MAX_PLAYERS
from .seats import bubble_factors

SPREAD = 0.65
"""The standard deviation of the stacks' logarithms. In three WSOP fields, with 24, 99 and 522 players left, it was
0.59, 0.64 and 0.67."""
ENTRANTS, PAID = 1000, 150
_IN_THE_MONEY = *range(2, 13), 14, 16, 18, 21, 24, 27, 30, 36, 45, 60, 75, 90, 110, 130, 149, PAID
_NEAR_THE_BUBBLE = *range(151, 156), 157, 160, 165, 170, 180, 190, 200, 207, 208, 225, 250
STAGES = *_IN_THE_MONEY, *_NEAR_THE_BUBBLE, 300, 350, 400, 500, 650, 800, ENTRANTS
"""Numbers of players left, close together where much changes."""


def typical_stacks(players: int, chips: float) -> list[float]:
    """Stacks that add up to `chips`, spread as in a real tournament, shortest first. Use them as `others`.

    They are log-normal: in a large field one in ten has under 35% of the average, and one in ten over 186%.

    >>> [round(stack) for stack in typical_stacks(5, chips=500)]
    [37, 61, 85, 120, 197]
    """
    players = whole("players", players, 1, MAX_PLAYERS)
    quantile = NormalDist(0, SPREAD).inv_cdf
    sizes = [exp(quantile((place + 0.5) / players)) for place in range(players)]
    unit = float(positive("chips", chips)) / sum(sizes)
    return [unit * size for size in sizes]


def falling_prizes(steepness: float) -> list[float]:
    """In buy-ins. Place k gets a share in proportion to 1 / k**steepness, so 0 makes a satellite."""
    shares = [place**-steepness for place in range(1, PAID + 1)]
    return [ENTRANTS * share / sum(shares) for share in shares]


def spread_field(players: int, spread: float) -> list[float]:
    """Stacks that average 1, at equal gaps from just above 1 − `spread` to just below 1 + `spread`."""
    return [1 + spread * ((2 * seat + 1) / players - 1) for seat in range(players)]


def stage_factor(stack: float, left: int, prizes: Sequence[float], spread: float) -> float | None:
    """The bubble factor of `stack`, all-in against one of the others who has their average, 1."""
    return bubble_factors([stack, 1], prizes, spread_field(left - 2, spread)).factors[0][1]
