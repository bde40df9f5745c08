"""Results on a board. They hold every combination, and print a row for each made hand."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from typing import Any

from ...cards.board import Board
from ...cards.made_hands import MADE_HAND_WORDS, MadeHand, made_hand, made_hands_named
from ...cards.ranges import parse_range
from ...checks import InputError, refusal
from ...language import say
from ...notation import Mix, action_in_words
from ...strategies import HARDLY_HERE, Decision, Play
from ...tables import Table, listing, percent, signed
from ..results.action_values import NO_EV, ActionValues, known
from ..tree import Node, NodeKind

MAIN_LINES = 10
TRACE = 0.001
"""A made hand's share of a decision below which its play may be only what is left of CFR's early rounds."""


@dataclass(frozen=True, repr=False, eq=False)
class CardDecision(Decision):
    """Indexed by combination, such as "AhKh". For a starting hand, a range or a made hand, use `overall`."""

    board: Board

    def _spelt(self, hand: str | float) -> str:
        return _combination(hand, self.by_hand)

    def _named(self, typed: Any) -> Mapping[str, float]:
        return _weighted("hands", typed, self.by_hand, self.board)

    @cached_property
    def made_hands(self) -> Mapping[str, list[str]]:
        """The combinations that get here, by made hand, best first."""
        groups: dict[str, list[str]] = {name: [] for name in MadeHand}
        for hand, arrival in self.arrivals.items():
            if arrival > 0:
                groups[made_hand(hand, self.board)].append(hand)
        return {name: hands for name, hands in groups.items() if hands}

    def table(self) -> Table:
        rows, groups = [], [(MADE_HAND_WORDS[made], hands) for made, hands in self.made_hands.items()]
        for name, hands in [*groups, (say("all"), list(self))] if self.reached else []:
            share = sum(self.arrivals[hand] for hand in hands) / self.reach
            rows.append((name, percent(share), rounded_mix(self.overall(hands)) if share >= TRACE else HARDLY_HERE))
        return Table((say("Made hand"), say("Share"), say("Play")), rows, self.headline)


@dataclass(frozen=True, repr=False, eq=False)
class CardValues(ActionValues):
    """Indexed by combination. It prints the mean EVs of the combinations that get here."""

    decision: CardDecision

    def _spelt(self, hand: str | float) -> str:
        return _combination(hand, self.by_hand)

    def table(self) -> Table:
        arrivals, rows = self.decision.arrivals, []
        actions = list(self.decision.overall() or ())
        for made, hands in self.decision.made_hands.items():
            evs = [(arrivals[hand], known(self[hand])) for hand in hands]
            means = (mean((weight, own[action]) for weight, own in evs if action in own) for action in actions)
            rows.append((MADE_HAND_WORDS[made], *(NO_EV if ev is None else signed(ev) for ev in means)))
        return Table(
            (say("Made hand"), *map(action_in_words, actions)),
            rows,
            say("EV in pots: {headline}", headline=self.decision.headline),
        )


class DecisionsOnDemand(Mapping[str, Decision]):
    """Line → decision. A large tree has a million mixes, so a decision is named when it is first asked for."""

    def __init__(self, nodes: Mapping[str, Node], describe: Callable[[Node], Decision], board: Board) -> None:
        self._nodes, self._describe, self._board = nodes, describe, board
        self._named: dict[str, Decision] = {}

    def __getitem__(self, line: str) -> Decision:
        if line not in self._named:
            self._named[line] = CardDecision(**vars(self._describe(self._nodes[line])), board=self._board)
        return self._named[line]

    def __iter__(self) -> Iterator[str]:
        return iter(self._nodes)

    def __len__(self) -> int:
        return len(self._nodes)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"<{len(self):,} decisions by line, such as {list(self)[:3]}>"


def mean(weighted: Iterable[tuple[float, float]]) -> float | None:
    """Of pairs of a weight and a value. None if there is no weight."""
    pairs = list(weighted)
    whole = sum(weight for weight, _ in pairs)
    return sum(weight * value for weight, value in pairs) / whole if whole else None


def select(name: str, typed: Any, among: Collection[str], board: Board) -> list[str]:
    """Those of `among` that a combination, a range or a made hand stands for."""
    weights = _weighted(name, typed, among, board)
    if min(weights.values(), default=1) < 1:
        raise refusal("{name}: {typed!r} chooses hands, so it can carry no weights", name=name, typed=typed)
    return list(weights)


def _weighted(name: str, typed: Any, among: Collection[str], board: Board) -> dict[str, float]:
    if isinstance(typed, str):
        if typed in among:
            return {typed: 1}
        if made := made_hands_named(typed):
            return {hand: 1 for hand in among if made_hand(hand, board) in made}
        if re.search(r"set|air|high|flush|straight|draw|bluff|value|nut|ペア|ハイ|ドロー|ブラフ|ナッツ", typed.lower()):
            raise refusal(
                "{name}: {typed!r} is not a made hand; they are {madehand}",
                name=name,
                typed=typed,
                madehand=listing([*MADE_HAND_WORDS.values()]),
            )
    return {hand: weight for hand, weight in parse_range(typed, name).items() if hand in among}


def commonest(play: Play, tree: Node, count: int) -> list[Decision]:
    """The decisions with a choice that come up most often, in the order of the tree."""
    found: set[str] = set()
    waiting = [(-1.0, tree.line, tree)]
    while waiting and len(found) < count:
        reach, line, node = heappop(waiting)
        if len(node.children) > 1:
            found.add(line)
        for action, share in (play.decisions[line].overall() or {}).items():
            if share and (child := node.children[action]).kind is NodeKind.DECISION:
                heappush(waiting, (reach * share, child.line, child))
    return [play.decisions[line] for line in tree.decisions if line in found]


def main_lines(play: Play, tree: Node) -> Table:
    common = (decision for decision in commonest(play, tree, MAIN_LINES) if decision.reach >= 0.005)
    rows = [(repr(d.line), d.situation, percent(d.reach), rounded_mix(d.overall())) for d in common]
    return Table((say("Line"), say("Decision"), say("Deals"), say("The whole range")), rows, play.headline)


def rounded_mix(mix: Mix | None) -> str:
    """In whole percent, as the last digits of an approximate solution mean nothing."""
    return " · ".join(f"{percent(share, 0)} {action_in_words(a)}" for a, share in (mix or {}).items() if share > 0.005)


def _combination(typed: Any, held: Collection[str]) -> str:
    if typed in held:
        return str(typed)
    try:
        hand, *others = parse_range(typed)
    except InputError:
        hand, others = "", []
    if others or typed in list(MadeHand):
        raise KeyError(
            say('{typed!r} is not one combination, such as "AhKh"; for several, use overall({typed!r})', typed=typed)
        )
    if not hand:
        raise KeyError(say('{typed!r} is not one combination, such as "AhKh"', typed=typed))
    return hand
