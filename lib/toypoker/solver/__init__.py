"""One solver for any toy river: describe it with `River`, then `solve` it or `evaluate` a strategy in it."""

from .game import River
from .solution import Solution, evaluate, solve

__all__ = ["River", "Solution", "evaluate", "solve"]
