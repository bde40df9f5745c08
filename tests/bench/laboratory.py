"""The builder in the browser, and the [0,1] game as it grows."""

import json
import statistics

from harness import CHANGE, chromium, site_server
from toypoker.figures.zero_one import SIZES, full_street_game
from toypoker.solver import solve

from .report import medians, report, report_memory
from .site import new_page, open_live

FOUR_SIZES = "33%, 75%, 150%, all-in"
FIVE_RANKS = {"oop": "AKQJT", "ip": "AKQJT", "street": "full", "oop_bets": FOUR_SIZES, "ip_bets": FOUR_SIZES}


def run():
    with chromium() as browser, site_server() as site, browser.new_context() as context:
        page = new_page(context)
        open_live(page, site.url + "book/lab/build.html")
        for name, text in FIVE_RANKS.items():
            page.evaluate(CHANGE, ["builder-game", name, text])
        for raises, target in (("all-in", "300 ms"), ("100%, all-in", "300 ms"), ("10%, 20%", "")):
            changes = [page.evaluate(CHANGE, ["builder-game", "raises", raises]) for _ in range(9)]
            ms = statistics.median(change["ms"] for change in changes)
            name = "Five ranks, four sizes" if target else "Refusing a game as too large"
            assert bool(target) != ("too large" in json.dumps(changes[0]["reply"] or "too large"))
            report(f"{name}, raises {raises}", f"{ms:.0f} ms", target, not target or ms < 300)

    counts = (10, 25, 50, 100)
    times = medians(*(lambda n=n: solve(full_street_game(SIZES, n)) for n in counts), rounds=3)
    for count, ms in zip(counts, times, strict=True):
        target = "about 1 s" if count == 100 else ""
        report(f"[0,1] full street, {count} hands", f"{ms:.0f} ms", target, ms < 1200)
    report_memory("from toypoker.figures.zero_one import *; solve(full_street_game(SIZES))", limit=1000)
