"""Pasted text as rows of cells, one row for each player or prize, however it was laid out."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...checks import InputError, doubt
from ...tables import ordinal
from ..amounts import AMOUNT, DIGITS, Written
from ..text import quoted

MAX_CELL = 200

_TH = r"(?: ?(?:st|nd|rd|th|位)|er|[eè]me|e(?!\+|-0)|(?-i:o)(?![,.]\d)|°)"
_NUMBER = r"(?:\d,\d{3}|\d{1,5})"
_TO = r" ?(?:-|~|to|through|thru|bis|à|&|and|(?<=[dht])/) ?"
_PLACES = re.compile(
    rf"(?<![\w.,])(?:#?{_NUMBER}{_TH}?{_TO}{_NUMBER}{_TH}"
    rf"|{_NUMBER}{_TH}{_TO}{_NUMBER}(?=:? +[^\w]?\d[\d,.]*\S*(?:$|[,;]))"
    rf"|{_NUMBER}{_TH}|#{_NUMBER})(?!\w)(?: places?\b)?|^\d{{1,4}}(?:[.):](?= )|\.$)",
    re.IGNORECASE,
)
_BARE_PLACES = re.compile(
    rf"(?:^|(?<=[,;] ))(?:places? |#)?({_NUMBER})\.?{_TO}({_NUMBER})(?=[:.]?[ \t,;|]+(?:\D{{0,4}}\d|\w))"
)
_WORDS_OF_A_HEADING = re.compile(
    r"\b(?:names?|players?|nick(?:name)?|rank|pos(?:ition)?|places?|seat|chips?|(?:chip)?counts?|stacks?|prizes?|"
    r"payouts?|amount|finish|table|名前|順位|チップ|賞金|プレイヤー)\b",
    re.IGNORECASE,
)
_SUMMARY = re.compile(
    r"(?:(?:grand )?totals?|sum|summe|gesamt|somme|totale|"
    r"average|avg|blinds?|level|antes?|day|table|final table|prize ?pool|entries|entrants|"
    r"buy-?in|players (?:left|remaining)|places paid|合計|総計)"
    r"(?:\W+(?:chips?|counts?|stacks?|in play|prizes?|pool|payouts?|paid|blinds|antes?|players|bb))*\W*",
    re.IGNORECASE,
)
_GONE = re.compile(r"\b(?:out|busted|eliminated)$", re.IGNORECASE)
_PUNCTUATION = ' \t,;:/|()-"*•·'


class Piece(NamedTuple):
    """An amount of `money`, a run of `places` (the first and the last), or else words. `gap` is the text before it."""

    text: str
    money: Written | None = None
    places: tuple[int, int] | None = None
    gap: str = " "

    @property
    def is_words(self) -> bool:
        return bool(self.text) and not self.money and not self.places

    @property
    def whole(self) -> int | None:
        """Its value, if it is a bare whole number such as a rank."""
        return int(self.text) if self.text.isdecimal() and len(self.text) < 6 else None


Row = Sequence[Piece]


class Sheet(NamedTuple):
    """If the rows are `in_columns`, each has its cells under those of the `heading`."""

    rows: list[Row]
    heading: Row = ()
    in_columns: bool = False

    def column(self, *titles: str) -> int | None:
        """The first column whose heading matches the first pattern or, failing that, the next."""
        found = (i for t in titles for i, cell in enumerate(self.heading) if re.fullmatch(t, cell.text, re.IGNORECASE))
        return next(found, None) if self.in_columns else None


def written(row: Row) -> str:
    return "".join(cell.gap + cell.text for cell in row).strip()


def counts_up(cells: Sequence[Piece]) -> bool:
    counts = [cell.whole for cell in cells]
    return len(counts) > 1 and all(a is not None and b == a + 1 for a, b in pairwise(counts))


def read_sheet(label: str, text: str) -> Sheet:
    """Of text that has been through `plain_text`.

    >>> [written(row) for row in read_sheet("Stacks", "Ann 1,250,000, Ben 830k").rows]
    ['Ann 1,250,000', 'Ben 830k']
    """
    lines = [line.strip(" ") for line in text.splitlines() if re.search(r"\w", line)]
    lines = _grouped_by_spaces(label, [_BARE_PLACES.sub(_as_places, line) for line in lines])
    if len(lines) < 2:
        return _below_the_heading(label, Sheet(_one_line(label, "".join(lines))))
    if delimiter := _delimiter(lines):
        table = (next(csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True)) for line in lines)
        rows: list[Row] = [[_whole_cell(cell) for cell in row] for row in table]
    else:
        rows = [[*_cells(line if re.search("[a-jln-z]", line) else _with_lists_spaced(line))] for line in lines]
    return _below_the_heading(label, _upright(Sheet(rows, in_columns=bool(delimiter))))


def _as_places(run: re.Match[str]) -> str:
    """“10-18 900” begins with places, and “50 - 30 - 20” does not."""
    first, last = (int(end.replace(",", "")) for end in run.groups())
    return f"{first}-{ordinal(last)}" if first <= last else run[0]


def _grouped_by_spaces(label: str, lines: list[str]) -> list[str]:
    """“1 500” is one amount, unless the lines go on “2 300”, “3 200”, or it is within a list on a single line."""
    spaced = re.compile(r"(?<![\w.])(?<!\d[,'-])(\d{1,3})(?: \d{3})+(?![\d']|,\d{3}|\.\d{3})")
    found = [match for line in lines for match in spaced.finditer(line)]
    if not any(" 0" in match[0] for match in found):
        firsts = [Piece(first[0]) for line in lines if (first := re.search(r"(?<![\w.,])\d+(?= \d)", line))]
        if len(lines) == 1 and (pair := re.search(r"(?<![\w.,-])\d\d?[ ,]\d{3}[ ,]\d\d?[ ,]\d{3}\b", lines[0])):
            doubt(f"{label}: {quoted(pair[0])} is read as four amounts; if it is two, put each on a line of its own.")
        if not found or len(lines) == 1 or counts_up(firsts):
            return lines
        doubt(f"{label}: {quoted(found[0][0])} is read as one amount.")
    return [spaced.sub(lambda match: match[0].replace(" ", "'"), line) for line in lines]


def _delimiter(lines: Sequence[str]) -> str:
    for mark in "\t|;":
        if 2 * sum(mark in line.strip(mark) for line in lines) > len(lines):
            return mark
    widths = {re.sub('"[^"]*"', "", line).count(",") for line in lines}
    # Commas part the columns only if they cannot all be inside amounts.
    told = (
        not re.search(r"\d", lines[0])
        or any(re.search(r'",|,"|[^\d\s],\d+,\d\d?(?!\d)', line) for line in lines)
        or any(re.search(r"\d\w?,\d", AMOUNT.sub(" ", line)) for line in lines)
    )
    return "," if len(widths) == 1 and 0 not in widths and told else ""


def _cells(line: str) -> Iterator[Piece]:
    places = [*_PLACES.finditer(line)]
    amounts = AMOUNT.finditer(_PLACES.sub(lambda found: " " * len(found[0]), line))
    done, gap = 0, ""
    for found in [*sorted([*places, *amounts], key=lambda found: found.start()), None]:
        between = line[done : found.start() if found else None]
        if re.search(r"[^\s.()\[\]+~-]", words := between.strip(_PUNCTUATION).rstrip(f"={_PUNCTUATION}")):
            gap, _, between = between.partition(words)
            yield Piece(words[:MAX_CELL], gap=gap)
        if found and found.re is AMOUNT:
            yield Piece(found[0], found, gap=between)
        elif found:
            ends = [int(number) for number in re.findall(r"\d+", found[0].replace(",", ""))]
            yield Piece(found[0], places=(min(ends), max(ends)), gap=between)
        done = found.end() if found else done


def _whole_cell(text: str) -> Piece:
    """A remark after an amount, as in “830,000 (41 bb)” or “$900 each”, is dropped."""
    text = " ".join(text.split())
    cells = [*_cells(re.sub(r"(?<=\S)(?: ?\(.*\)| each| \+.*|\*)$", "", text[:MAX_CELL]))]
    return cells[0]._replace(gap=" ") if len(cells) == 1 and not cells[0].is_words else Piece(text[:MAX_CELL])


def _with_lists_spaced(line: str) -> str:
    """“50,30,20” cannot be one amount, so it is three."""

    def spaced(run: re.Match[str]) -> str:
        return run[0] if re.fullmatch(DIGITS, run[0]) or re.search(r",0\d", run[0]) else run[0].replace(",", ", ")

    return re.sub(r"(?<![\w.,])\d[\d.,]*\d", spaced, line)


def _one_line(label: str, line: str) -> list[Row]:
    if re.fullmatch(DIGITS, line) and "," in line and not re.search(r",0|\.|'", line):
        parts = [int(part) for part in line.split(",")]
        if len(parts) > 2 or parts[0] >= parts[1]:
            raise InputError(
                f"{label}: {quoted(line)} could be one amount or a list. "
                "Put a space after each comma of a list, or leave the commas out of an amount."
            )
    cells = [*_cells(_with_lists_spaced(line.replace(" and ", ", ")))]
    starts = [i for i, cell in enumerate(cells) if not i or re.search(r"[,;|/]", cell.gap)]
    rows: list[Row] = [cells[start:end] for start, end in pairwise([*starts, len(cells)])]
    if len(rows) < 2 or not all(len(row) > 1 and any(cell.money for cell in row) for row in rows):
        # With nothing else to go by, each amount ends a row or, if the names come after, begins one.
        after = bool(cells and cells[0].money and cells[-1].is_words)
        starts = [i for i, cell in enumerate(cells) if not i or (cell if after else cells[i - 1]).money]
        rows = [cells[start:end] for start, end in pairwise([*starts, len(cells)])]
        for cell in cells:
            if cell.is_words and cell.text[0].isdigit() and min(map(len, rows)) == 1:
                raise InputError(f"{label}: {quoted(cell.text)} is not an amount.")
    return [[row[0]._replace(gap=""), *row[1:]] for row in rows]


def _upright(sheet: Sheet) -> Sheet:
    """Players may run across two rows of a spreadsheet. From a web page, each cell may come on a line of its own."""
    rows = sheet.rows
    if sheet.in_columns and len(rows) == 2 and len(rows[0]) == len(rows[1]):
        top, under = rows
        labelled = not any(cell.money for cell in top) or (len(top) > 2 and counts_up(top))
        if labelled and all(cell.money for cell in under[len(under) > 2 :]):
            return sheet._replace(rows=[*zip(top, under, strict=True)])
    if rows and all(len(row) == 1 for row in rows):
        cells = [row[0] for row in rows]
        for width in range(2, 6):
            for start in range(len(cells) % width, min(7, len(cells) - 2 * width + 1), width):
                chunks: list[Row] = [cells[i : i + width] for i in range(start, len(cells), width)]
                shapes = {tuple(bool(cell.money) for cell in chunk) for chunk in chunks}
                if len(shapes) == 1 and len({*shapes.pop()}) == 2 and not any(c.money for c in cells[:start]):
                    return Sheet([cells[:start], *chunks] if start else chunks, in_columns=True)
    return sheet


def _is_surely_a_heading(row: Row) -> bool:
    return not any(cell.money or cell.places for cell in row) and len(_WORDS_OF_A_HEADING.findall(written(row))) > 1


def _below_the_heading(label: str, sheet: Sheet) -> Sheet:
    """Titles, headings and totals are left out. Any other line must hold an amount."""
    rows: list[Row] = []
    start = next((i for i, row in enumerate(sheet.rows[:8]) if _is_surely_a_heading(row)), 0)
    heading, left_out = sheet.heading, sheet.rows[:start]
    for row in sheet.rows[start:]:
        words, has_amount = " ".join(cell.text for cell in row if cell.is_words), any(cell.money for cell in row)
        if not (rows or has_amount or re.search(r"\d", words)) and _WORDS_OF_A_HEADING.search(words):
            heading = row
        elif not has_amount and (
            not (rows or row[0].places or _is_surely_a_heading(heading)) or row == heading or _GONE.search(words)
        ):
            left_out += [row] * (row != heading)
        elif _SUMMARY.fullmatch(words) and not (words.lower() == "table" and sum(bool(c.money) for c in row) > 1):
            left_out.append(row)
        elif has_amount:
            rows.append(row)
        else:
            raise InputError(f"{label}: there is no amount in {quoted(written(row))}.")
    if sheet.rows and not rows:
        raise InputError(f"{label}: there is no list of amounts in {quoted(written(sheet.rows[0]))}.")
    first, second, *_ = *(quoted(written(row)) for row in left_out[:2]), "", ""
    if left_out[2:]:
        doubt(f"{label}: {first} is left out, and so are {len(left_out) - 1:,} more lines.")
    elif left_out:
        doubt(f"{label}: {first} and {second} are left out." if second else f"{label}: {first} is left out.")
    return Sheet(rows, heading, sheet.in_columns)
