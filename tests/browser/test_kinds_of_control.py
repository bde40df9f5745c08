"""The same script runs every figure, so a hurried reader tries each kind of control once.

Memories and a chart's buttons are in `test_hurried_reader.py`.
"""

import pytest
from playwright.sync_api import expect

from support import another_end, field_of, movable
from toypoker.charts import Choice, Slider
from toypoker.figures import find
from visits.hurry import boxes, carried, click, clipboard, come_back

pytestmark = pytest.mark.no_typesetting

FILL = "(root, texts) => { for (const name in texts) root.querySelector(`[name=${name}]`).value = texts[name]; }"

# A page, a figure, one of its controls, a text for it, and a text that it refuses.
KINDS = {
    "slider": ("basics/akq", "akq.equilibrium", "b", "62.25", "<b>lots</b>"),
    "chip slider": ("icm/model", "icm.equities", "stack1", "4,250,000", "lots"),
    "choice": ("applications/zero_one", "zero_one.three_sizes", "menu", None, None),
    "entry": ("lab/build", "builder.game", "ip_bets", "50%", "2, 75"),
    "text area": ("lab/your_tournament", "your_tournament.tool", "payouts", "優勝 500\nA&B 300", "1st lots"),
    "range": ("lab/your_river", "your_river.tool", "oop", "AA, QJs:0.5", "KK, oops"),
}


def words_of(chart):
    return [*(panel.title for panel in chart.panels), chart.readout]


@pytest.mark.parametrize(("address", "name", "control", "text", "bad"), KINDS.values(), ids=KINDS)
def test_what_was_typed_is_drawn_linked_refused_kept_and_reset(visit, site, address, name, control, text, bad):
    page, figure = visit(f"book/{address}.html"), find(name)
    root, control = page.locator(f"#{figure.id}"), figure.control(control)
    field, message = root.locator(f"[name={field_of(control)}]"), root.locator(".toy-message")
    words, stale, at_first = root.locator(".toy-title, .toy-readout"), root.locator("[data-when=stale]"), boxes(root)
    if isinstance(control, Choice):
        field.select_option(text := another_end(control))
    else:
        field.fill(text)  # with no Enter
        expect(stale).to_be_visible()
    values = {control.name: control.read(text)}
    assert words_of(figure(**values)) != words_of(figure())

    click(root, "[data-link]")
    expect(message).to_contain_text("Link copied")
    expect(stale).to_be_hidden()
    link = clipboard(page)
    assert carried(link, figure) == figure.link_texts(figure.values() | values)
    expect(words).to_have_text(words_of(figure(**values)))
    page.wait_for_url(link)

    if bad:
        field.fill(bad)
        click(root, "[data-link]")
        expect(root.locator(f"[data-name={control.name}] + .toy-message")).to_contain_text("Nothing was copied")
        expect(field).to_have_attribute("aria-invalid", "true")
        expect(stale).to_be_visible()
        expect(root.locator("figcaption")).to_be_hidden()
        assert clipboard(page) == link and message.locator("*").count() == 0

    typed = boxes(root)
    come_back(page, site)
    expect(words).to_have_text(words_of(figure(**values)))
    expect(stale).to_be_visible(visible=bool(bad))
    assert boxes(root) == typed

    if bad:
        field.fill(f"{bad} still wrong")
    click(root, "[data-reset]")
    expect(words).to_have_text(words_of(figure()))
    expect(message).to_be_empty()
    assert boxes(root) == at_first
    page.wait_for_url(lambda url: "?" not in url)


def test_a_preset_changes_only_what_it_names(visit):
    figure = find("icm_river.explorer")
    root = visit("book/icm/akq.html").locator(f"#{figure.id}")
    others = {field_of(control): control.write(another_end(control)) for control in movable(figure)}
    assert any(len(changes) < len(others) for changes in figure.presets.values())
    for label, changes in figure.presets.items():
        root.evaluate(FILL, others)
        before = boxes(root)
        root.get_by_role("button", name=label, exact=True).dispatch_event("click")
        expect(root).not_to_have_attribute("aria-busy", "true")
        named = {name: (figure.control(name), value) for name, value in changes.items()}
        shown = {name: (c.brief if isinstance(c, Slider) else c.write)(value) for name, (c, value) in named.items()}
        assert boxes(root) == before | shown, label
