"""Hand histories and lists with two readings, pasted into the page."""

import pytest
from playwright.sync_api import expect

from hands import many, written
from toypoker.charts.played_river import unfit_river
from toypoker.figures import your_river, your_tournament
from toypoker.histories import read_histories
from visits.hurry import boxes, carried, click, clipboard, come_back, paste

TOURNAMENT, RIVER = your_tournament.tool, your_river.tool
LONG = 120_000
SMALL = {"size": 3, "short": 0, "tournament": True}

pytestmark = pytest.mark.no_typesetting


def test_a_file_of_hands_is_picked_from_linked_kept_and_undone(visit, site):
    page = visit("book/lab/your_tournament.html")
    root, file = page.locator(f"#{TOURNAMENT.id}"), many(8, "ipoker", **SMALL)
    readout, picked = root.locator(".toy-readout"), read_histories(file)[6]
    paste(page, "stacks", "<b>Al</b> 700\nBo 800")
    expect(readout).to_contain_text("Now give the payouts")
    expect(root.locator(".toy-account")).to_contain_text("<b>Al</b> has 700")
    paste(page, "stacks", file)
    root.locator(".toy-answers button").nth(6).click()
    expect(readout).to_contain_text(f"This is {picked.name}.")
    expect(root.locator(".toy-hands")).to_be_visible(timeout=LONG)
    expect(root.locator("[aria-pressed=true]")).to_be_focused()
    assert boxes(root)["blinds"] == f"{picked.small_blind}/{picked.big_blind}"

    answer = readout.text_content()
    click(root, "[data-link]")
    expect(root.locator(".toy-message")).to_contain_text("Link copied")
    link = clipboard(page)
    assert carried(link, TOURNAMENT)["history"] == picked.text
    come_back(page, site)
    expect(readout).to_have_text(answer, timeout=LONG)
    expect(root.locator(".toy-answers button")).to_have_count(8)
    click(root, "[data-undo]")
    expect(root.locator("[name=stacks]")).to_have_value("<b>Al</b> 700\nBo 800")
    expect(root.locator(".toy-answers")).to_have_count(0)
    page.goto(link)
    expect(readout).to_have_text(answer, timeout=LONG)


def test_a_list_with_two_readings_waits_for_a_press_and_its_link_keeps_the_choice(visit):
    page = visit("book/lab/your_tournament.html")
    root = page.locator(f"#{TOURNAMENT.id}")
    paste(page, "stacks", "Name,Starting stack,Current stack\nAl,1000,1700\nBo,1000,300")
    paste(page, "payouts", "70, 30")
    expect(root.locator(".toy-offer[data-open]")).to_be_visible()
    expect(root.locator("td")).to_have_count(0)
    root.get_by_role("button", name="Current stack").click()
    expect(root.locator("td", has_text="1,700")).to_be_visible()
    click(root, "[data-link]")
    expect(root.locator(".toy-message")).to_contain_text("Link copied")
    link = clipboard(page)
    click(root, "[data-reset]")
    expect(root.locator(".toy-offer")).to_have_count(0)
    page.goto(link)
    expect(root.locator("td", has_text="1,700")).to_be_visible()


def test_a_history_in_a_box_of_one_line_fills_in_the_river(visit):
    page = visit("book/lab/your_river.html")
    root = page.locator(f"#{RIVER.id}")
    dealt = (written("pokernow", seed, size=2, short=0)[0] for seed in range(99))
    text, second, *_ = (text for text in dealt if not unfit_river(read_histories(text)[0]))
    paste(page, "pot", text)
    expect(root.locator(".toy-readout")).to_have_text(RIVER(history=text).readout)
    assert boxes(root)["oop"] == "" and boxes(root)["history"] == text.strip()
    first = boxes(root)
    paste(page, "history", second)
    expect(root.locator(".toy-readout")).to_have_text(RIVER(history=second).readout)
    click(root, "[data-undo]")
    assert boxes(root) == first
    expect(root.locator("[data-undo]")).to_be_hidden()
