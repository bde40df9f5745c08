"""A strategy in a game, measured."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from math import isnan
from typing import Any

from ...frozen import FrozenDict
from ...language import say
from ...notation import IP, OOP, read_player
from ...strategies import Play, as_data, at_line
from ...tables import Table
from ..backward import ending_values, hand_values
from ..game import Game, clock_for
from ..plan import Fixed, Plan, dealt_hands, locked_hands, name_decision, reaches_of
from ..supposing import Supposed, bonus_of
from .action_values import ActionValues, Evs
from .pinning import Pinning, trace_at


@dataclass(frozen=True, repr=False)
class Solution(Play):
    """A strategy in `game`, and the shares of the pot, `ev_ip` and `ev_oop`, that it gives.

    `gains` holds what "OOP" and "IP" would each win by switching to a best response, in pots.
    If the solve had locks or suppositions, those best responses keep to them.
    """

    game: Game
    gains: Mapping[str, float]
    locked: bool
    _pinning: Pinning = field(compare=False)

    @property
    def exploitability(self) -> float:
        """The mean of the two gains: 0 at an equilibrium."""
        return sum(self.gains.values()) / 2

    def action_values(self, line: str = "") -> ActionValues:
        """The EV of each action for each hand at the decision after `line`, where the solution pins it down."""
        node = at_line(self.game.tree.decisions, line)
        evs: dict[str, Evs | None] = dict.fromkeys(self.game.deal.hands[node.player])
        if any(chances := self._pinning.chances(node)):
            by_action = (self._pinning.winnings(node.player, child) for child in node.children.values())
            for hand, chance, *values in zip(evs, chances, *by_action, strict=True):
                if chance > 0:
                    own = (None if isnan(value) else value / chance for value in values)
                    evs[hand] = FrozenDict(zip(node.children, own, strict=True))
        return self.game.deal.action_values(self.decisions[node.line], FrozenDict(evs))

    def comes_up(self, line: str) -> bool:
        """Whether the play really gets to the decision after `line`. Unlike `reached`, it leaves out the traces of
        an approximate solve: actions that a range takes less often than five times the tolerance.
        """
        return self._pinning.comes_up(at_line(self.game.tree.decisions, line))

    def hand_values(self, player: str) -> Mapping[str, float | None]:
        """What each hand of "OOP" or "IP" is worth before anyone acts; None for a hand that is never dealt."""
        deal, seat = self.game.deal, read_player(player)
        values = deal.vectors.listed(self._pinning.values[seat][""])
        by_hand = zip(deal.hands[seat], values, dealt_hands(deal)[seat], strict=True)
        return FrozenDict({hand: value / chance if chance > 0 else None for hand, value, chance in by_hand})

    def equities(self, line: str = "") -> Mapping[str, float | None]:
        """At the decision after `line`, each hand's share of a showdown with the hands that the opponent has there.

        Any cards that are still to fall are counted. It is None wherever `action_values` has None for the hand.
        """
        node, deal = at_line(self.game.tree.decisions, line), self.game.deal
        reach = self._pinning.reaches[node.line][1 - node.player]
        meetings = [runout.meet(node.player, reach) for runout in deal.after(node.cards).runouts()]
        chances, wins = (deal.vectors.listed(deal.vectors.total(parts)) for parts in zip(*meetings, strict=True))
        by_hand = zip(deal.hands[node.player], wins, chances, self._pinning.chances(node), strict=True)
        return FrozenDict(
            {hand: min(1.0, max(0.0, win / met)) if min(met, known) > 0 else None for hand, win, met, known in by_hand}
        )

    def reaches(self, line: str, player: str) -> Mapping[str, float]:
        """How often the own moves of each hand of "OOP" or "IP" lead to the decision after `line`."""
        node, deal, seat = at_line(self.game.tree.decisions, line), self.game.deal, read_player(player)
        reaches = deal.vectors.listed(self._pinning.reaches[node.line][seat])
        return FrozenDict(zip(deal.hands[seat], reaches, strict=True))

    def to_dict(self) -> dict[str, Any]:
        """Plain data, for `json.dump`. `evaluate(River(**data["game"]), data["strategy"])` brings the solution back,
        with `Game` for `River` if it was one.
        """
        measures = {"exploitability": self.exploitability, "gains": dict(self.gains), "locked": self.locked}
        with clock_for(self.game, "Listing"):
            return {"game": as_data(self.game)} | measures | super().to_dict()

    def to_rows(self) -> list[dict[str, Any]]:
        with clock_for(self.game, "Listing"):
            evs = {line: self.action_values(line).by_hand for line in self.decisions}
            return [row | {"ev": (evs[row["line"]][row["hand"]] or {}).get(row["action"])} for row in super().to_rows()]

    def table(self) -> Table:
        table = self.game.deal.summary(self, self.game.tree)
        gap = f"{self.exploitability:.3g}" if self.exploitability >= 1e-9 else say("under 1e-9")
        free, locked = say("{title}; exploitability {gap}"), say("{title}; exploitability {gap} given the locks")
        return replace(table, title=(locked if self.locked else free).format(title=table.title, gap=gap))


def measure(
    game: Game, plan: Plan, locks: Fixed, supposed: Supposed = (), tolerance: float = 0.0, stated: Collection[int] = ()
) -> Solution:
    """`plan` keeps to `locks` and to what is `supposed`, and so do the best responses that it is measured against.

    It was solved to `tolerance`, except for the `stated` players, whose strategies are simply given.
    """
    tree, deal = game.tree, game.deal
    reaches, locked = reaches_of(tree, deal, plan), locked_hands(locks)
    as_played = {line: reaches[line][node.player] for line, node in tree.decisions.items()}
    as_played |= {line: deal.vectors.total([as_played[line], locked[line]]) for line in locked}
    values, gains, bonus = [], {}, bonus_of(deal, supposed)
    for name, player in (("OOP", OOP), ("IP", IP)):
        endings = ending_values(tree, deal, reaches, player)
        values.append(hand_values(tree, deal, endings, player, plan, as_played))
        best = hand_values(tree, deal, endings, player, plan, locked, bonus)
        played = hand_values(tree, deal, endings, player, plan, as_played, bonus) if bonus else values[player]
        missed = abs(sum(played[""]) - sum(values[player][""]))  # a share that is not quite kept to is an error too
        gains[name] = max(0.0, float(sum(best[""]) - sum(played[""]) + missed))
    describe = partial(name_decision, deal=deal, plan=plan, reaches=reaches, dealt=dealt_hands(deal))
    pinning = Pinning(deal, reaches, values, locks, {one.line for one in supposed}, trace_at(tolerance), stated)
    ev_ip, decisions = float(sum(values[IP][""])), deal.decisions(tree.decisions, describe)
    return Solution(ev_ip, decisions, game, FrozenDict(gains), bool(locks or supposed), pinning)
