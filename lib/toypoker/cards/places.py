"""The order of many hands on many boards at once. This needs NumPy."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from .ranking import Strength, suited_strength, unsuited_strength

Ints = NDArray[np.int64]
Places = NDArray[np.int16]

ABOVE_ALL = 2**14

_DECK = np.arange(52, dtype=np.int64)  # the website's default integer has 32 bits
_CARD_BIT, _SUIT_BIT, _RANK_KEY = 1 << _DECK, 1 << 16 * (_DECK % 4) + _DECK // 4, 8 ** (_DECK // 4)


def places_on(boards: Ints, combos: Ints) -> Places:
    """Board × combination: a higher place wins, and 0 means that the board holds one of the combination's cards.

    Each argument has a row of cards for each of its entries. Only places from one call can be compared.
    """
    board_keys, board_kinds = np.unique_inverse(_rank_keys(boards))
    combo_keys, combo_kinds = np.unique_inverse(_rank_keys(combos))
    keys, key_kinds = np.unique_inverse(board_keys[:, None] + combo_keys)
    unsuited = [_unsuited(key) for key in keys.tolist()]

    # Only a suit with three cards on the board can make a flush, and there is at most one.
    on_board, in_hand = suit_masks(boards), suit_masks(combos)
    suited_boards, suits = np.nonzero(np.bitwise_count(on_board) >= 3)
    masks = on_board[suited_boards, suits, None] | in_hand.T[suits]
    flushes = {mask: _suited(mask) for mask in np.flatnonzero(np.bincount(masks.ravel())).tolist()}

    place = {hand: i for i, hand in enumerate(sorted({(), *unsuited, *flushes.values()}))}
    by_mask = np.zeros(2**13, np.int16)
    by_mask[list(flushes)] = [place[hand] for hand in flushes.values()]
    places: Places = np.array([place[hand] for hand in unsuited], np.int16)[key_kinds][:, combo_kinds][board_kinds]
    places[suited_boards] = np.maximum(places[suited_boards], by_mask[masks])
    places *= card_bits(boards)[:, None] & card_bits(combos) == 0
    return places


def places_held(boards: Ints, holdings: Ints) -> Places:
    """Deal × seat, where each deal has a board of its own, and two cards for each seat. A higher place wins.

    `holdings` is deal × seat × card, or 1 × seat × card if they are the same in every deal.
    """
    board_keys, by_ranks, by_mask = _every_place()
    kinds, ranks = np.searchsorted(board_keys, _rank_keys(boards)), holdings // 4
    places: Places = by_ranks[kinds[:, None], 13 * ranks[..., 0] + ranks[..., 1]]
    on_board, in_hand = suit_masks(boards), suit_masks(holdings.reshape(-1, 2)).reshape(*holdings.shape[:2], 4)
    deals, suits = np.nonzero(np.bitwise_count(on_board) >= 3)
    masks = on_board[deals, suits, None] | in_hand[deals % len(holdings), :, suits]
    places[deals] = np.maximum(places[deals], by_mask[masks])
    return places


@cache
def _every_place() -> tuple[Ints, Places, Places]:
    """The keys of any five ranks, in order, and their places with any two more. Then those of the ranks of one suit."""
    fives = np.sort(_rank_keys(4 * np.array([*combinations_with_replacement(range(13), 5)])))
    unsuited, suited = [*map(_unsuited.__wrapped__, fives.tolist())], [*map(_suited, range(2**13))]
    place = {hand: i for i, hand in enumerate(sorted({*unsuited, *suited}))}
    best, by_mask = (np.array([place[hand] for hand in hands], np.int16) for hands in (unsuited, suited))
    keys, grown = fives, np.arange(len(fives))
    for _ in range(2):  # the best five of six or seven cards are the best of some set with one card fewer
        keys, larger = np.unique_inverse(keys[:, None] + _rank_keys(4 * np.arange(13)[:, None]))
        best, smaller, grown = np.zeros(len(keys), np.int16), best, larger[grown]
        np.maximum.at(best, larger, smaller[:, None])
    return fives, best[grown].reshape(len(fives), -1), by_mask


def card_bits(cards: Ints) -> Ints:
    """For each row of cards, a number with a bit for each."""
    return _added_up(_CARD_BIT, cards)


def suit_masks(cards: Ints) -> Places:
    """For each row of cards and each suit, the ranks held, as bits."""
    return _added_up(_SUIT_BIT, cards).astype("<i8").view("<i2").reshape(-1, 4)


def _added_up(by_card: Ints, cards: Ints) -> Ints:
    """For each row of cards. NumPy adds whole columns far faster than it sums short rows."""
    return sum((by_card[column] for column in cards.T), np.zeros(len(cards), np.int64))


def _rank_keys(cards: Ints) -> Ints:
    """Three bits count each rank, so keys add up when cards are put together."""
    return _added_up(_RANK_KEY, cards)


@cache
def _unsuited(key: int) -> Strength:
    """Empty if no deck has so many of one rank."""
    counts = {rank: count for rank in range(13) if (count := key >> 3 * rank & 7)}
    return unsuited_strength(Counter(counts).elements()) if max(counts.values()) <= 4 else ()


@cache
def _suited(mask: int) -> Strength:
    """Empty if the ranks are too few for a flush."""
    return suited_strength([rank for rank in range(13) if mask >> rank & 1]) if mask.bit_count() >= 5 else ()
