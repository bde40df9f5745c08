"""AKQ with a blocker. A share `s` of OOP's kings, called K*, hold a card that a share `r` of IP's aces need, or else of
its queens. The hands are dealt independently, except that no deal uses that card twice.
"""

from typing import NamedTuple

from ..checks import InputError, number, positive, probability
from .odds import alpha, sqrt


class BlockerPlay(NamedTuple):
    """An equilibrium: how often each kind of king calls, the bluffs for each ace, and IP's share of the pot."""

    plain_calls: float
    blocker_calls: float
    bluffs: float
    ev_ip: float


def blocking_value(b: float, r: float, s: float) -> BlockerPlay:
    """K* blocks aces, so it calls first.

    >>> from fractions import Fraction
    >>> print(*blocking_value(Fraction(2), Fraction(1, 2), Fraction(1, 2)))
    0 2/3 1/3 13/21
    """
    b, r, s = _checked(b, r, s)
    calls, deals = 1 - alpha(b), 2 - r * s
    if s >= calls:
        bluffs = alpha(b) * (1 - r)
        return BlockerPlay(0, calls / s, bluffs, (1 - r * s + bluffs) / deals)
    return BlockerPlay((calls - s) / (1 - s), 1, alpha(b), (1 + alpha(b) - r * s * (1 + b)) / deals)


def blocking_bluffs(b: float, r: float, s: float) -> BlockerPlay:
    """K* blocks queens. That matters only if IP needs those queens, and then K* never calls.

    Otherwise any calls will do that average 1 − α and do not favour K*; here both kings call alike.
    """
    b, r, s = _checked(b, r, s)
    calls, seen_by_blocker = 1 - alpha(b), min(alpha(b), 1 - r)
    ev = (1 + (1 - s) * alpha(b) + s * seen_by_blocker) / (2 - r * s)
    return BlockerPlay(calls, calls if alpha(b) <= 1 - r else 0, alpha(b), ev)


def ev_if_hidden(b: float, r: float, s: float) -> float:
    """IP's share when K* blocks aces, if OOP does not look at its side card, and so both kings play alike."""
    b, r, s = _checked(b, r, s)
    return (1 - r * s) * (1 + alpha(b)) / (2 - r * s)


def peak(r: float, s: float) -> float | None:
    """When K* blocks aces: the size past which IP's EV starts to fall, if it ever does."""
    _, r, s = _checked(1, r, s)
    return 1 / sqrt(r * s) - 1 if r > s else None


def call_ev(b: float, value_blocked: float, bluffs_blocked: float) -> float:
    """For a bluff-catcher that blocks these shares of a balanced bet: α bluffs for each value hand."""
    b = positive("b", b)
    v, w = probability("value_blocked", value_blocked), probability("bluffs_blocked", bluffs_blocked)
    if v == w == 1:
        raise InputError("a hand that blocks all the value and all the bluffs never faces the bet")
    return b * (v - w) / (1 - v + alpha(b) * (1 - w))


def _checked(b: float, r: float, s: float) -> tuple[float, float, float]:
    r, s = (number(name, share, "above 0 and below 1", lambda x: 0 < x < 1) for name, share in (("r", r), ("s", s)))
    return positive("b", b), r, s
