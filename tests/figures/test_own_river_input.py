"""What is typed into "Your own river", and what its links carry."""

import json
from random import Random
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import close, reference
from toypoker.cards import HANDS, parse_range
from toypoker.cards.board import live_range, read_board
from toypoker.cards.range_writing import in_steps, pack_range, unpack_range, write_range
from toypoker.charts import Box
from toypoker.charts.explorable import Refusal
from toypoker.checks import InputError, doubts
from toypoker.figures.your_river import tool
from toypoker.reading.amounts import read_amount
from toypoker.reading.locks import Lock, read_locks
from toypoker.reading.sizes import read_raises_or_multiples

OWN_BOARD = "Ks 9h 6h 4c 2d"
BRUSH = tool().panels[0].brush
ALL = list(parse_range("random"))
weights = st.dictionaries(st.sampled_from(ALL), st.sampled_from([1, 0.5]) | st.floats(1e-7, 1), min_size=1)


@pytest.mark.parametrize(
    ("pot", "stack", "pots", "doubted"),
    [
        ("8.27bb", "82.700bb", 10, False),
        ("€1.250", "€12.500", 10, False),
        ("1万", "10万", 10, False),
        ("200", "830.125", 4.15, True),
        ("8bb", "80.000", 10, True),
        ("5.5", "55.000", 10, True),
        ("1.234", "12.340", 10, True),
    ],
)
def test_the_pot_and_the_stack_are_read_together(pot, stack, pots, doubted):
    notes, _, rest = tool(pot=pot, stack=stack, oop_bets="", ip_bets="all-in").readout.partition("The stack is ")
    assert float(rest.split()[0]) == close(pots, 0.05) and bool(notes) == doubted


@pytest.mark.parametrize(
    ("pot", "bets", "shares", "note"),
    [
        ("12bb", "6", [0.5], "6 is read as 6bb"),
        ("12bb", "3, 12, all-in", ["allin", 0.25, 1], "12 is read as 12bb"),
        ("$8", "4, 75%", [0.75, 0.5], "4 is read as $4"),
        ("2400", "1200", [0.5], "1200 is read as 1200 chips"),
        ("12bb", "2", [2], "2 times the pot; for chips, type “2bb”"),
        ("$2", "0.5", [0.5], "for chips, type “$0.5”"),
        ("200", "120", [1.2], "120% of the pot; for chips, type “120 chips”"),
        ("200", "6", [6], "6 pots; for percent"),
        ("12bb", "0.5, 0.75", [0.5, 0.75], ""),
        ("200", "1, 2", [1, 2], ""),
    ],
)
def test_a_bare_bet_is_read_sensibly_and_any_other_reading_is_named(pot, bets, shares, note):
    chart = tool(pot=pot, stack=pot + "0" if pot[-1].isdigit() else "120bb", oop_bets="", ip_bets=bets)
    assert f"ip_bets={json.dumps(shares)}" in chart.code
    assert note in chart.readout and chart.readout.startswith("IP's bets") == bool(note)


def test_no_preset_is_doubted():
    assert not any("is read as" in tool(**values).readout for values in tool.presets.values())


@pytest.mark.parametrize("bets", ["33%, $120, all-in", "120$ 33% jam", "33%,120 chips,allin", "$0.12k / 33% / all in"])
def test_a_bet_as_an_amount(bets):
    table = repr(tool(pot="$185", stack="$412", ip_bets=bets).table)
    assert "check, bet 33% ($61.05), bet 64.9% ($120), all-in ($412)" in table


@pytest.mark.parametrize(
    ("texts", "note"),
    [
        ({"raises": "60"}, "Raises: 60 is read as 60% of the pot"),
        ({"stack": "100bb"}, "An amount with no unit is read in bb"),
        ({"ip_bets": "33%, 120 %, 12.5%, 2/3, 10x, b75"}, "The stack is"),
        ({"board": "*** RIVER *** [Ks 9h 6h 4c] [8d]"}, "The stack is"),
        ({"board": "[Ks 9h 6h] [4c] [8d]"}, "The stack is"),
        ({"board": "Flop: 9h Ks 6h, turn: 4c, river: 8d"}, "The stack is"),
        ({"oop": "5%"}, "OOP's range: 5% is taken as 77+, AJs+, AKo:0.525, ranked by preflop equity against a random"),
        ({"oop": "", "ip": " \n"}, "Now give both ranges"),
        ({"oop": "", "locks": "first: top pair always check"}, "Now give OOP's range"),
        ({"ip": f"QQ\n{BRUSH} QQ"}, "Now give IP's range"),
        ({"board": OWN_BOARD}, "Both ranges are still an example's"),
        ({"board": OWN_BOARD, "oop": "5%", "raises": "60"}, "IP's range is still an example's"),
        ({"board": OWN_BOARD, "ip": ""}, "OOP's range is still an example's"),
        ({"board": OWN_BOARD, "oop": f"{BRUSH} AA", "ip": "KK"}, "The stack is"),
    ],
)
def test_what_the_read_out_starts_with(texts, note):
    assert tool(**texts).readout.startswith(note)


@pytest.mark.parametrize("typed", ["", "0", "-5", "lots", "1,2,3", "50%", "12 34", "1e400", "9" * 30])
def test_bad_amounts(typed):
    with pytest.raises(InputError, match=r"^Pot must be"):
        read_amount("Pot", typed)


@pytest.mark.parametrize("typed", ["2.5x, 60%, all-in", "60%; x2.5; jam", "2.5× 0.6 All In"])
def test_raises(typed):
    assert read_raises_or_multiples("Raises", typed) == ["2.5x", 0.6, "allin"]


@pytest.mark.parametrize(
    ("typed", "lock"),
    [
        ("First to act: Top Pair always checks.", Lock("", "top pair", {"x": 1})),
        ("After check, bet 75%: Suppose 2.5% raise 60%", Lock("x b75", "", {"r60": 0.025})),
        ("x b75: KJs, 99 never all in", Lock("x b75", "kjs, 99", forbidden="allin")),
        ("after bet 25%, raise 60%: set 25% fold and 75% call", Lock("b25 r60", "set", {"f": 0.25, "c": 0.75})),
        ("after check: 99 40% bet 75%, 60% check", Lock("x", "99", {"b75": 0.4, "x": 0.6})),
    ],
)
def test_locks(typed, lock):
    assert read_locks("Locks", f"\r\n{typed}\r\n") == [lock]


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        ({"board": "Ks 9h 6h"}, "five cards"),
        ({"pot": "lots"}, "Pot must be an amount"),
        ({"pot": "$20", "stack": "50bb"}, "one unit"),
        ({"stack": "99999999"}, "10,000 pots"),
        ({"oop": "KsQs, 9h8h"}, "OOP's range is empty on the board"),
        ({"oop": "KsQs"}, "OOP's range cannot hold the Ks, which the board"),
        ({"oop": "AhQh", "ip": "AhJh"}, "No deal is possible"),
        ({"ip": "AA, KZ"}, "IP's range: 'KZ'"),
        ({"ip": pack_range({"AhKh": 1})[:-4]}, "cut short"),
        ({"ip_bets": ", ".join(f"{n}%" for n in range(20, 34))}, "cut 2"),
        ({"pot": "$20", "stack": "$90", "ip_bets": "3bb"}, "one unit"),
        ({"pot": "20000", "stack": "90000", "ip_bets": "3 chips"}, "too small"),
        ({"ip_bets": "2, 75"}, "percent or pots"),
        ({"ip_bets": "5,5bb"}, "could be a decimal point"),
        ({"ip_bets": "€7,50"}, "could be a decimal point"),
        ({"raises": "$340"}, "type that multiple"),
        ({"do": "solve", "hands": "missed draws"}, "not a made hand"),
        ({"raises": "1x"}, "no raise"),
        ({"do": "solve", "hands": "top set"}, "not a made hand"),
        ({"locks": "top pair checks"}, "is not a lock"),
        ({"locks": "first: suppose 0% all-in"}, "from 0.1% to 99.9%"),
        ({"locks": "first: suppose 2% bet 33%"}, "no “bet 33%”"),
        ({"locks": "after check: suppose 2% check"}, "no reply to find"),
        ({"locks": "first: set 30% check"}, "add up to 30%"),
        ({"locks": "first: flush always check"}, "range has no “flush”"),
        ({"locks": "after bet 33%: set always call"}, "no “bet 33%”. The choices are check, bet 25%"),
        ({"locks": "after check, check: set always call"}, "the hand is over"),
        ({"locks": "first: KJ never check\nfirst: top pair always check"}, "both must and may not play “check”"),
        ({"locks": "after all-in: QQ never call\nafter all-in: QQ never fold"}, "left with no action"),
    ],
)
def test_a_refusal_names_its_field(texts, cause):
    refusal = tool.answer(texts)
    assert isinstance(refusal, Refusal) and cause in refusal.message
    assert refusal.control == list(texts)[-1] and refusal.control not in (refusal.hidden or ())


@pytest.mark.parametrize(
    "texts",
    [
        {"raises": "10%, 2.5x, all-in", "stack": "90000"},
        {"oop": "random", "ip": "random", "stack": "20000", "raises": "50%, 100%, 3x, all-in"}
        | dict.fromkeys(["oop_bets", "ip_bets"], "10%, 20%, 33%, 50%, 75%, 100%, 150%, 200%, all-in"),
    ],
)
def test_too_large_a_game_fits_once_it_is_cut_as_advised(texts):
    message = tool.answer(texts | {"do": "solve"}).message
    assert "too large" in message
    for part in message.removesuffix(".").partition("cut ")[2].split(" and "):
        sizes, _, label = part.partition(" from ")
        name = next(control.name for control in tool.controls if control.label == label)
        texts = texts | {name: ", ".join(size for size in texts[name].split(", ") if size not in sizes.split(", "))}
    assert [button.key for button in tool.answer(texts)[1].buttons] == ["solve"]


@settings(max_examples=50)
@given(weights)
def test_a_range_comes_back_from_its_text_and_from_its_packing(own):
    rounded, board = in_steps(own), read_board("Ks9h6h4c8d")
    assert rounded == close(own, 1e-4)
    assert unpack_range("range", pack_range(own)) == rounded == parse_range(write_range(own))
    if any(not {hand[:2], hand[2:]} & {"Ks", "9h", "6h", "4c", "8d"} for hand in own):
        assert live_range("range", write_range(own, board), board) == live_range("range", rounded, board)


@settings(max_examples=50)
@given(weights, st.lists(st.lists(st.sampled_from(HANDS[:30]), min_size=1, max_size=20), min_size=1, max_size=4))
def test_strokes_change_the_hands_that_they_cross_and_no_others(own, strokes):
    wanted, live = in_steps(own), set(live_range("range", "random", read_board(tool.texts()["board"])))
    for stroke in strokes:
        crossed, adds = parse_range(stroke), (live & wanted.keys()).isdisjoint(parse_range(stroke[0]))
        wanted = wanted | crossed if adds else {hand: w for hand, w in wanted.items() if hand not in crossed}
    text = tool.control("oop").read(write_range(own) + "".join(f"\n{BRUSH} {' '.join(hands)}" for hands in strokes))
    assert (parse_range(text) if text else {}) == (wanted if live & wanted.keys() else {})


@pytest.mark.parametrize(
    ("typed", "stroke", "text"),
    [
        ("", "AA KK AKs", "KK+, AKs"),
        ("QQ, Ah6h", "A6s", "QQ, A6s"),  # the board has the 6h, so that square looks empty
        ("QQ, Ah6h", "QQ", ""),
        ("5%", "AA AKs KK 72o", "QQ-77, AQs-AJs, AKo:0.525"),
        ("Hand\tWeight\nAA\t100\nKK\t75", "22 KK", "KK+, 22"),
        ("[25]AA, KK[/25], AhKh, AhQh:0.5", "AKs", "KK+:0.25, AhQh:0.5"),
    ],
)
def test_a_stroke_rewrites_the_field_the_link_and_the_python(typed, stroke, text):
    values, chart = tool.answer({"oop": f"{typed}\n{BRUSH} {stroke}"})
    assert values["oop"] == tool.link_texts(values)["oop"] == text and chart == tool(oop=text)


def test_an_empty_range_has_a_grid_to_paint_and_nothing_to_solve():
    values, chart = tool.answer({"ip": "", "do": "solve"})
    assert (values["solved"], values["do"], chart.code, chart.rows) == ("", "", "", None)
    for seat, grid in zip(("oop", "ip"), chart.panels, strict=True):
        assert grid.brush and [m.sets for m in grid.marks if isinstance(m, Box)] == [(seat, hand) for hand in HANDS]


@pytest.mark.parametrize("example", tool.presets.values(), ids=tool.presets)
def test_an_examples_ranges_are_known_on_another_board_even_from_a_link(example):
    linked = tool.link_texts(tool.values(example))
    assert not tool(**linked).caution
    assert tool(**linked | {"board": OWN_BOARD}).readout.startswith("Both ranges are still an example's")


def test_two_full_ranges_fit_in_an_address_and_give_the_same_spot():
    random = Random(0)
    typed = {seat: ",".join(f"{hand}:{random.random():.9f}" for hand in ALL) for seat in ("oop", "ip")}
    values, chart = tool.answer(typed | {"locks": "first: top pair always check\n" * 10})
    linked = tool.link_texts(values)
    assert len(urlencode({f"{tool.id}.{name}": text for name, text in linked.items()})) < 7_800
    with doubts():
        assert tool.answer(linked)[1] == chart


def test_a_released_link_opens_solved():
    link = reference("own_river_link")
    values, chart = tool.answer(link["texts"])
    assert parse_range(values["ip"]) == parse_range(link["ip"])
    assert chart.rows and "Your locks cost" in chart.readout


SHORT = {"pot": "2.5bb", "stack": "20bb"}


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (SHORT, "OOP's bets: 25% comes to 0.62bb, which is below the legal minimum, so it becomes bet 40% (1bb)."),
        (SHORT | {"stack": "0.8bb"}, "so it becomes all-in (0.8bb)."),
        (SHORT | {"oop_bets": "", "ip_bets": "0.5bb"}, "IP's bets: 20% comes to 0.5bb"),
        (
            {"raises": "1.5x", "oop_bets": "50%"},
            "Raises: 1.5x after check, bet 50% comes to 150, which is below the legal minimum, "
            "so it becomes raise 25% (2x, to 200).",
        ),
    ],
)
def test_a_size_below_the_legal_minimum_becomes_the_minimum(texts, words):
    chart = tool(**texts)
    exec(chart.code.partition("solution =")[0], names := {})
    assert words in chart.readout and names["game"].min_bet == (0.4 if "pot" in texts else 0)
    assert "(0.62bb)" not in repr(chart.table)


@pytest.mark.parametrize("texts", [{"pot": "2.5", "stack": "20"}, SHORT | {"oop_bets": "1bb, 40%", "raises": "2x"}])
def test_a_legal_size_is_left_alone(texts):
    assert "minimum" not in (chart := tool(**texts)).readout and "min_bet" not in chart.code


def test_a_link_that_names_an_illegal_size_opens_at_the_legal_one():
    locks = "first: set 50% bet 25%, 50% check\nafter bet 25%: top pair never raise 25%"
    link = SHORT | {"raises": "2.5x, all-in", "line": "b25 r25", "locks": locks, "solved": "9adb9362"}
    values, chart = tool.answer(link)
    assert values["line"] == "b40 r33.3333" and chart.rows and values["locks"] == locks
    assert '{"set": {"b40": 0.5, "x": 0.5}}' in chart.code and '{"b40": {"top pair": ["r33.3333"]}}' in chart.code
