"""The blinds as a lobby or a dealer gives them."""

import re
from contextlib import suppress
from typing import NamedTuple

from ...checks import InputError, doubt, doubts, refusal
from ...language import say
from ...tables import in_full
from ..amounts import AMOUNT, SCALE, SIGNS, Amount, plain_text, read_amount_or_nothing, unit_of, values_of
from ..text import MAX_TYPED, quoted

EVERYONE, BIG_BLIND = "each", "bb"

_LEVEL = r"^\D*?\b(?:level|lvl|lv)\.? ?#?(?:\d+|[ivxlc]+)\b ?[:.,-]?|レベル ?\d+"
_FOR_THE_TABLE = r"\b(?:bba|(?:bb|big[ -]blind)[ -]?antes?)\b"
_ANTE = rf"(?:{_FOR_THE_TABLE}|\bantes?\b|\ba(?= ?\d))"
_NUMBER = r"\d(?:[\d.,']*\d)?(?:%|[^\W\d]*)"
_WORDS = rf"{_ANTE}|\b(?:blinds?|small|big|sb|bb|t|are|at|of|an?|and|with|each|per|player|none)\b|ブラインド"
_BLIND = rf"[{SIGNS}]?(?:\d\d? (?=\d00\b))?\d(?:[\d.,']{{0,20}}\d)?(?:{SCALE})?(?: ?[{SIGNS}](?!\d))?"
BLINDS = (
    rf"(?<![\w/.,-]){_BLIND}(?: ?/ ?{_BLIND}|-{_BLIND})(?:(?: ?/ ?| ?-){_BLIND}| ?\({_BLIND}\))?(?![\w/])"
    rf"(?:[), ]{{0,3}}(?:with an? )?(?:{_BLIND} (?:{_ANTE})|(?:{_ANTE}|アンティ)(?:(?: of|:)? ?{_BLIND})?))?"
)
"""Two blinds and any ante, among other words."""
_OF_THE_GAME = re.compile(r"(?i)blinds|level|\blvl?\b|limit|hold.?em|ante|ブラインド|レベル|^\W*\d\S*/\S+$")


class Level(NamedTuple):
    """All are 0 if the field is empty. `payer` is who pays the ante, if the text says."""

    small: float = 0
    big: float = 0
    ante: float = 0
    payer: str = ""


class Ante(NamedTuple):
    amount: Amount
    payer: str


def _tidied(label: str, text: str) -> tuple[str, str]:
    """With one spelling of each word and number. And who pays the ante."""
    typed = " ".join(plain_text(label, text).lower().replace("アンティ", " ante ").split())
    typed = re.sub(r"(?<=\d)・(?=\d)", "/", re.sub(r"(?:ante )?なし", "", typed))  # “・” is on the slash's key
    typed = re.sub(rf"\bno {_ANTE}", "", re.sub(r"\b(sb|bb|t|ante)(?=\d)", r"\1 ", re.sub(_LEVEL, " ", typed)))
    typed = re.sub(rf"(?<=\d) (?=(?:%|{SCALE})(?!\w))", "", typed)
    thousands = r"\d{3}" if "/" in typed else "[05]00"  # "100 200" is two blinds
    typed = re.sub(rf"(?<![\d.,])(\d\d?) (?={thousands}(?!\d))|(?<=\d) (?=000(?!\d))", r"\1'", typed)
    each = re.search(r"\b(?:each|per player)\b", typed)
    return typed.strip(), BIG_BLIND if re.search(_FOR_THE_TABLE, typed) else EVERYONE if each else ""


def read_level(label: str, text: str) -> Level:
    """The big blind alone, or both blinds, and perhaps an ante.

    >>> read_level("Blinds", "Level 12: 1500/3k (ante 400)")
    Level(small=1500.0, big=3000.0, ante=400.0, payer='')
    """
    if not text.strip():
        return Level()
    try:
        return _level(label, text)
    except InputError:
        if (level := level_in(plain_text(label, text))).big:
            return level
        raise


def _level(label: str, text: str) -> Level:
    typed, payer = _tidied(label, text)
    named = re.search(rf"{_ANTE}(?: of|:)? ?({_NUMBER})(?![\d.,']*\w| ?[/-] ?\d)", typed)
    named = named or re.search(rf"(?<![\w.,'/-])(?<![/-] )({_NUMBER}) antes?\b", typed)
    rest = typed.replace(named[0], " ") if named else typed
    rest = re.sub(rf"{_WORDS}|[/\\|:()\[\]~=]|(?<!\de)[-+]|[,.](?!\d)", ";", rest)
    listed, ante = [*AMOUNT.finditer(rest)], AMOUNT.fullmatch(named[1]) if named else None
    found = [*listed, ante] if ante else listed
    odd = any(amount["after"] == "%" for amount in listed[:2]) or re.match(r"-\d|.*/ ?-", typed)
    if odd or AMOUNT.sub("", rest).strip("; ") or (named and not ante) or not listed or len(found) > 3:
        raise refusal(
            "{label} must be like 500/1,000, or 500/1,000/125 with an ante, not {text}.", label=label, text=quoted(text)
        )
    values = values_of(label, found)
    for i in reversed(range(len(listed) - 1)):
        if not found[i]["scale"] and values[i] < values[i + 1] / 100 and any(one["scale"] for one in found[i:]):
            values[i] *= 1000 if values[i] * 1e5 > values[i + 1] else 1e6  # 10/20k
    if len(listed) == 3 and values[1] < values[2] >= values[0] and found[2]["after"] != "%":
        found, values = [*found[1:], found[0]], [*values[1:], values[0]]  # no ante is above the big blind
    small, big = values[:2] if len(listed) > 1 else (values[0] / 2, values[0])
    if not big or small > big:
        raise refusal(
            "{label}: the small blind comes first, and then a big blind above 0, as in 500/1,000.", label=label
        )
    if len(listed) == 1:
        doubt(
            say(
                "{label}: {big} is read as the big blind, and the small blind as half of it.",
                label=label,
                big=in_full(big),
            )
        )
    elif 0 < small < big / 4:
        doubt(
            say(
                "{label}: the small blind is read as {small}, though the big blind is {big}.",
                label=label,
                small=in_full(small),
                big=in_full(big),
            )
        )
    if named or len(listed) == 3:
        return Level(small, big, ante_in_chips(Amount(values[-1], unit_of(found[-1])), big), payer)
    return Level(small, big, big * (payer == BIG_BLIND), payer)


def level_in(line: str) -> Level:
    """The blinds among other words, as at the head of a hand history. `line` has been through `plain_text`.

    >>> level_in("Hand #12, $1/$0.10 buy-in, Hold'em - Level V (100/200) - 2020/06/02")[:2]
    (100.0, 200.0)
    """
    if len(line) <= MAX_TYPED and _OF_THE_GAME.search(line):
        for blinds in re.finditer(BLINDS, re.sub(r"(?i)buy-?in:? ?\S+/\S+|\S+/\S+ buy-?in", "", line), re.IGNORECASE):
            with suppress(InputError), doubts():
                level = _level("", blinds[0])
                if level.big / 3 <= level.small and level.ante <= level.big:
                    return level
    return Level()


def ante_in_chips(ante: Amount, big_blind: float) -> float:
    return ante.value * {"bb": big_blind, "%": big_blind / 100}.get(ante.unit, 1)


def read_ante(label: str, text: str) -> Ante:
    """
    >>> read_ante("Ante", "BBA")
    Ante(amount=Amount(value=1, unit='bb'), payer='bb')
    """
    typed, payer = _tidied(label, text)
    bare = re.sub(r"\b(?:antes?|each|per player|none|no)\b|^-$|:", "", re.sub(_FOR_THE_TABLE, "", typed)).strip()
    return Ante(Amount(1, "bb") if payer == BIG_BLIND and not bare else read_amount_or_nothing(label, bare), payer)
