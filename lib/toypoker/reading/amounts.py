"""Reading an amount of chips or money."""

import re
from typing import NamedTuple

from ..checks import InputError, doubt
from ..tables import in_full
from .numbers import quoted, tidy

LARGEST_AMOUNT = 1e15

_CURRENCY = "[$€£¥]"
_UNIT = rf"{_CURRENCY}|bbs?|big blinds?|chips?|"
_AMOUNT = re.compile(rf"(?P<before>{_CURRENCY}?) ?(?P<digits>[\d.,'’ ]*\d)\.? ?(?P<scale>[km]?) ?(?P<after>{_UNIT})")
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<gap>[.,'’ ])\d{3}(?:(?P=gap)\d{3})*)(?:(?!(?P=gap))[.,](?P<rest>\d+))?"
)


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
