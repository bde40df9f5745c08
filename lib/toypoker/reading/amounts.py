"""The one grammar for an amount: how it is written, what its marks mean, and what a field makes of it.

    amount = [sign] [currency] digits [exponent] [scale] [unit]        $1,250.50   1.250,5 €   1e-05   12万   5.5bb

Only digits such as “1.250” or “1,250” have two readings, and `_reading` chooses between them.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..cards.deck import LONG_VOWEL
from ..checks import doubt, refusal
from ..language import say
from ..tables import in_full, sentences
from .text import UNSEEN, quoted, tidy

MAX_PASTED = 400_000
LARGEST_AMOUNT = 1e15

# How an amount is written.

SIGNS = "$€£¥₹₩₽₱"
SCALES = {"": 0, "百": 2, "万": 4, "億": 8, "bn": 9, "billion": 9, "tn": 12}
SCALES |= dict.fromkeys(("k", "thousand", "tsd", "千"), 3)
SCALES |= dict.fromkeys(("m", "mil", "mill", "million", "mio", "mln", "mn"), 6)
DIGITS = (
    r"[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d+)?|(?:\.\d{3})+(?:,\d+)?|(?:'\d{3})+(?:[.,]\d+)?)"
    r"|[1-9]\d?(?:,\d\d)+,\d{3}(?:\.\d+)?|\d+(?:\.\d+|,\d\d?|,\d+(?= ?%))?|\.\d+|0,\d+"
)
_CURRENCY = rf"(?:us|ca?|au?|nz|hk|r|t)?[{SIGNS}]|usdt?|eur|gbp|jpy|cad|aud|chf|inr|brl|sek|円|ドル"
SCALE = "|".join(sorted(filter(None, SCALES), key=len, reverse=True))
_POWER = r"(?:e(?P<power>[-+]?\d{1,3}))?"
_COUNTED_IN = "chips|pts|pt|points|点|枚|チップ|ポイント"
_NO_UNITS = {"CHIP", *_COUNTED_IN.upper().split("|")}
_UNIT = rf"{_CURRENCY}| (?:{_CURRENCY})(?! ?-?\d)| ?(?:%|bbs?|big blinds|{_COUNTED_IN})"
JAPANESE = "ぁ-ヿ㐀-鿿"
"""Its letters, which need no space between a name and an amount."""

ALONE = (
    rf"(?:(?P<before>{_CURRENCY}) ?)?(?P<digits>{DIGITS}|\d*,\d+|\d+[.,]){_POWER}"
    rf"(?P<scale> ?(?:{SCALE}))?(?P<after>{_UNIT}| ?(?:big blind|chip))?"
)
"""An amount that is known to stand by itself, less its sign."""
AMOUNT = re.compile(
    rf"(?:(?<![\w.])|(?<=[{JAPANESE}])(?<![第百千万億]))(?<!\d[,'+])(?<!\d[a-jln-z],)"
    rf"(?P<minus>▲ ?|(?<![^\s,;/(:|={JAPANESE}])-)?"
    rf"(?:(?<![{SIGNS}])(?P<before>{_CURRENCY}) ?(?P<owed>-)?)?(?P<digits>{DIGITS})(?![.,']?\d){_POWER}"
    rf"(?P<scale>{SCALE}| (?:{SCALE})(?! ?[a-z]))?(?P<after>{_UNIT})?"
    rf"(?!\+?[^\W{JAPANESE}])(?(after)|(?![百千万億])(?(scale)|(?![人名年月日時分位回卓番])))",
    re.IGNORECASE,
)
"""The same among names and other amounts, where it must not run into its neighbours."""
DECIMAL = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d\d?)?"
"""Its digits in a list that commas part, such as sizes or weights."""

Written = re.Match[str]

_WHOLE_FIELD = re.compile(rf"{ALONE}(?P<words>\D*)")
_FRACTION = re.compile(r"(?P<sign>[-+]?)(?:(?P<whole>\d+) (?=\d+/))?(?:(?P<top>[\d.,'e+-]*[\d.]) ?/ ?)?(?P<last>.+)")
_NO_MARKS = str.maketrans("", "", ".,'")
_TWO_READINGS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_GROUP = r"(?:\d千(?:\d百)?|\d百|\d[,，]\d{3}|\d{1,4})"
# Not “1万5”, which is said for 15,000 and written for 10,005.
_MYRIADS = re.compile(
    rf"(?<![\d.．万億])(?:{_GROUP}億(?:{_GROUP}万)?|{_GROUP}万)(?:(?=\d[\d千百]|\d[,，]\d{{3}}){_GROUP}(?![.．]?\d|万))?"
)
# Among names a whole number with a letter, as in “Table 2B”, is more often a label.
_BILLIONS = re.compile(r"(?:(?<![\w.,])\d+[.,．]\d+|\A\W*\d+(?=.\s*\Z))[BTＢ]\b")
_WHOLE_BILLIONS = re.compile(r"(?i:(?<!table )(?<!day )(?<!flight ))(?<![\w.,])\d+B\b")
# A Japanese keyboard's full stop. It may also part a list, as in “50。30” or “500。2位”.
_POINT = re.compile(r"(?<![\d。])(\d+)。(?=\d(?![\d。位着等番人])|\d+[万千億kbｋｂ])")
_TENTHS = re.compile(r"(?<![\d.．])(\d+)割")
_PARTS = re.compile(r"(\d+)分の(\d+)")


def with_one_scale(text: str) -> str:
    """
    >>> with_one_scale("12万5,500 / 1億2000万 / 1.2B")
    '12.55万 / 12000万 / 1.2bn'
    """

    def added_up(found: re.Match[str]) -> str:
        groups = re.findall(r"([^万億]+)([万億]?)", re.sub("[,，]", "", found[0]))
        terms = [int(n) * 10 ** (SCALES[a] + SCALES[b]) for g, b in groups for n, a in re.findall(r"(\d+)(\D?)", g)]
        return found[0] if re.fullmatch(r"[\d,，]+\w", found[0]) else f"{sum(terms) / 1e4:.15g}万"

    if not text.isascii():
        text = _PARTS.sub(r"\2/\1", _TENTHS.sub(r"\g<1>0%", _POINT.sub(r"\1.", text)))
    if re.search(r"\d[.,]\d+B\b|\dM\b", text):
        text = _WHOLE_BILLIONS.sub(r"\g<0>n", text)
    text = _BILLIONS.sub(lambda found: f"{found[0][:-1]}{found[0][-1].lower()}n", text)
    return _MYRIADS.sub(added_up, text) if "万" in text or "億" in text else text


def plain_text(label: str, text: str) -> str:
    """A paste, with each kind of space, dash and digit made one. An unbreakable space in a number becomes a “'”."""
    if len(text) > MAX_PASTED:
        raise refusal(
            "{label} is too long: the limit is {max_pasted:,} characters.", label=label, max_pasted=MAX_PASTED
        )
    grouped = re.sub(r"(?<=\d)[\u00a0\u2009\u202f’](?=\d{3}(?!\d))", "'", with_one_scale(text))
    plain = unicodedata.normalize("NFKC", grouped).translate(str.maketrans("−–—‐〜、△", "----~;▲", UNSEEN))
    return LONG_VOWEL.sub("-", plain)


# What it means.

BB, PERCENT, POINTS = "bb", "%", "points"
_MOST_THAT_IS_SENSIBLE = {BB: 10_000, PERCENT: 999}

Habits = tuple[set[str], set[str], set[str]]
"""The marks that a writer is seen to use as decimal points, to group digits, and before round tens."""


class Amount(NamedTuple):
    value: float
    unit: str  # a currency as it was written, "%", "bb", or nothing

    @property
    def is_money(self) -> bool:
        return self.unit not in ("", BB, PERCENT)


class Bare(Enum):
    """What a number with no unit is."""

    COUNT = auto()  # of chips or money, which have no thousandths
    MEASURE = auto()  # such as a share or a weight
    EITHER = auto()  # chips or big blinds


class Field(NamedTuple):
    """All that a field says of itself."""

    bare: Bare = Bare.MEASURE
    admits: Callable[[float], bool] = math.isfinite
    words: str = ""  # such as "% of pot": any start of them may follow a number, and a measure takes no other unit
    fraction_of: int = 1  # what a bare fraction is a share of, or 0 to refuse one


COUNTED = Field(Bare.COUNT, lambda value: not value or 1e-9 <= value <= LARGEST_AMOUNT, fraction_of=0)
IN_PLAY = Field(Bare.EITHER, lambda value: 1 / LARGEST_AMOUNT <= value <= LARGEST_AMOUNT, fraction_of=0)


def unit_of(written: Written) -> str:
    unit = (written["before"] or written["after"] or "").strip().upper()
    return BB if unit.startswith(("BB", "BIG")) else "" if unit in _NO_UNITS else unit


def _point(written: Written) -> str:
    """The last mark, unless it is one of several that group the digits."""
    marks = re.findall("[.,]", written["digits"])
    return marks[-1] if marks and marks.count(marks[-1]) == 1 else ""


def _value(written: Written, point: str) -> float:
    whole, _, rest = written["digits"].rpartition(point) if point else (written["digits"], "", "")
    power = SCALES[(written["scale"] or "").strip().lower()] + int(written["power"] or 0)
    return float(f"0{whole.translate(_NO_MARKS)}.{rest}e{power}")


def _has_two_readings(written: Written) -> bool:
    if not _TWO_READINGS.fullmatch(written["digits"]) or written["power"]:
        return False
    most = _MOST_THAT_IS_SENSIBLE.get(unit_of(written))
    return not most or bool(written["scale"]) or _value(written, "") <= most


def rough_size(written: Written) -> float:
    """To compare amounts by, before it is known which of them count."""
    return _value(written, "" if _has_two_readings(written) and not written["scale"] else _point(written))


def _habits(amounts: Sequence[Written]) -> Habits:
    unclear = {one for one in amounts if _has_two_readings(one)}
    clear = [(one, _point(one)) for one in amounts if one not in unclear]
    points = {point for one, point in clear if not one["scale"] and not one["power"]}
    grouping = {mark for one, point in clear for mark in ",." if mark in one["digits"] and mark != point}
    # Nobody writes a price to three decimals, or pads one fraction after another with zeros.
    padded = [found[1] for one in unclear if (found := re.fullmatch(r"\d+,(\d)00", one["digits"]))]
    if "0" in padded or len(padded) > 1 or any(one["before"] and "," in one[0] for one in amounts):
        grouping |= {","} - points
    return points, grouping, {_point(one) for one in unclear if one["digits"].endswith("0")}


def _reading(label: str, written: Written, field: Field, habits: Habits) -> tuple[float, bool]:
    """Its value, and whether that is the only sensible one. The first rule that fits decides."""
    digits, mark, scale, in_bb = written["digits"], _point(written), written["scale"], unit_of(written) == BB
    decimal, (points, grouping, tens) = _value(written, mark), habits
    if not _has_two_readings(written):
        looks_grouped = mark in grouping or (in_bb and mark == "," and _TWO_READINGS.fullmatch(digits))
        return decimal, bool(scale) or not looks_grouped
    thousands = _value(written, "")
    # The field's range. But “1,500” looks so like thousands that it is never quietly made 1.5.
    if field.admits(thousands) != field.admits(decimal):
        if field.admits(decimal) and mark == "," and digits.endswith("0"):
            typed, large, small = quoted(written.string), digits.replace(",", ""), digits.replace(",", ".")
            raise refusal(
                "{label}: {typed} could mean {large} or {small}. Type “{small}”.",
                label=label,
                typed=typed,
                large=large,
                small=small,
            )
        return thousands if field.admits(thousands) else decimal, True
    # The unit: 95.865bb, 1.250M.
    bare = None if written["before"] or written["after"] else field.bare
    is_measure = in_bb or (bare is Bare.MEASURE and not scale)
    if mark == "." and (is_measure or scale):
        return decimal, mark not in grouping
    # The amounts around it.
    if mark in grouping:
        return thousands, mark not in points
    if mark in points or grouping:
        return decimal, False
    # Its look. Where big blinds are possible, so is 830.125, but no fraction needs a last 0.
    if mark not in tens and (is_measure or (mark == "." and bare is Bare.EITHER)):
        return decimal, False
    return thousands, digits.endswith("000" if is_measure or (bare and mark == ".") else "00" if bare else "0")


def _values(label: str, amounts: Sequence[Written], field: Field, beside: Sequence[Written] = ()) -> list[float]:
    points, grouping, tens = _habits([*amounts, *beside])
    points |= {"." for one in beside if unit_of(one) == BB}
    readings = [_reading(label, one, field, (points, grouping, tens)) for one in amounts]
    if unsure := [(one, value) for one, (value, is_sure) in zip(amounts, readings, strict=True) if not is_sure]:
        first, value = unsure[0]
        typed, thousands = quoted(first[0]), _value(first, "")
        others = say("Others like it are read in the same way.") if unsure[1:] else ""
        offer = (
            say("For thousands, type {thousands:.15g}.", thousands=thousands)
            if _has_two_readings(first) and value < thousands
            else ""
        )
        doubt(
            sentences(
                say(
                    "{label}: {typed} could mean two things, and is read as {value:.15g}.",
                    label=label,
                    typed=typed,
                    value=value,
                ),
                others,
                offer,
            )
        )
    return [value for value, _ in readings]


# What a field makes of it.


def values_of(label: str, amounts: Sequence[Written]) -> list[float]:
    """Of what AMOUNT found in a list of chips or money.

    >>> values_of("Stacks", [*AMOUNT.finditer("1.250.000, 830.125, 1,5M, -610k")])
    [1250000.0, 830125.0, 1500000.0, -610000.0]
    """
    values = []
    for one, value in zip(amounts, _values(label, amounts, COUNTED), strict=True):
        if not COUNTED.admits(value):
            raise refusal(
                "{label}: {text} is out of range. The limit is {largest_amount}.",
                label=label,
                text=quoted(one[0]),
                largest_amount=in_full(LARGEST_AMOUNT),
            )
        values.append(-value if value and (one["minus"] or one["owed"]) else value)
    return values


def _spelt(label: str, text: str) -> str:
    """Where one amount is all there is, a space may group its digits."""
    typed = re.sub("^[ー▲△] ?", "-", tidy(label, with_one_scale(text)))
    return re.sub(r"(?<=\d)[ ’](?=\d{3}(?![\d/]))", "'", typed).rstrip(".,;")


def with_unit(number: str, unit: str) -> str:
    return number + unit if unit in (BB, "円", "ドル") else unit + number


def amount_in(label: str, text: str, field: Field, beside: str = "") -> Amount | None:
    """None unless the text is one amount or fraction in the field's units. `beside` is more text by the same hand.

    >>> percent = Field(words="% of pot", fraction_of=100)
    >>> [amount_in("Bet", text, percent).value for text in ("33.5", " 33,5 %", "３／４")]
    [33.5, 33.5, 75.0]
    """
    typed = _FRACTION.fullmatch(_spelt(label, text))
    if not typed or not (last := _WHOLE_FIELD.fullmatch(typed["last"])):
        return None
    words, unit = "".join(filter(None, last.group("before", "after", "words"))).strip(), unit_of(last)
    if not field.words.lower().startswith(words) and (field.bare is Bare.MEASURE or last["words"]):
        return None
    if not typed["top"]:
        (value,) = _values(label, [last], field, [*AMOUNT.finditer(beside and _spelt(label, beside))])
    elif (field.fraction_of or unit == BB) and (first := _WHOLE_FIELD.fullmatch(typed["top"])):
        top, bottom = _values(label, [first, last], Field())
        if not bottom:
            raise refusal("{label}: {text} divides by zero.", label=label, text=quoted(text))
        value = (float(typed["whole"] or 0) + top / bottom) * (1 if typed["whole"] or words else field.fraction_of)
    else:
        return None
    return Amount(-value if typed["sign"] == "-" else value, unit)


def read_number(label: str, text: str, beside: str = "") -> float:
    """A share or a weight. A percent sign may follow it, and is the caller's to apply."""
    if not (amount := amount_in(label, text, Field(words=PERCENT), beside)):
        raise refusal("{label} must be a number, not {text}.", label=label, text=quoted(text))
    return amount.value


def read_amount(label: str, text: str, beside: str = "") -> Amount:
    """A pot, a stack or a bet, in chips, money or big blinds.

    >>> [read_amount("Pot", text).value for text in ("$55", "5,5 bb", "€1.250", "1万", "830k")]
    [55.0, 5.5, 1250.0, 10000.0, 830000.0]
    """
    if not (amount := amount_in(label, text, IN_PLAY, beside)) or amount.unit == PERCENT:
        raise refusal(
            "{label} must be an amount such as 55, 5.5bb or $1,250.50, not {text}.", label=label, text=quoted(text)
        )
    if not IN_PLAY.admits(amount.value):
        raise refusal(
            "{label} must be above 0, and at most {largest_amount}, not {text}.",
            label=label,
            largest_amount=in_full(LARGEST_AMOUNT),
            text=quoted(text),
        )
    return amount


def read_amount_or_nothing(label: str, text: str) -> Amount:
    """Chips or money in a field that may be left empty, which counts as 0."""
    amount = amount_in(label, text, COUNTED) if _spelt(label, text) else Amount(0, "")
    if not amount or amount.value < 0:
        raise refusal(
            "{label} must be one amount, 0 or more, such as 500, 12,500 or 1.2M, not {text}.",
            label=label,
            text=quoted(text),
        )
    if not COUNTED.admits(amount.value):
        raise refusal(
            "{label}: {text} is out of range. The limit is {largest_amount}.",
            label=label,
            text=quoted(text),
            largest_amount=in_full(LARGEST_AMOUNT),
        )
    return amount


def read_amount_if_any(label: str, text: str) -> Amount | None:
    """Where 0 means something other than an empty field."""
    return read_amount_or_nothing(label, text) if text.strip() else None
