"""The licences of all that the website serves. Each is read from its package, or from `licences/` if that has none."""

import json
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import distribution
from pathlib import Path

from .assets import NUMPY_VERSION, numpy_wheel

LICENCES = Path(__file__).with_name("licences")
RULE = "#" * 79  # the texts underline their own headings with = and -

# These put scripts, styles or pictures in `_static`.
FROM_PYTHON = (
    "sphinx",
    "pydata-sphinx-theme",
    "sphinx-book-theme",
    "sphinx-copybutton",
    "sphinx-togglebutton",
    "sphinx-design",
    "sphinx-exercise",
    "myst-nb",
    "pygments",
    "accessible-pygments",
)

_TOOLCHAIN = {"Emscripten": "emscripten", "musl": "musl", "libc++, libc++abi, libunwind and compiler-rt": "llvm"}
INSIDE = {
    "pyodide": {
        "CPython": "cpython",
        "CPython's list of incorporated software, with libmpdec and mimalloc": "cpython-incorporated",
        "HACL*": "hacl",
        "Expat": "expat",
        "libffi": "libffi",
        "zlib": "zlib",
        "bzip2": "bzip2",
        "liblzma": "xz",
        "Zstandard": "zstd",
        "SQLite": "sqlite",
        "MiniLZ4": "mini-lz4",
        "stackframe and error-stack-parser": "stackframe",
        **_TOOLCHAIN,
    },
    "highs": {
        "cuPDLP-C": "cupdlp-c",
        "filereaderlp": "filereaderlp",
        "pdqsort": "pdqsort",
        "Routines adapted from CSparse": "lgpl-2.1",
        **_TOOLCHAIN,
    },
    "numpy": _TOOLCHAIN,
    "mathjax": {
        "MathJax's fonts": "mathjax-fonts",
        "Speech Rule Engine": "speech-rule-engine",
        "mhchemParser": "mhchemparser",
    },
    "pydata-sphinx-theme": {
        "Bootstrap": "bootstrap",
        "Popper (@popperjs/core)": "popper",
        "Font Awesome (@fortawesome/fontawesome-free)": "font-awesome",
        "compare-versions": "compare-versions",
    },
    "sphinx-copybutton": {
        "clipboard.js, with good-listener, delegate and select": "clipboard",
        "tiny-emitter": "tiny-emitter",
        "Tabler Icons": "tabler-icons",
    },
}
"""A package → what is compiled or bundled into it without a licence text → that text's name in `licences/`."""

REVIEWED = {"pyodide": "314.0.8", "highs": "1.15.4", "mathjax": "3.2.2", "pydata-sphinx-theme": "0.17.1"}
"""The pinned versions that INSIDE describes. A test fails on an upgrade, until someone has looked inside again."""

REMARKS = {
    "pyodide": """\
Pyodide is subject to the Mozilla Public License, v. 2.0: https://mozilla.org/MPL/2.0/
Its standard library is served here compiled and trimmed; nothing else is changed. Its source is at
https://github.com/pyodide/pyodide
It contains CPython, Copyright (c) 2001 Python Software Foundation: https://docs.python.org/3/license.html
It contains hiwire, also under the Mozilla Public License, v. 2.0. Its source is at https://github.com/pyodide/hiwire
""",
    "highs": """\
Served unchanged. Its source is at https://github.com/lovasoa/highs-js and https://github.com/ERGO-Code/HiGHS
It contains IPX and BASICLU, Copyright (c) 2016-2019 ERGO-Code.
A few of its routines are adapted from CSparse, by Timothy A. Davis, which is under the GNU Lesser General Public
License, version 2.1 or later.
""",
    "numpy": "It is served compiled and trimmed. The texts after its own are those of the code that it bundles.\n",
    "mathjax": "It contains mj-context-menu, Speech Rule Engine and mhchemParser, also under the Apache License 2.0.\n",
}


def licence_notices(root: Path) -> str:
    """Our own licence, then that of every package that ends up in the site, then those of what they bundle."""
    sections = [_section("Poker Toy Games", [root / "LICENSE"])]
    for name, version, files in [*_npm_packages(root), *_python_packages()]:
        sections.append(_section(f"{name} {version}", files, REMARKS.get(name, "")))
    with zipfile.ZipFile(numpy_wheel(root)) as wheel:
        texts = [zipfile.Path(wheel, name) for name in wheel.namelist() if ".dist-info/licenses/" in name]
        sections.append(_section(f"numpy {NUMPY_VERSION}", [t for t in texts if t.is_file()], REMARKS["numpy"]))
    # A part that two packages share is printed once.
    for part, text in {part: text for parts in INSIDE.values() for part, text in parts.items()}.items():
        hosts = " and ".join(name for name, parts in INSIDE.items() if part in parts)
        sections.append(_section(f"{part}, in {hosts}", [LICENCES / f"{text}.txt"]))
    return "\n".join(sections)


def _npm_packages(root: Path) -> Iterator[tuple[str, str, list[Path]]]:
    """All but the development tools, since D3 and Plot are served with their dependencies bundled in."""
    for path, package in json.loads((root / "package-lock.json").read_bytes())["packages"].items():
        if path and not package.get("dev"):
            name, files = path.rpartition("node_modules/")[2], _licence_files((root / path).glob("*"))
            if not files and package.get("license") == "MPL-2.0":  # Pyodide ships no text, and this one names no owner
                files = [LICENCES / "mpl-2.0.txt"]
            yield name, package["version"], files


def _python_packages() -> Iterator[tuple[str, str, list[Path]]]:
    for name in FROM_PYTHON:
        package = distribution(name)
        metadata = (Path(file.locate()) for file in package.files or () if file.parts[0].endswith(".dist-info"))
        yield name, package.version, _licence_files(metadata)


def _licence_files(files: Iterable[Path]) -> list[Path]:
    return sorted(file for file in files if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")))


def _section(heading: str, files: Sequence[Path | zipfile.Path], remark: str = "") -> str:
    texts = [file.read_text(encoding="utf-8").rstrip() for file in files]
    if not texts or not all(texts):
        raise SystemExit(f"The site may not be published without the licence text of {heading}, which is missing.")
    return f"{RULE}\n{heading}\n{RULE}\n\n" + "\n\n".join(filter(None, [remark.rstrip(), *texts])) + "\n"
