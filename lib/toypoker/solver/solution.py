"""A strategy in a game, measured."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from ..frozen import FrozenDict
from ..notation import IP, OOP, read_player
from ..strategies import Play, at_line
from ..tables import Table
from .action_values import ActionValues
from .backward import Values, ending_values, hand_values
from .game import River
from .plan import Fixed, Plan, Reaches, name_plan, reaches_of


@dataclass(frozen=True, repr=False)
class Solution(Play):
    """A strategy in `game`, and the shares of the pot, `ev_ip` and `ev_oop`, that it gives.

    `gains` holds what "OOP" and "IP" would each win by switching to a best response, in pots.
    If the solve had locks, those best responses keep to them.
    """

    game: River
    gains: Mapping[str, float]
    locked: bool
    _reaches: Reaches = field(compare=False)
    _values: Sequence[Values] = field(compare=False)

    @property
    def exploitability(self) -> float:
        """The mean of the two gains: 0 at an equilibrium."""
        return sum(self.gains.values()) / 2

    def action_values(self, line: str = "") -> ActionValues:
        """The EV of each action for each hand at the decision after `line`."""
        node = at_line({node.line: node for node in self.game.tree.walk() if node.children}, line)
        by_action = {action: self._evs(node.player, node.line, child.line) for action, child in node.children.items()}
        evs = {
            hand: None if ev is None else FrozenDict({action: evs[hand] or 0.0 for action, evs in by_action.items()})
            for hand, ev in next(iter(by_action.values())).items()
        }
        return ActionValues(node.line, FrozenDict(evs))

    def hand_values(self, player: str) -> Mapping[str, float | None]:
        """What each hand of "OOP" or "IP" is worth before anyone acts; None for a hand that is never dealt."""
        return FrozenDict(self._evs(read_player(player), "", ""))

    def _evs(self, player: int, given: str, then: str) -> dict[str, float | None]:
        deal = self.game.deal
        chances = deal.meet(player, self._reaches[given][1 - player])[0]
        return {
            hand: value / chance if chance > 0 else None
            for hand, value, chance in zip(deal.hands[player], self._values[player][then], chances, strict=True)
        }

    def table(self) -> Table:
        table = super().table()
        gap = f"{self.exploitability:.3g}" if self.exploitability >= 1e-9 else "under 1e-9"
        return replace(table, title=f"{table.title}; exploitability {gap}{' given the locks' if self.locked else ''}")


def measure(game: River, plan: Plan, locks: Fixed) -> Solution:
    tree, deal = game.tree, game.deal
    reaches = reaches_of(tree, deal, plan)
    as_played = {
        node.line: [
            mix if reach else lock
            for mix, reach, lock in zip(
                plan[node.line],
                reaches[node.line][node.player],
                locks.get(node.line) or [None] * len(plan[node.line]),
                strict=True,
            )
        ]
        for node in tree.walk()
        if node.children
    }
    values, gains = [], {}
    for name, player in (("OOP", OOP), ("IP", IP)):
        endings = ending_values(tree, deal, reaches, player)
        values.append(hand_values(tree, endings, player, as_played))
        gains[name] = max(0.0, sum(hand_values(tree, endings, player, locks)[""]) - sum(values[player][""]))
    decisions = name_plan(tree, deal, plan, reaches)
    return Solution(sum(values[IP][""]), decisions, game, FrozenDict(gains), bool(locks), reaches, values)
