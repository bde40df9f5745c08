"""The betting before the flop, in the terms of push/fold and of the game between the blinds."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ...histories import History, Move, MoveKind

COMMITTED = 0.5
"""A player who puts in more than this share of what they could lose is as good as all-in."""


class Taken(Enum):
    FOLD = auto()
    ALL_IN = auto()  # or all that any rival can match, or no move at all
    COMMITS = auto()
    LIMP = auto()  # or a check
    FLAT = auto()  # a call of a raise, with most of the stake still behind
    SMALL_RAISE = auto()

    @property
    def goes_in(self) -> bool:
        return self in (Taken.ALL_IN, Taken.COMMITS)


class FirstMove(NamedTuple):
    """`at_stake` is the most that the player could lose to those who had not folded, in chips and after the antes."""

    player: str
    move: Move | None
    taken: Taken
    at_stake: float


def before_the_flop(hand: History) -> list[Move]:
    return [move for move in hand.actions if move.street == "preflop"]


def has_straddle(hand: History) -> bool:
    return any(post.kind is MoveKind.STRADDLE for post in hand.posts)


def first_moves(hand: History) -> Iterator[FirstMove]:
    """In order of action, for a hand with no straddle."""
    firsts = {move.player: move for move in reversed(before_the_flop(hand))}
    stakes = dict(zip(hand.players, hand.stacks, strict=True))
    for post in hand.posts:
        stakes[post.player] -= post.amount * (post.kind is MoveKind.ANTE)
    for player in hand.players:
        at_stake = min(stakes[player], max((chips for rival, chips in stakes.items() if rival != player), default=0))
        taken = taken_as(hand, move := firsts.get(player), at_stake)
        yield FirstMove(player, move, taken, at_stake)
        if taken is Taken.FOLD:
            del stakes[player]


def up_to_the_hero(hand: History) -> list[FirstMove]:
    """Those who had not folded before the hero's first turn, and then the hero."""
    *earlier, own = [*first_moves(hand)][: hand.players.index(hand.hero) + 1]
    return [*(one for one in earlier if one.taken is not Taken.FOLD), own]


def taken_as(hand: History, move: Move | None, at_stake: float) -> Taken:
    if move and move.kind is MoveKind.FOLD:
        return Taken.FOLD
    if not move or move.all_in or move.total >= at_stake:
        return Taken.ALL_IN
    if move.total <= hand.big_blind:
        return Taken.LIMP
    if move.total > COMMITTED * at_stake:
        return Taken.COMMITS
    return Taken.FLAT if move.kind is MoveKind.CALL else Taken.SMALL_RAISE


def between_the_blinds(hand: History) -> list[Move]:
    """Their moves before the flop, if everyone else folded."""
    moves, blinds = before_the_flop(hand), hand.players[-2:]
    others_fold = all(move.kind is MoveKind.FOLD for move in moves if move.player not in blinds)
    return [move for move in moves if move.player in blinds] if others_fold and not has_straddle(hand) else []
