"""A figure: one function from parameters to a chart, with its controls declared beside it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ..checks import InputError, doubts, refusal
from ..language import say
from ..reading.asking import Ambiguity
from ..reading.text import doubts_in_words, mark_of, quoted
from ..tables import sentences
from .accounts import ANSWERS, FILLED, Account, account_of, answers_in, answers_used
from .chart import Button, Chart
from .controls import EXAMPLE, GIVEN, JOURNAL, Control, ControlError, Entry, Memory, Paste, Reading, Values, is_private

Presets = dict[str, Values]

RESET = "reset"
BOOKKEEPING = ANSWERS.name, FILLED.name, EXAMPLE
"""Controls that a figure's function is not given."""


@dataclass(frozen=True)
class Refusal:
    """Why there is no chart. `control` is the one at fault, or None if the values only fail together.

    `hidden` lists the controls that do not matter now, if that can be told.
    """

    message: str
    control: str | None
    hidden: Sequence[str] | None = field(default=None, compare=False)


class Filling(NamedTuple):
    """`texts` that the form gets because of what the reader did to the `causes`. Undo takes back both."""

    texts: Mapping[str, str]
    causes: Sequence[str] = ()


@dataclass(frozen=True)
class Figure:
    """Call it to get a `Chart`; pass it to `display.show` to see it. With controls it is an explorable.

    The website finds a figure by its name. One that a notebook makes as it runs is `kernel_only`:
    its controls work in Jupyter, and the website shows it at its defaults.

    A tool has a `form`: the names of its visible controls, row by row. Its presets stand above them, apart from the
    chart's buttons. Before anything is read, `fill` may rewrite some of its texts; a second time it must not.
    """

    name: str
    draw: Callable[..., Chart] = field(repr=False)
    caption: str
    alt: str = field(repr=False)
    controls: Sequence[Control] = field(default=(), repr=False)
    presets: Mapping[str, Values] = field(default_factory=dict, repr=False)
    needs_lp: bool = field(default=False, repr=False)
    kernel_only: bool = field(default=False, repr=False)
    words_first: bool = field(default=False, repr=False)
    form: Sequence[Sequence[str]] = field(default=(), repr=False)
    table_first: bool = field(default=False, repr=False)
    fill: Callable[[Mapping[str, str]], Filling] | None = field(default=None, repr=False)

    def __call__(self, **values: Any) -> Chart:
        values = self.values({**values, **self.filling(values).texts})
        hidden, readings = self.hidden(values), self._readings(values)
        for name, reading in readings.items():
            if name in hidden and (reading.fault or reading.asks):
                readings[name] = self._readings({name: self.control(name).default})[name]
            elif reading.fault:  # it came to light only after an answer
                raise ControlError(name, reading.fault)
        if asking := [self.control(name).label for name, reading in readings.items() if reading.asks]:
            return Chart([], say("First answer the question under “{asking}”.", asking=asking[0]))
        read = values | {name: reading.value for name, reading in readings.items()}
        with doubts() as messages:
            try:
                chart = self.draw(**{name: value for name, value in read.items() if name not in BOOKKEEPING})
            except Ambiguity as question:  # which the reader answers in the form
                chart = Chart([], str(question))
        unsure = [message for name, reading in readings.items() if name not in hidden for message in reading.doubts]
        notes = sentences(chart.caution, doubts_in_words(unsure + messages))
        return replace(chart, readout=sentences(notes, chart.readout)) if notes else chart

    @property
    def id(self) -> str:
        """Its name on a page and in links."""
        return figure_id(self.name)

    @property
    def has_journal(self) -> bool:
        return any(control.name == JOURNAL for control in self.controls)

    def values(self, changes: Values | None = None) -> dict[str, Any]:
        """Every control's value: the defaults, with `changes` checked and applied."""
        changed = {name: self.control(name).check(value) for name, value in (changes or {}).items()}
        return self._defaults_under(changed)

    def _defaults_under(self, changes: Values) -> dict[str, Any]:
        defaults = {control.name: control.default for control in self.controls}
        return defaults | ({EXAMPLE: GIVEN} if changes and EXAMPLE in defaults else {}) | dict(changes)

    def filling(self, values: Values) -> Filling:
        texts = self._defaults_under({name: text for name, text in values.items() if isinstance(text, str)})
        filled, causes = self.fill(texts) if self.fill else Filling({})
        changes = {name: text for name, text in filled.items() if text != texts[name]}
        return Filling(changes, causes if changes else ())

    def _readings(self, values: Values) -> dict[str, Reading]:
        entries = (control for control in self.controls if isinstance(control, Entry) and control.name in values)
        return {entry.name: entry.reading(values[entry.name], answers_in(values)) for entry in entries}

    def accounts(self, texts: Mapping[str, str]) -> dict[str, Account]:
        """By control. A text that the book wrote itself needs none."""

        def is_ours(name: str) -> bool:
            examples = [values.get(name) for values in (self.values(), *self.presets.values())]
            return texts[name] in examples or mark_of(texts[name]) in texts.get(FILLED.name, "")

        readings = self._readings(texts)
        return {
            name: account_of(reading, answers_used(readings))
            for name, reading in readings.items()
            if reading.heard.asked or (reading.heard.outcomes and not is_ours(name))
        }

    def texts(self, changes: Values | None = None) -> dict[str, str]:
        """The same, as the controls show them."""
        return {name: self.control(name).write(value) for name, value in self.values(changes).items()}

    def link_texts(self, values: Values) -> dict[str, str]:
        """The same again, for values that have been checked, with long ranges packed and nothing private."""
        given = [(c, values[c.name]) for c in self.controls if c.name in values and c.name != EXAMPLE]
        return {
            control.name: control.in_link(value, answers_in(values))
            if isinstance(control, Entry)
            else control.write(value)
            for control, value in given
            if not is_private(control)
        }

    def control(self, name: str) -> Control:
        for control in self.controls:
            if control.name == name:
                return control
        unknown, names = quoted(name), ", ".join(control.name for control in self.controls)
        if not names:
            raise refusal("This figure has no control {unknown}; it has none.", unknown=unknown)
        raise refusal("This figure has no control {unknown}; it has {names}.", unknown=unknown, names=names)

    def hidden(self, values: Values) -> list[str]:
        """The controls that do not matter at these values."""
        values = {control.name: control.default for control in self.controls} | dict(values)
        return [control.name for control in self.controls if control.shown_if and not control.shown_if(values)]

    def starting_at(self, changes: Values) -> "Figure":
        values = self.values(changes)
        return replace(self, controls=[replace(control, default=values[control.name]) for control in self.controls])

    def buttons(self, chart: Chart) -> list[Button]:
        """The row under the controls."""
        return [*chart.buttons, *([] if self.form else self.preset_buttons())]

    def preset_buttons(self) -> list[Button]:
        buttons, marked = [], any(control.name == EXAMPLE for control in self.controls)
        for place, (label, changes) in enumerate(self.presets.items()):
            key, sets = preset_key(place), {name: self.control(name).write(value) for name, value in changes.items()}
            buttons.append(Button(key, label, sets | {EXAMPLE: key} if marked else sets))
        return buttons

    def reset(self, chart: Chart) -> list[Button]:
        """Reset, if there is one. Only a figure that asks may clear its memories: any other shows a neighbour's."""
        memories = {c.name: c.opening for c in self.controls if isinstance(c, Memory)}
        sets = {
            name: text for name, text in (self.texts() | memories).items() if chart.question or name not in memories
        }
        return [Button(RESET, say("Reset"), sets)] if sets and not self.has_journal else []

    def answer(self, texts: Mapping[str, str]) -> tuple[Values, Chart] | Refusal:
        """What a reader gets for the text in the controls: the values and their chart, or a message.

        Unreadable text in a hidden control stops nothing, and that control is left out of the values.
        """
        read, faults = {}, {}
        for name, text in {**texts, **self.filling(texts).texts}.items():
            try:
                read[name] = self.control(name).read(text)
            except InputError as error:
                faults[name] = str(error)
        values = self.values(read)
        hidden = self.hidden(values)
        for name, message in faults.items():
            if name not in hidden or isinstance(self.control(name), Memory):
                return Refusal(message, name, self._hidden_despite(faults, hidden))
        try:
            chart = self(**values)
        except InputError as error:
            blamed = error.control if isinstance(error, ControlError) else None
            return Refusal(str(error), blamed, [name for name in hidden if name != blamed])
        return {name: value for name, value in values.items() if name not in faults} | dict(chart.remembers), chart

    def _hidden_despite(self, faults: Collection[str], hidden: list[str]) -> list[str] | None:
        """A control that is always shown may decide which others are, so a fault in one leaves that unknown."""
        return hidden if {c.name for c in self.controls if c.shown_if}.issuperset(faults) else None


def figure_id(name: str) -> str:
    return name.replace(".", "-").replace("_", "-")


def preset_key(place: int) -> str:
    return f"preset-{place}"


def figure(
    *controls: Control,
    caption: str,
    alt: str,
    presets: Presets | None = None,
    needs_lp: bool = False,
    words_first: bool = False,
    form: Sequence[Sequence[str]] = (),
    table_first: bool = False,
    fill: Callable[[Mapping[str, str]], Filling] | None = None,
) -> Callable[[Callable[..., Chart]], Figure]:
    """Declare a figure. Set `needs_lp` if it calls `solve`, so that the website loads the LP solver early.

    Set `words_first` if its picture can be so tall that a read-out below it would be out of sight, and
    `table_first` as well if its table is the main result.
    """
    controls += (FILLED,) * bool(fill) + (ANSWERS,) * any(isinstance(control, Paste) for control in controls)

    def declare(draw: Callable[..., Chart]) -> Figure:
        name = f"{draw.__module__.rpartition('figures.')[2].partition('.')[0]}.{draw.__name__}"
        layout: dict[str, Any] = {"words_first": words_first, "form": form, "table_first": table_first}
        return Figure(name, draw, caption, alt, controls, presets or {}, needs_lp, fill=fill, **layout)

    return declare
