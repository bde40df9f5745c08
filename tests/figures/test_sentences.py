"""What a reader sees is written in whole sentences, so that it can be translated."""

import ast

import pytest

from bilingual import figures_on_translated_pages
from glue import glue_in, unmarked_in
from support import ROOT
from toypoker.imports import import_graph, module_files, needed_by

PACKAGE = ROOT / "lib" / "toypoker"
ALLOWED = {"reading/text.py": "_sentence"}
"""It finishes the library's own messages, which are worded for programs."""
LAYERS = "figures", "drills", "charts", "reading"
NOT_WORDS = (
    "key must be",
    "the big blind is last",
    "from pathlib",
    "stacks, prizes",
    "first: ",
    "PokerStars ",
    "Player ",
)
"""How each begins: two reports of a bug, two lines of Python, and three texts that go into a field."""


def lines_of(source, function):
    found = (node for node in ast.parse(source).body if getattr(node, "name", None) == function)
    return [line for node in found for line in range(node.lineno, node.end_lineno + 1)]


@pytest.mark.parametrize("layer", LAYERS)
def test_no_sentence_is_glued_from_fragments(layer):
    files, faults = sorted((PACKAGE / layer).rglob("*.py")), []
    for file in files:
        name, source = file.relative_to(PACKAGE).as_posix(), file.read_text(encoding="utf-8")
        allowed = lines_of(source, ALLOWED[name]) if name in ALLOWED else []
        faults += [f"{name}:{line}: {fault}" for line, fault in glue_in(source) if line not in allowed]
    assert files and not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "body",
    [
        """return f"Calling {'gains' if x > 0 else 'loses'} {x}.\"""",
        """return f"{x} street{'s' * (x > 1)}\"""",
        """return x + "s" * (y > 1)""",
        """return f"It is in {x or 'chips'}.\"""",
        """return "K {verb}.".format(verb="calls" if x else "folds")""",
        """return f"It wins {x}" + (", in dollars." if y else ".")""",
        """x += " That is more than by checking.\"""",
        """return x.capitalize()""",
        """return x[0].upper() + x[1:]""",
        """return f"Without {x.lower()}, it is slow.\"""",
        """who = "neither player" if x else "the big blind"; return f"Here {who} covers.\"""",
        """how, z = ("it folds", 0) if x else ("it calls", 1); return f"Facing {y}, {how}.\"""",
        """return f"IP gets {x} of the pot. {y}\"""",
        """return f"{x} That is half of the pot.\"""",
        """doubt(f"only the first {x} prizes count")""",
        """return say("Calling {verb} {x}.", verb=say("gains") if x else say("loses"), x=x)""",
        """return say("It wins {x}", x=x) + say(", in dollars.")""",
        """who = say("neither player"); return say("Here {who} covers.", who=who)""",
    ],
)
def test_each_kind_of_glue_is_found(body):
    assert [*dict(glue_in(f"def words(x, y):\n    {body}"))] == [2]


@pytest.mark.parametrize(
    "body",
    [
        """return f"Calling gains {x}." if y else f"Calling loses {x}.\"""",
        """return sentences(f"IP gets {percent(x)}.", "That is all." if y else "")""",
        """players = "1 player" if x == 1 else f"{x} players"; return f"Read {players}.\"""",
        """return f"Its seats are {', '.join(x)}.\"""",
        """return re.compile(r"big blind" + rf"|{x} small blind")""",
        """return "from toypoker.solver import solve" + f"game = River({x})\"""",
    ],
)
def test_whole_sentences_and_patterns_pass(body):
    assert glue_in(f"def words(x, y):\n    {body}") == []


def test_every_phrase_that_a_translated_page_may_show_is_marked():
    graph, chapters = import_graph(PACKAGE), {figure.name.partition(".")[0] for figure in figures_on_translated_pages()}
    modules = set().union(*(needed_by(f"toypoker.figures.{chapter}", graph) for chapter in chapters))
    files = [file for name, file in module_files(PACKAGE).items() if name in modules and {*name.split(".")} & {*LAYERS}]
    found = [(file.name, text) for file in files for text in unmarked_in(file.read_text(encoding="utf-8"))]
    assert [(name, text) for name, text in found if not text.startswith(NOT_WORDS)] == []
    assert all(any(text.startswith(start) for _, text in found) for start in NOT_WORDS)
