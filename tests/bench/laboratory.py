"""The builder in the browser, and the [0,1] game as it grows."""

import json

from harness import CHANGE, chromium, site_server
from toypoker.figures.zero_one import SIZES, full_street_game
from toypoker.solver import solve

from .report import report, report_memory, report_ratio
from .site import changing, new_page, open_live
from .timing import Timing, beside, by_turns, timed
from .yardsticks import MATRIX_GAME, bare_redraw

FOUR_SIZES = "33%, 75%, 150%, all-in"
FIVE_RANKS = {"oop": "AKQJT", "ip": "AKQJT", "street": "full", "oop_bets": FOUR_SIZES, "ip_bets": FOUR_SIZES}
# Each case changes the one before it.
THREE_STREETS = {
    "no raises": {"stack-exact": "13", "ip_bets": "50%, 100%, all-in", "raises": "", "streets": "3"},
    "all-in raises": {"stack-exact": "13", "ip_bets": "33%, 75%, 150%", "raises": "all-in", "streets": "3"},
    "both players, all-in raises": {"ip_bets": "50%, 100%, all-in", "street": "full", "oop_bets": "50%, 100%, all-in"},
}


def three_streets(context, url):
    """Each is timed by turns with the default game, which is open in a page of its own."""
    plain, page = new_page(context), new_page(context)
    for each in (plain, page):
        open_live(each, url)
    default = changing(plain, "builder-game", "stack-exact", "10")
    by_turns(default, rounds=30)  # a fresh page is slow, which would flatter the ratio
    for name, texts in THREE_STREETS.items():
        replies = [page.evaluate(CHANGE, ["builder-game", *change])["reply"] for change in texts.items()]
        assert replies[-1]["panels"]
        ours, usual = by_turns(changing(page, "builder-game", "stack-exact", "13"), default, rounds=15)
        report_ratio(f"Three streets, three sizes, {name}", Timing(ours, "the default game", usual), limit=10)


def run():
    with chromium() as browser, site_server() as site, bare_redraw(browser) as bare, browser.new_context() as context:
        page = new_page(context)
        open_live(page, site.url + "book/lab/build.html")
        for name, text in FIVE_RANKS.items():
            page.evaluate(CHANGE, ["builder-game", name, text])
        for raises, fits in (("all-in", True), ("100%, all-in", True), ("10%, 20%", False)):
            change = ["builder-game", "raises", raises]
            assert fits != ("too large" in json.dumps(page.evaluate(CHANGE, change)["reply"] or "too large"))
            (timing,) = beside(bare, changing(page, *change), rounds=9)
            if fits:
                report_ratio(f"Five ranks, four sizes, raises {raises}", timing, limit=18)
            else:
                report(f"Refusing a game as too large, raises {raises}", timing)
        three_streets(context, site.url + "book/lab/build.html")

    counts = (10, 25, 50, 100)
    timers = (timed(lambda n=n: solve(full_street_game(SIZES, n))) for n in counts)
    *smaller, largest = beside(MATRIX_GAME, *timers, rounds=3)
    for count, timing in zip(counts, smaller, strict=False):
        report(f"[0,1] full street, {count} hands", timing)
    report_ratio(f"[0,1] full street, {counts[-1]} hands", largest, limit=36)
    imports = "from toypoker.figures.zero_one import SIZES, full_street_game; from toypoker.solver import solve"
    report_memory(f"{imports}; solve(full_street_game(SIZES))", limit=1000)
