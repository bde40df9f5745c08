"""Hands in the prose. Real cards are set as cards, and a toy's hand has its colour, as do the symbols that it owns."""

import re
from html import escape

from docutils import nodes
from sphinx.application import Sphinx

from .pacing import settings

CARD = r"(?:10|[2-9TJQKA])[♠♥♦♣]"
RUN = re.compile(rf"(?<![A-Za-z0-9])({CARD}(?:\s?{CARD}){{0,4}})")  # a board or a hand stays on one line
AS_TYPED = nodes.literal, nodes.FixedTextElement, nodes.math
UNCOLOURED = nodes.title, nodes.reference, nodes.emphasis

AFTER_THE_ACE = "always|and|beats|bets|chooses|gains|has|is|mostly|or|shoves|wants|wins"
TOY_HAND = re.compile(
    rf"(?<![\w-])(?:[KQJT]|(?<=[a-z0-9,]\s)A|A(?!\s)|A(?=\s(?:{AFTER_THE_ACE})\b))(?![\w♠♥♦♣-])\*?",
    re.ASCII,  # Japanese puts no space around a letter
)
"""An A that opens a sentence is the article, unless one of those words follows."""
IN_TEX = re.compile(r"\\(?:text|begin|end)\{([^}]*)\}|\\[A-Za-z]+|\[\w+\]|([A-Za-z])")


def mark_hands(app: Sphinx, tree: nodes.document, page: str) -> None:
    """A notebook with toy hands lists under "hands" the symbols that each owns, as in {"f": "Q"}."""
    if app.builder.format != "html":
        return
    owners = settings(app, page).get("hands")
    for text in [*tree.findall(nodes.Text)]:
        parents = text.parent, text.parent.parent
        if isinstance(text.parent, nodes.math | nodes.math_block) and owners:
            text.parent.replace(text, nodes.Text(coloured_tex(text.astext(), owners)))
        elif not any(isinstance(node, AS_TYPED) for node in parents):
            html = plain = escape(text.astext())
            if owners is not None and not any(isinstance(node, UNCOLOURED) for node in parents):
                html = TOY_HAND.sub(lambda hand: f'<span class="toy-hand toy-{hand[0][0]}">{hand[0]}</span>', html)
            if (html := RUN.sub(_run_html, html)) != plain:
                text.parent.replace(text, nodes.raw("", html, format="html"))


def coloured_tex(tex: str, owners: dict[str, str]) -> str:
    def coloured(found: re.Match[str]) -> str:
        hand = owners.get(found[1] or found[2])
        return rf"{{\class{{toy-{hand}}}{{{found[0]}}}}}" if hand else found[0]

    return IN_TEX.sub(coloured, tex)


def _run_html(run: re.Match[str]) -> str:
    def card(found: re.Match[str]) -> str:
        return f'<span class="toy-card{" toy-red" * (found[0][-1] in "♥♦")}">{found[0]}</span>'

    return f'<span class="toy-cards">{re.sub(CARD, card, run[0])}</span>'
