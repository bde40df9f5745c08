"""Every page is opened once, for what can differ from page to page. The checks themselves are in `tests/visits/`."""

import re

import pytest

from harness import pages
from toypoker.figures import find
from visits import drawing, lessons, loading, phone

# The same code writes every figure, so these stand for all in the slow checks.
SAMPLES = "book/basics/akq.html", "book/lab/your_tournament.html"
# The other worksheets and keys hold only the chapters' exercises, as `test_built_files.py` checks.
PAGES = [page for page in pages() if not re.search(r"(worksheets|answers)/(?!basics|assignment)", page)]


def assert_fetches_only_what_it_needs(address, figures, fetched):
    assert figures or not fetched & {"explorable.js", "pyodide.js", "d3.min.js"}
    assert any(figure.needs_lp for figure in figures) or "highs.wasm" not in fetched
    assert "numpy.zip" not in fetched or "your_river" in address  # a final table's equities need none
    assert not [name for name in fetched if name.startswith(("fontawesome", "fa-"))]
    assert "preflop.json" not in fetched or "push_fold" in address or "your_" in address or "practice" in address


@pytest.mark.parametrize("address", PAGES)
def test_on_a_phone_and_then_a_desktop(visit, site, address):
    site.served.clear()
    at_each_size = loading.open_at_each_size(visit, address, [lessons.SMALL_PROJECTOR, phone.PHONE])

    page = next(at_each_size)
    loading.assert_mathematics_is_set_and_nothing_is_left_raw(page)
    loading.assert_every_icon_and_card_is_drawn(page)
    loading.assert_fits_its_window(page)
    phone.assert_no_formula_is_cut_off(page)
    if address in SAMPLES:
        loading.assert_accessible(page)
        phone.assert_read_outs_fit(page)
        phone.assert_every_figure_prints_on_one_sheet(page)
        page.emulate_media(color_scheme="dark")

    page = next(at_each_size)
    loading.assert_fits_its_window(page)
    if address in SAMPLES:
        assert page.locator("html").get_attribute("data-theme") == "dark"
        loading.assert_accessible(page)
    figures = [*map(find, page.eval_on_selector_all(".explorable", "(all) => all.map((e) => e.dataset.figure)"))]
    for figure in figures:
        drawing.assert_a_change_is_drawn(page, figure)
    drawing.assert_every_slider_reaches_its_top(page)
    assert len(page.workers) == bool(figures)
    assert_fetches_only_what_it_needs(address, figures, {file.name for file in site.served})
    if address in SAMPLES:
        lessons.assert_links_here_can_be_projected(page, address)
