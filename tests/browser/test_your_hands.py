"""The review of a reader's hands, in the page."""

import re

import pytest
from playwright.sync_api import expect

from hands.tables import told
from harness import ALL_SETTLED
from toypoker.figures.your_hands import tool
from visits.hurry import click, clipboard, paste
from visits.loading import without_a_cache

PAGE = "book/lab/your_hands.html"
LONG = 120_000
NAMES = "Secret_Sam", "<b>Zoë</b>", "たなか", "Me"
HANDS = [
    told([4, 14, 7, 9], 3, cards, moves, number, names=NAMES, most_seats=9)
    for number, (cards, moves) in enumerate([("Kh9d", "f allin f c"), ("AhAd", "allin f f f"), ("7h2c", "f allin")], 1)
]

pytestmark = pytest.mark.no_typesetting


def test_files_and_a_paste_are_reviewed_kept_and_opened_and_no_name_leaves(visit, site, tmp_path):
    site.served.clear()
    page = visit(PAGE, prepare=without_a_cache)
    root = page.locator(f"#{tool.id}")
    expect(root.locator(".toy-readout")).to_have_text(f"{tool().readout} Train on these mistakes")
    assert "numpy.zip" not in {file.name for file in site.served}

    root.locator("[name=prizes]").select_option("50-30-20")
    files = [tmp_path / "one.txt", tmp_path / "two.txt"]
    for file, text, encoding in zip(files, HANDS, ("utf-8-sig", "utf-16"), strict=False):
        file.write_text(text, encoding=encoding, newline="\r\n")
    with page.expect_file_chooser() as chooser:
        click(root, "[data-choose]")
    chooser.value.set_files(files)
    expect(root.locator(".toy-readout")).to_contain_text("of 2 hands", timeout=LONG)
    root.locator("[name=history]").click()
    page.evaluate("(text) => navigator.clipboard.writeText(text)", HANDS[2])
    page.keyboard.press("Control+V")
    chart = tool(history="\n\n".join(HANDS), prizes="50-30-20")
    expect(root.locator(".toy-readout")).to_contain_text(chart.readout, timeout=LONG)

    click(root, "[data-link]")
    expect(root.locator(".toy-message")).to_contain_text("none of your hands")
    assert "Sam" not in clipboard(page) + page.url
    with page.expect_download() as download:
        click(root, "[data-save]")
    assert download.value.path().read_text(encoding="utf-8").count("PokerStars hand #") == 3

    site.served.clear()
    page.reload()
    page.wait_for_function(ALL_SETTLED, timeout=LONG)
    expect(root.locator(".toy-readout")).to_contain_text(chart.readout, timeout=LONG)
    assert "numpy.zip" not in {file.name for file in site.served}  # so nothing was solved again

    with page.context.expect_page() as opening:
        root.get_by_text("Open this decision").first.click()
    with opening.value as other:
        in_bb = chart.table.rows[1][1].split("\n")[1]
        expect(other.locator(".toy-readout")).to_contain_text(re.compile(rf"outlined, .*\({in_bb}\)"), timeout=LONG)
        assert "Sam" not in other.url

    paste(page, "history", HANDS[0])  # over all that is there
    expect(root.locator("[name=history]")).to_have_value(HANDS[0])
    click(root, "[data-undo]")
    expect(root.locator(".toy-readout")).to_contain_text(chart.readout, timeout=LONG)
