"""The three questions that can be asked of a game."""

from collections.abc import Mapping

from ..checks import number
from ..language import say
from ..notation import IP, OOP, Strategy, read_player
from ..progress import clock
from ..strategies import Play
from .arguments import read_fixed, read_supposed
from .game import Game, clock_for, require_game
from .improving import with_best_play, with_rare_hands_mended, with_sure_hands_mended
from .plan import complete
from .results.action_values import TIE
from .results.solution import Solution, measure
from .sequence_form import equilibrium_plan


def solve(
    game: Game,
    *,
    locks: Strategy | None = None,
    suppose: Mapping[str, float] | None = None,
    tolerance: float = 1e-3,
    max_iterations: int = 20_000,
    progress: bool = True,
) -> Solution:
    """An equilibrium. Where there are several, this is one of them; they share their value.
    Even in a spot that never comes up, a hand that cannot lose does not fold, and one that must lose does not call
    the last bet.

    `locks` fixes the play of some hands at some decisions, as line → hand → action → frequency.
    Both players know the locks, and both adapt everything else to them. On a board, a hand may be
    a combination, any range such as "AKs" or "QQ+", or a made hand such as "top pair".

    `suppose` locks a whole range's frequency, and leaves the hands to the solver. `{"x allin": 0.02}` has IP go all-in
    after a check with 2% of its range: the 2% that costs it least. That pins down the reply to a size that is not used.

    A toy game is solved exactly. A game on a board is solved until its exploitability is at most `tolerance`
    pots, with a warning if `max_iterations` come first. With small ranges, `tolerance=0` solves that exactly too.
    After two seconds `progress` shows: a bar, or for an exact solve, which cannot tell what is left, the time so far.

    >>> from toypoker.solver import River
    >>> game = River(oop={"K": 1}, ip={"A": 1, "Q": 1}, stack=10, ip_bets=[1])
    >>> solve(game).ev_ip, solve(game).strategy("x")["Q"]
    (0.75, {'x': 0.5, 'b100': 0.5})
    >>> solve(game, locks={"x": {"Q": {"x": 1}}}).ev_ip
    0.5
    """
    number("tolerance", tolerance, say("a share of the pot from 0 to 1, such as 0.001 for 0.1%"), lambda x: 0 <= x <= 1)
    number("max_iterations", max_iterations, say("a whole number, 1 or more"), lambda n: n >= 1 and n == int(n))
    tree, deal = require_game(game).tree, game.deal
    fixed = read_fixed(tree, deal, "locks", {} if locks is None else locks)
    supposed = read_supposed(tree, deal, fixed, {} if suppose is None else suppose)
    if tolerance == 0 or not deal.suits_cfr:
        with clock(progress, say("Solving exactly")):
            plan, priced = equilibrium_plan(tree, deal, fixed, supposed)
            plan = with_sure_hands_mended(tree, deal, plan, fixed, (OOP, IP))
            return measure(game, with_rare_hands_mended(tree, deal, plan, fixed), fixed, priced)

    from .learning.convergence import converge  # only now is NumPy needed

    return converge(game, fixed, float(tolerance), int(max_iterations), progress, supposed)


def evaluate(game: Game, strategy: Strategy | Play) -> Solution:
    """Measure both players' strategies: a solution, a closed form, or a mapping line → hand → action → frequency.

    A mapping may leave out forced checks, actions that are never taken, and hands at decisions they never get to.
    """
    with clock_for(game, say("Measuring")):
        fixed = read_fixed(require_game(game).tree, game.deal, "strategy", strategy)
        return measure(game, complete(game.tree, game.deal, fixed, (OOP, IP)), {}, stated=(OOP, IP))


def best_response(game: Game, strategy: Strategy | Play, player: str) -> Solution:
    """Let `player`, "OOP" or "IP", win the most against the other's `strategy`, which does not adapt.

    Only the other player's decisions need be given. In a tie, a hand keeps its frequencies from `strategy`
    if they use only the tied actions, and otherwise takes the most passive of those. But a hand that cannot
    lose never folds.
    """
    tree, deal, seat = require_game(game).tree, game.deal, read_player(player)
    with clock_for(game, say("Finding the best response")):
        fixed = read_fixed(tree, deal, "strategy", strategy)
        plan = with_best_play(tree, deal, complete(tree, deal, fixed, [1 - seat]), seat, {}, TIE)
        return measure(game, with_sure_hands_mended(tree, deal, plan, {}, [seat]), {}, stated=[1 - seat])
