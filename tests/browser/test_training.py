"""The trainer in a browser: keys and thumbs, and progress across tabs, devices and a storage that fails."""

import re

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED
from support import ROOT
from visits import loading
from visits.hurry import boxes, click, come_back

pytestmark = pytest.mark.no_typesetting

TRAIN = "book/train.html#train-trainer?train-trainer.skill=heads_up&train-trainer.shuffle=1"
STORED = ROOT / "tests" / "reference" / "progress_v1.csv"
FILL_THE_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; n++) try { localStorage[`junk ${n}`] = "x".repeat(size) } catch { size >>= 1 }
}"""
BLOCK_THE_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError") } });
}"""


def play(page, hands):
    for _ in range(hands):
        expect(page.locator("#train-trainer [data-key=f]")).to_be_enabled()
        page.keyboard.press("f")
        expect(page.locator("#train-trainer .toy-readout")).to_contain_text("Today:")
        page.keyboard.press("n")
        expect(page.locator("#train-trainer .toy-readout")).not_to_contain_text("Today:")


def assert_answers(page, count):
    expect(page.locator("#train-progress .toy-readout")).to_contain_text(f"Answers so far: {count}.")


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path()


def test_one_thumb_plays_every_kind_of_hand_without_scrolling_or_moving(visit):
    page = visit(
        "book/train.html#train-trainer", has_touch=True, is_mobile=True, viewport={"width": 375, "height": 740}
    )
    root, places = page.locator("#train-trainer"), set()
    for skill in "bluffing", "calling", "sizing", "river", "table", "knockouts":
        root.locator("select").select_option(skill)
        expect(root.locator("[name=question]")).to_have_value(re.compile(f"^{skill}"))
        for button in root.locator(".toy-buttons button").first, root.locator("[data-key=new]"):
            expect(button).to_be_enabled()
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            places.add(round(box["y"]))
            page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
            if button.get_attribute("data-key") != "new":
                expect(root.locator(".toy-readout a")).to_be_in_viewport()
        expect(root.locator(".toy-readout")).not_to_contain_text("Today:")
    assert len(places) == 1
    assert_answers(page, 6)
    loading.assert_accessible(page)


def test_an_action_that_is_too_soon_is_ignored_and_n_goes_on_from_a_sum(visit):
    root = visit(TRAIN).locator("#train-trainer")
    root.evaluate("""(root) => new Promise((resolve) => {
      root.addEventListener("settled", () => resolve(root.querySelector("[data-key=f]").click()), { once: true });
      root.querySelector("[data-key=new]").click();
    })""")
    root.locator("select").select_option("basics")
    expect(root.get_by_label("Your answer")).to_be_visible()
    root.get_by_label("Your answer").press_sequentially("1 in 3\n")
    expect(root.locator(".toy-readout")).to_contain_text("out of 1.")
    root.page.keyboard.press("n")
    expect(root.get_by_label("Your answer")).to_have_value("")


def test_two_tabs_share_their_progress_and_it_moves_by_file_and_is_erased(visit, site):
    one, other = visit(TRAIN), visit(f"{TRAIN}00")
    one.locator("[name=skill]").focus()  # where a key might choose another skill
    play(one, 2)
    play(other, 1)
    play(one, 1)
    expect(one.locator("[data-key=f]")).to_be_enabled()
    one.keyboard.press("f")
    one.keyboard.press("c")
    assert_answers(other, 5)
    come_back(one, site, "reload")
    come_back(one, site)
    assert_answers(one, 5)
    assert boxes(one.locator("#train-trainer"))["skill"] == "heads_up" and "progress" not in one.url.partition("#")[2]

    file, progress = saved(one, "Save progress"), one.locator("#train-progress")
    click(progress, "[data-key=ask]")
    click(progress, "button:text-is('Erase it all')")
    expect(other.locator("#train-progress .toy-readout")).to_contain_text("no answers here yet")
    play(other, 1)
    progress.locator("[type=file]").set_input_files([file, STORED, file])
    assert_answers(other, 6 + len(STORED.read_text("utf-8").splitlines()) - 3)
    expect(progress.locator(".toy-readout")).to_contain_text("The file is loaded")


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_a_storage_that_fails_is_named_and_loses_nothing(visit, site, trouble):
    def prepare(page):
        page.on("dialog", lambda dialog: warnings.append(dialog.type) or dialog.accept())
        if trouble == "blocked":
            page.add_init_script(BLOCK_THE_STORAGE)

    warnings = []
    page = visit(TRAIN, prepare=prepare, expect_errors=True, viewport={"width": 1200, "height": 900})
    page.locator(".toy-question").click()
    play(page, 1)
    if trouble == "full":
        page.evaluate(FILL_THE_STORAGE)
    play(page, 2)
    expect(page.locator("[role=alert]")).to_contain_text("full or blocked")
    page.reload()
    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    assert_answers(page, 3)
    assert warnings == ["beforeunload"] and saved(page, "Save them").read_text("utf-8").count("heads_up") == 3
    if trouble == "full":
        page.evaluate("delete localStorage['junk 0']")
        page.locator("#train-trainer").scroll_into_view_if_needed()
        play(page, 1)
        expect(page.locator("[role=alert]")).to_have_count(0)
        assert page.evaluate("JSON.stringify(localStorage)").count("heads_up") == 4


def test_a_reviews_mistakes_arrive_by_its_link_and_stay(visit, site):
    page = visit("book/lab/your_hands.html")
    page.get_by_role("link", name="Train on these mistakes").click()
    expect(page.locator("#train-trainer .toy-readout")).to_contain_text("You played this hand.", timeout=120_000)
    page.wait_for_url(lambda url: "sent=e" not in url)
    play(page, 1)
    page.goto(f"{site.url}book/train.html?train-trainer.skill=mine")
    expect(page.locator("#train-trainer .toy-readout")).to_contain_text("You played this hand.", timeout=120_000)
