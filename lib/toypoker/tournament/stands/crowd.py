"""Many players who each take one last stand for chips. Every rule is tried on the same cards and the same luck."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random

from ...cards import combos
from ...cards.preflop import by_equity
from .stakes import odds
from .stand import Outcome, all_in_outcome

Deal = tuple[float, Outcome]
"""The share of all hands that are better than this one, and how its all-in would end."""


@cache
def _deals(players: int, hands: int) -> Sequence[Sequence[Deal]]:
    best_first, draw = [odds()[hand] for hand, _, _ in by_equity() for _ in range(combos(hand))], Random(1).random

    def deal() -> Deal:
        own = best_first[int(len(best_first) * (place := draw()))]
        return place, all_in_outcome(own.win, own.tie, draw())

    return [[deal() for _ in range(hands)] for _ in range(players)]


def stands_taken(shares: Sequence[float], players: int) -> list[Counter[Outcome]]:
    """How the all-ins at each hand end, if a player goes all-in there with that share of the best hands."""
    endings = [Counter[Outcome]() for _ in shares]
    for deals in _deals(players, len(shares)):
        for (place, outcome), share, ended in zip(deals, shares, endings, strict=True):
            if place < share:
                ended[outcome] += 1
                break
    return endings
