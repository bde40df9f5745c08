"""A student's Python, with no network: a new environment that holds only what the library declares."""

import os
import shlex
import shutil
import subprocess
import sysconfig
import tomllib
import venv
from importlib.metadata import distribution
from pathlib import Path

import nbformat
from packaging.requirements import Requirement

from support import ROOT


def run(*command, cwd):
    variables = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "TOYPOKER_CACHE")}
    # Only the new environment's own kernel may be found, and nothing may be fetched, or cached outside the test.
    variables |= {"JUPYTER_DATA_DIR": str(cwd / "jupyter"), "XDG_CACHE_HOME": str(cwd / "cache"), "PIP_NO_INDEX": "1"}
    done = subprocess.run(command, cwd=cwd, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def environment(folder, extra=None):
    """Its Python. The packages are links to ours, so pip finds them installed, and the library is yet to come."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = ["pip", *project["dependencies"], *(project["optional-dependencies"][extra] if extra else ["setuptools"])]
    needs, tops = [*map(Requirement, wanted)], set()
    for need in needs:
        package = distribution(need.name)
        tops |= {file.parts[0] for file in package.files}
        for other in map(Requirement, package.requires or ()):
            applies = not other.marker or any(other.marker.evaluate({"extra": name}) for name in ("", *need.extras))
            if applies and (other.name, other.extras) not in [(known.name, known.extras) for known in needs]:
                needs.append(other)
    venv.create(folder / "env")
    paths = sysconfig.get_paths("venv", {"base": folder / "env", "platbase": folder / "env"})
    for top in tops - {"..", "__pycache__"}:
        Path(paths["purelib"], top).symlink_to(Path(sysconfig.get_path("purelib"), top))
    return shutil.which("python", path=paths["scripts"])


def as_written(line, python, folder):
    program, *arguments = shlex.split(line)
    assert program == "python"
    run(python, *arguments, cwd=folder)


def run_cells(sources, python, folder):
    """What they print, as a notebook."""
    nbformat.write(nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)]), folder / "own.ipynb")
    run(python, "-c", "from nbclient.cli import main; main()", "--inplace", "own.ipynb", cwd=folder)
    return "".join(
        shown.get("text", "") for cell in nbformat.read(folder / "own.ipynb", 4).cells for shown in cell.outputs
    )
