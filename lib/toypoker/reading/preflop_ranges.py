"""Reading a preflop range, or a share of the best hands."""

import re
from collections.abc import Mapping
from functools import lru_cache

from ..cards import hand_weights
from ..cards.preflop import by_equity
from ..cards.ranges import first_hands
from ..checks import InputError, doubts
from .numbers import doubts_in_words, read_number


def _best_hands(label: str, percentage: float) -> tuple[Mapping[str, float], str]:
    if not 0 < percentage <= 100:
        raise InputError(f"{label} must be a share above 0% and up to 100%, not {percentage:g}%.")
    hands = first_hands((hand for hand, _, _ in by_equity()), percentage / 100)
    return hands, f"Their best {percentage:g}% is ranked by equity against a random hand."


@lru_cache(maxsize=16)
def read_range(label: str, text: str) -> tuple[Mapping[str, float], str]:
    """The hands, and the parser's doubts as sentences for the read-out. "20%" is the best fifth of all hands."""
    if share := re.fullmatch(r"(?i)\s*(?:(?:top|best)\s*)?([\d.,]+\s*[%％])\s*", text):
        return _best_hands(label, read_number(label, share[1], "%"))
    with doubts() as messages:
        hands = hand_weights(text, label)
    return hands, doubts_in_words(message.replace(f": {label}", f": {label.lower()}") for message in messages)
