"""The words under a picture, as HTML: its legend, read-out, range, table and code. The same in all three places.

And its rows, as CSV.
"""

import csv
from html import escape
from io import StringIO

from ..charts import Area, Box, Chart, Line, Mark, Points, Text
from .palette import AREA_OPACITY, themed


def notes_html(chart: Chart) -> str:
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
    readout = f'<p class="toy-readout">{escape(chart.readout)}</p>' if chart.readout else ""
    code = f'<pre class="toy-code" tabindex="0">{escape(chart.code)}</pre>' if chart.code else ""
    hands = f'<p class="toy-hands" style="user-select:all">{escape(chart.hands)}</p>' if chart.hands else ""
    return legend + readout + hands + (chart.table._repr_html_() if chart.table else "") + code


def csv_text(chart: Chart) -> str:
    rows, file = iter(chart.rows() if chart.rows else ()), StringIO()
    if first := next(rows, None):
        writer = csv.writer(file)
        writer.writerows([first.keys(), first.values()])
        writer.writerows(row.values() for row in rows)
    return file.getvalue()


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
        case Box(opacity=opacity):
            style = f"width:13px;height:13px;background:{colour};opacity:{opacity:.2g}"
    return f'<span style="display:inline-block;box-sizing:border-box;vertical-align:middle;{style}"></span>'
