"""A class with no server: setting homework, doing it, marking it, and worksheets."""

from ...charts import Chart, Choice, Slider, figure
from ...charts.chart import Link
from ...charts.controls import ControlError, Ticks
from ...drills.question import Actions, Question
from ...drills.skills import SKILL_NAMES, question_of, skills_in_words
from ...drills.tasks import MOST_QUESTIONS, Task, numbers_for, read_skills
from ...tables import Table, percent, sentences
from .doing import homework as homework
from .marking import marks as marks

LESSONS = (
    "bluffing calling basics",
    "sizing river applications",
    "icm",
    "heads_up table push_fold full_table",
    "solvers",
)
FOR_LESSONS = {f"Lesson {number}": {"skills": skills} for number, skills in enumerate(LESSONS, start=1)}
CHOSEN = Ticks("skills", "Skills", read_skills, "bluffing calling sizing", ["river", "table icm"], options=SKILL_NAMES)
LENGTH = Slider("length", "Length", 1, MOST_QUESTIONS, 1, 10, "questions", whole=True)
PAPERS = {"sheets": "The worksheets", "keys": "Their keys"}


def _task(number: int, length: int, skills: tuple[str, ...]) -> Task:
    if not skills:
        raise ControlError("skills", "Tick at least one skill.")
    return Task(number, length, skills[:length])


def _left_out(length: int, skills: tuple[str, ...]) -> str:
    names = skills_in_words(skills[length:])
    return f"There are more skills than questions, so these are left out: {names}." * bool(names)


@figure(
    CHOSEN,
    LENGTH,
    Slider("number", "Assignment", 1, 100, 1, 1, "(a label)", whole=True),
    caption="To set the same skills again, change the assignment's number. Otherwise it will show as done.",
    alt="The link to an assignment, with its QR code.",
    presets={name: {**own, "number": n} for n, (name, own) in enumerate(FOR_LESSONS.items(), start=1)},
)
def assign(skills: tuple[str, ...], length: int, number: int) -> Chart:
    task = _task(number, length, skills)
    link = Link("The assignment", "teach/student", figure="classroom.homework", texts={"task": task.text})
    return Chart([], task.title, caution=_left_out(length, skills), handout=link)


def _set_out(question: Question) -> str:
    options = question.solution.options if isinstance(question.solution, Actions) else ()
    lines = sentences(question.setting, question.text), "    ".join(f"☐ {option.label}" for option in options)
    return "\n".join(filter(None, lines))


def _answered(question: Question) -> str:
    if not isinstance(actions := question.solution, Actions):
        return f"{percent(question.answer)}\n{question.working}"
    costs = (actions.marked(option.key).brief for option in actions.options)
    return f"{' · '.join(costs)}\n{question.working}"


@figure(
    CHOSEN,
    LENGTH,
    Slider("first", "From variant", 1, 100, 1, 1, "(a label)", whole=True),
    Slider("count", "How many", 1, 40, 1, 2, "variants", whole=True),
    Choice("paper", "Show", PAPERS, "sheets"),
    caption="Press Print. Each variant starts a new page. The same settings give the same sheets, and their keys.",
    alt="Numbered variants of a worksheet, or of its key, as a list of questions.",
    presets={**FOR_LESSONS},
)
def worksheets(skills: tuple[str, ...], length: int, first: int, count: int, paper: str) -> Chart:
    task, rows = _task(0, length, skills), list[list[str]]()
    on = skills_in_words(task.skills)
    for variant in range(first, first + count):
        rows.append([f"Key to variant {variant} ({on})" if paper == "keys" else f"Variant {variant} ({on}). Name:"])
        for place, number in enumerate(numbers_for(task, f"variant {variant}")):
            question = question_of(task.skill_at(place), number)
            rows.append([f"{place + 1}.", _answered(question) if paper == "keys" else _set_out(question)])
    return Chart([], table=Table(("Number", PAPERS[paper]), rows), caution=_left_out(length, skills))
