"""The description of a river: two ranges, a stack and the sizes on offer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..cards.board import board_name, read_board
from ..cards.ranges import plain_range
from ..cards.toy_ranks import toy_range
from ..checks import InputError, doubt, each, number, positive
from ..frozen import FrozenDict
from ..notation import ALL_IN, Size, multiple_of, read_line
from .deal import Deal, ToyDeal
from .plan import read_barred
from .tree import Node, build_tree, short_raise

MAX_STACK = 10_000
LIKELY_PERCENT = 20

Ranks = Mapping[Any, float]


@dataclass(frozen=True)
class River:
    """One round of betting for a pot of 1, with `stack` behind. OOP acts first.

    A range maps a rank (A, K, Q, J, T or a number) to a weight. The two are dealt independently,
    unless `shared_deck` keeps both players from holding the same rank.

    With a `board` of five cards, such as "As8h4d-Jd-6c", the ranges are hold'em ranges: whatever
    `toypoker.cards.parse_range` reads or returns. No card is dealt twice, and equal hands split the pot.

    A bet is a fraction of the pot, or "allin". A raise adds that fraction of the pot after calling,
    and raises go on until someone is all-in. A size above the stack is all-in. With no `oop_bets`
    the game is a half street; with no `raises`, nobody may raise. A raise below the legal minimum is kept,
    with a warning. A raise of "2.5x" goes to 2.5 times the bet or raise that it faces.

    `forbid` takes actions away from some hands, as line → hand → one action or several. The hands are
    named as in `solve`'s locks: `{"x": {"top pair": "allin"}}`.
    """

    oop: Ranks | str
    ip: Ranks | str
    stack: float
    oop_bets: Sequence[Size] = ()
    ip_bets: Sequence[Size] = ()
    raises: Sequence[Size] = ()
    shared_deck: bool = False
    board: str | None = None
    forbid: Mapping[str, Mapping[Any, str | Sequence[str]]] | None = None
    tree: Node = field(init=False, repr=False, compare=False)
    deal: Deal = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        tidy = vars(self)  # the fields of a frozen class can be set only this way
        allowed = f"a number from 0 to {MAX_STACK:,} pots"
        tidy["shared_deck"] = bool(self.shared_deck)
        tidy["stack"] = number("stack", self.stack, allowed, lambda stack: 0 <= stack <= MAX_STACK)
        tidy |= {name: tuple(each(name, tidy[name], check, ordered=False)) for name, check in _MENUS.items()}
        if self.board is None:
            oop, ip = toy_range("oop", self.oop), toy_range("ip", self.ip)
            tidy.update(oop=oop, ip=ip, deal=ToyDeal([oop, ip], self.shared_deck))
        else:
            from .holdem.card_deal import CardDeal  # only now is NumPy needed

            board = read_board(self.board)
            tidy |= {name: plain_range(name, tidy[name]) for name in ("oop", "ip")}
            tidy.update(board=board_name(board), deal=CardDeal(self.oop, self.ip, board))
        tidy["tree"] = tree = build_tree(self.stack, [self.oop_bets, self.ip_bets], self.raises)
        if (size := (len(tree.decisions) + len(tree.endings)) * sum(map(len, self.deal.hands))) > self.deal.size_limit:
            raise InputError(
                f"the game is too large: the tree's nodes × both players' combinations is {size:,}, "
                f"and the limit is {self.deal.size_limit:,}; use fewer sizes, larger raises or narrower ranges"
            )
        if self.forbid is not None:
            self.deal.barred = read_barred(tree, self.deal, "forbid", self.forbid)
            tidy["forbid"] = FrozenDict({line: _frozen_actions(hands) for line, hands in self.forbid.items()})
        for name in _MENUS:
            sizes = [size for size in tidy[name] if not isinstance(size, str)]
            if sizes[1:] and min(sizes) >= max(self.stack, LIKELY_PERCENT):
                doubt(f"{name} are in pots, so each of them is all-in; for 75% of the pot, give 0.75")
        if self.raises and (found := short_raise(tree)):
            doubt(found)


def _size(name: str, size: Size) -> Size:
    if not isinstance(size, str):
        return positive(name, size)
    if read_line(size) != ALL_IN:
        raise InputError(f'{name} must be a fraction of the pot, such as 0.75, or "allin", not {size!r}')
    return ALL_IN


def _raise_size(name: str, size: Size) -> Size:
    if not (times := multiple_of(size)):
        return _size(name, size)
    if times <= 1:
        raise InputError(f"{name} must be more than 1x the bet to be a raise, not {size!r}")
    return f"{times:.12g}x"


def _frozen_actions(by_hand: Mapping[Any, Any]) -> Mapping[Any, str | Sequence[str]]:
    return FrozenDict({hand: own if isinstance(own, str) else tuple(own) for hand, own in by_hand.items()})


_MENUS = {"oop_bets": _size, "ip_bets": _size, "raises": _raise_size}
