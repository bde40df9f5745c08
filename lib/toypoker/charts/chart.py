"""What a figure returns: panels made of six kinds of mark, a read-out, and perhaps a table.

Colours are names from `display.palette`. Marks are drawn in the order areas, lines, boxes, pieces, points, text.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..tables import Table

NARROW, WIDE = 340, 700
"""A panel's width in pixels. A wide panel is drawn narrow on a phone."""


@dataclass(frozen=True)
class Area:
    xs: Sequence[float]
    lows: Sequence[float]
    highs: Sequence[float]
    colour: str
    label: str = ""


@dataclass(frozen=True)
class Line:
    """A labelled line enters the legend and shows its values on hover."""

    xs: Sequence[float]
    ys: Sequence[float]
    colour: str
    label: str = ""
    width: float = 2.2
    dashed: bool = False


@dataclass(frozen=True)
class Box:
    """On the website, a click on a box with a tip puts what it `sets`, a name and a text, into that control."""

    left: float
    right: float
    bottom: float
    top: float
    colour: str
    label: str = ""
    opacity: float = 1
    tip: str = ""
    sets: tuple[str, str] | None = None


@dataclass(frozen=True)
class Points:
    xs: Sequence[float]
    ys: Sequence[float]
    colour: str
    label: str = ""
    hollow: bool = False


@dataclass(frozen=True)
class Text:
    """One line of text, centred on `y`. The anchor is "start", "middle" or "end"."""

    x: float
    y: float
    text: str
    colour: str = "ink"
    anchor: str = "middle"
    size: float = 12
    bold: bool = False


@dataclass(frozen=True)
class Slab:
    """A rectangle with round corners, centred on (x, y). Its `edge` is a colour, if it has one."""

    x: float
    y: float
    width: float
    height: float
    corner: float
    colour: str
    opacity: float = 1
    edge: str = ""


Part = Slab | Text


@dataclass(frozen=True)
class Pieces:
    """The same card or chip at each of many places: see `pieces`. Its `parts` are in pixels from there, y downwards.

    On the website, the nth piece with a `name` glides from where the nth of that name was.
    """

    xs: Sequence[float]
    ys: Sequence[float]
    colour: str
    parts: Sequence[Part]
    label: str = ""
    name: str = ""


Mark = Area | Line | Box | Pieces | Points | Text


@dataclass(frozen=True)
class Axis:
    """`ticks` pairs a value with its text. `hover` formats a value, in terms that Python and d3 share.

    On a `log` axis equal steps are equal factors, and every value must be above 0.
    """

    low: float
    high: float
    label: str = ""
    ticks: tuple[tuple[float, str], ...] = ()
    hover: str = ".2f"
    log: bool = False


@dataclass(frozen=True)
class Panel:
    """With a `brush`, a stroke across its boxes adds a line to their control: the brush, and what they set."""

    title: str
    x: Axis
    y: Axis
    marks: Sequence[Mark]
    height: int = 280
    wide: bool = False
    brush: str = ""

    @property
    def margins(self) -> tuple[int, int, int, int]:
        """Top, right, bottom and left, in pixels. A diagram has no axes and needs none."""
        return (26, 20, 42, 46) if self.x.ticks else (0, 0, 0, 0)


@dataclass(frozen=True)
class Button:
    """It `sets` the text of some controls, and leaves the others alone.

    Code knows it by its `key`, which no other button of its chart has. The `label` is only for the reader.
    On the website, its `shortcut` on the keyboard presses it.
    """

    key: str
    label: str
    sets: Mapping[str, str]
    shortcut: str = ""


@dataclass(frozen=True)
class Link:
    """To a `page` under `book`, such as "basics/akq", from a figure that is so many folders deep there.

    It may go to a `heading` there, with hyphens for spaces, or open the `figure` of that name with these `texts`.
    """

    words: str
    page: str
    heading: str = ""
    figure: str = ""
    texts: Mapping[str, str] = field(default_factory=dict)
    depth: int = 1


@dataclass(frozen=True)
class Chart:
    """`code` is Python for the reader to copy.

    A chart that asks the reader something has a `question`, and `buttons` to answer with.
    What it `remembers` becomes the text of those controls at once, with no button pressed.

    Where a game has several equilibria, two LP solvers may draw different ones. Such a chart lists in
    `invariants` the numbers that all of them share, and the website is tested on those.

    An `unfinished` chart stands in for one that is still being worked out: see `patience`. `rows` gives a result
    that the reader may save as CSV, and `hands` is a range to copy. A `caution` opens the read-out, before any doubt,
    and a `link` closes it. `row_links` close the rows of the table that have those numbers. An `overview` is a table
    before that one. A `handout` is a code or a link for the reader to pass on.
    """

    panels: Sequence[Panel]
    readout: str = ""
    table: Table | None = None
    code: str = ""
    question: str = ""
    buttons: Sequence[Button] = ()
    invariants: Sequence[float] = ()
    remembers: Mapping[str, str] = field(default_factory=dict)
    unfinished: bool = False
    rows: Callable[[], Iterable[Mapping[str, Any]]] | None = field(default=None, compare=False)
    hands: str = ""
    caution: str = ""
    link: Link | None = None
    row_links: Mapping[int, Sequence[Link]] = field(default_factory=dict)
    overview: Table | None = None
    handout: str | Link = ""
