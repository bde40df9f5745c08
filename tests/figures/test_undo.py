"""Undo and practice answers in Jupyter. `browser/test_nothing_lost.py` has the same for the website."""

import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import press
from toypoker.display.canvas import Canvas
from toypoker.display.jupyter import inputs
from toypoker.display.jupyter.undo import REDO, TYPED, UNDO, Undo
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.figures import akq, akq_table, icm, practice
from toypoker.figures.practice import questions
from toypoker.figures.your_river import tool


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


@settings(max_examples=200)
@given(st.lists(st.sampled_from(["type a", "type b", "preset", "preset a", UNDO, REDO]), max_size=25))
def test_no_button_puts_a_typed_text_out_of_reach(moves):
    undo, texts, typed = Undo([]), {"a": "usual", "b": "usual"}, set()
    for number, move in enumerate(moves):
        if move.startswith("type"):
            typed.discard(texts[move[-1]])  # the reader chose to type over it
            texts = texts | {move[-1]: str(number)}
            typed.add(str(number))
            undo.effort[move[-1]] = TYPED
        elif move.startswith("preset"):
            before, texts = texts, texts | dict.fromkeys(move.split()[1:] or texts, "example")
            undo.replaced(before, texts)
        elif move in undo.offered:
            texts = dict(undo.step(move, texts))
    for label in UNDO, REDO:
        while True:
            typed -= set(texts.values())
            if label not in undo.offered:
                break
            texts = dict(undo.step(label, texts))
    assert not typed


def test_an_answer_is_scored_by_enter_or_check_and_never_by_leaving_its_box(monkeypatch):
    monkeypatch.setattr(inputs, "AFTER_ENTER", 0)
    widget = FigureWidget(practice.basics)
    (box, _), score = widget._rows["answer"].children, widget.inputs["basics_score"]

    def right():
        return f"{questions.deal('basics', int(widget.inputs['basics'].value))().answer:.1%}"

    def enter():
        box._handle_custom_msg({"event": "submit"}, [])

    async def session():
        press(widget, "Reset")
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
    press(widget, "New question")
    box.value = "0.0"
    press(widget, "Reset")
    press(widget, "Undo")
    assert "3 of 3 at the first try" in widget.notes.value
    press(widget, "Reset")


def test_a_practice_link_holds_only_the_question():
    values, _ = practice.basics.answer({"basics": "7", "answer": "1/3", "basics_score": "7-9-3-2"})
    assert practice.basics.link_texts(values) == {"basics": "7"}


def test_the_answer_left_in_an_earlier_run_of_a_cell_is_not_scored_again():
    earlier = FigureWidget(practice.basics)
    press(earlier, "Reset")
    earlier.inputs["answer"].value = "0.0"
    later = FigureWidget(practice.basics)
    press(later, "New question")
    assert "0 of 1 at the first try" in later.notes.value
    press(later, "Reset")
    assert later.inputs["basics_score"].value == ""
