"""The language of the library's words. It is English unless a program asks for another, before it uses any.

Words are fixed when their module is imported, as is usual with gettext. So a process has one language, and nothing that
it keeps can be in the wrong one.
"""

import os
import sys
from collections.abc import Callable
from functools import cache
from io import BytesIO
from pathlib import Path

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "ja": "日本語"}
EDITIONS = tuple(code for code in LANGUAGES if code != ENGLISH)
TRANSLATED = (
    *("index", "lab/your_river", "lab/your_tournament", "lab/your_hands", "train", "primer", "basics/akq"),
    *("basics/akqj", "applications/full_street", "applications/two_sizes", "applications/real_rivers", "icm/model"),
    *("icm/akq", "push_fold/last_stand", "push_fold/full_table", "appendix/glossary"),
)
"""The pages that every edition has."""
VARIABLE = "TOYPOKER_LANGUAGE"
LOCALES = Path(__file__).with_name("locale")


def use_language(code: str) -> None:
    """Have labels, read-outs, tables and refusals in this language: "en" or "ja". Call it before any other import
    from the library.
    """
    if code not in LANGUAGES:
        raise ValueError(f"code must be one of {list(LANGUAGES)}, not {code!r}")
    if language.cache_info().currsize and code != language():
        raise RuntimeError("call use_language before any other import from toypoker; in Jupyter, restart the kernel")
    os.environ[VARIABLE] = code


@cache
def language() -> str:
    if (code := os.environ.get(VARIABLE) or ENGLISH) not in LANGUAGES:
        raise ValueError(f"{VARIABLE} must be one of {list(LANGUAGES)}, not {code!r}")
    return code


def say(english: str, /, **slots: object) -> str:
    """The words in the language in use. With no values for its slots, the caller fills those.

    >>> say("Q bluffs {share:.0%} of the time.", share=0.5)
    'Q bluffs 50% of the time.'
    """
    words = _gettext()(english)
    return words.format_map(slots) if slots else words


def say_as(context: str, english: str, /, **slots: object) -> str:
    """For words that have another meaning elsewhere, as "Check" has."""
    words = _gettext()(f"{context}\x04{english}").rpartition("\x04")[2]  # gettext's own key, with English left over
    return words.format_map(slots) if slots else words


@cache
def _gettext() -> Callable[[str], str]:
    if language() == ENGLISH:
        return str
    from gettext import GNUTranslations

    on_the_website = sys.platform == "emscripten"  # which has no Babel: see site/bundle.py
    catalogue = Path("/words/words.mo").read_bytes() if on_the_website else compiled(language())
    return GNUTranslations(BytesIO(catalogue)).gettext


def compiled(code: str) -> bytes:
    """A language's catalogue, as the .mo file that gettext reads."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with (LOCALES / f"{code}.po").open("rb") as source:
        write_mo(file := BytesIO(), read_po(source))
    return file.getvalue()
