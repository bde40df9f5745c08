"""Three hands before the flop, with a raise to 2bb beside the all-in. Amounts are the small blind's net big blinds.

The small blind holds A, K or Q equally often. The big blind holds A or Q, whatever the small blind holds.
Its A is all-in against any raise. Its Q folds to an all-in, and `calls` the small raise or folds.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..checks import number, probability
from ..frozen import FrozenDict

ACES = 0.4
"""How often the big blind holds A."""
EQUITIES = FrozenDict({"A": (0.5, 0.85), "K": (0.4, 0.6), "Q": (0.15, 0.5)})
"""Each of the small blind's hands, against A and against Q."""
MATCHUPS = FrozenDict(
    {
        (hand, other): (weight, equity)
        for hand, equities in EQUITIES.items()
        for other, weight, equity in zip("AQ", (ACES, 1 - ACES), equities, strict=True)
    }
)
"""The same, as `blind_battle` takes it."""
LEAST_STACK = 5
"""With less, the big blind's Q would call an all-in from K."""


class ThreeResults(NamedTuple):
    fold: float
    small: float
    shove: float


def results(stack: float, calls: float, against_ace: float, against_queen: float) -> ThreeResults:
    """What each action makes with a hand that has these equities. After a re-shove it calls if that pays.

    >>> [round(result, 2) for result in results(10, 0.5, *EQUITIES["K"])]
    [-0.5, -0.38, -0.2]
    """
    stack = number("stack", stack, f"a number of big blinds, {LEAST_STACK} or more", lambda s: s >= LEAST_STACK)
    calls = probability("calls", calls)
    all_in = stack * (2 * probability("against_ace", against_ace) - 1)
    flop = 2 * (2 * probability("against_queen", against_queen) - 1)
    small = ACES * max(-2, all_in) + (1 - ACES) * (1 - calls + calls * flop)
    return ThreeResults(-0.5, small, ACES * all_in + 1 - ACES)


def enough_to_raise(stack: float, calls: float, against_ace: float) -> float:
    """The equity against Q from which the small raise is best. It may lie outside 0 to 1."""
    calls = number("calls", calls, "a frequency above 0, and at most 1", lambda c: 0 < c <= 1)
    worst, best = (results(stack, calls, against_ace, equity) for equity in (0, 1))
    return (max(worst.fold, worst.shove) - worst.small) / (best.small - worst.small)


class ThreeHands(NamedTuple):
    """`first` maps each of the small blind's hands to its frequencies."""

    first: Mapping[str, Mapping[str, float]]
    calls: float
    value: float


def equilibrium(stack: float) -> ThreeHands:
    """A raises, with as many bluffs as give the big blind's Q the 25% that a call needs. Q calls often enough to
    stop whichever of K and Q is the harder to stop, and that hand is the bluff.

    >>> found = equilibrium(10)
    >>> round(found.calls, 3), round(found.first["Q"]["raise"], 3), found.first["K"]["allin"]
    (0.5, 0.4, 1.0)
    """
    to_stop = {}
    for hand in "QK":
        never, always = (results(stack, calls, *EQUITIES[hand]) for calls in (0, 1))
        to_stop[hand] = (never.small - max(never.fold, never.shove)) / (never.small - always.small)
    bluff = max(to_stop, key=to_stop.__getitem__)
    bluffs = (EQUITIES["A"][1] - 3 / 4) / (3 / 4 - EQUITIES[bluff][1])
    first, value = {}, 0.0
    for hand, equities in EQUITIES.items():
        made, raises = results(stack, to_stop[bluff], *equities), {"A": 1.0, bluff: bluffs}.get(hand, 0.0)
        shoves = (1 - raises) * (made.shove > made.fold)
        first[hand] = FrozenDict({"f": 1 - raises - shoves, "raise": raises, "allin": shoves})
        value += max(made) / len(EQUITIES)
    return ThreeHands(FrozenDict(first), to_stop[bluff], value)
