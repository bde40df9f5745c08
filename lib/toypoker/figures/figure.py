"""A figure: one function from parameters to a chart, with its controls declared beside it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, TypeVar

from .chart import Chart
from .controls import Control, Entry, Values
from .typed import quoted

T = TypeVar("T")
Presets = dict[str, Values]


@dataclass(frozen=True)
class Refusal:
    """Why there is no chart. `control` is the one at fault, or None if the values only fail together."""

    message: str
    control: str | None


@dataclass(frozen=True)
class Figure:
    """Call it to get a `Chart`; pass it to `display.show` to see it. With controls it is an explorable.

    The website finds a figure by its name. One that a notebook makes as it runs is `kernel_only`:
    its controls work in Jupyter, and the website shows it at its defaults.
    """

    name: str
    draw: Callable[..., Chart] = field(repr=False)
    caption: str
    alt: str = field(repr=False)
    controls: Sequence[Control] = field(default=(), repr=False)
    presets: Mapping[str, Values] = field(default_factory=dict, repr=False)
    needs_lp: bool = field(default=False, repr=False)
    kernel_only: bool = field(default=False, repr=False)

    def __call__(self, **values: Any) -> Chart:
        values = self.values(values)
        parsed = {c.name: c.parse(c.label, values[c.name]) for c in self.controls if isinstance(c, Entry)}
        return self.draw(**values | parsed)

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
        return [control.name for control in self.controls if control.shown_if and not control.shown_if(values)]

    def starting_at(self, changes: Values) -> "Figure":
        values = self.values(changes)
        return replace(self, controls=[replace(control, default=values[control.name]) for control in self.controls])

    def answer(self, texts: Mapping[str, str]) -> tuple[Values, Chart] | Refusal:
        """What a reader gets for the text in the controls: the values and their chart, or a message."""
        values = {}
        for name, text in texts.items():
            try:
                values[name] = self.control(name).read(text)
            except ValueError as error:
                return Refusal(str(error), name)
        try:
            return self.values(values), self(**values)
        except ValueError as error:
            return Refusal(str(error), None)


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
    return declared(Figure)


def declared(kind: type[T]) -> Iterator[T]:
    """Every object of this kind in the package's modules, once each."""
    modules = (
        import_module(f"{__package__}.{module.name}") for module in iter_modules(import_module(__package__).__path__)
    )
    return iter({id(x): x for module in modules for x in vars(module).values() if isinstance(x, kind)}.values())
