"""The reader's own tournament, in the page."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from harness import sheets_of_paper
from toypoker.figures.your_tournament import tool
from visits.hurry import click, clipboard, paste
from visits.loading import without_a_cache

PAGE = "book/lab/your_tournament.html"
LONG = 120_000
NINE = "Player\tChips\n<b>Zoë</b> & 田中\t4,250,000\n" + "\n".join(f"Seat_{n}\t{n * 95}k" for n in range(2, 10))
PAYOUTS = "1st $52,000\n2nd $36,500\n3rd $26,000\n4th–6th $9,900"
LAST_PRIZE = "7th $5,000"

pytestmark = pytest.mark.no_typesetting


def assert_shows(root, **texts):
    chart = tool(**texts)
    expect(root.locator(".toy-readout")).to_have_text(chart.readout, timeout=LONG)
    assert root.locator("td").all_text_contents() == [cell for row in chart.table.rows for cell in row]


def test_a_pasted_final_table_needs_no_numpy_and_the_longest_table_prints_on_one_sheet(visit, site):
    site.served.clear()
    page = visit(PAGE, prepare=without_a_cache)
    root = page.locator(f"#{tool.id}")
    paste(page, "stacks", NINE.replace("\n", "\r\n"))
    paste(page, "payouts", f"{PAYOUTS}\r\n")
    assert_shows(root, stacks=NINE, payouts=PAYOUTS)
    page.keyboard.type(f"{LAST_PRIZE}\n")  # which enters the text, and adds a line
    assert_shows(root, stacks=NINE, payouts=f"{PAYOUTS}\n{LAST_PRIZE}")
    expect(root.locator("[name=payouts]")).to_have_value(f"{PAYOUTS}\n{LAST_PRIZE}\n")
    expect(root).not_to_have_attribute("data-stale", "")
    expect(root.locator("[data-hands]")).to_be_hidden()
    assert root.locator(".toy-notes b").count() == 0 and "numpy.zip" not in {file.name for file in site.served}

    thirty = "\n".join(f"A_long_screen_name_{seat} {31_000 * seat:,}" for seat in range(1, 31))
    paste(page, "stacks", thirty)
    assert_shows(root, stacks=thirty, payouts=f"{PAYOUTS}\n{LAST_PRIZE}")
    page.evaluate("window.print = () => { window.printed = true; }")
    click(root, "[data-print]")
    page.wait_for_function("window.printed")
    assert sheets_of_paper(page, "A4") == sheets_of_paper(page, "Letter") == 1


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


def test_push_fold_is_solved_walked_and_copied(visit):
    texts = {"stacks": "Al 7500\nBo 6000\nCy 9000", "payouts": "50, 30, 20", "blinds": "500/1000", "show": "push-fold"}
    linked = {f"{tool.id}.{name}": text.replace("\n", "\r\n") for name, text in texts.items()}
    page = visit(f"{PAGE}#{tool.id}?{urlencode(linked)}")
    root = page.locator(f"#{tool.id}")

    def assert_solved(**changes):
        chart = tool(**texts | changes)
        expect(root.locator(".toy-readout")).to_have_text(chart.readout, timeout=LONG)
        expect(root.locator(".toy-hands")).to_have_text(chart.hands)
        expect(root).not_to_have_attribute("data-stale", "")
        return chart

    assert_solved()
    root.locator(".toy-buttons button", has_text="shoves").click()
    assert_solved(line="allin")
    seats = root.locator(".toy-panel svg").first
    table = seats.bounding_box()
    seats.click(position={"x": table["width"] / 2, "y": table["height"] - 20})  # the big blind
    chart = assert_solved(line="allin f")
    expect(root.locator(".toy-tip")).to_have_count(0)
    click(root, "[data-hands]")
    expect(root.locator(".toy-message")).to_contain_text("copied")
    assert clipboard(page) == chart.hands


def test_bounties_wait_for_the_payouts_and_are_solved_as_they_are_natively(visit):
    texts = {"stacks": "Al 7500\nBo 6000\nCy 9000", "bounties": "Bo $90, others $20", "blinds": "500/1000"}
    texts |= {"payouts": "", "show": "push-fold", "line": "f allin", "hero": "Q8s"}
    page = visit(f"{PAGE}#{tool.id}?{urlencode({f'{tool.id}.{name}': text for name, text in texts.items()})}")
    root = page.locator(f"#{tool.id}")
    expect(root.locator(".toy-readout")).to_contain_text("Now give the payouts", timeout=LONG)
    root.locator("[name=payouts]").fill("$50, $30, $20")
    root.locator("[name=knockout]").select_option("plain")
    chart = tool(**texts | {"payouts": "$50, $30, $20", "knockout": "plain"})
    expect(root.locator(".toy-readout")).to_have_text(chart.readout, timeout=LONG)
    assert "Knocking out Bo pays $90 at once." in chart.readout and root.locator(".toy-panel").count() == 5


def test_the_blinds_fetch_the_lp_solver_only_when_asked_and_link_to_their_chapter(visit, site):
    site.served.clear()
    texts = {"stacks": "15bb 20bb", "payouts": "", "blinds": "", "show": "push-fold"}
    pairs = urlencode({f"{tool.id}.{name}": text for name, text in texts.items()})
    page = visit(f"{PAGE}#{tool.id}?{pairs}", prepare=without_a_cache)
    root = page.locator(f"#{tool.id}")
    expect(root.locator(".toy-readout")).to_contain_text("only a shove or a fold", timeout=LONG)
    assert "highs.wasm" not in {file.name for file in site.served}
    click(root, "[data-key=battle]")
    expect(root.locator(".toy-readout")).to_contain_text("gain the small blind 0.077bb a hand", timeout=LONG)
    click(root, "[data-key=raise]")
    expect(root.locator(".toy-readout")).to_contain_text("Against a raise", timeout=LONG)
    root.locator(".toy-readout a").click()
    expect(page.locator("article h1")).to_contain_text("When shoving is not enough")
