"""The cards' side of a game: which hands can meet, how often, and which wins."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, Protocol

from ..checks import non_negative, number
from ..frozen import FrozenDict
from .vectors import Lists, Vector, Vectors

MAX_HANDS = 1_000
LETTERS = {"A": 14, "K": 13, "Q": 12, "J": 11, "T": 10}


class Deal(Protocol):
    """All that the best response needs to know about cards."""

    hands: Sequence[Sequence[str]]
    vectors: Vectors

    def meet(self, player: int, reach: Vector) -> tuple[Vector, Vector]:
        """For each of `player`'s hands: the chance that it is dealt and the opponent gets here,
        and the part of that chance in which it wins, a tie counting half.

        `reach` is how often each of the opponent's hands plays this way.
        """

    def sure_hands(self, player: int) -> tuple[Sequence[int], Sequence[int]]:
        """The positions of `player`'s hands that never lose a showdown, and of the others that always do."""

    def expand(self, name: str, typed: Any) -> Sequence[str]:
        """The hands that `typed` stands for, in their standard spelling."""


class ToyDeal:
    """Hands that are bare ranks. Higher wins, equals tie; from a shared deck, equals never meet."""

    vectors: Vectors = Lists()

    def __init__(self, ranges: Sequence[Mapping[str, float]], shared_deck: bool) -> None:
        self.hands: Sequence[Sequence[str]] = [list(weights) for weights in ranges]
        self._weights = [[float(w / sum(weights.values())) for w in weights.values()] for weights in ranges]
        self._shared_deck = shared_deck
        strengths = [[strength(hand) for hand in hands] for hands in self.hands]
        self._order = [sorted(range(len(own)), key=own.__getitem__) for own in strengths]
        self._places = [
            [(bisect_left(ladder, s), bisect_right(ladder, s)) for s in own]
            for own, ladder in zip(strengths, map(sorted, strengths[::-1]), strict=True)
        ]
        self._total = 1.0
        self._total = sum(self.meet(0, [1.0] * len(self.hands[1]))[0])
        if self._total <= 0:
            raise ValueError("with shared_deck=True no deal is possible: both ranges hold only the same rank")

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
        rank = strength(hand_name(name, typed))
        return [hand for hands in self.hands for hand in hands if strength(hand) == rank]


def strength(hand: str) -> float:
    return LETTERS.get(hand) or float(hand)


def hand_name(name: str, rank: Any) -> str:
    """A rank in its standard spelling: a capital letter, or a number."""
    text = str(rank).strip().upper()
    try:
        return text if text in LETTERS else f"{number(name, float(rank)):.12g}"
    except (TypeError, ValueError):
        raise ValueError(f"{name} has the unknown rank {rank!r}; use A, K, Q, J, T or a number") from None


def toy_range(name: str, weights: Any) -> Mapping[str, float]:
    if not isinstance(weights, Mapping):
        hint = "; a hold'em range needs a board" if isinstance(weights, str) else ""
        raise ValueError(f'{name} must map ranks to weights, such as {{"A": 1, "Q": 1}}, not {weights!r:.60}{hint}')
    if len(weights) > MAX_HANDS:
        raise ValueError(f"{name} has {len(weights):,} hands; the limit is {MAX_HANDS:,}")
    checked = {hand_name(name, rank): non_negative(f"{name}[{rank!r}]", w) for rank, w in weights.items()}
    if len(set(map(strength, checked))) < len(weights):
        raise ValueError(f"{name} names one rank twice: {list(weights)}")
    if not any(checked.values()):
        raise ValueError(f"{name} is an empty range; give at least one rank a weight above 0")
    return FrozenDict(checked)
