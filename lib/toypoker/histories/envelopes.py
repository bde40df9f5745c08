"""Hands that do not come as plain lines: PokerNow's CSV and iPoker's XML."""

import csv
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple
from xml.etree import ElementTree

from ..checks import refusal
from .dialects import IPOKER, OLD_IPOKER, POKERNOW, Dialect
from .transcript import LONGEST_LINE, Transcript, transcribe

LOG_START = r'entry,at\b|"?-- (?:starting|ending) hand #'
SESSION_START = r"<session sessioncode=|<game gamecode="

LONGEST_ROW = 2_000

_TIME_CELL = re.compile(r'[,;\t] ?"?(\d{4}-\d\d-\d\d[T ]\d\d:\d\d:[\d.]+)')  # a spreadsheet may change the commas
_FIRST_ROW = ("-- starting hand #", '"-- starting hand #')
_NUMBER = re.compile(r'(?m)^"?-- (?:starting|ending) hand #(\d{1,20})')
_ABOUT = re.compile(
    r"<(client_version|uncalled_bet_enabled|gametype|tablename|tournament(?:code|name)|totalbuyin|nickname)>[^<]*+</\1>"
)
_GAME = re.compile(r'<game gamecode="(\w{0,60})')


class FoundHand(NamedTuple):
    """One hand in a text. `read` gives its transcript, and the least text that gives the same one."""

    dialect: Dialect
    number: str
    text: str
    read: Callable[[], tuple[Transcript, str]]


def hands_in_log(log: str) -> Iterator[FoundHand]:
    """A log is newest first, unless somebody has sorted it."""
    lines = (line.strip() for line in log.split("\n") if len(line) < LONGEST_ROW)
    rows = [(line[: at.start()], at[1]) for line in lines if (at := _TIME_CELL.search(line))]
    if not (rows and rows[0][0].startswith(_FIRST_ROW) and rows[0][1] < rows[-1][1]):
        rows.reverse()
    starts = [i for i, (cell, _) in enumerate(rows) if not i or cell.startswith(_FIRST_ROW)]
    for start, end in pairwise([*starts, len(rows)]):
        text = _as_log(rows[start:end])
        if number := _NUMBER.match(rows[start][0]) or _NUMBER.search(text):
            yield FoundHand(POKERNOW, number[1], text, partial(_read_rows, rows[start:end]))


def _as_log(rows: list[tuple[str, str]]) -> str:
    return "\n".join(["entry,at", *map(",".join, reversed(rows))])


def _read_rows(rows: list[tuple[str, str]]) -> tuple[Transcript, str]:
    if not rows[0][0].startswith(_FIRST_ROW):
        raise refusal("It is cut short: its beginning is missing.")
    try:
        entries = ["".join(cells) for cells in csv.reader([cell for cell, _ in rows], delimiter="\t", strict=True)]
    except csv.Error:
        entries = []
    if len(entries) != len(rows):
        raise refusal("Its CSV is broken: a quotation mark is out of place.")
    stacks = next((entry for entry in entries if entry.startswith("Player stacks: ")), "")
    seats = re.split(r" \| (?=#\d)", stacks.removeprefix("Player stacks: "))
    dealer = re.findall('dealer: ".*"', entries[0][:LONGEST_LINE])
    hand = transcribe(POKERNOW, [f"{entries[0]} {rows[0][1]}", *seats, *dealer, *entries[1:]])
    understood = {entries[0], stacks, *hand.lines}
    kept = [row for row, entry in zip(rows, entries, strict=True) if entry in understood]
    return hand, _as_log(kept)


def hands_in_session(session: str) -> Iterator[FoundHand]:
    """Each game is parsed alone, so that a broken one costs no other."""
    games = list(_GAME.finditer(session))
    about = "".join(found[0] for found in _ABOUT.finditer(session, 0, games[0].start() if games else 0))
    for game, end in zip(games, [*(game.start() for game in games[1:]), None], strict=False):
        body = re.sub(r">\s++<", "><", "".join(session[game.start() : end].partition("</game>")[:2]))
        text = f'<session sessioncode="0"><general>{about[:2000]}</general>\n{body}\n</session>'
        yield FoundHand(IPOKER, game[1], text, partial(_read_game, game[1], text))


def _read_game(number: str, text: str) -> tuple[Transcript, str]:
    try:
        session = ElementTree.fromstring(text)
    except (ElementTree.ParseError, UnicodeError):
        raise refusal("Its XML is cut short or broken.") from None
    about = {field.tag: field.text or "" for field in session.iterfind("general/*")}
    players = [player.attrib for player in session.iter("player")]
    lines = [f"Game {number} {about.get('gametype')} - {session.findtext('game/general/startdate')}"]
    if "tournamentname" in about:
        code = about.get("tournamentcode") or re.split("[ #]", about.get("tablename", ""))[-1]
        lines += [
            f"{about['tournamentname']} {about.get('totalbuyin', '')}",
            f"Tournament {re.sub('[^0-9]', '', code)}",
        ]
    lines += [f"Seat {player.get('seat')} is the button" for player in players if player.get("dealer") == "1"]
    for player in players:
        mark = "\t" if player.get("name") == about.get("nickname") else ""
        lines.append(f"Seat {player.get('seat')}: {player.get('name')}{mark} ({player.get('chips')})")
    for part in session.iter("round"):
        lines += [f"{cards.get('player', '')}\t{cards.get('type')} {cards.text}" for cards in part.iter("cards")]
        actions = sorted(part.iter("action"), key=lambda action: action.get("no", "").zfill(9))
        lines += [f"{action.get('player')}\t{action.get('type')} {action.get('sum')}" for action in actions]
    lines += [f"{player.get('name')}\t{key} {player.get(key)}" for player in players for key in ("bet", "win")]
    is_new = "client_version" in about or about.get("uncalled_bet_enabled") == "true"
    return transcribe(IPOKER if is_new else OLD_IPOKER, lines), text
