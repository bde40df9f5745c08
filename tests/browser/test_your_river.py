"""The reader's own river, solved in the page."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from harness import CHANGE
from toypoker.cards import parse_range
from toypoker.figures.your_river import tool
from visits import loading
from visits.hurry import boxes, clipboard, go_elsewhere
from visits.phone import PHONE

PAGE = "book/lab/your_river.html"
LONG = 120_000
SLOW = {"oop": "random", "ip": "random", "stack": "3000"}

pytestmark = pytest.mark.no_typesetting


def fill(root, **texts):
    """The last one is left without Enter."""
    for name, text in texts.items():
        root.locator(f"[name={name}]").fill(text)


def press(root, name, then):
    root.locator("button:visible", has_text=name).first.click(delay=80)
    expect(root.locator(".toy-readout")).to_contain_text(then, timeout=LONG)


def test_a_long_solve_leaves_the_page_free_gives_way_to_cancel_or_a_link_and_is_printed_when_done(visit):
    page = visit(PAGE)
    root = page.locator(f"#{tool.id}")
    page.evaluate("printed = []; print = () => printed.push(document.querySelector('.toy-readout').textContent); 0")
    root.locator("[name=accuracy]").select_option("0.01")
    fill(root, **SLOW)
    press(root, "Solve", "Solving…")
    root.locator("[data-print]").click()
    expect(root.locator(".toy-message")).to_contain_text("will be printed")
    assert "on the flop" in page.evaluate(CHANGE, ["your-river-streets", "board", "Qc 7c 4s"])["reply"]["notes"]
    expect(root).to_have_attribute("data-unfinished", "")
    press(root, "Cancel", "press Solve")
    expect(root).not_to_have_attribute("aria-busy", "true")
    expect(root.locator(".toy-message")).to_contain_text("nothing was printed")
    assert boxes(root).items() >= SLOW.items()

    press(root, "Solve", "Solving…")
    page.goto(f"{page.url.partition('#')[0]}#{tool.id}?{tool.id}.oop=AA")  # a pasted link takes over
    expect(root.locator(".toy-readout")).to_have_text(tool(oop="AA").readout)
    expect(root).not_to_have_attribute("aria-busy", "true")
    expect(root).not_to_have_attribute("data-stale", "")

    fill(root, oop=tool.texts()["oop"])
    press(root, "Solve", "Solving…")
    root.locator("[data-print]").dblclick()
    page.wait_for_function("printed.length", timeout=LONG)
    assert ["The river is worth" in sheet for sheet in page.evaluate("printed")] == [True]


def test_on_a_phone_a_pasted_spot_is_walked_saved_and_linked(visit, site):
    page = visit(PAGE, prepare=lambda page: page.set_viewport_size(PHONE))
    root, random = page.locator(f"#{tool.id}"), Random(1)
    ranges = {
        seat: ",".join(f"{hand}:{random.random():.6f}" for hand in parse_range("random")) for seat in ("oop", "ip")
    }
    fill(root, oop_bets="50%", ip_bets="75%", raises="", **ranges)
    press(root, "Solve", "The river is worth")
    expect(root.locator(".toy-readout")).to_be_in_viewport()
    press(root, "Check →", "IP after check")
    grid = root.locator(".chart svg").nth(1)
    grid.click(position={"x": 1.5 * grid.bounding_box()["width"] / 13, "y": 10})
    expect(root.locator(".toy-table")).to_contain_text("A♥K♥")
    expect(root.locator(".toy-table td").first).to_be_in_viewport()
    release = loading.hold_answers(page)  # a late answer leaves a reader who has scrolled away where they are
    grid.click(position={"x": 1.5 * grid.bounding_box()["width"] / 13, "y": 10})
    page.evaluate("document.documentElement.style.scrollBehavior = 'auto'; scrollTo(0, 0)")
    release()
    expect(root).not_to_have_attribute("aria-busy", "true")
    assert page.evaluate("scrollY") == 0
    loading.assert_fits_its_window(page)

    with page.expect_download() as download:
        root.get_by_role("button", name="Save CSV").click()
    assert re.search(r"\nx,IP,AhKh,top pair,[\d.]+,[\d.]+,x,[\d.]+,", download.value.path().read_text())
    root.get_by_role("button", name="Copy Python").click()
    expect(root.locator(".toy-message")).to_contain_text("copied")
    assert clipboard(page) == root.locator(".toy-code").text_content()

    root.get_by_role("button", name="Copy link").click()
    expect(root.locator(".toy-message")).to_contain_text("Link copied")
    link, notes = clipboard(page), root.locator(".toy-notes").text_content()
    assert len(link) < 8000
    page.wait_for_url(link)
    go_elsewhere(page, site)
    page.goto(link)
    expect(root.locator(".toy-notes")).to_have_text(notes, timeout=LONG)


def test_the_form_works_without_numpy_and_a_failed_download_can_be_tried_again(visit):
    def lose(page):
        page.context.route("**/numpy.zip", lambda route: route.fulfill(status=404))

    page = visit(PAGE, prepare=lose, expect_errors=True, locale="en")
    root = page.locator(f"#{tool.id}")
    fill(root, raises="10%, <b>")
    root.get_by_role("button", name="Solve").click()
    expect(root.locator("[data-name=raises] + .toy-message")).to_contain_text("<")
    fill(root, raises="")
    root.get_by_role("button", name="Solve").click()
    expect(root.locator(".toy-message")).to_contain_text("download")
    expect(root.locator("[data-when=stale]")).to_be_visible()
    page.context.unroute("**/numpy.zip")
    press(root, "Try again", "The river is worth")
