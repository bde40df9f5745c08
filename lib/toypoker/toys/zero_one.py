"""The half-street [0,1] game: each player's hand is a number from 0 to 1, and the higher wins.

Von Neumann solved it for one size, and Newman for any size. The pot is 1; their value to the bettor,
for antes of 1 each, is 2 * ev_ip - 1.
"""

from fractions import Fraction
from typing import NamedTuple

from ..checks import non_negative, number, positive, probability
from .odds import sqrt

NEWMAN_BLUFFS = Fraction(1, 7)
NEWMAN_EV_IP = Fraction(4, 7)


class Thresholds(NamedTuple):
    """IP bluffs below `bluff` and bets for value above `value`; OOP calls above `call`."""

    bluff: float
    call: float
    value: float


def thresholds(b: float) -> Thresholds:
    """The whole strategy for one size.

    >>> [str(hand) for hand in thresholds(Fraction(1))]
    ['1/9', '5/9', '7/9']
    """
    b = positive("b", b)
    whole = (1 + 2 * b) * (2 + b)
    return Thresholds(b / whole, b * (3 + 2 * b) / whole, (1 + 4 * b + 2 * b**2) / whole)


def ev_betting(hand: float, b: float, call: float) -> float:
    """What a hand makes by betting, if OOP calls above the threshold `call`."""
    hand, b, call = probability("hand", hand), non_negative("b", b), probability("call", call)
    return call + max(0, hand - call) * (1 + b) - (1 - max(hand, call)) * b


def best_reply(b: float, call: float) -> Thresholds:
    """IP's thresholds against that."""
    call = probability("call", call)
    return Thresholds(max(0, ev_betting(0, b, call)), call, (1 + call) / 2)


def ev_ip(b: float) -> float:
    """IP's share of the pot with one size."""
    b = non_negative("b", b)
    return (1 + b / ((1 + 2 * b) * (2 + b))) / 2


def newman_hand(b: float) -> float:
    """The hand that bets `b` for value when any size is allowed."""
    return 1 - 3 / (7 * (1 + non_negative("b", b)) ** 2)


def newman_size(hand: float) -> float:
    """The size that `hand` bets for value; 0 for a hand too weak to."""
    hand = number("hand", hand, "a number from 0 up to, but not including, 1", lambda h: 0 <= h < 1)
    return max(0, sqrt(3 / (7 * (1 - hand))) - 1)


def newman_call(b: float) -> float:
    """The worst hand that calls a bet of `b` when any size is allowed."""
    return 1 - 6 / (7 * (1 + non_negative("b", b)))
