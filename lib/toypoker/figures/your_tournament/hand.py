"""The form's fields as one hand of push/fold, and its solutions."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from ...charts.controls import ControlError, blaming
from ...charts.patience import in_slices
from ...charts.table_panels import POSITION_NAMES, position_names
from ...charts.wording import money
from ...checks import doubt
from ...frozen import FrozenDict
from ...language import say
from ...notation import ALL_IN, read_line
from ...reading.pasted.blinds import BIG_BLIND, EVERYONE, Ante, Level, ante_in_chips
from ...reading.pasted.seats import in_order_of_action
from ...reading.pasted.stacks import Stacks
from ...tables import in_full, sentences
from ...tournament import TablePushFold
from ...tournament.shoves.replies import MAX_STACK
from ...tournament.table.seating import LEAST_STACK, MOST_SEATS, Seating, Turn, positions, seating_of
from ...tournament.table.table_game import table_steps
from .standing import Standing

BY_SIZE = "size"
NOBODY, FIRST_IN, CALLING, ALWAYS = "nobody", "first", "calling", "always"

Locks = Mapping[str, Mapping[str, float]]


class OwnHand(NamedTuple):
    """`names` are in order of action, and so is `seating`. `level` has the ante that was used, in the stacks' unit.

    Among the `short_names`, a player who was given no name is only a number.
    """

    names: tuple[str, ...]
    short_names: tuple[str, ...]
    seating: Seating
    level: Level
    unit: str

    @property
    def labels(self) -> list[str]:
        return [f"{name} ({seat})" for name, seat in zip(self.names, position_names(len(self.names)), strict=True)]

    def money(self, amount: float, plus: str = "") -> str:
        """With as many decimals as a big blind needs."""
        worth = self.seating.big_blind_worth
        digits = 0 if worth >= 100 else 2 if worth >= 0.5 else 4
        return plus * (round(amount, digits) > 0) + money(amount, self.unit, digits)


class Solutions(NamedTuple):
    """`simpler` is `own` without its bounties or, if it has none, its prizes. `unlocked` is without its locks."""

    own: TablePushFold
    simpler: TablePushFold
    unlocked: TablePushFold


def check_one_table(stacks: Stacks) -> None:
    if (seats := len(stacks.chips)) > MOST_SEATS:
        limit = say("Push/fold takes {most_seats} seats at most, not {seats:,}.", most_seats=MOST_SEATS, seats=seats)
        raise ControlError(
            "stacks", sentences(limit, say("Keep your own table here, and give the rest under Other tables."))
        )
    if stacks.unit == "%":
        raise ControlError("stacks", say("Push/fold needs the stacks in chips or in big blinds, and not in percent."))


def hand_at(standing: Standing, level: Level, ante: Ante, payer: str, dealer: int) -> OwnHand:
    """With no bounties, and no prizes or equal ones, it is played for chips."""
    stacks, seats = standing.stacks, len(standing.stacks.chips)
    level = with_ante(level if level.big else Level(0.5, 1), ante, payer, stacks.unit)
    order = in_order_of_action(seats, dealer)
    if seats > 3 and not stacks.seated and all(larger > smaller for larger, smaller in pairwise(stacks.chips)):
        doubt(say("The stacks are in order of size, and are taken to be the order of the seats too."))
    big = 1 if stacks.unit == "bb" else level.big
    table = [stacks.chips[seat] / big for seat in order]
    _check_depths(table, level, stacks.unit)
    antes = (0, level.ante / level.big) if level.payer == BIG_BLIND else (level.ante / level.big, 0)
    if max(antes) > 1:
        raise ControlError(
            "ante" if ante.amount.value else "blinds", say("The ante cannot be larger than the big blind.")
        )
    bounties, cash_share, elsewhere = standing.heads
    prizes = standing.prizes if len(set(standing.prizes)) > 1 or bounties else None
    heads = [bounties[seat] for seat in order if bounties], cash_share, elsewhere
    others = [stack / big for stack in standing.elsewhere] if prizes else []
    if others and (largest := max(others)) < max(table) / 100:
        doubt(
            say("The other tables' stacks are read in chips, which makes the largest {largest:.2g}bb.", largest=largest)
        )
    with blaming("stacks"):
        seating = seating_of(table, prizes, antes[0], antes[1], others, level.small / level.big, *heads)
    short_names = tuple(stacks.names[seat].removeprefix("Player ") or str(seat + 1) for seat in order)
    return OwnHand(tuple(standing.names[seat] for seat in order), short_names, seating, level, standing.unit)


def with_ante(level: Level, ante: Ante, payer: str, unit: str) -> Level:
    in_big_blinds = unit == "bb" and not ante.amount.unit and ante.amount.value <= 1
    size = ante_in_chips(ante.amount._replace(unit="bb") if in_big_blinds else ante.amount, level.big)
    if size and level.ante and size != level.ante:
        both = say(
            "Blinds gives an ante of {ante}, and this field {size}.", ante=in_full(level.ante), size=in_full(size)
        )
        raise ControlError("ante", sentences(both, say("Delete one of them.")))
    size = size or level.ante
    if 0 < size < level.big / 50:
        doubt(
            say(
                "The ante is read in chips, as {size}: for a share of the big blind, write 0.1bb or 10%.",
                size=in_full(size),
            )
        )
    likely = ante.payer or level.payer or (BIG_BLIND if size >= level.big / 2 else EVERYONE)
    return level._replace(ante=size, payer=likely if payer == BY_SIZE else payer)


def _check_depths(table: list[float], level: Level, unit: str) -> None:
    if max(table) <= MAX_STACK and min(table) >= LEAST_STACK and (max(table) > 0.5 or unit == "bb"):
        return
    odd = min(table) if max(table) <= MAX_STACK and min(table) < LEAST_STACK else max(table)
    if unit == "bb":
        raise ControlError(
            "stacks",
            say(
                "Push/fold takes stacks of {least_stack} to {max_stack:,}bb, not {odd}.",
                least_stack=LEAST_STACK,
                max_stack=MAX_STACK,
                odd=in_full(odd),
            ),
        )
    found = say(
        "With a big blind of {big}, one stack is {float} big blinds.",
        big=in_full(level.big),
        float=in_full(float(f"{odd:.3g}")),
    )
    advice = say("Give the blinds in the unit of the stacks, or write the stacks as 12bb.")
    raise ControlError("blinds", sentences(found, advice))


def locks_of(hand: OwnHand, position: str, when: str, hands: Mapping[str, float] | None) -> Locks:
    """The big blind is never first in, so its range is always for calling."""
    seats = positions(len(hand.names))
    if position == NOBODY:
        return FrozenDict()
    position = "SB" if (position, len(seats)) == ("BTN", 2) else position
    if position not in seats:
        players, missing, present = len(seats), POSITION_NAMES[position], ", ".join(position_names(len(seats)))
        doubt(
            say(
                "Nobody is fixed, since a table of {players} has no {missing}: its seats are {present}.",
                players=players,
                missing=missing,
                present=present,
            )
        )
        return FrozenDict()
    seat = seats.index(position)
    if hands is None:
        doubt(say("Paste a range for {labels}: until then, nobody is fixed.", labels=hand.labels[seat]))
        return FrozenDict()
    wanted = {FIRST_IN: [False], CALLING: [True], ALWAYS: [False, True]}[ALWAYS if position == seats[-1] else when]
    turns = (turn for turn in hand.seating.turns() if turn.seat == seat and bool(turn.all_in) in wanted)
    locks = FrozenDict({turn.line: FrozenDict(hands) for turn in turns if not hand.seating.has_no_choice(turn)})
    if not locks:
        doubt(say("Nobody is fixed, since {labels} never has that choice.", labels=hand.labels[seat]))
    return locks


def nearest(table: TablePushFold, line: str) -> Turn:
    """As far along the line as this table goes: it may have changed since the line was walked."""
    turn, lines = Turn(0, 0), set(table.lines)
    for action in read_line(line).split():
        joins = action == ALL_IN or table.seating.has_no_choice(turn)
        if (onward := Turn(turn.seat + 1, turn.all_in | joins << turn.seat)).line not in lines:
            break
        turn = onward
    return turn


solved = in_slices(table_steps)
