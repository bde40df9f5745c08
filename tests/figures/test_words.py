"""Words can change without changing what a figure does, and only a refusal's words reach the reader."""

import json
from dataclasses import replace
from html import escape

import pytest

from toypoker.cards.made_hands import MADE_HAND_WORDS, MadeHand
from toypoker.charts import Box, Chart, Entry, PercentSlider, Slider, figure
from toypoker.charts.explorable import Refusal
from toypoker.charts.solutions import tree_figure
from toypoker.checks import InputError
from toypoker.display.browser import worker
from toypoker.display.jupyter.widgets import OUR_FAULT, FigureWidget
from toypoker.figures import all_figures
from toypoker.figures.your_river import tool
from toypoker.notation import VERBS
from toypoker.solver import River, solve


def colours(chart):
    return [mark.colour for panel in chart.panels for mark in panel.marks]


def test_colours_outlast_a_translation_of_the_actions(monkeypatch):
    game = River(oop={"A": 1, "Q": 1}, ip={"K": 1, "J": 1}, stack=9, ip_bets=[0.5], raises=[1, "allin"])

    def charts():
        return [tree_figure(solve(game))(), *(figure() for figure in all_figures())]

    english = charts()
    for kind, verb in VERBS.items():
        monkeypatch.setitem(VERBS, kind, verb[::-1])
    translated = charts()
    assert "kcehc" in repr(translated[0])
    assert list(map(colours, translated)) == list(map(colours, english))


def test_the_river_tool_outlasts_a_translation_of_the_actions_and_the_made_hands(monkeypatch):
    def walk():
        """Click a made hand's bar, and lock it. Gives what the tool then holds, and its words apart."""
        texts = tool.texts() | {"oop": "KJs, 75s, A9s", "ip": "KQs, QQ", "ip_bets": "75%", "do": "solve"}
        clicks = [mark.sets for mark in tool.answer(texts)[1].panels[0].marks if isinstance(mark, Box) and mark.sets]
        for change in (dict([clicks[2]]), {"do": "lock"}, {"do": "never x"}):
            values, chart = tool.answer(texts | change)
            texts = tool.texts(values)
        held = clicks, texts, chart.code, list(chart.rows()), [(button.key, button.sets) for button in chart.buttons]
        return held, repr([chart.panels[0], chart.table])

    english, english_words = walk()
    for table in (VERBS, MADE_HAND_WORDS):
        for key, words in table.items():
            monkeypatch.setitem(table, key, words[::-1])
    translated, words = walk()
    assert translated == english and english[1]["locks"] == "first: top pair never check"
    assert "riap pot" in words and "top pair:" in english_words and "top pair:" not in words


def test_programs_name_a_made_hand_by_its_key_whatever_its_words(monkeypatch):
    monkeypatch.setitem(MADE_HAND_WORDS, MadeHand.TOP_PAIR, "paire max")
    game = River("KK", "AKs, 32s", 2, ip_bets=[0.5, 1], board="As8h4dJd6c", forbid={"x": {"nothing": "b100"}})
    solution = solve(game, locks={"x": {"top pair": {"b50": 1}}})
    decision = solution.strategy("x")
    assert decision.overall("top pair")["b50"] == 1 and decision.overall("nothing")["b100"] == 0
    assert sorted(decision.made_hands["top pair"]) == ["AcKc", "AdKd", "AhKh"]
    assert "paire max" in repr(decision) and "paire max" in repr(solution.action_values("x"))
    assert set(MADE_HAND_WORDS) == set(MadeHand)


def test_a_sliders_scale_comes_from_its_type():
    in_percent = PercentSlider("b", "Bet", 0, 4, 0.01, 1, "per cent")
    assert (in_percent.read("75"), in_percent.read("3/4"), in_percent.write(0.5)) == (0.75, 0.75, "50")
    plain = Slider("b", "Bet", 0, 100, 1, 1, "% of pot")
    assert (plain.read("75"), plain.write(50)) == (75, "50")


@figure(Slider("n", "Hands", 0, 2, 1, 2, "hands", whole=True), caption="", alt="")
def fragile(n):
    if n == 1:
        raise InputError("One hand is too few.")
    return Chart([], str(max(range(n))))


def test_a_refusal_is_a_message_and_a_bug_is_an_exception(monkeypatch):
    monkeypatch.setattr(worker, "find", lambda _: fragile)
    assert fragile.answer({"n": "1"}) == Refusal("One hand is too few.", None)
    assert json.loads(worker.render("", '{"n": "1"}'))["refused"] == "One hand is too few."
    with pytest.raises(ValueError, match="max"):
        worker.render("", '{"n": "0"}')


def test_a_bug_in_reading_text_is_no_refusal_either():
    careless = replace(fragile, controls=[Entry("n", "Hands", lambda _, text: int(text), "2", ["2"])])
    with pytest.raises(ValueError, match="invalid literal"):
        careless.answer({"n": "two"})


def test_jupyter_owns_up_to_a_bug_and_goes_on():
    widget = FigureWidget(fragile)
    with pytest.raises(ValueError, match="max"):
        widget.set({"n": 0})
    assert escape(OUR_FAULT) in widget.message.value and "max" not in widget.message.value
    widget.set({"n": 2})
    assert widget.message.value == ""
