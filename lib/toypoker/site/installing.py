"""The library is not on PyPI, so the site holds its wheel, and its notebooks say how to install that."""

import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from .assignment import STUDENTS_COPY

HINT = """

If Python finds no module named `toypoker`, put the file `{wheel}` in this notebook's folder. \
It is in the book's zip, and on the book's last page, "The library". \
Run `%pip install {wheel} jupyterlab-myst` in a new cell, and start JupyterLab again."""


def wheel_name(root: Path) -> str:
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return f"{project['name']}-{project['version']}-py3-none-any.whl"


def write_wheel(root: Path, site: Path) -> None:
    """It is built from a copy, since setuptools keeps a folder `build`, and would pack deleted files from it."""
    for old in site.glob("*.whl"):
        old.unlink()
    with TemporaryDirectory() as copy:
        shutil.copytree(root / "lib", Path(copy, "lib"), ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(root / name, copy)
        options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", f"--wheel-dir={site}"]
        if subprocess.run([sys.executable, "-m", "pip", "wheel", *options, copy]).returncode:
            raise SystemExit("pip could not build the library's wheel; its message is above.")


def write_downloads(root: Path, site: Path) -> None:
    """Each notebook that the site offers, with the way to install the library added to its opening hint."""
    copies = {file: file.relative_to(site / "_sources") for file in (site / "_sources").rglob("*.ipynb")}
    copies |= {folder / STUDENTS_COPY: Path(STUDENTS_COPY) for folder in (site, site / "_sources")}
    for copy, source in copies.items():
        if (root / source).exists():  # an earlier build may have left a page that has gone
            notebook = json.loads((root / source).read_bytes())
            hint = notebook["cells"][0]
            hint["source"] = "".join(hint["source"]) + HINT.format(wheel=wheel_name(root))
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(json.dumps(notebook, indent=1, ensure_ascii=False), encoding="utf-8")
