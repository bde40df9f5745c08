import json
import math
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import ends, reference
from toypoker.display.browser import render
from toypoker.display.page import figure_html
from toypoker.display.widgets import FigureWidget
from toypoker.figures.chart import Box, Line, Points, Text
from toypoker.figures.controls import Slider
from toypoker.figures.figure import all_figures

FIGURES = list(all_figures())
every_figure = pytest.mark.parametrize("figure", FIGURES, ids=lambda figure: figure.id)
every_explorable = pytest.mark.parametrize("figure", [f for f in FIGURES if f.controls], ids=lambda f: f.id)


def corners(figure):
    """Every combination of ends. Bystanders are interchangeable, so only the number at each end matters."""
    names, seen = [control.name for control in figure.controls], set()
    for combination in product(*map(ends, figure.controls)):
        values = dict(zip(names, combination, strict=True))
        used = {name: value for name, value in values.items() if name not in figure.hidden(values)}
        key = tuple(sorted((re.sub(r"^stack\d", "seat", name), value) for name, value in used.items()))
        if key not in seen:
            seen.add(key)
            yield values


def within(value, axis):
    low, high = sorted((axis.low, axis.high))
    return low - 1e-9 <= value <= high + 1e-9


def assert_sound(chart):
    words = chart.readout + repr(chart.table or "")
    for panel in chart.panels:
        for mark in panel.marks:
            numbers = [x for value in vars(mark).values() if isinstance(value, list) for x in value]
            assert all(map(math.isfinite, numbers))
            if isinstance(mark, Box):
                # A frequency is a bar's length, so one outside [0, 1] would leave the picture.
                assert mark.left <= mark.right
                xs, ys = [mark.left, mark.right], [mark.bottom, mark.top]
                words += f"\n{mark.tip}"
            elif isinstance(mark, Text):
                xs, ys = [mark.x], [mark.y]
                words += f"\n{mark.text}"
            else:
                assert not isinstance(mark, Line | Points) or len(mark.xs) == len(mark.ys)
                assert not isinstance(mark, Line) or len(mark.xs) != 1, "a line through one point does not show"
                xs, ys = (mark.xs, mark.ys) if isinstance(mark, Points) else ((), ())
            assert all(within(x, panel.x) for x in xs), mark
            assert all(within(y, panel.y) for y in ys), mark
    assert not re.search(r"\b(nan|inf|None)\b", words)
    for share in re.findall(r"(−?[\d.]+)% (?:check|call|fold|bet|raise|all-in)\b", words):
        assert 0 <= float(share) <= 100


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

    chart = figure(**{control.name: data.draw(anywhere(control)) for control in figure.controls})
    assert_sound(chart)
    if figure.id != "builder-game":  # there the reader's game sets the scale
        for panel, usual in zip(chart.panels, figure().panels, strict=False):
            assert not panel.x.ticks or panel.y == usual.y


@every_explorable
def test_the_jupyter_widget_redraws_at_both_ends_of_every_control(figure):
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
    assert len(seen) > 1
    widget.set({})
    assert pictures() == at_first  # nothing of the earlier drawings is left on the reused canvas


@every_figure
def test_the_page_has_a_picture_a_caption_and_alt_text(figure):
    html = figure_html(figure)
    assert html.count("<svg") >= len(figure().panels)
    assert figure().panels or figure().question
    assert len(figure.caption) > 20 and len(figure.alt) > 40
    assert bool(figure.presets or figure().buttons) == bool(figure.controls) or figure.id == "akq-table-reckoning"


def test_released_links_still_open():
    """`links.json` holds, for each figure, the extreme values that a link of an earlier release can carry."""
    released = reference("links")
    explorables = {figure.id: figure for figure in FIGURES if figure.controls}
    assert set(released) == set(explorables), "add each new explorable to links.json, and remove none"
    for name, controls in released.items():
        for key, promised in controls.items():
            control = explorables[name].control(key)
            assert getattr(control, "unit", None) == promised.get("unit")
            assert [control.write(control.read(text)) for text in promised["values"]] == promised["values"]
