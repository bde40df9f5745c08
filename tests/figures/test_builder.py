import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prose import after
from support import close, reference, typed_in_the_builder
from toypoker.charts import Text, solutions
from toypoker.checks import InputError, doubts
from toypoker.display.browser.worker import render
from toypoker.display.jupyter.widgets import STALE, FigureWidget
from toypoker.figures import builder
from toypoker.reading.sizes import read_bets, read_raises
from toypoker.reading.toy_games import read_ranks
from toypoker.solver import River, solve
from toypoker.solver.results.action_values import WHY_NO_EV

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    "typed",
    [
        "33%, 75%, all-in",
        "0.33 0.75 allin",
        "0.33,0.75,allin",
        "0,33; 0,75; All In",
        "33 % / 75 % / AI",
        "33% pot, 75% of the pot and jam",
        ".33x 3/4 pot, shove.",
        "b33 b75 allin",
        "33%・75%・オールイン",
        '[0.33, 0.75, "allin"]',
        "３３％，７５％，ALL–IN",
        "33%\r\n¾\r\nall-in\r\n",
    ],
)
def test_sizes_as_people_write_them(typed):
    assert read_bets("Bets", typed) == [0.33, 0.75, "allin"]


@pytest.mark.parametrize(
    ("typed", "sizes"),
    [
        ("", []),
        ("none", []),
        ("half pot, pot, 2x pot", [0.5, 1, 2]),
        ("1/2 pot, 2 pots", [0.5, 2]),
        ("50%, pot", [0.5, 1]),
        ("0.5, pot", [0.5, 1]),
        ("75% pot", [0.75]),
        ("1, 2, 12 pots", [1, 2, 12]),
        ("0.5,1,2", [0.5, 1, 2]),
        ("1.5×", [1.5]),
        *[
            (text, [0.33, 0.75, 1.5])
            for text in ("33, 75, 150", "33/75/150", "33,75,150", "33%・75%・150%", "33/75/150%")
        ],
        ("25, 50, 100%", [0.25, 0.5, 1]),
        ("50/100", [0.5, 1]),
        ("0.25/half/pot", [0.25, 0.5, 1]),
        ("0.5/1/2", [0.5, 1, 2]),
        ("33/75/all-in", [0.33, 0.75, "allin"]),
        ("1\n1/2", [1, 0.5]),
        ("10/3", [10 / 3]),
    ],
)
def test_other_sizes(typed, sizes):
    assert read_bets("Bets", typed) == sizes


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2, 75", "“2” and “75” could each be percent or pots"),
        ("1,5", "could be one size or two"),
        ("33,5%", "could be one size or two"),
        ("1 1/2", "could be one size or two"),
        ("3/16", "could be a fraction or two sizes"),
        ("1/2/3", "is not a size"),
        ("20bb", "“20bb” is not a size"),
        ("-50%", "is not a size"),
        ("0", "too small"),
        ("1/0", "divides by zero"),
        ("1 " * 300, "too long"),
    ],
)
def test_an_unclear_size_is_named(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_bets("Bets", typed)


@given(
    st.lists(st.integers(21, 400), min_size=1, max_size=5),
    st.sampled_from([", ", " ", "/", " / ", ";", "・", "、 ", "\t", "\n", "\r\n"]),
    st.sampled_from([("", ""), ("", "%"), ("%", "%"), ("％", "％")]),
)
def test_percentages_with_any_separator(percents, gap, signs):
    assert read_bets("Bets", (signs[0] + gap).join(map(str, percents)) + signs[1]) == [p / 100 for p in percents]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"ip": "A, Q 3"}, "IP holds: 3 is read as a rank; for a weight, type “Q:3”."),
        ({"ip": "A:2 Q 3"}, "IP holds: 3 is read as a rank"),
        ({"ip": "A 1\nQ 3"}, "the number after each rank is read as its weight"),
        ({"raises": "2.5"}, "not as 2.5 times the bet"),
        ({"ip_bets": "12"}, "12 is read as 12% of the pot"),
        ({"ip_bets": "5, 25%"}, "5 is read as 5 pots"),
        ({"ip_bets": "200%", "raises": "10%"}, "from 2 to 2.5 pots, below the legal minimum of 4"),
    ],
)
def test_a_doubt_opens_the_read_out_and_is_never_printed(typed, said):
    for _ in range(2):
        assert said in builder.game.answer(typed)[1].readout.partition("IP gets")[0]


def test_nothing_is_said_of_a_hidden_field_or_of_sizes_that_the_reader_did_not_choose():
    assert builder.game(oop_bets="12").readout == builder.game().readout
    assert "legal" not in builder.game(ip_bets="50%", raises="30%", view="ip-size").readout


@given(
    st.dictionaries(st.sampled_from([*"AKQJT", *map(str, range(2, 10))]), st.integers(1, 90), min_size=2),
    st.sampled_from(["\t", " ", ",", ";", ": "]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_ranks_in_two_columns(weights, gap, line_end):
    with doubts():
        assert read_ranks("Range", "".join(f"{rank}{gap}{w}{line_end}" for rank, w in weights.items())) == weights


@pytest.mark.parametrize(
    ("typed", "total", "scaled"),
    [
        ("A 10%, Q 9%", "19%", "A 52.6%, Q 47.4%"),
        ("A 100%, Q 50%", "150%", "A 66.7%, Q 33.3%"),
        ("A\t0.1\nQ\t0.3", "40%", "A 25%, Q 75%"),
        ("A 1/2, Q 1/3", "83.33%", "A 60%, Q 40%"),
    ],
)
def test_shares_that_make_no_whole_are_scaled_aloud(typed, total, scaled):
    note = f"OOP holds: the shares add up to {total}, so they are scaled to make 100% ({scaled})."
    assert builder.game(oop=typed).readout.startswith(note)


@pytest.mark.parametrize("typed", ["A 10%, Q 90%", "AKQ 33.3%", "A 1/3, Q 2/3", "A, Q:0.5", "A:10, Q:9"])
def test_a_whole_range_and_plain_weights_get_no_note(typed):
    assert builder.game(oop=typed).readout.startswith("IP gets")


def test_a_raise_is_not_given_as_a_multiple():
    assert read_raises("Raises", "50%, 2x pot, all-in") == [0.5, 2, "allin"]
    with pytest.raises(InputError, match="“3x” could be a multiple of the bet or of the pot"):
        read_raises("Raises", "3x")


@pytest.mark.parametrize(
    "typed",
    [
        "A 10%, Q 90%",
        "a:0.1 q:0.9",
        "10% A, 90% Q",
        "A = 10 %; Q = 90 %",
        '{"A": 0.1, "Q": 0.9}',
        "A (10%) and Q (90%)",
        "A 1/10, Q 9/10",
        "Ａ：０．１，Ｑ：０．９",
    ],
)
def test_ranges_as_people_write_them(typed):
    assert read_ranks("Range", typed) == close({"A": 0.1, "Q": 0.9})


@pytest.mark.parametrize(
    "typed",
    [
        "AKQJT9",
        "a k q j t 9",
        "A-9",
        "A to 9",
        "A～9",
        "A 〜 9",
        "A..9",
        "A/K/Q/J/T/9",
        "AKQ。JT9",
        "A\nK\nQ\r\nJ T 9",
        "A,K,Q,J,T,9,",
    ],
)
def test_a_run_of_ranks(typed):
    assert read_ranks("Range", typed) == dict.fromkeys("AKQJT9", 1)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "is empty"),
        ("A:0", "is empty"),
        ("AA", "names A twice"),
        ("T, 10", "names 10 twice"),
        ("AKs", "“s” is not a rank"),
        ("98", "“98” is not a rank"),
        ("A 1, Q 3", "1 could be a rank or a weight"),
        ("A 1,Q 3", "1 could be a rank or a weight"),
        ("4 A, 16 Q", "4 could be a rank or a weight. Type “A:4”"),
        ("A2", "could be two ranks, or a rank and a weight"),
        ("A 10%, Q", "some ranks have a percentage"),
        ("A:0,5", "the comma"),
        ("Rank,Weight\nA,n/a\nQ,2", "the line “a,n/a”"),
        ("A:-1", "needs a weight of 0 or more"),
        ("A 0.1 0.2", "has no rank of its own"),
    ],
)
def test_an_unclear_range_is_named(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_ranks("Range", typed)


@given(st.text("AKQ0123.,:/%-xp ", max_size=9) | st.text(max_size=5), st.sampled_from(["oop", "ip_bets", "raises"]))
def test_any_text_gets_a_chart_or_a_message_in_our_words(text, name):
    reply = json.loads(render("builder.game", json.dumps({name: text})))
    if reply.get("control"):
        assert reply["refused"].startswith(builder.game.control(name).label)
    else:
        assert "panels" in reply or "too large" in reply["refused"]


@pytest.mark.parametrize("case", reference("toy_games")["cases"], ids=lambda case: case["name"])
def test_reference_games_typed_in(case):
    reply = json.loads(render("builder.game", json.dumps(typed_in_the_builder(case["game"]))))
    assert reply["invariants"] == close([case["ev_ip"], 0])


@pytest.mark.parametrize("name", builder.GAMES)
def test_the_python_reproduces_the_game(name, capsys):
    chart, names = builder.game(**builder.GAMES[name]), {}
    exec(chart.code, names)
    assert capsys.readouterr().out.startswith(chart.readout.partition(" of the pot")[0])
    assert solve(names["game"]).ev_ip == close(chart.invariants[0])


@pytest.mark.parametrize("name", builder.GAMES)
def test_a_preset_is_the_same_game_after_any_other_and_keeps_the_view(name):
    alone = builder.game(**builder.GAMES[name]).code
    assert builder.game(**after(builder.game, "Kuhn poker", name)).code == alone
    assert after(builder.game, {"view": "tree"}, name)["view"] == "tree"


def test_a_large_game_is_sent_to_jupyter_unsolved(monkeypatch):
    monkeypatch.delattr(builder.views, "solve")
    chart = builder.game(**builder.GAMES["[0,1] full street"] | {"raises": "50%, 100%, all-in"})
    assert "too large" in chart.readout and "Jupyter" in chart.readout
    assert "raises=[0.5, 1, " in chart.code


def test_the_widget_keeps_an_unclear_entry_and_says_why_beside_it():
    widget = FigureWidget(builder.game)
    before = widget.notes.value
    widget.inputs["ip_bets"].value = "<b>33"
    rows = widget.view.children[0].children
    assert rows[rows.index(widget.message) - 1].children[0] is widget.inputs["ip_bets"]
    assert "“&lt;b&gt;33” is not a size" in widget.message.value
    assert (widget.inputs["ip_bets"].value, widget.notes.value) == ("<b>33", before)
    assert "earlier values" in widget.message.value and STALE in widget.pictures.get_state()["_dom_classes"]
    widget.inputs["ip_bets"].value = "all-in"
    assert widget.message.value == "" and STALE not in widget.pictures.get_state()["_dom_classes"]
    assert "IP gets 67.73%" in widget.notes.value


def test_a_solution_as_a_tree():
    game = River(oop={"K": 1}, ip={"A": 1, "Q": 1}, stack=3, ip_bets=[0.5, 1])
    (panel,) = solutions.tree_chart(solve(game)).panels
    words = [mark.text for mark in panel.marks if isinstance(mark, Text)]
    assert words == ["IP check: Q", "25%", "IP bet 1 pot: A Q", "75%", "OOP fold: K", "50%", "OOP call: K", "50%"]
    assert not solutions.tree_chart(solve(replace(game, ip_bets=[]))).panels[0].marks


def test_a_size_that_nobody_uses_has_no_ev():
    table = builder.game(oop="K", ip="A, Q", stack=10, street="half", ip_bets="50%, 200%", view="evs").table
    assert {row[3].rpartition(" · ")[2] for row in table.rows if row[0] in ("A", "Q")} == {"bet 0.5 pot: no EV"}
    assert WHY_NO_EV in table.title
