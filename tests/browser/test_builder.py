import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED, CHANGE
from support import close, reference, typed_in_the_builder
from toypoker.figures import heads_up

BUILDER = "book/lab/build.html"
FILL = "(texts) => { for (const name in texts) document.querySelector(`[name=${name}]`).value = texts[name]; }"


def test_every_reference_game_in_the_browser(visit):
    page = visit(BUILDER)
    for case in reference("toy_games")["cases"] + reference("streets")["cases"]:
        texts = {"cards_2": ""} | typed_in_the_builder(case["game"])
        page.evaluate(FILL, texts)
        reply = page.evaluate(CHANGE, ["builder-game", "stack-exact", texts["stack"]])["reply"]
        assert reply["invariants"] == close([case["ev_ip"], 0], 1e-7), case["game"]


def test_an_unclear_entry_is_kept_with_a_message_beside_it(visit):
    root = visit(BUILDER).locator("#builder-game")
    field = root.get_by_label("IP's bets")
    field.fill("2, 75")
    field.press("Enter")
    expect(root.locator("[data-name=ip_bets] + .toy-message")).to_contain_text("could each be percent or pots")
    expect(field).to_have_value("2, 75")
    expect(field).to_be_focused()
    field.fill("All In")
    field.press("Enter")
    expect(root.locator(".toy-readout")).to_contain_text("IP gets 67.73%")
    expect(root.locator(".toy-message")).to_be_empty()
    expect(field).to_have_value("All In")


@pytest.mark.no_typesetting
def test_two_columns_are_pasted_typed_on_and_kept_by_a_link(visit):
    page = visit("book/push_fold/heads_up.html")
    root, field = page.locator("#heads-up-reply"), page.get_by_label("Their range")
    page.evaluate("(text) => navigator.clipboard.writeText(text)", "AA\t55\r\nKK\t75\r\n")
    field.press("ControlOrMeta+a")
    field.press("ControlOrMeta+v")
    expect(root.locator(".toy-readout")).to_contain_text("AA has 55%")
    field.press_sequentially("QQ 100\n")
    expect(root.locator(".toy-notes")).not_to_contain_text("AA has 55%")
    expect(root.locator(".toy-readout")).to_have_text(heads_up.reply(hands="AA:0.55, KK:0.75, QQ").readout)
    expect(field).to_have_value("AA\t55\nKK\t75\nQQ 100\n")
    expect(root).not_to_have_attribute("data-stale", "")

    page = visit("book/push_fold/heads_up.html?heads-up-reply.hands=KK%0D%0A1.0;900.0%0D%0AQJs%0D%0A0.25;-4.0%0D%0A")
    expect(page.get_by_label("Their range")).to_have_value("KK\n1.0;900.0\nQJs\n0.25;-4.0")
    expect(page.locator("#heads-up-reply .toy-readout")).to_have_text(heads_up.reply(hands="KK, QJs:0.25").readout)
    expect(page.locator("#heads-up-reply")).not_to_have_attribute("data-stale", "")


def test_a_link_carries_a_typed_game(visit):
    page = visit(BUILDER)
    page.get_by_role("button", name="Kuhn poker").click()
    expect(page.locator("#builder-game .toy-code")).to_contain_text("shared_deck=True")
    page.get_by_role("button", name="Copy link").click()
    page.reload()
    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    expect(page.locator("#builder-game .toy-readout")).to_contain_text("IP gets 52.78%")
