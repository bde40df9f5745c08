"""The one-page summary: each formula is typed here once more, found on the page, and held to the library."""

import pytest
import sympy as sp

from prose import ratio
from support import ROOT, close
from toypoker.solver import River, solve
from toypoker.tournament import last_stand, push_fold, table_push_fold
from toypoker.toys import akq, akqj, alpha, draws, full_street, raise_alpha, streets, two_sizes, zero_one

PAGE = (ROOT / "book" / "teach" / "summary.md").read_text(encoding="utf-8")
b, e, p, S = sp.symbols("b e p S", positive=True)
a, beta, r, D = alpha(S), alpha(b), (S - b) / (1 + S + b), (b + 2) * (2 * b + 1)
traps, best = (1 - a) / (a * (3 + 4 * a)), full_street.peak_size(S)

FORMULAS = {
    r"(1+\beta)/2": ((1 + beta) / 2, akq.ev_ip(b)),
    r"1/\sqrt{2p} - 1": (1 / sp.sqrt(2 * p) - 1, akqj.peak_size(p)),
    r"(1-\sqrt{p/2})^2": ((1 - sp.sqrt(p / 2)) ** 2, akqj.ev_betting(p, akqj.peak_size(p))),
    r"2p\,(1+b) < 1": (2 * akqj.betting_limit(b) * (1 + b), 1),
    r"(S-b)/(1+S+b)": (r, raise_alpha(S, b)),
    r"(1+S)/(2S)": ((1 + S) / (2 * S), best),
    r"(1-a)/(a\,(3+4a))": (traps, 1 - full_street.ace_shoves(S, best)),
    r"(1 - a\,(1-t))/4": ((1 - a * (1 - traps)) / 4, full_street.ev_ip(S, best)),
    r"2r/(1+r)": (2 * r / (1 + r), two_sizes.ace_shoves(S, b)),
    r"(1-a)(1-a\beta)/(p\,(1+a))": ((1 - a) * (1 - a * beta) / (p * (1 + a)), two_sizes.king_raises(p, S, b)),
    r"b/D": (b / D, zero_one.thresholds(b)[0]),
    r"b\,(2b+3)/D": (b * (2 * b + 3) / D, zero_one.thresholds(b)[1]),
    r"1-(1+b)/D": (1 - (1 + b) / D, zero_one.thresholds(b)[2]),
    r"1/2 + b/(2D)": ((1 + b / D) / 2, zero_one.ev_ip(b)),
    r"1 - 3/(7\,(1+b)^2)": (1 - 3 / (7 * (1 + b) ** 2), zero_one.newman_hand(b)),
    r"((1+2S)^{1/n}-1)/2": ((sp.cbrt(1 + 2 * S) - 1) / 2, streets.geometric_size(S, 3)),
    r"(2p)^{-1/(n+1)}-1": ((2 * p) ** sp.Rational(-1, 4) - 1, streets.peak_size(p, 3)),
    r"e/(1-2e)": (draws.call_value(e, e / (1 - 2 * e)), 0),
    r"\beta/(1-e\,(1+\beta))": (beta / (1 - e * (1 + beta)), draws.draws_per_ace(e, b)),
}


@pytest.mark.parametrize("printed", FORMULAS)
def test_a_formula(printed):
    ours, library = FORMULAS[printed]
    assert printed in PAGE
    assert sp.simplify(ours - library) == 0


def test_the_numbers():
    nash = push_fold(10)
    assert f"shove {nash.shove_share:.1%} and call {nash.call_share:.1%}" in PAGE
    assert f"9bb are worth {last_stand(9).value:.2f}bb" in PAGE
    assert "loses from 7.8bb up" in PAGE
    assert push_fold(7.75).value > 0 > max(push_fold(stack).value for stack in (7.8, 10, 20))
    assert push_fold(1).value == close(0)  # so it is not ahead at every shorter stack
    chips, money = (table_push_fold([7.5] * 3, prizes).share("allin f") for prizes in (None, [50, 30, 20]))
    assert f"calls the button with {money:.0%}, not {chips:.0%}" in PAGE


def test_what_acting_first_costs_in_kuhn_poker():
    deck = {"K": 1, "Q": 1, "J": 1}
    kuhn = solve(River(deck, deck, 1, [0.5], [0.5], shared_deck=True))
    assert f"costs ${ratio(1 / 2 - kuhn.ev_oop)}$ of the pot" in PAGE
