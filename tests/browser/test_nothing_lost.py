"""What a reader typed, played or scored comes back: by Undo, and whichever way they return to it."""

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED, ONLY_LOOPBACK, find_chromium
from toypoker.drills import skills
from toypoker.figures import icm
from toypoker.figures.your_river import tool
from visits import loading
from visits.hurry import boxes, carried, click, clipboard, come_back, go_elsewhere, paste
from visits.phone import PHONE

pytestmark = pytest.mark.no_typesetting

AKQ, PRACTICE, RIVER = "book/basics/akq.html", "book/practice.html", "book/lab/your_river.html"
LONG = 120_000


def press(root, name):
    click(root, f"button:text-is('{name}')")


def play(table, hands):
    for number in hands:
        expect(table.locator(".toy-question")).to_contain_text(f"Hand {number}.", timeout=LONG)
        table.locator("button:text-is('Check')").press("Enter")
    expect(table.locator(".toy-question")).to_contain_text(f"Hand {hands[-1] + 1}.")


def test_each_pasted_spot_comes_back_past_any_examples_and_a_reload(visit, site):
    page = visit(RIVER, prepare=lambda page: page.set_viewport_size(PHONE))
    root = page.locator(f"#{tool.id}")
    undo = root.locator("[data-undo]")
    press(root, "Blank")
    expect(undo).to_be_hidden()
    paste(page, "oop", "AA, QJs")
    root.locator("[name=pot]").fill("18bb")
    first = boxes(root)
    press(root, "Flush")
    expect(undo).to_be_in_viewport()
    press(root, "Paired")
    paste(page, "ip", "KK, oops")
    second = boxes(root)
    press(root, "Reset")
    come_back(page, site, "reload")
    loading.assert_fits_its_window(page)
    for button, spot in ("Undo", second), ("Undo", first), ("Redo", second), ("Undo", first):
        press(root, button)
        assert boxes(root) == spot
    expect(undo).to_be_hidden()
    expect(root).not_to_have_attribute("data-stale", "")


def test_typed_chips_come_back_after_a_preset_or_many_arrow_keys(visit):
    root = visit("book/icm/model.html").locator("#icm-equities")
    box, undo = root.locator("[name=stack1-exact]"), root.locator("[data-undo]")
    preset = next(label for label, values in icm.equities.presets.items() if "stack1" in values)
    root.locator("[name=stack1]").press("ArrowLeft")
    press(root, preset)
    press(root, "Reset")
    expect(undo).to_be_hidden()

    def arrows():
        root.locator("[name=stack1]").focus()
        for _ in range(35):  # more than Undo has steps
            root.page.keyboard.press("ArrowLeft")

    for replace in arrows, lambda: press(root, preset):
        box.fill("4,251,234")
        replace()
        press(root, "Undo")
        expect(root.locator(".toy-readout")).to_have_text(icm.equities(stack1=4_251_234).readout)
        expect(undo).to_be_hidden()
        root.page.wait_for_url(lambda url: carried(url, icm.equities).get("stack1") == "4251234")
    box.fill("7,000")
    press(root, preset)
    undo.hover()
    loading.assert_accessible(root.page)


def test_a_practice_link_gives_only_the_question(visit, site):
    page = visit(PRACTICE)
    root = page.locator("#practice-basics")
    field, readout = root.get_by_label("Your answer"), root.locator(".toy-readout")
    seed = boxes(root)["basics"]
    field.fill("0.0")
    click(root, "[data-link]")  # which must not hand in the answer
    expect(root.locator(".toy-message")).to_contain_text("Link copied")
    field.fill(f"{skills.deal('basics', int(seed))().answer:.1%}")
    press(root, "Check")
    click(root, "[data-link]")
    assert clipboard(page) == page.url == f"{site.url}{PRACTICE}#practice-basics?practice-basics.basics={seed}"

    theirs = "practice-basics.basics={}&practice-basics.answer=0.01&practice-basics.basics_score=7-9-3-2"
    for seed, form in ("11", "?{}#practice-basics"), ("12", "#practice-basics?{}"):
        page.goto(site.url + PRACTICE + form.format(theirs.format(seed)))
        expect(root.locator(".toy-question")).to_have_text(skills.deal("basics", int(seed))().text, timeout=LONG)
        expect(readout).to_contain_text("Score: 1 of 1", timeout=LONG)
        expect(field).to_have_value("")


def test_a_link_to_other_hands_can_be_undone_but_no_hand_can(visit, site):
    page = visit(AKQ)
    table = page.locator("#akq-table-play")
    press(table, "Deal")
    play(table, [1, 2, 3])
    expect(table.locator("[data-undo]")).to_be_hidden()
    page.goto(f"{site.url}{AKQ}#akq-table-play?akq-table-play.hands=7x")
    play(table, [2])
    press(table, "Undo")
    expect(page.locator("#akq-table-reckoning [name=hands]")).to_have_value(boxes(table)["hands"], timeout=LONG)
    expect(table.locator(".toy-question")).to_contain_text("Hand 4.")


def assert_back_has_the_later_hands(page, site):
    table = page.locator("#akq-table-play")
    press(table, "Deal")
    play(table, [1, 2])
    page.wait_for_function(ALL_SETTLED, timeout=LONG)
    # Chromium does not keep alive a page that writes its address as it is left.
    page.wait_for_function("/reckoning.hands=\\d+xx/.test(location.hash) && !document.querySelector('[aria-busy]')")
    page.evaluate("window.firstVisit = true")
    go_elsewhere(page, site)
    page.goto(site.url + AKQ)
    play(table, [3, 4, 5])
    page.evaluate("history.go(-2)")
    page.wait_for_function("performance.getEntriesByType('navigation')[0].type !== 'navigate' || window.firstVisit")
    page.wait_for_function("document.querySelector('.toy-question').textContent.startsWith('Hand 6.')", timeout=LONG)
    page.wait_for_function("/reckoning.hands=\\d+x{5}/.test(location.hash)", timeout=LONG)


def test_a_held_key_goes_on_playing_and_back_to_an_earlier_visit_has_the_hands_played_since(visit, site):
    page = visit(AKQ)
    assert_back_has_the_later_hands(page, site)
    table, reckoning = page.locator("#akq-table-play"), page.locator("#akq-table-reckoning")
    page.wait_for_function(ALL_SETTLED, timeout=LONG)
    table.locator("button:text-is('Check')").focus()
    for number in range(7, 22):
        page.keyboard.down("Enter")
        expect(table.locator(".toy-question")).to_contain_text(f"Hand {number}.")
    page.keyboard.up("Enter")
    expect(reckoning.locator("tbody tr")).to_contain_text(["20 hands"])
    assert reckoning.locator("[data-reset]").count() == 0
    click(table, "[data-reset]")
    expect(reckoning.locator("tbody tr")).to_have_count(0)


def test_a_page_that_the_browser_kept_alive_has_them_too(browser, site):
    options = {
        "args": [ONLY_LOOPBACK, "--js-flags=--liftoff-only"],
        "ignore_default_args": ["--disable-back-forward-cache"],
    }
    with browser.browser_type.launch(executable_path=find_chromium(), **options) as keeping:
        page = keeping.new_page()
        page.goto(site.url + AKQ)
        page.wait_for_function(ALL_SETTLED, timeout=LONG)
        assert_back_has_the_later_hands(page, site)
        assert page.evaluate("window.firstVisit")
