"""Values in the address: every version opens, no move within a page loses them, and no request holds them."""

import re
from urllib.parse import unquote_plus, urlencode

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED, SubPathHandler, site_server
from support import close, reference
from toypoker.figures import akq
from toypoker.figures.your_river import tool as river
from toypoker.figures.your_tournament import tool
from visits.hurry import boxes, carried, click, clipboard, come_back, paste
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


@pytest.mark.parametrize(("link", "case"), LINKS, ids=range(len(LINKS)))
def test_a_link_of_either_version_opens_whole_and_leaves_no_query(visit, site, link, case):
    page = visit(link)
    for figure, texts in case["boxes"].items():
        assert boxes(page.locator(f"#{figure}")).items() >= texts.items()
    expect(page.locator("[data-stale], .toy-message:not(:empty)")).to_have_count(0)
    expect(page.locator(f"#{case['at']}")).to_be_in_viewport()
    expect(page.locator(f"#{case['at']}.toy-full")).to_have_count(int(case["alone"]))
    assert page.url == site.url + case["link"]


def test_a_packed_range_opens_from_the_fragment(visit):
    stored = reference("own_river_link")
    values = urlencode({f"{river.id}.{name}": text for name, text in stored["texts"].items()})
    root = visit(f"book/lab/your_river.html#{river.id}?{values}").locator(f"#{river.id}")
    expect(root.locator("[data-save]")).to_be_enabled(timeout=LONG)
    assert boxes(root)["ip"] == stored["ip"]


def test_jumps_within_the_page_keep_every_figures_values(visit, site):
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
    come_back(page, site, "reload")
    assert [boxes(root)["b"] for root in (first, second)] == ["61", "62"]


@pytest.mark.parametrize("entered", [True, False], ids=["entered", "only typed"])
@pytest.mark.parametrize("started", [True, False], ids=["live", "before Python"])
def test_an_answer_that_comes_after_a_jump_leaves_the_address_at_the_heading(visit, started, entered):
    releases = []
    page = visit(AKQ, wait=started, prepare=None if started else lambda page: releases.append(hold_python(page)))
    root = page.locator("#akq-guarantee")
    if started:
        releases.append(hold_answers(page))
    root.locator("[name=b-exact]").fill("61")
    if entered:
        page.keyboard.press("Enter")
    page.locator("#solving-it > h2").hover()
    page.locator("#solving-it > h2 .headerlink").click()
    page.wait_for_url("**#solving-it")
    releases[0]()
    page.wait_for_url(re.compile(r"guarantee.b=61"), timeout=LONG)
    assert "#solving-it?" in page.url
    page.go_back()
    page.wait_for_url(re.compile(r"#akq-guarantee\?.*guarantee.b=61"))


def test_an_answer_that_comes_after_a_pasted_link_leaves_that_link_its_figure(visit, site):
    page = visit(AKQ)
    release = hold_answers(page)
    type_in(page.locator("#akq-guarantee"), "b-exact", "61")
    page.goto(f"{site.url}{AKQ}#akq-equilibrium?akq-equilibrium.b=50&view=full")
    release()
    page.wait_for_url(re.compile(r"guarantee.b=61"))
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
    expect(root.locator(".toy-message")).to_contain_text("This link is damaged, so the figure keeps its values")
    assert_shows(stack=7)
    assert page.evaluate("window.sameDocument")


def test_a_link_pasted_before_python_starts_is_drawn_when_it_has(visit, site):
    releases = []
    page = visit(AKQ, wait=False, prepare=lambda page: releases.append(hold_python(page)))
    root = page.locator("#akq-equilibrium")
    expect(root).to_have_attribute("data-open", "")
    page.goto(f"{site.url}{AKQ}#akq-equilibrium?akq-equilibrium.b=61")
    expect(root.locator("[data-when=waiting]")).to_be_visible()
    releases[0]()
    expect(root.locator(".toy-readout")).to_have_text(akq.equilibrium(b=0.61).readout, timeout=LONG)


def test_a_link_pasted_during_a_solve_takes_over_from_it(visit, site):
    address = f"book/lab/your_river.html#{river.id}?"
    slow = {"oop": "random", "ip": "random", "stack": "3000", "accuracy": "0.01", "do": "solve"}
    page = visit(address + urlencode({f"{river.id}.{name}": text for name, text in slow.items()}))
    root = page.locator(f"#{river.id}")
    expect(root.locator(".chart")).to_contain_text("aiming for 0.01%", timeout=LONG)
    page.goto(f"{site.url}{address}{river.id}.oop=AA")
    expect(root).not_to_have_attribute("aria-busy", "true")
    expect(root.locator(".toy-readout")).to_have_text(river(oop="AA").readout)
    expect(root).not_to_have_attribute("data-stale", "")


@pytest.fixture
def listening_host():
    """The site, and all that it has been told: each request's line and headers."""
    heard = []

    class Handler(SubPathHandler):
        def log_request(self, *args):
            heard.append(unquote_plus(f"{self.requestline}\n{self.headers}"))

    with site_server(handler=Handler) as server:
        yield server.url, heard


def test_a_final_table_outlasts_a_reload_with_the_right_ranges_and_its_names_stay_here(browser, listening_host):
    address, heard = listening_host
    names = "Wilhelmina", "田中太郎", "Joséphine", "Quentin"
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        context.on("request", lambda sent: heard.append(unquote_plus(f"{sent.url} {sent.headers} {sent.post_data}")))
        page = context.new_page()
        page.goto(f"{address}book/lab/your_tournament.html")
        page.wait_for_function(ALL_SETTLED, timeout=LONG)
        root = page.locator(f"#{tool.id}")
        chips = "200,000", "150,000", "100,000", "10,000"
        paste(page, "stacks", "\n".join(map("\t".join, zip(names, chips, strict=True))))
        paste(page, "payouts", "1st $50\n2nd $30\n3rd $20")
        root.locator("[name=show]").select_option("push-fold")
        type_in(root, "blinds", "5k/10k/10k")
        expect(root.locator(".toy-readout")).to_contain_text("a big-blind ante of 10,000", timeout=LONG)
        page.wait_for_url("**10k%2F10k**")
        page.reload()

        def share_shoved(name):
            found = re.compile(rf"{name} \(\w+\) shoves ([\d.]+)%")
            expect(root.locator(".toy-readout")).to_contain_text(found, timeout=LONG)
            return float(found.search(root.locator(".toy-readout").inner_text())[1])

        assert share_shoved(names[0]) == close(16, 1.5)
        root.get_by_role("button", name=f"{names[0]} folds").click()
        assert share_shoved(names[1]) == close(22, 1.5)

        click(root, "[data-link]")
        expect(root.locator(".toy-message")).to_contain_text("Link copied")
        link = clipboard(page)
        page.locator("a.right-next").click()
        page.wait_for_url(lambda url: "your_tournament" not in url)
        page.goto(link)
        assert share_shoved(names[1]) == close(22, 1.5)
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
