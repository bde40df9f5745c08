"""The numbers in the prose and solutions of the laboratory and the [0,1] game."""

from dataclasses import replace
from fractions import Fraction

from prose import after, chapter, ratio
from support import close
from toypoker.figures import builder, exploit
from toypoker.figures import zero_one as figures
from toypoker.solver import River, best_response, solve
from toypoker.toys import akqj, exploits, full_street, zero_one


def akq(b):
    return River({"K": 1}, {"A": 1, "Q": 1}, 10, ip_bets=[b])


def built(name, **changes):
    return builder.game(**builder.GAMES[name] | changes)


def test_leaks():
    says = chapter("lab/exploit")
    assert [row[:3] for row in exploit.akq_leaks().table.rows] == [("A", "150%", "100%"), ("Q", "0%", "20%")]
    no_traps = exploit.full_street_leaks()
    assert "an extra 2.1%" in no_traps.readout and no_traps.table.rows[0][-1] == "0%"
    says("The leak is 2.1%", "win back none of it")
    presses = {"a_shoves": 0.5, "a_raises": 0.5}, "OOP in equilibrium", "IP in equilibrium", "Fold to raises"
    assert "There is no leak" in exploit.full_street_leaks(**after(exploit.full_street_leaks, *presses[:2])).readout
    folding = exploit.full_street_leaks(**after(exploit.full_street_leaks, *presses))
    assert "−15.93% of the pot instead of 9.8%, so the best response wins an extra 25.74%" in folding.readout
    says("IP in equilibrium", "Fold to raises", "EV of 9.8% into −15.9%", "twelve times as much")


def test_exploits():
    says, checking = chapter("lab/exploit"), akqj.ev_checking(0.3)
    gain, risk = exploits.ev_thin_bet(0.3, 2, 0.3, 0) - checking, checking - exploits.ev_thin_bet(0.3, 2, 0.3, 1)
    says(f"gains {100 * gain:.2f}", f"loses {100 * risk:.2f}", f"be {risk / (risk + gain):.0%} sure")
    assert exploits.ev_thin_bet(0.3, 2, 0.3, 0.2) == close(checking, 1e-3)
    assert exploits.ev_thin_bet(0.3, 2, 0.75, 0) < checking
    assert solve(River({"A": 3, "Q": 7}, {"K": 1, "J": 1}, 2, [], [0.3, 0.75], ["allin"])).ev_ip == close(checking)
    says(f"p > {ratio(next(p / 900 for p in range(1, 450) if akqj.peak_size(p / 900) <= 0.5 + 1e-9))}")

    fair = 1 - full_street.ev_ip(2, 0.75)
    gain = exploits.ev_never_trapping(2, 0.75, 0) - fair
    risk, shoved_on = (fair - exploits.ev_never_trapping(2, b, 1) for b in (0.75, 2))
    says(f"gains {gain:.2%} of the pot and risks {risk:.1%}, so {risk / (risk + gain):.0%}")
    assert f"{risk / (risk + gain):.0%} sure" in exploit.never_trap(**after(exploit.never_trap, "Never bets")).readout
    says(f"That {ratio(full_street.king_bets(2, 0.75))}, or 41%", f"EV is {ratio(fair)}", f"gains {ratio(gain)}")
    says(f"difference, {shoved_on:.2%}", f"or {shoved_on / (shoved_on + gain):.0%}, sure")


def test_exploit_exercises():
    says = chapter("lab/exploit")
    reply = best_response(akq(1), {"x": {"A": {"b100": 1}, "Q": {"b100": 0.7, "x": 0.3}}}, "OOP")
    says(f"/2 = {reply.ev_ip:.2f}", f"it makes {reply.hand_values('IP')['Q']:.1f}")
    for error, leak in ((0.1, 0.1 * 3 / 2), (-0.1, 0.1 / 2)):
        calls = {"x b300": {"K": {"c": 0.25 + error, "f": 0.75 - error}}}
        assert best_response(akq(3), calls, "IP").ev_ip - solve(akq(3)).ev_ip == close(leak)
    says(*(f"or {0.2 / (0.2 + 0.8 / 4**sightings):.0%}, sure" for sightings in (1, 2)))


def test_builder_chapter():
    says, deck = chapter("lab/build"), dict.fromkeys("KQJ", 1)
    kuhn = solve(River(deck, deck, 0.5, [0.5], [0.5], shared_deck=True))
    says(
        f"time: {ratio(kuhn.hand_values('OOP')['K'])}",
        f"is {ratio(kuhn.ev_oop)}",
        f"{200 * (0.5 - kuhn.ev_oop):.1f} cents",
    )
    assert ("K", "check = all-in (a tie)") in [row[:2] for row in built("Kuhn poker", view="evs").table.rows]
    says(f"up to {builder.views.MAX_ENDINGS:,} endings, and up to {builder.views.MAX_MEETINGS:,}")
    for b, checks in ((0.4, 0), (0.6, 1)):
        assert solve(River(deck, deck, 1, [b], [b], shared_deck=True)).strategy("")["K"]["x"] == checks

    monster = {"oop": "15:3, K:20, J:77"}
    shoving, sizing = (built("Two sizes", **monster, ip_bets=bets) for bets in ("56%, all-in", "56%, 200%, all-in"))
    says(f"falls to {shoving.invariants[0]:.1%}", f"recovers to {sizing.invariants[0]:.1%}")
    says(*(f"{built('[0,1] full street', stack=stack).invariants[0]:.1%}" for stack in (0.25, 1, 20)))
    says(f"back to {built('[0,1] full street', stack=20, raises='100%, all-in').invariants[0]:.1%}")
    blocked, cured = (built("Full street", oop_bets="10%, all-in", raises=r) for r in ("all-in", "50%, all-in"))
    assert blocked.invariants[0] < cured.invariants[0] - 1e-5
    assert cured.invariants[0] == close(21 / 803)
    assert "is 60% of the pot" in built("AKQJ", oop="A:4, Q:16", ip="K:9, J:9", view="ip-size").readout
    says(f"or {akqj.peak_size(0.2):.0%} of the pot: about {80 * akqj.peak_size(0.2):.0f}")
    block = River({"K": 1}, {"A": 1, "Q": 1}, 1, [0.2], ["allin"])
    says(f"gets it {solve(block).ev_oop:.0%}", f"falls to {solve(replace(block, raises=['allin'])).ev_oop:.0%}")


def test_zero_one_half_street():
    says, one, any_size = chapter("applications/zero_one"), zero_one.ev_ip(1), float(zero_one.NEWMAN_EV_IP)
    says(
        f"gets IP {ratio(one)}",
        f"is {100 * one:.2f}",
        f"or {100 * any_size:.2f}",
        f"about {100 * (any_size - one):.1f}0",
    )
    says(f"beat {zero_one.newman_hand(1):.0%}", f"best {1 - zero_one.newman_hand(0):.0%}")
    says(f"bet {100 * zero_one.newman_size(0.9):.0f}.", *(f"best {1 - zero_one.newman_hand(b):.0%}" for b in (0.5, 1)))
    solved = {n: solve(River(figures.ladder(n), figures.ladder(n), 10, ip_bets=[1])) for n in range(2, 41)}
    near, ten = [n for n, solution in solved.items() if solution.ev_ip == close(one, 1e-3)], solved[10]
    assert near[0] == 8 and 15 not in near and near[-25:] == [*range(16, 41)]
    says("Eight hands come that close", "From 16 on")
    assert zero_one.newman_hand(0.5) > (1 + zero_one.newman_hand(0)) / 2
    says("More than half of those bets are under half the pot")
    t, c, v = zero_one.thresholds(0.5)
    says(f"below {t:g} and value bets above {v:g}, and OOP calls above {c:g}")
    says(f"is {Fraction(5, 9) - zero_one.ev_ip(Fraction(1, 2))} of the pot")
    always = {"x b100": {hand: {"c": 1} for hand in figures.ladder(10)}}
    says(f"or {best_response(ten.game, always, 'IP').ev_ip:.0%} of the pot")


def test_zero_one_full_street():
    says, solved = chapter("applications/zero_one"), figures.full_street_by_solver
    none, small, two, three, trapless = (solved(menu)["ev_oop"] for menu in ("none", "36", "36-73", "all", "no-traps"))
    says(f"worth {small - none:.2%}", f"adds {two - small:.2%}, and the third {three - two:.2%}")
    assert (small - none) / (three - none) > 0.9
    assert small > max(solved("73")["ev_oop"], solved("155")["ev_oop"])
    assert trapless - none < 1e-3
    assert solved("all")["overall"]["b36"] > 1 / 3 and solved("no-traps")["overall"]["b36"] < 1 / 20
    *value_hands, best = [*solved("all")["columns"].values()][10:]
    starts = [0.5 + 0.05 * next(i for i, mix in enumerate(value_hands) if mix[a] > 0.1) for a in ("b36", "b73", "b155")]
    assert starts == close([0.55, 0.8, 0.9], 0.051)
    assert min(best.values()) > 0
    assert sum(mix["x"] for mix in (*value_hands[-3:], best)) / 4 == close(0.5, 0.1)
    with_small_raises = solve(replace(figures.full_street_game(figures.SIZES), raises=[1, "allin"]))
    assert with_small_raises.strategy("").overall()["b155"] < 0.01
