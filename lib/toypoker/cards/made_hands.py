"""The classes that players sort a range into, on the river and before it."""

import re
from enum import Enum, StrEnum
from functools import lru_cache

from ..language import say
from .board import Board
from .deck import RANKS, plain
from .range_entries import cards_of
from .ranking import straight_top, strength


class MadeHand(StrEnum):
    """Best first. Each value is how a program, a lock or a link spells it. A reader is shown MADE_HAND_WORDS."""

    STRAIGHT_FLUSH = "straight flush"
    FOUR_OF_A_KIND = "four of a kind"
    FULL_HOUSE = "full house"
    FLUSH = "flush"
    STRAIGHT = "straight"
    SET = "set"
    TRIPS = "trips"
    TWO_PAIR = "two pair"
    OVERPAIR = "overpair"
    TOP_PAIR = "top pair"
    SECOND_PAIR = "second pair"
    THIRD_PAIR = "third pair"
    LOW_PAIR = "low pair"
    ACE_HIGH = "ace high"
    NOTHING = "nothing"

    __repr__ = str.__repr__  # so that a result's keys print as they are typed


MADE_HAND_WORDS: dict[str, str] = {
    MadeHand.STRAIGHT_FLUSH: say("straight flush"),
    MadeHand.FOUR_OF_A_KIND: say("four of a kind"),
    MadeHand.FULL_HOUSE: say("full house"),
    MadeHand.FLUSH: say("flush"),
    MadeHand.STRAIGHT: say("straight"),
    MadeHand.SET: say("set"),
    MadeHand.TRIPS: say("trips"),
    MadeHand.TWO_PAIR: say("two pair"),
    MadeHand.OVERPAIR: say("overpair"),
    MadeHand.TOP_PAIR: say("top pair"),
    MadeHand.SECOND_PAIR: say("second pair"),
    MadeHand.THIRD_PAIR: say("third pair"),
    MadeHand.LOW_PAIR: say("low pair"),
    MadeHand.ACE_HIGH: say("ace high"),
    MadeHand.NOTHING: say("nothing"),
}
BEST_FIRST = tuple(MadeHand)
_JAPANESE = (
    "ストレートフラッシュ フォーカード フルハウス フラッシュ ストレート セット トリップス ツーペア "
    "オーバーペア トップペア セカンドペア サードペア ローペア aハイ 役なし"
)
_IN_JAPANESE: dict[str, str] = dict(zip(_JAPANESE.split(), MadeHand, strict=True))
"""What is typed goes into links, so it is read alike in every language."""
_IN_JAPANESE |= {"2ペア": MadeHand.TWO_PAIR, "ミドルペア": MadeHand.SECOND_PAIR, "エースハイ": MadeHand.ACE_HIGH}
_IN_JAPANESE |= {"エアー": MadeHand.NOTHING}
PAIRS = MadeHand.TOP_PAIR, MadeHand.SECOND_PAIR, MadeHand.THIRD_PAIR, MadeHand.LOW_PAIR


class Holding(Enum):
    """What a hand holds on the flop or the turn, when draws still count. Each value is its place, best first."""

    TWO_PAIR_OR_BETTER = 0
    GOOD_TOP_PAIR = 1
    WEAK_TOP_PAIR = 2
    SECOND_PAIR = 3
    STRONG_DRAW = 4
    LOWER_PAIR = 5
    WEAK_DRAW = 6
    ACE_OR_KING_HIGH = 7
    NOTHING = 8


def made_hand(hand: str, board: Board) -> MadeHand:
    """What a combination adds to the board. A pair is placed by the number of the board's ranks above it.

    >>> from toypoker.cards.board import read_board
    >>> [made_hand(hand, read_board("Ks8h8d5c2c")) for hand in ("Kh5h", "QsQh", "9s8s", "AsQs")]
    ['top pair', 'second pair', 'trips', 'ace high']
    """
    cards = cards_of(hand)
    own, shared = [number // 4 for number in cards], {number // 4 for number in board}
    best, boards_own = strength((*cards, *board)), strength(board)
    category, pocket = best[0], own[0] == own[1]
    if category >= 4:
        if best[:2] > boards_own[:2] or (category != 7 and best > boards_own):
            return BEST_FIRST[8 - category]
    elif category == 3:
        if best[1] in own:
            return MadeHand.SET if pocket else MadeHand.TRIPS
    elif pairs := [rank for rank in best[1 : 1 + category] if rank in own]:
        above = sum(rank > pairs[0] for rank in shared)
        one_pair = MadeHand.OVERPAIR if pocket and not above else PAIRS[min(above, 3)]
        return MadeHand.TWO_PAIR if len(pairs) == 2 else one_pair
    return MadeHand.ACE_HIGH if own[0] == 12 and best > boards_own else MadeHand.NOTHING


def made_hands_named(typed: str) -> set[str]:
    """Empty unless all that is typed is made hands."""
    parts = (" ".join(part.split()) for part in re.split("[,、]", plain(typed).lower().replace("-", " ")))
    made = {_IN_JAPANESE.get(part, part) for part in parts}
    return made if made <= set(MadeHand) else set()


@lru_cache(maxsize=8192)
def holding(hand: str, board: Board) -> Holding:
    """The first that fits.

    A good top pair is an overpair, or has a ten or better beside it. A strong draw lacks one card of a flush,
    or has two ranks that make a straight; a weak draw has one.
    """
    cards, made = cards_of(hand), made_hand(hand, board)
    own, shared = [card // 4 for card in cards], {card // 4 for card in board}
    if BEST_FIRST.index(made) <= BEST_FIRST.index(MadeHand.TWO_PAIR):
        return Holding.TWO_PAIR_OR_BETTER
    if made in (MadeHand.OVERPAIR, MadeHand.TOP_PAIR):
        kicker = own[1] if own[0] == max(shared) else own[0]
        good = made is MadeHand.OVERPAIR or kicker >= RANKS.index("T")
        return Holding.GOOD_TOP_PAIR if good else Holding.WEAK_TOP_PAIR
    if made is MadeHand.SECOND_PAIR:
        return Holding.SECOND_PAIR
    suits = [card % 4 for card in (*cards, *board)]
    straights = sum(straight_top({*own, *shared, rank}) > straight_top({*shared, rank}) for rank in range(13))
    if straights > 1 or 4 in map(suits.count, suits[:2]):
        return Holding.STRONG_DRAW
    if made in PAIRS:
        return Holding.LOWER_PAIR
    if straights:
        return Holding.WEAK_DRAW
    return Holding.ACE_OR_KING_HIGH if own[0] >= RANKS.index("K") else Holding.NOTHING
