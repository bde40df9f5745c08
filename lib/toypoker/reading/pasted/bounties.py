"""Bounties: those that stand beside the stacks in a list, and a list of their own."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...checks import InputError
from ...tables import in_full
from ..amounts import BB, PERCENT, Amount
from ..asking import choose
from ..text import quoted
from .cells import Piece, Row, said, written
from .columns import amounts_in
from .names import fit_to_show, names_in
from .rows import rows_in
from .sheet import Sheet
from .words import Role

_ON_A_HEAD = re.compile(r"(?i)(?<![a-z])(?:bounty|head)(?![a-z])|バウンティ")
_PERHAPS = re.compile(r"(?i)bounties")
_PERHAPS_IF_MONEY = re.compile(r"(?i)(?<![a-z])(?:p?ko|knock-?out)")
_PAID_ALREADY = re.compile(r"(?i)\b(?:won|win\w*|earn\w*|collected|paid|count|in bounties)\b|獲得")


class Bounty(NamedTuple):
    """Its `name` is a player's, or empty."""

    name: str
    amount: Amount


def read_bounties(label: str, text: str) -> tuple[Bounty, ...]:
    """
    >>> [(name, *amount) for name, amount in read_bounties("Bounties", "Ann $40, Ben $12.50")]
    [('Ann', 40.0, '$'), ('Ben', 12.5, '$')]
    """
    sheet = Sheet(label, text, _without_remarks)
    rows = rows_in(sheet)
    cells = amounts_in(sheet, rows, Role.PRIZE, lambda cell: bool(cell.unit) - cell.is_glued)
    found = []
    for cell, amount, name in zip(cells, bounty_amounts(sheet, cells), names_in(rows, cells), strict=True):
        found.append(Bounty(fit_to_show(written(name)), amount))
        sheet.tell([cell, *name], as_a_bounty(amount.value))
    sheet.account([bounty.amount.value for bounty in found])
    return (*found,)


def _without_remarks(text: str) -> str:
    """Here every amount is a bounty, and a heading may call it so."""
    text = re.sub(r"(?i)(?<=[\d€円]) (?:bounty|each|a head)\b|\bbounty:? (?=\W?\d)", "", text)
    return re.sub(r"(?im)^([^\d\n]*)(?:\bbount(?:y|ies)\b|バウンティ)(?=[^\d\n]*$)", r"\1Amount", text)


def as_a_bounty(value: float) -> str:
    return f"The bounty is {in_full(value)}."


def bounty_amounts(sheet: Sheet, cells: Sequence[Piece]) -> list[Amount]:
    amounts = [*map(Amount, sheet.values(cells), (cell.unit for cell in cells))]
    for cell, (value, unit) in zip(cells, amounts, strict=True):
        if value < 0:
            raise InputError(f"{sheet.label}: a bounty cannot be below 0, as {quoted(cell.text)} is.")
        if unit in (BB, PERCENT):
            raise InputError(f"{sheet.label}: {quoted(cell.text)} is not money. Give each bounty as the prizes are.")
    return amounts


def bounty_cells(sheet: Sheet, rows: Sequence[Row], stacks: Sequence[Piece]) -> list[Piece | None]:
    """For each row. What is called a bounty is taken. Of other money beside chips, the reader is asked."""
    spare = [
        [cell for cell in row if cell.money and cell is not stack and cell.unit not in (BB, PERCENT)]
        for row, stack in zip(rows, stacks, strict=True)
    ]
    spare = [[cell for cell in row if not _PAID_ALREADY.search(cell.title or cell.text)] for row in spare]
    if any(named := [next((c for c in row if _ON_A_HEAD.search(c.title or c.text)), None) for row in spare]):
        return named
    likely = [next(filter(_may_be_a_bounty, row), None) for row in spare]
    if (first := next(filter(None, likely), None)) and not any(stack.unit not in ("", BB) for stack in stacks):
        question = f"{sheet.label}: is {said([first])} the bounty on that player's head?"
        options = {"heads": "Yes, count the bounties", "other": "No, leave it out"}
        if choose(question, options, about=first.title or first.unit) == "heads":
            return likely
    return [None] * len(rows)


def _may_be_a_bounty(cell: Piece) -> bool:
    words = cell.title or cell.text
    return bool(_PERHAPS.search(words) or (cell.unit and (_PERHAPS_IF_MONEY.search(words) or not cell.role)))
