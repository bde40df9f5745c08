from playwright.sync_api import expect

from harness import ALL_SETTLED, CHANGE
from support import close, reference, typed_in_the_builder

BUILDER = "book/lab/build.html"
FILL = "(texts) => { for (const name in texts) document.querySelector(`[name=${name}]`).value = texts[name]; }"


def test_every_reference_game_in_the_browser(visit):
    page = visit(BUILDER)
    for case in reference("toy_games")["cases"]:
        texts = typed_in_the_builder(case["game"])
        page.evaluate(FILL, texts)
        reply = page.evaluate(CHANGE, ["builder-game", "stack-exact", texts["stack"]])["reply"]
        assert reply["invariants"] == close([case["ev_ip"], 0], 1e-7), case["name"]


def test_an_unclear_entry_is_kept_with_a_message_beside_it(visit):
    root = visit(BUILDER).locator("#builder-game")
    field = root.get_by_label("IP's bets")
    field.fill("33, 75")
    field.press("Enter")
    expect(root.locator("[data-name=ip_bets] + .toy-message")).to_contain_text("“33” could be percent or pots")
    expect(field).to_have_value("33, 75")
    expect(field).to_be_focused()
    field.fill("All In")
    field.press("Enter")
    expect(root.locator(".toy-readout")).to_contain_text("IP gets 67.73%")
    expect(root.locator(".toy-message")).to_be_empty()
    expect(field).to_have_value("All In")


def test_a_link_carries_a_typed_game(visit):
    page = visit(BUILDER)
    page.get_by_role("button", name="Kuhn poker").click()
    expect(page.locator("#builder-game .toy-code")).to_contain_text("shared_deck=True")
    page.get_by_role("button", name="Copy link").click()
    page.reload()
    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    expect(page.locator("#builder-game .toy-readout")).to_contain_text("IP gets 52.78%")
