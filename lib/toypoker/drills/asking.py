"""One question, put to the reader: its buttons, the verdict on an answer, and that answer's line in the record."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from ..charts import Button, Chart, Entry, Memory
from ..charts.controls import JOURNAL, Condition
from ..checks import refusal
from ..language import say, say_as
from ..reading.sizes import GIVE_UP, Ratio, read_answer
from ..reading.text import as_typed, quoted
from ..tables import percent, sentences
from ..tournament.played.verdicts import Grade
from ..toys import alpha
from .question import GAVE_UP, Actions, Marking, Question
from .record import Answer, Record, now, record_in

SEEDS = 10**9
EXAMPLE = "1,2027-01-04T18:30:00.000,calling,7,f,0.1200,mistake,\n1,2027-01-05T09:00:00.000,basics,2,0.5,0,right,"
PROGRESS = Memory(JOURNAL, say("Your progress"), lambda _, text: record_in(text), "", [EXAMPLE], private=True)


def answer_box(shown_if: Condition | None = None) -> Entry:
    return Entry("answer", say("Your answer"), read_answer, "", ["1/3", GIVE_UP], shown_if, private=True)


def private_memory(name: str, label: str) -> Memory:
    return Memory(name, label, as_typed, "", [""], private=True)


def seed_memory(name: str) -> Memory:
    return Memory(name, say("The question's number"), _read_seed, "1", ["2", "987654"], stand_in="1")


def _read_seed(label: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise refusal("{label} must be a whole number, not {text}.", label=label, text=quoted(text))
    return int(text)


class Asking(NamedTuple):
    """A question may come round again, so this asking of it is known by a `ticket`. The memory named by `scored_in`
    holds that once an answer has counted. The memory `pressed` holds it with the key of an action.
    """

    skill: str
    number: int
    ticket: str
    scored_in: str = "scored"
    note: str = ""

    def put(
        self, record: Record, typed: float | str, pressed: str, scored: str, holding: Mapping[str, str], depth: int
    ) -> tuple[Chart, Record]:
        """An action's button also sets what the figure is `holding`, so a press that comes late cannot answer the
        next question. The page is so many folders deep in the book.
        """
        question = record.asked(self.skill, self.number)
        if isinstance(question.solution, Actions):
            answer = pressed.removeprefix(self.ticket).strip() * pressed.startswith(f"{self.ticket} ")
            sets = {own.key: {**holding, "pressed": f"{self.ticket} {own.key}"} for own in question.solution.options}
            buttons = [Button(own.key, own.label, sets[own.key], own.key) for own in question.solution.options]
        else:
            answer = _as_stored(typed, question)
            buttons = [
                Button("check", say_as("an answer", "Check"), {}),
                Button("show", say("Show me"), {"answer": GIVE_UP}),
            ]
        marking = question.solution.marked(answer) if answer else None
        panels = [question.picture(marking)] if question.picture else []
        chart = Chart(panels, question.setting or say("Type your answer, and press Enter."), question=question.text)
        if not marking:
            return replace(chart, buttons=buttons), record
        counts = scored != self.ticket and (self.note or self[:2] not in record.just_answered(now()[:10]))
        again = say("Only your first answer counts.") * (not counts and _first(record, self) != answer)
        if counts:
            record = record.plus([Answer(now(), *self[:2], answer, marking.cost, marking.grade, self.note)])
        readout = sentences(marking.words, question.working, again)
        link = question.link and replace(question.link, depth=depth)
        remembers = {self.scored_in: self.ticket, JOURNAL: record.text}
        return replace(chart, readout=readout, buttons=buttons, remembers=remembers, link=link), record


def _first(record: Record, asked: Asking) -> str:
    return next((one.answer for one in reversed(record.answers) if one[1:3] == asked[:2]), "")


def _as_stored(typed: float | str, question: Question) -> str:
    if isinstance(typed, str):
        return typed and GAVE_UP
    if isinstance(typed, Ratio) and not question.is_ratio:
        raise refusal(
            "This question asks for a share, and that ratio could mean {typed} or, as odds, {share}. Type one of "
            "those.",
            typed=percent(typed),
            share=percent(alpha(typed)),
        )
    return f"{round(typed, 4) + 0:g}"


def in_a_row(answers: list[Answer]) -> int:
    return next((i for i, answer in enumerate(reversed(answers)) if answer.grade == Grade.MISTAKE), len(answers))


def passed(answers: Iterable[Answer | Marking]) -> int:
    """Close is no mistake."""
    return sum(answer.grade != Grade.MISTAKE for answer in answers)
