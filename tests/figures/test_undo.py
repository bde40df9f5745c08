"""The rules of Undo, for Jupyter and the website, and Undo and practice answers in Jupyter's widgets."""

import asyncio
import json
import subprocess
from random import Random

import pytest

from support import press
from toypoker.charts import Chart, Choice, Entry, Figure, Memory, Slider
from toypoker.charts.controls import never_shown
from toypoker.display.canvas import Canvas
from toypoker.display.jupyter import inputs
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.display.undo import FUTURE, PAST, Undo, rules_of_work
from toypoker.drills import skills
from toypoker.figures import akq, akq_table, icm, practice
from toypoker.figures.your_river import tool
from toypoker.site.assets import WEB


@pytest.fixture(autouse=True)
def no_pictures(monkeypatch):
    monkeypatch.setattr(Canvas, "png", lambda *_: b"")


def steps(widget):
    return [button.description for button in widget.buttons.children if button.description in ("Undo", "Redo")]


def example(widget, label):
    next(button for button in widget.view.children[0].children if button.description == label).click()


def test_each_typed_spot_comes_back_past_any_examples_and_solves():
    widget = FigureWidget(tool)
    oop = widget.inputs["oop"]
    example(widget, "Blank")
    assert steps(widget) == []
    oop.value = "AA, QJs"
    example(widget, "Flush")
    press(widget, "Solve")
    example(widget, "Paired")
    oop.value = "KK, oops"
    press(widget, "Reset")
    press(widget, "Undo")
    assert oop.value == "KK, oops" and "oops" in widget.message.value and steps(widget) == ["Undo"]
    press(widget, "Undo")
    assert oop.value == "AA, QJs" and not widget.message.value and steps(widget) == ["Redo"]
    assert widget.inputs["board"].value == tool.presets["Blank"]["board"]
    press(widget, "Redo")
    assert oop.value == "KK, oops"


def test_typed_chips_come_back_after_a_preset_or_a_long_drag():
    widget = FigureWidget(icm.equities)
    slider, box, _ = widget._rows["stack1"].children
    box.value = "4,250,000"
    for slider.value in range(199, 150, -1):
        assert steps(widget) == ["Undo"]
    press(widget, "Undo")
    assert (box.value, steps(widget)) == ("4250000", [])
    press(widget, next(label for label, values in icm.equities.presets.items() if "stack1" in values))
    assert box.value != "4250000"
    press(widget, "Undo")
    assert widget.inputs["stack1"].value == 4_250_000


def test_sliders_are_work_only_once_three_have_been_set():
    widget = FigureWidget(akq.equilibrium)
    widget.inputs["b"].value, widget.inputs["stack"].value = 37, 9
    press(widget, "Reset")
    assert steps(widget) == []
    widget = FigureWidget(icm.equities)
    for seat in 1, 2, 3:
        widget._rows[f"stack{seat}"].children[0].value = 70 + seat
    press(widget, "Reset")
    press(widget, "Undo")
    assert [widget.inputs[f"stack{seat}"].value for seat in (1, 2, 3)] == [71, 72, 73]


def test_reset_can_be_undone_at_the_table_but_no_hand_can():
    table = FigureWidget(akq_table.play)
    table.set({"hands": "7"})
    press(table, "Check")
    assert steps(table) == []
    press(table, "Reset")
    press(table, "Undo")
    assert table.inputs["hands"].value == "7x"
    table.set({})


FORM = Figure(
    "tests.form",
    lambda **_: Chart([]),
    "",
    "",
    [
        *(Entry(name, name, str, "usual", ["usual"], multiline=name == "area") for name in ("box", "area")),
        *(Slider(name, name, 0, 9, 1, 0, "") for name in ("a", "b")),
        Choice("list", "List", {"usual": "Usual"}, "usual"),
        Entry("line", "Line", str, "usual", ["usual"], never_shown),
        Entry("answer", "Answer", str, "", ["1"], private=True),
        Memory("hands", "Hands", str, "", ["7"]),
    ],
)
# Whether the figure asks, the moves, and how many steps there are then to undo and to redo. A move is how some
# controls get a new text, or which button gives them one.
CASES = [
    (False, "typed box, preset box", (1, 0)),
    (False, "typed box, preset area", (0, 0)),
    (False, "typed box, preset box, preset box, preset box", (1, 0)),
    (False, "typed a, set a, set a", (1, 0)),
    (False, "set a b, reset a b", (0, 0)),
    (False, "set a b, typed list, reset a b list", (1, 0)),
    (False, "linked box, preset box", (1, 0)),
    (False, "linked a list line, preset a list line", (0, 0)),
    (False, "typed area, linked area", (1, 0)),
    (False, "built area, preset area", (1, 0)),
    (False, "built box line, preset box line", (0, 0)),
    (False, "typed box, preset box, past", (0, 0)),
    (False, "typed box, preset box, typed box, past", (0, 1)),
    (False, "typed box, preset box, typed box, past, future", (1, 0)),
    (False, "typed box, preset box, typed box, past, preset box", (2, 0)),
    (False, ", ".join(["typed box, preset box"] * 31), (30, 0)),
    (True, "call hands, call hands, call hands", (0, 0)),
    (True, "call hands, reset hands", (1, 0)),
    (True, "call hands, linked hands", (1, 0)),
    (True, "reset hands", (0, 0)),
    (True, "typed answer, reset answer", (0, 0)),
    (True, "call hands, typed answer, reset hands answer, past", (0, 1)),
]
REPLAY = """
import { readFileSync } from "node:fs";
const { Undo } = await import(process.argv[1]);
const replay = ([rules, calls]) => {
  const undo = new Undo(rules);
  for (const [method, ...rest] of calls) undo[method](...rest);
  return [undo.state.past, undo.state.future].map((steps) => steps.map(({ texts }) => texts));
};
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(replay)));
"""


class Reader:
    """Makes moves as a viewer would, and notes each call so that the website's Undo can be given the same."""

    def __init__(self, asks, moves):
        self.undo, self.calls, self.texts, self.typed = Undo(rules_of_work(FORM, asks)), [], FORM.texts(), set()
        for number, move in enumerate(moves):
            how, *names = move.split()
            self.move(how, {name: f"{name} {number}" for name in names})

    def call(self, method, *arguments):
        self.calls.append([method, *arguments])
        return getattr(self.undo, method)(*arguments)

    def move(self, how, texts):
        if how in (PAST, FUTURE):
            texts = self.call("step", how, self.texts) if self.undo.steps[how] else {}
        elif how in ("typed", "built"):  # the reader chose to write over what was there
            self.typed -= {self.texts[name] for name in texts}
            self.typed |= {text for name, text in texts.items() if how == "typed" and name in ("box", "area", "a")}
        else:
            self.call("replacing", self.texts, texts, None if how in ("set", "linked") else how)
        for name in texts if how in ("typed", "built", "set", "linked") else ():
            self.call("note", name, how)
        self.texts = self.texts | texts

    def steps(self):
        return [[step.texts for step in self.undo.steps[way]] for way in (PAST, FUTURE)]


def random_moves(seed):
    random, names = Random(seed), [control.name for control in FORM.controls]
    hows = ["typed", "typed", "set", "linked", "built", "preset", "reset", PAST, FUTURE]
    return [" ".join([random.choice(hows), *random.sample(names, random.randint(1, 4))]) for _ in range(25)]


@pytest.mark.parametrize(("asks", "moves", "counts"), CASES, ids=range(len(CASES)))
def test_what_makes_a_step(asks, moves, counts):
    reader = Reader(asks, moves.split(", "))
    assert tuple(map(len, reader.steps())) == counts
    assert not any(texts["answer"] for steps in reader.steps() for texts in steps)


def test_the_website_keeps_the_same_steps():
    readers = [Reader(asks, moves.split(", ")) for asks, moves, _ in CASES]
    readers += [Reader(seed % 2, random_moves(seed)) for seed in range(100)]
    command = ["node", "--input-type=module", "-e", REPLAY, (WEB / "undo.js").as_uri()]
    calls = json.dumps([[reader.undo.rules, reader.calls] for reader in readers])
    found = subprocess.run(command, input=calls, capture_output=True, text=True, check=True).stdout
    assert json.loads(found) == [reader.steps() for reader in readers]


def test_no_button_puts_a_typed_text_out_of_reach():
    for seed in range(200):
        reader = Reader(False, random_moves(seed))
        lost = reader.typed - set(reader.texts.values())
        for way in PAST, FUTURE:
            while reader.undo.steps[way]:
                reader.move(way, {})
                lost -= set(reader.texts.values())
        assert not lost, seed


def test_an_answer_is_scored_by_enter_or_check_and_never_by_leaving_its_box(monkeypatch):
    monkeypatch.setattr(inputs, "AFTER_ENTER", 0)
    widget = FigureWidget(practice.basics)
    (box, _), score = widget._rows["answer"].children, widget.inputs["basics_score"]

    def right():
        return f"{skills.deal('basics', int(widget.inputs['basics'].value))().answer:.1%}"

    def enter():
        box._handle_custom_msg({"event": "submit"}, [])

    async def session():
        box.value = "1/"
        press(widget, "New question")
        assert box.value == ""
        box.value = "0.0"
        assert score.value == ""
        enter()  # the browser sends the rest of the text after the key
        box.value = right()
        press(widget, "New question")
        box.value = right()
        enter()  # or it has sent it already
        await asyncio.sleep(0.01)
        press(widget, "New question")
        box.value = right()
        press(widget, "Check")

    asyncio.run(session())
    assert "3 of 3 at the first try" in widget.notes.value


def test_a_practice_link_holds_only_the_question():
    values, _ = practice.basics.answer({"basics": "7", "answer": "1/3", "basics_score": "7-9-3-2"})
    assert practice.basics.link_texts(values) == {"basics": "7"}


def test_the_answer_left_in_an_earlier_run_of_a_cell_is_not_scored_again():
    earlier = FigureWidget(practice.basics)
    earlier.inputs["answer"].value = "0.0"
    later = FigureWidget(practice.basics)
    press(later, "New question")
    assert "0 of 1 at the first try" in later.notes.value
