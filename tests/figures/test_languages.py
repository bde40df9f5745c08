"""The library in Japanese. A process has one language, so each is asked in a process of its own."""

import json
import os
import re
import subprocess
import sys

import pytest

from bilingual import english_in, numbers_in, words_in
from support import ROOT
from toypoker.language import VARIABLE

pytestmark = pytest.mark.xdist_group("languages")
KINDS, WORDS = ("kind", "colour", "opacity", "sets"), ("label", "tip", "parts")


def python(*arguments, **variables):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, env=os.environ | variables, cwd=ROOT / "tests", capture_output=True, encoding="utf-8"
    )


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    found = {}
    for code in "en", "ja":
        run = python("-m", "bilingual", file := tmp_path_factory.mktemp(code) / "answers.json", **{VARIABLE: code})
        assert run.returncode == 0, run.stderr
        found[code] = json.loads(file.read_bytes())
    return found


@pytest.fixture(scope="module")
def pairs(answers):
    """A figure's name, the texts of its controls, and its reply in each language."""
    found = [
        (name, texts, english, japanese)
        for name, figure in answers["en"].items()
        for (texts, english), (_, japanese) in zip(figure["answers"], answers["ja"][name]["answers"], strict=True)
    ]
    assert len(found) > 1000
    return found


def test_no_english_is_left_in_any_answer_or_refusal(answers, pairs):
    shown = [text for figure in answers["ja"].values() for text in figure["words"]]
    shown += [text for *_, japanese in pairs for text in words_in(japanese)]
    assert {text: english for text in shown if (english := english_in(text))} == {}
    assert english_in(" ".join(words_in(pairs[0][2])))


def test_the_numbers_in_the_words_are_the_same(pairs):
    for name, texts, *replies in pairs:
        english, japanese = (numbers_in(words_in(reply)) for reply in replies)
        assert english <= japanese, (name, texts)
        assert all(re.fullmatch(r"\d|1[0-3]|100", n) for n in japanese - english), (name, texts)  # English spells these


def test_the_pictures_and_what_a_link_carries_are_the_same(pairs):
    def geometry(reply):
        """A diagram makes room for its words, so only the marks that have axes keep their places."""
        return [
            {key: value for key, value in mark.items() if key in KINDS or (panel["x"]["ticks"] and key not in WORDS)}
            for panel in reply.get("panels", ())
            for mark in panel["marks"]
            if mark["kind"] != "Text"
        ]

    for name, texts, english, japanese in pairs:
        japanese = json.loads(json.dumps(japanese, ensure_ascii=False).replace("自分", "You"))  # a name in the examples
        assert english.keys() == japanese.keys(), (name, texts)
        assert geometry(english) == geometry(japanese), (name, texts)
        assert english.get("hidden") == japanese.get("hidden"), (name, texts)
        if not texts.get("history"):  # the stacks that a hand fills in get a heading in the reader's language
            assert english.get("texts") == japanese.get("texts"), (name, texts)
            assert english.get("linked") == japanese.get("linked"), (name, texts)


REFUSED = """
from toypoker.tournament import icm
try:
    icm([1, -1], [5])
except ValueError as error:
    print(error)
"""


def test_a_program_gets_english_unless_it_asks():
    english = python("-c", REFUSED, LANG="ja_JP.UTF-8", LANGUAGE="ja", PYTHONUTF8="1").stdout
    japanese = python("-c", f"from toypoker import use_language; use_language('ja'){REFUSED}", PYTHONUTF8="1").stdout
    assert "must be" in english
    assert "必要" in japanese or "ください" in japanese


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("import toypoker; toypoker.use_language('fr')", "must be one of ['en', 'ja'], not 'fr'"),
        ("import toypoker.figures.akq; toypoker.use_language('ja')", "before any other import"),
    ],
)
def test_a_language_that_cannot_be_given_is_refused(program, cause):
    assert cause in python("-c", program).stderr
