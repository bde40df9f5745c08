"""One table of a tournament: its prize ladder, each seat's prospects, and the bubble factor between every two."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import comb, inf
from typing import Any, NamedTuple

from ...checks import each, number, refusal
from ...language import say
from ...progress import Progress, stage, with_a_bar
from ...tables import PrintsAsTable, Table, in_full
from .chip_model import finish_steps, seats_and_field
from .clocks import paid_places
from .duels import every_duel
from .heads import PROGRESSIVE, Heads, heads_of


def prize_ladder(prizes: Iterable[float], players: int) -> list[float]:
    """One prize a player, from first place down."""
    given = each("prizes", prizes, number)
    ladder = [*given, *[0] * players][:players]
    if any(higher < lower for higher, lower in pairwise(ladder)):
        raise refusal(
            "prizes must go from first place down and never rise (missing ones are 0), not {given!r:.80}", given=given
        )
    return ladder


class Prospects(NamedTuple):
    """`finishes` go down to the last place that pays more than the one below it. `lower` is the chance of any other."""

    equity: float
    finishes: list[float]
    lower: float


def prospects(
    stacks: Iterable[float],
    prizes: Iterable[float],
    others: Iterable[float] = (),
    *,
    bounties: Iterable[float] = (),
    cash_share: float = PROGRESSIVE,
    other_bounties: float | None = None,
    average_bounty: float | None = None,
) -> list[Prospects]:
    """ICM for just these `stacks`, which is much quicker in a large field than valuing all the `others` too.

    The bounties are given as for `table_push_fold`, and count in the `equity`.

    >>> round(prospects([90], [50, 30, 20], others=[10] * 21)[0].equity, 3)
    24.621
    """
    given = _checked(stacks, prizes, others, bounties, cash_share, other_bounties, average_bounty)
    return with_a_bar(prospect_steps(*given), True, "ICM")


def _checked(
    stacks: Iterable[float],
    prizes: Iterable[float],
    others: Iterable[float],
    bounties: Iterable[float],
    cash_share: float,
    total: float | None,
    average: float | None,
) -> tuple[list[float], list[float], list[float], Heads]:
    (table, field), given = seats_and_field(stacks, others), each("prizes", prizes, number)
    rest, ladder = field[len(table) :], prize_ladder(given, len(field))
    return table, ladder, rest, heads_of(bounties, cash_share, len(table), given, len(rest), total, average)


def prospect_steps(
    table: Sequence[float], prizes: Sequence[float], others: Sequence[float], heads: Heads
) -> Iterator[Progress | list[Prospects]]:
    """There is a prize for each player."""
    pay = heads.on_top_of(prizes)
    steps = finish_steps(table, max(1, paid_places(pay)), others)
    by_seat: list[list[float]] = yield from stage(steps, 0, 1)
    yield [
        Prospects(
            pay[-1] + sum(chance * (prize - pay[-1]) for chance, prize in zip(chances, pay, strict=False)),
            chances,
            max(0, 1 - sum(chances)),
        )
        for chances in by_seat
    ]


@dataclass(frozen=True, repr=False)
class BubbleFactors(PrintsAsTable):
    """`factors[i][j]` is the bubble factor of seat i, all-in against seat j.

    It is None where i is j, and where seat i has nothing at stake: all the prizes are equal, or its stack is so safe
    that the risk is below 1e-280 of a prize. If only the reward is that small, the factor is infinite.
    """

    stacks: Sequence[float]
    factors: Sequence[Sequence[float | None]]

    @property
    def required_equities(self) -> list[list[float | None]]:
        """How often seat i must win that all-in against seat j."""
        return [[factor and equity_needed(factor) for factor in row] for row in self.factors]

    def table(self) -> Table:
        names = [f"{seat} ({in_full(stack)})" for seat, stack in enumerate(self.stacks, start=1)]
        rows = [
            (name, *("–" if factor is None else f"{float(factor):.2f}" for factor in row))
            for name, row in zip(names, self.factors, strict=True)
        ]
        return Table(
            (say("Player (stack)"), *(say("against {name}", name=name) for name in names)), rows, say("Bubble factors")
        )


def equity_needed(factor: float) -> float:
    """For an all-in with nothing else in the pot."""
    return factor / (1 + factor) if factor < inf else 1.0


def bubble_factors(
    stacks: Iterable[float],
    prizes: Iterable[float],
    others: Iterable[float] = (),
    *,
    bounties: Iterable[float] = (),
    cash_share: float = PROGRESSIVE,
    other_bounties: float | None = None,
    average_bounty: float | None = None,
) -> BubbleFactors:
    """Risk over reward in prize equity, for an all-in with no other chips in the pot, between each two of `stacks`.

    `others` are the stacks at other tables. There may be 2 to 100 `stacks`, and the field has the limits of `icm`.
    One Fraction among the arguments makes the result exact. The bounties are given as for `table_push_fold`.

    >>> bubble_factors([Fraction(50), 30, 20], [50, 30, 20]).factors[1][0]
    Fraction(17, 11)
    >>> round(bubble_factors([30, 60], [100] * 50, others=[30] * 58).factors[0][1], 2)
    5.98
    >>> round(bubble_factors([50, 30, 20], [50, 30, 20], bounties=[30, 30, 30]).factors[0][2], 2)
    0.86
    """
    given = _checked(stacks, prizes, others, bounties, cash_share, other_bounties, average_bounty)
    return with_a_bar(factor_steps(*given), True, say("Bubble factors"))


def factor_steps(
    chips: Sequence[float], prizes: Sequence[float], others: Sequence[float], heads: Heads
) -> Iterator[Progress | BubbleFactors]:
    """There is a prize for each player."""
    if len(chips) < 2:
        raise refusal("stacks must list at least two players, not {chips}", chips=chips)
    kind: Any = Fraction if any(isinstance(x, Fraction) for x in (*chips, *others, *prizes, *heads.amounts)) else float
    table, rest, pay = ([*map(kind, amounts)] for amounts in (chips, others, prizes))
    heads, in_play = heads.counted_in(kind), sum(table + rest)
    factors: list[list[float | None]] = [[None] * len(table) for _ in table]
    pairs, done = comb(len(table), 2), 0
    counting = len(rest) / (len(rest) + 50 * pairs)  # its part of the work
    for step in every_duel(table, rest, heads.on_top_of(pay)):
        if isinstance(step, Progress):
            yield step._replace(done=counting * step.done)
            continue
        yield Progress(counting + (1 - counting) * done / pairs, say("pairing the seats"))
        (i, j, gain), done = step, done + 1
        at_risk = min(table[i], table[j])
        for seat, opponent in ((i, j), (j, i)):
            risk, reward = gain(table[seat] - at_risk, at_risk), gain(table[seat], at_risk)
            if table[opponent] == at_risk:
                reward += heads.gain(opponent, (table[seat] + at_risk) / in_play)
            factors[seat][opponent] = kind(risk / reward) if reward else inf if risk else None
    yield BubbleFactors(tuple(chips), tuple(map(tuple, factors)))
