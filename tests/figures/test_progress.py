"""Saved progress: its format, merging, damage, and the misses that come back."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from soundness import assert_sound
from students import Sitting, perfect, timid
from support import ROOT, close
from toypoker.charts import Line, Points
from toypoker.display.notes import csv_text
from toypoker.drills.record import GAP, Answer, Record
from toypoker.figures import practice, train

STORED = (ROOT / "tests" / "reference" / "progress_v1.csv").read_text(encoding="utf-8")


def loaded(*files, into=""):
    sitting = Sitting(train.progress, progress=into)
    for file in files:
        sitting.enter(file=file)
    return sitting


def record_of(*answers):
    """Each is a day of the month, a question's number and whether it was right."""
    grades = [(0.1, "mistake"), (0, "right")]
    times = (f"2027-01-{day:02}T10:00:00.{i:03}" for i, (day, _, _) in enumerate(answers))
    return Record("").plus(
        Answer(t, "calling", n, "f", *grades[ok]) for t, (_, n, ok) in zip(times, answers, strict=True)
    )


def test_a_file_of_version_1_opens_whole_and_is_saved_as_it_was():
    sitting = loaded(STORED)
    assert csv_text(sitting.chart).splitlines() == STORED.splitlines()
    assert len(sitting.record.entries) == len(STORED.splitlines()) - 1 and sitting.record.sent
    for answer in sitting.record.answers:
        assert sitting.record.asked(*answer[1:3]).solution.marked(answer.answer).cost == close(answer.cost, 0.05)


@pytest.mark.parametrize(
    "saved",
    [
        STORED.replace("\n", "\r\n") + "\n\n",
        STORED.replace('"', "").replace(",", ";").replace("0.0", "0,0"),
        STORED.replace(",", "\t"),
        "\n".join(line.rstrip(",") for line in reversed(STORED.splitlines())),
        "\n".join(",".join(f'"{cell}"' for cell in line.replace('"', "").split(",")) for line in STORED.splitlines()),
        STORED + STORED,
    ],
    ids=["windows", "semicolons", "tabs", "sorted", "quoted", "twice"],
)
def test_a_file_as_a_spreadsheet_saves_it(saved):
    sitting = loaded(saved)
    assert sitting.record.entries == loaded(STORED).record.entries and "damaged" not in sitting.chart.readout


@given(st.sets(st.sampled_from(STORED.splitlines()[1:]), min_size=1), st.sets(st.sampled_from(STORED.splitlines()[1:])))
def test_two_devices_merge_with_nothing_lost_or_doubled(file, here):
    sitting = loaded("\n".join(sorted(file)), into="\n".join(sorted(here)))
    assert len(sitting.record.entries) == len(file | here) == len(sitting.record.text.split())
    assert f"New lines: {len(file - here)}. Here already: {len(file & here)}." in sitting.chart.readout


def test_damaged_lines_are_named_and_the_rest_are_read():
    lines = STORED.splitlines()
    lines[2], lines[4], lines[-1] = "\ufffd" + lines[2], lines[4].replace("2027-01", "2027-13"), lines[-1][:30]
    sitting = loaded("\n".join(lines))
    assert f"were left out: 3, 5, {len(lines)}." in sitting.chart.readout
    assert len(sitting.record.entries) == len(lines) - 4


@pytest.mark.parametrize("file", ["Dear diary", STORED.replace("\n1,", "\n2,")])
def test_a_file_with_no_progress_changes_nothing(file):
    sitting = loaded(file, into=STORED)
    assert "Nothing was changed" in sitting.chart.readout and sitting.texts["progress"] == STORED
    assert "limit is 100,000" in train.progress.answer({"file": "1\n" * 100_001}).message


def test_stored_lines_that_cannot_be_read_are_kept():
    sitting = Sitting(train.trainer, skill="calling", progress="2,from the future\n1,2027-01")
    sitting.press("f")
    assert sitting.texts["progress"].startswith("2,from the future\n1,2027-01\n1,")
    assert "left as they are: 2." in train.progress(progress=sitting.texts["progress"]).readout


def test_erasing_asks_first_and_no_link_can_do_it():
    sitting = loaded(STORED)
    assert "cannot be undone" in sitting.press("ask").readout
    sitting.press("keep")
    assert sitting.record.entries and train.progress.link_texts(sitting.texts) == {"plotted": "all"}
    sitting.press("ask")
    sitting.press("new")
    assert sitting.texts["progress"] == sitting.texts["do"] == ""


def test_a_miss_is_due_until_it_is_right_and_once_more_on_another_day():
    def due(day, *answers):
        return [number for _, number in record_of(*answers).due(["calling"], f"2027-01-{day:02}")]

    miss, others = (4, 7, False), [(4, 100 + n, True) for n in range(GAP)]
    assert due(4, miss, *others[1:]) == [] and due(4, miss, *others) == due(5, miss) == [7]
    assert due(4, miss, (4, 7, True), *others) == [] and due(5, miss, (4, 7, True)) == [7]
    assert due(9, miss, (4, 7, True), (5, 7, True)) == [] and due(9, miss, (5, 7, True), (6, 7, False)) == [7]


def test_the_trainer_deals_misses_again_and_those_of_practice_too():
    sitting, seen = Sitting(train.trainer, skill="heads_up"), []
    for student in [timid] * 10 + [perfect] * 50:
        seen.append(sitting.dealt)
        sitting.give(question := sitting.record.asked(*sitting.dealt), student(question))
        sitting.press("new")
    missed = {answer[1:3] for answer in sitting.record.answers if answer.grade == "mistake"}
    assert missed and all(seen.count(question) > 1 for question in missed)
    yesterday = Sitting(practice.icm, icm="41", answer="?").texts["progress"].replace(",20", ",19", 1)
    dealt = [Sitting(train.trainer, skill="icm", shuffle=str(n), progress=yesterday).dealt for n in range(8)]
    assert ("icm", 41) in dealt


def test_the_plot_has_the_last_twenty_and_each_day():
    record = record_of(*[(4, n, False) for n in range(20)], *[(6, n, n >= 5) for n in range(20)])
    assert_sound(chart := train.progress(progress=record.text))
    (panel,) = chart.panels
    line, days = (next(mark for mark in panel.marks if isinstance(mark, kind)) for kind in (Line, Points))
    assert [line.ys[19], line.ys[-1], *days.ys] == close([10, 2.5, 10, 2.5])
    assert panel.x.ticks == ((1, "4 Jan"), (21, "6 Jan"))
    assert chart.table.rows == [("Calling a bet", "40", "38%", "6.3%", "2.5%", "5")]
