"""A tournament with nothing assumed: two of three players, chosen at random, flip for one chip, again and again."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import permutations

from ...checks import InputError, each, number, whole

MOST_CHIPS = 300


def fair_game(stacks: Iterable[int], prizes: Iterable[float]) -> list[float]:
    """Each of three players' expected prize. The stacks are whole chips, at most 300 in all.

    >>> [round(equity, 3) for equity in fair_game([50, 30, 20], [50, 30, 20])]
    [38.634, 32.758, 28.608]
    """
    chips = each("stacks", stacks, partial(whole, low=1, high=MOST_CHIPS))
    if len(chips) != 3 or (total := sum(chips)) > MOST_CHIPS:
        raise InputError(f"stacks must list three players with at most {MOST_CHIPS} chips in all, not {chips!r:.60}")
    pay = [*each("prizes", prizes, number), 0, 0, 0]
    return [fair_equity(own / total, first_out(total)[own, chips[seat - 1]], pay) for seat, own in enumerate(chips)]


def fair_equity(share: float, last: float, prizes: Sequence[float]) -> float:
    """From a player's share of the chips, which in any fair game is their chance of winning, and that of being last."""
    return share * prizes[0] + (1 - share - last) * prizes[1] + last * prizes[2]


@lru_cache(maxsize=2)
def first_out(total: int) -> dict[tuple[int, int], float]:
    """By a player's stack and either opponent's: the chance that the player finishes last.

    It is 1 once they have no chips, 0 once an opponent has none, and elsewhere the average over the six next states.
    """
    from scipy.sparse import coo_array
    from scipy.sparse.linalg import spsolve

    states = [(own, other) for own in range(1, total) for other in range(1, total - own)]
    row_of = {state: row for row, state in enumerate(states)}
    entries, known = [(6, row, row) for row in row_of.values()], [0.0] * len(states)
    for (own, other), row in row_of.items():
        for own_gain, other_gain in permutations((1, -1, 0), 2):
            known[row] += own + own_gain == 0
            if (after := (own + own_gain, other + other_gain)) in row_of:
                entries.append((-1, row, row_of[after]))
    values, rows, columns = zip(*entries, strict=True)
    system = coo_array((values, (rows, columns)), dtype=float).tocsc()
    return dict(zip(states, spsolve(system, known).tolist(), strict=True))
