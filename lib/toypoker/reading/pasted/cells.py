"""A line of text as cells: amounts, places and words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..amounts import AMOUNT, BB, JAPANESE, SCALE, SIGNS, Written, rough_size, unit_of
from ..text import quoted
from .blinds import BLINDS
from .words import DATE, Role, role_of

_TH = r"(?: ?(?:st|nd|rd|th|位)|er|[eè]me|e(?!\+|-0)|(?-i:o)(?![,.]\d)|°)"
PLACE = r"(?:\d,\d{3}|\d{1,5})"
TO = r" ?(?:-|~|to|through|thru|bis|à|&|and|から|(?<=[dht])/) ?"
_PLACES = re.compile(
    rf"(?<![^\W{JAPANESE}])(?<![.,{SIGNS}])第?(?:#?{PLACE}{_TH}?{TO}{PLACE}{_TH}"
    rf"|{PLACE}{_TH}{TO}{PLACE}(?=:? +[^\w]?\d[\d,.]*\S*(?:$|[,;]))"
    rf"|{PLACE}{_TH}|(?<!seat )(?<!table )#{PLACE})(?:(?<=位)|(?!\w))(?: places?\b)?|^\d{{1,5}}(?:[.):](?= )|\.$)",
    re.IGNORECASE,
)
_BLINDS = re.compile(rf"(?i)(?:\bblinds?|ブラインド):? ?(?:are |at )?{BLINDS}")
# Numbers in names: “Player 7 1500”, “Step 2 ticket”, and on a summary's line, “4: Al 99 (Peru), $40”.
_NAME = re.compile(
    r"(?i)\b(?:player|villain) \d\d?(?=[ :,-]+\W?\d)|\b(?:step|phase|stage|day) \d(?= [^\W\d])"
    r"|(?:(?<=^\d: )|(?<=\d\d: )).{1,60} \([^\d()]+\)(?=,(?: |$))"
)
_SAID_BEFORE = re.compile(
    r"(?i)(?<![a-z])(seat|table|bounty|re-?buys?|add-?ons?|kos|(?-i:KO|ID)|シート|バウンティ)(:? ?#?)$"
)
_ASIDES = r"(?:in )?bount(?:y|ies)|re-?buys?|kos?|entries|players|places paid|(?<=\b\d )left"
_SAID_AFTER = re.compile(rf"(?i) in chips\b| ?×| ({_ASIDES})\b(?!:| \W?\d)")
_SCALED = re.compile(rf"(?i)(?:[(\[]|\bin |単位: ?)[{SIGNS}]?({SCALE})s?(?![a-z])|(?<![\d,.])(?:x ?1,?)?000s?\b")
_UNIT = re.compile(rf"(?i)(?<![a-z])(bb|big blind)|[%{SIGNS}円]")
_AFTER_A_LETTER = re.compile(r"(?<=[^\W\d])|(?<=[^\W\d]\W)")
_MAY_COUNT = None, Role.CHIPS, Role.BIG_BLINDS, Role.PRIZE, Role.TICKET
_PUNCTUATION = ' \t,;:/|()-"*•·'


@dataclass(eq=False, slots=True)
class Piece:
    """An amount of `money`, a run of `places` (the first and the last), or else words. `gap` is the text before it."""

    text: str
    line: int
    gap: str = " "
    money: Written | None = None
    places: tuple[int, int] | None = None
    role: Role | None = None
    column: int | None = None
    title: str = ""

    @property
    def is_words(self) -> bool:
        is_an_aside = self.role is Role.OTHER and not self.title
        return bool(self.text) and not (self.money or self.places or is_an_aside)

    @property
    def is_open(self) -> bool:
        """Whether it is an amount that may be the stack or the prize."""
        return bool(self.money) and self.role in _MAY_COUNT

    @property
    def unit(self) -> str:
        return unit_of(self.money) if self.money else ""

    @property
    def size(self) -> float:
        return rough_size(self.money) if self.money else 0

    @property
    def is_glued(self) -> bool:
        """To the word before it, as in “T-1000”."""
        money = self.money if self.gap in ("", "-", "#") else None
        return bool(money and _AFTER_A_LETTER.match(money.string, money.start()))

    @property
    def whole(self) -> int | None:
        """Its value, if it is a bare whole number such as a rank."""
        return int(self.money[0]) if self.money and self.money[0].isdecimal() and len(self.money[0]) < 6 else None


Row = list[Piece]


def written(row: Sequence[Piece]) -> str:
    pairs = pairwise([Piece("", -1), *row])
    text = "".join((cell.gap if cell.line == before.line else " ") + cell.text for before, cell in pairs).strip()
    is_cut_short = text.count("(") > text.count(")") and (row[-1].column is None or bool(row[-1].money))
    return text + ")" * is_cut_short


def said(row: Sequence[Piece]) -> str:
    return quoted(" ".join(written(row).split()))


def open_in(row: Sequence[Piece]) -> Row:
    return [cell for cell in row if cell.is_open]


def places_in(row: Sequence[Piece]) -> list[tuple[int, int]]:
    ranks = [(cell.whole, cell.whole) for cell in row if cell.whole is not None and cell.role is Role.RANK]
    return ranks or [cell.places for cell in row if cell.places]


def words_in(row: Sequence[Piece]) -> str:
    return " ".join(cell.text for cell in row if cell.is_words)


def counts_up(counts: Sequence[int | None]) -> bool:
    return len(counts) > 1 and all(a is not None and b == a + 1 for a, b in pairwise(counts))


def take_units(cell: Piece, title: str, is_alone: bool) -> None:
    """Under “Chips (k)” or “Stack (BB)”, an amount takes the scale that it lacks and, if it is alone, the unit."""
    scaled, unit = _SCALED.search(title), _UNIT.search(title) if is_alone and not cell.unit else None
    if (money := cell.money) and (scaled or unit) and not money["power"]:
        scale = money["scale"] or ((scaled[1] or "k") if scaled else "")
        after = (BB if unit[1] else unit[0]) if unit else money["after"] or ""
        cell.money = AMOUNT.fullmatch(money.string[money.start() : money.end("digits")] + scale + after) or money


def cells_of(text: str, line: int) -> Row:
    """
    >>> [cell.text for cell in cells_of("2nd Ann Lee: 1,500 (BTN), Bounty: 5", 0)]
    ['2nd', 'Ann Lee', '1,500', 'BTN', 'Bounty: 5']
    """
    if alone := AMOUNT.fullmatch(text):
        return [Piece(text, line, "", alone)]
    found, masked = list[re.Match[str]](), text
    for pattern in _BLINDS, DATE, _NAME, _PLACES, AMOUNT:
        if matches := [*pattern.finditer(masked)]:
            found += [] if pattern in (DATE, _NAME) else matches
            masked = pattern.sub(lambda match: " " * len(match[0]), masked)
    row: Row = []
    done = 0
    for match in sorted(found, key=lambda match: match.start()):
        (start, end), cell = match.span(), Piece("", line)
        if match.re is _BLINDS:
            cell.role = Role.OTHER
        elif match.re is _PLACES:
            ends = [int(number) for number in re.findall(r"\d+", match[0].replace(",", ""))]
            cell.places = min(ends), max(ends)
        else:
            cell.money = match
            if (label := _SAID_BEFORE.search(text, max(done, start - 12), start)) and _is_a_label(label, cell, row):
                start, cell.role = label.start(), role_of(label[1])
            elif label := _SAID_AFTER.match(text, end):
                end, cell.role = label.end(), role_of(label[0]) if label[1] is None else Role.OTHER
        cell.gap, cell.text, done = _add_words(row, text[done:start], line), text[start:end], end
        row.append(cell)
    _add_words(row, text[done:], line)
    return row


def _is_a_label(label: re.Match[str], amount: Piece, row: Row) -> bool:
    """In “Mr Bounty 1500” and “Lucky Seat 1500” it is part of a name."""
    follows_an_amount = any(cell.money for cell in row[-2:])
    if role_of(label[1]) is Role.OTHER:
        return bool(":" in label[2] or amount.unit or follows_an_amount)
    may_be_large = (follows_an_amount or not label.start()) and ":" not in label[2]
    return amount.whole is not None and amount.whole < (10_000 if may_be_large else 100)


def _add_words(row: Row, text: str, line: int) -> str:
    """Those in `text`, which lies between two numbers. What is left over is the gap before the next."""
    text = re.sub(r"^,? and (?!an? )", ", ", text) if row and row[-1].money else text
    remark = re.match(r" ?\([^()]*\)|[^,;|(]*\w(?=[,;|])", text) if row and row[-1].money else None
    gap = ""
    for part in (remark[0], text[remark.end() :]) if remark else (text,):
        gap += part
        words = part.removeprefix('{"').removesuffix(" +").strip(_PUNCTUATION).rstrip(f"={_PUNCTUATION}")
        if re.search(r"[^\s.(){}\[\]+~-]", words):
            before, _, gap = gap.partition(words)
            row.append(Piece(words, line, before))
    return gap
