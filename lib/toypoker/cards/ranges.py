"""Ranges as players paste them from a solver or a forum."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from ..checks import InputError, doubt, keyed, listed, probability, refusal
from ..frozen import FrozenDict
from ..language import say
from .deck import plain
from .range_entries import EntryError, cards_of, read_entry
from .range_shares import without_share
from .range_text import entries_of, tidy_range
from .starting_hands import HANDS, TOTAL_COMBOS, combos, hand_of

Range = str | Mapping[str, float] | Iterable[str]
"""Text, a list of entries, or a mapping from entries to weights, such as `parse_range` returns."""


def parse_range(text: Range, name: str = "range") -> Mapping[str, float]:
    """Each two-card combination of a range, with its weight above 0 and up to 1. Errors call the range `name`.

    Entries are hands (QQ, AKs, AK, AhKh), runs (22+, AJo+, TT-, A5s-A2s, T9s-65s), a card with any lower kicker
    (Ax, Axs, Kx+) or "random". A weight is written AKs:0.5, AKs:50%, AKs (50%), AKs@50 or [50]AKs,AQs[/50], or in a
    second column, as in a spreadsheet or Monker's .rng text. A later entry overrides an earlier one.

    "top 40%" is that share of all hands, by equity against a random hand, and "10%-40%" leaves out the best tenth.
    A warning lists the hands. "40%" means the same by itself, but beside hands it is a remark on their share of all
    hands: "20.4%, 22+ Ax". Where text has two readings, a warning says which was taken. The limit is 100,000
    characters.

    >>> parse_range("AKs:0.5, A♥K♥")
    {'AsKs': 0.5, 'AhKh': 1.0, 'AdKd': 0.5, 'AcKc': 0.5}
    """
    given, weights = plain_range(name, text), dict[str, float]()
    if isinstance(given, str):
        weights = without_share(name, tidy_range(name, given), lambda part: _combinations_of(name, part))
    else:
        for key, share in given.items():
            weights |= {hand: share * w for hand, w in _combinations_of(name, tidy_range(name, key)).items()}
    if not any(weights.values()):
        raise refusal('{name} is empty; give at least one hand, such as "AKs", with a weight above 0', name=name)
    return FrozenDict({hand: weight for hand, weight in weights.items() if weight})


def plain_range(name: str, hands: Any) -> str | Mapping[str, float]:
    """Text as it is, and any other range as entries and their weights."""
    if isinstance(hands, str):
        return hands
    if isinstance(hands := keyed(hands), Mapping):
        return FrozenDict({key: float(probability(f"{name}[{key!r}]", share)) for key, share in hands.items()})
    entries: list[Any] = listed(name, hands, ordered=False) if isinstance(hands, Iterable) else [None]
    if not all(isinstance(entry, str) for entry in entries):
        raise refusal(
            '{name} must be text such as "QQ+,AKs:0.5", or a list of hands, not {hands!r:.60}', name=name, hands=hands
        )
    two_cards = len(entries) == 2 and all(re.fullmatch(r"(?i)(10|\w)[cdhs]", plain(entry)) for entry in entries)
    return "".join(entries) if two_cards else FrozenDict(dict.fromkeys(entries, 1.0))


def _combinations_of(name: str, text: str) -> dict[str, float]:
    weights: dict[str, float] = {}
    for typed, entry, weight in entries_of(name, text):
        try:
            names, ladder = read_entry(entry)
        except EntryError as error:
            raise InputError(str(error).format(name=name, typed=repr(typed[:40]))) from None
        if ladder:
            doubt(
                say(
                    "{name}: {typed!r} is that hand alone, as only the second card climbs; {ladder} is the ladder of "
                    "connectors",
                    name=name,
                    typed=typed,
                    ladder=ladder,
                )
            )
        weights.update(dict.fromkeys(names, weight))
    return weights


def hand_weights(text: Range, name: str = "range") -> Mapping[str, float]:
    """Each starting hand of a range, with its weight above 0 and up to 1. Suits are averaged, with a warning.

    >>> hand_weights("KK+, AKs:0.5")
    {'AA': 1.0, 'AKs': 0.5, 'KK': 1.0}
    """
    parsed = parse_range(text, name)
    if uneven := list(by_starting_hand(with_named_suits(parsed))):
        hands = ", ".join(uneven[:5]) + ", …" * (len(uneven) > 5)
        doubt(
            say(
                "{name}: the preflop table knows no suits, so the range is averaged over all {hands}",
                name=name,
                hands=hands,
            )
        )
    return averaged(parsed)


def averaged(weights: Mapping[str, float]) -> Mapping[str, float]:
    """From combinations to starting hands, in the order of the grid."""
    by_hand = {hand: [weights[cards] for cards in own] for hand, own in by_starting_hand(weights).items()}
    means = {
        hand: own[0] if own == own[:1] * combos(hand) else sum(own) / combos(hand) for hand, own in by_hand.items()
    }
    return FrozenDict({hand: means[hand] for hand in HANDS if hand in means})


def with_named_suits(weights: Mapping[str, float]) -> dict[str, float]:
    """The part of a range in which the suits matter.

    >>> with_named_suits(parse_range("QQ+, AhKh"))
    {'AhKh': 1.0}
    """
    groups = by_starting_hand(weights).items()
    uneven = (own for hand, own in groups if [weights[cards] for cards in own] != [weights[own[0]]] * combos(hand))
    return {cards: weights[cards] for own in uneven for cards in own}


def by_starting_hand(combinations: Iterable[str]) -> dict[str, list[str]]:
    """
    >>> by_starting_hand(["AhKh", "QsQd", "AsKs"])
    {'AKs': ['AhKh', 'AsKs'], 'QQ': ['QsQd']}
    """
    groups = defaultdict(list)
    for cards in combinations:
        groups[hand_of(*cards_of(cards))].append(cards)
    return dict(groups)


def can_meet(own: Iterable[str], other: Collection[str]) -> bool:
    """Whether some combination of one range shares no card with some combination of the other."""
    return any(mine[:2] not in theirs and mine[2:] not in theirs for mine in own for theirs in other)


def frequencies(name: str, hands: Range) -> Mapping[str, float]:
    """A mapping or a list of the 169 hands, such as the library's results hold, needs no parsing, and may be empty."""
    given = plain_range(name, hands)
    return given if not isinstance(given, str) and set(given) <= set(HANDS) else hand_weights(given, name)


def share_of_deals(hands: Mapping[str, float]) -> float:
    """The average over a random deal: for a range, its share of the 1,326 combinations."""
    return sum(combos(hand) * amount for hand, amount in hands.items()) / TOTAL_COMBOS
