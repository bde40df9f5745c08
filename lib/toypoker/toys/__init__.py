"""Closed-form equilibria, a module a game. On a river the pot is 1.

Nothing here imports the solver, so agreement between the two is evidence. Formulas that are plain
arithmetic take floats, Fractions and sympy symbols alike.
"""

from . import (
    akq,
    akqj,
    blockers,
    draws,
    exploits,
    full_street,
    knockouts,
    kuhn,
    leagues,
    mirror,
    small_raise,
    streets,
    two_sizes,
    zero_one,
)
from .equilibrium import Equilibrium
from .odds import alpha, raise_alpha

__all__ = ["akq", "akqj", "blockers", "draws", "exploits", "full_street", "mirror", "streets", "two_sizes", "zero_one"]
__all__ += ["Equilibrium", "alpha", "knockouts", "kuhn", "leagues", "raise_alpha", "small_raise"]
