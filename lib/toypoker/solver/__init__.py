"""One solver for any game: describe it with `River` or `Game`, then `solve` it, or test your own strategy in it."""

from .action_values import ActionValues
from .game import Game, River
from .solution import Solution
from .solving import best_response, evaluate, solve
from .street import Street

__all__ = ["ActionValues", "Game", "River", "Solution", "Street", "best_response", "evaluate", "solve"]
