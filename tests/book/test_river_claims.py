"""The numbers in the river chapters' prose and solutions. Dollar signs and asterisks are left out."""

import pytest

from prose import after, chapter, ratio
from support import close
from toypoker.figures import full_street as full_street_figures
from toypoker.figures import two_sizes as two_sizes_figures
from toypoker.solver import River, evaluate, solve
from toypoker.toys import akq, akqj, alpha, full_street, mirror, raise_alpha, two_sizes

AKQ = {"oop": {"K": 1}, "ip": {"A": 1, "Q": 1}, "stack": 10, "ip_bets": [1]}


def akq_played(bluffs, call):
    queen, king = {"b100": bluffs, "x": 1 - bluffs}, {"c": call, "f": 1 - call}
    return evaluate(River(**AKQ), {"x": {"A": {"b100": 1}, "Q": queen}, "x b100": {"K": king}}).ev_ip


def test_front_page():
    chapter("index")(f"falls to {akqj.best_size(0.1, 4):.0%} of the pot")
    assert akqj.ev_forced(0.1, 4) == close(akqj.ev_checking(0.1))
    chapter("index")(f"one monster in four, betting everything earns −{-akqj.ev_forced(0.25, 4):.1%}")


def test_akq():
    says = chapter("basics/akq")
    says(f"| none | {100 * akq_played(0, 0):g} | {100 * akq_played(0, 1):g} |")
    says(f"| 25 | {100 * akq_played(0.5, 0):g} | 100 − 25 = {100 * akq_played(0.5, 1):g} |")
    says(f"| all 50 | {100 * akq_played(1, 0):g} | 100 − 50 = {100 * akq_played(1, 1):g} |")
    says(f"50 is worth {100 * akq.ev_ip(0.5):.2f}", f"100 is worth {100 * akq.ev_ip(1):g}")
    says(f"300 is worth {100 * akq.ev_ip(3):.2f}")


def test_akq_exercises():
    says, play = chapter("basics/akq"), akq.equilibrium(0.75, 10)
    says(f"Q bluffs {ratio(play.strategy('x')['Q']['b75'])} of the time")
    says(f"K calls {ratio(play.strategy('x b75')['K']['c'])}", f"or {100 * play.ev_ip:.2f}")
    scarce = [solve(River(**AKQ | {"ip": {"A": 2, "Q": 1}, "ip_bets": [b]})).ev_ip for b in (0.9, 1, 2)]
    assert scarce == close([2 / 3 * (1 + alpha(0.9)), 1, 1])
    says(f"from 75% to {solve(River(**AKQ, oop_bets=[0.2])).ev_ip:.0%}")
    says(f"(0.2) = {akq_played(0.5, 0.4):.2f}", f"(0.2) = {akq_played(1, 0.4):.2f}", f"(-1) = {akq_played(1, 1):.2f}")


def test_akqj():
    says, best = chapter("basics/akqj"), akqj.best_size(0.1, 3)

    def cost(b):
        return akqj.ev_ip(0.1, best) - akqj.ev_ip(0.1, b)

    says(f"Half the best size costs {cost(best / 2):.1%} of the pot and double costs {cost(best * 2):.1%}")
    says(f"from 100% to 150% of the pot is within {max(cost(1), cost(1.5)):.1%}")
    says(f"about {100 * best:.0f}.", f"that is worth {100 * akqj.ev_ip(0.1, best):.2f}")
    says(f"worth {100 * akqj.ev_ip(0.1, 3):.2f}, and checking {100 * akqj.ev_checking(0.1):.0f}")
    says(
        f"at {akqj.betting_limit(1):.0%} aces it stops dead",
        "just over 3.1%",
        "2% of aces",
        "12.5% to one pot",
        "32% to a",
    )
    assert [akqj.peak_size(p) for p in (0.03125, 0.02, 0.125, 0.32)] == close([3, 4, 1, 0.25])
    assert [akqj.equilibrium(p, 1, 4).strategy("x b100")["Q"]["c"] > 0 for p in (0.49, 0.5)] == [True, False]
    says("Only from 50% do the aces make enough calls")


def test_akqj_exercises():
    says, play = chapter("basics/akqj"), akqj.equilibrium(1 / 8, 1, 10)
    says(f"= {ratio(play.strategy('x b100')['Q']['c'])} of the time", f"^2 = {ratio(play.ev_ip)}")
    checking = akqj.equilibrium(0.4, 1, 10)

    def leak(call):
        reply = {"x b100": {"A": {"c": 1}, "Q": {"c": call, "f": 1 - call}}}
        return evaluate(River(**checking.game), {**checking.decisions, **reply}).exploitability

    assert [leak(call) > 1e-9 for call in (0.16, 1 / 6, 2 / 3, 0.67)] == [True, False, False, True]
    raised = solve(River(**akqj.equilibrium(0.1, 1, 10).game, raises=["allin"]))
    says(f"half of that: {raised.ev_ip:.2%}")


def test_full_street():
    says = chapter("applications/full_street")
    says(f"by betting | {200 * full_street.ev_ip(1, 1):.0f} |", f"{100 * full_street.ace_shoves(1, 1):.0f} A, 40 Q")
    says(
        f"{1 - full_street.ace_shoves(10, 0.55):.1%} of the aces", f"best bet is {100 * full_street.best_size(10):.0f}"
    )
    says(f"small bet costs {full_street.ev_ip(10, 0.55) - full_street.ev_ip(10, 0.25):.2%} of the pot")
    says(f"limit is {mirror.leading_limit(10):.1%} aces", f"about {mirror.best_size(0.25, 10):.0%} of the pot")
    says(*(f"| {1 - full_street.ace_shoves(10, b):.2%} |" for b in (0.1, 0.25, 0.55, 1, 1.5, 10)))
    says(*(f"| {value:.3f} |" for value in (alpha(10), alpha(0.55), raise_alpha(10, 0.55))))
    says(f"or {100 * full_street.ev_ip(10, 0.55):.2f}. That is the price")
    says(f"formula's {ratio(full_street.ev_ip(10, 0.55))}")


def test_following_the_full_street():
    says, figure = chapter("applications/full_street"), full_street_figures.equilibrium
    assert "traps with 20% of its aces" in figure(**after(figure, "One pot behind", {"b": 1})).readout
    says("press One pot behind, and move the bet up to all-in", "the traps are 20% of the aces")
    figure = full_street_figures.ev_by_size
    assert "gives up 0.05" in figure(**after(figure, "Small bet")).readout


def test_the_floor_and_the_traps_at_every_stack():
    stacks = [quarter / 4 for quarter in range(1, 81)]
    assert all((full_street.best_size(stack) > 0.5) == (stack > 0.5) for stack in stacks)
    traps = [1 - full_street.ace_shoves(stack, full_street.best_size(stack)) for stack in stacks]
    assert traps == sorted(traps, reverse=True)
    chapter("applications/full_street")("unless the stack is too short for that", "the fewer it takes")


def test_full_street_exercises():
    says = chapter("applications/full_street")
    traps, ev = 1 - full_street.ace_shoves(2, 0.75), full_street.ev_ip(2, 0.75)
    says(f"{ratio(traps)}, or {traps:.1%}", f"{ratio(ev)}, or {ev:.1%}")
    silent = solve(River(**full_street.equilibrium(10).game | {"ip_bets": []})).ev_ip
    says(f"{ratio(silent)}, or {silent:.2%}", f"adds {full_street.ev_ip(10, 0.55) - silent:.2%}")
    says(f"{ratio(mirror.best_size(0.25, 10))}, or {mirror.best_size(0.25, 10):.1%}")


def test_two_sizes():
    says, b = chapter("applications/two_sizes"), two_sizes.queen_size(0.2, 10)
    says(f"| 20 | {2 * akqj.ev_ip(0.2, 0.5):.2f} |", f"| {mirror.king_ev(0.2, 10, 0.5):.2f} |")
    says(f"| {20 * (1 + raise_alpha(10, 0.5)):.1f} |", f"or {20 * raise_alpha(10, 0.5):.1f}, jacks")
    says(f"Q bets {100 * b:.0f}, and {1 - two_sizes.ace_shoves(10, b):.0%} of the aces")
    says(
        f"{two_sizes.king_raises(0.2, 10, b):.0%} of the kings raise",
        f"to {4 * two_sizes.ev_ip(0.2, 10) - 1 - alpha(10):.2f}",
    )
    quarter, half, whole = (4 * two_sizes.ev_two_sizes(0.2, 10, size) - 1 - alpha(10) for size in (0.25, 0.5, 1))
    says(f"is {quarter:.2f} for a quarter of the pot, {half:.2f} for half and {whole:.2f} for")
    low, high = two_sizes.window(10)
    says(f"from {low:.2%} to {high:.1%} kings", f"from {two_sizes.peak_size(high, 10):.0%} of the pot to a check")
    says(f"between {two_sizes.kings_for_size(0.5, 10):.1%} and {high:.1%} kings")
    gain, p = max((two_sizes.ev_ip(n / 1000, 10) - two_sizes.ev_one_size(n / 1000, 10), n / 1000) for n in range(300))
    says(f"at {p:.1%} kings, where it adds {gain:.1%}")
    says(f"get {100 * two_sizes.ev_ip(0.2, 10):.2f}, against {100 * two_sizes.ev_one_size(0.2, 10):.2f}")


def test_following_two_sizes():
    figure, presses = two_sizes_figures.equilibrium, ["Almost no kings", "Just outside"]
    assert "it shoves" in figure(**after(figure, presses[0])).readout
    assert "it checks" in figure(**after(figure, *presses)).readout
    assert "Q bets 56" in figure().readout
    chapter("applications/two_sizes")(*presses)
    figure = two_sizes_figures.best_size
    assert "Q bets 27" in figure(**after(figure, "Just inside")).readout
    assert "it checks" in figure(**after(figure, "Just inside", "Just outside")).readout


@pytest.mark.parametrize("p", [0.2, 0.23, 0.26])
def test_what_two_sizes_gain_against_smaller_raises(p):
    def ev(*sizes):
        ranges = {"K": p, "J": 1 - p}, {"A": 1, "Q": 1, "T": 2}
        return solve(River(*ranges, 10, ip_bets=sizes, raises=[0.5, 1, 2, "allin"])).ev_ip

    menu = [step / 20 for step in range(3, 17)]
    gain = ev(*menu, "allin") - max(map(ev, [*menu, two_sizes.shared_size(p, 10), 2, 5, "allin"]))
    assert gain == close(0) if p == 0.26 else gain > 1e-3
    chapter("applications/two_sizes")("At 20% and 23% two sizes still beat one, and at 26% the second adds nothing")


def test_any_bluff_catchers_may_call_the_shove():
    ranges = {"oop": {"K": 0.2, "J": 0.8}, "ip": {"A": 1, "Q": 1, "T": 2}}
    solution = solve(River(**ranges, stack=10, ip_bets=[0.56, "allin"], raises=["allin"]))
    assert solution.strategy("x")["Q"]["allin"] == close(0)
    assert solution.strategy("x allin").overall()["c"] == close(1 - alpha(10))
    chapter("applications/two_sizes")("holds only aces and tens", "the calls still come to 1-a of the range")


def test_two_sizes_exercises():
    says = chapter("applications/two_sizes")
    says(f"x = 38/42 = {ratio(two_sizes.ace_shoves(10, 0.5))}", f"= {two_sizes.king_raises(0.2, 10, 0.5):.3f}")
    says(f"or about {4 * two_sizes.ev_ip(0.2, 10, 0.5) - 1 - alpha(10):.2f}", "S > 3.5", "S > 11.5")
    assert [two_sizes.peak_size(two_sizes.window(s)[1], s) for s in (3.5, 11.5)] == close([0.5, 0.25])
    assert (two_sizes.queen_size(0.249, 1), two_sizes.queen_size(0.251, 1)) == (1, None)
    b = akqj.best_size(0.2, 10)
    no_raises = solve(River(**two_sizes.equilibrium(0.2, 10).game | {"ip_bets": [b, "allin"], "raises": []}))
    says(f"or {b:.0%} of the pot", f"or {no_raises.ev_ip:.1%} of the pot")
