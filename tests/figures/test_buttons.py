"""A button is known by its key, so a figure behaves the same in any language."""

import json
import random
from dataclasses import replace

import pytest

from toypoker.charts import controls
from toypoker.display.browser import worker
from toypoker.display.canvas import Canvas
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.figures import akq_table, practice, self_play, your_river
from toypoker.site import replies

SMALL_RIVER = {"oop": "KJs, 75s", "ip": "KQs, QQ", "ip_bets": "75%", "hands": "top pair"}


def relabelled(figure):
    """Each of its charts' buttons reads as if it were Reset, and each preset as another one."""

    def draw(**values):
        chart = figure.draw(**values)
        return replace(chart, buttons=[replace(button, label="Reset") for button in chart.buttons])

    return replace(figure, draw=draw, presets=dict(zip(reversed(figure.presets), figure.presets.values(), strict=True)))


@pytest.mark.parametrize(
    ("figure", "start"),
    [(akq_table.play, {}), (practice.basics, {}), (your_river.tool, SMALL_RIVER)],
    ids=["table", "practice", "river"],
)
def test_in_jupyter_the_same_presses_do_the_same_whatever_the_labels(figure, start, monkeypatch):
    monkeypatch.setattr(Canvas, "png", lambda *_: b"")
    monkeypatch.setattr(controls, "SystemRandom", lambda: random.Random(1))

    def walk(figure):
        widget, chooser, seen = FigureWidget(figure), random.Random(3), []
        widget.set(start)
        for _ in range(8):
            chooser.choice(widget.buttons.children[: len(widget._chart.buttons)]).click()
            assert len(set(widget.buttons.children)) == len(widget.buttons.children)
            seen.append(tuple(control.value for name, control in widget.inputs.items() if name != "progress"))
        widget.set({})
        return seen

    usual = walk(figure)
    assert len(set(usual)) > 2 and walk(relabelled(figure)) == usual


def test_the_website_gets_the_same_replies_whatever_the_labels(monkeypatch):
    def early(figure):
        monkeypatch.setattr(worker, "find", lambda _: figure)
        first = json.loads(worker.render(figure.name, "{}"))
        buttons = [(button["key"], button["sets"]) for button in first["buttons"]]
        return buttons, first["relative"], list(replies.early_texts(figure, []))

    usual = early(self_play.circles)
    assert usual[1] == ["back", "next"] and early(relabelled(self_play.circles)) == usual
