"""A list of stacks, with or without names."""

import re
from collections import Counter
from typing import NamedTuple

from ...checks import InputError, doubt
from ...tables import ordinal, sentences
from ..amounts import plain_text, unit_of, values_of
from ..text import quoted
from .blinds import Level
from .rows import Piece, Row, Sheet, counts_up, read_sheet, written

LONGEST_NAME = 40
JOINER = "\u200d"  # within an emoji


class Stacks(NamedTuple):
    """A player with no name has an empty one. The `unit` is "bb", "%" or, for chips, nothing.

    The rest is what the text says of the table. If it numbers the `seats` or gives positions, the players are `seated`:
    in order round the table. `button` counts from 0 in that order.
    """

    names: tuple[str, ...]
    chips: tuple[float, ...]
    unit: str = ""
    seated: bool = False
    seats: tuple[int, ...] = ()
    button: int | None = None
    level: Level = Level()

    @property
    def in_big_blinds(self) -> bool:
        return self.unit == "bb"


def read_stacks(label: str, text: str) -> Stacks:
    """Players with no chips are out already, and are left off.

    >>> read_stacks("Stacks", "Player\\tChips\\nAnn\\t1.25M\\nBen\\t830,000")[:2]
    (('Ann', 'Ben'), (1250000.0, 830000.0))
    """
    sheet = _one_a_row(label, read_sheet(label, _without_the_play(plain_text(label, text))))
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
    if "" in units and (cash := next((money for money in amounts[1:] if unit_of(money) not in ("", "bb")), None)):
        raise InputError(f"{label}: {quoted(cash[0])} is money, among counts of chips. Take out players who are out.")
    if len(chips) > 3 and chips[-1] == sum(chips[:-1]) > 0:
        doubt(f"{label}: {_said(sheet.rows[-1])} is the sum of the others, but is read as a player.")
    if out := chips.count(0):
        doubt(f"{label}: {out:,} with no chips are left out." if out > 1 else f"{label}: 1 with no chips is left out.")
    named = sheet.column(r"(?:player |screen |nick|user) ?name|name|nick|名前", "players?|プレイヤー")
    ranked = not any(row[0].is_words for row in sheet.rows)
    names = [
        _name(_name_column(row, column, named) if sheet.in_columns else _around(label, row, column, ranked))
        for row, column in zip(sheet.rows, columns, strict=True)
    ]
    if twice := [name for name, count in Counter(names).items() if name and count > 1]:
        doubt(f"{label}: {quoted(twice[0])} is listed more than once, and counts each time.")
    alive = [name for name, stack in zip(names, chips, strict=True) if stack]
    stacks = Stacks(tuple(alive), tuple(filter(None, chips)), min(shares, default=""))
    seats = (*dict.fromkeys(int(n) for n in re.findall(r"(?im)^ *seat ([0-9]{1,2})\b(?! is the)", text)),)
    if alive and len(seats) == len(alive):
        header = re.search(r"(?i)seat #?([0-9]{1,2}) is the button", text)
        button = (sum(seat <= int(header[1]) for seat in seats) - 1) % len(seats) if header else None
        return stacks._replace(seated=True, seats=seats, button=button)
    called = ("btn", "bu", "button", "dealer", "sb" if len(alive) == 2 else "btn")
    return stacks._replace(button=next((i for i, name in enumerate(alive) if name.casefold() in called), None))


def _without_the_play(text: str) -> str:
    """Of a hand history only the first list of seats counts, and of a message not the blinds."""
    if seats := re.search(r"(?im)(?:^ *seat \d+:? .*(?:\n\s*|\Z)){2,}", text):
        if not re.search(r"(?i)\bseat \d", text[seats.end() :]) or "***" in text:
            text = seats[0]
        text = re.sub(r"(?im)^ *seat \d+:? \W*(?:empty|open)\W*?$", "", text)
    return re.sub(r"(?i)\bblinds:? (?:are |at )?\d[\w.,]* ?/ ?\d[\w.,/]*", "", text)


def _one_a_row(label: str, sheet: Sheet) -> Sheet:
    """Rows of bare amounts, perhaps a row a table, are one long list."""
    rows = [row[2:] if re.match(r"(?i)table \d+\b", written(row[:2])) and row[1].whole else row for row in sheet.rows]
    cells = [cell for row in rows for cell in row if cell.text]
    bare = all(cell.money for cell in cells) and len({unit_of(cell.money) for cell in cells if cell.money}) == 1
    if not bare or sheet.heading or len(cells) == len(rows) or counts_up([row[0] for row in rows]):
        return sheet
    doubt(f"{label}: each of the {len(cells):,} numbers is read as a stack.")
    return Sheet([[cell] for cell in cells])


def _chip_columns(label: str, sheet: Sheet) -> list[int]:
    """The column that is headed as chips, or else the one with the most in it."""
    rows = sheet.rows
    titled = sheet.column(r"(?:chip ?)?(?:count|stack)s?|chips?|チップ", r"(?!.*\bbbs?\b).*(?:chip|stack).*")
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
    if sheet.in_columns and (common := set.intersection(*map(set, options))):
        ways = [[column] * len(rows) for column in sorted(common)]
    # Ranks and seat numbers come before the name, or within it, and are small.
    best = max(ways, key=lambda way: sum(_size(row[column]) for row, column in zip(rows, way, strict=True)))
    for row, found, column in zip(rows, options, best, strict=True):
        if any(i > column or (row[i].whole or 1000) > max(99, len(rows)) for i in found if i != column):
            doubt(f"{label}: in {_said(row)}, the stack is taken to be {row[column].text}.")
            break
    return best


def _likeliest(row: Row) -> list[int]:
    """Beside a count of chips, a sum of money is a bounty, and big blinds are the same stack again."""
    units = {i: unit_of(cell.money) for i, cell in enumerate(row) if cell.money}
    units = {i: unit for i, unit in units.items() if not _numbers_the_row(row, i)} or units
    return [i for i, unit in units.items() if not unit] or [i for i, unit in units.items() if unit != "%"] or [*units]


def _numbers_the_row(row: Row, i: int) -> bool:
    if row[i].whole is None or len(row[i].text) > 2:
        return False
    return row[i - 1].text.lower() in ("seat", "player", "table") if i else len(row) > 1 and row[1].is_words


def _size(cell: Piece) -> int:
    return len(re.sub(r"[.,]\d\d?$|\D", "", cell.text)) + 3 * bool(cell.money and cell.money["scale"])


def _name_column(row: Row, chips: int, named: int | None) -> Row:
    if named is not None and named != chips and named < len(row):
        return [row[named]]
    return [cell for cell in row if cell.is_words][:1]


def _around(label: str, row: Row, chips: int, ranked: bool) -> Row:
    """The name within a line: what comes between any rank or seat and the stack, or else what follows the stack."""
    first = 2 if chips > 2 and row[0].text.lower() == "seat" else 0
    if ranked or not chips:
        first = next((i for i in range(len(row)) if row[i].is_words), chips)
    if first > chips:
        return row[first:]
    after = row[chips + 1 : chips + 2]
    if after and after[0].is_words and after[0].gap == " " and not after[0].text.lower().startswith("in chips"):
        doubt(f"{label}: in {_said(row)}, the words after {row[chips].text} are ignored.")
    return row[first:chips]


def _name(cells: Row) -> str:
    name = written([cells[0]._replace(gap=""), *cells[1:]]) if cells else ""
    name += ")" * (name.count("(") > name.count(")"))
    name = " ".join("".join(letter if letter.isprintable() or letter == JOINER else " " for letter in name).split())
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


def _said(row: Row) -> str:
    return quoted(written(row))


def read_button(label: str, text: str, stacks: Stacks) -> int:
    """Whose it is, counting from 0: by a name, the start of one, or a number. That is a place in the list, unless the
    stacks number their seats. With no text they may tell, and if not, the last two are the blinds.

    >>> [read_button("Button", text, Stacks(("Ann", "Ben", "Cy"), (5, 3, 2))) for text in ("ben", "C", "3", "")]
    [1, 2, 2, 0]
    """
    names = [name or f"Player {seat}" for seat, name in enumerate(stacks.names, start=1)]
    typed, folded = " ".join(plain_text(label, text).casefold().split()), [name.casefold() for name in names]
    numbered, numbers = bool(stacks.seats), stacks.seats or range(1, len(names) + 1)
    if not typed:
        return max(0, len(names) - 3) if stacks.button is None else stacks.button
    found = [seat for seat, name in enumerate(folded) if name == typed]
    players, seats = len(names), ", ".join(map(str, numbers))
    offer = f"Give a name, or one of the seats {seats}." if numbered else f"Give a name, or 1 to {players}."
    if not found and (place := re.fullmatch(r"(seat|player)? ?#?([0-9]{1,2})(?:st|nd|rd|th|\.)?", typed)):
        if int(place[2]) not in numbers:
            raise InputError(sentences(f"{label}: there are {players} players.", offer))
        if place[1] == "seat" and not numbered:
            doubt(f"{label}: {quoted(text)} is read as the {ordinal(int(place[2]))} in the list, with no empty seats.")
        return numbers.index(int(place[2]))
    found = found or [seat for seat, name in enumerate(folded) if name.startswith(typed)]
    if not found:
        raise InputError(sentences(f"{label}: {quoted(text)} is nobody under Stacks.", offer))
    if found[1:]:
        raise InputError(sentences(f"{label}: {quoted(text)} fits more than one player.", offer))
    return found[0]
