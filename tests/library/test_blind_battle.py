from functools import cache

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from real_decks import deals_and_equities
from support import close, reference
from toypoker.cards import HANDS
from toypoker.checks import InputError, InputWarning
from toypoker.tournament import blind_battle, push_fold, table_push_fold
from toypoker.toys import small_raise

solved = cache(blind_battle)
shares = st.integers(0, 20).map(lambda twentieths: twentieths / 20)
toys = st.dictionaries(
    st.tuples(st.sampled_from("abcd"), st.sampled_from("xyz")), st.tuples(st.integers(1, 5), shares), min_size=1
)


def by_hand(battle, deals, equities, stack, raise_to=2, edge=1, ante=0, dead=0, small_blind=0.5, **_):
    """Line → action → what each hand makes, times its chance. Pots are counted in big blinds, with no tree.

    It takes only ranges from the library, and whoever acts later plays their best.
    """
    flop = edge * equities / (edge * equities + (1 - equities))

    def takes(line):
        try:
            return np.array([*battle.hands(line).values()])
        except InputError:
            return None

    def pot(each, share):
        """For the small blind, and for the big blind."""
        return deals * (share * (2 * each + dead) - each), deals * ((1 - share) * (2 * each + dead) - each)

    big, showdown = 1 + ante, pot(stack, equities)
    made = {"": {"f": -(small_blind + ante) * deals.sum(1)}}
    made[""]["allin"] = pot(big, 1)[0] @ takes("allin f") + showdown[0] @ takes("allin c")
    made["allin"] = {"f": takes("allin") @ pot(big, 1)[1], "c": takes("allin") @ showdown[1]}
    for size, each, passive in ("limp", big, "x"), ("raise", (raise_to or 0) + ante, "c"):
        if size in battle.lines:
            shoves, line = takes(f"{size} allin"), f"{size} allin"
            made[line] = {"f": pot(each, 0)[0] @ shoves, "c": showdown[0] @ shoves}
            made[""][size] = np.maximum(*made[line].values())
            made[size] = {"allin": takes(f"{line} f") @ pot(each, 0)[1] + takes(f"{line} c") @ showdown[1]}
            for action, result in (passive, pot(each, flop)), ("f", pot(big, 1)):
                if (replies := takes(f"{size} {action}")) is not None:
                    made[""][size] = made[""][size] + result[0] @ replies
                    made[size][action] = takes(size) @ result[1]
    return made


def assert_neither_can_do_better(battle, deals, equities, **game):
    made = by_hand(battle, deals, equities, **game)
    best = {line: np.max([*actions.values()], axis=0).sum() for line, actions in made.items()}
    dead, posted = game.get("dead", 0), game.get("small_blind", 0.5) + game.get("ante", 0)
    walks = np.array([*battle.hands("f").values()]) @ deals.sum(1) * (posted + dead)
    assert best[""] == close(battle.value, 1e-8)
    assert walks + sum(best.get(line, 0) for line in ("limp", "raise", "allin")) == close(dead - battle.value, 1e-8)
    assert 0 <= battle.exploitability < 1e-8


@pytest.mark.parametrize("case", reference("blind_battle")["cases"], ids=lambda case: str(case["game"]))
def test_reference_values(case):
    battle = solved(**case["game"])
    assert battle.value == close(case["value"], 1e-6)
    assert_neither_can_do_better(battle, *deals_and_equities(), **case["game"])


@settings(max_examples=60)
@given(
    toys,
    st.fixed_dictionaries(
        {
            "stack": st.sampled_from([5, 8.5, 15, 40, 1000]),
            "raise_to": st.sampled_from([None, 2, 2.37, 3.5]),
            "limp": st.booleans(),
            "flat": st.booleans(),
            "edge": st.sampled_from([0.01, 0.8, 1, 1.5, 10]),
            "ante": st.sampled_from([0, 0.125, 1]),
            "dead": st.sampled_from([0, 0.3, 1, 50]),
            "small_blind": st.sampled_from([0, 0.4, 0.5, 1]),
        }
    ),
)
def test_any_toy_with_any_posts_is_solved(matchups, game):
    rows, columns = (dict.fromkeys(side) for side in zip(*matchups, strict=True))
    table = np.array([[matchups.get((row, column), (0, 0)) for column in columns] for row in rows], float)
    deals, equities = table[..., 0] / table[..., 0].sum(), table[..., 1]
    assert_neither_can_do_better(blind_battle(**game, matchups=matchups), deals, equities, **game)


def test_each_hand_has_its_ev_by_action():
    game = {"stack": 20, "raise_to": 2.2, "edge": 1.3, "ante": 0.1, "dead": 0.4}
    battle, (deals, equities) = solved(**game), deals_and_equities()
    assert_neither_can_do_better(battle, deals, equities, **game)
    made = by_hand(battle, deals, equities, **game)
    assert sorted(made) == sorted(filter(battle.chance, battle.lines))
    for line, actions in made.items():
        theirs = np.array([*battle.hands(line).values()]) if line else np.ones(169)
        for action, amounts in actions.items():
            assert [evs[action] for evs in battle.evs(line).values()] == close([*amounts / (deals @ theirs)], 1e-7)
        for hand, mix in battle.advice(line).items():
            evs = battle.evs(line)[hand]
            assert sum(mix[action] * evs[action] for action in mix) == close(max(evs.values()), 1e-6)


def test_what_follows_an_action_that_nobody_takes_is_not_shown():
    battle = solved(stack=15)
    assert battle.share("raise") == battle.chance("raise") == battle.chance("raise allin") == 0
    assert (battle.advice("raise"), battle.evs("raise"), battle.overall("raise")) == ({}, {}, None)
    assert {evs["raise"] for evs in battle.evs().values()} == {None}
    assert "44" not in battle.advice("limp allin") and battle.advice("Limp, shove")["AA"] == {"f": 0, "c": 1}
    assert "against a raise" not in str(battle) and "limp 54.5%" in battle._repr_html_()


@pytest.mark.parametrize(("stack", "action"), [(15, "raise"), (5, "limp")])
def test_supposing_it_pins_down_the_reply_and_costs_a_little(stack, action):
    free, battle = solved(stack=stack), blind_battle(stack, suppose={action: 0.02})
    assert battle.chance(action) == close(0.02) and battle.exploitability < 1e-8
    assert free.value - 0.02 < battle.value < free.value
    replies = by_hand(battle, *deals_and_equities(), stack=stack)[action]
    played = sum(amounts @ [*battle.hands(f"{action} {reply}").values()] for reply, amounts in replies.items())
    assert played == close(np.max([*replies.values()], axis=0).sum())


def test_ranges_add_up_and_are_frozen():
    battle = solved(stack=15)
    assert sum(battle.share(action) for action in battle.overall()) == close(1)
    assert battle.chance("limp") == close(battle.share("limp"))
    assert battle.share("limp allin f") + battle.share("limp allin c") == close(battle.share("limp"))
    assert tuple(battle.hands("allin")) == HANDS
    with pytest.raises(TypeError, match="read-only"):
        battle.advice()["AA"]["f"] = 1


@settings(max_examples=40)
@given(st.floats(5, 40))
@example(12.25)
@example(13.75)
def test_the_toys_formulas_are_its_linear_program(stack):
    formula, battle = small_raise.equilibrium(stack), blind_battle(stack, limp=False, matchups=small_raise.MATCHUPS)
    assert formula.value == close(battle.value)
    if min(abs(stack - turn) for turn in (5, 12.25, 13.75)) > 1e-6:  # at those there are several equilibria
        assert formula.calls == close(battle.advice("raise")["Q"]["c"])
        for hand, mix in battle.advice().items():
            assert mix == close(formula.first[hand])
            fold, small, shove = small_raise.results(stack, formula.calls, *small_raise.EQUITIES[hand])
            known = [ev for ev in battle.evs()[hand].values() if ev is not None]
            assert known == close([fold, small, shove] if stack < 13.75 else [fold, small])


@settings(max_examples=25)
@given(shares, shares)
def test_the_toys_map_is_what_a_rare_fourth_hand_does(against_ace, against_queen):
    rare = {("X", "A"): (4e-6, against_ace), ("X", "Q"): (6e-6, against_queen)}
    evs = blind_battle(10, limp=False, matchups={**small_raise.MATCHUPS, **rare}).evs()["X"]
    assert [*evs.values()] == close([*small_raise.results(10, 0.5, against_ace, against_queen)], 1e-6)
    lead = against_queen - small_raise.enough_to_raise(10, 0.5, against_ace)
    assert 1.2 * lead == close(evs["raise"] - max(evs["f"], evs["allin"]), 1e-6)


def test_where_nobody_may_call_the_raise_a_shove_adds_nothing():
    battle = solved(8, limp=False, flat=False)
    shoves = [battle.evs()[hand] for hand, share in battle.hands("allin").items() if share]
    assert shoves and all(evs["raise"] == close(evs["allin"], 1e-7) for evs in shoves)


@settings(max_examples=30)
@given(toys, st.floats(3, 30), st.floats(0.2, 3), st.floats(0, 2))
def test_an_option_or_a_larger_edge_never_hurts_whoever_has_it(matchups, stack, edge, more):
    def value(**game):
        return blind_battle(stack, matchups=matchups, **{"edge": edge} | game).value

    steps = [value(raise_to=None, limp=False), value(limp=False), value(), value(edge=edge + more)]
    assert min(np.diff(steps)) > -1e-9 and value(flat=False) > value() - 1e-9


def test_dead_money_is_a_tables_big_blind_ante():
    table = table_push_fold([9, 10], bb_ante=1, small_blind=0.4, progress=False)
    battle = blind_battle(9, None, False, dead=1, small_blind=0.4)
    assert battle.value == close(table.equities[0] - 9, 1e-3)


@pytest.mark.parametrize(
    ("stack", "lines"),
    [(0.3, [""]), (1, [""]), (1.5, ["", "limp", "limp allin", "allin"]), (2, ["", "limp", "limp allin", "allin"])],
)
def test_a_stack_too_short_for_a_raise(stack, lines):
    battle = blind_battle(stack)
    assert battle.lines == lines and battle.value == close(push_fold(stack).value) and str(battle)


@pytest.mark.parametrize(
    ("game", "message"),
    [
        ({"raise_to": 1.5}, "raise_to must be .* the minimum raise of 2.* not 1.5"),
        ({"raise_to": 0}, "minimum raise"),
        ({"raise_to": "2.5x"}, "raise_to must be"),
        ({"stack": 0}, "stack must be a number of big blinds above 0"),
        ({"stack": 15_000}, "stack must be .* at most 1,000"),
        ({"edge": 0}, "edge must be a finite number above 0"),
        ({"edge": float("nan")}, "edge must be"),
        ({"ante": 25}, "ante must be"),
        ({"dead": -1}, "dead must be"),
        ({"small_blind": 50}, "small_blind must be a share of the big blind"),
        ({"limp": "no"}, "limp must be True or False, not 'no'"),
        ({"suppose": {"raise": 0.02}, "raise_to": None}, "'raise' is not a decision"),
        ({"matchups": {}}, "no deal with a weight above 0"),
        ({"matchups": {"AQ": 0.8}}, "matchups must map two hands to their weight and an equity"),
        ({"matchups": {("A", "Q"): (1, 80)}}, r"the equity of \('A', 'Q'\) must be a number from 0 to 1"),
        ({"matchups": {(hand, hand): (1, 0.5) for hand in range(999)}}, "more than 200 hands"),
    ],
)
def test_bad_input_is_named(game, message):
    with pytest.raises(InputError, match=message):
        blind_battle(**{"stack": 15} | game)


@pytest.mark.parametrize(
    ("slip", "words"), [({"raise_to": 800}, "more than the stack"), ({"edge": 120}, "1 is no edge")]
)
def test_a_likely_slip_is_doubted(slip, words):
    with pytest.warns(InputWarning, match=words):
        blind_battle(10, matchups=small_raise.MATCHUPS, **slip)


def test_a_line_that_the_game_lacks_is_told_those_that_it_has():
    with pytest.raises(InputError, match=r"'limp' is not a decision in this game; the nearest are \['', 'allin'\]"):
        solved(15, None, False).advice("limp")
