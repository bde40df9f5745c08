"""Blind against blind, with a limp and a small raise beside the all-in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import mul
from typing import Any, TypeVar, cast

from ...checks import mapping
from ...frozen import FrozenDict
from ...language import say
from ...notation import ALL_IN, CALL, CHECK, FOLD, OOP, PLAYERS, Mix
from ...solver import Solution, solve
from ...solver.plan import dealt_hands
from ...solver.results.action_values import Evs
from ...solver.tree import Node
from ...strategies import at_line
from ...tables import PrintsAsTable, Table, percent, signed
from .blind_game import LIMP, RAISE, BlindGame, blind_game
from .replies import checked_stack

T = TypeVar("T")

ACTION_WORDS = {
    FOLD: say("fold"),
    CHECK: say("check"),
    CALL: say("call"),
    LIMP: say("limp"),
    RAISE: say("raise"),
    ALL_IN: say("all-in"),
}
DECISION_WORDS = {
    "": say("SB first in"),
    LIMP: say("BB against a limp"),
    f"{LIMP} {ALL_IN}": say("SB limped, BB shoved"),
    RAISE: say("BB against a raise"),
    f"{RAISE} {ALL_IN}": say("SB raised, BB shoved"),
    ALL_IN: say("BB against an all-in"),
}


@dataclass(frozen=True, repr=False)
class BlindBattle(PrintsAsTable):
    """A line is the actions so far, such as "raise allin". They are "f", "limp", "raise", "allin", "x" and "c".

    `value` is the small blind's net bb a hand. `exploitability` is the mean gain of the two best responses, in bb,
    computed apart from the LP. Where there are several equilibria this is one of them, and they share the value.
    """

    stack: float
    value: float
    exploitability: float
    _solution: Solution = field(hash=False)

    @property
    def lines(self) -> list[str]:
        """Every decision that the game has, whether or not it comes up."""
        return [line for line, node in self._game.nodes.items() if node.children]

    def chance(self, line: str = "") -> float:
        """How often the hand gets to the decision after `line`."""
        node = self._game.decision(line)
        return self._solution.strategy(node.line).reach if self._solution.comes_up(node.line) else 0.0

    def advice(self, line: str = "") -> Mapping[str, Mix]:
        """Hand → action → frequency, for the hands that can be there: none after an action that is never taken."""
        node = self._game.decision(line)
        decision = self._solution.strategy(node.line)
        mixes = {hand: decision.advice(hand) for hand in decision} if self.chance(line) else {}
        return FrozenDict({hand: self._by_action(node, mix) for hand, mix in mixes.items() if mix})

    def evs(self, line: str = "") -> Mapping[str, Evs]:
        """Hand → action → that player's net bb over the whole hand. It has the hands that play otherwise, too.

        An action that no hand takes has None, since nothing pins down the reply.
        """
        node, net = self._game.decision(line), self._game.net
        known = {hand: evs for hand, evs in self._solution.action_values(node.line).items() if evs}
        in_bb = {hand: {a: None if ev is None else net(ev) for a, ev in evs.items()} for hand, evs in known.items()}
        return FrozenDict({hand: self._by_action(node, evs) for hand, evs in in_bb.items()})

    def hands(self, line: str) -> Mapping[str, float]:
        """The range that takes the last action of `line`: "raise allin" gives the big blind's re-shoves.

        A hand's weight counts its earlier actions too. After an action that is never taken, it is only a threat.
        """
        node = at_line(self._game.nodes, line)
        before = node.parent or node
        mixes = self._solution.strategy(before.line)
        reaches = self._solution.reaches(before.line, PLAYERS[before.player])
        taken = {hand: mix[node.action.name] if node.action and (mix := mixes[hand]) else 1.0 for hand in mixes}
        return FrozenDict({hand: reach * taken[hand] for hand, reach in reaches.items()})

    def share(self, line: str) -> float:
        """`hands` as a share of all that the player may be dealt."""
        node = at_line(self._game.nodes, line)
        dealt = dealt_hands(self._game.deal)[node.parent.player if node.parent else OOP]
        return float(sum(map(mul, dealt, self.hands(line).values())))

    def overall(self, line: str = "") -> Mix | None:
        """How the range at the decision after `line` splits among the actions; None if it never comes up."""
        children = self._game.decision(line).children.values()
        shares = {self._game.action_to(child): self.share(self._game.line_to(child)) for child in children}
        whole = sum(shares.values())
        return FrozenDict({action: share / whole for action, share in shares.items()}) if self.chance(line) else None

    def table(self) -> Table:
        rows = []
        for line in filter(self.chance, self.lines):
            plays = (f"{ACTION_WORDS[a]} {percent(share)}" for a, share in (self.overall(line) or {}).items() if share)
            rows.append((DECISION_WORDS[line], percent(self.chance(line)), ", ".join(plays)))
        title = say("At {stack:g}bb, worth {value}bb a hand to the SB", stack=self.stack, value=signed(self.value, 4))
        return Table((say("Decision"), say("Comes up"), say("The range there")), rows, title)

    @property
    def _game(self) -> BlindGame:
        return cast(BlindGame, self._solution.game)

    def _by_action(self, node: Node, amounts: Mapping[str, T]) -> Mapping[str, T]:
        return FrozenDict({self._game.action_to(child): amounts[name] for name, child in node.children.items()})


def blind_battle(
    stack: float,
    raise_to: float | None = 2,
    limp: bool = True,
    flat: bool = True,
    edge: float = 1,
    ante: float = 0,
    *,
    dead: float = 0,
    small_blind: float = 0.5,
    matchups: Mapping[tuple[str, str], Any] | None = None,
    suppose: Mapping[str, float] | None = None,
) -> BlindBattle:
    """Solve the two blinds exactly, for chips and with card removal. `stack` and `ante` are as in `push_fold`.

    The small blind folds, limps if `limp`, raises to `raise_to` big blinds unless that is None, or goes all-in.
    Over a limp the big blind checks or goes all-in. Over a raise it folds, calls if `flat`, or goes all-in.

    The flop is a model. With chips behind there is no more betting, and a small blind with equity e gets
    `edge`·e / (`edge`·e + 1 − e) of the pot. So `edge` is above 1 with position, and below 1 without.

    `dead` is money in the pot that is no part of `stack`: the antes of those who folded, or a big-blind ante.
    `suppose` is as in `solve`: `{"raise": 0.02}` has the 2% of hands raise that lose least by it, which pins down the
    reply to a raise that is not used.

    `matchups` replaces the 169 hands with a toy's, up to 200 each. It maps the small blind's hand and the big blind's
    to the weight of that deal and the small blind's equity: `{("A", "Q"): (1, 0.8), ...}`.

    >>> battle = blind_battle(15)
    >>> round(battle.value, 4), battle.advice()["AA"], battle.evs()["72o"]["f"]
    (-0.05, {'f': 0.0, 'limp': 1.0, 'raise': 0.0, 'allin': 0.0}, -0.5)
    """
    game = blind_game(stack, raise_to, limp, flat, edge, ante, dead, small_blind, matchups)
    supposed = mapping(
        "suppose", {} if suppose is None else suppose, say("lines to how often their last action is taken")
    )
    found = solve(game, suppose={game.decision(line).line: share for line, share in supposed.items()}, progress=False)
    return BlindBattle(checked_stack(stack), game.net(found.ev_oop), found.exploitability * game.unit, found)
