"""Blind against blind, in the tool for the reader's tournament."""

import csv
from io import StringIO

import pytest

from support import close
from toypoker.cards import hand_weights
from toypoker.display.notes import csv_text
from toypoker.figures.your_tournament import tool
from toypoker.tournament import blind_battle, table_push_fold

PAGE = tool.texts(tool.presets["Start empty"]) | {"example": ""}
TABLE = PAGE | {"show": "push-fold", "stacks": "Ann 9000\nBen 1500\nCy 2200", "blinds": "50/100", "line": "f"}
HAND = """PokerStars Hand #5: Tournament #6, $10+$1 USD Hold'em No Limit - Level I (50/100) - 2026/01/02 3:04:05 ET
Table '6 1' 9-max Seat #2 is the button
Seat 2: Bo (900 in chips)
Seat 3: Cy (1500 in chips)
Seat 4: Di (2500 in chips)
Cy: posts small blind 50
Di: posts big blind 100
*** HOLE CARDS ***
Dealt to {hero} [Qs 8s]
{moves}
*** SUMMARY ***
Total pot {pot} | Rake 0"""
RAISED = "Bo: folds\nCy: raises 150 to 250\nDi: folds\nUncalled bet (150) returned to Cy\nCy collected 200 from pot"
LIMPED = """Bo: folds
Cy: calls 50
Di: raises 2400 to 2500 and is all-in
Cy: folds
Uncalled bet (2400) returned to Di
Di collected 200 from pot"""
STOLEN = """Bo: raises 800 to 900 and is all-in
Cy: folds
Di: folds
Uncalled bet (800) returned to Bo
Bo collected 250 from pot"""


def form(texts, *presses):
    """The controls' texts and the chart, after pressing the buttons with these keys."""
    while True:
        values, chart = tool.answer(texts)
        if not chart.unfinished:
            break
    texts = tool.texts(values)
    if presses:
        return form(texts | {button.key: button for button in chart.buttons}[presses[0]].sets, *presses[1:])
    return texts, chart


def played(hero, moves, pot=200):
    return PAGE | {"history": HAND.format(hero=hero, moves=moves, pot=pot)}


def test_a_deep_shove_says_what_it_leaves_out_and_leads_on():
    _, chart = form(TABLE)
    assert "only a shove or a fold" in chart.readout and chart.link
    _, chart = form(TABLE | {"hero": "Ben: AA"}, "battle")
    assert "limps 54.5%" in chart.readout and "gain the small blind 0.077bb" in chart.readout
    assert [row[1:] for row in chart.table.rows[1:]] == [
        ("0%", "−0.500"),
        ("100%", "+4.010"),
        ("0%", "no EV"),
        ("0%", "+3.086"),
    ]
    assert form(TABLE, "battle", "push-fold")[1].readout == form(TABLE)[1].readout


@pytest.mark.parametrize(
    ("stacks", "line", "is_deep", "moves"),
    [
        ("9000 1500 2200", "", True, None),
        ("9000 1500 2200", "f allin", True, "allin"),
        ("9000 1500 2200", "allin f", True, None),
        ("800 1500 2200", "allin", False, None),
        ("9000 9000 800", "f", False, ""),
        ("9000 50 800", "f", False, None),
    ],
)
def test_the_depth_is_the_openers_and_the_way_on_is_the_blinds(stacks, line, is_deep, moves):
    _, chart = form(TABLE | {"stacks": stacks, "line": line})
    assert bool(chart.link) == is_deep
    assert next((button.sets["moves"] for button in chart.buttons if button.key == "battle"), None) == moves


@pytest.mark.parametrize(("blinds", "table"), [("40/100/100", {"bb_ante": 1}), ("40/100/10", {"ante": 0.1})])
def test_the_antes_are_the_tables(blinds, table):
    _, chart = form(TABLE | {"show": "blinds", "stacks": "1200 900", "blinds": blinds, "sizes": "limp"})
    value, gain = chart.invariants
    shoving = table_push_fold([12, 9], small_blind=0.4, progress=False, **table).equities[0] - 12
    assert value - gain - table.get("ante", 0) == close(shoving, 1e-3)


def test_those_who_fold_leave_their_antes_and_the_program_is_the_picture(capsys):
    _, chart = form(TABLE | {"show": "blinds", "stacks": "5 3000 1510 2200", "blinds": "50/100/10", "edge": "0.8"})
    names = {}
    exec(chart.code, names)
    assert names["battle"].value == close(chart.invariants[0]) == blind_battle(15, edge=0.8, dead=0.35).value
    assert "At 15bb" in capsys.readouterr().out
    rows = {(row["after"], row["action"]): row for row in csv.DictReader(StringIO(csv_text(chart)[1:]))}
    shoves = {hand: share for hand, share in names["battle"].hands("limp allin").items() if share}
    assert hand_weights(rows["limp", "allin"]["range"]) == close(shoves, 1e-4)
    assert float(rows["", "limp"]["ev_AA"]) == close(names["battle"].evs()["AA"]["limp"], 1e-5)


def test_a_played_raise_opens_at_the_heros_reply():
    texts, chart = form(played("Di", RAISED), "battle")
    assert (texts["raise_to"], texts["moves"]) == ("2.5", "raise")
    assert "Cy raised to 250. Then Di folded." in chart.readout and "The raise is to 2.5bb" in chart.readout
    assert "no hand raises here, so this supposes" in chart.readout
    exec(chart.code, names := {})
    evs = names["battle"].evs("raise")["Q8s"]
    assert names["battle"].value == blind_battle(15, 2.5, suppose={"raise": 0.02}).value
    assert [float(row[2].replace("−", "-")) for row in chart.table.rows[1:]] == close([*evs.values()], 5e-4)


def test_a_raise_that_push_fold_takes_for_an_all_in_is_a_raise_here():
    texts, chart = form(played("Di", RAISED.replace("150", "1000").replace("250", "1100")))
    assert "taken as an all-in" in chart.readout
    assert "The raise is to 11bb" in (chart := form(texts, "battle")[1]).readout and "Against a raise" in chart.readout
    assert "to 20bb would be all-in" in form(texts | {"show": "blinds", "raise_to": "20"})[1].readout


def test_a_played_limp_is_walked_with_the_buttons():
    assert form(played("Di", LIMPED), "battle")[0]["moves"] == "limp"
    texts, chart = form(played("Cy", LIMPED), "battle")
    assert texts["moves"] == "" and "Di shoved" in chart.readout and chart.table.title == "With your Q8s, outlined"
    assert "Cy limped" in chart.readout and form(texts, "limp")[1].table == chart.table
    assert "Your Q8s does not get here" in form(texts, "limp", "limp allin")[1].readout
    assert form(texts, "limp", "limp allin", "back")[0]["moves"] == "limp"


def test_what_is_supposed_or_left_out_is_said():
    texts, _ = form(played("Di", STOLEN, 250))
    _, chart = form(texts | {"show": "blinds", "payouts": "50, 30, 20"})
    assert chart.readout.startswith("This is for chips") and "supposes that it did" in chart.readout
    _, chart = form(TABLE | {"show": "blinds", "bounties": "$25", "field": "average"})
    assert chart.readout.startswith("This is for chips") and chart.panels
    assert "nothing to decide" in form(TABLE | {"show": "blinds", "stacks": "9000 50 800"})[1].readout


@pytest.mark.parametrize(("moves", "kept"), [("Limp, shove, call", "limp allin"), ("raise", ""), ("<b>", "")])
def test_moves_go_as_far_as_the_game_does(moves, kept):
    assert form(TABLE | {"show": "blinds", "sizes": "limp", "moves": moves})[0]["moves"] == kept


@pytest.mark.parametrize("typed", ["2.5", " 2,5 BB", "2.5x", "２.５"])
def test_a_raise_as_people_type_it(typed):
    assert tool.control("raise_to").reading(typed).value == 2.5


@pytest.mark.parametrize(
    ("name", "typed", "limits"), [("raise_to", "1.5", "minimum of 2"), ("edge", "120", "0.5 to 2")]
)
def test_a_size_or_an_edge_out_of_range_is_refused_at_its_field(name, typed, limits):
    refusal = tool.answer(TABLE | {"show": "blinds", name: typed})
    assert refusal.control == name and limits in refusal.message
