"""Cards in the prose, such as A♠ K♥, are set as cards."""

import re
from html import escape

from docutils import nodes
from sphinx.application import Sphinx

CARD = r"(?:10|[2-9TJQKA])[♠♥♦♣]"
RUN = re.compile(rf"(?<![A-Za-z0-9])({CARD}(?:\s?{CARD}){{0,4}})")  # a board or a hand stays on one line
AS_TYPED = nodes.literal, nodes.FixedTextElement, nodes.math


def set_cards(app: Sphinx, tree: nodes.document, page: str) -> None:
    for text in [*tree.findall(nodes.Text)] if app.builder.format == "html" else ():
        if RUN.search(text) and not any(isinstance(node, AS_TYPED) for node in (text.parent, text.parent.parent)):
            html = RUN.sub(_run_html, escape(text.astext()))
            text.parent.replace(text, nodes.raw("", html, format="html"))


def _run_html(run: re.Match[str]) -> str:
    def card(found: re.Match[str]) -> str:
        return f'<span class="toy-card{" toy-red" * (found[0][-1] in "♥♦")}">{found[0]}</span>'

    return f'<span class="toy-cards">{re.sub(CARD, card, run[0])}</span>'
