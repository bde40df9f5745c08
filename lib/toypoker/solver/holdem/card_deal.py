"""The cards' side of a game on a board: the same interface as a toy's, in NumPy."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

import numpy as np

from ...cards.board import Board, live_range
from ...cards.equities import NO_DEAL
from ...cards.places import card_bits
from ...cards.ranges import Range
from ...cards.showdown import Showdown
from ...checks import refusal
from ...notation import IP, OOP
from ...strategies import Decision, Play
from ...tables import Table
from ..deal import Deal, Vector
from ..results.action_values import Evs
from ..tree import Node
from .arrays import Arrays
from .card_results import CardDecision, CardValues, DecisionsOnDemand, main_lines, select

MAX_CARD_GAME = 8_000_000


class CardDeal(Deal):
    """Hands that are two-card combinations. A deal's chance is the product of their weights, if they share no card."""

    vectors = Arrays()
    size_limit = MAX_CARD_GAME
    suits_cfr = True

    def __init__(self, ranges: Sequence[Range], board: Board) -> None:
        self.ranges = live_range("oop", ranges[OOP], board), live_range("ip", ranges[IP], board)
        self.board = board
        self.showdown = Showdown(self.ranges, board)
        self.hands = self.showdown.hands
        self.deals = float(self.showdown.meet(OOP, 1.0)[0] @ self.showdown.weights[OOP])
        """The chance that two hands drawn independently share no card."""
        if not self.deals:
            raise refusal("with this oop and ip, {no_deal}", no_deal=NO_DEAL)
        self._chances = [weights / self.deals for weights in self.showdown.weights]

    def meet(self, player: int, reach: Vector) -> tuple[Any, Any]:
        met, beaten = self.showdown.meet(player, reach)
        return met * self._chances[player], beaten * self._chances[player]

    def sure_hands(self, player: int) -> tuple[Sequence[int], Sequence[int]]:
        steps = self.showdown.steps
        own, other = (card_bits(self.showdown.cards[p].astype(np.int64)) for p in (player, 1 - player))
        meets = np.bitwise_and.outer(own, other) == 0  # a bit for each card
        behind = np.less.outer(steps[player], steps[1 - player])
        can_lose, can_hold = (meets & behind).any(axis=1), (meets & ~behind).any(axis=1)
        return np.flatnonzero(~can_lose).tolist(), np.flatnonzero(can_lose & ~can_hold).tolist()

    def expand(self, name: str, typed: Any) -> Sequence[str]:
        return select(name, typed, {hand for hands in self.hands for hand in hands}, self.board)

    def decisions(self, nodes: Mapping[str, Node], describe: Callable[[Node], Decision]) -> Mapping[str, Decision]:
        return DecisionsOnDemand(nodes, describe, self.board)

    def action_values(self, decision: Decision, evs: Mapping[str, Evs | None]) -> CardValues:
        return CardValues(decision.line, evs, cast(CardDecision, decision), player=decision.player)

    def summary(self, play: Play, tree: Node) -> Table:
        return main_lines(play, tree)
