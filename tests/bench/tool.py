"""The benchmark river in "Your own river": its time in the page beside the native one, and the worker's memory."""

from itertools import count

from harness import chromium, site_server
from support import reference, typed_in_the_tool

from .report import report, report_ratio
from .rivers import WIDE, solved
from .site import NUMPY_PAGE, new_page, open_live
from .timing import Timing, by_turns, timed

SOLVE = """([id, texts]) => new Promise((resolve) => {
  const figure = document.getElementById(id);
  for (const [name, text] of Object.entries(texts)) figure.querySelector(`[name=${name}]`).value = text;
  let [last, longest] = [performance.now(), 0];
  const start = last;
  const note = () => ([last, longest] = [performance.now(), Math.max(longest, performance.now() - last)]);
  figure.addEventListener("drawn", note);
  figure.addEventListener("settled", () => {
    figure.getBoundingClientRect();
    figure.removeEventListener("drawn", note);
    resolve({ ms: performance.now() - start, longest, solved: !figure.querySelector("[data-save]").disabled });
  }, { once: true });
  figure.querySelector(`[name=${Object.keys(texts).at(-1)}]`).dispatchEvent(new Event("change"));
})"""
NOTE_MEMORIES = """
const instantiate0 = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const made = await instantiate0(source, imports);
  self.memory ??= made.instance.exports.memory ?? imports.env.memory;
  return made;
};
"""


def note_memories(context):
    context.route(
        "**/worker.js", lambda route: route.fulfill(response=(r := route.fetch()), body=NOTE_MEMORIES + r.text())
    )


def in_page(page, spot):
    """From the request to the drawn answer."""
    result = page.evaluate(SOLVE, ["your-river-tool", typed_in_the_tool(spot) | {"do": "solve"}])
    assert result["solved"]
    return result


def run():
    spot = reference("real_rivers")["cases"][0]["game"]
    # The page keeps its solutions, so each round has a stack of its own. Both sides get the same ones.
    page_spots, native_spots = ((spot | {"stack": 17.5 + i / 100} for i in count()) for _ in range(2))
    with chromium() as browser, site_server() as site, browser.new_context() as context:
        note_memories(context)
        page = new_page(context)
        open_live(page, site.url + NUMPY_PAGE)
        timers = lambda: in_page(page, next(page_spots))["ms"], timed(lambda: solved(next(native_spots)))
        ours, native = by_turns(*timers, rounds=15)
        report_ratio("Real river in the page, to the drawn answer", Timing(ours, "natively", native), limit=4)
        report_heap(page)
        wide = in_page(page, spot | {"oop_bets": WIDE, "ip_bets": WIDE, "raises": [0.4, 1, "allin"]})
        report(
            "With 8 bets and 3 raises", f"{wide['ms']:.0f} ms; at most {wide['longest']:.0f} ms between two pictures"
        )
        report_heap(page)


def report_heap(page):
    """WebAssembly's memory never shrinks, so its size is its peak."""
    megabytes = page.workers[0].evaluate("memory.buffer.byteLength") / 2**20
    report("  Python's memory in the worker", f"{megabytes:.0f} MB", "under 500 MB", megabytes < 500)
