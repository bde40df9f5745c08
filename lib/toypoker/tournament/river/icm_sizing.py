"""The best size for nuts or air, when the game is for prize money."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import log2

from ...checks import positive
from ...language import say
from ...notation import IP
from ...tables import PrintsAsTable, Table
from .icm_river import NutsOrAir, river_at
from .prize_river import Betting, prize_spot

FIRST_LOOK = 12
PRECISION = 1e-6
"""As a share of all-in. The top of the curve is so flat that floats cannot place it much more closely."""


@dataclass(frozen=True, repr=False)
class BestBet(PrintsAsTable):
    """IP's best `bet` in chips, the equilibrium `river` at that size, and IP's `equity` there and `all_in`.

    If a large bet makes K always fold, every size above `folds_above` is as good as all-in. Otherwise that is None.
    """

    bet: float
    equity: float
    all_in: float
    folds_above: float | None
    river: NutsOrAir

    def table(self) -> Table:
        if self.river.call is None:
            return self.river.table()
        size = (
            f"{self.bet:.2f}"
            if self.folds_above is None
            else say("any above {folds_above:.2f}", folds_above=self.folds_above)
        )
        rows = [
            (say("Best bet"), size),
            (say("IP's equity"), f"{self.equity:.4f}"),
            (say("If all-in"), f"{self.all_in:.4f}"),
        ]
        return Table((say("Best size"), say("Value")), [*rows, *self.river.table().rows])


def best_bet(
    ip: float,
    oop: float,
    others: Iterable[float] = (),
    prizes: Iterable[float] | None = None,
    *,
    pot: float,
    air: float = 1,
) -> BestBet:
    """The size whose `nuts_or_air` equilibrium gives IP the most. Ties go to all-in.

    >>> round(best_bet(ip=20, oop=20, others=[10, 50], prizes=[3, 2, 1, 0], pot=20, air=2).bet, 2)
    16.26
    """
    stack = min(positive("ip", ip), positive("oop", oop))
    given = prize_spot(ip, oop, others, prizes, pot, air)
    spot = given.counted_in(float)

    def at(share: float) -> Betting:
        return spot.betting(share * stack) or Betting(0, 0, 0, 0)

    best, folds_above = 1.0, None
    if at(1).odds > spot.air:
        # K needs more bluffs the larger the bet, and no call is worth as much to IP as winning every pot.
        folds_above = stack * _first(lambda share: at(share).odds > spot.air)
    elif at(1).call:
        best = _peak(lambda share: at(share).ev_ip)
    bet = stack if best == 1 else best * stack
    river = river_at(given, bet)
    steal, check, *_ = river.ip_endings
    equity = float(river.equities[IP])
    all_in = equity - (at(best).ev_ip - at(1).ev_ip) * (steal - check)
    return BestBet(best * stack, equity, all_in, folds_above, river)


def _first(holds: Callable[[float], bool]) -> float:
    """Where, from 0 to 1, a condition turns true for good."""
    steps = 1 << round(-log2(PRECISION))
    return bisect_left(range(1, steps), True, key=lambda step: holds(step / steps)) / steps


def _peak(height: Callable[[float], float]) -> float:
    """The highest point above 0 and up to 1: a coarse look, then a golden-section search beside the best of it."""
    step = max(range(FIRST_LOOK, 0, -1), key=lambda i: height(i / FIRST_LOOK))
    low, high, golden = (step - 1) / FIRST_LOOK, min(1, (step + 1) / FIRST_LOOK), (5**0.5 - 1) / 2
    left, right = high - golden * (high - low), low + golden * (high - low)
    while high - low > PRECISION:
        if height(left) > height(right):
            high, right, left = right, left, right - golden * (right - low)
        else:
            low, left, right = left, right, left + golden * (high - left)
    return max(1.0, left, key=height)
