"""Every page is opened once on a desktop and once on a phone. The checks themselves are in `tests/visits/`."""

from urllib.parse import unquote, urlsplit

import pytest

from harness import SITE, pages, parsed
from toypoker.figures import all_figures, find
from visits import hurry, loading, native, phone

every_page = pytest.mark.parametrize("address", pages())


def has_figures(address):
    return not any(part in address for part in ("/teach/", "/appendix/"))


def assert_finished(page):
    loading.assert_fits_its_window(page)
    loading.assert_mathematics_is_set_and_nothing_is_left_raw(page)
    loading.assert_every_icon_and_card_is_drawn(page)
    loading.assert_accessible(page)


@every_page
def test_on_a_light_desktop(visit, site, address):
    site.served.clear()
    page = loading.open_and_watch(visit, address)
    assert_finished(page)
    figures = [find(element.get_attribute("data-figure")) for element in page.locator(".explorable").all()]
    assert len({figure.id for figure in figures}) == len(figures)
    for figure in figures:
        native.assert_matches_native_python_at_both_ends_of_every_control(page, figure)

    assert len(page.workers) == bool(figures)
    fetched = {file.name for file in site.served}
    assert figures or not fetched & {"explorable.js", "pyodide.js", "d3.min.js"}
    assert any(figure.needs_lp for figure in figures) or "highs.wasm" not in fetched
    assert ("numpy.zip" in fetched) == ("your_river" in address)  # a final table's equities need none
    assert not [name for name in fetched if name.startswith(("fontawesome", "fa-"))]
    assert "preflop.json" not in fetched or "push_fold" in address or "your_" in address or "practice" in address
    for figure in figures:
        native.assert_the_builds_replies_are_pythons(page, figure)

    if has_figures(address) and "practice" not in address:
        page.eval_on_selector_all("[data-reset]", "(buttons) => buttons.forEach((button) => button.click())")
        hurry.assert_every_figure_keeps_one_state_and_has_it_after_back(page, site, figures)


@every_page
def test_on_a_dark_phone(visit, address):
    def dress(page):
        page.set_viewport_size(phone.PHONE)
        page.emulate_media(color_scheme="dark")

    page = loading.open_and_watch(visit, address, dress)
    assert_finished(page)
    phone.assert_no_formula_is_cut_off(page)
    if has_figures(address):
        phone.assert_read_outs_fit(page)
        phone.assert_every_figure_prints_on_one_sheet(page)


def test_every_figure_is_in_the_book_and_every_internal_link_lands(site):
    soups = {SITE / address: parsed(address) for address in pages()}
    assert {element["id"] for soup in soups.values() for element in soup.select(".toy-figure")} >= {
        figure.id for figure in all_figures()
    }
    for file, soup in soups.items():
        for link in (urlsplit(a["href"]) for a in soup.select("a[href]")):
            if not link.scheme:
                target = (file.parent / unquote(link.path)).resolve() if link.path else file
                assert target.exists(), f"{file} links to {link.geturl()}"
                assert not link.fragment or soups[target].find(id=unquote(link.fragment)), link.geturl()
