"""A solved table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...cards import HANDS
from ...cards.ranges import share_of_deals
from ...checks import doubt
from ...frozen import FrozenDict
from ...tables import PrintsAsTable, Table, in_full, percent
from .seating import Seating, Turn, positions

ROUGH = 0.25
"""If three or more are all-in more often than this, the reader is told."""


class Decisions(NamedTuple):
    """The lists have a row for each turn, and `rows` finds those at which the model lets the seat in."""

    rows: Mapping[Turn, int]
    play: Sequence[Sequence[float]]
    gains: Sequence[Sequence[float]]
    chances: Sequence[float]


@dataclass(frozen=True, repr=False)
class TablePushFold(PrintsAsTable):
    """Amounts are in prize money, or with no prizes in big blinds. A line is the earlier seats' actions: "f allin".

    `equities` are what each seat can expect to have after the hand. `regrets` are what it could gain a hand by leaving
    its ranges, locked ones too, as far as the model can tell: `deal_out` asks real cards. The model lets `most_in_pot`
    players into one pot. It has `settled` unless its rounds ran out with a regret above 0.001bb.
    """

    seating: Seating
    equities: Sequence[float]
    regrets: Sequence[float]
    most_in_pot: int
    settled: bool
    _decisions: Decisions = field(hash=False)

    @property
    def big_blind_worth(self) -> float:
        """Divide an amount by this to have it in big blinds. It is the prize pool over the chips."""
        return self.seating.big_blind_worth

    @property
    def lines(self) -> list[str]:
        """Every decision that the model has, seat by seat."""
        return [turn.line for turn in self.seating.turns() if turn in self._decisions.rows]

    @property
    def multiway(self) -> float:
        """How often three or more are all-in. Such pots are estimated: their chances can be out by a few points."""
        thirds = (turn.line for turn in self._decisions.rows if turn.all_in.bit_count() == 2)
        return sum(self.chance(line) * self.share(line) for line in thirds)

    def all_in(self, line: str = "") -> Mapping[str, float]:
        """How often the next seat is all-in with each of the 169 hands: never, if the model has no room in the pot,
        and always, if what the seat has posted leaves it no choice.
        """
        return self._by_hand(self._decisions.play, line)

    def gains(self, line: str = "") -> Mapping[str, float]:
        """What an all-in wins over a fold with each hand. After a line that never comes, it rests on a guess."""
        if self.seating.turn(line) not in self._decisions.rows:
            doubt(f"the model lets only {self.most_in_pot} players into a pot here, so it has no gains after {line!r}")
        return self._by_hand(self._decisions.gains, line)

    def share(self, line: str = "") -> float:
        """`all_in` as a share of the 1,326 combinations."""
        return share_of_deals(self.all_in(line))

    def chance(self, line: str = "") -> float:
        """How often the hand begins with this one of `lines`. Any other is very rare, and gets 0."""
        row = self._decisions.rows.get(self.seating.turn(line))
        return 0.0 if row is None else self._decisions.chances[row]

    def _by_hand(self, amounts: Sequence[Sequence[float]], line: str) -> Mapping[str, float]:
        row = self._decisions.rows.get(self.seating.turn(line))
        return FrozenDict(zip(HANDS, [0.0] * len(HANDS) if row is None else amounts[row], strict=True))

    def table(self) -> Table:
        seats, bb = self.seating.seats, self.big_blind_worth
        first_in = [*(percent(self.share(Turn(seat, 0).line)) for seat in seats[:-1]), "–"]
        columns = positions(len(seats)), self.seating.stacks, first_in, self.equities, self.regrets
        rows = [
            (name, in_full(stack), shoves, f"{equity:,.3f}", f"{regret / bb:.4f}")
            for name, stack, shoves, equity, regret in zip(*columns, strict=True)
        ]
        title = "Push/fold for chips" if self.seating.prizes is None else "Push/fold for prizes"
        if self.multiway > ROUGH:
            title += f" (rough: three or more are all-in {percent(self.multiway, 0)} of the time)"
        return Table(("Seat", "Stack", "First in", "Equity", "Regret (bb)"), rows, title)
