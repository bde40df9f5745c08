"""Each entry of the book's page of corrections: the right form passes, and the printed form fails."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import close, reference
from toypoker.cards import HANDS, equity
from toypoker.solver import River, evaluate, solve
from toypoker.tournament import last_stand, nuts_or_air
from toypoker.toys import alpha, full_street, raise_alpha, two_sizes

S, A = 10, 10 / 11
FULL_STREET = full_street.equilibrium(S)
TWO_SIZES = two_sizes.equilibrium(0.2, S)


def test_river_16():
    solution = solve(River(**FULL_STREET.game))
    y, z = solution.strategy("allin")["K"]["c"], solution.strategy("x")["K"]["b55"]
    beta, r = alpha(0.55), raise_alpha(S, 0.55)
    assert y == close((1 + beta) * (1 - r) * z)
    assert abs(y - (1 + beta) * z / (1 + r)) > 0.2


def test_river_17_and_18():
    def printed(a):
        return (1 - a**2) / (1 + a**2), a * (1 - a) * (1 + 2 * a) / (1 + a**2)

    def right(a):
        return 4 * (1 - a**2) / (3 + 4 * a), (1 + 2 * a) / (3 + 4 * a)

    def exploitability(y, z):
        bets = {"K": z, "J": alpha(0.55) * z}
        changed = {
            "allin": {"K": {"c": y, "f": 1 - y}, "J": {"f": 1}},
            "x": {hand: {"b55": share, "x": 1 - share} for hand, share in bets.items()},
        }
        return evaluate(River(**FULL_STREET.game), {**FULL_STREET.decisions, **changed}).exploitability

    assert printed(A) == close((0.0950, 0.1275), 5e-5)
    assert right(A) == close((0.1046, 0.4247), 5e-5)
    assert printed(0.5) == close(right(0.5))
    assert exploitability(*right(A)) < 1e-9
    assert exploitability(*printed(A)) > 1e-3


def test_river_25():
    fraction = ((1 - A) - A * math.sqrt(2 * (1 - A))) / (1 + A)
    right, printed = A / 2 + fraction, A / 2 - fraction
    assert (right, printed) == close((0.299, 0.610), 5e-4)

    def gain(p):
        game = two_sizes.equilibrium(p, S).game | {"ip_bets": [0.05, 0.1, 0.2, 0.27, 0.5, 1, "allin"]}
        return solve(River(**game)).ev_ip - two_sizes.ev_one_size(p, S)

    assert gain(right - 0.001) > 1e-5
    assert gain(right + 0.001) == close(0)
    assert gain(printed - 0.001) == close(0)


def test_river_30():
    b = two_sizes.queen_size(0.2, S)
    king = solve(River(**TWO_SIZES.game)).strategy(f"x b{100 * b:.6g}")["K"]
    y = (1 - A) * (1 - A * alpha(b)) / (0.2 * (1 + A))
    assert king["allin"] == close(y)
    assert abs(king["c"] - y) > 0.5


def test_river_32():
    def bet_minus_check(p, last_term):
        b = two_sizes.peak_size(p, S)
        y, r = two_sizes.king_raises(p, S, b), raise_alpha(S, b)
        bet = -p * (1 - y) * b - p * y * (1 + r) * b + (1 - p - alpha(b) - p * y * r) * (1 + b) + last_term(b)
        return bet - (1 - p)

    edge = two_sizes.window(S)[1]
    assert bet_minus_check(edge, alpha) == close(0)
    assert bet_minus_check(0.2, alpha) > 0.01  # an inequality inside the window
    assert bet_minus_check(edge, lambda b: A) > 0.5


def test_river_figure_10():
    p = 0.1
    one_size = solve(River(**two_sizes.equilibrium(p, S).game | {"ip_bets": [1 / math.sqrt(p) - 1]})).ev_ip
    assert one_size == close((1 - math.sqrt(p) / 2) ** 2)
    assert one_size - (2 - p + A) / 4 > 0.005


@given(st.floats(0.02, 5), st.sampled_from([0.3, 0.9, 1.1, 2]))
def test_river_akq_footnote(b, multiple):
    def king_checks(c):
        game = River(oop={"K": 1}, ip={"A": 1, "Q": 1}, stack=10, oop_bets=[c], ip_bets=[b])
        return solve(game).strategy("")["K"]["x"]

    assert king_checks(b) == close(1)
    assert king_checks(multiple * alpha(b)) == close(0 if multiple < 1 else 1)


@pytest.mark.parametrize(("example", "right"), [("3'", 111.54), ("5", 103.125), ("6", 70.27)])
def test_icm_bluffs(example, right):
    (case,) = (case for case in reference("icm")["nuts_or_air"] if case["example"] == example)
    bluffs = 100 * nuts_or_air(**case["spot"]).bluffs
    assert bluffs == close(right, 0.005)
    assert abs(bluffs - case["printed_percent"][1]) > 0.05


def test_all_in_stacks():
    after_the_blind = {row.hand - 1: row.stack for row in last_stand(9)}
    assert (after_the_blind[3], after_the_blind[5]) == (7.0, 5.5)  # printed as 6.50 and 5.00


def test_all_in_fold_values():
    rows = list(zip(last_stand(9), reference("push_fold")["last_stand"], strict=True))
    excess = [printed["printed_fold_value"] - row.fold_value for row, printed in rows]
    assert (min(excess), max(excess)) == close((0, 0.0053), 5e-5)
    changed = [
        (row.hand, hand)
        for row, printed in rows
        for hand in HANDS
        if (hand in row.shove) != (100 * equity(hand) > printed["printed_threshold_percent"])
    ]
    assert changed == [(1, "T8o"), (9, "T2o")]
