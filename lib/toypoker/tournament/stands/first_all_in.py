"""The last stand for chips, which the first all-in ends, even in a tie."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from .stakes import Row, Stakes, range_odds
from .stand import Stand, Turn, schedule


@dataclass(frozen=True, repr=False)
class LastStand(Stand):
    """The stand for chips: its `value` is in big blinds. It is also the list of its `rows`."""

    TITLE = "Worth {:.4f}bb with best play"

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: int) -> Row:
        return self.rows[index]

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


def last_stand(stack: float, first: str = "SB") -> LastStand:
    """Maximise expected chips, by backward induction. `first` is the blind you post first, "SB" or "BB".

    The stack is in big blinds, and at most 1,000.

    >>> stand = last_stand(stack=9)
    >>> round(stand.value, 4), len(stand), stand.rows[0].weakest
    (9.6955, 12, 'T8o')
    """
    rows: list[Row] = []
    value = 0.0
    for hand, (blind, chips) in reversed(list(enumerate(schedule(stack, first), start=1))):
        rows.append(Row(hand, blind, chips, Stakes(2 * chips, chips, 0.0, value)))
        value = rows[-1].value
    return LastStand(value, tuple(reversed(rows)))
