"""The 52 cards. A card is a number, 4 × rank + suit, with the deuce as rank 0."""

import re
import unicodedata

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK = range(52)

_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤‐‒–—―−〜~", SUITS * 2 + "-" * 8, "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060")
_SUIT_FIRST = r"([♠-♧])[\ufe0e\ufe0f]?(10|[2-9TJQKAtjqka])"
_SUITS_FIRST = re.compile(rf"(?<![\w♠-♧\ufe0e\ufe0f])(?:{_SUIT_FIRST})+(?![♠-♧])")
LONG_VOWEL = re.compile(r"(?<![ぁ-ヿ])ー")
"""A Japanese keyboard gives “ー” for a dash, but after kana it is part of the word."""


def card(name: str) -> int:
    return 4 * RANKS.index(name[0].upper()) + SUITS.index(name[1].lower())


def card_name(number: int) -> str:
    return RANKS[number // 4] + SUITS[number % 4]


def with_suit_signs(names: str) -> str:
    return names.translate(str.maketrans(SUITS, "♣♦♥♠"))


def plain(text: str) -> str:
    """Pasted text with full-width characters, dashes and suit symbols turned into their ASCII forms.

    >>> plain("♠K ♥A♥10 A♦J♦")
    'Ks Ah10h AdJd'
    """
    text = LONG_VOWEL.sub("-", unicodedata.normalize("NFKC", text))
    return _SUITS_FIRST.sub(lambda cards: re.sub(_SUIT_FIRST, r"\2\1", cards[0]), text).translate(_SYMBOLS)
