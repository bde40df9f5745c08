"""The book in JupyterLab, which is started once. `tests/book/test_links.py` follows every link on paper."""

import re
import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from harness import KERNEL_IDLE, RUN_ALL, SITE, jupyter_lab
from support import ROOT

pytestmark = pytest.mark.xdist_group("JupyterLab")

SOURCES = {}
for file in sorted((ROOT / "book").rglob("*")):
    if file.suffix in (".md", ".ipynb") and ".ipynb_checkpoints" not in file.parts:
        SOURCES.setdefault(file.relative_to(ROOT).parent.as_posix(), []).append(file)
FIGURES = "your_river.tool", "icm.equities", "practice.basics"
OPEN = """async ([path, withKernel]) => {
  for (const widget of [...jupyterapp.shell.widgets("main")]) widget.dispose();
  const factory = path.endsWith(".md") ? "Markdown Preview" : "Notebook";
  const options = { path, factory, kernelPreference: { shouldStart: withKernel, canStart: withKernel } };
  await (await jupyterapp.commands.execute("docmanager:open", options)).context.ready;
}"""
ALL_DRAWN = """() => {
  const parts = [...document.querySelectorAll(".jp-MarkdownCell, .jp-MarkdownViewer")];
  return parts.length && parts.every((part) => part.querySelector(".myst")?.textContent);
}"""
PROSE = """(parts) => parts.map((part) => {
  const prose = part.cloneNode(true);
  prose.querySelectorAll("pre, code, .katex").forEach((code) => code.remove());
  return prose.textContent;
}).join("\\n")"""
RAW = re.compile(r"Unknown (?:Directive|Role)|:::|\{[a-z-]+\}|\\[a-z]+\{|\$\$|\*\*|\]\(|<!--|-->|`|<\w+/")
COMPLAINTS = ".myst :is(.katex-error, .text-yellow-600)"  # bad mathematics, and an @name read as a citation


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    shutil.copytree(ROOT / "book", (folder := tmp_path_factory.mktemp("lab")) / "book")
    return folder


@pytest.fixture(scope="module")
def lab(browser, folder):
    with jupyter_lab(folder) as address_of, browser.new_context(viewport={"width": 1300, "height": 900}) as context:
        page = context.new_page()
        page.goto(address_of("book"))
        page.wait_for_function("window.jupyterapp?.restored.then(() => true)", timeout=120_000)

        def show(path, with_kernel=False):
            page.evaluate(OPEN, [path, with_kernel])
            page.wait_for_function(KERNEL_IDLE if with_kernel else ALL_DRAWN, timeout=120_000)
            return page

        yield show


def markdown_of(file):
    if file.suffix == ".md":
        return re.sub(r"(?s)\A---\n.*?\n---\n", "", file.read_text(encoding="utf-8"))
    return "\n\n".join(cell.source for cell in nbformat.read(file, 4).cells if cell.cell_type == "markdown")


@pytest.mark.parametrize("part", SOURCES)
def test_no_markup_is_left_raw(lab, folder, part):
    """A notebook is slow to open, and one parser reads its cells and Markdown files, so a folder's prose is joined."""
    (folder / part / "prose.md").write_text("\n\n".join(map(markdown_of, SOURCES[part])), encoding="utf-8")
    page = lab(f"{part}/prose.md")
    prose = page.eval_on_selector_all(".myst", PROSE)
    assert [prose[max(0, raw.start() - 40) : raw.end() + 40] for raw in RAW.finditer(prose)] == []
    assert page.locator(COMPLAINTS).all_text_contents() == []


@pytest.mark.parametrize(
    ("path", "words", "heading"),
    [
        ("book/teach/assignment.md", "The library's tricks", "The library's tricks"),
        ("book/teach/guide.md", "Practice: Push/fold", "Push/fold"),
    ],
)
def test_a_link_opens_its_notebook_at_its_heading(lab, path, words, heading):
    page = lab(path)
    link = page.get_by_role("link", name=re.compile(words.replace("'", ".").replace("/", ".")))
    expect(link).to_have_attribute("href", re.compile("/files/"))  # JupyterLab has taken it over
    link.click()
    name = re.compile(heading.replace("'", ".").replace("/", "."))  # it curls apostrophes
    expect(page.locator(".jp-Notebook").get_by_role("heading", name=name).last).to_be_in_viewport(timeout=60_000)


def test_a_newcomer_who_follows_the_hint_reaches_a_moving_slider(lab):
    page = lab("book/basics/akq.ipynb", with_kernel=True)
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


def test_a_japanese_download_runs_with_japanese_controls(lab, folder):
    shutil.copy(SITE / "_sources/ja/book/basics/akq.ipynb", folder / "japanese.ipynb")
    page = lab("japanese.ipynb", with_kernel=True)
    page.evaluate(RUN_ALL)
    figure = page.locator(".toy-widget", has_text="AKQゲームの均衡")
    expect(figure.get_by_role("button", name="リセット")).to_be_visible(timeout=120_000)
    page.wait_for_function(KERNEL_IDLE, timeout=120_000)
    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0
    assert RAW.findall(page.eval_on_selector_all(".myst", PROSE)) == []


@pytest.fixture(scope="module")
def widgets(lab, folder):
    """Those of a notebook that shows `FIGURES`. The tests that use it come last, since it must stay open."""
    imports = "from toypoker.display import show\nfrom toypoker.figures import find"
    cells = map(nbformat.v4.new_code_cell, [imports, *(f"show(find({name!r}))" for name in FIGURES)])
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=[*cells], metadata=kernel), folder / "figures.ipynb")
    page = lab("figures.ipynb", with_kernel=True)
    page.evaluate(RUN_ALL)
    expect(page.locator(".toy-widget")).to_have_count(len(FIGURES), timeout=120_000)
    return dict(zip(FIGURES, page.locator(".toy-widget").all(), strict=True))


def test_the_kernel_hears_cancel_during_a_solve(widgets):
    figure = widgets["your_river.tool"]

    def press(name, then):
        figure.get_by_role("button", name=name).click(timeout=120_000)
        expect(figure.locator(".toy-readout")).to_contain_text(then, timeout=120_000)

    press("Checked", "17.7 pots")
    figure.locator("select").select_option(label="0.01%, slower")
    press("Solve", "Solving…")
    press("Cancel", "press Solve")
    press("Reset", "4.5 pots")
    press("Solve", "The river is worth")
    assert figure.page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0


def test_a_stack_beyond_its_slider_stays_until_the_slider_is_moved(widgets):
    figure = widgets["icm.equities"]
    box, readout = figure.locator("input[type=text]:visible").first, figure.locator(".toy-readout")
    for typed, shown, share in ("12.5", "12.5", "41.4%"), ("4,250,000", "4250000", "100%"):
        box.fill(typed, timeout=120_000)
        box.press("Enter")
        figure.page.wait_for_timeout(1500)  # for any echo from the slider
        expect(readout).to_contain_text(f"has {share} of the chips", timeout=30_000)
        expect(box).to_have_value(shown)
    figure.locator(".noUi-handle").nth(1).press("ArrowLeft")
    expect(box).to_have_value("199")
    figure.get_by_role("button", name="Undo").click()
    expect(box).to_have_value("4250000")
    expect(figure.get_by_role("button", name="Undo")).to_have_count(0)


def test_a_half_typed_answer_is_not_scored_when_its_box_is_left(widgets):
    figure = widgets["practice.basics"]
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
    expect(readout).to_contain_text("Score: 0 of 1")
    box.press_sequentially("0.012")
    figure.locator("em").click()
    box.press("Enter")
    expect(readout).to_contain_text("Not 1.2%.")
