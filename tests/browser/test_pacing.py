"""What waits for the reader: guesses, answers, side roads and the code. And the pieces that move."""

import re

import pytest
from playwright.sync_api import expect

from harness import CHANGE, pages, parsed
from visits.hurry import come_back
from visits.loading import hold_python
from visits.phone import PHONE

AKQ, AKQJ = "book/basics/akq.html", "book/basics/akqj.html"
FIRST_CONTROL = """document.querySelector(".explorable :is(.toy-control:not([hidden]), .toy-buttons > button)")
  .getBoundingClientRect().bottom"""
MOVING = f"""(change) => ({CHANGE})(change)
  .then(() => document.querySelector(".toy-pieces").getAnimations({{ subtree: true }}).length)"""

pytestmark = pytest.mark.no_typesetting


def test_a_guess_comes_back_beside_the_answer_and_outlasts_a_reload(visit, site):
    page = visit("book/icm/model.html", viewport=PHONE, has_touch=True)
    guess, answer = page.locator(".toy-guess"), page.locator(".toy-answer")
    guess.get_by_role("button", name="No", exact=True).tap()
    guess.get_by_role("button", name="Cy").tap()
    guess.get_by_role("button", name="Ann").press("Enter")
    expect(guess.locator("[aria-pressed=true]")).to_have_text(["No", "Ann"])
    expect(answer).to_be_hidden()
    page.locator(".toy-reveal").first.press("Enter")
    for _ in "now", "after a reload":
        verdicts = answer.locator(".toy-guessed:visible")
        expect(verdicts).to_have_text(["✓ You guessed “No”, and you were right.", "✗ You guessed “Ann”."])
        come_back(page, site, "reload")


def test_an_answer_waits_until_its_own_figure_has_been_tried(visit):
    page = visit(AKQJ)
    first, second, third = page.locator(".toy-predicted").all()[:3]
    page.locator("#akqj-callers").get_by_role("button", name="Bet $300").click()
    expect(page.locator("#akqj-callers .toy-readout")).to_contain_text("$15")
    assert first.is_hidden()  # the pointer is still on the figure
    page.mouse.move(0, 0)
    assert first.is_visible() and second.is_hidden()
    page.locator("#akqj-equilibrium [name=p]").press("ArrowRight")
    expect(second).to_be_visible()
    assert third.is_hidden()


def test_everything_shows_with_no_script_and_on_paper(visit):
    page = visit(AKQJ, wait=False, java_script_enabled=False)
    for part in page.locator(".toy-predicted, .cell_input, .toy-options, .toy-side-road > summary").all()[:9]:
        assert part.is_visible()
    assert page.locator(".toy-reveal:visible, .toy-code-switch:visible").count() == 0

    page = visit(AKQJ, wait=False, prepare=hold_python)
    waiting = page.locator(".toy-predicted, #akqj-against-solver").all()
    assert len(waiting) > 3 and not any(part.is_visible() for part in waiting)
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert all(part.is_visible() for part in waiting) and page.locator(".toy-reveal:visible").count() == 0


@pytest.mark.parametrize(
    "link", ["?akqj-against-solver.p=25#akqj-against-solver", "#akqj-against-solver?akqj-against-solver.p=25&view=full"]
)
def test_a_link_opens_a_figure_on_a_side_road(visit, link):
    figure = visit(AKQJ + link).locator("#akqj-against-solver")
    expect(figure.locator("svg")).to_be_in_viewport()
    expect(figure.locator("[name=p-exact]")).to_have_value("25")


def test_one_switch_shows_the_code_on_every_page(visit, site):
    page = visit(AKQ, wait=False, viewport=PHONE)
    assert "assert" not in page.inner_text("article.bd-article")
    page.get_by_role("switch", name="Code").click()
    page.goto(site.url + AKQJ)
    expect(page.get_by_role("switch", name="Code")).to_be_checked()
    assert "assert" in page.inner_text("article.bd-article")
    page.get_by_role("switch", name="Code").press("Space")
    assert "assert" not in page.inner_text("article.bd-article")
    page.goto(site.url + "book/lab/write_a_solver.html")
    assert "assert" in page.inner_text("article.bd-article") and not page.get_by_role("switch").count()


def test_no_formula_that_sympy_printed_stays_when_the_code_goes():
    shown = [cell for address in pages() for cell in parsed(address).select(".toy-code-may-hide .cell.tag_result")]
    assert len(shown) > 30 and not any(cell.select(".math") for cell in shown)


def test_the_sidebar_has_the_tools_first_and_marks_the_core():
    entries = parsed(AKQ).select("nav.bd-links .toctree-l1 > a")[1:]
    assert [entry.text for entry in entries[:5]] == [
        "Your own river",
        "Your own tournament",
        "Your own hands",
        "Train",
        "Practice",
    ]
    assert [entry.text.split(".")[0] for entry in entries if entry.select(".toy-core")] == [
        "1",
        "2",
        "3",
        "4",
        "6",
        "10",
        "11",
        "15",
    ]


def test_a_hand_has_one_colour_and_the_article_a_has_none():
    article = parsed(AKQ).article
    assert article.select(".toy-hand.toy-Q") and r"\class{toy-Q}{f}" in article.text
    after_aces = {re.match(r"\W*(\w*)", str(ace.next_sibling))[1] for ace in article.select(".toy-hand.toy-A")}
    assert "has" in after_aces and not {"call", "big", "bigger", "game", "solver"} & after_aces


def test_each_core_chapter_has_something_to_move_within_two_screens(visit):
    page = visit("book/appendix/glossary.html", wait=False, viewport=PHONE, java_script_enabled=False)
    for address in page.eval_on_selector_all("nav a:has(.toy-core)", "(links) => links.map((link) => link.href)"):
        page.goto(address)
        assert page.evaluate(FIRST_CONTROL) < 2 * PHONE["height"], address
    assert "last_stand" in page.url


@pytest.mark.parametrize(("motion", "gliding"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_turned_down(visit, motion, gliding):
    page = visit("book/applications/two_sizes.html")
    page.emulate_media(reduced_motion=motion)
    count = page.evaluate(MOVING, ["two-sizes-sorting", "traps", "3"])
    page.emulate_media(reduced_motion="null")
    assert bool(count) == gliding


def test_on_a_phone_the_answer_is_above_many_sliders_and_they_hold_still(visit):
    figure = visit("book/icm/akq.html", viewport=PHONE).locator("#icm-river-explorer")
    readout, picture, slider = (figure.locator(part) for part in (".toy-readout", ".chart", "[name=bet]"))
    assert readout.bounding_box()["y"] < picture.bounding_box()["y"] < slider.bounding_box()["y"]
    slider.evaluate("(slider) => slider.scrollIntoView({ block: 'center', behavior: 'instant' })")
    before = slider.bounding_box()["y"]
    slider.press("End")
    expect(readout).to_contain_text("caps the bet")
    expect(readout).to_be_in_viewport(ratio=1)
    assert abs(slider.bounding_box()["y"] - before) < 2


def test_a_tool_lists_no_python(visit):
    tool = visit("book/lab/your_tournament.html").locator(".explorable")
    assert tool.locator(".toy-code").is_hidden() and tool.locator("[data-code]").is_visible()
