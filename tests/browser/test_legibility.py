"""Every figure can be read: on a phone, by keyboard, on a projector and on paper."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from harness import SCALES, sheets_of_paper
from visits.loading import hold_python
from visits.phone import PHONE


@pytest.mark.no_typesetting
def test_a_grid_is_read_by_keyboard_touch_and_pointer_and_a_wide_table_shows_that_there_is_more(visit):
    page = visit("book/push_fold/last_stand.html", has_touch=True, is_mobile=True, viewport=PHONE)
    live, built = page.locator("#last-stand-equity-grid"), page.locator("#last-stand-weights")
    keys = {"Tab": "AA:", "ArrowRight": "AKs:", "ArrowDown": "KK:", "ArrowLeft": "AKo:", "ArrowUp": "AA:"}
    for figure in live, built:
        figure.locator("[data-full-screen]").focus()
        for key, hand in keys.items():
            page.keyboard.press(key)
            expect(figure.locator(".toy-tip")).to_contain_text(hand)
            expect(figure.locator(".toy-pointed")).to_contain_text(hand)
        side = figure.locator("svg").bounding_box()["width"] / 13
        figure.locator("svg").tap(position={"x": side / 2, "y": 5.5 * side})
        expect(figure.locator(".toy-tip")).to_contain_text("A9o:")
        expect(figure.locator(".toy-tip")).to_be_in_viewport(ratio=0.999)
    live.locator("svg").hover(position={"x": 15, "y": 15})
    expect(live.locator(".toy-tip")).to_contain_text("AA: 85.20%")
    expect(built.locator("title").first).to_contain_text("0.45%")

    wide = page.locator(".toy-table", has_text="Weakest")
    wide.evaluate("(e) => (e.firstChild.style.visibility = 'hidden')")  # which leaves the shadows
    more_to_the_right = wide.screenshot()
    wide.evaluate("(e) => (e.scrollLeft = e.scrollWidth)")
    assert wide.screenshot() != more_to_the_right


@pytest.mark.parametrize("by", ["pointer", "touch", "keys"])
@pytest.mark.no_typesetting
def test_a_tip_keeps_its_place_when_python_starts_and_the_picture_is_drawn_again(visit, by):
    releases = []
    profile = {"has_touch": True, "is_mobile": True, "viewport": PHONE} if by == "touch" else {}
    page = visit(
        "book/push_fold/heads_up.html", wait=False, prepare=lambda page: releases.append(hold_python(page)), **profile
    )
    figure = page.locator("#heads-up-equilibrium[data-open]")
    expect(figure.locator(".toy-pointing")).to_be_visible()
    grid = figure.locator("svg:visible").nth(int(by != "keys"))
    side = grid.bounding_box()["width"] / 13
    if by == "keys":
        figure.locator("[data-full-screen]").focus()
        for key in "Tab", "ArrowRight", "ArrowDown":
            page.keyboard.press(key)
    else:
        (grid.tap if by == "touch" else grid.hover)(position={"x": 1.5 * side, "y": 1.5 * side})
    expect(grid.locator(".toy-tip")).to_contain_text("KK:")

    releases[0]()
    expect(figure).to_have_attribute("data-state", "ready", timeout=120_000)
    expect(grid.locator(".toy-tip")).to_contain_text("KK:")
    if by == "keys":
        page.keyboard.press("ArrowDown")
        expect(figure.locator(".toy-pointed")).to_contain_text("KQo:")


TIPS_OFF_THE_SCREEN = """(svg) => {
  const { left, top, width, height } = svg.getBoundingClientRect(), seen = new Map();
  const border = svg.closest(".toy-full")?.clientTop ?? 0;
  for (let i = 0.5; i < 10; i++) for (let j = 0.5; j < 10; j++) {
    const place = { clientX: left + (i * width) / 10, clientY: top + (j * height) / 10, bubbles: true };
    if (place.clientY < 0 || place.clientY > innerHeight) continue;
    svg.dispatchEvent(new PointerEvent("pointerdown", place));
    const tip = svg.querySelector(".toy-tip > g"), box = tip?.getBoundingClientRect();
    if (tip) seen.set(tip.textContent, box.top < border || box.bottom > innerHeight - border);
  }
  return [seen.size, [...seen].filter(([, off]) => off)];
}"""


@pytest.mark.no_typesetting
def test_a_tip_stays_on_the_screen(visit):
    page = visit("book/lab/write_a_solver.html#write-a-solver-matrix?view=full")
    picture = page.locator("#write-a-solver-matrix svg").first

    def assert_tips_are_in_sight():
        tips, off_the_screen = picture.evaluate(TIPS_OFF_THE_SCREEN)
        assert tips > 5 and off_the_screen == []

    for width, height in (1280, 720), (375, 700), (700, 375):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        assert_tips_are_in_sight()
    page.keyboard.press("Escape")
    for edge in 0, 375:  # the picture is cut by the top of the window, and then by its bottom
        cut = "(svg, y) => scrollBy({ top: svg.getBoundingClientRect().top + 120 - y, behavior: 'instant' })"
        picture.evaluate(cut, edge)
        assert_tips_are_in_sight()


@pytest.mark.parametrize("address", ["book/applications/two_sizes.html", "book/lab/your_tournament.html"])
@pytest.mark.no_typesetting
def test_a_strategy_and_a_deal_fit_a_phone(visit, address):
    def prepare(page):
        page.set_viewport_size(PHONE)
        hold_python(page)

    tables = visit(address, wait=False, prepare=prepare).locator(
        ".explorable .toy-table" if "lab" in address else ".toy-table"
    )
    assert set(tables.evaluate_all("(all) => all.map((e) => e.scrollWidth <= e.clientWidth)")) == {True}


@pytest.mark.no_typesetting
def test_the_builders_value_is_just_below_its_controls(visit):
    root = visit("book/lab/build.html", prepare=lambda page: page.set_viewport_size(PHONE)).locator("#builder-game")
    root.get_by_role("button", name="[0,1] full street").click()
    expect(root.locator(".toy-readout")).to_contain_text("most common")
    controls, readout = root.locator("fieldset").bounding_box(), root.locator(".toy-readout").bounding_box()
    assert 0 <= readout["y"] - controls["y"] - controls["height"] < 40


@pytest.mark.no_typesetting
def test_the_nash_chart_prints_alone_in_type_that_can_be_read(visit):
    page = visit("book/push_fold/heads_up.html?view=full#heads-up-chart", wait=False, prepare=hold_python)
    expect(page.locator("#heads-up-chart.toy-full")).to_be_visible()
    assert sheets_of_paper(page, "Letter") == 1
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".toy-paper")).to_contain_text("Ante: None")
    scale = min(page.eval_on_selector_all(".toy-paper svg", SCALES))
    sizes = page.eval_on_selector_all(".toy-paper text", "(all) => all.map((e) => getComputedStyle(e).fontSize)")
    points = [0.75 * scale * float(size.removesuffix("px")) for size in sizes]
    assert len(points) == 4 * 169 and min(points) >= 7


@pytest.mark.no_typesetting
def test_a_log_axis_spaces_its_powers_of_ten_evenly_as_built_and_live(visit):
    releases = []
    page = visit("book/lab/self_play.html", wait=False, prepare=lambda page: releases.append(hold_python(page)))

    def assert_even():
        picture = page.locator("#self-play-race svg:visible")
        boxes = [picture.get_by_text(tick, exact=True).bounding_box() for tick in ("1", "10", "100", "1,000")]
        steps = [b - a for a, b in pairwise(box["x"] + box["width"] / 2 for box in boxes)]
        assert min(steps) > 100 and max(steps) - min(steps) < 3

    assert_even()
    releases[0]()
    expect(page.locator("#self-play-race")).to_have_attribute("data-state", "ready", timeout=120_000)
    assert_even()
