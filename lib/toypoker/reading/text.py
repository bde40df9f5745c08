"""Reading what a reader types into a figure."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from ..checks import InputError, doubts
from ..tables import sentences

MAX_TYPED = 400

DECIMAL = r"(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d{1,2})?"
FRACTION = rf"(?:(?P<whole>\d+) (?=\d+/))?(?P<top>{DECIMAL})(?: ?/ ?(?P<bottom>{DECIMAL}))?"
NUMBER = re.compile(rf"(?P<sign>[-+]?){FRACTION} ?(?P<unit>\D*)")
AMOUNT = r"(?:\d+\.?\d*|\.\d+)(?:/\d+)?"
"""A number within a list, where a comma is no decimal point."""
_GAPS = re.compile(r"(?:[\s,;|&()\[\]{}\"'“”‘’・·•。]|\band\b|\bor\b)+")


class NotANumberError(InputError):
    """As against a number that is ambiguous, or that divides by zero."""


class TwoReadingsError(InputError):
    def __init__(self, message: str, readings: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.readings = readings


def tidy(label: str, text: str) -> str:
    """Lower case and single spaces, with full-width digits, "½" and the like in their ASCII forms."""
    if len(text) > MAX_TYPED:
        raise InputError(f"{label} is too long: the limit is {MAX_TYPED} characters.")
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)  # or "2½" would become "21/2"
    plain = unicodedata.normalize("NFKC", spaced).translate(str.maketrans("−–⁄、", "--/,", "\ufeff\u200b"))
    return " ".join(plain.lower().split())


def lines_of(label: str, text: str) -> list[str]:
    """The same for each line that is not blank. Tabs stay, since they tell columns from a list."""
    tidy(label, text)
    lines = ("\t".join(filter(None, (tidy(label, cell) for cell in line.split("\t")))) for line in text.splitlines())
    return [line for line in lines if line]


def words_of(typed: str) -> list[str]:
    """The items of a list, whatever parts them."""
    return [word for word in _GAPS.split(typed) if word]


def read_number(label: str, text: str, unit: str = "", in_percent: bool = False) -> float:
    """A number as people type it, perhaps followed by its own unit.

    With `in_percent`, a bare fraction is a share of the whole: "3/4" is 75.

    >>> [read_number("Bet", text, "% of pot", in_percent=True) for text in ("33.5", " 33,5 %", "３／４")]
    [33.5, 33.5, 75.0]
    """
    typed = tidy(label, text)
    found = NUMBER.fullmatch(typed)
    if not found or not unit.lower().startswith(found["unit"]):
        raise NotANumberError(f"{label} must be a number{f' ({unit})' if unit else ''}, not {quoted(text)}.")
    if grouped := re.search(r"(?<!\d)[1-9]\d{0,2},\d{3}(?!\d)", typed):
        readings = [typed.replace(grouped[0], grouped[0].replace(",", point)) for point in ("", ".")]
        raise TwoReadingsError(
            f"{label}: {quoted(text)} could mean {' or '.join(readings)}. Type one of those.", readings
        )
    parts = found["whole"] or "0", found["top"], found["bottom"] or "1"
    whole, top, bottom = (float(part.replace(",", ".")) for part in parts)
    if not bottom:
        raise InputError(f"{label}: {quoted(text)} divides by zero.")
    value = (whole + top / bottom) * (-1 if found["sign"] == "-" else 1)
    is_share = found["bottom"] and not whole and not found["unit"] and in_percent
    return 100 * value if is_share else value


def advice(read: Callable[[str], Any], *texts: str) -> str:
    """A sentence to add to a refusal. It offers only those of `texts` that `read` takes, and may be empty."""
    taken = []
    for text in texts:
        with suppress(InputError), doubts():
            read(text)
            taken.append(f"“{text}”")
    return f" Type {' or '.join(taken)}." if taken else ""


def _sentence(message: str) -> str:
    """The library words its messages as Python does, with no capital and no full stop."""
    return f"{message[0].upper()}{message[1:].rstrip('.')}."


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
    return sentences(*notes[:3], f"There are {more} more such notes." if more else "")


def quoted(text: str) -> str:
    return f"“{text[:40]}{'…' if len(text) > 40 else ''}”"


def as_typed(label: str, text: str) -> str:
    tidy(label, text)  # for its limit on the length
    return " ".join(text.split())
