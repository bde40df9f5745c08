"""What can be read from the built site's files, with no browser."""

import json
import os
import re
import shutil
import subprocess
import sys
from copy import copy
from urllib.parse import unquote, urlsplit
from zipfile import ZipFile

import nbformat
import pytest

from harness import SITE, early_replies, pages, parsed, translated_pages
from installs import as_written, environment, run_cells
from support import ROOT
from toypoker.figures import all_figures, front
from toypoker.site.assignment import WORKED, students_copy
from toypoker.site.downloads import wheel_name
from visits import lessons

pytestmark = pytest.mark.xdist_group("built files")  # so that each page is parsed once
FIGURES = {figure.id: figure for figure in all_figures()}


def article(address):
    return parsed(address).select_one("article.bd-article")


def download(address, words):
    (link,) = (link for link in article(address).select("a[download]") if words in link.text)
    return (SITE / address).parent / link["href"]


def has_an_early_reply(figure, texts):
    return figure.texts() | texts in [known for known, _ in early_replies(figure)]


def test_every_figure_is_in_the_book_with_its_pictures():
    shown = set()
    for address in pages():
        elements = parsed(address).select(".toy-figure")
        assert len({element["id"] for element in elements}) == len(elements), address
        for element in elements:
            if figure := FIGURES.get(element["id"]):
                assert len(element.select(".toy-picture:has(svg)")) == len(figure().panels), figure.id
                shown.add(figure.id)
    assert shown == FIGURES.keys()


def test_every_internal_link_lands():
    addresses = [*pages(), *translated_pages("ja")]
    anchors = {(SITE / page).resolve(): {part["id"] for part in parsed(page).select("[id]")} for page in addresses}
    for address in addresses:
        file = (SITE / address).resolve()
        for link in (urlsplit(a["href"]) for a in parsed(address).select("a[href]")):
            if not link.scheme:
                target = (file.parent / unquote(link.path)).resolve() if link.path else file
                assert target.exists(), f"{address} links to {link.geturl()}"
                assert not link.fragment or unquote(link.fragment.partition("?")[0]) in anchors[target], link.geturl()


@pytest.mark.parametrize("address", translated_pages("ja"))
def test_a_translated_page_has_the_same_parts_and_marks_each_link_that_leads_into_english(address):
    def parts(page):
        anchors = [part["id"] for part in article(page).select("section[id]:has(> :is(h1, h2, h3)), .toy-figure")]
        return anchors, [len(article(page).select(kind)) for kind in (".math", ".cell", ".toy-options > *", "details")]

    assert parts(address) == parts(address.removeprefix("ja/"))
    for link in parsed(address).select(
        ":is(.bd-article, .bd-sidebar-primary) a[href*='.html']:not([href^=http], [aria-hidden])"
    ):
        target = ((SITE / address).parent / urlsplit(link["href"]).path).resolve()
        is_english = parsed(target.relative_to(SITE.resolve()).as_posix()).html["lang"] == "en"
        assert is_english == ("（英語）" in link.text), link


def test_every_preset_and_every_step_of_the_front_pages_slider_is_answered_before_python_starts():
    for figure in FIGURES.values():
        if not figure.kernel_only:
            assert all(has_an_early_reply(figure, preset.sets) for preset in figure.preset_buttons()), figure.id
    assert all(has_an_early_reply(front.monsters, {"p": f"{step / 2:g}"}) for step in range(101))


@pytest.mark.parametrize("lesson", lessons.LESSONS)
def test_a_lessons_links_show_a_figure_alone_and_are_answered_before_python_starts(lesson):
    links = lessons.links_in(lesson)
    assert len(links) >= 6
    for link in links:
        assert link.query.endswith("view=full")
        assert has_an_early_reply(FIGURES[link.fragment], lessons.texts_of(link)), link.geturl()


def test_worksheets_and_keys_hold_exactly_the_chapters_exercises():
    def words(elements):
        texts = (re.sub(r"\{\\class\{toy-\w\}\{(\w)\}\}", r"\1", element.get_text()) for element in elements)  # colours
        return sorted("".join(text.split()) for text in texts)

    def sheets(kind):
        tasks = [copy(task) for page in pages() if f"/{kind}/" in page for task in article(page).select(".toy-task")]
        for task in tasks:
            task.p.decompose()  # its number and title
        return tasks

    chapters = [article(page) for page in pages()]
    for kind, selector in (("worksheets", ".exercise > section"), ("answers", ".solution > section")):
        assert words(sheets(kind)) == words(found for chapter in chapters for found in chapter.select(selector)) != []


def test_the_assignment_downloads_without_its_answers():
    hint, *cells = json.loads(download("book/teach/assignment.html", "notebook").read_bytes())["cells"]
    assert cells == json.loads(students_copy(ROOT / WORKED))["cells"][1:]
    assert f"%pip install {wheel_name(ROOT)}" in hint["source"]


def test_the_library_downloads_under_the_name_that_the_steps_use():
    reference = "book/appendix/reference.html"
    wheel = download(reference, "library")
    assert set(re.findall(r"[\w.-]+\.whl", article(reference).find(id="installing").text)) == {wheel.name}
    assert "toypoker/solver/__init__.py" in ZipFile(wheel).namelist()


def test_a_class_with_the_zip_installs_the_library_and_starts_the_assignment(tmp_path):
    with ZipFile(SITE / "poker-toy-games.zip") as archive:
        archive.extractall(tmp_path / "a folder")
    folder = tmp_path / "a folder" / "poker-toy-games"
    python, steps = environment(tmp_path, "lab"), (folder / "README.txt").read_text(encoding="utf-8")
    as_written(re.search(r"python -m pip install .*", steps)[0], python, folder)
    chapters = folder / re.search(r"jupyter lab (\S+)", steps)[1]
    assert all(f"%pip install {wheel_name(ROOT)}" in file.read_text("utf-8") for file in chapters.rglob("*.ipynb"))
    assignment = nbformat.read(chapters / re.search(r"\S+\.ipynb", steps)[0], 4)
    code = [cell.source for cell in assignment.cells if cell.cell_type == "code"]
    assert run_cells(code[:3], python, folder) == "Task 1 needs a function that is not written yet.\n"
    assert all((folder / page).exists() for page in translated_pages("ja"))
    japanese = nbformat.read(folder / "_sources/ja/book/basics/akq.ipynb", 4)
    assert "IPの取り分は87.50%" in run_cells(
        [cell.source for cell in japanese.cells if cell.cell_type == "code"], python, folder
    )


def test_github_pages_is_told_to_keep_the_folders_that_start_with_an_underscore():
    assert (SITE / ".nojekyll").exists()


def test_a_build_without_node_says_so_in_one_line(tmp_path):
    for name in ("_config.yml", "_toc.yml", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    build = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()", "build", tmp_path]
    run = subprocess.run(build, env=os.environ | {"PATH": ""}, capture_output=True, text=True)
    assert run.returncode == 1
    assert len(run.stderr.splitlines()) == 1
    assert "needs Node.js" in run.stderr
