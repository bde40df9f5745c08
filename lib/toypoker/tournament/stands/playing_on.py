"""The last stand for prize money. A win or a loss ends it. After a tie play goes on, with the same stack."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import ceil

from ..short_stack import BLINDS, schedule
from .stakes import Row, Stakes, range_odds
from .stand import Stand, Turn

NEXT_BLIND = {"SB": "BB", "BB": "SB"}
ROUNDS = 5
"""Two ties in a row come under once in 600 hands, so each round of both blinds gains almost three digits."""

Spots = Mapping[tuple[float, str], Stakes]
"""By the stack, and the blind that it is about to post."""


@dataclass(frozen=True, repr=False)
class PlayingOn(Stand):
    """A `Stand` whose value is prize equity."""

    _spots: Spots = field(compare=False)

    TITLE = "Worth {:.4f} with best play"

    def _worth(self, fixed: Mapping[str, float]) -> float:
        shoved, first = range_odds(fixed), self.rows[0]
        wins = {stack: stakes.win for (stack, _), stakes in self._spots.items()}
        return _backwards(wins, first.stakes.lose, lambda stakes: stakes.playing(shoved))[1][first.stack, first.blind]

    def _play(self, turn: Turn) -> float:
        stack, blind = self.rows[0].stack, self.rows[0].blind
        while stack > 0:
            outcome = turn(stakes := self._spots[stack, blind], stack <= BLINDS[blind])
            if outcome in ("win", "lose"):
                return float(getattr(stakes, outcome))
            stack, blind = stack - BLINDS[blind] * (outcome == "fold"), NEXT_BLIND[blind]
        return self.rows[0].stakes.lose


def stand_for_prizes(stack: float, first: str, worth: Callable[[float], float]) -> PlayingOn:
    """`worth` is the prize equity of the chips that are left at the end."""
    hands = schedule(stack, first)
    stacks = (hands[0][1] - halves / 2 for halves in reversed(range(ceil(2 * hands[0][1]))))
    spots, _ = _backwards({chips: worth(2 * chips) for chips in stacks}, worth(0.0), Stakes.best)
    rows = tuple(Row(hand, blind, chips, spots[chips, blind]) for hand, (blind, chips) in enumerate(hands, start=1))
    return PlayingOn(rows[0].value, rows, spots)


def _backwards(
    wins: Mapping[float, float], out: float, policy: Callable[[Stakes], float]
) -> tuple[Spots, Mapping[tuple[float, str], float]]:
    """Each spot's stakes, and its value. `wins` has what a win is worth to each stack, from the shortest up.

    A fold leads to a shorter stack, which is known. A tie leads to the other blind, so the two are worked out in turn.
    """
    spots: dict[tuple[float, str], Stakes] = {}
    values: dict[tuple[float, str], float] = {}
    value = out
    for stack, win in wins.items():
        for blind in [*BLINDS] * ROUNDS + ["SB"]:
            fold = values.get((stack - BLINDS[blind], NEXT_BLIND[blind]), out)
            spots[stack, blind] = stakes = Stakes(win, value, out, fold)
            values[stack, blind] = value = (policy if stack > BLINDS[blind] else Stakes.best)(stakes)
    return spots, values
