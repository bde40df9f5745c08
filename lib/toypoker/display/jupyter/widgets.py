"""A figure in Jupyter: ipywidgets controls above pictures that the kernel redraws."""

import asyncio
from collections.abc import Mapping
from contextlib import nullcontext
from functools import partial
from html import escape
from itertools import count
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from ...charts import NARROW, Button, Entry, Figure, Memory, Panel
from ...charts.accounts import Account
from ...charts.chart import WIDE
from ...charts.controls import JOURNAL, Control, Values
from ...charts.explorable import Refusal
from ...charts.patience import one_slice
from ...checks import InputError
from ...language import say
from ..canvas import Canvas
from ..notes import csv_text, notes_html, save_label
from ..undo import FUTURE, PAST, Undo, rules_of_work
from .accounts import AccountView
from .inputs import draft_for, enter, input_for, kernel_loop, row_for
from .openings import Openings

LONE_PANEL_WIDTH = 480
BETWEEN_SLICES = 0.02
WRAPPING = {"flex_flow": "row wrap"}
SAVE = "save"
STEPS = Button(PAST, say("Undo"), {}), Button(FUTURE, say("Redo"), {})
WORKING, STALE = "toy-working", "toy-stale"
OUT_OF_DATE = say("The result is for your earlier values.")
OUR_FAULT = say("Your values are fine, but the book has a fault, which Jupyter's log names.")
# The browser does the waiting, so a quick redraw never flickers.
_STYLE = (
    f"<style>.{WORKING} {{ opacity: 0.45; cursor: progress; transition: opacity 0.2s 0.3s; }}"
    f".{STALE} {{ opacity: 0.3; filter: grayscale(1); }}"
    ".toy-widget table:has(.toy-links) :is(td, th) { text-align: left; vertical-align: top; }"
    ".toy-widget table:has(.toy-links) td:not(:last-child) { white-space: nowrap; }"
    ".toy-widget .toy-widget { margin: 8px 0; padding: 8px; border: 1px solid; }</style>"
)


class FigureWidget:
    """`view` is the widget to display; `inputs` holds the controls by name."""

    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        self._busy = False
        self._next_slice: asyncio.TimerHandle | None = None
        self._slots: list[_Slot] = []
        self._made: dict[str, Any] = {}
        self.inputs = {control.name: input_for(control) for control in figure.controls}
        self._chart = figure()
        self._undo = Undo(rules_of_work(figure, bool(self._chart.question)))
        answers = map(figure.control, self._undo.rules["answers"])
        self._drafts = {c.name: draft_for(self.inputs[c.name], c, self._hand_in) for c in answers}
        in_view = self.inputs | self._drafts
        self._rows = {c.name: row_for(in_view[c.name], c, partial(self._typed, c)) for c in figure.controls}
        self.accounts: dict[str, AccountView] = {}
        self._drawn_for = self._texts()
        self.pictures, self.buttons = widgets.Box(layout=WRAPPING), widgets.Box(layout=WRAPPING)
        self.notes, self.message, self.question = _html(""), _html(""), _html("")
        self._controls = widgets.VBox()
        caption = _html(f"<p><em>{escape(figure.caption)}</em></p>{_STYLE}")
        words_first = figure.table_first or (figure.words_first and not figure.form)  # or a long program comes first
        results = [self.notes, self.pictures] if words_first else [self.pictures, self.notes]
        parts = [self._controls, self.buttons, *results, caption]
        self.openings = Openings(lambda other: FigureWidget(other).view)
        parts.insert(parts.index(self.notes), self.openings.view)
        if self._chart.question:
            parts = [self.question, self.pictures, self._controls, self.buttons, self.notes, caption]
        if figure.form:
            parts.insert(0, widgets.Box([*map(self._button, figure.preset_buttons())], layout=WRAPPING))
        self._results = [*results, caption]
        self.view = widgets.VBox(parts, layout={"max_width": f"{WIDE + 40}px"})
        self.view.add_class("toy-widget")
        for control in figure.controls:
            self.inputs[control.name].observe(partial(self._changed, control), "value")
        self._redraw()

    def set(self, changes: Values) -> None:
        """Put the controls at their defaults plus `changes`, and redraw once."""
        self._enter(self._figure.texts(changes))

    def _enter(self, texts: Mapping[str, str]) -> None:
        self._write(texts)
        self._redraw()

    def _write(self, texts: Mapping[str, str]) -> None:
        self._busy = True
        for name, text in texts.items():
            enter(self.inputs[name], self._figure.control(name), text)
            if name in self._drafts:
                self._drafts[name].value = text
        self._busy = False

    def _changed(self, control: Control, change: Any) -> None:
        if self._busy:
            return
        if isinstance(control, Memory) and control.name != JOURNAL:  # another widget has moved on, as in a new run
            self._write(dict.fromkeys(self._drafts, ""))
        if not isinstance(control, Entry):
            self._undo.replacing(self._texts() | {control.name: str(change.old)}, self._texts())
        self._undo.note(control.name, "typed" if isinstance(control, Entry) else "set")
        self._redraw()

    def _typed(self, control: Control, text: str) -> None:
        """A box of chips also follows its slider. A corrected one may hold the old value again."""
        try:
            control.read(text)
        except InputError as error:
            self._say(Refusal(str(error), control.name))
            return
        if text != control.write(self.inputs[control.name].value):
            self._undo.note(control.name, "typed")
            self._enter({control.name: text})
        elif self._refused:
            self._redraw()

    def _hand_in(self) -> None:
        self._enter(self._drafted())

    def _row(self) -> list[Button]:
        figure, chart = self._figure, self._chart
        save = [Button(SAVE, save_label(figure), {})] * bool(chart.rows)
        steps = (button for button in STEPS if self._undo.steps[button.key])
        return [*figure.buttons(chart), *figure.reset(chart), *save, *steps]

    def _button(self, button: Button) -> Any:
        if (key := button.key) not in self._made:
            self._made[key] = widgets.Button(layout={"width": "auto"})
            self._made[key].on_click(self._save if key == SAVE else lambda _: self._press(key))
        self._made[key].description = button.label
        return self._made[key]

    def _save(self, _: Any) -> None:
        """Beside the notebook, and never over another file."""
        if self._refused or not self._chart.rows:
            return
        file = next(path for n in count(1) if not (path := Path(f"{self._figure.id}-{n}.csv")).exists())
        try:
            file.write_text(csv_text(self._chart), encoding="utf-8", newline="")
            words = say("Saved as {file}", file=file.resolve())
        except OSError as error:
            words = say("Nothing was saved: {error}", error=error)
        self.message.value = f'<p role="status">{escape(words)}</p>'

    def _press(self, key: str) -> None:
        """A hurried click can arrive after its button has gone."""
        before = self._texts()
        offered = {button.key: button.sets for button in self._figure.preset_buttons() + self._row()}
        if self._undo.steps.get(key):
            self._write({name: text for name, text in self._undo.step(key, before).items() if name != JOURNAL})
        elif key in offered:
            self._write(self._drafted() | dict(offered[key]))
            self._undo.replacing(before, self._texts(), key)
        self._redraw()

    def _drafted(self) -> dict[str, str]:
        return {name: box.value for name, box in self._drafts.items()}

    def _texts(self) -> dict[str, str]:
        return {name: str(widget.value) for name, widget in self.inputs.items()}

    def _redraw(self) -> None:
        if self._busy:
            return
        self.pictures.add_class(WORKING)
        try:
            self._draw()
        except Exception:
            self._say(Refusal(OUR_FAULT, None))
            raise
        finally:
            self.pictures.remove_class(WORKING)
            self.buttons.children = [*map(self._button, self._row())]

    def _draw(self) -> None:
        if self._next_slice:
            self._next_slice.cancel()
        loop = kernel_loop()  # without one nobody could press Cancel, so slow work is done at one go
        self._fill()
        with one_slice() if loop else nullcontext():
            answer = self._figure.answer(self._texts())
        if isinstance(answer, Refusal):
            self._say(answer)
            return
        values, chart = answer
        self._say(Refusal("", None, self._figure.hidden(values)))
        for name in (name for name, text in chart.remembers.items() if text != self.inputs[name].value):
            self._undo.note(name, "built")
        self._write(chart.remembers)
        self._slots += [_Slot() for _ in chart.panels[len(self._slots) :]]
        for slot, panel in zip(self._slots, chart.panels, strict=False):
            slot.draw(panel, alone=len(chart.panels) == 1)
        self.pictures.children = [slot.view for slot in self._slots[: len(chart.panels)]]
        self.notes.value = notes_html(chart, in_jupyter=True)
        self.openings.offer(chart)
        self.question.value = f"<p><b>{escape(chart.question)}</b></p>"
        self._chart, self._drawn_for = chart, self._texts()
        if loop and chart.unfinished:
            self._next_slice = loop.call_later(BETWEEN_SLICES, self._redraw)

    def _fill(self) -> None:
        """Undo goes back to before the reader changed the causes, or they would fill the form in again."""
        now = self._texts()
        texts, causes = self._figure.filling(now)
        if texts:
            self._undo.replacing(now | {name: self._drawn_for[name] for name in causes}, {**now, **texts})
            for name in causes:
                self._undo.note(name, "built")
            self._write(texts)
        accounts = self._figure.accounts(self._texts())
        for name in accounts.keys() - self.accounts.keys():
            self.accounts[name] = AccountView(lambda button: self._enter(button.sets))
            self._rows[name] = widgets.VBox([self._rows[name], self.accounts[name].view])
        for name, view in self.accounts.items():
            view.show(accounts.get(name, Account([], [])))

    def _say(self, refusal: Refusal) -> None:
        """The message goes under the field at fault or, if none is, under all of them."""
        self._refused = bool(refusal.message)
        self.message.value = refusal.message and f'<p role="alert"><b>{escape(refusal.message)}</b> {OUT_OF_DATE}</p>'
        for result in self._results:
            (result.add_class if refusal.message else result.remove_class)(STALE)
        if refusal.hidden is not None:
            for name, row in self._rows.items():
                row.layout.display = "none" if name in refusal.hidden else None
        rows = list(self._rows.values())
        rows.insert(list(self._rows).index(refusal.control) + 1 if refusal.control else len(rows), self.message)
        self._controls.children = rows


class _Slot:
    """The place of one panel: its title, and an image with the canvas that redraws it."""

    def __init__(self) -> None:
        self._canvas = Canvas()
        self._title = widgets.HTML()
        self._image = widgets.Image(format="png", layout={"width": "100%", "margin": "0"})
        self.view = widgets.VBox([self._title, self._image], layout={"max_width": "100%", "margin": "0 6px"})

    def draw(self, panel: Panel, alone: bool) -> None:
        width = WIDE if panel.wide else NARROW
        self.view.layout.width = f"{max(width, LONE_PANEL_WIDTH) if alone else width}px"
        self._title.value = f"<b>{escape(panel.title)}</b>" if panel.title else ""
        self._image.value = self._canvas.png(panel, width)


def _html(markup: str) -> Any:
    """With JupyterLab's own styles for paragraphs and tables."""
    return widgets.HTML(markup).add_class("jp-RenderedHTMLCommon")
