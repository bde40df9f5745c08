"""Redraws in JupyterLab and on the website, and what a page costs to load."""

import gzip
import statistics

from harness import ALL_SETTLED, CHANGE, SITE, chromium, pages, site_server
from support import ROOT
from toypoker.figures.controls import Slider
from toypoker.figures.figure import find

from . import lab
from .report import report, report_memory

PLAIN_PAGE, SECOND_PAGE = "book/basics/akq.html", "book/icm/model.html"
BARE = """(url) => new Promise((resolve) => {
  const code = `import { loadPyodide } from "${url}pyodide.mjs"; (await loadPyodide()).runPython("1"); postMessage(0);`;
  const script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  new Worker(script, { type: "module" }).onmessage = () => resolve(performance.now());
})"""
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


def redraws(browser, site):
    with browser.new_context() as context:
        page = new_page(context)
        open_live(page, site.url + "book/basics/akqj.html")
        sweep = [page.evaluate(CHANGE, ["akqj-ev-by-size", "p", str(step / 2)])["ms"] for step in range(60)]
        at_defaults, first_moves = {}, {}
        for address in pages():
            if b"data-figure=" in (SITE / address).read_bytes():
                open_live(page, site.url + address)
                for element in page.locator(".explorable").all():
                    figure = find(element.get_attribute("data-figure"))
                    change = [figure.id, *next(iter(figure.texts().items()))]
                    at_defaults[figure.id] = statistics.median(page.evaluate(CHANGE, change)["ms"] for _ in range(9))
                    first_moves |= one_step_of_each_slider(page, figure)
        return statistics.median(sweep), at_defaults, first_moves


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
    return sum(len(gzip.compress(file.read_bytes())) for file in set(site.served) if file.is_file()) / 1e6


def start_ups(browser, site):
    rounds = []
    for _ in range(7):
        with site_server(ROOT / "node_modules" / "pyodide") as as_shipped, browser.new_context() as context:
            page = context.new_page()
            page.goto(as_shipped.url + "package.json")
            bare = page.evaluate(BARE, as_shipped.url)
        with browser.new_context() as context:
            page = new_page(context)
            first = open_live(page, site.url + PLAIN_PAGE)
            page.wait_for_timeout(2000)  # a reader stays at least this long, and the snapshot is stored
            rounds.append((bare, first, open_live(page, site.url + SECOND_PAGE)))
    return map(statistics.median, zip(*rounds, strict=True))


def run():
    with chromium() as browser, site_server() as site:
        ours, peer = lab.redraw_times(browser)
        result = f"{ours:.0f} ms, interact with pyplot {peer:.0f} ms: {ours / peer:.2f}"
        report("Redraw in JupyterLab", result, "0.7 of the time", ours <= 0.7 * peer)
        report_memory(lab.OURS)

        web, at_defaults, first_moves = redraws(browser, site)
        result = f"{web:.1f} ms: {peer / web:.0f}× faster than interact"
        report("Redraw on the website", result, "16 ms and 5×", web <= min(16, peer / 5))
        closed = statistics.median(ms for name, ms in at_defaults.items() if "solver" not in name)
        report(f"  median of {len(at_defaults)} explorables, less the LP checks", f"{closed:.1f} ms")
        for name in sorted(at_defaults, key=at_defaults.get)[-3:]:
            report(f"  slowest: {name}", f"{at_defaults[name]:.0f} ms", "100 ms", at_defaults[name] <= 100)

        for name in sorted(first_moves, key=first_moves.get)[-3:]:
            report(f"  slowest first step: {name}", f"{first_moves[name]:.0f} ms")

        html = {address: (SITE / address).read_bytes() for address in pages()}
        plain = [address for address, text in html.items() if b"data-figure=" in text and b"data-needs-lp" not in text]
        weights = {address: weight(browser, site, address) for address in plain}
        for address in (min(weights, key=weights.get), max(weights, key=weights.get)):
            report(f"Weight of {address}", f"{weights[address]:.2f} MB gzipped", "8 MB", weights[address] <= 8)
        report("Weight of a page with the LP", f"{weight(browser, site, 'book/basics/akqj.html'):.2f} MB")

        bare, first, second = start_ups(browser, site)
        result = f"{first:.0f} ms, bare Pyodide {bare:.0f} ms: {first / bare:.2f}×"
        report("First page live", result, "1.25×", first <= 1.25 * bare)
        report("Second page live", f"{second:.0f} ms: {second / bare:.2f}×")
