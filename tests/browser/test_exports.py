"""A figure as a picture and in a frame, and the book as a PDF."""

import os
from unicodedata import normalize
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from harness import SITE, parsed
from toypoker.display.palette import light
from toypoker.figures import akq
from toypoker.site.downloads import PDF
from visits.hurry import click, clipboard


def exported(figure, kind):
    with figure.page.expect_download() as download:
        figure.locator(f"[data-picture={kind}]").click()
    assert download.value.suggested_filename == f"{figure.get_attribute('id')}.{kind}"
    return download.value.path()


@pytest.mark.no_typesetting
def test_a_picture_has_the_typed_values_and_the_light_colours_and_needs_nothing_of_the_page(visit):
    page = visit("book/basics/akq.html", prepare=lambda page: page.emulate_media(color_scheme="dark"))
    live, still = page.locator("#akq-equilibrium"), page.locator("#akq-rules")
    live.locator("[name=b-exact]").fill("300")  # with no Enter
    for figure, chart, colour in (live, akq.equilibrium(b=3), "call"), (still, akq.rules(), "K"):
        figure.locator("[data-more]").click()
        markup = exported(figure, "svg").read_text(encoding="utf-8")
        texts = {*ElementTree.fromstring(markup).itertext()}
        marks = [mark for panel in chart.panels for mark in panel.marks]
        wanted = {getattr(mark, name, "") for mark in marks for name in ("text", "label")}
        assert wanted | {panel.title for panel in chart.panels} <= texts | {""}
        assert "var(" not in markup and light(colour) in markup
        picture = Image.open(exported(figure, "png")).convert("RGB")
        colours = {"#{:02x}{:02x}{:02x}".format(*pixel) for _, pixel in picture.getcolors(10**6)}
        assert picture.width > 2000 and {"#ffffff", light(colour), light("ink")} <= colours
    assert page.locator("html").get_attribute("data-theme") == "dark"


@pytest.mark.no_typesetting
def test_what_embed_copies_is_the_live_figure_in_another_page(visit, site):
    figure = visit("book/basics/akq.html").locator("#akq-equilibrium")
    figure.locator("[name=b-exact]").fill("300")
    click(figure, "[data-more]")
    click(figure, "[data-embed]")
    expect(figure.locator(".toy-message")).to_contain_text("An iframe was copied")
    page, frame = figure.page, clipboard(figure.page)
    page.route(
        "**/host.html",
        lambda route: route.fulfill(body=f"<h1 style='height:200vh'>Poker</h1>{frame}", content_type="text/html"),
    )
    page.goto(f"{site.url}host.html")
    inside = page.frame_locator("iframe").locator(".toy-full")
    expect(inside).to_have_attribute("data-state", "ready", timeout=120_000)
    expect(inside.locator(".toy-readout")).to_have_text(akq.equilibrium(b=3).readout)
    assert page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "BODY"]
    inside.locator("[name=b]").fill("50")
    expect(inside.locator(".toy-readout")).to_have_text(akq.equilibrium(b=0.5).readout)


def test_the_front_page_links_to_a_pdf_only_if_there_is_one():
    assert bool(parsed("book/index.html").select(".toy-pdf a")) == (SITE / PDF).exists() >= bool(os.environ.get("CI"))


@pytest.mark.skipif(not (SITE / PDF).exists(), reason="`make pdf` has not been run")
def test_the_pdf_has_every_chapter_at_its_page_in_the_contents_with_its_figures():
    book = PdfReader(SITE / PDF)

    def words(page):
        return "".join(normalize("NFKC", book.pages[page].extract_text()).replace("ʼ", "’").split())

    titles = {normalize("NFKC", item.title): item for item in book.outline}
    starts = {"".join(title.split()): book.get_destination_page_number(item) for title, item in titles.items()}
    assert sum(title[0].isdigit() for title in starts) == 23 and sorted(starts.values()) == [*starts.values()]
    contents = words(0)
    for title, page in [*starts.items()][1:]:
        assert f"{title}{page + 1}" in contents and (title in words(page) or not title.isascii()), title
    first, second = (starts[title] for title in starts if title.startswith(("1.", "2.")))
    chapter = "".join(map(words, range(first, second)))
    for part in parsed("book/basics/akq.html").select("figcaption, .solution p:not(:has(.math))"):
        assert "".join(part.text.split())[:30] in chapter, part.text
    assert "Thecards,andhowofteneachisheld" in chapter and "\\frac" not in chapter and "assert" not in chapter
    links = [note.get_object().get("/A", {}).get("/URI", "") for page in book.pages for note in page.get("/Annots", ())]
    assert len(links) > 500 and not [link for link in links if link.startswith("file:")]
