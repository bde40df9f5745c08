"""Bounties: those that stand beside the stacks in a list, and a list of their own."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from ...checks import InputError, doubt, refusal
from ...language import say
from ...tables import in_full, sentences
from ..amounts import AMOUNT, BB, PERCENT, Amount
from ..asking import choose
from ..text import quoted
from .cells import Piece, Row, open_in, said, take_units, written
from .names import fit_to_show, names_in
from .rows import rows_in
from .sheet import Sheet
from .words import Role, role_of

_ON_A_HEAD = re.compile(r"(?i)(?<![a-z])(?:bounty|head)(?![a-z])|バウンティ")
_PERHAPS = re.compile(r"(?i)bount(?:y|ies)")
_PERHAPS_IF_MONEY = re.compile(r"(?i)(?<![a-z])(?:p?ko|knock-?out)")
_PAID_ALREADY = re.compile(r"(?i)\b(?:won|win\w*|earn\w*|collected|paid|count|in bounties)\b|獲得")


class Bounty(NamedTuple):
    """Its `name` is whatever was written for its owner, such as a position or a number, and may be empty."""

    name: str
    amount: Amount


def read_bounties(label: str, text: str) -> tuple[Bounty, ...]:
    """
    >>> [(name, *amount) for name, amount in read_bounties("Bounties", "Ann $40, Ben $12.50")]
    [('Ann', 40.0, '$'), ('Ben', 12.5, '$')]
    """
    sheet, found = Sheet(label, text, _respelt), []
    caption = re.fullmatch(r"(?i)bount\w+ ?\(\D+\)", sheet.plain[0])
    for cell in chain(*sheet.rows):
        cell.role = Role.PRIZE if cell.money and _ON_A_HEAD.search(cell.title or cell.text) else cell.role
        if caption:
            take_units(cell, caption[0], is_alone=True)
    rows = rows_in(sheet)
    cells = [_the_amount(label, row) for row in rows]
    for row, cell, amount, words in zip(rows, cells, bounty_amounts(sheet, cells), names_in(rows, cells), strict=True):
        words = words or [first for first in row[:1] if first.role is Role.RANK or first.places]
        name, value = fit_to_show(written(words)).rstrip(".:)"), in_full(amount.value)
        found.append(Bounty(name, amount))
        sheet.tell(
            [cell, *words],
            say("A bounty of {value} for {name}.", value=value, name=quoted(name))
            if name
            else say("A bounty of {value}.", value=value),
        )
    sheet.account([bounty.amount.value for bounty in found])
    if re.fullmatch(r"\d+,\d\d?", text.strip()):
        doubt(
            say(
                "{label}: {text} is read as one amount. For two, put a space after the comma.",
                label=label,
                text=quoted(text),
            )
        )
    return (*found,)


def _respelt(text: str) -> str:
    """A dash is no bounty, “1 250 €” is one amount, and the names may run above the amounts."""
    text = re.sub(r"(?im)(?<![^\s,;])(?:-|n/a|none)(?= *(?:[,;]|$))", "0", re.sub(r"(?i),? except\b", ",", text))
    text = re.sub(r"(?<![\d.,])(?<!\d )(\d) (\d{3})(?=(?:,\d\d)? ?€)", r"\1'\2", text)
    gap = r" *[,;] +| *;" if ", " in text or ";" in text else "[ ,]+"
    lines = [re.split(gap, line) for line in text.split("\n")]
    if "\t" not in text and _are_names_above_amounts([words for words in lines if any(words)]):
        return "\n".join(map("\t".join, lines))
    return text


def _are_names_above_amounts(lines: Sequence[Sequence[str]]) -> bool:
    if len(lines) != 2:
        return False
    names, amounts = lines
    are_names = not any(AMOUNT.search(name) or role_of(name) for name in names)
    return are_names and len(names) == len(amounts) > 1 and all(map(AMOUNT.fullmatch, amounts))


def _the_amount(label: str, row: Row) -> Piece:
    """Bounties are no larger or smaller than other numbers, so it takes a title, a currency or a colon to tell one."""
    found = [cell for cell in open_in(row) if not cell.is_glued or open_in(row) == [cell]]
    for tells in lambda c: c.role is Role.PRIZE, lambda c: c.unit not in ("", BB), lambda c: ":" in c.gap:
        found = [*filter(tells, found)] or found
    if not found:
        raise refusal("{label}: there is no amount in {row}.", label=label, row=said(row))
    if found[1:]:
        how = say("Give one for each player, or mark the bounty with a sign, as in “$10”.")
        raise InputError(sentences(say("{label}: {row} has several amounts.", label=label, row=said(row)), how))
    return found[0]


def bounty_amounts(sheet: Sheet, cells: Sequence[Piece]) -> list[Amount]:
    amounts = [*map(Amount, sheet.values(cells), (cell.unit for cell in cells))]
    for cell, (value, unit) in zip(cells, amounts, strict=True):
        if value < 0:
            raise refusal(
                "{label}: a bounty cannot be below 0, as {text} is.", label=sheet.label, text=quoted(cell.text)
            )
        if unit in (BB, PERCENT):
            raise refusal(
                "{label}: {text} is not money. Give each bounty as the prizes are.",
                label=sheet.label,
                text=quoted(cell.text),
            )
    return amounts


def bounty_cells(sheet: Sheet, rows: Sequence[Row], stacks: Sequence[Piece]) -> list[Piece | None]:
    """For each row. What is called a bounty is taken. Of other money beside chips, the reader is asked."""
    spare = [
        [cell for cell in row if cell.money and cell is not stack and cell.unit not in (BB, PERCENT)]
        for row, stack in zip(rows, stacks, strict=True)
    ]
    spare = [[cell for cell in row if not _PAID_ALREADY.search(cell.title or cell.text)] for row in spare]
    named = [next((c for c in row if _ON_A_HEAD.search(c.title or c.text)), None) for row in spare]
    if any(named) and not any(cell.text.endswith("bounties") for cell in chain(*spare)):  # or “1 bounty” is a count
        return named
    likely = [next(filter(_may_be_a_bounty, row), None) for row in spare]
    if (first := next(filter(None, likely), None)) and not any(stack.unit not in ("", BB) for stack in stacks):
        question = say("{label}: is {text} the bounty on that player's head?", label=sheet.label, text=said([first]))
        options = {"heads": say("Yes, count the bounties"), "other": say("No, leave it out")}
        if choose(question, options, about=first.title or first.unit) == "heads":
            return likely
    return [None] * len(rows)


def _may_be_a_bounty(cell: Piece) -> bool:
    words = cell.title or cell.text
    return bool(_PERHAPS.search(words) or (cell.unit and (_PERHAPS_IF_MONEY.search(words) or not cell.role)))
