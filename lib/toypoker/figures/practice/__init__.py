"""Practice: a fresh question, the reader's answer, the working and the score."""

import re
from typing import Any, NamedTuple

from ...charts import Button, Chart, Entry, Figure, Memory
from ...checks import InputError
from ...reading.sizes import GIVE_UP, Ratio, read_answer
from ...reading.text import quoted
from ...tables import percent, sentences
from ...toys import alpha
from .questions import deal, next_seed

TOLERANCE = 0.007
"""Wide enough for 0.66 to pass as two thirds."""


def _read_seed(label: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise InputError(f"{label} must be a whole number, not {quoted(text)}.")
    return int(text)


class Score(NamedTuple):
    """Only the first answer to a question counts. `last` is the seed of the last one that did."""

    right: int = 0
    tried: int = 0
    in_a_row: int = 0
    last: int | None = None

    def after(self, seed: int, right: bool) -> "Score":
        if seed == self.last:
            return self
        return Score(self.right + right, self.tried + 1, self.in_a_row + 1 if right else 0, seed)

    @property
    def text(self) -> str:
        return "-".join(map(str, self)) if self.tried else ""


def _read_score(label: str, text: str) -> Score:
    if not re.fullmatch(r"(?:[0-9]{1,9}(?:-[0-9]{1,9}){3})?", text):
        raise InputError(f"{label} must be four whole numbers with hyphens between, not {quoted(text)}.")
    return Score(*map(int, text.split("-"))) if text else Score()


def _practice(topic: str) -> Figure:
    tally = f"{topic}_score"

    def draw(answer: float | str, **memory: Any) -> Chart:
        seed, score = memory[topic], memory[tally]
        question = deal(topic, seed)()
        if isinstance(answer, Ratio) and not question.is_ratio:
            raise InputError(
                f"This question asks for a share, and that ratio could mean {percent(answer)} or, as odds, "
                f"{percent(alpha(answer))}. Type one of those."
            )
        right = not isinstance(answer, str) and abs(answer - question.answer) <= TOLERANCE
        if isinstance(answer, str):
            readout = question.working if answer else "Type your answer, and press Enter."
        else:
            readout = sentences("Right." if right else f"Not {percent(answer)}.", question.working)
        if answer != "":
            score = score.after(seed, right)
        scored = f"Score: {score.right} of {score.tried} at the first try, and {score.in_a_row} in a row."
        another = {topic: str(next_seed(topic, seed)), "answer": ""}
        return Chart(
            [],
            sentences(readout, scored if score.tried else ""),
            question=question.text,
            buttons=[
                Button("check", "Check", {}),
                Button("show", "Show me", {"answer": GIVE_UP}),
                Button("new", "New question", another),
            ],
            remembers={tally: score.text},
        )

    return Figure(
        f"practice.{topic}",
        draw,
        "Answer as a fraction, a decimal or a percentage. The nearest whole percent is close enough.",
        "A practice question, with a field to type in and the working below it.",
        [
            Memory(topic, "The question's number", _read_seed, "1", ["2", "987654"], stand_in="1"),
            Entry("answer", "Your answer", read_answer, "", ["1/3", GIVE_UP], private=True),
            Memory(tally, "Your score", _read_score, "", ["7-9-3-2", "10-10-10-987654"], private=True),
        ],
    )


basics = _practice("basics")
applications = _practice("applications")
streets = _practice("streets")
icm = _practice("icm")
bounties = _practice("bounties")
push_fold = _practice("push_fold")
full_table = _practice("full_table")
blind_battle = _practice("blind_battle")
laboratory = _practice("laboratory")
