"""The description of a game: two ranges, a stack and its streets. A river is the game of one street."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from ..cards.board import board_name, read_board
from ..cards.ranges import plain_range
from ..cards.toy_ranks import toy_range
from ..checks import InputError, doubt, doubt_percentages, each, non_negative, number, refusal
from ..frozen import FrozenDict, settle
from ..language import say
from ..notation import ActionKind, Size
from ..progress import clock
from .arguments import read_barred
from .deal import Deal, ToyDeal
from .tree import MENUS, Node, Street, build_tree

MAX_STACK = 10_000
QUICK_SIZE = 10_000

Ranks = Mapping[Any, float]


@dataclass(frozen=True)
class Game:
    """One or more `streets` for a first pot of 1, with `stack` behind. Every EV is in units of that first pot.

    A street ends with a call or with two checks, and the next begins. After an all-in nobody acts, but the remaining
    cards still fall. The other arguments are as in `River`. A `board` allows only one street, with no cards.

    >>> flush = Street(cards={"hit": 1, "miss": 4}, becomes={"hit": {"J": "A"}})
    >>> game = Game(oop={"K": 1}, ip={"J": 1}, stack=1, streets=[Street(oop_bets=[0.5]), flush])
    >>> list(game.tree.decisions)[-2:]
    ['b50 c miss', 'b50 c miss x']
    """

    oop: Ranks | str
    ip: Ranks | str
    stack: float
    streets: Sequence[Street]
    shared_deck: bool = False
    board: str | None = None
    forbid: Mapping[str, Mapping[Any, str | Sequence[str]]] | None = None
    min_bet: float | None = None

    def __post_init__(self) -> None:
        settle(self, **_checked(self))
        if self.size > self.deal.size_limit:  # this builds the deal and the tree, so a game that exists has both
            raise refusal(
                "the game is too large: the tree's nodes × both players' combinations is {size:,}, and the limit is "
                "{size_limit:,}; use fewer sizes, larger raises or narrower ranges",
                size=self.size,
                size_limit=self.deal.size_limit,
            )
        if self.forbid is not None:
            settle(self, forbid=FrozenDict({line: _frozen_actions(hands) for line, hands in self.forbid.items()}))
        _warn_of_likely_slips(self)

    @cached_property
    def tree(self) -> Node:
        return build_tree(self.stack, self.streets, min_bet=self.min_bet)

    @cached_property
    def deal(self) -> Deal:
        ranges: Any = self.oop, self.ip
        if self.board is None:
            deal: Deal = ToyDeal(ranges, self.shared_deck, self.streets)
        else:
            from .holdem.card_deal import CardDeal  # only now is NumPy needed

            deal = CardDeal(ranges, read_board(self.board))
        if self.forbid is not None:
            deal.barred = read_barred(self.tree, deal, "forbid", self.forbid)
        return deal

    @property
    def size(self) -> int:
        """The tree's nodes × both players' hands."""
        return sum(map(len, self.deal.hands)) * (len(self.tree.forks) + len(self.tree.endings))


@dataclass(frozen=True)
class _RiverOrder:
    """Puts the sizes straight after the stack in `River`'s arguments: a dataclass lists its last base's first."""

    oop: Ranks | str
    ip: Ranks | str
    stack: float
    oop_bets: Sequence[Size] = ()
    ip_bets: Sequence[Size] = ()
    raises: Sequence[Size] = ()


@dataclass(frozen=True)
class River(Game, _RiverOrder):
    """One round of betting for a pot of 1, with `stack` behind. OOP acts first.

    A range maps a rank (A, K, Q, J, T or a number) to a weight. The two are dealt independently,
    unless `shared_deck` keeps both players from holding the same rank.

    With a `board` of five cards, such as "As8h4d-Jd-6c", the ranges are hold'em ranges: whatever
    `toypoker.cards.parse_range` reads or returns. No card is dealt twice, and equal hands split the pot.

    A bet is a fraction of the pot, or "allin". A raise adds that fraction of the pot after calling,
    and raises go on until someone is all-in. A size above the stack is all-in. With no `oop_bets`
    the game is a half street; with no `raises`, nobody may raise. A raise below the legal minimum is kept,
    with a warning, and so is a size that looks like a percentage, such as 75.
    A raise of "2.5x" goes to 2.5 times the bet or raise that it faces.

    `min_bet` is the big blind, in pots. Given one, even 0, the table's minimums apply: a smaller bet becomes `min_bet`,
    and a raise that adds less than the bet or raise before it becomes the smallest legal one.

    `forbid` takes actions away from some hands, as line → hand → one action or several. The hands are
    named as in `solve`'s locks: `{"x": {"top pair": "allin"}}`.
    """

    streets: Sequence[Street] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        street = Street(self.oop_bets, self.ip_bets, self.raises)
        settle(self, **{name: getattr(street, name) for name in MENUS}, streets=[street])
        super().__post_init__()


def require_game(game: Any) -> Game:
    if not isinstance(game, Game):
        raise refusal("game must be a River or a Game, not {name}", name=type(game).__name__)
    return game


def clock_for(game: Game, words: str) -> AbstractContextManager[None]:
    """For a walk through the whole game. Small ones come in loops, and need not each start a thread."""
    return clock(require_game(game).size > QUICK_SIZE, words)


def _checked(game: Game) -> dict[str, Any]:
    """The arguments in their standard forms."""
    allowed = say("a number from 0 to {max_stack:,} pots", max_stack=MAX_STACK)
    stack = number("stack", game.stack, allowed, lambda stack: 0 <= stack <= MAX_STACK)
    if not (streets := tuple(each("streets", game.streets, _street))):
        raise InputError("streets is empty; give at least one, such as Street(ip_bets=[1])")
    if game.board is not None and (streets[1:] or streets[0].cards):
        raise refusal("a game on a board has one street, with no cards: real cards are solved on the river only")
    board = None if game.board is None else board_name(read_board(game.board))
    ranges = {name: (plain_range if board else toy_range)(name, getattr(game, name)) for name in ("oop", "ip")}
    min_bet = None if game.min_bet is None else non_negative("min_bet", game.min_bet)
    return dict(ranges, stack=stack, streets=streets, shared_deck=bool(game.shared_deck), board=board, min_bet=min_bet)


def _street(name: str, street: Any) -> Street:
    """A street may also come as its arguments, which is how `to_dict` saves it."""
    if isinstance(street, Mapping) and set(street) <= {part.name for part in fields(Street)}:
        return Street(**street)
    if not isinstance(street, Street):
        raise InputError(f"{name} must be a Street, such as Street(ip_bets=[1]), not {street!r:.60}")
    return street


def _frozen_actions(by_hand: Mapping[Any, Any]) -> Mapping[Any, str | Sequence[str]]:
    return FrozenDict({hand: own if isinstance(own, str) else tuple(own) for hand, own in by_hand.items()})


def _warn_of_likely_slips(game: Game) -> None:
    for name, menu in dict.fromkeys((name, getattr(street, name)) for street in game.streets for name in MENUS):
        doubt_percentages(name, menu, game.stack)
    for (card,) in (street.cards for street in game.streets if len(street.cards) == 1):
        doubt(f"{card!r} is the only card of its street, so it always falls; list the blanks too")
    for node in game.tree.decisions.values():
        if node.parent and node.action and node.action.kind is ActionKind.RAISE:
            before, faced, raised_to = (x - node.agreed for x in (*sorted(node.parent.stakes), max(node.stakes)))
            if raised_to < (least := 2 * faced - before) * (1 - 1e-9):
                doubt(
                    f"a raise of {100 * node.action.size:.4g}% goes from {faced:.4g} to {raised_to:.4g} pots, below "
                    f"the legal minimum of {least:.4g}; it stays in the game, though no dealer would allow it"
                )
                return
