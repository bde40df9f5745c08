"""Learning, a round at a time: against OpenSpiel, the linear program and the best response."""

from dataclasses import replace
from itertools import islice, pairwise

import pytest
from hypothesis import given, settings

from support import close, games, reference
from toypoker.checks import InputError
from toypoker.solver import Game, River, Street, Tricks, as_linear_program, best_response, evaluate, self_play, solve
from toypoker.solver.learning.tricks import ALL_TRICKS
from toypoker.toys import kuhn

KUHN = River(**kuhn.GAME)
FLUSH = Street(cards={"hit": 1, "miss": 4}, becomes={"hit": {"J": "15"}}, ip_bets=[1])
TURN = Game({"K": 1}, {"A": 1, "J": 2, "T": 2}, 4, [Street(ip_bets=[0.5]), FLUSH])
BOARD = River("KK,QQ:0.5,AKs", "AA,KK,JTs,76s:0.3", 3, [0.5], [1], ["allin"], board="As8h4dJd6c")
METHODS = "best replies", "fictitious play", "cfr", "cfr+", "library"


def first(count, *arguments, **more):
    return list(islice(self_play(*arguments, **more), count))


def cells(by_line):
    mixes = {(line, hand): mix or {} for line, hands in by_line.items() for hand, mix in hands.items()}
    return {(*place, action): x for place, mix in mixes.items() for action, x in mix.items()}


def test_kuhn_poker_goes_as_in_openspiel():
    plain, plus = first(1000, KUHN, "cfr"), first(101, KUHN, "cfr+")
    for rounds, error in reference("self_play")["cfr"].items():
        assert 2 * plain[int(rounds) - 1].average.exploitability == close(error)
    for updates, error in reference("self_play")["cfr+"].items():
        assert 2 * plus[int(updates)].current.exploitability == close(error)


@pytest.mark.parametrize("game", [KUHN, TURN, BOARD], ids=["kuhn", "turn", "board"])
@pytest.mark.parametrize("method", METHODS[1:])
def test_the_average_nears_the_linear_programs_value(game, method):
    rounds, value = first(400, game, method), solve(game, tolerance=0).ev_ip
    last = rounds[-1].average
    assert abs(last.ev_ip - value) <= 2 * last.exploitability < rounds[0].average.exploitability / 5


@settings(max_examples=15)
@given(games)
def test_the_first_round_adds_what_each_action_would_have_gained(game):
    """The gains come from the best response's walk, which shares no arithmetic with CFR."""
    before, after = first(2, game, "cfr")
    for line, node in game.tree.decisions.items():
        for hand, evs in before.current.action_values(line).items():
            decision, own = before.current.strategy(line), before.current.reaches(line, ["OOP", "IP"][node.player])
            if evs:
                played = sum(decision[hand][action] * ev for action, ev in evs.items())
                for action, ev in evs.items():
                    added = after.regrets[line][hand][action] - before.regrets[line][hand][action]
                    assert added == close((ev - played) * decision.arrivals[hand] / own[hand], 1e-7)


@pytest.mark.parametrize("game", [KUHN, TURN, BOARD], ids=["kuhn", "turn", "board"])
def test_the_regrets_bound_the_error(game):
    for played, following in islice(pairwise(self_play(game, "cfr")), 0, 60, 7):
        regrets = sum(max(0, *own.values()) for hands in following.regrets.values() for own in hands.values())
        assert regrets / 8 <= 2 * played.number * played.average.exploitability <= regrets + 1e-9


@pytest.mark.parametrize("game", [KUHN, TURN, BOARD], ids=["kuhn", "turn", "board"])
@pytest.mark.parametrize(("method", "target"), [("best replies", "current"), ("fictitious play", "average")])
def test_a_reply_is_a_best_response(game, method, target):
    for before, after in pairwise(first(8, game, method)):
        old = getattr(before, target)
        for seat, player in enumerate(("OOP", "IP")):
            own = {line: d for line, d in after.current.decisions.items() if d.player == seat}
            assert evaluate(game, {**old.decisions, **own}).ev(player) == close(
                best_response(game, old, player).ev(player)
            )


def test_the_library_variant_is_what_solve_runs():
    with pytest.warns(UserWarning, match="not reached"):
        solved = solve(BOARD, tolerance=1e-9, max_iterations=19)
    watched = first(20, BOARD)[-1].average
    assert watched.exploitability > 1e-4 and watched.ev_ip == close(solved.ev_ip, 1e-3)
    for line in ("", "x"):  # `solve` tidies only the play against a bet
        assert cells({line: watched.strategy(line)}) == close(cells({line: solved.strategy(line)}))


@pytest.mark.parametrize("trick", vars(ALL_TRICKS))
def test_each_trick_changes_the_play_alone_and_among_the_others(trick):
    def error(tricks):
        return first(12, BOARD, tricks)[-1].average.exploitability

    assert error(Tricks(**{trick: getattr(ALL_TRICKS, trick)})) != close(error(Tricks()))
    assert error(replace(ALL_TRICKS, **{trick: 0})) != close(error(ALL_TRICKS))


@pytest.mark.parametrize("method", METHODS)
def test_locks_and_forbidden_actions_hold_in_every_round(method):
    game = replace(KUHN, forbid={"x": {"J": "b50"}})
    for played in first(6, game, method, locks={"": {"K": {"x": 0.25, "b50": 0.75}}}):
        for play in (played.current, played.average):
            assert play.strategy("")["K"]["x"] == close(0.25) and play.strategy("x")["J"]["b50"] == 0


def test_a_round_keeps_its_numbers_and_the_first_is_even():
    at_once = [(cells(r.current.decisions), cells(r.regrets)) for r in islice(self_play(KUHN), 4)]
    assert [(cells(r.current.decisions), cells(r.regrets)) for r in first(4, KUHN)] == at_once
    assert set(at_once[0][0].values()) == {0.5} and set(at_once[0][1].values()) == {0}


def test_the_mixes_go_on_where_a_hand_never_gets():
    second = first(2, KUHN, "cfr")[-1]
    assert second.current.strategy("x b50")["K"] is None and second.mixes["x b50"]["K"] == {"f": 0, "c": 1}
    assert cells(second.current.decisions).items() <= cells(second.mixes).items()


def test_bad_arguments_are_refused_before_any_round():
    assert first(3, KUHN, " CFR+ ")[-1].average == first(3, KUHN, Tricks(turns=True, clip=True, late=1))[-1].average
    for method in ("dcfr", None, 100, Tricks):
        with pytest.raises(InputError, match=r"method must be one of .*'fictitious play'"):
            self_play(KUHN, method)
    with pytest.raises(InputError, match="late must be a power from 0 to 10"):
        Tricks(late=-1)
    with pytest.raises(InputError, match="clip must be True or False, not 'no'"):
        Tricks(clip="no")
    for ask in (self_play, as_linear_program, solve, lambda x: evaluate(x, {}), lambda x: best_response(x, {}, "IP")):
        with pytest.raises(InputError, match="game must be a River or a Game, not list"):
            ask([[1, 2], [3, 4]])
