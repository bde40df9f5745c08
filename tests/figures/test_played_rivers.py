"""A hand history, pasted into the tool for the reader's river."""

import re
from itertools import count, islice

import pytest

from hands import DIALECTS, written
from support import close, sets
from toypoker.figures.your_river import tool
from toypoker.solver import River

PAGE = tool.texts()
RANGES = {"oop": "22+", "ip": "AT+"}


def form(texts):
    values, chart = tool.answer(texts)
    return tool.texts(values), chart


def has_a_river_for_two(deal):
    left = deal.starts.get("river", (0, {}))[1]
    return len(left) == 2 and all(left.values())


def dealt(dialect, fit=True):
    hands = (written(dialect, seed, size=3, short=0) for seed in count())
    return ((text, deal) for text, deal in hands if has_a_river_for_two(deal) == fit)


def game_of(chart):
    """The one that the chart's own Python solves."""
    exec(chart.code.partition("solution =")[0], names := {})
    assert isinstance(names["game"], River)
    return names["game"]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_river_that_was_played_is_a_line_of_the_game(dialect):
    for place, (text, deal) in enumerate(islice(dealt(dialect), 6)):
        texts, chart = form(PAGE | {"board" if place % 2 else "history": text})
        assert texts["oop"] == texts["ip"] == "" and chart.readout.startswith("This is "), chart.readout
        (pot, left), node = deal.starts["river"], game_of(form(texts | RANGES)[1]).tree
        assert re.sub(r"\W", "", texts["board"].translate(str.maketrans("♣♦♥♠", "cdhs"))) == "".join(deal.board)
        for step in (step for step in deal.actions if step.street == "river" and step.kind != "fold"):
            seat, total = [*left].index(step.player), min(step.total, *left.values())
            assert node.player == seat, text
            ways = (child for name, child in node.children.items() if name != "f")
            (node,) = (child for child in ways if child.stakes[seat] == pytest.approx(total / pot, rel=1e-5))
        assert game_of(form(texts | RANGES)[1]).stack == close(min(left.values()) / pot)


def test_hands_with_no_river_for_two_are_named_and_not_offered():
    (first, _), (second, _) = islice(dealt("pokerstars"), 2)
    unfit = [text for text, _ in islice(dealt("pokerstars", fit=False), 30)]
    texts, chart = form(PAGE | {"history": "\n\n".join([first, *unfit, second])})
    ((offer,), left_out) = tool.accounts(texts)["history"]
    assert not chart.panels and len(offer.buttons) == 2 and len(left_out) == 30
    assert len({outcome.became for outcome in left_out}) == 3
    assert "Nor can any other of the 30" in tool.answer(PAGE | {"history": "\n\n".join(unfit)}).message


def test_the_readers_own_range_stays_and_an_example_takes_the_history_away():
    text, _ = next(dealt("winamax"))
    texts, _ = form(
        tool.texts(tool.presets["Flush"]) | {"ip": "40%", "locks": "first: AA always check", "history": text}
    )
    assert (texts["oop"], texts["ip"], texts["locks"]) == ("", "40%", "")
    assert form(texts | {"ip_bets": "pot"})[0]["ip_bets"] == "pot"
    assert form(texts | tool.presets["Flush"])[1] == tool(**tool.presets["Flush"])


def test_a_range_without_the_hand_that_was_held_is_pointed_out_and_a_changed_pot_too():
    text, deal = next(one for one in dealt("pokerstars") if one[1].hero in one[1].starts["river"][1])
    texts, _ = form(PAGE | {"ip": text})
    assert "leaves out" not in form(texts | {"oop": "100%", "ip": "100%"})[1].readout
    narrow = "QQ" if {card[0] for card in deal.hole[deal.hero]} != {"Q"} else "JJ"
    assert f"The range of {deal.hero} leaves out" in form(texts | {"oop": narrow, "ip": f"{narrow}, TT:0.5"})[1].readout
    changed, chart = form(texts | {"pot": "999"})
    assert "no longer" in chart.readout and form(changed | dict(sets(chart, "refill")))[0] == texts
