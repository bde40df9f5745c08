"""A tournament with nothing assumed: two of three players, chosen at random, flip for some chips, again and again."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import permutations
from typing import NamedTuple

from ...checks import each, number, refusal, whole
from .heads import PROGRESSIVE, heads_of

MOST_CHIPS, MOST_AT_HIGH_STAKES = 300, 120
"""Larger flips tie distant tables together, which makes the equations much slower to solve."""


class FirstKnockout(NamedTuple):
    """For a player and one opponent. `last` is the chance that the player goes out.

    `edge` is the chance that the player knocks that opponent out, less the part of the bounty's cash that would
    otherwise have been theirs: the share of the chips that they hold if that opponent goes out, whoever does it.
    """

    last: float
    edge: float


def fair_game(
    stacks: Iterable[int],
    prizes: Iterable[float],
    *,
    stake: int = 1,
    bounties: Iterable[float] = (),
    cash_share: float = PROGRESSIVE,
) -> list[float]:
    """Each of three players' expected prize, with any `bounties`. The stacks are whole chips, at most 300 in all.

    A flip is for the `stake`, or for the shorter of the two stacks if that is less. With a stake above 1, the limit
    is 120 chips.

    >>> [round(equity, 3) for equity in fair_game([50, 30, 20], [50, 30, 20])]
    [38.634, 32.758, 28.608]
    """
    chips, pay = each("stacks", stacks, partial(whole, low=1, high=MOST_CHIPS)), each("prizes", prizes, number)
    most = MOST_CHIPS if (stake := whole("stake", stake, 1, MOST_CHIPS)) == 1 else MOST_AT_HIGH_STAKES
    if len(chips) != 3 or (total := sum(chips)) > most:
        raise refusal(
            "stacks must list three players with at most {most} chips in all, not {chips!r:.60}", most=most, chips=chips
        )
    heads, first = heads_of(bounties, cash_share, 3, pay), first_knockout(total, stake)
    return [
        fair_equity(own / total, first[own, chips[seat - 1]].last, heads.on_top_of([*pay, 0, 0, 0]))
        + sum(heads.cash(other) * first[own, chips[other]].edge for other in range(3) if other != seat)
        for seat, own in enumerate(chips)
    ]


def fair_equity(share: float, last: float, prizes: Sequence[float]) -> float:
    """From a player's share of the chips, which in any fair game is their chance of winning, and that of being last."""
    return share * prizes[0] + (1 - share - last) * prizes[1] + last * prizes[2]


@lru_cache(maxsize=2)
def first_knockout(total: int, stake: int = 1) -> dict[tuple[int, int], FirstKnockout]:
    """By a player's stack and an opponent's. It is known once somebody has no chips, and until then it is the average
    over the six results of the next flip.
    """
    from scipy.sparse import coo_array
    from scipy.sparse.linalg import spsolve

    states = [(own, other) for own in range(1, total) for other in range(1, total - own)]
    row_of = {state: row for row, state in enumerate(states)}
    entries, known = [(6, row, row) for row in row_of.values()], [[0.0, 0.0] for _ in states]
    for state, row in row_of.items():
        for winner, loser in permutations(range(3), 2):
            stacks = [*state, total - sum(state)]
            flipped = min(stake, stacks[winner], stacks[loser])
            stacks[winner] += flipped
            stacks[loser] -= flipped
            if stacks[loser]:
                entries.append((-1, row, row_of[stacks[0], stacks[1]]))
            elif loser < 2:
                known[row][loser] += (winner == 0) - stacks[0] / total if loser else 1
    values, rows, columns = zip(*entries, strict=True)
    system = coo_array((values, (rows, columns)), dtype=float).tocsc()
    solved = spsolve(system, coo_array(known).toarray()).tolist()
    return dict(zip(states, map(FirstKnockout._make, solved), strict=True))
