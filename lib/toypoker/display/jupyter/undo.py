"""Undo, for a change that replaces the reader's work. The website's `undo.js` has the same rules.

A text that was typed, or hands that were played, are worth a step. So are three settings that were made by hand.
Anything less is none, so no number of presets or drags comes between the reader and their work.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

Texts = Mapping[str, str]

UNDO, REDO = "undo", "redo"
SET, TYPED = 1, 3
MOST_STEPS = 30


class _Step(NamedTuple):
    texts: Texts
    effort: dict[str, int]


class Undo:
    """`effort` is for each control that holds the reader's own text. `records` names the memories that hold play."""

    def __init__(self, records: Collection[str]) -> None:
        self.effort: dict[str, int] = {}
        self._records = dict.fromkeys(records, TYPED)
        self._steps: dict[str, list[_Step]] = {UNDO: [], REDO: []}

    @property
    def offered(self) -> list[str]:
        return [key for key, steps in self._steps.items() if steps]

    def replaced(self, before: Texts, after: Texts) -> None:
        """What could be redone is work too, so it joins the steps."""
        if self._loses_work(before, after):
            steps = [*self._steps[UNDO], *self._steps[REDO], _Step(before, self.effort)]
            self._steps = {UNDO: steps[-MOST_STEPS:], REDO: []}
        self.effort = {name: effort for name, effort in self.effort.items() if before[name] == after[name]}

    def step(self, key: str, now: Texts) -> Texts:
        """The texts that UNDO or REDO brings back."""
        then = self._steps[key].pop()
        if self._loses_work(now, then.texts):
            self._steps[REDO if key == UNDO else UNDO].append(_Step(now, self.effort))
        self.effort = dict(then.effort)
        return then.texts

    def _loses_work(self, before: Texts, after: Texts) -> bool:
        efforts = (self.effort | self._records).items()
        return sum(effort for name, effort in efforts if before[name].strip() and before[name] != after[name]) >= TYPED
