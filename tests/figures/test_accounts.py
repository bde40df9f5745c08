"""Questions about a pasted text, and the account of its lines: in any figure, on the page and in Jupyter."""

import json
import re
from html import unescape

from toypoker.charts import Chart, Choice, Paste, figure
from toypoker.charts.controls import when
from toypoker.charts.explorable import Refusal
from toypoker.checks import InputError
from toypoker.display.accounts import account_html
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.reading.asking import Outcome, account_for, choose


def words(label, text):
    """A line such as "a|b" asks which is meant. "x" is refused, and a line in brackets is left out."""
    read = []
    for line in text.splitlines():
        word = choose("Which?", {one: one for one in line.split("|")}, about=line) if "|" in line else line
        if word == "x":
            raise InputError("No x.")
        account_for([Outcome(line, word, not word.startswith("("))])
        read.append(word)
    return read


@figure(
    Paste("first", "First", words, "one", [""]),
    Choice("both", "Both", {"no": "No", "yes": "Yes"}, "no"),
    Paste("second", "Second", words, "two", [""], when(both="yes")),
    caption="",
    alt="",
)
def echo(first, both, second):
    return Chart([], " ".join(first + second))


def answered(texts, control, label, figure=echo):
    offers = figure.accounts(texts)[control].offers
    return texts | next(dict(one.sets) for offer in offers for one in offer.buttons if one.label == label)


def test_there_is_no_answer_until_each_question_has_one_and_the_link_keeps_them():
    texts = echo.texts({"first": "a|b\nc|d", "both": "yes", "second": "e|f"})
    for control, label in ("first", "b"), ("second", "e"), ("first", "c"):
        assert "under “First”" in echo.answer(texts)[1].readout
        texts = answered(texts, control, label)
    values, chart = echo.answer(texts)
    assert chart.readout == echo.answer(echo.link_texts(values))[1].readout == "b c e"
    assert echo(**answered(texts, "first", "a")).readout == "a c e"
    assert echo(**texts | {"first": "new\na|b\nc|d"}).readout == "new b c e"
    assert "question" in echo(**texts | {"first": "a|b|g"}).readout


def test_a_new_answer_drops_those_that_have_gone_stale():
    texts = answered(echo.texts({"first": "a|b"}), "first", "a")
    assert len(answered(texts | {"first": "c|d"}, "first", "c")["readings"].split()) == 1


def test_a_hidden_question_stops_nothing_and_a_bad_answer_can_be_taken_back():
    assert echo(second="a|b").readout == "one two"
    texts = answered(echo.texts({"first": "a|x"}), "first", "x")
    assert echo.answer(texts) == Refusal("No x.", "first")
    assert echo(**answered(texts, "first", "a")).readout == "a two"


def test_the_account_is_text_and_of_a_long_list_keeps_what_was_left_out():
    assert echo.accounts(echo.texts()) == {}
    lines = ["<b>&", *map(str, range(3000)), "(late)", '"><i>|<u>']
    html = account_html(echo.accounts(answered(echo.texts({"first": "\n".join(lines)}), "first", "<u>"))["first"])
    assert not re.search("<[biu]>", html) and "&lt;b&gt;&amp;" in html
    assert "<mark>(late)</mark>" in html and "in part: 1." in html and "not shown here: 2,902." in html
    assert [json.loads(unescape(sets)).keys() for sets in re.findall('data-preset="(.*?)"', html)] == [{"readings"}] * 2
    assert re.findall('aria-pressed="(.*?)"', html) == ["false", "true"]


def test_jupyter_asks_and_accounts_too():
    widget = FigureWidget(echo)
    for text, label in ("a|b", "b"), ("c|d|e|f|g\n(h)", "f"):
        widget.inputs["first"].value = text
        assert "question" in widget.notes.value
        (chooser,) = widget.accounts["first"].choosers
        chooser.label = label
        assert f">{label} " in widget.notes.value and widget.accounts["first"].choosers == [chooser]
    assert "<mark>(h)</mark>" in widget.accounts["first"].lines.value
    widget.set({})
    assert not widget.accounts["first"].choosers and not widget.accounts["first"].lines.value
