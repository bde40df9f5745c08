"""The teacher's side: the students' codes, marked again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from random import Random
from typing import Any

from ...charts import NARROW, Box, Chart, Mark, Panel, Text, figure
from ...charts.chart import Link
from ...charts.diagrams import diagram
from ...drills.asking import passed
from ...drills.codes import Received, codes_box, name_key
from ...drills.question import Actions, Unit
from ...drills.skills import SKILL_NAMES, SKILLS, question_of
from ...drills.tasks import Marked, Paper, Task, homework_code, numbers_for, read_papers
from ...tables import Table, percent, sentences
from ...tournament.played.verdicts import Grade

MOST_MISSED = 5
MADE_UP = {"Ann": 0.1, "Ben": 0.6, "Cy": 0.3, "Dee": 0.2, "Eli": 0.8, "Flo": 0.4}
"""Each guesses so often."""
Papers = Sequence[tuple[str, Paper]]


@cache
def _made_up() -> Received[Paper] | None:
    task, random = Task(1, 9, ("bluffing", "calling", "sizing")), Random(1)

    def answer(place: int, number: int, guesses: float) -> tuple[int, str]:
        actions = question_of(task.skill_at(place), number).solution
        assert isinstance(actions, Actions)
        return number, (random.choice(actions.options) if random.random() < guesses else actions.best).key

    answers = {name: [answer(*one, p) for one in enumerate(numbers_for(task, name))] for name, p in MADE_UP.items()}
    return read_papers("The example", " ".join(homework_code(task, *own) for own in answers.items()))


def _passed(marks: Sequence[Marked]) -> int:
    return passed(one.marking for one in marks)


def _in_skill(marks: Sequence[Marked], skill: str) -> list[Marked]:
    return [one for one in marks if one.skill == skill]


def _cost(marks: Sequence[Marked]) -> float:
    return sum(one.marking.cost for one in marks) / len(marks)


def _cell(marks: Sequence[Marked]) -> str:
    unit, score = SKILLS[marks[0].skill].unit, f"{_passed(marks):,}/{len(marks):,}"
    return score if unit is Unit.MISSES else f"{score} · {unit.written(_cost(marks))}"


def _by_student(papers: Papers, skills: Sequence[str]) -> Table:
    everyone = [one for _, paper in papers for one in paper.marks]
    rows = [
        (name, f"{_passed(own):,}/{len(own):,}", *(_cell(_in_skill(own, skill)) for skill in skills))
        for name, own in [
            ("The whole class", everyone),
            *((f"{n}. {name}", paper.marks) for n, (name, paper) in enumerate(papers, 1)),
        ]
    ]
    head = "Student", "In all", *(SKILL_NAMES[skill] for skill in skills)
    return Table(head, rows, "Answers with no mistake, and the cost of a decision")


def _bars(papers: Papers, skills: Sequence[str]) -> Panel:
    marks: list[Mark] = []
    for row, skill in enumerate(skills):
        own, y = [one for _, paper in papers for one in _in_skill(paper.marks, skill)], 12 + 24 * row
        right = 146 + (share := _passed(own) / len(own)) * (NARROW - 186)
        marks += [Text(140, y, SKILL_NAMES[skill], anchor="end"), Text(NARROW, y, percent(share, 0), anchor="end")]
        marks += [Box(146, NARROW - 40, y + 9, y - 9, "grid", opacity=0.6), Box(146, right, y + 9, y - 9, "accent")]
    return diagram("Answers with no mistake", marks, 24 * len(skills))


def _most_missed(papers: Papers) -> tuple[Table | None, dict[int, list[Link]]]:
    """Everyone's nth question is of the same kind. The costliest miss stands for it."""
    by_place = enumerate(zip(*(paper.marks for _, paper in papers), strict=True), start=1)
    missed = [(place, [one for one in own if one.marking.grade == Grade.MISTAKE]) for place, own in by_place]
    rows, links = list[tuple[str, str, str]](), {}
    for place, misses in sorted((one for one in missed if one[1]), key=lambda one: -len(one[1]))[:MOST_MISSED]:
        skill, number, _ = max(misses, key=lambda one: one.marking.cost)
        texts = {"skill": skill, "question": f"{skill}.{number}"}
        links[len(rows)] = [Link("Open it in the trainer", "train", figure="train.trainer", texts=texts)]
        rows.append((f"Question {place}", f"{len(misses):,} of {len(papers):,}", question_of(skill, number).text))
    return Table(("Which", "Missed by", "One student's version"), rows, "The most missed") if rows else None, links


def _rows(papers: Papers, skills: Sequence[str]) -> Iterator[dict[str, Any]]:
    for name, (task, marks) in papers:
        row = {"student": name, "assignment": task.number, "no_mistake": _passed(marks), "questions": len(marks)}
        for skill in skills:
            own = _in_skill(marks, skill)
            row |= {f"{skill}_no_mistake": _passed(own), f"{skill}_questions": len(own)}
            if (unit := SKILLS[skill].unit) is not Unit.MISSES:
                row[f"{skill}_cost_in_{unit.name.lower()}"] = f"{_cost(own):.4f}"
        yield row | {f"question_{place}": one.marking.grade for place, one in enumerate(marks, start=1)}


@figure(
    codes_box(read_papers, homework_code(Task(1, 2, ("calling", "basics")), "Ann", [(7, "c"), (2, "0.5")])),
    caption="The codes are marked on your own machine. A cost in percent is a share of the pot.",
    alt="A bar for each skill, with the share of the class's answers that had no mistake.",
    presets={"A made-up class": {"codes": ""}},
    form=[["codes"]],
    words_first=True,
)
def marks(codes: Received[Paper] | None) -> Chart:
    made_up = "Until you paste some codes, this is a made-up class." * (not codes)
    entries, remarks = codes or _made_up() or ((), "")
    if not (papers := sorted(entries, key=lambda entry: name_key(entry[0]))):
        return Chart([], sentences(remarks, "There is no homework to mark."))
    task = papers[0][1].task
    skills, (missed, links) = task.skills[: task.length], _most_missed(papers)
    chart = Chart([_bars(papers, skills)], sentences(made_up, f"Assignment {task.number}. Students: {len(papers):,}."))
    overview, rows = _by_student(papers, skills), partial(_rows, papers, skills)
    return replace(chart, table=missed, overview=overview, row_links=links, rows=rows, caution=remarks)
