"""The numbers and claims of "When shoving is not enough", and of what other pages say beside their ranges."""

from functools import cache

import pytest
from scipy.optimize import brentq

from prose import after, chapter
from real_decks import deals_and_equities
from support import ROOT, close
from toypoker.cards import HANDS, equity
from toypoker.charts import Box
from toypoker.charts.depth import BEYOND_SHOVING, DEEP
from toypoker.display.notes import notes_html
from toypoker.drills import sums
from toypoker.figures import blind_battle as figures
from toypoker.figures import full_table, heads_up
from toypoker.figures.blind_battle.battles import EDGES, STACKS, cost_at, game_at, outline_at
from toypoker.tournament import blind_battle, push_fold
from toypoker.toys import small_raise

says = chapter("push_fold/blind_battle")
solved = cache(blind_battle)


def toy(**game):
    return blind_battle(**{"stack": 10, "limp": False, "matchups": small_raise.MATCHUPS} | game)


def test_the_opening_hand():
    says(f"shove {push_fold(15).shove_share:.0%} of your hands")
    play = solved(15).advice()
    assert play["44"]["allin"] == play["AA"]["limp"] == play["Q5o"]["limp"] == 1
    bold = [mark.text for mark in figures.opening().panels[0].marks if getattr(mark, "bold", False)]
    assert [words.split()[0] for words in bold] == ["limp", "all-in", "limp"]


def test_the_three_hands():
    results = {hand: small_raise.results(10, 1, *equities) for hand, equities in small_raise.EQUITIES.items()}
    assert [results["A"].small / 0.6, (results["K"].small + 0.8) / 0.6] == close([1.4, 0.4])
    assert [(results[hand].shove - 0.6) / 0.4 for hand in "KQ"] == close([-2, -7])
    says("wins 1.4bb", "wins 0.4bb", "That loses 2bb", "a shove loses 7bb")
    assert [row[-1] for row in figures.three_hands(calls=0.5).table.rows] == ["raise", "all-in", "fold = raise"]
    assert toy().advice("allin")["Q"]["f"] == toy().advice("raise")["A"]["allin"] == 1
    shoves = [toy(stack=stack).advice()["K"]["allin"] for stack in (12.24, 12.26, 13.74, 13.76)]
    assert shoves == close([1, 1 / 3, 1 / 3, 0])
    says("Above 12.25bb", "Above 13.75bb", "s = 12.25", "s = 13.75")


def test_the_maps_buttons():
    made = [small_raise.results(10, 0.5, **after(figures.any_hand, label)) for label in figures.any_hand.presets]
    assert [one.index(max(one)) for one in made] == [1, 2]
    assert max(figures.any_hand.presets["Small suited cards"].values()) < 0.5


def test_a_raise_that_cannot_be_called():
    battle = solved(15, limp=False, flat=False)
    assert battle.share("allin") == 0 and battle.overall("raise allin")["f"] == close(0.5, 0.02)
    says(f"raises {battle.share('raise'):.0%} of its hands", f"{battle.share('raise allin'):.0%} of hands, including")
    says(f"a loss of {-push_fold(15).value:.3f}bb a hand to a win of {battle.value:.3f}bb")
    assert (battle.hands("raise")["92o"], battle.hands("raise")["76s"], battle.hands("raise allin")["54s"]) == (1, 0, 1)
    assert battle.evs()["92o"]["raise"] - battle.evs()["76s"]["raise"] < 0.01
    shoves = {stack: game_at("raise", stack, 1)["spots"][""]["overall"]["allin"] for stack in STACKS}
    assert max(stack for stack, share in shoves.items() if share > 0.01) == 8


def test_a_raise_that_can():
    battle = solved(15, limp=False)
    says(f"with {battle.share('allin'):.0%} of hands", f"re-shoves {battle.share('raise allin'):.0%}")
    says(f"a loss of {-battle.value:.3f}bb")
    assert battle.share("raise f") == 0
    for line, hands in {
        "raise allin c": "88 99 TT JJ QQ KK AA AKs AQs KQs",
        "allin": "22 44 66 A2o A7o AKo 54s 76s 98s",
        "raise allin f": "K2o K5o Q6o Q4s",
    }.items():
        assert {battle.hands(line)[hand] for hand in hands.split()} == {1}
    calls = {hand: share for hand, share in battle.hands("allin c").items() if share}
    says(f"76s has only {equity('76s'):.0%} against a random hand, but keeps {equity('76s', calls):.0%}")
    says(f"K5o has {equity('K5o'):.0%} against a random hand, and only {equity('K5o', calls):.0%}")


@pytest.mark.parametrize(("options", "small"), [("call", "raise"), ("limp", "limp")])
def test_the_bar_is_polarised(options, small):
    runs = game_at(options, 15, 1)["ladder"]
    combinations = [action for action, count, *_ in runs for _ in range(count)]
    assert len(combinations) == 1326
    stretches = combinations[:70], combinations[680:780], combinations[900:1150], combinations[-34:]
    assert [max(set(stretch), key=stretch.count) for stretch in stretches] == ["f", small, "allin", small]


def test_the_limp():
    battle = solved(15)
    assert battle.share("raise") == 0 and battle.overall("limp allin")["f"] > 0.5
    says(f"{battle.share('limp'):.0%} of hands take it", f"the middle, with {battle.share('allin'):.0%}")
    says(f"shoves against {battle.share('limp allin'):.0%} of limps")
    says("{limp:.2f}bb by limping, and {allin:.2f}bb by shoving".format_map(battle.evs()["AA"]))
    assert battle.advice("limp allin")["Q5o"]["f"] == 1
    adds = [game_at("limp", 25, edge)["value"] - blind_battle(25, None, edge=edge).value for edge in (1, 1.3)]
    says("adds {:.3f}bb a hand with an edge of 1, and {:.3f}bb".format(*adds))
    assert "raises 0%" not in figures.with_limp(**after(figures.with_limp, "The raise comes back")).readout


def test_the_cost():
    assert [cost_at(stack, 1) for stack in (5, 6)] == close([0, 0])
    assert cost_at(DEEP - 1, 1) < 0.005 and cost_at(DEEP, 1) > 0.01
    costs = [f"{cost_at(stack, 1):.2f}" for stack in (10, 15, 20)]
    says(f"0.01bb a hand at {DEEP}bb", "It is {} at 10bb, {} at 15bb and {} at 20bb".format(*costs))
    assert "{}bb a hand at 10bb, and {} at 15".format(*costs) in (ROOT / "book/teach/summary.md").read_text("utf-8")
    values = outline_at(15, 1)["values"]
    says(f"cuts that to {-values['shove']:.3f}bb, and the small sizes cut it to {-values['limp']:.3f}bb")
    assert cost_at(15, 1) / -values["shove"] == close(0.6, 0.01)
    assert all(outline_at(stack, 1)["values"]["limp"] == close(-0.05, 0.01) for stack in STACKS[7:])
    assert outline_at(25, 0.7)["values"]["limp"] < outline_at(15, 0.7)["values"]["limp"] - 0.04
    for edge in EDGES:
        by_stack = [round(cost_at(stack, edge), 9) for stack in STACKS]
        assert by_stack == sorted(by_stack)


def test_what_holds_for_every_edge():
    for stack in 15, 20:
        for claim in "AA limps", "Q5o limps", "44 shoves", "Shove-or-fold costs over 0.01bb":
            assert figures.holds_for(claim, stack) == "all of them"
    assert figures.holds_for("Nobody makes the small raise", 15) == "0.7 to 1.1"
    assert figures.holds_for("AA limps", 10) == "0.9 to 1.3"
    assert figures.holds_for("AA limps", 5) == "none of them"
    limps = [outline_at(15, edge)["overall"]["limp"] for edge in EDGES]
    says(f"from {min(limps):.0%} to {max(limps):.0%}", f"{cost_at(15, 0.7):.2f}bb to {cost_at(15, 1.3):.2f}bb")
    says(f"gets {1.2 / 2.2:.1%} of the pot", f"it gets {0.8 / 1.8:.1%}")
    assert blind_battle(15, edge=0.4).value == close(push_fold(15).value)
    assert blind_battle(15, edge=3).share("allin") == 0
    assert all(outline_at(20, 1.2)["overall"].values())


def test_the_exercises():
    larger = toy(raise_to=2.5)
    assert (larger.advice()["Q"]["raise"], larger.advice("raise")["Q"]["c"]) == close((3 / 4, 1 / 6))
    assert larger.advice()["A"]["raise"] == larger.advice()["K"]["allin"] == 1
    assert small_raise.results(12, 0.5, *small_raise.EQUITIES["K"]).small == close(-0.38)
    says("x = 3/4", "c = 1/6", f"= {0.7 * 2 + 0.3 * (30 * 0.35 - 15):.2f}bb", f"32o has {equity('32o'):.0%}")
    needed = brentq(lambda e: 2 * 0.8 * e / (0.8 * e + 1 - e) - 1 + 0.5, 0, 1)
    says(f"{needed:.1%} with 0.8")


def test_practice_agrees_with_the_solver():
    matchups = {("best", "Q"): (3, 0.88), ("worst", "Q"): (3, 0.45), ("best", "A"): (2, 0.5), ("worst", "A"): (2, 0.1)}
    raises = toy(stack=30, matchups=matchups).advice()["worst"]["raise"]
    assert sums.raises_with_the_worst(0.88, 0.45).answer == close(raises)

    battle = solved(15, 2.5, False, False, dead=0.5)
    hand = next(hand for hand, mix in battle.advice().items() if 0 < mix["raise"] < 1)
    met = {other: 1 - share for other, share in battle.hands("raise allin").items()}
    assert sums.folds_for_a_raise(2.5, 0.5).answer == close(share_met(hand, met))

    battle = solved(15, limp=False)
    shoves = {hand: share for hand, share in battle.hands("raise allin").items() if share}
    needed = sums.call_a_reshove(15, 2).answer
    for hand in "AA", "K5o":
        evs = battle.evs("raise allin")[hand]
        assert equity(hand, shoves) - needed == close((evs["c"] - evs["f"]) / 30, 1e-7)


def share_met(hand, others):
    deals = deals_and_equities()[0][HANDS.index(hand)]
    return deals @ [*others.values()] / deals.sum()


def test_a_picked_hand_has_its_table():
    assert not figures.with_limp().table
    assert ("limp", "100%", "+4.010") in figures.with_limp(hand="AA").table.rows


def test_a_mixed_hand_is_striped_by_its_frequencies():
    mix, grid = solved(15).advice()["98o"], figures.with_limp().panels[0]
    (square,) = (mark for mark in grid.marks if isinstance(mark, Box) and mark.tip.startswith("98o"))
    stripes = [
        m for m in grid.marks if isinstance(m, Box) and m.top == square.top and square.left <= m.left < square.right
    ]
    widths = {mark.label: (mark.right - mark.left) / (square.right - square.left) for mark in stripes if mark.label}
    assert widths == close({"limp": mix["limp"], "all-in": mix["allin"]}, 1e-4)


@pytest.mark.parametrize(
    ("figure", "shallow", "deep"),
    [
        *((one, {"stack": 8.9}, {"stack": 9}) for one in (heads_up.equilibrium, heads_up.by_stack, heads_up.reply)),
        (heads_up.chart, None, {}),
        (heads_up.one_hand, None, {}),
        (full_table.three, {"stack": 8.5}, {"stack": 9}),
        (full_table.bubble, {"stack": 8}, {"stack": 10}),
        (full_table.position, {"stack": "6"}, {"stack": "10"}),
        (full_table.satellite, None, {}),
    ],
    ids=lambda one: getattr(one, "name", ""),
)
def test_deep_ranges_say_what_they_leave_out(figure, shallow, deep):
    chart = figure(**deep)
    assert "only a shove or a fold" in chart.readout
    assert '<a href="../push_fold/blind_battle.html">' in notes_html(chart)
    assert (ROOT / "book" / f"{BEYOND_SHOVING.page}.ipynb").exists()
    assert shallow is None or not figure(**shallow).link


def test_the_heads_up_chart_gives_its_own_cost():
    assert "With 15bb, that costs the small blind about 0.08bb" in heads_up.equilibrium(stack=15.2).readout
    assert "With 20bb, that costs the small blind about 0.15bb" in heads_up.equilibrium(stack=20, ante="0.125").readout
    assert min(min(heads_up.costs(ante)) for ante in heads_up.ANTE.options) > 0.01
