"""The front page, and the frame that every page shares."""

import pytest
from playwright.sync_api import expect

from harness import SCALES
from toypoker.site.prose import PICTURES
from visits.loading import hold_python, resize

pytestmark = pytest.mark.no_typesetting


def test_the_front_page_has_a_picture_for_each_part_and_tool_and_leads_to_japanese(visit):
    page = visit("book/index.html", wait=False, prepare=hold_python)
    pictures = page.locator(".toy-gallery .toy-thumbnail:has(svg)")
    assert {picture.get_attribute("href") for picture in pictures.all()} == {f"{name}.html" for name in PICTURES}
    expect(page.locator("#three-ways-in li")).to_have_count(3)
    fonts = page.evaluate("document.fonts.ready.then((all) => [...all].map((font) => [font.family, font.status]))")
    assert {family for family, status in fonts if status == "loaded"} == {"Inter Variable", "Literata Variable"}
    page.locator("article").get_by_role("link", name="日本語ガイド").click()
    expect(page.locator("html")).to_have_attribute("lang", "ja")


def test_hand_grids_leave_the_column_and_cover_nothing(visit):
    page = visit("book/push_fold/heads_up.html", wait=False, prepare=hold_python)
    for width, least in (1280, 1.3), (1440, 1.5), (1920, 1.5):
        resize(page, {"width": width, "height": 900})
        assert min(page.locator("#heads-up-chart svg").evaluate_all(SCALES)) >= least
        figure, room = (page.locator(part).bounding_box() for part in ("#heads-up-chart", ".bd-article-container"))
        assert room["x"] < figure["x"] and figure["x"] + figure["width"] < room["x"] + room["width"]


def test_the_contents_open_and_get_out_of_the_way(visit):
    page = visit("book/appendix/glossary.html")
    page.locator(".secondary-toggle").click()
    page.locator("dialog[open]").get_by_role("link", name="Tournaments").click()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("#tournaments > h2")).to_be_in_viewport()
