"""What a list of stacks says of the table: the seats, the button, the blinds and the unit."""

from random import Random

import pytest

from pastes import outcomes
from toypoker.checks import doubts
from toypoker.reading.pasted.blinds import read_level
from toypoker.reading.pasted.stacks import read_button, read_stacks
from toypoker.tournament.table.seating import positions

pytestmark = pytest.mark.filterwarnings("error")

SEATS = "Seat 1: Al (7500 in chips)\nSeat 3: 4711 (6000 in chips, $5 bounty)\nSeat 4: Cy 2 (9000 in chips)"
NAMES = [
    "1234",
    "7",
    "Total",
    "Total chips",
    "Seat 3",
    "a: b",
    "[x]",
    "Al (BTN)",
    '"Al"',
    "it's",
    "Lee, Jo",
    "ルーシー",
]
NAMES += ["BB", "SB", "1st", "2nd place", "Player", "Chips", "Page 1 of 3", "Main Event 2026", "1,500", "1 500", "$5"]
NAMES += [
    "ｱｲｳ",
    "1.2B",
    "1万2000",
    "ー7",
    "a、b",
    "a;b|c",
    "Blinds 1/2",
    "out",
    "Empty",
    "**x**",
    "-",
    "2026-01-05",
    '"',
]


def from_the_button(text):
    stacks = read_stacks("Stacks", text)
    return stacks.names[stacks.button :] + stacks.names[: stacks.button]


@pytest.mark.parametrize(
    "text",
    [
        "Seat 5: Cy 30\nSeat 9: Di 40\nSeat 2: Bo 20\nSeat 1: Al 10\nSeat #1 is the button",
        "Button: seat 1\nSeat\tPlayer\tChips\n5\tCy\t30\n9\tDi\t40\n2\tBo\t20\n1\tAl\t10",
        "Seat Player Chips\n5 Cy 30\n9 Di 40\n2 Bo 20\n1 Al (BTN) 10",
        "Player,Chips,Seat,Position\nCy,30,5,BB\nDi,40,9,\nBo,20,2,\nAl,10,1,",
        "Cy (seat 5) 30\nDi (seat 9) 40\nBo (seat 2) 20\nAl (seat 1) 10\nThe button is in seat 1",
        "Di 40\nAl (BTN) 10\nBo 20\nCy 30",
        "Di 40, Al 10, Bo [sb] 20, Cy 30",
        "Cy (BB) 30\nAl (BTN) 10\nDi (CO) 40\nBo (SB) 20",
        "BB: Cy 30\nBTN: Al 10\nUTG: Di 40\nSB: Bo 20",
        "Cy 30 BB\nAl 10 BTN\nDi 40 CO\nBo 20 SB",
        "Cy 30 BB\nAl 10 (BTN)\nDi 40 (CO)\nBo 20 small blind",
        "Cy 30 (BB), Al 10 (BTN), Di 40 (CO), Bo 20 (SB)",
        "Position\tPlayer\tChips\nBig Blind\tCy\t30\nButton\tAl\t10\nCutoff\tDi\t40\nSmall Blind\tBo\t20",
    ],
)
def test_the_players_are_put_in_order_round_the_table(text):
    stacks = read_stacks("Stacks", text)
    assert from_the_button(text) == ("Al", "Bo", "Cy", "Di") and stacks.unit != "bb"
    assert dict(zip(stacks.names, stacks.chips, strict=True)) == {"Al": 10, "Bo": 20, "Cy": 30, "Di": 40}


def test_odd_tables():
    assert from_the_button("Al (BB) 10\nBo (SB) 20") == from_the_button("Al 10\nBo (BTN) 20") == ("Bo", "Al")
    assert read_stacks("Stacks", f"Seat #2 is the button\n{SEATS}").button == 0
    two = read_stacks("Stacks", "Table 1\nSeat 2: Al 5\nSeat 1: Bo 7\nTable 2\nSeat 7: Cy 9")
    assert two.names == ("Al", "Bo", "Cy") and not two.seated
    assert read_stacks("Stacks", "Al (BB) 1\nBo (BTN) 2\nCy (SB) 3\nDi (CO) 4", as_listed=True).chips == (1, 2, 3, 4)
    with doubts() as notes:
        assert from_the_button("Cy (BB) 30\nDi 40\nBo (SB) 20\nAl (BTN) 10") == ("Al", "Bo", "Cy", "Di")
    assert "not listed in a row" in notes[0]


def test_a_typed_button_wins_and_a_number_is_a_seat():
    stacks = read_stacks("Stacks", "Seat\tPlayer\tChips\n7\tAl\t10\n3\tBo\t20\n5\tCy\t30\nSeat 5 is the button")
    assert [stacks.names[read_button("Button", text, stacks)] for text in ("", "7", "bo")] == ["Cy", "Al", "Bo"]
    assert read_button("Button", "Al (BTN)", read_stacks("Stacks", "Bo 5\nAl (BTN) 7")) == 1


@pytest.mark.parametrize(
    ("text", "typed", "name", "note"),
    [
        ("Seat,Player,Chips\n2,Al,10\n1,Bo,20\n5,Cy,30", "2", "Al", "Al's seat, not as Bo's place"),
        ("Seat,Player,Chips\n2,Al,10\n1,Bo,20\n5,Cy,30", "seat 2", "Al", ""),
        ("Seat,Player,Chips\n1,Al,10\n2,Bo,20\n5,Cy,30", "2", "Bo", ""),
        ("Seat,Player,Chips\n7,Al,10\n3,Bo,20\n5,Cy,30", "1", "Al", "no seat 1"),
        ("BB: Al 10\nUTG: Di 0\nBTN: Bo 20\nSB: Cy 30", "2", "Bo", ""),
    ],
)
def test_a_place_under_button_counts_in_the_list_as_it_was_pasted(text, typed, name, note):
    stacks = read_stacks("Stacks", text)
    with doubts() as notes:
        assert stacks.names[read_button("Button", typed, stacks)] == name
    assert note in " ".join(notes) and bool(note) == bool(notes)


@pytest.mark.parametrize(
    "text",
    [
        "Player\tStack (BB)\nAl\t12.500\nBo\t8",
        "Player Stack (BB)\nAl 12.5\nBo 8",
        "Name,Stack in big blinds\nAl,12.5\nBo,8",
        "Player\tBB\nAl\t12.5\nBo\t8",
        "Stack BB\n12.5\n8",
        "Stacks (bb): 12.5 / 8",
        "Day 2 chip counts in big blinds\nAl 12.5\nBo 8",
        "名前\tスタック（BB）\nAl\t12.5\nBo\t8",
    ],
)
def test_a_heading_may_give_the_unit(text):
    assert read_stacks("Stacks", text)[1:3] == ((12.5, 8), "bb")


@pytest.mark.parametrize(
    ("head", "level"),
    [
        (
            "PokerStars Hand #1: Tournament #2, $1.00+$0.10 USD Hold'em - Level V (100/200) - 2026/01/05 9:47:02",
            (100, 200, 0),
        ),
        ("Poker Hand #TM1: Tournament #2, Special $250 Hold'em No Limit - Level3(1,000/2,000(250))", (1000, 2000, 250)),
        ('Tournament "Tea" buyIn: 18€ + 2€ level: 11 - Holdem no limit (140/600/1200) - 2026/05/23', (600, 1200, 140)),
        ("***** Hand History for Game 1 *****\n8.000 $/16.000 $ Blinds No Limit Holdem - ***", (8000, 16_000, 0)),
        ("NL Texas Hold'em $5 USD Buy-in Level:12  Blinds-Antes(1 200/2 400 -400) - Monday", (1200, 2400, 400)),
        ("Game ID: 764816767 10/20 $2.20 Turbo, Table 1 (Hold'em)\nTotal number of players : 3/6", (10, 20, 0)),
        ("Level 9: 1k/2k, BB ante 2k", (1000, 2000, 2000)),
        ("ブラインド 100/200 アンティ25", (100, 200, 25)),
        ("Hold'em, Buy-in: $5/$10, 2026/01/02\nPage 1/2", (0, 0, 0)),
    ],
)
def test_the_head_of_a_history_is_a_list(head, level):
    text = f"{head}\nTable '2 7' 9-max Seat #3 is the button\n{SEATS}"
    assert read_stacks("Stacks", text)[:6] == (("Al", "4711", "Cy 2"), (7500, 6000, 9000), "", True, (1, 3, 4), 1)
    assert read_stacks("Stacks", text).level[:3] == level
    assert not level[1] or read_level("Blinds", head)[:3] == level


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("8.000 $/16.000 $", (8000, 16_000, 0, "")),
        ("800 $/1.600 $", (800, 1600, 0, "")),
        ("(140/600/1200)", (600, 1200, 140, "")),
        ("1200/600/1200 BBA", (600, 1200, 1200, "bb")),
        ("100/200/25", (100, 200, 25, "")),
        ("100/200/200", (100, 200, 200, "")),
        ("Level V (100/200) ante 25", (100, 200, 25, "")),
        ("1万/2万 BBアンティ2万", (10_000, 20_000, 20_000, "bb")),
    ],
)
def test_the_ante_comes_first_or_last(text, level):
    assert read_level("Blinds", text) == level


def test_a_whole_history_gives_those_who_were_dealt_in():
    hand = """PokerStars Hand #1: Tournament #2, $1+$0.10 Hold'em No Limit - Level I (10/20) - 2026/01/05
Table '2 1' 6-max Seat #5 is the button
Seat 2: Al (1000 in chips)
Seat 3: Di (700 in chips) out of hand (moved from another table into small blind)
Seat 4: Bo (2000 in chips)
Seat 5: Cy (3000 in chips)
Al: posts small blind 10
Bo: posts big blind 20
*** HOLE CARDS ***
Cy: folds
Al: folds
Uncalled bet (10) returned to Bo
Bo collected 20 from pot
*** SUMMARY ***
Total pot 20 | Rake 0
Seat 4: Bo (big blind) collected (20)"""
    stacks = read_stacks("Stacks", hand)
    assert stacks[:6] == (("Cy", "Al", "Bo"), (3000, 1000, 2000), "", True, (5, 2, 4), 0) and stacks.level.big == 20
    assert read_stacks("Stacks", hand, as_listed=True).names == ("Al", "Di", "Bo", "Cy")
    assert [outcome.became for outcome in outcomes(read_stacks, hand)] == ["Only the players of this hand are used."]
    assert read_stacks("Stacks", hand.replace("Hold'em", "Omaha")).names == ("Al", "Di", "Bo", "Cy")


def test_a_table_under_its_heading_comes_back_whatever_the_names():
    random = Random(0)
    for _ in range(400):
        count = random.randint(2, 10)
        names = tuple(random.choices(NAMES, k=count))
        chips = tuple(random.choice([random.randint(1, 9), 2026, round(random.uniform(0.01, 1e5), 2)]) for _ in names)
        first, places = ("Seat", range(1, 11)) if count == 10 else ("Position", positions(count))
        rows = [(first, "Player", "Chips"), *zip(places, names, chips, strict=True)]
        stacks = read_stacks("Stacks", text := "\n".join("\t".join(map(str, row)) for row in rows))
        assert stacks[:4] == (names, chips, "", True) and not stacks.level.big, text
        assert count == 10 or stacks.button == max(0, count - 3), text
        assert all(outcome.in_full for outcome in outcomes(read_stacks, text))
