"""The form's bounties: whose they are, what they pay, and what is said of them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...charts import Button, Chart
from ...charts.controls import ControlError, blaming
from ...charts.table_panels import position_names
from ...charts.wording import money
from ...checks import doubt
from ...language import say
from ...reading.amounts import Amount
from ...reading.asking import Ambiguity
from ...reading.pasted.bounties import Bounty
from ...reading.pasted.seats import in_order_of_action, position_of
from ...reading.pasted.stacks import Stacks, read_button
from ...reading.text import quoted, tidy
from ...tables import sentences
from ...tournament.prizes.heads import PLAIN, PROGRESSIVE, Heads
from ...tournament.table.seating import MOST_SEATS

GROWING, FIXED, LEFT_OUT = "progressive", "plain", "none"
WHOLE, CASH, EACH = "whole", "cash", "average"
KINDS = {GROWING: say("Progressive"), FIXED: say("Plain"), LEFT_OUT: say("Leave them out")}
FIGURES = {WHOLE: say("Whole heads"), CASH: say("The cash half")}
OTHERS_AS = {EACH: say("Average"), "total": say("Total")}
_FOR_THE_REST = "for|the|all|each|a head|everyone|else|others?|rest|p?ko|progressive|plain|その他|ほか|他|残り|全員"
THE_REST = re.compile(rf"(?:\(?(?:{_FOR_THE_REST})\)? ?)*")
"""What may stand beside an amount that is for everyone who is not named."""
USUAL_TERMS = {"knockout": GROWING, "heads": WHOLE, "other_bounties": "", "others_as": EACH}
WITHOUT = Button("no-bounties", say("Go on without bounties"), {"knockout": LEFT_OUT})


class Knockout(NamedTuple):
    """The form's fields. `theirs` are the stacks at other tables, if they are listed, and `seated` is this table's."""

    seated: Stacks
    typed: Sequence[Bounty]
    kind: str
    figures: str
    theirs: Stacks
    elsewhere: Amount | None
    elsewhere_as: str
    button: str

    @property
    def is_given(self) -> bool:
        return bool(self.seated.bounties or self.typed)

    def missing(self, is_expected: bool, has_prizes: bool) -> Chart | None:
        """What to ask for before there can be an answer."""
        if self.kind == LEFT_OUT or not self.seated.chips:
            return None
        if (is_expected or self.theirs.bounties) and not self.is_given:
            why = say("This is a bounty event, but its seats show no bounties.")
            how = say(
                "Type them under Bounties: one for all, one each in the order of Stacks, or “BB $40, others $25”."
            )
            return Chart([], sentences(why, how), buttons=[WITHOUT])
        if not has_prizes and self.is_given and any(amount.value for amount in self._amounts()):
            why = say("The bounties are money, and it takes the prizes to weigh them against chips.")
            how = say(
                "Now give the payouts, and any other tables. Far from the money, the whole pool as one prize will do."
            )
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
            raise Ambiguity(say("The payouts are in percent, but the bounties are money. Give the prize pool too."))
        if unit and (foreign := {amount.unit for amount in (*amounts, elsewhere)} - {"", unit}):
            doubt(
                say(
                    "The prizes are in {unit}, so a bounty in {least} is taken to be in that too.",
                    unit=unit,
                    least=min(foreign),
                )
            )
        share = PROGRESSIVE if self.kind == GROWING else PLAIN
        shown = share if self.figures == CASH else 1
        return Heads(tuple(amount.value / shown for amount in amounts), share, elsewhere.value / shown)

    def _amounts(self) -> list[Amount]:
        """One for each seat. What is typed comes before what stands beside the stacks."""
        stacks, seats = self.seated, range(len(self.seated.chips))
        if not any(bounty.name for bounty in self.typed):
            if len(self.typed) not in (0, 1, len(seats)):
                counts = say(
                    "Bounties has {count:,} amounts, but Stacks has {count2:,} players.",
                    count=len(self.typed),
                    count2=len(seats),
                )
                raise ControlError("bounties", sentences(counts, say("Give one each, or one for all, or give names.")))
            places = stacks.places or [seat + 1 for seat in seats]
            typed = [self.typed[(place - 1) % len(self.typed)].amount for place in places if self.typed]
            return typed or [*stacks.bounties]
        named = dict[int | None, Amount]()
        for name, amount in self.typed:
            if (seat := self._whose(name)) in named:
                twice = say("Bounties gives {name} more than one.", name=quoted(name))
                unnamed_twice = say("Bounties may have only one amount for those who are not named, as in “others 25”.")
                raise ControlError("bounties", unnamed_twice if seat is None else twice)
            named[seat] = amount
        rest = named.get(None)
        if (unnamed := [seat for seat in seats if seat not in named]) and rest is None and not stacks.bounties:
            who = quoted(stacks.names[unnamed[0]] or say("Player {seat}", seat=unnamed[0] + 1))
            raise Ambiguity(
                say("Bounties has none for {who}. Add it, or one for all the rest, such as “others 25”.", who=who)
            )
        return [named.get(seat) or rest or stacks.bounties[seat] for seat in seats]

    def _elsewhere(self, others: int, here: Sequence[Amount]) -> Amount:
        given, listed = self.elsewhere, self.theirs.bounties
        if given and given.unit and not given.is_money:
            raise ControlError(
                "other_bounties", say("Give this as money, like the prizes, and not in {unit}.", unit=given.unit)
            )
        if given:
            return given._replace(value=given.value * (others if self.elsewhere_as == EACH else 1))
        if listed:
            return listed[0]._replace(value=sum(amount.value for amount in listed))
        doubt(say("The other tables' bounties are taken to have the same average as this table's."))
        return Amount(sum(amount.value for amount in here) / len(here) * others, "")

    def _whose(self, name: str) -> int | None:
        """By a name, a position, the start of a name or a number. None stands for everyone who is not named."""
        stacks, typed, seats = self.seated, tidy(say("Bounties"), name), len(self.seated.chips)
        if not typed or typed not in (tidy(say("Stacks"), known) for known in stacks.names):
            if THE_REST.fullmatch(typed):
                return None
            positions = [*map(position_of, position_names(seats))] if 1 < seats <= MOST_SEATS else []
            if (position := "sb" if (position_of(typed), seats) == ("btn", 2) else position_of(typed)) in positions:
                with blaming("button"):
                    dealer = read_button(say("Button"), self.button, stacks)
                return in_order_of_action(seats, dealer)[positions.index(position)]
        with blaming("bounties"):
            return read_button(say("Bounties"), name, stacks)


def how_counted(heads: Heads, unit: str) -> str:
    if not heads.unpaid:
        return ""
    unpaid = money(round(heads.unpaid, 2), unit)
    if heads.cash_share == PLAIN:
        return say("The bounties that are left come to {unpaid}, and a knockout pays all of one.", unpaid=unpaid)
    return say("The bounties that are left come to {unpaid}, and a knockout pays half of one at once.", unpaid=unpaid)
