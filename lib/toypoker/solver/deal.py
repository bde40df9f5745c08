"""The cards' side of a game: which hands can meet, how often, which wins, and how results are shown."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from itertools import accumulate, product
from operator import mul
from typing import Any, Protocol

from ..cards.toy_ranks import check_changes, hand_name, rank_value
from ..checks import InputError
from ..frozen import FrozenDict
from ..strategies import Decision, Play
from ..tables import Table
from .results.action_values import ActionValues, Evs
from .tree import Node, Street

Vector = Sequence[float]
"""Hand's position → a number: a list in a toy game, a NumPy array on a board."""

Barred = Mapping[str, Collection[int]]
"""Line → the positions of the hands that may not take its last action."""


class Vectors:
    """Arithmetic on a number for each hand, with lists, so that toy games need no NumPy.

    `results` holds a vector for each action, and `mixes` each hand's frequencies of those actions.
    """

    def filled(self, count: int, value: float) -> Vector:
        return [value] * count

    def listed(self, numbers: Any) -> list[Any]:
        """A vector, or `mixes`, as plain lists of floats."""
        return list(numbers)

    def split(self, reach: Vector, mixes: Sequence[Vector]) -> Sequence[Vector]:
        """For each action, the part of `reach` that takes it."""
        return [list(map(mul, reach, shares)) for shares in zip(*mixes, strict=True)]

    def winnings(self, chances: Vector, wins: Vector, if_worse: float, if_better: float) -> Vector:
        return [if_better * win + if_worse * (chance - win) for chance, win in zip(chances, wins, strict=True)]

    def total(self, results: Sequence[Vector]) -> Vector:
        return list(map(sum, zip(*results, strict=True)))

    def best(self, results: Sequence[Vector]) -> Vector:
        return list(map(max, zip(*results, strict=True)))

    def played(self, results: Sequence[Vector], mixes: Sequence[Vector], follows: Vector) -> Vector:
        """The result of its mix for a hand whose `follows` is above 0, and the best result for the others."""
        hands = zip(zip(*results, strict=True), mixes, follows, strict=True)
        return [sum(map(mul, mix, own)) if keeps else max(own) for own, mix, keeps in hands]


class Deal(Protocol):
    """All that the solver knows about cards. Unless a deal overrides them, its results list every hand."""

    hands: Sequence[Sequence[str]]
    vectors: Vectors = Vectors()
    size_limit: float = math.inf
    """For the tree's nodes × both players' hands."""
    suits_cfr: bool = False
    suits_condensing: bool = False
    barred: Barred = FrozenDict({})

    def meet(self, player: int, reach: Vector) -> tuple[Vector, Vector]:
        """For each of `player`'s hands: the chance that it is dealt and the opponent gets here,
        and the part of that chance in which it wins, a tie counting half.

        `reach` is how often each of the opponent's hands plays this way.
        """

    def sure_hands(self, player: int) -> tuple[Sequence[int], Sequence[int]]:
        """The positions of `player`'s hands that never lose a showdown, and of the others that always do."""

    def after(self, cards: Sequence[str]) -> "Deal":
        """The deal once these public cards have fallen. Its chances include theirs."""
        return self

    def at(self, ending: Node) -> "Deal":
        """The deal that shares out this pot."""
        return self.after(ending.cards)

    def runouts(self) -> Sequence["Deal"]:
        """The deal at the showdown, for each way that the remaining cards can fall."""
        return [self]

    def expand(self, name: str, typed: Any) -> Sequence[str]:
        """The hands that `typed` stands for, in their standard spelling."""

    def decisions(self, nodes: Mapping[str, Node], describe: Callable[[Node], Decision]) -> Mapping[str, Decision]:
        return FrozenDict({line: describe(node) for line, node in nodes.items()})

    def action_values(self, decision: Decision, evs: Mapping[str, Evs | None]) -> ActionValues:
        return ActionValues(decision.line, evs, player=decision.player)

    def summary(self, play: Play, tree: Node) -> Table:
        return Play.table(play)


class ToyDeal(Deal):
    """Hands that are bare ranks. Higher wins, equals tie; from a shared deck, hands that began equal never meet."""

    def __init__(self, ranges: Sequence[Mapping[str, float]], shared_deck: bool, streets: Sequence[Street]) -> None:
        self.hands = [list(weights) for weights in ranges]
        self._weights = [[float(w / sum(weights.values())) for w in weights.values()] for weights in ranges]
        self._shared_deck = shared_deck
        self._to_come = [street for street in streets if street.cards]
        for street in self._to_come:
            check_changes(street.becomes, [hand for hands in self.hands for hand in hands])
        self._rank_as({rank_value(hand): rank_value(hand) for hands in self.hands for hand in hands})
        self._total = 1.0
        self._total = sum(self.meet(0, [1.0] * len(self.hands[1]))[0])
        if self._total <= 0:
            raise InputError("with shared_deck=True no deal is possible: both ranges hold only the same rank")

    def _rank_as(self, ranks: Mapping[float, float]) -> None:
        """`ranks` maps the rank that a hand began with to its rank now. Each hand finds its place among the
        opponent's: the first that ties, the first and the end of those that it cannot meet, and the first above.
        """
        self._ranks, self._next = ranks, dict[str, ToyDeal]()
        rungs = [[(ranks[first], first) for first in map(rank_value, hands)] for hands in self.hands]
        self._order = [sorted(range(len(own)), key=own.__getitem__) for own in rungs]
        self._places = [
            [
                (
                    bisect_left(ladder, (now, -math.inf)),
                    bisect_left(ladder, (now, first)),
                    (bisect_right if self._shared_deck else bisect_left)(ladder, (now, first)),
                    bisect_right(ladder, (now, math.inf)),
                )
                for now, first in own
            ]
            for own, ladder in zip(rungs, map(sorted, rungs[::-1]), strict=True)
        ]

    def after(self, cards: Sequence[str]) -> "ToyDeal":
        if not cards:
            return self
        if (card := cards[0]) not in self._next:
            (street, *later), dealt = self._to_come, copy(self)
            changes = {rank_value(hand): rank_value(rank) for hand, rank in street.becomes.get(card, {}).items()}
            chance = float(street.cards[card] / sum(street.cards.values()))
            dealt._rank_as({**self._ranks, **changes})
            dealt._to_come, dealt._total = later, self._total / chance if chance else math.inf
            self._next[card] = dealt
        return self._next[card].after(cards[1:])

    def runouts(self) -> Sequence["ToyDeal"]:
        return [self.after(cards) for cards in product(*(street.cards for street in self._to_come))]

    def meet(self, player: int, reach: Sequence[float]) -> tuple[list[float], list[float]]:
        others = self._weights[1 - player]
        below = [*accumulate([others[i] * reach[i] / self._total for i in self._order[1 - player]], initial=0.0)]
        chances, wins = [], []
        for weight, (first_tie, twin, past_twin, above) in zip(
            self._weights[player], self._places[player], strict=True
        ):
            ties = (below[twin] - below[first_tie]) + (below[above] - below[past_twin])
            chances.append(weight * (below[first_tie] + ties + (below[-1] - below[above])))
            wins.append(weight * (below[first_tie] + ties / 2))
        return chances, wins

    def sure_hands(self, player: int) -> tuple[Sequence[int], Sequence[int]]:
        may_lose, may_hold = set(), set()
        for runout in self.runouts():
            others = [self._weights[1 - player][i] for i in runout._order[1 - player]]
            for hand, (_, twin, past_twin, above) in enumerate(runout._places[player]):
                if any(others[above:]):
                    may_lose.add(hand)
                if any(others[:twin] + others[past_twin:above]):
                    may_hold.add(hand)
        return [hand for hand in range(len(self.hands[player])) if hand not in may_lose], sorted(may_lose - may_hold)

    def expand(self, name: str, typed: Any) -> Sequence[str]:
        rank = rank_value(hand_name(name, typed))
        return [hand for hands in self.hands for hand in hands if rank_value(hand) == rank]
