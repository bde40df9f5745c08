"""Full screen, practice, the guide's links, printing and the classroom zip."""

import json
import re
import subprocess
import sys
from urllib.parse import parse_qsl, urlsplit
from zipfile import ZipFile

import nbformat
import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED, SCALES, SITE, pages, parsed, sheets_of_paper
from installs import as_written, environment, run_cells
from support import ROOT
from toypoker.figures import find
from toypoker.figures.practice import questions
from toypoker.site.assignment import WORKED, students_copy
from toypoker.site.downloads import wheel_name
from visits.hurry import boxes
from visits.loading import hold_python

AKQ = "book/basics/akq.html"
ENTER = "(figure, detail) => figure.dispatchEvent(new CustomEvent('picked', { detail }))"
PROJECTOR = {"width": 1920, "height": 1080}


def soup(address):
    return parsed(address).select_one("article.bd-article")


def test_full_screen_is_large_live_and_easy_to_leave(visit):
    page = visit(AKQ, viewport=PROJECTOR)
    figure = page.locator("#akq-ev-by-size")
    label = figure.locator("svg text").first
    usual = label.bounding_box()["height"]
    figure.get_by_role("button", name="Full screen").click()
    page.wait_for_function("document.fullscreenElement?.id === 'akq-ev-by-size'")
    assert figure.bounding_box() == {"x": 0, "y": 0, **PROJECTOR}
    assert label.bounding_box()["height"] > 2 * usual
    expect(figure.locator(".toy-readout")).to_be_in_viewport(ratio=1)
    figure.get_by_role("button", name="Three pots").click()
    expect(figure.locator(".toy-readout")).to_contain_text("87.5%")
    for leave in (lambda: page.keyboard.press("Escape"), figure.get_by_role("button", name="Close").click):
        leave()
        page.wait_for_function("!document.fullscreenElement && !document.querySelector('.toy-full')")
        expect(figure).to_be_in_viewport()
        figure.get_by_role("button", name="Full screen").click()


@pytest.mark.parametrize("topic", questions.TOPICS)
@pytest.mark.no_typesetting
def test_practice_deals_checks_and_explains_and_sends_nothing(visit, topic):
    page = visit("book/practice.html")
    page.wait_for_load_state("networkidle")
    requests, figure = [], page.locator(f"#practice-{topic.replace('_', '-')}")
    page.on("request", requests.append)
    seed, field, readout = (
        figure.locator(f"[name={topic}]"),
        figure.get_by_label("Your answer"),
        figure.locator(".toy-readout"),
    )
    first = seed.input_value()
    assert first != "1"
    figure.get_by_role("button", name="New question").click()
    expect(seed).not_to_have_value(first)
    question = questions.deal(topic, int(seed.input_value()))()
    expect(figure.locator(".toy-question")).to_have_text(question.text)
    field.fill("1/100")
    field.press("Enter")
    expect(readout).to_contain_text(f"Not 1%. {question.working}")
    field.fill(f"{question.answer:.0%}")
    figure.get_by_role("button", name="Check").click()
    expect(readout).to_contain_text("Right.")
    expect(readout).to_contain_text("Score: 0 of 1")
    assert [request.url for request in requests if not request.url.endswith("/preflop.json")] == []


@pytest.mark.no_typesetting
def test_hands_played_at_the_top_are_compared_below(visit):
    page = visit(AKQ)
    table, reckoning = page.locator("#akq-table-play"), page.locator("#akq-table-reckoning")
    table.get_by_role("button", name="Deal").click()
    for number in range(1, 26):
        expect(table.locator(".toy-question")).to_contain_text(f"Hand {number}.")
        table.get_by_role("button", name="Bet $300").press("Enter")
    expect(reckoning.locator("tbody tr")).to_contain_text(["IP, 25 hands"])
    expect(reckoning.locator("td").nth(3)).to_have_text("$50")
    table.get_by_role("button", name="Reset").click()
    expect(reckoning).to_contain_text("Play some hands")


@pytest.mark.parametrize("address", [page for page in pages() if "/lessons/" in page])
@pytest.mark.no_typesetting
def test_a_lessons_links_open_each_figure_at_its_values_before_python_starts(visit, site, address):
    page = visit(address, prepare=lambda page: page.set_viewport_size({"width": 1280, "height": 720}))
    links = page.eval_on_selector_all("a.toy-live", "(links) => links.map((link) => link.href)")
    assert len(links) >= 6
    hold_python(page)
    for link in sorted(set(links), key=lambda link: (urlsplit(link).fragment, link)):
        figure = page.locator(f"#{urlsplit(link).fragment}")
        texts = {key.partition(".")[2]: text for key, text in parse_qsl(urlsplit(link).query.removesuffix("view=full"))}
        if urlsplit(page.url).fragment != urlsplit(link).fragment:
            page.goto("about:blank")
            page.goto(link)
        else:  # opening is slow, so a figure's other links are entered into it
            figure.evaluate(ENTER, find(figure.get_attribute("data-figure")).texts() | texts)
        expect(figure).to_have_attribute("data-open", "")
        expect(figure).not_to_have_attribute("data-stale", "")
        assert figure.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}  # the chapter has the answers
        expect(figure.locator(".chart")).to_be_visible()
        expect(figure.locator(".toy-readout")).to_be_in_viewport(ratio=1)
        assert min(figure.locator("svg").evaluate_all(SCALES)) >= 1.25, link
        expect(figure.locator(".toy-message")).to_be_empty()
        assert boxes(figure).items() >= texts.items()


def test_a_figure_that_a_link_shows_alone_closes_if_it_cannot_start(visit):
    def prepare(page):
        page.route("**/worker.js", lambda route: route.abort())

    page = visit(f"{AKQ}?view=full#akq-equilibrium", prepare=prepare, expect_errors=True)
    expect(page.locator("#akq-equilibrium")).to_have_attribute("data-state", "error")
    expect(page.locator(".toy-full")).to_have_count(0)


def test_worksheets_and_keys_hold_exactly_the_chapters_exercises(site):
    def words(elements):
        return sorted("".join(element.get_text().split()) for element in elements)

    def sheets(kind):
        tasks = [task for page in pages() if f"/{kind}/" in page for task in soup(page).select(".toy-task")]
        for task in tasks:
            task.p.decompose()  # its number and title
        return tasks

    chapters = [soup(page) for page in pages()]
    for kind, selector in (("worksheets", ".exercise > section"), ("answers", ".solution > section")):
        assert words(sheets(kind)) == words(found for chapter in chapters for found in chapter.select(selector)) != []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_summary_prints_on_one_page(visit, paper):
    page = visit("book/teach/summary.html")
    page.evaluate("MathJax.startup.promise")
    assert sheets_of_paper(page, paper) == 1


def test_a_chapter_prints_without_its_furniture(visit):
    page = visit(AKQ)
    page.emulate_media(media="print")
    for furniture in (".bd-sidebar-primary", ".toy-tools", "[type=range]", ".toy-question"):
        assert not any(element.is_visible() for element in page.locator(furniture).all()), furniture
    expect(page.locator("#akq-equilibrium svg").first).to_be_visible()


@pytest.mark.no_typesetting
def test_the_assignment_downloads_without_its_answers(visit):
    page = visit("book/teach/assignment.html")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the notebook").click()
    assert download.value.suggested_filename.endswith(".ipynb")
    hint, *cells = json.loads(download.value.path().read_bytes())["cells"]
    assert cells == json.loads(students_copy(ROOT / WORKED))["cells"][1:]
    assert f"%pip install {wheel_name(ROOT)}" in hint["source"]


@pytest.mark.no_typesetting
def test_the_library_downloads_under_the_name_that_the_steps_use(visit):
    page = visit("book/appendix/reference.html")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the library").click()
    assert set(re.findall(r"[\w.-]+\.whl", page.inner_text("#installing"))) == {download.value.suggested_filename}
    assert "toypoker/solver/solving.py" in ZipFile(download.value.path()).namelist()


def test_a_class_with_the_zip_installs_the_library_and_starts_the_assignment(site, tmp_path):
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


def test_the_zip_runs_by_itself(browser, site, tmp_path):
    with ZipFile(SITE / "poker-toy-games.zip") as archive:
        archive.extractall(tmp_path / "a folder")
    folder = tmp_path / "a folder" / "poker-toy-games"
    assert {file.relative_to(SITE) for file in SITE.rglob("*") if file.is_file() and file.suffix != ".zip"} <= {
        file.relative_to(folder) for file in folder.rglob("*")
    }
    command = [sys.executable, "-I", "-S", folder / "serve.py", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            url = re.search(r"http\S+", server.stdout.readline())[0]
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(url)
                page.get_by_role("link", name="Build your own game").first.click()
                page.wait_for_url("**/build.html")
                page.wait_for_function(ALL_SETTLED, timeout=120_000)
                page.get_by_role("button", name="Kuhn poker").click()
                expect(page.locator("#builder-game .toy-readout")).to_contain_text("IP gets 52.78%")
                expect(page.locator("mjx-container").first).to_be_visible()
        finally:
            server.terminate()
