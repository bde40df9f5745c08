"""A game's linear program by name: its unknowns and prices are an equilibrium, and its rows mean what they say."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from scipy.optimize import linprog

from support import close, games
from toypoker.checks import InputError
from toypoker.solver import Game, River, Street, as_linear_program, evaluate
from toypoker.toys import kuhn

KUHN = River(**kuhn.GAME)
FLUSH = Street(cards={"hit": 1, "miss": 4}, becomes={"hit": {"J": "15"}}, oop_bets=[0.5], ip_bets=[1])


def assert_names_give_an_equilibrium(game):
    optimum, strategy = as_linear_program(game).solve(), {}
    for line, node in game.tree.decisions.items():
        for hand in game.deal.hands[node.player]:
            names = {action: f"{hand}: {child.line}" for action, child in node.children.items()}
            weights = {
                action: optimum.unknowns[f"x[{name}]"] if node.player else optimum.prices.get(f"OOP {name}", 0)
                for action, name in names.items()
            }
            weights = {action: weight for action, weight in weights.items() if weight > 1e-10}
            mix = {action: weight / sum(weights.values()) for action, weight in weights.items()}
            strategy.setdefault(line, {})[hand] = mix or {next(iter(names)): 1}
    measured = evaluate(game, strategy)
    assert measured.exploitability < 1e-7 and measured.ev_ip == close(optimum.value, 1e-7)


@settings(max_examples=25)
@given(games)
def test_the_unknowns_and_the_prices_are_an_equilibrium(game):
    assert_names_give_an_equilibrium(game)


@pytest.mark.parametrize(
    "game",
    [
        Game({"K": 1}, {"A": 1, "J": 2, "T": 2}, 4, [Street(ip_bets=[0.5]), FLUSH]),
        River("KK,AKs", "AA,76s", 3, [0.5], [1], ["allin"], board="As8h4dJd6c"),
        replace(KUHN, forbid={"": {"J": "b50"}, "x": {"J": "b50"}}),
    ],
    ids=["streets", "board", "forbidden"],
)
def test_any_kind_of_game(game):
    assert_names_give_an_equilibrium(game)


def test_scipy_takes_it_in_the_order_of_the_names():
    program = as_linear_program(KUHN)
    arguments = program.for_scipy()
    assert -linprog(**arguments).fun == close(19 / 36)
    optimum = program.solve()
    assert -arguments["A_ub"] @ list(optimum.unknowns.values()) == close(list(optimum.slacks.values()))
    for matrix, rows in ((arguments["A_ub"], program.limits), (arguments["A_eq"], program.flows)):
        named = [{u: x for u, x in zip(program.unknowns, row, strict=True) if x} for row in matrix.toarray()]
        assert named == [dict(terms) for terms in rows.values()]
    arguments["c"][0] = 5  # a student's experiment leaves the program as it was
    assert program.solve().value == close(19 / 36)


def test_a_flows_price_is_what_the_decision_adds():
    prices = as_linear_program(KUHN).solve().prices
    assert sum(price for row, price in prices.items() if row.startswith("IP")) == close(19 / 36)


def test_it_prints_as_equations():
    text = repr(as_linear_program(KUHN))
    assert "v[Q: x b50] <= 1/4 x[K: x b50] - 1/12 x[J: x b50]\n" in text
    assert "v[K] <= v[K: x b50]\n" in text and "x[J: x x] + x[J: x b50] = 1\n" in text


def test_a_game_too_large_to_solve_exactly_is_refused():
    wide = dict.fromkeys(range(1, 1001), 1)
    with pytest.raises(InputError, match="too large"):
        as_linear_program(River(wide, wide, 1, [1], [1]))
