"""The whole built book as one PDF, printed by Chromium: python -m toypoker.site.pdf _build/html"""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from pathlib import Path
from posixpath import dirname, join, normpath
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit

from bs4 import BeautifulSoup, Tag

from .downloads import PDF, write_classroom_copy

FRONT = "book/index.html"
EVERY_SHEET = "book/train.html"
"""Its head has all the style sheets, and MathJax."""
LEFT_OUT = re.compile(r"book/teach/(?:worksheets|answers)/(?!assignment)")
"""They only repeat the chapters' exercises."""
STYLE = """
@page { size: A4; margin: 16mm 18mm 18mm; @bottom-center { content: counter(page); font: 9pt sans-serif; } }
@page :first { @bottom-center { content: none; } }
body, .bd-main, .bd-content, .bd-main .bd-content .bd-article-container { display: block; overflow: visible; }
.bd-article + .bd-article { break-before: page; }
.bd-content div.cell:has(.toy-question) { display: block !important; }
.toy-buttons, .toy-handout, [data-journal] :is(.toy-control, figcaption, .chart:empty ~ .toy-notes) {
  display: none !important;
}
.toy-figure[data-tool] { break-inside: auto; }
.toy-contents { columns: 2; column-gap: 2.5rem; }
.toy-contents :is(p, a) { margin: 0; font: 0.9rem / 1.7 var(--pst-font-family-base); }
.toy-contents p { margin-top: 0.8rem; font-weight: 700; break-after: avoid; }
.toy-contents a { display: flex; justify-content: space-between; color: inherit; text-decoration: none; }
"""
# Without the base, a link to an anchor is one within the PDF.
READY = "MathJax.startup.promise.then(() => document.fonts.ready).then(() => document.querySelector('base').remove())"


class Page(NamedTuple):
    part: str
    title: str
    address: str


def find_chromium(*preferred: str) -> str | None:
    names = os.environ.get("CHROMIUM", ""), *preferred, "chromium", "chromium-browser", "google-chrome", "chrome"
    return next(filter(None, map(shutil.which, names)), None)


def _pages(front: BeautifulSoup) -> Iterator[Page]:
    """In the sidebar's order."""
    yield Page("", "About this book", FRONT)
    part = ""
    for item in front.select(".bd-docs-nav :is(.caption-text, a.internal)"):
        if item.name != "a":
            part = item.text
        elif item["href"] != "#" and not LEFT_OUT.match(address := f"book/{item['href']}"):
            yield Page(part, next(item.stripped_strings), address)


def _anchor(address: str, name: str = "") -> str:
    return "--".join(filter(None, [address.removesuffix(".html").replace("/", "-"), name]))


def _article(site: Path, address: str, printed: Sequence[str]) -> Tag:
    """Its anchors become its own, and a link to anything that is not printed becomes plain text."""
    page = BeautifulSoup((site / address).read_bytes(), "html.parser")
    (article,) = page.select("article.bd-article")
    article["id"], article["lang"] = _anchor(address), page.select("html")[0]["lang"]
    article["class"] = " ".join(["bd-article", *page.select("body")[0].get_attribute_list("class")])
    for part in article.select("script, .headerlink, .toy-pdf, .toy-message"):
        part.decompose()
    for part in article.select("details.toy-side-road"):
        part["open"] = ""
    for part in article.select("[id]:not(svg *)"):
        part["id"] = _anchor(address, str(part["id"]))
    for link in article.select("a[href]"):
        if not (url := urlsplit(str(link["href"]))).scheme:
            target = normpath(join(dirname(address), url.path)) if url.path else address
            link.attrs = {"href": f"#{_anchor(target, url.fragment.partition('?')[0])}"} if target in printed else {}
    return article


def _contents(pages: Sequence[Page], numbers: Mapping[str, int]) -> str:
    soup, part = BeautifulSoup("", "html.parser"), ""
    for page in pages:
        if page.part != part:
            soup.append(soup.new_tag("p", string=(part := page.part)))
        link = soup.new_tag("a", href=f"#{_anchor(page.address)}")
        link.extend(soup.new_tag("span", string=text) for text in (page.title, str(numbers.get(page.address, ""))))
        soup.append(link)
    return str(soup)


def _one_page(site: Path, pages: Sequence[Page]) -> str:
    """With the built pictures, since nothing but MathJax runs."""
    (head,) = BeautifulSoup((site / EVERY_SHEET).read_bytes(), "html.parser").select("head")
    for part in head.select("title, script, link:not([rel=stylesheet])"):
        if "mathjax" not in str(part).lower():
            part.decompose()
    articles = "".join(str(_article(site, page.address, [own.address for own in pages])) for page in pages)
    return (
        f'<!DOCTYPE html><html lang="en" data-theme="light" data-code="hidden"><base href="{(site / FRONT).as_uri()}">'
        f"{head}<title>Poker Toy Games</title><style>{STYLE}</style>"
        '<body><main class="bd-main"><div class="bd-content">'
        '<div class="bd-article-container"><article class="bd-article"><h1>Poker Toy Games</h1>'
        "<p>Each figure is printed at its first values. On the website, it moves.</p>"
        f'<nav class="toy-contents">{_contents(pages, {})}</nav></article>{articles}</div></div></main></body></html>'
    )


def print_book(site: Path) -> None:
    """It is printed twice, since the first time tells the contents their page numbers."""
    from playwright.sync_api import sync_playwright
    from pypdf import PdfReader, PdfWriter

    if not (chromium := find_chromium("chromium-headless-shell")):
        raise SystemExit("The PDF needs Chromium or Chrome: install it, or set CHROMIUM to its executable.")
    pages = [*_pages(BeautifulSoup((site / FRONT).read_bytes(), "html.parser"))]
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        (whole := Path(folder, "book.html")).write_text(_one_page(site, pages), encoding="utf-8")
        tab = playwright.chromium.launch(executable_path=chromium).new_page()
        tab.emulate_media(media="print")
        tab.goto(whole.as_uri(), timeout=0)
        tab.evaluate(READY)
        draft = PdfReader(BytesIO(tab.pdf(prefer_css_page_size=True, print_background=True)))
        found = {name.lstrip("/"): place for name, place in draft.named_destinations.items()}
        numbers = {
            own.address: (draft.get_destination_page_number(found[_anchor(own.address)]) or 0) + 1 for own in pages
        }
        tab.eval_on_selector(".toy-contents", "(nav, html) => (nav.innerHTML = html)", _contents(pages, numbers))
        book = PdfWriter(BytesIO(tab.pdf(prefer_css_page_size=True, print_background=True)))
    for page in pages:
        book.add_outline_item(title=page.title, page_number=numbers[page.address] - 1)
    book.write(site / PDF)
    write_classroom_copy(site)
    print(f"{site / PDF}: {len(book.pages)} pages")


if __name__ == "__main__":
    print_book(Path(sys.argv[1]).resolve())
