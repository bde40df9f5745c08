"""A hurried reader's moves."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from harness import ALL_SETTLED

BOXES = """(rows) => Object.fromEntries(
  rows.map((row) => [row.dataset.name, row.querySelector("[type=text], textarea, select").value]))"""


def carried(link, figure):
    assert not urlsplit(link).query
    pairs = parse_qsl(urlsplit(link).fragment.partition("?")[2], keep_blank_values=True)
    return {key.partition(".")[2]: text for key, text in pairs if key.startswith(f"{figure.id}.")}


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def paste(page, name, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.locator(f"[name={name}]").select_text()
    page.keyboard.press("ControlOrMeta+V")


def boxes(root):
    return root.locator(".toy-control").evaluate_all(BOXES)


def click(root, selector):
    """As slowly as a hand does, so that whatever the lost focus sets off comes before the release."""
    root.locator(selector).click(delay=80)
    expect(root).not_to_have_attribute("aria-busy", "true")


def go_elsewhere(page, site):
    """To an address on the site that runs nothing, and so opens at once."""
    page.goto(f"{site.url}_static/favicon.svg")


def come_back(page, site, how="back"):
    if how == "back":
        go_elsewhere(page, site)
        page.go_back()
    else:
        page.reload()
    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    expect(page.locator("[data-unfinished]")).to_have_count(0, timeout=120_000)
