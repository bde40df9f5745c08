"""One row for each player or prize. The rows that agree settle what a row looks like, and the rest are left out."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...checks import InputError
from ..amounts import BB, PERCENT
from ..asking import choose
from .cells import Row, counts_up, open_in, places_in, said, words_in, written
from .records import one_a_row, under_repeated_titles
from .sheet import Sheet
from .words import DATE, GONE, TITLE, Role, names_a_figure

MOST_QUESTIONS = 3
"""At each end of the list."""


class RowShape(NamedTuple):
    """In the usual shape, whatever the rows do not agree on is None."""

    numbered: bool | None = None
    in_columns: bool | None = None
    named: bool | None = None
    in_money: bool | None = None
    with_a_colon: bool | None = None


def rows_in(sheet: Sheet) -> list[Row]:
    """
    >>> [*map(written, rows_in(Sheet("Stacks", "Main Event 2026\\nAnn 1,250,000, Ben 830k\\nPage 1 of 3")))]
    ['Ann 1,250,000', 'Ben 830k']
    """
    rows = under_repeated_titles(sheet.heading, sheet.rows)
    _mark_ranks(rows, sheet.of_prizes)
    if sum(bool(open_in(row)) for row in rows) == 1:
        rows = one_a_row(sheet, rows)
    rows = one_a_row(sheet, _that_agree(sheet, [row for row in rows if not _is_a_figure(sheet, row)]))
    rows = [row for row in rows if not _is_a_figure(sheet, row)]
    if (sheet.rows or sheet.heading) and not rows:
        raise InputError(f"{sheet.label}: there is no list of amounts in {said([*sheet.rows, sheet.heading][0])}.")
    return rows


def _mark_ranks(rows: Sequence[Row], of_prizes: bool) -> None:
    """Numbers at the start are ranks if they count up, or if most rows have one before a name or a prize."""
    listed = [row for row in rows if open_in(row) and not names_a_figure(words_in(row))]
    bare = [row for row in rows if row[0].whole and row[0].role in (None, Role.NAME)]
    led = [row for row in bare if open_in(row[1:])]
    ranks, placed = [row[0].whole or 0 for row in led], sum(bool(row[0].places) for row in listed)
    is_usual = 2 * (len(led) + placed) > len(listed) > 1
    named = all(not row[1].money and row[-1].money for row in led)
    named = named and max(ranks, default=0) - min(ranks, default=0) < max(99, 2 * len(led))
    if counts_up(ranks) or (is_usual and (named or (of_prizes and (placed or 1 in ranks)))):
        for row in bare:
            row[0].role = Role.RANK if row[1:] or (row[0].whole or 0) - 1 in ranks[-1:] else None
    for row in bare:
        if row[0].size < 100 and not open_in(row[1:]) and GONE.search(written(row)):
            row[0].role = Role.RANK


def _shape(row: Row) -> RowShape:
    numbered = bool(row[0].places or (row[0].money and row[0].role in (Role.RANK, Role.SEAT)))
    named = None if words_in(row).lower() in ("you", "me", "hero") else bool(words_in(row))
    in_money = bool(named) and all(cell.unit not in ("", BB, PERCENT) for cell in open_in(row))
    return RowShape(numbered, row[0].column is not None, named, in_money, ":" in row[-1].gap)


def _is_wordy(row: Row) -> bool:
    return len(words_in(row).split()) > 3


def _is_a_figure(sheet: Sheet, row: Row) -> bool:
    """Then it is left out. Under a heading only the first cell can say so, since a player may have any name."""
    cells = [cell for cell in row if cell.text][:1] if row[0].title else row
    words = words_in(cells) if open_in(row) else written(cells)
    is_a_surname = words.lower() in ("page", "day") and row[-1].size > 99
    if is_a_surname or not names_a_figure(words) or _shape(row).numbered:
        return False
    may_be_a_name = len(open_in(row)) == 1 and words.isascii() and " " not in words
    sheet.leave_out(row, "Left out: a total or another figure.", may_be_a_name)
    return True


def _signs_in_words(rows: Sequence[Row]) -> list[int]:
    """Of a title: its words, a date, and at the top a number that may be a year or an edition."""
    sizes = sorted(max(cell.size for cell in open_in(row)) for row in rows if open_in(row))
    signs, at_the_top = [], True
    for row in rows:
        words, counts = words_in(row), [cell.whole or 0 for cell in open_in(row)]
        titled = bool(TITLE.search(words)) + bool(DATE.search(words))
        year = any(2000 < count < 2040 and (count % 5 or " " in words) for count in counts)
        edition = (titled or " " in words) and min(sizes[1:2], default=0) >= 1000 and all(0 < n < 100 for n in counts)
        numbered = bool(words and (year or edition) and (at_the_top or titled))
        signs.append(titled + numbered + (titled and len(words.split()) > 4))
        at_the_top &= bool(signs[-1]) or not counts
    return signs


def _usual_shape(rows: Sequence[Row], signs: Sequence[int]) -> RowShape:
    """What most of the rows agree on. One that looks like a title has no say, unless it is numbered."""
    plain = (open_in(row) and not sign and not _is_wordy(row) for row, sign in zip(rows, signs, strict=True))
    votes = [shape for shape, is_plain in zip(map(_shape, rows), plain, strict=True) if is_plain or shape.numbered]
    commonest = (Counter(feature).most_common(1)[0] for feature in zip(*votes, strict=True))
    return RowShape(*(value if 2 * count > len(votes) else None for value, count in commonest))


def _that_agree(sheet: Sheet, rows: Sequence[Row]) -> list[Row]:
    """A row with two signs of being a title is left out. With one, at either end of the list, the reader is asked.

    The signs are in its words, in its shape, and in its standing above the heading or the first prize.
    """
    firsts = (row for row in rows if sheet.of_prizes and any(first == 1 for first, _ in places_in(row)[:1]))
    start, titled = max(row[0].line if row else 0 for row in (sheet.heading, next(firsts, []))), _signs_in_words(rows)
    signs = [sign + (row[0].line < start) for row, sign in zip(rows, titled, strict=True)]
    usual, on_line = _usual_shape(rows, signs), Counter(row[0].line for row in rows)
    for i, row in enumerate(rows):
        shape, first = _shape(row), row[0]
        is_under_the_heading = shape.in_columns and first.title and first.text
        if is_under_the_heading or (shape.numbered and (usual.numbered or sheet.of_prizes)):
            signs[i] = 0
        elif _is_unlike(shape, usual) and on_line[first.line] == 1:
            signs[i] += 2 if _is_wordy(row) or (sheet.of_prizes and not first.text) else 1
    listed = [i for i, row in enumerate(rows) if open_in(row)]
    sure = [i for i in listed if not signs[i]] or [i for i in listed if signs[i] == 1] or listed or [len(rows)]
    kept = []
    for i, row in enumerate(rows):
        beyond = max(sure[0] - i, i - sure[-1], 0)
        may_ask = signs[i] and 0 < beyond <= MOST_QUESTIONS and not (sheet.of_prizes and usual.numbered)
        if not open_in(row):
            kept += [row] * _lacks_its_amount(sheet, row, usual, i < sure[0], i > sure[-1])
        elif signs[i] > 1:
            is_plain = open_in(row) == row[-1:] and not (beyond and (titled[i] or sheet.of_prizes))
            sheet.leave_out(row, "Left out: a title or a note.", is_plain)
        elif may_ask and not _belongs(sheet, row):
            sheet.leave_out(row, "Left out, as you chose.")
        else:
            kept.append(row)
    return kept


def _is_unlike(shape: RowShape, usual: RowShape) -> bool:
    """Either way for a number and a name. For the rest, if it lacks their columns or has what they lack."""
    numbered, in_columns, named, *more = zip(shape, usual, strict=True)
    return {True, False} in (set(numbered), set(named)) or in_columns == (False, True) or (True, False) in more


def _belongs(sheet: Sheet, row: Row) -> bool:
    label, text = sheet.label, said(row)
    question = f"{label}: is {text} a prize?" if sheet.of_prizes else f"{label}: is {text} a player?"
    return choose(question, {"in": "Yes, count it", "out": "No, leave it out"}, written(row)) == "in"


def _lacks_its_amount(sheet: Sheet, row: Row, usual: RowShape, is_above: bool, is_below: bool) -> bool:
    """Whether a row with no amount is one of the list. If not, it is left out."""
    text, shape = written(row), _shape(row)
    is_a_title = TITLE.search(text) or DATE.search(text) or text == written(sheet.heading) or not shape.named
    is_mistyped = re.fullmatch(r"(?:\S+ ){0,2}\d\S*", text)
    if shape.numbered and sheet.of_prizes and not (is_above and is_a_title):
        return True
    if GONE.search(text):
        sheet.leave_out(row, "Left out: nobody is there.")
    elif is_a_title and (is_above or "button" in text or not shape.numbered):
        sheet.leave_out(row, "Left out: a title or a note.")
    elif shape.numbered or row[0].title or not (is_above or is_below) or (is_below and is_mistyped):
        return True
    else:
        sheet.leave_out(row, "Left out: it has no amount.", not (usual.numbered or usual.in_columns or _is_wordy(row)))
    return False
