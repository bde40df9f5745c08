"""A decision as a count of hands: what it wins from some, and loses to others, compared with the quiet choice."""

from collections.abc import Sequence
from typing import NamedTuple

from ..checks import non_negative, plain_number
from .odds import alpha, raise_alpha

Term = tuple[float, float]
"""So many hands, and the amount from each."""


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


class AtStake(NamedTuple):
    reward: float
    risk: float

    def over(self, winning: float, losing: float) -> Wager:
        """When so many of the opponent's hands, or of the cards to come, bring the reward, and so many cost the risk.

        >>> river_stakes(1)[0].over(winning=6, losing=12).gain
        0
        """
        return Wager([(winning, self.reward)], [(losing, self.risk)])


def river_stakes(b: float) -> tuple[AtStake, AtStake]:
    """Those of a call rather than a fold, and of a bluff rather than a check."""
    b = non_negative("b", b)
    return AtStake(1 + b, b), AtStake(1, b)


def stakes_between(win: float, quiet: float, lose: float) -> AtStake:
    win, quiet, lose = map(plain_number, (win, quiet, lose))
    return AtStake(win - quiet, quiet - lose)


def shoving(stack: float, steals: float, wins: float, losses: float) -> Wager:
    """Rather than folding the small blind, in big blinds."""
    stack, steals, wins, losses = map(plain_number, (stack, steals, wins, losses))
    return Wager([(steals, 1.5), (wins, stack + 0.5)], [(losses, stack - 0.5)])


def value_betting(b: float, hands: float, better: float, stack: float | None = None) -> Wager:
    """Rather than checking behind, against so many `hands`, which fold α of the time. The `better` ones never do.

    With a `stack` they raise all-in, and bring bluffs. A bluff takes the pot, which a check would have won, as well.
    """
    b, hands, better = map(plain_number, (b, hands, better))
    bluffs = [] if stack is None else [(better * raise_alpha(stack, b), 1 + b)]
    calls = max(0, hands * (1 - alpha(b)) - better - sum(count for count, _ in bluffs))
    return Wager([(calls, b)], [(better, b), *bluffs])
