"""What is found of one hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from ...histories import History, MoveKind, RefusedHand
from ...notation import ALL_IN, CALL
from ..shoves.battle import ACTION_WORDS
from ..table.seating import MOST_SEATS, positions
from .first_moves import FirstMove, up_to_the_hero


class Grade(StrEnum):
    MISTAKE = "mistake"
    CLOSE = "close"
    RIGHT = "right"


class Stage(StrEnum):
    """The bubble lasts while the players beyond the paid places are at most a tenth of those, or one."""

    ANY = ""  # for chips, for one prize, or for points
    EARLY = "before the bubble"
    BUBBLE = "on the bubble"
    PAID = "in the money"


def stage_at(prizes: Sequence[float] | None, left: int) -> Stage:
    """
    >>> [stage_at([50, 30, 20], left).name for left in (5, 4, 3)]
    ['EARLY', 'BUBBLE', 'PAID']
    """
    if not prizes or min(prizes) < 0 or (paid := sum(map(bool, prizes))) < 2:
        return Stage.ANY
    return Stage.PAID if left <= paid else Stage.BUBBLE if left <= paid + max(1, paid // 10) else Stage.EARLY


def positions_in(hand: History) -> Sequence[str]:
    """With a dead small blind, the button sits next to the big blind."""
    seats = len(hand.players)
    return positions(seats) if hand.small_blind or seats == MOST_SEATS else (*positions(seats + 1)[:-2], "BB")


class Skipped(NamedTuple):
    """A hand that was not judged."""

    hand: History | RefusedHand
    reason: str

    def __repr__(self) -> str:
        return f"{self.hand.name} was skipped. {self.reason}"


@dataclass(frozen=True, repr=False)
class Verdict:
    """The hero took `action` with `cards` after `line`, and `better` was best. They are named as in `table_push_fold`,
    where a call is "allin". If the blinds limped or raised, `raise_to` is not None, and they are as in `blind_battle`.

    `cost` is the prize money given up, or with no prizes the big blinds, and 0 if the action was the better one.
    Up to `error` it is only close. `left` counts the players at all tables.

    Going all-in would break even with the equity that was `needed`: its share of the showdowns that would follow,
    each counting by its chips. Against the same ranges it is `needed_for_prizes` with no bounties, and
    `needed_for_chips` with no prizes either. These and the hand's `equity` are None if no all-in would be called,
    if none was at issue, or if the action was plainly right before the table was solved. Then it `is_plain`.

    Of the two actions that are `compared`, the bolder gains with this `share` of the hero's range. The hand's `place`
    in that range runs from 0, for the hand that gains least, to 1. A right action may have neither.
    """

    hand: History
    tournament: str
    cards: str
    line: str
    action: str
    better: str
    raise_to: float | None
    left: int
    stage: Stage
    big_blind_worth: float
    cost: float = 0.0
    error: float = 0.0
    is_plain: bool = False
    equity: float | None = None
    needed: float | None = None
    needed_for_prizes: float | None = None
    needed_for_chips: float | None = None
    place: float | None = None
    share: float | None = None

    @property
    def equities(self) -> tuple[float, ...]:
        """All four, or none."""
        four = self.equity, self.needed, self.needed_for_prizes, self.needed_for_chips
        return (*(share for share in four if share is not None),)

    @property
    def compared(self) -> tuple[str, str]:
        """The action and the better one, with the bolder last."""
        meek, bold = sorted([self.action, self.better], key=[*ACTION_WORDS].index)
        return meek, bold

    @property
    def cost_in_bb(self) -> float:
        """A big blind is worth the money that was still at stake, over the chips."""
        return self.cost / self.big_blind_worth

    @property
    def grade(self) -> Grade:
        """It is equal to "mistake", "close" or "right"."""
        return Grade.RIGHT if self.action == self.better else Grade.CLOSE if self.cost <= self.error else Grade.MISTAKE

    @property
    def seat(self) -> int:
        return self.hand.players.index(self.hand.hero)

    @property
    def position(self) -> str:
        return positions_in(self.hand)[self.seat]

    @property
    def stack(self) -> float:
        """The hero's, in big blinds."""
        return self.hand.stacks[self.seat] / self.hand.big_blind

    @cached_property
    def entered(self) -> Sequence[FirstMove]:
        return up_to_the_hero(self.hand)

    @cached_property
    def is_call(self) -> bool:
        """Whether going all-in only matches a bet, or the hero just called. If not, it is a shove."""
        if self.raise_to:
            return self.line.endswith(ALL_IN)
        bet, own = max([self.hand.big_blind, *self._bets]), self.entered[-1]
        return own.at_stake <= bet or bool(own.move and own.move.kind is MoveKind.CALL)

    @property
    def faces_all_in(self) -> bool:
        return self.is_call or (not self.raise_to and max(self._bets, default=0) > self.hand.big_blind)

    @property
    def _bets(self) -> list[float]:
        return [one.move.total for one in self.entered[:-1] if one.move]

    def as_said(self, action: str) -> str:
        return CALL if action == ALL_IN and self.is_call else action

    def __repr__(self) -> str:
        action, better = (ACTION_WORDS[self.as_said(one)] for one in (self.action, self.better))
        lost = f", and {better} was {self.cost_in_bb:.2f}bb better" * (self.grade != Grade.RIGHT)
        return f"<{self.hand.name}, {self.grade}: {action} with {self.cards} in the {self.position}{lost}>"
