import json
import random
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from soundness import assert_sound
from support import ends
from toypoker.charts import Slider
from toypoker.charts.grids import is_grid
from toypoker.display.browser.page import figure_html
from toypoker.display.browser.worker import render
from toypoker.display.canvas import Canvas
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.figures import all_figures

MOST_CORNERS = 400
FIGURES = list(all_figures())
every_figure = pytest.mark.parametrize("figure", FIGURES, ids=lambda figure: figure.id)
every_explorable = pytest.mark.parametrize("figure", [f for f in FIGURES if f.controls], ids=lambda f: f.id)


def corners(figure):
    """Every combination of ends. Bystanders are interchangeable, so only the number at each end matters.

    A tool has too many controls for that, so they take turns. Of very many corners, a seeded sample stands for all.
    """
    if figure.form:
        yield from ({control.name: end} for control in figure.controls for end in ends(control))
        return
    names, seen = [control.name for control in figure.controls], set()
    combinations = list(product(*map(ends, figure.controls)))
    random.Random(0).shuffle(combinations)
    for combination in combinations:
        if len(seen) == MOST_CORNERS:
            return
        values = dict(zip(names, combination, strict=True))
        used = {name: value for name, value in values.items() if name not in figure.hidden(values)}
        key = tuple(sorted((re.sub(r"^stack\d", "seat", name), value) for name, value in used.items()))
        if key not in seen:
            seen.add(key)
            yield values


@every_figure
def test_every_corner_and_preset(figure):
    for values in [*corners(figure), *figure.presets.values()]:
        assert_sound(figure(**values))


@every_explorable
@settings(max_examples=15)
@given(data=st.data())
def test_anywhere_between_and_the_axes_hold_still(figure, data):
    def anywhere(control):
        if not isinstance(control, Slider):
            return st.sampled_from(ends(control))
        return (st.integers if control.whole else st.floats)(control.low, control.high)

    values = {control.name: data.draw(anywhere(control)) for control in figure.controls}
    assert_sound(chart := figure(**values))
    if figure.id != "builder-game" and values.get("table") != "own":  # there the reader's game sets the scale
        for panel, usual in zip(chart.panels, figure().panels, strict=False):
            assert not panel.x.ticks or panel.y == usual.y


@every_explorable
def test_the_jupyter_widget_redraws_at_both_ends_of_every_control(figure, monkeypatch):
    def png(canvas, panel, width):
        """Grids are slow and all alike, so after the first control their text stands in for their pixels."""
        return repr(panel).encode() if skip_grids and is_grid(panel) else really_draw(canvas, panel, width)

    really_draw, skip_grids = Canvas.png, False
    monkeypatch.setattr(Canvas, "png", png)
    widget = FigureWidget(figure)
    widget.set({})

    def pictures():
        return [widget.question.value.encode(), *(slot.children[1].value for slot in widget.pictures.children)]

    at_first, seen = pictures(), set()
    for control in figure.controls:
        for end in (ends(control)[0], ends(control)[-1]):
            widget.set({control.name: end})
            assert json.loads(render(figure.name, json.dumps(figure.texts({control.name: end}))))["notes"] == (
                widget.notes.value
            )
            seen.add(tuple(map(bytes, pictures())))
        skip_grids = True
    assert len(seen) > 1
    skip_grids = False
    widget.set({})
    assert pictures() == at_first  # nothing of the earlier drawings is left on the reused canvas


@every_figure
def test_the_page_has_a_picture_a_caption_and_alt_text(figure):
    html = figure_html(figure)
    assert html.count("<svg") >= len(figure().panels)
    assert figure().panels or figure().question
    assert len(figure.caption) > 20 and len(figure.alt) > 40
    assert bool(figure.presets or figure().buttons) == bool(figure.controls) or figure.id == "akq-table-reckoning"
