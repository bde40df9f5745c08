"""Pack the archive that the website's Python starts from, and one for each chapter with the rest of what it imports.

This runs at build time inside Pyodide, under Node, so that the bytecode is that of the browser's
Python. Compiling source is most of Pyodide's start-up, so whatever the figures import is compiled here.
The rest of the standard library is left out: figure code must import at the top of its module.
"""

import ast
import marshal
import sys
import zipfile
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from ..figures import all_figures
from ..imports import import_graph, module_files, needed_by

PACKAGE = Path(__file__).parent.parent
NEED_MATPLOTLIB = "canvas.py", "page.py"
FOR_PROGRAMS_ONLY = "enumeration.py", "real_deals.py", "imports.py"
UNCHECKED_BYTECODE = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def write_bundle(target: str) -> None:
    """The chapters' archives go in a folder `chapters`, beside the target."""
    import_module("toypoker.display.browser.worker")
    import_module("encodings.cp437")  # for the names in NumPy's archive
    shared = set(sys.modules)
    chapters = {figure.name.partition(".")[0] for figure in all_figures()}
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as bundle:
        _add_standard_modules(bundle, _imported())
        _add_library(bundle, shared)
    graph, folder = import_graph(PACKAGE), Path(target).with_name("chapters")
    folder.mkdir(exist_ok=True)
    for chapter in chapters:
        with zipfile.ZipFile(folder / f"{chapter}.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=9) as bundle:
            _add_library(bundle, needed_by(f"toypoker.figures.{chapter}", graph) - shared)


def write_numpy(wheel: str, target: str) -> None:
    """A second archive, for the figures that need it: what their work imports beyond `write_bundle`'s."""
    from ..figures import your_tournament  # not at the top, where they would count as shared
    from ..figures.your_river import streets, tool

    before, folder = _imported(), "/tmp/numpy"
    zipfile.ZipFile(wheel).extractall(folder)
    sys.path.append(folder)
    tool(do="solve")
    streets(other="KhQh")
    your_tournament.tool(**your_tournament.tool.presets["Money bubble"])
    your_tournament.tool(stacks=" ".join(map(str, range(1, 21))))
    satellite = {"stacks": "50bb 50bb 2bb 1bb", "payouts": "3 x 100", "blinds": ""}  # so that cards are dealt
    your_tournament.tool(show="push-fold", **satellite)
    added = _imported() - before
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as bundle:
        _add_standard_modules(bundle, added)
        for file in sorted(Path(name) for name in added if name.startswith(folder)):
            _add(bundle, file.relative_to(folder).as_posix(), file.read_bytes())


def write_gettext(target: str, before: str) -> None:
    """What reading a catalogue takes beyond the archive `before`, for the pages that are not in English."""
    needed = ("gettext", "operator", "struct")
    with zipfile.ZipFile(before) as shared, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as bundle:
        missing = (name for name in needed if f"{name}.pyc" not in shared.namelist())
        _add_standard_modules(bundle, {str(import_module(name).__file__) for name in missing})


def _imported() -> set[str]:
    """Their files. A frozen module names one too, but is built into Python."""
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {spec.origin for spec in specs if spec and spec.has_location}


def _add_library(bundle: zipfile.ZipFile, modules: Iterable[str]) -> None:
    files = module_files(PACKAGE)
    for file in sorted(files[module] for module in modules if module in files):
        if file.parent.name not in ("site", "jupyter") and file.name not in NEED_MATPLOTLIB + FOR_PROGRAMS_ONLY:
            _add(bundle, file.relative_to(PACKAGE.parent).as_posix(), file.read_bytes(), docstrings=False)


def _add_standard_modules(bundle: zipfile.ZipFile, wanted: set[str]) -> None:
    standard_library = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(standard_library) as source:
        for name in source.namelist():
            if f"{standard_library}/{name}" in wanted:
                _add(bundle, name, source.read(name), docstrings="pyodide" in name)  # Pyodide reads its own


def _add(bundle: zipfile.ZipFile, name: str, data: bytes, docstrings: bool = True) -> None:
    if name.endswith(".py"):
        name, data = f"{name}c", _compiled(name, data, docstrings)
    bundle.writestr(name, data)


@cache
def _compiled(name: str, source: bytes, docstrings: bool) -> bytes:
    tree = ast.parse(source) if docstrings else _without_annotations(ast.parse(source))
    return UNCHECKED_BYTECODE + marshal.dumps(compile(tree, name, "exec", optimize=0 if docstrings else 2))


def _without_annotations(tree: ast.Module) -> ast.Module:
    """Those of functions, which nothing here reads. A class's are its fields."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree
