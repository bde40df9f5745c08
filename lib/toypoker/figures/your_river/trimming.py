"""Which sizes to take off a menu, so that its tree is small enough."""

from collections.abc import Sequence

from ...checks import InputError
from ...notation import ALL_IN, Size, multiple_of
from ...solver.tree import Street, build_tree

RAISES = 2
RAISE_WEIGHT = 2.5
"""A raise can follow itself, so it costs about as much as this many bets."""


def sizes_to_cut(
    stack: float, menus: Sequence[Sequence[Size]], most_nodes: int, min_bet: float | None = None
) -> list[list[Size]]:
    """The menus are OOP's bets, IP's bets and the raises, and so is the answer. Small sizes go first, as they leave
    the most room for raises, and all-in stays.
    """

    def fits(cut: Sequence[Sequence[Size]]) -> bool:
        oop, ip, raises = ([size for size in menu if size not in gone] for menu, gone in zip(menus, cut, strict=True))
        try:
            build_tree(stack, [Street(oop, ip, raises)], most_nodes, min_bet)
        except InputError:
            return False
        return True

    left = [sorted(set(menu) - {ALL_IN}, key=_rough_size, reverse=True) for menu in menus]
    cut: list[list[Size]] = [[], [], []]
    while any(left) and not fits(cut):
        if left[RAISES] and fits(with_a_raise := [*cut[:RAISES], [*cut[RAISES], left[RAISES][-1]]]):
            return with_a_raise
        fullest = max(range(3), key=lambda i: len(left[i]) * (RAISE_WEIGHT if i == RAISES else 1))
        cut[fullest].append(left[fullest].pop())
    return cut


def _rough_size(size: Size) -> float:
    """In pots. A multiple is taken against a pot-sized bet."""
    return (multiple_of(size) - 1) / 3 if isinstance(size, str) else size
