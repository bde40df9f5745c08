"""What a hand holds on the flop or the turn, when draws still count."""

from functools import lru_cache

from .board import PAIRS, Board, made_hand
from .deck import RANKS
from .range_entries import cards_of
from .ranking import straight_top

HOLDINGS = (
    "two pair or better",
    "good top pair",
    "weak top pair",
    "second pair",
    "strong draw",
    "lower pair",
    "weak draw",
    "ace or king high",
    "nothing",
)


@lru_cache(maxsize=8192)
def holding(hand: str, board: Board) -> str:
    """The first of HOLDINGS that fits.

    A good top pair is an overpair, or has a ten or better beside it. A strong draw lacks one card of a flush,
    or has two ranks that make a straight; a weak draw has one.
    """
    cards, made = cards_of(hand), made_hand(hand, board)
    own, shared = [card // 4 for card in cards], {card // 4 for card in board}
    if made in ("overpair", "top pair"):
        kicker = own[1] if own[0] == max(shared) else own[0]
        return "good top pair" if made == "overpair" or kicker >= RANKS.index("T") else "weak top pair"
    if made == "second pair":
        return made
    if made not in ("third pair", "low pair", "ace high", "nothing"):
        return "two pair or better"
    suits = [card % 4 for card in (*cards, *board)]
    straights = sum(straight_top({*own, *shared, rank}) > straight_top({*shared, rank}) for rank in range(13))
    if straights > 1 or 4 in map(suits.count, suits[:2]):
        return "strong draw"
    if made in PAIRS:
        return "lower pair"
    return "weak draw" if straights else "ace or king high" if own[0] >= RANKS.index("K") else "nothing"
