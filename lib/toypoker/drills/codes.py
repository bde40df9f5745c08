"""The codes that students send back, and finding them again in a chat or a mail.

A code is PTG, its version, and then in base 32: a byte for the length, the contents, and three bytes of CRC-32. The
contents are a byte for the kind, one for the name's length, the name in UTF-8, and a body.
"""

import re
import struct
import unicodedata
from base64 import b32decode, b32encode
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Generic, NamedTuple, TypeVar
from zlib import crc32

from ..charts import Paste
from ..checks import InputError
from ..reading.asking import Outcome, account_for, choose
from ..reading.text import as_typed, quoted
from ..tables import sentences

T = TypeVar("T")

HOMEWORK, LEAGUE = range(2)
DAMAGED = "The code {} (line {:,}) is damaged or cut short."
LATER = "The code {} (line {:,}) has something that this edition of the book does not know."
REPEATED = "The code {} (line {:,}) is a repeat, and counts once."
REPLACED = "The code {} (line {:,}) is replaced by a later one with that name."
ELSEWHERE = {
    HOMEWORK: "The code {} (line {:,}) is homework, not for the league.",
    LEAGUE: "The code {} (line {:,}) is for the league.",
}
LONGEST_NAME, LONGEST_TEXT, MOST_CODES = 80, 2_000_000, 2000
MOST_NAMED, OPENING, LONGEST_CODE = 4, 12, 420
_START = re.compile(r"(?i:PTG(\d))|[A-Z2-7]{30,}")
_BREAK = r"[\s>|=\-\u2010-\u2015\xad\u200b-\u200f\u2060\ufeff]"  # what mail and chat put into a long word
_LOOKALIKES = str.maketrans("018", "OIB")


def read_name(label: str, text: str) -> str:
    name = " ".join("".join(filter(str.isprintable, as_typed(label, text))).split())
    if len(name.encode()) > LONGEST_NAME:
        raise InputError(f"{label} is too long for a code. Please shorten it.")
    return name


def name_key(name: str) -> str:
    """The same however it is spaced or capitalised."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def sealed(kind: int, name: str, body: bytes) -> str:
    contents = bytes([kind, len(name.encode())]) + name.encode() + body
    return "PTG1" + b32encode(bytes([len(contents)]) + contents + _check(contents)).decode().rstrip("=")


def _check(contents: bytes) -> bytes:
    return crc32(contents).to_bytes(4)[1:]


def _take(text: str, start: int, count: int) -> tuple[bytes, int]:
    """So many bytes, or as many as there are, and where their letters end."""
    found = re.compile(rf"(?:{_BREAK}*+[A-Za-z0-8]){{0,{-(-8 * count // 5)}}}").match(text, start)
    assert found
    letters = re.sub(_BREAK, "", found[0]).upper().translate(_LOOKALIKES)
    return b32decode(letters + "A" * (-len(letters) % 8))[: 5 * len(letters) // 8], found.end()


class _Found(NamedTuple):
    """A `fault` is a sentence with slots for the code and its line."""

    line: int
    opening: str
    contents: bytes
    fault: str

    @property
    def name(self) -> str:
        """Of a damaged code too, if it can be made out."""
        name = self.contents[2 : 2 + sum(self.contents[1:2])].decode(errors="replace")
        return name if name.isprintable() and "\ufffd" not in name else ""

    def remark(self, words: str) -> str:
        return words.format(quoted(self.name or self.opening), self.line)


def _codes_in(text: str) -> Iterator[_Found]:
    end, claimed, line, counted = 0, 0, 1, 0
    while start := _START.search(text, end):
        line, counted, end = line + text.count("\n", counted, start.start()), start.start(), start.end()
        word, length = text[counted : counted + LONGEST_CODE].split()[0], sum(_take(text, end, 1)[0])
        opening = word[:OPENING]
        whole, after = _take(text, end, 4 + length)
        contents = whole[1 : 1 + length] * (start[1] == "1")
        if contents[1:] and whole[1 + length :] == _check(contents):
            end = after
            yield _Found(line, opening, contents, "")
        elif len(opening) == OPENING and (start[1] == "1" or counted >= claimed):  # not the rest of the last one
            claimed = max(after, counted + len(word))
            yield _Found(line, opening, contents, DAMAGED if start[1] in ("1", None) else LATER)


def _opened(codes: Iterable[_Found], kind: int, read_body: Callable[[bytes], T]) -> Iterator[tuple[_Found, T | None]]:
    """A code that gives nothing has a fault."""
    seen = set()
    for code in codes:
        elsewhere = "" if code.fault or code.contents[0] == kind else ELSEWHERE.get(code.contents[0], LATER)
        if fault := code.fault or elsewhere or REPEATED * (code.contents in seen):
            yield code._replace(fault=fault), None
            continue
        seen.add(code.contents)
        try:
            yield code, read_body(code.contents[2 + code.contents[1] :])
        except (ValueError, LookupError, struct.error):
            yield code._replace(fault=LATER), None


class Received(NamedTuple, Generic[T]):
    """`entries` pairs a name with what its code holds. `remarks` name the codes that were left out, or need a look."""

    entries: Sequence[tuple[str, T]]
    remarks: str


def received(
    label: str, text: str, kind: int, read_body: Callable[[bytes], T], group_of: Callable[[T], str]
) -> Received[T] | None:
    """Codes of one kind. If `group_of` does not describe them all alike, the reader is asked which to take.

    Every homework is kept, since a second try may have seen the answers. A league takes each name's last strategy.
    """
    if len(text) > LONGEST_TEXT:
        raise InputError(f"{label}: the limit is {LONGEST_TEXT:,} characters.")
    if not text.strip():
        return None
    if not (codes := [*islice(_codes_in(unicodedata.normalize("NFKC", text)), MOST_CODES + 1)]):
        raise InputError(f"{label}: no code was found. A code begins with PTG1.")
    if codes[MOST_CODES:]:
        raise InputError(f"{label}: the limit is {MOST_CODES:,} codes.")
    opened = [*_opened(codes, kind, read_body)]
    groups = Counter(group_of(held) for _, held in opened if held).most_common()
    options = {words: f"{words} ({count:,})" for words, count in groups}
    chosen = (
        choose("These codes are not all for the same thing. Which?", options, "") if groups[1:] else "".join(options)
    )
    entries, outcomes, remarks, names = [], [], [], Counter[str]()
    latest = {name_key(code.name): code for code, held in opened if held and group_of(held) == chosen}
    for code, held in opened:
        if kind == LEAGUE and held and group_of(held) == chosen and latest[name_key(code.name)] is not code:
            code, held = code._replace(fault=REPLACED), None
        if not held or group_of(held) != chosen:
            words = code.remark(code.fault or "The code {} (line {:,}) is not among those that you chose.")
            remarks += [words] * (not held)
            outcomes.append(Outcome(f"{code.opening}…", words, False))
            continue
        names.update([key := name_key(code.name)])
        remarks += [code.remark("The code {} (line {:,}) is not the first with that name, and is listed too.")] * (
            names[key] > 1
        )
        entries.append((f"{code.name} ({names[key]})" if names[key] > 1 else code.name, held))
        outcomes.append(Outcome(f"{code.opening}…", entries[-1][0]))
    account_for(sorted(outcomes, key=lambda outcome: outcome.in_full))
    more = f"There are {len(remarks) - MOST_NAMED:,} more such notes." * (len(remarks) > MOST_NAMED)
    return Received(entries, sentences(*remarks[:MOST_NAMED], more))


def codes_box(read: Callable[[str, str], object], example: str) -> Paste:
    hint = "Paste the whole chat or mail. Anything that is not a code is passed over."
    return Paste("codes", "Students' codes", read, "", [example], lines=3, private=True, collects=True, hint=hint)
