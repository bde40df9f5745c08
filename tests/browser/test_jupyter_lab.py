import shutil

import pytest
from playwright.sync_api import expect

from harness import jupyter_lab, open_notebook, run_notebook
from support import ROOT


def test_a_newcomer_who_follows_the_hint_reaches_a_moving_slider(browser, tmp_path):
    shutil.copy(ROOT / "book" / "basics" / "akq.ipynb", tmp_path)
    with jupyter_lab(tmp_path) as address_of, browser.new_context() as context:
        page = context.new_page()
        open_notebook(page, address_of("akq.ipynb"))
        expect(page.get_by_role("blockquote").filter(has_text="To see the figures")).to_be_in_viewport()
        expect(page.locator(".jp-CodeCell .cm-content").first).to_contain_text("import show")
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_text("Run All Cells", exact=True).locator("visible=true").last.click()
        figure = page.locator(".toy-widget", has_text="The equilibrium of the AKQ game")
        expect(figure).to_contain_text("IP gets 75%", timeout=120_000)
        picture = figure.locator("img").first
        before = picture.screenshot()

        figure.locator(".noUi-handle").first.press("ArrowRight")
        expect(figure).to_contain_text("The bet is 101% of the pot", timeout=60_000)
        figure.get_by_role("button", name="Three pots").click()
        expect(figure).to_contain_text("IP gets 87.5%", timeout=60_000)
        assert picture.screenshot() != before

        assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0
        assert ":::" not in page.locator(".jp-Notebook").inner_text()


@pytest.fixture
def running(browser, tmp_path):
    """From a chapter's name to a page in which its notebook has been run."""
    with jupyter_lab(tmp_path) as address_of, browser.new_context(viewport={"width": 1300, "height": 1500}) as context:

        def run(chapter):
            notebook, page = ROOT / "book" / f"{chapter}.ipynb", context.new_page()
            shutil.copy(notebook, tmp_path)
            run_notebook(page, address_of(notebook.name))
            return page

        yield run


def test_the_kernel_hears_cancel_during_a_solve(running):
    page = running("lab/your_river")
    figure = page.locator(".toy-widget", has_text="Your spot, solved")

    def press(name, then):
        figure.get_by_role("button", name=name).click(timeout=120_000)
        expect(figure.locator(".toy-readout")).to_contain_text(then, timeout=120_000)

    press("Checked", "17.7 pots")
    figure.locator("select").select_option(label="0.01%, slower")
    press("Solve", "Solving…")
    press("Cancel", "press Solve")
    press("Reset", "4.5 pots")
    press("Solve", "The river is worth")
    press("Check →", "IP after check")
    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0


def test_a_stack_beyond_its_slider_stays_until_the_slider_is_moved(running):
    page = running("icm/model")
    figure = page.locator(".toy-widget", has_text="share of the chips, beside")
    box, readout = figure.locator("input[type=text]:visible").first, figure.locator(".toy-readout")
    for typed, shown, share in ("12.5", "12.5", "41.4%"), ("4,250,000", "4250000", "100%"):
        box.fill(typed, timeout=120_000)
        box.press("Enter")
        page.wait_for_timeout(1500)  # for any echo from the slider
        expect(readout).to_contain_text(f"has {share} of the chips", timeout=30_000)
        expect(box).to_have_value(shown)
    figure.locator(".noUi-handle").nth(1).press("ArrowLeft")
    expect(box).to_have_value("199")
    figure.get_by_role("button", name="Undo").click()
    expect(box).to_have_value("4250000")
    expect(figure.get_by_role("button", name="Undo")).to_have_count(0)


def test_a_half_typed_answer_is_not_scored_when_its_box_is_left(running):
    figure = running("practice").locator(".toy-widget").first
    box, readout = figure.locator("input[type=text]:visible"), figure.locator(".toy-readout")
    box.press_sequentially("0", timeout=120_000)
    figure.locator("em").click()
    box.press("End")
    box.press_sequentially(".011\n")
    expect(readout).to_contain_text("Not 1.1%.", timeout=60_000)
    figure.get_by_role("button", name="New question").click()
    expect(box).to_have_value("")
    box.press_sequentially("0.0")
    figure.get_by_role("button", name="New question").click()
    expect(box).to_have_value("")
    expect(readout).to_have_text("Type your answer, and press Enter. Score: 0 of 1 at the first try, and 0 in a row.")
    box.press_sequentially("0.012")
    figure.locator("em").click()
    box.press("Enter")
    expect(readout).to_contain_text("Not 1.2%.")
