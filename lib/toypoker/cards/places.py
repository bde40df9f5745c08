"""The order of many hands on many boards at once. This needs NumPy."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .ranking import Strength, suited_strength, unsuited_strength

Ints = NDArray[np.int64]
Places = NDArray[np.int16]

ABOVE_ALL = 2**14


def places_on(boards: Ints, combos: Ints) -> Places:
    """Board × combination: a higher place wins, and 0 means that the board holds one of the combination's cards.

    Each argument has a row of cards for each of its entries. Only places from one call can be compared.
    """
    (board_keys, board_kinds), (combo_keys, combo_kinds) = (_distinct(_rank_keys(cards)) for cards in (boards, combos))
    keys, key_kinds = _distinct(board_keys[:, None] + combo_keys)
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
    """Deal × seat, where each deal has a board of its own, and two cards for each seat. A higher place wins."""
    keys, unsuited, by_mask = _every_place()
    rank_keys, suited_bits = 8 ** (np.arange(52) // 4), 1 << np.arange(52) % 4 * 13 + np.arange(52) // 4

    def together(table: Ints) -> Any:
        return table[boards].sum(axis=1)[:, None] + table[holdings[..., 0]] + table[holdings[..., 1]]

    places: Places = unsuited[np.searchsorted(keys, together(rank_keys))]
    held = together(suited_bits)
    for suit in range(4):
        np.maximum(places, by_mask[held >> 13 * suit & 2**13 - 1], out=places)
    return places


@cache
def _every_place() -> tuple[Ints, Places, Places]:
    """The keys of any seven ranks, in order, and their places. Then the place of each set of ranks of one suit."""
    keys = np.sort(_rank_keys(4 * np.array([*combinations_with_replacement(range(13), 7)])))
    unsuited, suited = [*map(_unsuited.__wrapped__, keys.tolist())], [*map(_suited, range(2**13))]
    place = {hand: i for i, hand in enumerate(sorted({*unsuited, *suited}))}
    by_key, by_mask = (np.array([place[hand] for hand in hands], np.int16) for hands in (unsuited, suited))
    return keys, by_key, by_mask


def card_bits(cards: Ints) -> Ints:
    """For each row of cards, a number with a bit for each."""
    bits: Ints = (1 << cards).sum(axis=1)
    return bits


def suit_masks(cards: Ints) -> Places:
    """For each row of cards and each suit, the ranks held, as bits."""
    bits = np.int16(1) << (cards // 4).astype(np.int16)
    return np.stack([(bits * (cards % 4 == suit)).sum(axis=1, dtype=np.int16) for suit in range(4)], axis=1)


def _distinct(numbers: Ints) -> tuple[Any, Any]:
    """The distinct numbers, and where each of the given ones is among them."""
    return np.unique(numbers, return_inverse=True)


def _rank_keys(cards: Ints) -> Ints:
    """Three bits count each rank, so keys add up when cards are put together."""
    keys: Ints = (8 ** (cards // 4)).sum(axis=1)
    return keys


@cache
def _unsuited(key: int) -> Strength:
    """Empty if no deck has so many of one rank."""
    counts = {rank: count for rank in range(13) if (count := key >> 3 * rank & 7)}
    return unsuited_strength(Counter(counts).elements()) if max(counts.values()) <= 4 else ()


@cache
def _suited(mask: int) -> Strength:
    """Empty if the ranks are too few for a flush."""
    return suited_strength([rank for rank in range(13) if mask >> rank & 1]) if mask.bit_count() >= 5 else ()
