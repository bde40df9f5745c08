"""The last stand for chips, which the first all-in ends, and the way in to the one for prize money."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from ...checks import each, number, plain_number, positive
from ..prizes.duels import duel
from ..prizes.seats import prize_ladder
from ..short_stack import schedule
from .playing_on import stand_for_prizes
from .stakes import Row, Stakes, range_odds
from .stand import Stand, Turn


@dataclass(frozen=True, repr=False)
class PrizeStand(Stand):
    """A `Stand` that any showdown ends, even a tie."""

    TITLE = "Worth {:.4f} with best play"

    def _worth(self, fixed: Mapping[str, float]) -> float:
        *earlier, last = self.rows
        value, shoved = last.value, range_odds(fixed)
        for row in reversed(earlier):
            value = row.stakes._replace(fold=value).playing(shoved)
        return value

    def _play(self, turn: Turn) -> float:
        last = self.rows[-1]
        for row in self.rows:
            if (outcome := turn(row.stakes, row is last)) != "fold":
                return float(getattr(row.stakes, outcome))
        return last.stakes.fold


@dataclass(frozen=True, repr=False)
class LastStand(PrizeStand):
    """The stand for chips: its `value` is in big blinds. It is also the list of its `rows`."""

    value: float = field(init=False)
    TITLE = "Worth {:.4f}bb with best play"

    def __post_init__(self) -> None:
        vars(self).update(value=self.rows[0].value)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: int) -> Row:
        return self.rows[index]


def last_stand(stack: float, first: str = "SB") -> LastStand:
    """Maximise expected chips, by backward induction. `first` is the blind you post first, "SB" or "BB".

    The stack is in big blinds, and at most 1,000.

    >>> stand = last_stand(stack=9)
    >>> round(stand.value, 4), len(stand), stand.rows[0].weakest
    (9.6955, 12, 'T8o')
    """
    return LastStand(prize_stand(stack, first=first).rows)


def prize_stand(
    stack: float,
    others: Iterable[float] = (),
    prizes: Iterable[float] | None = None,
    *,
    first: str = "SB",
    opponent: float = 100,
) -> Stand:
    """Maximise prize equity. With `prizes=None` the aim is chips, as in `last_stand`.

    Your blinds go to the `opponent`, who must cover you. The `others` keep their stacks. ICM values what a win or a
    loss leaves you. After a tie play goes on, with the same stack.

    >>> stand = prize_stand(stack=9, others=[30, 3], prizes=[50, 30, 20])
    >>> round(stand.value, 4), stand.rows[0].combos
    (13.8207, 386)
    """
    hands, bystanders = schedule(stack, first), each("others", others, positive)
    pay = None if prizes is None else prize_ladder(prizes, 2 + len(bystanders))
    if pay:
        stack = plain_number(stack)
        opponent = number("opponent", opponent, f"a stack that covers yours, {stack} or more", lambda o: o >= stack)
        gain = duel(float(stack + opponent), tuple(map(float, bystanders)), tuple(map(float, pay)))
        return stand_for_prizes(stack, first, lambda chips: float(pay[-1] + gain(0.0, chips)))
    rows: list[Row] = []
    value = 0.0
    for hand, (blind, chips) in reversed(list(enumerate(hands, start=1))):
        rows.append(Row(hand, blind, chips, Stakes(2 * chips, chips, 0.0, value)))
        value = rows[-1].value
    return PrizeStand(value, tuple(reversed(rows)))
