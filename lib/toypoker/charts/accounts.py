"""What stands under a pasted text: the questions that it raised, with a button an answer, and what each line became."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..language import say
from ..reading.asking import Asked, Outcome
from ..reading.text import as_typed
from .chart import Button
from .controls import Entry, Reading, Values, never_shown

ANSWERS = Entry("readings", say("Readings"), as_typed, "", [""], never_shown)
"""The marks of the reader's answers. A figure has it if it has a `Paste`, and the next if it has a `fill`."""
FILLED = Entry("filled", say("Filled"), as_typed, "", [""], never_shown)
"""Marks of the texts that have filled in a form, so that the reader may then change it, and of the lists they wrote."""


class Offer(NamedTuple):
    """It stays on offer once it is answered, so that the reader can think again. `answer` is a button's key."""

    question: str
    buttons: Sequence[Button]
    answer: str


class Account(NamedTuple):
    offers: Sequence[Offer]
    outcomes: Sequence[Outcome]


def answers_in(values: Values) -> frozenset[str]:
    return frozenset(values.get(ANSWERS.name, "").split())


def answers_used(readings: Mapping[str, Reading]) -> set[str]:
    return {mark for reading in readings.values() for mark in reading.heard.used}


def account_of(reading: Reading, answers: set[str]) -> Account:
    """A button keeps the other `answers`, which are those in use, and so drops any that have gone stale."""

    def offer(asked: Asked) -> Offer:
        others = sorted(answers - {asked.answer})
        ways = [Button(key, words, {ANSWERS.name: " ".join([*others, key])}) for key, words in asked.options.items()]
        return Offer(asked.question, ways, asked.answer)

    return Account([*map(offer, reading.heard.asked)], reading.heard.outcomes)
