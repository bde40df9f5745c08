"""The assignment: the students' copy gives nothing away, and its checks name the mistakes that students make."""

import json
import subprocess
import sys

import nbformat
import pytest

from notebooks import code_cells, run
from prose import chapter
from support import ROOT, close
from toypoker.site.assignment import STUDENTS_COPY, WORKED, students_copy
from toypoker.solver import River, solve

GIVEN, CHECKS, *REST = code_cells("teach/answers/assignment")
TASKS = dict(enumerate(REST[:6], start=1))

WALKED = """return sum(
        {chance} * payoff(game, cards, line, IP)
        * np.prod([strategy[cards[n % 2] + line[: n + 1]] for n in range(len(line))])
        for cards in game.deals for line in game.endings
    )"""
BY_STRATEGY = """def best(game, strategy, me, reach, line):
        later = [(end, range(len(line), len(end))) for end in game.endings if end.startswith(line)]
        return sum(
            p * payoff(game, d, end, me) * np.prod([strategy[d[n % 2] + end[: n + 1]] for n in steps])
            for d, p in reach.items() for end, steps in later
        )
    reply = {}"""
SUM_ROW = "        A_eq=[[1] * columns + [0]],\n        b_eq=[1],\n"
FLOW_ROWS = "        A_eq=np.hstack([F, np.zeros((len(F), us))]),\n        b_eq=[1] + [0] * (len(F) - 1),\n"
REPLIES = "oop, ip = (best_response(game, average, me) for me in (OOP, IP))"
IN_TURN = """oop = best_response(game, average, OOP)
        sooner = totals + Counter({m: x for m, x in weights(game, average | oop).items() if m in oop})
        ip = best_response(game, frequencies(game, sooner), IP)"""
MISTAKES = [
    (1, SUM_ROW, "", "y must add up to 1, but A_eq is missing"),
    (1, "[[1] * columns + [0]]", "[[1] * columns + [1]]", "needs a 0 for w"),
    (1, "b_eq=[1]", "b_eq=[0]", "b_eq is [1]"),
    (1, "        A_ub=np.hstack([A, -np.ones((rows, 1))]),\n        b_ub=np.zeros(rows),\n", "", "A_ub is missing"),
    (1, "np.hstack([A, -np.ones((rows, 1))])", "A", "a column for each y and w"),
    (1, "-np.ones((rows, 1))", "np.ones((rows, 1))", "changes sign"),
    (1, "-np.ones((rows, 1))", "np.zeros((rows, 1))", "the other side of Ay <= w"),
    (1, "[A, -np.ones", "[-A, np.ones", "A needs no minus"),
    (1, "np.zeros(rows)", "np.ones(rows)", "b_ub is all 0"),
    (1, "[0] * columns + [1]", "[0] * columns + [-1]", "no minus in c"),
    (1, "[0] * columns + [1]", "[1] * columns + [0]", "c must pick out w"),
    (1, "[(None, None)]", "[(0, None)]", "w may be negative"),
    (1, "        bounds=[(0, None)] * columns + [(None, None)],\n", "", "w may be negative"),
    (1, "[(0, None)] * columns", "[(None, None)] * columns", "cannot be negative"),
    (1, "rows, columns = A.shape", "A = A.T\n    rows, columns = A.shape", "do not transpose"),
    (1, "result.fun", "-result.fun", "w needs no minus"),
    (1, "result.x[:columns], result.fun", "result.x", "Return two things"),
    (1, "result.x[:columns], result.fun", "result.fun, result.x[:columns]", "y first"),
    (1, "result.x[:columns]", "result.x", "one entry for each column"),
    (1, "result.x[:columns]", "result.x[1:]", "the right part of result.x"),
    (1, "result.x[:columns]", "result.x[:columns].round(3)", "unrounded"),
    (1, "result.x[:columns]", "-result.ineqlin.marginals", "without `marginals`"),
    (2, "return x @", "return 1 - x @", "OOP's EV"),
    (2, "weights(game, strategy)", "strategy | {'': 1}", "weights, not frequencies"),
    (2, "x @ payoffs(game) @ y", "y @ payoffs(game) @ x", "IP's sequences are the rows"),
    (2, "payoffs(game)", "payoffs(raising)", "not `raising`"),
    (2, "return x @", "x @", "must be one number, not None"),
    (2, "return x @ payoffs(game) @ y", WALKED.format(chance="1"), "by its chance"),
    (2, "return x @ payoffs(game) @ y", WALKED.format(chance="1 / 20"), "not equally likely"),
    (3, FLOW_ROWS, "", "OOP's flows, but A_eq is missing"),
    (3, "np.hstack([F, np", "np.hstack([E, np", "OOP's flows, but your A_eq says something else"),
    (3, "[1] + [0] * (len(F) - 1)", "[1] * len(F)", "a 1 and then zeros"),
    (3, "flows(game, IP), flows(game, OOP)", "flows(game, OOP), flows(game, IP)", "with IP's flows E"),
    (3, "[A, -E.T]", "[A, E.T]", "changes sign"),
    (3, "[A, -E.T]", "[A.T, -E.T]", "do not transpose"),
    (3, "[A, -E.T]", "[-A, E.T]", "A needs no minus"),
    (3, "[1] + [0] * (us - 1)", "[1] * us", "c must pick out u[0]"),
    (3, "[1] + [0] * (us - 1)", "[-1] + [0] * (us - 1)", "no minus in c"),
    (3, "[(None, None)]", "[(0, None)]", "u may be negative"),
    (3, "[(0, None)]", "[(None, None)]", "y cannot be negative"),
    (3, "payoffs(game)", "payoffs(raising)", "not `raising`"),
    (3, "dict(y), result.fun", "dict(y), 1 - result.fun", "OOP's EV"),
    (3, "dict(y), result.fun", "dict(y), -result.fun", "Drop the minus"),
    (3, "dict(y),", "result.x[:ys],", "Return a dict"),
    (3, "sequences(game, OOP)", "sequences(game, IP)", "the other player's moves"),
    (3, "result.x[:ys]", "result.x[-ys:]", "the right part of result.x"),
    (3, "dict(y),", "{s: x for s, x in frequencies(game, dict(y)).items() if len(s) % 2 == 0},", "not frequencies"),
    (4, "range(2 - me, len(name), 2)", "range(0)", "thinned by the moves that they have made"),
    (4, "range(2 - me, len(name), 2)", "range(2 - me, len(name), 2)[-1:]", "not only the last"),
    (4, "np.argmax", "np.argmin", "Take the highest"),
    (4, "holding(game, me)[name[0]]", "game.deals", "Every card plays alike"),
    (4, "holding(game, me)", "holding(raising, me)", "not `raising`"),
    (4, "reach, move[1:])", "reach, name[1:])", "always take the first move"),
    (4, "reply = {}", BY_STRATEGY, "my best play after a move"),
    (4, "dict.fromkeys(moves, 0) | ", "", "even if it is 0"),
    (4, "{moves[np.argmax(values)]: 1}", "dict(zip(moves, values))", "one move a 1 and the rest 0"),
    (4, "{moves[np.argmax(values)]: 1}", "{m: 1 for m, v in zip(moves, values) if v > max(values) - 1e-9}", "tie"),
    (4, "return reply", "strategy.update(reply)\n    return reply", "unchanged"),
    (4, "return reply", "return strategy | reply", "the opponent's"),
    (5, "range(rounds - 1)", "range(rounds)", "one round too many"),
    (5, "range(rounds - 1)", "range(2, rounds)", "one round too few"),
    (5, "Counter(weights(game,", "Counter((weights := lambda _, play: play)(game,", "Average the weights"),
    (5, "Counter(weights(game, frequencies(game, {})))", "Counter()", "round 1 belongs in the average"),
    (5, "Counter(weights(game, frequencies(game, {})))", "Counter(frequencies(game, {}))", "the even mix's too"),
    (5, "Counter(weights", "dict(weights", "replaces the totals"),
    (5, "average = frequencies(game, totals)", "average = totals", "Give best_response frequencies"),
    (
        5,
        "average = frequencies(game, totals)",
        "average = oop | ip if _ else frequencies(game, {})",
        "Reply to the average",
    ),
    (5, REPLIES, IN_TURN, "the same average"),
    (5, "best_response(game,", "best_response(raising,", "not `raising`"),
    (5, "return frequencies(game, totals)", "return dict(totals)", "Return frequencies"),
    (
        5,
        "return frequencies(game, totals)",
        "return oop | ip if rounds > 1 else frequencies(game, {})",
        "Return the average",
    ),
    (6, "regrets = +regrets", "pass", "Lift the stored regrets"),
    (6, "+= values[n] - played", "+= max(values[n] - played, 0)", "add each gain or loss whole"),
    (6, "+= values[n] - played", "= values[n] - played", "Keep the regrets"),
    (6, "+= values[n] - played", "+= played - values[n]", "value less the mix's"),
    (6, "payoff(game, d, line, me)", "payoff(game, d, line, IP)", "that player's payoff"),
    (6, "reach if mine else", "thinned(reach, strategy, me, n) if mine else", "your own moves"),
    (6, "            strategy = frequencies", "        strategy = frequencies", "OOP's new play"),
    (6, "in (OOP, IP)", "in (IP, OOP)", "OOP learns first"),
    (6, "range(1, updates + 1)", "range(updates)", "Count t from 1"),
    (6, "range(1, updates + 1)", "range(1, updates)", "one update too few"),
    (6, "t * x", "x", "counts t times"),
    (6, "        totals.update", "            totals.update", "once an update"),
    (6, "weights(game, strategy).items()", "strategy.items()", "Average the weights"),
    (6, "return frequencies(game, totals)", "return strategy", "not the last play"),
]
W_FIRST = """def lowest_ceiling(A):
    rows, columns = A.shape
    limits, ends = np.hstack([np.ones((rows, 1)), A]), [(None, None)] + [(0, 1)] * columns
    result = linprog([-1] + [0] * columns, limits, [0] * rows, [[0] + [1] * columns], [1], ends)
    return result.x[1:], result.fun
check(1)"""
"""Right, but its unknowns are in another order, and the first is minus w."""
ALSO_RIGHT = [
    (1, TASKS[1], W_FIRST),
    (2, "return x @ payoffs(game) @ y", WALKED.format(chance="game.deals[cards]")),
    (4, "moves[np.argmax(values)]", "moves[::-1][np.argmax(values[::-1])]"),
    (6, "values[n] - played", "sum(strategy[card + m] * (values[n] - values[m]) for m in values)"),
]


@pytest.fixture(scope="module")
def worked():
    return run([GIVEN, CHECKS, *TASKS.values()])


def changed(task, old, new):
    assert TASKS[task].count(old) == 1
    return run([GIVEN, CHECKS, *(TASKS[earlier] for earlier in [4] * (task == 5)), TASKS[task].replace(old, new)])


@pytest.mark.parametrize(("task", "old", "new", "hint"), MISTAKES, ids=[f"{m[0]}: {m[3]}" for m in MISTAKES])
def test_a_mistake_is_caught_and_named(task, old, new, hint, capsys):
    assert not changed(task, old, new)["passed"][task]
    assert hint in capsys.readouterr().out.partition(f"Task {task} is not right yet.")[2]


@pytest.mark.parametrize(("task", "old", "new"), ALSO_RIGHT, ids=[f"task {task}" for task, _, _ in ALSO_RIGHT])
def test_other_layouts_ties_and_rounding_pass(task, old, new):
    names = changed(task, old, new)
    assert run([TASKS[5]] * (task == 4), names)["passed"][task + (task == 4)] and names["passed"][task]


def test_a_fault_is_found_in_another_layout_of_the_program(capsys):
    changed(1, TASKS[1], W_FIRST.replace("[[0] + [1] * columns], [1]", "None, None"))
    assert "A_eq is missing" in capsys.readouterr().out


def test_a_wrong_best_response_is_not_blamed_on_fictitious_play(capsys):
    run([TASKS[5]], changed(4, "np.argmax", "np.argmin"))
    assert "make task 4 pass first" in capsys.readouterr().out


def test_an_error_that_the_checks_cannot_explain_keeps_its_traceback():
    with pytest.raises(NameError, match="colums"):
        changed(1, "result.x[:columns]", "result.x[:colums]")


def test_the_students_copy_runs_as_far_as_its_last_check_and_holds_no_answer(capsys):
    text = students_copy(ROOT / WORKED)
    nbformat.validate(nbformat.reads(text, 4))
    for secret in ("SOLUTION", "Answers", "def walk", "linprog(\\n", "It helps OOP", "calling = ", "](../", ":::"):
        assert secret not in text and (secret == ":::" or secret in (ROOT / WORKED).read_text(encoding="utf-8"))
    with pytest.raises(AssertionError, match=r"do not pass yet: \[1, 2, 3, 4, 5, 6\]"):
        run(code_cells(json.loads(text)["cells"]))
    assert capsys.readouterr().out.count("not written yet") == 6 and text.count("*Your answer.*") == 4


def test_the_copy_in_the_repository_is_up_to_date():
    assert (ROOT / STUDENTS_COPY).read_text(encoding="utf-8") == students_copy(ROOT / WORKED), "Run: make assignment"


def test_the_command_makes_a_copy_but_never_over_a_file(tmp_path):
    command = [sys.executable, "-m", "toypoker.site.assignment", ROOT / WORKED, copy := tmp_path / "new.ipynb"]
    subprocess.run(command, check=True)
    assert copy.read_text(encoding="utf-8") == students_copy(ROOT / WORKED)
    copy.write_text("my work")
    assert "exists" in subprocess.run(command, capture_output=True, text=True).stderr and copy.read_text() == "my work"


def test_the_written_answers(worked):
    says, game, deck = chapter("teach/answers/assignment"), worked["raising"], dict.fromkeys("AKQJT", 1)
    raising, calling = (solve(River(deck, deck, 1.5, [0.5], [0.5], raises, True)) for raises in (["allin"], []))
    assert worked["solve_for_oop"](game)[1] == close(raising.ev_ip)
    says(f"{calling.ev_ip:.2%} without the raise and {raising.ev_ip:.2%}", f"about {calling.ev_ip - raising.ev_ip:.1%}")
    assert {hand for hand, mix in raising.strategy("x").items() if mix["b50"] > 1e-9} == set("AKT")
    raises = {hand: evs["allin"] for hand, evs in raising.action_values("x b50").items()}
    assert raises["Q"] == close(raises["J"]) and raises["T"] < raises["J"] - 0.1

    def error(method, rounds):
        return worked["exploitability"](game, worked[method](game, rounds))

    assert error("fictitious_play", 100) / error("fictitious_play", 1000) == close(4, 0.5)
    assert error("cfr_plus", 100) / error("cfr_plus", 1000) == close(20, 4)
    assert error("cfr_plus", 10) > 0.02
    assert worked["expected"](game, worked["cfr_plus"](game, 10)) == close(raising.ev_ip, 1e-4)
    says("about 4 times", "about 20 times", "right to 0.01% of the pot, with an error of over 2%")
