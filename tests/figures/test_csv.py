"""A saved file, as a spreadsheet reads it."""

import csv
import json
from io import BytesIO, StringIO, TextIOWrapper

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import press
from toypoker.charts import Chart
from toypoker.display.browser.worker import export
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.display.notes import csv_text
from toypoker.figures.your_tournament import tool


def saved(*values):
    return csv_text(Chart([], rows=lambda: [{"name": value, "chips": 1} for value in values])).encode()


def opened(file, delimiter=","):
    return [*csv.reader(TextIOWrapper(BytesIO(file), "utf-8-sig", newline=""), delimiter=delimiter)]


def test_the_website_and_jupyter_save_one_file_that_declares_its_encoding(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    values = {"stacks": "田中\t500\nJosé\t300\n=cmd()\t200", "payouts": "70, 30"}
    widget = FigureWidget(tool)
    widget.set(values)
    press(widget, "Save CSV")
    (file,) = (path.read_bytes() for path in tmp_path.iterdir())
    assert file == json.loads(export(tool.name, json.dumps(tool.texts(values)))).encode()
    assert file.startswith(b"\xef\xbb\xbfplayer,")
    assert [row[0] for row in opened(file)] == ["player", "田中", "José", "'=cmd()"]


@pytest.mark.parametrize("delimiter", ",;\t")
def test_no_cell_is_a_formula_whichever_separator_is_expected(delimiter):
    names = "x;=1+1;y", "x\t=1+1", "x,=1+1", "x\n=1+1", "=1+1", " =1", "+A1", "-1+A1", "@SUM(A1)", "\uff1d1", '";=1'
    cells = [cell for row in opened(saved(*names), delimiter) for cell in row]
    assert [cell for cell in cells if cell.strip()[0] in "=+-@\uff1d"] == []


@given(st.floats(allow_nan=False, allow_infinity=False) | st.integers(-(10**12), 10**12))
def test_a_number_stays_one_even_if_it_was_rounded_to_text(number):
    _, body = saved(number, f"{number:.5g}").decode().split("\r\n", 1)
    cells = [row[0] for row in csv.reader(StringIO(body), quoting=csv.QUOTE_NONNUMERIC)]
    assert cells == [number, float(f"{number:.5g}")]


@given(st.text(st.sampled_from("aé田1 .,;\t\r\n\"'=-")))
def test_text_comes_back_whole(text):
    assert opened(saved(text, None))[1:] in ([[text, "1"], ["", "1"]], [[f"'{text}", "1"], ["", "1"]])
