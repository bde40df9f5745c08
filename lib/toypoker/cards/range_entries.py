"""The two-card combinations that one entry of a range stands for: "AKs", "22+", "A5s-A2s", "Kx+" or "AhKh"."""

import re
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from ..language import say
from .deck import DECK, RANKS, card, card_name

ANY_TWO = "random"
ANY_KICKER = -1


class EntryError(Exception):
    """Its message has slots for the range's `name` and the entry as `typed`, which only the caller knows."""


class Shape(NamedTuple):
    """Two ranks, and their suits: "" for any, "s", "o", or a letter for each rank. `low` may be ANY_KICKER."""

    high: int
    low: int
    suits: str


def combination(first: int, second: int) -> str:
    """The standard name of two cards, the higher one first."""
    return card_name(max(first, second)) + card_name(min(first, second))


@lru_cache(maxsize=4096)
def cards_of(name: str) -> tuple[int, int]:
    return card(name[:2]), card(name[2:])


@lru_cache(maxsize=4096)
def read_entry(entry: str) -> tuple[tuple[str, ...], str]:
    """The combinations of an entry in lower case without spaces, and any ladder that it may be meant as."""
    if entry == ANY_TWO:
        return tuple(combination(*cards) for cards in combinations(DECK[::-1], 2)), ""
    ladder = ""
    start, dash, end = entry.replace("10", "t").partition("-")
    if start.endswith("+") and not dash:
        first = _shape(start[:-1])
        last = Shape(12, 12, first.suits) if first.high == first.low else first._replace(low=first.high - 1)
        if first.low == ANY_KICKER:
            last = first._replace(high=12)
        if first == last and first.high < 12:
            kind = first.suits if len(first.suits) < 2 else ""
            ladder = f"AK{kind}-{RANKS[first.high]}{RANKS[first.low]}{kind}"
    elif end:
        first = _shape(start)
        last = _shape(start[0] + end if re.fullmatch(".[so]?", end) and first.high != first.low else end)  # "A2-5s"
    else:
        first = last = _shape(start)
        if dash:
            last = Shape(0, 0, first.suits) if first.high == first.low else first._replace(low=0)
            if first.low == ANY_KICKER:
                last = first._replace(high=0)
    return tuple(name for shape in _run(first, last) for name in _combinations(shape)), ladder


def _shape(text: str) -> Shape:
    if found := re.fullmatch(r"(\w)([cdhs])(\w)([cdhs])", text):
        ranks, suits = found[1] + found[3], found[2] + found[4]
    elif found := re.fullmatch(r"(\w\w)([so]?|cc|dd|hh|ss)", text):
        ranks, suits = found[1], found[2]
    else:
        raise EntryError(
            say('{name}: {typed} is not a hand such as "QQ", "AKs" or "AhKh", or a run such as "22+" or "A5s-A2s"')
        )
    for rank in ranks.upper():
        if rank not in RANKS and (rank != "X" or ranks == "xx"):
            raise EntryError(say("{{name}}: {{typed}} is not a hand or a run, since {rank} is no rank", rank=rank))
    high, low = (ANY_KICKER if rank == "X" else RANKS.index(rank) for rank in ranks.upper())
    if high == low and suits == "s":
        raise EntryError(say("{name}: {typed} is a pair, and a pair cannot be suited"))
    if high == low and len(suits) == 2 and suits[0] == suits[1]:
        raise EntryError(say("{name}: {typed} has the same card twice"))
    return Shape(high, low, suits) if high >= low else Shape(low, high, suits[::-1])


def _run(first: Shape, last: Shape) -> list[Shape]:
    """Every shape from one end to the other. Forums often give "s" or "o" at one end only."""
    suits = first.suits or last.suits
    if first.suits != last.suits and first.suits + last.suits not in ("s", "o"):
        raise EntryError(say("{name}: {typed} has ends whose suits differ"))
    if ANY_KICKER in (first.low, last.low):
        if first.low != last.low:
            raise EntryError(say("{name}: {typed} has any kicker at one end only"))
        highs = range(max(first.high, last.high), min(first.high, last.high) - 1, -1)
        return [Shape(high, low, suits) for high in highs for low in reversed(range(high))]
    lows = range(max(first.low, last.low), min(first.low, last.low) - 1, -1)
    if (gap := first.high - first.low) == last.high - last.low:
        return [Shape(low + gap, low, suits) for low in lows]
    if first.high == last.high and first.high not in lows:
        return [Shape(first.high, low, suits) for low in lows]
    raise EntryError(say("{name}: {typed} has ends that share neither a top card nor a gap"))


def _combinations(shape: Shape) -> list[str]:
    high, low, suits = shape
    if len(suits) == 2:
        return [combination(card(RANKS[high] + suits[0]), card(RANKS[low] + suits[1]))]
    pairs = combinations((3, 2, 1, 0), 2) if high == low else product((3, 2, 1, 0), repeat=2)
    return [combination(4 * high + a, 4 * low + b) for a, b in pairs if suits in ("", "s" if a == b else "o")]
