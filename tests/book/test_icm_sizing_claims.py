"""The numbers in the chapter on sizing under ICM."""

import sympy as sp

from prose import after, chapter
from support import close
from toypoker.charts.table_controls import payouts, seated
from toypoker.figures import icm_pressure, icm_sizing
from toypoker.tournament import best_bet, bubble_factors, icm, nuts_or_air
from toypoker.tournament.river.icm_river import EXAMPLES


def sized(example, bet):
    """The pot's worth, a call's cost to a bluff, K's frequency, and a call's reward to A."""
    river = nuts_or_air(**EXAMPLES[example] | {"bet": bet})
    steal, check, paid, caught = (ending[1] for ending in river.endings.values())
    return steal - check, steal - caught, river.call, paid - steal


def best(example="4", **changes):
    return best_bet(**{name: value for name, value in EXAMPLES[example].items() if name != "bet"} | changes)


def pressed(label):
    v = after(icm_sizing.by_size, label)
    return best(ip=v["ip"], oop=v["oop"], air=v["air"], others=seated(v, 3, v["players"]))


def worth(stack, others=(10, 50)):
    return icm([stack, 60 - stack, *others], [3, 2, 1, 0])[0]


def test_the_best_size():
    says = chapter("icm/sizing")
    says(f"V(20) = {worth(20):.3f}", f"V(40) = {worth(40):.3f}", f"to IP is {sized('4', 20)[0]:.3f}")
    for bet in (10, 16, 20):
        _, cost, call, reward = sized("4", bet)
        says(f"| {bet}bb | {cost:.3f} | {call:.1%} | {reward:.3f} | {call * reward:.3f} |")
    says(f"add {worth(60) - worth(56):.3f} of a step to what A wins, and {worth(4):.3f} to")
    says(f"is {best().bet:.2f}bb, which keeps {20 - best().bet:.2f}bb")
    says(*(presses := ("IP covers", "A 3bb stack watching", "One queen per ace")))
    covering, watched, one_queen = map(pressed, presses)
    says(f"falls to {watched.bet:.2f}bb")
    for words, found in (("only", best()), ("gives up", watched)):
        steal, check, *_ = (ending[1] for ending in found.river.endings.values())
        says(f"{words} {(found.equity - found.all_in) / (steal - check):.2%}")
    says(f"runs out of them at {one_queen.folds_above:.2f}bb")
    assert covering.bet == 20
    says("With 60bb behind", f"with 21bb, the best bet is still only {best(ip=21).bet:.2f}bb")


def test_who_pays_and_who_covers():
    says = chapter("icm/sizing")
    oop, ip, short, big = nuts_or_air(**EXAMPLES["4"]).gains
    says(
        f"OOP {-oop:.3f} of a step. IP collects {ip:.3f} of that",
        f"the big bystander {big:.3f}, and the short one {short:.3f}",
    )
    for prizes in ([1, 1, 1], [50, 30, 20], [3, 2, 1]):
        rows = bubble_factors([20, 40, 10, 50], prizes).factors
        assert max(factor or 0 for row in rows for factor in row) == rows[1][3]
    says(f"factor is {rows[1][3]:.2f}", f"never above {max(filter(None, rows[2])):.2f}")
    assert all((row[2] or 1) < 1.15 for row in rows)
    v = after(icm_pressure.factors, "Satellite bubble")
    satellite = bubble_factors(seated(v, 1, v["players"]), payouts(v["prizes"], v["players"])).factors[1][3]
    says(f"factor is {satellite:.0f}, so it needs {satellite / (1 + satellite):.0%}")

    covers, even, covered = map(icm_pressure.shared, (45, 32.5, 20))
    assert covers.bluffs > even.bluffs > covered.bluffs and covers.call > even.call > covered.call
    seemed = nuts_or_air(**EXAMPLES["1"]).call - covered.call
    says(f"takes {100 * (even.call - covered.call):.1f} points", "three times what it had seemed to take")
    assert round((even.call - covered.call) / seemed) == 3
    assert all(icm_pressure.shared(ip).gains[1] == close(0.05, 0.002) for ip in range(20, 46))
    says(f"from {-covered.gains[0]:.3f} when it covers to {-covers.gains[0]:.3f} when")


def test_who_pays_for_a_mistake():
    says, river = chapter("icm/sizing"), nuts_or_air(**EXAMPLES["4"] | {"bet": 16})

    def signs(*steps):
        """Each seat's change, as the bars print it."""
        values = after(icm_pressure.mistakes, *steps)
        play = river.play(values["bluffs"], values["call"])
        return [sp.sign(round(now - usual, 3)) for now, usual in zip(play.equities, river.equities, strict=True)]

    says("press The equilibrium, and after it IP bluffs too much")
    assert signs() == [0, -1, 1, 1]
    assert signs("The equilibrium", "IP bluffs too much") == [-1, 0, 1, 1]
    assert signs("The equilibrium", "K folds too much") == [0, 1, -1, -1]
    assert signs("The equilibrium", "IP never bluffs") == [1, 0, -1, -1]
    assert river.play(bluffs=0, call=0.8).regrets[1] == river.play(bluffs=2, call=1).regrets[0] == 0


def test_a_tie_for_the_highest_factor_is_called_a_tie():
    assert icm_pressure.factors().readout.startswith("The highest is player 2's against player 4.")
    assert icm_pressure.factors(stack2=50).readout.startswith("2 factors tie for the highest, as rounded.")
    assert icm_pressure.factors(**{f"stack{seat}": 30 for seat in range(1, 5)}).readout.startswith("12 factors tie")


def test_sizing_exercises():
    says = chapter("icm/sizing")
    says(", ".join(f"{worth(x, (30, 30)):.3f}" for x in (10, 20, 40, 50)) + f" and {worth(60, (30, 30)):.3f}")
    for bet in (10, 20):
        _, _, call, reward = sized("1", bet)
        says(f"K calls {call:.0%} of the time", f"a gain of {call * reward:.2f}")
    says(f"best size is {best('1').bet:.2f}bb")
    first, last = worth(1e-6) / 1e-6, (worth(60) - worth(60 - 1e-6)) / 1e-6
    says(f"V(60) = {worth(60):.3f}", f"V'(0) = {first:.3f}", f"V'(60) = {last:.3f}")
    says(f"left side is {first / worth(40):.0%} and the right {last / (worth(60) - worth(40)):.0%}")
    rows = bubble_factors([50, 30, 20], [2, 1, 0]).factors
    says(*(f"= {factor:.2f}, so it needs {factor / (1 + factor):.0%}" for factor in (rows[0][1], rows[1][0])))
    b, k = sp.symbols("b k", positive=True)
    paid, steal, caught = (x / (x + k) for x in (40 + b, 40, 20 - b))
    (turning,) = sp.solve(((paid - steal) / (steal - caught)).diff(b).subs(b, 20), k)
    says(f"whenever k < {turning}")
