"""If the repository is known, pages link to it, and offer launches on Binder and Colab."""

from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

from .colab import COLAB, colab_address, repository_name


def link_to_repository(app: Sphinx) -> None:
    app.add_config_value("toypoker_repository", repository_name(), "env")
    if repository_name():
        app.tags.add("repository")
        app.connect("config-inited", _add_buttons)
        app.connect("html-page-context", _launch_the_copy_for_colab, priority=900)


def _add_buttons(app: Sphinx, config: Config) -> None:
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


def _launch_the_copy_for_colab(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object) -> None:
    for button in (button for group in context.get("header_buttons", ()) for button in group.get("buttons", ())):
        if button.get("url", "").startswith(COLAB):
            button["url"] = colab_address(app.config.toypoker_repository, f"{page}.ipynb")
