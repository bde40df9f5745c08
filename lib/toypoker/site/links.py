"""Links that work in JupyterLab as they are written, and that the website makes more of.

    [a three-pot bet](../basics/akq.ipynb#The-equilibrium,-live "akq.equilibrium b=300&stack=4")

JupyterLab goes to the heading. The website opens the figure that the title names, at those values.
"""

import re
from urllib.parse import parse_qsl, urlencode

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.osutil import relative_uri

from ..charts.explorable import Refusal
from ..figures import find

ALONE = "book/teach/"
"""These pages show a figure alone, since its chapter gives a vote's answer away."""

_HEADING = re.compile(r"(\]\([\w./-]+\.ipynb#)([^\s)]+)")


def use_the_websites_anchors(app: Sphinx, page: str, source: list[str]) -> None:
    """JupyterLab's anchor for a heading keeps its capitals and punctuation, and Sphinx's has neither."""
    source[0] = _HEADING.sub(lambda link: link[1] + re.sub(r"[^\w-]", "", link[2].lower()), source[0])


def link_to_figures(app: Sphinx, tree: nodes.document) -> None:
    page = app.env.docname
    alone = page.startswith(ALONE)
    for link in [link for link in tree.findall(pending_xref) if "title" in link]:
        name, _, query = link["title"].partition(" ")
        figure, texts = find(name), dict(parse_qsl(query, keep_blank_values=True))
        if isinstance(answer := figure.answer(texts), Refusal):
            logging.getLogger(__name__).warning("%s: %s", link["title"], answer.message, location=link)
        view = {"view": "full"} if alone else {}
        values = urlencode({f"{figure.id}.{control}": text for control, text in texts.items()} | view)
        address = f"{relative_uri(page, link['reftarget'])}.html{'?' * bool(values)}{values}#{figure.id}"
        classes = ["toy-live" if alone else "toy-see"]
        link.replace_self(nodes.reference("", "", *link[0].children, refuri=address, internal=True, classes=classes))
