import json
import re

import pytest

from support import ROOT

NOTEBOOKS = [path for path in sorted((ROOT / "book").rglob("*.ipynb")) if ".ipynb_checkpoints" not in path.parts]
CHAPTERS = [
    path for path in NOTEBOOKS if path.parent.name not in ("book", "teach", "answers") and "your_" not in path.stem
]
"""The assignment, and a tool for the reader's own hand, have shapes of their own."""


def cells(path):
    return json.loads(path.read_bytes())["cells"]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_no_outputs_are_stored_and_cells_have_ids(path):
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells(path))
    assert len({cell["id"] for cell in cells(path)}) == len(cells(path))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_jupyter_opens_with_a_hint_and_the_set_up_cell_in_sight(path):
    hint, *rest = cells(path)
    assert "Run All Cells" in "".join(hint["source"]) and hint["metadata"]["tags"] == ["remove-cell"]
    assert "jupyter" not in next(cell for cell in rest if cell["cell_type"] == "code")["metadata"]


every_chapter = pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: f"{path.parent.name}/{path.stem}")


def tags(cell):
    return cell["metadata"].get("tags", [])


@every_chapter
def test_a_chapter_has_its_shape(path):
    text = "\n".join("".join(cell["source"]) for cell in cells(path))
    landmarks = ["toy-guess", "toy-answer", "## At the table", "Where the model stops"]
    places = [text.index(landmark) for landmark in landmarks]
    assert places == sorted(places)
    assert "assert " in text and "toy-rules" in text
    assert text.count(":::{exercise}") == text.count(":::{solution}") >= 3
    if not json.loads(path.read_bytes())["metadata"].get("toypoker", {}).get("about_code"):
        assert not re.search(r"toy-rules|\$\$", text.partition("**Predict")[0]), "something to move comes first"


@every_chapter
def test_the_answer_to_each_prediction_waits(path):
    for before, figure, after in zip(cells(path), cells(path)[1:], cells(path)[2:], strict=False):
        if "**Predict" in (text := "".join(before["source"])):
            assert "**Predict" in text.split("\n\n")[-1] and "".join(figure["source"]).startswith("show(")
            assert tags(after) == ["predicted"], text[-200:]


@every_chapter
def test_no_heading_is_in_a_cell_that_may_be_hidden_and_a_finding_is_one_paragraph(path):
    for cell in cells(path):
        text = "".join(cell["source"])
        if {"predicted", "with-code", "finding"} & {*tags(cell)}:
            assert not re.search("^#", text, re.MULTILINE), text
        if "finding" in tags(cell):
            assert "\n\n" not in text and "](" not in text, text
