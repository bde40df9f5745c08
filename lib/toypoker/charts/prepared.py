"""Results too heavy for a slider: computed once by native Python, kept on disk, and fetched by the website."""

import hashlib
import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ..cards import preflop
from ..language import say
from ..progress import clock

PACKAGE = Path(__file__).parent.parent


@dataclass(frozen=True)
class Prepared:
    """Call it with one of `keys`. The result is shared between callers, so leave it unchanged."""

    compute: Callable[[str], Any]
    keys: Sequence[str]
    sums_up: bool = False

    def __call__(self, key: str) -> Any:
        if key not in self.keys:
            raise ValueError(f"key must be one of {list(self.keys)}, not {key!r}")
        return _load(self, key)

    def file_name(self, key: str) -> str:
        return f"{self.compute.__module__.rpartition('.')[2]}.{self.compute.__name__}.{key}.json"

    def text(self, key: str) -> str:
        """The result as JSON: from the cache, unless the code behind it has changed or the file is damaged."""
        from platformdirs import user_cache_dir

        folder = Path(os.environ.get("TOYPOKER_CACHE") or user_cache_dir("toypoker"))
        file = folder / f"{_code_hash(self.compute.__module__)}.{self.file_name(key)}"
        with suppress(OSError, ValueError):
            json.loads(text := file.read_text(encoding="utf-8"))
            return text
        with clock(True, say("Working this out for the first time")):
            text = json.dumps(self.compute(key), separators=(",", ":"), allow_nan=False)
        with suppress(OSError):  # a folder that cannot be written only costs time
            folder.mkdir(parents=True, exist_ok=True)
            for outdated in folder.glob(f"*.{self.file_name(key)}"):
                outdated.unlink(missing_ok=True)
            file.write_text(text, encoding="utf-8")
        return text


def prepared(keys: Iterable[str], sums_up: bool = False) -> Callable[[Callable[[str], Any]], Prepared]:
    """Declare a function from a key, which becomes part of a file name, to anything that JSON can hold.

    It may use NumPy and SciPy. It is computed again when its module changes, or one that this imports at any depth.
    If it only `sums_up` other prepared results, the build leaves it until they are done.
    """
    return lambda compute: Prepared(compute, tuple(keys), sums_up)


def nearest_solved(
    value: float, solved: Iterable[float], note: str = say("This is {:g}bb, the nearest that was solved.")
) -> tuple[Any, str]:
    """For a slider whose box also takes the values between. The `note` is empty if `value` itself was solved."""
    near = min(solved, key=lambda one: abs(one - value))
    return near, "" if abs(near - value) < 1e-9 else note.format(near)


def fetch_from(files: Callable[[str], str]) -> None:
    """Take the prepared results, and the preflop table, from the website's files."""
    global fetch
    fetch = preflop.fetch = files


@cache
def _load(result: Prepared, key: str) -> Any:
    return json.loads(fetch(result.file_name(key)) if fetch else result.text(key))


@cache
def _code_hash(module: str) -> str:
    """Of all the library's code that the module can run, and the tables that lie beside that code."""
    from ..imports import import_graph, module_files, needed_by  # the website has no cache, and no sources

    files = module_files(PACKAGE)
    code = {files[name] for name in needed_by(module, import_graph(PACKAGE)) if name in files}
    code.add(Path(str(sys.modules[module].__file__)))  # which may be outside the library
    tables = {table for folder in {file.parent for file in code} for table in folder.glob("*.json")}
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(code | tables))).hexdigest()[:12]


fetch: Callable[[str], str] | None = None
"""On the website, a function from a file's name to its text."""
