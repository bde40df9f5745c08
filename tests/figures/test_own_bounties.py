"""Bounties in the tool for the reader's tournament: typed, in a column, or in a hand history."""

import csv
from io import StringIO

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from support import close
from toypoker.charts import Text
from toypoker.charts.explorable import Refusal
from toypoker.display.notes import csv_text
from toypoker.figures.your_tournament import decisions, tool
from toypoker.histories import read_histories
from toypoker.progress import Progress
from toypoker.tournament import bubble_factors, table_push_fold

PAGE = tool.texts(tool.presets["Start empty"]) | {"example": ""}
TABLE = PAGE | {"stacks": "Ann 9000\nBen 4000\nCy 7000", "payouts": "$50, $30, $20", "blinds": "250/500"}
LISTED = {"bounties": "1", "field": "list", "others": "900"}
HAND = """PokerStars Hand #5: Tournament #6, {title} Hold'em No Limit - Level I (50/100) - 2026/01/02 3:04:05 ET
Table '6 1' 9-max Seat #2 is the button
Seat 2: Bo (900 in chips{0})
Seat 3: Cy (2000 in chips{1})
Seat 4: Di (2500 in chips{2})
Cy: posts small blind 50
Di: posts big blind 100
*** HOLE CARDS ***
Dealt to Di [Qs 8s]
Bo: raises 800 to 900 and is all-in
Cy: folds
Di: folds
Uncalled bet (800) returned to Bo
Bo collected 250 from pot
{after}*** SUMMARY ***
Total pot 250 | Rake 0"""
SHOWN = HAND.format(", $844 bounty", ", $125.50 bounty", ", $250 bounty", title="$250+$25", after="")


def hidden(title="Bounty Hunters $10", after=""):
    return HAND.format("", "", "", title=title, after=after)


def form(texts):
    while True:
        values, chart = tool.answer(texts)
        if not chart.unfinished:
            return tool.texts(values), chart


@pytest.fixture
def heads(monkeypatch):
    """From the form's texts to the heads at the table that would be solved, in order of action."""

    def of(**texts):
        seen = []
        monkeypatch.setattr(decisions, "solved", lambda seating, _: seen.append(seating) or Progress(0, ""))
        answer = tool.answer(TABLE | {"show": "push-fold"} | texts)
        assert seen, answer
        return seen[0].heads

    return of


@pytest.mark.parametrize(
    "texts",
    [
        {"bounties": "40, 12.5, 1250"},
        {"bounties": "$40\n$12.50\n$1,250\n"},
        {"bounties": "40 €; 12,50 €; 1.250 €", "payouts": "50 €, 30 €, 20 €"},
        {"bounties": "Bounty\n40\n12.5\n1250"},
        {"bounties": "cy: 1.25k, ann: 40, BEN: 12.5"},
        {"bounties": "Player\tBounty\nBen\t$12.50\nCy\t$1,250\nAnn\t$40"},
        {"bounties": "Ann $40 bounty, Cy $1250 bounty, others $12.50 each"},
        {"bounties": "BTN 40, BB 1250, rest 12.5", "stacks": "Ann (BTN) 9000\nBen 4000\nCy 7000"},
        {"bounties": "12.5, 40, 1250", "stacks": "Seat 5: Ben 4000\nSeat 2: Ann 9000\nSeat 8: Cy 7000"},
        {"bounties": "Ben 12.5", "stacks": "Player\tChips\tBounty\nAnn\t9000\t40\nBen\t4000\t99\nCy\t7000\t1250"},
        {"stacks": "Name,Bounty,Chips\nAnn,40,9000\nBen,12.5,4000\nOut,7,0\nCy,1250,7000"},
        {"stacks": "Ann 9000 Bounty: 40\nBen 4000 Bounty: 12.50\nCy 7000 Bounty: 1250"},
        {"stacks": "Ann 18bb ($40 bounty), Ben 8bb ($12.50 bounty), Cy 14bb ($1,250 bounty)"},
        {"stacks": "名前\tチップ\tバウンティ\nAnn\t9000\t40\nBen\t4000\t12.5\nCy\t7000\t1250"},
        {"stacks": "Player;Chips;KOs;Bounty won;Bounty\nAnn;9000;3;$9;$40\nBen;4000;0;$0;$12.50\nCy;7000;9;$8;$1250"},
        {"bounties": "Ben, Ann, Cy\n12.5, 40, 1250"},
        {"bounties": "Ben Ann Cy\n12.5 40 1250"},
        {"bounties": "1: 40\n3: 1250\n2: 12.5", "stacks": "9000 4000 7000"},
        {
            "bounties": "Seat 5: 12.5, Seat 8: 1250, rest 40",
            "stacks": "Seat 5: B 4000\nSeat 2: A 9000\nSeat 8: C 7000",
        },
        {"bounties": "40 except Ben 12.5, Cy 1250"},
        {"bounties": "Ann 40\nJoe 2 $12.50\nCy 1250", "stacks": "Ann\t9000\nJoe 2\t4000\nCy\t7000"},
        {"bounties": "Joe 2: 12.5\n40783f: $40\nothers: 1250", "stacks": "40783f0a\t9000\nJoe 2\t4000\nCy\t7000"},
        {"bounties": "Ann\t9000\t$40\nBen\t4000\t$12.50\nCy\t7000\t$1250"},
        {"bounties": "Player\tChips\tBounty\nAnn\t9000\t40\nBen\t4000\t12.5\nCy\t7000\t1250"},
        {"bounties": "Bounty (k)\n0.04\n0.0125\n1.25"},
        {"bounties": "SB 12.5, BB 1250, others 40"},
        {"bounties": "20, 6.25, 625", "heads": "cash"},
    ],
)
def test_bounties_as_people_give_them(texts, heads):
    assert heads(**texts) == ((40, 12.5, 1250), 0.5, 0)


def test_one_for_all_and_plain_or_left_out(heads):
    assert heads(bounties="$25", knockout="plain", heads="cash") == ((25, 25, 25), 1, 0)
    assert heads(bounties="Ben 25, others 0", button="Ben").bounties == (25, 0, 0)
    assert not heads(bounties="$25", knockout="none").unpaid and not heads(bounties="0").unpaid


@pytest.mark.parametrize("text", ["$25 for everyone", "KO 25", "PKO $25", "$25 (progressive)", "Bounty: 25", "25 each"])
def test_words_beside_one_amount_for_all(text, heads):
    assert heads(bounties=text).bounties == (25, 25, 25)


@pytest.mark.parametrize("text", ["10, -, 40", "10\n-\n40", "10, n/a, 40", "Ann 10, Ben -, Cy 40"])
def test_a_dash_is_no_bounty(text, heads):
    assert heads(bounties=text).bounties == (10, 0, 40)


PIECES = [
    *",;:-()$€.\n\t x",
    "Ann",
    "BB",
    "others",
    "except",
    "n/a",
    "bounty",
    "Bounty (k)",
    "Seat 2",
    "1",
    "25",
    "250",
]


@settings(max_examples=300)
@example([","])
@example([" ", "except"])
@given(st.lists(st.sampled_from(PIECES), max_size=8))
def test_whatever_is_typed_gets_an_answer_or_a_reason(pieces):
    answer = tool.answer(TABLE | {"bounties": "".join(pieces)})
    assert answer.control == "bounties" if isinstance(answer, Refusal) else answer[1].readout


def test_a_position_follows_the_button(heads):
    stacks = "Cody (BTN) 9000\nBen 4000\nCy 7000\nDi 2000\nEd 1000"
    assert heads(stacks=stacks, button="Cy", bounties="CO 40, others 10").bounties == (10, 40, 10, 10, 10)
    assert heads(stacks="Ann 9000\nBen 4000", button="Ben", bounties="BTN 40, BB 10").bounties == (40, 10)


def test_two_amounts_or_one(heads):
    assert heads(stacks="Ann 9000\nBen 4000", bounties="1 250 €").bounties == (1250, 1250)
    assert "“25,50” is read as one amount" in form(TABLE | {"bounties": "25,50"})[1].readout
    assert heads(stacks="Player BB Bounty\nAnn 18 100\nBen 8 250\nCy 14 125", blinds="0.5/1").bounties == (
        100,
        250,
        125,
    )


def test_other_tables(heads):
    lobby = {"bounties": "10, 20, 60", "field": "average", "left": "13", "average": "8000"}
    assert (
        heads(**lobby, other_bounties="$45").elsewhere
        == heads(**lobby, other_bounties="450", others_as="total").elsewhere
        == 450
    )
    assert heads(**lobby, other_bounties="$45", heads="cash").elsewhere == 900 and heads(**lobby).elsewhere == 300
    assert heads(**lobby, other_bounties="0").elsewhere == 0
    assert "taken to have the same average" in form(TABLE | lobby)[1].readout
    listed = {"field": "list", "others": "Name\tChips\tBounty\nDi\t500\t$7\nEd\t900\t$8"}
    assert heads(**lobby | listed).elsewhere == 15


def test_money_beside_chips_with_no_name_is_asked_about(heads):
    texts = TABLE | {"stacks": "Ann 9000 $40\nBen 4000 $20\nCy 7000 $10"}
    (offer,) = tool.accounts(texts)["stacks"].offers
    yes, no = (texts | button.sets for button in offer.buttons)
    assert not form(texts)[1].panels and heads(**yes | {"show": "push-fold"}).bounties == (40, 20, 10)
    assert not heads(**no | {"show": "push-fold"}).unpaid


@pytest.mark.parametrize(
    ("texts", "control", "cause"),
    [
        ({"bounties": "10, -5, 10"}, "bounties", "cannot be below 0"),
        ({"stacks": "Name\tChips\tBounty\nAnn\t900\t-5\nBen\t700\t5"}, "stacks", "cannot be below 0"),
        ({"bounties": "10, 20"}, "bounties", "2 amounts, but Stacks has 3 players"),
        ({"bounties": "Zed 10, others 5"}, "bounties", "“Zed” is nobody under Stacks"),
        ({"bounties": "Ann 10\nAnn 20\nothers 5"}, "bounties", "more than one"),
        ({"bounties": "others 25, rest 30"}, "bounties", "only one amount for those who are not named"),
        ({"bounties": "Ann\t9000\t10\nBen\t4000\t20\nCy\t7000\t40"}, "bounties", "has several amounts"),
        ({"bounties": "3 x 25"}, "bounties", "“x” is nobody"),
        ({"stacks": "Ann 9000 2 bounties\nBen 4000 1 bounty"}, None, "First answer the question"),
        ({"bounties": "2bb"}, "bounties", "is not money"),
        ({"bounties": "lots"}, "bounties", "no list of amounts"),
        ({"bounties": "Ann 10"}, None, "none for “Ben”"),
        ({"bounties": "$10", "payouts": "50%, 30%, 20%"}, None, "Give the prize pool too"),
        ({"bounties": "$10", "payouts": "", "show": "push-fold"}, None, "Now give the payouts"),
        (LISTED | {"other_bounties": "3bb"}, "other_bounties", "Give this as money"),
    ],
)
def test_what_is_wrong_or_missing_is_named(texts, control, cause):
    answer = tool.answer(TABLE | texts)
    if control:
        assert isinstance(answer, Refusal) and answer.control == control and cause in answer.message
    else:
        assert cause in answer[1].readout and not answer[1].panels


def test_a_hand_with_a_large_head_waits_for_the_payouts_and_then_calls():
    texts, asking = form(tool.texts() | {"history": SHOWN})
    assert not asking.panels and "Now give the payouts" in asking.readout
    texts, chart = form(texts | {"payouts": "$900, $600, $400"})
    assert "a call is" in chart.readout and "Knocking out Bo pays $422 at once." in chart.readout
    assert "no longer" not in chart.readout and "no longer" in form(texts | {"bounties": "Bo 5"})[1].readout
    without = form(texts | asking.buttons[0].sets)[1].readout
    assert "a fold is" in without and "The bounties are left out" in without


@pytest.mark.parametrize(
    ("title", "after", "is_knockout"),
    [
        ("L-03: $52.50 Bounty Hunters Main Event", "", True),
        ("$11 PKO", "", True),
        ("Sunday Knock-Out", "", True),
        ("$1.00+$0.25+$0.15 USD", "", True),
        ("Freeroll", "Bo wins the $0.25 bounty for eliminating Zed\n", True),
        ("$10+$1 USD", 'Cy said, "who wins $5 for eliminating me? nice bounty"\n', False),
        ("Tokyo Kool $10+$1", "", False),
    ],
)
def test_a_bounty_event_that_shows_none_asks_for_them(title, after, is_knockout):
    assert read_histories(hidden(title, after))[0].is_knockout == is_knockout
    texts, chart = form(tool.texts() | {"history": hidden(title, after), "payouts": "50, 30"})
    assert ("its seats show no bounties" in chart.readout) == is_knockout == (not chart.panels)
    assert (texts["knockout"] == "plain") == (is_knockout and bool(after))
    assert ("knockout" in tool.hidden(texts)) != is_knockout


def test_typed_bounties_answer_that_and_do_not_pass_to_the_next_hand():
    texts, _ = form(tool.texts() | {"history": hidden()})
    texts, chart = form(texts | {"payouts": "50, 30", "bounties": "BTN 80, others 10"})
    assert "Knocking out Bo pays 40 at once." in chart.readout and "no longer" not in chart.readout
    assert not form(texts | {"history": hidden().replace("#5", "#7")})[0]["bounties"]


def test_the_terms_stay_for_a_hand_of_the_same_tournament_and_for_no_other():
    terms = {"knockout": "plain", "heads": "cash", "other_bounties": "12.5"}
    texts = form(tool.texts() | {"history": hidden()})[0] | terms
    assert form(texts | {"history": hidden().replace("#5", "#7")})[0].items() >= terms.items()
    assert not form(texts | {"history": SHOWN.replace("#6", "#8")})[0].items() & terms.items()


def test_an_examples_bounties_are_not_mixed_into_the_readers_table():
    (example,) = (button.sets for button in tool.preset_buttons() if button.label == "Knockout")
    assert not form(PAGE | example | {"stacks": "Al 900, Bo 700"})[0]["bounties"]


def test_the_grids_the_file_and_the_program_agree_with_the_library():
    texts = TABLE | {"show": "push-fold", "bounties": "40, 90, 10", "line": "f allin", "hero": "Q8s"}
    chart, spot = form(texts)[1], {"stacks": [18, 8, 14], "prizes": [50, 30, 20]}
    table, plain = table_push_fold(**spot, bounties=[40, 90, 10]), table_push_fold(**spot)
    gain, of_heads = table.gains("f allin")["Q8s"], table.bounty_gains("f allin")["Q8s"]
    assert f"going all-in loses ${of_heads - gain:.2f}. In bounties, it gains ${of_heads:.2f}." in chart.readout
    seats, with_them, without, of_prizes, of_bounties = chart.panels
    assert "$90" in [mark.text for mark in seats.marks if isinstance(mark, Text)]
    for panel, amount in (with_them, gain), (without, plain.gains("f allin")["Q8s"]), (of_prizes, gain - of_heads):
        assert any("Q8s" in (tip := getattr(mark, "tip", "")) and f"${abs(amount):.2f}" in tip for mark in panel.marks)
    assert any(f"${of_heads:.2f}" in getattr(mark, "tip", "") for mark in of_bounties.marks)
    row = next(row for row in csv.DictReader(StringIO(csv_text(chart)[1:])) if row["after"] == "f allin")
    assert float(row["bounty_gain_Q8s"]) == close(of_heads, 1e-3) and row["range"] != row["range_without_bounties"]
    exec(chart.code, program := {"print": str})
    assert program["table"] == table


def test_a_head_that_is_not_covered_is_said_to_be_out_of_reach():
    chart = form(TABLE | {"show": "push-fold", "bounties": "40", "line": "allin f"})[1]
    assert "The bounty on Ann is out of reach" in chart.readout


def test_equities_and_deals():
    plain, chart = form(TABLE)[1], form(TABLE | {"bounties": "10, 80, 10"})[1]
    before, after = (
        {head: column for head, *column in zip(c.table.head, *c.table.rows, strict=True)} for c in (plain, chart)
    )
    assert after["In bounties"] == ["$45.00", "$20.00", "$35.00", "$100.00"] and after["Equity"][-1] == "$200.00"
    assert (after["In prizes"], after["ICM deal"]) == (before["Equity"], before["ICM deal"])
    assert "The deals share only the prizes" in chart.readout
    factor = bubble_factors([9000, 4000, 7000], [50, 30, 20], bounties=[10, 80, 10]).factors[0][1]
    assert factor < 1 and f"{factor:.2f}" in [mark.text for mark in chart.panels[2].marks if isinstance(mark, Text)]
    exec(chart.code, {"print": lambda *shown, **_: printed.extend(shown), "printed": (printed := [])})
    assert f"${printed[0].equity:.2f}" == after["Equity"][0] and printed[3].factors[0][1] == factor


def test_a_long_list_keeps_the_bounties_of_those_who_are_not_pictured():
    stacks = [1000 + 100 * seat for seat in range(14)]
    chart = form(TABLE | {"stacks": " ".join(map(str, stacks)), "bounties": "20"})[1]
    factor = bubble_factors(stacks, [50, 30, 20], bounties=[20] * 14).factors[9][0]
    assert f"{factor:.2f}" in [mark.text for mark in chart.panels[2].marks if isinstance(mark, Text)]
