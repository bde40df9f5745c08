"""The words of a page, a passage at a time. One walk both finds them and replaces them, so the two cannot disagree."""

import ast
import json
import re
from collections.abc import Callable, Iterator
from typing import Any

Translate = Callable[[str], str]

GLOSSARY_HEAD = "| Term | Japanese |"
"""That table has its own translation of its first column."""

_WORD = re.compile(r"\b(?!bb\b)[A-Za-z](?:[a-z]+|'s)\b")
_NO_WORDS = re.compile(r"(?<!\\)\$.+?(?<!\\)\$|`[^`]+`|\]\([^)]*\)|\{[^}]*\}")
_IN_AN_EQUATION = re.compile(r"\\text\{[^}]*[a-z]{2}[^}]*\}")
_OPENING = r" *(?:[-*>]|\d+\.|#+|:) "
_BLOCK = re.compile(
    rf"""
      (?P<equation>^\ *\$\$(?s:.+?)\$\$$)
    | ^```(?s:.+?)^```$ | ^\ *(?::\w+:.*|:{{3,}}|:{{3,}}\{{(?:solution|div)\}}.*|<.*>)$
    | (?P<table>(?:^\|.*\n?)+)
    | ^(?P<lead>:{{3,}}\{{\w+\}}\ ?)(?P<title>.*)
    | ^(?P<marks>(?-x:{_OPENING})|\ *)(?P<text>\S.*(?:(?<!\\)\n(?!(?-x:{_OPENING})|\ *(?:$|[:|]|\$\$)).*)*)
    """,
    re.MULTILINE | re.VERBOSE,
)


def has_words(text: str) -> bool:
    return bool(_WORD.search(_NO_WORDS.sub(" ", text)))


def in_markdown(text: str, translate: Translate, headings: bool = True) -> str:
    r"""
    >>> print(in_markdown("## The game\n\n- One\n  line\n\n$$\n\\text{call} = b\n$$", str.upper))
    ## THE GAME
    <BLANKLINE>
    - ONE LINE
    <BLANKLINE>
    $$
    \TEXT{CALL} = b
    $$
    """

    def passage(words: str) -> str:
        line = " ".join(words.removesuffix("\\").split())
        return equation(translate(line) + "\\" * words.endswith("\\") if has_words(line) else words)

    def equation(tex: str) -> str:
        return _IN_AN_EQUATION.sub(lambda words: translate(words[0]), tex)

    def row(line: str, has_terms: bool) -> str:
        cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
        done = [cells[1], cells[0], passage(cells[2])] if has_terms else map(passage, cells)
        return f"| {' | '.join(done)} |\n"

    def block(found: re.Match[str]) -> str:
        if found["equation"]:
            return equation(found[0])
        if found["table"]:
            (head, *rows), has_terms = found[0].splitlines(), found[0].startswith(GLOSSARY_HEAD)
            head = "| Term | English | Meaning |" if has_terms else head
            rule, *done = (row(line, has_terms) for line in rows)
            return row(head, False) + rule + "".join(sorted(done) if has_terms else done)
        if found["lead"]:
            return found["lead"] + passage(found["title"])
        if found["text"] and (headings or not found["marks"].startswith("#")):
            return found["marks"] + passage(found["text"])
        return found[0]

    return _BLOCK.sub(block, text)


def in_code(source: str, translate: Translate) -> str:
    """Its comments, what it prints, and any title that it gives.

    >>> print(in_code('print(f"gets {ev}", river("flush"))  # at best', str.upper))
    print(f"GETS {EV}", river("flush"))  # AT BEST
    """
    lines = source.encode().split(b"\n")
    for node in sorted(_shown(ast.parse(source)), key=lambda node: -node.col_offset):
        line, end = lines[node.lineno - 1], node.end_col_offset
        words = re.fullmatch('(f?")(.*)"', line[node.col_offset : end].decode())
        if words and node.lineno == node.end_lineno and has_words(words[2]):
            lines[node.lineno - 1] = line[: node.col_offset] + f'{words[1]}{translate(words[2])}"'.encode() + line[end:]
    return re.sub(r"(?m)(?<=# ).+$", lambda comment: translate(comment[0]), b"\n".join(lines).decode())


def _shown(tree: ast.AST) -> Iterator[ast.expr]:
    for node in ast.iter_child_nodes(tree):
        is_printed = isinstance(tree, ast.Call) and getattr(tree.func, "id", "") == "print"
        if isinstance(node, ast.JoinedStr | ast.Constant):
            if is_printed or re.fullmatch(r"[A-Z][a-z']+(?: [a-z]+)+", str(getattr(node, "value", ""))):
                yield node
        else:
            yield from _shown(node)


def in_page(source: str, suffix: str, translate: Translate, headings: bool = True) -> str:
    """Of a notebook or a Markdown file."""
    if suffix == ".md":
        return in_markdown(source, translate, headings)
    notebook: dict[str, Any] = json.loads(source)
    for cell in notebook["cells"]:
        text = "".join(cell["source"])
        is_code = cell["cell_type"] == "code"
        cell["source"] = in_code(text, translate) if is_code else in_markdown(text, translate, headings)
    return json.dumps(notebook, indent=1, ensure_ascii=False)
