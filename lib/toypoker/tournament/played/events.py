"""The tournaments in a file of hands, and what can be told of their other tables."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from math import isclose

from ...checks import mapping, positive, refusal, whole
from ...frozen import FrozenDict
from ...histories import History
from ...language import say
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


def has_other_tables(hands: Sequence[History]) -> bool:
    """Whether one tournament's hands show it: chips come or go, or somebody finishes too low for this table alone."""
    chips_stay = all(isclose(sum(one.stacks), sum(other.stacks)) for one, other in pairwise(hands))
    return not chips_stay or any((hand.last_place or 0) > len(hand.players) for hand in hands)


def is_one_table(hands: Sequence[History]) -> bool:
    """Whether they show that instead. Tables are kept level, so one that is under half full is the last."""
    seats = max(max([len(hand.players), *map(int, _SEATS.findall(hand.title))]) for hand in hands)
    signs = (hand.last_place or _ONE_TABLE.search(hand.title) or 2 * len(hand.players) < seats for hand in hands)
    return any(signs) and not has_other_tables(hands)


def players_left(hands: Sequence[History], left: Mapping[int, int], chips: float) -> list[int]:
    """At each hand. Between two counts, the same share of the field goes out in every hand."""
    given = mapping("left", left, say("places among the hands to the players left, as in {1: 180, 90: 28}"))
    counts = {
        whole("the hand of a count", at, 1, len(hands)): whole("the players left", count, 2, MAX_PLAYERS)
        for at, count in given.items()
    }
    if not counts:
        raise refusal("give the players left at one hand or more")
    if any(after > before for (_, before), (_, after) in pairwise(sorted(counts.items()))):
        raise refusal("the players left cannot rise; if some joined late, count them from the first hand")
    chips, final, shown = float(positive("chips", chips)), set[int](), dict[int, int]()
    for at, hand in enumerate(hands, start=1):
        here, seats = sum(hand.stacks), len(hand.players)
        table = say("at hand {at} this table has {seats} players and {here:,.0f} chips", at=at, seats=seats, here=here)
        if is_last := isclose(here, chips, rel_tol=ALL_CHIPS):
            final.add(at)
        elif here > chips:
            raise refusal("{table}, which is more than the {chips:,.0f} in play", table=table, chips=chips)
        if at in counts and (counts[at] != seats if is_last else counts[at] <= seats):
            raise refusal(
                "{table}, which does not fit {counts:,} players with {chips:,.0f} in all",
                table=table,
                counts=counts[at],
                chips=chips,
            )
        if is_last or seats < (hand.last_place or 0) <= MAX_PLAYERS:
            shown[at] = seats if is_last else hand.last_place or 0
    counts |= shown
    known = {1: counts[min(counts)], len(hands): counts[max(counts)]} | counts
    for (start, before), (end, after) in pairwise(sorted(known.items())):
        known |= {at: round(before * (after / before) ** ((at - start) / (end - start))) for at in range(start, end)}
    return [max(known[at], len(hand.players) + (at not in final)) for at, hand in enumerate(hands, start=1)]


def thinning_field(hands: Sequence[History], left: Mapping[int, int], chips: float) -> Callable[[History], list[float]]:
    """`others` for `review`, from what a lobby shows of one tournament: all its `chips`, and the players `left`.

    `left` maps a place among the `hands`, from 1, to the count then: `{1: 180, 90: 28}`. A finishing place in the
    history is a count too, and a table with all the chips is the final table. Between two counts the field thins at a
    steady rate. The stacks are `typical_stacks`.
    """
    counts = dict(zip((hand.text for hand in hands), players_left(hands, left, chips), strict=True))

    def others(hand: History) -> list[float]:
        if hand.text not in counts:
            raise refusal("it is not one of the hands that the field was made for")
        elsewhere = counts[hand.text] - len(hand.players)
        return typical_stacks(elsewhere, (chips - sum(hand.stacks)) / hand.big_blind) if elsewhere else []

    return others
