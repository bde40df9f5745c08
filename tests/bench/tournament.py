"""ICM beside PokerKit's."""

from pokerkit import calculate_icm

from toypoker.tournament import icm

from .report import medians, report, report_memory

STACKS, PRIZES = [95, 80, 62, 47, 33, 25, 18, 11, 4], [30, 20, 14, 11, 8, 6, 5, 4, 2]


def run():
    ours, peer = medians(lambda: icm(STACKS, PRIZES), lambda: calculate_icm(PRIZES, STACKS), rounds=5)
    result = f"{ours:.2f} ms, PokerKit {peer:.0f} ms: {peer / ours:.0f}×"
    report("ICM, 9 players all paid", result, "100× faster", peer >= 100 * ours)
    gap = max(abs(a - b) for a, b in zip(icm(STACKS, PRIZES), calculate_icm(PRIZES, STACKS), strict=True))
    report("  largest difference", f"{gap:.0e}")
    (largest,) = medians(lambda: icm(range(1, 18), range(17, 0, -1)), rounds=3)
    report("ICM at the limit, 17 players all paid", f"{largest:.0f} ms")
    report_memory("from toypoker.tournament import icm; icm(range(1, 18), range(17, 0, -1))")
