"""Solving, walking, locking and saving in "Your own river"."""

import asyncio
import csv
import json
import re
from contextlib import redirect_stdout
from dataclasses import replace
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from soundness import assert_sound
from support import close, press, reference, typed_in_the_tool
from toypoker.charts import Box, patience
from toypoker.display.browser.worker import export, render
from toypoker.display.canvas import Canvas
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.figures.your_river import streets, tool
from toypoker.figures.your_river.examples import BOOK_SPOTS
from toypoker.progress import Progress
from toypoker.solver import solve
from toypoker.solver.holdem import spots
from toypoker.solver.results.action_values import WHY_NO_EV


class Reader:
    def __init__(self, **texts):
        self.texts = tool.texts()
        self.enter(**texts)

    def enter(self, **texts):
        values, self.chart = tool.answer(self.texts | texts)
        self.texts = tool.texts(values)
        assert_sound(self.chart)
        return self

    def press(self, *starts):
        for start in starts:
            self.enter(**next(button.sets for button in self.chart.buttons if button.label.startswith(start)))
        return self

    def run_the_python(self):
        with redirect_stdout(StringIO()):
            exec(self.chart.code, names := {})
        return names["solution"]

    def number(self, pattern):
        return float(re.search(pattern, self.chart.readout)[1].replace(",", ""))


@pytest.mark.parametrize("case", reference("real_rivers")["cases"], ids=lambda case: case["game"]["board"])
def test_the_reference_rivers(case):
    reader = Reader(**typed_in_the_tool(case["game"]))
    assert [panel.title[:3] for panel in reader.chart.panels] == ["OOP", "IP:"] and not reader.chart.rows
    assert reader.press("Solve").number(r"([\d,]+) to IP") / 10_000 == close(case["ev_ip"], 5e-4)


@pytest.mark.parametrize(("label", "key"), BOOK_SPOTS.items())
def test_a_book_spot_is_the_chapter_s_game(label, key):
    code, pot = tool(**tool.presets[label]).code, float(tool.presets[label]["pot"].removesuffix("bb"))
    game = replace(spots.river(key), min_bet=1 / pot)
    exec(code.partition("solution =")[0], names := {})
    assert list(names["game"].tree.decisions) == list(game.tree.decisions)
    assert names["game"].stack == close(game.stack) and names["game"].deal.hands == game.deal.hands
    for own, theirs in zip(names["game"].deal.showdown.weights, game.deal.showdown.weights, strict=True):
        assert own == pytest.approx(theirs, rel=0.01)


def test_a_changed_spot_shows_its_ranges_again_but_keeps_the_place():
    reader = Reader().press("Solve", "Check", "Bet 75%")
    assert reader.enter(pot="400", stack="1800").chart.rows  # the same game, in pots
    assert [button.key for button in reader.enter(ip="AA, QJs").chart.buttons] == ["solve"]
    assert reader.press("Solve").texts["line"] == "x b75"
    assert reader.enter(ip_bets="50%").press("Solve").texts["line"] == "x"


def test_a_square_lists_what_the_python_finds():
    reader = Reader(raises="2.5x").press("Solve", "Bet 25%", "Raise")
    assert "raise 25% (2.5x, to 125)" in repr(Reader(**reader.texts).press("← Back").chart.table)
    square = next(m for m in reader.chart.panels[1].marks if isinstance(m, Box) and m.tip.startswith("KJo"))
    rows = reader.enter(**dict([square.sets])).chart.table.rows
    solution = reader.run_the_python()
    assert len(rows) == 9
    for name, _, _, *cells in rows:
        hand = name[:4].translate(str.maketrans("♣♦♥♠", "cdhs"))
        mix, evs = solution.strategy("b25 r25")[hand], solution.action_values("b25 r25")[hand]
        for action, cell in zip(mix, cells, strict=True):
            share, ev = cell.replace("−", "-").split("%\n")
            assert float(share) == close(100 * mix[action], 0.51)
            assert ev == "no EV" if evs[action] is None else float(ev) == close(200 * evs[action] + 50, 0.01)


def test_a_range_that_is_locked_to_check_shows_no_ev_for_a_bet():
    reader = Reader(locks="first: random always check", hands="nothing").press("Solve")
    assert {cell for row in reader.chart.table.rows for cell in row[4:]} == {"0%\nno EV"}
    assert WHY_NO_EV in reader.chart.table.title
    first = [row for row in reader.chart.rows() if not row["line"]]
    assert {row["action"] for row in first if row["ev"] != ""} == {"x"} < {row["action"] for row in first}


def test_one_combination_facing_a_bet_shows_its_blockers():
    reader = Reader().press("Solve", "Bet 60%").enter(hands="Q♥ Q♦")
    assert "Q♥ Q♦ blocks" in reader.chart.readout and "Q♥ Q♦" in reader.chart.panels[2].title
    assert "K♠ is on the board" in reader.enter(hands="KsQs").chart.readout
    assert "has no 32o" in reader.enter(hands="32o").chart.readout


@pytest.mark.parametrize("choice", ["Always check", "Never check"])
def test_a_lock_s_cost_is_the_difference_of_two_exact_solves(choice):
    free = Reader(oop="KJ, 75s, QhJh, JhTh", ip="KQ, QQ, AhQh", raises="all-in").press("Solve")
    locked = Reader(**free.texts).enter(hands="straight, nothing").press("Lock", choice)
    assert locked.texts["locks"] == f"first: straight, nothing {choice.lower()}"
    game, locks = locked.run_the_python().game, {"": {"straight, nothing": {"x": 1}}}
    after = solve(game, tolerance=0, locks=None if game.forbid else locks)
    cost = solve(replace(game, forbid=None), tolerance=0).ev_oop - after.ev_oop
    assert cost > 0.01 and locked.number(r"cost OOP [\d.]+, or ([\d.]+)%") / 100 == close(cost, 0.002)
    assert {row[3].split()[0] for row in locked.chart.table.rows} == {"0%" if game.forbid else "100%"}
    assert locked.press("Remove").enter(hands="").chart == free.chart


SMALL = {"oop": "KJs, 75s, QhJh, JhTh, 98s", "ip": "KQs, QQ, AhQh, AhJh, T7s", "oop_bets": "60%", "ip_bets": "75%"}


def test_a_shove_that_is_never_made_can_be_supposed():
    reader = Reader().press("Solve", "Check", "All-in").enter(hands="T7s")
    before = reader.chart
    assert "IP almost never plays all-in (900) after check" in before.readout and not before.table
    reader.press("Suppose that IP plays all-in")
    assert (
        reader.texts["locks"] == "after check: suppose 2% all-in" and "With T7s: call (100%)." in reader.chart.readout
    )
    assert "Supposed: IP plays all-in (900) after check with 2% of its range" in reader.chart.readout
    assert re.search(r"They are \d+% set, ", reader.chart.readout)
    assert tool.answer(tool.link_texts(tool.answer(reader.texts)[0]))[1] == reader.chart
    assert reader.run_the_python().strategy("x").overall()["allin"] == close(0.02, 0.002)
    assert "x allin" in {row["line"] for row in reader.chart.rows()}
    assert reader.press("Stop supposing").chart == before


@pytest.mark.parametrize("share", [1, 5])
def test_the_page_s_claim_that_the_share_matters_little(share):
    reader = Reader(locks=f"after check: suppose {share}% all-in", line="x allin").press("Solve")
    assert float(dict(row[:2] for row in reader.chart.table.rows)["fold"].rstrip("%")) == close(80, 1.5)


@pytest.mark.parametrize(
    ("texts", "line"),
    [
        ({"oop_bets": "60%, all-in"}, "allin"),
        ({"ip_bets": "75%, 5%"}, "x b5"),
        ({"raises": "60%, all-in"}, "x b75 r60"),
    ],
)
def test_a_supposed_size_is_solved_as_the_lp_solves_it(texts, line):
    reader = Reader(**SMALL | texts, line=line, accuracy="0.01").press("Solve")
    reader.press("Suppose")
    shown = dict(row[:2] for row in reader.chart.table.rows)
    exec(reader.chart.code.replace("tolerance=0.0001", "tolerance=0").partition("print")[0], names := {})
    assert names["solution"].exploitability < 1e-9
    assert reader.run_the_python().ev_ip == close(names["solution"].ev_ip, 2e-4)
    assert float(shown["fold"].rstrip("%")) / 100 == close(names["solution"].strategy(line).overall()["f"], 0.03)


def test_the_first_unused_action_of_a_line_is_the_one_supposed():
    reader = Reader(**SMALL | {"oop_bets": "60%, 5%"}, line="b5 allin", accuracy="0.01").press("Solve", "Suppose")
    assert reader.texts["locks"] == "first: suppose 2% bet 5%" and reader.chart.table


def test_suppositions_and_other_locks():
    reader = Reader(locks="first: random always check", line="b60").press("Solve")
    assert "no room to suppose" in reader.chart.readout and all(b.key != "suppose" for b in reader.chart.buttons)
    refusal = tool.answer(reader.texts | {"locks": "first: random always check\nfirst: suppose 2% bet 60%"})
    assert refusal.control == "locks" and "not free to choose" in refusal.message
    reader.enter(line="x allin", locks="after check: nothing never all-in").press("Suppose")
    assert "nothing" not in reader.chart.readout.partition("They are")[2].partition(".")[0]
    assert reader.press("Stop supposing").texts["locks"] == "after check: nothing never all-in"


def test_a_hand_that_was_played_another_way_still_gets_an_answer():
    reader = Reader(locks="first: straight always bet 60%", line="x b75", hands="Ts7s").press("Solve")
    assert "that has an EV is: all-in" in reader.chart.readout
    assert reader.chart.table.rows[0][1:4] == ("0%", "100%", "0%\n0.00")


def test_a_lock_replaces_only_those_that_it_contradicts():
    reader = Reader().press("Solve").enter(hands="set").press("Lock", "Never check", "Lock", "Never all-in")
    assert reader.texts["locks"] == "first: set never check\nfirst: set never all-in"
    assert reader.press("Lock", "Always check").texts["locks"] == "first: set always check"


@settings(max_examples=10)
@given(st.data())
def test_any_walk_is_sound(data):
    reader = Reader(oop="KJs, 75s, QhJh", ip="KQs, QQ, AhQh", ip_bets="75%").press("Solve")
    for _ in range(8):
        reader.enter(hands=data.draw(st.sampled_from(["", "top pair", "QhJh", "QhQd"])))
        texts = data.draw(st.sampled_from(reader.chart.buttons)).sets
        if isinstance(answer := tool.answer(reader.texts | texts), tuple):
            reader.enter(**texts)
        else:
            assert answer.control == "locks" and "Delete one" in answer.message


def test_the_csv_adds_up_to_the_value():
    reader = Reader().press("Solve")
    rows = list(csv.DictReader(StringIO(json.loads(export(tool.name, json.dumps(reader.texts)))[1:])))
    solution = reader.run_the_python()
    assert {row["line"] for row in rows} == set(filter(solution.comes_up, solution.decisions))
    arrivals = solution.strategy("").arrivals
    total = sum(arrivals[r["hand"]] * float(r["frequency"]) * float(r["ev"] or 0) for r in rows if not r["line"])
    assert total == close(200 * solution.ev_oop, 0.05)


@pytest.fixture
def one_step_a_slice(monkeypatch):
    monkeypatch.setattr(patience, "SLICE_SECONDS", -1)


def test_slices_go_on_where_they_stopped_and_start_afresh_after_a_fault(one_step_a_slice):
    faults = [OSError()]

    @patience.in_slices
    def work(answer):
        yield Progress(0.5, "")
        if faults:
            raise faults.pop()
        yield answer

    with patience.one_slice():
        assert [work(7).done, work(7).done] == [0, 0.5]
        with pytest.raises(OSError):
            work(7)
        assert [work(7).done, work(7).done, work(7), work(7)] == [0, 0.5, 7, 7]
    assert work(8) == 8


def test_the_website_gets_progress_and_then_the_answer(one_step_a_slice):
    texts, replies = tool.texts({"stack": "123", "do": "solve"}), []
    while not replies or replies[-1]["unfinished"]:
        replies.append(json.loads(render(tool.name, json.dumps(texts))))
        texts = replies[-1]["texts"]
    done = [reply["panels"][0]["marks"][1]["right"] for reply in replies[:-1]]
    assert done == sorted(done) and done[0] == 0 < done[-1]
    assert [button["key"] for button in replies[0]["buttons"]] == ["cancel"] and replies[-1]["saves"]


def test_jupyter_cancels_solves_saves_and_undoes(tmp_path, monkeypatch):
    async def session():
        widget = FigureWidget(tool)
        widget.inputs["stack"].value = "321"
        press(widget, "Solve")
        assert "Solving…" in widget.notes.value
        press(widget, "Cancel")
        await asyncio.sleep(0.1)
        assert "press Solve" in widget.notes.value
        press(widget, "Solve")
        while "Solving…" in widget.notes.value:
            await asyncio.sleep(0.01)
        press(widget, "Save CSV")
        press(widget, "Save CSV")

        for example in widget.view.children[0].children[-2:]:
            example.click()
        assert widget.inputs["stack"].value != "321"
        press(widget, "Undo")
        assert widget.inputs["stack"].value == "321" and "The river is worth" in widget.notes.value

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Canvas, "png", lambda *_: b"")  # drawing is most of the time, and is tested elsewhere
    asyncio.run(asyncio.wait_for(session(), 120))
    first, second = sorted(tmp_path.iterdir())
    assert first.read_bytes() == second.read_bytes() and first.read_bytes().startswith(b"\xef\xbb\xbfline,player,hand")


@pytest.mark.parametrize("case", reference("equities")["cases"])
def test_the_streets(case):
    assert (
        f"has {case['equity']:.1%}"
        in streets(hand=case["hand"], other=case["other"], board=case["board"] or "").readout
    )


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        ({"hand": "Ks 8s"}, "hand cannot hold the Ks or the 8s"),
        ({"other": "KsQs"}, "range cannot hold the Ks"),
    ],
)
def test_the_streets_name_a_card_that_is_on_the_board(texts, words):
    assert words in streets.answer(texts).message


def test_a_trace_of_a_hand_is_not_told_to_take_an_action_with_no_ev():
    """OOP nearly always bets this set. What is left of it raises small, which no other hand does."""
    chart = tool(do="solve", line="x b75", hands="6s6d")
    ((*_, fold, call, small_raise, all_in),) = chart.table.rows
    assert "another way before this" in chart.readout and small_raise == "0%\nno EV"
    played = max(fold, call, all_in, key=lambda cell: float(cell.split()[1]))
    assert played.startswith("100%")


def test_the_whole_range_can_be_locked_by_the_name_that_the_picture_gives_it():
    chart = tool(do="solve", locks="first: whole range always check", hands="Tc7c")
    check, *bets = chart.table.rows[0][3:]
    assert check.startswith("100%") and set(bets) == {"0%\nno EV"}
