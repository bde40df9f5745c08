"""A page's source reads well in JupyterLab, which knows none of Sphinx's directives. The website's parts go in here.

| In the source | On the website |
|---|---|
| A comment that opens with `<!-- website` | its text |
| `:::{div} toy-jupyter` | nothing |
| `:::{div} toy-api`, around a list of names | their descriptions |
| `:::{div} toy-sheet` or `toy-key`, around links to chapters | their exercises, or the answers |
"""

import json
import re
from collections.abc import Mapping
from inspect import isclass, ismodule
from pathlib import Path
from pkgutil import resolve_name

from sphinx.application import Sphinx

_COMMENT = re.compile(r"^<!-- website\n(.*?)^-->$", re.DOTALL | re.MULTILINE)
_BOX = re.compile(r"^:::\{div\} toy-(jupyter|api|sheet|key)\n(.*?)^:::$", re.DOTALL | re.MULTILINE)
_CHAPTER = re.compile(r"\]\(([\w./]+\.ipynb)(#?)")

RULES = re.compile(r"^:::\{admonition\}[^\n]*\n:class: note toy-rules\n.*?^:::$", re.DOTALL | re.MULTILINE)
EXERCISE = re.compile(r"^:::\{exercise\} ([^\n]*)\n:label: (\S+)\n(.*?)^:::$", re.DOTALL | re.MULTILINE)
SOLUTION = re.compile(r"^:::\{solution\} (\S+)\n:class: dropdown\n(.*?)^:::$", re.DOTALL | re.MULTILINE)
LINK = re.compile(r"\[((?:[^\[\]]|\[[^\]]*\])+)\]\([^()\s]*(?:\.ipynb|\.md|#)[^()\s]*\)")


def fill_in(app: Sphinx, page: str, source: list[str]) -> None:
    def filled(box: re.Match[str]) -> str:
        kind, text = box.groups()
        if kind == "jupyter":
            return ""
        if kind == "api":
            return "\n".join(["```{eval-rst}", *map(_described, text.splitlines()), "```"])
        folder = Path(app.srcdir, page).parent
        chapters = {(folder / path).resolve(): bool(heading) for path, heading in _CHAPTER.findall(text)}
        for chapter in chapters:
            app.env.note_dependency(str(chapter))
        return worksheet(chapters, answers=kind == "key")

    source[0] = _BOX.sub(filled, _COMMENT.sub(r"\1", source[0]))


def _described(item: str) -> str:
    """A name, and then any members to show. With `()`, a class is shown without its arguments."""
    name, *members = re.findall(r"`([^`]+)`", item)
    thing = resolve_name(name.removesuffix("()"))
    if ismodule(thing):
        return f".. automodule:: {name}\n   :members:"
    shown = f"\n   :members: {', '.join(members)}" if members else ""
    return f".. auto{'class' if isclass(thing) else 'function'}:: {name}{shown}"


def skip_bare_fields(app: Sphinx, kind: str, name: str, member: object, skip: bool, options: object) -> bool | None:
    """Python describes each field of a named tuple as "Alias for field number 0"."""
    return True if str(member.__doc__).startswith("Alias for field number") else None


def worksheet(chapters: Mapping[Path, bool], answers: bool) -> str:
    """`chapters` says of each notebook whether its exercises are set. If not, only its rules are needed."""
    parts = [
        _sheet(_prose(notebook), answers) if is_set else "\n\n".join(RULES.findall(_prose(notebook)))
        for notebook, is_set in chapters.items()
    ]
    return "\n\n".join(["::::{div} toy-sheet", *parts, "::::"])


def _prose(notebook: Path) -> str:
    cells = json.loads(notebook.read_bytes())["cells"]
    shown = (cell for cell in cells if "remove-cell" not in cell["metadata"].get("tags", ()))
    return LINK.sub(r"\1", "\n\n".join("".join(cell["source"]) for cell in shown if cell["cell_type"] == "markdown"))


def _sheet(prose: str, answers: bool) -> str:
    solutions = dict(SOLUTION.findall(prose))
    parts = [f"#{prose.splitlines()[0]}", *([] if answers else RULES.findall(prose))]
    for number, (title, label, statement) in enumerate(EXERCISE.findall(prose), start=1):
        classes, body = ("toy-task", solutions[label]) if answers else ("toy-task toy-room", statement)
        parts.append(f":::{{div}} {classes}\n**{number}. {title}**\n\n{body}:::")
    return "\n\n".join(parts)
