"""Push/fold in the tool for the reader's tournament."""

import csv
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from soundness import assert_sound
from support import close, press, reference, sets
from toypoker.cards import HANDS, hand_weights
from toypoker.cards.starting_hands import in_runs
from toypoker.charts import Box
from toypoker.charts.explorable import Refusal
from toypoker.charts.patience import one_slice
from toypoker.checks import InputError, doubts
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.display.notes import csv_text, notes_html
from toypoker.figures.your_tournament import tool
from toypoker.reading.pasted.blinds import read_level
from toypoker.reading.pasted.stacks import Stacks, read_button
from toypoker.tables import percent, signed
from toypoker.tournament import table_push_fold, typical_stacks

EXAMPLE = tool.presets["Push/fold"]
THREE = EXAMPLE | {"stacks": "Al 7500, Bo 6000, Cy 9000", "payouts": "50, 30, 20", "blinds": "500/1000"}
THREE |= {"button": "", "line": ""}
HISTORY = """Table '1 1' 6-max Seat #3 is the button
Seat 1: Al (7500 in chips)
Seat 3: Bo (6000 in chips)
Seat 4: Cy (9000 in chips)
*** HOLE CARDS ***"""


def program(chart):
    """The table that the chart's own Python solves."""
    exec(chart.code, names := {"print": repr})
    return names["table"]


def tips(panel):
    return [mark.tip for mark in panel.marks if isinstance(mark, Box)]


def played(hands):
    return {hand: share for hand, share in hands.items() if share}


def test_the_example_is_the_reference_final_table_in_money_in_big_blinds_and_for_chips():
    spot, chart = reference("tables")["cases"][2]["table"], tool(**EXAMPLE)
    money, chips = table_push_fold(**spot), table_push_fold(**spot | {"prizes": None})
    assert program(chart) == money and hand_weights(chart.hands) == played(money.all_in("f f f"))
    gain, at = money.gains("f f f")["A5o"], HANDS.index("A5o")
    tip = f"A5o: shoves 100%, gain +${gain:.0f}, or {signed(gain / money.big_blind_worth, 2)}bb"
    assert tips(chart.panels[1])[at] == tips(tool(**EXAMPLE | {"gains": "bb"}).panels[1])[at] == tip
    assert tips(chart.panels[2])[at].endswith(f"{signed(chips.gains('f f f')['A5o'], 2)}bb")
    assert f"Dee (BTN) shoves {percent(money.share('f f f'))}" in chart.readout


@pytest.mark.parametrize(
    ("changes", "wanted"),
    [
        ({"button": "bo"}, {"stacks": (6, 9, 7.5)}),
        ({"button": "3"}, {"stacks": (9, 7.5, 6)}),
        ({"stacks": "Al 7500, Bo 6000", "button": "Bo"}, {"stacks": (6, 7.5), "prizes": (50, 30)}),
        ({"stacks": "4k, 9k, 5k, 6k, 7k", "button": "1"}, {"stacks": (6, 7, 4, 9, 5)}),
        ({"blinds": "600/1000/125"}, {"small_blind": 0.6, "ante": 0.125, "bb_ante": 0}),
        ({"ante": "1k"}, {"ante": 0, "bb_ante": 1}),
        ({"ante": "BBA"}, {"bb_ante": 1}),
        ({"ante": "250 BBA"}, {"bb_ante": 0.25}),
        ({"ante": "none"}, {"ante": 0, "bb_ante": 0}),
        ({"blinds": "500/1000 ante 500 each"}, {"ante": 0.5}),
        ({"stacks": HISTORY}, {"stacks": (6, 9, 7.5)}),
        ({"stacks": HISTORY.replace("#3", "#2")}, {"stacks": (7.5, 6, 9)}),
        ({"stacks": HISTORY, "button": "Seat 4"}, {"stacks": (9, 7.5, 6)}),
        ({"stacks": "SB 7500\nBB 6000\nBTN 9000"}, {"stacks": (9, 7.5, 6)}),
        ({"ante": "10%"}, {"ante": 0.1}),
        ({"ante": "0.25bb", "payer": "bb"}, {"ante": 0, "bb_ante": 0.25}),
        ({"ante": "500", "payer": "each"}, {"ante": 0.5, "bb_ante": 0}),
        ({"stacks": "8bb, 5bb, 9bb", "blinds": "", "ante": "0.125"}, {"stacks": (8, 5, 9), "ante": 0.125}),
        ({"stacks": "8bb, 5bb, 9bb", "blinds": "2k/4k/4k"}, {"stacks": (8, 5, 9), "bb_ante": 1}),
        ({"field": "average", "left": "5", "average": "8,500"}, {"others": close(typical_stacks(2, 20))}),
        ({"payouts": ""}, {"prizes": None}),
        ({"payouts": "3 x 100"}, {"prizes": None}),
    ],
)
def test_the_form_becomes_the_table_that_it_describes(changes, wanted):
    seating = program(tool(**THREE | changes)).seating
    assert {name: getattr(seating, name) for name in wanted} == wanted


@pytest.mark.parametrize(
    ("changes", "control", "cause"),
    [
        ({"stacks": "10k " * 10}, "stacks", "9 seats at most"),
        ({"stacks": "50%, 30%, 20%"}, "stacks", "not in percent"),
        ({"stacks": "8, 5, 9"}, "blinds", "write the stacks as 12bb"),
        ({"blinds": "1/2"}, "blinds", "4,500 big blinds"),
        ({"blinds": "1000/500"}, "blinds", "small blind comes first"),
        ({"blinds": "lots"}, "blinds", "like 500/1,000"),
        ({"ante": "5000"}, "ante", "larger than the big blind"),
        ({"blinds": "500/1000/100", "ante": "125"}, "ante", "Delete one"),
        ({"button": "Zed"}, "button", "nobody under Stacks"),
        ({"button": "4"}, "button", "1 to 3"),
        ({"fixed": "BB", "fixed_range": "AX5"}, "fixed_range", "AX5"),
        ({"payouts": "20, 30, 50"}, "payouts", "first"),
    ],
)
def test_bad_input_is_named_beside_its_field(changes, control, cause):
    refusal = tool.answer(THREE | changes)
    assert isinstance(refusal, Refusal) and refusal.control == control and cause in refusal.message


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"blinds": ""}, "Now give the blinds"),
        ({"stacks": "9k, 8k, 7k, 6k"}, "in order of size"),
        ({"ante": "0.1"}, "write 0.1bb"),
        ({"fixed": "CO", "fixed_range": "AA"}, "has no CO"),
        ({"fixed": "SB"}, "Paste a range for Bo (SB)"),
        ({"fixed": "BTN", "fixed_when": "calling", "fixed_range": "AA"}, "never has that choice"),
        ({"field": "list", "others": "12, 8, 20"}, "makes the largest 0.02bb"),
        ({"stacks": "9k, 8k", "fixed": "BTN", "fixed_range": "AA"}, "is fixed to your range"),
        ({"stacks": "Al 9k, Bo 8k, Cy 1k", "ante": "BBA"}, "Cy is all-in for the blind, so no ante is posted"),
        ({"stacks": "30k, 40k, 25k"}, "only a shove or a fold"),
        ({"stacks": "9k, 8k, 900", "line": "allin f"}, "has no choice"),
        ({"fixed": "BTN", "fixed_range": "random", "line": "f"}, "Al (BTN) never folds there, so this supposes"),
    ],
)
def test_what_the_reader_is_told(changes, words):
    assert words in tool(**THREE | changes).readout


@pytest.mark.parametrize(
    "typed",
    [
        "1000/2000/250",
        "1,000 / 2,000 / 250",
        "1k/2k (250)",
        "1/2k ante 250",
        "1 000/2 000/250",
        "Level 12: 1,000-2,000, ante 250.",
        "Level XII (1000/2000) Ante: 250",
        "Blinds are 1K–2K with an ante of 250",
        "SB 1000 BB 2000 Ante 250",
        "ante 250, blinds 1000/2000",
        "1000\t2000\t250\n",
        "１０００／２０００（２５０）",
        "1.000/2.000/250",
        "Hold'em No Limit - Level V (1000/2000) ante 250",
        "250 ante 1000/2000",
        "1000/2000, 250 ante",
        "1000/2000/250 ante",
        "t1000/t2000 a250",
        "SB1000 BB2000 アンティ250",
        "1000/2000 ante 12.5%",
    ],
)
def test_blinds_as_people_give_them(typed):
    with doubts():
        assert read_level("Blinds", typed) == (1000, 2000, 250, "")


def test_blinds_that_say_less_or_more():
    with doubts() as notes:
        assert read_level("Blinds", "2k")[:3] == (1000, 2000, 0)
    assert "is read as the big blind" in notes[0]
    assert read_level("Blinds", "100 200") == read_level("Blinds", "100/200, no ante") == (100, 200, 0, "")
    assert read_level("Blinds", "1k/2k BB ante") == read_level("Blinds", "1k/2k BBA 2k") == (1000, 2000, 2000, "bb")
    assert read_level("Blinds", "600/1 200 no BBA") == (600, 1200, 0, "")
    assert read_level("Blinds", "10/20/20k") == (10_000, 20_000, 20_000, "")
    assert read_level("Blinds", "1/2/0.25M") == (1e6, 2e6, 250_000, "")
    with doubts():
        assert read_level("Blinds", "1000 bb 1000 ante") == (500, 1000, 1000, "")
    for typed in "1/2/3/4", "-1/2", "0/0", "50%/100%", "1k/2k/x":
        with pytest.raises(InputError, match=r"^Blinds"):
            read_level("Blinds", typed)


def test_a_name_that_fits_two_players_is_refused_and_a_whole_name_comes_first():
    names = Stacks(("Ann", "Anna", "2"), (5, 3, 2))
    assert [read_button("Button", text, names) for text in ("ANN ", "anna", "2", "#2")] == [0, 1, 2, 1]
    with pytest.raises(InputError, match="more than one"):
        read_button("Button", "An", names)


@given(st.dictionaries(st.sampled_from(HANDS), st.sampled_from([1, 1, 1, 0.35]), min_size=1), st.integers(0, 168))
def test_a_copied_range_pastes_back(some, count):
    hands = dict.fromkeys(HANDS[:count], 1) | some
    assert hand_weights(in_runs(hands)) == hands


def test_no_play_is_given_where_it_cannot_happen():
    satellite = {"stacks": "Al 3k\nBo 30k\nCy 20k\nDi 20k", "payouts": "3 x 100", "line": "f allin allin"}
    never = tool(**THREE | satellite)
    assert "With Bo all-in, Cy (SB) never calls, so this cannot happen" in never.readout and not never.hands
    assert not any("For prizes" in panel.title for panel in never.panels)
    assert {"f allin f", "f allin allin"} & {row["after"] for row in never.rows()} == {"f allin f"}

    deep = tool(**THREE | {"stacks": "200k " * 6, "payouts": "", "line": "allin allin"})
    behind = dict(zip(HANDS, tips(deep.panels[1]), strict=True))
    assert "cannot be dealt" in behind["AA"] and "calls 0%" in behind["72o"] and "cannot be dealt" in deep.readout
    assert next(row for row in deep.rows() if row["after"] == "allin allin")["gain_AA"] is None


def test_a_fixed_seat_is_answered_and_its_cost_is_shown():
    chart = tool(**THREE | {"fixed": "SB", "fixed_when": "calling", "fixed_range": "22+, Ax, Kx"})
    usual, fixed = (table_push_fold([7.5, 6, 9], [50, 30, 20], locks=x) for x in (None, {"allin": "22+,Ax,Kx"}))
    assert program(chart) == fixed and fixed.share() < usual.share()
    changes = [float(row[1].replace("−", "-")) for row in chart.table.rows]
    assert changes == close([a - b for a, b in zip(fixed.equities, usual.equities, strict=True)], 0.005)


def test_the_buttons_and_the_seats_reach_every_decision():
    lines, seen = [""], set()
    while lines:
        seen.add(line := lines.pop())
        chart = tool(**THREE | {"line": line})
        assert chart.remembers == {"line": line}
        lines += {button.sets["line"] for button in chart.buttons if button.key != "battle"} - seen
    assert seen == set(program(chart).lines)
    for line, wanted in ("", ["", "f", "f allin"]), ("allin", ["", "allin", "allin f"]):
        seats = tool(**THREE | {"line": line}).panels[0].marks
        assert [mark.sets[1] for mark in seats if isinstance(mark, Box)] == wanted
    assert tool(**THREE | {"line": "allin f f f f"}).remembers == {"line": "allin f"}


@settings(max_examples=10)
@given(
    st.lists(st.sampled_from([50, 400, 1000, 1500, 9000, 90_000]), min_size=2, max_size=4).filter(
        lambda s: max(s) > 500
    ),
    st.lists(st.sampled_from(["f", "allin"]), max_size=4),
    st.sampled_from(["", "50, 30", "$5,000,000", "2 x 0.01", "35, 7, -7, -35"]),
    st.sampled_from([{}, {"ante": "100"}, {"ante": "1k"}, {"fixed": "SB", "fixed_range": "30%"}]),
)
def test_any_table_gives_a_sound_chart(stacks, line, payouts, more):
    typed = "\n".join(f"P{seat} {stack}" for seat, stack in enumerate(stacks))
    assert_sound(tool(**THREE | {"stacks": typed, "line": " ".join(line), "payouts": payouts} | more))


def test_the_file_has_every_range_and_names_stay_text():
    chart = tool(**THREE | {"stacks": "=Al 7500\n<b>{0}Bo 6000\nCy 9000", "line": "f"})
    rows, table = [*csv.DictReader(StringIO(csv_text(chart)[1:]))], program(chart)
    assert [row["after"] for row in rows] == table.lines and rows[0]["player"] == "'=Al"
    assert all(hand_weights(row["range"]) == played(table.all_in(row["after"])) for row in rows)
    assert float(rows[1]["gain_A5o"]) == close(table.gains("f")["A5o"], 1e-4) and "<b>" not in notes_html(chart)


def test_a_viewer_sees_progress_and_may_cancel():
    with one_slice():
        chart = tool(**THREE | {"blinds": "510/1020"})
    assert chart.unfinished and not chart.hands and not tool(**THREE | sets(chart, "cancel")).unfinished


def test_walking_in_jupyter():
    widget = FigureWidget(tool)
    widget.set(EXAMPLE)
    for label in "Dee shoves →", "Ed folds →":
        press(widget, label)
    assert "With Dee all-in, Ben (BB) calls" in widget.notes.value
