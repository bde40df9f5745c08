"""The closed forms for several streets and for draws, against the LP."""

from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from support import close, stacks
from toypoker.checks import InputError
from toypoker.notation import bet_name
from toypoker.solver import Game, Street, solve
from toypoker.toys import akqj, alpha, draws, streets

sizes = st.one_of(st.sampled_from([0.5, 1]), st.floats(0.05, 3))
rivers = st.just(0) | sizes
plans = st.lists(sizes, min_size=1, max_size=4)
counts = st.integers(1, 3)
inner = st.floats(0.01, 0.99)
chances = st.one_of(st.sampled_from([0, 9 / 44, 0.5]), st.floats(0.01, 0.5))


def nuts_or_air(v, menus, stack=draws.DEEP, p=0):
    return Game({"A": p, "Q": 1 - p}, {"K": v, "J": 1 - v}, stack, [Street(ip_bets=menu) for menu in menus])


@given(inner, plans)
def test_the_value_and_both_players_frequencies(v, bets):
    game, value = nuts_or_air(v, [[b] for b in bets]), streets.ev_ip(v, bets)
    assert solve(game).ev_ip == close(value, 1e-8)
    betting, calling = [1, *streets.betting(v, bets)], [1, *streets.calling(v, bets)]
    ip, oop, line = {}, {}, "x"
    for k, bet in enumerate(bet_name(b, draws.DEEP) for b in bets):
        bluffs, calls = (betting[k + 1] - v) / (betting[k] - v), calling[k] and calling[k + 1] / calling[k]
        ip[line] = {"K": {bet: 1}, "J": {bet: bluffs, "x": 1 - bluffs}}
        oop[f"{line} {bet}"] = {"Q": {"c": calls, "f": 1 - calls}}
        line += f" {bet} c x"
    assert [solve(game, locks=locks).ev_ip for locks in (ip, oop)] == close([value] * 2, 1e-8)


@given(inner, stacks, counts, st.lists(sizes, max_size=2))
def test_no_size_on_the_menu_beats_the_geometric_one(v, stack, n, others):
    bets = streets.geometric(stack, n)
    assert streets.final_pot(bets) == close(1 + 2 * stack)
    solved = solve(nuts_or_air(v, [[*others, bets[0], "allin"]] * n, stack))
    assert solved.ev_ip == close(streets.ev_ip(v, bets), 1e-6)  # sizes that agree to six digits are one action


@given(inner, stacks, st.integers(2, 3), sizes)
def test_a_first_bet_of_ones_own(v, stack, n, first):
    bets = streets.geometric(stack, n, first)
    game = nuts_or_air(v, [[b] if b else [] for b in bets], stack)
    assert streets.final_pot(bets) == close(1 + 2 * stack)
    assert solve(game).ev_ip == close(streets.ev_ip(v, bets), 1e-8)


@given(inner, stacks)
def test_more_streets_rise_to_the_ceiling(v, stack):
    evs = [streets.ev_ip(v, streets.geometric(stack, n)) for n in (1, 2, 3, 10, 5000)]
    assert evs == sorted(evs) and 0 <= streets.ceiling(v, stack) - evs[-1] < 1e-3


def test_the_published_values_and_exact_fractions():
    assert [streets.ev_ip(0.2, streets.geometric(4, n)) for n in (1, 2, 3)] == close([0.36, 0.45, 0.4928], 5e-5)
    assert streets.betting(Fraction(1, 5), [Fraction(1)] * 2) == [Fraction(9, 20), Fraction(3, 10)]


@given(st.floats(0.01, 0.18), st.just(0) | st.floats(0.001, 0.7), sizes, counts)
def test_traps(v, p, b, n):
    assert solve(nuts_or_air(v, [[b]] * n, p=p)).ev_ip == close(streets.ev_with_traps(v, p, b, n), 1e-8)


@given(st.just(0) | st.floats(0.001, 0.7), stacks, counts, st.lists(st.floats(0.7, 1.4), max_size=2))
def test_no_size_near_it_beats_the_best_against_traps(p, stack, n, factors):
    best = streets.best_size(p, stack, n)
    assume(best is None or 1e-3 < best < 20)
    menu = [(best or 0.2) * factor for factor in (*factors, 1)]
    solved = solve(nuts_or_air(0.1, [[*menu, "allin"]] * n, stack, p))
    assert solved.ev_ip == close(streets.ev_with_traps(0.1, p, best or 0, n), 1e-6)
    assert streets.best_size(p, stack, 1) == pytest.approx(akqj.best_size(p, stack))


@given(st.floats(0, 1), sizes, rivers)
def test_a_face_up_draw_gains_nothing_from_the_river(e, b, r):
    assert solve(Game(**draws.protection_game(0, e, b, r))).ev_ip == close(draws.ev_draw(e, b), 1e-8)


@given(chances, sizes, rivers)
def test_hidden_draws_and_their_price(e, b, r):
    assert solve(Game(**draws.hidden_game(e, b, r))).ev_ip == close(draws.ev_draw(e, b, r), 1e-8)
    most = draws.price(e, r)
    assume(e and (most or 0) < 10)

    def facing(size):
        return solve(Game(**draws.hidden_game(e, size, r)), locks={"": {"K": {bet_name(size, draws.DEEP): 1}}}).ev_ip

    assert facing(b) == close(max(0, draws.call_value(e, b, r)), 1e-8)
    assert facing(50) > 0 if most is None else facing(0.99 * most) > 1e-6 > facing(most)


@given(inner, inner, sizes, rivers)
def test_protection(a, e, b, r):
    game = Game(**draws.protection_game(a, e, b, r))
    for action, size in (("x", 0), (bet_name(b, draws.DEEP), b)):
        assert solve(game, locks={"": {"K": {action: 1}}}).ev_oop == close(draws.ev_protecting(a, e, size, r), 1e-8)


@given(inner, st.floats(0.01, 0.45), sizes, rivers)
def test_the_price_is_the_best_size_and_pays_only_under_the_limit(a, e, other, r):
    arguments, most = draws.protection_game(a, e, other, r), draws.price(e)
    arguments["streets"][0]["oop_bets"] += [0.9 * most, 1.1 * most, most]
    best = most if a < draws.protection_limit(e, r) else 0
    assert solve(Game(**arguments)).ev_oop == close(draws.ev_protecting(a, e, best, r), 1e-6)


@given(st.floats(0.01, 0.12), st.floats(0.01, 0.3), chances, sizes, rivers)
def test_bluffs(a, d, e, b, r):
    play, game, bet = draws.bluffs(a, d, e, b, r), Game(**draws.bluffing_game(a, d, e, b, r)), bet_name(b, draws.DEEP)
    shares = {"A": 1, "J": play.draws / d, "T": play.air / (1 - a - d)}
    locks = {"x": {hand: {bet: share, "x": 1 - share} for hand, share in shares.items()}}
    assert (solve(game).ev_ip, solve(game, locks=locks).ev_ip) == close((play.ev_ip, play.ev_ip), 1e-8)
    only_air = solve(game, locks={"x": {"J": {"x": 1}}}).ev_ip
    assert play.ev_ip - only_air == close(play.draws * e * alpha(b) * (1 + alpha(r)), 1e-8)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: streets.ev_with_traps(0.5, 0, 1, 2), "at most 0.4444, or IP is short of air"),
        (lambda: streets.geometric(4, 0), "streets must be a whole number"),
        (lambda: streets.geometric_size(4, 2.5), "streets must be a whole number"),
        (lambda: streets.ev_ip(0.2, [1, -1]), r"bets\[1\] must be"),
        (lambda: streets.ev_ip(20, [1]), "v must be a number from 0 to 1"),
        (lambda: draws.bluffs(0.5, 0.5, 0.2, 1, 1), "short of air"),
        (lambda: draws.price(9), "e must be a number from 0 to 1"),
        (lambda: draws.price(0.6, 1), "e must be a number from 0 to 1/2"),
    ],
)
def test_a_formula_refuses_what_it_does_not_cover(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
