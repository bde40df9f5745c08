"""The last stand for chips, which the first all-in ends, and for prize money, where play goes on after a tie."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from math import ceil
from typing import ClassVar

from ...checks import each, number, plain_number, positive
from ...language import say
from ..prizes.duels import duel
from ..prizes.seats import prize_ladder
from .stakes import Row, Stakes, range_odds
from .stand import BLINDS, NEXT_BLIND, Outcome, Stand, Turn, schedule

ROUNDS = 5
"""Two ties in a row come under once in 600 hands, so each round of both blinds gains almost three digits."""

Spots = Mapping[tuple[float, str], Stakes]
"""By the stack, and the blind that it is about to post."""


@dataclass(frozen=True, repr=False)
class PrizeStand(Stand):
    """A `Stand` whose value is prize equity."""

    _spots: Spots = field(compare=False)

    TITLE = say("Worth {:.4f} with best play")
    ENDINGS: ClassVar[Collection[Outcome]] = "win", "lose"

    def _worth(self, fixed: Mapping[str, float]) -> float:
        shoved, first = range_odds(fixed), self.rows[0]
        wins = {stack: stakes.win for (stack, _), stakes in self._spots.items()}
        return _backwards(wins, first.stakes.lose, lambda stakes: stakes.playing(shoved))[1][first.stack, first.blind]

    def _play(self, turn: Turn) -> float:
        stack, blind = self.rows[0].stack, self.rows[0].blind
        while stack > 0:
            outcome = turn(stakes := self._spots[stack, blind], stack <= BLINDS[blind])
            if outcome in self.ENDINGS:
                return float(getattr(stakes, outcome))
            stack, blind = stack - BLINDS[blind] * (outcome == "fold"), NEXT_BLIND[blind]
        return self.rows[0].stakes.lose


@dataclass(frozen=True, repr=False)
class LastStand(PrizeStand):
    """The stand for chips: its `value` is in big blinds. It is also the list of its `rows`."""

    TITLE = say("Worth {:.4f}bb with best play")
    ENDINGS = "win", "tie", "lose"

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
    return LastStand(value, tuple(reversed(rows)), {(row.stack, row.blind): row.stakes for row in rows})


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
    if prizes is None:
        return last_stand(stack, first)
    pay, stack = prize_ladder(prizes, 2 + len(bystanders)), plain_number(stack)
    opponent = number(
        "opponent", opponent, say("a stack that covers yours, {stack} or more", stack=stack), lambda o: o >= stack
    )
    gain = duel(float(stack + opponent), tuple(map(float, bystanders)), tuple(map(float, pay)))
    stacks = (hands[0][1] - halves / 2 for halves in reversed(range(ceil(2 * hands[0][1]))))
    wins = {chips: float(pay[-1] + gain(0.0, 2 * chips)) for chips in stacks}
    spots, _ = _backwards(wins, float(pay[-1]), Stakes.best)
    rows = tuple(Row(hand, blind, chips, spots[chips, blind]) for hand, (blind, chips) in enumerate(hands, start=1))
    return PrizeStand(rows[0].value, rows, spots)


def _backwards(
    wins: Mapping[float, float], out: float, policy: Callable[[Stakes], float]
) -> tuple[Spots, Mapping[tuple[float, str], float]]:
    """Each spot's stakes, and its value. `wins` has what a win is worth to each stack, from the shortest up.

    A fold leads to a shorter stack, which is known. A tie leads to the other blind, so the two are worked out in turn.
    """
    spots: dict[tuple[float, str], Stakes] = {}
    values: dict[tuple[float, str], float] = {}
    value = out
    for stack, win in wins.items():
        for blind in [*BLINDS] * ROUNDS + ["SB"]:
            fold = values.get((stack - BLINDS[blind], NEXT_BLIND[blind]), out)
            spots[stack, blind] = stakes = Stakes(win, value, out, fold)
            values[stack, blind] = value = (policy if stack > BLINDS[blind] else Stakes.best)(stakes)
    return spots, values
