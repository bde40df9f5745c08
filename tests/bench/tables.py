"""Push/fold at a table: its time beside the benchmark river's, natively and in the page."""

from functools import partial
from itertools import count

from threadpoolctl import threadpool_limits

from harness import chromium, site_server
from support import reference
from toypoker.tournament import table_push_fold

from .report import report, report_memory, report_ratio
from .rivers import solved
from .site import new_page, open_live
from .timing import Timing, by_turns, medians, timed
from .tool import SOLVE, note_memories, report_heap

_, THREE, SIX, SHORT = (case["table"] for case in reference("tables")["cases"])
NINE = {"stacks": [12, 8, 25, 15, 6, 18, 10, 30, 9], "prizes": [30, 20, 14, 11, 8, 6, 5, 4, 2], "bb_ante": 1}
FIELD = {"prizes": [round(1e5 / k**0.9) for k in range(1, 151)], "others": [5 + 7 * n % 40 for n in range(145)]}
TABLES = {
    "Six seats, a final table": SIX,
    "Six seats, very short": SHORT,
    "Nine seats, a final table": NINE,
    "Nine seats of 10bb, antes, chips": {"stacks": [10] * 9, "ante": 0.125},
    "Nine seats on a bubble of 154": NINE | FIELD,
}


def run():
    river = partial(solved, reference("real_rivers")["cases"][0]["game"])
    for name, table in TABLES.items():
        with threadpool_limits(limits=1):  # or threads left spinning by the table slow the river down
            ours, theirs = medians(partial(table_push_fold, **table, progress=False), river, rounds=7)
        report_ratio(name, Timing(ours, "the river", theirs), limit=4 if len(table["stacks"]) <= 6 else 20)
        report_memory(f"from toypoker.tournament import table_push_fold; table_push_fold(**{table}, progress=False)")

    with chromium() as browser, site_server() as site, browser.new_context() as context:
        note_memories(context)
        page = new_page(context)
        open_live(page, site.url + "book/lab/your_tournament.html")
        for table in SIX, NINE:
            in_page(page, table)


def in_page(page, table):
    """The page solves for the prizes and for chips, and keeps its solutions, so each round has a stack of its own."""
    gaps, rounds = [], count()

    def timer():
        stacks = [table["stacks"][0] + next(rounds) / 100, *table["stacks"][1:]]
        texts = {"stacks": " ".join(f"{stack:.2f}bb" for stack in stacks), "payouts": str(table["prizes"])[1:-1]}
        result = page.evaluate(SOLVE, ["your-tournament-tool", texts | {"show": "push-fold"}])
        assert result["solved"]
        gaps.append(result["longest"])
        return result["ms"]

    def natively():
        table_push_fold(**table, progress=False)
        table_push_fold(**table | {"prizes": None}, progress=False)

    ours, native = by_turns(timer, timed(natively), rounds=3)
    timing = f"{Timing(ours, 'natively', native)}; at most {max(gaps[1:]):.0f} ms between two pictures"
    report(f"{len(table['stacks'])} seats in the page, for prizes and chips", timing)
    report_heap(page)
