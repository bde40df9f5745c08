"""The shape of the library: imports point one way, and whatever the website runs needs only the standard library."""

import ast
import re
import subprocess
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from pkgutil import iter_modules

import pytest

from support import ROOT
from toypoker import solver
from toypoker.imports import import_graph, module_files
from toypoker.site.assets import write_prepared

PACKAGE = ROOT / "lib" / "toypoker"
MATHS = {"cards", "toys", "solver", "tournament"}
MAY_IMPORT = {
    "cards": set(),
    "toys": set(),  # not the solver: their agreement is evidence
    "solver": {"cards"},
    "tournament": {"solver", "cards", "histories"},
    "histories": {"cards"},
    "reading": {"cards", "histories"},
    "charts": MATHS | {"histories", "reading"},
    "drills": MATHS | {"reading", "charts"},
    "figures": MATHS | {"histories", "reading", "charts", "drills"},
    "display": {"solver", "charts", "figures"},
    "site": {"charts", "figures", "display"},
}
ONLY_IN = {
    **dict.fromkeys(["matplotlib", "PIL", "IPython"], ("display",)),
    "ipywidgets": ("display.jupyter",),
    **dict.fromkeys(["sphinx", "docutils", "bs4"], ("site",)),
    "numpy": ("solver.holdem", "solver.learning", "cards", "tournament.prizes.race", "tournament.table"),
}
FILES = module_files(PACKAGE)
IMPORTS = [(module, imported) for module, all_imported in import_graph(PACKAGE).items() for imported in all_imported]


def part(module, depth):
    return [*module.split("."), "", ""][depth]


def test_imports_point_one_way():
    assert {folder.parent.name for folder in PACKAGE.glob("*/__init__.py")} == set(MAY_IMPORT)
    for module, imported in IMPORTS:
        layer, other = part(module, 1), part(imported, 1)
        if layer and part(imported, 0) == "toypoker" and other in MAY_IMPORT:
            assert other in {layer, *MAY_IMPORT.get(layer, ())}, f"{module} imports {imported}"


def test_no_import_goes_in_a_circle_or_to_a_missing_module():
    TopologicalSorter(import_graph(PACKAGE)).prepare()
    assert {imported for _, imported in IMPORTS if part(imported, 0) == "toypoker"} <= set(FILES)


@pytest.mark.parametrize("back", ["def f():\n    from .a import x", "if False:\n    from . import a", "import p.a"])
def test_a_circle_is_found_wherever_it_hides(tmp_path, back):
    (tmp_path / "p").mkdir()
    for name, code in {"__init__": "", "a": "from .b import x", "b": "from .c import x", "c": back}.items():
        (tmp_path / "p" / f"{name}.py").write_text(code)
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph(tmp_path / "p")).prepare()


def test_each_heavy_library_stays_in_its_room():
    for module, imported in IMPORTS:
        rooms = ONLY_IN.get(part(imported, 0), ("",))
        assert module.startswith(tuple(f"toypoker.{room}".rstrip(".") for room in rooms)), (module, imported)


def test_the_exact_solver_is_short_and_reads_in_the_order_that_it_gives():
    files = {f"toypoker.solver.{file.stem}": file for file in PACKAGE.glob("solver/[!_]*.py")}
    order = [name for word in re.findall(r"`(\w+)`", solver.__doc__) if (name := f"toypoker.solver.{word}") in files]
    assert sorted(order) == sorted(files)
    for module, imported in IMPORTS:
        assert not {module, imported} <= set(order) or order.index(imported) < order.index(module), (module, imported)
    assert sum(file.read_bytes().count(b"\n") for file in PACKAGE.glob("solver/*.py")) < 1_500


def test_no_chapter_imports_another():
    for module, imported in IMPORTS:
        if part(module, 1) == part(imported, 1) == "figures":
            assert part(module, 2) == part(imported, 2), f"{module} imports {imported}"


def test_a_name_means_one_thing():
    """Functions may repeat in `toys` and `figures`, where the game's name goes in front: `akq.equilibrium`."""
    homes = defaultdict(list)
    for module, file in FILES.items():
        layer = part(module, 1)
        kinds = ast.ClassDef if layer in ("toys", "figures") else ast.ClassDef | ast.FunctionDef
        names = {node.name for node in ast.parse(file.read_bytes()).body if isinstance(node, kinds)}
        for name in names | ({file.name} if layer in MATHS else set()):
            if not name.startswith("_"):
                homes[name].append(module)
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}


def test_the_website_needs_only_the_standard_library(tmp_path):
    write_prepared(tmp_path)
    script = f"""
import sys
sys.path.insert(0, {str(PACKAGE.parent)!r})
from toypoker.display.browser.worker import render, use_files
from toypoker.figures import all_figures
use_files(lambda name: open({str(tmp_path)!r} + "/" + name).read())
needs_numpy = "your_river.streets"
figures = [f for f in all_figures() if f.controls and not f.needs_lp and f.name != needs_numpy]
print(all("panels" in render(f.name, "{{}}") for f in figures))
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
