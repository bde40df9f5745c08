from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import close, reference
from toypoker.checks import InputError
from toypoker.tournament import icm, nuts_or_air

REFERENCE = reference("icm")
EXAMPLE_1 = REFERENCE["nuts_or_air"][0]["spot"]

chips = st.integers(1, 100).map(Fraction)
ladders = st.lists(st.integers(0, 50), min_size=1, max_size=6).map(lambda prizes: sorted(prizes, reverse=True))


def by_finishing_orders(stacks, prizes):
    equities = [0] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance = 1
        for place, player in enumerate(order[:-1]):  # whoever is left comes last, even with no chips
            chance *= stacks[player] / sum(stacks[other] for other in order[place:])
        for player, prize in zip(order, prizes, strict=False):
            equities[player] += chance * prize
    return equities


@pytest.mark.parametrize("case", REFERENCE["equities"])
def test_reference_equities(case):
    expected = [Fraction(value) for value in case["equity"]]
    exact = icm([Fraction(stack) for stack in case["stacks"]], case["prizes"])
    assert exact == expected
    assert {type(value) for value in exact} == {Fraction}
    assert icm(case["stacks"], case["prizes"]) == close([float(value) for value in expected])


@given(st.lists(chips, min_size=1, max_size=5), st.lists(st.integers(-50, 50), max_size=6))
def test_subsets_agree_with_finishing_orders(stacks, prizes):
    assert icm(stacks, prizes) == by_finishing_orders(stacks, prizes)


def test_sixteen_all_paid_agree_with_the_pairwise_formula():
    stacks = list(range(5, 85, 5))
    pairwise = [sum(own / (own + other) for other in stacks if other != own) for own in stacks]
    assert icm(stacks, range(15, -1, -1)) == close(pairwise)


@pytest.mark.parametrize(("players", "paid"), [(30, 3), (30, 5), (134, 3), (17, 17)])
def test_the_stated_sizes_are_admitted(players, paid):
    assert sum(icm(range(1, players + 1), range(paid, 0, -1))) == close(paid * (paid + 1) / 2)


def test_a_tiny_stack_beside_a_huge_one():
    assert icm([1e20, 1, 1], [2, 1]) == close([2, 0.5, 0.5])


@pytest.mark.parametrize("case", REFERENCE["nuts_or_air"], ids=lambda case: case["example"])
def test_reference_rivers(case):
    exact = nuts_or_air(**case["spot"] | {"pot": Fraction(case["spot"]["pot"])})
    rounded = nuts_or_air(**case["spot"])
    for name in ("required_equity", "bluffs", "call", "bubble_factor"):
        assert getattr(exact, name) == Fraction(case[name])
        assert getattr(rounded, name) == close(float(Fraction(case[name])))


@given(
    chips,
    chips,
    st.lists(chips, max_size=3),
    st.none() | ladders,
    chips,
    st.integers(1, 10),
    st.integers(0, 6),
)
def test_neither_player_has_regret(ip, oop, others, prizes, pot, tenths, halves):
    bet, air = min(ip, oop) * tenths / 10, Fraction(halves, 2)
    spot = nuts_or_air(ip, oop, others, prizes, pot=pot, bet=bet, air=air)

    def worth(to_oop):
        stacks = [oop + to_oop, ip + pot - to_oop, *others]
        return stacks if prizes is None else by_finishing_orders(stacks, prizes)

    folded, shown, paid, caught = worth(0), worth(pot), worth(-bet), worth(pot + bet)
    if spot.regime == "nothing at stake":
        assert folded == shown == paid == caught
        return

    def payoff(seat, value_bets, bluffs, call):
        called = value_bets * paid[seat] + bluffs * caught[seat]
        checked = (1 - value_bets) * folded[seat] + (air - bluffs) * shown[seat]
        return (call * called + (1 - call) * (value_bets + bluffs) * folded[seat] + checked) / (1 + air)

    assert list(spot.equities) == [payoff(seat, 1, spot.bluffs, spot.call) for seat in range(2 + len(others))]
    assert spot.equities[0] == max(payoff(0, 1, spot.bluffs, call) for call in (0, 1))
    assert spot.equities[1] == max(payoff(1, value, bluffs, spot.call) for value in (0, 1) for bluffs in (0, air))


def test_chips_give_the_plain_akq_game():
    spot = nuts_or_air(ip=20, oop=20, pot=20, bet=Fraction(20))
    assert (spot.required_equity, spot.bluffs, spot.call) == (Fraction(1, 3), Fraction(1, 2), Fraction(1, 2))
    assert (spot.bubble_factor, spot.risk_premium) == (1, 0)


def test_the_bystanders_gain_from_the_betting():
    spot = nuts_or_air(**EXAMPLE_1)
    oop, ip, *others = (after - before for after, before in zip(spot.equities, spot.checked_down, strict=True))
    assert (ip, oop, sum(others)) == close((0.098, -0.319, 0.221), 5e-4)


def test_a_seat_for_all_puts_nothing_at_stake():
    spot = nuts_or_air(**EXAMPLE_1 | {"prizes": [1, 1, 1, 1]})
    assert (spot.regime, spot.call) == ("nothing at stake", None)
    assert "Nothing is at stake" in repr(spot)


def test_safe_stacks_on_a_satellite_bubble_survive_rounding():
    bubble = {"ip": 5000, "oop": 5000, "others": [1] * 5, "prizes": [1] * 6, "pot": 10, "air": 3}
    exact = nuts_or_air(**bubble, bet=Fraction(10))
    assert nuts_or_air(**bubble, bet=10).required_equity == close(float(exact.required_equity))


def test_a_bystander_with_no_chips_is_already_out():
    assert nuts_or_air(**EXAMPLE_1 | {"others": [30, 0, 30]}).call == nuts_or_air(**EXAMPLE_1).call


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: icm([10, -1], [1]), r"stacks\[1\] must be .* not -1"),
        (lambda: icm([10, float("nan")], [1]), r"stacks\[1\] must be .* not nan"),
        (lambda: icm([], [1]), "stacks must give someone chips"),
        (lambda: icm([1, 1], "50/30/20"), "prizes must be a list"),
        (lambda: icm([Fraction(1)] * 18, range(18, 0, -1)), "exact ICM for 18 players .* give floats instead"),
        (lambda: nuts_or_air(**EXAMPLE_1 | {"bet": 21}), "bet must be at most the shorter stack, 20, not 21"),
        (lambda: nuts_or_air(**EXAMPLE_1 | {"ip": -5}), "ip must be"),
        (lambda: nuts_or_air(**EXAMPLE_1 | {"pot": 0}), "pot must be"),
        (lambda: nuts_or_air(**EXAMPLE_1 | {"air": -1}), "air must be"),
        (lambda: nuts_or_air(**EXAMPLE_1 | {"others": [float("nan")]}), r"others\[0\] must be"),
        (lambda: nuts_or_air(**EXAMPLE_1 | {"prizes": [0, 1, 2, 3]}), "prizes must go from first place down"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
