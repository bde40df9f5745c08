"""The exact results of every starting hand against every other, read from the shipped table."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from pkgutil import get_data
from typing import Any, NamedTuple

from .starting_hands import HANDS, TOTAL_COMBOS, combos

TABLE, SUITED_TABLE = "preflop.json", "named_suits.json"
BOARDS_PER_MATCHUP = 1_712_304  # 48 choose 5

fetch: Callable[[str], str] | None = None
"""On the website, a function from a file's name to its text. Most pages never need the table."""


class Showdowns(NamedTuple):
    """Counts over every way to deal the two hands and a board."""

    wins: int
    ties: int
    losses: int

    @property
    def equity(self) -> float:
        return (self.wins + self.ties / 2) / sum(self)


@cache
def showdowns(hand: str, other: str | None = None) -> Showdowns:
    """`hand` against `other`, or against a random hand. Both are spelt as in HANDS."""
    table, i = shipped(TABLE), HANDS.index(hand)
    wins, ties = table["wins"], table["ties"]
    if other is None:
        return Showdowns(sum(wins[i]), sum(ties[i]), sum(row[i] for row in wins))
    j = HANDS.index(other)
    return Showdowns(wins[i][j], ties[i][j], wins[j][i])


@cache
def shipped(name: str) -> Any:
    return json.loads(fetch(name) if fetch else get_data(__name__, name) or b"")


@cache
def by_equity() -> Sequence[tuple[str, float, float]]:
    """Each hand with its equity against a random hand and its chance of being dealt, strongest first."""
    hands = [(hand, showdowns(hand).equity, combos(hand) / TOTAL_COMBOS) for hand in HANDS]
    return tuple(sorted(hands, key=lambda hand: -hand[1]))
