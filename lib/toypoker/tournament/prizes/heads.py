"""Bounties. What is not yet paid goes by the share of the chips, as a first prize does, and a knockout pays from it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ...checks import InputError, doubt, each, non_negative, probability, refusal
from ...language import say

PROGRESSIVE, PLAIN = 0.5, 1


class Heads(NamedTuple):
    """The whole `bounties` at a table, the part of one that a knockout pays at once, and the sum `elsewhere`."""

    bounties: tuple[float, ...] = ()
    cash_share: float = 0
    elsewhere: float = 0

    @property
    def unpaid(self) -> float:
        return sum(self.bounties) + self.elsewhere

    @property
    def amounts(self) -> tuple[float, ...]:
        return *self.bounties, self.cash_share, self.elsewhere

    def counted_in(self, kind: Any) -> "Heads":
        return Heads(tuple(map(kind, self.bounties)), kind(self.cash_share), kind(self.elsewhere))

    def first(self, seats: int) -> "Heads":
        """The same money, with the later seats at other tables."""
        return Heads(self.bounties[:seats], self.cash_share, self.elsewhere + sum(self.bounties[seats:]))

    def on_top_of(self, prizes: Sequence[Any]) -> list[Any]:
        """ICM with these prizes is what a stack is worth, until somebody is knocked out."""
        return [prizes[0] + self.unpaid, *prizes[1:]]

    def cash(self, seat: int) -> float:
        return self.cash_share * (self.bounties[seat] if self.bounties else 0)

    def gain(self, seat: int, share: float) -> float:
        """For knocking that seat out, and so coming to this `share` of the chips. That much of the cash was yours."""
        return self.cash(seat) * (1 - share)

    def worth(self, stacks: Sequence[float], chips: float, knockouts: Mapping[int, Sequence[int]]) -> list[float]:
        """To each of these stacks, out of all the `chips`. `knockouts` maps those who are out to those who did it.

        >>> Heads((40, 20, 20), 0.5).worth([0, 75, 25], 100, {0: [1]})
        [0.0, 65.0, 15.0]
        """
        left = self.unpaid - sum(map(self.cash, knockouts))
        worth = [left * stack / chips for stack in stacks]
        for out, winners in knockouts.items():
            for seat in winners:
                worth[seat] += self.cash(out) / len(winners)
        return worth


def heads_of(
    bounties: Iterable[float] | None,
    cash_share: float,
    seats: int,
    prizes: Sequence[Any] | None,
    others: int = 0,
    other_bounties: float | None = None,
    average_bounty: float | None = None,
) -> Heads:
    """For a table of so many `seats`, with so many `others` left elsewhere. `prizes` are as they were given."""
    here = () if bounties is None else tuple(each("bounties", bounties, non_negative))
    share = probability("cash_share", cash_share)
    elsewhere: float = 0
    if here and len(here) != seats:
        raise refusal(
            "bounties must list one amount for each of the {seats:,} stacks, not {count:,}",
            seats=seats,
            count=len(here),
        )
    if other_bounties is not None and average_bounty is not None:
        raise refusal("give the other tables' total as other_bounties, or their average_bounty, and not both")
    if other_bounties is not None:
        elsewhere = non_negative("other_bounties", other_bounties)
    elif average_bounty is not None:
        elsewhere = non_negative("average_bounty", average_bounty) * others
    elif others and any(here):
        elsewhere = (usual := sum(here) / seats) * others
        doubt(
            say(
                "others are taken to carry this table's average bounty, {usual:g}: give average_bounty if not",
                usual=float(usual),
            )
        )
    if elsewhere and not others:
        raise refusal("other_bounties are on the heads at other tables, so give those players' stacks as others")
    if elsewhere and not here:
        raise refusal("the other tables have bounties, so give this table's bounties too")
    if not (heads := Heads(here, share, elsewhere)).unpaid:
        return Heads()
    if not prizes:
        raise InputError("bounties need prizes, which give chips their price; if there are none, give prizes=[0]")
    return heads
