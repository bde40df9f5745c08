"""Values in the address: every version opens, no move within a page loses them, and no request holds them."""

import re
from urllib.parse import unquote_plus, urlsplit

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED, SubPathHandler, site_server
from support import reference
from toypoker.figures import akq
from toypoker.figures.your_tournament import tool
from visits.hurry import boxes, carried, click, clipboard, paste
from visits.loading import hold_answers, hold_python

pytestmark = pytest.mark.no_typesetting

AKQ = "book/basics/akq.html"
LONG = 120_000
LINKS = [
    (case[version], case) for case in reference("links_v2")["cases"] for version in ("link", "was") if version in case
]


def type_in(root, name, text):
    root.locator(f"[name={name}]").fill(text)
    root.locator(f"[name={name}]").press("Enter")


def holding_answers(visit, started):
    """The page, and a function that lets Python answer."""
    releases = []
    page = visit(AKQ, wait=started, prepare=None if started else lambda page: releases.append(hold_python(page)))
    return page, hold_answers(page) if started else releases[0]


@pytest.mark.parametrize(("link", "case"), LINKS, ids=range(len(LINKS)))
def test_a_link_of_either_version_opens_whole_and_leaves_no_query(visit, site, link, case):
    page = visit(link)
    for figure, texts in case["boxes"].items():
        assert boxes(page.locator(f"#{figure}")).items() >= texts.items()
    expect(page.locator("[data-stale], .toy-message:not(:empty)")).to_have_count(0)
    expect(page.locator(f"#{case['at']}")).to_be_in_viewport()
    expect(page.locator(f"#{case['at']}.toy-full")).to_have_count(int(case["alone"]))
    assert page.url == site.url + case["link"]


def test_jumps_within_the_page_keep_every_figures_values(visit):
    page = visit(AKQ)
    first, second = page.locator("#akq-guarantee"), page.locator("#akq-equilibrium")
    type_in(first, "b-exact", "61")
    page.locator("#solving-it > h2 .headerlink").dispatch_event("click")
    page.wait_for_url(re.compile(r"#solving-it\?.*guarantee.b=61"))
    expect(page.locator("#solving-it > h2")).to_be_in_viewport()
    page.locator(".toc-entry a[href='#exercises']").first.dispatch_event("click")
    expect(page.locator("#exercises > h2")).to_be_in_viewport()
    type_in(second, "b-exact", "62")
    for move, anchor in (page.go_back, "solving-it"), (page.go_back, "akq-guarantee"), (page.go_forward, "solving-it"):
        move()
        page.wait_for_url(re.compile(rf"#{anchor}\?.*guarantee.b=61.*equilibrium.b=62"))
    assert [boxes(root)["b"] for root in (first, second)] == ["61", "62"]


@pytest.mark.parametrize(
    ("started", "entered"), [(True, False), (False, True)], ids=["live, only typed", "early, entered"]
)
def test_an_answer_that_comes_after_a_jump_leaves_the_address_at_the_heading(visit, started, entered):
    page, release = holding_answers(visit, started)
    root = page.locator("#akq-guarantee")
    root.locator("[name=b-exact]").fill("61")
    if entered:
        page.keyboard.press("Enter")
    page.locator("#solving-it > h2").hover()
    page.locator("#solving-it > h2 .headerlink").click()
    page.wait_for_url("**#solving-it")
    release()
    page.wait_for_url(re.compile(r"guarantee.b=61"), timeout=LONG)
    assert "#solving-it?" in page.url
    page.go_back()
    page.wait_for_url(re.compile(r"#akq-guarantee\?.*guarantee.b=61"))


@pytest.mark.parametrize("started", [True, False], ids=["live", "before Python"])
def test_an_answer_that_comes_after_a_pasted_link_leaves_that_link_its_figure(visit, site, started):
    page, release = holding_answers(visit, started)
    root = page.locator("#akq-equilibrium")
    type_in(page.locator("#akq-guarantee"), "b-exact", "61")
    page.goto(f"{site.url}{AKQ}#akq-equilibrium?akq-equilibrium.b=53&view=full")
    expect(root.locator("[data-when=waiting]")).to_be_visible(visible=not started)
    release()
    page.wait_for_url(re.compile(r"guarantee.b=61"), timeout=LONG)
    expect(root.locator(".toy-readout")).to_have_text(akq.equilibrium(b=0.53).readout, timeout=LONG)
    assert re.search(r"#akq-equilibrium\?.*view=full", page.url)


def test_a_link_pasted_into_the_same_tab_opens_and_back_closes_it(visit, site):
    page = visit(AKQ)
    other, root = page.locator("#akq-guarantee"), page.locator("#akq-equilibrium")
    type_in(other, "b-exact", "61")
    type_in(root, "stack-exact", "7")
    page.wait_for_url("**stack=7")
    page.evaluate("window.sameDocument = true; scrollTo({ top: 0, behavior: 'instant' })")

    def assert_shows(alone=False, **values):
        expect(root.locator(".toy-readout")).to_have_text(akq.equilibrium(**values).readout)
        expect(page.locator("#akq-equilibrium.toy-full")).to_have_count(int(alone))
        page.wait_for_url(lambda url: carried(url, akq.equilibrium) == akq.equilibrium.texts(values))
        assert boxes(other)["b"] == carried(page.url, akq.guarantee)["b"] == "61"

    page.goto(f"{site.url}{AKQ}#akq-equilibrium?akq-equilibrium.b=50")
    assert_shows(b=0.5)
    expect(root).to_be_in_viewport()
    page.goto(f"{site.url}{AKQ}#akq-equilibrium?akq-equilibrium.b=300&view=full")
    assert_shows(alone=True, b=3)
    page.go_back()
    assert_shows(b=0.5)
    page.go_back()
    assert_shows(stack=7)
    page.go_forward()
    assert_shows(b=0.5)
    click(root, "[data-undo]")
    assert_shows(stack=7)
    page.goto(f"{site.url}{AKQ}#akq-equilibrium?akq-equilibrium.b=9999")
    expect(root.locator(".toy-message")).to_contain_text("from 5 to 400")
    assert_shows(stack=7)
    assert page.evaluate("window.sameDocument")


@pytest.fixture
def listening_host():
    """The site, and all that it has been told: each request's line and headers."""
    heard = []

    class Handler(SubPathHandler):
        def log_request(self, *args):
            heard.append(unquote_plus(f"{self.requestline}\n{self.headers}"))

    with site_server(handler=Handler) as server:
        yield server.url, heard


def test_a_final_tables_names_stay_here_through_a_link_a_reload_and_the_next_page(browser, listening_host):
    address, heard = listening_host
    names, chips = ("Wilhelmina", "田中太郎", "Joséphine", "Quentin"), ("200,000", "150,000", "100,000", "10,000")
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        context.on("request", lambda sent: heard.append(unquote_plus(f"{sent.url} {sent.headers} {sent.post_data}")))
        page = context.new_page()
        page.goto(f"{address}book/lab/your_tournament.html")
        page.wait_for_function(ALL_SETTLED, timeout=LONG)
        root = page.locator(f"#{tool.id}")
        paste(page, "stacks", "\n".join(map("\t".join, zip(names, chips, strict=True))))
        paste(page, "payouts", "500, 300, 200")
        click(root, "[data-link]")
        expect(root.locator(".toy-message")).to_contain_text("Link copied")
        link = clipboard(page)
        page.wait_for_url(link)
        page.reload()
        expect(root.locator(".toy-table")).to_contain_text(names[1], timeout=LONG)
        page.locator("a.right-next").click()
        page.wait_for_url(lambda url: "your_tournament" not in url, wait_until="commit")
        assert urlsplit(page.evaluate("document.referrer"))[2:] == ("/", "", "")
    assert sum(request.startswith("GET") and "your_tournament.html HTTP" in request for request in heard) >= 2
    assert [request for request in heard if any(secret in request for secret in (*names, *chips))] == []


def test_a_search_is_not_sent_to_the_host(browser, listening_host):
    address, heard = listening_host
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}book/appendix/glossary.html")
        page.keyboard.press("Control+k")
        page.keyboard.type("bunching\n")
        expect(page.locator(".toy-search li").first).to_contain_text("bunching")
        page.get_by_role("searchbox").fill("polarised")
        page.keyboard.press("Enter")
        page.reload()
        expect(page.locator(".toy-search [role=status]")).to_contain_text("polarised")
        page.goto(f"{address}search.html#q=blockers")
        expect(page.locator(".toy-search [role=status]")).to_contain_text("blockers")
    assert heard and [request for request in heard if "bunching" in request or "polarised" in request] == []
