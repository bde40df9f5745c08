"""Count the preflop table again, over every board: `python -m toypoker.cards.enumeration [FILE]`.

Boards that differ only in the names of their suits give the same counts, so 134,459 stand for all
2,598,960. On each, wins are first counted as if any two hands could meet, which is one matrix
product; then the pairs that share a card are taken out again.
"""

import argparse
import json
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path

import numpy as np
from tqdm import tqdm

from .deck import DECK
from .places import ABOVE_ALL, Ints, places_on
from .preflop import BOARDS_PER_MATCHUP, TABLE
from .runouts import boards_by_count
from .starting_hands import HANDS, hand_of

BATCH = 512
COMBOS = np.array(list(combinations(DECK, 2)))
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
    batches = [(count, alike[i : i + BATCH]) for count, alike in boards_by_count() for i in range(0, len(alike), BATCH)]
    for count, batch in tqdm(batches):
        wins += count * count_wins(batch)
    disjoint = (COMBOS[:, None, :, None] != COMBOS[None, :, None, :]).all(axis=(2, 3))
    deals = MEMBERS.T @ disjoint @ MEMBERS * BOARDS_PER_MATCHUP
    return {"wins": wins, "ties": deals - wins - wins.T}


def _as_json(table: dict[str, Ints]) -> str:
    """A row a line, so that a change shows in a diff."""

    def rows(matrix: Iterable[Ints]) -> str:
        return ",\n".join(json.dumps(row.tolist(), separators=(",", ":")) for row in matrix)

    matrices = "".join(f',\n"{name}": [\n{rows(matrix)}\n]' for name, matrix in table.items())
    return f'{{"hands": {json.dumps(HANDS)}{matrices}}}\n'


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Count the exact 169×169 preflop table again.")
    shipped = Path(__file__).with_name(TABLE)
    parser.add_argument("file", nargs="?", type=Path, default=shipped, help="default: the shipped table")
    target = parser.parse_args().file
    target.write_text(_as_json(enumerate_table()), encoding="utf-8")
