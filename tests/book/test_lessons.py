"""The teacher's guide: its timetables and chapter numbers are right, and its answers are what the figures show."""

import re
from urllib.parse import parse_qsl

import pytest

from support import ROOT, close
from toypoker.charts import Text
from toypoker.figures import find
from toypoker.solver import River, solve
from toypoker.tournament import last_stand, nuts_or_air
from toypoker.tournament.river.icm_river import EXAMPLES
from toypoker.toys import akq, full_street

TEACH = ROOT / "book" / "teach"
LESSONS = {file.stem: file.read_text(encoding="utf-8") for file in sorted((TEACH / "lessons").glob("*.md"))}
GUIDE = (TEACH / "guide.md").read_text(encoding="utf-8")
PARTS = (ROOT / "_toc.yml").read_text(encoding="utf-8").split("- caption:")
CHAPTERS = dict(
    enumerate((name for part in PARTS if "numbered:" in part for name in re.findall(r"file: book/(\S+)", part)), 1)
)
LINK = re.compile(r'\.ipynb[^\s)]* "([\w.]+) ?([^"]*)"\)')
NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?:%|bb)")
every_lesson = pytest.mark.parametrize("name", LESSONS)


def shown(figure, query):
    _, chart = find(figure).answer(dict(parse_qsl(query)))
    labels = [mark.text for panel in chart.panels for mark in panel.marks if isinstance(mark, Text)]
    return " ".join([chart.readout, repr(chart.table), *labels, *(panel.title for panel in chart.panels)])


def listed(text):
    """The chapters that are linked by number, in order."""
    return [(int(number), name) for number, name in re.findall(r"\[(\d+)\. [^(]*\(\.\./(\S+)\.ipynb\)", text)]


def exercises(number):
    return (ROOT / "book" / f"{CHAPTERS[number]}.ipynb").read_text(encoding="utf-8").count(":::{exercise}")


def test_the_guide_lists_every_chapter_once_under_its_number():
    assert sorted(listed(GUIDE)) == list(CHAPTERS.items())
    assert f"The book has {len(CHAPTERS)} chapters. Eight are its core" in GUIDE
    assert len(listed(GUIDE.partition("Any other chapter")[0])) == 8
    for number, needs in re.findall(r"^\| \[(\d+)\. [^|]*\|[^|]*\| ([\d, ]+) \|", GUIDE, re.MULTILINE):
        assert max(map(int, needs.split(","))) < int(number)


def test_the_minutes_left_out_for_the_core_are_whole_slots():
    cuts = re.findall(r"Lesson (\d) without minutes (\d+)–(\d+)", GUIDE)
    assert len(cuts) == 3
    for number, start, end in cuts:
        (lesson,) = (text for text in LESSONS.values() if text.startswith(f"# Lesson {number}:"))
        assert f"\n| {start}–" in lesson and f"–{end} |" in lesson


def test_the_worksheets_page_names_the_chapters_that_have_exercises():
    page = (TEACH / "worksheets.md").read_text(encoding="utf-8")
    rows = re.findall(r"\| ([\d–, ]+) \| \[Worksheet\]\(worksheets/(\w+)", page)
    named = {
        number: part
        for runs, part in rows
        for first, last in re.findall(r"(\d+)–(\d+)", runs)
        for number in range(int(first), int(last) + 1)
    }
    assert named == {number: name.split("/")[0] for number, name in CHAPTERS.items() if exercises(number)}
    assert "the last eight exercises" in GUIDE and exercises(8) + exercises(9) == 8


@every_lesson
def test_the_timetable_has_no_gaps(name):
    slots = [tuple(map(int, slot)) for slot in re.findall(r"^\| (\d+)–(\d+) \|", LESSONS[name], re.MULTILINE)]
    total = slots[-1][1]
    assert [start for start, _ in slots] == [0, *(end for _, end in slots[:-1])]
    assert 60 <= total <= 90
    assert f"\n{total} minutes" in LESSONS[name]
    assert f"(lessons/{name}.md) | {total} |" in GUIDE


@every_lesson
def test_every_number_in_an_answer_is_on_a_figure_that_the_vote_links_to(name):
    votes = re.findall(r"\*\*Vote \d\.\*\*(.*?)\*Answer:\*(.*?)\n\n", LESSONS[name], re.DOTALL)
    assert len(votes) == LESSONS[name].count("**Vote ") >= 5
    for question, answer in votes:
        assert LINK.search(question) or "With the screen off" in question
        assert LINK.search(answer)
        on_screen = NUMBER.findall(" ".join(shown(*link) for link in LINK.findall(question + answer)))
        assert set(NUMBER.findall(answer)) <= set(on_screen), answer


def test_the_games_in_pairs():
    assert f"gains {20 * (2 * akq.ev_ip(1) - 1):g} chips in 20 hands" in LESSONS["basics"]

    play = full_street.equilibrium(1)
    forced = solve(River(**play.game), locks={"": {"A": {"allin": 1}}})
    assert play.strategy("")["A"]["x"] == close(1 / 5)
    assert f"IP gets {play.ev_ip:.0%}" in LESSONS["applications"]
    assert f"below {forced.ev_ip:.2%}" in LESSONS["applications"]

    spot = nuts_or_air(**EXAMPLES["1"])
    for oop, ip, *others in spot.endings.values():
        assert f"| {100 * ip:.0f} | {100 * oop:.0f} | {100 * sum(others):.0f} |" in LESSONS["icm"]
    assert f"bluffs {spot.bluffs:.0%} of the time, and K calls {spot.call:.0%}" in LESSONS["icm"]

    assert f"averages {2 * last_stand(9).value:.1f} chips" in LESSONS["push_fold"]
