"""Practice: a fresh sum, the reader's answer, the working and the score."""

from dataclasses import replace
from itertools import count
from typing import Any
from zlib import crc32

from ..charts import Button, Chart, Figure
from ..drills.asking import PROGRESS, SEEDS, Asking, answer_box, in_a_row, passed, private_memory, seed_memory
from ..drills.record import Record
from ..drills.skills import deal
from ..tables import sentences

PILES = 20


def next_seed(topic: str, seed: int) -> int:
    """Every question belongs to one of PILES piles, and the piles take turns, so that many in a row all differ."""

    def pile(number: int) -> int:
        question = deal(topic, number % SEEDS)
        return crc32(f"{question.func.__name__}{question.args}".encode()) % PILES

    wanted = (pile(seed) + 1) % PILES
    return next(number for number in count(seed + 1) if pile(number) == wanted) % SEEDS


def _practice(topic: str) -> Figure:
    scored = f"{topic}_score"

    def draw(answer: float | str, progress: Record, **memory: Any) -> Chart:
        seed = memory[topic]
        chart, progress = Asking(topic, seed, str(seed), scored).put(progress, answer, "", memory[scored], {}, depth=0)
        own = [one for one in progress.answers if one.skill == topic]
        score = f"Score: {passed(own)} of {len(own)} at the first try, and {in_a_row(own)} in a row." * bool(own)
        another = Button("new", "New question", {topic: str(next_seed(topic, seed)), "answer": ""})
        return replace(chart, readout=sentences(chart.readout, score), buttons=[*chart.buttons, another])

    return Figure(
        f"practice.{topic}",
        draw,
        "Answer as a fraction, a decimal or a percentage. The nearest whole percent is close enough.",
        "A practice question, with a field to type in and the working below it.",
        [seed_memory(topic), answer_box(), private_memory(scored, "The question that was last scored"), PROGRESS],
    )


basics = _practice("basics")
applications = _practice("applications")
blockers = _practice("blockers")
streets = _practice("streets")
icm = _practice("icm")
large_fields = _practice("large_fields")
bounties = _practice("bounties")
push_fold = _practice("push_fold")
full_table = _practice("full_table")
blind_battle = _practice("blind_battle")
laboratory = _practice("laboratory")
solvers = _practice("solvers")
