"""Pack the library and the standard library into the one archive that the website's Python starts from.

This runs at build time inside Pyodide, under Node, so that the bytecode is that of the browser's
Python. Compiling source is most of Pyodide's start-up, so whatever the figures import is compiled here.
The rest of the standard library is left out: figure code must import at the top of its module.
"""

import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from ..figures import all_figures, your_tournament
from ..figures.your_river import streets, tool

NEED_MATPLOTLIB = "canvas.py", "svg.py", "page.py"
FOR_PROGRAMS_ONLY = "enumeration.py", "dealing.py", "real_deals.py"
UNCHECKED_BYTECODE = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def write_bundle(target: str) -> None:
    import_module("toypoker.display.browser.worker")
    import_module("encodings.cp437")  # for the names in NumPy's archive
    list(all_figures())
    package = Path(__file__).parent.parent
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as bundle:
        _add_standard_modules(bundle, _imported())
        for file in package.rglob("*.py"):
            if file.parent.name not in ("site", "jupyter") and file.name not in NEED_MATPLOTLIB + FOR_PROGRAMS_ONLY:
                _add(bundle, file.relative_to(package.parent).as_posix(), file.read_bytes(), docstrings=False)
        for file in package.rglob("*.json"):
            bundle.write(file, file.relative_to(package.parent))


def write_numpy(wheel: str, target: str) -> None:
    """A second archive, for the figures that need it: what their work imports beyond `write_bundle`'s."""
    before, folder = _imported(), "/tmp/numpy"
    zipfile.ZipFile(wheel).extractall(folder)
    sys.path.append(folder)
    tool(do="solve")
    streets(other="KhQh")
    your_tournament.tool(**your_tournament.tool.presets["Money bubble"])
    your_tournament.tool(stacks=" ".join(map(str, range(1, 21))))
    your_tournament.tool(show="push-fold")
    added = _imported() - before
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as bundle:
        _add_standard_modules(bundle, added)
        for file in sorted(Path(name) for name in added if name.startswith(folder)):
            _add(bundle, file.relative_to(folder).as_posix(), file.read_bytes())


def _imported() -> set[str]:
    return {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}


def _add_standard_modules(bundle: zipfile.ZipFile, wanted: set[str]) -> None:
    standard_library = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(standard_library) as source:
        for name in source.namelist():
            if f"{standard_library}/{name}" in wanted:
                _add(bundle, name, source.read(name))


def _add(bundle: zipfile.ZipFile, name: str, data: bytes, docstrings: bool = True) -> None:
    if name.endswith(".py"):
        code = compile(data, name, "exec", optimize=0 if docstrings else 2)
        name, data = f"{name}c", UNCHECKED_BYTECODE + marshal.dumps(code)
    bundle.writestr(name, data)
