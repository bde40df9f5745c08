"""Reading a board, a hold'em range, a share of the best hands or one combination, typed into a figure."""

import re
from collections.abc import Mapping
from functools import lru_cache

from ..cards.board import Board, read_board
from ..cards.preflop import by_equity
from ..cards.range_writing import in_steps
from ..cards.ranges import first_hands, hand_weights, parse_range
from ..checks import InputError, doubt, doubts
from ..frozen import FrozenDict
from .amounts import read_number
from .text import as_a_sentence, doubts_in_words, quoted


def read_river(label: str, text: str) -> Board:
    with as_a_sentence():
        return read_board(text)


def read_street(label: str, text: str) -> Board:
    """No cards, a flop, a turn or a river."""
    with as_a_sentence():
        return read_board(text, fewest=3) if text.strip() else ()


def read_weights(label: str, text: str) -> Mapping[str, float]:
    """Rounded as a link rounds them, so that the link gives the very same spot."""
    weights, unsure = _weights(label, text)
    for message in unsure:
        doubt(message)
    return weights


@lru_cache(maxsize=8)  # a figure reads its controls several times for each picture
def _weights(label: str, text: str) -> tuple[Mapping[str, float], list[str]]:
    with as_a_sentence(), doubts() as unsure:
        typed = parse_range(text, label)
        weights = in_steps(typed)
        if sum(abs(weights[hand] - weight) for hand, weight in typed.items()) > 0.002 * sum(typed.values()):
            doubt(f"{label}: weights are rounded to four decimals, which is coarse for such small ones.")
    return FrozenDict(weights), unsure


def read_combination(label: str, text: str) -> str:
    with as_a_sentence():
        hand, *others = parse_range(text, label)
    if others:
        raise InputError(f"{label}: {quoted(text)} is more than one combination. Give the suits, as in “{hand}”.")
    return hand


def _best_hands(label: str, percentage: float) -> tuple[Mapping[str, float], str]:
    if not 0 < percentage <= 100:
        raise InputError(f"{label} must be a share above 0% and up to 100%, not {percentage:g}%.")
    hands = first_hands((hand for hand, _, _ in by_equity()), percentage / 100)
    return hands, f"Their best {percentage:g}% is ranked by equity against a random hand."


@lru_cache(maxsize=16)
def read_range(label: str, text: str) -> tuple[Mapping[str, float], str]:
    """The hands, and the parser's doubts as sentences for the read-out. "20%" is the best fifth of all hands."""
    if share := re.fullmatch(r"(?i)\s*(?:(?:top|best)\s*)?([\d.,]+\s*[%％])\s*", text):
        return _best_hands(label, read_number(label, share[1]))
    with doubts() as messages:
        hands = hand_weights(text, label)
    return hands, doubts_in_words(messages)
