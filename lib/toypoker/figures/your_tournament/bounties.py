"""The form's bounties: whose they are, what they pay, and what is said of them."""

from collections.abc import Sequence
from typing import NamedTuple

from ...charts import Button, Chart
from ...charts.controls import ControlError
from ...charts.table_panels import position_names
from ...checks import doubt
from ...reading.amounts import Amount
from ...reading.asking import Ambiguity
from ...reading.pasted.bounties import Bounty
from ...reading.pasted.seats import in_order_of_action, position_of
from ...reading.pasted.stacks import Stacks
from ...reading.text import quoted, tidy
from ...tables import sentences
from ...tournament.prizes.heads import PLAIN, PROGRESSIVE, Heads
from ...tournament.table.seating import MOST_SEATS
from .wording import money

GROWING, FIXED, LEFT_OUT = "progressive", "plain", "none"
WHOLE, CASH, EACH = "whole", "cash", "average"
KINDS = {GROWING: "Progressive", FIXED: "Plain", LEFT_OUT: "Leave them out"}
FIGURES = {WHOLE: "Whole heads", CASH: "The cash half"}
OTHERS_AS = {EACH: "Average", "total": "Total"}
THE_REST = "others", "other", "rest", "the rest", "the others", "everyone else", "everyone", "all", "each"
WITHOUT = Button("no-bounties", "Go on without bounties", {"knockout": LEFT_OUT})


class Knockout(NamedTuple):
    """The form's fields. `theirs` are the stacks at other tables, if they are listed, and `seated` is this table's."""

    seated: Stacks
    typed: Sequence[Bounty]
    kind: str
    figures: str
    theirs: Stacks
    elsewhere: Amount
    elsewhere_as: str

    @property
    def is_given(self) -> bool:
        return bool(self.seated.bounties or self.typed)

    def missing(self, is_expected: bool, has_prizes: bool) -> Chart | None:
        """What to ask for before there can be an answer."""
        if self.kind == LEFT_OUT or not self.seated.chips:
            return None
        if (is_expected or self.theirs.bounties) and not self.is_given:
            how = (
                "Type them under Bounties: one for everyone, one each in the order of Stacks, or “BB $40, others $25”."
            )
            return Chart(
                [], sentences("This is a bounty event, but its bounties are not shown.", how), buttons=[WITHOUT]
            )
        if not has_prizes and self.is_given and any(amount.value for amount in self._amounts()):
            why = "The bounties are money, and it takes the prizes to weigh them against chips."
            how = "Now give the payouts, and any other tables. Far from the money, the whole pool as one prize will do."
            return Chart([], sentences(why, how), buttons=[WITHOUT])
        return None

    def heads(self, others: int, unit: str) -> Heads:
        """With so many `others` at other tables, and prizes in this `unit`."""
        if self.kind == LEFT_OUT or not self.is_given:
            return Heads()
        amounts = self._amounts()
        elsewhere = self._elsewhere(others, amounts) if others else Amount(0, "")
        if not any(amount.value for amount in (*amounts, elsewhere)):
            return Heads()
        if unit == "%":
            raise Ambiguity("The payouts are in percent, but the bounties are money. Give the prize pool too.")
        if unit and (foreign := {amount.unit for amount in (*amounts, elsewhere)} - {"", unit}):
            doubt(f"The prizes are in {unit}, so a bounty in {min(foreign)} is taken to be in that too.")
        share = PROGRESSIVE if self.kind == GROWING else PLAIN
        shown = share if self.figures == CASH else 1
        return Heads(tuple(amount.value / shown for amount in amounts), share, elsewhere.value / shown)

    def _amounts(self) -> list[Amount]:
        """One for each seat. What is typed comes before what stands beside the stacks."""
        stacks, seats = self.seated, range(len(self.seated.chips))
        if not any(bounty.name for bounty in self.typed):
            if len(self.typed) not in (0, 1, len(seats)):
                counts = f"Bounties has {len(self.typed):,} amounts, but Stacks has {len(seats):,} players."
                raise ControlError("bounties", sentences(counts, "Give one each, or one for all, or give names."))
            places = stacks.places or [seat + 1 for seat in seats]
            typed = [self.typed[(place - 1) % len(self.typed)].amount for place in places if self.typed]
            return typed or [*stacks.bounties]
        named, rest = dict[int, Amount](), None
        for name, amount in self.typed:
            if (seat := _whose(name, stacks)) is None:
                rest = amount
            elif named.setdefault(seat, amount) is not amount:
                raise ControlError("bounties", f"Bounties gives {quoted(name)} more than one.")
        if (unnamed := [seat for seat in seats if seat not in named]) and rest is None and not stacks.bounties:
            who = quoted(stacks.names[unnamed[0]] or f"Player {unnamed[0] + 1}")
            raise Ambiguity(f"Bounties has none for {who}. Add it, or one for all the rest, such as “others 25”.")
        return [named.get(seat) or rest or stacks.bounties[seat] for seat in seats]

    def _elsewhere(self, others: int, here: Sequence[Amount]) -> Amount:
        given, listed = self.elsewhere, self.theirs.bounties
        if given.unit and not given.is_money:
            raise ControlError("other_bounties", f"Give this as money, like the prizes, and not in {given.unit}.")
        if given.value:
            return given._replace(value=given.value * (others if self.elsewhere_as == EACH else 1))
        if listed:
            return listed[0]._replace(value=sum(amount.value for amount in listed))
        doubt("The other tables' bounties are taken to have the same average as this table's.")
        return Amount(sum(amount.value for amount in here) / len(here) * others, "")


def _whose(name: str, stacks: Stacks) -> int | None:
    """By a name, the start of one, or a position. None stands for everyone who is not named."""
    if not name:
        raise ControlError("bounties", "Bounties has a name for some amounts and not for others. Name each player.")
    names = [tidy("Stacks", known or f"Player {seat}") for seat, known in enumerate(stacks.names, start=1)]
    typed, seats = tidy("Bounties", name), len(names)
    if typed not in names and typed in THE_REST:
        return None
    found = [seat for seat, known in enumerate(names) if known == typed]
    if not found and stacks.button is not None and 1 < seats <= MOST_SEATS:
        positions = zip(in_order_of_action(seats, stacks.button), position_names(seats), strict=True)
        found = [seat for seat, position in positions if position_of(position) == position_of(typed)]
    found = found or [seat for seat, known in enumerate(names) if known.startswith(typed)]
    if not found:
        raise ControlError("bounties", f"Bounties: {quoted(name)} is nobody under Stacks.")
    if found[1:]:
        raise ControlError("bounties", f"Bounties: {quoted(name)} fits more than one player.")
    return found[0]


def how_counted(heads: Heads, unit: str) -> str:
    if not heads.unpaid:
        return ""
    unpaid = money(round(heads.unpaid, 2), unit)
    if heads.cash_share == PLAIN:
        return f"The bounties that are left come to {unpaid}, and a knockout pays all of one."
    return f"The bounties that are left come to {unpaid}, and a knockout pays half of one at once."
