"""A table that was played, as the tournament tool's fields: to fill that in, or to link to it."""

from collections.abc import Iterable, Sequence

from ..histories import History
from ..language import say
from ..reading.pasted.blinds import Level
from ..reading.pasted.names import fit_to_show
from ..reading.pasted.stacks import level_of
from ..tournament.table.seating import MOST_SEATS
from .played import as_field
from .table_panels import position_names


def table_fields(hand: History, names: Sequence[str]) -> dict[str, str]:
    """The players go by these `names`."""
    seats = len(hand.players)
    fits = seats <= MOST_SEATS
    places = position_names(seats) if fits else [str(seat) for seat in range(1, seats + 1)]
    columns: dict[str, Iterable[str]] = {
        say("Position") if fits else say("Seat"): places,
        say("Player"): names,
        say("Chips"): map(as_field, hand.stacks),
    }
    if any(hand.bounties):
        columns[say("Bounty")] = (f"{hand.currency or ''}{as_field(bounty)}" for bounty in hand.bounties)
    rows = [(*columns,), *zip(*columns.values(), strict=True)]
    hero = f"{fit_to_show(names[hand.players.index(hand.hero)])}: {hand.cards}" if hand.hero and hand.cards else ""
    return {"stacks": "\n".join(map("\t".join, rows)), "hero": hero, **level_fields(level_of(hand))}


def level_fields(level: Level) -> dict[str, str]:
    fields = {"blinds": f"{as_field(level.small)}/{as_field(level.big)}"}
    fields |= {"ante": as_field(level.ante)} if level.ante else {}
    return fields | ({"payer": level.payer} if level.ante and level.payer else {})
