"""Redraws in JupyterLab and on the website, and what a page costs to load."""

import statistics
import time
from itertools import count

from harness import ALL_SETTLED, CHANGE, SITE, chromium, pages, site_server
from toypoker.charts import Slider
from toypoker.figures import find

from . import lab
from .report import report, report_memory, report_ratio
from .slow_link import gzipped
from .timing import Timing, beside, by_turns
from .yardsticks import bare_pyodide, bare_redraw

PLAIN_PAGE, SECOND_PAGE = "book/basics/akq.html", "book/icm/model.html"
NUMPY_PAGE = "book/lab/your_river.html"
PLACES = "Slowest", "Second slowest", "Third slowest"
MECHANISMS = [
    "akq-level",
    "akqj-callers",
    "full-street-traps",
    "full-street-raised",
    "two-sizes-sorting",
    "real-rivers-piles",
    "icm-leak",
    "icm-river-level",
    "stand-table-play",
    "stand-table-crowd",
    "draws-deck",
    "large-fields-clocks",
    "blockers-two-calls",
    "zero-one-bet-or-check",
    "heads-up-two-ways",
]
NOTE_WHEN_LIVE = f"""new MutationObserver(() => {{
  if (document.querySelector("[data-state=ready]") && {ALL_SETTLED}) window.liveAt ??= performance.now();
}}).observe(document, {{ subtree: true, attributeFilter: ["data-state"] }})"""


def open_live(page, url):
    """Milliseconds from the start of navigation until every explorable is ready."""
    page.goto(url)
    return page.wait_for_function("window.liveAt", polling=250, timeout=120_000).json_value()


def new_page(context):
    context.add_init_script(NOTE_WHEN_LIVE)
    return context.new_page()


def changing(page, figure, control, text):
    """A timer, from a control's event to the new picture."""
    return lambda: page.evaluate(CHANGE, [figure, control, text])["ms"]


def after_a_pause(timer):
    """JupyterLab is still at work for a while after a picture has arrived."""

    def paused():
        time.sleep(0.25)
        return timer()

    return paused


def one_closed_form(browser, site, bare):
    with browser.new_context() as context:
        page = new_page(context)
        open_live(page, site.url + "book/basics/akqj.html")
        steps = count()

        def next_step():
            return changing(page, "akqj-ev-by-size", "p", str(next(steps) % 60 / 2))()

        (sweep,) = beside(bare, next_step, rounds=59)
        with lab.redraws(browser) as in_jupyter:
            ours, peer, web = by_turns(*map(after_a_pause, (*in_jupyter, next_step)), rounds=24)
    report_ratio("Redraw in JupyterLab", Timing(ours, "interact with pyplot", peer), limit=0.7)
    report_memory(lab.OURS)
    report_ratio("A closed form's redraw on the website", sweep, limit=1.2)
    result = f"{web:.1f} ms, interact with pyplot {peer:.0f} ms: {peer / web:.1f}×"
    report("  after a pause, beside JupyterLab", result, "5× faster", peer >= 5 * web)


def every_figure(browser, site, bare):
    at_defaults, first_moves = {}, {}
    with browser.new_context() as context:
        page = new_page(context)
        for address in pages():
            if b"data-figure=" in (SITE / address).read_bytes():
                open_live(page, site.url + address)
                for element in page.locator(".explorable").all():
                    figure = find(element.get_attribute("data-figure"))
                    redraw = changing(page, figure.id, *next(iter(figure.texts().items())))
                    (at_defaults[figure.id],) = beside(bare, redraw, rounds=8)
                    first_moves |= one_step_of_each_slider(page, figure)
    closed = statistics.median(timing.ms for name, timing in at_defaults.items() if "solver" not in name)
    report(f"Median of {len(at_defaults)} live figures, less the LP checks", f"{closed:.1f} ms")
    slowest = sorted(at_defaults, key=lambda name: -at_defaults[name].ratio)
    for place, name in zip(PLACES, slowest, strict=False):
        report_ratio(f"{place} live figure, at its defaults", at_defaults[name], limit=6.3, note=f" ({name})")
    for name in MECHANISMS:
        report_ratio(f"  {name}", at_defaults[name], limit=6.3)
    slowest = sorted(first_moves, key=first_moves.get, reverse=True)
    for place, name in zip(PLACES, slowest, strict=False):
        report(f"{place} first step of a slider", f"{first_moves[name]:.0f} ms ({name})")


def one_step_of_each_slider(page, figure):
    """Values that the figure has not seen before, so that no cache helps."""
    times = {}
    for slider in (control for control in figure.controls if isinstance(control, Slider)):
        step = slider.step if slider.default + slider.step <= slider.high else -slider.step
        field = [figure.id, f"{slider.name}-exact"]
        times[f"{figure.id}.{slider.name}"] = page.evaluate(CHANGE, [*field, slider.write(slider.default + step)])["ms"]
        page.evaluate(CHANGE, [*field, slider.write(slider.default)])
    return times


def weight(browser, site, address):
    site.served.clear()
    with browser.new_context() as context:
        open_live(new_page(context), site.url + address)
    return sum(len(gzipped(file)) for file in set(site.served) if file.is_file()) / 1e6


def weights(browser, site):
    html = {address: (SITE / address).read_bytes() for address in pages()}
    plain = [address for address, text in html.items() if b"data-figure=" in text and b"data-needs-lp" not in text]
    plain.remove(NUMPY_PAGE)
    weighed = sorted((weight(browser, site, address), address) for address in plain)
    for end, (megabytes, address) in (("Lightest", weighed[0]), ("Heaviest", weighed[-1])):
        report(
            f"{end} live page without the LP or NumPy",
            f"{megabytes:.2f} MB gzipped ({address})",
            "8 MB",
            megabytes <= 8,
        )
    report("A page with the LP", f"{weight(browser, site, 'book/basics/akqj.html'):.2f} MB gzipped")
    report("The page with NumPy", f"{weight(browser, site, NUMPY_PAGE):.2f} MB gzipped")


def start_ups(browser, site):
    rounds = []
    for _ in range(7):
        with bare_pyodide(browser) as (_, bare):
            pass
        with browser.new_context() as context:
            page = new_page(context)
            first = open_live(page, site.url + PLAIN_PAGE)
            page.wait_for_timeout(2000)  # a reader stays at least this long, and the snapshot is stored
            rounds.append((bare, first, open_live(page, site.url + SECOND_PAGE)))
    bare, first, second = map(statistics.median, zip(*rounds, strict=True))
    report_ratio("First page live", Timing(first, "bare Pyodide", bare), limit=1.25)
    report("Second page live", Timing(second, "bare Pyodide", bare))


def run():
    with chromium() as browser, site_server() as site:
        with bare_redraw(browser) as bare:
            one_closed_form(browser, site, bare)
            every_figure(browser, site, bare)
        weights(browser, site)
        start_ups(browser, site)
