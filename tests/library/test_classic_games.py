"""Von Neumann's, Newman's and Kuhn's games, and the two exploits, each against the solver."""

from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from support import close, shares, stacks
from toypoker.figures.zero_one import ladder, newman_by_solver
from toypoker.notation import bet_name
from toypoker.solver import River, best_response, evaluate, solve
from toypoker.toys import alpha, exploits, full_street, raise_alpha, zero_one


def in_antes(share):
    """The classic results are net winnings with an ante of 1 each."""
    return 2 * share - 1


def test_kuhn():
    deck = dict.fromkeys("KQJ", 1)
    assert in_antes(solve(River(deck, deck, 0.5, [0.5], [0.5], shared_deck=True)).ev_oop) == close(-1 / 18)


@given(st.fractions(Fraction(1, 10), 20))
def test_von_neumann_as_published(bet):
    whole = (bet + 1) * (bet + 4)
    assert zero_one.thresholds(bet / 2) == (bet / whole, bet * (bet + 3) / whole, (bet**2 + 4 * bet + 2) / whole)
    assert in_antes(zero_one.ev_ip(bet / 2)) == bet / whole <= Fraction(1, 9)


@settings(max_examples=15)
@given(st.floats(0.05, 4), st.integers(2, 40))
def test_the_lp_converges_to_von_neumann(b, hands):
    solved = solve(River(ladder(hands), ladder(hands), 10, ip_bets=[b]))
    assert solved.ev_ip == close(zero_one.ev_ip(b), (1 + 2 * b) / (4 * hands**2))


def test_the_thresholds_cannot_be_exploited():
    hands, (t, c, v) = 90, zero_one.thresholds(1)
    middles = {hand: (hand - 0.5) / hands for hand in ladder(hands)}
    strategy = {
        "x": {hand: {"x" if t < h < v else "b100": 1} for hand, h in middles.items()},
        "x b100": {hand: {"c" if h > c else "f": 1} for hand, h in middles.items()},
    }
    played = evaluate(River(ladder(hands), ladder(hands), 10, ip_bets=[1]), strategy)
    assert (played.ev_ip, played.exploitability) == (close(5 / 9), close(0))


def test_the_lp_approaches_newman():
    solved = newman_by_solver("100")
    assert in_antes(zero_one.NEWMAN_EV_IP) == Fraction(1, 7)
    assert solved["ev_ip"] == close(4 / 7, 5e-4)
    assert len(solved["hands"]) > 35
    for hand, size in zip(solved["hands"], solved["sizes"], strict=True):
        assert zero_one.newman_hand(size) == close(hand, 0.04)
        assert zero_one.newman_hand(zero_one.newman_size(hand)) == close(hand)


@given(shares, stacks, st.floats(0.05, 0.95), shares)
def test_the_thin_bet_earns_its_formula_whatever_the_queens_do(p, stack, part, raises):
    b = part * stack
    bet, beta, r = bet_name(b, stack), alpha(b), raise_alpha(stack, b)
    game = River({"A": p, "Q": 1 - p}, {"K": 1, "J": 1}, stack, [], [b], ["allin"])
    own = {
        "x": {"K": {bet: 1}, "J": {bet: beta, "x": 1 - beta}},
        f"x {bet} allin": {"K": {"c": 1 - r, "f": r}, "J": {"f": 1}},
    }
    theirs = {f"x {bet}": {"A": {"allin": raises, "c": 1 - raises}, "Q": {"f": 0.2, "c": 0.5, "allin": 0.3}}}
    assert evaluate(game, own | theirs).ev_ip == close(exploits.ev_thin_bet(p, stack, b, raises))
    assert best_response(game, own, "OOP").ev_ip == close(exploits.ev_thin_bet(p, stack, b, 1))


@given(stacks, st.floats(0.05, 1), shares)
def test_never_trapping_earns_its_formula(stack, part, z):
    b = part * stack
    bet, a, beta, formula = bet_name(b, stack), alpha(stack), alpha(b), full_street.equilibrium(stack, b)
    own = {"": {"A": {"allin": 1}, "Q": {"allin": a, "x": 1 - a}}, f"x {bet}": {"Q": {"c": 1 - beta, "f": beta}}}
    theirs = {"x": {"K": {bet: z, "x": 1 - z}, "J": {bet: 0.3, "x": 0.7}}}
    game = River(**formula.game)
    assert evaluate(game, formula.decisions | own | theirs).ev_oop == close(exploits.ev_never_trapping(stack, b, z))
    assert best_response(game, own, "IP").ev_oop == close(exploits.ev_never_trapping(stack, b, 1))
