"""Other people's machines, as far as this one can stand in for them: Windows, Colab, Binder and GitHub."""

import json
import mimetypes
import os
import re
import runpy
import shutil
import socket
import subprocess
import sys
import threading
import tomllib
from functools import partial
from types import ModuleType
from urllib.request import urlopen

import ipywidgets
import nbformat
import pytest
import yaml
from packaging.requirements import Requirement

from support import ROOT
from toypoker.display import WIDGET, show
from toypoker.figures import akq
from toypoker.site import serve

WORKFLOW = yaml.safe_load((ROOT / ".github" / "workflows" / "book.yml").read_bytes())
NOTEBOOKS = [file.relative_to(ROOT) for file in ROOT.glob("book/**/*.ipynb") if ".ipynb_checkpoints" not in file.parts]
SMALL_BOOK = """
from toypoker.site import repository, stand_ins

def setup(app):
    repository.link_to_repository(app)
    app.connect("source-read", stand_ins.fill_in)

extensions, html_theme, nb_execution_mode = ["myst_nb"], "sphinx_book_theme", "off"
"""


def test_the_server_does_not_ask_the_system_for_types(monkeypatch, tmp_path):
    wanted = {"a.html": "text/html", "a.css": "text/css", "a.js": "text/javascript", "a.wasm": "application/wasm"}
    mimetypes.init()
    with serve.BookServer(("127.0.0.1", 0), partial(serve.BookHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for name, kind in wanted.items():
            monkeypatch.setitem(mimetypes.types_map, name[1:], "text/plain")
            (tmp_path / name).touch()
            with urlopen(f"http://127.0.0.1:{server.server_port}/{name}") as reply:
                assert reply.headers.get_content_type() == kind
        server.shutdown()


def test_a_port_in_use_is_never_shared(monkeypatch):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as other:
        command = [sys.executable, serve.__file__, str(other.getsockname()[1]), "--no-browser"]
        assert "Cannot use port" in subprocess.run(command, capture_output=True, text=True, timeout=60).stderr
    monkeypatch.setattr(sys, "platform", "win32")
    with runpy.run_path(serve.__file__)["BookServer"](("127.0.0.1", 0), serve.BookHandler) as server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)


def test_installing_on_colab_upgrades_nothing_that_its_kernel_has_loaded():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    allowed = {need.name: need.specifier for need in map(Requirement, declared)}
    for name, version in {"ipywidgets": "7.7.1", "ipython": "7.34.0", "numpy": "2.1.3", "matplotlib": "3.10.0"}.items():
        assert version in allowed[name]


def test_colab_gets_the_widget_alone_without_asking_ipywidgets_8_for_it(monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda bundle, raw: shown.append(bundle))
    own = ipywidgets.VBox()._repr_mimebundle_()[WIDGET]
    monkeypatch.delattr(ipywidgets.Widget, "_repr_mimebundle_")
    monkeypatch.setitem(sys.modules, "google.colab", ModuleType("colab"))
    show(akq.equilibrium)
    assert set(shown[0]) == {WIDGET, "text/plain"}
    assert shown[0][WIDGET] | {"model_id": own["model_id"]} == own


def test_the_workflow_puts_notebooks_that_install_themselves_on_their_branch(tmp_path):
    def git(*arguments, cwd):
        return subprocess.run(["git", *arguments], cwd=cwd, check=True, capture_output=True, text=True).stdout

    remote, clone = tmp_path / "remote", tmp_path / "clone"
    for folder in ("book", "lib"):
        shutil.copytree(ROOT / folder, clone / folder, ignore=shutil.ignore_patterns("__pycache__"))
    git("init", "--bare", remote, cwd=tmp_path)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "Source"], ["remote", "add", "origin", remote]):
        git(*step, cwd=clone)
    github = {"GITHUB_REPOSITORY": "ada/toys", "GITHUB_SHA": "abc123", "RUNNER_TEMP": str(tmp_path)}
    script = WORKFLOW["jobs"]["colab"]["steps"][-1]["run"]
    subprocess.run(["bash", "-ec", script], cwd=clone, env=os.environ | github, check=True, capture_output=True)

    assert set(git("ls-tree", "-r", "--name-only", "colab", cwd=remote).split()) == set(map(str, NOTEBOOKS))
    for path in NOTEBOOKS:
        copy, original = nbformat.reads(git("show", f"colab:{path}", cwd=remote), 4), nbformat.read(ROOT / path, 4)
        nbformat.validate(copy)
        install, *code = (cell.source for cell in copy.cells if cell.cell_type == "code")
        assert install == "%pip install --quiet git+https://github.com/ada/toys@abc123"
        assert code == [cell.source for cell in original.cells if cell.cell_type == "code"]
        prose = "\n".join(cell.source for cell in copy.cells if cell.cell_type == "markdown")
        assert not re.search(r":::|^:\w+:|Run All Cells|\]\((?!https:|#)", prose, re.MULTILINE)
        assert prose.count("<details>") == json.dumps(original).count("{solution}")
        for linked in re.findall(r"ada/toys/blob/\w+/([^)#]+)", prose):
            assert (ROOT / linked).exists()


@pytest.mark.parametrize("repository", ["ada/toys", ""])
def test_pages_link_to_the_repository_only_if_it_is_known(tmp_path, repository):
    (tmp_path / "conf.py").write_text(SMALL_BOOK)
    reference = (ROOT / "book" / "appendix" / "reference.md").read_text(encoding="utf-8")
    (tmp_path / "index.md").write_text(reference.partition("## What you can pass")[0], encoding="utf-8")
    (tmp_path / "book").mkdir()
    shutil.copy(ROOT / "book" / "primer.ipynb", tmp_path / "book")
    build = [sys.executable, "-m", "sphinx", tmp_path, tmp_path / "out"]
    subprocess.run(build, env=os.environ | {"GITHUB_REPOSITORY": repository}, check=True, capture_output=True)

    installing, chapter = ((tmp_path / "out" / f"{page}.html").read_text("utf-8") for page in ("index", "book/primer"))
    launches = {
        "https://github.com/ada/toys",
        "https://mybinder.org/v2/gh/ada/toys/main?urlpath=lab/tree/book/primer.ipynb",
        "https://colab.research.google.com/github/ada/toys/blob/colab/book/primer.ipynb",
    }
    assert set(re.findall(r'href="(https://(?:github|mybinder|colab)[^"]+)"', chapter)) == (
        launches if repository else set()
    )
    assert "Download the library" in installing and "git+" not in installing
    assert ("press the rocket" in installing) == bool(repository)
