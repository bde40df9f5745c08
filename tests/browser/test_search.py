"""The search page, with the words that readers bring."""

import re

import pytest
from playwright.sync_api import expect

from harness import SITE
from toypoker.site.search import plain_formula

FIRST_RESULT = {
    ("[0,1]", "[0, 1] game", "0,1", "zero-one game"): "applications/zero_one.html",
    ("MDF", "mdf ", "minimum defense frequency", "Minimum Defence Frequency"): "basics/akq.html#solving-it",
    ("polarized", "polarised"): "primer.html#ranges",
    ("ICM", "independent chip model"): "icm/model.html#the-model",
    ("bubble factor", "BF", "バブルファクター", "ﾊﾞﾌﾞﾙﾌｧｸﾀｰ"): "icm/model.html#the-price-of-a-call",
    ("ポカチェ",): "icm/akq.html",
    ("blockers", "Blocker"): "applications/blockers.html",
    ("semi-bluff", "semibluff", "semi bluff"): "applications/draws.html#bluff-with-draws-first",
    ("CFR", "counterfactual regret minimization"): "lab/self_play.html#cfr",
    ("push/fold", "push fold"): "push_fold/last_stand.html#the-game",
    ("ICM calculator", "ICM 計算"): "lab/your_tournament.html",
    ("chapter 7",): "applications/blockers.html",
    ("slowplay", "slow playing", "トラップとは"): "applications/full_street.html#why-would-they-check-a-flush",
}


@pytest.fixture
def search(visit):
    page = visit("search.html")

    def addresses(query):
        page.get_by_role("searchbox").fill(query)
        return page.eval_on_selector_all(".toy-search li > a", "(links) => links.map((a) => a.getAttribute('href'))")

    addresses.page = page
    return addresses


def test_the_place_that_defines_a_term_comes_first(search):
    wanted = {query: f"book/{address}" for queries, address in FIRST_RESULT.items() for query in queries}
    assert {query: search(query)[0] for query in wanted} == wanted
    assert search("blokcer")[0].startswith("book/applications/blockers.html")
    for query in ("ポカチェ", "バブルファクター"):
        assert search(query)[1].startswith("book/appendix/japanese.html#")
    for american, british in (("color", "colour"), ("optimization", "optimisation"), ("neighbor", "neighbour")):
        assert search(american) == search(british) != []


def test_no_result_shows_tex_and_every_term_has_a_place(search):
    data = search.page.evaluate("searchData")
    texts = [passage["text"] for passage in data["passages"]] + [term["meaning"] for term in data["terms"]]
    assert any("1−α" in text for text in texts)
    assert [text for text in texts if re.search(r"\\|[_^]\{|\$\$", text)] == []
    places = {term["address"] for term in data["terms"] if not term["label"]}  # the others are the map's own links
    assert places <= {passage["address"] for passage in data["passages"]}


@pytest.mark.parametrize(
    ("tex", "text"), [(r"1-\alpha", "1−α"), (r"b^* \le \tfrac{1}{2}", "b* ≤ 1/2"), (r"\sqrt{1+b}", "…"), ("x_i", "…")]
)
def test_a_formula_in_an_extract(tex, text):
    assert plain_formula(tex) == text


def test_what_is_not_there_is_not_found_and_stays_text(search):
    assert search("rake") == search("c-bet") == []  # not "race", nor any bet
    assert search("<img src=x> ((") == []
    expect(search.page.get_by_role("status")).to_contain_text("Nothing matches “<img src=x> ((”")


def test_from_a_chapter_to_a_result_and_back(visit):
    page = visit("book/appendix/glossary.html")
    page.keyboard.press("Control+k")
    page.keyboard.type("implied odds\n")
    expect(page.locator(".toy-search li").first).to_contain_text("Draws")
    page.get_by_role("searchbox").fill("bunching")
    page.locator(".toy-search li > a").first.click()
    page.wait_for_url("**/full_table.html#position-and-antes", wait_until="commit")
    page.go_back()
    expect(page.locator(".toy-search li").first).to_contain_text("bunching")


def test_it_works_from_a_file(visit):
    page = visit((SITE / "search.html").as_uri() + "?q=MDF")
    expect(page.locator(".toy-search li").first).to_contain_text("minimum defence frequency")
