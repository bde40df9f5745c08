"""The blocker toy against the solver on real cards, and counted blockers against the solver's EVs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import close, reference, sizes
from toypoker.cards.board import read_board
from toypoker.charts.blocker_panels import blocking
from toypoker.charts.digest import holders, range_at
from toypoker.checks import InputError
from toypoker.solver import River, evaluate, solve
from toypoker.toys import blockers

BOARD = "Qh9h4c7s2h"
inner = st.floats(0.05, 0.95)


def game(b, oop, ip):
    return River(oop, ip, b, ip_bets=["allin"], board=BOARD)


def value_game(b, r, s):
    return game(b, {"Ah9c": s, "AsQc": 1 - s}, {"AhKh": r, "KhJh": 1 - r, "JsTs": 1})


def assert_equilibrium(river, play, kings, bets):
    calls = dict(zip(kings, (play.plain_calls, play.blocker_calls), strict=True))
    strategy = {
        "x": {hand: {"allin": share, "x": 1 - share} for hand, share in bets.items()},
        "x allin": {hand: {"c": share, "f": 1 - share} for hand, share in calls.items()},
    }
    measured = evaluate(river, strategy)
    assert measured.exploitability < 1e-9
    assert measured.ev_ip == close(play.ev_ip) == solve(river, tolerance=0).ev_ip


@settings(max_examples=40)
@given(sizes, inner, inner)
def test_blocking_value(b, r, s):
    play = blockers.blocking_value(b, r, s)
    assert_equilibrium(value_game(b, r, s), play, ["AsQc", "Ah9c"], {"AhKh": 1, "KhJh": 1, "JsTs": play.bluffs})


@settings(max_examples=40)
@given(sizes, inner, inner)
def test_blocking_bluffs(b, r, s):
    play = blockers.blocking_bluffs(b, r, s)
    plain = min(play.bluffs, 1 - r)
    river = game(b, {"QcJs": s, "9c8c": 1 - s}, {"AhKh": 1, "JsTs": r, "JdTd": 1 - r})
    bets = {"AhKh": 1, "JdTd": plain / (1 - r), "JsTs": (play.bluffs - plain) / r}
    assert_equilibrium(river, play, ["9c8c", "QcJs"], bets)


@settings(max_examples=20)
@given(sizes, inner, inner)
def test_kings_that_play_alike(b, r, s):
    def alike(call):
        return solve(value_game(b, r, s), locks={"x allin": {"random": {"c": call, "f": 1 - call}}}, tolerance=0).ev_ip

    best = 1 / (1 + b)
    assert alike(best) == close(blockers.ev_if_hidden(b, r, s))
    assert min(alike(0.9 * best), alike(0.9 * best + 0.1)) >= alike(best) - 1e-9


@given(inner, inner)
def test_the_ev_rises_to_the_peak_and_then_falls(r, s):
    peak = blockers.peak(r, s)

    def rises(b):
        return blockers.blocking_value(b * 1.001, r, s).ev_ip > blockers.blocking_value(b, r, s).ev_ip - 1e-15

    assert all(rises(b) for b in (0.01, 0.3, 1, 3, 10, 100) if not peak or b < peak / 1.001)
    assert not peak or r < 1.01 * s or not rises(peak)


def test_a_share_is_inside_0_and_1():
    with pytest.raises(InputError, match="s must be above 0 and below 1"):
        blockers.blocking_value(1, 0.5, 1)


def test_counting_blockers_gives_the_solver_s_equity_and_ev():
    solution = solve(River(**reference("real_rivers")["cases"][0]["game"]), progress=False)
    bets, board = range_at(solution, "x b75", 1), read_board(solution.game.board)
    callers = holders(solution, "x b75")[::7]
    assert len(callers) > 40
    for holder in callers:
        equity = blocking(holder.hand, bets, board).equity
        assert (holder.equity, holder.evs["c"], holder.evs["f"]) == close((equity, 2.5 * equity - 0.75, 0))


def test_value_ties_and_bluffs_are_kept_apart():
    seen = blocking("AhQc", {"AhKh": 1, "KhJh": 0.5, "AsQd": 1, "JsTs": 1, "JcQc": 0.25, "8s8d": 0}, read_board(BOARD))
    assert [list(part.hands) for part in seen] == [["AhKh", "KhJh"], ["AsQd"], ["JsTs", "JcQc"]]
    assert [part.share for part in seen] == close([2 / 3, 0, 0.2])
