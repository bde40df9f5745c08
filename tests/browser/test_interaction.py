from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED

AKQ = "book/basics/akq.html"


def parts(page, figure="akq-equilibrium"):
    root = page.locator(f"#{figure}")
    return root, root.locator("[name=b-exact]"), root.locator(".toy-readout"), root.locator(".toy-message")


@pytest.mark.no_typesetting
def test_keyboard_box_preset_and_reset(visit):
    root, box, readout, _ = parts(visit(AKQ))
    root.get_by_label("Bet b", exact=True).press("ArrowRight")
    expect(readout).to_contain_text("The bet is 101% of the pot")
    box.fill("1/3")
    box.press("Enter")
    expect(readout).to_contain_text("The bet is 33.3% of the pot")
    expect(root.locator("[name=b]")).to_have_value("33")
    root.get_by_role("button", name="Three pots").click()
    expect(readout).to_contain_text("IP gets 87.5%")
    root.get_by_role("button", name="Reset").click()
    expect(readout).to_contain_text("IP gets 75%")
    expect(box).to_have_value("100")


def test_touch(visit):
    root, _, readout, _ = parts(visit(AKQ, has_touch=True, is_mobile=True, viewport={"width": 375, "height": 700}))
    root.locator("[name=b]").tap(position={"x": 2, "y": 16})
    expect(readout).to_contain_text("The bet is 5% of the pot")


@pytest.mark.no_typesetting
def test_a_bad_entry_is_kept_and_explained(visit):
    root, box, readout, message = parts(visit(AKQ))
    box.fill("<b>lots</b>")
    box.press("Enter")
    expect(message).to_contain_text("Bet b must be a number (% of pot), not “<b>lots</b>”")
    expect(box).to_have_value("<b>lots</b>")
    expect(box).to_have_attribute("aria-invalid", "true")
    expect(readout).to_contain_text("IP gets 75%")
    root.locator("[name=b]").press("Home")
    expect(message).to_be_empty()


def test_a_link_restores_the_values(visit, site):
    page = visit(AKQ)
    root, box, readout, message = parts(page)
    box.fill("62.25")
    box.press("Enter")
    expect(readout).to_contain_text("62.3%")
    root.get_by_role("button", name="Copy link").click()
    expect(message).not_to_be_empty()
    assert page.url == f"{site.url}{AKQ}#akq-equilibrium?akq-equilibrium.b=62.25&akq-equilibrium.stack=4"
    reopened, box, restored, _ = parts(visit(page.url.removeprefix(site.url)))
    expect(box).to_have_value("62.25")
    expect(reopened).to_be_in_viewport()
    assert restored.inner_text() == readout.inner_text()


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("b=9999", "from 5 to 400"),
        ("b=%E0%A4%A", "must be a number"),
        ("size=50", "no control “size”"),
        ("b=50&akq-equilibrium.b=60", "two different values"),
        ("b=" + quote("<img src=x onerror=alert(1)>"), "<img src=x"),
    ],
)
@pytest.mark.no_typesetting
def test_a_damaged_link_gives_a_message_and_the_usual_figure(visit, query, cause):
    root, box, _, message = parts(visit(f"{AKQ}?akq-equilibrium.{query}"))
    expect(message).to_contain_text(cause)
    expect(box).to_have_value("100")
    expect(root).to_have_attribute("data-state", "ready")
    assert root.locator("img").count() == 0


@pytest.mark.no_typesetting
def test_a_link_to_a_figure_that_is_not_there(visit):
    expect(visit(f"{AKQ}?akq-equilib.b=50").locator(".toy-message").first).to_contain_text("not on this page")


@pytest.mark.no_typesetting
def test_stale_events_are_dropped(visit):
    page = visit(AKQ)
    drawn = page.evaluate("""() => new Promise((resolve) => {
      const figure = document.getElementById("akq-equilibrium"), slider = figure.querySelector("[name=b]"), seen = [];
      figure.addEventListener("drawn", ({ detail }) => seen.push(detail.texts.b));
      figure.addEventListener("settled", () => resolve(seen));
      for (let b = 10; b <= 300; b++) { slider.value = b; slider.dispatchEvent(new Event("input")); }
    })""")
    assert drawn == ["10", "300"]


def test_hovering_shows_values(visit):
    page = visit("book/push_fold/last_stand.html")
    grid = page.locator("#last-stand-equity-grid svg")
    grid.hover(position={"x": 15, "y": 15})
    expect(grid.locator(".toy-tip")).to_contain_text("AA: 85.20%")
    expect(page.locator("#last-stand-weights title").first).to_have_text("AA: dealt 0.45% of the time")
    curve = visit(AKQ).locator("#akq-ev-by-size svg")
    curve.locator("circle").hover(force=True)
    expect(curve.locator(".toy-tip")).to_contain_text("75.00%")


@pytest.mark.no_typesetting
def test_seats_appear_with_the_players(visit):
    root = visit("book/icm/akq.html").locator("#icm-river-explorer")
    expect(root.locator("[name=stack9]")).to_be_hidden()
    root.locator("[name=players]").press("End")
    expect(root.locator("[name=stack9]")).to_be_visible()


def test_a_wide_picture_is_redrawn_for_a_narrow_window(visit):
    page = visit(AKQ)
    page.set_viewport_size({"width": 375, "height": 700})
    page.wait_for_function(ALL_SETTLED)
    expect(page.locator("#akq-ev-by-size svg")).to_have_attribute("viewBox", "0 0 340 280")
