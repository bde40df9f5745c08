"""The blinds as a lobby or a dealer gives them, and who has the button."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...checks import InputError, doubt
from ...tables import in_full, ordinal
from ..numbers import quoted
from .money import AMOUNT, plain_text, values_of

_LEVEL = r"\b(?:level|lvl|lv)\.? ?#?(?:\d+|[ivxlc]+)\b ?[:.,-]?|レベル ?\d+"
_FOR_THE_TABLE = r"\b(?:bba|(?:bb|big[ -]blind)[ -]?ante)\b"
_WORDS = rf"{_FOR_THE_TABLE}|\b(?:blinds?|antes?|small|big|sb|bb|are|at|of|an?|and|with|each|no)\b|ブラインド|アンティ"


class Level(NamedTuple):
    """All are 0 if the field is empty. `by_the_big_blind` is set if the text says who pays the ante."""

    small: float = 0
    big: float = 0
    ante: float = 0
    by_the_big_blind: bool = False


def read_level(label: str, text: str) -> Level:
    """The big blind alone, or both blinds, and perhaps an ante after them.

    >>> read_level("Blinds", "Level 12: 1,500/3k (ante 400)")
    Level(small=1500.0, big=3000.0, ante=400.0, by_the_big_blind=False)
    """
    if not (typed := " ".join(plain_text(label, text).lower().split())):
        return Level()
    bare = re.sub(r"(?<![\d.,/])(\d{1,2}) (?=[05]00(?!\d))|(?<=\d) (?=000(?!\d))", r"\1'", re.sub(_LEVEL, " ", typed))
    bare = re.sub(r"[/\\|:;()\[\]+~=-]|,(?!\d)|\.(?!\d)", " ", re.sub(_WORDS, " ", bare))
    amounts = [AMOUNT.fullmatch(word) for word in re.sub(r"(?<=\d) (?=[km]\b)", "", bare).split()]
    found = [amount for amount in amounts if amount and amount["after"] != "%"]
    if len(found) != len(amounts) or not 1 <= len(found) <= 3 or re.match(r"-|.*/ ?-", typed):
        raise InputError(f"{label} must be like 500/1,000, or 500/1,000/125 with an ante, not {quoted(text)}.")
    values = values_of(label, found)
    says_ante = re.search(r"ante|bba|アンティ", re.sub(r"\bno ante", "", typed))
    if says_ante and len(values) == 3 and not re.search(r"\d", typed[: says_ante.start()]):
        values = [*values[1:], values[0]]
    elif says_ante and len(values) < 3 and re.search(r"\d\D*$", typed[says_ante.end() :]):
        raise InputError(f"{label}: give both blinds before the ante, as in 500/1,000/125.")
    elif says_ante and len(values) == 2 and re.search(_FOR_THE_TABLE, typed):
        values.append(values[1])
    if len(values) > 1 and found[1]["scale"] and not found[0]["scale"] and values[0] < values[1] / 100:
        values[0] = values_of(label, [AMOUNT.fullmatch(found[0][0] + found[1]["scale"]) or found[0]])[0]  # 10/20k
    small, big, ante = (values[0] / 2, values[0], 0.0) if len(values) == 1 else [*values, 0.0][:3]
    if not big or small > big:
        raise InputError(f"{label}: the small blind comes first, and then a big blind above 0, as in 500/1,000.")
    if len(values) == 1:
        doubt(f"{label}: {in_full(big)} is read as the big blind, and the small blind as half of it")
    elif 0 < small < big / 4:
        doubt(f"{label}: the small blind is read as {in_full(small)}, though the big blind is {in_full(big)}")
    return Level(small, big, ante, bool(re.search(_FOR_THE_TABLE, typed)))


def read_button(label: str, text: str, names: Sequence[str]) -> int:
    """Whose it is, counting from 0: by a name, the start of one, or a place in the list.

    >>> [read_button("Button", text, ["Ann", "Ben", "Cy"]) for text in ("ben", "A", "3")]
    [1, 0, 2]
    """
    typed, folded = " ".join(plain_text(label, text).casefold().split()), [name.casefold() for name in names]
    found = [seat for seat, name in enumerate(folded) if name == typed]
    if not found and (place := re.fullmatch(r"(seat|player)? ?#?([0-9]{1,2})(?:st|nd|rd|th|\.)?", typed)):
        if not 1 <= int(place[2]) <= len(names):
            raise InputError(f"{label}: there are {len(names)} players, so give a name, or 1 to {len(names)}.")
        if place[1] == "seat":
            doubt(f"{label}: {quoted(text)} is read as the {ordinal(int(place[2]))} in the list, with no empty seats")
        return int(place[2]) - 1
    found = found or [seat for seat, name in enumerate(folded) if name.startswith(typed)]
    if len(found) != 1:
        fault = "fits more than one player" if found else "is nobody under Stacks"
        raise InputError(
            f"{label}: {quoted(text)} {fault}. Give a name, or a place in the list from 1 to {len(names)}."
        )
    return found[0]
