"""The cards' side of a game: which hands can meet, how often, which wins, and how results are shown."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import accumulate
from typing import Any, Protocol

from ..cards.toy_ranks import hand_name, rank_value
from ..checks import InputError
from ..frozen import FrozenDict
from ..notation import Mix
from ..strategies import Decision, Play
from ..tables import Table
from .action_values import ActionValues
from .tree import Node
from .vectors import Vector, Vectors

Barred = Mapping[str, Collection[int]]
"""Line → the positions of the hands that may not take its last action."""
FREE: Barred = FrozenDict({})


class Deal(Protocol):
    """All that the solver knows about cards. Unless a deal overrides them, its results list every hand."""

    hands: Sequence[Sequence[str]]
    vectors: Vectors = Vectors()
    size_limit: float = math.inf
    """For the tree's nodes × both players' hands."""
    suits_cfr: bool = False
    barred: Barred = FREE

    def meet(self, player: int, reach: Vector) -> tuple[Vector, Vector]:
        """For each of `player`'s hands: the chance that it is dealt and the opponent gets here,
        and the part of that chance in which it wins, a tie counting half.

        `reach` is how often each of the opponent's hands plays this way.
        """

    def sure_hands(self, player: int) -> tuple[Sequence[int], Sequence[int]]:
        """The positions of `player`'s hands that never lose a showdown, and of the others that always do."""

    def expand(self, name: str, typed: Any) -> Sequence[str]:
        """The hands that `typed` stands for, in their standard spelling."""

    def decisions(self, nodes: Mapping[str, Node], describe: Callable[[Node], Decision]) -> Mapping[str, Decision]:
        return FrozenDict({line: describe(node) for line, node in nodes.items()})

    def action_values(self, decision: Decision, evs: Mapping[str, Mix | None]) -> ActionValues:
        return ActionValues(decision.line, evs, player=decision.player)

    def summary(self, play: Play, tree: Node) -> Table:
        return Play.table(play)


class ToyDeal(Deal):
    """Hands that are bare ranks. Higher wins, equals tie; from a shared deck, equals never meet."""

    def __init__(self, ranges: Sequence[Mapping[str, float]], shared_deck: bool) -> None:
        self.hands = [list(weights) for weights in ranges]
        self._weights = [[float(w / sum(weights.values())) for w in weights.values()] for weights in ranges]
        self._shared_deck = shared_deck
        strengths = [[rank_value(hand) for hand in hands] for hands in self.hands]
        self._order = [sorted(range(len(own)), key=own.__getitem__) for own in strengths]
        self._places = [
            [(bisect_left(ladder, s), bisect_right(ladder, s)) for s in own]
            for own, ladder in zip(strengths, map(sorted, strengths[::-1]), strict=True)
        ]
        self._total = 1.0
        self._total = sum(self.meet(0, [1.0] * len(self.hands[1]))[0])
        if self._total <= 0:
            raise InputError("with shared_deck=True no deal is possible: both ranges hold only the same rank")

    def meet(self, player: int, reach: Sequence[float]) -> tuple[list[float], list[float]]:
        others = self._weights[1 - player]
        below = [*accumulate([others[i] * reach[i] / self._total for i in self._order[1 - player]], initial=0.0)]
        chances, wins = [], []
        for weight, (first_tie, first_above) in zip(self._weights[player], self._places[player], strict=True):
            ties = 0.0 if self._shared_deck else below[first_above] - below[first_tie]
            chances.append(weight * (below[first_tie] + ties + (below[-1] - below[first_above])))
            wins.append(weight * (below[first_tie] + ties / 2))
        return chances, wins

    def sure_hands(self, player: int) -> tuple[Sequence[int], Sequence[int]]:
        others = [self._weights[1 - player][i] for i in self._order[1 - player]]
        unbeaten, hopeless = [], []
        for hand, (first_tie, first_above) in enumerate(self._places[player]):
            if not any(others[first_above:]):
                unbeaten.append(hand)
            elif not any(others[: first_tie if self._shared_deck else first_above]):
                hopeless.append(hand)
        return unbeaten, hopeless

    def expand(self, name: str, typed: Any) -> Sequence[str]:
        rank = rank_value(hand_name(name, typed))
        return [hand for hands in self.hands for hand in hands if rank_value(hand) == rank]
