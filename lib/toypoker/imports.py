"""Which of a package's modules import which, read from their source."""

import ast
import re
from collections import defaultdict
from collections.abc import Mapping
from importlib.util import resolve_name
from pathlib import Path

# Only these statements are parsed, since whole files would keep a notebook waiting for half a second.
_IMPORT = re.compile(r"^ *(from [\w.]+ import (?:\([^)]*\)|.*)|import [\w.]+(?: as \w+)?(?= *(?:#|$)))", re.MULTILINE)


def module_files(package: Path) -> dict[str, Path]:
    files = package.rglob("*.py")
    return {".".join(f.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__"): f for f in files}


def import_graph(package: Path) -> dict[str, set[str]]:
    """Module → the modules that it imports, at its top, inside a function or only for types."""
    files, graph = module_files(package), defaultdict[str, set[str]](set)
    for name, file in files.items():
        parent = name if file.stem == "__init__" else name.rpartition(".")[0]
        for node in ast.parse("\n".join(_IMPORT.findall(file.read_text(encoding="utf-8")))).body:
            if isinstance(node, ast.Import):
                graph[name] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), parent)
                graph[name] |= {full if (full := f"{source}.{a.name}") in files else source for a in node.names}
    return graph


def needed_by(module: str, graph: Mapping[str, set[str]]) -> set[str]:
    """The module, and all that running it can import, with their packages."""
    found, waiting = {""}, {module}
    while waiting:
        found.add(name := waiting.pop())
        waiting |= {*graph.get(name, ()), name.rpartition(".")[0]} - found
    return found - {""}
