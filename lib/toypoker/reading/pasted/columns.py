"""Which of a row's amounts is the stack or the prize."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import chain

from ...checks import InputError, refusal
from ...language import say
from ..asking import choose
from ..text import quoted
from .cells import Piece, Row, counts_up, open_in, said, take_units, written
from .sheet import Sheet
from .words import MEASURED, Role

MOST_COLUMNS = 12
Way = dict[int, Piece]
"""One amount from each of the rows, by its number."""


def amounts_in(sheet: Sheet, rows: Sequence[Row], wanted: Role, merit: Callable[[Piece], float]) -> list[Piece]:
    """One for each row. Its title decides, or else its `merit` or its size. If they do not, the reader does."""
    titled = next((cell for row in rows for cell in open_in(row) if cell.role is wanted), None)
    options = [[c for c in open_in(row) if not (titled and c.title) or c.role is wanted] for row in rows]
    options = [([c for c in found if c.role is wanted] or found)[:MOST_COLUMNS] for found in options]
    for row, found in zip(rows, options, strict=True):
        if not found:
            raise _missing(sheet, row, titled.title if titled else "")
    ways = _ways(options) if any(found[1:] for found in options) else [dict(enumerate(chain(*options)))]
    best = [a for a in ways if not any(_beats(b, a, merit) and not _beats(a, b, merit) for b in ways)] or ways
    way = best[0] if len(best) == 1 else _asked(sheet, rows, best)
    if gaps := [row for i, row in enumerate(rows) if i not in way]:
        raise _missing(sheet, gaps[0], "")
    if caption := MEASURED.search("\n".join(sheet.plain[: rows[0][0].line + 1]) if rows else ""):
        for i, cell in way.items():
            take_units(cell, caption[0], is_alone=not open_in(rows[i])[1:])
    return [way[i] for i in range(len(rows))]


def _missing(sheet: Sheet, row: Row, title: str) -> InputError:
    if title and row[0].column is not None:
        return refusal(
            "{label}: there is no amount under {title} in {row}.", label=sheet.label, title=quoted(title), row=said(row)
        )
    return refusal("{label}: there is no amount in {row}.", label=sheet.label, row=said(row))


def _look(cell: Piece) -> Hashable:
    return (cell.unit, "(" in cell.gap, cell.is_glued) if cell.column is None else cell.title or cell.column


def _ways(options: Sequence[Row]) -> list[Way]:
    """A way takes a column, or the nth from either end of the amounts that look alike, or else a line's only one."""
    only = {i: found[0] for i, found in enumerate(options) if not found[1:] and found[0].column is None}
    by_key = defaultdict[Hashable, Way](dict)
    for i, found in enumerate(options):
        for look in dict.fromkeys(map(_look, found)):
            alike = [cell for cell in found if _look(cell) == look]
            for n, cell in enumerate(alike):
                by_key[look, n][i] = by_key[look, n - len(alike)][i] = cell
    fullest = max(map(len, by_key.values()))
    ways = (only | way for way in by_key.values() if len(way) == fullest or (not only and 2 * len(way) >= len(options)))
    return [*{frozenset(way.values()): way for way in ways}.values()]


def _beats(way: Way, other: Way, merit: Callable[[Piece], float]) -> bool:
    """A rank, a count of rebuys, a number in a name and the same stack in big blinds are all small beside a stack."""
    pairs = [(way[i], cell) for i, cell in other.items() if way.get(i, cell) is not cell]
    if len(way) > len(other) or not pairs:
        return len(way) > len(other)
    if min(merit(a) for a, _ in pairs) > min(merit(b) for _, b in pairs):
        return True
    if any(b.unit or b.role for _, b in pairs) or any(a.is_glued for a, _ in pairs):
        return False
    ratios = [a.size / (b.size or 1) for a, b in pairs]
    small = max(b.size for _, b in pairs) <= max(99, len(way)) and max(ratios) >= 10
    in_step = len(pairs) > 2 and 10 <= max(ratios) < 1.1 * min(ratios)
    return small or in_step or (counts_up([b.whole for _, b in pairs]) and len(pairs) == len(way))


def _asked(sheet: Sheet, rows: Sequence[Row], ways: Sequence[Way]) -> Way:
    """By the titles, or else by the first row in which the ways differ."""
    differences = [len({way.get(i) for way in ways}) for i in range(len(rows))]
    i = differences.index(max(differences))
    shown = [[cell for j, cell in sorted(way.items()) if j >= i][:3] or [*way.values()][:3] for way in ways]
    titled = all(cells[0].title for cells in shown)
    samples = [", ".join(cell.text for cell in cells) for cells in shown]
    options = {str(n): f"{shown[n][0].title}: {text}" if titled else text for n, text in enumerate(samples)}
    if sheet.of_prizes:
        question = say(
            "{label}: {text} has several amounts. Which are the prizes?", label=sheet.label, text=said(rows[i])
        )
    else:
        question = say(
            "{label}: {text} has several amounts. Which are the stacks?", label=sheet.label, text=said(rows[i])
        )
    about = " ".join(cells[0].title for cells in shown) if titled else written(rows[i])
    return ways[int(choose(question, options, about))]
