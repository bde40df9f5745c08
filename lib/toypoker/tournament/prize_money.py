"""The last stand for prize money: the first all-in ends it, and ICM values the stack that is left."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..checks import number
from .chip_model import icm
from .seats import one_table, prize_ladder
from .showdown import Decision, Stakes, range_odds
from .stand import FOLD, Stand, Turn
from .stopping import schedule


@dataclass(frozen=True, repr=False)
class PrizeStand(Stand):
    """A `Stand` whose value is prize equity, or chips if there are no prizes."""

    TITLE = "Worth {:.4f} with best play"

    def _worth(self, fixed: Mapping[str, float]) -> float:
        *earlier, last = self.rows
        value, shoved = last.stakes.best(), range_odds(fixed)
        for row in reversed(earlier):
            value = row.stakes._replace(fold=value).playing(shoved)
        return value

    def _play(self, turn: Turn) -> float:
        last = self.rows[-1]
        for row in self.rows:
            if (outcome := turn(row.stakes, row is last)) != FOLD:
                return row.stakes[outcome]
        return last.stakes.fold


def prize_stand(
    stack: float,
    others: Iterable[float] = (),
    prizes: Iterable[float] | None = None,
    *,
    first: str = "SB",
    opponent: float = 100,
) -> PrizeStand:
    """Maximise prize equity. With `prizes=None` the aim is chips, as in `last_stand`.

    Your blinds go to the `opponent`, who must cover you. The `others`, at most eight, keep their stacks.

    >>> stand = prize_stand(stack=9, others=[30, 3], prizes=[50, 30, 20])
    >>> round(stand.value, 4), stand.rows[0].combos
    (13.9516, 410)
    """
    hands, bystanders = schedule(stack, first), one_table("others", others, seats_taken=2)
    pay = None if prizes is None else prize_ladder(prizes, 2 + len(bystanders))
    if pay:
        number("opponent", opponent, f"a stack that covers yours, {stack} or more", lambda chips: chips >= stack)

    def worth(chips: float) -> float:
        return float(icm([chips, float(stack + opponent) - chips, *bystanders], pay)[0]) if pay else chips

    rows: list[Decision] = []
    value = out = worth(0.0)
    for hand, (blind, chips) in reversed(list(enumerate(hands, start=1))):
        rows.append(Decision(hand, blind, chips, Stakes(worth(2 * chips), worth(chips), out, value)))
        value = rows[-1].stakes.best()
    return PrizeStand(value, tuple(reversed(rows)))
