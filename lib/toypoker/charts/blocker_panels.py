"""What one hand blocks in a betting range, and its pictures."""

from collections.abc import Mapping
from typing import NamedTuple

from ..cards.board import Board, strengths
from ..cards.ranges import by_starting_hand
from ..language import say
from ..tables import percent
from .chart import Chart, Panel
from .grids import Cell, grid_panel
from .real_panels import board_in_words

FAINT = 0.0005
"""A starting hand with less than this share of the value, or of the bluffs, is left out of the picture."""


class Removal(NamedTuple):
    """Some of the opponent's combinations with their weights, and those of them that need a card of yours."""

    hands: Mapping[str, float]
    blocked: Mapping[str, float]

    @property
    def left(self) -> float:
        return sum(weight for hand, weight in self.hands.items() if hand not in self.blocked)

    @property
    def share(self) -> float:
        """How much of the weight is blocked."""
        return sum(self.blocked.values()) / sum(self.hands.values()) if self.hands else 0.0


class Blocking(NamedTuple):
    """A betting range as one hand sees it: value beats that hand, and bluffs lose to it."""

    value: Removal
    ties: Removal
    bluffs: Removal

    @property
    def equity(self) -> float:
        """At a showdown; 0 if the hand blocks the whole range."""
        left = sum(part.left for part in self)
        return (self.bluffs.left + self.ties.left / 2) / left if left else 0.0


def blocking(hand: str, bets: Mapping[str, float], board: Board) -> Blocking:
    """`bets` holds each combination that bets, and its weight. No hand has a card of the board."""
    own, *theirs = strengths([hand, *bets], board)
    parts: tuple[dict[str, float], ...] = {}, {}, {}
    for (other, weight), strength in zip(bets.items(), theirs, strict=True):
        if weight > 0:
            parts[(strength <= own) + (strength < own)][other] = weight
    mine = {hand[:2], hand[2:]}
    return Blocking(*(Removal(part, {h: w for h, w in part.items() if mine & {h[:2], h[2:]}}) for part in parts))


def blocking_chart(hand: str, seen: Blocking) -> Chart:
    """The bets that beat the hand, and those that it beats. Either counts as none if it is only a trace of the bets."""
    cards, least = board_in_words(hand), FAINT * sum(sum(part.hands.values()) for part in seen)
    value, _, bluffs = (part if sum(part.hands.values()) >= least else Removal({}, {}) for part in seen)
    better = (
        say("The bets that beat {cards}", cards=cards)
        if value.hands
        else say("The bets that beat {cards}: none", cards=cards)
    )
    worse = (
        say("The bets that {cards} beats", cards=cards)
        if bluffs.hands
        else say("The bets that {cards} beats: none", cards=cards)
    )
    return Chart([_removal_panel(better, value), _removal_panel(worse, bluffs)], _in_words(cards, value, bluffs))


def _in_words(cards: str, value: Removal, bluffs: Removal) -> str:
    """It does not say "value" or "bluffs": a weak enough hand loses to both."""
    better, worse = percent(value.share, 0), percent(bluffs.share, 0)
    if value.hands and bluffs.hands:
        return say(
            "{cards} blocks {better} of the bets that beat it, and {worse} of those that it beats.",
            cards=cards,
            better=better,
            worse=worse,
        )
    if value.hands:
        return say(
            "{cards} beats none of the bets, not even a bluff. It blocks {better} of those that beat it.",
            cards=cards,
            better=better,
        )
    if bluffs.hands:
        return say("No bet beats {cards}. It blocks {worse} of those that it beats.", cards=cards, worse=worse)
    return say("{cards} ties with all the bets.", cards=cards)


def _removal_panel(title: str, removal: Removal) -> Panel:
    """A square's number is the share of the whole that is blocked there, so the numbers add up to the read-out's."""
    whole, by_hand = sum(removal.hands.values()), by_starting_hand(removal.hands)

    def cell(hand: str) -> Cell:
        shares = {cards: removal.hands[cards] / whole for cards in by_hand.get(hand, ())}
        if (held := sum(shares.values())) < FAINT:
            return Cell("grid", 0.2, say("none, or next to none"))
        gone = {cards: share for cards, share in shares.items() if cards in removal.blocked}
        if (blocked := sum(gone.values())) < FAINT:
            return Cell(
                "bet", 0.3, say("{held} of these bets, not blocked", held=percent(held)), say("bets, not blocked")
            )
        names = ", ".join(board_in_words(cards, gap="") for cards in gone)
        tip = say(
            "{held} of these bets; blocked: {names}, or {blocked}",
            held=percent(held),
            names=names,
            blocked=percent(blocked),
        )
        return Cell(
            "accent", 0.55, tip, say("partly or wholly blocked (% of that grid's bets)"), f"{100 * blocked:.1f}"
        )

    return grid_panel(title, cell)
