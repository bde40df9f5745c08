"""The tournaments in a file of hands, and what can be told of their other tables."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from math import isclose

from ...checks import InputError, mapping, positive, whole
from ...frozen import FrozenDict
from ...histories import History
from ..prizes.clocks import MAX_PLAYERS
from ..prizes.fields import typical_stacks

_ONE_TABLE = re.compile(r"(?i)\bspin ?(?:&|and|n) ?go|\bexpresso\b|\btwister\b|\bSTT\b|\bsit ?& ?go hero\b")
_SEATS = re.compile(r"(?i)\b(\d{1,2})[- ]max\b")
ALL_CHIPS = 0.02
"""A table with all the chips to within this share is the last: a lobby rounds, and some entrants never sit down."""


def by_tournament(hands: Iterable[History]) -> Mapping[str, Sequence[History]]:
    """A tournament's name → its hands, in the order given. Cash hands are left out.

    Where a site gives no number, a new tournament begins when the blinds fall or all the opponents change.
    """
    events, latest = dict[str, list[History]](), dict[str, str]()
    for hand in (hand for hand in hands if hand.is_tournament):
        name = f"{hand.site} tournament #{hand.tournament}"
        if not hand.tournament:
            if hand.site not in latest or not _goes_on(events[latest[hand.site]][-1], hand):
                latest[hand.site] = f"{hand.site} tournament from hand #{hand.number}"
            name = latest[hand.site]
        events.setdefault(name, []).append(hand)
    return FrozenDict({name: (*own,) for name, own in events.items()})


def _goes_on(last: History, hand: History) -> bool:
    return hand.big_blind >= last.big_blind and bool({*last.players} & {*hand.players} - {hand.hero})


def chips_move(hands: Sequence[History]) -> bool:
    """Whether chips came to the table or left it, in one tournament's hands. If so, it had other tables, or rebuys."""
    return not all(isclose(sum(one.stacks), sum(other.stacks)) for one, other in pairwise(hands))


def is_one_table(hands: Sequence[History]) -> bool:
    """Whether they show it. Tables are kept level, so one that is under half full is the last."""
    seats = max(max([len(hand.players), *map(int, _SEATS.findall(hand.title))]) for hand in hands)
    is_said = any(_ONE_TABLE.search(hand.title) for hand in hands)
    return not chips_move(hands) and (is_said or any(2 * len(hand.players) < seats for hand in hands))


def players_left(hands: Sequence[History], left: Mapping[int, int], chips: float) -> list[int]:
    """At each hand. Between two counts, the same share of the field goes out in every hand."""
    given = mapping("left", left, "places among the hands to the players left, as in {1: 180, 90: 28}")
    counts = {whole("a hand", at, 1, len(hands)): whole("players left", n, 2, MAX_PLAYERS) for at, n in given.items()}
    if not counts:
        raise InputError("give the players left at one hand or more")
    chips, final = float(positive("chips", chips)), set()
    for at, hand in enumerate(hands, start=1):
        if isclose(here := sum(hand.stacks), chips, rel_tol=ALL_CHIPS):
            counts[at] = len(hand.players)
            final.add(at)
        elif here > chips:
            raise InputError(f"at hand {at} this table alone has {here:,.0f} chips, but all have only {chips:,.0f}")
        elif counts.get(at, MAX_PLAYERS) <= len(hand.players):
            raise InputError(
                f"at hand {at} this table has {len(hand.players)} players and only {here:,.0f} of the {chips:,.0f} "
                f"chips, so more than {counts[at]} were left"
            )
    known = {1: counts[min(counts)], len(hands): counts[max(counts)]} | counts
    for (start, before), (end, after) in pairwise(sorted(known.items())):
        known |= {at: round(before * (after / before) ** ((at - start) / (end - start))) for at in range(start, end)}
    return [max(known[at], len(hand.players) + (at not in final)) for at, hand in enumerate(hands, start=1)]


def thinning_field(hands: Sequence[History], left: Mapping[int, int], chips: float) -> Callable[[History], list[float]]:
    """`others` for `review`, from what a lobby shows of one tournament: all its `chips`, and the players `left`.

    `left` maps a place among the `hands`, from 1, to the count then: `{1: 180, 90: 28}`. Between two counts the field
    thins at a steady rate, and a table with all the chips is the final table. The stacks are `typical_stacks`.
    """
    counts = dict(zip((hand.text for hand in hands), players_left(hands, left, chips), strict=True))

    def others(hand: History) -> list[float]:
        if hand.text not in counts:
            raise InputError("it is not one of the hands that the field was made for")
        elsewhere = counts[hand.text] - len(hand.players)
        return typical_stacks(elsewhere, (chips - sum(hand.stacks)) / hand.big_blind) if elsewhere else []

    return others
