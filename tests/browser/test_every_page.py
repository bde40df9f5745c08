import json
import re
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from harness import ALL_SETTLED, CHANGE, SITE, pages
from support import ROOT, close, ends, field_of
from toypoker.display.browser import render
from toypoker.figures.controls import Memory
from toypoker.figures.figure import all_figures, find

every_page = pytest.mark.parametrize("address", pages())
PHONE = {"width": 375, "height": 700}
STICKING_OUT = """(fields) => fields
  .filter((field) => field.getBoundingClientRect().right > field.closest("figure").getBoundingClientRect().right)
  .map((field) => field.id)"""


def assert_same(found, native):
    if isinstance(native, dict):
        assert found.keys() == native.keys()
        found, native = list(found.values()), list(native.values())
    if isinstance(native, list):
        for one, other in zip(found, native, strict=True):
            assert_same(one, other)
    else:
        assert found == (close(native) if isinstance(native, float) else native)


def both_ends(control):
    return control.write(ends(control)[-1]), control.write(ends(control)[0])


def comparable(reply):
    """Two LP solvers may find different equilibria, which share only a chart's invariants."""
    return {key: reply[key] for key in ("texts", "hidden", "invariants")} if reply["invariants"] else reply


@every_page
def test_every_explorable_matches_native_python_at_both_ends_of_every_control(visit, site, address):
    site.served.clear()
    page = visit(address)
    figures = [find(element.get_attribute("data-figure")) for element in page.locator(".explorable").all()]
    assert len({figure.id for figure in figures}) == len(figures)
    for figure in figures:
        assert page.locator(f"#{figure.id}").get_attribute("data-state") == "ready"
        texts, drawings = figure.texts(), set()
        memories = [control.name for control in figure.controls if isinstance(control, Memory)]
        for control in figure.controls:
            exact = field_of(control)
            for field, text in (*((control.name, end) for end in both_ends(control)), (exact, texts[control.name])):
                for name in memories:  # a question is dealt at random, and an answer changes the score
                    page.locator(f"#{figure.id} [name={name}]").evaluate("(e, text) => (e.value = text)", texts[name])
                reply = page.evaluate(CHANGE, [figure.id, field, text])["reply"]
                native = json.loads(render(figure.name, json.dumps(texts | {control.name: text})))
                assert_same(comparable(reply), comparable(native))
                drawings.add(re.sub(r"plot-clip-\d+", "", page.inner_html(f"#{figure.id} .chart")) + reply["question"])
        assert len(drawings) > 1
        assert not any("NaN" in drawing for drawing in drawings)
    assert len(page.workers) == bool(figures)
    fetched = {file.name for file in site.served}
    assert figures or not fetched & {"explorable.js", "pyodide.js", "d3.min.js"}
    assert any(figure.needs_lp for figure in figures) or "highs.wasm" not in fetched


def assert_mathematics_is_set_and_nothing_is_left_raw(page):
    if page.locator(".math").count():
        page.evaluate("MathJax.startup.promise")
    assert page.locator(".math:not(:has(mjx-container)), mjx-merror").count() == 0
    assert not re.search(r":::|\\[a-z]+\{|\$\$|\*\*\w+ \w+", page.inner_text("article.bd-article"))


@every_page
@pytest.mark.parametrize("phone", [False, True], ids=["light desktop", "dark phone"])
def test_going_live_moves_nothing_and_the_page_is_finished_and_accessible(visit, address, phone):
    held = []

    def prepare(page):
        page.route("**/explorable.js", lambda route: held.append(route))
        if phone:
            page.set_viewport_size(PHONE)
            page.emulate_media(color_scheme="dark")

    page = visit(address, wait=False, prepare=prepare)
    boxes = "[...document.querySelectorAll('.toy-figure, .toy-picture')].map((e) => e.getBoundingClientRect().height)"
    before = page.evaluate(boxes)
    for status in page.locator(".toy-status").all():
        assert status.inner_text() == "Loading the sliders…"
    while page.locator(".explorable").count() and not held:
        page.wait_for_timeout(50)
    for route in held:
        route.continue_()
    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    assert page.evaluate(boxes) == close(before, 1)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.eval_on_selector_all(".toy-control :is(input, select)", STICKING_OUT) == []
    assert_mathematics_is_set_and_nothing_is_left_raw(page)

    if page.locator(".toy-figure, .toy-table").count():
        page.add_script_tag(path=ROOT / "node_modules" / "axe-core" / "axe.min.js")
        report = page.evaluate("axe.run({ include: ['.toy-figure, .toy-table'], exclude: ['svg'] })")
        assert report["passes"]
        serious = [found for found in report["violations"] if found["impact"] in ("serious", "critical")]
        assert [(found["id"], found["nodes"][0]["html"]) for found in serious] == []


def test_every_figure_is_in_the_book_and_every_internal_link_lands(site):
    soups = {SITE / address: BeautifulSoup((SITE / address).read_bytes(), "html.parser") for address in pages()}
    assert {element["id"] for soup in soups.values() for element in soup.select(".toy-figure")} >= {
        figure.id for figure in all_figures()
    }
    for file, soup in soups.items():
        for link in (urlsplit(a["href"]) for a in soup.select("a[href]")):
            if not link.scheme:
                target = (file.parent / unquote(link.path)).resolve() if link.path else file
                assert target.exists(), f"{file} links to {link.geturl()}"
                assert not link.fragment or soups[target].find(id=unquote(link.fragment)), link.geturl()
