"""The widget for each kind of control."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from ...charts import Choice, Entry, Memory, Slider
from ...charts.controls import ChipSlider, Control
from ...charts.explorable import Refusal
from ...checks import InputError

_memories: dict[str, Any] = {}


def _shown(control: Control, value: Any) -> Any:
    return float(control.write(value)) if isinstance(control, Slider) else value


def input_for(control: Control) -> Any:
    common: dict[str, Any] = {
        "description": control.label,
        "style": {"description_width": "130px"},
        "layout": {"width": "480px"},
    }
    if isinstance(control, Choice):
        options = [(words, key) for key, words in control.options.items()]
        return widgets.Dropdown(options=options, value=control.default, **common)
    if isinstance(control, Memory):
        shared = _memories.setdefault(control.name, widgets.Text())
        shared.value = control.read(control.opening) or shared.value
        return shared
    if isinstance(control, Entry):
        hint = f"such as {control.examples[0]}"
        if control.multiline:  # Enter only adds a line, so the picture follows every key
            return widgets.Textarea(control.default, placeholder=hint, rows=control.lines, **common)
        return widgets.Text(control.default, placeholder=hint, continuous_update=False, **common)
    low, high, step, value = (_shown(control, x) for x in (control.low, control.high, control.step, control.default))
    slider = widgets.IntSlider if control.whole else widgets.FloatSlider
    decimals = len(control.write(control.step).partition(".")[2])
    common["readout"] = not isinstance(control, ChipSlider)
    return slider(value, min=low, max=high, step=step, readout_format=f".{decimals}f", **common)


def enter(widget: Any, control: Control, text: str) -> None:
    value = _shown(control, control.read(text))
    if isinstance(control, ChipSlider):  # it stretches to a value beyond its ends
        with widget.hold_trait_notifications():
            widget.min, widget.max, widget.value = min(control.low, value), max(control.high, value), value
    widget.value = value


def row_for(widget: Any, control: Control, answer: Callable[[Refusal | None], None]) -> Any:
    """With its unit. A slider's own read-out takes only what is within its ends, so one for chips gets a box."""
    if not isinstance(control, ChipSlider):
        return widgets.HBox([widget, widgets.Label(control.unit if isinstance(control, Slider) else "")])
    box = widgets.Text(control.write(widget.value), continuous_update=False, layout={"width": "90px"})
    widget.layout.width = "386px"

    def typed(_: Any) -> None:
        try:
            enter(widget, control, box.value)
        except InputError as error:
            answer(Refusal(str(error), control.name))
        else:
            answer(None)

    box.observe(typed, "value")
    widget.observe(lambda _: setattr(box, "value", control.write(widget.value)), "value")
    return widgets.HBox([widget, box, widgets.Label(control.unit)])
