"""A whole range is held to a frequency, and the solver chooses the hands."""

from dataclasses import replace
from random import Random

import pytest

from support import close
from toypoker.checks import InputError
from toypoker.solver import River, evaluate, solve
from toypoker.toys.odds import alpha, pot_odds

BOARD = "2c3d7h8sJc"
CARDS = River(
    "KK, 77, 65s, AJs", "AA, JJ, QQ, T9s, A8s", 4, [0.5, "allin"], [0.5, "allin"], [0.6, "allin"], board=BOARD
)


@pytest.mark.parametrize("share", [0.02, 0.3])
@pytest.mark.parametrize(
    ("game", "hands"),
    [
        (River({"K": 1}, {"A": 1, "Q": 1}, 10, ip_bets=[0.5, 2]), "AKQ"),
        (River("KK", "AA, QQ", 10, ip_bets=[0.5, 2], board=BOARD), ["AA", "KK", "QQ"]),
    ],
    ids=["exact", "approximate"],
)
def test_akq_s_smaller_size_is_balanced_as_the_closed_form_has_it(game, hands, share):
    """Only the larger size is used. Each ace that must bet small gives up the difference of two alphas, and brings
    its usual bluffs. The king calls until a queen loses as much by the small bet as an ace does.
    """
    ace, king, _ = hands
    free, supposed = solve(game), solve(game, suppose={"x b50": share})
    assert not free.comes_up("x b50") and supposed.comes_up("x b50")
    aces = share * (1 - pot_odds(0.5))
    assert supposed.strategy("x").overall()["b50"] == close(share, 1e-4)
    assert supposed.strategy("x").overall(ace)["b50"] / 2 == close(aces, 2e-3)
    price = (alpha(2) - alpha(0.5)) / (1 + alpha(0.5))  # for each bet, so a bluff may lose that much too
    assert supposed.ev_ip == close((1 + alpha(2)) / 2 - share * price, 1e-3)
    assert supposed.strategy("x b50").overall(king)["c"] == close((1 + price) / 1.5, 0.03 if game.board else 1e-9)


@pytest.mark.parametrize(
    "suppose",
    [
        {"allin": 0.02},
        {"x allin": 0.05},
        {"b50 r60": 0.1, "b50": 0.2},
        {"x b50 allin": 0.1, "x b50": 0.1, "x allin": 0.1},
        {"x": 0.3},
    ],
    ids=", ".join,
)
def test_the_two_methods_agree(suppose):
    exact, approximate = (solve(CARDS, suppose=suppose, tolerance=tolerance) for tolerance in (0, 5e-4))
    assert exact.exploitability < 1e-9 and exact.locked and approximate.ev_ip == close(exact.ev_ip, 1e-3)
    for line, share in suppose.items():
        for solution in (exact, approximate):
            assert share_of(solution, line) == pytest.approx(share, rel=0.01)


def share_of(solution, line):
    before, _, action = line.rpartition(" ")
    decision, deal = solution.strategy(before), solution.game.deal
    dealt = dict(
        zip(decision, deal.meet(decision.player, [1.0] * len(deal.hands[1 - decision.player]))[0], strict=True)
    )
    here = {hand: dealt[hand] * own for hand, own in solution.reaches(before, ["OOP", "IP"][decision.player]).items()}
    return sum(weight * decision[hand][action] for hand, weight in here.items() if weight) / sum(here.values())


@pytest.mark.parametrize("seed", range(5))
def test_no_other_choice_of_hands_does_better(seed):
    """Ordinary locks name the hands, and share no code with the constraint."""
    random, hands = Random(seed), [2, 4, 6, 8]
    game = River(dict.fromkeys(hands, 1), {rank: random.uniform(0.2, 1) for rank in (3, 5, 7, 9)}, 5, ["allin"], [1])
    best = solve(game, suppose={"allin": 0.1})
    assert solve(game, locks={"": best.strategy("")}).ev_oop == close(best.ev_oop, 1e-8)
    for _ in range(10):
        parts = [random.random() ** 3 for _ in hands]
        shoves = [0.4 * part / sum(parts) for part in parts]
        locks = {"": {hand: {"allin": p, "x": 1 - p} for hand, p in zip(hands, shoves, strict=True)}}
        assert solve(game, locks=locks).ev_oop <= best.ev_oop + 1e-9
    assert evaluate(game, best).gains["IP"] == close(0, 1e-8)


@pytest.mark.parametrize("tolerance", [0, 1e-3])
def test_it_keeps_to_locks_and_rules(tolerance):
    game = replace(CARDS, forbid={"": {"65s": "allin"}})
    solution = solve(game, locks={"": {"77": {"x": 1}}}, suppose={"allin": 0.1}, tolerance=tolerance)
    assert solution.strategy("").overall("65s, 77")["allin"] == 0 and share_of(solution, "allin") == close(0.1, 1e-3)
    assert solution.exploitability <= max(tolerance, 1e-9)


@pytest.mark.parametrize("tolerance", [0, 1e-3])
@pytest.mark.parametrize(
    ("suppose", "locks", "cause"),
    [
        ({"": 0.1}, None, "must end with the check, bet or raise"),
        ({"b75": 0.1}, None, "not a decision"),
        ({"allin": 2}, None, "such as 0.02 for 2%"),
        ("allin", None, "must map lines"),
        ({"allin": 0.6, "b50": 0.6}, None, "all-in with 60% and bet 0.5 pot with 60%"),
        ({"allin": 0.02}, {"": {"random": {"x": 1}}}, "OOP first to act is not free to choose all-in with 2%"),
        ({"allin": 0.02}, {"": {"KK": {"allin": 1}}}, "not free"),
        ({"x": 0.45, "x b50 allin": 0.5}, {"": {"KK": {"x": 1}}, "x b50": {"KK": {"f": 1}}}, "all that is supposed"),
    ],
)
def test_what_cannot_be_supposed_is_refused(suppose, locks, cause, tolerance):
    with pytest.raises(InputError, match=cause):
        solve(CARDS, locks=locks, suppose=suppose, tolerance=tolerance)
