"""ICM beside PokerKit's, the push/fold equilibrium and survival."""

import sys
from functools import partial
from itertools import count

from pokerkit import calculate_icm

from toypoker.cards import equity, parse_range
from toypoker.figures.your_tournament import tool
from toypoker.tournament import best_bet, bubble_factors, icm, push_fold, survival, typical_stacks
from toypoker.tournament.stands import lasting

from .report import report, report_memory, report_ratio
from .timing import beside, medians, timed
from .yardsticks import MATRIX_GAME, NUMPY_LOOP, PYTHON_LOOP

STACKS, PRIZES = [95, 80, 62, 47, 33, 25, 18, 11, 4], [30, 20, 14, 11, 8, 6, 5, 4, 2]


def run():
    ours, peer = medians(lambda: icm(STACKS, PRIZES), lambda: calculate_icm(PRIZES, STACKS), rounds=5)
    result = f"{ours:.2f} ms, PokerKit {peer:.0f} ms: {peer / ours:.0f}×"
    report("ICM, 9 players all paid", result, "100× faster", peer >= 100 * ours)
    gap = max(abs(a - b) for a, b in zip(icm(STACKS, PRIZES), calculate_icm(PRIZES, STACKS), strict=True))
    report("  largest difference", f"{gap:.0e}")
    large_fields()

    stacks = (2, 5, 10, 15, 20)
    timings = beside(MATRIX_GAME, *(timed(partial(push_fold, stack)) for stack in stacks), rounds=9)
    report_ratio("Push/fold with its check, slowest of 2 to 20bb", max(timings), limit=1.6)
    worst = max(push_fold(stack).exploitability for stack in stacks)
    report("  exploitability", f"{worst:.0e}", "under 1e-9", worst < 1e-9)
    report_memory("from toypoker.tournament import push_fold; push_fold(10)")

    (usual,) = beside(PYTHON_LOOP, timed(partial(survival_afresh, 100)), rounds=9)
    report_ratio("Survival for 100 hands, nothing cached", usual, limit=12)
    (longest,) = medians(partial(survival_afresh, lasting.MAX_HANDS), rounds=3)
    report(f"  at the limit, {lasting.MAX_HANDS} hands", f"{longest:.0f} ms")
    (sizing,) = medians(lambda: best_bet(20, 20, [10, 50], [3, 2, 1, 0], pot=20, air=2), rounds=15)
    report("Best size under ICM, 4 players", f"{sizing:.1f} ms")


def field(players):
    """No two stacks are equal, and 15% are paid."""
    return [500 + 7919 * seat % 90_001 for seat in range(players)], [
        1e5 / k**0.9 for k in range(1, players * 15 // 100 + 1)
    ]


def large_fields():
    stacks, prizes = field(1000)
    ours, peer = medians(partial(icm, stacks, prizes), lambda: calculate_icm(PRIZES, STACKS), rounds=5)
    result = f"{ours:.0f} ms, PokerKit for 9 {peer:.0f} ms: {ours / peer:.2f}×"
    report("ICM, 1,000 players and 150 prizes", result, "at most 0.5×", ours <= peer / 2)
    for players in 250, 500, 1000, 2000, 5000, 12_000:
        stacks, prizes = field(players)
        table = partial(bubble_factors, stacks[:9], prizes, stacks[9:])
        everyone, factors = medians(partial(icm, stacks, prizes), table, rounds=3)
        report(f"  {players:,} players", f"{everyone:.0f} ms; bubble factors of nine seats {factors:.0f} ms")
        if players in (1000, 5000):
            report_memory(f"from toypoker.tournament import icm; icm({stacks}, {prizes})")
    at_the_limits()


def at_the_limits():
    stacks, prizes = typical_stacks(12_000, 360_000), [1e5 / place**0.9 for place in range(1, 2001)]
    lobby = {"field": "average", "average": "700k", "payouts": "\n".join(f"{prize:.0f}" for prize in prizes)}
    left = count(11_990)  # a new field each time, so that nothing is cached
    wide = {hand: 1 / number for number, hand in enumerate(parse_range("random"), start=1)}
    works = {
        "ICM, 12,000 players and 2,000 prizes": (lambda: icm(stacks, prizes), 60),
        "  in the tool, from the average": (lambda: tool(**lobby, left=str(next(left))), 90),
        "Equity of two full ranges with named suits": (lambda: equity(wide, wide), 15),
    }
    for name, (work, limit) in works.items():
        report_ratio(name, *beside(NUMPY_LOOP, timed(work), rounds=3), limit=limit)


def survival_afresh(hands):
    caches = [value for value in vars(sys.modules[survival.__module__]).values() if hasattr(value, "cache_clear")]
    assert caches, "survival's caches have left its module, so this would time a look-up"
    for cache in caches:
        cache.cache_clear()
    return survival(9, hands)
