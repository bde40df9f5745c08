"""What a seat can gain against the table solver's ranges, on tens of millions of real deals. None of these tables is
among those to which the model was fitted.
"""

from toypoker.tournament import deal_out, table_push_fold

from .report import report
from .tables import TABLES, THREE

DEALS = 40_000_000
SMALLER = {
    "Three seats of 7.5bb, 50/30/20": THREE,
    "Four seats on a bubble": {"stacks": [17, 25, 6, 14], "prizes": [50, 30, 20]},
    "Six seats of 10bb, big-blind ante, chips": {"stacks": [10] * 6, "bb_ante": 1},
    "A satellite with two nearly out": {"stacks": [25, 5, 2, 2], "prizes": [100] * 3, "bb_ante": 1},
    "A satellite of 50, 50, 2 and 1bb": {"stacks": [50, 50, 2, 1], "prizes": [100] * 3, "bb_ante": 1},
    "A satellite of 1,000, 1,000, 2 and 1bb": {"stacks": [1000, 1000, 2, 1], "prizes": [100] * 3},
    "A satellite of five, three nearly out": {"stacks": [1.2, 1.5, 80, 80, 1.1], "prizes": [100] * 3},
    "A satellite of six, four nearly out": {"stacks": [2, 40, 3, 60, 1.5, 2], "prizes": [100] * 4, "ante": 0.125},
    "Six seats of 2bb, antes, chips": {"stacks": [2] * 6, "ante": 0.25},
}


def run():
    for name, spot in (SMALLER | TABLES).items():
        report_leak(name, spot, 0.003 if len(spot["stacks"]) <= 6 else 0.004)


def report_leak(name, spot, limit):
    table = table_push_fold(**spot, progress=False)
    dealt, bb = deal_out(table, DEALS, progress=False), table.big_blind_worth
    regret, error = (amount / bb for amount in max(zip(dealt.regrets, dealt.regret_errors, strict=True)))
    apart = max(abs(ours - real) for ours, real in zip(table.equities, dealt.equities, strict=True)) / bb
    result = f"{regret:.4f} ± {error:.4f}bb, ceiling {max(dealt.ceilings) / bb:.4f}; equities within {apart:.3f}bb"
    report(name, result, f"at most {limit}bb", regret <= limit)
