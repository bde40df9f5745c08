"""A page before its Python has started. `test_every_page.py` compares all the build's replies with Python's."""

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED, CHANGE
from toypoker.figures import akq, front
from toypoker.figures.your_river import tool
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


def test_the_front_page_answers_its_presets_and_its_whole_slider(early, site):
    site.served.clear()
    root, start = early(FRONT, "front-monsters")
    root.get_by_role("button", name="One in ten").click()
    assert_shows(root, front.monsters(p=0.1))
    for step in range(101):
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


def test_other_values_wait_in_plain_sight_and_a_preset_overtakes_them(early):
    root, start = early(AKQ, "akq-equilibrium")
    box = root.locator("[name=b-exact]")
    box.fill("62.5")
    box.press("Enter")
    expect(root.locator("[data-when=waiting]")).to_be_visible()
    expect(root.locator("figcaption")).to_be_hidden()
    root.get_by_role("button", name="Reset").click()
    assert_shows(root, akq.equilibrium())

    box.fill("37")
    box.press("Enter")
    root.locator("[name=stack-exact]").fill("2.")  # half typed
    start()
    expect(root.locator(".toy-readout")).to_have_text(akq.equilibrium(b=0.37).readout)
    expect(root.locator("[name=stack-exact]")).to_have_value("2.")
    expect(root.locator("[name=stack-exact]")).to_be_focused()
    expect(root.locator("[data-when=stale]")).to_be_visible()


def test_bad_text_is_kept_and_then_refused(early):
    root, start = early(AKQ, "akq-equilibrium")
    root.locator("[name=b-exact]").fill("lots")
    root.get_by_role("button", name="Copy link").click()
    expect(root.locator(".toy-message")).to_contain_text("still loading, so nothing was copied")
    start()
    expect(root.locator(".toy-message")).to_contain_text("not “lots”")
    expect(root.locator("[name=b-exact]")).to_have_value("lots")


def test_a_readers_own_link_keeps_its_values_under_a_change(early):
    root, start = early(f"{AKQ}?akq-equilibrium.b=61&akq-equilibrium.stack=2.5", "akq-equilibrium")
    expect(root.locator("[name=stack]")).to_have_value("2.5")
    expect(root.locator("[data-when=waiting]")).to_be_visible()
    root.locator("[name=b]").fill("200")
    start()
    assert_shows(root, akq.equilibrium(b=2, stack=2.5), "ready")


def test_what_was_entered_outlasts_a_reload(early):
    root, start = early(FRONT, "front-monsters")
    root.get_by_role("button", name="One in four").click()
    root.page.wait_for_url("**front-monsters.p=25*")
    root.page.reload()
    assert_shows(root, front.monsters(p=0.25))
    root.locator("[name=p-exact]").fill("12.34")
    root.locator("[name=p-exact]").press("Enter")
    root.page.reload()
    start()
    assert_shows(root, front.monsters(p=0.1234), "ready")


def test_a_deal_waits_for_python_and_played_hands_cannot_be_overwritten(early):
    root, start = early(AKQ, "akq-table-play")
    root.get_by_role("button", name="Deal").click()
    start()
    expect(root.locator(".toy-question")).to_contain_text("Hand 1.")
    root, _ = early(f"{AKQ}?akq-table-play.hands=7w", "akq-table-play")
    expect(root.get_by_role("button", name="Deal")).to_be_disabled()


def test_every_press_of_next_round_counts(early):
    root, _ = early("book/lab/self_play.html", "self-play-circles")
    root.get_by_role("button", name="Next round").click()
    expect(root.locator(".toy-readout")).to_contain_text("In round 3,")
    root.get_by_role("button", name="Next round").dblclick()
    expect(root.locator(".toy-readout")).to_contain_text("In round 5,")


def test_a_tools_example_is_drawn_and_its_solve_follows(early):
    root, start = early("book/lab/your_river.html", "your-river-tool")
    root.get_by_role("button", name="Flush", exact=True).click()
    assert_shows(root, tool(**tool.presets["Flush"]))
    root.get_by_role("button", name="Solve", exact=True).click()
    start()
    expect(root.get_by_role("button", name="Save CSV")).to_be_enabled(timeout=120_000)
    expect(root.get_by_label("Board")).to_have_value(tool.presets["Flush"]["board"])


def test_without_the_builds_replies_python_answers(visit):
    def prepare(page):
        page.route("**/replies/*", lambda route: route.fulfill(status=404))

    page = visit(f"{FRONT}?front-monsters.p=10", prepare=prepare, expect_errors=True)
    assert_shows(page.locator("#front-monsters"), front.monsters(p=0.1), "ready")
