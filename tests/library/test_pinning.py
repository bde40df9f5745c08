"""An EV is shown only where the solution pins down the reply."""

from dataclasses import replace
from random import Random

import pytest

from support import close
from toypoker.solver import Game, River, Street, best_response, evaluate, solve
from toypoker.solver.arguments import read_fixed
from toypoker.solver.plan import complete
from toypoker.solver.results.action_values import known
from toypoker.solver.results.solution import measure

AKQ = River({"K": 1}, {"A": 1, "Q": 1}, 10, ip_bets=[1])
ON_A_BOARD = River("KK", "AA,QQ", 10, ip_bets=[0.5, 1], board="2c3d7h8sJc")
ALL_CHECK = {"x": {"A": {"x": 1}, "Q": {"x": 1}}}


def shown(solution):
    return {
        (line, hand, action): ev
        for line in solution.decisions
        for hand, evs in solution.action_values(line).items()
        for action, ev in known(evs).items()
    }


def test_a_range_that_is_locked_to_check_has_no_ev_for_a_bet():
    solution = solve(AKQ, locks=ALL_CHECK)
    values = solution.action_values("x")
    assert dict(values) == {"A": {"x": 1, "b100": None}, "Q": {"x": 0, "b100": None}}
    assert values.best("Q") == ("x",) and repr(values).count("bet 1 pot: no EV") == 2
    assert {row["ev"] for row in solution.to_rows() if "b100" in (row["action"], *row["line"].split())} == {None}


@pytest.mark.parametrize("tolerance", [0, 1e-3])
def test_nor_has_one_on_a_board(tolerance):
    values = solve(ON_A_BOARD, locks={"x": {"random": {"x": 1}}}, tolerance=tolerance).action_values("x")
    assert values["AsAh"] == {"x": close(1), "b50": None, "b100": None}
    assert values.table().rows == [("overpair", "+0.500", "no EV", "no EV")]


def test_a_reply_that_is_given_is_pinned():
    reply = {"x b100": {"K": {"c": 0.25, "f": 0.75}}}
    by_rule = replace(AKQ, forbid={"x b100": {"K": "f"}})
    for solution, bluff in (
        (solve(AKQ, locks=ALL_CHECK | reply), 0.5),
        (evaluate(AKQ, ALL_CHECK | reply), 0.5),
        (best_response(AKQ, {"x b100": {"K": {"c": 1}}}, "IP"), -1),
        (solve(by_rule, locks=ALL_CHECK), -1),
    ):
        assert solution.action_values("x")["Q"]["b100"] == close(bluff)
    assert best_response(AKQ, ALL_CHECK, "OOP").action_values("x")["Q"]["b100"] is None


def test_a_reply_that_is_locked_for_only_some_hands_is_not():
    game = replace(AKQ, oop={"K": 1, "J": 1})
    assert solve(game, locks=ALL_CHECK | {"x b100": {"J": {"f": 1}}}).action_values("x")["A"]["b100"] is None


def test_card_removal_can_keep_a_bet_from_one_hand():
    """Only the ace bets, so OOP's own ace never has to reply. The others' bets would meet that ace."""
    game = River({"A": 1, "K": 1}, {"A": 1, "Q": 1}, 10, ip_bets=[1], shared_deck=True)
    values = solve(game, locks={"x": {"A": {"b100": 1}, "Q": {"x": 1}}}).action_values("x")
    assert (values["A"]["b100"], values["Q"]["b100"]) == (close(1), None)


def test_a_call_needs_no_reply_unless_a_street_follows():
    game = Game({"K": 1}, {"A": 1, "Q": 1}, 10, [Street(ip_bets=[1]), Street(ip_bets=[1])])
    folds = {"x b100": {"K": {"f": 1}}}
    assert solve(AKQ, locks=folds).action_values("x b100")["K"].keys() == {"f", "c"}
    assert None not in solve(AKQ, locks=folds).action_values("x b100")["K"].values()
    assert solve(game, locks=folds).action_values("x b100")["K"] == {"f": 0, "c": None}


def test_a_raise_that_is_only_a_threat_gives_no_range_to_measure_against():
    game = River({"A": 1, "J": 1}, {"K": 1, "Q": 1}, 3, ip_bets=[1], raises=["allin"])
    solution = solve(game, locks={"x": {"K": {"x": 1}, "Q": {"x": 1}}})
    assert not solution.comes_up("x b100 allin")
    assert set(solution.action_values("x b100 allin").values()) == set(solution.equities("x b100 allin").values())
    assert set(solution.equities("x b100 allin").values()) == {None}


def random_game(random):
    def hands():
        return {rank: random.uniform(0.1, 2) for rank in random.sample(range(2, 9), 4)}

    streets = [Street([random.uniform(0.2, 2)], [random.uniform(0.2, 2), "allin"], ["allin"])]
    streets += [Street(ip_bets=[1])] * (random.random() < 0.3)
    return Game(hands(), hands(), random.uniform(2, 6), streets, shared_deck=random.random() < 0.5)


def with_other_threats(solution, random):
    """Another equilibrium: each change to a play that no deal meets is kept if nobody can exploit it."""
    game, strategy = solution.game, {line: dict(decision) for line, decision in solution.decisions.items()}
    for line, node in game.tree.decisions.items():
        for hand, arrival in solution.strategy(line).arrivals.items():
            strategy[line][hand] = strategy[line][hand] or {next(iter(node.children)): 1}
            if not arrival:
                changed = strategy | {line: strategy[line] | {hand: {random.choice(list(node.children)): 1}}}
                filled = {
                    at: {h: mix or {next(iter(game.tree.decisions[at].children)): 1} for h, mix in mixes.items()}
                    for at, mixes in changed.items()
                }
                if evaluate(game, filled).exploitability < 1e-9:
                    strategy = filled
    return measure(game, complete(game.tree, game.deal, read_fixed(game.tree, game.deal, "", strategy), ()), {})


def test_equilibria_with_different_threats_show_the_same_evs():
    hidden_and_different = 0
    for random in map(Random, range(12)):
        one = solve(game := random_game(random))
        other = with_other_threats(one, random)
        assert other.exploitability < 1e-9 and shown(other) == close(shown(one), 1e-7)
        first, second = (shown(evaluate(game, solution)) for solution in (one, other))
        hidden_and_different += sum(abs(first[key] - second[key]) > 0.01 for key in first.keys() & second.keys())
    assert hidden_and_different > 10


def test_the_exact_and_the_approximate_method_show_the_same_evs():
    game = replace(ON_A_BOARD, oop_bets=[0.5], ip_bets=[0.25, 0.5, 1], raises=["allin"], stack=2)
    exact, approximate = solve(game, tolerance=0), solve(game, tolerance=1e-4)
    assert shown(approximate) == close(shown(exact), 0.01)
    assert {action for _, _, action in shown(exact)} == {"x", "b100", "f", "c"}
    first, second = (evaluate(game, one).action_values("x")["AsAh"]["b25"] for one in (exact, approximate))
    assert abs(first - second) > 0.02


def test_a_lock_on_one_rare_hand_is_no_trace():
    game = replace(ON_A_BOARD, ip="AA,QQ,JdJh:0.01", ip_bets=[1, "allin"], forbid={"x": {"AA,QQ": "allin"}})
    solution = solve(game, locks={"x": {"JdJh": {"allin": 1}}})
    assert solution.strategy("x").overall()["allin"] < 0.001 and solution.comes_up("x allin")
    assert solution.action_values("x")["JdJh"]["allin"] == close(1, 0.05)
