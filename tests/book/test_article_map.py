"""The map from the articles to the book, in English and Japanese: the two agree, and the figures bear them out."""

import json
import re
from functools import cache
from urllib.parse import parse_qsl

import pytest

from support import ROOT
from toypoker.charts import Slider, Text
from toypoker.figures import find
from toypoker.figures.icm_river import SETTING, as_controls, explorer
from toypoker.tournament.river.icm_river import EXAMPLES

BOOK = ROOT / "book"
ENGLISH, JAPANESE = ((BOOK / "appendix" / f"{name}.md").read_text(encoding="utf-8") for name in ("sources", "japanese"))
CHAPTERS = [
    chapter
    for part in (ROOT / "_toc.yml").read_text(encoding="utf-8").split("- caption:")
    if "numbered:" in part
    for chapter in re.findall(r"file: book/(\S+)", part)
]

FIGURE = re.compile(r'\]\(\.\./([\w/]+)\.ipynb[^\s)]* "([\w.]+) ?([^"]*)"\)')
SECTION = re.compile(r"\]\(\.\./([\w/]+)\.ipynb#?([^)\s]*)\)")
TARGET = re.compile(r"\]\([^)]*\)")
AMOUNT = re.compile(r"\d+(?:\.\d+)?(?:%|bb)|\d+\.\d+")


def between(text, start, end):
    return text[text.index(start) : text.index(end)]


def rows(text):
    """The cells of every table, without the headings."""
    return [line.split(" | ") for line in re.findall(r"^\| (.*) \|$(?!\n\|-)", text, re.MULTILINE)]


MAPS = {
    "English": between(ENGLISH, "## From the articles to this book", "## Classic games"),
    "Japanese": between(JAPANESE, "(ja-map)=", "(ja-corrections)="),
}
both_maps = pytest.mark.parametrize("text", MAPS.values(), ids=MAPS)


@cache
def source(page, kind):
    cells = json.loads((BOOK / f"{page}.ipynb").read_bytes())["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == kind)


@cache
def opened(name, query):
    """The values and the chart that a link opens."""
    answer = find(name).answer(dict(parse_qsl(query, strict_parsing=True)))
    assert isinstance(answer, tuple), answer
    return answer


def on_screen(name, query):
    values, chart = opened(name, query)
    labels = [mark.text for panel in chart.panels for mark in panel.marks if isinstance(mark, Text)]
    boxes = [c.write(values[c.name]) + c.unit for c in find(name).controls if isinstance(c, Slider)]
    return " ".join([chart.readout, repr(chart.table), *labels, *boxes])


def test_the_two_maps_have_the_same_links_and_amounts():
    def links(text):
        return [link.groups() for link in re.finditer(f"{FIGURE.pattern}|{SECTION.pattern}", text)]

    def contents(text):
        return [(links(right), sorted(AMOUNT.findall(TARGET.sub("", left + right)))) for left, right in rows(text)]

    english, japanese = MAPS.values()
    assert links(english) == links(japanese)
    assert contents(english) == contents(japanese)


@both_maps
def test_every_figure_is_on_its_page_and_takes_the_values(text):
    links = FIGURE.findall(text)
    assert len(links) == text.count('")') > 0
    for page, name, query in links:
        module, function = name.split(".")
        assert f"import {module} as figures\n" in source(page, "code"), name
        assert f"show(figures.{function})" in source(page, "code"), name
        opened(name, query)


@both_maps
def test_the_river_articles_figures_and_equations_have_a_row_each(text):
    places = " ".join(place for place, _ in rows(text))
    assert sorted(map(int, re.findall(r"(?:Figure |図)(\d+)", places))) == list(range(1, 16))
    runs = re.findall(r"\((\d+)\)(?:[–〜]\((\d+)\))?", places)
    assert sorted(n for first, last in runs for n in range(int(first), int(last or first) + 1)) == list(range(1, 34))


@both_maps
def test_the_icm_articles_examples_open_at_their_own_values(text):
    linked = {
        example[1]: opened(*FIGURE.search(match).groups()[1:])[0]
        for place, match in rows(text)
        if (example := re.match(r"(?:Example |例)(\d′?)", place))
    }
    assert linked == {key: explorer.values(SETTING | as_controls(spot)) for key, spot in EXAMPLES.items()}


@both_maps
def test_every_amount_in_a_row_is_on_a_figure_that_it_links_to(text):
    for _, match in rows(text):
        links = [link[1:] for link in FIGURE.findall(match)]
        shown = AMOUNT.findall(" ".join(on_screen(*link) for link in links))
        assert set(AMOUNT.findall(TARGET.sub("", match))) <= set(shown), match
        for stack in re.findall(r"\$S = (\d+)\$", match):
            assert {opened(*link)[0]["stack"] for link in links} == {int(stack)}, match


def test_the_corrections_have_the_same_numbers_and_formulas():
    def facts(cell):
        """The formulas, the decimals, the equation numbers and the starting hands."""
        return sorted(re.findall(r"\$[^$]+\$|\d+\.\d+|\(\d+\)|[2-9TJQKA]{2}[os]", TARGET.sub("", cell)))

    def entry(place, printed, right):
        return re.findall(r"\d+′?", place), facts(printed), facts(right)

    english = rows(between(ENGLISH, "## Corrections", "## Software"))
    listed = r"^(.+)\n: 記事：(.+)\n: 訂正：(.+)$|^\| (例.+) \| (.+) \| (.+) \|$"
    found = re.findall(listed, JAPANESE.partition("(ja-corrections)=")[2], re.MULTILINE)
    assert [entry(*filter(None, cells)) for cells in found] == [entry(*cells) for cells in english] != []


@both_maps
def test_the_map_calls_each_chapter_by_its_number(text):
    numbered = re.findall(r"\[(?:Chapter |第)?(\d+)章?\]\(\.\./([\w/]+)\.ipynb\)", text)
    assert [page for _, page in numbered] == [CHAPTERS[int(number) - 1] for number, _ in numbered] != []


def test_a_japanese_paragraph_is_one_line():
    """A browser shows a line break between Japanese letters as a space."""
    assert not re.findall(r"[^\x00-\x7f]\n[^\x00-\x7f].*", JAPANESE)
