"""A range's share of all hands, which tools print beside it: "20.4%, 22+ Ax" or "QQ+, AK (2.6%)". It is no weight."""

import math
import re
from collections.abc import Callable

from ..checks import InputError, doubt, doubts
from .starting_hands import TOTAL_COMBOS

CLOSE = 0.15
"""How far a percentage may be from the hands' share, as a part of it, and still be taken for it."""

Reader = Callable[[str], dict[str, float]]
"""From text that holds no share to its combinations."""

_SHARE = r"(?P<share>\d{1,3}(?:[.,]\d+)?) ?%"
_IN_FRONT = re.compile(rf"\(?{_SHARE}\)?(?P<gap> ?[,:;=\n\t-]\s?| )(?=.*\w)")
_ASIDE = re.compile(rf" ?\({_SHARE}\)")
_BEHIND = re.compile(rf"(?:(?P<apart>[,;\n]\s?| - )| ?[:=] |(?<![:=@])\s){_SHARE}[.,;]?\Z")
_COUNT = re.compile(r"(?<=[\w+]) ?\((\d\d+)\)")


def without_share(name: str, text: str, read: Reader) -> dict[str, float]:
    """The combinations of tidy text. A percentage after some hands is their share if it fits, and else a weight."""
    text = _without_counts(name, text, read)
    if front := _IN_FRONT.match(text):
        return _after_share(name, front, read(text[front.end() :]))
    # A percentage that could be a share stands for the hands since the one before it.
    marks = [*_ASIDE.finditer(text)]
    if not marks and text.count("%") == 1:  # or it is one weight among others
        marks = [*_BEHIND.finditer(text, max(0, len(text) - 30))]
    ends = [0, *(mark.end() for mark in marks)]
    parts = [text[start : mark.start()] for start, mark in zip(ends, marks, strict=False)]
    if not marks:
        return read(text)
    stated = _stated(marks[0])
    if all(_is_close(_stated(mark), _percent_of_hands(read, part)) for mark, part in zip(marks, parts, strict=True)):
        stands_apart = marks[0].groupdict().get("apart") or parts[0].endswith(("\n", ",", ";"))
        if not stands_apart and stated != 100:
            doubt(f'{name}: {stated:g}% is read as a share of all hands; for a weight, write it like "AKs:50%"')
        return read(" ".join([*parts, text[ends[-1] :]]))
    weights = read(text)
    *others, last = re.split(r"[\s,;]+", parts[0].strip())
    if others and not re.search(r"[:@=%\[\t]|\d\.\d", parts[0]) and not re.search(r"\w", text[ends[1] :]):
        found = _percent_of_hands(read, parts[0])
        doubt(f"{name}: {stated:g}% is read as the weight of {last} alone, since the hands make {found:.1f}%")
    return weights


def _without_counts(name: str, text: str, read: Reader) -> str:
    """Drop "(34 combos)". A bare "(34)" is such a count if it fits, and else a weight in percent, but never a hand."""
    text = re.sub(r"(?i)(?<=\()[\d.]+ combo\w*[,;/ ]*|(?<=%)[,;/ ]+[\d.]+ combo\w*(?=\))", "", text)
    text = re.sub(r"(?i)\((?:top ?|-)(?=[\d.,]+ ?%)", "(", re.sub(r"\[([\d.,]+ ?%)\]\Z", r"(\1)", text))
    *parts, rest = _COUNT.split(text)
    if not parts:
        return text
    counted = list(zip(parts[::2], parts[1::2], strict=True))
    if all(abs(_percent_of_hands(read, hands) * TOTAL_COMBOS / 100 - float(count)) < 1 for hands, count in counted):
        doubt(f'{name}: ({parts[1]}) is read as a count of combinations; for a weight, write it like "AKs:50%"')
        return " ".join([*parts[::2], rest])
    doubt(f"{name}: ({parts[1]}) is read as a weight of {parts[1]}%")
    return _COUNT.sub(r":\1%", text)


def _after_share(name: str, front: re.Match[str], weights: dict[str, float]) -> dict[str, float]:
    stated, found = _stated(front), 100 * sum(weights.values()) / TOTAL_COMBOS
    if abs(stated - found) > (1 if front["share"].isdigit() else 0.1):
        if front["gap"] in (" ", "\t") and not _is_close(stated, found):
            raise InputError(
                f"{name}: {front[0].strip()!r} is not the share of the hands after it, {found:.1f}%; "
                'for a weight, write it like "AKs:50%"'
            )
        doubt(f"{name}: its hands make {found:.1f}% of all hands, not {stated:g}%; the percentage is ignored")
    return weights


def _stated(mark: re.Match[str]) -> float:
    return float(mark["share"].replace(",", "."))


def _is_close(stated: float, found: float) -> bool:
    return abs(stated - found) <= max(CLOSE * found, 0.5 if stated == int(stated) else 0)


def _percent_of_hands(read: Reader, text: str) -> float:
    """NaN, which nothing is close to, if the text is no range by itself."""
    try:
        with doubts():
            return 100 * sum(read(text).values()) / TOTAL_COMBOS
    except InputError:
        return math.nan
