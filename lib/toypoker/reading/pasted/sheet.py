"""A paste, and the account of what became of each of its lines."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from ...checks import doubt
from ...language import say
from ...tables import sentences
from ..amounts import MAX_PASTED, SCALES, plain_text, values_of
from ..asking import Outcome, account_for, choose
from ..text import quoted
from .cells import Piece, Row, open_in, said
from .layout import laid_out
from .words import Role

MOST_TOLD = 9


class Sheet:
    """`rows` of cells under a `heading`. Each kind of list has words of its own to `respell` first."""

    def __init__(self, label: str, text: str, respell: Callable[[str], str] = str, of_prizes: bool = False) -> None:
        plain = plain_text(label, "\n".join(text.splitlines()) if len(text) <= MAX_PASTED else text)
        self.label, self.typed, self.of_prizes = label, text.splitlines(), of_prizes
        self.plain = respell(plain).split("\n")
        lines = {i: line.strip(" ") for i, line in enumerate(self.plain) if re.search(r"\w", line)}
        self.heading, self.rows = laid_out(label, lines, self.typed)
        self.told = defaultdict(list, {cell.line: [(say("The heading."), True)] for cell in self.heading})
        self._used: set[Piece] = set()
        self._doubted: list[Row] = []

    def values(self, amounts: Sequence[Piece]) -> list[float]:
        """In “45k, 30, 25”, the scale may have been written only once."""
        found = [cell.money for cell in amounts if cell.money]
        values = values_of(self.label, found)
        scaled = {value: one["scale"].strip() for one, value in zip(found, values, strict=True) if one["scale"]}
        least = min(999, min(scaled, default=0) / 100)
        small = [i for i, one in enumerate(found) if not one["scale"] and 0 < values[i] <= least]
        if small and len(small) + 1 == len(found):
            (scale,), bare = scaled.values(), found[small[0]][0]
            options = {
                "bare": say("Just {bare}", bare=bare),
                "scaled": say("{bare}{scale}, and the others likewise", bare=bare, scale=scale),
            }
            if (
                choose(say("{label}: what is {bare}?", label=self.label, bare=quoted(bare)), options, about=scale)
                == "scaled"
            ):
                return [value * 10 ** SCALES[scale.lower()] if i in small else value for i, value in enumerate(values)]
        return values

    def tell(self, cells: Sequence[Piece], became: str, counts: bool = True) -> None:
        self._used.update(cells)
        for line in {cell.line for cell in cells}:
            self.told[line].append((became, counts))

    def retell(self, line: int, became: str) -> None:
        """Of a line that may have been left out, but is of use after all."""
        self.told[line] = [*((words, True) for words, counts in self.told[line] if counts), (became, True)]

    def leave_out(self, row: Row, why: str, may_belong: bool = False) -> None:
        self.tell(row, why, counts=False)
        self._doubted += [row] * may_belong

    def account(self, values: Sequence[float]) -> None:
        """A row that may belong is doubted, unless it holds the sum, the mean or an extreme of the `values`."""
        unused = defaultdict[int, list[str]](list)
        figures = (sum(values), sum(values) / len(values), max(values), min(values)) if values else ()
        for cell in (cell for row in self.rows for cell in row if cell.money and cell not in self._used):
            unused[cell.line] += [quoted(cell.text)] * (cell.role is not Role.RANK)
        account_for(self._outcome(i, unused[i]) for i, line in enumerate(self.typed) if line.strip())
        rows = [r for r in self._doubted if not any(abs(c.size - f) <= f / 500 for c in open_in(r) for f in figures)]
        if rows[1:]:
            doubt(
                say(
                    "{label}: {count:,} lines are left out that may belong, and the first is {text}.",
                    label=self.label,
                    count=len(rows),
                    text=said(rows[0]),
                )
            )
        elif rows:
            doubt(say("{label}: {text} is left out.", label=self.label, text=said(rows[0])))

    def _outcome(self, line: int, unused: Sequence[str]) -> Outcome:
        words, counts = zip(*self.told[line] or [(say("Left out: no part of the list."), False)], strict=True)
        more = say("There are {count:,} more.", count=len(words) - MOST_TOLD) if words[MOST_TOLD:] else ""
        lost = say("Left out: {unused}.", unused=", ".join(unused[:MOST_TOLD])) if unused else ""
        return Outcome(self.typed[line], sentences(*words[:MOST_TOLD], more, lost), all(counts) and not lost)
