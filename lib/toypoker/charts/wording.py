"""How the tools write money and names."""

from collections.abc import Sequence
from itertools import accumulate
from textwrap import wrap

from ..language import say
from ..reading.amounts import POINTS
from ..tables import width_of


def money(amount: float, unit: str, digits: int | None = None) -> str:
    """
    >>> money(52000, "$"), money(-7.5, "EUR"), money(12.345, "%", 2)
    ('$52,000', '−7.50 EUR', '12.35%')
    """
    digits = cents([amount]) if digits is None else digits
    size = f"{abs(amount):,.{digits}f}"
    text = f"{size}%" if unit == "%" else f"{size} {unit}" if unit.isalpha() else unit + size
    return "−" * (round(amount, digits) < 0) + (say("{size} points", size=size) if unit == POINTS else text)


def unit_in_words(unit: str) -> str:
    return {"": say("money"), POINTS: say("points")}.get(unit, unit)


def cents(amounts: Sequence[float]) -> int:
    """As many decimals as these need."""
    return next((digits for digits in (0, 2, 3, 4) if all(abs(round(x, digits) - x) < 1e-7 for x in amounts)), 6)


def wrapped(text: str, room: int) -> list[str]:
    """Lines of so many narrow letters."""
    return wrap(text, room * len(text) // max(1, width_of(text)) or 1, break_on_hyphens=False)


def clipped(name: str, room: int) -> str:
    """Capitals, and Chinese or Japanese letters, take more room."""
    widths = (max(width_of(letter), 1.3 * letter.isupper()) for letter in name)
    fits = sum(used <= room for used in accumulate(widths))
    return name if fits == len(name) else f"{name[: fits - 1]}…"
