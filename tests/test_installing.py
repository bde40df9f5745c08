"""The package as a student gets it: installed by pip, and used far from this checkout."""

import ast
import re
import shutil
import sys
import tomllib
from importlib.metadata import packages_distributions

import nbformat
import pytest

from installs import as_written, environment, run, run_cells
from support import ROOT
from toypoker.site.assignment import STUDENTS_COPY
from toypoker.site.downloads import wheel_name, write_downloads, write_wheel

OWN_NOTEBOOK = """
import sys, toypoker
assert toypoker.__file__.startswith(sys.prefix)

from toypoker.solver import River, solve
assert abs(solve(River(oop={"K": 1}, ip={"A": 1, "Q": 1}, stack=1, ip_bets=[1])).ev_ip - 0.75) < 1e-9

from toypoker.cards import equity
assert round(equity("AA", "KK"), 4) == 0.8195

from toypoker.display import show
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.figures import akq
show(akq.equilibrium)
widget = FigureWidget(akq.equilibrium)
widget.inputs["b"].value = 300
assert "IP gets 87.5%" in widget.notes.value
"""
REFERENCE, README = ((ROOT / file).read_text(encoding="utf-8") for file in ("book/appendix/reference.md", "README.md"))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A student's folder, with the website's wheel in it."""
    write_wheel(ROOT, folder := tmp_path_factory.mktemp("student"))
    return folder


@pytest.fixture(scope="module")
def python(folder):
    """After the reference's own steps."""
    python = environment(folder, "lab")
    as_written(re.search(r"python -m pip install .*", REFERENCE)[0], python, folder)
    return python


def test_the_reference_names_this_versions_wheel(folder):
    assert set(re.findall(r"[\w.-]+\.whl", REFERENCE)) == {wheel_name(ROOT)} == {f.name for f in folder.glob("*.whl")}


def test_git_installs_the_same_files_as_the_wheel(python, folder, tmp_path):
    def files(place):
        (package,) = place.glob("env/lib/*/site-packages/toypoker")
        return {f.relative_to(package): f.read_bytes() for f in package.rglob("*.*") if f.suffix != ".pyc"}

    source = tmp_path / "source"
    shutil.copytree(ROOT / "lib", source / "lib", ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Source"]):
        run("git", *arguments, cwd=source)
    as_written(f"python -m pip install --no-build-isolation git+{source.as_uri()}", environment(tmp_path), tmp_path)
    assert files(tmp_path) == files(folder)


def test_a_students_notebook_and_a_downloaded_chapter_run(python, folder):
    chapter = nbformat.read(ROOT / "book" / "lab" / "write_a_solver.ipynb", 4)  # it has a prepared result
    run_cells([OWN_NOTEBOOK, *(cell.source for cell in chapter.cells if cell.cell_type == "code")], python, folder)


def test_the_line_in_a_downloaded_notebook_installs_the_library(folder, tmp_path):
    shutil.copy(folder / wheel_name(ROOT), tmp_path)
    write_downloads(ROOT, tmp_path)
    hint, *cells = nbformat.read(tmp_path / STUDENTS_COPY, 4).cells
    python, code = environment(tmp_path, "lab"), [cell.source for cell in cells if cell.cell_type == "code"]
    run_cells(re.findall(r"`(%pip .*?)`", hint.source), python, tmp_path)
    assert run_cells(code[:3], python, tmp_path) == "Task 1 needs a function that is not written yet.\n"


def test_every_example_runs_with_only_what_the_install_brings(python, folder):
    examples = re.findall(r"^```python\n(.*?)^```", README + REFERENCE, re.DOTALL | re.MULTILINE)
    assert len(examples) == (README + REFERENCE).count("```py") > 0
    in_prose = re.findall(r"`(show\(.*?\))`", REFERENCE)
    absent = "import importlib.util; assert not any(map(importlib.util.find_spec, ['pandas', 'sphinx', 'pytest']))"
    run_cells([absent, *examples, "from toypoker.figures import real_rivers", *in_prose], python, folder)
    assert (folder / "river.csv").read_text(encoding="utf-8-sig").startswith("line,")


def test_all_that_the_library_and_the_chapters_import_is_declared():
    sources = [file.read_bytes() for file in (ROOT / "lib").rglob("*.py")]
    for notebook in (ROOT / "book").glob("**/[!.]*.ipynb"):
        sources += [cell.source for cell in nbformat.read(notebook, 4).cells if cell.cell_type == "code"]
    imported = set()
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import):
            imported |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            imported.add(node.module.partition(".")[0])
    only_for_the_site = {"sphinx", "docutils", "bs4", "nbformat", "nbclient", "ipykernel", "jupyter_client"}
    only_for_the_site |= {"playwright", "pypdf", "jupyter_book", "sphinx_exercise", "yaml"}
    outside = imported - sys.stdlib_module_names - only_for_the_site - {"toypoker"}
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    distributions = packages_distributions()
    used = {distributions[name][0].lower() for name in outside} | {"matplotlib-fontja"}  # a font, and never imported
    assert used == {re.match(r"[\w-]+", line)[0] for line in declared}
