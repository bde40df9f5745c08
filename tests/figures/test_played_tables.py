"""A hand history, pasted into the tool for the reader's tournament."""

from itertools import product

import pytest

from hands import DIALECTS, many, written
from support import close, press, sets
from toypoker.charts import Line
from toypoker.charts.played import LONGEST_PASTE
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.figures.your_tournament import decisions, tool
from toypoker.figures.your_tournament.as_played import fields_of, retold
from toypoker.figures.your_tournament.hero import hero_at, read_hero
from toypoker.histories import read_histories
from toypoker.progress import Progress
from toypoker.reading.pasted.stacks import read_stacks
from toypoker.tournament import table_push_fold

PAGE = tool.texts()
HEAD = """PokerStars Hand #5: Tournament #6, Freeroll Hold'em No Limit - Level I (50/100) - 2026/01/02 3:04:05 ET
Table '6 1' 9-max Seat #2 is the button
Seat 1: Al (1000 in chips)
Seat 2: Bo (2000 in chips)
Seat 3: Cy (300 in chips)
Seat 4: Di (900 in chips)
"""


def hand(actions, winner, pot, uncalled=0, hero="Di"):
    return (
        f"{HEAD}Cy: posts small blind 50\nDi: posts big blind 100\n*** HOLE CARDS ***\nDealt to {hero} [5d Ah]\n"
        + actions.replace("; ", "\n")
        + f"\nUncalled bet ({uncalled}) returned to {winner}" * bool(uncalled)
        + f"\n{winner} collected {pot} from pot\n*** SUMMARY ***\nTotal pot {pot} | Rake 0"
    )


SHOVE = hand("Al: folds; Bo: raises 1900 to 2000 and is all-in; Cy: folds; Di: folds", "Bo", 250, 1900)


def form(texts):
    """As a page is left: with what is filled in, and what the chart remembers."""
    values, chart = tool.answer(texts)
    return tool.texts(values), chart


def pressed(label):
    return PAGE | dict(next(button.sets for button in tool.preset_buttons() if button.label == label))


@pytest.fixture
def seatings(monkeypatch):
    """The tables that the tool would solve."""
    seen = []
    monkeypatch.setattr(decisions, "solved", lambda seating, _: seen.append(seating) or Progress(0, ""))
    return seen


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_table_that_is_solved_is_the_one_that_was_dealt(dialect, seatings):
    for seed in range(25):
        text, deal = written(dialect, seed, short=0)
        texts, chart = form(PAGE | {"stacks" if seed % 2 else "history": text})
        if deal.bounties:  # they are money, and wait for the payouts
            assert not seatings
            texts, chart = form(texts | {"payouts": "500"})
            assert seatings[-1].heads.bounties == close([deal.bounties[player] / 100 for player in deal.players])
        table, big = seatings.pop(), deal.big_blind
        assert table.stacks == close([deal.stacks[player] / big for player in deal.players]), text
        dealt = deal.small_blind * deal.has_small / big, deal.ante / big, deal.bb_ante / big
        assert (table.small_blind, table.ante, table.bb_ante) == close(dealt) and bool(table.prizes) == bool(
            deal.bounties
        )
        assert chart.readout.startswith("This is ") and {*tool.accounts(texts)} <= {"payouts"}, chart.readout
        assert not tool.filling(texts).texts


def test_the_heros_hand_is_marked_at_the_heros_decision_with_what_it_gains():
    texts, chart = form(PAGE | {"stacks": SHOVE})
    table = table_push_fold([10, 20, 3, 9])
    assert texts["line"] == "f allin f" and texts["hero"] == "Di: 5dAh"
    assert f"your A5o, outlined, a call is {table.gains('f allin f')['A5o']:.2f}bb better" in chart.readout
    assert "In the hand, Di folded." in chart.readout
    (frame,) = (mark for mark in chart.panels[1].marks if isinstance(mark, Line))
    (label,) = (mark for mark in chart.panels[1].marks if getattr(mark, "text", "") == "A5o")
    assert min(frame.xs) < label.x < max(frame.xs) and min(frame.ys) < label.y < max(frame.ys)
    for hero, marked in ("BB: 5dAh", False), ("bo: 72o", True), ("72o", True), ("Zed: 72o", False):
        chart = tool(**texts | {"line": "f", "hero": hero})
        assert any(isinstance(mark, Line) for mark in chart.panels[1].marks) == ("outlined" in chart.readout) == marked
    assert tool.answer(texts | {"hero": "AK"}).control == "hero"


@pytest.mark.parametrize(
    ("played", "line", "said"),
    [
        (hand("Al: raises 100 to 200; Bo: folds; Cy: folds; Di: folds", "Al", 250, 100), "", "stops at that"),
        (hand("Al: raises 800 to 900; Bo: folds; Cy: folds; Di: folds", "Al", 250, 800), "allin f f", "only 900"),
        (hand("Al: folds; Bo: raises 800 to 900; Cy: folds; Di: folds", "Bo", 250, 800), "f allin f", "Di folded"),
        (hand("Al: folds; Bo: folds; Cy: folds", "Di", 100, 50), "f f", "everyone folded to Di"),
        (hand("Al: folds; Bo: raises 100 to 200; Cy: folds; Di: folds", "Bo", 250, 100, "Bo"), "f", "raised to 200"),
        (hand("Al: folds; Bo: calls 100; Cy: folds; Di: raises 200 to 300; Bo: folds", "Di", 250, 200), "f", "Bo call"),
    ],
)
def test_the_line_goes_as_far_as_folds_and_all_ins_can_tell_it(played, line, said):
    found = retold(read_histories(played)[0])
    assert found.line == line and said in found.remarks
    assert ("taken as an all-in" in found.remarks) == (said == "only 900")


def test_the_reader_picks_one_of_several_hands_may_change_it_and_links_to_it_alone(seatings):
    file = f"{many(6, 'pokerstars')}\n\n{SHOVE.replace('Total pot 250', 'Total pot 260')}"
    texts, chart = form(PAGE | {"stacks": file})
    ((offer,), (refused,)) = tool.accounts(texts)["history"]
    assert not chart.panels and not seatings and len(offer.buttons) == 6 and not tool.link_texts(texts)["history"]
    assert refused.line == "PokerStars hand #5" and not refused.in_full
    for place in 4, 1:
        texts, _ = form(texts | dict(offer.buttons[place].sets) | {"payouts": "9"})
        picked = read_histories(many(6, "pokerstars"))[place]
        assert seatings[-1].stacks == close([stack / picked.big_blind for stack in picked.stacks])
    texts, _ = form(texts | {"ante": "0.2bb", "payer": "each"})
    link = tool.link_texts(texts)
    assert link["history"] == picked.text and form(link) and seatings[-1] == seatings[-2] and seatings[-1].ante == 0.2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SHOVE.replace("Hold'em No Limit", "Omaha Pot Limit"), "Omaha"),
        (SHOVE.replace("Total pot 250", "Total pot 260"), "260"),
        (SHOVE.partition("Cy: folds")[0], "cut short"),
    ],
)
def test_a_hand_that_is_refused_gives_no_answer_unless_the_reader_wants_its_seats(text, cause):
    refusal = tool.answer(PAGE | {"history": text})
    assert refusal.control == "history" and "PokerStars hand #5" in refusal.message and cause in refusal.message
    texts, chart = form(PAGE | {"stacks": text, "payouts": "70, 30"})
    (offer,) = tool.accounts(texts)["stacks"].offers
    assert not chart.table and cause in offer.question
    assert "4 players with 4,200 chips" in form(texts | dict(offer.buttons[0].sets))[1].readout


def test_a_changed_form_says_so_and_can_go_back_to_the_hand(seatings):
    texts, chart = form(PAGE | {"payouts": SHOVE})
    assert "In the hand" in chart.readout and "In the hand" not in form(texts | {"line": "f"})[1].readout
    assert "give them under Other tables" in form(texts | {"payouts": "9, 5"})[1].readout
    levels = [{"blinds": level} for level in ("100/200", "40/100", "50/100/10")]
    for change in {"button": "Di"}, *levels, {"ante": "5"}, {"stacks": "Ed 5000, Flo 3000"}:
        changed, chart = form(texts | change)
        assert "no longer" in chart.readout and "In the hand" not in chart.readout
        assert form(changed | dict(sets(chart, "refill")))[0] == texts
    assert changed["blinds"] == changed["hero"] == changed["line"] == "" and changed["history"] == SHOVE
    assert form(changed | {"blinds": "50/100"})[0]["blinds"] == "50/100"


def test_who_pays_the_ante_is_part_of_the_hand_but_how_it_is_typed_is_not(seatings):
    hands = (written("pokerstars", seed, short=0, tournament=True) for seed in range(50))
    texts, _ = form(PAGE | {"history": next(text for text, deal in hands if deal.ante)})
    assert "no longer" in form(texts | {"payer": "bb"})[1].readout
    for same in {"payer": "size"}, {"blinds": f"{texts['blinds']} ante {texts['ante']}", "ante": ""}:
        assert form(texts | same)[1].readout.startswith("This is PokerStars")


def test_the_heros_cards_stay_with_the_hero_whatever_the_name():
    for dialect, seed in product(("pokerstars", "ignition"), range(30)):
        hand = read_histories(written(dialect, seed, short=0)[0])[0]
        names = read_stacks("Stacks", (fields := fields_of(hand))["stacks"]).names
        hero = hero_at(read_hero("", fields["hero"]), names, order=[*range(1, len(names)), 0])
        assert hero.seat == (hand.players.index(hand.hero) - 1) % len(names)


def test_a_text_that_is_too_long_or_no_history_is_refused_beside_its_field():
    assert "10,000,000" in tool.answer(PAGE | {"history": "x" * (LONGEST_PASTE + 1)}).message
    assert "Winamax" in tool.answer(PAGE | {"history": "Ann 500"}).message


@pytest.mark.parametrize("example", [name for name in [*tool.presets][1:] if name != "Poker Chase"])  # its points stay
def test_nothing_of_an_example_is_mixed_into_the_readers_table(example, seatings):
    empty = pressed("Start empty") | {"show": pressed(example)["show"]}
    for own in {"stacks": "Al 700, Bo 800"}, {"stacks": "Al 7bb, Bo 8bb", "payouts": "9, 5"}, {"history": SHOVE}:
        assert form(pressed(example) | own)[0] | {"example": ""} == form(empty | own)[0] | {"example": ""}


def test_an_example_can_be_edited_and_its_values_typed_again():
    texts, _ = form(PAGE | {"stacks": PAGE["stacks"].replace("830,000", "900,000")})
    assert texts["payouts"] == PAGE["payouts"]
    texts, chart = form(PAGE | {"stacks": "Al 700, Bo 800"})
    assert "Now give the payouts" in chart.readout
    assert form(texts | {"payouts": PAGE["payouts"]})[1].table


def test_a_link_or_a_program_keeps_all_that_it_gives(seatings):
    assert "$52,000" in str(tool(stacks="Al 700, Bo 800").panels)
    link = {"stacks": SHOVE, "show": "push-fold", "blinds": "100/200", "button": "Al", "payouts": "9, 5"}
    texts, _ = form(link)
    assert link.items() <= form(texts)[0].items() and seatings[-1].stacks == (4.5, 5, 10, 1.5)
    assert "4 players with 4,200 chips" in tool(stacks=SHOVE).readout


def test_blinds_in_a_pasted_list_fill_the_field_once(seatings):
    texts, _ = form(pressed("Push/fold") | {"stacks": HEAD})
    assert texts["blinds"] == "50/100" and seatings[-1].stacks == (10, 20, 3, 9)
    assert form(texts | {"blinds": "100/200"}) and seatings[-1].stacks == (5, 10, 1.5, 4.5)


def test_money_left_to_play_for_is_no_percentage():
    texts = {"stacks": "Al 700, Bo 800", "payouts": "70%, 30%", "play_for": "$15"}
    _, chart = tool.answer(texts)
    assert not chart.table and "Give the prize pool" in chart.readout
    assert "$15" in tool(**texts, pool="$200").readout


def test_undo_brings_back_what_a_history_replaced_even_if_the_filled_form_is_refused():
    widget = FigureWidget(tool)
    widget.inputs["stacks"].value, widget.inputs["payouts"].value = "Al 700, Bo 800", "-1, -2"
    widget.inputs["stacks"].value = SHOVE
    assert widget.inputs["blinds"].value == "50/100" and "each of the 4 players" in widget.message.value
    press(widget, "Undo")
    assert widget.inputs["stacks"].value == "Al 700, Bo 800" and not widget.inputs["history"].value
    assert "Read 2 players" in widget.notes.value


def test_the_marks_in_a_link_keep_their_meaning(seatings):
    stacks = "Name,Starting stack,Current stack\nAl,1000,1700\nBo,1000,300"
    assert "1,700" in str(tool.answer({"stacks": stacks, "readings": "857642d3"})[1].table)
    edited = {"history": SHOVE, "stacks": "Al 5, Bo 6", "blinds": "1/2", "show": "push-fold", "filled": "ea400e75"}
    assert edited.items() - form(edited)[0].items() <= {("filled", "ea400e75")} and seatings[-1].stacks == (2.5, 3)
