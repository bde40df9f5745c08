"""How far a review's verdicts can be trusted, on random tables of three to nine seats."""

from collections import Counter
from random import Random

import numpy as np

from toypoker.cards import HANDS
from toypoker.progress import finished
from toypoker.tournament import typical_stacks
from toypoker.tournament.played.cases import DEEPEST
from toypoker.tournament.played.judging import LEAST_ERROR
from toypoker.tournament.table import weighing
from toypoker.tournament.table.seating import seating_of, seats_in
from toypoker.tournament.table.settling import until_settled

from .report import report

TABLES, TURNS, BATCHES = 100, 3, 25
FINAL_TABLE = [30, 20, 14, 11, 8, 6, 5, 4, 2]


def random_table(rng):
    seats, usual = rng.choice([3, 4, 5, 6, 6, 7, 9]), rng.choice([5, 8, 12, 18])
    stacks = [round(max(0.3, usual * rng.lognormvariate(0, 0.6)), 2) for _ in range(seats)]
    field = typical_stacks(30 - seats, (30 - seats) * usual)
    stakes = [
        {},
        {"prizes": [50, 30, 20]},
        {"prizes": FINAL_TABLE},
        {"prizes": FINAL_TABLE, "bounties": [rng.uniform(2, 6) for _ in stacks]},
        {"prizes": [10] * (seats - 1)},
        {"prizes": [100 / place for place in range(1, 28)], "others": field},
    ]
    return seating_of(stacks, **rng.choice(stakes), **rng.choice([{}, {"ante": 0.1}, {"bb_ante": 1}]))


def is_cut_short(seating, turn, hand, goes_in):
    steps = weighing.weighing(seating, turn, HANDS[hand], goes_in)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value is None


def check(seed):
    """At a few turns, rare ones included: the cheapest mistake each way, and every hand's gain on real cards."""
    rng, counts = Random(seed), Counter()
    settled = finished(until_settled(seating := random_table(rng), {}))
    rounds, now, chips, bb = settled.rounds, settled.now, seating.playable, seating.big_blind_worth
    turns = rounds.model.turns
    depths = [
        min(chips[t.seat], max([0, *chips[t.seat + 1 :], *(chips[s] for s in seats_in(t.all_in))])) for t in turns
    ]
    chances = (now.faced * rounds.free * settled.reached).sum(axis=1) * (np.array(depths) <= DEEPEST)
    for row in {*rng.choices(range(len(turns)), np.sqrt(chances), k=TURNS)} if chances.any() else ():
        hands, gains = np.flatnonzero(settled.in_deck[row]), now.outlook.gains[row]
        error = max(LEAST_ERROR * bb, weighing.weights_at(settled, turns[row])[HANDS[hands[0]]].error)
        for sign in 1, -1:
            if len(wrong := [hand for hand in hands if sign * gains[hand] > error]):
                counts["tried"] += 1
                counts["missed"] += is_cut_short(seating, turns[row], min(wrong, key=lambda h: abs(gains[h])), sign < 0)
        count, total, squares = sum(
            rounds.corrections.sampler.tally(now.play, row, hands, 4000) for _ in range(BATCHES)
        )
        dealt = total / np.maximum(count, 1)
        noise = np.sqrt(np.maximum(squares / np.maximum(count, 1) - dealt**2, 0) / np.maximum(count, 1))
        is_mistake = abs(gains[hands]) > error
        counts["gains"] += len(hands)
        counts["outside"] += (abs(dealt - gains[hands]) > error + 2 * noise).sum()
        counts["mistakes"] += is_mistake.sum()
        counts["overturned"] += (is_mistake & (np.sign(gains[hands]) * dealt < -2 * noise)).sum()
    return counts


def run():
    counts = sum(map(check, range(TABLES)), Counter())
    report(
        "Cheapest mistakes taken as plainly right",
        f"{counts['missed']} of {counts['tried']}",
        "0",
        not counts["missed"],
    )
    report("Gains further from real deals than their error", f"{counts['outside']} of {counts['gains']:,}")
    report("Mistakes that real deals overturn", f"{counts['overturned']} of {counts['mistakes']:,}")
