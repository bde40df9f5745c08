"""The replies that a page can show before its Python has started. The website's own `render` makes them here."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future
from html import unescape
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from ..charts import Figure, Slider
from ..charts.controls import EXAMPLE, GIVEN
from ..display.browser.worker import render
from ..figures import find, front
from ..language import language
from .steps import on_every_core

Texts = dict[str, str]

MOST_STATES = 32  # presets that name different controls multiply
MOST_STEPS = 20
LIVE = re.compile(r' data-figure="([^"]+)"')
LINK = re.compile(r'class="[^"]*toy-(?:live|see)[^"]*" href="[^"?#]*\?([^"#]*)#([^"]*)"')


def write_replies(site: Path, folder: Path, *also: Future[Any]) -> None:
    """A file a reply, and for each figure a list of the texts that have one."""
    folder.mkdir(parents=True)
    pages = _pages(site)
    links, names = linked_texts(site), {name for page in pages for name in LIVE.findall(page)}
    figures = sorted(map(find, sorted(names)), key=lambda figure: not figure.form)  # the tools are the slowest
    on_every_core("replies", _write_figure, [(figure.name, links[figure.id], folder) for figure in figures], *also)


def _pages(site: Path) -> list[str]:
    """Those in the language in use."""
    files = [*site.glob("book/**/*.html"), *site.glob(f"{language()}/**/*.html")]
    return [file.read_text(encoding="utf-8") for file in sorted(files)]


def linked_texts(site: Path) -> dict[str, list[Texts]]:
    """A figure's id → the values that the book's own links give it."""
    links = defaultdict(list)
    for page in _pages(site):
        for query, figure in LINK.findall(page):
            pairs = parse_qsl(unescape(query), keep_blank_values=True)
            links[figure].append({key.removeprefix(f"{figure}."): text for key, text in pairs if key != "view"})
    return links


def early_texts(figure: Figure, links: Iterable[Texts]) -> Iterator[Texts]:
    """The defaults, the links, and the presets pressed in any order. What shows the reader's progress must wait."""
    if figure.has_journal:
        return
    states = [defaults := figure.texts()]
    for state in states:
        for preset in figure.preset_buttons():
            if (pressed := {**state, **preset.sets}) not in states and len(states) < MOST_STATES:
                states.append(pressed)
    yield from states
    yield from _counted_on(figure)
    own = {EXAMPLE: GIVEN} if EXAMPLE in defaults else {}
    yield from (defaults | own | link if link else defaults for link in links)
    if figure is front.monsters and isinstance(slider := figure.controls[0], Slider):
        steps = range(round((slider.high - slider.low) / slider.step) + 1)
        yield from (figure.texts({slider.name: round(slider.low + step * slider.step, 9)}) for step in steps)


def _counted_on(figure: Figure) -> Iterator[Texts]:
    """A button such as "Next round" counts from the last reply, so with none its presses would be lost."""
    first = json.loads(finished_reply(figure.name, figure.texts()))
    for key in first["relative"]:
        reply = first
        for _ in range(MOST_STEPS):
            sets = {button["key"]: button["sets"] for button in reply["buttons"]}.get(key, {})
            yield (texts := reply["texts"] | sets)
            reply = json.loads(finished_reply(figure.name, texts))


def finished_reply(name: str, texts: Mapping[str, str]) -> str:
    """As the page does, ask again while the work is unfinished."""
    while (parsed := json.loads(reply := render(name, json.dumps(texts)))).get("unfinished"):
        texts = parsed["texts"]
    return reply


def _write_figure(name: str, links: list[Texts], folder: Path) -> None:
    figure, files = find(name), {}
    for texts in early_texts(figure, links):
        if (key := json.dumps(texts)) not in files:
            reply = finished_reply(name, texts).encode()
            files[key] = f"{hashlib.sha256(reply).hexdigest()[:12]}.json"
            (folder / files[key]).write_bytes(reply)
    listed = [{"texts": json.loads(key), "file": file} for key, file in files.items()]
    (folder / f"{figure.name}.json").write_text(json.dumps(listed), encoding="utf-8")
