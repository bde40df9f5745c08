"""The numbers and claims of "Blockers", and of the notes under "Your own river"."""

from dataclasses import replace
from statistics import correlation, linear_regression, mean

import pytest

from prose import after, chapter, ratio
from support import close
from toypoker.cards import equity
from toypoker.cards.made_hands import made_hand
from toypoker.figures import blockers as figures
from toypoker.figures.your_river import spot, tool
from toypoker.reading.locks import MAX_LOCK_CHARACTERS
from toypoker.reading.sizes import read_bets
from toypoker.solver import River, best_response, evaluate, solve
from toypoker.solver.holdem import spots
from toypoker.toys import alpha, blockers

says, notes_say = chapter("applications/blockers"), chapter("lab/your_river")


def opening(oop):
    return River(oop, "AhKh, KhQh, Ts9s, Td9d", 2, ip_bets=["allin"], board="Jh8h3c4s2h")


def playing(bluffs, calls=1 / 3):
    ip = {"flush": {"allin": 1}, "nothing": {"allin": bluffs, "x": 1 - bluffs}}
    return {"x": ip, "x allin": {"random": {"c": calls, "f": 1 - calls}}}


def test_the_opening_hand():
    game = opening("AsJc, Ah8c")
    akq, fewer = (evaluate(game, playing(bluffs)) for bluffs in (2 / 3, 1 / 3))
    calls = [round(100 * one.action_values("x allin")[hand]["c"]) for one in (akq, fewer) for hand in ("AsJc", "Ah8c")]
    says("| 4/3 | {} | +{} |".format(*calls[:2]), f"| 2/3 | −{-calls[2]} | {calls[3]} |")
    says(f"IP gets {100 * solve(game, tolerance=0).ev_ip:.2f}", f"so IP would get {100 * akq.ev_ip:.2f}")
    solution = solve(game, tolerance=0)
    assert solution.strategy("x").arrivals["AhKh"] + solution.strategy("x").arrivals["KhQh"] == close(3 / 7)
    assert solution.ev_ip == close(3 / 7 * (1 + 2 * 2 / 9))
    punished = best_response(game, playing(2 / 3), "OOP").ev_ip
    says(f"IP gets {ratio(punished)}, or {punished:.1%}", f"gives it {blockers.blocking_value(2, 0.5, 0.5).ev_ip:.1%}")


def test_what_the_presets_show():
    assert "K* calls 100% of the time, and K 33.3%" in figures.value_blocker(b=0.5).readout
    before, feeble = (after(figures.value_blocker, "Half pot", *more) for more in ([], ["A feeble blocker"]))
    assert figures.value_blocker(**before).panels == figures.value_blocker(**feeble).panels
    assert "always better" in figures.worth().readout
    assert "peak, at a bet of 150%" in figures.worth(**after(figures.worth, "Rare and strong")).readout
    assert "K* calls 66.7% of the time, and K 66.7%" in figures.bluff_blocker(b=0.5).readout


def test_the_exercises():
    play = blockers.blocking_value(1, 1 / 3, 1 / 4)
    assert play.blocker_calls == 1
    says(f"= {ratio(play.plain_calls)} of the time", f"= {ratio(blockers.call_ev(1, 1 / 3, 0))} of the pot")
    peak = blockers.peak(0.8, 0.2)
    says(f"at {peak:.0%} of the pot, and IP gets {blockers.blocking_value(peak, 0.8, 0.2).ev_ip:.1%}")
    bluffs = solve(opening("8c7c, JcTs"), tolerance=0).action_values("x")
    says(f"1/6 = {ratio(bluffs['Td9d']['allin'])} of the pot", f"1/3 = {ratio(bluffs['Ts9s']['allin'])}.")


def test_the_real_board():
    data, hands = figures.facing_the_bet(figures.SPOT), figures.single_pairs()
    made = [(made_hand(hand, figures.BOARD), weight) for hand, weight in data["bets"].items()]
    assert sum(weight for name, weight in made if name in figures.PAIRS) < 0.03 * sum(data["bets"].values())
    assert (hands[-1][::2], "2" in hands[0]) == ("AQ", True)

    evs, seen = [data["plays"][hand][1] for hand in hands], [figures.seen_by(hand) for hand in hands]
    gaps = [one.value.share - one.bluffs.share for one in seen]
    assert correlation(evs, gaps) > 0.97 and correlation(evs, range(len(hands))) < 0.4
    formula = [blockers.call_ev(figures.BET, one.value.share, one.bluffs.share) for one in seen]
    assert -0.07 < mean(evs) - mean(formula) < -0.01
    bluffs = sum(seen[-1].bluffs.hands.values()) / sum(seen[-1].value.hands.values())
    slope, intercept = linear_regression(gaps, evs)
    assert (1 - bluffs / alpha(figures.BET), -intercept / slope) == close((0.04, 0.04), 0.015)
    assert data["plays"]["AdQh"][1] == close(0, 0.03)
    assert 1 / (1 - max(gaps)) == close(1.2, 0.05)

    for hand, folds, ev in (("AdQc", 1, -0.1), ("Ad6h", 0, 0.1), ("AhQc", 1, -0.07)):
        assert data["plays"][hand] == close([folds, ev], 0.06)
    queen, six, ace = (figures.seen_by(hand) for hand in ("AdQc", "Ad6h", "AhQc"))
    assert {hand[::2] for hand, weight in queen.bluffs.blocked.items() if weight > 0.03} == {"QT", "Q9"}
    assert six.bluffs.share < 0.02 and six.value.share > 2 * queen.value.share and ace.value.share < ace.bluffs.share


@pytest.mark.parametrize("name", spots.SPOTS)
def test_the_usual_menu_is_sound(name):
    eleven = [0.1, 0.25, 0.33, 0.5, 0.6, 0.75, 1, 1.25, 2, 3, "allin"]
    usual = {menu: read_bets(menu, tool.control(menu).default) for menu in spot.MENUS}
    game = replace(spots.river(name), **usual)

    def ev(**wider):
        return solve(replace(game, **wider), tolerance=1e-3, progress=False).ev_ip

    value = ev()
    assert max(value - ev(oop_bets=eleven), ev(ip_bets=eleven) - value) < 0.0015
    notes_say("more than about 0.1% of the pot by swapping the usual menu for eleven sizes")


def test_the_tool_s_notes():
    notes_say(f"{spot.MOST_SIZES} sizes, and the betting tree {spot.MOST_NODES:,} points")
    notes_say(f"{MAX_LOCK_CHARACTERS:,} characters")
    notes_say(f"{equity('9h8h', 'KsQs'):.1%} against K♠ Q♠, but {equity('9h8h', 'KhQh'):.1%} against K♥ Q♥")


def test_the_read_out_is_true_of_any_two_cards():
    assert figures.blocked(hand="5c 4c").readout.startswith("5♣ 4♣ beats none of the bets, not even a bluff. It blocks")
    assert figures.blocked(hand="Ah Kh").readout.startswith("No bet beats A♥ K♥. It blocks")
    queen = figures.seen_by("AdQc")
    shares = f"{queen.value.share:.0%} of the bets that beat it, and {queen.bluffs.share:.0%} of those that it beats."
    assert shares in figures.blocked().readout
    assert "As" in figures.blocked.answer({"hand": "As Kd"}).message
