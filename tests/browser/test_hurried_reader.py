"""A reader who types and clicks without Enter, leaves, and comes back. Controls, picture and link must agree."""

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED, parsed
from toypoker.drills import skills
from toypoker.figures import find
from visits.hurry import boxes, carried, click, clipboard, come_back, paste
from visits.loading import hold_answers, hold_python, without_a_cache

pytestmark = pytest.mark.no_typesetting

AKQ, PRACTICE = "book/basics/akq.html", "book/practice.html"
PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 375, "height": 700}}


def test_a_tap_moves_a_slider_and_one_on_copy_link_takes_what_was_typed(visit):
    page = visit(AKQ, permissions=["clipboard-read", "clipboard-write"], **PHONE)
    root = page.locator("#akq-equilibrium")
    root.locator("[name=b]").tap(position={"x": 2, "y": 16})
    expect(root.locator(".toy-readout")).to_have_text(find("akq.equilibrium")(b=0.05).readout)
    root.locator("[name=stack-exact]").fill("7")
    root.get_by_role("button", name="Copy link").tap()
    expect(root.locator(".toy-message")).to_contain_text("Link copied")
    assert clipboard(page).endswith("akq-equilibrium.b=5&akq-equilibrium.stack=7")


def awaiting_an_answer_that_moves_the_buttons(visit):
    page = visit("book/lab/your_tournament.html")
    release, root = hold_answers(page), page.locator("#your-tournament-tool")
    paste(page, "stacks", "Ann 200k\nBen 150k\nCy 100k\nDi 10k")
    root.locator("[data-link]").hover()
    return page, root, release


def test_an_answer_that_comes_during_a_press_does_not_take_the_button_away(visit):
    page, root, release = awaiting_an_answer_that_moves_the_buttons(visit)
    pressed = root.locator("[data-link]").bounding_box()
    page.mouse.down()
    release(until_answered=True)
    page.mouse.up()
    expect(root.locator(".toy-message")).to_contain_text("Link copied")
    assert carried(clipboard(page), find("your_tournament.tool"))["stacks"].startswith("Ann 200k")
    assert abs(root.locator("[data-link]").bounding_box()["y"] - pressed["y"]) > pressed["height"]


def test_no_answer_waits_for_a_press_whose_end_the_page_never_hears_of(visit):
    page, root, release = awaiting_an_answer_that_moves_the_buttons(visit)
    page.mouse.down(button="right")  # its menu takes the release
    release()
    expect(root.locator(".toy-account")).to_contain_text("Ben has")
    page.mouse.up(button="right")

    mouse, link = page.context.new_cdp_session(page), root.locator("[data-link]").bounding_box()
    mouse.send(
        "Input.dispatchMouseEvent", {"type": "mousePressed", "button": "left", "x": link["x"] + 9, "y": link["y"] + 9}
    )
    paste(page, "stacks", "Eve 200k\nFlo 150k\nGus 100k")
    page.mouse.move(5, 5)  # with no button down
    expect(root.locator(".toy-account")).to_contain_text("Flo has")


def test_a_bad_value_waits_while_its_control_is_hidden(visit):
    root = visit("book/icm/model.html").locator("#icm-equities")
    ladder, prizes, message = (
        root.locator("[name=prizes]"),
        root.locator("[name=own_prizes]"),
        root.locator(".toy-message"),
    )
    expect(prizes).to_be_hidden()
    ladder.select_option("own")
    prizes.fill("oops")
    prizes.press("Enter")
    expect(prizes).to_have_attribute("aria-invalid", "true")
    ladder.select_option("winner")
    expect(message).to_be_empty()
    expect(root.locator(".toy-readout")).to_have_text(find("icm.equities")(prizes="winner").readout)
    ladder.select_option("own")
    expect(message).not_to_be_empty()
    expect(prizes).to_be_visible()
    expect(prizes).to_have_value("oops")


def test_practice_deals_at_random_scores_only_what_is_handed_in_keeps_it_all_and_sends_nothing(visit, site):
    page = visit(PRACTICE, prepare=without_a_cache)
    asked, root = page.locator(".toy-question"), page.locator("#practice-basics")
    field, readout = root.get_by_label("Your answer"), root.locator(".toy-readout")
    assert asked.all_text_contents() != [part.text for part in parsed(PRACTICE).select(".toy-question")]
    site.served.clear()

    def new_question():
        seed = boxes(root)["basics"]
        click(root, "button:text-is('New question')")
        expect(root.locator("[name=basics]")).not_to_have_value(seed)
        question = skills.deal("basics", int(boxes(root)["basics"]))()
        expect(root.locator(".toy-question")).to_have_text(question.text)
        return question

    field.fill("1/")
    question = new_question()
    expect(readout).not_to_contain_text("Score")
    field.fill("1/100")
    field.press("Enter")
    expect(readout).to_contain_text(question.working)
    field.fill(f"{new_question().answer:.0%}")
    click(root, "button:text-is('Check')")
    expect(readout).to_contain_text("1 of 2")
    assert site.served == []

    new_question()
    field.fill("1")
    field.press("Tab")
    before = asked.all_text_contents()
    come_back(page, site)
    expect(asked).to_have_text(before)
    expect(field).to_have_value("1")
    expect(root.locator("[data-when=stale]")).to_be_visible()
    expect(readout).to_contain_text("1 of 2")


def test_every_press_of_next_round_counts_before_python_starts_and_from_a_round_that_was_only_typed(visit):
    releases = []
    page = visit("book/lab/self_play.html", wait=False, prepare=lambda page: releases.append(hold_python(page)))
    root = page.locator("#self-play-circles")
    readout, next_round = root.locator(".toy-readout"), root.locator("button:text-is('Next round')")
    next_round.click()
    expect(readout).to_contain_text("round 3,")
    next_round.dblclick()
    expect(readout).to_contain_text("round 5,")

    releases[0]()
    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    root.locator("[name=rounds-exact]").fill("50")
    next_round.click(delay=80)
    expect(readout).to_contain_text("round 51,")
    root.locator("button:text-is('Back a round')").dblclick()
    expect(readout).to_contain_text("round 49,")
