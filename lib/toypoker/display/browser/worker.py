"""The Python side of the website's worker: text from the controls in, a chart as JSON out."""

import json
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from ...charts import NARROW, Figure, Panel, Slider, prepared
from ...charts.chart import WIDE
from ...charts.controls import JOURNAL
from ...charts.explorable import Refusal
from ...charts.patience import one_slice
from ...figures import find
from ...solver import linear_program
from ..accounts import account_html
from ..notes import csv_text, notes_html

_journal: dict[str, str] = {}


def render(name: str, texts_json: str) -> str:
    """The reply has either `refused`, a message for the reader, or all that the page needs to redraw.

    Both kinds have what is `filled` into the form, and the `accounts` of pasted texts.
    """
    figure, texts = _request(name, texts_json)
    filling = figure.filling(texts)
    texts |= filling.texts
    with one_slice():
        answer = figure.answer(texts)
    accounts = {name: account_html(account) for name, account in figure.accounts(texts).items()}
    form = {"filled": filling.texts, "causes": filling.causes, "accounts": accounts}
    if isinstance(answer, Refusal):
        return json.dumps(form | {"refused": answer.message, "control": answer.control, "hidden": answer.hidden})
    values, chart = answer
    read = [control for control in figure.controls if control.name in values and control.name != JOURNAL]
    sliders = {control.name: control for control in read if isinstance(control, Slider)}
    reply = {
        "texts": {control.name: control.write(values[control.name]) for control in read},
        "linked": figure.link_texts(values),
        "brief": {name: slider.brief(values[name]) for name, slider in sliders.items()},
        "hidden": figure.hidden(values),
        "panels": chart.panels,
        "notes": notes_html(chart),
        "question": chart.question,
        "buttons": [*map(vars, figure.buttons(chart))],
        "relative": [button.key for button in chart.buttons if sliders.keys() & button.sets.keys()],
        "invariants": chart.invariants,
        "unfinished": chart.unfinished,
        "saves": chart.rows is not None,
    }
    if (before := texts.get(JOURNAL, "")) != (after := values.get(JOURNAL, "")):
        reply["journal"] = {"adds": after[len(before) :], "erases": not after}
    return json.dumps(form | reply, default=_fields, allow_nan=False)


def export(name: str, texts_json: str) -> str:
    """The chart's rows as CSV, in a JSON string. Ask only for texts whose reply said that it `saves`."""
    figure, texts = _request(name, texts_json)
    return json.dumps(csv_text(figure(**{own: figure.control(own).read(text) for own, text in texts.items()})))


def _request(name: str, texts_json: str) -> tuple[Figure, dict[str, str]]:
    figure = find(name)
    return figure, (_journal if figure.has_journal else {}) | json.loads(texts_json)


def use_journal(text: str) -> None:
    """The reader's progress, for every request from now on."""
    _journal[JOURNAL] = text


def use_highs(solve_json: Callable[[str], str]) -> None:
    """Send linear programs to a solver outside Python."""

    def backend(program: linear_program.LinearProgram) -> tuple[list[float], list[float]]:
        values, duals = json.loads(solve_json(json.dumps(vars(program) | {"options": linear_program.OPTIONS})))
        return values, duals

    linear_program.backend = backend


def use_files(fetch: Callable[[str], str]) -> None:
    """Take prepared results from the site's files, since they cannot be computed here."""
    prepared.fetch_from(fetch)


def use_archive(path: str) -> None:
    """Import from a chapter's archive too."""
    sys.meta_path.insert(0, _ArchiveFinder(path))


class _ArchiveFinder:
    """`sys.path` would not do: a package looks for its modules only in the archive that it came from itself."""

    def __init__(self, path: str) -> None:
        self.path = path

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, ["/".join([self.path, *name.split(".")[:-1]])])


def _fields(part: Any) -> dict[str, Any]:
    if isinstance(part, Panel):
        return vars(part) | {"margins": part.margins, "widths": [WIDE if part.wide else NARROW, NARROW]}
    return {**vars(part), "kind": type(part).__name__}
