"""Every catalogue has a translation of today's English, which keeps its slots, numbers, equations and links."""

import re
from functools import cache

import pytest
from babel.messages.catalog import Catalog
from matplotlib.font_manager import findfont, get_font

from bilingual import english_in
from support import ROOT
from toypoker.display.canvas import _font
from toypoker.language import EDITIONS, LOCALES, TRANSLATED
from toypoker.site.editions.catalogues import prose_of, read_catalogue, source_file, templates, translation, update
from toypoker.site.editions.passages import in_page
from translating import faults, faults_of_catalogue

pytestmark = pytest.mark.xdist_group("catalogues")  # so that the library is extracted once


@cache
def wanted(code):
    return dict(templates(ROOT, code))


@pytest.mark.parametrize("code", EDITIONS)
def test_every_passage_has_a_faithful_translation(code):
    assert set(wanted(code)) == {LOCALES / f"{code}.po", *(ROOT / "translations" / code).rglob("*.po")}
    found = [
        f"{file.relative_to(ROOT)}: {fault}"
        for file, template in wanted(code).items()
        for fault in faults_of_catalogue(read_catalogue(file), template, is_prose=file.parent != LOCALES)
    ]
    assert not found, "Run `make messages`, and translate:\n" + "\n".join(found)


def test_a_changed_sentence_fails_until_it_is_translated_again(tmp_path):
    def template(english):
        (catalogue := Catalog()).add(english)
        return catalogue

    def after_make_messages(english):
        update(file, template(english), "ja")
        read_catalogue.cache_clear()
        return read_catalogue(file)

    file, old, new = tmp_path / "page.po", "The king calls half of the time.", "The king folds half of the time."
    assert faults_of_catalogue(after_make_messages(old), template(old)) == [f"not translated: {old}"]
    file.write_text(re.sub(r'msgstr ""\s*$', 'msgstr "Kは半分コールします。"\n', file.read_text("utf-8")), "utf-8")
    read_catalogue.cache_clear()
    assert faults_of_catalogue(catalogue := after_make_messages(old), template(old)) == []
    assert faults_of_catalogue(catalogue, template(new)) == [f"not translated: {new}", f"no longer used: {old}"]
    assert faults_of_catalogue(after_make_messages(new), template(new)) == [f"the English has changed: {new}"]
    assert translation(file, new) == new


ENGLISH = "With $b=1$, K♠ calls {share} of 40 [times](akq.ipynb#Live), by `solve`."
JAPANESE = "$b=1$ のとき、`solve`によるとK♠は40[回](akq.ipynb#Live)のうち{share}コールします。"


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("b=1", "b=2", "equations"),
        ("{share}", "{size}", "slots"),
        ("40", "45", "numbers"),
        ("40", "40か50", "numbers"),
        ("#Live", "#Dead", "links"),
        ("K♠", "K♥", "cards"),
        ("`solve`", "ソルバー", "code"),
    ],
)
def test_each_kind_of_difference_is_found(old, new, kind):
    assert faults(ENGLISH, JAPANESE, is_prose=True) == []
    assert [fault.partition(":")[0] for fault in faults(ENGLISH, JAPANESE.replace(old, new), is_prose=True)] == [kind]


@pytest.mark.parametrize("page", [page for page in TRANSLATED if "glossary" not in page])
def test_no_prose_is_missed_by_the_extraction(page):
    file = source_file(ROOT, page)
    rest = prose_of(in_page(file.read_text(encoding="utf-8"), file.suffix, lambda passage: ""), file.suffix)
    rest = re.sub(r"(?ms)\$\$.+?\$\$|^```.+?^```|^ *(?::\w+:|:{3,}\{(?:solution|div)\})[^\n]*|<.+?>", "", rest)
    assert english_in(re.sub(r"\$.+?\$|`.+?`|\{\w+\}|\]\(.*?\)", "", rest)) == []


@pytest.mark.parametrize("code", EDITIONS)
def test_the_prose_names_buttons_and_fields_as_the_figures_do(code):
    labels = {}
    for message in read_catalogue(LOCALES / f"{code}.po"):
        labels.setdefault(message.id, []).append(message.string)
    named = [
        (name, message.string)
        for file in wanted(code)
        if file.parent != LOCALES
        for message in read_catalogue(file)
        for name in re.findall(r"(?<![*\w])\*([A-Z\d][^*]*)\*(?!\*)", message.id)
        if name in labels
    ]
    assert len(named) > 100
    assert [(name, labels[name]) for name, prose in named if not any(label in prose for label in labels[name])] == []


@pytest.mark.parametrize("code", EDITIONS)
def test_jupyters_pictures_have_every_letter(code):
    words = [message.string for message in read_catalogue(LOCALES / f"{code}.po") if message.id]
    drawn = {text: _font(text).get("family", ["DejaVu Sans"]) for text in words}
    letters = {family: get_font(findfont(family)).get_charmap() for families in drawn.values() for family in families}
    assert {c for text in words for c in text if not any(ord(c) in letters[one] for one in drawn[text])} <= {"\n"}
