"""What every reader of typed text needs: to tidy it, and to word a refusal or a doubt."""

import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from ..checks import InputError, doubts, refusal
from ..language import say
from ..tables import sentences

MAX_TYPED = 400
UNSEEN = "\ufeff\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
GAP = r"""[\s,;|&()\[\]{}"'“”‘’・·•。]|\band\b|\bor\b"""
"""What parts the items of a list."""


def tidy(label: str, text: str) -> str:
    """Lower case and single spaces, with full-width digits, "½" and the like in their ASCII forms."""
    if len(text) > MAX_TYPED:
        raise refusal("{label} is too long: the limit is {max_typed} characters.", label=label, max_typed=MAX_TYPED)
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)  # or "2½" would become "21/2"
    plain = unicodedata.normalize("NFKC", spaced).translate(str.maketrans("−–⁄、", "--/,", UNSEEN))
    return " ".join(plain.lower().split())


def lines_of(label: str, text: str) -> list[str]:
    """The same for each line that is not blank. Tabs stay, since they tell columns from a list."""
    tidy(label, text)
    lines = ("\t".join(filter(None, (tidy(label, cell) for cell in line.split("\t")))) for line in text.splitlines())
    return [line for line in lines if line]


def advice(read: Callable[[str], Any], *texts: str) -> str:
    """A sentence to add to a refusal. It offers only those of `texts` that `read` takes, and may be empty."""
    taken = []
    for text in texts:
        with suppress(InputError), doubts():
            read(text)
            taken.append(say("“{text}”", text=text))
    choices = say(" or ").join(taken)
    return say("Type {choices}.", choices=choices) if taken else ""


def _sentence(message: str) -> str:
    """The library words its messages as Python does, with no capital and no full stop."""
    return say("{sentence}.", sentence=message[0].upper() + message[1:].rstrip(".。"))


@contextmanager
def as_a_sentence() -> Iterator[None]:
    """For a refusal from the library."""
    try:
        yield
    except InputError as error:
        raise InputError(_sentence(str(error))) from None


def doubts_in_words(messages: Iterable[str]) -> str:
    """For a read-out."""
    notes = [*map(_sentence, messages)]
    more = len(notes[3:])
    return sentences(*notes[:3], say("There are {more} more such notes.", more=more) if more else "")


def quoted(text: str) -> str:
    return say("“{text}”", text=text[:40] + "…" * (len(text) > 40))


def mark_of(text: str) -> str:
    """Short text that changes when this does. Links hold such marks, so the way to make one never changes."""
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def as_typed(label: str, text: str) -> str:
    tidy(label, text)  # for its limit on the length
    return " ".join(text.split())
