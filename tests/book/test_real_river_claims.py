"""The numbers in "Do the toys tell the truth?". Frequencies move with float32's last bits, so each has a margin."""

import json
from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from prose import after, chapter
from support import ROOT, close, reference
from toypoker.cards import equity
from toypoker.cards.board import read_board
from toypoker.cards.made_hands import made_hand
from toypoker.charts.real_panels import make_up
from toypoker.figures import real_rivers as figures
from toypoker.figures.real_rivers import LINES, fold_points, near_nuts, result, roles, small_bets, solved, worth
from toypoker.notation import IP, OOP
from toypoker.solver import River, solve
from toypoker.solver.holdem.spots import HABITS, RAISES, SPOTS, ranges, river

says = chapter("applications/real_rivers")
RIVERS = ("flush", "paired", "blank")


def decision(spot, menu="whole", raises="ordinary", node="checked-to"):
    return result(spot, menu, raises)["decisions"][node]


def mix(shown, made=None):
    return dict(zip(shown["actions"], shown["made_hands"][made][1] if made else shown["overall"], strict=True))


def up_to(size, shares):
    return sum(share for action, share in shares.items() if action[0] == "b" and float(action[1:]) <= size)


def test_every_figure_is_solved_to_its_tolerance():
    assert max(solved(key)["exploitability"] for key in solved.keys) <= 1e-4
    says("The figures here use 0.01% of the pot")


def test_the_opening_hand():
    game = river("checked")
    assert game.stack == round(975 / 55, 1) and all(400 < len(hands) < 500 for hands in game.deal.hands)
    assert 2e7 < sum(not node.children for node in game.tree.walk()) * len(game.oop) * len(game.ip) < 1e8
    assert game.ip["KcJc"] == close(0.55 * 0.70)
    says("checked 55% of the time", "checked 70% of the time", "weight of 38.5%", "tens of millions")
    shown = decision("checked")
    king_jack = dict(zip(shown["actions"], shown["starting_hands"]["KJs"][1], strict=True))
    assert king_jack["b50"] + king_jack["b75"] > 0.95
    says("bets half the pot or three quarters")


def test_who_has_the_nut_advantage():
    for spot in LINES:
        oop, ip = near_nuts(spot, OOP), near_nuts(spot, IP)
        assert ip > oop if spot == "turn-bet" else oop > 3 * ip
    says("over three times as often as IP")


def test_the_floor():
    assert small_bets(decision("checked")) < 0.01 < small_bets(decision("turn-lead")) < 0.1
    assert all(up_to(33, mix(decision(spot))) < 0.01 for spot in LINES)
    assert all(worth(spot, "whole", "large", "ordinary") < 2e-4 for spot in LINES)
    says("less than 1% of its range", "33% or less get as much as 1%", "less than 0.02% of the pot in every line")
    assert small_bets(decision("checked", raises="all-in")) == close(0.25, 0.04)
    assert all(small_bets(decision(spot, raises="all-in")) > 0.1 for spot in LINES)
    assert all(worth(spot, "whole", "large", "all-in") < 1e-3 for spot in LINES)
    says("about a quarter of the range bets under", "in every line over a tenth", "less than 0.1% of the pot")
    assert up_to(49, mix(decision("checked", raises="all-in"), "set")) > 0.25
    says("many of its sets bet small")


@pytest.mark.parametrize("spot", LINES)
def test_the_floor_gives_way_only_with_traps(spot):
    game, shown = river(spot, raises="all-in"), decision(spot, raises="all-in")

    def small_bets_left(taken_out):
        locks = {}
        for made in ("two pair", "set", "straight"):
            kept = {action: share for action, share in mix(shown, made).items() if not up_to(taken_out, {action: 1})}
            locks[made] = {action: share / sum(kept.values()) for action, share in kept.items()}
        return up_to(49, solve(game, locks={"x": locks}, tolerance=2e-4, progress=False).strategy("x").overall())

    assert small_bets_left(taken_out=0) > 0.08 and small_bets_left(taken_out=49) < 0.03
    says("two pair and better, each kind to its average play", "over 8% of the range", "under 3% is left")


@pytest.mark.parametrize("spot", LINES)
@pytest.mark.parametrize("seed", range(2))
def test_the_floor_survives_other_habits(spot, seed):
    random = Random(seed)
    habits = {
        name: habit._replace(percents=[min(100, max(0, p + random.randint(-15, 15))) for p in habit.percents])
        for name, habit in HABITS.items()
    }
    oop, ip = ranges(spot, habits)
    solution = solve(replace(river(spot), oop=oop, ip=ip), tolerance=2e-4, progress=False)
    assert up_to(33, solution.strategy("x").overall()) < 0.03
    says("by as much as 15, twice for each line", "under 3% of the range")


def test_a_few_better_hands_cap_the_size():
    game, shares = river("turn-bet"), mix(decision("turn-bet"))
    assert shares["b200"] > 0.05 and shares["allin"] < 0.01
    says(f"shoves the {game.stack} pots", "up to twice the pot")
    board = read_board(game.board)
    capped = {hand: weight for hand, weight in game.oop.items() if made_hand(hand, board) not in ("set", "straight")}
    assert solve(replace(game, oop=capped), progress=False).strategy("x").overall()["allin"] > 0.05


def test_the_thin_bet():
    shown = [decision(spot, raises="all-in") for spot in RIVERS]
    assert [*map(small_bets, shown)] == close([0.1, 0.1, 0.2], 0.03)
    assert roles(shown[0]) == close((0.1, 0.7, 0.2), 0.05)
    parts = make_up(shown[0], "b27")
    assert parts["flush"] > 0.9 * roles(shown[0])[0] and parts["nothing"] > 0.8 * roles(shown[0])[2]
    assert [worth(spot, "whole", "large", "all-in") for spot in RIVERS] == close([4e-4, 7e-4, 16e-4], 1e-4)
    says("about seven tenths", "worth about 0.04% of the pot", "about 0.07% and 0.16% of the pot")
    assert all(small_bets(decision(spot)) < 0.01 for spot in RIVERS)
    says("on all three rivers it falls below 1% of the range")


def test_following_the_thin_bet():
    presses = ["Who bets 27%?", "River J♠", "River 2♠", "An ordinary raise"]
    charts = [figures.thin_bet(**after(figures.thin_bet, *presses[: i + 1])) for i in range(4)]
    assert all(chart.panels[1].title == "IP's hands that bet 27%" for chart in charts)
    assert ["under 1% of its range" in chart.readout for chart in charts] == [False, False, False, True]
    says(*presses)


def test_which_aces_bet_thin():
    flush, paired, blank = (solve(river(s, "all-in"), tolerance=1e-4, progress=False).strategy("x") for s in RIVERS)
    assert flush.overall("Ah6c,Ah5c")["b27"] > 0.8 and flush.overall("Ad6c,Ad5c")["b27"] < 0.1
    assert flush["Ah6c"]["b27"] > 0.85 and flush["Ad6c"]["b27"] < 0.1
    assert paired.overall("A9o,ATo")["b27"] > 0.5 and paired.overall("A6o-A4o")["b27"] < 0.1
    assert blank.overall("A6o-A4o")["b27"] > 0.8 and blank.overall("A9o,ATo")["b27"] < 0.1
    says("above all with the A♥", "the better aces drop into it", "the weakest aces rise into it")


def test_three_sizes():
    shown = decision("king", node="first")
    assert mix(shown, "third pair")["b36"] > 0.6 and mix(shown, "top pair")["b73"] > 0.5
    assert make_up(shown, "b155")["two pair"] > 0.45
    straights = mix(shown, "straight")
    assert straights["x"] == close(0.5, 0.1) and min(straights[size] for size in ("b36", "b73", "b155")) > 0.02
    assert [worth("king", "oop-checks", menu, "ordinary") for menu in ("whole", "oop-36")] == close(
        [0.027, 0.024], 6e-4
    )
    assert [mix(decision("king", "whole", raises, "first"))["b155"] for raises in RAISES] == close([0.04, 0.11], 0.01)
    says("about 2.7% of the pot", "about 2.4% of the pot", "about 4% of the range, and about 11%")


def test_the_missing_size():
    before, after = decision("king"), decision("king", "with-51")
    assert small_bets(before) == close(0.2, 0.03) and small_bets(after) < 0.01 and mix(after)["b51"] > 0.25
    assert mix(decision("king", "with-51", node="first")) == close(mix(decision("king", node="first")), 2e-4)
    assert worth("king", "with-51", "whole", "ordinary") == close(7e-4, 1e-4)
    says("about a fifth of its range", "Less than 1% of the range", "about 0.07% of the pot, or four cents")
    assert max(worth(spot, "whole", "large", raises) for spot in SPOTS for raises in RAISES) < 0.002
    says("a fifth of one percent", "a raise of ordinary size, and IP a bet near half the pot")


def test_the_folds():
    excess = [folds - b / (1 + b) for b, _, folds in fold_points()]
    assert min(excess) > 0 and mean(excess) == close(0.09, 0.01)
    assert mean(abs(folds - (b + e) / (1 + b)) for b, e, folds in fold_points()) == close(0.03, 0.01)
    says("about 9 points on average", "to about 3")


def test_the_independent_value():
    says(f"postflop-solver, gets {reference('real_rivers')['cases'][2]['ev_ip']:.2%}")


def test_the_example_to_paste_over_is_sound_until_its_menu_is_cut():
    cells = json.loads((ROOT / "book" / "applications" / "real_rivers.ipynb").read_bytes())["cells"]
    (source,) = (text for cell in cells if "figures.explorer(" in (text := "".join(cell["source"])))

    def third_of_the_pot(*deleted):
        names, edited = {"River": River, "solve": solve}, source.partition("show(")[0]
        for text in deleted:
            edited = edited.replace(text, "")
        exec(edited, names)
        return names["solution"].strategy("x").overall()["b33"]

    assert third_of_the_pot() < 0.02
    assert [third_of_the_pot("0.6, "), third_of_the_pot("0.6, ", "0.5, ")] == close([0.3, 0.4], 0.04)
    says("under 2% of its range", "that becomes about 30%", "it is about 40%")


def test_the_exercises():
    assert equity("Ac8c", "AA,88,AK,AJ", board="As8h4dJd6c") == 0.5
    assert river("checked").board == "As8h4dJd6c"
    says("8 in 16, or 50%", f"12 in 27, or {12 / 27:.0%}", f"or {(0.5 + 0.15) / 1.5:.0%}")
    game = river("checked")
    locks = {"": solve(game, progress=False).strategy("")}
    passive = solve(replace(game, raises=[]), locks=locks, progress=False).strategy("x")
    assert up_to(49, passive.overall()) == close(0.3, 0.05) and up_to(49, passive.overall("third pair")) > 0.6
    assert passive.overall("straight")["allin"] > 0.9 and mix(decision("checked"), "third pair")["x"] > 0.6
    says("About three tenths of the range now bets under half the pot")
