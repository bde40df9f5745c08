"""Which cells of a row are the player's name."""

import re
from collections.abc import Sequence
from itertools import takewhile

from .cells import Piece, Row, written
from .seats import position_of
from .words import Role

LONGEST_NAME = 40
_TIED = re.compile(r"[T=]-?\d+|\d+[T=]")  # a shared rank
JOINER = "\u200d"  # within an emoji


def names_in(rows: Sequence[Row], amounts: Sequence[Piece]) -> list[Row]:
    """A number beside a name is part of it, unless every row has one there."""
    names = [*map(_name_in, rows, amounts)]
    for end, rest in (0, slice(1, None)), (-1, slice(-1)):
        while names[1:] and all(name[1:] and name[end].money and not name[end].is_glued for name in names):
            if len({written(name[rest]) for name in names}) == 1:
                break
            names = [name[rest] for name in names]
    return names


def _name_in(row: Row, amount: Piece) -> Row:
    """Its column, or what comes between any rank or seat and the stack, or else what follows the stack."""
    if amount.column is not None:
        words = [cell for cell in row if cell.is_words and cell.role in (None, Role.RANK, Role.SEAT, Role.NAME)]
        likely = [cell for cell in words if not position_of(cell.text) and not _TIED.fullmatch(cell.text)]
        return ([cell for cell in words if cell.role is Role.NAME] or likely or words)[:1]
    at = row.index(amount)
    for cells in row[:at], row[at + 1 :]:
        first = next((i for i, cell in enumerate(cells) if not (cell.role or cell.places)), len(cells))
        name = [*takewhile(lambda cell: not cell.role, cells[first : 6 + first])]
        if name and (cells[0] is row[0] or name[0].is_words):
            return name
    return [cell for cell in row[:1] if cell.role is Role.SEAT]


def fit_to_show(name: str) -> str:
    name = " ".join("".join(letter if letter.isprintable() or letter == JOINER else " " for letter in name).split())
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
