"""Whatever fails, the picture stays and a line says how to get the sliders."""

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED, SITE

PAGE = "book/basics/akqj.html"
STORED = "caches.keys().then(async (names) => names.length && (await (await caches.open(names[0])).keys()).length)"


def assert_picture_and_advice(figure, state, advice):
    expect(figure).to_have_attribute("data-state", state)
    expect(figure.locator(".chart svg").first).to_be_visible()
    expect(figure.locator("input").first).to_be_disabled()
    assert advice in figure.locator(".toy-status").inner_text()


def test_without_javascript(visit):
    page = visit(PAGE, wait=False, java_script_enabled=False)
    assert_picture_and_advice(page.locator(".explorable").first, "static", "make serve")


def test_from_a_file(visit):
    page = visit((SITE / PAGE).as_uri(), wait=False)
    assert_picture_and_advice(page.locator(".explorable").first, "static", "make serve")
    expect(page.locator("mjx-container").first).to_be_visible()


@pytest.mark.parametrize("lost", ["explorable.js", "pyodide.asm.wasm", "python.zip", "highs.wasm"])
@pytest.mark.no_typesetting
def test_when_a_file_of_the_runtime_is_lost(visit, lost):
    def lose(page):
        page.context.route(f"**/{lost}", lambda route: route.fulfill(status=404))

    page = visit(f"{PAGE}#akqj-against-solver", prepare=lose, expect_errors=True, locale="en")
    assert_picture_and_advice(page.locator("#akqj-against-solver"), "error", "make lab")
    expect(page.locator("#akqj-equilibrium")).to_have_attribute("data-state", "ready" if "highs" in lost else "error")
    if lost in ("python.zip", "highs.wasm"):  # one that stops the worker, and one that does not
        page.context.unroute(f"**/{lost}")
        page.locator("#akqj-against-solver [data-retry]").click()
        expect(page.locator(".explorable:not([data-state=ready])")).to_have_count(0, timeout=120_000)


@pytest.mark.no_typesetting
def test_a_server_that_does_not_know_webassembly_and_a_damaged_snapshot(visit):
    def mislabel(route):
        route.fulfill(response=route.fetch(), content_type="application/octet-stream")

    page = visit(PAGE, prepare=lambda page: page.context.route("**/*.wasm", mislabel), locale="en")
    expect(page.locator("#akqj-against-solver")).to_have_attribute("data-state", "ready")
    page.context.unroute("**/*.wasm")
    size = """async (spoil) => {
      const cache = await caches.open((await caches.keys())[0]), [key] = await cache.keys();
      if (key && spoil) await cache.put(key, new Response("not a snapshot"));
      return key ? (await (await cache.match(key)).blob()).size : 0;
    }"""

    def wait_for_snapshot():
        for _ in range(300):
            if page.evaluate(STORED) and page.evaluate(size, False) > 1e6:
                return
            page.wait_for_timeout(100)
        pytest.fail("no snapshot was stored")

    wait_for_snapshot()
    page.evaluate(size, True)
    page.reload()
    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    expect(page.locator("#akqj-against-solver")).to_have_attribute("data-state", "ready")
    wait_for_snapshot()
