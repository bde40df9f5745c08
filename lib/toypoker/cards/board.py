"""The five shared cards, and what they do to a range."""

import re
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from typing import Any

from ..checks import InputError, listed, refusal
from ..language import say
from .deck import card, card_name, plain
from .range_entries import ANY_TWO, cards_of
from .ranges import Range, by_starting_hand, parse_range
from .ranking import Strength, strength

MAX_CHARACTERS = 200
_NO_BOARD = say('board must be five cards such as "As8h4d-Jd-6c", not {typed!r:.60}')
_STREET = re.compile(r"(?i)\b(?:board|flop|turn|river)\b")
_CARD_OR_STRAY = re.compile(r"(?i)(10|[2-9TJQKA]) ?([cdhs])|[^-\s,.:;*/|()\[\]、・→>]{1,2}", re.ASCII)

Board = tuple[int, ...]


def read_board(typed: str | Sequence[str], fewest: int = 5) -> Board:
    """Five cards as people type them, or a list of five. With `fewest=3`, a flop or a turn will do.

    >>> board_name(read_board("A♠ 10h 4D - jd - [6c]"))
    'AsTh4dJd6c'
    """
    text = board_text(typed)
    if len(text) > MAX_CHARACTERS:
        raise InputError(_NO_BOARD.format(typed=typed))
    cards = []
    for found in _CARD_OR_STRAY.finditer(_STREET.sub(" ", plain(text))):
        if not found[1]:
            raise refusal(
                'board {typed!r} has {found!r}, which is not a card such as "As" or "10h"', typed=typed, found=found[0]
            )
        cards.append(card(found[1].replace("10", "T") + found[2]))
        if cards[-1] in cards[:-1]:
            raise refusal("board {typed!r} has the card {cards} twice", typed=typed, cards=card_name(cards[-1]))
    if (count := len(cards)) != 5 and fewest == 5:
        raise refusal(
            "board must have five cards, as on the river, but {typed!r} has {count}", typed=typed, count=count
        )
    if not fewest <= count <= 5:
        raise refusal("board must have three to five cards, but {typed!r} has {count}", typed=typed, count=count)
    return tuple(cards)


def board_text(typed: Any) -> str:
    """Blank if there are no cards."""
    if isinstance(typed, str):
        return typed.strip()
    if not isinstance(typed, Iterable):
        raise InputError(_NO_BOARD.format(typed=typed))
    return " ".join(map(str, listed("board", typed, ordered=False)))


def board_name(board: Board) -> str:
    return "".join(map(card_name, board))


def on_board(hand: str, board: Board) -> list[str]:
    """The cards of a combination that the board has."""
    return [card_name(number) for number in cards_of(hand) if number in board]


def live_range(name: str, hands: Range, board: Board) -> Mapping[str, float]:
    """The combinations of a range that hold no card of the board."""
    dead = set(map(card_name, board))
    weights = parse_range(hands, name)
    live = {hand: w for hand, w in weights.items() if hand[:2] not in dead and hand[2:] not in dead}
    if live:
        return live
    cards = board_name(board)
    if len(weights) != 1:
        raise refusal(
            "{name} is empty on the board {cards}: each of its hands holds one of those cards", name=name, cards=cards
        )
    first, *second = on_board(next(iter(weights)), board)
    if second:
        raise refusal(
            "{name} cannot hold the {first} or the {second}, which the board {cards} has already",
            name=name,
            first=first,
            second=second[0],
            cards=cards,
        )
    raise refusal(
        "{name} cannot hold the {first}, which the board {cards} has already", name=name, first=first, cards=cards
    )


def mean_weights(weights: Mapping[str, float], board: Board) -> dict[str, float]:
    """Each starting hand's mean weight, over the combinations that the board leaves."""
    live = by_starting_hand(live_range("range", ANY_TWO, board))
    by_hand = {hand: [weights.get(cards, 0.0) for cards in own] for hand, own in live.items()}
    # Python's own sum depends on its version, and a mean often lies just between two roundings.
    return {hand: round(fsum(own) / len(own), 3) for hand, own in by_hand.items() if any(own)}


def strengths(hands: Iterable[str], board: Board) -> list[Strength]:
    # Only one suit can make a flush, so most combinations rank like one that has been seen already.
    suits = [number % 4 for number in board]
    flush = next((suit for suit in suits if suits.count(suit) >= 3), None)
    known: dict[tuple[int, int, bool, bool], Strength] = {}
    found = []
    for high, low in map(cards_of, hands):
        kind = high // 4, low // 4, high % 4 == flush, low % 4 == flush
        if kind not in known:
            known[kind] = strength((high, low, *board))
        found.append(known[kind])
    return found
