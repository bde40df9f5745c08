"""The rules of push/fold at a table, which the solver and its check share. Amounts of chips are in big blinds.

A set of seats is a number with a bit for each. A decision is a seat, and the set of those who are all-in before it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import add, sub
from typing import NamedTuple

from ...checks import doubt, each, number, positive, refusal
from ...language import say
from ...notation import ALL_IN, CALL, FOLD, read_line
from ..prizes.clocks import check_field, paid_places
from ..prizes.heads import PROGRESSIVE, Heads, heads_of
from ..prizes.seats import prize_ladder
from ..shoves.replies import MAX_STACK

MOST_SEATS, LEAST_STACK = 9, 0.001
POSITIONS = "UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB"
DIGITS = 9
"""Of a stack. What is left beyond them is a rounding error, and must not keep a player in the tournament."""


@lru_cache(maxsize=4096)  # rounding is slow, and a table's endings have the same stacks over and over
def _to_digits(stack: float) -> float:
    return round(stack, DIGITS)


class Turn(NamedTuple):
    seat: int
    all_in: int

    @property
    def line(self) -> str:
        return " ".join(ALL_IN if self.all_in >> seat & 1 else FOLD for seat in range(self.seat))


class Ending(NamedTuple):
    """By seat: the chips after a hand, and what the bounties are then worth, with any that it has just won."""

    stacks: tuple[float, ...]
    bounties: Sequence[float]


def seats_in(group: int) -> list[int]:
    return [seat for seat in range(group.bit_length()) if group >> seat & 1]


def positions(seats: int) -> Sequence[str]:
    """
    >>> positions(2), positions(7)
    (('SB', 'BB'), ('UTG', 'LJ', 'HJ', 'CO', 'BTN', 'SB', 'BB'))
    """
    return POSITIONS[: max(0, seats - 6)] + POSITIONS[-min(seats, 6) :]


@dataclass(frozen=True)
class Seating:
    """`prizes` has one for each player who is left, or is None for chips."""

    stacks: tuple[float, ...]
    prizes: tuple[float, ...] | None
    ante: float
    bb_ante: float
    others: tuple[float, ...]
    small_blind: float
    heads: Heads

    @property
    def seats(self) -> range:
        return range(len(self.stacks))

    @cached_property
    def posted(self) -> list[float]:
        """Each seat's ante and blind, or as much of them as it has. Both are matched like any bet."""
        blinds = [*[0.0] * (len(self.stacks) - 2), self.small_blind, 1.0]
        return [round(min(stack, self.ante + blind), DIGITS) for stack, blind in zip(self.stacks, blinds, strict=True)]

    @cached_property
    def playable(self) -> list[float]:
        """All that each seat can bet. The big blind's ante is dead money, paid from what is left after the blind."""
        *early, last = self.stacks
        return [round(stack, DIGITS) for stack in (*early, max(self.posted[-1], last - self.bb_ante))]

    @cached_property
    def _behind(self) -> list[float]:
        return [*map(sub, self.playable, self.posted)]

    @cached_property
    def chips(self) -> float:
        return sum(self.stacks + self.others)

    @cached_property
    def big_blind_worth(self) -> float:
        """The money still at stake, over the chips. Everyone is sure of the lowest prize, so that does not count."""
        if self.prizes is None:
            return 1.0
        return (sum(prize - self.prizes[-1] for prize in self.prizes) + self.heads.unpaid) / self.chips

    @property
    def for_the_blinds(self) -> dict[str, float]:
        """`blind_battle`'s arguments, if everyone else folds. Every ante is dead money there."""
        dead = sum(self.posted[:-2]) + 2 * self.ante + self.stacks[-1] - self.playable[-1]
        stack = min(self.playable[-2:]) - self.ante
        return {"stack": round(stack, DIGITS), "dead": round(dead, DIGITS), "small_blind": self.small_blind}

    def turns(self) -> Iterator[Turn]:
        """Every decision. If all fold to the big blind, it has none."""
        last = Turn(self.seats[-1], 0)
        return (turn for seat in self.seats for group in range(1 << seat) if (turn := Turn(seat, group)) != last)

    def turn(self, line: str) -> Turn:
        actions = [ALL_IN if action in (CALL, "push") else action for action in read_line(line).split()]
        if unknown := [action for action in actions if action not in (FOLD, ALL_IN)]:
            raise refusal(
                'line {line!r:.60} has the action {unknown!r:.20}; a seat plays "f" or "allin"',
                line=line,
                unknown=unknown[0],
            )
        if len(actions) >= len(self.stacks):
            seats = len(self.stacks)
            raise refusal(
                "line {line!r:.60} has {count} actions, which leaves none of {seats} seats to act",
                line=line,
                count=len(actions),
                seats=seats,
            )
        if actions == [FOLD] * self.seats[-1]:
            raise refusal("line {line!r} has no decision: everyone has folded, so the big blind wins", line=line)
        return Turn(len(actions), sum(1 << seat for seat, action in enumerate(actions) if action == ALL_IN))

    def has_no_choice(self, turn: Turn) -> bool:
        """What the seat has posted is all that it has, or all that any player still in the hand could match."""
        rivals = [*seats_in(turn.all_in), *self.seats[turn.seat + 1 :]]
        most = max((self.playable[rival] for rival in rivals), default=0.0)
        return self.posted[turn.seat] >= min(self.playable[turn.seat], most)

    def settled(self, strengths: Sequence[int]) -> Ending:
        """A seat that folded has strength 0, and the higher of two others wins. A player who is out was knocked out by
        the winners of the last pot that they were in.

        >>> seating_of([2, 5, 10]).settled([3, 2, 1]).stacks
        (6.0, 6.0, 5.0)
        """
        bets, stacks = [*self.posted], [*self._behind]
        for seat in (contenders := [seat for seat, strength in enumerate(strengths) if strength]):
            bets[seat], stacks[seat] = self.playable[seat], 0.0
        pot, matched, won_by = sum(self.stacks) - sum(self.playable), 0.0, {}
        for level in sorted({bets[seat] for seat in contenders}):
            pot += sum([(bet if bet < level else level) - matched for bet in bets if bet > matched])
            contenders = [seat for seat in contenders if bets[seat] >= level]
            best = max([strengths[seat] for seat in contenders])
            winners = [seat for seat in contenders if strengths[seat] == best]
            for seat in winners:
                stacks[seat] += pot / len(winners)
            pot, matched, won_by[level] = 0.0, level, winners
        after = tuple(map(_to_digits, map(add, stacks, [bet - matched if bet > matched else 0 for bet in bets])))
        out = [seat for seat, chips in enumerate(after) if not chips] if self.heads.bounties else []
        knockouts = {seat: next(won_by[level] for level in won_by if level >= bets[seat]) for seat in out}
        return Ending(after, self.heads.worth(after, self.chips, knockouts))

    def prizes_of_the_out(self, stacks: Sequence[float]) -> dict[int, float]:
        """They take the last places: the one who began with more the higher, and equals share."""
        out = sorted((seat for seat in self.seats if not stacks[seat]), key=self.stacks.__getitem__)
        places = [*zip((self.stacks[seat] for seat in out), reversed(self.prizes or ()), strict=False)]
        shared = {seat: [prize for began, prize in places if began == self.stacks[seat]] for seat in out}
        return {seat: sum(prizes) / len(prizes) for seat, prizes in shared.items()}


def seating_of(
    stacks: Iterable[float],
    prizes: Iterable[float] | None = None,
    ante: float = 0,
    bb_ante: float = 0,
    others: Iterable[float] = (),
    small_blind: float = 0.5,
    bounties: Iterable[float] = (),
    cash_share: float = PROGRESSIVE,
    other_bounties: float | None = None,
    average_bounty: float | None = None,
) -> Seating:
    table, rest = each("stacks", stacks, _in_big_blinds), each("others", others, positive)
    if not 2 <= len(table) <= MOST_SEATS:
        elsewhere = say("; the stacks at other tables go in others") * (len(table) > MOST_SEATS)
        raise refusal(
            "stacks must list from 2 to {most_seats} seats, not {count:,}{elsewhere}",
            most_seats=MOST_SEATS,
            count=len(table),
            elsewhere=elsewhere,
        )
    # An ante as large as every stack is most likely in chips, or in percent.
    allowed = say("a number of big blinds from 0 to 1, or any larger one below the largest stack")
    ante, bb_ante = (
        float(number(name, amount, allowed, lambda a: 0 <= a <= 1 or 1 < a < max(table)))
        for name, amount in (("ante", ante), ("bb_ante", bb_ante))
    )
    if ante > 1:
        doubt(say("ante is taken as {ante:g} big blinds from each seat, and not as chips or a percentage", ante=ante))
    small = float(number("small_blind", small_blind, say("a number of big blinds from 0 to 1"), lambda x: 0 <= x <= 1))
    given = None if prizes is None else each("prizes", prizes, number)
    heads = heads_of(bounties, cash_share, len(table), given, len(rest), other_bounties, average_bounty)
    if given is None:
        if rest:
            doubt(say("others make no difference in chips; give prizes for them to count"))
        return Seating((*table,), None, ante, bb_ante, (), small, heads)
    ladder = [*map(float, prize_ladder(given, len(table) + len(rest)))]
    if ladder[0] == ladder[-1] and not heads.unpaid:
        raise refusal(
            "prizes leave nothing to play for: each of the {count:,} players gets {ladder:g}",
            count=len(ladder),
            ladder=ladder[0],
        )
    check_field(table + rest, paid_places(ladder))
    if rest and sorted(rest)[len(rest) // 2] > MAX_STACK:
        doubt(
            say(
                "others are taken as big blinds, like stacks, though most of them are over {max_stack:,}",
                max_stack=MAX_STACK,
            )
        )
    return Seating((*table,), (*ladder,), ante, bb_ante, (*map(float, rest),), small, heads.counted_in(float))


def _in_big_blinds(name: str, stack: float) -> float:
    allowed = say(
        "a number of big blinds from {least_stack} to {max_stack:,}", least_stack=LEAST_STACK, max_stack=MAX_STACK
    )
    return float(number(name, stack, allowed, lambda chips: LEAST_STACK <= chips <= MAX_STACK))
