"""Saved progress: a line of CSV for each answer. Lines are only ever added, so two records merge as sets do."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache, cached_property, lru_cache
from random import Random
from typing import NamedTuple

from ..checks import InputError, refusal
from ..tournament.played.verdicts import Grade
from .own_hands import MINE, number_of, own_question
from .question import Question
from .skills import SKILLS, question_of

VERSION = "1"
SENT = "sent"
"""In place of a grade, for a mistake that was made at a real table."""
GAP = 5
"""A miss comes back after at least so many other answers."""
MISSES_FIRST = 0.5
_FIELDS = re.compile(
    rf"(\d{{4}}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{{3}}),([a-z_]+),(\d{{1,9}}),([\w.+-]{{0,12}}),(\d{{1,9}}(?:\.\d+)?),"
    rf"({'|'.join([*Grade, SENT])})(?:,([\w-]*))?,*",
    re.ASCII,
)


class Answer(NamedTuple):
    """`time` is by the reader's own clock. The `note` has a hand that was sent, or the place in some homework."""

    time: str
    skill: str
    question: int
    answer: str
    cost: float
    grade: str
    note: str = ""

    @property
    def day(self) -> str:
        return self.time[:10]

    @property
    def line(self) -> str:
        return ",".join([VERSION, *map(str, self[:4]), f"{self.cost:.4f}", self.grade, self.note])


def now() -> str:
    return datetime.now().isoformat(timespec="milliseconds")


@cache
def answer_in(line: str) -> Answer | None:
    """A spreadsheet may have saved it with quotes, or with semicolons and decimal commas."""
    bare = line.replace('"', "").strip("\ufeff \t")
    if bare[1:2] in (";", "\t"):
        bare = bare.replace(",", ".").replace(bare[1], ",")
    if not (bare.startswith(f"{VERSION},") and (found := _FIELDS.fullmatch(bare, 2))):
        return None
    time, skill, number, answer, cost, grade, note = found.groups("")
    if (skill not in SKILLS and skill != MINE) or (grade == SENT and int(number) != number_of(note)):
        return None
    try:
        datetime.fromisoformat(time)
    except ValueError:
        return None
    return Answer(time, skill, int(number), answer, float(cost), grade, note)


class Record:
    """A line that cannot be read stays where it is, since a later release may have written it."""

    def __init__(self, text: str) -> None:
        self.text, self._lines = text, text.splitlines()

    @cached_property
    def entries(self) -> Sequence[Answer]:
        """The oldest first."""
        return sorted(dict.fromkeys(filter(None, map(answer_in, self._lines))))

    @cached_property
    def answers(self) -> Sequence[Answer]:
        return [entry for entry in self.entries if entry.grade != SENT]

    @cached_property
    def sent(self) -> dict[int, str]:
        return {entry.question: entry.note for entry in self.entries if entry.grade == SENT}

    def on(self, day: str) -> list[Answer]:
        return [answer for answer in self.answers[bisect_left(self.answers, (day,)) :] if answer.day == day]

    @property
    def unread(self) -> int:
        return sum(not answer_in(line) for line in self._lines if line)

    def plus(self, answers: Iterable[Answer]) -> "Record":
        added = "".join(f"\n{answer.line}" for answer in answers)
        return record_in(self.text + added) if added else self

    def asked(self, skill: str, number: int) -> Question:
        if skill != MINE:
            return question_of(skill, number)
        if number not in self.sent:
            raise refusal("That hand is one of somebody's own, and is not in this browser's progress.")
        return own_question(self.sent[number])

    @cached_property
    def owed(self) -> dict[tuple[str, int], Answer]:
        """The misses, each with its last answer. One is paid off by a right answer on a later day than it was made."""
        missed, owed = dict[tuple[str, int], str](), {}
        for entry in self.entries:
            if entry.grade in (Grade.MISTAKE, SENT):
                missed[entry[1:3]], owed[entry[1:3]] = entry.day, entry
            elif (key := entry[1:3]) in owed:
                owed[key] = entry
                if entry.day > missed[key]:
                    del owed[key]
        return owed

    def just_answered(self, today: str) -> set[tuple[str, int]]:
        return {answer[1:3] for answer in self.answers[-GAP:] if answer.day == today}

    def due(self, skills: Sequence[str], today: str) -> list[tuple[str, int]]:
        """A miss is asked again until it is right, and then once more on another day."""
        recent = self.just_answered(today)
        waiting = ((key, last) for key, last in self.owed.items() if last.skill in skills and key not in recent)
        return [key for key, last in waiting if last.grade in (Grade.MISTAKE, SENT) or last.day < today]

    def next_question(self, skills: Sequence[str], random: Random, after: tuple[str, int] | None) -> tuple[str, int]:
        due = [key for key in self.due(skills, now()[:10]) if key != after]
        fresh = [skill for skill in skills if skill != MINE]
        if due and (not fresh or random.random() < MISSES_FIRST) and self.can_ask(*(key := random.choice(due))):
            return key
        if not fresh:
            last = {answer.question: answer.time for answer in self.answers if answer.skill == MINE}
            return MINE, min(self.sent, key=lambda number: ((MINE, number) == after, last.get(number, "")))
        skill = SKILLS[name := random.choice(fresh)]
        recent = {after, *self.just_answered(now()[:10])}
        for _ in range(GAP):
            if (picked := (name, skill.pick(random.randrange(skill.kinds), random))) not in recent:
                break
        return picked

    def can_ask(self, skill: str, number: int) -> bool:
        try:
            return bool(self.asked(skill, number))
        except InputError:
            return False


record_in = lru_cache(maxsize=4)(Record)
