"""One row for each player or prize. The rows that agree settle what a row looks like, and the rest are left out."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_high
from typing import NamedTuple

from ...checks import refusal
from ...language import say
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
    in_two_units: bool | None = None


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
        raise refusal(
            "{label}: there is no list of amounts in {text}.",
            label=sheet.label,
            text=said([*sheet.rows, sheet.heading][0]),
        )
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


def _shape(row: Row) -> RowShape:
    numbered = bool(row[0].places or (row[0].money and row[0].role in (Role.RANK, Role.SEAT)))
    words, units = words_in(row), {cell.unit for cell in open_in(row)}
    named = None if words.lower() in ("you", "me", "hero") else bool(words)
    in_money = bool(named) and units.isdisjoint(("", BB, PERCENT))
    return RowShape(numbered, row[0].column is not None, named, in_money, ":" in row[-1].gap, len(units) > 1)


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
    sheet.leave_out(row, say("Left out: a total or another figure."), may_be_a_name)
    return True


def _signs_in_words(rows: Sequence[Row], usual_size: float) -> list[int]:
    """Of a title: its words, a date, and a number that may be a year, or is tiny beside the others as in “Top 3”."""
    signs, at_the_top = [], True
    for before, row in pairwise([[], *rows]):
        words, counts = words_in(row), [cell.whole or 0 for cell in open_in(row)]
        titled = bool(TITLE.search(words)) + bool(DATE.search(words))
        year = (at_the_top or titled) and any(2000 < n < 2040 and (n % 5 or " " in words) for n in counts)
        starts_a_line = not before or before[-1].line < row[0].line
        tiny = starts_a_line and counts and all(0 < n < min(100, usual_size / 200) for n in counts)
        signs.append(titled + bool(words and (year or tiny)) + (titled and len(words.split()) > 4))
        at_the_top &= bool(signs[-1]) or not counts
    return signs


def _usual_shape(votes: Sequence[RowShape]) -> RowShape:
    """What most of the rows agree on."""
    commonest = (Counter(feature).most_common(1)[0] for feature in zip(*votes, strict=True))
    return RowShape(*(value if 2 * count > len(votes) else None for value, count in commonest))


def _that_agree(sheet: Sheet, rows: Sequence[Row]) -> list[Row]:
    """A row with two signs of being a title is left out. With one, at either end of the list, the reader is asked.

    The signs are in its words, in its shape, and in its standing above the heading or the first prize.
    """
    firsts = (row for row in rows if sheet.of_prizes and any(first == 1 for first, _ in places_in(row)[:1]))
    start = max(row[0].line if row else 0 for row in (sheet.heading, next(firsts, [])))
    usual_size = median_high([max(cell.size for cell in open_in(row)) for row in rows if open_in(row)] or [0])
    titled = _signs_in_words(rows, usual_size)
    signs = [sign + (row[0].line < start) for row, sign in zip(rows, titled, strict=True)]
    listed, shapes = [i for i, row in enumerate(rows) if open_in(row)], [*map(_shape, rows)]
    usual = _usual_shape([shapes[i] for i in listed if shapes[i].numbered or not (signs[i] or _is_wordy(rows[i]))])
    on_line = Counter(row[0].line for row in rows)
    for i, (row, shape) in enumerate(zip(rows, shapes, strict=True)):
        first = row[0]
        is_under_the_heading = shape.in_columns and first.title and first.text
        is_typical = shape == usual and shape.in_two_units and signs[i] == 1
        if is_under_the_heading or is_typical or (shape.numbered and (usual.numbered or sheet.of_prizes)):
            signs[i] = 0
        elif _is_unlike(shape, usual) and on_line[first.line] == 1:
            signs[i] += 2 if _is_wordy(row) or (sheet.of_prizes and not first.text) else 1
    sure = [i for i in listed if not signs[i]] or [i for i in listed if signs[i] == 1] or listed or [len(rows)]
    kept = []
    for i, row in enumerate(rows):
        beyond = max(sure[0] - i, i - sure[-1], 0)
        may_ask = signs[i] and 0 < beyond <= MOST_QUESTIONS and not (sheet.of_prizes and usual.numbered)
        if not open_in(row):
            kept += [row] * _lacks_its_amount(sheet, row, usual, i < sure[0], i > sure[-1])
        elif signs[i] > 1:
            fits = signs[i] == titled[i] and usual_size / 4 < row[-1].size < usual_size * 4
            may_belong = not beyond or not (sheet.of_prizes or (titled[i] and not fits))
            sheet.leave_out(row, say("Left out: a title or a note."), may_belong and open_in(row) == row[-1:])
        elif may_ask and not _belongs(sheet, row):
            sheet.leave_out(row, say("Left out, as you chose."))
        else:
            kept.append(row)
    return kept


def _is_unlike(shape: RowShape, usual: RowShape) -> bool:
    """Either way for a number and a name. For the rest, if it lacks their columns or has what they lack."""
    numbered, in_columns, named, *more, _ = zip(shape, usual, strict=True)
    return {True, False} in (set(numbered), set(named)) or in_columns == (False, True) or (True, False) in more


def _belongs(sheet: Sheet, row: Row) -> bool:
    label, text = sheet.label, said(row)
    question = (
        say("{label}: is {text} a prize?", label=label, text=text)
        if sheet.of_prizes
        else say("{label}: is {text} a player?", label=label, text=text)
    )
    return choose(question, {"in": say("Yes, count it"), "out": say("No, leave it out")}, written(row)) == "in"


def _lacks_its_amount(sheet: Sheet, row: Row, usual: RowShape, is_above: bool, is_below: bool) -> bool:
    """Whether a row with no amount is one of the list. If not, it is left out."""
    text, shape = written(row), _shape(row)
    is_a_title = TITLE.search(text) or DATE.search(text) or text == written(sheet.heading) or not shape.named
    is_mistyped = re.fullmatch(r"(?:\S+ ){0,2}\d\S*", text)
    if shape.numbered and sheet.of_prizes and not (is_above and is_a_title):
        return True
    if GONE.search(text):
        sheet.leave_out(row, say("Left out: nobody is there."))
    elif is_a_title and (is_above or "button" in text or not shape.numbered):
        sheet.leave_out(row, say("Left out: a title or a note."))
    elif shape.numbered or row[0].title or not (is_above or is_below) or (is_below and is_mistyped):
        return True
    else:
        sheet.leave_out(
            row, say("Left out: it has no amount."), not (usual.numbered or usual.in_columns or _is_wordy(row))
        )
    return False
