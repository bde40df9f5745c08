"""The Japanese edition in a browser. `tests/figures/test_languages.py` compares its answers with the English."""

import re

import pytest
from playwright.sync_api import expect

from bilingual import NOTATION, english_in
from harness import ALL_SETTLED, CHANGE, SITE, translated_pages
from toypoker.figures import find
from visits import loading, phone
from visits.hurry import boxes, carried, click, clipboard, paste
from visits.labels import cramped_japanese

SMALL_PHONE = {"width": 375, "height": 667}
NAMES = f"{NOTATION} Poker Toy Games Book Ctrl ipynb md pdf English Copyright PioSOLVER Wizard Spin postflop solver"
WORDS_ON_THE_PAGE = """() => {
  const body = document.body.cloneNode(true);
  const code = `script, noscript, style, .cell_input pre, .toy-code, :not(.output) > .highlight, code, textarea,
    .math, .toy-hands`;
  for (const part of body.querySelectorAll(`${code}, a:has(.toy-in-english), #glossary td:nth-child(2)`)) part.remove();
  const names = ["title", "alt", "aria-label", "placeholder", "data-bs-original-title", "data-tooltip", "data-hint"];
  // Plot names each group of marks, in pictures that screen readers skip. Some fields are never shown.
  for (const group of body.querySelectorAll("svg g")) group.removeAttribute("aria-label");
  for (const field of body.querySelectorAll("[hidden] > input")) field.removeAttribute("placeholder");
  const said = names.flatMap((name) => [...body.querySelectorAll(`[${name}]`)].map((part) => part.getAttribute(name)));
  const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) said.push(texts.currentNode.data);
  return [document.title, ...said];
}"""
PRESS = """(button) => new Promise((resolve) => {
  button.closest(".toy-figure").addEventListener("settled", () => resolve(), { once: true });
  button.click();
})"""
FIRST_LINES = "(part) => [part.getBoundingClientRect().top, Math.min(part.offsetHeight, 120)]"


def english_on(page):
    return {text: words for text in page.evaluate(WORDS_ON_THE_PAGE) if (words := english_in(text, NAMES))}


@pytest.mark.parametrize("address", [*translated_pages("ja"), "ja/search.html"])
def test_on_a_phone_nothing_is_english_or_cut_off_at_any_preset(visit, address):
    page = visit(address, wait=False, prepare=lambda page: page.set_viewport_size(phone.PHONE))
    page.emulate_media(reduced_motion="reduce")  # or cards would be measured as they glide
    page.evaluate(loading.SHOW_EVERYTHING)
    assert page.locator("html").get_attribute("lang") == "ja"
    loading.assert_mathematics_is_set_and_nothing_is_left_raw(page)
    assert "**" not in "".join(page.locator(".bd-article p").all_text_contents())
    phone.assert_no_formula_is_cut_off(page)
    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    cramped = cramped_japanese(page)
    for root in page.locator(".explorable").all():
        for preset in root.locator("[data-key^=preset]").all():
            if preset.is_visible():
                preset.evaluate(PRESS)
                cramped += cramped_japanese(page, f"#{root.get_attribute('id')}")
    loading.assert_fits_its_window(page)
    assert (cramped, english_on(page)) == ([], {})


@pytest.mark.no_typesetting
def test_the_switch_keeps_the_place_and_the_values_and_so_does_a_link(visit, site):
    page, figure = visit("book/basics/akq.html#akq-equilibrium"), find("akq.equilibrium")
    root = page.locator("#akq-equilibrium")
    root.locator("[name=stack-exact]").fill("4")
    root.locator("[name=b-exact]").fill("300")  # with no Enter
    page.get_by_role("link", name="日本語", exact=True).click()
    page.wait_for_url("**/ja/book/basics/akq.html*")
    expect(root.locator(".toy-readout")).to_contain_text(re.compile(r"ポットの87\.5%"), timeout=120_000)
    expect(root).to_be_in_viewport()

    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    root.locator("[name=b-exact]").fill("たくさん")
    root.locator("[name=b-exact]").press("Enter")
    expect(root.locator(".toy-message").first).to_contain_text("ください")
    page.evaluate(CHANGE, [figure.id, "b-exact", "６２．５"])
    click(root, "[data-link]")
    assert carried(link := clipboard(page), figure) == {"b": "62.5", "stack": "4"}
    assert boxes(visit(link.removeprefix(f"{site.url}ja/")).locator("#akq-equilibrium")) == boxes(root)


@pytest.mark.no_typesetting
def test_the_switch_keeps_hands_that_no_link_carries(visit):
    page, hand = visit("ja/book/lab/your_hands.html"), find("your_tournament.tool").presets["Played hand"]["history"]
    paste(page, "history", hand)
    expect(page.locator("[name=history]")).to_have_value(re.compile("Hand #1001"))
    page.get_by_role("link", name="English", exact=True).click()
    page.wait_for_url(re.compile("project/book/lab/your_hands"))
    expect(page.locator("[name=history]")).to_have_value(re.compile("Hand #1001"), timeout=120_000)
    assert "1001" not in page.url


@pytest.mark.no_typesetting
def test_one_tap_reaches_poker_chase_with_the_answer_on_the_first_screen(visit):
    page = visit("ja/book/index.html", wait=False, prepare=lambda page: page.set_viewport_size(SMALL_PHONE))
    link = page.locator(".bd-article").get_by_role("link", name=re.compile("ポーカーチェイス|ポカチェ")).first
    expect(link).to_be_in_viewport()
    link.click()
    answer = page.locator("#your-tournament-tool .toy-readout")
    expect(answer).to_contain_text(re.compile(r"A5o.*\dpt"), timeout=120_000)
    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    assert "A5o" in answer.inner_text()  # Python's start did not take it away
    for name in "stacks", "payouts", "blinds", "button":
        expect(page.locator(f"[name={name}]")).to_be_in_viewport(ratio=1)
    assert sum(answer.evaluate(FIRST_LINES)) < SMALL_PHONE["height"]

    page.locator("[name=stacks]").fill("１万２千\n自分 9000\n4500")
    page.locator("[name=blinds]").fill("400/800")
    page.locator("[name=button]").fill("２番")
    page.locator("[name=hero]").fill("K9s")
    page.locator("[name=hero]").press("Enter")
    expect(answer).to_contain_text(re.compile(r"K9s.*\dpt"), timeout=120_000)
    assert sum(answer.evaluate(FIRST_LINES)) < SMALL_PHONE["height"]
    assert not re.search(r"賞金|金額|円|\$", page.locator("#your-tournament-tool").inner_text())


def test_search_finds_an_articles_equation_and_words_in_any_script(visit):
    page = visit("ja/search.html")

    def first(query):
        page.get_by_role("searchbox").fill(query)
        return page.locator(".toy-search li > a").first.evaluate("(link) => link.pathname + link.hash")

    for queries, place in {
        ("式(13)", "式13", "式（１３）"): "/ja/book/applications/full_street.html#the-best-size",
        ("ばぶるふぁくたー", "バブルファクター", "bubble factor"): "/ja/book/icm/model.html#the-price-of-a-call",
        ("ひつようしょうりつ", "必要勝率"): "/ja/book/",
    }.items():
        (found,) = set(map(first, queries))
        assert place in found


def test_an_english_page_fetches_nothing_of_the_edition(visit, site):
    site.served.clear()
    visit("book/index.html", viewport=SMALL_PHONE)
    fetched = {file.relative_to(SITE).as_posix() for file in site.served if file.is_relative_to(SITE)}
    assert any(name.endswith("python.zip") for name in fetched)
    assert [name for name in fetched if re.search(r"\bja\b", name)] == []
