"""What the search page looks through: the built pages' sections as plain text, and where each term is defined."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from html.entities import html5
from pathlib import Path
from posixpath import dirname, join, normpath
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

from ..language import language, say

GLOSSARY = "book/appendix/glossary.html"
MAP = "book/appendix/japanese.html"
ENTRY = "tbody tr:has(td:nth-child(3))"
TOOLS = "/your_"
COPIES = "/worksheets/", "/answers/"  # of the chapters' exercises
NOT_PROSE = ".headerlink, div.math, pre, .cell_input, .toy-table, .toy-figure > :not(figcaption), .toctree-wrapper"
NOT_PROSE += ", button, .toy-guessed, .toy-noted, .toy-more, .toy-less"
SIGNS = {"le": "≤", "ge": "≥", "cdot": "·", "infty": "∞", "ldots": "…", "dots": "…", "%": "%", ",": " ", "$": "$"}

ALSO_CALLED = {
    "book/basics/akqj.html": say("bet sizing, bet size"),
    "book/push_fold/heads_up.html#the-chart": "push/fold chart, Nash chart, shove chart",
    "book/lab/your_river.html": say("river solver, equity calculator"),
    "book/lab/your_tournament.html": say("ICM calculator, deal calculator, ICM計算, ICM計算機"),
    "book/practice.html": "quiz, drills, practice questions",
    "book/teach/summary.html": "cheat sheet, summary, formulas",
}
"""What readers call a page, where the page does not."""


class Passage(NamedTuple):
    address: str
    page: str
    heading: str
    bold: list[str]
    text: str


class Term(NamedTuple):
    names: list[str]
    meaning: str
    address: str
    label: str = ""


def readings_in(root: Path) -> dict[str, str]:
    """A word as it sounds → as it is written. The longest come first."""
    file = root / "translations" / language() / "readings.txt"
    pairs = (pair.split("=") for pair in file.read_text(encoding="utf-8").split()) if file.exists() else ()
    return {sound: word for word, sound in sorted(pairs, key=lambda pair: -len(pair[1]))}


def search_data(site: Path, addresses: Iterable[str], readings: Mapping[str, str] | None = None) -> str:
    """A script, since a page that is opened as a file may not fetch. `addresses` are in reading order."""
    addresses = sorted(addresses, key=lambda address: TOOLS in address)  # a chapter defines a term, and a tool uses it
    articles = {address: _article(site / address) for address in addresses if not any(c in address for c in COPIES)}
    entries = [row.extract() for row in articles[GLOSSARY].select(ENTRY)] if GLOSSARY in articles else []
    cited = [term for address, article in articles.items() if MAP in address for term in _cited(address, article)]
    passages = [passage for address, article in articles.items() for passage in _passages(address, article)]
    terms = [_term(entry, passages) for entry in entries]
    found = {passage.address for passage in passages}
    terms += [Term(names.split(", "), "", address) for address, names in ALSO_CALLED.items() if address in found]
    data = {
        "passages": [p._asdict() for p in passages],
        "terms": [t._asdict() for t in terms + cited],
        "readings": readings or {},
    }
    return f"window.searchData = {json.dumps(data, ensure_ascii=False)};"


def plain_formula(tex: str) -> str:
    """A formula as a line of text, if it is simple enough, and else an ellipsis."""
    text = re.sub(r"\{\\class\{[^}]*\}\{(\w)\}\}", r"\1", tex)  # a hand's colour
    text = re.sub(r"\\[td]?frac\{(\w+)\}\{(\w+)\}", r"\1/\2", text)
    text = re.sub(r"\\([A-Za-z]+|.)", lambda name: SIGNS.get(name[1]) or html5.get(f"{name[1]};", name[0]), text)
    text = text.replace("^*", "*").replace("^2", "²").replace("-", "−")
    return "…" if re.search(r"[\\{}^_]", text) else text


def _article(file: Path) -> Tag:
    html = file.read_text(encoding="utf-8")
    html = re.sub(r"<svg.*?</svg>", "", html[html.index("<article") : html.rindex("</article>")], flags=re.DOTALL)
    article = BeautifulSoup(html, "html.parser")
    for part in article.select(NOT_PROSE):
        part.extract()
    for formula in article.select("span.math"):
        formula.replace_with(plain_formula(formula.get_text()[2:-2]))
    for block in article.select("p, dt, figcaption, summary"):
        block.append(" ")
    return article


def _words(part: Tag) -> str:
    return " ".join(part.get_text().split())


def _passages(address: str, article: Tag) -> Iterator[Passage]:
    titles = article.select("section > :is(h1, h2, h3, h4)")
    sections = [title.parent.extract() for title in titles if title.parent]  # so that none holds another's text
    headings = [_words(title.extract()) for title in titles]
    for i, (section, heading) in enumerate(zip(sections, headings, strict=True)):
        bold = [_words(part) for part in section.select("strong:not(:has(a))")]
        where = f"{address}#{section['id']}" if i else address
        yield Passage(where, headings[0], heading if i else "", bold, _words(section))


def _term(entry: Tag, passages: list[Passage]) -> Term:
    """A term is defined where its entry links to, or else where it first stands in bold."""
    own, other, meaning = entry.find_all("td")
    names = [name.strip() for name in re.split(r", |[、()]", f"{_words(own)}, {_words(other)}") if name.strip()]
    forms = {name.lower() + ending for name in names for ending in ("", "s")}
    homes = [normpath(join(dirname(GLOSSARY), str(link["href"]))) for link in meaning.select("a[href]")]
    homes += [passage.address for passage in passages if forms & {bold.lower() for bold in passage.bold}]
    return Term(list(dict.fromkeys(names)), _words(meaning), next(iter(homes), GLOSSARY))


def _cited(address: str, article: Tag) -> Iterator[Term]:
    """The articles' equations, figures and examples, by their numbers: 式(12)〜(14) is also 式(13)."""
    for row in article.select("tbody tr:has(a)"):
        cited, place = row.select("td")[0], row.select("a[href]")[0]
        if found := re.match(r"([式図例])([\d()・〜]+)", _words(cited)):
            runs = [[*map(int, re.findall(r"\d+", run))] for run in found[2].split("・")]
            names = [
                f"{found[1]}({n})" if found[1] == "式" else f"{found[1]}{n}"
                for run in runs
                for n in range(run[0], run[-1] + 1)
            ]
            path, rest = re.split(r"(?=[?#])|$", str(place["href"]), maxsplit=1)
            yield Term(names, _words(row.select("td")[1]), normpath(join(dirname(address), path)) + rest, _words(cited))
