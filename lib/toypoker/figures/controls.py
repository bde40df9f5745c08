"""A figure's controls. Their names, units and option keys appear in readers' links, so they never change."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..checks import number

MAX_TYPED = 200


@dataclass(frozen=True)
class Slider:
    """A number from `low` to `high`. With a unit that starts with "%", the reader sees 100 times the value.

    `only_from` names another slider and the value from which this one matters; below that it is hidden.
    """

    name: str
    label: str
    low: float
    high: float
    step: float
    default: float
    unit: str
    whole: bool = False
    only_from: tuple[str, float] | None = None

    @property
    def scale(self) -> int:
        return 100 if self.unit.startswith("%") else 1

    def write(self, value: float) -> str:
        return f"{value * self.scale:.12g}"

    def check(self, value: Any) -> float:
        number(self.name, value, f"{self._kind} from {self.low:g} to {self.high:g}", self._admits)
        return int(value) if self.whole else float(value)

    def read(self, text: str) -> float:
        """The value of what a reader typed, or what a link carries."""
        shown = read_number(self.label, text, self.unit)
        # Dividing by 100 can miss an end of the range by a rounding error.
        value = float(f"{shown / self.scale:.14g}")
        if not self._admits(value):
            allowed = f"{self._kind} from {self.write(self.low)} to {self.write(self.high)} ({self.unit})"
            raise ValueError(f"{self.label} must be {allowed}, not {quoted(text)}.")
        return self.check(value)

    @property
    def _kind(self) -> str:
        return "a whole number" if self.whole else "a number"

    def _admits(self, value: float) -> bool:
        return self.low <= value <= self.high and (not self.whole or value == int(value))


@dataclass(frozen=True)
class Choice:
    """One of `options`, which maps a key to the words that the reader sees."""

    name: str
    label: str
    options: Mapping[str, str]
    default: str

    def write(self, value: str) -> str:
        return value

    def check(self, value: Any) -> str:
        if not isinstance(value, str) or value not in self.options:
            raise ValueError(f"{self.name} must be one of {list(self.options)}, not {value!r}")
        return value

    def read(self, text: str) -> str:
        if text not in self.options:
            raise ValueError(f"{self.label} has no option {quoted(text)}.")
        return text


Control = Slider | Choice


def read_number(label: str, text: str, unit: str = "") -> float:
    """A number as people type it, perhaps followed by its own unit.

    >>> [read_number("Bet", text, "% of pot") for text in ("33.5", " 33,5 %", "３／４")]
    [33.5, 33.5, 75.0]
    """
    typed = unicodedata.normalize("NFKC", text[: MAX_TYPED + 1]).lower().replace("−", "-").replace("⁄", "/")
    decimal = r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d{1,2})?"
    found = re.fullmatch(rf"\s*({decimal})\s*(?:/\s*({decimal}))?\s*(\D*?)\s*", typed)
    if not found or len(text) > MAX_TYPED or not unit.lower().startswith(found[3]):
        raise ValueError(f"{label} must be a number{f' ({unit})' if unit else ''}, not {quoted(text)}.")
    if grouped := re.search(r"(?<!\d)[1-9]\d{0,2},\d{3}(?!\d)", typed):
        readings = f"{grouped[0].replace(',', '')} or {grouped[0].replace(',', '.')}"
        raise ValueError(f"{label}: {quoted(text)} could mean {readings}. Type one of those.")
    top, bottom = (float(part.replace(",", ".")) for part in (found[1], found[2] or "1"))
    if not bottom:
        raise ValueError(f"{label}: {quoted(text)} divides by zero.")
    if found[2] and unit.startswith("%") and not found[3]:
        return 100 * top / bottom  # "1/3" in a percent box is a third, not a third of one percent
    return top / bottom


def quoted(text: str) -> str:
    return f"“{text[:40]}{'…' if len(text) > 40 else ''}”"
