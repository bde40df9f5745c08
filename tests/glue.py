"""Find words that no translator could reach, or put into another language's order: unmarked, or glued from fragments.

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
PHRASE = re.compile(r"^[A-Z][a-z]+:? [a-z\0]|(?:[a-z]{2,},? ){2}[a-z]{2}")


def glue_in(source: str) -> list[tuple[int, str]]:
    """Each line that glues words, and how."""
    return sorted(set(Source(source).faults()))


def unmarked_in(source: str) -> list[str]:
    """The phrases that no catalogue will hold. A single word looks like a key, so it is not found."""
    parsed = Source(source)
    return [*parsed.unmarked(parsed.tree)]


def marked(node: ast.AST) -> str | None:
    match node:
        case ast.Call(ast.Name("say" | "say_as" | "refusal"), [*_, ast.Constant(str(english))]):
            return english
    return None


class Source:
    def __init__(self, source: str) -> None:
        self.lines, self.tree = source.encode().splitlines(), ast.parse(source)

    def literals(self, node: ast.AST) -> list[str]:
        """The texts that an expression may be made of, with NUL for a slot. Patterns and programs are no text."""
        match node:
            case ast.Call() if english := marked(node):
                return [re.sub(r"\{[^}]*\}", "\0", english)]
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

    def unmarked(self, node: ast.AST) -> Iterator[str]:
        match node:
            case ast.Expr(ast.Constant()):
                return
            case ast.Constant() | ast.JoinedStr():
                yield from filter(PHRASE.search, self.literals(node))
        for part in slots(node) if is_template(node) else ast.iter_child_nodes(node):
            yield from self.unmarked(part)

    def faults(self) -> Iterator[tuple[int, str]]:
        for node in ast.walk(self.tree):
            match node:
                case ast.BinOp(one, ast.Add(), other) | ast.AugAssign(one, ast.Add(), other):
                    worded = self.is_phrase(one) or self.is_phrase(other) or "s" in self.literals(other)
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
                case ast.JoinedStr() | ast.Call() if self.has(LOOSE_SLOT, node):
                    yield node.lineno, "a slot holds a sentence"
                case ast.JoinedStr() | ast.Call() if self.literals(node):
                    yield from ((node.lineno, fault) for slot in slots(node) if (fault := self.fault_in(slot, node)))
                case ast.FunctionDef():
                    yield from self.named_fragments(node)

    def fault_in(self, slot: ast.expr, text: ast.AST) -> str:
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
        for text in (node for node in nodes if is_template(node) and self.literals(node)):
            if any(isinstance(slot, ast.Name) and slot.id in worded for slot in slots(text)):
                yield text.lineno, "a slot names words"


def is_template(node: ast.AST) -> bool:
    return isinstance(node, ast.JoinedStr) or bool(marked(node))


def slots(text: ast.AST) -> list[ast.expr]:
    if isinstance(text, ast.Call):
        return [keyword.value for keyword in text.keywords]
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
