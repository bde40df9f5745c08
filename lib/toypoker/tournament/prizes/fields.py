"""The stacks at the other tables, when only their number and their chips are known."""

from math import exp
from statistics import NormalDist

from ...checks import number, positive
from .clocks import MAX_PLAYERS

SPREAD = 0.65
"""The standard deviation of the stacks' logarithms. In three WSOP fields, with 24, 99 and 522 players left, it was
0.59, 0.64 and 0.67."""


def typical_stacks(players: int, chips: float) -> list[float]:
    """Stacks that add up to `chips`, spread as in a real tournament, shortest first. Use them as `others`.

    They are log-normal: in a large field one in ten has under 35% of the average, and one in ten over 186%.

    >>> [round(stack) for stack in typical_stacks(5, chips=500)]
    [37, 61, 85, 120, 197]
    """
    allowed = f"a whole number from 1 to {MAX_PLAYERS:,}"
    players = int(number("players", players, allowed, lambda n: 1 <= n <= MAX_PLAYERS and n == int(n)))
    quantile = NormalDist(0, SPREAD).inv_cdf
    sizes = [exp(quantile((place + 0.5) / players)) for place in range(players)]
    unit = float(positive("chips", chips)) / sum(sizes)
    return [unit * size for size in sizes]
