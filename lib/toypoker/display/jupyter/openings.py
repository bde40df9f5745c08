"""No link can give values to a notebook, so a chart's link to a figure is chosen from a list, and opens in place."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from ...charts import Chart, Figure
from ...charts.chart import Link
from ...figures import find
from ...language import say

NOTHING = say("Choose what to open here")


class Openings:
    def __init__(self, view_of: Callable[[Figure], Any]) -> None:
        self._view_of, self._links = view_of, dict[str, Link]()
        self._opened: Link | None = None
        self.choice = widgets.Dropdown(options=[NOTHING], layout={"width": "480px"})
        self.view = widgets.VBox()
        self.choice.observe(self._open, "value")

    def offer(self, chart: Chart) -> None:
        """What is open stays so, for as long as it is on offer."""
        rows = chart.table.rows if chart.table else []
        links = ((rows[row][0], link) for row, own in chart.row_links.items() for link in own if link.figure)
        self._links = {f"{link.words}: {' · '.join(cell.splitlines())}": link for cell, link in links}
        self._links |= {own.words: own for own in (chart.link, chart.handout) if isinstance(own, Link) and own.figure}
        if self.choice.options != (options := (NOTHING, *self._links)):
            self.choice.unobserve(self._open, "value")  # new options choose the first of them
            self.choice.options = options
            self.choice.value = next((key for key, link in self._links.items() if link == self._opened), NOTHING)
            self.choice.observe(self._open, "value")
        self._open()

    def _open(self, _: Any = None) -> None:
        link = self._links.get(self.choice.value)
        if link != self._opened or bool(self._links) != bool(self.view.children):
            opened = [self._view_of(find(link.figure).starting_at(link.texts))] if link else []
            self._opened, self.view.children = link, [self.choice, *opened] if self._links else []
