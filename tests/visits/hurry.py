"""A hurried reader's moves, and what must hold of any figure after them."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from harness import ALL_SETTLED, CHANGE
from support import ends, field_of
from toypoker.charts import Memory, Slider
from toypoker.charts.patience import STOPPED

LINKED = f"(change) => ({CHANGE})(change).then(({{ reply }}) => reply.linked)"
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


def come_back(page, site, how="back"):
    if how == "back":
        page.goto(f"{site.url}book/appendix/glossary.html")
        page.go_back()
    else:
        page.reload()
    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    expect(page.locator("[data-unfinished]")).to_have_count(0, timeout=120_000)


def assert_copy_link_takes_what_was_typed(page, figure, slider):
    root, value = page.locator(f"#{figure.id}"), slider.high if slider.default != slider.high else slider.low
    box, message = root.locator(f"[name={slider.name}-exact]"), root.locator(".toy-message")
    box.fill(slider.write(value))
    expect(root.locator("[data-when=stale]")).to_be_visible()
    click(root, "[data-link]")
    expect(message).to_contain_text("Link copied")
    expect(root.locator("[data-when=stale]")).to_be_hidden()
    link = clipboard(page)
    assert carried(link, figure) == figure.texts({slider.name: value})
    assert root.locator(".toy-readout").text_content() == figure(**{slider.name: value}).readout
    page.wait_for_url(link)

    box.fill("lots")
    click(root, "[data-link]")
    expect(message).to_contain_text("not “lots”. Nothing was copied.")
    expect(root.locator("[data-when=stale]")).to_be_visible()
    expect(root.locator("figcaption")).to_be_hidden()
    assert clipboard(page) == link

    box.fill("still wrong")
    click(root, "[data-reset]")
    expect(message).to_be_empty()
    page.wait_for_url(lambda url: "?" not in url)


def assert_presets_change_only_what_they_name(page, figure):
    root = page.locator(f"#{figure.id}")
    for label, changes in figure.presets.items():
        for control in (c for c in figure.controls if not figure.form or any(c.name in row for row in figure.form)):
            if control is STOPPED:
                continue
            other = next(end for end in reversed(ends(control)) if end != control.default)
            field = field_of(control)
            root.locator(f"[name={field}]").evaluate("(e, text) => (e.value = text)", control.write(other))
        before = boxes(root)
        root.get_by_role("button", name=label, exact=True).dispatch_event("click")
        expect(root).not_to_have_attribute("aria-busy", "true", timeout=120_000)  # it may be solving a table
        named = {name: (figure.control(name), value) for name, value in changes.items()}
        shown = {name: (c.brief if isinstance(c, Slider) else c.write)(value) for name, (c, value) in named.items()}
        assert boxes(root) == before | shown, label


def assert_every_figure_keeps_one_state_and_has_it_after_back(page, site, figures):
    for figure in figures:
        hidden = figure.hidden(figure.values())
        if sliders := [c for c in figure.controls if isinstance(c, Slider) and c.name not in hidden]:
            assert_copy_link_takes_what_was_typed(page, figure, sliders[0])
    for figure in figures:
        assert_presets_change_only_what_they_name(page, figure)

    def seen():
        return [(boxes(root), root.locator(".toy-notes").text_content()) for root in page.locator(".explorable").all()]

    for figure in figures:  # the address may be a moment behind so many changes
        if figure.presets:
            texts = page.evaluate(LINKED, [figure.id, *unchanged(page, figure)])
            page.wait_for_url(lambda url, figure=figure, texts=texts: (carried(url, figure) or figure.texts()) == texts)
    before = seen()
    come_back(page, site)
    assert seen() == before != []


def unchanged(page, figure):
    """A field, and the text that it has."""
    control = next(control for control in figure.controls if not isinstance(control, Memory))
    field = field_of(control)
    return field, page.locator(f"#{figure.id} [name={field}]").input_value()
