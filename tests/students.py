"""Simulated students, who press the figures' own buttons."""

from toypoker.charts.explorable import Refusal
from toypoker.drills.question import Actions
from toypoker.drills.record import record_in
from toypoker.drills.skills import question_of
from toypoker.drills.tasks import homework_code, numbers_for


class Sitting:
    """A figure with the texts in its controls, as a viewer keeps them."""

    def __init__(self, figure, **texts):
        self.figure, self.texts = figure, figure.texts()
        self.enter(**texts)

    def enter(self, **texts):
        answer = self.figure.answer(self.texts | texts)
        assert not isinstance(answer, Refusal), answer
        self.texts, self.chart = answer
        return self.chart

    def press(self, key):
        return self.enter(**next(button.sets for button in self.chart.buttons if button.key == key))

    def give(self, question, answer):
        return self.press(answer) if isinstance(question.solution, Actions) else self.enter(answer=answer)

    @property
    def record(self):
        return record_in(self.texts["progress"])

    @property
    def dealt(self):
        skill, number = self.texts["question"].split(".")
        return skill, int(number)


def perfect(question):
    return question.solution.best.key if isinstance(question.solution, Actions) else f"{question.answer:.3f}"


def timid(question):
    """It always folds or checks, and guesses that every share is a half."""
    return question.solution.options[0].key if isinstance(question.solution, Actions) else "0.5"


def code_of(task, name, student):
    asked = (
        (number, question_of(task.skill_at(place), number)) for place, number in enumerate(numbers_for(task, name))
    )
    return homework_code(task, name, [(number, student(question)) for number, question in asked])
