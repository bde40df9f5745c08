"""The two chapters on writing a solver: their code against the library, and the numbers in their prose."""

import ast
import re
from collections import Counter, defaultdict
from itertools import islice, pairwise, permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from notebooks import code_cells, run
from prose import after, chapter, ratio
from support import ROOT, close
from toypoker.figures import self_play as learning
from toypoker.figures import write_a_solver as programs
from toypoker.figures.self_play import ten_cards
from toypoker.solver import River, Tricks, best_response, self_play, solve
from toypoker.solver.learning import cfr
from toypoker.toys import akq, kuhn

FIRST, SECOND, ASSIGNMENT = "lab/write_a_solver", "lab/self_play", "teach/answers/assignment"


@pytest.fixture(scope="module")
def one():
    return run(code_cells(FIRST))


@pytest.fixture(scope="module")
def two():
    return run(code_cells(SECOND))


def test_code_that_is_repeated_so_that_each_notebook_stands_alone_is_the_same():
    versions = defaultdict(list)
    for notebook in (FIRST, SECOND, ASSIGNMENT):
        for node in ast.parse("\n".join(code_cells(notebook))).body:
            if isinstance(node, ast.FunctionDef) and node.name != "fictitious_play":
                versions[node.name].append(ast.dump(node))
    repeated = [codes for codes in versions.values() if codes[1:]]
    assert len(repeated) >= 14 and all(len(set(codes)) == 1 for codes in repeated)


@settings(max_examples=10)
@given(st.lists(st.floats(0.1, 3), min_size=4, max_size=4), st.floats(0.1, 1.5), st.floats(2, 4))
def test_the_chapters_code_on_random_games_with_a_raise(one, two, weights, b, times):
    deck, stack = dict(zip("AKQJ", weights, strict=True)), b * times
    deals = {(x, y): deck[x] * deck[y] for x, y in permutations(deck, 2)}
    endings = {"xx": (0, 1), "xbf": (1, 1), "xbc": (-b, 1 + b), "xbrf": (-b, -b), "xbrc": (-stack, 1 + stack)}
    endings |= {"bf": (0, 0), "bc": (-b, 1 + b), "brf": (1 + b, 1 + b), "brc": (-stack, 1 + stack)}
    game = one["Toy"]({deal: weight / sum(deals.values()) for deal, weight in deals.items()}, endings)
    river = River(deck, deck, stack, [b], [b], ["allin"], shared_deck=True)
    strategy, value = one["solve_toy"](game)
    assert value == close(solve(river).ev_ip, 1e-7) and one["exploitability"](game, strategy) < 1e-6
    *_, last = islice(self_play(river, "cfr"), 12)
    assert two["exploitability"](game, two["cfr"](game, 12)) == close(last.average.exploitability, 1e-7)


def test_the_matrix_and_its_prices(one):
    says, A = chapter(FIRST), one["A"]
    game, plans = River(**akq.equilibrium(0.5, 1).game), [("x", "x"), ("x", "b50"), ("b50", "x"), ("b50", "b50")]
    for (ace, queen), row in zip(plans, A, strict=True):
        locks = [{"x": {"A": {ace: 1}, "Q": {queen: 1}}, "x b50": {"K": {reply: 1}}} for reply in "fc"]
        assert [solve(game, locks=lock).ev_ip for lock in locks] == close(list(row))
    says(f"showing costs {100 * (A.max(axis=0).min() - A.min(axis=1).max()):g}")
    assert (2 / 3 - A @ [1 / 3, 2 / 3])[:2] == close([1 / 6] * 2)
    says(r"Both plans that check the ace cost \frac16", f"IP gains {100 * (akq.with_fees(0.5, 0, 0.15)[1] - 2 / 3):g},")
    assert "no gap" in programs.gap(**after(programs.gap, "Close the gap")).readout
    assert akq.ev_playing(0.5, 1, 2 / 3) == close(akq.ev_ip(0.5)) and akq.guarantee(0.5, 1) == 1 / 2
    assert kuhn.plans(3, 1) == (27, 64) and kuhn.plans(13, 1)[1] // 10**6 == 67
    says("4^3 = 64", "3^3 = 27", "Over 67 million")


def test_the_sequence_form_in_the_text_is_the_librarys_and_the_chapters(one):
    game, says = one["kuhn"], chapter(FIRST)
    A, rows, columns = one["payoffs"](game), *(one["sequences"](game, seat) for seat in (1, 0))
    for name, limit in programs.solved("kuhn").items():
        says(f"| `{name}` | {programs.matrix(column=name).readout.partition('. ')[0]} |")
        assert A[:, columns.index(name)] == close([limit["terms"].get(f"x({row})", 0) for row in rows])
        assert limit["price"] * limit["slack"] == 0


def test_the_first_chapters_exercises(one):
    says = chapter(FIRST)
    x, y, value = one["solve_matrix"](np.array([[akq.ev_playing(2, f, c) for c in (0, 1)] for f in (0, 1)]))
    assert [x[1], *y, value] == close([2 / 3, 2 / 3, 1 / 3, 5 / 6])
    eager = {line: {card: {action: 1} for card in "KQJ"} for line, action in (("x", "b50"), ("b50", "c"))}
    reply = best_response(River(**kuhn.GAME), eager, "OOP")
    assert dict(reply.hand_values("OOP")) == close({"K": 1.5, "Q": 0.5, "J": 0})
    says(f"the leak is {ratio(reply.ev_oop - 17 / 36)}")
    strategy = one["frequencies"](one["kuhn"], {card + line: 1 for card in "KQJ" for line in ("xb", "bc")})
    assert sum(one["best"](one["kuhn"], strategy, 0, {deal: p}) for deal, p in one["kuhn"].deals.items()) == close(
        3 / 4
    )


@pytest.mark.parametrize(
    ("rule", "function"), zip(learning.RULES, ["best_reply", "fictitious_play", "regret_matching"], strict=True)
)
def test_the_figure_of_akq_shows_what_the_chapters_code_does(two, rule, function):
    for rounds in (1, 2, 7, 200):
        (x, y), _ = two["learn"](two["A"], two[function], rounds)
        assert learning.akq_rounds(rule)["average"][rounds - 1][:2] == close([x[1], y[1]], 1e-7)


def test_circling_and_settling(two):
    says, matching = chapter(SECOND), learning.akq_rounds("cfr")
    corners = [play[:2] for play in learning.akq_rounds("best-replies")["current"][1:]]
    assert corners[:4] == [[1, 1], [0, 1], [0, 0], [1, 0]] and corners[4:] == corners[:-4]
    assert matching["current"][199][:2] == [1, 0] and matching["current"][2][:2] == [0.25, 1]
    assert all(error <= 0.5 * (2 / t) ** 0.5 for t, (*_, error) in enumerate(matching["average"], start=1))
    assert matching["average"][199][2] < 0.01
    assert np.ravel(two["learn"](two["A"], two["regret_matching"], 2)[1]) * 16 == close([3, 1, -9, 1])
    says("in round 200 Q always bluffs and K never calls", "Q bluffs a quarter of the time", r"-\frac9{16}")

    regrets, game = Counter(), two["kuhn"]
    two["walk"](game, two["frequencies"](game, {}), regrets, 0, "Q", two["holding"](game, 0)["Q"])
    assert regrets["Qxbc"] == close(1 / 24) == -regrets["Qxbf"] and "+4.17" in repr(learning.steps().table)
    sets = learning.kuhn_rounds("cfr")["sets"]
    assert all(row[0] == (name[0] == "K") for name in ("Kxb", "Kb", "Jxb", "Jb") for row in sets[name][1:])
    current, average = re.findall(r"[\d.]+%", learning.steps(rounds=100).readout)
    says(f"the current play is {current} exploitable, and the average {average}")


def test_the_race():
    says, small, real = chapter(SECOND), learning.raced("kuhn"), learning.raced("real")
    tenth = small["cfr"]["rounds"].index(10)
    for method in ("fictitious play", "cfr"):
        assert 8 < small[method]["average"][tenth] / small[method]["average"][-1] < 15
    assert small["fictitious play"]["average"][-1] < small["cfr"]["average"][-1]
    assert real["cfr"]["average"][-1] / real["fictitious play"]["average"][-1] == close(0.5, 0.05)
    errors = zip(real["library"]["rounds"], real["library"]["average"], strict=True)
    assert any(rounds > 200 and later > 3 * error for (_, error), (rounds, later) in pairwise(errors))
    says("half the error", "after a few hundred rounds", f"t^{cfr.ALL_TRICKS.late:g}", f"t^{{-{cfr.ALPHA}}}")
    assert cfr.CAUTION == 0.5


def test_the_tricks():
    def cost(game, trick):
        return min(learning.left_out(game)[trick]["average"]) / min(learning.left_out(game)["none"]["average"])

    assert min(cost("real", "turns"), cost("real", "late")) > 50
    assert (
        min(cost("real", "clip"), cost("real", "discount")) > 10 > max(cost("real", "squares"), cost("real", "caution"))
    )
    assert max(cost("kuhn", "squares"), cost("kuhn", "caution")) < 1
    chapter(SECOND)("over 50 times as large without turns or without late weights, and over 10 times")
    for game in (River(**kuhn.GAME), ten_cards()):
        plain, late = (next(islice(self_play(game, tricks), 199, None)) for tricks in (Tricks(), Tricks(late=3)))
        assert late.average.exploitability > 1.5 * plain.average.exploitability


def test_the_library_plays_by_the_squares_of_clipped_regrets():
    played = next(islice(self_play(ten_cards()), 5, None))
    for hand, regrets in played.regrets[""].items():
        squares = np.square(list(regrets.values()))
        assert min(regrets.values()) >= 0 and list(played.mixes[""][hand].values()) == close(squares / squares.sum())


@pytest.mark.parametrize("start", [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_the_lessons_game_in_pairs(start):
    table = np.array([[4 * akq.ev_playing(0.5, bluffs, call) for call in (0, 1)] for bluffs in (0, 1)])
    (row, column), ip, oop = start, np.zeros(2), np.zeros(2)
    for _ in range(20):
        ip, oop = ip + table[:, column], oop + table[row]
        row, column = ip.argmax(), oop.argmin()
    assert oop.min() / 20 <= 4 * akq.ev_ip(0.5) <= ip.max() / 20
    lesson = (ROOT / "book" / "teach" / "lessons" / "solver.md").read_text(encoding="utf-8")
    assert "| Q checks | {:g} | {:g} |\n| Q bluffs | {:g} | {:g} |".format(*table.ravel()) in lesson
    first = f"{['Check', 'Bluff'][start[0]]}, {['fold', 'call'][start[1]]}"
    assert f"| {first} | {oop.min() / 20:.2f} | {ip.max() / 20:.2f} |" in lesson
