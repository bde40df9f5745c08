"""Kuhn poker, and its size with any number of `cards`, and of bet `sizes` for both players. Nobody may raise."""

from typing import Any

from ..checks import whole

_MOST = 200
DECK = dict.fromkeys("KQJ", 1)
# The arguments of a River. The stack is more than the bet, so that the bet is named "b50".
GAME: dict[str, Any] = {"oop": DECK, "ip": DECK, "stack": 1, "oop_bets": [0.5], "ip_bets": [0.5], "shared_deck": True}


def plans(cards: int, sizes: int) -> tuple[int, int]:
    """OOP's pure strategies and IP's: the sides of the payoff matrix. A hand that bets needs no plan for a bet.

    >>> plans(3, 1)
    (27, 64)
    """
    cards, sizes = whole("cards", cards, 1, _MOST), whole("sizes", sizes, 1, _MOST)
    answers = 2**sizes  # a fold or a call for each size
    return (sizes + answers) ** cards, ((1 + sizes) * answers) ** cards


def sequences(cards: int, sizes: int) -> int:
    """Each player's sequences, with the empty one: a hand may check, or bet, fold to or call each size."""
    return 1 + whole("cards", cards, 1, _MOST) * (1 + 3 * whole("sizes", sizes, 1, _MOST))
