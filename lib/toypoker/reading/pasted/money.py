"""Amounts within pasted text. Whether “1.250” is a thousand or a fraction is settled by the amounts around it."""

import re
import unicodedata
from collections.abc import Sequence

from ...checks import InputError, doubt
from ...tables import in_full
from ..amounts import LARGEST_AMOUNT, Amount
from ..text import quoted

MAX_PASTED = 400_000
SCALES = {"": 0, "万": 4, "億": 8} | dict.fromkeys(("k", "thousand", "tsd", "千"), 3)
SCALES |= dict.fromkeys(("m", "mil", "mill", "million", "mio", "mln", "mn"), 6)
SIGNS = "$€£¥₹₩₽₱"

_CURRENCY = rf"(?:us|ca?|au?|nz|hk|r|t)?[{SIGNS}]|usdt?|eur|gbp|jpy|cad|aud|chf|inr|brl|sek|円"
_SCALE = "|".join(sorted(filter(None, SCALES), key=len, reverse=True))
DIGITS = (
    r"[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d+)?|(?:\.\d{3})+(?:,\d+)?|(?:'\d{3})+(?:[.,]\d+)?)"
    r"|[1-9]\d?(?:,\d\d)+,\d{3}(?:\.\d+)?|\d+(?:\.\d+|,\d\d?|,\d+(?= ?%))?|\.\d+|0,\d+"
)
AMOUNT = re.compile(
    rf"(?<![\w.])(?<!\d[,'+])(?<!\d[a-jln-z],)(?P<minus>(?<![^\s,;/(:|=])-)?"
    rf"(?:(?<![{SIGNS}])(?P<before>{_CURRENCY}) ?(?P<owed>-)?)?"
    rf"(?P<digits>{DIGITS})(?![.,']?\d)(?:e\+?(?P<power>\d\d?))?"
    rf"(?P<scale>{_SCALE}| (?:{_SCALE})(?! ?[a-z]))?"
    rf"(?P<after>{_CURRENCY}| (?:{_CURRENCY})(?! ?-?\d)| ?(?:%|bbs?|big blinds|chips|pts?|points))?(?!\+?\w)",
    re.IGNORECASE,
)
_TWO_READINGS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")

Money = re.Match[str]


def plain_text(label: str, text: str) -> str:
    """With the many kinds of space, dash and digit made one. An unbreakable space in a number becomes an apostrophe."""
    if len(text) > MAX_PASTED:
        raise InputError(f"{label} is too long: the limit is {MAX_PASTED:,} characters.")
    grouped = re.sub(r"(?<=\d)[\u00a0\u2009\u202f’](?=\d{3}(?!\d))", "'", text)
    unseen = "\ufeff\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
    plain = unicodedata.normalize("NFKC", grouped).translate(str.maketrans("−–—‐〜、", "----~;", unseen))
    return re.sub(r"(?<=\d)万(\d)(?:千|(\d{3})(?!\d))", r".\1\2万", plain)


def unit_of(money: Money) -> str:
    """A currency as it was written, "%", "bb", or nothing."""
    unit = (money["before"] or money["after"] or "").strip().upper()
    return "bb" if unit.startswith(("BB", "BIG")) else "" if unit.startswith(("CHIP", "P")) else unit


def values_of(label: str, amounts: Sequence[Money]) -> list[float]:
    """
    >>> values_of("Stacks", [*AMOUNT.finditer("1.250.000, 830.000, 1,5M, 610k")])
    [1250000.0, 830000.0, 1500000.0, 610000.0]
    """
    clear = [money for money in amounts if not _TWO_READINGS.fullmatch(money["digits"])]
    points = {_point(money["digits"]) for money in clear if not money["scale"] and not money["power"]}
    grouping = {mark for money in clear for mark in ",." if mark in money["digits"] and mark != _point(money["digits"])}
    # Nobody writes a price to three decimals, or pads one fraction after another with zeros.
    padded = [found[1] for money in amounts if (found := re.fullmatch(r"\d+,(\d)00", money["digits"]))]
    if "0" in padded or len(padded) > 1 or any(money["before"] and "," in money[0] for money in amounts):
        grouping |= {","} - points
    values: list[float] = []
    unsure = []
    for money in amounts:
        digits = money["digits"]
        point = _point(digits)
        if _TWO_READINGS.fullmatch(digits):
            small = unit_of(money) in ("%", "bb") or (money["scale"] and point == ".") or money["power"]
            if not small and (point in grouping or not (point in points or grouping)):
                point = ""
            if point or digits[-4] not in grouping or digits[-4] in points:
                unsure.append(len(values))
        elif point in grouping and not money["scale"]:
            unsure.append(len(values))
        whole, _, rest = digits.rpartition(point) if point else (digits, "", "")
        power = SCALES[(money["scale"] or "").strip().lower()] + int(money["power"] or 0)
        value = float(f"{''.join(filter(str.isdigit, whole))}.{rest}e{power}")
        if value > LARGEST_AMOUNT or 0 < value < 1e-9:
            raise InputError(f"{label}: {quoted(money[0])} is out of range. The limit is {in_full(LARGEST_AMOUNT)}.")
        values.append(-value if value and (money["minus"] or money["owed"]) else value)
    if unsure:
        first, likewise = unsure[0], ", and others like it in the same way" * (len(unsure) > 1)
        doubt(
            f"{label}: {quoted(amounts[first][0])} could mean two things, and is read as {values[first]:.15g}{likewise}"
        )
    return values


def _point(digits: str) -> str:
    """The last mark, unless it is one of several that group the digits."""
    marks = re.findall("[.,]", digits)
    return marks[-1] if marks and marks.count(marks[-1]) == 1 else ""


def read_amount_or_nothing(label: str, text: str) -> Amount:
    """For a field that may be left empty, which counts as 0."""
    typed = re.sub(r"(?<=\d) (?=\d{3}(?!\d))", "'", " ".join(plain_text(label, text).split())).rstrip(".,;")
    found = AMOUNT.fullmatch(typed)
    if typed and (not found or found["minus"] or found["owed"]):
        raise InputError(f"{label} must be one amount, 0 or more, such as 500, 12,500 or 1.2M, not {quoted(text)}.")
    return Amount(values_of(label, [found])[0], unit_of(found)) if found else Amount(0, "")
