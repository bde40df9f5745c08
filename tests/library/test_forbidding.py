"""Games in which some hands may not take some actions, and raises given as multiples."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import close, games, reference
from toypoker.checks import InputError, InputWarning, doubts
from toypoker.solver import River, best_response, evaluate, solve

SMALL = River(**reference("real_rivers")["cases"][2]["game"] | {"oop_bets": [0.5]})
AKQ = River({"K": 1}, {"A": 1, "Q": 1}, 3, ip_bets=[1, "allin"])


def forbidding(game, data):
    forbid = {}
    for node in game.tree.decisions.values():
        if len(node.children) > 1 and data.draw(st.booleans()):
            hands = data.draw(st.lists(st.sampled_from(game.deal.hands[node.player]), min_size=1, max_size=20))
            forbid[node.line] = dict.fromkeys(hands, data.draw(st.sampled_from(list(node.children))))
    with doubts():
        return replace(game, forbid=forbid)


def assert_obeyed(solution):
    for line, by_hand in solution.game.forbid.items():
        for hand, action in by_hand.items():
            assert not (solution.strategy(line)[hand] or {}).get(action)


def test_an_ace_that_may_not_shove_gets_the_smaller_bet_s_value():
    assert solve(AKQ).ev_ip == close(0.875)
    assert solve(replace(AKQ, forbid={"x": {"A": "all-in"}})).ev_ip == close(0.75)
    assert solve(replace(AKQ, forbid={"x": {"A": ["allin", "b100"]}})).ev_ip == close(0.5)


def test_a_king_that_may_not_fold_pays_off_the_shove():
    game = replace(AKQ, forbid={"x allin": {"K": "fold"}})
    assert solve(game).ev_ip == close(2)
    assert_obeyed(best_response(replace(game, forbid={"x allin": {"K": "f"}}), solve(game), "OOP"))


@settings(max_examples=60)
@given(games, st.data())
def test_the_lp_against_the_best_response(game, data):
    solution = solve(forbidding(game, data))
    assert solution.exploitability < 1e-7
    assert_obeyed(solution)


@settings(max_examples=15)
@given(st.data())
def test_cfr_against_the_lp(data):
    game = forbidding(SMALL, data)
    exact, near = solve(game, tolerance=0), solve(game, progress=False)
    assert near.ev_ip == close(exact.ev_ip, 2e-3) and near.exploitability <= 1e-3
    assert_obeyed(near)


def test_forbidding_a_size_to_every_hand_takes_it_off_the_menu():
    forbidden, removed = replace(SMALL, forbid={"": {"random": "b50"}}), replace(SMALL, oop_bets=[])
    assert solve(forbidden, tolerance=0).ev_ip == close(solve(removed, tolerance=0).ev_ip)


def test_such_a_game_comes_back_from_json():
    data = json.loads(json.dumps(solve(replace(AKQ, forbid={"x": {"A": ["allin"]}})).to_dict()))
    assert evaluate(River(**data["game"]), data["strategy"]).exploitability < 1e-9


@pytest.mark.parametrize(
    ("forbid", "locks", "cause"),
    [
        ({"x": {"A": "b50"}}, None, "the choices there are"),
        ({"x": {"J": "x"}}, None, "never holds 'J'"),
        ({"b100": {"A": "x"}}, None, "not a decision"),
        ({"x b100": {"K": ["f", "c"]}}, None, "leaves K no action"),
        ({"x": {"A": 0}}, None, "must be a list"),
        ({"x": {"A": "x"}}, {"x": {"A": {"x": 1}}}, "which the game forbids"),
    ],
)
def test_what_does_not_fit_is_named(forbid, locks, cause):
    with pytest.raises(InputError, match=cause):
        solve(replace(AKQ, forbid=forbid), locks=locks)


def test_a_multiple_is_of_the_bet_or_raise_that_it_faces():
    node = replace(AKQ, stack=10, ip_bets=[0.5], raises=["2.5X"]).tree.decisions["x b50"]
    stakes = []
    while len(node.children) == 3:
        stakes.append(max((node := [*node.children.values()][-1]).stakes))
    assert stakes == close([1.25, 3.125, 7.8125, 10])


def test_a_multiple_is_only_for_a_raise_and_must_raise():
    with pytest.raises(InputError, match="must be a fraction of the pot"):
        replace(AKQ, ip_bets=["2x"])
    with pytest.raises(InputError, match="more than 1x"):
        replace(AKQ, raises=["1x"])
    with pytest.warns(InputWarning, match="below the legal minimum"):
        replace(AKQ, raises=["1.5x"])
