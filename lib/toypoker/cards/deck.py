"""The 52 cards. A card is a number, 4 × rank + suit, with the deuce as rank 0."""

import unicodedata

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK = range(52)

_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤‐‒–—―−ー〜~", SUITS * 2 + "-" * 9, "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060")


def card(name: str) -> int:
    return 4 * RANKS.index(name[0].upper()) + SUITS.index(name[1].lower())


def card_name(number: int) -> str:
    return RANKS[number // 4] + SUITS[number % 4]


def with_suit_signs(names: str) -> str:
    return names.translate(str.maketrans(SUITS, "♣♦♥♠"))


def plain(text: str) -> str:
    """Pasted text with full-width characters, dashes and suit symbols turned into their ASCII forms."""
    return unicodedata.normalize("NFKC", text).translate(_SYMBOLS)
