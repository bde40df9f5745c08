"""An assignment: the same kinds of question for the whole class, with each student's own numbers."""

import re
import struct
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from random import Random
from typing import NamedTuple
from zlib import crc32

from ..checks import InputError
from ..reading.text import quoted
from .codes import HOMEWORK, Received, name_key, received, sealed
from .question import GAVE_UP, Marking, Unit
from .skills import SKILLS, question_of, skills_in_words

MOST_QUESTIONS, TRIES = 40, 20
HEAD = struct.Struct(">HBI")
"""A code's body has the task's number, its length, and a bit for each of SKILLS. Then, for each question, two bytes
for its number, and its answer: an action's key, or two bytes for a share in ten-thousandths.
"""
NO_SHARE = 0xFFFF


class Task(NamedTuple):
    number: int
    length: int
    skills: tuple[str, ...]

    @property
    def text(self) -> str:
        return f"{self.number}-{self.length}-{'.'.join(self.skills)}"

    @property
    def title(self) -> str:
        skills = skills_in_words(self.skills)
        return f"Assignment {self.number}. Questions: {self.length}. Skills: {skills}."

    def skill_at(self, place: int) -> str:
        return self.skills[place % len(self.skills)]


def read_skills(label: str, text: str) -> tuple[str, ...]:
    if unknown := [key for key in text.split() if key not in SKILLS]:
        raise InputError(f"{label}: there is no skill {quoted(unknown[0])}.")
    return (*(key for key in SKILLS if key in text.split()),)


def read_task(label: str, text: str) -> Task:
    found = re.fullmatch(r"([0-9]{1,4})-([0-9]{1,2})-([a-z_]+(?:\.[a-z_]+)*)\W*", text)  # a link may end a sentence
    if not found or not 0 < int(found[2]) <= MOST_QUESTIONS:
        raise InputError(f"{label} cannot be read. Ask your teacher for the link again.")
    return Task(int(found[1]), int(found[2]), read_skills(label, found[3].replace(".", " ")))


def mark_for(task: Task, name: str) -> int:
    return crc32(f"{task.text} {name_key(name)}".encode())


@lru_cache(maxsize=64)
def numbers_for(task: Task, name: str) -> list[int]:
    """No question comes twice, unless its kind has too few."""
    orders = {key: Random(task.number).sample(range(n := SKILLS[key].kinds), n) for key in task.skills}
    random, numbers, asked = Random(mark_for(task, name)), [], set()
    for place in range(task.length):
        kinds = orders[key := task.skill_at(place)]
        for _ in range(TRIES):
            number = SKILLS[key].pick(kinds[place // len(task.skills) % len(kinds)], random)
            if (text := question_of(key, number).text) not in asked:
                break
        numbers.append(number)
        asked.add(text)
    return numbers


def homework_code(task: Task, name: str, answers: Sequence[tuple[int, str]]) -> str:
    """`answers` pairs each question's number with the answer to it."""
    body = HEAD.pack(task.number, task.length, sum(1 << [*SKILLS].index(key) for key in task.skills))
    for place, (number, answer) in enumerate(answers):
        if SKILLS[task.skill_at(place)].unit is Unit.MISSES:
            share = NO_SHARE if answer == GAVE_UP else min(max(round(1e4 * float(answer)), 0), NO_SHARE - 1)
            body += struct.pack(">HH", number, share)
        else:
            body += struct.pack(">Hc", number, answer.encode())
    return sealed(HOMEWORK, name, body)


class Marked(NamedTuple):
    skill: str
    number: int
    marking: Marking


class Paper(NamedTuple):
    task: Task
    marks: Sequence[Marked]


def _paper(body: bytes) -> Paper:
    read = BytesIO(body).read
    number, length, bits = HEAD.unpack(read(HEAD.size))
    if not (length and 0 < bits < 1 << len(SKILLS)):
        raise ValueError("not a task")
    task, marks = Task(number, length, (*(key for i, key in enumerate(SKILLS) if bits >> i & 1),)), []
    for skill in map(task.skill_at, range(length)):
        if SKILLS[skill].unit is Unit.MISSES:
            number, share = struct.unpack(">HH", read(4))
            answer = GAVE_UP if share == NO_SHARE else str(share / 1e4)
        else:
            number, key = struct.unpack(">Hc", read(3))
            answer = key.decode()
        marks.append(Marked(skill, number, question_of(skill, number).solution.marked(answer)))
    return Paper(task, marks)


def read_papers(label: str, text: str) -> Received[Paper] | None:
    return received(label, text, HOMEWORK, _paper, lambda paper: paper.task.title)
