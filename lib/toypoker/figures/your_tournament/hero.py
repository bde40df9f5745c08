"""The reader's own cards, to be marked in the grid of one seat, or of every seat."""

import re
from typing import NamedTuple

from ...cards.ranges import by_starting_hand, parse_range
from ...charts.table_panels import position_names
from ...checks import doubt, refusal
from ...language import say
from ...reading.text import as_a_sentence, quoted, tidy
from .hand import OwnHand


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
    with as_a_sentence():
        hand, *others = by_starting_hand(parse_range("".join(cards.split()), label))
    if others:
        raise refusal(
            "{label}: {text} is more than one starting hand. Give one, such as “{hand}”.",
            label=label,
            text=quoted(text),
            hand=hand,
        )
    return Held(player.strip(), hand)


def hero_at(hand: OwnHand, held: Held) -> Hero:
    if not held.player:
        return Hero(None, held.cards)
    number = re.sub("^(?:player|プレイヤー) ?", "", held.player)  # a link's text is the same in every language
    for names, wanted in (
        (hand.names, held.player),
        (position_names(len(hand.names)), held.player),
        (hand.short_names, number),
    ):
        if wanted in (tidied := [tidy(say("Stacks"), name) for name in names]):
            return Hero(tidied.index(wanted), held.cards)
    doubt(say("Your hand is not marked, since {text} is no position or name at this table.", text=quoted(held.player)))
    return Hero(None, "")
