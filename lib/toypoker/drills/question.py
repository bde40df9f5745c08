"""A question, and the marking of an answer to it. An answer is text: an option's key, a share, or GAVE_UP."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from ..charts import Panel
from ..charts.chart import Link
from ..checks import refusal
from ..language import say
from ..reading.text import quoted
from ..tables import listing, percent
from ..tournament.played.judging import LEAST_ERROR
from ..tournament.played.verdicts import Grade

GAVE_UP = "none"
TOLERANCE = 0.007
"""Wide enough for 0.66 to pass as two thirds."""
IN_THE_MIX = 0.05
"""An approximate solve leaves a trace of any action, so a rarer one is judged by its EV."""


class Unit(Enum):
    """Of a cost. Each value is the largest that is only close."""

    POTS = 0.005
    BIG_BLINDS = LEAST_ERROR
    MISSES = 0

    def written(self, cost: float, digits: int = 2) -> str:
        return f"{cost:.{digits}f}bb" if self is Unit.BIG_BLINDS else percent(cost)


class Marking(NamedTuple):
    """`cost` is the EV given up, or 1 for a wrong sum. `brief` is for the picture."""

    grade: Grade
    cost: float
    words: str
    brief: str = ""


class Sum(NamedTuple):
    """The arithmetic that a question's working ends with. It prints with its result."""

    formula: str
    result: float

    def __str__(self) -> str:
        return f"{self.formula} = {percent(self.result)}"

    def marked(self, answer: str) -> Marking:
        if answer == GAVE_UP:
            return Marking(Grade.MISTAKE, 1, "")
        if abs(float(answer) - self.result) <= TOLERANCE:
            return Marking(Grade.RIGHT, 0, say("Right."))
        return Marking(Grade.MISTAKE, 1, say("Not {share}.", share=percent(float(answer))))


class Option(NamedTuple):
    """Its `key` is a letter or a digit, on the keyboard and in what is stored. The solver takes it so `often`."""

    key: str
    label: str
    colour: str
    ev: float
    often: float = 0


class Actions(NamedTuple):
    """A cost of up to the `error` is only close, if that is more than the `unit` allows."""

    options: Sequence[Option]
    unit: Unit
    error: float = 0

    @property
    def best(self) -> Option:
        return max(self.options, key=lambda option: option.ev)

    @property
    def close_up_to(self) -> float:
        return max(self.unit.value, self.error)

    @property
    def mix(self) -> list[Option]:
        return [option for option in self.options if option.often >= IN_THE_MIX]

    def cost(self, option: Option) -> float:
        return 0 if option.often >= IN_THE_MIX else round(self.best.ev - option.ev, 4)

    def marked(self, answer: str) -> Marking:
        if not (option := next((option for option in self.options if option.key == answer), None)):
            raise refusal("That action is not open to you.")
        cost, best = self.cost(option), self.best.label
        if not cost:
            mix = listing(f"{quoted(own.label)} {percent(own.often, 0)}" for own in self.mix)
            words = say("Right. The solver mixes: {mix}.", mix=mix) if self.mix[1:] else say("Right.")
            return Marking(Grade.RIGHT, 0, words, say("{label}: right", label=option.label))
        amount = self.unit.written(cost)
        lost = say("{amount} of the pot", amount=amount) if self.unit is Unit.POTS else amount
        if cost <= self.close_up_to:
            words = say("Close, and no mistake: “{best}” is better by only {lost}.", best=best, lost=lost)
            if amount == self.unit.written(0):
                words = say("Close, and no mistake: it is all but level with “{best}”.", best=best)
            return Marking(Grade.CLOSE, cost, words, say("{label}: close", label=option.label))
        return Marking(
            Grade.MISTAKE,
            cost,
            say("That gives up {lost}. “{best}” is best.", lost=lost, best=best),
            say("{label}: costs {lost}", label=option.label, lost=lost),
        )


class Question(NamedTuple):
    """The `setting` says in words what only the picture shows. That is drawn with the marking, once there is one."""

    text: str
    solution: Sum | Actions
    working: str
    is_ratio: bool = False
    setting: str = ""
    picture: Callable[[Marking | None], Panel] | None = None
    link: Link | None = None

    @property
    def answer(self) -> float:
        """Of a sum."""
        assert isinstance(self.solution, Sum)
        return self.solution.result
