"""Every link in the sources lands in JupyterLab, where there is no built site."""

import json
import re

import pytest

from support import ROOT

SOURCES = [
    file
    for file in sorted((ROOT / "book").rglob("*"))
    if file.suffix in (".md", ".ipynb") and ".ipynb_checkpoints" not in file.parts
]
LINK = re.compile(r'\]\((?!https?:)([^#)\s]*)#?([^)\s]*)(?: "([\w.]+)[^"]*")?\)')
every_source = pytest.mark.parametrize("file", SOURCES, ids=lambda file: f"{file.parent.name}/{file.name}")


def cells(file):
    if file.suffix == ".md":
        return [("markdown", re.sub(r"(?s)<!--.*?-->", "", file.read_text(encoding="utf-8")))]
    return [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(file.read_bytes())["cells"]]


def prose(file):
    return "\n".join(text for kind, text in cells(file) if kind == "markdown")


def sections(file):
    """JupyterLab's anchor for each heading → the code under it. The title's is also that of the page's top."""
    found, anchor = {"": ""}, ""
    for kind, text in cells(file):
        for level, words in re.findall(r"^(#{1,3}) (.*)", text, re.MULTILINE) if kind == "markdown" else ():
            found.setdefault(words.replace(" ", "-"), "")
            anchor = words.replace(" ", "-") if level != "#" else ""
        found[anchor] += text if kind == "code" else ""
    return found


@every_source
def test_there_is_no_role_and_no_directive_that_jupyterlab_lacks(file):
    assert re.findall(r"\{[\w:-]+\}`", prose(file)) == []  # it would show a role's text, with no sign of the fault
    directives = re.findall(r"^(?::::+|```+)\{(.*?)\}", prose(file), re.MULTILINE)
    assert set(directives) <= {"admonition", "warning", "exercise", "solution", "div"}


@every_source
def test_every_link_lands_on_its_file_its_heading_and_its_figure(file):
    assert "<a " not in prose(file)  # JupyterLab does not resolve these
    for path, anchor, figure in LINK.findall(prose(file)):
        target = file.parent / path if path else file
        assert target.is_file(), path
        if path.endswith(".ipynb"):
            assert anchor in sections(target), f"Write {path}#{anchor} as its heading is, with hyphens for spaces."
        elif anchor:
            slugs = [re.sub(r"[^\w-]", "", heading.lower()) for heading in sections(target)]
            assert anchor in slugs or f"\n({anchor})=\n" in prose(target), f"{path}#{anchor}"
        if figure:
            module, function = figure.split(".")
            is_renamed = f"import {module} as figures" in "".join(sections(target).values())
            assert f"show({'figures' if is_renamed else module}.{function})" in sections(target)[anchor], figure
