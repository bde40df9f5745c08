"""Undo, for a change that replaces the reader's work. `rules_of_work` says what that is, in Jupyter and on the website.

A page needs its steps before Python has started, so `web/undo.js` has a twin of `Undo`, which obeys the same rules.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from ..charts import Choice, Figure, Memory, Slider
from ..charts.controls import Control, Ticks, is_private, never_shown
from ..charts.explorable import RESET

Texts = Mapping[str, str]

PAST, FUTURE = "past", "future"
SETTING, ENOUGH = 1, 3
MOST_STEPS = 30


class Rules(TypedDict):
    worth: dict[str, dict[str, int]]  # of each control's text, by how it came there
    enough: int  # to make a step: so no number of presets or drags comes between the reader and their work
    most_steps: int
    answers: dict[str, str]  # a step has them blank, since entering one would score it
    only_after: str | None  # the one button that can be undone, where the others are moves in a game


def rules_of_work(figure: Figure, asks: bool) -> Rules:
    answers = {c.name: "" for c in figure.controls if asks and is_private(c) and not isinstance(c, Memory)}
    worth = {c.name: {} if c.name in answers else _worth(c) for c in figure.controls}
    return Rules(worth=worth, enough=ENOUGH, most_steps=MOST_STEPS, answers=answers, only_after=RESET if asks else None)


def _worth(control: Control) -> dict[str, int]:
    """A text is "typed", "set" by a slider, "linked", or "built" by a chart, as a lock is. Otherwise it is "given"."""
    if isinstance(control, Memory) and not control.opening and not control.private:  # played hands
        return {"given": ENOUGH}
    if control.shown_if is never_shown:
        return {}
    if isinstance(control, Slider | Choice | Ticks):
        return {"typed": ENOUGH if isinstance(control, Slider) else SETTING, "set": SETTING, "linked": SETTING}
    return dict.fromkeys(["typed", "linked", "built"] if control.multiline else ["typed", "linked"], ENOUGH)


class _Step(NamedTuple):
    texts: Texts
    effort: dict[str, int]


class Undo:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.steps: dict[str, list[_Step]] = {PAST: [], FUTURE: []}
        self._effort: dict[str, int] = {}

    def note(self, name: str, how: str) -> None:
        if how in self.rules["worth"][name]:
            self._effort[name] = self.rules["worth"][name][how]

    def replacing(self, now: Texts, texts: Texts, key: str | None = None) -> None:
        """`key` is that of the button that does it. What could be redone is work too, so it joins the steps."""
        if key and self.rules["only_after"] not in (None, key):
            return
        kept = [step.texts for step in self.steps[PAST][-1:]]  # a paste and the filling that it causes are one step
        if (lost := self._if_lost(now, texts)) and lost[0].texts not in kept:
            self.steps = {
                PAST: [*self.steps[PAST], *self.steps[FUTURE], *lost][-self.rules["most_steps"] :],
                FUTURE: [],
            }
        self._effort = {
            name: effort for name, effort in self._effort.items() if texts.get(name, now[name]) == now[name]
        }

    def step(self, way: str, now: Texts) -> Texts:
        """The texts that come back from the PAST or the FUTURE."""
        then = self.steps[way].pop()
        self.steps[FUTURE if way == PAST else PAST] += self._if_lost(now, then.texts)
        self._effort = dict(then.effort)
        return then.texts

    def _if_lost(self, now: Texts, others: Texts) -> list[_Step]:
        lost = (name for name, text in others.items() if now[name].strip() and now[name] != text)
        work = sum(self._effort.get(name, self.rules["worth"][name].get("given", 0)) for name in lost)
        return [_Step({**now, **self.rules["answers"]}, dict(self._effort))] if work >= self.rules["enough"] else []
