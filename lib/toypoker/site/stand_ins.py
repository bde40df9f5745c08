"""A page's source reads well in JupyterLab, which knows none of Sphinx's directives. The website's parts go in here.

| In the source | On the website |
|---|---|
| A comment that opens with `<!-- website` | its text |
| `:::{div} toy-jupyter` | nothing |
| `:::{div} toy-api`, around a list of names | their descriptions |
| `:::{div} toy-sheet` or `toy-key`, around links to chapters | their exercises, or the answers |
"""

import re
from inspect import isclass, ismodule
from pathlib import Path
from pkgutil import resolve_name

from sphinx.application import Sphinx

from .teaching import worksheet

_COMMENT = re.compile(r"^<!-- website\n(.*?)^-->$", re.DOTALL | re.MULTILINE)
_BOX = re.compile(r"^:::\{div\} toy-(jupyter|api|sheet|key)\n(.*?)^:::$", re.DOTALL | re.MULTILINE)
_CHAPTER = re.compile(r"\]\(([\w./]+\.ipynb)(#?)")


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
