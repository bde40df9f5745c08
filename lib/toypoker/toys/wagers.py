"""A decision as a count of hands: what it wins from some, and loses to others, compared with the quiet choice."""

from collections.abc import Sequence
from typing import NamedTuple

from .odds import alpha, raise_alpha

Term = tuple[float, float]
"""So many hands, and the amount from each."""


class AtStake(NamedTuple):
    reward: float
    risk: float


class Wager(NamedTuple):
    wins: Sequence[Term]
    losses: Sequence[Term]

    @property
    def won(self) -> float:
        return sum(hands * each for hands, each in self.wins)

    @property
    def lost(self) -> float:
        return sum(hands * each for hands, each in self.losses)

    @property
    def gain(self) -> float:
        return self.won - self.lost

    @property
    def sign(self) -> int:
        """0 if the player is indifferent."""
        return (self.gain > 1e-9) - (self.gain < -1e-9)


def river_stakes(b: float) -> tuple[AtStake, AtStake]:
    """Those of a call, and of a bluff."""
    return AtStake(1 + b, b), AtStake(1, b)


def stakes_between(win: float, quiet: float, lose: float) -> AtStake:
    return AtStake(win - quiet, quiet - lose)


def calling(stakes: AtStake, losing: float, winning: float) -> Wager:
    """Rather than folding, when so many of the hands or cards to come lose, and so many win.

    >>> calling(river_stakes(1)[0], losing=12, winning=6).gain
    0
    """
    return Wager([(winning, stakes.reward)], [(losing, stakes.risk)])


def bluffing(stakes: AtStake, folds: float, calls: float) -> Wager:
    """Rather than giving up."""
    return calling(stakes, calls, folds)


def shoving(stack: float, steals: float, wins: float, losses: float) -> Wager:
    """Rather than folding the small blind, in big blinds."""
    return Wager([(steals, 1.5), (wins, stack + 0.5)], [(losses, stack - 0.5)])


def value_betting(b: float, hands: float, better: float, stack: float | None = None) -> Wager:
    """Rather than checking behind, against so many `hands`, which fold α of the time. The `better` ones never do.

    With a `stack` they raise all-in, and bring bluffs. A bluff takes the pot, which a check would have won, as well.
    """
    bluffs = [] if stack is None else [(better * raise_alpha(stack, b), 1 + b)]
    calls = max(0, hands * (1 - alpha(b)) - better - sum(count for count, _ in bluffs))
    return Wager([(calls, b)], [(better, b), *bluffs])
