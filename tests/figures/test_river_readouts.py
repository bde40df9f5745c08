"""The river figures' curves, verdicts and reasons, away from their defaults and between their sliders' steps."""

import re
from itertools import product

import pytest

from support import close
from toypoker.figures import akq, akqj, exploit, front, full_street, primer, real_rivers, two_sizes, zero_one
from toypoker.notation import bet_name
from toypoker.solver import River, solve
from toypoker.solver.holdem.spots import RAISES
from toypoker.toys import mirror
from toypoker.toys import two_sizes as formulas

ZERO = re.compile(r"(?<![\d.])0%")


def height(chart, label, x):
    (mark,) = (mark for mark in chart.panels[0].marks if mark.label == label)
    return next(y for at, y in zip(mark.xs, mark.ys, strict=True) if at == close(x))


@pytest.mark.parametrize(("p", "b"), [*product((0, 0.1, 0.25, 0.5), (0.4, 1, 2, 4))])
def test_a_curve_for_betting_is_what_the_bet_earns(p, b):
    game = River({"A": p, "Q": 1 - p}, {"K": 1, "J": 1}, 4, ip_bets=[b])
    forced, chart = solve(game, locks={"x": {"K": {bet_name(b, 4): 1}}}).ev_ip, akqj.ev_by_size(p=p, b=b)
    assert height(front.monsters(p=p), "with this bet", b) == close(forced)
    assert height(chart, "K always bets", b) == close(forced)
    assert height(chart, "IP picks the better", b) == close(solve(game).ev_ip)
    said = re.search(r"gets IP (\S+)%", chart.readout)[1]
    assert float(said.replace("−", "-")) == close(100 * forced, 0.051)
    assert ("for checking" in chart.readout) == (forced < (1 - p) / 2 + 1e-9)


@pytest.mark.parametrize("b", [0.05, 0.5, 2])
def test_the_primers_call_and_bluff_break_even_where_it_says(b):
    chart = primer.break_even(b=b)
    _, bluffs, folds = (float(share) / 100 for share in re.findall(r"([\d.]+)%", chart.readout))
    assert bluffs * (1 + b) - (1 - bluffs) * b == close(0, 0.003)
    assert folds - (1 - folds) * b == close(0, 0.003)
    assert height(chart, "call", 1) == close(1 + b)


CLOSE_CALLS = [
    (front.monsters, {"p": 0.495}, "beats never betting by less than 0.1%"),
    (front.monsters, {"p": 0.4999}, "best bet is less than 0.1%"),
    (akq.guarantee, {"bluffs": 0.333, "b": 0.5}, "Too few bluffs, at a cost of less than 0.1%"),
    (akq.guarantee, {"bluffs": 0.05, "b": 0.05}, "Too many bluffs, at a cost of less than 0.1%"),
    (akqj.best_size, {"p": 0.4999}, "best size is less than 0.1%"),
    (full_street.trap_or_shove, {"b": 0.5501}, "trap with every ace, which gains less than 0.1%"),
    (full_street.ev_by_size, {"b": 0.56}, "gives up less than 0.001%"),
    (full_street.mirrored, {"p": 0.2743}, "the bet is less than 0.1%"),
    (two_sizes.gain, {"p": 0.299}, "adds less than 0.01%"),
    (zero_one.any_size, {"hand": 0.575}, "bets less than 1%"),
    (exploit.akq_leaks, {"bluffs": 0.3333, "b": 0.5}, "next to no leak"),
    (exploit.never_trap, {"z": 0.411}, "gains less than 0.01% of the pot and risks 2.1%, so you need to be over 99%"),
    (exploit.never_trap, {"z": 0.412}, "loses less than 0.01%"),
    (real_rivers.missing_size, {"menu": "with-51"}, "with under 1% of its range"),
]


@pytest.mark.parametrize(("figure", "values", "phrase"), CLOSE_CALLS, ids=[case[0].id for case in CLOSE_CALLS])
def test_no_verdict_rests_on_a_printed_zero(figure, values, phrase):
    readout = figure(**values).readout
    assert phrase in readout
    assert not ZERO.search(readout)


@pytest.mark.parametrize("b", [0.05, 0.5, 3])
def test_a_repair_is_advised_only_if_the_table_shows_it_to_be_the_best(b):
    for error in (0, 1e-5, -2e-4, -5e-4, 1e-3, -4e-3, 0.03):
        chart = exploit.akq_leaks(bluffs=b / (1 + b) + error, b=b)
        leak = max(-error, error * b) / 2
        assert ("Repair Q first" in chart.readout) == (leak >= 2e-4)
        assert ("There is no leak" in chart.readout) == (error == 0)
        assert leak < 2e-4 or chart.table.rows[1][-1] != "0%"


def test_a_shared_leak_is_described_by_its_best_repair():
    chart = exploit.akq_leaks(value=0.6)
    assert "an extra 15%. No one hand can win back more than a third" in chart.readout
    assert [row[-1] for row in chart.table.rows] == ["0%", "5%"]


def test_an_exploit_always_has_a_risk():
    for p, b in product((0.2, 0.3, 0.4), range(5, 76, 5)):
        assert "It loses" in exploit.small_bet(p=p, raises=1, b=b / 100).readout


@pytest.mark.parametrize(("p", "stack"), [(0.39, 0.25), (0.24, 1), (0.1, 2), (0.004, 10), (0.41, 0.25), (0.21, 2)])
def test_the_reason_for_one_size(p, stack):
    sizes = [stack * tenth / 10 for tenth in range(1, 10)]
    game = River({"K": p, "J": 1 - p}, {"A": 1, "Q": 1, "T": 2}, stack, [], [*sizes, "allin"], ["allin"])
    queen, readout = solve(game).strategy("x")["Q"], two_sizes.equilibrium(p=p, stack=stack).readout
    assert queen["allin"] == close(readout.count("Q does best to bet the whole stack"))
    assert queen["x"] == close(readout.count("too many kings for Q to bet"))


def test_a_second_size_adds_something_exactly_when_it_is_used():
    """The sliders land on the window's very edge, as with 4% kings and four pots behind."""
    for stack in (0.25, 1, 1.5, 4, 9, 10, 19):
        for edge, step in product(formulas.window(stack) or (0.25,), (-0.001, 0, 0.001)):
            readout = two_sizes.gain(p=round(edge, 4) + step, stack=stack).readout
            assert readout.startswith("Two sizes") != ("adds 0%" in readout), (stack, edge, step)


def test_a_short_stack_bets_under_half_the_pot_outside_the_strip():
    assert formulas.queen_size(0.1, 0.25) < 0.5 and formulas.window(0.25) is None


def test_a_lead_does_not_need_scarce_aces():
    assert solve(River(**mirror.equilibrium(0.65, 0.25).game)).strategy("")["K"]["x"] == close(0)
    assert full_street.mirrored(p=0.65, stack=0.25).readout.startswith("OOP leads with every king")


def test_the_smallest_size_in_use_depends_on_the_raises_as_the_captions_say():
    def smallest(spot, raises):
        shown = real_rivers.result(spot, "whole", raises)["decisions"]["checked-to"]
        used = (action for action, share in zip(shown["actions"], shown["overall"], strict=True) if share > 0.02)
        return min(int(action[1:]) for action in used if action[0] == "b")

    assert {smallest(spot, "ordinary") for spot in real_rivers.LINES} <= {40, 50}
    assert min(smallest(spot, "all-in") for spot in real_rivers.LINES) < 40
    for spot in real_rivers.thin_bet.control("spot").options:
        assert [smallest(spot, raises) for raises in RAISES] == [59, 27]
        assert real_rivers.roles(real_rivers.result(spot, "whole", "all-in")["decisions"]["checked-to"])[1] > 0.6
