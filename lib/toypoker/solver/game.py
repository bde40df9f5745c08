"""The description of a river: two ranges, a stack and the sizes on offer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..checks import each, number, positive
from ..notation import ALL_IN, read_line
from .deal import Deal, ToyDeal, toy_range
from .tree import Node, Size, build_tree

MAX_STACK = 10_000


@dataclass(frozen=True)
class River:
    """One round of betting for a pot of 1, with `stack` behind. OOP acts first.

    A range maps a rank (A, K, Q, J, T or a number) to a weight. The two are dealt independently,
    unless `shared_deck` keeps both players from holding the same rank.

    A bet is a fraction of the pot, or "allin". A raise adds that fraction of the pot after calling,
    and raises go on until someone is all-in. A size above the stack is all-in. With no `oop_bets`
    the game is a half street; with no `raises`, nobody may raise.
    """

    oop: Mapping[Any, float]
    ip: Mapping[Any, float]
    stack: float
    oop_bets: Sequence[Size] = ()
    ip_bets: Sequence[Size] = ()
    raises: Sequence[Size] = ()
    shared_deck: bool = False
    tree: Node = field(init=False, repr=False, compare=False)
    deal: Deal = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        def keep(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        number("stack", self.stack, f"a number from 0 to {MAX_STACK:,} pots", lambda s: 0 <= s <= MAX_STACK)
        for name in ("oop", "ip"):
            keep(name, toy_range(name, getattr(self, name)))
        for name in ("oop_bets", "ip_bets", "raises"):
            keep(name, tuple(each(name, getattr(self, name), _size)))
        keep("deal", ToyDeal([self.oop, self.ip], self.shared_deck))
        keep("tree", build_tree(self.stack, [self.oop_bets, self.ip_bets], self.raises))


def _size(name: str, size: Size) -> Size:
    if not isinstance(size, str):
        return positive(name, size)
    if read_line(size) != ALL_IN:
        raise ValueError(f'{name} must be a fraction of the pot, such as 0.75, or "allin", not {size!r}')
    return ALL_IN
