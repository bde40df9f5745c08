"""Real rivers: the time from pasted ranges to a measured solution, and how it grows with the ranges."""

from functools import partial
from random import Random

from support import reference
from toypoker.cards import equity
from toypoker.cards.board import live_range, read_board
from toypoker.solver import River, solve

from .report import report, report_memory, report_ratio
from .timing import Timing, beside, medians, timed
from .yardsticks import NUMPY_LOOP

WIDE = [0.1, 0.25, 0.33, 0.5, 0.75, 1.25, 2, "allin"]


def solved(spot):
    return solve(River(**spot), progress=False)


def run():
    case = reference("real_rivers")["cases"][0]
    spot = case["game"]
    (timing,) = beside(NUMPY_LOOP, timed(partial(solved, spot)), rounds=15)
    report_ratio("Real river, 405 × 408 combinations, to 0.1% of pot", timing, limit=3.4)
    flop = partial(equity, spot["oop"], spot["ip"], spot["board"][:6])
    ours, river = medians(flop, partial(solved, spot), rounds=9)
    report_ratio("  the same ranges' equity on the flop", Timing(ours, "the river", river), limit=2)
    solution = solved(spot)
    error = abs(solution.ev_ip - case["ev_ip"])
    result = f"{error:.0e}; exploitability {solution.exploitability:.1e}"
    report("  error against postflop-solver", result, "5e-4", error <= 5e-4 and solution.exploitability <= 1e-3)
    program = "from toypoker.solver import River, solve; solve(River(**{}), progress=False)"
    report_memory(program.format(spot))

    every = list(live_range("range", "random", read_board(spot["board"])))
    for count in (100, 200, 400, 800, len(every)):
        # The number of rounds varies with the ranges, so each size has several pairs of them.
        samples = [[",".join(Random(seed + side).sample(every, count)) for side in (0, 10)] for seed in range(3)]
        times = medians(*(partial(solved, spot | {"oop": oop, "ip": ip}) for oop, ip in samples), rounds=3)
        report(f"  {count:,} random combinations a side", f"{sum(times) / len(times):.0f} ms")

    wide = spot | {"oop_bets": WIDE, "ip_bets": WIDE, "raises": [0.4, 1, "allin"]}
    report(
        "The same ranges, 8 bets and 3 raises (1,401 nodes)", f"{medians(partial(solved, wide), rounds=3)[0]:.0f} ms"
    )
    report_memory(program.format(wide))
