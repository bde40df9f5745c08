import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from toypoker.figures import akq, find
from visits.loading import hold_answers
from visits.phone import PHONE

pytestmark = pytest.mark.no_typesetting
AKQ = "book/basics/akq.html"


def parts(page, figure="akq-equilibrium"):
    root = page.locator(f"#{figure}")
    return root, root.locator("[name=b-exact]"), root.locator(".toy-readout"), root.locator(".toy-message")


def test_keyboard_a_short_box_with_an_exact_value_and_a_slider_that_clears_a_refusal(visit):
    root, box, readout, message = parts(visit(AKQ))
    root.get_by_label("Bet b", exact=True).press("ArrowRight")
    expect(readout).to_contain_text("The bet is 101% of the pot")
    box.fill("1/3")
    box.press("Enter")
    expect(readout).to_contain_text("The bet is 33.3% of the pot")
    expect(root.locator("[name=b]")).to_have_value("33")
    expect(box).to_have_value("33.33")
    root.locator("[name=stack]").press("End")
    root.page.wait_for_url(re.compile(r"\.b=33\.33333+\d*&.*stack=(?!4$)"))
    root.get_by_role("button", name="Three pots").click()
    expect(readout).to_contain_text("IP gets 87.5%")
    box.fill("<b>lots</b>")
    box.press("Enter")
    expect(message).to_contain_text("“<b>lots</b>”")
    expect(box).to_be_focused()
    expect(readout).to_contain_text("IP gets 87.5%")
    root.locator("[name=b]").press("Home")
    expect(message).to_be_empty()


def test_a_damaged_link_gives_a_message_and_the_usual_figure(visit):
    damage = {
        "akq-guarantee": (f"b={quote('<img src=x onerror=alert(1)>')}%E0%A4%A", "<img src=x"),
        "akq-equilibrium": ("b=50&akq-equilibrium.b=60", "two different values"),
        "akq-ev-by-size": ("size=50", "“size”"),
    }
    page = visit(f"{AKQ}?akq-equilib.b=50&" + "&".join(f"{figure}.{pair}" for figure, (pair, _) in damage.items()))
    expect(page.locator(".toy-message").first).to_contain_text("not on this page")
    for figure, (_, cause) in damage.items():
        root, box, _, message = parts(page, figure)
        expect(message).to_contain_text(cause)
        expect(box).to_have_value(find(root.get_attribute("data-figure")).texts()["b"])
        expect(root).to_have_attribute("data-state", "ready")
        assert root.locator("img").count() == 0


def test_the_newest_text_wins_and_those_between_are_dropped(visit):
    page = visit(AKQ)
    drawn = page.evaluate("""() => new Promise((resolve) => {
      const figure = document.getElementById("akq-equilibrium"), slider = figure.querySelector("[name=b]"), seen = [];
      figure.addEventListener("drawn", ({ detail }) => seen.push(detail.texts.b));
      figure.addEventListener("settled", () => resolve(seen));
      for (let b = 10; b <= 300; b++) { slider.value = b; slider.dispatchEvent(new Event("input")); }
    })""")
    assert drawn == ["10", "300"]

    root, box, readout, _ = parts(page)
    release = hold_answers(page)
    box.fill("61")
    box.press("Enter")
    box.fill("7")  # half typed, while the answer is on its way
    release()
    expect(readout).to_have_text(akq.equilibrium(b=0.61).readout)
    expect(box).to_have_value("7")
    expect(root).to_have_attribute("data-stale", "")


def test_a_chapter_by_pointer_in_a_narrow_window_and_on_paper(visit):
    page = visit(AKQ)
    curve = page.locator("#akq-ev-by-size svg")
    curve.locator("circle").hover(force=True)
    expect(curve.locator(".toy-tip")).to_contain_text("75.00%")

    solution = page.locator(".solution").first
    assert page.locator(".solution > .admonition-title a").count() == 0
    solution.locator(".admonition-title").click(position={"x": 90, "y": 15})
    expect(solution.locator("section")).to_be_in_viewport()
    assert "toggle-hidden" not in solution.get_attribute("class")

    page.set_viewport_size(PHONE)
    expect(curve).to_have_attribute("viewBox", "0 0 340 280")

    page.emulate_media(media="print")
    for furniture in (".bd-sidebar-primary", ".toy-tools", "[type=range]", ".toy-question"):
        assert page.locator(f"{furniture}:visible").count() == 0 < page.locator(furniture).count(), furniture
    expect(page.locator("#akq-equilibrium svg").first).to_be_visible()
