"""The trainer, and the reader's progress."""

import re
from dataclasses import replace
from random import Random

from ...charts import Button, Chart, Choice, Memory, figure
from ...charts.chart import Link
from ...charts.controls import JOURNAL, Values
from ...checks import refusal
from ...drills.asking import PROGRESS, SEEDS, Asking, answer_box, passed, private_memory, seed_memory
from ...drills.own_hands import MINE, MOST_SENT, number_of, own_question
from ...drills.record import SENT, Answer, Record, now
from ...drills.river_hands import rivers_solved as rivers_solved  # for the build to prepare
from ...drills.short_hands import tables_solved as tables_solved
from ...drills.skills import PLAYED
from ...drills.sums import TOPICS
from ...language import say
from ...reading.text import quoted
from ...tables import sentences
from .history import NAMES
from .history import progress as progress

MIX = "mix"
REVIEW = Link(say("Review your own hands"), "lab/your_hands", depth=0)


def _read_question(label: str, text: str) -> tuple[str, int] | None:
    found = re.fullmatch(r"([a-z_]+)\.([0-9]{1,9})", text)
    if text and not (found and found[1] in NAMES):
        raise refusal("{label} must be a skill, a dot and a number, not {text}.", label=label, text=quoted(text))
    return found and (found[1], int(found[2]))


def _read_sent(label: str, text: str) -> list[str]:
    if len(hands := text.split()) > MOST_SENT:
        raise refusal("{label}: the limit is {most_sent} hands at a time.", label=label, most_sent=MOST_SENT)
    return [*filter(own_question, hands)]


def _is_a_sum(values: Values) -> bool:
    return bool(values["skill"] in TOPICS and values["question"].startswith(f"{values['skill']}."))


@figure(
    Choice(
        "skill",
        say("Skill"),
        {MIX: say("Every kind of hand"), **{key: NAMES[key] for key in (*PLAYED, MINE, *TOPICS)}},
        MIX,
    ),
    seed_memory("shuffle"),
    Memory("question", say("The question"), _read_question, "", ["calling.7", "basics.2"]),
    answer_box(_is_a_sum),
    private_memory("pressed", say("The action that was pressed")),
    private_memory("scored", say("The question that was last scored")),
    Memory("sent", say("The hands that were sent"), _read_sent, "", [""]),
    PROGRESS,
    caption=say("A cost is what the action gives up on average, so luck has no part in it."),
    alt=say(
        "A poker table with your cards. Once you have acted, a bar shows your range from its worst hand to its best, "
        "coloured by the solver's action, with your hand marked on it."
    ),
)
def trainer(
    skill: str,
    shuffle: int,
    question: tuple[str, int] | None,
    answer: float | str,
    pressed: str,
    scored: str,
    sent: list[str],
    progress: Record,
) -> Chart:
    new = {number_of(hand): hand for hand in sent if number_of(hand) not in progress.sent}
    progress = progress.plus(Answer(now(), MINE, number, "", 0, SENT, hand) for number, hand in new.items())
    remembers = {"sent": "", JOURNAL: progress.text} if sent else {}
    if skill == MINE and not progress.sent:
        how = say("A review has a link, “Train on these mistakes”, which sends them here.")
        none = say("No mistakes of your own have been sent to this browser yet.")
        return Chart([], how, question=none, link=REVIEW, remembers={"question": "", "answer": ""})

    skills = [*PLAYED, MINE] if skill == MIX else [skill]

    def dealt(record: Record, seed: int) -> tuple[str, int]:
        return record.next_question(skills, Random(seed + len(record.text)), question)

    if sent or not (question and question[0] in skills and progress.can_ask(*question)):
        question, answer = dealt(progress, shuffle), ""
        remembers |= {"question": _written(question), "answer": ""}
    holding = {"shuffle": str(shuffle), "question": _written(question)}
    this = Asking(*question, f"{_written(question)}.{shuffle}")
    chart, progress = this.put(progress, answer, pressed, scored, holding, depth=0)
    # The next question is picked now, while the reader has a verdict to read.
    after = _written(dealt(progress, shuffle + 1)) if chart.remembers else ""
    another = Button("new", say("Next"), {"shuffle": str((shuffle + 1) % SEEDS), "question": after, "answer": ""}, "n")
    return replace(
        chart,
        readout=sentences(chart.readout, _today(progress) if chart.remembers else ""),
        caution=say("Hands of your own that were added: {count}.", count=len(new)) * bool(new),
        buttons=[*chart.buttons, another],
        remembers=remembers | dict(chart.remembers),
    )


def _written(question: tuple[str, int]) -> str:
    return "{}.{}".format(*question)


def _today(record: Record) -> str:
    today = record.on(now()[:10])
    return say("Today: {today} right or close, out of {count}.", today=passed(today), count=len(today)) * bool(today)
