"""The numbers and claims of "ICM in a large field", and of the notes under "Your own tournament"."""

from fractions import Fraction

from scipy.integrate import quad

from prose import after, chapter
from support import close
from toypoker.figures import large_fields as figures
from toypoker.figures.your_tournament import tool
from toypoker.tables import percent
from toypoker.tournament import fair_game, finishes, icm, prospects, typical_stacks
from toypoker.tournament.prizes.clocks import moments, ringing
from toypoker.tournament.prizes.fields import STAGES, falling_prizes, spread_field

says, notes_say = chapter("icm/large_fields"), chapter("lab/your_tournament")
PRIZES = falling_prizes(0.9)


def factor(stack, left, key="steep-uneven"):
    return figures.by_stage(key)[stack][STAGES.index(left)]


def needs(*where):
    return factor(*where) / (1 + factor(*where))


def worth(stack, others, prizes=PRIZES):
    return prospects([stack], prizes, others)[0].equity


def test_the_areas_of_the_race_are_the_chances_of_each_place():
    areas = [quad(lambda t, place=place: ringing(10, [45, 45], t)[place], 0, 10)[0] for place in range(3)]
    assert areas == close(finishes([10], 3, [45, 45])[0]) and areas[2] > 0.5
    assert 100 <= len(moments(spread_field(1000, 1), 150).times) < 130
    says("a little over a hundred moments", f"The winner gets {PRIZES[0]:.0f}", f"to {PRIZES[-1]:.1f} for 150th")
    says(f"worth {worth(2, [1] * 999):.2f} buy-ins, not 2")


def test_the_curves_are_ratios_of_whole_valuations():
    others = spread_field(149, 1)
    lose, now, win = (icm([1 / 3 + won, 1 - won, *others], PRIZES)[0] for won in (-1 / 3, 0, 1 / 3))
    assert factor("Short", 151) == close((now - lose) / (win - now))
    assert 0.4 < PRIZES[-1] / now < 0.5 and prospects([1 / 3], PRIZES, [1, *others])[0].lower < 0.01
    says("over 40% of what it is worth")


def test_from_the_first_hand_to_the_last():
    first, bubble, paid, final = (percent(needs("Average", left)) for left in (1000, 151, 150, 9))
    says(f"win {first} on the first hand, {bubble} on the bubble, and {final} at the final table", f"only to {paid}")
    assert factor("Average", 150) < factor("Average", 60) < factor("Average", 9) > factor("Average", 4) > 1
    assert factor("Average", 2) == close(1) and max(factor("Big", left) for left in STAGES) < 1.15
    assert {left for left in STAGES[1:] if factor("Short", left) > factor("Average", left)} <= set(range(151, 170))
    uneven, equal = (f"{factor('Short', 151, f'steep-{field}'):.2f}" for field in ("uneven", "equal"))
    says(f"falls from {uneven} to {equal}")
    says(f"from {factor('Average', 151):.2f} to {factor('Average', 151, 'flat-uneven'):.2f}")


def test_the_spread_of_a_real_field():
    stacks = typical_stacks(10_000, 10_000)
    notes_say(f"one player in ten has under {stacks[1000]:.0%} of the average, and one in ten over {stacks[9000]:.0%}")


def test_the_satellite():
    key, seats, others = "satellite-uneven", [1] * 150, spread_field(198, 1)
    assert needs("Average", 208, key) < 0.85 < needs("Average", 207, key)
    says("with 207 left", f"needs {percent(needs('Average', 200, key))}", f"needs {percent(needs('Big', 200, key))}")
    big = worth(3, [1, *others], seats) - worth(2, [2, *others], seats)
    says(f"risks {big:.0%} of a seat, where the average stack risks {worth(1, [1, *others], seats):.0%}")


def test_where_icm_errs():
    tables = [(own, other, 100 - own - other) for own in range(1, 99) for other in range(1, 100 - own)]
    errors = {table: figures.too_kind(table) for table in tables}
    assert all(error > 0 for (own, *rest), error in errors.items() if own < min(rest))
    assert all(error < 0 for (own, *rest), error in errors.items() if own > max(rest))
    worst = max(errors, key=lambda table: abs(errors[table]))
    says("{} chips against {} and {}".format(*worst), f"by {100 * errors[worst]:.1f} points", f"{len(tables):,} such")
    says(f"{1000 * errors[worst]:.0f} cents when", f"and {50 * errors[worst]:.2f} when")
    ann, _, cy = (
        100 * (a - b) for a, b in zip(*(f([50, 30, 20], [50, 30, 20]) for f in (icm, fair_game)), strict=True)
    )
    says(f"Ann {-ann:.0f} cents too little, and Cy {cy:.0f} cents too much")
    says(
        "top two {:.1%} of the time, and ICM says {:.1%}".format(*(f([1, 49, 50], [1, 1])[0] for f in (fair_game, icm)))
    )
    assert figures.errors(**after(figures.errors, "Ann")).table.rows[2] == ("Fair game", "38.634", "32.758", "28.608")


def test_the_exercises():
    doubled = worth(2, [1] * 998)
    says(
        f"worth {doubled:.3f} buy-ins",
        f"or {percent(1 / doubled)}",
        f"is {1 / (doubled - 1):.2f}",
        f"{2 - doubled:.3f}",
    )
    assert fair_game([2, 1, 1], [2100, 2100]) == close([1800, 1200, 1200])
    assert icm([Fraction(2), 1, 1], [2100, 2100]) == [1750, 1225, 1225]


def test_flos_deal_is_one_unit_from_her_equity():
    name, _, equity, deal, _ = tool().table.rows[5]
    assert (name, equity, deal) == ("6. Flo", "$14,884", "$14,883")
    notes_say("as Flo's is")
