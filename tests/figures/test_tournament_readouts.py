"""A tournament figure's verdict agrees with the numbers beside it, and its reason holds where it is given."""

import re
from fractions import Fraction
from itertools import product

import pytest

from toypoker.charts import Text
from toypoker.figures import heads_up, icm_pressure, icm_river, icm_sizing, survival
from toypoker.tournament import best_bet, icm


def labels(panel):
    return [mark.text for mark in panel.marks if isinstance(mark, Text)]


def test_a_size_that_prints_as_the_stack_is_called_all_in():
    assert 19.995 < best_bet(20, 20, [30, 30.2], [3, 2, 1, 0], pot=20, air=2).bet < 20
    assert icm_sizing.by_size(stack3=30, stack4=30.2).readout == "All-in is best."
    assert icm_sizing.by_size(stack3=30, stack4=30).readout.startswith("The best bet is 19.97 of 20.")
    assert icm_sizing.by_size(air=1.151).readout.startswith("Against all-in, K must always fold")
    assert icm_sizing.by_size(air=1.149).readout.startswith("Above 19.98, K must always fold")


@pytest.mark.parametrize("stack2", [40, 49.9, 49.999, 50])
def test_factors_that_print_alike_are_called_a_tie(stack2):
    chart = icm_pressure.factors(stack2=stack2)
    cells = [float(text) for text in labels(chart.panels[0]) if re.fullmatch(r"\d\.\d\d", text)]
    tied = cells.count(max(cells))
    assert chart.readout.startswith("The highest is" if tied == 1 else f"{tied} factors tie")


@pytest.mark.parametrize("ip", [20, 32.4999, 32.49999, 32.5, 32.50001, 32.5001, 45])
def test_a_player_covers_only_if_the_stacks_print_so(ip):
    who, *stacks = re.match(r"(\w+).*? ([\d.]+)bb for IP and ([\d.]+)bb", icm_pressure.covering(ip=ip).readout).groups()
    ours, theirs = map(float, stacks)
    assert who == ("IP" if ours > theirs else "OOP" if theirs > ours else "Neither")


def test_a_regret_that_prints_as_the_limit_is_over_it():
    seen = set()
    for call in range(4180, 4220):
        chart = icm_pressure.mistakes(call=call / 10_000)
        seen.add(regret := max(map(float, labels(chart.panels[1]))))
        assert chart.readout.startswith("Neither") == (regret < 0.002)
    assert {0.001, 0.002} <= seen


def test_the_bystanders_gain_unless_k_always_folds():
    """The lines are drawn without their signs, so none may be a loss."""
    folded = 0
    for bet, short, big in product((1, 16, 19.5, 20), (1, 3, 30), (1, 5, 100)):
        chart = icm_sizing.who_pays(bet=bet, stack3=short, stack4=big)
        oop, ip, *others = (float(cell.replace("−", "-")) for cell in chart.table.rows[0])
        assert oop < 0 < ip
        if "same two stacks as after a check" in chart.readout:
            folded += 1
            steal, check = (icm([Fraction(x), 60 - x, short, big], [3, 2, 1, 0])[2:] for x in (40, 20))
            assert steal == check and others == [0, 0] and ip == -oop
        else:
            assert min(others) >= 0 and ip < -oop
    assert folded


@pytest.mark.parametrize("aim", survival.AIMS)
def test_a_simulation_is_judged_on_the_numbers_that_it_prints(aim):
    verdicts = set()
    for stack, seed in product((0.5, 1), range(1, 101)):
        readout = survival.simulation(aim=aim, stack=stack, runs=200, seed=seed).readout
        _, mean, margin, computed = map(Fraction, re.findall(r"\d+(?:\.\d+)?", readout))
        verdicts.add(inside := "inside" in readout)
        assert inside == (abs(mean - computed) <= margin), readout
    assert verdicts == {True, False}


@pytest.mark.parametrize("ante", heads_up.ANTE.options)
def test_heads_up_read_outs_at_every_stack(ante):
    for stack in heads_up.STACKS:
        readout = heads_up.by_stack(stack=stack, ante=ante).readout
        value = float(re.search(r"makes (\S+)bb", readout)[1].replace("−", "-"))
        assert ("small blind has the edge" in readout) <= (value > 0)
        assert ("big blind has the edge" in readout) <= (value < 0)
        assert "has the edge" in readout or (abs(value) <= 0.0005 and "to speak of" in readout)
        mixed = heads_up.equilibrium(stack=stack, ante=ante).readout.partition("Mixed")[2]
        assert all(0 < float(share) < 100 for share in re.findall(r"([\d.]+)%", mixed))


@pytest.mark.parametrize(
    ("stack", "ante", "all_in"), [(1, "0", True), (1.1, "0", False), (1.1, "0.125", True), (1.2, "0.125", False)]
)
def test_a_big_blind_with_nothing_behind_is_said_to_have_no_choice(stack, ante, all_in):
    for figure in (heads_up.equilibrium, heads_up.reply):
        assert ("could not fold" in figure(stack=stack, ante=ante).readout) == all_in


@pytest.mark.parametrize(
    ("figure", "amounts", "few", "many"),
    [
        (icm_sizing.by_size, {"oop": 20, "ip": 20, "pot": 20, "stack3": 3, "stack4": 50}, "14.91 of 20.", "of 400."),
        (icm_sizing.by_size, {"oop": 20, "ip": 60, "pot": 20, "stack3": 10, "stack4": 50}, "in, 20)", "in, 400)"),
        (icm_river.explorer, {"oop": 5, "ip": 9, "pot": 9, "bet": 9, "stack3": 30, "stack4": 30}, "at 5.", "at 100."),
        (icm_pressure.factors, {"stack1": 20, "stack2": 40, "stack3": 10, "stack4": 30}, "'40'", "'800'"),
    ],
)
def test_typed_chips_are_not_called_big_blinds(figure, amounts, few, many):
    for scale, said in (1, few), (20, many):
        chart = repr(figure(**{name: scale * amount for name, amount in amounts.items()}))
        assert said in chart and not re.search(r"\dbb", chart)
    assert {figure.control(name).unit for name in amounts} == {"bb or chips"}


def test_a_stack_that_is_set_against_big_blinds_must_be_in_big_blinds():
    assert icm_sizing.who_pays.control("stack3").unit == "bb"


def test_a_share_after_a_range_is_no_weight_in_the_best_reply():
    remarked, plain = heads_up.reply(hands="22+ (20.4%)"), heads_up.reply(hands="22+")
    assert remarked.panels == plain.panels and plain.panels[0].title == "Your opponent calls 5.9%"
    assert remarked.readout.startswith("Their range: 20.4% is ignored")
