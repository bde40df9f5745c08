"""The last stand for prize money. A win or a loss ends it. After a tie play goes on, with the same stack."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from math import ceil

from ...checks import each, number, plain_number, positive
from ..prizes.duels import duel
from ..prizes.seats import prize_ladder
from .first_all_in import last_stand
from .stakes import Row, Stakes, range_odds
from .stand import BLINDS, NEXT_BLIND, Stand, Turn, schedule

ROUNDS = 5
"""Two ties in a row come under once in 600 hands, so each round of both blinds gains almost three digits."""

Spots = Mapping[tuple[float, str], Stakes]
"""By the stack, and the blind that it is about to post."""


@dataclass(frozen=True, repr=False)
class PlayingOn(Stand):
    """A `Stand` whose value is prize equity."""

    _spots: Spots = field(compare=False)

    TITLE = "Worth {:.4f} with best play"

    def _worth(self, fixed: Mapping[str, float]) -> float:
        shoved, first = range_odds(fixed), self.rows[0]
        wins = {stack: stakes.win for (stack, _), stakes in self._spots.items()}
        return _backwards(wins, first.stakes.lose, lambda stakes: stakes.playing(shoved))[1][first.stack, first.blind]

    def _play(self, turn: Turn) -> float:
        stack, blind = self.rows[0].stack, self.rows[0].blind
        while stack > 0:
            outcome = turn(stakes := self._spots[stack, blind], stack <= BLINDS[blind])
            if outcome in ("win", "lose"):
                return float(getattr(stakes, outcome))
            stack, blind = stack - BLINDS[blind] * (outcome == "fold"), NEXT_BLIND[blind]
        return self.rows[0].stakes.lose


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
    opponent = number("opponent", opponent, f"a stack that covers yours, {stack} or more", lambda o: o >= stack)
    gain = duel(float(stack + opponent), tuple(map(float, bystanders)), tuple(map(float, pay)))
    stacks = (hands[0][1] - halves / 2 for halves in reversed(range(ceil(2 * hands[0][1]))))
    wins = {chips: float(pay[-1] + gain(0.0, 2 * chips)) for chips in stacks}
    spots, _ = _backwards(wins, float(pay[-1]), Stakes.best)
    rows = tuple(Row(hand, blind, chips, spots[chips, blind]) for hand, (blind, chips) in enumerate(hands, start=1))
    return PlayingOn(rows[0].value, rows, spots)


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
