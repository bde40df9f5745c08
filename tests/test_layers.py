"""Imports point one way, and whatever the website runs needs only the standard library."""

import ast
import subprocess
import sys
from importlib import import_module
from importlib.util import resolve_name
from pkgutil import iter_modules

import pytest

from support import ROOT
from toypoker.display.assets import write_prepared

PACKAGE = ROOT / "lib" / "toypoker"
MAY_IMPORT = {
    "display": {"figures", "toys", "tournament", "solver", "cards"},
    "figures": {"toys", "tournament", "solver", "cards"},
    "tournament": {"solver", "cards"},
    "toys": set(),  # not the solver: their agreement is evidence
    "solver": {"cards"},
    "cards": set(),
}
ONLY_FOR_DISPLAY = {"matplotlib", "ipywidgets", "IPython", "sphinx", "PIL"}


def imports(file):
    package = ".".join(file.relative_to(PACKAGE.parent).parts[:-1])
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ([*module.split("."), alias.name] for alias in node.names)


def test_imports_point_one_way():
    for file in PACKAGE.rglob("*.py"):
        layer = file.relative_to(PACKAGE).parts[0]
        for name in imports(file):
            if name[0] == "toypoker" and name[1] in MAY_IMPORT:
                assert name[1] in {layer, *MAY_IMPORT.get(layer, ())}, f"{file} imports {name}"
            assert layer == "display" or name[0] not in ONLY_FOR_DISPLAY, f"{file} imports {name}"


def test_the_website_needs_only_the_standard_library(tmp_path):
    write_prepared(tmp_path)
    script = f"""
import sys
sys.path.insert(0, {str(PACKAGE.parent)!r})
from toypoker.display.browser import render, use_files
from toypoker.figures.figure import all_figures
use_files(lambda name: open({str(tmp_path)!r} + "/" + name).read())
print(all("panels" in render(f.name, "{{}}") for f in all_figures() if f.controls and not f.needs_lp))
"""
    # -I and -S leave out every installed package.
    run = subprocess.run([sys.executable, "-I", "-S", "-c", script], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert run.stdout.strip() == "True"


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_no_function_hides_a_module(layer):
    package = import_module(f"toypoker.{layer}")
    for module in iter_modules(package.__path__):
        assert not callable(getattr(package, module.name, None))
