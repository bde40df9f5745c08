"""The whole site as one zip, for a room with no network."""

import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

FOLDER = "poker-toy-games"
ZIP = f"{FOLDER}.zip"
READ_ME = """\
Poker Toy Games

Unzip this folder, and run this in it. It needs Python 3.9 or later, and no network.

    python3 serve.py        (on Windows: py serve.py)

With no Python, open index.html. The text and the pictures are all there, but the sliders will not move.

To run the notebooks, or do the assignment, install the book's library. That needs Python 3.11 to 3.15, and a network
for the packages that it uses. In this folder, run:

    python3 -m venv .venv        (on Windows: py -m venv .venv)
    source .venv/bin/activate    (on Windows: .venv\\Scripts\\activate)
    python -m pip install "{wheel}[lab]"
    python -m jupyter lab _sources/book

The assignment is teach/solver-assignment.ipynb there. Another day, run only the second line and the last.
To install with no network, see "Installing" in book/appendix/reference.html.
"""


def write_classroom_copy(site: Path) -> None:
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
