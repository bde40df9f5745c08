"""A hand that was played, and a file of them, as values."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple, overload

from ..checks import refusal
from ..language import say
from ..tables import PrintsAsTable, Table, in_full

STREETS = ("preflop", "flop", "turn", "river")
MOST_ROWS = 20
_KNOCKOUT_TITLE = re.compile(
    r"(?i)bount(?:y|ies)|knock.?out|\b(?:ps?)?k\.?o\b|(?:\d ?[^\w\s]? ?\+ ?[^\w\s]?[\d.,]*){2}"
)
"""The last is a buy-in of three parts: for the prizes, the bounty and the fee."""
_KNOCKOUT_PAID = re.compile(" for eliminating | for splitting the elimination of | BOUNTY awarded:")


class MoveKind(StrEnum):
    ANTE = "ante"
    SMALL_BLIND = "small blind"
    BIG_BLIND = "big blind"
    STRADDLE = "straddle"
    POST = "post"  # a big blind out of turn, which counts towards a call
    DEAD = "dead"  # a missed blind, which does not
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"


class Move(NamedTuple):
    """`amount` is what the move puts in. `total` is the player's bet on this street after it, without dead money."""

    street: str
    player: str
    kind: MoveKind
    amount: float
    total: float
    all_in: bool


@dataclass(frozen=True, repr=False)
class History(PrintsAsTable):
    """One hand of no-limit hold'em. Amounts are in chips, or in a cash game's money."""

    site: str
    number: str
    title: str
    time: datetime | None  # by the history's own clock
    is_tournament: bool
    tournament: str | None
    currency: str | None  # the sign on a cash game's stacks, or on a tournament's bounties or buy-in
    players: tuple[str, ...]  # those dealt in, from the big blind's left round to the big blind
    stacks: tuple[float, ...]  # before the antes
    bounties: tuple[float, ...]
    small_blind: float  # the level, which a short post does not lower; 0 if it is dead
    big_blind: float
    ante: float
    bb_ante: float
    hero: str | None
    cards: str | None
    shown: Mapping[str, str]  # all the hole cards that the history gives
    board: str  # the first, if it was run twice
    posts: tuple[Move, ...]
    actions: tuple[Move, ...]
    starts: Mapping[str, tuple[float, Mapping[str, float]]]  # `pot` and `left`, for each street that was dealt
    total_pot: float  # with the rake, and without an uncalled bet
    rake: float
    winnings: Mapping[str, float]  # shares of the pot: a cash-out is a deal with the site, and is left out
    text: str

    @property
    def name(self) -> str:
        return history_name(self.site, self.number)

    @property
    def is_knockout(self) -> bool:
        """Whether the text says that the event has bounties. Many sites still show no `bounties`."""
        is_said = _KNOCKOUT_TITLE.search(self.title) or _KNOCKOUT_PAID.search(self.text)
        return self.is_tournament and (any(self.bounties) or bool(is_said))

    @property
    def pays_whole_bounties(self) -> bool:
        """Whether one is seen to be paid in full. Of a progressive one, PokerStars says that the winner's increases."""
        return " bounty for eliminating " in self.text

    @property
    def sitting_out(self) -> tuple[str, ...]:
        """Those who are dealt in while they are away. Like the next two, only PokerStars' format tells it."""
        return self._players_in(r"(?m)^Seat \d+: (.+) \([^()]*\) is sitting out")

    @property
    def timed_out(self) -> tuple[str, ...]:
        """Those who ran out of time before the flop."""
        return self._players_in(r"(?m)^(.+?) has timed out", self.text.partition("*** FLOP ***")[0])

    def _players_in(self, pattern: str, part: str = "") -> tuple[str, ...]:
        return tuple(name for name in re.findall(pattern, part or self.text) if name in self.players)

    @property
    def last_place(self) -> int | None:
        """The lowest in which anyone is said to finish. So many were left as the hand was played."""
        found = re.findall(r"(?m)^(.+) finished the tournament in (\d{1,6})\w\w place", self.text)
        return max((int(place) for player, place in found if player in self.players), default=None)

    @property
    def streets(self) -> tuple[str, ...]:
        return tuple(self.starts)

    def pot(self, street: str) -> float:
        """The pot as that street begins. Before the flop, it is what was posted."""
        return self._start(street)[0]

    def left(self, street: str) -> Mapping[str, float]:
        """Who is still in as that street begins, in order of position on it, and the chips that each has behind."""
        return self._start(street)[1]

    def _start(self, street: str) -> tuple[float, Mapping[str, float]]:
        if street not in self.streets:
            raise refusal(
                "street must be one that this hand reached ({starts}), not {street!r:.60}",
                starts=", ".join(self.starts),
                street=street,
            )
        return self.starts[street]

    def table(self) -> Table:
        def line(player: str, street: str) -> str:
            moves = (move for move in self.actions if (move.player, move.street) == (player, street))
            return ", ".join(f"{move.kind} {in_full(move.total)}" if move.amount else move.kind for move in moves)

        won = {player: in_full(share) for player, share in self.winnings.items()}
        rows = [
            [name, in_full(stack), self.shown.get(name, ""), *(line(name, s) for s in self.starts), won.get(name, "")]
            for name, stack in zip(self.players, self.stacks, strict=True)
        ]
        facts = {"blinds": _blinds(self), "ante": self.ante and in_full(self.ante), "board": self.board}
        facts |= {"big-blind ante": self.bb_ante and in_full(self.bb_ante), "pot": in_full(self.total_pot)}
        title = " · ".join([self.name, *(f"{label} {fact}" for label, fact in facts.items() if fact)])
        return Table(["player", "stack", "cards", *self.starts, "wins"], rows, title)


class RefusedHand(NamedTuple):
    """A hand that was not read."""

    name: str
    reason: str
    text: str

    def __str__(self) -> str:
        return say("{name} was not read. {reason}", name=self.name, reason=self.reason)


@dataclass(frozen=True, repr=False)
class Histories(PrintsAsTable, Sequence[History]):
    """The hands that were read, in the order played, and those that were `refused`, in the order of the text."""

    hands: tuple[History, ...]
    refused: tuple[RefusedHand, ...]

    def __len__(self) -> int:
        return len(self.hands)

    @overload
    def __getitem__(self, index: int) -> History: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[History, ...]: ...
    def __getitem__(self, index: Any) -> Any:
        return self.hands[index]

    def table(self) -> Table:
        rows = [
            [hand.name, str(len(hand.players)), _blinds(hand), hand.cards or "", hand.board, in_full(hand.total_pot)]
            for hand in self.hands[:MOST_ROWS]
        ]
        rows += [[f"... and {len(self) - MOST_ROWS:,} more"]] if len(self) > MOST_ROWS else []
        title = f"Hands read: {len(self):,}. Refused: {len(self.refused):,}."
        return Table(["hand", "players", "blinds", "cards", "board", "pot"], rows, title)


def history_name(site: str, number: str) -> str:
    return say("{site} hand #{number}", site=site, number=number)


def _blinds(hand: History) -> str:
    return f"{in_full(hand.small_blind)}/{in_full(hand.big_blind)}"
