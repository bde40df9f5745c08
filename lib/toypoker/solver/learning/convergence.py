"""Run CFR until the best response, which shares none of its arithmetic, finds the strategy good enough."""

import warnings
from collections.abc import Iterator

import numpy as np

from ...language import say
from ...notation import IP, OOP
from ...progress import Progress, with_a_bar
from ..game import Game
from ..improving import with_sure_hands_mended
from ..plan import Fixed
from ..results.solution import Solution, measure
from ..supposing import Supposed
from .pricing import PricingCFR

ROUNDS_BETWEEN_CHECKS = 20
FLOAT32_LIMIT = 1e-6
"""Below this tolerance per pot of stack, the faster 32-bit arithmetic is too coarse."""


def converge(
    game: Game, locks: Fixed, tolerance: float, max_iterations: int, progress: bool, supposed: Supposed
) -> Solution:
    steps = converging(game, locks, tolerance, max_iterations, supposed)
    solution: Solution = with_a_bar(steps, progress, say("Solving"))
    if solution.exploitability > tolerance:
        warnings.warn(
            say(
                "the tolerance was not reached: after {max_iterations:,} iterations the exploitability is "
                "{exploitability} of the pot, not {tolerance}; raise max_iterations or tolerance",
                max_iterations=max_iterations,
                exploitability=_of_pot(solution.exploitability),
                tolerance=_of_pot(tolerance),
            ),
            stacklevel=3,
        )
    return solution


def converging(
    game: Game, locks: Fixed, tolerance: float, max_iterations: int, supposed: Supposed = ()
) -> Iterator[Progress | Solution]:
    """A round at a time, so that the caller may stop or attend to something else. The last step is the solution."""
    dtype = np.float32 if tolerance >= FLOAT32_LIMIT * (1 + game.stack) else np.float64
    cfr = PricingCFR(game.tree, game.deal, locks, dtype, supposed)

    def measured(smallest: float) -> Solution:
        plan = with_sure_hands_mended(game.tree, game.deal, cfr.plan(smallest), locks, (OOP, IP))
        return measure(game, plan, locks, cfr.supposed, tolerance)

    aim, smallest, so_far = tolerance, min(tolerance, 1e-3) / 10, Progress(0.0, "")
    while cfr.rounds < max_iterations:
        yield so_far
        cfr.play_round()
        if cfr.rounds % ROUNDS_BETWEEN_CHECKS:
            continue
        if (estimate := cfr.estimate()) <= aim:
            if (solution := measured(smallest)).exploitability <= tolerance:
                yield solution
                return
            aim, smallest = 0.95 * aim, smallest / 10
        # Exploitability falls about as fast as the rounds to the power 1.5 grow.
        done = max(so_far.done, (tolerance / max(estimate, tolerance)) ** (1 / 1.5))
        so_far = Progress(
            done,
            say(
                "exploitability {estimate}, aiming for {tolerance}",
                estimate=_of_pot(estimate),
                tolerance=_of_pot(tolerance),
            ),
        )
    yield measured(0.0)


def _of_pot(share: float) -> str:
    return f"{100 * share:.3g}%"
