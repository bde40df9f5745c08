"""The share of the pot that one hand or range wins from another at a showdown."""

import re
from collections.abc import Mapping, Sequence

from ..checks import InputError
from ..language import say
from .board import Board, board_text, live_range, read_board
from .preflop import showdowns
from .range_entries import ANY_TWO
from .ranges import Range, averaged, can_meet, parse_range, with_named_suits
from .starting_hands import HANDS

NO_DEAL = say("no deal is possible: each hand of one range shares a card with every hand of the other")

Weights = Mapping[str, float]


def equity(hand: Range, other: Range | None = None, board: str | Sequence[str] | None = None) -> float:
    """The share of the pot that a hand or range wins against `other`, or against a random hand. Ties count half.

    The `board` is a flop, a turn or a river. With none, or an empty one, the two are all-in before the flop. Every
    card to come is counted, with exact suits.

    >>> round(equity("AA", "KK"), 4), round(equity("AA"), 4), round(equity("QQ+,AK", "22+"), 4)
    (0.8195, 0.852, 0.6055)
    >>> round(equity("As5s", "KhQd", board="Ks8s3d"), 4)
    0.4586
    >>> equity("KK", "QQ,JJ,88", board="As8h4d-Jd-6c")  # six pairs of queens, and six sets
    0.5
    """
    if board is not None and (board := board_text(board)):
        cards = read_board(board, fewest=3)
        ranges = live_range("hand", hand, cards), live_range("other", ANY_TWO if other is None else other, cards)
        won, dealt = _counted(*ranges, cards)
        if not dealt:
            raise InputError(NO_DEAL)
        return round(won / dealt, 14) + 0
    if isinstance(hand, str) and isinstance(other, str | None) and hand in HANDS and (other is None or other in HANDS):
        return showdowns(hand, other).equity  # loops over the grid need not pay for parsing
    own = _combinations("hand", hand)
    won, dealt = _from_table(own, None) if other is None else _before_the_flop(own, _combinations("other", other))
    return won / dealt


def _before_the_flop(own: Weights, other: Weights) -> tuple[float, float]:
    """The table of starting hands is exact if either range has each of its hands in all suits alike."""
    if not can_meet(own, other):
        raise InputError(NO_DEAL)
    return _counted(own, other, ()) if with_named_suits(own) and with_named_suits(other) else _from_table(own, other)


def _from_table(own: Weights, other: Weights | None) -> tuple[float, float]:
    """The pots won and the pots played, where each pair of combinations plays for its weight on every board."""
    won = dealt = 0.0
    opposing = [(None, 1.0)] if other is None else list(averaged(other).items())
    for mine, weight in averaged(own).items():
        for against, their_weight in opposing:
            counts = showdowns(mine, against)
            won += weight * their_weight * (counts.wins + counts.ties / 2)
            dealt += weight * their_weight * sum(counts)
    return won, dealt


def _counted(own: Weights, other: Weights, board: Board) -> tuple[float, float]:
    from .runouts import pots_won  # only now is NumPy needed
    from .showdown import Showdown

    if len(board) < 5:
        return pots_won(own, other, board)
    showdown = Showdown((own, other), board)
    met, beaten = (float(weights @ showdown.weights[0]) for weights in showdown.meet(0, 1.0))
    return beaten, met


def _combinations(name: str, typed: Range) -> Weights:
    """A single starting hand may have spaces in it, as in "J T s", which in a range would part two entries."""
    if isinstance(typed, str) and re.fullmatch(r"(?:10|\w) ?(?:10|\w) ?[so]?", " ".join(typed.lower().split())):
        typed = "".join(typed.split())
    return parse_range(typed, name)
