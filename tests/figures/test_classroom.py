"""Homework from its link to its CSV, the codes in other text, the league, and worksheets."""

import csv
import textwrap
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from soundness import assert_sound
from students import Sitting, code_of, perfect, timid
from support import close, reference
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.display.notes import csv_text, notes_html
from toypoker.drills.codes import read_name, sealed
from toypoker.drills.skills import SKILLS, question_of
from toypoker.drills.tasks import Task, numbers_for, read_papers, read_task
from toypoker.figures import classroom, league

TASK = Task(3, 6, ("calling", "heads_up", "basics"))
ANN, BEN, CY = (code_of(TASK, name, student) for name, student in [("Ann", perfect), ("Ben", timid), ("Cy", timid)])
STORED = reference("class_codes_v1")


def rows_of(chart):
    return [*csv.DictReader(csv_text(chart).removeprefix("\ufeff").splitlines())]


def names_in(text):
    return [row["student"] for row in rows_of(classroom.marks(codes=text))]


def do_homework(texts, name, student, stop_after=None):
    sitting, task = Sitting(classroom.homework, **texts), read_task("", texts["task"])
    sitting.enter(name=name)
    while not sitting.chart.handout and len(sitting.record.answers) != stop_after:
        place = int(sitting.chart.question.split()[0]) - 1
        question = question_of(task.skill_at(place), numbers_for(task, name)[place])
        assert question.text in sitting.chart.question and "Next" not in [own.label for own in sitting.chart.buttons]
        assert_sound(sitting.give(question, student(question)))
        sitting.press("new")
    return sitting


def test_every_skill_goes_from_the_link_to_the_csv_at_the_costs_that_the_student_saw():
    link = classroom.assign(skills=" ".join(reversed(SKILLS)), length=40, number=9).handout
    sittings = {name: do_homework(link.texts, name, student) for name, student in [("Ann", perfect), ("田中", timid)]}
    chart = classroom.marks(codes=" ".join(sitting.chart.handout for sitting in sittings.values()))
    for row in rows_of(chart):
        answers = sorted(sittings[row["student"]].record.answers, key=lambda one: int(one.note.split("-")[1]))
        assert [row[f"question_{place}"] for place in range(1, 41)] == [one.grade for one in answers]
        for skill, unit in ("river", "pots"), ("table", "big_blinds"):
            costs = [one.cost for one in answers if one.skill == skill]
            assert float(row[f"{skill}_cost_in_{unit}"]) == close(sum(costs) / len(costs), 1e-4)
    assert [int(row["no_mistake"]) > 39 for row in rows_of(chart)] == [True, False]


def test_homework_goes_on_in_another_tab_and_only_first_answers_are_sent():
    begun = do_homework({"task": TASK.text}, "Ben", timid, stop_after=3)
    begun.press("f")
    begun.press("c")
    later = do_homework({"task": TASK.text, "progress": begun.texts["progress"]}, " ben ", timid)
    assert len(later.record.answers) == 6 and later.chart.handout == code_of(TASK, "ben", timid)
    assert later.enter(name="Cy").question.startswith("1 of 6.")
    assert classroom.homework.link_texts(begun.texts) == {"task": TASK.text}


def test_a_typed_answer_is_not_scored_for_the_next_student_or_the_next_sum():
    sitting = Sitting(classroom.homework, task="1-2-basics).", name="Ann")
    assert not sitting.enter(name="Ben", answer="0.5").remembers.get("scored") and not sitting.record.answers
    elsewhere = do_homework({"task": "1-2-basics"}, "Ben", timid, stop_after=1).texts["progress"]
    assert sitting.enter(progress=elsewhere, answer="0.5").question.startswith("2 of 2.")
    assert len(sitting.record.answers) == 1


def test_each_student_gets_other_numbers_for_the_same_kinds():
    sheets = [numbers_for(TASK, f"Student {n}") for n in range(40)]
    assert len({(*sheet,) for sheet in sheets}) == 40
    assert len({sheet[1] // 169 for sheet in sheets}) == 1 < len({sheet[1] for sheet in sheets}) / 8
    assert numbers_for(TASK._replace(number=4), "Student 0") != sheets[0]


def test_the_most_missed_questions_are_counted_and_open_in_the_trainer():
    codes = "\n".join(code_of(TASK, f"S{n}", timid) for n in range(12))
    chart, rows = classroom.marks(codes=codes), rows_of(classroom.marks(codes=codes))
    missed = {f"Question {n}": sum(row[f"question_{n}"] == "mistake" for row in rows) for n in range(1, 7)}
    assert [row[:2] for row in chart.table.rows] == [
        (which, f"{missed[which]} of 12") for which in sorted(missed, key=lambda which: -missed[which])[:5]
    ]
    assert chart.overview.rows[0][1] == f"{72 - sum(missed.values())}/72"
    skill, number = chart.row_links[0][0].texts["question"].split(".")
    assert question_of(skill, int(number)).text == chart.table.rows[0][2]


def wrapped(code, joint):
    return joint.join(textwrap.wrap(code, 31))


@pytest.mark.parametrize(
    "sent",
    [
        "[10:02, 4/1/2027] Ann: here is mine {} thanks!!\n[10:03] Ben: {}",
        "From: ann@example.org\r\nSubject: PTG1 homework\r\n\r\n“{}”.\r\n-- \r\nSent from my phone\r\n`{}`",
        "{}{}",
        "Ann{},Ben,{},",
        "提出します。{}です\n<p>{}</p>",
    ],
)
@pytest.mark.parametrize(
    "mangled",
    [
        str,
        str.lower,
        lambda code: wrapped(code, "\n> > "),
        lambda code: wrapped(code, "=\r\n"),
        lambda code: wrapped(code, "\u200b"),
        lambda code: wrapped(code, "-\n"),
        lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code),
        lambda code: code[:4] + code[4:].replace("O", "0").replace("I", "1"),
    ],
)
def test_codes_as_chat_and_mail_deliver_them(sent, mangled):
    chart = classroom.marks(codes=sent.format(mangled(ANN), mangled(BEN)))
    assert rows_of(chart) == rows_of(classroom.marks(codes=f"{ANN} {BEN}")) and "The code" not in chart.readout


@given(st.integers(0, len(BEN) - 2), st.sampled_from(["", "Q", "QQ", "é"]), st.booleans())
def test_a_damaged_code_is_named_and_its_neighbours_are_read(place, put, is_cut):
    damaged = BEN[: max(place, 12)] if is_cut else BEN[:place] + put + BEN[place + 1 :]
    if damaged != BEN and not (place < 4 and damaged.endswith(BEN)):
        chart = classroom.marks(codes=f"{ANN}\n{damaged}\n{CY}")
        assert [row["student"] for row in rows_of(chart)] == ["Ann", "Cy"]
        assert chart.readout.count("The code") == 1 and "(line 2) is damaged" in chart.readout


def test_repeats_strangers_and_second_tries_are_named():
    stranger, later = league.Entrant("akq", (1, 0, 0)).code("Dee"), "PTG2" + ANN[4:]
    text = "\n".join([ANN, BEN, f"> {ANN}", code_of(TASK, "ben", perfect), stranger, later])
    assert names_in(text) == ["Ann", "Ben", "ben (2)"]
    said = classroom.marks(codes=text).readout
    assert "“Ann” (line 3) is a repeat" in said and "“ben” (line 4) is not the first" in said
    assert "“Dee” (line 5) is for the league" in said and "(line 6) has something that this edition" in said
    assert "no code was found" in classroom.marks.answer({"codes": "hello"}).message
    assert "limit is 2,000" in classroom.marks.answer({"codes": f"{ANN} " * 2001}).message


def test_codes_of_two_assignments_raise_a_question():
    texts = classroom.marks.texts({"codes": f"{ANN} {BEN} {code_of(TASK._replace(number=4), 'Cy', timid)}"})
    (offer,) = classroom.marks.accounts(texts)["codes"].offers
    assert not classroom.marks(**texts).rows
    chosen = [classroom.marks(**texts | button.sets) for button in offer.buttons]
    assert [[row["student"] for row in rows_of(chart)] for chart in chosen] == [["Ann", "Ben"], ["Cy"]]


@given(st.integers(0, 2), st.binary(max_size=40))
def test_a_sound_code_with_nonsense_in_it_stops_nothing(kind, body):
    for figure, good in (classroom.marks, ANN), (league.results, league.Entrant("akq", (1, 0, 0)).code("Ann")):
        assert "Ann" in notes_html(figure(codes=f"{good} {sealed(kind, 'Forger', body)}")) or body[:1] == b"\1"


@pytest.mark.parametrize(
    "name", ["=1+1", '<img src=x onerror="alert(1)">', "O'Neil, Pat; Jr.", "José 🂡", "{0} {}", "@all"]
)
def test_a_name_stays_text(name):
    chart = classroom.marks(codes=f"{code_of(TASK, name, timid)} " * 2)
    assert "<img" not in notes_html(chart) and chart.overview.rows[1][0] == f"1. {name}"
    assert rows_of(chart)[0]["student"] == "'" * (name[0] in "=@") + name


def test_a_name_is_tidied_and_a_long_one_refused():
    assert read_name("Name", " Ann\u202e \t Lee\u200b") == "Ann Lee"
    assert "too long" in classroom.homework.answer({"name": "田" * 27}).message
    assert names_in(code_of(Task(1, 40, ("basics",)), "x" * 80, timid)) == ["x" * 80]


def test_codes_of_version_1_hold_the_same_questions_and_marks():
    for case in STORED["homework"]:
        ((name, paper),) = read_papers("", case["code"]).entries
        assert [name, paper.task.text] == [case["name"], case["task"]]
        asked = [(question_of(*one[:2]), one.marking) for one in paper.marks]
        assert [[f"{q.text} {q.setting}".strip(), marking.grade] for q, marking in asked] == case["questions"]
    for case in STORED["league"]:
        assert league.entry(**case["values"]).handout == case["code"]
        assert case["values"]["player"] in notes_html(league.results(codes=case["code"]))


@pytest.mark.parametrize("game", league.GAMES)
def test_the_equilibrium_never_loses_a_league_and_seldom_wins_one(game):
    random, places = Random(1), []
    for _ in range(100):

        def student():
            return [
                1 if usual and random.random() < 0.7 else random.random() for _, usual in league.CHOICES[game].values()
            ]

        everyone = league.finishers([(str(n), league.Entrant(game, student())) for n in range(20)])
        (guest,) = (one for one in everyone if one.is_guest)
        assert guest.wins >= 0 == guest.exploitability
        places.append(guest.place(everyone))
    assert places.count(1) < 10


def test_a_league_from_sliders_to_its_table():
    honest = league.entry(player="Ann", bets_q=0, defends_k=0).handout
    bluffer = league.entry(player="Ben", bets_q=1, defends_k=0).handout
    assert_sound(chart := league.results(codes=f"{league.entry(player='ben').handout}\n{honest}\n{bluffer}"))
    assert "“ben” (line 1) is replaced" in chart.readout
    # Ben takes every pot as IP from Ann, who takes half from him. Against the equilibrium all are level.
    assert [row[:3] for row in chart.table.rows] == [
        ("1", "Ben", "+12.50%"),
        ("2", "The equilibrium", "0.00%"),
        ("3", "Ann", "−12.50%"),
    ]


def test_the_made_up_league_is_as_the_page_says():
    first, *others = league.results().table.rows
    assert first[1] == "Hunter" and float(first[3][:-1]) > max(float(row[3][:-1]) for row in others)
    (_, bluffs, calls), rest = (made_up := dict(league.MADE_UP["akq"])).pop("Hunter"), [*made_up.values()]
    assert (bluffs, calls) == (1, 0) and all(sum(own[i] < 0.5 for own in rest) > len(rest) / 2 for i in (1, 2))


def test_each_variant_has_its_own_numbers_and_its_key_answers_them():
    settings, on = {"skills": "table icm", "length": 4}, "(A table under ICM; Sums: ICM)"
    sheets, keys = (
        classroom.worksheets(**settings, first=5, count=3, paper=own).table.rows for own in ("sheets", "keys")
    )
    assert classroom.worksheets(**settings, first=6, count=1).table.rows == sheets[5:10] != sheets[:5]
    assert [sheets[5], keys[5]] == [[f"Variant 6 {on}. Name:"], [f"Key to variant 6 {on}"]]
    for place, number in enumerate(numbers_for(task := Task(0, 4, ("table", "icm")), "variant 6")):
        question = question_of(task.skill_at(place), number)
        assert question.text in sheets[6 + place][1] and question.working not in sheets[6 + place][1]
        assert question.working in keys[6 + place][1]


def test_in_jupyter_the_boxes_set_the_skills_and_the_homework_opens_in_place():
    widget = FigureWidget(classroom.assign)
    boxes = {box.description: box for box in widget._rows["skills"].children}
    boxes["A real river"].value, boxes["Calling a bet"].value = True, False
    assert widget._chart.handout.texts == {"task": "1-10-bluffing.sizing.river"}
    widget.set({"skills": "icm"})
    assert [words for words, box in boxes.items() if box.value] == ["Sums: ICM"]
    assert "The assignment" in widget.openings.choice.options
    assert "at least one" in classroom.assign.answer({"skills": ""}).message
