"""A solved table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...cards import HANDS
from ...cards.ranges import share_of_deals
from ...frozen import FrozenDict
from ...language import say, say_as
from ...tables import PrintsAsTable, Table, in_full, percent
from .seating import Seating, Turn, positions


class Decisions(NamedTuple):
    """The lists have a row for each turn, and `rows` finds those at which the model lets the seat in.

    A hand that cannot be at a turn has no gain there.
    """

    rows: Mapping[Turn, int]
    play: Sequence[Sequence[float]]
    gains: Sequence[Sequence[float | None]]
    bounty_gains: Sequence[Sequence[float | None]]
    chances: Sequence[float]


@dataclass(frozen=True, repr=False)
class TablePushFold(PrintsAsTable):
    """Amounts are in prize money, or with no prizes in big blinds. A line is the earlier seats' actions: "f allin".

    `equities` are what each seat can expect to have after the hand, bounties included. `regrets` are what it could
    gain a hand by leaving its ranges, locked ones too, as far as the model can tell: `deal_out` asks real cards. The
    model lets `most_in_pot` players into one pot. It has `settled` unless its work ran out with a regret above 0.001bb.
    """

    seating: Seating
    equities: Sequence[float]
    regrets: Sequence[float]
    most_in_pot: int
    settled: bool
    _decisions: Decisions = field(hash=False)

    @property
    def big_blind_worth(self) -> float:
        """Divide an amount by this to have it in big blinds. It is the prizes and bounties at stake, over the chips."""
        return self.seating.big_blind_worth

    @property
    def lines(self) -> list[str]:
        """Every decision that the model has, seat by seat."""
        return [turn.line for turn in self.seating.turns() if turn in self._decisions.rows]

    @property
    def multiway(self) -> float:
        """How often three or more are all-in."""
        thirds = (turn.line for turn in self._decisions.rows if turn.all_in.bit_count() == 2)
        return sum(self.chance(line) * self.share(line) for line in thirds)

    def all_in(self, line: str = "") -> Mapping[str, float]:
        """How often the next seat is all-in with each of the 169 hands: never, if the model has no room in the pot,
        and always, if what the seat has posted leaves it no choice.

        This is a whole strategy, so it also has a play for spots that cannot happen. `advice` leaves those out.
        """
        row = self._row(line)
        return FrozenDict(zip(HANDS, [0.0] * len(HANDS) if row is None else self._decisions.play[row], strict=True))

    def advice(self, line: str = "") -> Mapping[str, float]:
        """`all_in`, for the hands that can be there: none after an all-in that is never made, and not aces behind
        two players who are all-in with only aces.
        """
        play = self.all_in(line)
        return FrozenDict({hand: play[hand] for hand in self.gains(line)})

    def gains(self, line: str = "") -> Mapping[str, float]:
        """What an all-in wins over a fold, with each hand that can be there."""
        return self._by_hand(self._decisions.gains, line)

    def bounty_gains(self, line: str = "") -> Mapping[str, float]:
        """The part of `gains` that is bounties: those won in this hand, and the change in the share of the rest."""
        return self._by_hand(self._decisions.bounty_gains, line)

    def share(self, line: str = "") -> float:
        """`all_in` as a share of the 1,326 combinations."""
        return share_of_deals(self.all_in(line))

    def chance(self, line: str = "") -> float:
        """How often the hand begins with this one of `lines`. Any other is very rare, and gets 0."""
        return 0.0 if (row := self._row(line)) is None else self._decisions.chances[row]

    def _by_hand(self, amounts: Sequence[Sequence[float | None]], line: str) -> Mapping[str, float]:
        gains = () if (row := self._row(line)) is None else amounts[row]
        return FrozenDict({hand: gain for hand, gain in zip(HANDS, gains, strict=False) if gain is not None})

    def _row(self, line: str) -> int | None:
        return self._decisions.rows.get(self.seating.turn(line))

    def table(self) -> Table:
        seats, bb = self.seating.seats, self.big_blind_worth
        lines = [Turn(seat, 0).line for seat in seats[:-1]]
        first_in = [*(percent(self.share(line)) if self.chance(line) else "–" for line in lines), "–"]
        columns = positions(len(seats)), self.seating.stacks, first_in, self.equities, self.regrets
        rows = [
            (name, in_full(stack), shoves, f"{equity:,.3f}", f"{regret / bb:.4f}")
            for name, stack, shoves, equity, regret in zip(*columns, strict=True)
        ]
        title = say("Push/fold for chips") if self.seating.prizes is None else say("Push/fold for prizes")
        title = say("Push/fold for prizes and bounties") if self.seating.heads.unpaid else title
        return Table(
            (say("Seat"), say("Stack"), say("First in"), say_as("in prizes", "Equity"), say("Regret (bb)")), rows, title
        )
