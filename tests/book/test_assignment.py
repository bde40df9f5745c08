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

MISTAKES = [
    (1, "result.fun", "-result.fun", "needs no minus"),
    (1, "[(None, None)]", "[(0, None)]", "w may be negative"),
    (1, "rows, columns = A.shape", "A = A.T\n    rows, columns = A.shape", "one entry for each column"),
    (1, "result.x[:columns], result.fun", "result.x", "Return two things"),
    (1, "[(0, None)] * columns", "[(None, None)] * columns", "cannot be negative"),
    (1, "[0] * columns + [1]", "[0] * columns + [-1]", "found no solution"),
    (1, "result.x[:columns], result.fun", "result.fun, result.x[:columns]", "y first"),
    (3, "[A, -E.T]", "[A, E.T]", "found no solution"),
    (4, "{moves[np.argmax(values)]: 1}", "{m: 1 for m, v in zip(moves, values) if v > max(values) - 1e-9}", "tie"),
    (2, "return x @", "return 1 - x @", "OOP's EV"),
    (2, "weights(game, strategy)", "strategy | {'': 1}", "weights, not frequencies"),
    (3, "dict(y), result.fun", "dict(y), 1 - result.fun", "OOP's EV"),
    (3, "[(None, None)]", "[(0, None)]", "u may be negative"),
    (3, "dict(y),", "{s: x for s, x in frequencies(game, dict(y)).items() if len(s) % 2 == 0},", "not frequencies"),
    (4, "range(2 - me, len(name), 2)", "range(0)", "thinned by every move of theirs"),
    (4, "np.argmax", "np.argmin", "but the EVs are"),
    (4, "return reply", "strategy.update(reply)\n    return reply", "unchanged"),
    (4, "return reply", "return strategy | reply", "the opponent's"),
    (5, "range(rounds - 1)", "range(rounds)", "one round too many"),
    (5, "Counter(weights(game,", "Counter((weights := lambda _, play: play)(game,", "Average the weights"),
    (5, "return frequencies(game, totals)", "return dict(totals)", "Return frequencies"),
    (6, "regrets = +regrets", "pass", "Lift the stored regrets"),
    (6, "            strategy = frequencies", "        strategy = frequencies", "OOP's new play"),
    (6, "t * x", "x", "counts t times"),
    (6, "weights(game, strategy).items()", "strategy.items()", "Average the weights"),
    (6, "return frequencies(game, totals)", "return strategy", "not the last play"),
    (6, "+= values[n] - played", "+= (values[n] - played) * strategy[card + n]", "your own moves"),
]
ALSO_RIGHT = [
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


@pytest.mark.parametrize(("task", "old", "new"), ALSO_RIGHT)
def test_other_ties_and_other_rounding_pass(task, old, new):
    names = changed(task, old, new)
    assert run([TASKS[5]] * (task == 4), names)["passed"][task + (task == 4)] and names["passed"][task]


def test_the_students_copy_runs_as_far_as_its_last_check_and_holds_no_answer(capsys):
    text = students_copy(ROOT / WORKED)
    nbformat.validate(nbformat.reads(text, 4))
    for secret in ("SOLUTION", "Answers", "def walk", "linprog(", "It helps OOP", "calling = ", "](../", ":::"):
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
