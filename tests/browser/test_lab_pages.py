"""The book's sources as JupyterLab shows them. `tests/book/test_links.py` follows every link on paper."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from harness import jupyter_lab
from support import ROOT

SOURCES = [
    file.relative_to(ROOT).as_posix()
    for file in sorted((ROOT / "book").rglob("*"))
    if file.suffix in (".md", ".ipynb") and ".ipynb_checkpoints" not in file.parts
]
OPEN = """async (path) => {
  for (const widget of [...jupyterapp.shell.widgets("main")]) widget.dispose();
  const factory = path.endsWith(".md") ? "Markdown Preview" : "Notebook";
  const options = { path, factory, kernelPreference: { shouldStart: false, canStart: false } };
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
def lab(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    shutil.copytree(ROOT / "book", folder / "book")
    with jupyter_lab(folder) as address_of, browser.new_context(viewport={"width": 1300, "height": 900}) as context:
        page = context.new_page()
        page.goto(address_of("book"))
        page.wait_for_function("window.jupyterapp?.restored.then(() => true)", timeout=120_000)

        def show(path):
            page.evaluate(OPEN, path)
            page.wait_for_function(ALL_DRAWN, timeout=60_000)
            return page

        yield show


def faults(page):
    raw = RAW.findall(page.eval_on_selector_all(".myst", PROSE))
    return raw + page.locator(COMPLAINTS).all_text_contents()


@pytest.mark.xdist_group("lab pages")
@pytest.mark.parametrize("path", SOURCES)
def test_no_markup_is_left_raw(lab, path):
    assert faults(lab(path)) == []


@pytest.mark.xdist_group("lab pages")
@pytest.mark.parametrize(
    ("path", "words", "heading"),
    [
        ("book/teach/lessons/basics.md", "a half-pot bet", "The equilibrium, live"),
        ("book/teach/assignment.md", "The library's tricks", "The library's tricks"),
        ("book/teach/guide.md", "Practice: Push/fold", "Push/fold"),
        ("book/teach/worksheets/basics.md", "AKQ: how often to bluff", "Exercises"),
        ("book/teach/assignment.md", "Open the notebook", "Assignment: finish the solver"),
    ],
)
def test_a_link_opens_its_notebook_at_its_heading(lab, path, words, heading):
    page = lab(path)
    link = page.get_by_role("link", name=re.compile(words.replace("'", ".").replace("/", ".")))
    expect(link).to_have_attribute("href", re.compile("/files/"))  # JupyterLab has taken it over
    link.click()
    name = re.compile(heading.replace("'", ".").replace("/", "."))  # it curls apostrophes
    expect(page.locator(".jp-Notebook").get_by_role("heading", name=name).last).to_be_in_viewport(timeout=60_000)
