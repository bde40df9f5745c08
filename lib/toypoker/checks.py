"""The library's door. Each check returns its value as plain Python, or raises an InputError that names the argument.

Go on with what a check returns: NumPy's integers overflow, and a Decimal does not mix with a float.
"""

import math
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from numbers import Integral, Rational, Real
from typing import Any, TypeVar

from .language import say

MAX_LIST = 100_000
MAYBE_PERCENT, LIKELY_PERCENT = 10, 20
"""A size that large may be meant as a percentage: the first if it is above the stack, and the second anyway."""

T = TypeVar("T")


class InputError(ValueError):
    """A refusal of what somebody gave, in words meant for them. Any other exception is a bug."""


def refusal(english: str, /, **slots: object) -> InputError:
    """One that is worded as by `say`."""
    return InputError(say(english, **slots))


class InputWarning(UserWarning):
    """A doubt: the input was taken, but may not be what was meant. It says which reading was taken."""


def doubt(message: str) -> None:
    """Warn, pointing at the line that called the library."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("toypoker."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, InputWarning, stacklevel=level)


@contextmanager
def doubts() -> Iterator[list[str]]:
    """Keep doubts from being printed. When the block ends, the list holds each of them once."""
    messages: list[str] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", InputWarning)
        yield messages
    messages += dict.fromkeys(str(one.message) for one in caught if one.category is InputWarning)
    for other in (one for one in caught if one.category is not InputWarning):
        warnings.warn_explicit(other.message, other.category, other.filename, other.lineno)


def plain_number(value: T) -> T:
    """Any kind of number as an int, a float or a Fraction. Sympy's, and whatever is no number, stay as they are.

    >>> plain_number(Decimal("1.5")), plain_number(Fraction(3, 2))
    (1.5, Fraction(3, 2))
    """
    plain: Any = value
    if type(value) in (float, int, bool) or hasattr(value, "free_symbols"):
        return value
    if getattr(value, "shape", None) == ():  # one of NumPy's, or an array with no axes
        plain = plain.item()
    if isinstance(plain, Rational) and not isinstance(plain, Integral):
        plain = Fraction(int(plain.numerator), int(plain.denominator))
    elif isinstance(plain, Decimal):
        plain = math.nan if plain.is_nan() else float(plain)
    elif isinstance(plain, Real) and not isinstance(plain, Integral):
        plain = float(plain)
    return plain  # type: ignore[no-any-return]


def number(name: str, value: T, allowed: str = say("a finite number"), test: Callable[[Any], bool] | None = None) -> T:
    if getattr(value, "free_symbols", None):  # a sympy expression has no value to check
        return value
    if type(value) not in (float, int):
        value = plain_number(value)
    is_number = isinstance(value, (float, int, Real)) and not isinstance(value, bool) and abs(value) < math.inf  # type: ignore[operator]
    if not is_number or (test and not test(value)):
        raise refusal("{name} must be {allowed}, not {value!r:.60}", name=name, allowed=allowed, value=value)
    return value


def positive(name: str, value: T) -> T:
    return number(name, value, say("a finite number above 0"), lambda x: x > 0)


def non_negative(name: str, value: T) -> T:
    return number(name, value, say("a finite number, 0 or more"), lambda x: x >= 0)


def probability(name: str, value: T) -> T:
    return number(name, value, say("a number from 0 to 1"), lambda x: 0 <= x <= 1)


def whole(name: str, value: int, low: int, high: int) -> int:
    allowed = say("a whole number from {low:,} to {high:,}", low=low, high=high)
    return int(number(name, value, allowed, lambda n: low <= n <= high and n == int(n)))


def doubt_percentages(name: str, sizes: Iterable[Any], stack: Any) -> None:
    """Sizes are in pots, but players say them in percent. There is no doubt of one that is exactly the stack, or has
    the many digits of a calculation.
    """
    for size in (size for size in sizes if isinstance(size, Real) and size != stack):
        pots, too_large = float(size), isinstance(stack, Real) and float(size) > float(stack)
        if pots == round(pots, 2) >= (MAYBE_PERCENT if too_large else LIKELY_PERCENT):
            usual = say("{name}: {pots:g} is taken as {pots:g} pots; for {pots:g}% of the pot, give {share:g}")
            all_in = say(
                "{name}: {pots:g} is taken as {pots:g} pots, which is all-in; for {pots:g}% of the pot, give {share:g}"
            )
            doubt((all_in if too_large else usual).format(name=name, pots=pots, share=pots / 100))
            return


def listed(name: str, values: Iterable[T], ordered: bool = True) -> list[T]:
    """The entries of a list, an array, a pandas column or a generator. A set will do only if order does not matter."""
    if type(values) in (list, tuple) and len(values) <= MAX_LIST:  # type: ignore[arg-type]  # ICM asks very often
        return list(values)
    if (axes := getattr(values, "ndim", 1)) > 1:
        raise refusal(
            "{name} must be a list or one column, not a whole table ({name2})", name=name, name2=type(values).__name__
        )
    if ordered and isinstance(values, set | frozenset):
        raise refusal("{name} must be a list, not a set, which has no order and drops repeats", name=name)
    if not axes or isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise refusal("{name} must be a list, not {values!r:.60}", name=name, values=values)
    entries = list(islice(values, MAX_LIST + 1))
    if len(entries) > MAX_LIST:
        raise refusal("{name} is too long: the limit is {max_list:,} entries", name=name, max_list=MAX_LIST)
    return entries


def each(name: str, values: Iterable[T], check: Callable[[str, T], T], ordered: bool = True) -> list[T]:
    """Check every entry of a list, naming a bad one by its position."""
    return [check(f"{name}[{i}]", value) for i, value in enumerate(listed(name, values, ordered))]


def mapping(name: str, value: Any, what: str) -> Mapping[Any, Any]:
    if not isinstance(found := keyed(value), Mapping):
        raise refusal("{name} must map {what}, not {value!r:.60}", name=name, what=what, value=value)
    return found


def keyed(values: Any) -> Any:
    """A pandas column of numbers as a dict, if each row has a name of its own. Anything else stays as it is."""
    if not hasattr(values, "to_dict") or getattr(values, "ndim", None) != 1:
        return values
    only_counted = getattr(values.index, "start", None) == 0  # pandas' own 0, 1, 2, …
    is_text = any(isinstance(value, str) for value in values)
    return values if only_counted or is_text or not values.index.is_unique else values.to_dict()
