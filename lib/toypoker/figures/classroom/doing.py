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


@figure(
    Entry("name", "Your name", read_name, "", ["Ann Lee", "田中 花子"], private=True),
    Memory("task", "The assignment", read_task, SAMPLE, ["7-40-river.icm"]),
    answer_box(lambda values: bool(values["typing"])),
    private_memory("typing", "The sum that is being asked"),
    private_memory("pressed", "The action that was pressed"),
    private_memory("scored", "The question that was last scored"),
    PROGRESS,
    caption="Your answers stay in this browser until you send the code. To go on later, open the link here again and "
    "give the same name.",
    alt="One question of the homework at a time, with a poker table if it is a hand to play.",
)
def homework(
    name: str, task: Task, answer: float | str, typing: str, pressed: str, scored: str, progress: Record
) -> Chart:
    sample = "This is only a sample. For your class's homework, open your teacher's link." * (task.text == SAMPLE)
    no_sum = {"typing": "", "answer": ""}
    if not name:
        question, start = "Give your full name, as your teacher knows it.", Button("start", "Start", {})
        return Chart([], task.title, question=question, buttons=[start], caution=sample, remembers=no_sum)
    tickets = [f"{mark_for(task, name):08x}-{place}" for place in range(task.length)]
    done = {one.note: one for one in reversed(progress.answers) if one.note in tickets}
    if not (ticket := scored if scored in done else next((one for one in tickets if one not in done), "")):
        answers = [done[ticket] for ticket in tickets]
        return Chart(
            [],
            f"Assignment {task.number}: {passed(answers)} right or close, out of {task.length}.",
            question="All done. Copy this code, and send it to your teacher.",
            caution=sample,
            remembers=no_sum,
            handout=homework_code(task, name, [(one.question, one.answer) for one in answers]),
        )
    place = tickets.index(ticket)
    skill, number = task.skill_at(place), done[ticket].question if ticket in done else numbers_for(task, name)[place]
    # What was typed for another sum, under another name or before another tab went on, is no answer to this one.
    typed, remembers = (answer, {}) if typing == ticket else ("", no_sum | {"typing": ticket * (skill in TOPICS)})
    this = Asking(skill, number, ticket, note=ticket)
    chart, _ = this.put(progress, typed, pressed, ticket * (ticket in done), {}, depth=1)
    onwards = Button("new", "Next", {"scored": "", "pressed": "", "answer": ""}, "n")
    return replace(
        chart,
        question=sentences(f"{place + 1} of {task.length}.", chart.question),
        buttons=[*chart.buttons, *[onwards] * bool(chart.remembers or ticket in done)],
        remembers={**remembers, **chart.remembers},
        caution=sample * (not done),
    )
