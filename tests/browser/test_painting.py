"""A range painted on its grid: by mouse, by keys and by finger."""

import pytest
from playwright.sync_api import expect

from toypoker.cards import HANDS
from toypoker.figures.your_river import tool
from visits import loading
from visits.phone import PHONE

PAGE = "book/lab/your_river.html"

pytestmark = pytest.mark.no_typesetting


def opened(visit, oop, ip, **profile):
    page = visit(f"{PAGE}#{tool.id}?{tool.id}.oop={oop}&{tool.id}.ip={ip}", **profile)
    return page, page.locator(f"#{tool.id}")


def square(root, seat, hand):
    box, (row, column) = root.locator(f"[data-paints={seat}]").bounding_box(), divmod(HANDS.index(hand), 13)
    return box["x"] + box["width"] * (column + 0.5) / 13, box["y"] + box["height"] * (row + 0.5) / 13


def holds(root, seat, text):
    expect(root.locator(f"[name={seat}]")).to_have_value(text)
    expect(root).not_to_have_attribute("aria-busy", "true")


def stroke(page, start, *later):
    page.mouse.move(*start)
    page.mouse.down()
    for place in later:
        page.mouse.move(*place)
    page.mouse.up()


def test_strokes_write_the_field_and_each_is_one_step_of_undo(visit):
    page, root = opened(visit, "AhKh,JJ:0.5", "")
    expect(root.locator(".toy-readout")).to_contain_text("Now give IP's range")
    first = square(root, "ip", "AA")
    stroke(page, first, square(root, "ip", "ATs"))  # in one jump, as a quick hand does
    holds(root, "ip", "AA, ATs+")
    assert square(root, "ip", "AA") == pytest.approx(first, abs=1)
    stroke(page, square(root, "ip", "AQs"), square(root, "ip", "QQ"), square(root, "oop", "QQ"))
    holds(root, "ip", "AA, AKs, AJs-ATs")
    stroke(page, square(root, "oop", "QQ"))
    holds(root, "oop", "QQ, JJ:0.5, AhKh")
    assert 'ip="AA, AKs, AJs, ATs"' in root.locator(".toy-code").text_content() and "AJs-ATs" in page.url

    for seat, text in ("oop", "AhKh,JJ:0.5"), ("ip", "AA, ATs+"), ("ip", ""):
        root.locator("[data-undo]").click()
        holds(root, seat, text)
    root.locator("[data-redo]").click()
    holds(root, "ip", "AA, ATs+")


def test_no_stroke_is_lost_while_python_is_busy_and_the_keys_keep_their_place(visit):
    page, root = opened(visit, "", "QQ")
    release = loading.hold_answers(page)
    for hand in "AA", "KK", "AKo", "KK":
        stroke(page, square(root, "oop", hand))
    page.mouse.move(*square(root, "oop", "AQs"))
    page.mouse.down()
    release(until_answered=True)
    page.mouse.move(*square(root, "oop", "AJs"))
    page.mouse.up()
    holds(root, "oop", "AA, AQs-AJs, AKo")

    root.get_by_role("button", name="Solve").click()
    expect(root.locator(".toy-readout")).to_contain_text("The river is worth", timeout=120_000)
    root.locator("[data-paint=ip]").press("Enter")
    expect(root.locator(".toy-tip")).to_contain_text("AA: not in the range")
    page.keyboard.press("Space")
    holds(root, "ip", "AA, QQ")
    expect(root.locator(".toy-pointed")).to_have_text("AA: weight 100%")
    page.keyboard.press("ArrowDown")
    page.keyboard.down("Shift")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    page.keyboard.up("Shift")
    holds(root, "ip", "AA, QQ, AJo+")
    root.locator("[data-undo]").click()
    holds(root, "ip", "AA, QQ")


def test_a_stroke_made_with_the_keys_goes_on_across_a_new_picture(visit):
    page, root = opened(visit, "QQ", "")
    root.locator("[data-paint=ip]").press("Enter")
    expect(root.locator(".toy-tip")).to_contain_text("AA: not in the range")
    release = loading.hold_answers(page)
    for key in "Space", "ArrowDown":
        page.keyboard.press(key)
    page.keyboard.down("Shift")
    page.keyboard.press("ArrowDown")
    release()
    holds(root, "ip", "AA")
    expect(root.locator(".toy-wet")).to_have_count(2)
    page.keyboard.press("ArrowDown")
    page.keyboard.up("Shift")
    holds(root, "ip", "AA, AJo+")


def test_a_finger_taps_paints_sideways_and_scrolls_up_and_down(visit):
    page, root = opened(visit, "", "", viewport=PHONE, has_touch=True, is_mobile=True)
    finger = page.context.new_cdp_session(page)

    def swipe(start, end):
        for i in range(11):
            x, y = (a + (b - a) * i / 10 for a, b in zip(start, end, strict=True))
            touch = {"type": "touchMove" if i else "touchStart", "touchPoints": [{"x": x, "y": y}]}
            finger.send("Input.dispatchTouchEvent", touch)
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    page.evaluate("document.documentElement.style.scrollBehavior = 'auto'")
    root.locator("[data-paint=ip]").tap()
    expect(root.locator("[data-paints=ip]")).to_be_in_viewport(ratio=1)
    page.touchscreen.tap(*square(root, "ip", "77"))
    holds(root, "ip", "77")
    swipe(square(root, "ip", "KQs"), square(root, "ip", "K8s"))
    holds(root, "ip", "77, K8s+")
    scrolled = page.evaluate("scrollY")
    swipe(square(root, "ip", "A2o"), square(root, "ip", "AQo"))
    page.wait_for_function(f"scrollY > {scrolled} + 100")
    holds(root, "ip", "77, K8s+")
    expect(root.locator(".toy-wet")).to_have_count(0)
    loading.assert_fits_its_window(page)
