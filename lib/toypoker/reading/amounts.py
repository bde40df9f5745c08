"""Reading amounts of chips or money, alone or among bet sizes."""

import re
from typing import NamedTuple

from ..checks import InputError, doubt
from ..notation import Size
from ..tables import in_full
from .sizes import read_bets, read_raises_or_multiples
from .text import lines_of, quoted, tidy

LARGEST_AMOUNT = 1e15

_CURRENCY = "[$€£¥]"
_UNIT = rf"{_CURRENCY}|bbs?|big blinds?|chips?|"
_AMOUNT = re.compile(rf"(?P<before>{_CURRENCY}?) ?(?P<digits>[\d.,'’ ]*\d)\.? ?(?P<scale>[km]?) ?(?P<after>{_UNIT})")
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<gap>[.,'’ ])\d{3}(?:(?P=gap)\d{3})*)(?:(?!(?P=gap))[.,](?P<rest>\d+))?"
)
_DIGITS = r"\d+(?:,\d{3}(?!\d))*(?:\.\d+)?"
_IN_A_LIST = re.compile(rf"{_CURRENCY} ?{_DIGITS}[km]?|{_DIGITS}(?:[km]? ?(?:bbs?|chips?)\b|[km]\b|[km]?{_CURRENCY})")


class Amount(NamedTuple):
    value: float
    unit: str  # a currency's sign, "bb", or nothing


def read_amount(label: str, text: str) -> Amount:
    """An amount above 0.

    >>> [read_amount("Pot", text).value for text in ("$55", "5,5 bb", "1,250,000", "1.250.000", "830k")]
    [55.0, 5.5, 1250000.0, 1250000.0, 830000.0]
    """
    found = _AMOUNT.fullmatch(tidy(label, text))
    digits = found["digits"] if found else ""
    grouped = _GROUPED.fullmatch(digits)
    if grouped and not re.fullmatch(r"\d+\.\d+", digits):
        digits = f"{grouped['whole'].replace(grouped['gap'], '')}.{grouped['rest'] or 0}"
    if not found or not re.fullmatch(r"\d*[.,]?\d+", digits):
        raise InputError(f"{label} must be an amount such as 55, 5.5bb or $1,250.50, not {quoted(text)}.")
    value = float(digits.replace(",", ".") + {"": "", "k": "e3", "m": "e6"}[found["scale"]])
    if not 1 / LARGEST_AMOUNT <= value <= LARGEST_AMOUNT:
        raise InputError(f"{label} must be above 0, and at most {in_full(LARGEST_AMOUNT)}, not {quoted(text)}.")
    if grouped and re.fullmatch(r"\d+[.,]\d+", found["digits"]):
        doubt(f"{label}: {found['digits']}{found['scale']} is read as {value:.15g}")
    return Amount(value, found["before"] or {"b": "bb", "c": ""}.get(found["after"][:1], found["after"]))


def read_bets_or_amounts(label: str, text: str) -> list[Size | Amount]:
    """
    >>> read_bets_or_amounts("Bets", "33%, $120, all-in")
    [0.33, 'allin', Amount(value=120.0, unit='$')]
    """
    lines = "\n".join(lines_of(label, text))
    for found in _IN_A_LIST.finditer(lines):
        if re.search(r"\d,$", lines[: found.start()]) or re.match(r"\d,\d", lines[found.end() - 1 :]):
            raise InputError(
                f"{label}: the comma beside {quoted(found[0])} could be a decimal point, or part two sizes. "
                "Use a point, or put a space after the comma."
            )
    shares = re.sub(rf"(?:/ ?)?(?:{_IN_A_LIST.pattern})(?: ?/)?", "; ", lines)
    sizes = read_bets(label, shares)
    if bare := re.search(r"(?<![\w./])\d\d+(?![\w./]| ?[%xp])", shares):
        doubt(f"{label}: {bare[0]} is read as {bare[0]}% of the pot; for chips, type “{bare[0]} chips”")
    return [*sizes, *(read_amount(label, amount) for amount in _IN_A_LIST.findall(lines))]


def read_raises_without_amounts(label: str, text: str) -> list[Size]:
    if found := _IN_A_LIST.search(tidy(label, text)):
        raise InputError(
            f"{label}: one amount, {quoted(found[0])}, cannot suit every bet. "
            "Divide it by the bet that was raised, and type that multiple, such as 2.5x."
        )
    return read_raises_or_multiples(label, text)
