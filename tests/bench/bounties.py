"""A table with bounties: its time beside the same table without them, and what it leaks on real deals."""

from functools import partial

from threadpoolctl import threadpool_limits

from support import reference
from toypoker.tournament import table_push_fold

from .leaks import report_leak
from .report import report_memory, report_ratio
from .tables import FIELD, NINE, SIX
from .timing import Timing, medians

THREE, PLAIN, FOUR = (case["table"] for case in reference("bounties")["cases"])
HEADS = [2, 1, 4.5, 1.5, 1, 3, 1.5, 6, 1]
EARLY = {"prizes": [100], "bb_ante": 1, "others": [20] * 50, "average_bounty": 1.4}
TABLES = {
    "Three seats of 7.5bb, progressive": THREE,
    "The same, plain": PLAIN,
    "Four seats on a bubble": FOUR,
    "Six seats, a final table": SIX | {"bounties": [4000 * head for head in HEADS[:6]]},
    "Nine seats, a final table": NINE | {"bounties": [2 * head for head in HEADS]},
    "Nine seats on a bubble of 154": NINE | FIELD | {"bounties": [1000 * h for h in HEADS], "average_bounty": 2000},
    "Six seats, far from the money": EARLY | {"stacks": [14, 22, 9, 30, 18, 11], "bounties": [1, 2, 1, 3, 1, 1]},
    "Nine seats, far from the money": EARLY
    | {"stacks": [14, 22, 9, 30, 18, 11, 6, 40, 25], "bounties": [1, 2, 1, 3, 1, 1, 2, 1, 1]},
}


def run():
    for name, table in TABLES.items():
        without = {key: value for key, value in table.items() if key not in ("bounties", "average_bounty")}
        with threadpool_limits(limits=1):
            ours, theirs = medians(*(partial(table_push_fold, **t, progress=False) for t in (table, without)), rounds=7)
        report_ratio(name, Timing(ours, "without bounties", theirs), limit=1.5)
        report_memory(f"from toypoker.tournament import table_push_fold; table_push_fold(**{table}, progress=False)")
    for name, table in TABLES.items():
        report_leak(name, table, 0.003 if len(table["stacks"]) <= 6 else 0.005)
