"""Several players or prizes on one line."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from ...checks import refusal
from ...language import say
from ..amounts import BB, PERCENT
from ..asking import choose
from .cells import Piece, Row, open_in, said, words_in, written
from .sheet import Sheet
from .words import TICKET, Role

_PARTS = re.compile("[,;|/]")


def under_repeated_titles(heading: Row, rows: list[Row]) -> list[Row]:
    """Lists may stand side by side."""
    first, *others = [cell.text for cell in heading] or [""]
    if not first or first not in others:
        return rows
    parts = (_cut(row, (i for i, cell in enumerate(row) if cell.title == first)) for row in rows)
    return [part for row in parts for part in row if written(part)]


def one_a_row(sheet: Sheet, rows: list[Row]) -> list[Row]:
    """A line is cut up if it is the only one, if no line has words, or if its parts are alike."""
    listed = [row for row in rows if open_in(row)]
    parts = {id(row): _records(row) for row in listed if open_in(row)[1:] and not any(cell.title for cell in row)}
    if len(listed) == 1 and parts:
        for cell in listed[0] if min(map(len, parts[id(listed[0])])) == 1 else ():
            if cell.is_words and cell.text[0].isdigit():
                raise refusal("{label}: {text} is not an amount.", label=sheet.label, text=said([cell]))
    elif not any(words_in(row) or row[0].places or row[0].role is Role.RANK for row in listed):
        parts = parts if len({cell.unit for row in listed for cell in open_in(row)}) == 1 else {}
    else:
        parts = {key: found for key, found in parts.items() if found[1:] and _are_alike(found)}
        names = Counter(words_in(part) for found in parts.values() for part in found[1:] if not part[0].places)
        if max(names.values(), default=0) > max(1, len(parts) / 2):
            return rows  # words that recur, as in “Ann 1500 won 900”, are no names
    in_two_columns = listed[1:] and all(len(parts.get(id(row), ())) == 2 for row in listed) and not sheet.of_prizes
    if in_two_columns and (listed[0][0].column is not None or not words_in(listed[0])):
        question = say("{label}: is {text} one player or two?", label=sheet.label, text=said(listed[0]))
        parts = (
            parts
            if choose(question, {"one": say("One player"), "two": say("Two players")}, written(listed[0])) == "two"
            else {}
        )
    return [part for row in rows for part in parts.get(id(row), [row])]


def _cut(row: Row, starts: Iterable[int]) -> list[Row]:
    return [row[start:end] for start, end in pairwise(sorted({0, *starts, len(row)}))]


def _is_whole(part: Row) -> bool:
    """Whether it has an amount, and a name or a place."""
    return 0 < len(open_in(part)) < sum(bool(cell.text) for cell in part)


def _records(row: Row) -> list[Row]:
    """Commas and the like part them. Failing that each amount ends one or, if the names come after, begins one."""
    parts = _cut(row, (i for i, cell in enumerate(row) if _PARTS.search(cell.gap)))
    if parts[1:] and all(map(_is_whole, parts)):
        return parts
    if row[0].is_open and row[1].is_words and row[-1].is_words:
        return _cut(row, (i for i, cell in enumerate(row) if cell.is_open and "(" not in cell.gap))
    starts, amount, named, ranked = [0], None, bool(words_in(row)), row[0].places or row[0].whole == 1
    for i, (cell, after) in enumerate(pairwise([*row, Piece("", 0, ",")])):
        if amount and row[i - 1].role is not Role.COUNT and not _is_a_remark(cell, amount, after, named):
            starts.append(i)
            amount = None
        if ranked and i == starts[-1] and cell.whole == len(starts) and (after.is_words or after.gap[:1] in (*".):",)):
            cell.role = Role.RANK
        is_in_a_name = cell.is_glued and after.is_open and after.gap == " "
        amount = amount or (cell if cell.is_open and not is_in_a_name else None)
    return _cut(row, starts)


def _is_a_remark(cell: Piece, amount: Piece, after: Piece, named: bool) -> bool:
    """On the `amount` before it, as in “Ann 1500 (25bb)”, “Ann 1500 + 500”, “$500 + $109 ticket” and “$900 each”."""
    if cell.role is Role.OTHER or not cell.text or ("(" in cell.gap and (named or cell.unit != amount.unit)):
        return True
    if cell.is_words:
        return bool(after.places or _PARTS.search(after.gap) or TICKET.search(cell.text)) and not _PARTS.search(
            cell.gap
        )
    return bool(re.search(r"\+ ?$", cell.gap) and (named or cell.unit or cell.role)) or (
        named and amount.unit != cell.unit in (BB, PERCENT)
    )


def _are_alike(parts: Sequence[Row]) -> bool:
    """Not as in “Ann 1500 table B 4”, or “Agent 47 X 1500”."""
    if not all(map(_is_whole, parts)) or (parts[0][0].places and parts[1][0].is_open):
        return False
    amounts = [open_in(part)[-1] for part in parts]
    least, most = min(cell.size for cell in amounts), max(cell.size for cell in amounts)
    if all(_PARTS.search(part[0].gap) or part[0].places for part in parts[1:]):
        return True
    return len({(cell.unit, cell.role) for cell in amounts}) == 1 and (least > min(99, most / 10) or len(parts) > 2)
