"""Real cards: the 169 starting hands and their exact equities."""

from .preflop import equity
from .starting_hands import HANDS, combos

__all__ = ["HANDS", "combos", "equity"]
