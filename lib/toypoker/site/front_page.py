"""The front page's pictures. Its source has plain lists, which read as well in Jupyter."""

from dataclasses import replace

from docutils import nodes
from sphinx.application import Sphinx

from ..charts import NARROW
from ..display.browser.svg import panel_svg
from ..figures import find

HEIGHT = 250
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


def add_pictures(app: Sphinx, tree: nodes.document, page: str) -> None:
    for item in tree.findall(nodes.list_item) if page == app.config.root_doc else ():
        opening = item.next_node(nodes.Inline)
        link = opening.next_node(nodes.reference) if isinstance(opening, nodes.strong) else None
        if link is not None and (target := link.get("refuri", "").removesuffix(".html")) in PICTURES:
            item.insert(0, nodes.raw("", _thumbnail(*PICTURES[target], link["refuri"]), format="html"))
            item.parent["classes"] = ["toy-gallery"]


def _thumbnail(name: str, index: int, address: str) -> str:
    """The link beside it says where it leads, so a keyboard or a screen reader skips it."""
    panel = find(name)().panels[index]
    svg = panel_svg(replace(panel, height=HEIGHT) if panel.x.ticks else panel, NARROW, f"front-{name}")
    return f'<a class="toy-thumbnail" href="{address}" tabindex="-1" aria-hidden="true">{svg}</a>'
