"""A figure's controls. Their names, units and option keys appear in readers' links, so they never change."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from random import SystemRandom
from typing import Any, ClassVar, NamedTuple

from ..cards.range_writing import PACKED, pack_range, painted, unpack_range, write_range
from ..checks import InputError, doubts, number, refusal
from ..language import say
from ..reading.amounts import Bare, Field, amount_in
from ..reading.asking import Ambiguity, Hearing, hearing
from ..reading.text import as_a_sentence, as_typed, quoted
from ..tables import in_full, short_amount

Values = Mapping[str, Any]
Condition = Callable[[Values], bool]
"""Given all the values, whether a control matters. While it does not, it is hidden."""

BOX_WIDTH = 7
LONGEST_UNPACKED = 500
FEWEST_CHIPS, MOST_CHIPS = 0.01, 1e12


@dataclass(frozen=True)
class Slider:
    """A number from `low` to `high`. The reader sees `scale` times the value, and then the `unit`."""

    name: str
    label: str
    low: float
    high: float
    step: float
    default: float
    unit: str
    whole: bool = False
    shown_if: Condition | None = None
    scale: ClassVar[int] = 1

    def write(self, value: float) -> str:
        return f"{value * self.scale:.12g}"

    def brief(self, value: float) -> str:
        """What the box shows, where `write` would not fit. Links keep every digit."""
        text = self.write(value)
        return text if len(text) <= BOX_WIDTH else f"{value * self.scale:.4g}"

    def check(self, value: Any) -> float:
        low, high = self.low, self.high
        allowed = (
            say("a whole number from {low:g} to {high:g}", low=low, high=high)
            if self.whole
            else say("a number from {low:g} to {high:g}", low=low, high=high)
        )
        value = number(self.name, value, allowed, self._admits)
        return int(value) if self.whole else float(value)

    def read(self, text: str) -> float:
        """The value of what a reader typed, or what a link carries."""
        with doubts():  # the box then shows what was read
            amount = amount_in(self.label, text, self._field)
        if not amount or not self._field.admits(amount.value):
            raise InputError(self._refusal(quoted(text), is_number=bool(amount)))
        return self.check(self._unscaled(amount.value))

    @property
    def _field(self) -> Field:
        return Field(admits=lambda shown: self._admits(self._unscaled(shown)), words=self.unit, fraction_of=self.scale)

    def _unscaled(self, shown: float) -> float:
        """Dividing by 100 can miss an end of the range by a rounding error."""
        return shown if self.scale == 1 else float(f"{shown / self.scale:.14g}")

    def _refusal(self, typed: str, is_number: bool) -> str:
        label, unit, low, high = self.label, self.unit, self.write(self.low), self.write(self.high)
        if not is_number:
            return say("{label} must be a number ({unit}), not {typed}.", label=label, unit=unit, typed=typed)
        if self.whole:
            return say(
                "{label} must be a whole number from {low} to {high} ({unit}), not {typed}.",
                label=label,
                low=low,
                high=high,
                unit=unit,
                typed=typed,
            )
        return say(
            "{label} must be a number from {low} to {high} ({unit}), not {typed}.",
            label=label,
            low=low,
            high=high,
            unit=unit,
            typed=typed,
        )

    def _admits(self, value: float) -> bool:
        return self.low <= value <= self.high and (not self.whole or value == int(value))


class PercentSlider(Slider):
    scale = 100


class ChipSlider(Slider):
    """Its box also takes amounts beyond the slider's ends, written as a lobby writes them: "4,250,000" or "830k"."""

    def brief(self, value: float) -> str:
        return super().brief(value) if value < 1e4 or len(self.write(value)) < BOX_WIDTH else short_amount(value)

    def write(self, value: float) -> str:
        return f"{value:.{12 if value < 1e4 else 15}g}"

    def check(self, value: Any) -> float:
        return float(
            number(
                self.name,
                value,
                say(
                    "a number from {fewest_chips} to {most_chips}",
                    fewest_chips=FEWEST_CHIPS,
                    most_chips=in_full(MOST_CHIPS),
                ),
                self._admits,
            )
        )

    @property
    def _field(self) -> Field:
        return Field(Bare.EITHER, self._admits, self.unit)

    def _refusal(self, typed: str, is_number: bool) -> str:
        return say(
            "{label} must be a number from {fewest_chips} to {most_chips}, not {typed}.",
            label=self.label,
            fewest_chips=FEWEST_CHIPS,
            most_chips=in_full(MOST_CHIPS),
            typed=typed,
        )

    def _admits(self, value: float) -> bool:
        return FEWEST_CHIPS <= value <= MOST_CHIPS


@dataclass(frozen=True)
class Choice:
    """One of `options`, which maps a key to the words that the reader sees."""

    name: str
    label: str
    options: Mapping[str, str]
    default: str
    shown_if: Condition | None = None

    def write(self, value: str) -> str:
        return value

    def check(self, value: Any) -> str:
        if not isinstance(value, str) or value not in self.options:
            raise refusal(
                "{name} must be one of {options}, not {value!r}",
                name=self.name,
                options=list(self.options),
                value=value,
            )
        return value

    def read(self, text: str) -> str:
        if text not in self.options:
            raise refusal("{label} has no option {text}.", label=self.label, text=quoted(text))
        return text


class Reading(NamedTuple):
    """What an entry made of a text. It has no `value` if it has a `fault`, or still `asks` the reader something."""

    value: Any
    doubts: Sequence[str]
    heard: Hearing
    fault: str
    asks: bool


@dataclass(frozen=True)
class Entry:
    """Free text, which stays as typed. The figure gets `parse(label, text)`; an InputError goes beside the field,
    and a doubt into the read-out.

    The empty field shows the `hint`, or else the first of `examples`, which the tests all try. Text that is often
    pasted, such as a range, should be `multiline`, and so many `lines` of it are in view. A `private` text, such as an
    answer or a score, is the reader's alone: no link carries it or sets it. One that `collects` takes files too, and
    adds each of those, and each pasted history, to what it has.
    """

    name: str
    label: str
    parse: Callable[[str, str], Any]
    default: str
    examples: Sequence[str]
    shown_if: Condition | None = None
    multiline: bool = field(default=False, kw_only=True)
    lines: int = field(default=2, kw_only=True)
    private: bool = field(default=False, kw_only=True)
    hint: str = field(default="", kw_only=True)
    collects: bool = field(default=False, kw_only=True)

    @property
    def placeholder(self) -> str:
        return self.hint or say("such as {example}", example=self.examples[0])

    def write(self, value: str) -> str:
        return value

    def check(self, value: Any) -> str:
        if not isinstance(value, str):
            raise refusal(
                "{name} must be text such as {examples!r}, not {value!r}",
                name=self.name,
                examples=self.examples[0],
                value=value,
            )
        return self.read(value)

    def read(self, text: str) -> str:
        kept = "\n".join(text.strip().splitlines()) if self.multiline else text  # as a text area gives it back
        if fault := self.reading(text).fault or self.reading(kept).fault:
            raise InputError(fault)
        return kept

    def reading(self, text: str, answers: frozenset[str] = frozenset()) -> Reading:
        """It must not be changed."""
        return _reading(self.parse, self.label, text, answers)

    def in_link(self, text: str, answers: frozenset[str]) -> str:
        return text


@lru_cache(maxsize=64)  # a form is read again at every change, and for every slice of slow work
def _reading(parse: Callable[[str, str], Any], label: str, text: str, answers: frozenset[str]) -> Reading:
    value, fault, asks = None, "", False
    with doubts() as messages, hearing(answers) as heard:
        try:
            value = parse(label, text)
        except Ambiguity:
            asks = True
        except InputError as error:
            fault = str(error)
    return Reading(value, messages, heard, fault, asks)


@dataclass(frozen=True)
class Paste(Entry):
    """Its `parse` may ask the reader which reading is meant, and say what each line became: see `accounts`."""

    multiline: bool = field(default=True, kw_only=True)


@dataclass(frozen=True)
class RangeEntry(Entry):
    """A hold'em range. A link carries a long one packed, and it comes back written out afresh. So does a painted one.

    If the figure has a grid on which to paint it, `to_paint` has the texts of other controls that show that grid.
    """

    to_paint: Mapping[str, str] | None = field(default=None, kw_only=True, compare=False)

    def read(self, text: str) -> str:
        unpacked = write_range(unpack_range(self.label, text)) if text.startswith(PACKED) else text
        with as_a_sentence():
            text = painted(self.label, unpacked)
        return super().read(text)

    def in_link(self, text: str, answers: frozenset[str]) -> str:
        return text if len(text) <= LONGEST_UNPACKED else pack_range(self.reading(text).value)


@dataclass(frozen=True)
class Ticks(Entry):
    """Any number of `options`, each with a box to tick. Its text is their keys, with spaces between."""

    options: Mapping[str, str] = field(default_factory=dict, kw_only=True, compare=False)


class ControlError(InputError):
    """From a figure's function: the values fail together, and `control` is the one to change."""

    def __init__(self, control: str, message: str) -> None:
        super().__init__(message)
        self.control = control


@contextmanager
def blaming(control: str) -> Iterator[None]:
    """A refusal from the library goes beside this control."""
    try:
        with as_a_sentence():
            yield
    except InputError as error:
        raise ControlError(control, str(error)) from None


def when(**wanted: str) -> Condition:
    """While each of these choices is on the given option."""
    return lambda values: all(values[name] == option for name, option in wanted.items())


def never_shown(_: Values) -> bool:
    return False


EXAMPLE, GIVEN = "example", "given"


def example_mark(default: str) -> Entry:
    """It has the key of the preset that the form came from, or GIVEN if that was a link or a program."""
    return Entry(EXAMPLE, say("Example"), as_typed, default, [""], never_shown)


FRESH = "new"


@dataclass(frozen=True)
class Memory(Entry):
    """Hidden text that a chart's buttons change. FRESH becomes a random number.

    Figures on one page, or in one notebook, share the memories that have the same name. A `stand_in` is the
    default of a page that is not live; a live one starts from FRESH instead.
    """

    shown_if: Condition | None = never_shown
    stand_in: str | None = None

    @property
    def opening(self) -> str:
        return FRESH if self.default == self.stand_in else self.default

    def read(self, text: str) -> str:
        return super().read(str(SystemRandom().randrange(10**6)) if text == FRESH else text)


JOURNAL = "progress"
"""The name of a memory that a chart only adds lines to, or empties. The website keeps it for good, and shares it among
all pages and tabs. No Reset and no Undo touches it.
"""


Control = Slider | Choice | Entry


def is_private(control: Control) -> bool:
    return isinstance(control, Entry) and control.private
