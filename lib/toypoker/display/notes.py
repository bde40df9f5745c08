"""The words under a picture, as HTML: its legend, read-out, range, table and code. The same in all three places.

And its rows, as CSV.
"""

import re
from html import escape
from itertools import chain
from urllib.parse import urlencode

from ..charts import Area, Box, Chart, Figure, Line, Mark, Pieces, Points, Text
from ..charts.chart import Link
from ..charts.explorable import figure_id
from ..language import ENGLISH, TRANSLATED, language, say
from .palette import AREA_OPACITY, themed

BYTE_ORDER_MARK = "\ufeff"  # without it Excel takes UTF-8 for the machine's own code page
_BARE = re.compile(r"-?[0-9.]+(?:e[-+]?[0-9]+)?|\w[\w ]*|")
_FORMULA = re.compile(r"\s*[-=+@\uff0d\uff1d\uff0b\uff20]")


def notes_html(chart: Chart, in_jupyter: bool = False) -> str:
    labelled: dict[str, Mark] = {}
    for mark in (mark for panel in chart.panels for mark in panel.marks):
        if not isinstance(mark, Text) and mark.label:
            # Of boxes that share a label, the legend shows the strongest.
            labelled[mark.label] = max(labelled.get(mark.label, mark), mark, key=lambda m: getattr(m, "opacity", 1))
    keys = " ".join(
        f'<span style="white-space:nowrap;margin-right:1em">{_swatch(mark)} {escape(label)}</span>'
        for label, mark in labelled.items()
    )
    legend = f'<p class="toy-legend">{keys}</p>' if keys else ""
    link = _anchor(chart.link, in_jupyter) if chart.link else ""
    readout = f'<p class="toy-readout">{escape(chart.readout)}{link}</p>' if chart.readout else ""
    listing = "" if in_jupyter else " hidden"  # the website has a button that copies it
    code = f'<pre class="toy-code" tabindex="0"{listing}>{escape(chart.code)}</pre>' if chart.code else ""
    hands = f'<p class="toy-hands" style="user-select:all">{escape(chart.hands)}</p>' if chart.hands else ""
    endings = {
        row: f'<div class="toy-links">{"".join(_anchor(link, in_jupyter, new_tab=True) for link in links)}</div>'
        for row, links in chart.row_links.items()
    }
    tables = "".join(table.html(ends) for table, ends in [(chart.overview, {}), (chart.table, endings)] if table)
    return legend + readout + _handout(chart.handout, in_jupyter) + hands + tables + code


def _handout(handout: str | Link, in_jupyter: bool) -> str:
    """Only a page knows its own address, so `web/handout.js` writes a link out in full."""
    if not handout:
        return ""
    if isinstance(handout, str):
        parts = f'<code style="user-select:all;overflow-wrap:anywhere">{escape(handout)}</code>'
        parts += '<button type="button" data-handout>Copy code</button>' * (not in_jupyter)
    elif in_jupyter:
        parts = "To get the link and its QR code, use the website."
    else:
        parts = (
            f'<div class="toy-qr" role="img" aria-label="The QR code"></div>{_anchor(handout, False, new_tab=True)}'
            "<p>Let students scan it, or send them the link.</p>"
            '<button type="button" data-handout>Copy the link</button>'
        )
    return f'<div class="toy-handout">{parts}</div>'


def _anchor(link: Link, in_jupyter: bool, new_tab: bool = False) -> str:
    """JupyterLab does not handle a widget's links, and following one in the same tab would reload it.

    Nor can a link give values to a notebook, so there the widget offers to open such a figure itself.
    """
    if in_jupyter and link.figure:
        return ""
    anchor = link.heading if in_jupyter else link.heading.lower()
    if own := figure_id(link.figure):
        anchor = f"{own}?{urlencode({f'{own}.{name}': text for name, text in link.texts.items()})}"
    address = f"{'../' * link.depth}{link.page}.{'ipynb' if in_jupyter else 'html'}{'#' * bool(anchor)}{anchor}"
    words = link.words
    if language() != ENGLISH and link.page not in TRANSLATED:
        address, words = address.replace(link.page, f"../../book/{link.page}", 1), words + say(" (in English)")
    look = ' target="_blank"' * (in_jupyter or new_tab) + ' style="text-decoration:underline"' * in_jupyter
    return f' <a href="{escape(address)}"{look}>{escape(words)}</a>'


def save_label(figure: Figure) -> str:
    return say("Save progress") if figure.has_journal else say("Save CSV")


def csv_text(chart: Chart) -> str:
    """The whole file, to be saved as UTF-8."""
    rows = iter(chart.rows() if chart.rows else ())
    first = next(rows, None)
    lines = chain([list(first)], (row.values() for row in chain([first], rows))) if first else ()
    return BYTE_ORDER_MARK + "".join(",".join(map(_cell, line)) + "\r\n" for line in lines)


def _cell(value: object) -> str:
    """A spreadsheet runs text that begins like a formula, and may split at a semicolon or a tab as well as a comma."""
    text = "" if value is None else str(value)
    if _BARE.fullmatch(text):
        return text
    return '"' + "'" * bool(_FORMULA.match(text)) + text.replace('"', '""') + '"'


def _swatch(mark: Mark) -> str:
    colour = themed(mark.colour)
    match mark:
        case Line(dashed=dashed):
            style = f"width:20px;border-top:2px {'dashed' if dashed else 'solid'} {colour}"
        case Points(hollow=hollow):
            fill = "none" if hollow else colour
            style = f"width:10px;height:10px;border:2px solid {colour};border-radius:50%;background:{fill}"
        case Area():
            style = f"width:13px;height:13px;background:{colour};opacity:{AREA_OPACITY + 0.1:g}"
        case Box() | Pieces():
            style = f"width:13px;height:13px;background:{colour};opacity:{getattr(mark, 'opacity', 1):.2g}"
    return f'<span style="display:inline-block;box-sizing:border-box;vertical-align:middle;{style}"></span>'
