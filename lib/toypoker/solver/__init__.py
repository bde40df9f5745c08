"""One solver for any game: describe it with `River` or `Game`, then `solve` it, or test your own strategy in it.

The exact solver reads in this order, and none of its modules uses a later one:

1. The rules: `tree` is the betting, and `deal` the cards.
2. `plan` is a strategy, and `backward` finds what it wins and the best response to it.
3. `supposing` and `arguments` are what a caller may lock, and `game` is the caller's description.
4. `linear_program` calls HiGHS, `sequence_form` writes an equilibrium for it, and `written_out` names its parts.
5. `improving` makes sense of what an equilibrium leaves open, and `solving` puts all this together.

`results` has what a solve returns, `learning` CFR and self-play, and `holdem` what a real board adds.
"""

from .game import Game, River
from .learning.rounds import Round, self_play
from .learning.tricks import Tricks
from .results.action_values import ActionValues
from .results.solution import Solution
from .solving import best_response, evaluate, solve
from .tree import Street
from .written_out import as_linear_program

__all__ = ["ActionValues", "Game", "River", "Solution", "Street", "best_response", "evaluate", "solve"]
__all__ += ["Round", "Tricks", "as_linear_program", "self_play"]
