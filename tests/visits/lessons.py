"""The lessons' links, which put one figure on a projector."""

from urllib.parse import parse_qsl, urljoin, urlsplit

from playwright.sync_api import expect

from harness import SCALES, pages, parsed
from visits.hurry import boxes

SMALL_PROJECTOR = {"width": 1280, "height": 720}
LESSONS = [page for page in pages() if "/lessons/" in page]


def links_in(lesson):
    """Each is split, and its path is its page's address within the site."""
    return sorted({urlsplit(urljoin(lesson, link["href"])) for link in parsed(lesson).select("a.toy-live")})


def texts_of(link):
    return {key.partition(".")[2]: text for key, text in parse_qsl(link.query, keep_blank_values=True) if key != "view"}


def assert_fills_the_screen(page, link):
    figure = page.locator(f"#{link.fragment}.toy-full")
    for name, text in texts_of(link).items():
        expect(figure.locator(f"[name={name}]")).to_have_value(text)
    expect(figure.and_(page.locator("[data-open]:not([data-stale], [aria-busy])"))).to_be_visible()
    assert figure.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}  # the chapter has the answers
    expect(figure.locator(".toy-readout")).to_be_in_viewport(ratio=1)
    assert min(figure.locator("svg").evaluate_all(SCALES)) >= 1.25, link
    assert figure.locator(".toy-message").text_content() == ""
    assert boxes(figure).items() >= texts_of(link).items()


def assert_links_here_can_be_projected(page, address):
    """One for each figure, pasted into the tab so that the page need not load again."""
    links = {link.fragment: link for lesson in LESSONS for link in links_in(lesson) if link.path == address}
    for link in links.values():
        page.evaluate("(link) => (location.hash = link)", f"{link.fragment}?{link.query}")
        assert_fills_the_screen(page, link)
        page.keyboard.press("Escape")
        page.wait_for_function("!document.fullscreenElement")
