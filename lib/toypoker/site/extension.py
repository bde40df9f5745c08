"""The Sphinx extension that makes the built book live and self-contained."""

import os
import shutil
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

from ..language import EDITIONS, ENGLISH, language
from . import assets
from .downloads import PDF, write_classroom_copy, write_downloads, write_translated, write_wheel
from .editions.builder import EditionBuilder, offer_the_languages, page_of, translate_the_rest, use_the_language
from .editions.joining import join_edition, start_edition
from .editions.sources import for_sphinx, is_own
from .hand_marks import mark_hands
from .notebooks import with_outputs
from .notices import licence_notices
from .pacing import mark_the_core, offer_the_switch, pace, read_tags
from .prose import add_pictures, link_to_figures, use_the_websites_anchors
from .replies import write_replies
from .repository import link_to_repository
from .search import readings_in, search_data
from .stand_ins import fill_in, skip_bare_fields
from .steps import CORES, hide_the_librarys_bars, report, wait_for

FONTS = [f"vendor/fontsource-variable/{sheet}" for sheet in ("inter/wght", "literata/wght", "literata/wght-italic")]
SHEETS = [*FONTS, "palette", "icons", "theme", "book", "pacing", "front", "figures", "tool", "drills", "alone", "print"]
DRAWING = "vendor/d3/dist/d3.min.js", "vendor/observablehq/plot/dist/plot.umd.min.js"
FIRST_OF_PYTHON = "vendor/pyodide/pyodide.asm.js"  # it comes while the page is laid out, and the line would be idle
SEARCHING = "vendor/minisearch/dist/umd/index.js", "search.js"
# The last would also wipe history.state.
UNUSED = "sphinx-thebe", "sphinx-design", "design-tabs", "translations.js", "sphinx_highlight"
SEARCH_DATA = "search-data.js" if language() == ENGLISH else f"search-data-{language()}.js"
FIRST, LAST = 100, 900

_threads = ThreadPoolExecutor(CORES)  # for jobs that mostly wait on another process
_notebooks: dict[str, Future[str]] = {}
_under_way: list[Future[None]] = []


def setup(app: Sphinx) -> dict[str, Any]:
    # As a setting, the fingerprint makes Sphinx run every notebook again when the library changes.
    app.add_config_value("toypoker_fingerprint", assets.fingerprint(Path(app.srcdir)), "env")
    app.connect("config-inited", _prepare)
    if language() != ENGLISH:
        app.add_builder(EditionBuilder, override=True)
        app.connect("config-inited", use_the_language)
        app.connect("doctree-read", translate_the_rest, priority=FIRST + 1)  # after the toctrees are put in
    app.connect("env-before-read-docs", _compute)
    app.connect("source-read", _take_the_outputs, priority=FIRST)
    app.connect("source-read", read_tags)
    app.connect("source-read", fill_in)
    app.connect("source-read", use_the_websites_anchors)
    app.connect("autodoc-skip-member", skip_bare_fields)
    app.connect("doctree-read", link_to_figures)
    app.connect("doctree-read", mark_the_core, priority=LAST)  # after Sphinx has made the page's entry
    app.connect("doctree-resolved", pace)
    app.connect("doctree-resolved", mark_hands)
    app.connect("doctree-resolved", add_pictures)
    app.connect("doctree-resolved", lambda app, tree, page: _count_page(app, "writing", page))
    app.connect("html-page-context", offer_the_switch)
    app.connect("html-page-context", offer_the_languages)
    app.connect("html-page-context", _choose_files, priority=LAST)
    app.connect("html-page-context", _keep_the_address_private, priority=LAST)
    app.connect("build-finished", _finish, priority=LAST)  # after the others, whose files the zip needs
    link_to_repository(app)
    _disconnect_thebe(app)
    return {"parallel_read_safe": True}


def _folder(config: Config) -> str:
    """Named by content, so that a browser never mixes cached files from two builds."""
    return f"toypoker/{config.toypoker_fingerprint}"


def _aside(app: Sphinx) -> Path:
    """Where that folder is made. Sphinx would add a checksum to the address of any file that it found in place."""
    return Path(app.doctreedir, "toypoker")


def _prepare(app: Sphinx, config: Config) -> None:
    if not (shutil.which("npm") and shutil.which("node")):
        raise SystemExit("Building the site needs Node.js: install it from https://nodejs.org (`make lab` needs none).")
    config.nb_execution_mode = "off"  # `_compute` runs them, several at a time
    hide_the_librarys_bars()
    config.mathjax_path = f"{_folder(config)}/vendor/mathjax/es5/tex-chtml.js"
    config.templates_path.append(str(Path(__file__).with_name("templates")))
    for sheet in SHEETS:
        app.add_css_file(f"{_folder(config)}/{sheet}.css", priority=LAST)
    for script in ("light-paper.js", "contents.js"):
        app.add_js_file(f"{_folder(config)}/{script}", loading_method="defer")
    app.add_js_file(f"{_folder(config)}/pacing.js", loading_method="defer", priority=FIRST - 1)  # before start.js


def _compute(app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
    """`pages` are those that are out of date. Sphinx has one core, so what needs no page is left running beside it."""
    root, site, is_english = Path(app.srcdir), Path(app.outdir), language() == ENGLISH
    if is_english:
        assets.solve_ahead(_threads.submit(assets.fetch_libraries, root))
    for page in sorted(pages):
        if (path := Path(env.doc2path(page))).suffix == ".ipynb" and (is_english or is_own(page_of(page))):
            source = None if is_english else for_sphinx(root, page_of(page))
            _notebooks[page] = _threads.submit(with_outputs, path, app.config.nb_execution_timeout, source)
    wait_for("notebooks", [*_notebooks.values()])
    shutil.rmtree(_aside(app), ignore_errors=True)
    if is_english and app.builder.format == "html":
        _under_way.extend(start_edition(root, site, code) for code in EDITIONS)
        _under_way.append(_threads.submit(assets.write_assets, root, _aside(app)))
        _under_way.append(_threads.submit(write_wheel, root, site))


def _take_the_outputs(app: Sphinx, page: str, source: list[str]) -> None:
    _count_page(app, "reading", page)
    if page in _notebooks:
        source[0] = _notebooks.pop(page).result()
    elif language() != ENGLISH:
        source[0] = for_sphinx(Path(app.srcdir), page_of(page))


def _count_page(app: Sphinx, step: str, page: str) -> None:
    report(step, sum(other <= page for other in app.env.found_docs), len(app.env.found_docs))  # Sphinx goes by name


def _disconnect_thebe(app: Sphinx) -> None:
    """Jupyter Book always loads Thebe, a remote kernel. Its script, added twice, throws on every page."""
    for listeners in list(app.events.listeners.values()):
        for listener in list(listeners):
            if getattr(listener.handler, "__module__", "") == "sphinx_thebe":
                app.disconnect(listener.id)


def _choose_files(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
    body, folder = context.get("body", ""), _folder(app.config)
    unused: tuple[str, ...] = UNUSED if 'class="math' in body else (*UNUSED, "mathjax")
    if "data-journal" not in body and 'data-figure="classroom' not in body:
        unused += ("drills.css",)  # its rules would slow every redraw by a tenth
    for files in (context["script_files"], context["css_files"]):
        files[:] = [file for file in files if not any(name in str(file.filename) for name in unused)]
    ours = ["start.js"] if 'class="toy-figure' in body else []
    if 'class="toy-figure explorable' in body:
        ours = [*DRAWING, "start.js"]
        context["prefetched"] = f"_static/{folder}/{FIRST_OF_PYTHON}"
    elif page == "search":
        app.add_js_file("language_data.js")  # Sphinx's stemmer
        app.add_js_file(SEARCH_DATA, loading_method="defer", priority=FIRST)
        ours = [*SEARCHING]
    for script in ours:  # before MathJax, which is large
        app.add_js_file(f"{folder}/{script}", loading_method="defer", priority=FIRST)


def _keep_the_address_private(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
    """The address holds what a reader typed. Chromium fetches the icon again at each change, unless it is inline."""
    context["metatags"] = context.get("metatags", "") + '<meta name="referrer" content="strict-origin">'
    if icon := app.config.html_favicon:
        context["favicon_url"] = f"data:image/svg+xml,{quote((Path(app.srcdir) / icon).read_bytes())}"


def _finish(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        (_finish_the_site if language() == ENGLISH else _finish_the_edition)(app, Path(app.srcdir), Path(app.outdir))


def _finish_the_edition(app: Sphinx, root: Path, site: Path) -> None:
    own, folder = [page for page in app.env.collect_relations() if is_own(page_of(page))], site / language()
    search = search_data(folder, [app.builder.get_relative_uri("search", page) for page in own], readings_in(root))
    (site / "_static" / SEARCH_DATA).write_text(search, encoding="utf-8")
    shutil.rmtree(site / "_static" / "toypoker", ignore_errors=True)
    write_replies(site, site / "_static" / _folder(app.config) / "replies" / language())
    write_translated(root, site)


def _finish_the_site(app: Sphinx, root: Path, site: Path) -> None:
    static = site / "_static"
    search = _threads.submit(search_data, site, [f"{page}.html" for page in app.env.collect_relations()])
    write_replies(site, _aside(app) / "replies", search, *_under_way)
    shutil.rmtree(static / "toypoker", ignore_errors=True)
    os.renames(_aside(app), static / _folder(app.config))
    write_downloads(root, site)
    for code in EDITIONS:
        join_edition(site, code)
    (static / SEARCH_DATA).write_text(search.result(), encoding="utf-8")
    (static / "third-party-notices.txt").write_text(licence_notices(root), encoding="utf-8")
    (site / PDF).unlink(missing_ok=True)  # it is of an earlier build
    wait_for("zip", [_threads.submit(write_classroom_copy, site)])
