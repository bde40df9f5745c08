"""Bring every catalogue into step with the English: python -m toypoker.site.editions.catalogues

A new passage gets an empty translation. A changed one keeps its old translation, marked fuzzy, which is not used.
"""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from ...language import EDITIONS, LOCALES, TRANSLATED
from .passages import has_words, in_page

KEYWORDS = {"say": None, "refusal": None, "say_as": ((1, "c"), 2)}
METHODS = [("**.py", "python"), ("**/web/*.js", "javascript"), ("**/templates/**.html", "jinja2.ext:babel_extract")]
CONTENTS = "contents"
"""The catalogue of the sidebar: its captions, and the titles of the pages that stay in English."""


def catalogue_file(root: Path, code: str, page: str) -> Path:
    return root / "translations" / code / f"{page}.po"


def source_file(root: Path, page: str) -> Path:
    return next(file for suffix in (".ipynb", ".md") if (file := root / "book" / f"{page}{suffix}").exists())


@cache
def read_catalogue(file: Path) -> Catalog:
    with file.open("rb") as source:
        return read_po(source)


def translation(file: Path, english: str) -> str:
    message = read_catalogue(file).get(english)
    return str(message.string) if message and message.string and not message.fuzzy else english


def prose_of(source: str, suffix: str) -> str:
    cells = json.loads(source)["cells"] if suffix == ".ipynb" else [{"cell_type": "markdown", "source": source}]
    return "\n\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")


def library_template() -> Catalog:
    """A message's place is only its file, so that moving a line changes no catalogue."""
    template = Catalog()
    for file, _, english, _, context in extract_from_dir(LOCALES.parent, METHODS, keywords=KEYWORDS):
        template.add(english, locations=[(file, 0)], context=context)
    return template


def page_template(root: Path, page: str) -> Catalog:
    template, file = Catalog(), source_file(root, page)
    in_page(file.read_text(encoding="utf-8"), file.suffix, lambda english: str(template.add(english).id))
    return template


def contents_template(root: Path) -> Catalog:
    template, toc = Catalog(), (root / "_toc.yml").read_text(encoding="utf-8")
    for part in yaml.safe_load(toc)["parts"]:
        template.add(part["caption"])
    for file in (source_file(root, page) for page in re.findall(r"file: book/(\S+)", toc) if page not in TRANSLATED):
        title = re.findall(r"(?m)^# (.+)", prose_of(file.read_text(encoding="utf-8"), file.suffix))[0]
        if has_words(title):
            template.add(title)
    return template


def templates(root: Path, code: str) -> Iterator[tuple[Path, Catalog]]:
    """Each catalogue's file, and what it should hold."""
    yield LOCALES / f"{code}.po", library_template()
    yield catalogue_file(root, code, CONTENTS), contents_template(root)
    for page in TRANSLATED:
        yield catalogue_file(root, code, page), page_template(root, page)


def update(file: Path, template: Catalog, code: str) -> None:
    header = "# Poker Toy Games. Written by a language model, and not checked by a native speaker."
    catalogue = (
        read_catalogue(file) if file.exists() else Catalog(code, header_comment=header, project="toypoker", fuzzy=False)
    )
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel takes “50% of” for a format
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as target:
        write_po(target, catalogue, width=0, ignore_obsolete=True, include_previous=True, include_lineno=False)
    if waiting := sum(bool(message.id and (message.fuzzy or not message.string)) for message in catalogue):
        print(f"{file}: {waiting} to translate")


if __name__ == "__main__":
    for edition in EDITIONS:
        for target_file, wanted in templates(Path.cwd(), edition):
            update(target_file, wanted, edition)
