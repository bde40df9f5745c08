"""Stacks and payouts as they come from lobbies, spreadsheets and thumbs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pastes import outcomes, readings
from toypoker.checks import InputError, doubts
from toypoker.reading.amounts import read_amount_or_nothing
from toypoker.reading.pasted.payouts import read_payouts
from toypoker.reading.pasted.stacks import Stacks, read_stacks

CHIPS, NAMES, PRIZES = (1_250_000, 830_000, 610_000), ("Ann", "Ben", "Cy"), (52_000, 36_500, 900, 900, 900)


def read(reader, text):
    """Less what the text says of the seats, and with the doubts."""
    with doubts() as notes:
        found = reader("Field", text)
    return type(found)(*found[:3]), " ".join(notes)


@pytest.mark.parametrize(
    "text",
    [
        "Ann 1,250,000\nBen 830,000\nCy 610,000",
        "\ufeffAnn: 1.25M\r\n\r\nBen: 830k\r\nCy: 610 K\r\n",
        "Ann 1,250,000, Ben 830,000, Cy 610,000",
        "Ann 1250000 Ben 830000 Cy 610000",
        "Ann, 1250000, Ben, 830000, Cy, 610000.",
        "Ann - 1.250.000\nBen – 830.000\nCy — 610.000",
        "Ann 1 250 000\nBen 830\u00a0000\nCy 610'000",
        "Ann $1,250,000\nBen $830,000\nCy $610,000",
        "Ann 1,25M; Ben 0,83M; Cy 610k",
        "Ann　１，２５０，０００\nBen　83万\nCy　61万",
        "1,250,000 Ann\n830,000 Ben\n610,000 Cy",
        "1,250,000 Ann 830,000 Ben 610,000 Cy",
        "1. Ann 1,250,000\n2. Ben 830,000\n3. Cy 610,000",
        "1 Ann 1,250,000 62.5 BB\n2 Ben 830,000 41.5 BB\n3 Cy 610,000 30.5 BB",
        "- Ann (1,250,000)\n- Ben (830,000)\n- Cy (610,000)",
        "Seat 1: Ann (1250000 in chips)\nSeat 4: Ben (830000 in chips, $25 bounty)\nSeat 9: Cy (610000 in chips)",
        "Hand #2589: Tournament #37, $10+$1 - Level IV (50/100)\nTable '37 1' 9-max Seat #1 is the button\n"
        "Seat 1: Ann (1250000 in chips)\nSeat 2: Ben (830000 in chips) is sitting out\nSeat 3: Empty\n"
        "Seat 4: Cy (610000 in chips)\nBen: posts small blind 400\n*** HOLE CARDS ***\nAnn: folds\n*** SUMMARY ***\n"
        "Seat 1: Ann (button) folded\nSeat 2: Ben collected (800)",
        "Ann 1,25 Mio\nBen 830 thousand\nCy 610k",
        "Ann 1.25M, Ben 830k and Cy 610k blinds 2k/4k",
        "Player Chips\nAnn 1,250,000\nBen 830,000\nCy 610,000",
        "Name,Chips\nAnn,1250000\nBen,830000\nCy,610000",
        'Name,Chips\n"Ann","1,250,000"\nBen,"830,000"\nCy,"610,000"',
        "Ann,1,250,000\nBen,830,000\nCy,610,000",
        "Name,Chips\nAnn,1,250,000\nBen,830,000\nCy,610,000",
        "Main Event 2026\nAnn 1,250,000\nBen 830,000\nCy 610,000\nPage 1 of 3",
        "Ann 1,250,000\nBen 830,000\nPage 1 of 2\nDay 2 chip counts\nCy 610,000\nAverage stack: 896,667",
        "第3回 大会\nAnn 125万点\nBen 83万点\nCy 61万点\n平均 896,667\n残り3人",
        "Week 12\n1. Ann 1,250,000\n2. Ben 830,000\n3. Cy 610,000\nTotal 2,690,000",
        "Spring Series,,\nMarch 5, 2026,,\n\n"
        "Name,Rebuys,Chips\nAnn,1,1250000\nBen,0,830000\nCy,2,610000\nTotal,3,2690000",
        "Ann 1,250,000 Ben 830,000\nCy 610,000",
        "Ann 1,250,000; Ben 830,000\nCy 610,000",
        "1 Ann 1,250,000 2 Ben 830,000 3 Cy 610,000",
        "Ann 1,250,000 (62bb), Ben 830,000 (41bb), Cy 610,000 (30bb)",
        "Ann 1250000 Bounty: 5\nBen 830000 Bounty: 7.50\nCy 610000 Bounty: 2000000",
        "Ann 1250000 Bounty: 5 Ben 830000 Bounty: 5 Cy 610000",
        "Ann 2 1250000\nBen 0 830000\nCy 1 610000",
        "Player Rebuys Chips Won\nAnn 2 1250000 $5\nBen 0 830000 $0\nCy 1 610000 $0",
        "Player\tChips\n1\tAnn\t1,250,000\n2\tBen\t830,000\n3\tCy\t610,000",
        "Player\tAnn\tBen\tCy\nChips\t1,250,000\t830,000\t610,000",
        "Chip counts\nAnn\n1,250,000\n62 BB\nBen\n830,000\n41 BB\nCy\n610,000\n30 BB",
        "Ann\n1,250,000\n+50,000\nBen\n830,000\nCy\n610,000\n-20,000",
        "1,250,000 Ann $5\n830,000 Ben $5\n610,000 Cy $10",
        "Players left: 3/212\nLargest: 1,250,000\nSmallest: 610,000\n\nAnn 1,250,000\nBen 830,000\nCy 610,000",
        "T1\tAnn\t1,250,000\nT1\tBen\t830,000\n3\tCy\t610,000\n4\tDi\tfinished",
        "Ann 1,250,000 (Table 412, Seat 7)\nBen 830,000 (Table 415, Seat 3)\nCy 610,000 (Table 412, Seat 9)",
        "[21:14] Dave: counts at the break\nAnn 1.25M\nBen 830k\nCy 610k",
        "1,250,000\nAnn\n830,000\nBen\n610,000\nCy",
        "1,Ann,1250000\n2,Ben,830000\n3,Cy,610000",
        "Name;Stack\nAnn;1.250.000,00\nBen;830.000,00\nCy;610.000,00",
        "Ann\t1.25E+06\nBen\t8.3E+05\nCy\t610000\t",
        "#\tCountry\tPlayer\tChips\tBB\tWon\n1\tUS\tAnn\t1,250,000\t62\t9,000,000\n2\t\tBen\t830,000\t41\t0\n"
        "3\tJP\tCy\t610,000 (30 bb)\t30\t0",
        "| Player | Chips |\n|---|---|\n| Ann | 1,250,000 |\n| Ben | 830,000 |\n| Cy | 610,000 |",
        "Ann\tBen\tCy\n1,250,000\t830,000\t610,000",
        "Ann\n1,250,000\nBen\n830,000\nCy\n610,000",
        "Rank\nPlayer\nChips\n1\nAnn\n1,250,000\n2\nBen\n830,000\n3\nCy\n610,000",
        "Ann 1,250,000 46.5%\nBen 830,000 30.9%\nCy 610,000 22.7%",
        "Player\tChips (k)\nAnn\t1250\nBen\t830 (41 bb)\nCy\t610k",
        "Name,Stack (000s)\nAnn,1250\nBen,830\nCy,610",
        "Rank Player Chips (millions)\n1 Ann 1.25\n2 Ben 0.83\n3 Cy 0.61",
        "名前\tチップ（万）\nAnn\t125\nBen\t83\nCy\t61",
        "（単位：万）\nAnn 125\nBen 83\nCy 61",
        "Chip counts in thousands\n1 Ann 1250 (62bb)\n2 Ben 830 (41bb)\n3 Cy 610 (30bb)",
        "Chip counts (BB)\nAnn 1,250,000 (62)\nBen 830,000 (41)\nCy 610,000 (30)",
        "Average chips (BB): 45\nAnn 1,250,000\nBen 830,000\nCy 610,000\n© 2026 Card News",
        "Player Chips (x1,000)\nAnn 1250\nBen 830\nCy 610",
        "Blinds 10k/20k, stacks: Ann 1.25M, Ben 830k, Cy 610k",
        "Starting stack 20,000\nAnn 1,250,000\nBen 830,000\nCy 610,000\nNext break in 12:30\nChips in play 2,690,000",
        "3 left\nAnn 1,250,000\nBen 830,000\nCy 610,000\nShowing 1 to 3 of 3 entries",
    ],
)
def test_named_stacks(text):
    assert read(read_stacks, text) == (Stacks(NAMES, CHIPS), "")


@pytest.mark.parametrize(
    "text",
    [
        "1,250,000 / 830,000 / 610,000",
        "1,250,000, 830,000, 610,000",
        "1250000,830000,610000",
        "1.25M 830k 610k",
        "stacks: 1.25M, 830k, 610k",
        "Stacks (k): 1250 / 830 / 610",
        "1.25m,830k,610k",
        "[1250000, 830000, 610000]",
        "1250000-830000-610000",
        "1 250 000; 830 000; 610 000",
        "1,250,000\t830,000\t610,000",
        "Chips\n1,250,000\n830,000\n610,000",
        "1\t1250000\n2\t830000\n3\t610000",
        "1 1,250,000\n2 830,000\n3 610,000",
    ],
)
def test_bare_stacks(text):
    assert read(read_stacks, text) == (Stacks(("",) * 3, CHIPS), "")


@pytest.mark.parametrize(
    "name",
    [
        "Player 7",
        "T-1000",
        "4bet_Joe",
        "joe99",
        "Smith, John",
        "O'Neil",
        "田中",
        "<b>x</b>",
        "=1+A",
        "Average Joe",
        "Al (UK)",
        "50 Cent",
        "BB King",
        "$$Bob$$",
        "Main Man",
        "Jo Button",
        "Dan Page",
        "Sarah Hand",
        "Level Up",
        "Poker Face",
    ],
)
@pytest.mark.parametrize("gap", [" ", "\t"])
def test_names_stay_text(name, gap):
    assert read(read_stacks, f"{name}{gap}1500\nBen{gap}2500")[0] == Stacks((name, "Ben"), (1500, 2500))


@pytest.mark.parametrize(
    ("text", "chips", "note"),
    [
        ("Ann 1,250\nBen 830", (1250, 830), "“1,250” could mean two things, and is read as 1250"),
        ("Ann 1.250\nBen 830", (1250, 830), "“1.250” could mean two things, and is read as 1250"),
        ("Ann 1.250\nBen 8.5", (1.25, 8.5), "“1.250” could mean two things, and is read as 1.25"),
        ("Ann 1,250\nBen 8,5", (1.25, 8.5), "is read as 1.25"),
        ("Ann 1,250,000\nBen 830,00", (1_250_000, 830), "“830,00” could mean two things"),
        ("Ann 12 500\nBen 8 300", (12_500, 8300), ""),
        ("Ann 12 500, Ben 900", (12_500, 900), ""),
        ("Player 1 500\nPlayer 2 300", (500, 300), ""),
        ("Player 1,1500\nPlayer 2,300", (1500, 300), ""),
        ("Hero 900\nVillain 1 300", (900, 300), ""),
        ("lucky 7\n1800\nPlayer 2\n3600", (1800, 3600), ""),
        ("Ann 50000, Ben 30000, Cy 1", (50_000, 30_000, 1), ""),
        ("Event Horizon 400,000 (20 bb)\nBen 900,000 (45 bb)", (400_000, 900_000), ""),
        ("Event Horizon 2025\nAnn 1500\nBen 3400", (1500, 3400), "“Event Horizon 2025” is left out"),
        ("Seat 7 Ann 3\nSeat 9 Ben 5", (3, 5), ""),
        ("Ann,1500,25\nBen,830,13", (1500, 830), ""),
        ("1,5200.50\n2,3100.25", (5200.5, 3100.25), ""),
        ("Friday game\nName,Rebuys,Chips\nAnn,1,500\nBen,2,300", (500, 300), ""),
        ("1 Ann 12bb\n2 Ben 8.5bb", (12, 8.5), ""),
        ("Ann 12,500\nBen 8,300", (12_500, 8300), ""),
        ("1500 Ann $5\n900 Ben $10", (1500, 900), ""),
        ("Chips\n1\n1\n2\n1\n3", (1, 1, 2, 1, 3), ""),
        ("me 23bb\nvillain 41bb\nshorty 6bb", (23, 41, 6), ""),
        ("Ann 2000\nBen 1500", (2000, 1500), ""),
        ("Ann 1500\nPage 900\nMr Bounty 700", (1500, 900, 700), ""),
        ("You 42k\n30k\n20k", (42_000, 30_000, 20_000), ""),
        ("鈴木 6万5千\n田中 12万5,500", (65_000, 125_500), ""),
        ("田中125000\n佐藤989万点\nルーシー1億2000万", (125_000, 9_890_000, 120_000_000), ""),
        ("田中12万佐藤8万", (120_000, 80_000), ""),
        ("１位　田中２　１２５０００点\n２位　佐藤　８３０００点", (125_000, 83_000), ""),
        ("Ann 1.2B\nBen 2B\nCy 900M", (1.2e9, 2e9, 9e8), ""),
        ("Ann 15, Ben 23, Cy 9\nDee 12, Ed 7, Flo 30", (15, 23, 9, 12, 7, 30), ""),
        ("Ann 1500 Ben 2300 Cy 900\nDee 1200 Ed 70 Flo 3000", (1500, 2300, 900, 1200, 70, 3000), ""),
        ("Name\tChips\tName\tChips\nAnn\t15\tCy\t9\nBen\t23\t\t", (15, 9, 23), ""),
        ("Ann -1500\nBen -900", (1500, 900), ""),
        ("Ann 12 lakh\nBen 8", (12, 8), "the words after 12 are ignored"),
        ("Ann 5\nBen 3\nCy 1\nSuma 9", (5, 3, 1, 9), "“Suma 9” is the sum of the others"),
        ("Ann 5\nBen 3\nAnn 5", (5, 3, 5), "“Ann” is listed more than once"),
        ("12500 Ann\n8300 mike 99\n6100 Cy", (12_500, 8300, 6100), ""),
        ("Ann\t12500\t2500\nBen\t8300\t-12000\nCy\t6100\t", (12_500, 8300, 6100), ""),
        ("Winter Open 2026\nPlayer Chips\nAnn 50\nBen 30", (50, 30), ""),
        ("500 300 200", (500, 300, 200), ""),
        ("Sunday Million\nAnn 50\nBen 30\nTotal 80", (50, 30), "“Sunday Million” is left out"),
        ("Ann 50\nBen 30\nTotal 99", (50, 30), "“Total 99” is left out"),
        ("Ann 50\nBen 30\nCy", (50, 30), "“Cy” is left out"),
        ("Day 3 chip counts\nAnn 50\nBen 30\nCy busted", (50, 30), ""),
        ("Ann 50\nBen 0\nCy 30", (50, 30), ""),
        ("Table 2: 50, 30\nTable 3: 20, 10, 5", (50, 30, 20, 10, 5), ""),
    ],
)
def test_only_what_could_change_the_answer_unnoticed_is_doubted(text, chips, note):
    stacks, said = read(read_stacks, text)
    assert stacks.chips == chips and note in said and bool(note) == bool(said)


@pytest.mark.parametrize(
    "text",
    [
        "1st $52,000\n2nd $36,500\n3rd–5th $900",
        "1st $52,000 2nd $36,500 3rd-5th $900",
        "1st: 52,000, 2nd: 36,500, 3rd to 5th: 900",
        "1st place - $52,000\n2nd place - $36,500\n3rd - 5th place - $900 each",
        "3-5 900\n2 36500\n1 52000",
        "1. 52k\n2. 36.5k\n3-5. 900",
        "52,000 / 36,500 / 900 / 900 / 900",
        "52000, 36500, 3 x 900",
        "52000, 36500, 900 x 3",
        "1st $52,000\n2nd $36,500\n3rd-5th $900 x 3",
        "1er 52000 €\n2e 36500 €\n3e à 5e 900 €",
        "1. 52000\n2. 36500\n3. bis 5. 900",
        "1st 52000\n2nd 36500\n3rd through 5th 900",
        "52000\n36500\n3×$900",
        "Place\tPrize\n1\t€52.000,00\n2\t€36.500,00\n3 - 5\t€900,00",
        "Place,Prize\n1,52000\n2,36500\n3-5,900",
        "1,52000\n2,36500\n3,900\n4,900\n5,900",
        "From\tTo\tPrize\n1\t1\t52000\n2\t2\t36500\n3\t5\t900",
        "Place\tPlayers\tEach\tTotal\n1st\t1\t52000\t52000\n2nd\t1\t36500\t36500\n3rd-5th\t3\t900\t2700",
        "1 57% $52,000\n2 40% $36,500\n3-5 1% $900",
        "1st\t2nd\t3rd-5th\n52000\t36500\t900",
        "1st\n$52,000\n2nd\n$36,500\n3rd-5th\n$900",
        "#1 52 000 €\n#2 36 500 €\n#3-5 900 €",
        "1位 52,000円\n2位 36,500円\n3位〜5位 900円",
        "1\n$52,000\n2\n$36,500\n3 - 5\n$900",
        "1 - 52,000 €\n2 - 36,500 €\n3-5 - 900 €",
        "Place\tPrize\tPlace\tPrize\n1\t$52,000\t3\t$900\n2\t$36,500\t4-5\t$900",
        "Place\tWinner\tPrize\n1\tAl\t$52,000\n2\tBo\t$36,500\n3-5\t\tTicket to the Major ($900)\n\tAll\t$91,200",
        "Second Chance 2026\n$52,000\n$36,500\n3 x $900",
        "$91,200 GTD\n$52,000\n$36,500\n3 x $900",
        "Sunday Special $109\n1st $52,000\n2nd $36,500\n3rd-5th $900\nPage 1 of 2",
        "賞金総額 10万円\n優勝 5万2千円\n準優勝 3万6500円\n3位ー5位 900円",
        "1位5万2000円2位3万6500円3〜5位900円",
        "Winner: 52,000\nRunner-up: 36,500\n3rd-5th: 900",
        "52000, 36500\n900, 900, 900",
        "1 52 000\n2 36 500\n3 900\n4 900\n5 900",
        "1. Al - $52,000\n2. Bo - $36,500\n3. Cy - $900\n4. Di - $900\n5. Ed -$900",
        "1. Al -$52,000\n2. Bo -$36,500\n3. Cy -$900\n4. Di -$900\n5. Ed -$900",
        "Place\tPrize\n1st\t$50,000 + $2,000 ticket\n2nd\t$36,500\n3rd-5th\t$900 ticket",
        "1st $50,000 + 2 x $1,000 tickets, 2nd $36,000 and a $500 seat, 3rd-5th $900",
        "Place\tCash\tTicket\n1\t$50,000\t$2,000\n2\t$36,500\t\n3-5\t$900\t",
        "1st $52,000 + $700 bounty\n2nd $36,500 + $90 bounty\n3rd-5th $900",
        "Tournament #1234567, No Limit Hold'em\nBuy-In: $10.00/$1.00 USD\n7 players\nTotal Prize Pool: $91200.00 USD\n"
        "Tournament started 2026/01/05 8:42:10 ET\n\n  1: Al 99 (Peru), $52,000.00 (57.017%)\n"
        "  2: 4711 [2] (Chile), $36,500.00 (40.021%)\n  3: Total (Peru), $900.00 (0.986%)\n"
        "  4: Di-7 (Costa Rica), $900.00 (0.986%)\n  5: Ed (Peru), $900.00 (0.986%)\n  6: Poker 500 (Chile),\n"
        "  7: 20250101 (Peru), \n\nYou finished in 6th place (eliminated at hand #987654321).",
        "1st 52000 - 2nd 36500 and 3rd-5th 900",
        "payouts are 52000/36500/900/900/900",
        "Place,Prize ($k)\n1,52\n2,36.5\n3-5,0.9",
        "順位\t賞金（万円）\n1\t5.2\n2\t3.65\n3-5\t0.09",
        "Prizes in thousands\n5 places paid\n1 52\n2 36.5\n3-5 0.9",
        "1. Al $52,000 (+ $700 in bounties)\n2. Bo $36,500 (+ $90 in bounties)\n3rd-5th $900",
        "1 USD 52,000\n2 USD 36,500\n3-5 USD 900",
    ],
)
def test_payouts(text):
    payouts, notes = read(read_payouts, text)
    assert (payouts.prizes, notes) == (PRIZES, "")


@pytest.mark.parametrize(
    ("text", "prizes", "unit"),
    [
        ("50%, 30%, 20%", (50, 30, 20), "%"),
        ("50/30/20 %", (50, 30, 20), "%"),
        ("50-30-20", (50, 30, 20), ""),
        ("50 - 30 - 20", (50, 30, 20), ""),
        ("70-30", (70, 30), ""),
        ("50,30,20", (50, 30, 20), ""),
        ("1 500\n2 300\n3 200", (500, 300, 200), ""),
        ("+35, +7, −7, -35", (35, 7, -7, -35), "points"),
        ("3 seats of $1,050", (1050,) * 3, "$"),
        ("1st 62,5 %\n2nd 37,5 %", (62.5, 37.5), "%"),
        ("$2 x 3", (2, 2, 2), "$"),
        ("top 3 get 1000", (1000,) * 3, ""),
        ("1st 50\n2nd/3rd 25", (50, 25, 25), ""),
        ("35、21、7、ー7、ー21、ー35", (35, 21, 7, -7, -21, -35), "points"),
        ("1位 田中 35\n2位 佐藤 7\n3位 鈴木 ▲7\n4位 △21", (35, 7, -7, -21), "points"),
        ("1,000,000\n2,500", (1_000_000, 2500), ""),
        ("1st 7\n2nd -7", (7, -7), "points"),
        ("1. Al +$7\n2. Bo -$7", (7, -7), "$"),
        ("1,500\n2,300\n3,200", (500, 300, 200), ""),
        ("1,5200.50\n2,3100.25", (5200.5, 3100.25), ""),
        ("1: Al (Peru), $40 (100%)\n2: Bo (Chile),", (40,), "$"),
        ("Place\tPrize (%)\n1\t65\n2\t35", (65, 35), "%"),
        ("Top 2 get a $530 seat, 3rd gets $210", (530, 530, 210), "$"),
        ("1: Al (Peru), $1.00 Step 2 Ticket\n2: my ticket (Chile),", (1,), "$"),
        ("£100", (100,), "£"),
        ("1st gets $6, 2nd $2 and 3rd gets his $1 back", (6, 2, 1), "$"),
        ("Payouts (%): 50/30/20", (50, 30, 20), "%"),
        ("Payouts (15% of the field)\n1st 50\n2nd 30", (50, 30), ""),
    ],
)
def test_other_ladders(text, prizes, unit):
    assert read(read_payouts, text) == ((prizes, unit), "")


@pytest.mark.parametrize(
    ("text", "prizes", "note"),
    [
        ("1st $500 + ticket\n2nd $300", (500, 300), "has no value"),
        ("1: Al (Peru), $40 (100%)\n2: Bo (Chile), still playing", (40,), "still playing” is left out"),
        ("Place\tPrize\tTicket\n1\t$500\t1\n2\t$300\t", (500, 300), "has no value"),
        ("1\t$500\n2\t$300\n3\t", (500, 300), "“3” is left out"),
    ],
)
def test_a_prize_that_may_be_missing_is_doubted(text, prizes, note):
    payouts, notes = read(read_payouts, text)
    assert payouts.prizes == prizes and note in notes


@pytest.mark.parametrize(
    ("reader", "text", "meanings"),
    [
        (read_stacks, "Name,Starting stack,Current stack\nAnn,1000,1500\nBen,1000,50", [(1000, 1000), (1500, 50)]),
        (read_stacks, "Name Starting stack Current stack\nAnn 1000 1500\nBen 1000 50", [(1000, 1000), (1500, 50)]),
        (read_stacks, "Ann\t12500\t2500\nBen\t8300\t9000", [(12_500, 8300), (2500, 9000)]),
        (read_stacks, "Ann 1500\nmike 1984 2300", [(1500, 1984), (1500, 2300)]),
        (read_stacks, "Ann,1,500\nBen,3,200", [(1500, 3200), (500, 200)]),
        (read_stacks, "Ann 1 500\nBen 3 200", [(1500, 3200), (500, 200)]),
        (read_stacks, "500,300,200", [(500_300_200,), (500, 300, 200)]),
        (read_stacks, "12 500 8 300", [(12_500, 8300), (12, 500, 8, 300)]),
        (read_stacks, "Aria 2026\nAnn 1500\nBen 900", [(2026, 1500, 900), (1500, 900)]),
        (read_stacks, "Ann\t1500\nBen\t900\nCy 700", [(1500, 900, 700), (1500, 900)]),
        (read_stacks, "Ann\t1500\tCy\t700\nBen\t900\tDi\t800", [(1500, 900), (700, 800), (1500, 700, 900, 800)]),
        (read_stacks, "Chip leader: 1500\nAnn 1500\nBen 900", [(1500, 1500, 900), (1500, 900)]),
        (read_payouts, "1st\t$500\t$109 ticket\n2nd\t$300", [(609, 300), (500, 300)]),
        (read_stacks, "Dan Page 2025\nAnn 1500\nBen 900", [(2025, 1500, 900), (1500, 900)]),
        (read_stacks, "Top 2\nAnn 1500\nBen 900", [(2, 1500, 900), (1500, 900)]),
        (read_stacks, "Ann 5000\nBen 3000\n12 likes", [(5000, 3000, 12), (5000, 3000)]),
        (read_stacks, "Ann 3905\nlucky 7 913", [(3905, 7913), (3905, 913)]),
        (read_payouts, "150 x 109", [(109,) * 150, (150,) * 109]),
        (read_payouts, "Sunday Special $1,000\n$500\n$300", [(1000, 500, 300), (500, 300)]),
        (read_payouts, "1. Bo $70,000\n2. Al -$59,547", [(70_000, 59_547), (70_000, -59_547)]),
        (read_payouts, "1st $500 + $120\n2nd $300 + $40", [(620, 340), (500, 300)]),
        (read_payouts, "1st\t$500\t$620\n2nd\t$300\t$340", [(500, 300), (620, 340)]),
    ],
)
def test_two_plausible_readings_make_a_question(reader, text, meanings):
    assert [found.chips if reader is read_stacks else found.prizes for found in readings(reader, text)] == meanings


def test_a_question_quotes_its_row_whole():
    with pytest.raises(InputError, match=r"is “Event Horizon \(400\)” a player"):
        read(read_stacks, "Event Horizon (400)\nAnn (900)")


def test_a_title_does_not_hide_the_heading_of_one_row():
    assert read(read_stacks, "Home game\nName,Rebuys,Chips\nAnn,1,500")[0] == Stacks(("Ann",), (500,))


def test_each_line_says_what_it_became():
    text = "Main Event 2026\n\nPlayer Chips\nAnn 1500 Bounty: 5\nBen 900, Cy 40\nDi 0\n-----\nBlinds 50/100"
    assert outcomes(read_stacks, text) == [
        ("Main Event 2026", "Left out: a title or a note.", False),
        ("Player Chips", "The heading.", True),
        ("Ann 1500 Bounty: 5", "Ann has 1,500 chips. Left out: “Bounty: 5”.", False),
        ("Ben 900, Cy 40", "Ben has 900 chips. Cy has 40 chips.", True),
        ("Di 0", "Left out: a player with no chips.", False),
        ("-----", "Left out: no part of the list.", False),
        ("Blinds 50/100", "The blinds are 50/100.", True),
    ]
    assert outcomes(read_payouts, "1st\t$500 + $109 ticket\n2nd-3rd\t$90 (10%)\n4th\tBo") == [
        ("1st\t$500 + $109 ticket", "1st gets $609.", True),
        ("2nd-3rd\t$90 (10%)", "2nd to 3rd each get $90. Left out: “10%”.", False),
        ("4th\tBo", "Left out: a place with no prize.", False),
    ]


@pytest.mark.parametrize(
    ("reader", "text", "cause"),
    [
        (read_stacks, "Ann 50\nBen\nCy 20", "no amount in “Ben”"),
        (read_stacks, "Ann 50\nBen 83O,000\nCy 20", "no amount in “Ben 83O,000”"),
        (read_stacks, "1,25O,000 830,000 610,000", "“1,25O,000” is not an amount"),
        (read_stacks, "#\tName\tChips\n1\tAnn\t50\n2\tBen\t?", "no amount under “Chips”"),
        (read_stacks, "1\tAnn\t50\n2\tBen\t\n3\tCy\t20", "no amount in “2 Ben”"),
        (read_stacks, "1 Ann 50\n2 Ben\n3 Cy 20", "no amount in “2 Ben”"),
        (read_stacks, "Ann 50\nBen -30", "cannot be below 0"),
        (read_stacks, "Ann 50bb\nBen 830,000", "some are in bb and some are not"),
        (read_stacks, "1e20 5", "out of range"),
        (read_stacks, "1\tAnn\t12500\n2\tBen\t8300\n3\tCy\t$150", "is money, among counts of chips"),
        (read_stacks, "Ben 8300\nAnn 12500+5000", "no amount in “Ann 12500"),
        (read_payouts, "1\t500\n2\t300\n3-Apr\t100", "“3-Apr 100” needs a place and a prize"),
        (read_payouts, "1st $500\n2nd Step 2 Ticket", "is worth, as an amount"),
        (read_payouts, "1-3 Sunday Ticket\n4 $55", "is worth, as an amount"),
        (read_stacks, "Player,Chips\nAnn,#DIV/0!\nBen,5\nCy,3", "no amount under “Chips” in “Ann #DIV/0!”"),
        (read_stacks, "hello", "no list of amounts"),
        (read_stacks, "1 " * 200_001, "the limit is 400,000 characters"),
        (read_payouts, "1: Al (Peru), still playing\n2: Bo (Chile), $40", "written before the end"),
        (read_stacks, "Name,Chips,Bounty\nAnn,12,500,100\nBen,900,100", "more columns than its heading"),
        (read_payouts, "Place,Prize\n1,\n2,\n3,", "no list of amounts"),
        (read_payouts, "Poker - Tournament summary : Tea(13828726)\nPrizepool : 4.60€\nYou won 0.92€", "no list"),
        (read_payouts, " \n", "is empty"),
        (read_payouts, "20, 30, 50", "2nd place gets 30, more than the 20 above it"),
        (read_payouts, "1st 50\n3rd 20", "no prize for 2nd place"),
        (read_payouts, "1st 50\n2nd\n3rd 20", "no amount in “2nd”"),
        (read_payouts, "1-3 50\n3-5 20", "3rd place is listed twice"),
        (read_payouts, "1st 50%\n2nd $30", r"mixes \$ and %"),
        (read_payouts, "1st 50%\n2nd-4th 30%", "add up to 140%"),
        (read_payouts, "1st-99999th 5", "places must be from 1 to 20,000"),
        (read_amount_or_nothing, "-5", "one amount, 0 or more"),
        (read_amount_or_nothing, "5 6", "one amount"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(reader, text, cause):
    with pytest.raises(InputError, match=cause):
        read(reader, text)


@given(
    st.lists(st.integers(1, 10**9), min_size=2, max_size=12),
    st.sampled_from(["{}", "{:,}", "${:,}", "{:,.2f}", "{:,} chips"]),
    st.sampled_from([" ", "\t", ": ", ", ", ";"]),
)
def test_any_stacks_come_back(chips, style, gap):
    names = tuple(f"P{chr(97 + seat)}x" for seat in range(len(chips)))
    text = "\n".join(name + gap + style.format(stack) for name, stack in zip(names, chips, strict=True))
    first, *others = readings(read_stacks, text)
    assert first[:3] == (names, tuple(chips), "")
    assert not others or min(chips) < max(chips) / 200 or 2000 < chips[0] < 2040


@given(st.lists(st.sampled_from([*'015,. \t\n-"$%kx;/(', "000", "st", "Ann", "Table ", "Chips", "\0"])).map("".join))
def test_any_text_is_read_or_refused(text):
    for reader, holds in (read_stacks, lambda s: all(s.chips)), (read_payouts, lambda p: p.prizes[0] >= p.prizes[-1]):
        try:
            assert holds(read(reader, text)[0])
        except InputError as refusal:
            assert str(refusal).startswith("Field")


def test_a_scale_that_is_written_once_and_an_amount_that_is_added_are_asked_about():
    assert [found.chips for found in readings(read_stacks, "Al 45k, Bo 30")] == [(45_000, 30), (45_000, 30_000)]
    assert (100_000, 50_000, 20_000) in [found.prizes for found in readings(read_payouts, "10万、5、2")]
    assert [found.chips for found in readings(read_stacks, "Al 45k, Bo 900")] == [(45_000, 900)]
    assert [found.chips[0] for found in readings(read_stacks, "Al 5000 + 2000 addon\nBo 3000")] == [5000, 2000]
