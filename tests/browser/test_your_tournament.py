"""The reader's own tournament, in the page."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED, sheets_of_paper
from toypoker.charts import Text
from toypoker.figures.your_tournament import tool
from visits.hurry import boxes, click, clipboard, come_back, paste
from visits.phone import PHONE

PAGE = "book/lab/your_tournament.html"
LONG = 120_000
NINE = "Player\tChips\n<b>Zoë</b> & 田中\t4,250,000\n" + "\n".join(f"Seat_{n}\t{n * 95}k" for n in range(2, 10))
PAYOUTS = "1st $52,000\n2nd $36,500\n3rd $26,000\n4th–6th $9,900\n7th–9th $5,000"

pytestmark = pytest.mark.no_typesetting


def assert_shows(root, **texts):
    chart = tool(**texts)
    expect(root.locator(".toy-readout")).to_have_text(chart.readout, timeout=LONG)
    assert root.locator("td").all_text_contents() == [cell for row in chart.table.rows for cell in row]


def test_a_pasted_final_table_needs_no_numpy_and_comes_back_by_link_and_by_back(visit, site):
    site.served.clear()
    page = visit(PAGE)
    root, texts = page.locator(f"#{tool.id}"), {"stacks": NINE, "payouts": PAYOUTS, "play_for": "2,000"}
    paste(page, "stacks", NINE)
    paste(page, "payouts", PAYOUTS)
    root.locator("[name=play_for]").fill("2,000")
    click(root, "[data-link]")
    expect(root.locator(".toy-message")).to_contain_text("Link copied")
    assert_shows(root, **texts)
    assert root.locator(".toy-notes b").count() == 0 and "numpy.zip" not in {file.name for file in site.served}
    link = clipboard(page)
    come_back(page, site)
    assert_shows(root, **texts)
    page.goto("about:blank")
    page.goto(link)
    page.wait_for_function(ALL_SETTLED, timeout=LONG)
    assert_shows(root, **texts)
    assert boxes(root).items() >= texts.items()


def test_large_fields_get_the_native_values_and_the_longest_table_prints_on_one_sheet(visit):
    page = visit(PAGE)
    root = page.locator(f"#{tool.id}")
    root.get_by_role("button", name="Money bubble").click()
    assert_shows(root, **tool.presets["Money bubble"])
    others = "\n".join(str(5000 + 7919 * seat % 90_001) for seat in range(400))
    root.locator("[name=field]").select_option("list")
    paste(page, "others", others)
    assert_shows(root, **tool.presets["Money bubble"] | {"field": "list", "others": others})

    thirty = "\n".join(f"A_long_screen_name_{seat} {31_000 * seat:,}" for seat in range(1, 31))
    root.get_by_role("button", name="Final table").click()
    paste(page, "stacks", thirty)
    assert_shows(root, stacks=thirty)
    page.evaluate("window.print = () => { window.printed = true; }")
    click(root, "[data-print]")
    page.wait_for_function("window.printed")
    assert sheets_of_paper(page, "A4") == sheets_of_paper(page, "Letter") == 1


def test_on_a_phone_the_deal_is_all_in_view(visit):
    table = visit(PAGE, viewport=PHONE).locator(f"#{tool.id} .toy-table")
    assert table.evaluate("(box) => box.scrollWidth <= box.clientWidth")


def test_link_copied_stays_when_an_earlier_request_has_already_drawn_what_was_typed(visit):
    page = visit(PAGE)
    root = page.locator(f"#{tool.id}")
    root.locator("[name=play_for]").fill("2,000")
    root.evaluate("(figure) => figure.dispatchEvent(new CustomEvent('picked', { detail: {} }))")  # the box keeps focus
    assert_shows(root, play_for="2,000")
    expect(root).not_to_have_attribute("aria-busy", "true")
    click(root, "[data-link]")
    page.wait_for_timeout(1000)
    expect(root.locator(".toy-message")).to_contain_text("Link copied")


def test_push_fold_is_solved_walked_fixed_copied_and_printed(visit, site):
    page = visit(PAGE)
    root, texts = page.locator(f"#{tool.id}"), dict(tool.presets["Push/fold"])

    def assert_solved(**changes):
        texts.update(changes)
        expect(root.locator(".toy-readout")).to_have_text(tool(**texts).readout, timeout=LONG)
        expect(root.locator(".toy-hands")).to_have_text(tool(**texts).hands)

    expect(root.locator("[data-hands]")).to_be_hidden()
    root.get_by_role("button", name="Push/fold", exact=True).click()
    assert_solved()
    root.get_by_role("button", name="Dee shoves").click()
    assert_solved(line="f f f allin")
    seats = root.locator(".toy-panel svg").first
    seats.click(position={"x": seats.bounding_box()["width"] - 20, "y": 30})
    assert_solved(line="f f f allin f")
    root.locator("[name=fixed]").select_option("BTN")
    paste(page, "fixed_range", "random")
    assert_solved(fixed="BTN", fixed_range="random")
    click(root, "[data-hands]")
    expect(root.locator(".toy-message")).to_contain_text("Range copied")
    assert clipboard(page) == tool(**texts).hands
    come_back(page, site)
    assert_solved()
    page.evaluate("window.print = () => { window.printed = true; }")
    click(root, "[data-print]")
    page.wait_for_function("window.printed")
    assert sheets_of_paper(page, "A4") == sheets_of_paper(page, "Letter") == 1


def test_a_satellite_is_corrected_with_the_same_deals_as_natively(visit):
    """Seven seats, since a showdown's number then needs more bits than the page's default integer has."""
    stacks = "40bb 40bb 40bb 40bb 50bb 2bb 1bb"
    texts = {"stacks": stacks, "payouts": "6 x 100", "blinds": "", "ante": "", "show": "push-fold"}
    texts["line"] = "f f f f allin"
    page = visit(f"{PAGE}#{tool.id}?{urlencode({f'{tool.id}.{name}': text for name, text in texts.items()})}")
    root, chart = page.locator(f"#{tool.id}"), tool(**texts)
    expect(root.locator(".toy-readout")).to_have_text(chart.readout, timeout=LONG)
    shown = root.locator(".toy-panel").nth(1).locator("svg text").all_text_contents()
    assert sorted(shown) == sorted(mark.text for mark in chart.panels[1].marks if isinstance(mark, Text))


def test_a_field_at_the_limits_can_be_stopped_and_goes_on(visit):
    page = visit(PAGE)
    root = page.locator(f"#{tool.id}")
    texts = {"payouts": "1st $900,000\n2nd–2000th $1,000", "left": "12,000", "average": "700k"}
    root.locator("[name=field]").select_option("average")
    for name, text in texts.items():
        paste(page, name, text)
    page.keyboard.press("Enter")
    root.get_by_role("button", name="Cancel").click(timeout=LONG)
    expect(root.locator(".toy-readout")).to_contain_text("Stopped.")
    root.get_by_role("button", name="Go on").click()
    expect(root.locator(".toy-readout")).to_contain_text("Working it out…")
