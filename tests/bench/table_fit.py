"""Fit the numbers of `tournament/table/fitted.py` again: the model's gains against those of real deals."""

from importlib import reload

import numpy as np
from scipy.optimize import least_squares

from toypoker.cards import HANDS
from toypoker.tournament import deal_out, table_push_fold
from toypoker.tournament.table import fitted, model, multiway, pots, reads

DEALS = 15_000_000
TABLES = [
    {"stacks": [8, 12, 9], "ante": 0.125},
    {"stacks": [3, 6, 2, 4], "ante": 0.2},
    {"stacks": [9, 22, 5, 12], "prizes": [60, 40]},
    {"stacks": [2, 5, 3, 4, 4], "bb_ante": 1},
    {"stacks": [10, 14, 7, 20, 9, 12], "ante": 0.125},
    {"stacks": [6, 4, 9, 3, 7, 5, 8], "ante": 0.1, "prizes": [40, 25, 15, 10, 6, 4]},
    {"stacks": [16] * 8},
    {"stacks": [9, 7, 11, 8, 12, 6, 10, 9, 8], "bb_ante": 1},
    {"stacks": [20, 6, 3, 1.5], "prizes": [1, 1, 1], "bb_ante": 1},
    {"stacks": [4, 30, 8, 2.5, 0.8], "prizes": [1, 1, 1], "ante": 0.1},
    {"stacks": [18, 3, 7, 1], "prizes": [50, 30, 20]},
    {"stacks": [5, 2, 3], "prizes": [65, 35], "ante": 0.2},
]


def observed(spot):
    """The model of a solved table, its ranges, the real gains, and how much each of those counts."""
    table = table_push_fold(**spot)
    dealt, game = deal_out(table, DEALS), model.TableModel(table.seating, table.most_in_pot)
    list(game.pricing({}))
    lines = set(table.lines)
    play, gains, counts = np.zeros((3, len(game.turns), len(HANDS)))
    for row, turn in enumerate(game.turns):
        play[row] = list(table.all_in(turn.line).values()) if turn.line in lines else table.seating.has_no_choice(turn)
        if turn.line in lines and table.chance(turn.line) and not table.seating.has_no_choice(turn):
            gains[row] = [dealt.gains[turn.line].get(hand, 0) for hand in HANDS]
            shown, met = table.gains(turn.line), table.chance(turn.line) * reads.DEALT
            ours = np.array([shown.get(hand, 0) for hand in HANDS])
            # A hand counts by how often it is met, and most where it is close to a fold.
            closeness = (0.03 + np.exp(-((2 * ours / ours.std()) ** 2))) / (ours.std() * table.big_blind_worth)
            counts[row] = np.sqrt(met * (met * DEALS > 50) * closeness)
    return game, play, gains, counts


def errors(numbers, tables):
    fitted.FITTED = fitted.Fitted(*numbers)
    for module in reads, multiway, pots, model:
        reload(module)
    return np.concatenate(
        [
            ((game.outlook(reads.reads_of(play, reads.sums_of(play))).gains - gains) * counts)[counts > 0]
            for game, play, gains, counts in tables
        ]
    )


if __name__ == "__main__":
    best = least_squares(errors, fitted.FITTED, args=([observed(spot) for spot in TABLES],))
    for name, value in zip(fitted.Fitted._fields, best.x, strict=True):
        print(f"    {name}: float = {value:.3f}")
