"""One solver for any river: describe it with `River`, then `solve` it, or test a strategy of your own in it."""

from .action_values import ActionValues
from .game import River
from .solution import Solution
from .solving import best_response, evaluate, solve

__all__ = ["ActionValues", "River", "Solution", "best_response", "evaluate", "solve"]
