"""A list of stacks, with or without names."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...checks import InputError, doubt
from ..numbers import quoted
from .money import unit_of, values_of
from .rows import Piece, Row, Sheet, counts_up, read_sheet, written

LONGEST_NAME = 40


class Stacks(NamedTuple):
    """A player with no name has an empty one. The `unit` is "bb", "%" or, for chips, nothing."""

    names: tuple[str, ...]
    chips: tuple[float, ...]
    unit: str = ""


def read_stacks(label: str, text: str) -> Stacks:
    """Players with no chips are out already, and are left off.

    >>> read_stacks("Stacks", "Player\\tChips\\nAnn\\t1.25M\\nBen\\t830,000")
    Stacks(names=('Ann', 'Ben'), chips=(1250000.0, 830000.0), unit='')
    """
    sheet = _one_a_row(label, read_sheet(label, text))
    columns = _chip_columns(label, sheet)
    amounts = [money for row, column in zip(sheet.rows, columns, strict=True) if (money := row[column].money)]
    chips, units = values_of(label, amounts), {unit_of(money) for money in amounts}
    if min(chips, default=0) < 0:
        raise InputError(f"{label}: a stack cannot be below 0, as {quoted(amounts[chips.index(min(chips))][0])} is.")
    shares = units & {"bb", "%"}
    if shares and len(units) > 1:
        bare = [stack for stack, money in zip(chips, amounts, strict=True) if not unit_of(money)]
        if units != {"bb", ""} or max(bare) >= 1000:
            raise InputError(f"{label}: some are in {min(shares)} and some are not. Give them all in one unit.")
    if out := chips.count(0):
        doubt(f"{label}: {out:,} with no chips {'is' if out == 1 else 'are'} left out")
    named = sheet.column(r"(?:player |screen |nick|user) ?name|name|nick|名前", "players?|プレイヤー")
    names = [_name(row, column, named, sheet.in_columns) for row, column in zip(sheet.rows, columns, strict=True)]
    alive = [name for name, stack in zip(names, chips, strict=True) if stack]
    return Stacks(tuple(alive), tuple(filter(None, chips)), min(shares, default=""))


def _one_a_row(label: str, sheet: Sheet) -> Sheet:
    """Rows of bare amounts, perhaps a row a table, are one long list."""
    rows = [row[2:] if re.match(r"(?i)table \d+\b", written(row[:2])) and row[1].whole else row for row in sheet.rows]
    cells = [cell for row in rows for cell in row if cell.text]
    bare = all(cell.money for cell in cells) and len({unit_of(cell.money) for cell in cells if cell.money}) == 1
    if not bare or sheet.heading or len(cells) == len(rows) or counts_up([row[0] for row in rows]):
        return sheet
    doubt(f"{label}: each of the {len(cells):,} numbers is read as a stack")
    return Sheet([[cell] for cell in cells])


def _chip_columns(label: str, sheet: Sheet) -> list[int]:
    """The column that is headed as chips, or else the one with the most in it."""
    rows, titled = (
        sheet.rows,
        sheet.column(r"(?:chip ?)?(?:count|stack)s?|chips?|チップ", r"(?!.*\bbbs?\b).*(?:chip|stack).*"),
    )
    if titled is not None and any(row[titled].money for row in rows if titled < len(row)):
        for row in rows:
            if titled >= len(row) or not row[titled].money:
                raise InputError(
                    f"{label}: there is no amount under {quoted(sheet.heading[titled].text)} in {_said(row)}."
                )
        return [titled] * len(rows)
    options = [_likeliest(row) for row in rows]
    numbered = any(_numbers_the_row(row, i) for row, found in zip(rows, options, strict=True) for i in range(found[0]))
    for row, found in zip(rows, options, strict=True):
        if numbered and _numbers_the_row(row, found[-1]):
            raise InputError(f"{label}: there is no amount in {_said(row)}.")
    if max(map(len, options), default=1) == 1:
        return [found[0] for found in options]
    amount_first = any(found == [0] and len(row) > 1 for row, found in zip(rows, options, strict=True))
    ways = [[found[i if amount_first else -1 - i] for found in options] for i in range(min(map(len, options)))]
    # Ranks and seat numbers come before the name, or within it, and are small.
    best = max(ways, key=lambda way: sum(_size(row[column]) for row, column in zip(rows, way, strict=True)))
    for row, found, column in zip(rows, options, best, strict=True):
        if any(i > column or (row[i].whole or 1000) > max(99, len(rows)) for i in found if i != column):
            doubt(f"{label}: in {_said(row)}, the stack is taken to be {row[column].text}")
            break
    return best


def _likeliest(row: Row) -> list[int]:
    """Beside a count of chips, a sum of money is a bounty, and big blinds are the same stack again."""
    units = {i: unit_of(cell.money) for i, cell in enumerate(row) if cell.money}
    units = {i: unit for i, unit in units.items() if not _numbers_the_row(row, i)} or units
    return [i for i, unit in units.items() if not unit] or [i for i, unit in units.items() if unit != "%"] or [*units]


def _numbers_the_row(row: Row, i: int) -> bool:
    if row[i].whole is None or len(row[i].text) > 4:
        return False
    return row[i - 1].text.lower() in ("seat", "player", "table") if i else len(row) > 1 and row[1].is_words


def _size(cell: Piece) -> int:
    return len(re.sub(r"[.,]\d\d?$|\D", "", cell.text)) + 3 * bool(cell.money and cell.money["scale"])


def _name(row: Row, chips: int, named: int | None, in_columns: bool) -> str:
    if named is not None and named != chips and named < len(row):
        cells: Sequence[Piece] = [row[named]]
    elif in_columns:
        cells = [cell for cell in row if cell.is_words][:1]
    else:
        first = 2 if chips > 2 and row[0].text.lower() == "seat" else 0
        first = next((i for i in range(first, len(row)) if row[i].is_words), chips)
        cells = row[first:chips] if first <= chips else row[first:]
    name = written([cells[0]._replace(gap=""), *cells[1:]]) if cells else ""
    name += ")" * (name.count("(") > name.count(")"))
    name = " ".join("".join(letter if letter.isprintable() else " " for letter in name).split())
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


def _said(row: Row) -> str:
    return quoted(written(row))
