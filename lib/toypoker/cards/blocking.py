"""What two cards of yours take out of the opponent's range."""

from collections.abc import Mapping
from typing import NamedTuple

from .board import Board, strengths


class Removal(NamedTuple):
    """Some of the opponent's combinations with their weights, and those of them that need a card of yours."""

    hands: Mapping[str, float]
    blocked: Mapping[str, float]

    @property
    def left(self) -> float:
        return sum(weight for hand, weight in self.hands.items() if hand not in self.blocked)

    @property
    def share(self) -> float:
        """How much of the weight is blocked."""
        return sum(self.blocked.values()) / sum(self.hands.values()) if self.hands else 0.0


class Blocking(NamedTuple):
    """A betting range as one hand sees it: value beats that hand, and bluffs lose to it."""

    value: Removal
    ties: Removal
    bluffs: Removal

    @property
    def equity(self) -> float:
        """At a showdown; 0 if the hand blocks the whole range."""
        left = sum(part.left for part in self)
        return (self.bluffs.left + self.ties.left / 2) / left if left else 0.0


def blocking(hand: str, bets: Mapping[str, float], board: Board) -> Blocking:
    """`bets` holds each combination that bets, and its weight. No hand has a card of the board."""
    own, *theirs = strengths([hand, *bets], board)
    parts: tuple[dict[str, float], ...] = {}, {}, {}
    for (other, weight), strength in zip(bets.items(), theirs, strict=True):
        if weight > 0:
            parts[(strength <= own) + (strength < own)][other] = weight
    mine = {hand[:2], hand[2:]}
    return Blocking(*(Removal(part, {h: w for h, w in part.items() if mine & {h[:2], h[2:]}}) for part in parts))
