"""How two solutions of one spot differ, without the reader's locks and with them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...notation import PLAYERS, action_label
from ...reading.amounts import Amount
from ...reading.locks import Lock
from ...solver import Solution
from ...solver.holdem.card_results import commonest
from ...solver.tree import Node
from ...tables import percent, small_percent
from .views import decimals, in_chips, where

DECISIONS_COMPARED = 12


class Change(NamedTuple):
    """The whole range's frequency of one action."""

    line: str
    action: str
    before: float
    after: float


def gain(before: Solution, after: Solution, player: str) -> tuple[float, float]:
    """What the player gains, in pots, and the most by which the two solves' errors can have moved that."""
    return after.ev(player) - before.ev(player), max(before.gains.values()) + max(after.gains.values())


def largest_change(before: Solution, after: Solution, apart_from: Collection[str]) -> Change | None:
    """The one that touches the most deals, at the commonest decisions other than those lines."""
    changes = []
    for new in commonest(after, after.game.tree, DECISIONS_COMPARED):
        old = before.strategy(new.line)
        if new.line not in apart_from and (was := old.overall()) and (now := new.overall()):
            deals = min(old.reach, new.reach)
            changes += [(deals * abs(now[a] - was[a]), Change(new.line, a, was[a], now[a])) for a in now]
    return max(changes)[1] if changes else None


def cost_in_words(before: Solution, after: Solution, locks: Sequence[Lock], pot: Amount) -> str:
    bound = {PLAYERS[after.game.tree.decisions[lock.line].player] for lock in locks}
    loser = min(bound, key=lambda player: gain(before, after, player))
    gained, error = gain(before, after, loser)
    costs = "What is supposed costs" if all(lock.supposed for lock in locks) else "Your locks cost"
    if -gained < 5e-5:
        return f"{costs} {loser} nothing that shows, to within {small_percent(error, 2)} of the pot."
    chips = f"{in_chips(-gained, pot)}, or " if round(gained * pot.value, decimals(pot)) else ""
    cost = f"{costs} {loser} {chips}{percent(-gained, 2)} of the pot"
    return f"{cost}, give or take {small_percent(error, 2)}." if -gained < 10 * error else f"{cost}."


def change_in_words(change: Change, tree: Node) -> str:
    return (
        f"The largest change elsewhere is for {where(tree.decisions[change.line])}: "
        f"{action_label(change.action, 3)} goes from {percent(change.before, 0)} to {percent(change.after, 0)}."
    )
