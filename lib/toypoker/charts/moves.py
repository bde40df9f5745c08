"""A game that the reader plays is kept as text: a seed for the deck, and then a letter for each move."""

import re
from random import Random

from ..checks import InputError, refusal

MOST_MOVES = 500


def deck_and_moves(label: str, text: str) -> tuple[Random, str]:
    found = re.fullmatch(f"([0-9]{{1,9}})([a-z]{{0,{MOST_MOVES}}})", text)
    if not found:
        raise refusal(
            "{label} must be a number and then at most {most_moves} letters.", label=label, most_moves=MOST_MOVES
        )
    return Random(int(found[1])), found[2]


def not_open(label: str, move: str) -> InputError:
    return refusal("{label} include the move “{move}”, which was not open to you.", label=label, move=move)


def is_full(text: str) -> bool:
    return len(text.lstrip("0123456789")) == MOST_MOVES
