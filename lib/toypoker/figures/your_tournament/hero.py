"""The reader's own cards, to be marked in the grid of one seat, or of every seat."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...cards.ranges import by_starting_hand, parse_range
from ...charts.table_panels import position_names
from ...checks import InputError, doubt, refusal
from ...language import say
from ...reading.text import quoted, tidy

YOURSELF = {"you", "hero", "me", "自分", "あなた", "私"}


class Held(NamedTuple):
    """`player` is a name or a position. Either part may be empty."""

    player: str
    cards: str


class Hero(NamedTuple):
    seat: int | None
    cards: str

    def held_at(self, seat: int) -> str:
        return self.cards if self.seat in (None, seat) else ""


def read_hero(label: str, text: str) -> Held:
    """
    >>> read_hero("Your hand", "BTN: 5d Ah"), read_hero("Your hand", "kqs")
    (Held(player='btn', cards='A5o'), Held(player='', cards='KQs'))
    """
    player, _, cards = tidy(label, text).rpartition(":")
    if not cards:
        return Held(player, "")
    try:
        hand, *others = by_starting_hand(parse_range("".join(cards.split()), label))
    except InputError:
        raise refusal(
            "{label}: {text} is no hand. Write one like AKs, AKo, QQ or Ah5d.", label=label, text=quoted(text)
        ) from None
    if others:
        raise refusal(
            "{label}: {text} is more than one starting hand. Give one, such as “{hand}”.",
            label=label,
            text=quoted(text),
            hand=hand,
        )
    return Held(player.strip(), hand)


def seat_of(player: str, names: Sequence[str], order: Sequence[int]) -> int | None:
    """`names` are as listed, and `order` has their places in order of action. With no `player`, a name may tell."""
    own = [tidy(say("Stacks"), names[place]) for place in order]
    if not player:
        return next((seat for seat, name in enumerate(own) if name in YOURSELF), None)
    number = re.sub("^player ?|人目$", "", player)  # a link's text is the same in every language
    numbers = [name.removeprefix("player ") or str(place + 1) for name, place in zip(own, order, strict=True)]
    ways = (own, player), ([name.lower() for name in position_names(len(own))], player), (numbers, number)
    return next((among.index(wanted) for among, wanted in ways if wanted in among), None)


def hero_at(held: Held, names: Sequence[str], order: Sequence[int]) -> Hero:
    if (seat := seat_of(held.player, names, order)) is None and held.player:
        text = quoted(held.player)
        doubt(say("Your hand is not marked, since {text} is no position or name at this table.", text=text))
        return Hero(None, "")
    return Hero(seat, held.cards)
