"""A reader who types and clicks without Enter, leaves, and comes back. Controls, picture and link must agree."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED
from toypoker.figures import find
from toypoker.figures.practice import questions
from visits.hurry import boxes, carried, click, clipboard, come_back

pytestmark = pytest.mark.no_typesetting

AKQ, HEADS_UP, PRACTICE = "book/basics/akq.html", "book/push_fold/heads_up.html", "book/practice.html"
PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 375, "height": 700}}


def test_a_tap_on_copy_link_takes_what_was_typed(visit):
    page = visit(HEADS_UP, permissions=["clipboard-read", "clipboard-write"], **PHONE)
    root = page.locator("#heads-up-equilibrium")
    root.locator("[name=stack-exact]").fill("20")
    root.get_by_role("button", name="Copy link").tap()
    expect(root.locator(".toy-message")).to_contain_text("Link copied")
    assert "heads-up-equilibrium.stack=20&" in clipboard(page)


def test_a_link_copied_from_the_full_screen_opens_there(visit):
    page = visit(f"{AKQ}?akq-equilibrium.b=50&view=full#akq-equilibrium")
    root = page.locator("#akq-equilibrium")
    root.get_by_role("button", name="Three pots").click()
    click(root, "[data-link]")
    expect(root.locator(".toy-message")).to_contain_text("Link copied")
    assert clipboard(page).endswith("#akq-equilibrium?akq-equilibrium.b=300&akq-equilibrium.stack=4&view=full")
    root.get_by_role("button", name="Close").click()
    page.wait_for_url(clipboard(page).removesuffix("&view=full"))


@pytest.mark.parametrize("how", ["back", "reload"])
def test_text_that_is_refused_unfinished_or_long_is_kept(visit, site, how):
    page = visit(HEADS_UP)
    long = ", ".join(["AhKh:0.5"] * 700)
    typed = {"reply [name=hands]": long, "equilibrium [name=stack-exact]": "99", "by-stack [name=stack-exact]": "15"}
    for field, text in typed.items():
        page.locator(f"#heads-up-{field}").fill(text)
    expect(page.locator("#heads-up-equilibrium .toy-message")).to_contain_text("from 1 to 20")
    come_back(page, site, how)
    for field, text in typed.items():
        expect(page.locator(f"#heads-up-{field}")).to_have_value(text)
    expect(page.locator("#heads-up-reply .toy-title").first).to_have_text("Your opponent calls 0%")
    expect(page.locator("#heads-up-equilibrium [data-when=stale]")).to_be_visible()
    expect(page.locator("#heads-up-by-stack .toy-readout")).to_contain_text("The big blind has the edge")


def test_a_bad_value_waits_while_its_control_is_hidden(visit):
    root = visit(HEADS_UP).locator("#heads-up-reply")
    hands, message = root.get_by_label("Their range"), root.locator(".toy-message")
    hands.fill("22+, oops")
    hands.press("Enter")
    expect(message).to_contain_text("oops")
    click(root, "button:text-is('They play the equilibrium')")
    expect(message).to_be_empty()
    expect(root.locator(".toy-readout")).to_contain_text("gains 0.0000bb")
    root.get_by_label("They play").select_option("typed")
    expect(message).to_contain_text("oops")
    expect(hands).to_be_visible()
    expect(hands).to_have_value("22+, oops")


def test_the_next_page_is_not_told_what_was_typed(visit):
    page = visit(f"{AKQ}?akq-equilibrium.b=50")
    page.locator("article").get_by_role("link", name="The next game").click()
    page.wait_for_url("**/akqj.html")
    assert urlsplit(page.evaluate("document.referrer"))[2:4] == ("/", "")


def test_a_box_is_short_and_its_value_exact(visit):
    page = visit("book/lab/exploit.html")
    root = page.locator("#exploit-full-street-leaks")
    expect(root.locator("[name=q_shoves-exact]")).to_have_value("66.67")
    click(root, "button:text-is('OOP in equilibrium')")
    assert max(map(len, boxes(root).values())) <= 7
    page.reload()
    expect(root.locator(".toy-readout")).to_contain_text("There is no leak", timeout=120_000)


def test_a_failed_download_is_owned_up_to_and_can_be_tried_again(visit):
    page = visit("book/applications/real_rivers.html", expect_errors=True, locale="en")
    root = page.locator("#real-rivers-browse")
    before = root.locator(".toy-readout").text_content()
    page.context.route("**/prepared/*", lambda route: route.abort())
    root.get_by_label("Spot").select_option("paired")
    expect(root.locator(".toy-message")).to_contain_text("download failed")
    expect(root.locator("[data-when=stale]")).to_be_visible()
    expect(root.get_by_label("Spot")).to_be_enabled()
    page.context.unroute("**/prepared/*")
    root.get_by_role("button", name="Try again").click()
    expect(root.locator(".toy-readout")).to_have_text(find("real_rivers.browse")(spot="paired").readout)
    assert root.locator(".toy-readout").text_content() != before
    expect(root.locator("[data-when=stale]")).to_be_hidden()


@pytest.mark.parametrize("lost", ["python.zip", "highs.wasm"])
def test_a_figure_that_could_not_start_can_be_tried_again(visit, lost):
    def lose(page):
        page.context.route(f"**/{lost}", lambda route: route.abort())

    page = visit("book/basics/akqj.html", prepare=lose, expect_errors=True, locale="en")
    page.context.unroute(f"**/{lost}")
    page.locator("#akqj-against-solver").get_by_role("button", name="Try again").click()
    expect(page.locator(".explorable:not([data-state=ready])")).to_have_count(0, timeout=120_000)


def test_a_held_key_goes_on_calling_and_the_hands_outlast_every_way_of_leaving(visit, site):
    page = visit(f"{AKQ}?akq-table-play.hands=7w")
    table, reckoning = page.locator("#akq-table-play"), page.locator("#akq-table-reckoning")
    table.get_by_role("button", name="Call").focus()
    for number in range(2, 42):
        page.keyboard.down("Enter")
        expect(table.locator(".toy-question")).to_contain_text(f"Hand {number}.")
    page.keyboard.up("Enter")
    assert set(table.locator("[name=hands]").input_value()[2:]) == {"c", "x"}
    assert reckoning.get_by_role("button", name="Reset").count() == 0
    page.wait_for_url(lambda url: len(carried(url, find("akq_table.play"))["hands"]) == 42)

    def by_the_menu():
        page.goto(site.url + "book/appendix/glossary.html")
        page.goto(site.url + AKQ)
        page.wait_for_function(ALL_SETTLED, timeout=120_000)

    for leave in (lambda: come_back(page, site), lambda: come_back(page, site, "reload"), by_the_menu):
        leave()
        expect(table.locator(".toy-question")).to_contain_text("Hand 41.")
        expect(reckoning.locator("tbody tr")).to_contain_text(["OOP, 40 hands"])


def test_practice_starts_elsewhere_each_visit_and_keeps_its_question_and_score(visit, site):
    page = visit(PRACTICE)
    asked = page.locator(".toy-question").all_text_contents()
    assert visit(PRACTICE).locator(".toy-question").all_text_contents() != asked
    root = page.locator("#practice-basics")
    for count in (1, 2):
        click(root, "button:text-is('New question')")
        answer = questions.deal("basics", int(root.locator("[name=basics]").input_value()))().answer
        root.get_by_label("Your answer").fill(f"{answer:.0%}")
        click(root, "button:text-is('Check')")
        expect(root.locator(".toy-readout")).to_contain_text(f"and {count} in a row")
    asked = page.locator(".toy-question").all_text_contents()
    page.locator("article").get_by_role("link", name="AKQJ").click()
    page.wait_for_url("**/akqj.html")
    page.go_back()
    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    expect(page.locator(".toy-question")).to_have_text(asked)
    expect(root.locator(".toy-readout")).to_contain_text("2 of 2 at the first try")


def test_a_half_typed_answer_is_kept_and_never_scored(visit, site):
    page = visit(PRACTICE, **PHONE)
    root = page.locator("#practice-basics")
    field, question = root.get_by_label("Your answer"), root.locator(".toy-question").text_content()
    field.fill("1")
    field.press("Tab")
    come_back(page, site)
    expect(field).to_have_value("1")
    expect(root.locator(".toy-question")).to_have_text(question)
    expect(root.locator("[data-when=stale]")).to_have_text("Your answer has not been checked.", use_inner_text=True)
    field.fill("1/")
    root.get_by_role("button", name="New question").tap()
    expect(root.locator(".toy-question")).not_to_have_text(question)
    expect(root.locator(".toy-readout")).to_have_text("Type your answer, and press Enter.")


def test_a_click_on_a_solutions_title_opens_it(visit):
    page = visit(AKQ)
    solution = page.locator(".solution").first
    assert page.locator(".solution > .admonition-title a").count() == 0
    solution.locator(".admonition-title").click(position={"x": 90, "y": 15})
    expect(solution.locator("section")).to_be_in_viewport()
    assert "toggle-hidden" not in solution.get_attribute("class")


def test_next_round_counts_on_from_a_round_that_was_only_typed(visit):
    root = visit("book/lab/self_play.html").locator("#self-play-circles")
    root.locator("[name=rounds-exact]").fill("50")
    root.get_by_role("button", name="Next round").click(delay=80)
    expect(root.locator(".toy-readout")).to_contain_text("In round 51,")
    root.get_by_role("button", name="Back a round").dblclick()
    expect(root.locator(".toy-readout")).to_contain_text("In round 49,")
