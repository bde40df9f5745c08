"""Real cards: ranges, the 169 starting hands and exact equities."""

from .equities import equity
from .ranges import hand_weights, parse_range
from .starting_hands import HANDS, combos

__all__ = ["HANDS", "combos", "equity", "hand_weights", "parse_range"]
