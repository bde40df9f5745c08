"""A table of text that prints well in a terminal and in a notebook."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from unicodedata import east_asian_width

from .language import say, say_as
from .notation import Mix, action_in_words

IN_ASCII = str.maketrans({"−": "-", "–": "-", "·": "|", "±": "+/-", "×": "x"})
"""For plain text: on Windows, what is printed to a pipe or a file must fit the local code page."""


@dataclass(frozen=True, repr=False)
class Table:
    """A row with a single cell is a heading for the rows below it. In HTML a cell may have several lines."""

    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    title: str = ""

    def __repr__(self) -> str:
        rows = [[cell.translate(IN_ASCII).replace("\n", " ") for cell in row] for row in (self.head, *self.rows)]
        widths = [
            max(map(width_of, column)) for column in zip(*(r for r in rows if len(r) == len(self.head)), strict=True)
        ]
        lines = ["  ".join(map(_padded, row, widths)).rstrip() for row in rows]
        return "\n".join([self.title.translate(IN_ASCII), *lines] if self.title else lines)

    def _repr_html_(self) -> str:
        return self.html({})

    def html(self, endings: Mapping[int, str]) -> str:
        """`endings` are HTML, to close the last cell of the rows with those numbers."""
        head = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in self.head)
        body = "".join(f"<tr>{self._cells(row, endings.get(i, ''))}</tr>" for i, row in enumerate(self.rows))
        caption = f"<caption>{escape(self.title)}</caption>" if self.title else ""
        table = f"<table>{caption}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        # A wide table scrolls sideways on a phone, so the keyboard has to be able to reach it.
        return f'<div class="toy-table" tabindex="0">{table}</div>'

    def _cells(self, row: Sequence[str], ending: str) -> str:
        if len(row) < len(self.head):
            return f'<th scope="rowgroup" colspan="{len(self.head)}">{escape(row[0])}</th>'
        *cells, last = (escape(cell).replace("\n", "<br>") for cell in row)
        return "".join(f"<td>{cell}</td>" for cell in (*cells, last + ending))


def _padded(cell: str, width: int) -> str:
    return cell + " " * (width - width_of(cell))


class PrintsAsTable:
    """Base of results that show themselves through `table()`."""

    def table(self) -> Table:
        raise NotImplementedError

    def __repr__(self) -> str:
        return repr(self.table())

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()


def percent(share: float, digits: int = 1) -> str:
    """
    >>> percent(0.5), percent(1 / 3), percent(-1e-12), percent(-0.25)
    ('50%', '33.3%', '0%', '−25%')
    """
    return f"{round(100 * float(share), digits) + 0:g}%".replace("-", "−")


def in_full(amount: float) -> str:
    """Chips or money, never as a power of ten.

    >>> in_full(1234567), in_full(12.5), in_full(100 / 3), in_full(2e15)
    ('1,234,567', '12.5', '33.3333', '2,000,000,000,000,000')
    """
    return f"{float(amount):,.{4 if abs(amount) >= 1 else 12}f}".rstrip("0").rstrip(".")


def signed(value: float, digits: int = 3) -> str:
    """
    >>> signed(0.25), signed(-0.25), signed(-1e-12)
    ('+0.250', '−0.250', '0.000')
    """
    rounded = round(float(value), digits)
    return f"{rounded:+,.{digits}f}".replace("-", "−") if rounded else f"{0:.{digits}f}"


def sentences(*parts: str) -> str:
    """A read-out, from whole sentences. An empty one is left out."""
    return " ".join(filter(None, parts)).replace("。 ", "。")


def listing(items: Iterable[str]) -> str:
    """Several phrases in a row."""
    return say_as("in a list", ", ").join(items)


def width_of(text: str) -> int:
    """In narrow letters. A Chinese or Japanese one is as wide as two."""
    return len(text) if text.isascii() else sum(1 + (east_asian_width(letter) in "WF") for letter in text)


def mix_in_parts(mix: Mix) -> list[str]:
    used = [(action_in_words(action), share) for action, share in mix.items() if share > 1e-9]
    return [
        say("always {action}", action=action) if len(used) == 1 else f"{percent(share)} {action}"
        for action, share in used
    ]


def mix_in_words(mix: Mix | None) -> str:
    """
    >>> mix_in_words({"x": 0.25, "b50": 0.75, "allin": 0}), mix_in_words({"f": 0, "c": 1})
    ('25% check · 75% bet 0.5 pot', 'always call')
    """
    return say("never gets here") if mix is None else " · ".join(mix_in_parts(mix))


def small_percent(share: float, digits: int = 1) -> str:
    """For an amount that a sentence rests on, and that must not be rounded to nothing.

    >>> small_percent(0.25), small_percent(1e-5), small_percent(1e-5, 2), small_percent(0)
    ('25%', 'less than 0.1%', 'less than 0.01%', '0%')
    """
    hidden = share > 0 and percent(share, digits) == "0%"
    return say("less than {share}", share=percent(10 ** (-(digits + 2)), digits)) if hidden else percent(share, digits)


def ordinal(place: int) -> str:
    """As a list of payouts or a CSV file spells it.

    >>> [ordinal(place) for place in (1, 2, 13, 23, 1111)]
    ['1st', '2nd', '13th', '23rd', '1,111th']
    """
    return f"{place:,}{'th' if place % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"


def place_in_words(place: int) -> str:
    """The same for a reader, in the language in use."""
    forms = {"st": say("{:,}st"), "nd": say("{:,}nd"), "rd": say("{:,}rd"), "th": say("{:,}th")}
    return forms[ordinal(place)[-2:]].format(place)


def short_amount(amount: float) -> str:
    """For a picture, where there is room for about five characters.

    >>> [short_amount(amount) for amount in (12.5, 1250, 830_000, 999_999, 1_250_000)]
    ['12.5', '1250', '830k', '1M', '1.25M']
    """
    rounded = float(f"{amount:.{4 if 1e3 <= abs(amount) < 1e4 else 3}g}")
    scales = ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k"))
    size, letter = next((scale for scale in scales if abs(rounded) >= max(1e4, scale[0])), (1, ""))
    return f"{rounded / size:g}{letter}".replace("-", "−")
