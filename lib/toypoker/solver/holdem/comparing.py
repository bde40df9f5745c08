"""How two solutions of one spot differ, such as without a lock and with it."""

from collections.abc import Collection
from typing import NamedTuple

from ..solution import Solution
from .card_results import commonest

DECISIONS_COMPARED = 12


class Change(NamedTuple):
    """The whole range's frequency of one action."""

    line: str
    action: str
    before: float
    after: float


def gain(before: Solution, after: Solution, player: str) -> tuple[float, float]:
    """What the player gains, in pots, and the most by which the two solves' errors can have moved that."""
    return after.ev(player) - before.ev(player), max(before.gains.values()) + max(after.gains.values())


def largest_change(before: Solution, after: Solution, apart_from: Collection[str]) -> Change | None:
    """The one that touches the most deals, at the commonest decisions other than those lines."""
    changes = []
    for new in commonest(after, after.game.tree, DECISIONS_COMPARED):
        old = before.strategy(new.line)
        if new.line not in apart_from and (was := old.overall()) and (now := new.overall()):
            deals = min(old.reach, new.reach)
            changes += [(deals * abs(now[a] - was[a]), Change(new.line, a, was[a], now[a])) for a in now]
    return max(changes)[1] if changes else None
