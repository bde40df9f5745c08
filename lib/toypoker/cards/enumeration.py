"""Count the preflop tables again, over every board: `python -m toypoker.cards.enumeration [FILE]`.

Boards that differ only in the names of their suits give the same counts, so 134,459 stand for all
2,598,960. On each, wins are first counted as if any two hands could meet, which is one matrix
product; then the pairs that share a card are taken out again. The table with named suits compares every two
combinations instead, so each table checks the other.
"""

import argparse
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, combinations_with_replacement, product
from pathlib import Path

import numpy as np
from tqdm import tqdm

from .board import Board
from .deck import DECK
from .named_suits import EVERY_COMBO as COMBOS
from .named_suits import every_kind, renamings
from .places import ABOVE_ALL, Ints, places_on, suit_masks
from .preflop import BOARDS_PER_MATCHUP, SUITED_TABLE, TABLE
from .starting_hands import HANDS, hand_of

BATCH = 512
HAND_OF_COMBO = np.array([HANDS.index(hand_of(*combo)) for combo in COMBOS.tolist()])
HOLDERS = [np.flatnonzero(np.equal(COMBOS, card).any(axis=1)) for card in DECK]
MEMBERS = np.eye(len(HANDS), dtype=np.int64)[HAND_OF_COMBO]


def count_wins(boards: Ints) -> Ints:
    """Entry [i, j]: on these boards, how often a combination of hand i beats one of hand j."""
    places = places_on(boards, COMBOS)
    live = places > 0
    board_of, combo_of = np.nonzero(live)
    # Each distinct strength on each board is one step of a long ladder.
    rungs = board_of * 2**13 + places[live]
    present = np.zeros(len(boards) * 2**13, bool)
    present[rungs] = True
    steps = np.flatnonzero(present)
    cells = (np.cumsum(present, dtype=np.int32)[rungs] - 1) * len(HANDS) + HAND_OF_COMBO[combo_of]
    at_step = np.bincount(cells, minlength=len(steps) * len(HANDS)).reshape(len(steps), -1)
    below = np.cumsum(at_step, axis=0) - at_step
    below -= below[np.searchsorted(steps, steps // 2**13 * 2**13)]
    wins: Ints = np.rint(at_step.T.astype(float) @ below.astype(float)).astype(np.int64)

    # A dead combination is 0 as the winner and above everything as the loser, so it never counts.
    as_winner, as_loser = places.T.copy(), np.where(live, places, ABOVE_ALL).T.copy()
    for holders in HOLDERS:
        beats = as_winner[holders, None] > as_loser[None, holders]
        impossible = np.bitwise_count(np.packbits(beats, axis=2)).sum(axis=2, dtype=np.int64)
        hands = HAND_OF_COMBO[holders]
        np.subtract.at(wins, (hands[:, None], hands), impossible)
    return wins


def enumerate_table() -> dict[str, Ints]:
    wins = np.zeros((len(HANDS), len(HANDS)), np.int64)
    for count, batch in tqdm(_batches()):
        wins += count * count_wins(batch)
    disjoint = (COMBOS[:, None, :, None] != COMBOS[None, :, None, :]).all(axis=(2, 3))
    deals = MEMBERS.T @ disjoint @ MEMBERS * BOARDS_PER_MATCHUP
    return {"wins": wins, "ties": deals - wins - wins.T}


def enumerate_suited_table() -> dict[str, Ints]:
    """One board stands for all that differ in the names of their suits, so the hands are renamed instead."""
    wins = np.zeros((len(COMBOS), len(COMBOS)), np.int64)
    for count, batch in tqdm(_batches()):
        as_winner = np.zeros((len(COMBOS), BATCH), np.int16)
        as_winner[:, : len(batch)] = places_on(batch, COMBOS).T
        as_loser = np.where(as_winner, as_winner, ABOVE_ALL)
        for row, own in zip(wins, as_winner, strict=True):
            beats = np.packbits(own > as_loser).view(np.uint64).reshape(len(COMBOS), -1)
            row += count * np.einsum("ij->i", np.bitwise_count(beats), dtype=np.int64)
    one, other = (renamings()[:, combos] for combos in divmod(every_kind(), len(COMBOS)))
    return {"leads": ((wins[one, other] - wins[other, one]).sum(axis=0) // len(one)).reshape(-1, 16)}


def distinct_boards() -> tuple[Ints, Ints]:
    """One board of each suit pattern, and how many boards it stands for."""
    shapes = (sizes for sizes in combinations_with_replacement(range(6), 4) if sum(sizes) == 5)
    boards = np.fromiter(chain.from_iterable(chain.from_iterable(map(_boards_of, shapes))), np.int64).reshape(-1, 5)
    masks = np.sort(suit_masks(boards), axis=1)
    _, first = np.unique(masks.view(np.int64), return_index=True)
    # Of the 24 renamings, those that only swap suits with the same ranks give the same board.
    earlier_twins = np.tril(masks[first, :, None] == masks[first, None, :]).sum(axis=2)
    return boards[first], 24 // earlier_twins.prod(axis=1)


def _boards_of(sizes: Sequence[int]) -> Iterator[Board]:
    """With this many cards of each suit."""
    return (sum(parts, ()) for parts in product(*(combinations(DECK[suit::4], n) for suit, n in enumerate(sizes))))


def _batches() -> list[tuple[int, Ints]]:
    """The boards of one batch each stand for the same number."""
    boards, counts = distinct_boards()
    by_count = ((count, boards[counts == count]) for count in np.unique(counts).tolist())
    return [(count, alike[i : i + BATCH]) for count, alike in by_count for i in range(0, len(alike), BATCH)]


def _as_json(table: dict[str, Ints], **more: object) -> str:
    """A row a line, so that a change shows in a diff."""

    def rows(matrix: Iterable[Ints]) -> str:
        return ",\n".join(json.dumps(row.tolist(), separators=(",", ":")) for row in matrix)

    parts = [f'"{name}": {json.dumps(value)}' for name, value in more.items()]
    parts += [f'"{name}": [\n{rows(matrix)}\n]' for name, matrix in table.items()]
    return "{" + ",\n".join(parts) + "}\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Count the exact preflop tables again.")
    shipped = Path(__file__).with_name(TABLE)
    parser.add_argument(
        "file", nargs="?", type=Path, default=shipped, help=f"default: the shipped table; {SUITED_TABLE} goes beside it"
    )
    target = parser.parse_args().file
    target.write_text(_as_json(enumerate_table(), hands=HANDS), encoding="utf-8")
    target.with_name(SUITED_TABLE).write_text(_as_json(enumerate_suited_table()), encoding="utf-8")
