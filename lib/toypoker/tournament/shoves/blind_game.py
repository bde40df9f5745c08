"""The hand is folded to the small blind. These are its rules, as a game for the solver."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...checks import doubt, mapping, non_negative, number, positive, probability, refusal
from ...frozen import FrozenDict
from ...language import say
from ...notation import ALL_IN, CALL, ActionKind
from ...solver.deal import Deal
from ...solver.game import Game
from ...solver.tree import Node, Street, build_tree
from ...strategies import at_line
from .replies import MAX_STACK, blinds

LIMP, RAISE = "limp", "raise"
MIN_RAISE, LIKELY_PERCENT_EDGE, MOST_HANDS = 2, 10, 200


@dataclass(frozen=True, kw_only=True)
class BlindGame(Game):
    """The small blind is OOP. The solver's first pot, of `unit` big blinds, is any dead money and the chips that both
    would have to put in to match half of the big blind's post. The rest of each post is an opening stake.
    """

    unit: float
    opening: tuple[float, float]
    matched: float
    without: frozenset[str]
    edge: float
    matchups: Any

    def __post_init__(self) -> None:
        """`blind_game` has checked the arguments, in the caller's terms."""

    @cached_property
    def tree(self) -> Node:
        return build_tree(self.stack, self.streets, blinds=self.opening, keeps=self._keeps)

    @cached_property
    def deal(self) -> Deal:
        from ...solver.holdem.hand_deal import HandDeal  # only now is NumPy needed

        return HandDeal(self.matchups, self.stack, self.edge)

    def _keeps(self, node: Node) -> bool:
        return self.line_to(node) not in self.without

    def action_to(self, node: Node) -> str:
        """As players name it before the flop."""
        assert node.action
        if node.depth == 1 and node.action.kind is ActionKind.CALL:
            return LIMP if max(node.stakes) < self.stack else ALL_IN
        return RAISE if node.action.kind is ActionKind.RAISE else node.action.name

    def line_to(self, node: Node) -> str:
        return f"{self.line_to(node.parent)} {self.action_to(node)}".strip() if node.parent else ""

    @cached_property
    def nodes(self) -> Mapping[str, Node]:
        return {self.line_to(node): node for node in self.tree.walk()}

    def decision(self, line: str) -> Node:
        return at_line({known: node for known, node in self.nodes.items() if node.children}, line)

    def net(self, ev: float) -> float:
        """The solver's EV of either player, as the change in big blinds over the whole hand."""
        return ev * self.unit - self.matched


def blind_game(
    stack: float,
    raise_to: float | None,
    limp: bool,
    flat: bool,
    edge: float,
    ante: float,
    dead: float,
    small_blind: float,
    matchups: Any,
) -> BlindGame:
    chips, small, big = blinds(stack, ante, small_blind)
    dead = float(
        number(
            "dead",
            dead,
            say("a number of big blinds from 0 to {max_stack:,}", max_stack=MAX_STACK),
            lambda x: 0 <= x <= MAX_STACK,
        )
    )
    if (edge := float(positive("edge", edge))) > LIKELY_PERCENT_EDGE:
        doubt(
            say(
                "an edge of {edge:g} gives the small blind nearly every pot; 1 is no edge, and 1.2 a large one",
                edge=edge,
            )
        )
    sizes = [] if raise_to is None else [(_checked_raise(raise_to, chips - big + 1) - 1) / (2 * big + dead)]
    options = {LIMP: ("limp", limp), f"{RAISE} {CALL}": ("flat", flat)}
    for name, given in options.values():
        if given not in (True, False):
            raise refusal("{name} must be True or False, not {given!r:.60}", name=name, given=given)
    unit, matched = big + dead, big / 2
    return BlindGame(
        oop="random",
        ip="random",
        stack=(chips - matched) / unit,
        streets=[Street(ip_bets=[ALL_IN], raises=[*sizes, ALL_IN])],
        unit=unit,
        opening=((small - matched) / unit, (big - matched) / unit),
        matched=matched,
        without=frozenset({f"{RAISE} {RAISE}", *(line for line, (_, allowed) in options.items() if not allowed)}),
        edge=edge,
        matchups=None if matchups is None else _checked_matchups(matchups),
    )


def _checked_raise(raise_to: float, all_in: float) -> float:
    allowed = say(
        "a number of big blinds, at least the minimum raise of {min_raise}, or None for no small raise",
        min_raise=MIN_RAISE,
    )
    size = float(number("raise_to", raise_to, allowed, lambda x: x >= MIN_RAISE))
    if size > max(all_in, MIN_RAISE):
        doubt(say("a raise to {size:g}bb takes more than the stack, so the only raise is all-in", size=size))
    return size


def _checked_matchups(given: Any) -> Mapping[tuple[str, str], tuple[float, float]]:
    checked, shape = {}, say("two hands to their weight and an equity, as in {('A', 'Q'): (1, 0.8)}")
    for hands, both in mapping("matchups", given, shape).items():
        if not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in (hands, both)):
            raise refusal(
                "matchups must map {shape}, not {hands!r:.30} to {both!r:.30}", shape=shape, hands=hands, both=both
            )
        weight = non_negative(f"the weight of {hands!r}", both[0])
        checked[str(hands[0]), str(hands[1])] = float(weight), float(probability(f"the equity of {hands!r}", both[1]))
    if not any(weight for weight, _ in checked.values()):
        raise refusal("matchups has no deal with a weight above 0")
    if max(len(set(side)) for side in zip(*checked, strict=True)) > MOST_HANDS:
        raise refusal("matchups gives a player more than {most_hands} hands, which is the limit", most_hands=MOST_HANDS)
    return FrozenDict(checked)
