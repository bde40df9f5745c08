"""Full screen, the lessons' links, printing and the classroom zip."""

import re
import subprocess
import sys
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED, SITE, sheets_of_paper
from visits import lessons
from visits.hurry import click, clipboard
from visits.loading import hold_python

AKQ = "book/basics/akq.html"
PROJECTOR = {"width": 1920, "height": 1080}


@pytest.mark.no_typesetting
def test_full_screen_is_large_live_linked_and_easy_to_leave(visit):
    page = visit(AKQ, prepare=lambda page: page.set_viewport_size(PROJECTOR))
    figure = page.locator("#akq-ev-by-size")
    label = figure.locator("svg text").first
    usual = label.bounding_box()["height"]
    figure.get_by_role("button", name="Full screen").click()
    page.wait_for_function("document.fullscreenElement?.id === 'akq-ev-by-size'")
    assert figure.bounding_box() == {"x": 0, "y": 0, **PROJECTOR}
    assert label.bounding_box()["height"] > 2 * usual
    expect(figure.locator(".toy-readout")).to_be_in_viewport(ratio=1)
    figure.get_by_role("button", name="Three pots").click()
    expect(figure.locator(".toy-readout")).to_contain_text("87.5%")
    click(figure, "[data-link]")
    expect(figure.locator(".toy-message")).to_contain_text("Link copied")
    assert clipboard(page).endswith("&view=full") and "#akq-ev-by-size?akq-ev-by-size.b=300&" in clipboard(page)
    for leave in (lambda: page.keyboard.press("Escape"), figure.get_by_role("button", name="Close").click):
        leave()
        page.wait_for_function("!document.fullscreenElement && !document.querySelector('.toy-full')")
        expect(figure).to_be_in_viewport()
        page.wait_for_url(clipboard(page).removesuffix("&view=full"))
        figure.get_by_role("button", name="Full screen").click()


@pytest.mark.no_typesetting
def test_a_lessons_link_opens_its_figure_at_its_values_before_python_starts(visit):
    page = visit("book/teach/lessons/basics.html", prepare=lambda page: page.set_viewport_size(lessons.SMALL_PROJECTOR))
    hold_python(page)
    page.locator("a.toy-live[href*='akq-equilibrium.b=50']").first.click()
    links = lessons.links_in("book/teach/lessons/basics.html")
    lessons.assert_fills_the_screen(page, next(link for link in links if "akq-equilibrium.b=50" in link.query))


@pytest.mark.no_typesetting
def test_a_figure_that_a_link_shows_alone_closes_if_it_cannot_start(visit):
    def prepare(page):
        page.route("**/worker.js", lambda route: route.abort())

    page = visit(f"{AKQ}?view=full#akq-equilibrium", prepare=prepare, expect_errors=True)
    expect(page.locator("#akq-equilibrium")).to_have_attribute("data-state", "error")
    expect(page.locator(".toy-full")).to_have_count(0)


def test_the_summary_prints_on_one_page_and_the_dark_theme_in_the_light_ones_colours(visit):
    page = visit("book/teach/summary.html")
    page.evaluate("MathJax.startup.promise")
    assert sheets_of_paper(page, "A4") == sheets_of_paper(page, "Letter") == 1
    text = page.locator("article td").first
    light = text.evaluate("(e) => getComputedStyle(e).color")
    page.emulate_media(color_scheme="dark")
    expect(text).not_to_have_css("color", light)
    page.emulate_media(media="print")
    expect(text).to_have_css("color", light)
    page.emulate_media(media="screen")
    expect(text).not_to_have_css("color", light)


def test_the_zip_runs_by_itself(browser, site, tmp_path):
    with ZipFile(SITE / "poker-toy-games.zip") as archive:
        archive.extractall(tmp_path / "a folder")
    folder = tmp_path / "a folder" / "poker-toy-games"
    assert {file.relative_to(SITE) for file in SITE.rglob("*") if file.is_file() and file.suffix != ".zip"} <= {
        file.relative_to(folder) for file in folder.rglob("*")
    }
    command = [sys.executable, "-I", "-S", folder / "serve.py", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            url = re.search(r"http\S+", server.stdout.readline())[0]
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(url)
                page.get_by_role("link", name="Build your own game").first.click()
                page.wait_for_url("**/build.html")
                page.wait_for_function(ALL_SETTLED, timeout=120_000)
                page.get_by_role("button", name="Kuhn poker").click()
                expect(page.locator("#builder-game .toy-readout")).to_contain_text("IP gets 52.78%")
                expect(page.locator("mjx-container").first).to_be_visible()
        finally:
            server.terminate()
