import math
import random
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from soundness import assert_sound
from support import another_end, ends, movable
from toypoker.charts import Slider
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.display.notes import notes_html
from toypoker.figures import all_figures, find

MOST_CORNERS = 64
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
    choices, pick = [ends(control) for control in figure.controls], random.Random(0).choice
    if math.prod(map(len, choices)) <= MOST_CORNERS:
        combinations = product(*choices)
    else:
        combinations = (map(pick, choices) for _ in range(10 * MOST_CORNERS))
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
@settings(max_examples=8)
@given(data=st.data())
def test_anywhere_between_and_the_axes_hold_still(figure, data):
    def anywhere(control):
        if not isinstance(control, Slider):
            return st.sampled_from(ends(control))
        return (st.integers if control.whole else st.floats)(control.low, control.high)

    values = {control.name: data.draw(anywhere(control)) for control in figure.controls}
    assert_sound(chart := figure(**values))
    if (
        figure.id not in ("builder-game", "train-progress", "league-results") and values.get("table") != "own"
    ):  # the reader's scale
        for panel, usual in zip(chart.panels, figure().panels, strict=False):
            assert not panel.x.ticks or panel.y == usual.y


def pictures(widget):
    words = widget.question.value if widget.pictures.children else widget.question.value + str(widget._chart)
    return words, *(bytes(slot.children[1].value) for slot in widget.pictures.children)


@every_explorable
def test_the_jupyter_widget_follows_its_controls_to_both_ends(figure):
    widget = FigureWidget(figure)
    seen = {pictures(widget)}
    moved = movable(figure)[:1] if figure.form else figure.controls  # a tool's examples do not all go together
    for end in 0, -1:
        values = {control.name: ends(control)[end] for control in moved}
        widget.set(values)
        assert widget.notes.value == notes_html(figure(**values), in_jupyter=True)
        seen.add(pictures(widget))
    assert len(seen) > 1


@pytest.mark.paints
@pytest.mark.parametrize("name", ["akq.ev_by_size", "zero_one.any_size", "self_play.race", "last_stand.equity_grid"])
def test_a_reused_canvas_keeps_nothing_of_an_earlier_drawing(name):
    figure = find(name)
    widget, control = FigureWidget(figure), figure.controls[0]
    at_first = pictures(widget)
    widget.set({control.name: another_end(control)})
    assert pictures(widget) != at_first
    widget.set({})
    assert pictures(widget) == at_first


@every_figure
def test_there_is_a_picture_a_caption_and_alt_text(figure):
    assert figure().panels or figure().question or figure().table or figure().handout
    assert len(figure.caption) > 20 and len(figure.alt) > 40
    assert bool(figure.presets or figure().buttons) == bool(figure.controls) or figure.id == "akq-table-reckoning"
