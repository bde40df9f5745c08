"""What the teacher's pages are written with: worksheets made from the chapters, and links to a figure's values."""

import json
import re
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import parse_qsl, urlencode

from docutils import nodes
from docutils.parsers.rst import directives
from docutils.statemachine import StringList
from sphinx.util.docutils import ReferenceRole, SphinxDirective
from sphinx.util.osutil import relative_uri

from ..charts.explorable import Refusal
from ..figures import find

RULES = re.compile(r"^:::\{admonition\}[^\n]*\n:class: note toy-rules\n.*?^:::$", re.DOTALL | re.MULTILINE)
EXERCISE = re.compile(r"^:::\{exercise\} ([^\n]*)\n:label: (\S+)\n(.*?)^:::$", re.DOTALL | re.MULTILINE)
SOLUTION = re.compile(r"^:::\{solution\} (\S+)\n:class: dropdown\n(.*?)^:::$", re.DOTALL | re.MULTILINE)
LINK = re.compile(r"\[((?:[^\[\]]|\[[^\]]*\])+)\]\([^()\s]*(?:\.ipynb|\.md|#)[^()\s]*\)")


class Worksheet(SphinxDirective):
    """`{worksheet} basics`: the rules and exercises of that folder's chapters. With `:answers:`, their key.

    `:rules: basics/akq` adds the rules of chapters in other parts, which the exercises need.
    """

    required_arguments = 1
    option_spec: ClassVar[dict[str, Any]] = {"answers": directives.flag, "rules": str.split}

    def run(self) -> list[nodes.Node]:
        toc = Path(self.env.srcdir) / "_toc.yml"
        chapters = re.findall(rf"file: (book/{self.arguments[0]}/\S+)", toc.read_text(encoding="utf-8"))
        if not chapters:
            raise self.error(f"_toc.yml has no chapter in book/{self.arguments[0]}")
        notebooks = [toc.parent / f"{chapter}.ipynb" for chapter in chapters]
        borrowed = [toc.parent / "book" / f"{chapter}.ipynb" for chapter in self.options.get("rules", [])]
        for file in (toc, *notebooks, *borrowed):
            self.env.note_dependency(str(file))
        rules = [box for notebook in borrowed for box in RULES.findall(_prose(notebook))]
        with_exercises = filter(EXERCISE.search, map(_prose, notebooks))  # a tool has none
        text = "\n\n".join([*rules, *(_sheet(prose, "answers" in self.options) for prose in with_exercises)])
        sheet = nodes.container(classes=["toy-sheet"])
        self.state.nested_parse(StringList(text.splitlines()), 0, sheet)
        return [sheet]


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


class LiveLink(ReferenceRole):
    """{live}`words <basics/akq akq.equilibrium b=300&stack=4>`: a link to that figure alone, at those values.

    {see} is the same, but leaves the figure in its chapter.
    """

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        page, name, *query = self.target.split(maxsplit=2)
        figure, texts = find(name), dict(parse_qsl("".join(query), keep_blank_values=True))
        if isinstance(answer := figure.answer(texts), Refusal):
            return [], [self.inliner.reporter.warning(f"{self.target}: {answer.message}", line=self.lineno)]
        view = {"view": "full"} if self.name == "live" else {}
        values = urlencode({f"{figure.id}.{control}": text for control, text in texts.items()} | view)
        address = f"{relative_uri(self.env.docname, f'book/{page}')}.html{'?' * bool(values)}{values}#{figure.id}"
        link = nodes.reference(self.rawtext, self.title, refuri=address, internal=True, classes=[f"toy-{self.name}"])
        return [link], []
