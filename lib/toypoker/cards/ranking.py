"""Which poker hand is better."""

from collections import Counter
from collections.abc import Collection, Iterable

Strength = tuple[int, ...]
"""A category, from 0 (high card) to 8 (straight flush), then the ranks that break ties. The greater tuple wins."""


def strength(cards: Collection[int]) -> Strength:
    """The best five of five to seven cards."""
    suit, count = Counter(card % 4 for card in cards).most_common(1)[0]
    if count >= 5:  # seven cards cannot hold both a flush and a full house or quads
        return suited_strength([card // 4 for card in cards if card % 4 == suit])
    return unsuited_strength([card // 4 for card in cards])


def outs(own: Collection[int], other: Collection[int], turn: Collection[int]) -> list[int]:
    """The river cards on which one hand beats another."""
    rivers = (card for card in range(52) if card not in {*own, *other, *turn})
    return [card for card in rivers if strength([*own, *turn, card]) > strength([*other, *turn, card])]


def suited_strength(ranks: Collection[int]) -> Strength:
    top = straight_top(ranks)
    return (8, top) if top else (5, *sorted(ranks, reverse=True)[:5])


def unsuited_strength(ranks: Iterable[int]) -> Strength:
    counts = Counter(ranks)
    order = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    most, second_most = counts[order[0]], counts[order[1]]
    if most == 4:
        return 7, order[0], max(order[1:])
    if most == 3 and second_most >= 2:
        return 6, *order[:2]
    if top := straight_top(counts):
        return 4, top
    if most == 3:
        return 3, *order[:3]
    if second_most == 2:
        return 2, *order[:2], max(order[2:])
    return (1, *order[:4]) if most == 2 else (0, *order[:5])


def straight_top(ranks: Collection[int]) -> int:
    """The top rank of the best straight, or 0. The ace also plays below the deuce."""
    bits = sum(2 << rank for rank in ranks) | (12 in ranks)
    runs = bits & bits >> 1 & bits >> 2 & bits >> 3 & bits >> 4
    return runs and runs.bit_length() + 2
