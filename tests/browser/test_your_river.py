"""The reader's own river, solved in the page."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from harness import CHANGE
from support import close, reference, typed_in_the_tool
from toypoker.cards import parse_range
from toypoker.figures.your_river import tool
from toypoker.solver import River, solve
from visits import loading
from visits.hurry import boxes, clipboard, come_back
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
    root.get_by_role("button", name=name).click(delay=80)
    expect(root.locator(".toy-readout")).to_contain_text(then, timeout=LONG)


def test_the_reference_rivers_get_the_native_values(visit):
    root = visit(PAGE).locator(f"#{tool.id}")
    for case in reference("real_rivers")["cases"]:
        fill(root, **typed_in_the_tool(case["game"]))
        press(root, "Solve", "The river is worth")
        ev = int(re.search(r"([\d,]+) to IP", root.locator(".toy-readout").inner_text())[1].replace(",", "")) / 10_000
        assert ev == close(case["ev_ip"], 1e-3) and ev == close(solve(River(**case["game"])).ev_ip, 1e-3)


def test_a_shove_that_is_never_made_is_supposed_and_outlasts_a_reload(visit):
    page = visit(PAGE)
    root = page.locator(f"#{tool.id}")
    press(root, "Solve", "The river is worth")
    press(root, "Check →", "IP after check")
    press(root, "All-in (900) →", "this does not come up")
    press(root, "Suppose that IP plays all-in", "Supposed: IP plays all-in (900)")
    page.reload()
    expect(root.locator(".toy-readout")).to_contain_text("Supposed: IP plays all-in (900)", timeout=LONG)
    expect(root.get_by_role("row", name="fold")).to_contain_text(re.compile("79%|80%|81%"))
    press(root, "Stop supposing", "this does not come up")


def test_a_long_solve_leaves_the_page_free_and_can_be_cancelled(visit):
    page = visit(PAGE)
    root = page.locator(f"#{tool.id}")
    press(root, "Solve", "The river is worth")
    root.locator("[name=accuracy]").select_option("0.01")
    fill(root, **SLOW)
    press(root, "Solve", "Solving…")
    expect(root.locator(".chart")).to_contain_text("aiming for 0.01%", timeout=LONG)
    assert "on the flop" in page.evaluate(CHANGE, ["your-river-streets", "board", "Qc 7c 4s"])["reply"]["notes"]
    expect(root).to_have_attribute("data-unfinished", "")
    press(root, "Cancel", "press Solve")
    expect(root).not_to_have_attribute("aria-busy", "true")
    assert boxes(root).items() >= SLOW.items()


def test_print_waits_for_the_answer_unless_it_is_cancelled(visit):
    page = visit(PAGE)
    root = page.locator(f"#{tool.id}")
    page.evaluate("printed = []; print = () => printed.push(document.querySelector('.toy-readout').textContent); 0")
    fill(root, **SLOW)
    press(root, "Solve", "Solving…")
    root.locator("[data-print]").click()
    expect(root.locator(".toy-message")).to_have_text("It will be printed when the answer is ready.")
    press(root, "Cancel", "press Solve")
    expect(root.locator(".toy-message")).to_contain_text("nothing was printed")
    fill(root, stack="900")
    press(root, "Solve", "Solving…")
    root.locator("[data-print]").dblclick()
    page.wait_for_function("printed.length", timeout=LONG)
    assert ["The river is worth" in sheet for sheet in page.evaluate("printed")] == [True]


def test_on_a_phone_a_pasted_spot_is_walked_locked_saved_and_linked(visit, site):
    page = visit(PAGE, prepare=lambda page: page.set_viewport_size(PHONE))
    root, random = page.locator(f"#{tool.id}"), Random(1)
    ranges = {
        seat: ",".join(f"{hand}:{random.random():.6f}" for hand in parse_range("random")) for seat in ("oop", "ip")
    }
    fill(root, oop_bets="50%", ip_bets="75%", raises="all-in", **ranges)
    press(root, "Solve", "The river is worth")
    expect(root.locator(".toy-readout")).to_be_in_viewport()
    press(root, "Check →", "IP after check")
    grid = root.locator(".chart svg").nth(1)
    grid.click(position={"x": 1.5 * grid.bounding_box()["width"] / 13, "y": 10})
    expect(root.locator(".toy-table")).to_contain_text("A♥K♥")
    expect(root.locator(".toy-table td").first).to_be_in_viewport()
    press(root, "Lock these hands", "choose what AKs must do")
    press(root, "Always check", "Your locks cost IP")
    loading.assert_fits_its_window(page)
    loading.assert_accessible(page)

    with page.expect_download() as download:
        root.get_by_role("button", name="Save CSV").click()
    assert re.search(r"\nx,IP,AhKh,top pair,[\d.]+,[\d.]+,x,1.0000,", download.value.path().read_text())
    root.get_by_role("button", name="Copy Python").click()
    expect(root.locator(".toy-message")).to_have_text("Python copied.")
    assert clipboard(page) == root.locator(".toy-code").text_content()

    root.get_by_role("button", name="Copy link").click()
    expect(root.locator(".toy-message")).to_contain_text("Link copied")
    link, notes, typed = clipboard(page), root.locator(".toy-notes").text_content(), boxes(root)
    assert len(link) < 8000
    page.wait_for_url(link)
    expect(visit(link.removeprefix(site.url)).locator(f"#{tool.id} .toy-notes")).to_have_text(notes, timeout=LONG)
    come_back(page, site)
    expect(root.locator(".toy-notes")).to_have_text(notes, timeout=LONG)
    assert boxes(root) == typed


def test_the_form_works_without_numpy_and_a_failed_download_can_be_tried_again(visit):
    def lose(page):
        page.context.route("**/numpy.zip", lambda route: route.fulfill(status=404))

    page = visit(PAGE, prepare=lose, expect_errors=True, locale="en")
    root = page.locator(f"#{tool.id}")
    fill(root, raises="10%, <b>")
    root.get_by_role("button", name="Solve").click()
    expect(root.locator("[data-name=raises] + .toy-message")).to_contain_text("Raises: “<b>” is not a size")
    fill(root, raises="2.5x")
    root.get_by_role("button", name="Solve").click()
    expect(root.locator(".toy-message")).to_contain_text("a download failed")
    page.context.unroute("**/numpy.zip")
    press(root, "Try again", "The river is worth")
