"""Blind against blind: a solve beside the benchmark river's, and the chapter's sliders beside the heads-up chart's."""

from functools import partial
from itertools import count

from threadpoolctl import threadpool_limits

from harness import chromium, site_server
from support import reference
from toypoker.figures import blind_battle as figures
from toypoker.tournament import blind_battle

from .report import report, report_memory, report_ratio
from .rivers import solved
from .site import changing, new_page, open_live
from .timing import Timing, by_turns, medians, timed
from .tool import SOLVE, note_memories, report_heap


def run():
    river = partial(solved, reference("real_rivers")["cases"][0]["game"])
    for stack in 10, 15, 20:
        with threadpool_limits(limits=1):
            ours, theirs = medians(partial(blind_battle, stack), river, rounds=7)
        report_ratio(f"Every option at {stack}bb", Timing(ours, "the river", theirs), limit=4)
    report_memory("from toypoker.tournament import blind_battle; blind_battle(15)")
    with chromium() as browser, site_server() as site, browser.new_context() as context:
        note_memories(context)
        sliders(new_page(context), context.new_page(), site)
        in_the_tool(context.new_page(), site)


def sweeping(page, figure, control, values):
    steps = count()
    return lambda: changing(page, figure, f"{control}-exact", f"{values[next(steps) % len(values)]:g}")()


def sliders(chart, chapter, site):
    open_live(chart, site.url + "book/push_fold/heads_up.html")
    open_live(chapter, site.url + "book/push_fold/blind_battle.html")
    stacks = range(9, 21)
    theirs = sweeping(chart, "heads-up-equilibrium", "stack", stacks)
    for figure in figures.raise_only, figures.with_call, figures.with_limp, figures.cost, figures.edges:
        for control, values in ("stack", stacks), ("edge", figures.EDGES):
            if control in figure.texts():
                ours, peer = by_turns(sweeping(chapter, figure.id, control, values), theirs, rounds=24)
                report_ratio(f"{figure.name}, its {control}", Timing(ours, "the heads-up chart", peer), limit=1)
    chart.close(), chapter.close()


def in_the_tool(page, site):
    """The page keeps its solutions, so each round has a stack of its own."""
    open_live(page, site.url + "book/lab/your_tournament.html")
    rounds = count()

    def timer():
        texts = {"stacks": f"{15 + next(rounds) / 100}bb 20bb", "payouts": "", "show": "blinds"}
        result = page.evaluate(SOLVE, ["your-tournament-tool", texts])
        assert result["solved"]
        return result["ms"]

    ours, native = by_turns(timer, timed(partial(blind_battle, 15)), rounds=3)
    report("In the tool, with shove-or-fold beside it", str(Timing(ours, "natively", native)))
    report_heap(page)
