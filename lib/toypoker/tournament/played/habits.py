"""The mistakes that a player makes again and again."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ...notation import FOLD
from .verdicts import Grade, Stage, Verdict

FEWEST_MISTAKES, SLIPS = 3, 0.05
"""A habit takes so many mistakes of one kind, and more than this share of the chances to make it."""
ENOUGH_CHANCES = 20
"""With fewer, a habit that shows once in seven chances is missed more often than it is found."""
MOSTLY = 2 / 3
"""A habit belongs to a stage that has this share of its mistakes, at twice the rate of the other stages."""


class Leak(StrEnum):
    CALLS = "calling too wide"
    GIVES_UP = "calling too seldom"
    SHOVES = "shoving too wide"
    WAITS = "shoving too seldom"
    BLINDS = "misplaying small pots between the blinds"


class Finding(StrEnum):
    HABIT = "a habit"
    UNKNOWN = "too few hands to tell"
    NO_SIGN = "no sign of a habit"


class Tally(NamedTuple):
    """A `leak` had so many `chances`, and made so many `mistakes`. All are at the `stage`, if it has one."""

    leak: Leak
    stage: Stage
    chances: int
    mistakes: int
    cost: float
    cost_in_bb: float

    @property
    def finding(self) -> Finding:
        if self.mistakes > SLIPS * self.chances:
            return Finding.HABIT if self.mistakes >= FEWEST_MISTAKES else Finding.UNKNOWN
        return Finding.NO_SIGN if self.chances >= ENOUGH_CHANCES else Finding.UNKNOWN

    @property
    def name(self) -> str:
        return f"{self.leak} {self.stage}".strip()


def leak_at(verdict: Verdict) -> Leak:
    """The way in which that decision could go wrong."""
    if verdict.faces_all_in:
        return Leak.CALLS if verdict.better == FOLD else Leak.GIVES_UP
    return Leak.BLINDS if verdict.raise_to else Leak.SHOVES if verdict.better == FOLD else Leak.WAITS


def habits_in(verdicts: Sequence[Verdict]) -> list[Tally]:
    """One for each leak that was ever possible, the costliest first."""
    by_leak = {leak: own for leak in Leak if (own := [verdict for verdict in verdicts if leak_at(verdict) == leak])}
    return sorted((_habit(leak, own) for leak, own in by_leak.items()), key=lambda habit: -habit.cost)


def _habit(leak: Leak, chances: Sequence[Verdict]) -> Tally:
    def at(stage: Stage) -> Tally:
        own = [verdict for verdict in chances if stage in (Stage.ANY, verdict.stage)]
        made = [verdict for verdict in own if verdict.grade == Grade.MISTAKE]
        return Tally(leak, stage, len(own), len(made), sum(v.cost for v in made), sum(v.cost_in_bb for v in made))

    overall, stages = at(Stage.ANY), Counter(verdict.stage for verdict in chances if verdict.grade == Grade.MISTAKE)
    worst = at(max(stages, key=stages.__getitem__, default=Stage.ANY))
    rest, of = overall.mistakes - worst.mistakes, overall.chances - worst.chances
    stands_out = worst.mistakes >= MOSTLY * overall.mistakes and worst.mistakes * of >= 2 * rest * worst.chances
    is_telling = of > 0 or worst.stage == Stage.BUBBLE
    return worst if worst.finding == Finding.HABIT and stands_out and is_telling else overall
