"""The student's side of an assignment. Its answers are lines of the progress, so it can be finished another day."""

from dataclasses import replace

from ...charts import Button, Chart, Entry, Memory, figure
from ...drills.asking import PROGRESS, Asking, answer_box, passed, private_memory
from ...drills.codes import read_name
from ...drills.record import Record
from ...drills.sums import TOPICS
from ...drills.tasks import Task, homework_code, mark_for, numbers_for, read_task
from ...tables import sentences

SAMPLE = "0-5-bluffing.calling.heads_up"
RENAME = Button("swap", "Another name", {"student": "", "name": "", "answer": ""})


@figure(
    Entry("name", "Your name", read_name, "", ["Ann Lee"], lambda values: not values["student"], private=True),
    Memory("task", "The assignment", read_task, SAMPLE, ["7-40-river.icm"]),
    Memory("student", "Your name", read_name, "", ["田中 花子"], private=True),
    answer_box(lambda values: values["asking"] in TOPICS),
    private_memory("asking", "The skill that is being asked"),
    private_memory("pressed", "The action that was pressed"),
    private_memory("scored", "The question that was last scored"),
    PROGRESS,
    caption="Your answers stay in this browser until you send the code. To go on later, open the link here again and "
    "give the same name.",
    alt="One question of the homework at a time, with a poker table if it is a hand to play.",
)
def homework(
    name: str, task: Task, student: str, answer: float | str, asking: str, pressed: str, scored: str, progress: Record
) -> Chart:
    sample = "This is only a sample. For your class's homework, open your teacher's link." * (task.text == SAMPLE)
    if not (student := student or name):
        question, start = "What is your full name, as your teacher knows it?", Button("start", "Start", {})
        return Chart([], task.title, question=question, buttons=[start], caution=sample, remembers={"asking": ""})
    tickets = [f"{mark_for(task, student):08x}-{place}" for place in range(task.length)]
    done = {one.note: one for one in reversed(progress.answers) if one.note in tickets}
    remembers = {"student": student, "name": "", "asking": ""}
    if not (ticket := scored if scored in done else next((one for one in tickets if one not in done), "")):
        answers = [done[ticket] for ticket in tickets]
        return Chart(
            [],
            f"{student}: {passed(answers)} of {task.length} with no mistake.",
            question="All done. Copy this code, and send it to your teacher.",
            buttons=[RENAME],
            caution=sample,
            remembers=remembers,
            handout=homework_code(task, student, [(one.question, one.answer) for one in answers]),
        )
    place = tickets.index(ticket)
    skill, number = task.skill_at(place), done[ticket].question if ticket in done else numbers_for(task, student)[place]
    this = Asking(skill, number, ticket, note=ticket)
    chart, _ = this.put(progress, answer, pressed, ticket * (ticket in done), {}, depth=1)
    onwards = Button("new", "Next", {"scored": "", "pressed": "", "answer": ""}, "n")
    last = [onwards] if chart.remembers or ticket in done else [] if done else [RENAME]
    return replace(
        chart,
        question=sentences(f"{place + 1} of {task.length}.", chart.question),
        buttons=[*chart.buttons, *last],
        remembers={**remembers, "asking": skill, **chart.remembers},
    )
