"""What waits for the reader on the website: the answer to a guess or a prediction, a side road, and the code.

A notebook says which is which, in ways that JupyterLab ignores: see docs/writing.md. `web/pacing.js` does the rest.
"""

import json
from html import escape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from ..display.markup import tag
from ..language import say

TAGS = "predicted", "finding", "with-code"
SHOW, WHEN = say("Show the answer"), say("It opens when you pause.")
REVEAL = f'<button type="button" class="toy-reveal">{SHOW}<span>{WHEN}</span></button>'
NOTED = tag('p class="toy-noted"', say("Your guess will come back beside the answer."))
OPEN_ROAD = tag('span class="toy-more"', say("Show the working")) + tag(
    'span class="toy-less"', say("Hide the working")
)
RIGHT, WRONG = say("✓ You guessed “{guess}”, and you were right."), say("✗ You guessed “{guess}”.")


def read_tags(app: Sphinx, page: str, source: list[str]) -> None:
    """A Markdown cell's tags would be lost, so each becomes a box around its text."""
    if not str(app.env.doc2path(page)).endswith(".ipynb"):
        return
    notebook = json.loads(source[0])
    app.env.metadata[page]["ours"] = notebook["metadata"].pop("toypoker", {})
    for cell in notebook["cells"]:
        for kind in set(TAGS) & set(cell["metadata"].get("tags", ())):
            cell["source"] = f"::::::{{div}} toy-{kind}\n\n{''.join(cell['source'])}\n::::::"
    source[0] = json.dumps(notebook)


def settings(app: Sphinx, page: str) -> dict[str, Any]:
    """What a notebook's metadata has under "toypoker"."""
    return dict(app.env.metadata.get(page, {}).get("ours", {}))


def mark_the_core(app: Sphinx, tree: nodes.document) -> None:
    if settings(app, app.env.docname).get("core"):
        title = next(app.env.tocs[app.env.docname].findall(nodes.reference))
        title += [nodes.Text(" "), nodes.inline("", say("core"), classes=["toy-core"])]


def offer_the_switch(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
    has_code = 'class="cell_input' in context.get("body", "")
    context["code_may_hide"] = has_code and not settings(app, page).get("about_code")


def pace(app: Sphinx, tree: nodes.document, page: str) -> None:
    if app.builder.format != "html":
        return
    for box in _classed(tree, "toy-predicted"):
        box.parent.insert(box.parent.index(box), _html(REVEAL))
    for box in _classed(tree, "toy-finding"):
        box.parent.append(_html("</details>"))
        opening, closing = '<details class="toy-side-road"><summary>', f" {OPEN_ROAD}</summary>"
        box.parent.replace(box, [_html(opening), *box.next_node(nodes.paragraph).children, _html(closing)])
    for box in _classed(tree, "toy-guess"):
        box.append(_html(NOTED))
    _collect_guesses(tree)


def _collect_guesses(tree: nodes.document) -> None:
    """Each list in the guess is one question's options. Each answer opens with the right option, in bold."""
    questions = [options for box in _classed(tree, "toy-guess") for options in box.findall(nodes.bullet_list)]
    paragraphs = (part for box in _classed(tree, "toy-answer") for part in box.findall(nodes.paragraph))
    openings = ((part, next(child for child in part.children if child.astext())) for part in paragraphs)
    answers = [(part, _words(opening)) for part, opening in openings if isinstance(opening, nodes.strong)]
    for number, options in enumerate(questions):
        labels = [_words(item) for item in options.children]
        if not answers[number:] or answers[number][1] not in labels:
            logging.getLogger(__name__).warning("No answer opens with one of %s, in bold.", labels, location=options)
            continue
        answer, right = answers[number]
        buttons = (
            f'<button type="button" value="{place}" aria-pressed="false">{escape(label)}</button>'
            for place, label in enumerate(labels)
        )
        options.parent.replace(
            options, _html(f'<div class="toy-options" data-question="{number}">{"".join(buttons)}</div>')
        )
        for place, label in enumerate(labels):
            words = (RIGHT if label == right else WRONG).format(guess=label)
            marks = f'data-question="{number}" data-option="{place}"{" data-right" * (label == right)}'
            answer.parent.insert(
                answer.parent.index(answer), _html(f'<p class="toy-guessed" {marks} hidden>{escape(words)}</p>')
            )


def _classed(tree: nodes.document, name: str) -> list[Any]:
    return [node for node in tree.findall(nodes.Element) if name in node["classes"]]


def _words(node: nodes.Node) -> str:
    return " ".join(node.astext().split()).rstrip(".。")


def _html(markup: str) -> nodes.raw:
    return nodes.raw("", markup, format="html")
