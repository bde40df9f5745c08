"""A figure: one function from parameters to a chart, with its controls declared beside it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from .chart import Chart
from .controls import Control, Slider
from .typed import quoted

Values = Mapping[str, Any]
Presets = dict[str, Values]


@dataclass(frozen=True)
class Figure:
    """Call it to get a `Chart`; pass it to `display.show` to see it. With controls it is an explorable."""

    name: str
    draw: Callable[..., Chart] = field(repr=False)
    caption: str
    alt: str = field(repr=False)
    controls: Sequence[Control] = field(repr=False)
    presets: Mapping[str, Values] = field(repr=False)
    needs_lp: bool = field(repr=False)

    def __call__(self, **values: Any) -> Chart:
        return self.draw(**self.values(values))

    @property
    def id(self) -> str:
        """Its name on a page and in links."""
        return self.name.replace(".", "-").replace("_", "-")

    def values(self, changes: Values | None = None) -> dict[str, Any]:
        """Every control's value: the defaults, with `changes` checked and applied."""
        changed = {name: self.control(name).check(value) for name, value in (changes or {}).items()}
        return {control.name: control.default for control in self.controls} | changed

    def texts(self, changes: Values | None = None) -> dict[str, str]:
        """The same, as the controls show them and links carry them."""
        return {name: self.control(name).write(value) for name, value in self.values(changes).items()}

    def control(self, name: str) -> Control:
        for control in self.controls:
            if control.name == name:
                return control
        names = ", ".join(control.name for control in self.controls) or "none"
        raise ValueError(f"This figure has no control {quoted(name)}; it has {names}.")

    def hidden(self, values: Values) -> list[str]:
        """The controls that do not matter at these values."""
        sliders = [control for control in self.controls if isinstance(control, Slider)]
        return [s.name for s in sliders if s.only_from and values[s.only_from[0]] < s.only_from[1]]

    def starting_at(self, changes: Values) -> "Figure":
        values = self.values(changes)
        return replace(self, controls=[replace(control, default=values[control.name]) for control in self.controls])


def figure(
    *controls: Control, caption: str, alt: str, presets: Presets | None = None, needs_lp: bool = False
) -> Callable[[Callable[..., Chart]], Figure]:
    """Declare a figure. Set `needs_lp` if it calls `solve`, so that the website loads the LP solver."""

    def declare(draw: Callable[..., Chart]) -> Figure:
        name = f"{draw.__module__.rpartition('.')[2]}.{draw.__name__}"
        return Figure(name, draw, caption, alt, controls, presets or {}, needs_lp)

    return declare


def find(name: str) -> Figure:
    """The figure with a name such as "akq.equilibrium"."""
    module, _, function = name.partition(".")
    found: Figure = getattr(import_module(f"{__package__}.{module}"), function)
    return found


def all_figures() -> Iterator[Figure]:
    for module in iter_modules(import_module(__package__).__path__):
        members = vars(import_module(f"{__package__}.{module.name}")).values()
        yield from (member for member in members if isinstance(member, Figure))
