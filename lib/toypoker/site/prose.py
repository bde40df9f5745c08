"""Prose that reads well in JupyterLab, and that the website makes more of: links, and the front page's lists."""

import re
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.util import logging

from ..charts import NARROW, Box, Figure
from ..charts.controls import EXAMPLE
from ..charts.explorable import Refusal
from ..display.browser.page import panel_svg
from ..figures import find
from ..language import ENGLISH, language

ALONE = "book/teach/"
"""These pages show a figure alone, since its chapter gives a vote's answer away."""

_HEADING = re.compile(r"(\]\([\w./-]+\.ipynb#)([^\s)]+)")

PICTURE_HEIGHT = 250
PICTURES = {
    "basics/akq": ("akqj.best_size", 0),
    "applications/full_street": ("zero_one.any_size", 0),
    "icm/model": ("icm_pressure.factors", 0),
    "push_fold/last_stand": ("heads_up.equilibrium", 0),
    "lab/exploit": ("exploit.full_street_leaks", 0),
    "lab/your_river": ("your_river.tool", 0),
    "lab/your_tournament": ("your_tournament.tool", 0),
    "lab/write_a_solver": ("self_play.race", 0),
}
"""A page → the figure, and its panel, for a list item that opens with a bold link to that page."""


def use_the_websites_anchors(app: Sphinx, page: str, source: list[str]) -> None:
    """JupyterLab's anchor for a heading keeps its capitals and punctuation, and Sphinx's has neither."""
    source[0] = _HEADING.sub(lambda link: link[1] + re.sub(r"[^\w-]", "", link[2].lower()), source[0])


def link_to_figures(app: Sphinx, tree: nodes.document) -> None:
    """JupyterLab follows `[words](akq.ipynb#Heading "akq.equilibrium b=300")` to the heading. The website opens the
    figure that the title names, at those values.
    """
    page = app.env.docname
    alone = page.startswith(ALONE)
    for link in [link for link in tree.findall(pending_xref) if "title" in link]:
        name, _, query = link["title"].partition(" ")
        figure = find(name)
        texts = preset_texts(figure, query) or dict(parse_qsl(query, keep_blank_values=True))
        if language() == ENGLISH and isinstance(answer := figure.answer(texts), Refusal):
            logging.getLogger(__name__).warning("%s: %s", link["title"], answer.message, location=link)
        view = {"view": "full"} if alone else {}
        values = urlencode({f"{figure.id}.{control}": text for control, text in texts.items()} | view)
        address = f"{app.builder.get_relative_uri(page, link['reftarget'])}{'?' * bool(values)}{values}#{figure.id}"
        classes = ["toy-live" if alone else "toy-see"]
        link.replace_self(nodes.reference("", "", *link[0].children, refuri=address, internal=True, classes=classes))


def preset_texts(figure: Figure, key: str) -> dict[str, str]:
    """A link may give a preset's key, such as "preset-2", in place of its values."""
    sets, usual = {button.key: button.sets for button in figure.preset_buttons()}.get(key, {}), figure.texts()
    return {name: text for name, text in sets.items() if text != usual[name] and name != EXAMPLE}


def add_pictures(app: Sphinx, tree: nodes.document, page: str) -> None:
    for item in tree.findall(nodes.list_item) if page == app.config.root_doc else ():
        opening = item.next_node(nodes.Inline)
        link = opening.next_node(nodes.reference) if isinstance(opening, nodes.strong) else None
        if (
            link is not None
            and (target := link.get("refuri", "").rpartition("book/")[2].removesuffix(".html")) in PICTURES
        ):
            item.insert(0, nodes.raw("", _thumbnail(*PICTURES[target], link["refuri"]), format="html"))
            item.parent["classes"] = ["toy-gallery"]


def _thumbnail(name: str, index: int, address: str) -> str:
    """The link beside it says where it leads, so a keyboard or a screen reader skips it."""
    panel = find(name)().panels[index]
    panel = replace(panel, marks=[replace(mark, tip="") if isinstance(mark, Box) else mark for mark in panel.marks])
    svg = panel_svg(replace(panel, height=PICTURE_HEIGHT) if panel.x.ticks else panel, NARROW, f"front-{name}")
    return f'<a class="toy-thumbnail" href="{address}" tabindex="-1" aria-hidden="true">{svg}</a>'
