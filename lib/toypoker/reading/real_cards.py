"""Reading a board, a hold'em range or one combination, typed into a figure."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from ..cards.board import Board, read_board
from ..cards.range_writing import in_steps
from ..cards.ranges import parse_range
from ..checks import InputError, doubt, doubts
from ..frozen import FrozenDict
from .numbers import quoted


@contextmanager
def as_a_sentence() -> Iterator[None]:
    """The library's messages are not."""
    try:
        yield
    except InputError as error:
        message = str(error)
        raise InputError(f"{message[0].upper()}{message[1:].rstrip('.')}.") from None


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
            doubt(f"{label}: weights are rounded to four decimals, which is coarse for such small ones")
    return FrozenDict(weights), unsure


def read_combination(label: str, text: str) -> str:
    with as_a_sentence():
        hand, *others = parse_range(text, label)
    if others:
        raise InputError(f"{label}: {quoted(text)} is more than one combination. Give the suits, as in “{hand}”.")
    return hand
