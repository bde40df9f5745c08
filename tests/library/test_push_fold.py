from itertools import pairwise

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from real_decks import deals_and_equities
from support import close, reference
from toypoker.cards import HANDS, equity, parse_range
from toypoker.charts import Box, Text
from toypoker.checks import InputError
from toypoker.figures import heads_up as figures
from toypoker.tournament import best_reply, push_fold

antes = st.sampled_from([0, 0.1, 0.125, 1])
ranges = st.dictionaries(st.sampled_from(HANDS), st.floats(0, 1), max_size=30)


def outcomes(stack, ante, shove, call):
    """What the small blind wins with each deal, times its chance. Either range may be one frequency for all."""
    deals, equities = deals_and_equities()
    x, y = (np.array([r.get(hand, 0) if isinstance(r, dict) else r for hand in HANDS]) for r in (shove, call))
    shoved = (1 - y) * min(stack, 1 + ante) + y * stack * (2 * equities - 1)
    return deals * (x[:, None] * shoved - (1 - x[:, None]) * min(stack, 0.5 + ante))


def most_against(stack, ante, call):
    return np.maximum(*(outcomes(stack, ante, x, call).sum(axis=1) for x in (0, 1))).sum()


def least_against(stack, ante, shove):
    return np.minimum(*(outcomes(stack, ante, shove, y).sum(axis=0) for y in (0, 1))).sum()


@pytest.mark.parametrize("case", reference("push_fold")["nash"], ids=lambda case: str(case["stack"]))
def test_reference_equilibria(case):
    nash = push_fold(stack=case["stack"])
    assert nash.value == close(case["value"], 1e-8)
    assert (100 * nash.shove_share, 100 * nash.call_share) == close(
        (case["shove_percent"], case["call_percent"]), 0.005
    )
    assert tuple(nash.shove) == tuple(nash.call) == HANDS


@settings(max_examples=20)
@given(st.floats(0.01, 25) | st.sampled_from([0.5, 1, 1.125, 200, 1000]), antes)
@example(7.5, 1.5)
@example(3, 2.25)
def test_neither_player_can_do_better(stack, ante):
    nash = push_fold(stack, ante)
    assert most_against(stack, ante, nash.call) == close(nash.value)
    assert least_against(stack, ante, nash.shove) == close(nash.value)
    assert 0 <= nash.exploitability < 1e-9


@settings(max_examples=30)
@given(st.floats(0.3, 25), antes, ranges, ranges)
def test_a_best_reply_and_the_worth_of_any_other(stack, ante, shove, call):
    small, big = best_reply(stack, call=call, ante=ante), best_reply(stack, shove=shove, ante=ante)
    assert (small.value, -big.value) == close((most_against(stack, ante, call), least_against(stack, ante, shove)))
    value = outcomes(stack, ante, shove, call).sum()
    assert (small.worth(shove), -big.worth(call)) == close((value, value))
    assert (small.worth(small.play), big.worth(big.play)) == close((small.value, big.value))


def test_each_hand_has_its_ev():
    assert best_reply(10, shove="AA").gains["KK"] == close(20 * equity("KK", "AA") - 9)
    assert best_reply(10, call="random").gains["T8o"] == close(20 * equity("T8o") - 9.5)
    assert best_reply(10, shove="AA").faced["AKo"] == close(3 / 1225)


def test_a_range_is_the_same_however_it_is_given():
    plain = best_reply(10, call={"AA": 1, "KK": 1, "AKs": 0.5})
    for same in ("KK+,AKs:0.5", " kk+ , aks:50% ", parse_range("KK+,AKs:0.5"), {"KK+": 1, "AKs": 0.5}):
        assert best_reply(10, call=same) == plain
    with pytest.warns(UserWarning, match="averaged over all AKs"):
        assert best_reply(10, call="KK+,AhKh,AsKs") == plain


def test_results_are_frozen_and_print():
    nash = push_fold(10)
    with pytest.raises(TypeError, match="read-only"):
        nash.shove["72o"] = 1
    assert "58.28%" in repr(nash) and "43s 71.1%" in nash._repr_html_()
    assert "+0.0454bb" in repr(best_reply(10, shove=nash.shove))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: push_fold(0), "stack must be a number of big blinds above 0 and at most 1,000, not 0"),
        (lambda: push_fold("10"), "stack must be"),
        (lambda: push_fold(float("nan")), "stack must be"),
        (lambda: push_fold(10, ante=-0.1), "ante must be a number of big blinds from 0 to 1"),
        (lambda: push_fold(10, ante=12.5), "ante must be .* not 12.5"),
        (lambda: best_reply(10), "either shove or call"),
        (lambda: best_reply(10, shove="AA", call="AA"), "either shove or call"),
        (lambda: best_reply(10, call="AA,KZ"), "call: 'KZ'"),
        (lambda: best_reply(10, shove=""), "shove is empty"),
        (lambda: best_reply(10, shove={"AA": 2}), r"shove\['AA'\] must be a number from 0 to 1"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()


def cells(panel):
    """The hands that have a second line of text, and that line."""
    texts = [mark.text for mark in panel.marks if isinstance(mark, Text)]
    return {hand: text for hand, text in pairwise(texts) if hand in HANDS and text not in HANDS}


def test_the_grids_show_mixed_hands_and_say_which_stack_they_are():
    chart = figures.equilibrium(stack=10.04)
    assert chart.readout.startswith("This is 10bb, the nearest stack solved.")
    assert [cells(panel) for panel in chart.panels] == [{"43s": "71%"}, {"Q6s": "40%"}]


@pytest.mark.parametrize("ante", figures.ANTE.options)
def test_the_chart_with_its_gaps_gives_back_the_equilibrium(ante):
    chart = figures.chart(ante=ante)
    gaps = dict(gap.split(" at ") for gap in chart.readout.split(": ")[1].split(". ")[0].split("; "))
    for stack in (1.5, 3, 5.5, 9.4, 12.5, 19.9):
        nash = push_fold(stack, float(ante))
        for panel, mark, play in zip(chart.panels, ("", " (call)"), (nash.shove, nash.call), strict=True):
            assert len(cells(panel)) == 169
            for hand, text in cells(panel).items():
                spans = [span.split("–") for span in gaps[hand + mark].split(", ")] if text.endswith("*") else []
                in_a_gap = any(float(span[0]) <= stack <= float(span[-1]) for span in spans)
                assert (stack <= float(text.rstrip("*+")) and not in_a_gap) == (play[hand] >= 0.5)


def test_a_pasted_range_reaches_the_reader_with_its_doubts():
    for _ in range(2):  # Python shows a warning only once, but a reader must see it every time
        readout = figures.reply(hands="AhKh, T9s+").readout
        assert "averaged over all AKs" in readout and "is that hand alone" in readout
    assert "suits" not in figures.reply(hands="AhKh", opponent="tight").readout
    refusal = figures.reply.answer({"hands": "22+, AZ"})
    assert refusal.control == "hands" and "'AZ'" in refusal.message


@pytest.mark.parametrize("seat", figures.SEATS)
def test_nothing_gains_against_the_equilibrium(seat):
    chart = figures.reply(seat=seat, stack=13.7, opponent="nash")
    assert len({value for _, value in chart.table.rows}) == 1
    assert not any("unlike" in mark.label for mark in chart.panels[1].marks if isinstance(mark, Box))


@pytest.mark.parametrize("typed", ["20%", "Top 20 %", " best 20,0%", "２０％"])
def test_an_opponent_typed_as_a_share_of_hands(typed):
    chart = figures.reply(hands=typed)
    assert chart.panels[0].title == "Your opponent calls 20%"
    assert "ranked by preflop equity against a random hand" in chart.readout
    assert figures.reply(hands="100%").table == figures.reply(opponent="any").table
    with pytest.raises(InputError, match=r"120%.* up to 100%"):
        figures.reply(hands="120%")
