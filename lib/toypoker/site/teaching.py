"""Worksheets and their keys, made from the chapters' exercises."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

RULES = re.compile(r"^:::\{admonition\}[^\n]*\n:class: note toy-rules\n.*?^:::$", re.DOTALL | re.MULTILINE)
EXERCISE = re.compile(r"^:::\{exercise\} ([^\n]*)\n:label: (\S+)\n(.*?)^:::$", re.DOTALL | re.MULTILINE)
SOLUTION = re.compile(r"^:::\{solution\} (\S+)\n:class: dropdown\n(.*?)^:::$", re.DOTALL | re.MULTILINE)
LINK = re.compile(r"\[((?:[^\[\]]|\[[^\]]*\])+)\]\([^()\s]*(?:\.ipynb|\.md|#)[^()\s]*\)")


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
