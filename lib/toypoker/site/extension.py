"""The Sphinx extension that makes the built book live and self-contained."""

import shutil
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sphinx.application import Sphinx
from sphinx.config import Config

from . import assets
from .assignment import STUDENTS_COPY, WORKED, students_copy
from .classroom import write_classroom_copy
from .notices import licence_notices
from .repository import link_to_repository
from .teaching import LiveLink, Worksheet
from .wheel import numpy_wheel


def setup(app: Sphinx) -> dict[str, Any]:
    # As a setting, the fingerprint makes Sphinx run every notebook again when the library changes.
    app.add_config_value("toypoker_fingerprint", assets.fingerprint(Path(app.srcdir)), "env")
    app.connect("config-inited", _prepare)
    app.connect("html-page-context", _choose_files, priority=900)
    app.connect("html-page-context", _keep_the_address_private, priority=900)
    app.connect("build-finished", _write_assets, priority=900)  # after the others, whose files the zip needs
    app.add_directive("worksheet", Worksheet)
    app.add_role("live", LiveLink())
    app.add_role("see", LiveLink())
    link_to_repository(app)
    _disconnect_thebe(app)
    return {"parallel_read_safe": True}


def _folder(config: Config) -> str:
    """Named by content, so that a browser never mixes cached files from two builds."""
    return f"toypoker/{config.toypoker_fingerprint}"


def _prepare(app: Sphinx, config: Config) -> None:
    assets.install_from_npm(Path(app.srcdir))
    numpy_wheel(Path(app.srcdir))
    assets.solve_ahead()
    config.mathjax_path = f"{_folder(config)}/vendor/mathjax/es5/tex-chtml.js"
    for sheet in ("palette.css", "book.css", "figures.css", "tool.css", "alone.css", "print.css"):
        app.add_css_file(f"{_folder(config)}/{sheet}")
    app.add_js_file(f"{_folder(config)}/light-paper.js", loading_method="defer")


def _disconnect_thebe(app: Sphinx) -> None:
    """Jupyter Book always loads Thebe, a remote kernel. Its script, added twice, throws on every page."""
    for listeners in list(app.events.listeners.values()):
        for listener in list(listeners):
            if getattr(listener.handler, "__module__", "") == "sphinx_thebe":
                app.disconnect(listener.id)


def _choose_files(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
    # The saved state of the Jupyter widgets is of no use here, and holds a second copy of every picture.
    scripts = context["script_files"]
    scripts[:] = [script for script in scripts if "widget-state" not in script.attributes.get("type", "")]
    sheets = context["css_files"]
    sheets[:] = [sheet for sheet in sheets if "sphinx-thebe" not in str(sheet.filename)]
    if 'class="toy-figure' in context.get("body", ""):
        app.add_js_file(f"{_folder(app.config)}/start.js", loading_method="defer")


def _keep_the_address_private(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
    """The address holds what a reader typed. Chromium fetches the icon again at each change, unless it is inline."""
    context["metatags"] = context.get("metatags", "") + '<meta name="referrer" content="strict-origin">'
    if icon := app.config.html_favicon:
        context["favicon_url"] = f"data:image/svg+xml,{quote((Path(app.srcdir) / icon).read_bytes())}"


def _write_assets(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        static, root = Path(app.outdir) / "_static", Path(app.srcdir)
        shutil.rmtree(static / "toypoker", ignore_errors=True)
        assets.write_assets(root, static / _folder(app.config))
        (static / "third-party-notices.txt").write_text(licence_notices(root), encoding="utf-8")
        (static.parent / STUDENTS_COPY).write_text(students_copy(root / WORKED), encoding="utf-8")
        write_classroom_copy(static.parent)
