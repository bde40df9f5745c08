"""What a reader of pasted text has to say besides its value: what each line became, and which reading is meant."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import NamedTuple

from ..checks import InputError
from .text import mark_of


class Outcome(NamedTuple):
    """What a pasted line `became`. It is `in_full` unless the line, or a number in it, was left out."""

    line: str
    became: str
    in_full: bool = True


class Asked(NamedTuple):
    """`options` maps each reading's mark to its words. The `answer` is one of those marks, or empty."""

    question: str
    options: Mapping[str, str]
    answer: str


class Ambiguity(InputError):
    """The reader must say more before there is an answer, so a figure shows no picture, and refuses nothing."""


@dataclass
class Hearing:
    """`chosen` has the marks of the reader's answers."""

    chosen: frozenset[str] = frozenset()
    asked: list[Asked] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)

    @property
    def used(self) -> list[str]:
        return [asked.answer for asked in self.asked if asked.answer]


_hearing = ContextVar[Hearing]("hearing")


@contextmanager
def hearing(chosen: Iterable[str] = ()) -> Iterator[Hearing]:
    token = _hearing.set(heard := Hearing(frozenset(chosen)))
    try:
        yield heard
    finally:
        _hearing.reset(token)


def account_for(outcomes: Iterable[Outcome]) -> None:
    _hearing.get(Hearing()).outcomes.extend(outcomes)


def choose(question: str, options: Mapping[str, str], about: str) -> str:
    """The key of the option that the reader chose. Until then it raises an Ambiguity.

    An answer holds for as long as `about` stays the same: that is the part of the reader's text which is in doubt,
    such as a heading. Links hold a mark of it and of the key, so neither may be worded by us.

    >>> with hearing(["31c66cd5"]):
    ...     choose("Which column has the stacks?", {"1": "Start", "2": "Now"}, about="Name,Start,Now")
    '2'
    """
    heard = _hearing.get(Hearing())
    keys = {mark_of(f"{key} {about}"): key for key in options}
    answer = next((mark for mark in keys if mark in heard.chosen), "")
    heard.asked.append(Asked(question, {mark: options[key] for mark, key in keys.items()}, answer))
    if not answer:
        raise Ambiguity(question)
    return keys[answer]
