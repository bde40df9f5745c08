"""A page in the edition's language: as Sphinx reads it, and as a reader downloads it."""

import json
import re
from functools import partial
from pathlib import Path
from posixpath import dirname, join, normpath, relpath

from ...language import TRANSLATED, language, say
from .catalogues import catalogue_file, prose_of, source_file, translation
from .passages import in_page

GUIDE = "appendix/japanese"
"""It is written in Japanese, so that edition builds it, at the address that it has in the English one."""

_LINK = re.compile(r"\]\(([\w./-]+)(\.ipynb|\.md)(?:#([^\s)]+))?( \"[^\"]*\")?\)")


def is_own(page: str) -> bool:
    return page in TRANSLATED or (page, language()) == (GUIDE, "ja")


def for_sphinx(root: Path, page: str) -> str:
    """Its headings stay in English until they have given their anchors. Of another edition's page only those are kept,
    for the sidebar and for links.
    """
    file = source_file(root, page)
    source = file.read_text(encoding="utf-8")
    if page in TRANSLATED:
        return _translated(root, page, headings=False)
    if is_own(page):
        return source
    prose = re.sub(r"(?ms)^```.*?^```", "", prose_of(source, file.suffix))
    outline = "\n\n".join(re.findall(r"(?m)^#+ .+", prose))
    if file.suffix == ".md":
        return outline
    cell = {"cell_type": "markdown", "id": "outline", "metadata": {}, "source": outline}
    return json.dumps(json.loads(source) | {"cells": [cell]})


def _translated(root: Path, page: str, headings: bool) -> str:
    file, translate = source_file(root, page), partial(translation, catalogue_file(root, language(), page))
    text = in_page(file.read_text(encoding="utf-8"), file.suffix, translate, headings)
    if file.suffix == ".md":
        return text
    notebook = json.loads(text)
    imports = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    imports["source"] = f'from toypoker import use_language\n\nuse_language("{language()}")\n\n{imports["source"]}'
    return json.dumps(notebook)


def to_download(root: Path, page: str) -> str:
    """JupyterLab finds a heading by its own words. The English pages are in the folder beside this edition's."""

    def link(found: re.Match[str]) -> str:
        path, suffix, heading, _ = found.groups()
        target = normpath(join(dirname(page), path))
        if target not in TRANSLATED:
            address = relpath(f"book/{target}", f"{language()}/book/{dirname(page)}")
            mark = "" if is_own(target) else say(" (in English)")
            return f"{mark}]({address}{suffix}{f'#{heading}' if heading else ''})"
        return f"]({path}{suffix}{_anchor(root, target, heading) if heading else ''})"

    def linked(text: str) -> str:
        text = re.sub(r"\]\(#([^\s)]+)", lambda found: f"]({_anchor(root, page, found[1])}", text)
        return _LINK.sub(link, text)

    text = _translated(root, page, headings=True)
    if source_file(root, page).suffix == ".md":
        return linked(text)
    notebook = json.loads(text)
    for cell in notebook["cells"]:
        cell["source"] = linked(cell["source"])
    return json.dumps(notebook, indent=1, ensure_ascii=False)


def _anchor(root: Path, page: str, english: str) -> str:
    def letters(text: str) -> str:
        return re.sub(r"[\W_]", "", text.lower())

    file = source_file(root, page)
    headings = re.findall(r"(?m)^#+ (.+)", prose_of(file.read_text(encoding="utf-8"), file.suffix))
    heading = next(heading for heading in headings if letters(heading) == letters(english))
    return "#" + translation(catalogue_file(root, language(), page), heading).replace(" ", "-")
