"""How the tools write money and names."""

from collections.abc import Sequence
from itertools import accumulate
from unicodedata import east_asian_width


def money(amount: float, unit: str, digits: int | None = None) -> str:
    """
    >>> money(52000, "$"), money(-7.5, "EUR"), money(12.345, "%", 2)
    ('$52,000', '−7.50 EUR', '12.35%')
    """
    digits = cents([amount]) if digits is None else digits
    size = f"{abs(amount):,.{digits}f}"
    text = f"{size}%" if unit == "%" else f"{size} {unit}" if unit.isalpha() else unit + size
    return "−" * (round(amount, digits) < 0) + text


def cents(amounts: Sequence[float]) -> int:
    """As many decimals as these need."""
    return next((digits for digits in (0, 2, 3, 4) if all(abs(round(x, digits) - x) < 1e-7 for x in amounts)), 6)


def clipped(name: str, room: int) -> str:
    """Capitals, and Chinese or Japanese letters, take more room."""
    widths = (2 if east_asian_width(letter) == "W" else 1.3 if letter.isupper() else 1 for letter in name)
    fits = sum(used <= room for used in accumulate(widths))
    return name if fits == len(name) else f"{name[: fits - 1]}…"
