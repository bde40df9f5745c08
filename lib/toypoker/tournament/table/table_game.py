"""Solve a table, and check the answer. NumPy is imported only when there is work for it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from ...cards.ranges import Range, frequencies
from ...checks import doubt, number, refusal, whole
from ...language import say
from ...progress import Progress, with_a_bar
from ..prizes.heads import PROGRESSIVE, Heads
from .results import TablePushFold
from .seating import Seating, Turn, positions, seating_of

if TYPE_CHECKING:
    from .real_deals import DealtCheck

FEWEST_DEALS, MOST_DEALS = 1_000, 1_000_000_000


def table_push_fold(
    stacks: Iterable[float],
    prizes: Iterable[float] | None = None,
    ante: float = 0,
    bb_ante: float = 0,
    others: Iterable[float] = (),
    *,
    small_blind: float = 0.5,
    bounties: Iterable[float] = (),
    cash_share: float = PROGRESSIVE,
    other_bounties: float | None = None,
    average_bounty: float | None = None,
    locks: Mapping[str, Range] | None = None,
    progress: bool = True,
) -> TablePushFold:
    """The equilibrium of one hand in which each of 2 to 9 seats goes all-in or folds.

    `stacks` are in order of action, with the last two in the blinds. They are in big blinds, before anything is posted,
    and so are the `ante` that each seat pays, the `bb_ante` that only the big blind pays, and the stacks at the
    `others` tables. With no `prizes` the seats play for chips. `locks` maps lines to ranges that must be played there.

    `bounties` are the whole amounts on the heads, in the prizes' money. Whoever wins the last pot that a player was in
    gets `cash_share` of theirs at once: 0.5 in a progressive knockout, and 1 in a plain one. What is not yet paid goes
    by the share of the chips. For the `others`, give their total as `other_bounties`, or their `average_bounty`.

    >>> table = table_push_fold(stacks=[17, 25, 6, 14], prizes=[50, 30, 20])
    >>> table.all_in("f")["A5o"], table.all_in("f allin f")["A5o"], round(sum(table.equities), 9)
    (1.0, 0.0, 100.0)
    """
    heads = bounties, cash_share, other_bounties, average_bounty
    seating = seating_of(stacks, prizes, ante, bb_ante, others, small_blind, *heads)
    solved: TablePushFold = with_a_bar(table_steps(seating, locks), progress, say("Solving"))
    if not solved.settled:
        doubt(say("the ranges had not quite settled when the work ran out: `deal_out` measures what they leak"))
    return solved


def table_steps(seating: Seating, locks: Mapping[str, Range] | None = None) -> Iterator[Progress | TablePushFold]:
    if not isinstance(locks, Mapping | None):
        raise refusal('locks must map lines to ranges, such as {{"f allin": "22+,Ax"}}, not {locks!r:.60}', locks=locks)
    fixed: dict[Turn, Mapping[str, float]] = {}
    for line, hands in (locks or {}).items():
        if seating.has_no_choice(turn := seating.turn(line)):
            name = positions(len(seating.stacks))[turn.seat]
            raise refusal(
                "locks: after {line!r} {name} has no choice, since it has posted all that it can lose",
                line=line,
                name=name,
            )
        fixed[turn] = frequencies(f"locks[{line!r}]", hands)
    from .settling import settling

    return settling(seating, fixed)


def deal_out(
    table: TablePushFold,
    deals: int = 1_000_000,
    seed: int = 0,
    progress: bool = True,
    *,
    bounties: Iterable[float] | None = None,
    cash_share: float | None = None,
    other_bounties: float | None = None,
    average_bounty: float | None = None,
) -> "DealtCheck":
    """Play a solved table's ranges with real cards, and measure what each seat could gain by leaving them.

    A million deals take a few seconds, and find a leak of about 0.01bb a hand. One of 0.001bb takes tens of millions.
    The table's own bounties count, unless others are given: that shows what it costs to get them wrong.
    """
    if not isinstance(table, TablePushFold):
        raise refusal("table must be a result of table_push_fold, not {table!r:.60}", table=table)
    deals = whole("deals", deals, FEWEST_DEALS, MOST_DEALS)
    seed = int(number("seed", seed, say("a whole number, 0 or more"), lambda n: n == int(n) >= 0))
    if any(term is not None for term in (bounties, cash_share, other_bounties, average_bounty)):
        table = replace(table, seating=_with_heads(table.seating, bounties, cash_share, other_bounties, average_bounty))
    from .real_deals import dealing_steps

    return with_a_bar(dealing_steps(table, deals, seed), progress, say("Dealing"))


def _with_heads(
    seating: Seating, bounties: Iterable[float] | None, share: float | None, total: float | None, average: float | None
) -> Seating:
    """What is None stays as it is."""
    own = seating.heads if seating.heads.unpaid else Heads(cash_share=PROGRESSIVE)
    total = own.elsewhere if own.unpaid and total is None and average is None else total
    heads = own.bounties if bounties is None else bounties, own.cash_share if share is None else share, total, average
    rules = seating.stacks, seating.prizes, seating.ante, seating.bb_ante, seating.others, seating.small_blind
    return seating_of(*rules, *heads)
