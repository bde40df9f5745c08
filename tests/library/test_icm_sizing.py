from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import close, reference
from toypoker.checks import InputError
from toypoker.tournament import best_bet, bubble_factors, icm, nuts_or_air

REFERENCE = reference("icm")
SPOTS = {case["example"]: case["spot"] for case in REFERENCE["nuts_or_air"]}

chips = st.integers(1, 100)
ladders = st.lists(st.integers(0, 50), min_size=1, max_size=5).map(lambda prizes: sorted(prizes, reverse=True))
spots = st.fixed_dictionaries(
    {"ip": chips, "oop": chips, "others": st.lists(chips, max_size=3), "prizes": ladders, "pot": chips}
    | {"air": st.sampled_from([0.5, 1, 2, 8])}
)


def unsized(example, **changes):
    return {name: value for name, value in SPOTS[example].items() if name != "bet"} | changes


@pytest.mark.parametrize("case", REFERENCE["best_bet"], ids=lambda case: case["example"])
def test_reference_sizes(case):
    best = best_bet(**unsized(case["example"], air=case["air"]))
    assert (best.equity, best.all_in) == close((case["ip_equity"], case["ip_equity_all_in"]), 1e-6)
    assert best.bet == close(case["bet"], 1e-3)


@settings(max_examples=40)
@given(spots)
def test_no_size_beats_the_best(spot):
    best, stack = best_bet(**spot), min(spot["ip"], spot["oop"])
    assert 0 < best.bet <= stack
    assert best.equity == close(nuts_or_air(**spot, bet=best.bet).equities[1])
    assert all(nuts_or_air(**spot, bet=stack * n / 50).equities[1] <= best.equity + 1e-9 for n in range(1, 51))


@pytest.mark.parametrize("changes", [{"prizes": None}, {"prizes": [1]}, {"others": []}, {"prizes": [5, 5, 5, 5]}])
def test_all_in_is_best_when_chips_are_money_and_will_do_when_nothing_is_at_stake(changes):
    assert best_bet(**unsized("4", **changes)).bet == 20


def test_the_size_from_which_the_king_must_fold():
    spot = unsized("4", air=1)
    best = best_bet(**spot)
    regimes = [nuts_or_air(**spot, bet=best.folds_above + nudge).regime for nudge in (-1e-3, 1e-3)]
    assert regimes == ["balanced", "always fold"]
    assert best.bet == 20 and "any above 18.28" in repr(best)
    # For chips, alpha passes the air on hand at a bet of air / (1 - air) pots.
    assert best_bet(50, 50, pot=20, air=0.5).folds_above == close(20, 1e-3)


@given(spots, st.fractions(0, 1, max_denominator=9), st.fractions(0, 1, max_denominator=9))
def test_regret_is_zero_in_equilibrium_and_is_the_gain_from_the_best_switch(spot, share, call):
    river = nuts_or_air(**spot, bet=Fraction(min(spot["ip"], spot["oop"])))
    assert river.play().regrets == (0, 0)
    assert river.play().equities == river.equities

    bluffs = share * river.air
    play = river.play(bluffs, call)
    assert sum(play.equities) == sum(river.equities)
    assert play.regrets[0] == max(river.play(bluffs, c).equities[0] for c in (0, 1)) - play.equities[0]
    assert play.regrets[1] == max(river.play(f, call).equities[1] for f in (0, river.air)) - play.equities[1]


def test_regret_for_chips():
    river = nuts_or_air(ip=20, oop=20, pot=20, bet=Fraction(20))
    assert river.play(bluffs=1, call=0).regrets == (10, 0)  # a call would win 40 or lose 20
    assert river.play(bluffs=1, call=1).regrets == (0, 10)  # half of the hands throw 20 away


@given(st.lists(chips, min_size=2, max_size=5), ladders)
def test_a_bubble_factor_is_the_odds_at_which_an_all_in_breaks_even(stacks, prizes):
    mine, theirs, *rest = stacks
    exact = bubble_factors([Fraction(mine), theirs, *rest], prizes).factors
    if (factor := exact[0][1]) is None:
        assert len(set([*prizes, *[0] * 5][: len(stacks)])) == 1
        return
    at_risk = Fraction(min(mine, theirs))
    lose, now, win = (icm([mine + n * at_risk, theirs - n * at_risk, *rest], prizes)[0] for n in (-1, 0, 1))
    assert factor * win + lose == (1 + factor) * now
    assert factor >= 1
    for row, exact_row in zip(bubble_factors(stacks, prizes).factors, exact, strict=True):
        assert [factor or 0 for factor in row] == pytest.approx([factor or 0 for factor in exact_row], rel=1e-6)


def test_bubble_factors_of_known_tables():
    assert bubble_factors([Fraction(1)] * 10, [1] * 9).factors[0][1] == 9
    safe = [10**6, 10**6, 10**6, 1]  # floats alone would lose the reward
    exact = bubble_factors(map(Fraction, safe), [1, 1, 1]).factors[0][1]
    assert bubble_factors(safe, [1, 1, 1]).factors[0][1] == pytest.approx(exact)
    assert "1.55" in repr(bubble_factors([50, 30, 20], [50, 30, 20]))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: best_bet(**unsized("4", ip=0)), "ip must be a finite number above 0, not 0"),
        (lambda: best_bet(**unsized("4", others=[10, -1])), r"others\[1\] must be"),
        (lambda: best_bet(**unsized("4", prizes=[1, 2])), "prizes must go from first place down"),
        (lambda: bubble_factors([10], [1]), "at least two players"),
        (lambda: bubble_factors([10, 0], [1]), r"stacks\[1\] must be a finite number above 0"),
        (lambda: bubble_factors([10] * 101, [1]), "from 1 to 100 players here, not 101"),
        (lambda: bubble_factors([10, 20], "50/30"), "prizes must be a list"),
        (lambda: nuts_or_air(**SPOTS["1"]).play(bluffs=1.5), "bluffs must be a number from 0 to the air on hand, 1"),
        (lambda: nuts_or_air(**SPOTS["1"]).play(call=50), "call must be a number from 0 to 1"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()
