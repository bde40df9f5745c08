"""Work that is too large is refused before it starts, slow work shows, and a bad cache only costs time."""

import signal
import subprocess
import sys
import threading
import time
import tracemalloc
from contextlib import nullcontext
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import close, games
from toypoker import progress
from toypoker.charts.prepared import Prepared
from toypoker.checks import InputError, InputWarning, doubts
from toypoker.solver import (
    Game,
    River,
    Solution,
    Street,
    as_linear_program,
    best_response,
    evaluate,
    linear_program,
    self_play,
    solve,
)
from toypoker.tournament import icm, nuts_or_air
from toypoker.toys import akq, akqj, full_street, streets, two_sizes

pytestmark = pytest.mark.filterwarnings("error")

UNEVEN = Random(0).sample(range(1000, 100_000), 14)


def test_exact_icm_is_refused_by_the_length_of_its_fractions():
    with pytest.raises(InputError, match=r"exact ICM for 14 players .* give floats instead"):
        icm(map(Fraction, UNEVEN), range(14, 0, -1))
    assert sum(icm(UNEVEN, range(14, 0, -1))) == close(105)
    assert icm([Fraction(10**6)] * 14, range(14, 0, -1)) == [Fraction(15, 2)] * 14


def test_stacks_too_safe_for_floats_are_refused():
    assert nuts_or_air(10**8, 10**8, UNEVEN[:12], [1] * 13, pot=10, bet=10).bubble_factor == close(1, 1e-4)
    with pytest.raises(InputError, match="floats cannot tell the endings apart"):
        nuts_or_air(10**8, 10**8, [1] * 60, [1] * 61, pot=10, bet=10)


def test_a_large_field_is_refused_or_takes_little_memory():
    with pytest.raises(InputError, match="stacks is too long: the limit is 100,000"):
        icm([100] * 300_000, [1])
    tracemalloc.start()
    equities, peak = icm([100, 0] * 30_000, [30_000]), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert equities[:2] == close([1, 0]) and peak < 20e6


def test_a_raise_below_the_minimum_is_solved_with_a_warning():
    with pytest.warns(InputWarning, match="from 2 to 2.5 pots, below the legal minimum of 4") as said:
        game = River({"K": 1}, {"A": 1, "Q": 1}, 3, ip_bets=[2], raises=[0.1])
    assert [warning.filename for warning in said] == [__file__]
    assert game.tree.decisions["x b200 r10"].stakes == (2.5, 2)
    assert solve(game).ev_ip == close(5 / 6)


AKQ = {"K": 1}, {"A": 1, "Q": 1}


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (
            lambda: River(*AKQ, 3, ip_bets=[75]),
            "ip_bets: 75 is taken as 75 pots, which is all-in; for 75% .* 0.75",
        ),
        (lambda: River(*AKQ, 100, ip_bets=[33, 75, 150]), "ip_bets: 33 is taken as 33 pots; for 33%"),
        (lambda: River(*AKQ, 3, oop_bets=[0.5, 10, "allin"]), "oop_bets: 10 is taken as 10 pots"),
        (lambda: River(*AKQ, 3, ip_bets=[1], raises=[Fraction(60)]), "raises: 60 is taken as 60 pots"),
        (lambda: River("AA", "KK", 3, ip_bets=[75], board="2c7d9hJsQs"), "ip_bets: 75"),
        (lambda: Game(*AKQ, 3, [Street(ip_bets=[1]), Street(ip_bets=[75])]), "ip_bets: 75"),
        (lambda: akq.equilibrium(75), "b: 75 is taken as 75 pots; for 75%"),
        (lambda: akqj.equilibrium(0.1, 75, stack=3), "b: 75 is taken as 75 pots, which is all-in"),
        (lambda: full_street.equilibrium(10, 55), "b: 55"),
        (lambda: two_sizes.ev_ip(0.2, 10, 56), "b: 56"),
        (lambda: streets.geometric(4, 2, first=50), "first: 50"),
    ],
)
def test_a_size_that_looks_like_a_percentage_gets_a_warning(call, said):
    with pytest.warns(InputWarning, match=said) as warned:
        call()
    assert [warning.filename for warning in warned] == [__file__]


@pytest.mark.parametrize(("stack", "size"), [(3, 5), (30, 19), (75, 75), (100, 50 * 2**0.5), (3, "allin")])
def test_an_overbet_or_a_plain_all_in_gets_none(stack, size):
    with doubts() as said:
        River(*AKQ, stack, ip_bets=[size], raises=["25x"])
    assert not said


@given(st.integers(1, 30), st.integers(2, 12), st.integers(1, 12))
def test_the_warning_follows_the_rule_counted_in_chips(bet, tenths, stack):
    levels, short = [0, Fraction(bet, 10)], False
    while (following := levels[-1] + Fraction(tenths, 10) * (1 + 2 * levels[-1])) < stack:
        short |= following - levels[-1] < levels[-1] - levels[-2]
        levels.append(following)
    with doubts() as said:
        River({"K": 1}, {"A": 1}, stack, ip_bets=[bet / 10], raises=[tenths / 10])
    assert len(said) == short


@pytest.mark.parametrize("shown", [True, False])
def test_a_slow_exact_solve_shows_its_clock(monkeypatch, capsys, shown):
    real, printed, threads = linear_program.backend, [], threading.active_count()

    def slow(program):
        for _ in range(1000 if shown else 20):
            time.sleep(0.02)
            printed.append(capsys.readouterr().err)
            if printed[-1]:
                break
        return real(program)

    monkeypatch.setattr(progress, "QUIET_SECONDS", 0.04)
    monkeypatch.setattr(linear_program, "backend", slow)
    assert solve(River({"K": 1}, {"A": 1, "Q": 1}, 1, ip_bets=[1]), progress=shown).ev_ip == close(0.75)
    assert ("Solving exactly: 00:" in "".join(printed)) == shown
    assert threading.active_count() <= threads + 1  # tqdm keeps one of its own


def three_streets(hands):
    ladder = dict.fromkeys(range(1, hands + 1), 1)
    return Game(ladder, ladder, 100, [Street([0.5, 1], [0.5, 1])] * 3)


@pytest.mark.parametrize(
    ("hands", "limit"), [(110, "3,012,900, and the limit is 3,000,000"), (28, "76,664, .* 75,000")]
)
def test_an_exact_solve_that_would_not_finish_is_refused(hands, limit):
    game = three_streets(hands)
    if hands < 100:
        game = replace(game, streets=[Street([0.3, 0.6, 1], [0.3, 0.6, 1], ["allin"])] * 3)
    with pytest.raises(InputError, match=f"too large: .* × endings is {limit}"):
        solve(game)


@pytest.mark.parametrize(
    "walk",
    [
        lambda solution: evaluate(solution.game, solution),
        lambda solution: best_response(solution.game, solution, "IP"),
        lambda solution: as_linear_program(solution.game),
        lambda solution: next(self_play(solution.game)).average,
        Solution.to_rows,
        Solution.to_dict,
    ],
)
def test_a_walk_through_a_large_game_has_a_clock(monkeypatch, walk):
    solution, shown = solve(River(*AKQ, 1, ip_bets=[1])), []
    monkeypatch.setattr("toypoker.solver.game.clock", lambda on, words: shown.append(on) or nullcontext())
    walk(solution)
    monkeypatch.setattr("toypoker.solver.game.QUICK_SIZE", 0)
    walk(solution)
    assert shown == [False, True]


def test_a_large_program_gives_the_same_value_by_its_own_method(monkeypatch):
    by_simplex = solve(game := three_streets(4))
    monkeypatch.setattr(linear_program, "SLOW", 0)
    solution = solve(game, progress=False)
    assert solution.ev_ip == close(by_simplex.ev_ip) and solution.exploitability < 1e-9


@settings(max_examples=25)
@given(games, st.sampled_from(["free", "locked", "forbidden", "supposed"]))
def test_a_condensed_program_has_the_same_value_and_prices_that_prove_it(game, kind):
    node = [*game.tree.decisions.values()][-1]
    hand, (first, *others) = game.deal.hands[node.player][0], node.children
    more = {}
    if kind == "locked":
        more = {"locks": {node.line: {hand: dict.fromkeys(node.children, 1 / len(node.children))}}}
    elif kind == "forbidden" and others:
        game = replace(game, forbid={node.line: {hand: first}})
    elif kind == "supposed" and game.tree.children.keys() > {"x"}:
        more = {"suppose": {"x": 0.3}}
    whole = solve(game, **more)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(type(game.deal), "suits_condensing", True)
        condensed, optimum = solve(game, **more), (program := as_linear_program(game)).solve()
    assert condensed.ev_ip == close(whole.ev_ip, 1e-7) and condensed.exploitability < 1e-7
    bounds = dict(zip(program.flows, program.for_scipy()["b_eq"], strict=True))
    assert sum(optimum.prices[row] * bound for row, bound in bounds.items()) == close(optimum.value, 1e-7)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_stops_a_large_program_and_leaves_nothing_running(monkeypatch):
    started, talk = [], subprocess.Popen.communicate

    def interrupted(process, *arguments, **more):
        started.append(process)
        threading.Timer(0.1, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
        return talk(process, *arguments, **more)

    monkeypatch.setattr(subprocess.Popen, "communicate", interrupted)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    with pytest.raises(KeyboardInterrupt):
        solve(three_streets(40), progress=False)
    signal.signal(signal.SIGINT, usual)
    assert [process.wait() for process in started] == [-signal.SIGKILL]


@pytest.fixture
def counted(monkeypatch, tmp_path):
    """A prepared result, and the keys that it has computed."""
    monkeypatch.setenv("TOYPOKER_CACHE", str(tmp_path / "cache"))
    computed = []

    def result(key):
        computed.append(key)
        return {"key": [key]}

    result.__module__ = "toypoker.checks"
    return Prepared(result, ("a",)), computed


@pytest.mark.parametrize("damage", [b"", b'{"key":[', b"\0\0\0", b"\xff"])
def test_a_damaged_file_in_the_cache_is_replaced(counted, tmp_path, damage):
    result, computed = counted
    whole = result.text("a")
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(damage)
    assert result.text("a") == result.text("a") == whole == '{"key":["a"]}'
    assert computed == ["a", "a"]


def test_a_cache_that_cannot_be_written_loses_no_work(counted, tmp_path):
    (tmp_path / "cache").write_text("A file in the folder's place, which stops even root.")
    assert counted[0]("a") == {"key": ["a"]}
