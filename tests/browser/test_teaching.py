"""Full screen, the lessons' links, printing, the classroom zip, and an assignment from that."""

import csv
import re
import subprocess
import sys
from base64 import b64encode
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import Locator, expect
from pypdf import PdfReader

from harness import ALL_SETTLED, ROOM, SITE, sheets_of_paper
from students import code_of, perfect, timid
from support import ROOT
from toypoker.display.notes import csv_text
from toypoker.drills.question import Sum
from toypoker.drills.skills import question_of
from toypoker.drills.tasks import numbers_for, read_task
from toypoker.figures import classroom
from visits import lessons
from visits.hurry import click, clipboard
from visits.loading import hold_python
from visits.phone import PHONE

AKQ = "book/basics/akq.html"
PROJECTOR = {"width": 1920, "height": 1080}


@pytest.mark.no_typesetting
def test_full_screen_is_large_live_linked_and_easy_to_leave(visit):
    page = visit(AKQ, prepare=lambda page: page.set_viewport_size(PROJECTOR))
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
    click(figure, "[data-link]")
    expect(figure.locator(".toy-message")).to_contain_text("Link copied")
    assert clipboard(page).endswith("&view=full") and "#akq-ev-by-size?akq-ev-by-size.b=300&" in clipboard(page)
    for leave in (lambda: page.keyboard.press("Escape"), figure.get_by_role("button", name="Close").click):
        leave()
        page.wait_for_function("!document.fullscreenElement && !document.querySelector('.toy-full')")
        expect(figure).to_be_in_viewport()
        page.wait_for_url(clipboard(page).removesuffix("&view=full"))
        figure.get_by_role("button", name="Full screen").click()


@pytest.mark.no_typesetting
def test_a_lessons_link_opens_its_figure_at_its_values_before_python_starts(visit):
    page = visit("book/teach/lessons/basics.html", prepare=lambda page: page.set_viewport_size(lessons.SMALL_PROJECTOR))
    hold_python(page)
    page.locator("a.toy-live[href*='akq-equilibrium.b=50']").first.click()
    links = lessons.links_in("book/teach/lessons/basics.html")
    lessons.assert_fills_the_screen(page, next(link for link in links if "akq-equilibrium.b=50" in link.query))


@pytest.mark.no_typesetting
def test_a_figure_that_a_link_shows_alone_closes_if_it_cannot_start(visit):
    def prepare(page):
        page.route("**/worker.js", lambda route: route.abort())

    page = visit(f"{AKQ}?view=full#akq-equilibrium", prepare=prepare, expect_errors=True)
    expect(page.locator("#akq-equilibrium")).to_have_attribute("data-state", "error")
    expect(page.locator(".toy-full")).to_have_count(0)


def test_the_summary_prints_on_one_page_and_the_dark_theme_in_the_light_ones_colours(visit):
    page = visit("book/teach/summary.html")
    page.evaluate("MathJax.startup.promise")
    assert sheets_of_paper(page, "A4") == sheets_of_paper(page, "Letter") == 1
    text = page.locator("article td").first
    light = text.evaluate("(e) => getComputedStyle(e).color")
    page.emulate_media(color_scheme="dark")
    expect(text).not_to_have_css("color", light)
    page.emulate_media(media="print")
    expect(text).to_have_css("color", light)
    page.emulate_media(media="screen")
    expect(text).not_to_have_css("color", light)


@pytest.fixture
def room(tmp_path):
    """The zip's own server. Its address is given a name, since a room's is no secure one, as localhost is."""
    with ZipFile(SITE / "poker-toy-games.zip") as archive:
        archive.extractall(tmp_path / "a folder")
    folder = tmp_path / "a folder" / "poker-toy-games"
    assert {file.relative_to(SITE) for file in SITE.rglob("*") if file.is_file() and file.suffix != ".zip"} <= {
        file.relative_to(folder) for file in folder.rglob("*")
    }
    command = [sys.executable, "-I", "-S", folder / "serve.py", "0", "--no-browser", "--host", "127.0.0.1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield re.search(r"http\S+", server.stdout.readline())[0].replace("127.0.0.1", ROOM)
        server.terminate()


def test_the_zip_runs_by_itself(browser, room):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(room)
        page.get_by_role("link", name="Build your own game").first.click()
        page.wait_for_url("**/build.html")
        page.wait_for_function(ALL_SETTLED, timeout=120_000)
        page.get_by_role("button", name="Kuhn poker").click()
        expect(page.locator("#builder-game .toy-readout")).to_contain_text("IP gets 52.78%")
        expect(page.locator("mjx-container").first).to_be_visible()


def scanned(code):
    picture = Image.open(BytesIO(code.screenshot())).convert("RGBA")
    code.page.add_script_tag(path=ROOT / "node_modules" / "jsqr" / "dist" / "jsQR.js")
    read = "([pixels, w, h]) => jsQR(Uint8ClampedArray.from(atob(pixels), (c) => c.charCodeAt()), w, h).data"
    return code.page.evaluate(read, [b64encode(picture.tobytes()).decode(), *picture.size])


def live(context, address):
    (page := context.new_page()).goto(address)
    page.wait_for_function(ALL_SETTLED, timeout=120_000)
    return page


def do_homework(context, link, name, student, press):
    """Halfway, the tab is closed. It ends with the code copied."""
    task = read_task("", link.rpartition("=")[2])
    for place, number in enumerate(numbers_for(task, name)):
        if place in (0, 2):
            for page in context.pages[1:]:
                page.close()
            root = live(context, link).locator("#classroom-homework")
            root.locator("[name=name]").fill(name)
            press(root.get_by_role("button", name="Start"))
        question = question_of(task.skill_at(place), number)
        expect(root.locator(".toy-question")).to_have_text(f"{place + 1} of {task.length}. {question.text}")
        if isinstance(question.solution, Sum):
            root.get_by_label("Your answer").fill(student(question))
        press(root.locator(f"[data-key='{'check' if isinstance(question.solution, Sum) else student(question)}']"))
        press(root.get_by_role("button", name="Next"))
    press(root.get_by_role("button", name="Copy code"))
    expect(root.locator(".toy-message").first).to_contain_text("Copied.")
    return root.locator(".toy-handout code").text_content()


def test_an_assignment_goes_from_its_qr_code_to_a_csv_on_a_phone_and_a_desktop_with_no_network(browser, room):
    with browser.new_context() as desktop, browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as phone:
        teacher = live(desktop, f"{room}book/teach/class.html")
        assert not teacher.evaluate("isSecureContext")
        assign, marks = teacher.locator("#classroom-assign"), teacher.locator("#classroom-marks")
        for skill in "Bluffs and thin bets", "Choosing a size", "A table under ICM", "A real river", "Sums: blockers":
            assign.get_by_label(skill).click()
        assign.locator("[name=length-exact]").fill("4")  # with no Enter
        assign.get_by_role("button", name="Copy the link").click()
        expect(assign.locator(".toy-message")).to_contain_text("Copied.")
        link = scanned(assign.locator(".toy-qr:has(svg)"))
        assert link == assign.locator(".toy-handout a").text_content() and link.startswith(room)
        assert link.endswith("task=1-4-calling.river.table.blockers")

        phone.new_page()
        from_the_phone = do_homework(phone, link, "=田中 <b>", timid, Locator.tap)
        do_homework(desktop, link, "Ann Lee", perfect, Locator.click)
        marks.locator("[name=codes]").fill(f"[9:41] Tanaka: {from_the_phone} sorry it's late\n{from_the_phone[:40]}")
        marks.locator("[name=codes]").press("ControlOrMeta+V")
        expect(marks.locator(".toy-readout")).to_contain_text("is damaged or cut short. Assignment 1. Students: 2.")
        with teacher.expect_download() as download:
            marks.get_by_role("button", name="Save CSV").click()
        rows = [*csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())]
    task = read_task("", link.rpartition("=")[2])
    expected = classroom.marks(codes=f"{code_of(task, '=田中 <b>', timid)} {code_of(task, 'Ann Lee', perfect)}")
    assert rows == [*csv.DictReader(csv_text(expected)[1:].splitlines())]
    assert [row["student"] for row in rows] == ["'=田中 <b>", "Ann Lee"] and rows[1]["no_mistake"] == "4"


@pytest.mark.no_typesetting
def test_each_variant_of_a_worksheet_is_printed_on_a_page_of_its_own(visit):
    page = visit("book/teach/class.html", prepare=lambda page: page.add_init_script("window.print = () => {}"))
    figure = page.locator("#classroom-worksheets")
    for name, text in ("length", "3"), ("count", "3"):
        figure.locator(f"[name={name}-exact]").fill(text)
    click(figure, "[data-print]")
    sheets = PdfReader(BytesIO(page.pdf())).pages
    assert [re.findall(r"Variant (\d)", sheet.extract_text()) for sheet in sheets] == [["1"], ["2"], ["3"]]
