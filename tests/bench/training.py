"""In the page: the trainer's next hand beside a closed form's redraw, and a class's codes beside a river."""

from functools import partial
from itertools import count
from random import Random

from threadpoolctl import threadpool_limits

from harness import chromium, site_server
from students import code_of, perfect, timid
from support import reference
from toypoker.drills.record import Answer
from toypoker.drills.skills import PLAYED, SKILLS
from toypoker.drills.tasks import Task
from toypoker.figures.league import Entrant

from .report import report, report_ratio
from .rivers import solved
from .site import changing, new_page, open_live
from .timing import Timing, by_turns, timed

PRESS = """(selector) => new Promise((resolve) => {
  const figure = document.getElementById("train-trainer");
  figure.addEventListener("settled", () => {
    figure.getBoundingClientRect();
    resolve(performance.now() - start);
  }, { once: true });
  const start = performance.now();
  figure.querySelector(selector).click();
})"""
AT_REST = "!document.querySelector('.explorable[aria-busy]')"
CLASSES = {"hands": (*PLAYED,), "every skill": (*SKILLS,)}


def long_record(answers):
    random = Random(0)
    times = (f"2026-{1 + n // 500:02}-{1 + n // 20 % 25:02}T10:00:{n % 20:02}.000" for n in range(answers))
    grades = [(0.1, "mistake"), *[(0, "right")] * 4]
    return "\n".join(Answer(t, "calling", random.randrange(2**16), "f", *random.choice(grades)).line for t in times)


def next_hands(browser, site):
    for answers in 0, 5000:
        with browser.new_context() as context:
            page, closed, steps = new_page(context), context.new_page(), count()
            open_live(closed, site.url + "book/basics/akqj.html")
            closed.evaluate("(lines) => (localStorage['toypoker progress old'] = lines)", long_record(answers))
            open_live(page, site.url + "book/train.html")

            def pressing(selector, page=page):
                page.wait_for_timeout(350)  # no reader is quicker, and no action counts sooner
                page.wait_for_function(AT_REST)
                return page.evaluate(PRESS, selector)

            def redraw(closed=closed, steps=steps):
                closed.wait_for_timeout(350)
                return changing(closed, "akqj-ev-by-size", "p", str(next(steps) % 60 / 2))()

            presses = partial(pressing, ".toy-buttons button"), partial(pressing, "[data-key=new]")
            verdict, hand, yardstick = by_turns(*presses, redraw, rounds=60)
        report_ratio(f"The next hand, after {answers:,} answers", Timing(hand, "a closed form", yardstick), limit=1)
        report("  The verdict", Timing(verdict, "a closed form", yardstick))


def marking(browser, site, figure, codes):
    """Each time in a new page, so that nothing is cached, and the prepared solutions are fetched too."""
    with browser.new_context() as context:
        open_live(page := new_page(context), site.url + "book/teach/class.html")
        taken = changing(page, figure, "codes", "\n".join(f"[10:02] Someone: here it is {code}" for code in codes))()
        assert page.locator(f"#{figure} .toy-table").first.locator("tbody tr").count() == len(codes) + 1
        return taken


def run():
    river, random = timed(partial(solved, reference("real_rivers")["cases"][0]["game"])), Random(0)
    classes = {
        f"200 codes of 20 questions: {name}": (
            "classroom-marks",
            [code_of(Task(1, 20, skills), f"Student {n}", (perfect, timid)[n % 2]) for n in range(200)],
        )
        for name, skills in CLASSES.items()
    }
    league = [Entrant("kuhn", [random.random() for _ in range(8)]).code(f"Student {n}") for n in range(200)]
    with chromium() as browser, site_server() as site:
        next_hands(browser, site)
        for name, work in (classes | {"A league of 200 at Kuhn poker": ("league-results", league)}).items():
            with threadpool_limits(limits=1):
                ours, theirs = by_turns(partial(marking, browser, site, *work), river, rounds=3)
            report_ratio(name, Timing(ours, "the river, natively", theirs), limit=10)
