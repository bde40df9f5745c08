import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import ends, press
from toypoker.charts import Chart, Entry
from toypoker.charts.controls import never_shown
from toypoker.checks import InputError
from toypoker.display import show
from toypoker.display.browser.worker import render
from toypoker.display.jupyter.widgets import WORKING, FigureWidget
from toypoker.display.notes import notes_html
from toypoker.figures import akq, all_figures, icm
from toypoker.tables import Table

BET, STACK = akq.equilibrium.controls


@pytest.mark.parametrize("typed", ["75", " 75 ", "75%", "75 % of pot", "75.0", "75,0", "７５％", "3/4", "¾", "+7.5e1"])
def test_a_number_as_people_type_it(typed):
    assert BET.read(typed) == 0.75


def test_a_unit_may_follow_if_it_is_the_right_one():
    assert STACK.read("2.5 pots") == STACK.read("2,5pot") == STACK.read("5/2") == STACK.read("2½") == 2.5


@pytest.mark.parametrize(
    ("control", "typed", "cause"),
    [
        (BET, "", "Bet b must be a number"),
        (BET, "nan", "must be a number"),
        (BET, "0.75", "from 5 to 400"),
        (BET, "401", "from 5 to 400"),
        (BET, "−50", "from 5 to 400"),
        (BET, "1/0", "divides by zero"),
        (BET, "50 75", "must be a number"),
        (BET, "9" * 5000, "too long"),
        (STACK, "10bb", r"must be a number \(pots\)"),
        (STACK, "1,500", "could mean 1500 or 1.500"),
        (icm.equities.control("players"), "2.5", "a whole number from 2 to 9"),
        (icm.equities.control("prizes"), "lottery", "no option “lottery”"),
    ],
)
def test_what_cannot_be_read_is_named(control, typed, cause):
    with pytest.raises(InputError, match=cause):
        control.read(typed)


TYPED = st.text(max_size=12) | st.text("0123456789.,/%e- ½", max_size=8)
VISIBLE = [(f, c) for f in all_figures() for c in f.controls if c.name not in f.hidden({})]


@given(TYPED | st.integers(0, 450).map(str), st.sampled_from([BET, STACK]))
def test_any_text_gets_its_chart_or_a_message_that_names_the_control_and_the_text(text, control):
    reply = json.loads(render("akq.equilibrium", json.dumps({control.name: text})))
    if "refused" in reply:
        assert reply["control"] == control.name
        assert reply["refused"].startswith(control.label) and f"“{text}”" in reply["refused"]
        assert not (text.isascii() and text.isdigit() and control.low <= int(text) / control.scale <= control.high)
    else:
        value = control.read(text)
        assert float(reply["texts"][control.name]) == pytest.approx(value * control.scale)
        assert reply["notes"] == notes_html(akq.equilibrium(**{control.name: value}))


@pytest.mark.parametrize(
    ("figure", "control"), [pair for pair in VISIBLE if isinstance(pair[1], Entry)], ids=lambda part: part.name
)
@settings(max_examples=25)
@given(text=TYPED | st.text("AKQ29sho+-:,.%[]/ ", max_size=10))
def test_any_entry_is_read_or_refused_by_its_label(figure, control, text):
    try:
        assert control.read(text) == ("\n".join(text.strip().splitlines()) if control.multiline else text)
    except InputError as refusal:
        assert control.label.lower() in str(refusal).lower()


def test_a_control_that_is_not_there_is_named():
    assert all(name in akq.equilibrium.answer({"size": "1"}).message for name in ("“size”", "b, stack"))


def test_a_figure_refuses_values_outside_its_controls():
    with pytest.raises(InputError, match=r"b must be a number from 0\.05 to 4, not 50"):
        show(akq.equilibrium, b=50)
    with pytest.raises(InputError, match="no control “p”; it has b, stack"):
        akq.equilibrium(p=0.1)
    with pytest.raises(InputError, match="takes a figure itself"):
        show(akq.equilibrium())


def test_text_stays_text():
    markup = "<img src=x>"
    assert "<img" not in notes_html(Chart([], markup, Table([markup], [[markup]], markup)))


def test_a_widget_is_marked_as_working_only_while_it_draws():
    widget, marked = FigureWidget(akq.equilibrium), []
    widget.notes.observe(lambda _: marked.append(WORKING in widget.pictures.get_state()["_dom_classes"]), "value")
    widget.set({"b": 0.5})
    assert marked == [True]
    assert WORKING not in widget.pictures.get_state()["_dom_classes"]


def test_in_jupyter_a_preset_changes_only_what_it_names_and_reset_all():
    widget = FigureWidget(icm.equities)
    widget.set({"players": 9, "stack9": 77})
    press(widget, "Winner takes all")
    assert [widget.inputs[name].value for name in ("prizes", "players", "stack9")] == ["winner", 9, 77]
    press(widget, "Reset")
    assert [widget.inputs[name].value for name in ("prizes", "players", "stack9")] == ["50-30-20", 4, 30]


HIDEABLE = [
    (figure, control)
    for figure in all_figures()
    for control in figure.controls
    if control.shown_if not in (None, never_shown)
    and not (figure.form or figure.has_journal)  # there a button shows them
]


@pytest.mark.parametrize(("figure", "control"), HIDEABLE, ids=lambda part: part.name)
def test_a_bad_value_is_refused_only_while_its_control_is_shown(figure, control):
    switches = [other for other in figure.controls if not other.shown_if and not isinstance(other, Entry)]
    choices = [{other.name: end} for other in switches for end in ends(other)]
    if figure.name == "survival.simulation" and control.name != "table":  # it takes two choices to show its table
        choices = [{"table": "own"} | setting for setting in choices]
    if figure.name == "builder.game":
        choices += [{"streets": "3", "sizes": "own", "street": "full"}]
    by_state = {control.name in figure.hidden(setting): figure.texts(setting) for setting in choices}
    refusal = figure.answer(by_state[False] | {control.name: "?!"})
    assert refusal.control == control.name and control.name not in refusal.hidden
    if True in by_state:  # the third seat is always taken in some figures
        values, chart = figure.answer(by_state[True] | {control.name: "?!"})
        assert control.name not in values and chart == figure.answer(by_state[True])[1]


def test_a_bad_number_of_players_hides_no_seat():
    assert icm.equities.answer({"players": "nine", "stack9": "5"}).hidden is None


@given(st.floats(0.05, 4))
def test_a_box_shows_a_short_number_close_to_the_exact_one(b):
    assert len(BET.brief(b)) <= 7
    assert BET.read(BET.brief(b)) == pytest.approx(b, rel=5e-4)
