"""The package as a student gets it: installed by pip, and used far from this checkout."""

import ast
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import packages_distributions

import nbformat

from support import ROOT

OWN_NOTEBOOK = """
import sys, toypoker
assert toypoker.__file__.startswith(sys.prefix)

from toypoker.solver import River, solve
assert abs(solve(River(oop={"K": 1}, ip={"A": 1, "Q": 1}, stack=1, ip_bets=[1])).ev_ip - 0.75) < 1e-9

from toypoker.cards import equity
assert round(equity("AA", "KK"), 4) == 0.8195

from toypoker.display import show
from toypoker.display.widgets import FigureWidget
from toypoker.figures import akq
show(akq.equilibrium)
widget = FigureWidget(akq.equilibrium)
widget.inputs["b"].value = 300
assert "IP gets 87.5%" in widget.notes.value
"""


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "TOYPOKER_CACHE")}
    # Only the new environment's own kernel may be found, and nothing may be cached outside the test.
    environment |= {"JUPYTER_DATA_DIR": str(cwd / "jupyter"), "XDG_CACHE_HOME": str(cwd / "cache")}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def install(route, tmp_path):
    """The Python of a new environment with the package installed. It borrows the dependencies, so needs no network."""
    source = tmp_path / "source"
    shutil.copytree(ROOT / "lib", source / "lib", ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    venv.create(tmp_path / "env")
    paths = sysconfig.get_paths("venv", {"base": tmp_path / "env", "platbase": tmp_path / "env"})
    # A path that a .pth file adds has its own .pth files ignored, and so the checkout's editable install.
    (tmp_path / paths["purelib"] / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    interpreter = shutil.which("python", path=paths["scripts"])
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    if route == "wheel":
        run(interpreter, "-m", "pip", "wheel", *offline, source, cwd=tmp_path)
        (target,) = tmp_path.glob("toypoker-*.whl")
    else:
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Source"]):
            run("git", *arguments, cwd=source)
        target = f"git+{source.as_uri()}"
    run(interpreter, "-m", "pip", "install", "--ignore-installed", *offline, target, cwd=tmp_path)
    shutil.rmtree(source / "lib")
    return interpreter


def test_both_routes_install_the_same_files_and_a_students_notebook_and_a_downloaded_chapter_run(tmp_path):
    def files(route):
        (package,) = (tmp_path / route).glob("env/lib/*/site-packages/toypoker")
        return {f.relative_to(package): f.read_bytes() for f in package.rglob("*.*") if f.suffix != ".pyc"}

    install("git", tmp_path / "git")
    python = install("wheel", tmp_path / "wheel")
    assert files("git") == files("wheel")
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(OWN_NOTEBOOK)]), tmp_path / "own.ipynb")
    shutil.copy(ROOT / "book" / "applications" / "zero_one.ipynb", tmp_path)
    run(python, "-c", "from nbclient.cli import main; main()", "own.ipynb", "zero_one.ipynb", cwd=tmp_path)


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
    only_for_the_site = {"sphinx", "docutils", "bs4"}
    outside = imported - sys.stdlib_module_names - only_for_the_site - {"toypoker"}
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    distributions = packages_distributions()
    assert {distributions[name][0].lower() for name in outside} == {re.match(r"\w+", line)[0] for line in declared}
