"""What a reader takes away: the library's wheel, since it is not on PyPI, the notebooks, and the site as one zip."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from ..language import TRANSLATED, language, say
from .assignment import STUDENTS_COPY
from .editions.builder import WHO_WROTE_IT
from .editions.catalogues import source_file
from .editions.sources import to_download

HINT = say(
    "If Python finds no module named `toypoker`, put the file `{wheel}` in this notebook's folder. "
    "It is in the book's zip, and on the book's last page, \"The library\". "
    "Run `%pip install {wheel} jupyterlab-myst` in a new cell, and start JupyterLab again."
)

FOLDER = "poker-toy-games"
ZIP, PDF = f"{FOLDER}.zip", f"{FOLDER}.pdf"
READ_ME = """\
Poker Toy Games

Unzip this folder, and run this in it. It needs Python 3.9 or later, and no network.

    python3 serve.py        (on Windows: py serve.py)

That serves only this computer. For the phones and laptops on a room's own network, add this computer's address
there, as its network settings show it:

    python3 serve.py --host 192.168.1.20

With no Python, open index.html. The text and the pictures are all there, but the sliders will not move.

日本語版は ja/index.html です。日本語のノートブックは _sources/ja/book にあります。

To run the notebooks, or do the assignment, install the book's library. That needs Python 3.11 to 3.15, and a network
for the packages that it uses. In this folder, run:

    python3 -m venv .venv        (on Windows: py -m venv .venv)
    source .venv/bin/activate    (on Windows: .venv\\Scripts\\activate)
    python -m pip install "{wheel}[lab]"
    python -m jupyter lab _sources/book

The assignment is teach/solver-assignment.ipynb there. Another day, run only the second line and the last.
To install with no network, see "Installing" in book/appendix/reference.html.
"""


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
            _write_with_hints(copy, (root / source).read_text(encoding="utf-8"), HINT.format(wheel=wheel_name(root)))


def write_translated(root: Path, site: Path) -> None:
    for page in TRANSLATED:
        copy = site / "_sources" / language() / source_file(root, page).relative_to(root)
        _write_with_hints(copy, to_download(root, page), HINT.format(wheel=wheel_name(root)), WHO_WROTE_IT)


def _write_with_hints(copy: Path, text: str, *hints: str) -> None:
    if copy.suffix == ".ipynb":
        first = (notebook := json.loads(text))["cells"][0]
        first["source"] = "\n\n".join(["".join(first["source"]), *hints])
        text = json.dumps(notebook, indent=1, ensure_ascii=False)
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_text(text, encoding="utf-8")


def _link_to_the_pdf(site: Path) -> None:
    """The front page has a place for the link, which stays empty unless there is a PDF."""
    front, link = site / "book" / "index.html", f'The whole book is also <a href="../{PDF}">one PDF</a>, to print.'
    page = re.sub(r'(?<=<p class="toy-pdf">).*?(?=</p>)', link * (site / PDF).exists(), front.read_text("utf-8"))
    front.write_text(page, encoding="utf-8")


def write_classroom_copy(site: Path) -> None:
    _link_to_the_pdf(site)
    shutil.copyfile(Path(__file__).with_name("serve.py"), site / "serve.py")
    (wheel,) = site.glob("*.whl")
    files = [file for file in sorted(site.rglob("*")) if file.is_file() and file.name != ZIP]
    with ZipFile(site / ZIP, "w", ZIP_DEFLATED) as archive:
        archive.writestr(f"{FOLDER}/README.txt", READ_ME.format(wheel=wheel.name))
        for file in files:
            content = file.read_bytes()
            if file.suffix == ".html":  # the zip cannot hold itself
                content = content.replace(f'/{ZIP}"'.encode(), b'/README.txt"')
            archive.writestr(f"{FOLDER}/{file.relative_to(site).as_posix()}", content)
