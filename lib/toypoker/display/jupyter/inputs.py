"""The widget for each kind of control."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets as widgets

from ...charts import Choice, Entry, Memory, Slider
from ...charts.controls import ChipSlider, Control, Ticks
from ...checks import InputError
from ...language import say

AFTER_ENTER = 0.3

_memories: dict[str, Any] = {}


def _shown(control: Control, value: Any) -> Any:
    return float(control.write(value)) if isinstance(control, Slider) else value


def _look(control: Control, width: int = 480) -> dict[str, Any]:
    return {"description": control.label, "style": {"description_width": "130px"}, "layout": {"width": f"{width}px"}}


def input_for(control: Control) -> Any:
    common = _look(control)
    if isinstance(control, Choice):
        options = [(words, key) for key, words in control.options.items()]
        return widgets.Dropdown(options=options, value=control.default, **common)
    if isinstance(control, Memory):
        shared = _memories.setdefault(control.name, widgets.Text())
        shared.value = control.read(control.opening) or shared.value
        return shared
    if isinstance(control, Entry):
        hint = control.placeholder
        if control.multiline:  # Enter only adds a line, so the picture follows every key
            return widgets.Textarea(control.default, placeholder=hint, rows=max(2, control.lines), **common)
        return widgets.Text(control.default, placeholder=hint, continuous_update=False, **common)
    return widgets.FloatText(control.default) if isinstance(control, ChipSlider) else _slider(control, **common)


def _slider(control: Slider, **options: Any) -> Any:
    low, high, step, value = (_shown(control, x) for x in (control.low, control.high, control.step, control.default))
    slider = widgets.IntSlider if control.whole else widgets.FloatSlider
    decimals = len(control.write(control.step).partition(".")[2])
    return slider(value, min=low, max=high, step=step, readout_format=f".{decimals}f", **options)


def enter(widget: Any, control: Control, text: str) -> None:
    """Undo may bring back text that is refused."""
    value = text
    with suppress(InputError):
        value = _shown(control, control.read(text))
    widget.value = value


def kernel_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


def draft_for(widget: Any, control: Control, hand_in: Callable[[], None]) -> Any:
    """A box in front of an answer, which is scored. Enter hands it in, and merely leaving the box does not.

    The browser reports Enter first, and then the box's text, unless it sent that when the box was last left.
    """
    box, waiting = input_for(control), list[asyncio.TimerHandle]()

    def settle(_: Any = None) -> None:
        if waiting:
            waiting.pop().cancel()
            hand_in()

    def heard(_: Any, content: dict[str, Any], buffers: Any) -> None:
        if content.get("event") != "submit" or waiting:
            return
        if loop := kernel_loop():
            waiting.append(loop.call_later(AFTER_ENTER, settle))
        else:
            hand_in()

    box.on_msg(heard)
    box.observe(settle, "value")
    widgets.dlink((widget, "value"), (box, "value"))
    return box


def _chooser(box: Any) -> Any:
    chooser = widgets.FileUpload(description=say("Choose files"), multiple=True)

    def add(_: Any) -> None:
        files = chooser.value.values() if isinstance(chooser.value, dict) else chooser.value  # Colab's has a dict
        texts = (str(file["content"], "utf-8-sig", "replace") for file in files)
        box.value = "\n\n".join([box.value, *texts]).strip()

    chooser.observe(add, "value")
    return chooser


def _ticks(text: Any, control: Ticks) -> Any:
    boxes = {key: widgets.Checkbox(description=words, indent=False) for key, words in control.options.items()}

    def follow(_: Any = None) -> None:
        for key, box in boxes.items():
            box.value = key in text.value.split()

    def ticked(key: str, change: Any) -> None:
        if change.new != (key in (keys := text.value.split())):
            text.value = " ".join([*keys, key] if change.new else [other for other in keys if other != key])

    follow()
    text.observe(follow, "value")
    for key, box in boxes.items():
        box.layout.width = "210px"
        box.observe(partial(ticked, key), "value")
    return widgets.Box([*boxes.values()], layout={"flex_flow": "row wrap"})


def row_for(widget: Any, control: Control, typed: Callable[[str], None]) -> Any:
    """With its unit. No slider holds a value beyond its ends, so chips are kept out of sight, behind one and a box."""
    if isinstance(control, Ticks):
        return _ticks(widget, control)
    if isinstance(control, Entry) and control.collects:
        return widgets.HBox([widget, _chooser(widget)])
    if not isinstance(control, ChipSlider):
        return widgets.HBox([widget, widgets.Label(control.unit if isinstance(control, Slider) else "")])
    slider = _slider(control, readout=False, **_look(control, width=386))
    box = widgets.Text(control.write(widget.value), continuous_update=False, layout={"width": "90px"})

    def within_reach() -> float:
        """On a step, or the browser would round it and send that back."""
        return float(min(max(round(widget.value / control.step) * control.step, control.low), control.high))

    def dragged(_: Any) -> None:
        if abs(slider.value - within_reach()) > 1e-9:
            widget.value = slider.value

    def follow(_: Any) -> None:
        slider.value, box.value = within_reach(), control.write(widget.value)

    for source, listener in (slider, dragged), (box, lambda _: typed(box.value)), (widget, follow):
        source.observe(listener, "value")
    return widgets.HBox([slider, box, widgets.Label(control.unit)])
