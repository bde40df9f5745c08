"""Showing figures: `show`, a folder for each viewer, and the drawing and words that they share."""

import os
import sys
from typing import Any

from ..charts import Figure
from ..charts.solutions import tree_figure
from ..checks import InputError
from ..strategies import Play

__all__ = ["show"]

WIDGET = "application/vnd.jupyter.widget-view+json"
BUILDING_THE_SITE = "TOYPOKER_BUILDING_THE_SITE"  # which has no use for widgets


def show(figure: Figure | Play, **values: Any) -> None:
    """Show a figure in a notebook, with its controls starting at `values`. A solution is shown as a tree.

    Jupyter takes the widget; the website, and anything else without a kernel, takes the HTML.
    """
    from IPython.display import display

    from .browser.page import figure_html
    from .jupyter.widgets import FigureWidget

    if isinstance(figure, Play):
        figure = tree_figure(figure)
    if not isinstance(figure, Figure):
        raise InputError(f"show takes a figure itself, as in show(akq.equilibrium, b=0.5), not {type(figure).__name__}")
    figure = figure.starting_at(values)
    bundle: dict[str, Any] = {}
    if BUILDING_THE_SITE not in os.environ:
        # Spelt out, since ipywidgets 7, which Colab has, offers no way to ask for it.
        bundle[WIDGET] = {"version_major": 2, "version_minor": 0, "model_id": FigureWidget(figure).view.model_id}
    page = {} if "google.colab" in sys.modules else {"text/html": figure_html(figure)}  # or Colab might prefer it
    display(bundle | page | {"text/plain": figure.alt}, raw=True)  # type: ignore[no-untyped-call]
