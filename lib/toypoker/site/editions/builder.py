"""An edition's pages. They lie under its language's folder, and share the English site's files and other pages."""

import json
import re
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.addnodes import pending_xref, toctree
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.config import Config
from sphinx.util.osutil import relative_uri
from sphinx_exercise.nodes import solution_node

from ...language import ENGLISH, LANGUAGES, LOCALES, TRANSLATED, language, say
from .catalogues import CONTENTS, catalogue_file, read_catalogue, translation
from .sources import GUIDE, is_own

WHO_WROTE_IT = say("A language model wrote this edition from the English one. No native speaker has checked it.")
THEME_WORDS = {
    "Color mode": say("Colour mode"),
    "System Settings": say("As the system is set"),
    "Link to this heading": say("Link to this heading"),
    "Main": say("Chapters"),
    "Page": say("Contents"),
    "Toggle primary sidebar": say("Chapters"),
    "Toggle secondary sidebar": say("Contents"),
    "Toggle hidden content": say("Show or hide"),
}
"""Tips and names that the themes write in English, whatever the language."""


def page_of(docname: str) -> str:
    return docname.removeprefix("book/")


def has_editions(docname: str) -> bool:
    return page_of(docname) in TRANSLATED or docname == "search"


def address_in(code: str, docname: str) -> str:
    return f"{code}/{docname}.html" if code != ENGLISH and has_editions(docname) else f"{docname}.html"


class EditionBuilder(StandaloneHTMLBuilder):
    def get_target_uri(self, docname: str, typ: str | None = None) -> str:
        return address_in(language(), docname)

    def get_outfilename(self, pagename: str) -> str:
        return str(self.outdir / self.get_target_uri(pagename))

    def get_outdated_docs(self) -> Any:
        return (docname for docname in super().get_outdated_docs() if is_own(page_of(docname)))

    def write_doc(self, docname: str, doctree: nodes.document) -> None:
        if is_own(page_of(docname)):
            super().write_doc(docname, doctree)

    def handle_page(self, pagename: str, *arguments: Any, **options: Any) -> None:
        super().handle_page(pagename, *arguments, **options)
        file = Path(self.get_outfilename(pagename))
        names = rf'((?:title|aria-label)=")({"|".join(THEME_WORDS)})(?=")'
        file.write_text(re.sub(names, lambda name: name[1] + THEME_WORDS[name[2]], file.read_text("utf-8")), "utf-8")

    def get_doc_context(self, docname: str, body: str, metatags: str) -> dict[str, Any]:
        """The next page is the next that the reader can read."""
        context, pages = super().get_doc_context(docname, body, metatags), [*self.relations]
        own = [page for page in pages if is_own(page_of(page))]
        for name, page in ("prev", [None, *own][own.index(docname)]), ("next", [*own, None][own.index(docname) + 1]):
            title = page and self.render_partial(self.env.titles[page])["title"]
            context[name] = page and {"link": self.get_relative_uri(docname, page), "title": title}
        if has_editions(docname):
            context["sourcename"] = f"{language()}/{context['sourcename']}"
        return context


def use_the_language(app: Sphinx, config: Config) -> None:
    """For the words that other extensions take as settings."""
    config.nb_code_prompt_show, config.nb_code_prompt_hide = say("Show the code"), say("Hide the code")
    config.togglebutton_hint, config.togglebutton_hint_hide = say("Click to show"), say("Click to hide")
    config.numfig_format |= {"exercise": say("Exercise %s")}
    config.author = say("the Poker Toy Games authors")
    config.html_theme_options |= {"extra_footer": WHO_WROTE_IT, "search_bar_text": say("Search this book")}
    config.html_search_language, config.html_use_index = ENGLISH, False


def translate_the_rest(app: Sphinx, tree: nodes.document) -> None:
    """The headings, which have given their anchors by now, and the sidebar. Whatever leads into English is marked."""
    page, root = page_of(app.env.docname), Path(app.srcdir)
    contents = catalogue_file(root, language(), CONTENTS)
    catalogue = catalogue_file(root, language(), page) if page in TRANSLATED else contents
    for file in {catalogue, contents if app.env.docname == app.config.root_doc else catalogue}:
        app.env.note_dependency(str(file))
    for title in (section[0] for section in tree.findall(nodes.section)):
        if (words := translation(catalogue, title.astext())) != title.astext():
            title[:] = [nodes.Text(words)]
    for solution in tree.findall(solution_node):
        solution["title"] = say("Solution")
    for part in tree.findall(toctree):
        part["caption"] = part["caption"] and translation(contents, part["caption"])
    for link in tree.findall(pending_xref):
        if link["refdomain"] == "doc" and not is_own(page_of(link["reftarget"])):
            link[0] += _in_english()
    if not is_own(page):
        tree.next_node(nodes.title).append(_in_english())
    if app.env.docname == app.config.root_doc:
        first = tree.next_node(nodes.section).next_node(nodes.section)
        first.parent.insert(first.parent.index(first), nodes.paragraph("", WHO_WROTE_IT, classes=["toy-noted"]))


def _in_english() -> nodes.inline:
    return nodes.inline("", say(" (in English)"), classes=["toy-in-english"])


def offer_the_languages(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
    """A page that has no other edition leads to the front page of that."""
    here = app.builder.get_target_uri(page)
    there = page if has_editions(page) else "book/appendix/sources" if page_of(page) == GUIDE else app.config.root_doc
    others = ((code, name) for code, name in LANGUAGES.items() if code != language())
    context["other_languages"] = [(code, name, relative_uri(here, address_in(code, there))) for code, name in others]
    context["is_same_page"], context["say"], context["script_words"] = there == page, say, _script_words()


def _script_words() -> str:
    messages = read_catalogue(file := LOCALES / f"{language()}.po") if language() != ENGLISH else ()
    used = (str(one.id) for one in messages if any(place.endswith(".js") for place, _ in one.locations))
    return json.dumps({english: translation(file, english) for english in used}, ensure_ascii=False)
