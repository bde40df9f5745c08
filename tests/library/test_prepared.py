"""A prepared result is computed again after any edit that could change it, and after no other."""

import ast
import sys
from types import SimpleNamespace

import pytest

from toypoker import imports
from toypoker.charts import prepared

LIBRARY = {
    "__init__.py": "",
    "figures/__init__.py": "",
    "figures/chapter.py": "from ..charts.digest import (\n    digest,\n)\n",
    "figures/other.py": "from . import chapter\n",
    "charts/__init__.py": "",
    "charts/digest.py": "def digest():\n    from ..cards import equity  # late\n",
    "charts/unused.py": "",
    "cards/__init__.py": "",
    "cards/equity.py": "import toypoker.checks as checks\n",
    "cards/table.json": "[]",
    "checks.py": "",
}
UNREACHED = "figures/other.py", "charts/unused.py"


@pytest.mark.parametrize("edited", LIBRARY)
def test_the_hash_follows_what_a_module_can_reach(edited, tmp_path, monkeypatch):
    package, module = tmp_path / "toypoker", "toypoker.figures.chapter"
    for name, text in LIBRARY.items():
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).write_text(text)
    monkeypatch.setattr(prepared, "PACKAGE", package)
    monkeypatch.setitem(sys.modules, module, SimpleNamespace(__file__=package / "figures/chapter.py"))
    before = prepared._code_hash.__wrapped__(module)
    (package / edited).write_text(LIBRARY[edited] + "\n")
    assert (prepared._code_hash.__wrapped__(module) == before) == (edited in UNREACHED)


def test_the_quick_search_finds_every_import_that_python_does():
    for file in imports.module_files(prepared.PACKAGE).values():
        source = file.read_text(encoding="utf-8")
        parsed = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Import | ast.ImportFrom)]
        found = ast.parse("\n".join(imports._IMPORT.findall(source))).body
        assert sorted(map(ast.dump, found)) == sorted(map(ast.dump, parsed)), file
