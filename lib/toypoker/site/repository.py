"""If the repository is known, pages link to it, and offer launches on Binder and Colab.

Colab opens only files on GitHub, installs nothing, and knows no MyST. So the workflow puts copies of the notebooks on a
branch of their own, with no package installed: python -m toypoker.site.repository FOLDER
"""

import json
import os
import posixpath
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sphinx.application import Sphinx

BRANCH = "colab"
COLAB = "https://colab.research.google.com"
HINT = "> **To see the figures and their sliders, run this notebook:** open the *Runtime* menu, and choose *Run all*."

_BOX = re.compile(r"^:::\{(\w+)\} ?([^\n]*)\n(?::\w+:[^\n]*\n)*(.*?)\n?^:::$", re.DOTALL | re.MULTILINE)
_LINK = re.compile(r"\]\(([\w./-]+\.(?:ipynb|md))(#[^)\s]*)?(?: \"[^\"]*\")?\)")


def link_to_repository(app: "Sphinx") -> None:
    repository = os.environ.get("GITHUB_REPOSITORY") or None  # "owner/name", which GitHub sets in a workflow
    app.add_config_value("toypoker_repository", repository, "env")
    if repository and app.config.language == "en":  # no other edition's notebooks are in it
        app.tags.add("repository")
        app.connect("config-inited", _add_buttons)
        app.connect("html-page-context", _launch_the_copy, priority=900)


def _add_buttons(app: "Sphinx", config: Any) -> None:
    config.html_theme_options |= {
        "repository_url": f"https://github.com/{config.toypoker_repository}",
        "repository_branch": "main",
        "use_repository_button": True,
        "launch_buttons": {
            "binderhub_url": "https://mybinder.org",
            "notebook_interface": "jupyterlab",
            "colab_url": COLAB,
        },
    }


def _launch_the_copy(app: "Sphinx", page: str, template: str, context: dict[str, Any], tree: object) -> None:
    for button in (button for group in context.get("header_buttons", ()) for button in group.get("buttons", ())):
        if button.get("url", "").startswith(COLAB):
            button["url"] = colab_address(app.config.toypoker_repository, f"{page}.ipynb")


def colab_address(repository: str, path: str) -> str:
    return f"{COLAB}/github/{repository}/blob/{BRANCH}/{path}"


def write_colab_copies(root: Path, target: Path, repository: str, commit: str) -> None:
    """Each installs the library of the `commit` that it was made from."""
    install = f"%pip install --quiet git+https://github.com/{repository}@{commit}"
    installs: dict[str, Any] = {"cell_type": "code", "id": "install", "metadata": {}, "source": install}
    for file in root.glob("book/**/[!.]*.ipynb"):
        if ".ipynb_checkpoints" in file.parts:
            continue
        path, notebook = file.relative_to(root).as_posix(), json.loads(file.read_bytes())
        hint, *cells = notebook["cells"]
        for cell in (cell for cell in cells if cell["cell_type"] == "markdown"):
            cell["source"] = _plain_markdown("".join(cell["source"]), path, repository, commit)
        notebook["cells"] = [hint | {"source": HINT}, installs | {"execution_count": None, "outputs": []}, *cells]
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        (target / path).write_text(json.dumps(notebook, indent=1), encoding="utf-8")


def _plain_markdown(text: str, path: str, repository: str, commit: str) -> str:
    def link(found: re.Match[str]) -> str:
        other = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[1]))
        if other.endswith(".ipynb"):
            return f"]({colab_address(repository, other)})"
        return f"](https://github.com/{repository}/blob/{commit}/{other}{found[2] or ''})"

    return _BOX.sub(_plain_box, _LINK.sub(link, text))


def _plain_box(box: re.Match[str]) -> str:
    kind, title, body = box.groups()
    if kind == "solution":
        return f"<details><summary>Solution</summary>\n\n{body.strip()}\n\n</details>"
    heading = {"admonition": title, "exercise": f"Exercise: {title}"}.get(kind, f"{kind.capitalize()}. {title}".strip())
    return "\n".join(f"> {line}".rstrip() for line in [f"**{heading}**", "", *body.strip().splitlines()])


if __name__ == "__main__":
    write_colab_copies(Path.cwd(), Path(sys.argv[1]), os.environ["GITHUB_REPOSITORY"], os.environ["GITHUB_SHA"])
