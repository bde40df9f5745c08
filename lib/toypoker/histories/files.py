"""Finding the hands in a text, which may hold several sites' hands and other words around them."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from itertools import groupby, pairwise

from ..checks import InputError, doubt, refusal
from ..language import say
from .checking import checked_history
from .dialects import IN_LINES, Dialect
from .envelopes import LOG_START, SESSION_START, FoundHand, hands_in_log, hands_in_session
from .history import Histories, History, RefusedHand, history_name
from .transcript import ANY_SEAT, SEAT_NUMBER, Transcript, transcribe

MAX_CHARACTERS = 100_000_000
MOST_NAMED = 3
SITES = say("PokerStars, GGPoker, Winamax, WPN, Ignition, 888poker, partypoker, iPoker and PokerNow")

_STARTS = [*(re.sub("<id>", r"[\\w-]{1,60}", dialect.start) for dialect in IN_LINES), LOG_START, SESSION_START]
_BEFORE = r"[ \t>]{0,40}+(?:|[\"`]{1,3}+|\[[^\]\n]{1,70}\]|<\?xml[^>\n]{0,60}>|<root>)"  # a quotation's marks
_START = re.compile(rf"\n{_BEFORE}()(?:{'|'.join(f'(?:{start})()' for start in _STARTS)})")
_CLOSING_TAG = re.compile(r"\[/(?i:code|quote|spoiler)\]")
_LOG, _SESSION = len(IN_LINES), len(IN_LINES) + 1

_NEXT_LINE = r"[^\n]{0,300}+\n[\s>]{0,200}+"
_POST = (
    r"(?: (?i:posts|posted|has) (?:the |a )?(?i:small|big|blind|ante|sb|bb)\b| ante \("
    r"| : (?:Ante chip|(?:Ante/)?Small [Bb]lind|Big [Bb]lind))[^\d\n]{0,30}\d"
)
_TABLE = re.compile(
    rf"eat(?<=[Ss]eat){SEAT_NUMBER}"  # a pattern that starts with plain letters is found twice as fast
    rf"[^\n\d]{{0,200}}+\d{_NEXT_LINE}(?:(?!{ANY_SEAT}){_NEXT_LINE}){{0,30}}?"
    rf"(?!{ANY_SEAT})(?:\*\* Dealing down cards|[^\n]{{1,100}}?{_POST})"
)
"""The last seat and the first post, as any site writes them."""
_OUTCOME = re.compile(r".* (?:folded|showed|mucked|collected|won|lost)\b")  # a summary's seat, with a comment below


def read_histories(text: str) -> Histories:
    """The hands in a text, in the order played. It warns of any that were refused, and raises if none was read."""
    if not isinstance(text, str):
        raise refusal("text must be the text of a hand history, not {text!r:.60}", text=text)
    hands = scan_histories(text)
    refusals = " ".join(map(str, hands.refused[:MOST_NAMED]))
    if len(hands.refused) > MOST_NAMED:
        refusals += say(" In all, {count:,} hands were not read.", count=len(hands.refused))
    if not hands:
        raise InputError(refusals or say("The text holds no hand history. Those of {sites} can be read.", sites=SITES))
    if refusals:
        doubt(refusals)
    return hands


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Hands hold no cycles, and looking for some among those read so far would take an eighth of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_collecting()
def scan_histories(text: str) -> Histories:
    """As `read_histories`, but it neither warns nor raises: look at `refused`."""
    if len(text) > MAX_CHARACTERS:
        reason = say(
            "It has {count:,} characters, and the limit is {max_characters:,}.",
            count=len(text),
            max_characters=MAX_CHARACTERS,
        )
        return Histories((), (RefusedHand(say("The text"), reason, ""),))
    hands: dict[str, History] = {}  # by text, so that a hand that is there twice is read once
    refused: dict[str, RefusedHand] = {}
    for found in _hands(_plain_lines(text)):
        if isinstance(found, RefusedHand):
            refused.setdefault(found.text, found)
            continue
        try:
            transcript, alone = found.read()
            hands[alone] = checked_history(transcript, found.number, alone)
        except InputError as error:
            refused[found.text] = RefusedHand(history_name(found.dialect.site, found.number), str(error), found.text)
    if not hands and not refused and is_history(text):
        reason = say(
            "It is not laid out as its site wrote it. A log needs its entries in the first column, and then times."
        )
        refused[text] = RefusedHand(say("The history"), reason, text)
    played = sorted(hands.values(), key=lambda hand: (hand.time or datetime.min, len(hand.number), hand.number))
    return Histories(tuple(played), tuple(refused.values()))


def count_histories(text: str) -> int:
    """How many hands a text holds, without reading them. One that is there twice counts twice."""
    return sum(1 for _ in _hands(_plain_lines(text)))


def is_history(text: str) -> bool:
    """Whether a text holds a hand history, even one that cannot be read. Seats with no posts are only a list."""
    text = _plain_lines(text[:MAX_CHARACTERS])
    return bool("<game gamecode=" in text or re.search(r"-- (?:starting|ending) hand #", text) or _TABLE.search(text))


def _plain_lines(text: str) -> str:
    for odd, plain in ("\r\n", "\n"), ("\r", "\n"), ("\xa0", " "), ("\u202f", " "), ("\ufeff", "\n"):
        text = text.replace(odd, plain)
    return "\n" + text


def _hands(text: str) -> Iterator[FoundHand | RefusedHand]:
    starts = [(found.start(1), (found.lastindex or 0) - 2) for found in _START.finditer(text)]
    parts = [(kind, start, end) for (start, kind), (end, _) in pairwise([(0, -1), *starts, (len(text), -1)])]
    for kind, run in groupby(parts, key=lambda part: part[0]):
        spans = [(start, end) for _, start, end in run]
        if kind == _LOG:
            yield from hands_in_log(_unquoted(text, spans[0][0], spans[-1][1]))
        elif kind == _SESSION:
            for session in _unquoted(text, spans[0][0], spans[-1][1]).split("<session "):
                yield from hands_in_session(session)
        else:
            for start, end in spans:
                yield from _hands_in_lines(IN_LINES[kind] if kind >= 0 else None, text, start, end)


def _unquoted(text: str, start: int, end: int) -> str:
    """Without a forum's closing tags, or the marks of a quotation that its first line is in."""
    own = _CLOSING_TAG.sub("\n", text[start:end])
    depth = text[text.rfind("\n", 0, start) : start].partition("<")[0].count(">")
    return (re.sub(rf"\n(?:[ \t]*+>){{{depth}}}", "\n", own) if depth else own).strip()


def _hands_in_lines(dialect: Dialect | None, text: str, start: int, end: int) -> Iterator[FoundHand | RefusedHand]:
    """From one heading that we know to the next. Each further table in between is another site's hand."""
    found = enumerate(_TABLE.finditer(text, start, end))
    tables = [table.start() for i, table in found if not (i and _OUTCOME.match(table[0]))]
    cuts = [_heading_above(text, *pair) for pair in pairwise(tables if dialect else [start, *tables])]
    if dialect:
        own = _unquoted(text, start, cuts[0] if cuts else end)
        heading = dialect.patterns["start"].match(text, start)
        yield FoundHand(dialect, heading["id"] if heading else "", own, partial(_read_lines, dialect, own))
    for first, last in pairwise([*cuts, end]):
        other = text[first:last].strip()
        reason = say("It does not begin as a hand from {sites} does.", sites=SITES)
        yield RefusedHand(say("The hand that begins “{chr}”", chr=other.partition(chr(10))[0][:80]), reason, other)


def _heading_above(text: str, earliest: int, last_seat: int) -> int:
    """Where a strange hand begins: at the last line above its seats with a hand's long number, or else at them."""
    earliest = max(earliest, last_seat - 2_000)
    lines = text[earliest:last_seat].split("\n")
    first = len(lines) - 1
    while first and re.match(rf"[\s>]*(?:{ANY_SEAT}|$)", lines[first - 1]):
        first -= 1
    numbered = (i for i in range(max(first - 5, 0), first) if re.search(r"(?i)(hand|game|stage)\b.*\d{5}", lines[i]))
    return earliest + sum(len(line) + 1 for line in lines[: next(numbered, first)])


def _read_lines(dialect: Dialect, text: str) -> tuple[Transcript, str]:
    hand = transcribe(dialect, [line.strip(" \t") for line in text.split("\n")])
    return hand, "\n".join(hand.lines)
