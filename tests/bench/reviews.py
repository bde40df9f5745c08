"""Reviewing 100 short-stacked hands: the time beside the benchmark river's, natively and in the page."""

import time
from functools import partial
from random import Random

from threadpoolctl import threadpool_limits

from hands.made_up import is_in_top
from hands.tables import NAMES, SetDeal
from harness import chromium, site_server
from support import reference
from toypoker.histories import read_histories
from toypoker.tournament import review

from .report import report, report_memory, report_ratio
from .rivers import solved
from .site import new_page, open_live
from .timing import Timing, medians
from .tool import SOLVE, note_memories, report_heap

PRIZES = [50, 30, 20]


def by_rule_of_thumb(deal, player):
    """It shoves more with fewer players behind, and calls with a tenth of its hands."""
    behind = len(deal.players) - 1 - deal.players.index(player)
    share = 0.1 if "allin" in deal.line_to(player) else 0.6 / max(behind, 1) ** 0.7
    return "allin" if is_in_top(deal, player, share) else "f"


def never_playing(deal, player):
    return "f" if player == deal.hero else by_rule_of_thumb(deal, player)


def hundred_hands(seats, policy, seed=0):
    """Each has a table of its own, with stacks of 3 to 18bb, and a decision for the hero."""
    rng, texts = Random(seed), []
    while len(texts) < 100:
        stacks = {name: rng.randint(300, 1800) for name in NAMES[:seats]}
        deal = SetDeal(rng, len(texts) + 1, stacks, rng.choice([*stacks]), policy, ante=10)
        texts += [deal.text] * any(step.player == deal.hero for step in deal.actions)
    return "\n\n".join(texts)


def reviewed(text):
    return review(read_histories(text), PRIZES, lambda _: (), progress=False)


def run():
    river = partial(solved, reference("real_rivers")["cases"][0]["game"])
    for seats, limit in (6, 60), (9, 150):
        for name, policy in ("a rule of thumb", by_rule_of_thumb), ("always folding", never_playing):
            text, found = hundred_hands(seats, policy), []
            with threadpool_limits(limits=1):
                ours, theirs = medians(lambda: found.append(reviewed(text)), river, rounds=3)  # noqa: B023
            report_ratio(f"{seats} seats, {name}", Timing(ours, "the river", theirs), limit=limit)
            mistakes, plain = len(found[0].mistakes), sum(verdict.is_plain for verdict in found[0].verdicts)
            report("  Verdicts", f"{len(found[0].verdicts)}, of which {mistakes} mistakes and {plain} plainly right")
        report_memory(f"from bench.reviews import *; reviewed(hundred_hands({seats}, by_rule_of_thumb))")

    with chromium() as browser, site_server() as site, browser.new_context() as context:
        note_memories(context)
        page = new_page(context)
        open_live(page, site.url + "book/lab/your_hands.html")
        in_page(page, hundred_hands(3, by_rule_of_thumb))  # to fetch NumPy
        for seats in 6, 9:
            result = in_page(page, text := hundred_hands(seats, by_rule_of_thumb))
            with threadpool_limits(limits=1):
                start = time.perf_counter()
                reviewed(text)
            timing = Timing(result["ms"], "natively", 1000 * (time.perf_counter() - start))
            report_ratio(f"{seats} seats in the page", timing, limit=4)
            report("  Longest wait for a picture", f"{result['longest']:.0f} ms")
            report_heap(page)


def in_page(page, text):
    result = page.evaluate(SOLVE, ["your-hands-tool", {"prizes": "50-30-20", "field": "none", "history": text}])
    assert result["solved"]
    return result
