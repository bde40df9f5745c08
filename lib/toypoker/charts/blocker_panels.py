"""Pictures of what one hand blocks in a betting range."""

from ..cards.blocking import Blocking, Removal
from ..cards.ranges import by_starting_hand
from ..tables import percent
from .chart import Panel
from .grids import Cell, grid_panel
from .real_panels import board_in_words

FAINT = 0.0005
"""A starting hand with less than this share of the value, or of the bluffs, is left out of the picture."""


def blocking_panels(hand: str, seen: Blocking) -> list[Panel]:
    cards, (value, bluffs) = board_in_words(hand), _sides(seen)
    return [
        _removal_panel(f"The bets that beat {cards}{'' if value.hands else ': none'}", value),
        _removal_panel(f"The bets that {cards} beats{'' if bluffs.hands else ': none'}", bluffs),
    ]


def blocking_in_words(hand: str, seen: Blocking) -> str:
    """It does not say "value" or "bluffs": a weak enough hand loses to both."""
    cards, (value, bluffs) = board_in_words(hand), _sides(seen)
    better, worse = (f"{percent(part.share, 0)} of" for part in (value, bluffs))
    if value.hands and bluffs.hands:
        return f"{cards} blocks {better} the bets that beat it, and {worse} those that it beats."
    if value.hands:
        return f"{cards} beats none of the bets, not even a bluff. It blocks {better} those that beat it."
    if bluffs.hands:
        return f"No bet beats {cards}. It blocks {worse} those that it beats."
    return f"{cards} ties with all the bets."


def _sides(seen: Blocking) -> list[Removal]:
    """The bets that beat the hand, and those that it beats. Either is empty if it is only a trace of the bets."""
    least = FAINT * sum(sum(part.hands.values()) for part in seen)
    return [part if sum(part.hands.values()) >= least else Removal({}, {}) for part in (seen.value, seen.bluffs)]


def _removal_panel(title: str, removal: Removal) -> Panel:
    """A square's number is the share of the whole that is blocked there, so the numbers add up to the read-out's."""
    whole, by_hand = sum(removal.hands.values()), by_starting_hand(removal.hands)

    def cell(hand: str) -> Cell:
        shares = {cards: removal.hands[cards] / whole for cards in by_hand.get(hand, ())}
        if (held := sum(shares.values())) < FAINT:
            return Cell("grid", 0.2, "none, or next to none")
        gone = {cards: share for cards, share in shares.items() if cards in removal.blocked}
        if (blocked := sum(gone.values())) < FAINT:
            return Cell("bet", 0.3, f"{percent(held)} of these bets, not blocked", "bets, not blocked")
        names = ", ".join(board_in_words(cards).replace(" ", "") for cards in gone)
        tip = f"{percent(held)} of these bets; blocked: {names}, or {percent(blocked)}"
        return Cell("accent", 0.55, tip, "partly or wholly blocked (% of that grid's bets)", f"{100 * blocked:.1f}")

    return grid_panel(title, cell)
