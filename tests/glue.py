"""Find words that are glued from fragments, which no translator could put into another language's order.

The figures' words are whole sentences, whose slots hold values. This reads the source, so it cannot see a fragment
that comes from another function or from a table.
"""

import ast
import re
from collections.abc import Iterator

WORD = re.compile(r"(?<![\w\\])[A-Za-z]{2,}\b")
PROSE = re.compile(r"[A-Za-z]{2,}[,:.;?]? | [A-Za-z]{2,}")
LOOSE_SLOT = re.compile(r"[a-z][.?] \0$|^\0 [A-Z][a-z]+ ")
"""A slot that stands where only another sentence could."""
AMOUNT = re.compile(r"[\0\d]+ (?:of the )?[a-z]+|(?:over|under) [\d.]+%")
BENDERS = {"capitalize", "lower", "upper", "title"}


def glue_in(source: str) -> list[tuple[int, str]]:
    """Each line that glues words, and how."""
    return sorted(set(Source(source).faults()))


class Source:
    def __init__(self, source: str) -> None:
        self.lines, self.tree = source.encode().splitlines(), ast.parse(source)

    def literals(self, node: ast.AST) -> list[str]:
        """The texts that an expression may be made of, with NUL for a slot. Patterns and programs are no text."""
        match node:
            case ast.Constant(str()) | ast.JoinedStr() if self.is_code(node):
                return []
            case ast.Constant(str(text)):
                return [text]
            case ast.JoinedStr(parts):
                return ["".join(part.value if isinstance(part, ast.Constant) else "\0" for part in parts)]
            case ast.IfExp(_, one, other) | ast.BinOp(one, ast.Add() | ast.Mult(), other):
                return self.literals(one) + self.literals(other)
            case ast.BoolOp(_, options):
                return [text for option in options for text in self.literals(option)]
        return []

    def is_code(self, node: ast.expr) -> bool:
        return bool(re.match(rb'f?r["\']|f?"from toypoker', self.lines[node.lineno - 1][node.col_offset :]))

    def has(self, pattern: re.Pattern[str], node: ast.AST) -> bool:
        return any(map(pattern.search, self.literals(node)))

    def faults(self) -> Iterator[tuple[int, str]]:
        for node in ast.walk(self.tree):
            match node:
                case ast.BinOp(one, ast.Add(), other) | ast.AugAssign(one, ast.Add(), other):
                    worded = self.has(PROSE, one) or self.has(PROSE, other) or "s" in self.literals(other)
                    if worded and not self.is_code(one):
                        yield node.lineno, "words are added with +"
                case ast.Call(
                    ast.Attribute(_, "capitalize") | ast.Attribute(ast.Subscript(_, ast.Constant(0)), "upper")
                ):
                    yield node.lineno, "a phrase is given a capital"
                case ast.Call(ast.Attribute(_, "format"), values, named):
                    if any(self.has(WORD, value) for value in (*values, *(keyword.value for keyword in named))):
                        yield node.lineno, "a slot holds words"
                case ast.Call(ast.Name("doubt" | "ControlError"), [*_, message]):
                    if any(text[:1].islower() for text in self.literals(message)):
                        yield node.lineno, "a message is left for other code to finish"
                case ast.JoinedStr() if self.has(LOOSE_SLOT, node):
                    yield node.lineno, "a slot holds a sentence"
                case ast.JoinedStr() if self.literals(node):
                    yield from ((node.lineno, fault) for slot in slots(node) if (fault := self.fault_in(slot, node)))
                case ast.FunctionDef():
                    yield from self.named_fragments(node)

    def fault_in(self, slot: ast.expr, text: ast.JoinedStr) -> str:
        if self.has(WORD, slot) or "s" in self.literals(slot):
            return "a slot holds words"
        match slot:
            case ast.Call(ast.Attribute(_, method)) if method in BENDERS and self.has(PROSE, text):
                return "a slot bends its words"
        return ""

    def is_phrase(self, node: ast.AST) -> bool:
        """An amount with its unit, such as "6 players", "90% of the pool" or "over 99%", is a value."""
        return any(PROSE.search(text) and not AMOUNT.fullmatch(text) for text in self.literals(node))

    def named_fragments(self, function: ast.FunctionDef) -> Iterator[tuple[int, str]]:
        nodes = [*ast.walk(function)]
        worded = {name for node in nodes for name, value in assignments(node) if self.is_phrase(value)}
        for text in (node for node in nodes if isinstance(node, ast.JoinedStr) and self.literals(node)):
            if any(isinstance(slot, ast.Name) and slot.id in worded for slot in slots(text)):
                yield text.lineno, "a slot names words"


def slots(text: ast.JoinedStr) -> list[ast.expr]:
    return [part.value for part in text.values if isinstance(part, ast.FormattedValue)]


def assignments(node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    match node:
        case ast.Assign([ast.Name(name)], value) | ast.NamedExpr(ast.Name(name), value):
            yield name, value
        case ast.Assign([ast.Tuple() as names], ast.IfExp(_, one, other)):
            yield from (pair for values in (one, other) for pair in assignments(ast.Assign([names], values)))
        case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
            for name, value in zip(names, values, strict=False):
                yield from assignments(ast.Assign([name], value))
