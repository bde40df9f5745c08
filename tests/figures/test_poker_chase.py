"""Poker Chase is an example of the tournament tool, whose prizes are points."""

import json
import re

import pytest

from bilingual import words_in
from support import close, sets
from toypoker.figures.your_tournament import tool
from toypoker.reading.amounts import POINTS
from toypoker.reading.pasted.payouts import read_payouts
from toypoker.site.replies import finished_reply

EXAMPLE = tool.presets["Poker Chase"]
STAGE_VI = 35, 21, 7, -7, -21, -35


def shown(values):
    hidden = tool.hidden(tool.values() | values)
    return [control.name for control in tool.controls if control.name not in hidden]


def test_the_short_form_has_the_table_and_the_points_and_a_way_to_the_rest():
    assert shown(EXAMPLE) == ["stacks", "payouts", "blinds", "ante", "button", "hero"]
    assert "bounties" in shown(EXAMPLE | {"bounties": "5"})
    assert shown(EXAMPLE | sets(tool(**EXAMPLE), "long-form")) == shown(tool.presets["Push/fold"])


def test_it_solves_six_stacks_for_the_points_of_stage_six():
    assert f"stacks=[21, 4.5, 12, 9.5, 25, 18],\n    prizes={[*STAGE_VI]},\n    ante=0.2," in tool(**EXAMPLE).code


@pytest.mark.parametrize(
    "text", ["35 21 7 -7 -21 -35", "+35pt +21pt +7pt −7pt −21pt −35pt", "35点\n21点\n7点\n▲7点\n▲21点\n▲35点"]
)
def test_points_as_people_write_them(text):
    assert read_payouts("Payouts", text)[:2] == (STAGE_VI, POINTS)


def test_prizes_are_points_only_if_they_say_so_or_take_something_away():
    assert [read_payouts("Payouts", text).unit for text in ("5 3 0", "5pt 3pt", "$5 -$3")] == ["", POINTS, "$"]


@pytest.mark.parametrize("show", ["push-fold", "equity"])
@pytest.mark.parametrize("stacks", [EXAMPLE["stacks"], "21000 4500 12000"])
def test_the_answer_is_in_points_and_never_money(show, stacks):
    texts = tool.texts() | EXAMPLE | {"show": show, "stacks": stacks, "button": "", "line": ""}
    words = " ".join(words_in(json.loads(finished_reply(tool.name, texts))))
    assert "points" in words
    assert not re.search(r"(?i)(?<!even-)money|\$|\bdeal\b", words)


def after(*edits):
    """The reply to the last edit, for a reader who begins with the example."""
    reply = {"texts": tool.texts()}
    for edit in tool.preset_buttons()[8].sets, *edits:
        reply = json.loads(finished_reply(tool.name, reply["texts"] | edit))
    return reply


def test_the_points_stay_when_the_readers_stacks_replace_the_examples():
    own = after({"stacks": "8000 7000 6000"})["texts"]
    assert (own["payouts"], own["form"], own["hero"], own["line"]) == (EXAMPLE["payouts"], "short", "", "")


@pytest.mark.parametrize(
    ("edit", "decision"),
    [
        ({"stacks": "21000\n12000\nYou 9500\n25000"}, "First in, You (BTN)"),
        ({"stacks": "21000\n12000\n自分 9500\n25000", "button": "2番"}, "First in, 自分 (SB)"),
        ({"stacks": "21000\n12000\nYou 9500\n25000", "button": "1"}, "With Player 2 all-in, You (BB)"),
        ({"stacks": "21000\n12000\n9500\n25000", "button": "1", "hero": "4人目: A5o"}, "First in, Player 4 (CO)"),
    ],
)
def test_a_new_table_opens_at_the_readers_seat_and_can_then_be_walked(edit, decision):
    notes = after(edit)["notes"]
    assert decision in notes and "With your A5o" in notes
    assert after(edit, {"line": "allin"})["texts"]["line"] == "allin"


def test_points_of_another_stage_need_no_unit():
    assert " points" in after({"stacks": "21000\n12000\nYou 9500", "payouts": "+40\n+15\n0"})["notes"]


def test_adding_to_every_place_changes_no_gain():
    def gains(payouts):
        exec(
            tool(**EXAMPLE | {"stacks": "9000 4500 12000", "button": "", "line": "", "payouts": payouts}).code,
            names := {"print": repr},
        )
        return dict(names["table"].gains(""))

    assert gains(EXAMPLE["payouts"]) == close(gains("70 56 42 28 14 0"), 1e-6)
