"""What keeps arguments and results read-only."""

from typing import Any, NoReturn, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenDict(dict[K, V]):
    """It prints, compares, pickles and goes into JSON like any other dict."""

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("this mapping is read-only; copy it with dict(...) to change it")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


def settle(instance: object, **checked: Any) -> None:
    """For a frozen dataclass that is being made: replace its arguments with what their checks returned."""
    for name, value in checked.items():
        object.__setattr__(instance, name, value)
