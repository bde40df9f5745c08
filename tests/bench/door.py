"""A first visit, at 10 Mbit/s and with nothing cached. BEFORE=folder also times another build of the site."""

import os
from functools import partial
from pathlib import Path

from harness import SITE, chromium, site_server

from .report import report, report_ratio
from .site import new_page, open_live
from .slow_link import SlowHandler
from .timing import Timing, by_turns
from .yardsticks import bare_pyodide

FRONT_PAGE = "book/index.html"
LESSON_LINK = "book/basics/akq.html?akq-equilibrium.b=300&akq-equilibrium.stack=4&view=full#akq-equilibrium"
PRESS_AT_ONCE = """{
  const pressing = setInterval(() => {
    const button = [...document.querySelectorAll("button:enabled")].find((b) => b.dataset.key === "preset-1");
    button?.click();
    if (button) clearInterval(pressing);
  }, 10);
}"""
NOTE_WHEN_DRAWN = """([name, text]) => addEventListener("drawn", ({ detail }) => {
  if (detail.texts[name] === text) requestAnimationFrame(() => (window.drawnAt ??= performance.now()));
})"""


def until_live(browser, site, address=FRONT_PAGE):
    with browser.new_context() as context:
        return open_live(new_page(context), site.url + address)


def until_drawn(browser, site, address, values):
    """Milliseconds from the start of navigation. The reader presses the button as soon as it can be pressed."""
    with browser.new_context() as context:
        context.add_init_script(f"{PRESS_AT_ONCE}; ({NOTE_WHEN_DRAWN})({list(values)})")
        page = context.new_page()
        page.goto(site.url + address, wait_until="commit")
        return page.wait_for_function("window.drawnAt", polling=250, timeout=120_000).json_value()


def until_bare(browser):
    with bare_pyodide(browser, handler=SlowHandler) as (_, ms):
        return ms


def run():
    other = Path(os.environ.get("BEFORE", SITE))
    with chromium() as browser, site_server(SITE, SlowHandler) as site, site_server(other, SlowHandler) as before:
        timers = [
            partial(until_bare, browser),
            partial(until_live, browser, site),
            partial(until_drawn, browser, site, FRONT_PAGE, ("p", "10")),
            partial(until_drawn, browser, site, LESSON_LINK, ("b", "300")),
            partial(until_drawn, browser, site, f"ja/{FRONT_PAGE}", ("p", "10")),
            partial(until_live, browser, site, f"ja/{FRONT_PAGE}"),
            *([partial(until_live, browser, before)] if other != SITE else []),
        ]
        bare, start, press, link, japanese_press, japanese_start, *earlier = by_turns(*timers, rounds=5)
    report_ratio("The first press is answered", Timing(press, "Python's start", start), limit=0.2)
    report_ratio("  in Japanese", Timing(japanese_press, "the English press", press), limit=1.25)
    report("A lesson's link is drawn", Timing(link, "Python's start", start))
    report_ratio("Python's start, on the front page", Timing(start, "bare Pyodide", bare), limit=0.78)
    report("  in Japanese", Timing(japanese_start, "the English start", start))
    for ms in earlier:
        report_ratio("  beside the other build", Timing(start, "its start", ms), limit=0.75)
