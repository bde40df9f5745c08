"""The builder's later streets and their cards."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prose import after
from support import close, reference, sets, typed_in_the_builder
from toypoker.cards.toy_ranks import rank_value
from toypoker.charts import patience
from toypoker.checks import InputError
from toypoker.display.browser.worker import render
from toypoker.figures import builder
from toypoker.reading.public_cards import read_cards
from toypoker.toys import draws, streets

pytestmark = pytest.mark.filterwarnings("error")
FLUSH = 9 / 44
FIVE_SIZES = builder.views.TRIAL_SIZES[:5]


@pytest.mark.parametrize(
    "typed",
    [
        "hit 9: J becomes A; miss 35",
        "Hit 9: J becomes A\r\nMiss 35\r\n",
        "hit:9 j=a, miss:35",
        "hit 9 J->A miss 35",
        "hit 9 j becomes a miss 35",
        "hit 9 outs (J → A), miss 35 cards.",
        "9 hit J => A, 35 miss",
        "hit (J turns into an A) 9 and miss 35",
        "hit\t9\tJ>A\nmiss\t35",
        "Card\tWeight\tEffect\nhit\t9\tJ becomes A\nmiss\t35",
        "hit 9, J becomes A, miss 35",
        "- hit = 9: J to A\n- miss = 35",
        "\ufeffｈｉｔ ９：Ｊ→Ａ、ｍｉｓｓ\u00a0３５",
    ],
)
def test_cards_as_people_write_them(typed):
    assert read_cards("Cards", typed) == {"cards": {"hit": 9, "miss": 35}, "becomes": {"hit": {"J": "A"}}}


@pytest.mark.parametrize("hands", ["J and T", "J, T", "J,T", "JT", "j & 10"])
def test_several_hands_change_at_once(hands):
    changes = read_cards("Cards", f"hit 9: {hands} become A; miss 35")["becomes"]["hit"]
    assert {rank_value(hand): rank for hand, rank in changes.items()} == {11: "A", 10: "A"}


def test_other_cards():
    assert read_cards("Cards", " ") == read_cards("Cards", "none") == {"cards": {}, "becomes": {}}
    assert read_cards("Cards", "Flush card 20 %: J and T become 15, 9 becomes 2; A 5%; 2h 75%") == {
        "cards": {"flush_card": 20, "a": 5, "2h": 75},
        "becomes": {"flush_card": {"J": "15", "T": "15", "9": "2"}},
    }
    assert read_cards("Cards", "hit 1/4, miss 0.75")["cards"] == {"hit": 0.25, "miss": 0.75}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("hit 20%: J becomes A", "add up to 20%, not 100%"),
        ("hit 20%, miss 4", "some cards have a percentage"),
        ("hit 9, miss", "“miss” has no weight"),
        ("hit 0, miss 0", "no card can fall"),
        ("hit 0,2; miss 0,8", "the comma in “0,2”"),
        ("hit -9; miss 3", "“-9;” is unclear"),
        ("hit 9 35", "“35” is unclear"),
        ("J becomes A", "is unclear here"),
        ("hit 9: J A; miss 35", "“j a” is unclear. Write each change like"),
        ("hit 9: J becomes nuts; miss 35", "“nuts” is not a rank"),
        ("hit 9: J becomes A, J becomes K; miss 35", "changes J twice"),
        ("9: J becomes A; 35", "each card needs a name"),
        ("hit 9; hit 35", "names “hit” twice"),
        ("call 1, b50 2", "“call” is the name of an action"),
        ("the card that completes it 9; miss 35", "too long a name"),
        ("hit 1; " * 99, "the limit is 400 characters"),
    ],
)
def test_unclear_cards_are_named(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_cards("Cards", typed)


@pytest.mark.parametrize(("typed", "said"), [("hit 9: J becomes A", "so it always falls"), ("hit, miss", "equally")])
def test_a_guess_opens_the_read_out(typed, said):
    assert said in builder.game(streets="2", cards_2=typed).readout.partition("IP gets")[0]


def test_a_hand_that_nobody_holds_is_refused_beside_its_card_and_only_while_that_is_shown():
    typed = {"streets": "3", "cards_3": "hit 1: 9 becomes A; miss 4"}
    refusal = builder.game.answer(typed)
    assert (refusal.control, "changes 9, which nobody holds" in refusal.message) == ("cards_3", True)
    assert "IP gets" in builder.game.answer(typed | {"streets": "2"})[1].readout


@given(st.lists(st.sampled_from([*"J90./%=,;:-x_é♥ \n", "hit", "becomes", "->", "1e5", "and"])))
def test_any_cards_get_a_chart_or_a_message_in_our_words(parts):
    reply = json.loads(render("builder.game", json.dumps({"streets": "2", "cards_2": "".join(parts)})))
    assert "panels" in reply or reply["control"] == "cards_2"


@pytest.mark.parametrize("case", reference("streets")["cases"])
def test_reference_games_typed_in(case):
    reply = json.loads(render("builder.game", json.dumps(typed_in_the_builder(case["game"]))))
    assert reply["invariants"] == close([case["ev_ip"], 0])


@pytest.mark.parametrize(
    ("name", "ev_ip"),
    [
        ("Two streets", streets.ev_ip(0.2, streets.geometric(4, 2))),
        ("Three streets", streets.ev_ip(0.2, streets.geometric(13, 3))),
        ("Streets with traps", streets.ev_with_traps(0.2, 0.1, 0.5, 3)),
        ("Face-up draw", draws.ev_draw(FLUSH, 0.25)),
        ("Hidden draws", draws.ev_draw(FLUSH, 0.5, 1)),
        ("Protection", 1 - draws.ev_protecting(0.2, FLUSH, 0.35)),
        ("Semi-bluff", draws.bluffs(0.1, 0.3, FLUSH, 1, 1).ev_ip),
    ],
)
def test_a_preset_is_its_chapters_game_whatever_came_before(name, ev_ip):
    busy = {"streets": "3", "sizes": "own", "street": "full", "raises_2": "50%", "cards_3": "a 1: 2 becomes 3; b 1"}
    for before in (*builder.GAMES, busy):
        assert builder.game(**after(builder.game, before, name)).code == builder.game(**builder.GAMES[name]).code
    assert builder.game(**builder.GAMES[name]).invariants[0] == close(ev_ip)


def test_a_preset_leaves_no_cards_behind_and_later_sizes_start_as_the_first():
    fresh = builder.game(**after(builder.game, "Two sizes", {"streets": "3"}))
    for sizes in builder.LATER_SIZES:
        values = after(builder.game, "Face-up draw", "Two sizes", {"streets": "3", "sizes": sizes})
        assert builder.game(**values).code == fresh.code


def test_the_read_out_says_how_the_cards_were_read():
    assert (
        "“hit” falls 20% of the time, and ranks J as K." in builder.game(streets="2", cards_2="hit 1 J>K, x2 4").readout
    )
    assert "no card changes a hand" in builder.game(streets="2", cards_2="hit 9, miss 35").readout


def test_of_equally_good_sizes_the_smallest_is_named():
    assert "sizes is 100%" in builder.game(**builder.GAMES["Hidden draws"], view="oop-size").readout


def test_the_tree_marks_each_new_street():
    marks = builder.game(**builder.GAMES["Three streets"], view="tree").panels[0].marks
    rows = [mark.text for mark in marks if getattr(mark, "text", "").startswith("Street")]
    assert rows[:2] == ["Street 2", "Street 3"]


def test_the_size_views_vary_the_field_that_the_reader_sees():
    same = builder.game(**builder.GAMES["Two streets"], view="ip-size")
    assert "on every street" in same.panels[0].x.label
    assert same.invariants[2:7] == close([streets.ev_ip(0.2, [b, b]) for b in FIVE_SIZES])
    own = builder.game(**builder.GAMES["Semi-bluff"], view="ip-size")
    assert "on street 1" in own.panels[0].x.label
    assert own.invariants[2:7] == close([draws.bluffs(0.1, 0.3, FLUSH, b, 1).ev_ip for b in FIVE_SIZES])


def test_a_slow_view_shows_its_progress_and_can_be_stopped(monkeypatch):
    monkeypatch.setattr(patience, "SLICE_SECONDS", -1)
    form = builder.game.presets["[0,1] full street"] | {"view": "ip-size"}

    def asked(**more):
        with patience.one_slice():
            return builder.game(**form | more)

    charts = [asked() for _ in range(3)]
    assert all(chart.unfinished for chart in charts) and charts[1].panels != charts[2].panels
    stopped = asked(**sets(charts[-1], "cancel"))
    assert stopped.readout == "Stopped." and not stopped.unfinished and not asked(view="strategy").unfinished
    assert "Your sizes get IP" in builder.game(**form | sets(stopped, "go-on")).readout
