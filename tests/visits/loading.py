"""A page goes live without moving, and is then finished and accessible."""

import re

from harness import ALL_SETTLED
from support import ROOT, close

# The trainer deals a hand at random, and some take more words than others.
HEIGHTS = """[...document.querySelectorAll(".toy-figure:not(#train-trainer), .toy-picture")]
  .map((e) => e.getBoundingClientRect().height)"""
BLANK_ICONS = """(icons) => icons
  .filter((icon) => getComputedStyle(icon, "::before").maskImage === "none").map((icon) => icon.className)"""
CARDS_AS_TEXT = """(article) => {
  const prose = article.cloneNode(true);
  const setOtherwise = ".toy-card, .cell, pre, code, svg, .math, .toy-options, .toy-guessed";
  prose.querySelectorAll(setOtherwise).forEach((part) => part.remove());
  return prose.textContent.match(/[2-9TJQKA][♠♥♦♣]/g) ?? [];
}"""
# The pictures are hidden from screen readers, and axe would spend most of its time among their marks.
AXE = """async () => {
  const marks = [...document.querySelectorAll("svg[aria-hidden]")].map((svg) => [svg, [...svg.children]]);
  for (const [svg] of marks) svg.replaceChildren();
  const { passes, violations } = await axe.run({ include: [".toy-figure, .toy-table"], exclude: ["svg"] });
  for (const [svg, children] of marks) svg.append(...children);
  return { passes: passes.length, violations };
}"""
STICKING_OUT = """(fields) => fields
  .filter((field) => field.getBoundingClientRect().right > field.closest("figure").getBoundingClientRect().right)
  .map((field) => field.id)"""

SHOW_EVERYTHING = """() => {
  for (const road of document.querySelectorAll(".toy-side-road")) road.open = true;
  for (const button of document.querySelectorAll(".toy-reveal")) button.hidden = true;
  document.documentElement.dataset.code = "shown";
}"""

HOLD_REQUESTS = """() => {
  const [post, held] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (request) { held.push([this, request]); };
  return (untilAnswered) => new Promise((resolve) => {
    Worker.prototype.postMessage = post;
    for (const [worker, request] of held) worker.postMessage(request);
    if (!untilAnswered) return resolve();
    held[0][0].addEventListener("message", () => requestAnimationFrame(() => setTimeout(resolve)), { once: true });
  });
}"""


def hold_python(page):
    """Keeps the page's worker from starting, until the function that this returns is called."""
    held = []
    page.route("**/worker.js", lambda route: held.append(route))
    page.on("request", lambda request: request.is_navigation_request() and held.clear())

    def release():
        while not held:
            page.wait_for_timeout(50)
        held.pop().continue_()

    return release


def without_a_cache(page):
    """So that the site hears of every file that the page uses. Any route turns the cache off."""
    page.route("**/nothing", lambda route: route.continue_())


def hold_answers(page):
    """Keeps a live page's figures waiting, until the function that this returns is called."""
    release = page.evaluate_handle(HOLD_REQUESTS)
    return lambda until_answered=False: release.evaluate("(release, until) => release(until)", until_answered)


def resize(page, size):
    """And let the figures redraw."""
    page.set_viewport_size(size)
    page.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")


def open_at_each_size(visit, address, sizes):
    """Yields the live page at each size, the last first. No figure may have changed its height by going live."""
    held, heights = [], []
    page = visit(address, wait=False, prepare=lambda page: page.route("**/explorable.js", lambda r: held.append(r)))
    page.evaluate(SHOW_EVERYTHING)
    for size in sizes:
        page.set_viewport_size(size)
        page.evaluate("document.fonts.ready.then(() => {})")
        heights.append(page.evaluate(HEIGHTS))
    assert page.locator("[data-when=loading]:visible").count() == page.locator(".explorable").count()
    while page.locator(".explorable").count() and not held:
        page.wait_for_timeout(50)
    for route in held:
        route.continue_()
    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    for size, before in zip(reversed(sizes), reversed(heights), strict=True):
        resize(page, size)
        assert page.evaluate(HEIGHTS) == close(before, 1)
        yield page


def assert_fits_its_window(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.eval_on_selector_all(".toy-control :is(input, textarea, select)", STICKING_OUT) == []


def assert_mathematics_is_set_and_nothing_is_left_raw(page):
    if page.locator(".math").count():
        page.evaluate("MathJax.startup.promise")
    assert page.locator(".math:not(:has(mjx-container)), mjx-merror").count() == 0
    assert not re.search(r":::|\\[a-z]+\{|\$\$|\*\*\w+ \w+", page.inner_text("article.bd-article"))


def assert_every_icon_and_card_is_drawn(page):
    assert page.eval_on_selector_all("[class*=fa-]", BLANK_ICONS) == []
    assert page.eval_on_selector("article.bd-article", CARDS_AS_TEXT) == []


def assert_accessible(page):
    if page.locator(".toy-figure, .toy-table").count():
        page.add_script_tag(path=ROOT / "node_modules" / "axe-core" / "axe.min.js")
        report = page.evaluate(AXE)
        assert report["passes"]
        serious = [found for found in report["violations"] if found["impact"] in ("serious", "critical")]
        assert [(found["id"], found["nodes"][0]["html"]) for found in serious] == []
