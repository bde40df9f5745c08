"""The cards' side of a game before the flop: a table of how often two hands meet, and with what equity."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cache
from itertools import product
from typing import Any

import numpy as np

from ...cards import HANDS
from ...cards.preflop import showdowns
from ...notation import OOP
from ..deal import Deal, Vector
from ..tree import Node, NodeKind
from .arrays import Arrays

Matchups = Mapping[tuple[str, str], tuple[float, float]]
"""OOP's hand and IP's → the weight of that deal, and OOP's equity."""


class HandDeal(Deal):
    """With no `matchups`, both players hold any of the 169 starting hands, and no card is dealt twice.

    Where the players are not all-in for `stack`, OOP's odds of winning the pot are multiplied by `edge`.
    """

    vectors = Arrays()
    suits_condensing = True

    def __init__(self, matchups: Matchups | None, stack: float, edge: float) -> None:
        self.hands, self._chances, equities = _starting_hands() if matchups is None else _as_tables(matchups)
        self._stack, self._wins = stack, self._chances * equities
        self._with_chips_behind = copy(self)
        self._with_chips_behind._wins = self._wins * edge / (edge * equities + (1 - equities))

    def at(self, ending: Node) -> "HandDeal":
        sees_a_flop = ending.kind is NodeKind.SHOWDOWN and max(ending.stakes) < self._stack
        return self._with_chips_behind if sees_a_flop else self

    def meet(self, player: int, reach: Vector) -> tuple[Any, Any]:
        others = np.asarray(reach)
        if player == OOP:
            return self._chances @ others, self._wins @ others
        return (chances := others @ self._chances), chances - others @ self._wins

    def sure_hands(self, player: int) -> tuple[Sequence[int], Sequence[int]]:
        return (), ()  # five cards are still to come

    def expand(self, name: str, typed: Any) -> Sequence[str]:
        return [typed]


def _as_tables(matchups: Matchups) -> tuple[Sequence[Sequence[str]], Any, Any]:
    oop, ip = hands = [list(dict.fromkeys(side)) for side in zip(*matchups, strict=True)]
    weights, equities = np.array([[matchups.get((own, other), (0, 0)) for own in oop] for other in ip], float).T
    return hands, weights / weights.sum(), equities


@cache
def _starting_hands() -> tuple[Sequence[Sequence[str]], Any, Any]:
    counts = {pair: showdowns(*pair) for pair in product(HANDS, HANDS)}
    return _as_tables({pair: (sum(count), count.equity) for pair, count in counts.items()})
