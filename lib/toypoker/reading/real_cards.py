"""Reading a board, a hold'em range or one combination, typed into a figure."""

from collections.abc import Mapping

from ..cards.board import Board, read_board
from ..cards.range_writing import in_steps
from ..cards.ranges import hand_weights, parse_range
from ..checks import doubt, refusal
from ..frozen import FrozenDict
from ..language import say
from .text import as_a_sentence, quoted


def read_river(label: str, text: str) -> Board:
    with as_a_sentence():
        return read_board(text)


def read_street(label: str, text: str) -> Board:
    """No cards, a flop, a turn or a river."""
    with as_a_sentence():
        return read_board(text, fewest=3) if text.strip() else ()


def read_weights(label: str, text: str) -> Mapping[str, float]:
    """Rounded as a link rounds them, so that the link gives the very same spot."""
    with as_a_sentence():
        typed = parse_range(text, label)
    weights = in_steps(typed)
    if sum(abs(weights[hand] - weight) for hand, weight in typed.items()) > 0.002 * sum(typed.values()):
        doubt(say("{label}: weights are rounded to four decimals, which is coarse for such small ones.", label=label))
    return FrozenDict(weights)


def read_combination(label: str, text: str) -> str:
    with as_a_sentence():
        hand, *others = parse_range(text, label)
    if others:
        raise refusal(
            "{label}: {text} is more than one combination. Give the suits, as in “{hand}”.",
            label=label,
            text=quoted(text),
            hand=hand,
        )
    return hand


def read_range(label: str, text: str) -> Mapping[str, float]:
    return hand_weights(text, label)
