"""Solve a game, or measure a strategy that came from elsewhere."""

from dataclasses import dataclass, replace

from ..notation import IP, OOP, Strategy
from ..strategies import Play
from ..tables import Table
from .best_response import ending_values, hand_values
from .game import River
from .plan import Plan, name_plan, reaches_of, read_plan
from .sequence_form import equilibrium_plan


@dataclass(frozen=True, repr=False)
class Solution(Play):
    """A strategy in `game`, and the shares of the pot, `ev_ip` and `ev_oop`, that it gives.

    `exploitability` is the mean gain of the two best responses, in pots.
    """

    game: River
    exploitability: float

    def table(self) -> Table:
        table = super().table()
        gap = f"{self.exploitability:.3g}" if self.exploitability >= 1e-9 else "under 1e-9"
        return replace(table, title=f"{table.title}; exploitability {gap}")


def solve(game: River) -> Solution:
    """An exact equilibrium. Where there are several, this is one of them; they share their value.

    >>> akq = solve(River(oop={"K": 1}, ip={"A": 1, "Q": 1}, stack=10, ip_bets=[1]))
    >>> akq.ev_ip, akq.strategy("x")["Q"]
    (0.75, {'x': 0.5, 'b100': 0.5})
    """
    return _measure(game, equilibrium_plan(game.tree, game.deal))


def evaluate(game: River, strategy: Strategy | Play) -> Solution:
    """The value and exploitability of a strategy: a closed form, or a mapping line → hand → action → frequency."""
    named = strategy.decisions if isinstance(strategy, Play) else strategy
    return _measure(game, read_plan(game.tree, game.deal, named))


def _measure(game: River, plan: Plan) -> Solution:
    tree, deal = game.tree, game.deal
    reaches = reaches_of(tree, deal, plan)
    endings = [ending_values(tree, deal, reaches, player) for player in (OOP, IP)]
    ev_ip = sum(hand_values(tree, endings[IP], IP, plan)[""])
    best = [sum(hand_values(tree, endings[player], player)[""]) for player in (OOP, IP)]
    return Solution(ev_ip, name_plan(tree, deal, plan, reaches), game, max(0.0, (sum(best) - 1) / 2))
