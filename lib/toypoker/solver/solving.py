"""The three questions that can be asked of a game."""

from ..notation import IP, OOP, Strategy, read_player
from ..strategies import Play
from .action_values import TIE
from .backward import ending_values, hand_values
from .game import River
from .plan import complete, reaches_of, read_fixed
from .sequence_form import equilibrium_plan
from .solution import Solution, measure


def solve(game: River, *, locks: Strategy | None = None) -> Solution:
    """An equilibrium. Where there are several, this is one of them; they share their value.

    `locks` fixes the play of some hands at some decisions, as line → hand → action → frequency.
    Both players know the locks, and both adapt everything else to them.

    >>> game = River(oop={"K": 1}, ip={"A": 1, "Q": 1}, stack=10, ip_bets=[1])
    >>> solve(game).ev_ip, solve(game).strategy("x")["Q"]
    (0.75, {'x': 0.5, 'b100': 0.5})
    >>> solve(game, locks={"x": {"Q": {"x": 1}}}).ev_ip
    0.5
    """
    fixed = read_fixed(game.tree, game.deal, "locks", {} if locks is None else locks)
    return measure(game, equilibrium_plan(game.tree, game.deal, fixed), fixed)


def evaluate(game: River, strategy: Strategy | Play) -> Solution:
    """Measure both players' strategies: a solution, a closed form, or a mapping line → hand → action → frequency.

    A mapping may leave out forced checks, actions that are never taken, and hands at decisions they never get to.
    """
    fixed = read_fixed(game.tree, game.deal, "strategy", strategy)
    return measure(game, complete(game.tree, game.deal, fixed, (OOP, IP)), {})


def best_response(game: River, strategy: Strategy | Play, player: str) -> Solution:
    """Let `player`, "OOP" or "IP", win the most against the other's `strategy`, which does not adapt.

    Only the other player's decisions need be given. In a tie, a hand keeps its frequencies from `strategy`
    if they use only the tied actions, and otherwise takes the most passive of those.
    """
    tree, deal, seat = game.tree, game.deal, read_player(player)
    fixed = read_fixed(tree, deal, "strategy", strategy)
    plan = dict(complete(tree, deal, fixed, [1 - seat]))
    reaches = reaches_of(tree, deal, plan)
    values = hand_values(tree, ending_values(tree, deal, reaches, seat), seat, {})
    for node in tree.walk():
        if node.children and node.player == seat:
            by_hand = zip(*(values[child.line] for child in node.children.values()), strict=True)
            chances = deal.meet(seat, reaches[node.line][1 - seat])[0]
            mixes = []
            for mix, results, chance in zip(plan[node.line], by_hand, chances, strict=True):
                best = [result >= max(results) - TIE * chance for result in results]
                keeps = all(is_best for is_best, share in zip(best, mix, strict=True) if share)
                mixes.append(mix if keeps else [float(i == best.index(True)) for i in range(len(best))])
            plan[node.line] = mixes
    return measure(game, plan, {})
