"""The tool that reviews a reader's hands: what it asks, what it keeps, and where its rows lead."""

import csv
import io
import json
import re
from datetime import datetime
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from hands.tables import told
from soundness import assert_sound
from support import press, sets
from toypoker.charts import patience
from toypoker.checks import InputError
from toypoker.display.browser.worker import render
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.display.notes import csv_text, notes_html
from toypoker.figures import find, your_hands, your_river, your_tournament
from toypoker.figures.your_hands import desk, openings, tool
from toypoker.figures.your_hands.pasted import read_chips, read_counts
from toypoker.figures.your_hands.purse import Purse
from toypoker.histories import read_histories
from toypoker.reading.pasted.payouts import read_payouts
from toypoker.tournament import review

NAMES = "=Zoë <b>", "Ann 2", "たなか", "Secret_Sam"
CALL = told([4, 14, 7, 9], 3, "Jh3d", "f allin f c", number=1, names=NAMES, ante=10)
FOLD = told([4, 14, 7, 9], 0, "AhAd", "f", number=2, names=NAMES)
RIVER = told([4, 14, 7, 9], 3, "Jh9d", "f 2 f c c c c c 3 c", number=3, names=NAMES)
PLAIN = told([4, 14, 7, 9], 0, "7h2d", "f allin", number=4, names=NAMES)
THREE = "\n\n".join([CALL, FOLD, RIVER])
ONE_TABLE = {"prizes": "50-30-20", "field": "none"}


def rows_of(chart):
    return [*csv.DictReader(io.StringIO(csv_text(chart).removeprefix("\ufeff")))]


def opened(link):
    return find(link.figure)(**link.texts)


def asked(texts):
    return json.loads(render(tool.name, json.dumps(tool.texts() | texts)))


def test_the_list_the_picture_the_file_and_the_program_are_the_librarys_review(tmp_path, monkeypatch, capsys):
    chart, found = tool(history=THREE, pool="$200", **ONE_TABLE), review(read_histories(THREE), [100, 60, 40])
    assert_sound(chart)
    costs = [verdict.cost for verdict in found.mistakes]
    assert [row[1].split()[0] for row in chart.table.rows[1:3]] == [f"${cost:.2f}" for cost in costs]
    assert f"2 mistakes cost ${found.cost:.2f}" in chart.readout and "too few hands to tell" in chart.readout
    assert [(row["verdict"], float(row["cost"] or 0)) for row in rows_of(chart)] == [
        *(("mistake", pytest.approx(cost, rel=1e-5)) for cost in costs),
        ("skipped", 0),
    ]
    marked = {mark.label: (mark.xs, mark.ys) for mark in chart.panels[0].marks if hasattr(mark, "ys")}
    assert marked["your stack"] == ([1, 2, 3], [900, 400, 900])
    assert sorted(marked["mistake, numbered from the costliest"][0]) == [1, 2]
    monkeypatch.chdir(tmp_path)
    Path("hands.txt").write_text(THREE, encoding="utf-8")
    exec(chart.code, {})
    assert capsys.readouterr().out == f"{found}\n"


@pytest.mark.parametrize(
    ("history", "form"),
    [
        (CALL, {}),
        (CALL, ONE_TABLE),
        (CALL, {"prizes": "poker-chase"}),
        (
            CALL,
            {"prizes": "own", "payouts": "€900, €500, 3 x €200.50", "field": "counted", "left": "8", "chips": "6745"},
        ),
        (
            told([9, 4, 12], 2, "7h2d", "f allin c", names=NAMES, bounties=[5, 1, 9], bb_ante=100),
            ONE_TABLE | {"pool": "90"},
        ),
        (told([9, 4, 12], 2, "7h2d", "allin f c", names=NAMES, bounties=[5, 1, 9]), {}),
        (CALL.replace("$5+$0.50", "$5+$5+$1"), ONE_TABLE | {"pool": "$90", "bounty": "$4", "knockout": "plain"}),
        (told([9, 8, 12], 2, "7h2d", "f allin c", names=NAMES, has_small=False), ONE_TABLE),
    ],
    ids=["chips", "percent", "points", "field", "bounties", "bounties for chips", "unseen bounties", "no small blind"],
)
def test_a_row_opens_the_same_verdict_in_the_tournament_tool_with_no_name(history, form):
    chart = tool(history=history, **form)
    address = urlsplit(BeautifulSoup(notes_html(chart), "html.parser").select_one("td a")["href"])
    assert (address.path, address.query) == ("../lab/your_tournament.html", "")
    anchor, _, pairs = address.fragment.partition("?")
    texts = {key.removeprefix(f"{anchor}."): text for key, text in parse_qsl(pairs, keep_blank_values=True)}
    assert anchor == your_tournament.tool.id and not any(name in "".join(texts.values()) for name in NAMES)
    *money, in_bb = chart.table.rows[1][1].split("\n")
    readout = your_tournament.tool(**texts).readout
    said = re.search(r"outlined, a fold is (?:\D?([\d.]+)(?:%| points)? \()?([\d.]+bb)\)? better than a call", readout)
    assert said[2] == in_bb and [round(float(said[1]), 2) for _ in money] == [
        float(re.search(r"[\d.]+", m)[0]) for m in money
    ]


def test_one_sentence_says_why_with_its_chapter():
    def why(history, **form):
        chart = tool(history=history, **form)
        return chart.table.rows[1][2].split(". ")[-1], chart.row_links[1][-1].page

    verdict = review(read_histories(CALL), [50, 30, 20]).verdicts[0]
    needed, chips, equity = (f"{x:.0%}" for x in (verdict.needed, verdict.needed_for_chips, verdict.equity))
    words = f"A call needs {needed} equity with ICM ({chips} for chips), and J3o has {equity}."
    assert why(CALL, **ONE_TABLE) == (words, "icm/model")
    assert why(CALL)[1] == "push_fold/full_table" and "ICM" not in why(CALL)[0]
    sentence, page = why(told([9, 4, 12], 2, "7h2d", "f allin c", bounties=[5, 20, 9]), pool="90", **ONE_TABLE)
    assert "with the bounties" in sentence and page == "icm/bounties"


@pytest.mark.parametrize(
    ("stacks", "seat", "moves", "words"),
    [
        ([10, 12, 12], 0, "7 f f", "You were first to act. You put in 7bb. That counts as all-in."),
        ([30, 30, 3], 2, "f 2 f", "The SB (30.0bb) put in 2bb. That counts as all-in. You folded."),
        ([3, 15, 15], 1, "allin allin f", "The BTN (3.0bb) was all-in. You shoved."),
        ([3, 15, 15], 2, "allin f c", "The BTN (3.0bb) was all-in. You called."),
        ([10, 10, 0.8], 1, "f f", "It was folded to you. You folded. A call was better."),
    ],
)
def test_a_row_tells_the_betting_as_it_went(stacks, seat, moves, words):
    assert rows_of(tool(history=told(stacks, seat, "Qh7d", moves)))[0]["why"].startswith(words)


def test_a_hand_between_the_blinds_and_a_river_open_in_their_tools():
    chart = tool(history=told([14, 20], 1, "KhQh", "2.5 f"))
    assert "KQs" in opened(chart.row_links[1][0]).table.title
    assert (
        "raised to 2.5bb" in chart.table.rows[1][2] and "The raise is to 2.5bb" in opened(chart.row_links[1][0]).readout
    )
    chart = tool(history=RIVER)
    ((link,),) = chart.row_links.values()
    assert "(OOP)" in chart.table.rows[1][2] and not any(name in str(link.texts) for name in NAMES)
    filled = your_river.tool.filling({"history": RIVER}).texts
    assert {name: link.texts[name] for name in ("board", "pot", "stack", "oop_bets")}.items() <= filled.items()
    assert opened(link).readout


@given(
    st.dictionaries(st.integers(1, 10**7), st.sampled_from([1, 1, 2, 9, 240]), min_size=1, max_size=8),
    st.sampled_from(["$", "€", "EUR", "", "points"]),
)
def test_a_links_payouts_are_read_back_as_they_were(runs, unit):
    prizes = (*sorted((cents / 100 for cents, count in runs.items() for _ in range(count)), reverse=True),)
    assert read_payouts("Payouts", openings._payouts(Purse(prizes, unit))).prizes == prizes


def test_it_asks_for_what_no_history_shows():
    assert tool(history=CALL).readout.startswith("No payouts are given, so this is for chips")
    asking = tool(history=CALL, prizes="50-30-20")
    assert "does not show whether there were other tables" in asking.readout and not asking.table
    assert tool(history=CALL, prizes="50-30-20", **sets(asking, "alone")).table
    assert "Now give the players left" in tool(history=CALL, prizes="50-30-20", **sets(asking, "counted")).readout
    assert tool(history=CALL.replace("4-max", "9-max"), prizes="50-30-20").table
    knockout = CALL.replace("$5+$0.50", "$5+$5+$1")
    without = sets(tool(history=knockout, **ONE_TABLE), "no-bounties")
    assert "left out, as you chose" in tool(history=knockout, **ONE_TABLE, **without).readout
    assert "Give the prize pool" in tool(history=knockout, bounty="5", **ONE_TABLE).readout
    moving = f"{CALL}\n\n{told([9, 9, 9], 0, 'AhAd', 'f', number=2)}"
    assert tool(history=moving, **ONE_TABLE).readout.startswith("The history shows that there were other tables")


def test_one_tournaments_payouts_are_not_taken_for_the_next():
    first = asked({"history": CALL, "pool": "$90", **ONE_TABLE})["texts"]
    assert (first["prizes"], first["pool"]) == ("50-30-20", "$90")
    assert asked(first | {"history": THREE})["texts"]["prizes"] == "50-30-20"
    both = first | {"history": f"{CALL}\n\n{FOLD.replace('#77', '#78')}"}
    (offer,) = tool.accounts(both)["history"].offers
    everything, _, second = (button.sets for button in offer.buttons)
    assert {name: asked(both | second)["texts"][name] for name in ("prizes", "field", "pool")} == {
        "prizes": "unset",
        "field": "history",
        "pool": "",
    }
    back = asked(asked(both | second)["texts"] | offer.buttons[1].sets)["texts"]
    assert (back["prizes"], back["field"], back["pool"]) == ("50-30-20", "none", "$90")
    assert asked(both | everything)["texts"]["pool"] == "$90"
    assert [row["cards"] for row in rows_of(tool(history=both["history"], **second))] == ["AA"]
    together = tool(history=both["history"], **everything, **ONE_TABLE)
    assert len({row["tournament"] for row in rows_of(together)}) == 2


def test_verdicts_arrive_one_by_one_can_be_stopped_and_outlast_python(monkeypatch):
    monkeypatch.setattr(patience, "SLICE_SECONDS", 0)
    desk.desk_for.cache_clear()
    texts = {"history": f"{THREE}\n\n{PLAIN}", **ONE_TABLE}
    while not (reply := asked(texts))["texts"]["worked"]:
        texts = reply["texts"]
    assert reply["unfinished"] and not reply["saves"] and "One mistake cost" in reply["notes"]
    assert not {"history", "worked"} & reply["linked"].keys()
    stopped = asked(reply["texts"] | reply["buttons"][0]["sets"])
    assert not stopped["unfinished"] and "Stopped. These are only the verdicts so far." in stopped["notes"]
    assert len(rows_of(tool(**stopped["texts"]))) == 4
    done = tool(**stopped["texts"] | stopped["buttons"][0]["sets"])
    desk.desk_for.cache_clear()
    with monkeypatch.context() as patched:
        patched.setattr(desk, "judging", None)
        assert tool(**texts | done.remembers) == done
        assert "$" in tool(**texts | done.remembers | {"pool": "$90"}).table.rows[1][1]
    desk.desk_for.cache_clear()
    assert tool(**texts | {"worked": done.remembers["worked"].replace("[", "[1,")}) == done
    other = tool(**texts | done.remembers | {"prizes": "65-35"})
    assert other.table.rows[1] != done.table.rows[1]


def test_plain_verdicts_get_their_numbers_when_asked(monkeypatch):
    monkeypatch.setattr(your_hands, "FEW", 0)
    desk.desk_for.cache_clear()
    quick = tool(history=PLAIN)
    assert "plainly right" in repr(quick.table)
    assert "72o has" in repr(tool(history=PLAIN, **sets(quick, "thorough")).table)


def test_a_long_list_is_cut_until_every_hand_is_wanted():
    chart = tool()
    whole = tool(**sets(chart, "every-hand"))
    numbers = [re.search(r"Hand (\d+)", row[0]) for row in whole.table.rows]
    assert sorted(int(found[1]) for found in numbers if found) == [*range(1, len(rows_of(chart)) + 1)]
    assert len(chart.table.rows) < len(whole.table.rows)


def test_bad_hands_are_listed_and_too_many_are_refused_unread(monkeypatch):
    chart = tool(history=f"{CALL}\n\n{FOLD.replace('Total pot 100', 'Total pot 7')}")
    assert "PokerStars hand #2 was not read." in repr(chart.table) and "J3o has" in repr(chart.table)
    assert "no hand was found" in asked({"history": "Dear diary"})["refused"]
    monkeypatch.setattr(your_hands.pasted, "hands_in", None)
    assert "2,001 hands, and the limit is 2,000" in asked({"history": "\n\n".join([CALL] * 2001)})["refused"]


def test_a_history_pasted_among_the_payouts_joins_the_others():
    texts = asked({"history": CALL, "prizes": "own", "payouts": FOLD})["texts"]
    assert (texts["history"], texts["payouts"]) == (f"{CALL}\n\n{FOLD}", "")


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("28", {1: 28}),
        ("１８０ → １２", {1: 180, -1: 12}),
        ("from 1,200 down to 9 players", {1: 1200, -1: 9}),
        ("180-12", {1: 180, -1: 12}),
        ("180 at the start, 28 at hand #90 and 12 at the end.", {1: 180, 90: 28, -1: 12}),
        ("hand 5: 40; Hand 60: 19", {5: 40, 60: 19}),
    ],
)
def test_the_players_left_as_people_write_them(text, counts):
    assert dict(read_counts("Players left", text)) == counts


@pytest.mark.parametrize("text", ["180, 90, 12", "lots", "28 at 5, 30 at 5", "28/180", "2.5"])
def test_counts_that_could_mean_two_things_are_refused(text):
    with pytest.raises(InputError, match="Write it as"):
        read_counts("Players left", text)


def test_the_chips_in_play_as_people_write_them():
    assert {read_chips("Chips", text) for text in ("180×1500", "180 * 1.5k", "270,000", "270.000 chips")} == {270_000}


def test_in_jupyter_files_are_added_and_a_row_opens_in_place():
    widget = FigureWidget(tool)
    chooser = widget._rows["history"].children[1]
    for text in CALL, FOLD:
        content = memoryview(text.replace("\n", "\r\n").encode("utf-8-sig"))
        chooser.value = ({"name": "a.txt", "type": "", "size": 1, "content": content, "last_modified": datetime.now()},)
    assert "2 mistakes cost" in widget.notes.value and "your_tournament" not in widget.notes.value
    widget.openings.choice.value = next(option for option in widget.openings.choice.options if "Hand 2" in option)
    _, view = widget.openings.view.children
    assert any("With your AA, outlined" in getattr(part, "value", "") for part in view.children)
    press(widget, "Reset")
    assert len(widget.openings.view.children) == 1 and "made-up" in widget.notes.value
    press(widget, "Undo")
    assert "2 mistakes cost" in widget.notes.value
