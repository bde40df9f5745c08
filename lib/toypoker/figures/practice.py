"""Practice: a fresh question, the reader's answer, and the working."""

import re

from ..tables import percent
from .chart import Chart
from .controls import FRESH, Entry, Memory
from .figure import Figure
from .questions import deal
from .typed import quoted, read_number, tidy

TOLERANCE = 0.007
"""Wide enough for 0.66 to pass as two thirds."""
GIVE_UP = "?"
IN_WORDS = {"half": "1/2", "third": "1/3", "quarter": "1/4", "two thirds": "2/3", "three quarters": "3/4"}


def read_answer(label: str, text: str) -> float | str:
    """A share, or "" or "?" for none. No answer is under 5% or over 5, so a bare 33 can only be a percentage.

    >>> [round(read_answer("Answer", text), 2) for text in ("1/3", "0,33", "33 %", "33")]
    [0.33, 0.33, 0.33, 0.33]
    """
    typed = re.sub(r"^[=~≈] ?| ?x? ?(?:of (?:the )?)?(?:pots?|time)$| ?x$|(?<=\D)\.$", "", tidy(label, text))
    if typed in ("", GIVE_UP):
        return typed
    typed = IN_WORDS.get(re.sub(r"^(?:a|one)[ -]", "", typed), typed)
    digits = re.sub(r" ?(?:%|per ?cent)$", "", typed)
    try:
        value = read_number(label, re.sub(r" (?:in|out of) ", "/", digits))
    except ValueError as error:
        if "must be a number" not in str(error):
            raise
        raise ValueError(f"{label} must be a share such as 1/3, 0.33 or 33%, not {quoted(text)}.") from None
    return value / 100 if digits != typed or value >= 5 else value


def _read_seed(label: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise ValueError(f"{label} must be a whole number, not {quoted(text)}.")
    return int(text)


def _practice(topic: str) -> Figure:
    def draw(answer: float | str, **seed: int) -> Chart:
        question = deal(topic, seed[topic])()
        working = f"{question.working} = {percent(question.answer)}."
        if isinstance(answer, str):
            readout = working if answer else "Type your answer, and press Enter."
        elif abs(answer - question.answer) <= TOLERANCE:
            readout = f"Right. {working}"
        else:
            readout = f"Not {percent(answer)}. {working}"
        buttons = {"Check": {}, "Show me": {"answer": GIVE_UP}, "New question": {topic: FRESH, "answer": ""}}
        return Chart([], readout, question=question.text, buttons=buttons)

    return Figure(
        f"practice.{topic}",
        draw,
        "Answer as a fraction, a decimal or a percentage. The nearest whole percent is close enough.",
        "A practice question, with a field to type in and the working below it.",
        [
            Memory(topic, "The question's number", _read_seed, "1", ["2", "987654"]),
            Entry("answer", "Your answer", read_answer, "", ["1/3", GIVE_UP]),
        ],
    )


basics = _practice("basics")
applications = _practice("applications")
icm = _practice("icm")
push_fold = _practice("push_fold")
laboratory = _practice("laboratory")
