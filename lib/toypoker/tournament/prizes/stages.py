"""One made-up tournament, at each stage from the first hand to the last."""

from collections.abc import Sequence

from .seats import bubble_factors

ENTRANTS, PAID = 1000, 150
STAGES: tuple[int, ...] = (*range(2, 13), 14, 16, 18, 21, 24, 27, 30, 36, 45, 60, 75, 90, 110, 130, 149, 150)
STAGES += (
    *range(151, 156),
    157,
    160,
    165,
    170,
    180,
    190,
    200,
    207,
    208,
    225,
    250,
    300,
    350,
    400,
    500,
    650,
    800,
    ENTRANTS,
)
"""Numbers of players left, close together where much changes."""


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
