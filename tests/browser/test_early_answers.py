"""A page before its Python has started. `test_pyodide.py` compares all the build's replies with Python's."""

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED, CHANGE
from toypoker.figures import akq, front
from visits.hurry import carried, clipboard
from visits.loading import hold_python

pytestmark = pytest.mark.no_typesetting
FRONT, AKQ = "book/index.html", "book/basics/akq.html"


@pytest.fixture
def early(visit):
    """Opens a page whose Python waits, and returns one figure and a function that lets Python start."""

    def open_page(address, figure):
        releases = []
        page = visit(address, wait=False, prepare=lambda page: releases.append(hold_python(page)))
        expect(page.locator(f"#{figure}")).to_have_attribute("data-open", "")

        def start():
            releases[0]()
            page.wait_for_function(ALL_SETTLED, timeout=120_000)

        return page.locator(f"#{figure}"), start

    return open_page


def assert_shows(root, chart, state="static"):
    expect(root.locator(".toy-readout")).to_have_text(chart.readout)
    expect(root).not_to_have_attribute("data-stale", "")
    expect(root).to_have_attribute("data-state", state)


def test_the_front_page_answers_its_presets_and_its_slider(early, site):
    site.served.clear()
    root, start = early(FRONT, "front-monsters")
    root.get_by_role("button", name="One in ten").click()
    assert_shows(root, front.monsters(p=0.1))
    for step in 0, 33, 100:
        reply = root.page.evaluate(CHANGE, ["front-monsters", "p", f"{step / 2:g}"])["reply"]
        assert front.monsters(p=step / 200).readout in reply["notes"]
    root.get_by_role("button", name="Copy link").click()
    expect(root.locator(".toy-message")).to_contain_text("Link copied")
    assert carried(clipboard(root.page), front.monsters) == {"p": "50"}

    start()
    assert_shows(root, front.monsters(p=0.5), "ready")
    fetched = {file.name for file in site.served}
    assert {name for name in fetched if name.endswith(".zip")} <= {"python.zip", "front.zip"}
    assert not fetched & {"preflop.json", "tex-chtml.js", "searchindex.js", "search-data.js"}


def test_other_values_wait_in_plain_sight_and_each_figure_then_takes_up_what_it_was_left_with(early):
    root, start = early(f"{AKQ}?akq-ev-by-size.b=61&akq-ev-by-size.stack=2.5", "akq-equilibrium")
    linked, refused, table = (root.page.locator(f"#akq-{name}") for name in ("ev-by-size", "guarantee", "table-play"))
    expect(linked.locator("[name=stack]")).to_have_value("2.5")
    expect(linked.locator("[data-when=waiting]")).to_be_visible()
    linked.locator("[name=b]").fill("200")

    refused.locator("[name=b-exact]").fill("lots")
    refused.locator("[data-link]").click()
    expect(refused.locator(".toy-message")).to_contain_text("nothing was copied")
    table.get_by_role("button", name="Deal").click()

    box = root.locator("[name=b-exact]")
    box.fill("62.5")
    box.press("Enter")
    expect(root.locator("[data-when=waiting]")).to_be_visible()
    expect(root.locator("figcaption")).to_be_hidden()
    root.locator("[data-reset]").click()  # which the build has answered
    assert_shows(root, akq.equilibrium())
    box.fill("37")
    box.press("Enter")
    root.locator("[name=stack-exact]").fill("2.")  # half typed

    start()
    assert_shows(linked, akq.ev_by_size(b=2, stack=2.5), "ready")
    expect(refused.locator(".toy-message")).to_contain_text("“lots”")
    expect(refused.locator("[name=b-exact]")).to_have_value("lots")
    expect(table.locator(".toy-question")).to_contain_text("Hand 1.")
    expect(root.locator(".toy-readout")).to_have_text(akq.equilibrium(b=0.37).readout)
    expect(root.locator("[name=stack-exact]")).to_have_value("2.")
    expect(root.locator("[name=stack-exact]")).to_be_focused()
    expect(root.locator("[data-when=stale]")).to_be_visible()


def test_what_was_entered_outlasts_a_reload(early):
    root, start = early(FRONT, "front-monsters")
    root.locator("[name=p-exact]").fill("12.34")
    root.locator("[name=p-exact]").press("Enter")
    root.page.reload()
    start()
    assert_shows(root, front.monsters(p=0.1234), "ready")


def test_played_hands_cannot_be_overwritten(early):
    root, _ = early(f"{AKQ}?akq-table-play.hands=7w", "akq-table-play")
    expect(root.get_by_role("button", name="Deal")).to_be_disabled()


def test_without_the_builds_replies_python_answers(visit):
    def prepare(page):
        page.route("**/replies/*", lambda route: route.fulfill(status=404))

    page = visit(f"{FRONT}?front-monsters.p=10", prepare=prepare, expect_errors=True)
    assert_shows(page.locator("#front-monsters"), front.monsters(p=0.1), "ready")
