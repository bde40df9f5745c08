"""What a list says of the table: the order of the seats, who has the button, and the blinds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...checks import doubt
from ...language import say
from ...tables import in_full
from ..amounts import Amount
from .blinds import Level, level_in
from .cells import Row
from .sheet import Sheet
from .words import Role

_EARLY = [f"{name}{n}" for name in ("utg", "ep", "mp") for n in ("", *range(1, 8))]
ORDER = {position: i for i, position in enumerate((*_EARLY, "lj", "hj", "co", "btn", "sb", "bb"))}
_ALSO = dict.fromkeys(("bu", "button", "dealer", "d", "btn/sb", "sb/btn", "ボタン"), "btn")
_ALSO |= {"smallblind": "sb", "bigblind": "bb", "cutoff": "co", "hijack": "hj", "lojack": "lj"}
_SHORT = r"UTG(?:\+?\d)?|[EM]P\+?\d?|LJ|HJ|CO|BTN|BU|SB|BB"
_MARK = re.compile(
    rf"[(\[] ?([^()\[\]]{{1,12}}?) ?[)\]]$|^[(\[]([^()\[\]]{{1,12}})[)\]]|^({_SHORT})[ :,-]+|[ ,-]+({_SHORT})$"
)
_BUTTON_SEAT = re.compile(
    r"(?i)seat #?(\d{1,2}) (?:is|has) the button|(?:button|btn|dealer)(?::| is| in| on)* seat #?(\d{1,2})\b"
)


class Player(NamedTuple):
    name: str
    chips: float
    seat: int | None
    position: str
    place: int  # in the list as it was pasted, from 1
    bounty: Amount | None


def position_of(text: str) -> str:
    key = re.sub(r"\[me\]|\s|\+(?=\d)", "", text.lower())
    return _ALSO.get(key, key if key in ORDER else "")


def without_position(name: str) -> tuple[str, str]:
    """
    >>> without_position("Ann (BTN)"), without_position("SB: Ben"), without_position("Al (UK)"), without_position("BB")
    (('Ann', 'btn'), ('Ben', 'sb'), ('Al (UK)', ''), ('BB', 'bb'))
    """
    if len(name) > 1 and position_of(name):
        return name, position_of(name)
    for mark in _MARK.finditer(name):
        if position := position_of(mark[mark.lastindex or 0]):
            return name.replace(mark[0], "").strip(" :,-") or name, position
    return name, ""


def in_order_of_action(seats: int, button: int) -> list[int]:
    """
    >>> in_order_of_action(4, button=0), in_order_of_action(2, button=1)
    ([3, 0, 1, 2], [1, 0])
    """
    return [(button + (3 if seats > 2 else 0) + step) % seats for step in range(seats)]


def round_the_table(
    label: str, players: Sequence[Player], button_seat: int | None
) -> tuple[list[Player], bool, int | None]:
    """The players in order, whether the text gives that order, and who has the button."""
    count, seats = len(players), {player.seat for player in players if player.seat is not None}
    numbered = len(seats) == count > 1
    order = sorted(players, key=lambda player: player.seat or 0) if numbered else [*players]
    marked = sorted((player for player in order if player.position), key=lambda player: ORDER[player.position])
    if len({player.position for player in marked}) < len(marked):
        return order, numbered, None  # more than one table
    if placed := len(marked) == count > 1:
        first = order.index(marked[0])
        order = order if order[first:] + order[:first] == marked else marked
    behind = {"btn": 0, "sb": int(count > 2), "bb": 1 + (count > 2)}
    told = [(order.index(one) - behind[one.position]) % count for one in marked if one.position in behind]
    if len(set(told)) > 1 and not (numbered or placed):
        doubt(
            say(
                "{label}: the button and the blinds are not listed in a row. Everyone else is seated before them.",
                label=label,
            )
        )
        last = [one for one in marked if one.position in behind]
        order = [*(one for one in order if one.position not in behind), *last]
        told = [(count - len(last) - behind[last[0].position]) % count]
    if numbered and button_seat is not None:
        told.append((sum(seat <= button_seat for seat in seats) - 1) % count)  # its seat may be empty
    return order, numbered or placed, told[0] if told else None


def level_and_button(sheet: Sheet, rows: Sequence[Row]) -> tuple[Level, int | None]:
    """The blinds and the button's seat, from what the text has besides its players."""
    lines, level, seat = {cell.line for row in rows for cell in row}, Level(), None
    asides = {c.line: c.text for row in rows for c in row if c.role is Role.OTHER and not (c.money or c.title)}
    for line, note in ({i: text for i, text in enumerate(sheet.plain) if i not in lines} | asides).items():
        if seat is None and (found := _BUTTON_SEAT.search(note)):
            seat = int(found[1] or found[2])
            sheet.retell(line, say("Seat {seat} has the button.", seat=seat))
        if not level.big and (level := level_in(note)).big:
            blinds = "/".join(map(in_full, level[:3] if level.ante else level[:2]))
            sheet.retell(line, say("The blinds are {blinds}.", blinds=blinds))
    return level, seat
