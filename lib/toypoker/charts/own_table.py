"""For a figure that is drawn on one of the book's tables: the controls that put the reader's own in its place."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from ..checks import refusal
from ..language import say
from ..reading.amounts import BB, read_amount
from ..reading.asking import Ambiguity
from ..reading.pasted.stacks import read_stacks
from ..tournament.river.icm_river import NutsOrAir, river_at, seat_names
from ..tournament.river.prize_river import PrizeSpot
from .controls import FEWEST_CHIPS, MOST_CHIPS, Choice, Control, Entry, Paste, PercentSlider, Slider, Values, when
from .explorable import Presets
from .table_controls import MOST_PLAYERS, OWN, own_ladder, prizes_entry

BOOK = "book"
SEAT_COLOURS = "call", "bet", "check", "accent"

C = TypeVar("C", Slider, Choice)

is_own = when(table=OWN)


def table_choice(the_books: str) -> Choice:
    return Choice("table", say("Table"), {BOOK: the_books, OWN: say("Your own…")}, BOOK)


def for_the_book(control: C) -> C:
    return replace(control, shown_if=when(table=BOOK))


def at_the_books_table(presets: Presets) -> Presets:
    return {label: {"table": BOOK, **changes} for label, changes in presets.items()}


def stacks_entry(label: str, fewest: int = 2) -> Entry:
    usual = "610k, 830k, 1.25M, 240k, 115k"
    return Paste("own_stacks", label, partial(_one_table, fewest), usual, ["40, 150, 12"], is_own)


def share_slider(label: str) -> Slider:
    return PercentSlider("share", label, 0.05, 1, 0.05, 0.8, say("% of all-in"), shown_if=is_own)


def _one_table(fewest: int, label: str, text: str) -> tuple[float, ...]:
    chips = read_stacks(label, text, as_listed=True).chips
    if not fewest <= len(chips) <= MOST_PLAYERS:
        raise refusal(
            "{label}: list from {fewest} to {most_players} stacks, not {count:,}.",
            label=label,
            fewest=fewest,
            most_players=MOST_PLAYERS,
            count=len(chips),
        )
    if not FEWEST_CHIPS <= min(chips) <= max(chips) <= MOST_CHIPS:
        raise refusal(
            "{label}: each stack must be from {fewest_chips} to {most_chips:,.0f}.",
            label=label,
            fewest_chips=FEWEST_CHIPS,
            most_chips=MOST_CHIPS,
        )
    return chips


def own_river_controls(the_books: str = say("The opening hand")) -> list[Control]:
    """The figure passes their values, as keywords, to `chosen_river`."""
    pot = Entry("own_pot", say("Pot"), read_amount, "400k", ["20"], is_own)
    return [
        table_choice(the_books),
        stacks_entry(say("OOP, IP, others")),
        pot,
        prizes_entry(is_own),
        share_slider(say("Bet")),
    ]


def chosen_river(book: Mapping[str, Any], bet: float, own: Values) -> tuple[PrizeSpot, float, NutsOrAir]:
    """The table that is chosen, the bet at it, and its equilibrium."""
    spot = PrizeSpot(book["ip"], book["oop"], book["pot"], book["air"], (*book["others"],), (*book["prizes"],))
    if is_own(own):
        oop, ip, *others = own["own_stacks"]
        if own["own_pot"].unit == BB and max(oop, ip) >= 1000:
            raise Ambiguity(say("The pot is in big blinds and the stacks in chips. Give them all in one unit."))
        prizes = own_ladder("own_prizes", own["own_prizes"].prizes, 2 + len(others))
        spot = PrizeSpot(ip, oop, own["own_pot"].value, book["air"], (*others,), (*prizes,))
        bet = own["share"] * spot.all_in
    return spot, bet, river_at(spot, bet)


def by_seat(amounts: Sequence[float]) -> list[float]:
    """At a table of more than four, the bystanders are added up."""
    return [*amounts] if len(amounts) <= len(SEAT_COLOURS) else [*amounts[:2], sum(amounts[2:])]


def by_seat_names(players: int) -> list[str]:
    return seat_names(players) if players <= len(SEAT_COLOURS) else [*seat_names(2), say("Everyone else")]
