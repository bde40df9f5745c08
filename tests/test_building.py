"""The build's own way to run notebooks, and to say how far it has got."""

import json
from concurrent.futures import Future
from types import SimpleNamespace

import nbformat
import pytest

from toypoker.site import steps
from toypoker.site.notebooks import with_outputs


def outputs_of(folder, *sources, timeout=60):
    nbformat.write(nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)]), folder / "own.ipynb")
    return [cell["outputs"] for cell in json.loads(with_outputs(folder / "own.ipynb", timeout))["cells"]]


def test_a_notebook_runs_in_its_folder_and_leaves_nothing_for_the_next(tmp_path):
    (tmp_path / "beside.txt").write_text("found")
    first = "import sympy, sys; sympy.left = 1; print(open('beside.txt').read(), file=sys.stderr)"
    [[printed]] = outputs_of(tmp_path, first)
    assert (printed["name"], printed["text"]) == ("stderr", "found\n")  # which `stderr_output` makes an error
    [[result]] = outputs_of(tmp_path, "import sympy; hasattr(sympy, 'left')")
    assert result["data"] == {"text/plain": "False"}


@pytest.mark.parametrize(
    ("source", "timeout", "cause"),
    [("1 / 0", 60, "ZeroDivisionError"), ("import os; os._exit(1)", 60, "died"), ("while True: pass", 1, "timed out")],
)
def test_a_cell_that_fails_stops_the_build(tmp_path, source, timeout, cause):
    with pytest.raises(SystemExit, match=rf"(?s)own\.ipynb.*{cause}"):
        outputs_of(tmp_path, source, timeout=timeout)


def test_the_first_failure_calls_off_the_other_jobs():
    failed, waiting = Future(), Future()
    failed.set_exception(ValueError("its cause"))
    with pytest.raises(ValueError, match="its cause"):
        steps.wait_for("notebooks", [waiting, failed])
    assert waiting.cancelled()


def test_a_log_gets_a_whole_line_every_few_seconds_and_at_each_end(monkeypatch, capsys):
    monkeypatch.setattr(steps, "_began", 0)
    for second in range(12):
        monkeypatch.setattr(steps, "time", SimpleNamespace(monotonic=lambda now=second: now))
        steps.report("writing", second, 11)
    assert [line.split()[-1] for line in capsys.readouterr().out.split("\n")[:-1]] == ["0/11", "5/11", "10/11", "11/11"]


def test_slow_work_prints_no_bar_in_a_page(tmp_path):
    slow = "import time\nfrom toypoker.progress import clock\nwith clock(True, 'Solving'): time.sleep(2.5)"
    assert outputs_of(tmp_path, slow) == [[]]
