"""One hand's lines as seats and events, by its dialect's table. Nothing here knows the rules of poker.

Amounts are whole hundredths, so that sums are exact.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from ..checks import InputError
from ..tables import in_full
from .dialects import SIGN, Dialect, RuleSet

LONGEST_LINE = 1_000
MOST_SEATS = 23  # all that a deck can deal to
RESULTS = {"won", "paid", "balance", "total", "summary"}
AFTER_THE_PLAY = RESULTS | {"returned", "board", "shows", "dealt", "street", "kept"}
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]

_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d?):(?P<second>\d\d?)"
_TIMES = [
    re.compile(rf"(?P<year>\d{{4}})[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)(?:[ T]| - ){_CLOCK}"),
    re.compile(rf"(?P<day>\d\d)[ ./-](?P<month>\d\d|{'|'.join(MONTHS)})[ ./-](?P<year>\d{{4}}) {_CLOCK}"),
    re.compile(rf"(?P<month>{'|'.join(MONTHS)})[a-z]* (?P<day>\d\d?),? {_CLOCK} \S+ (?P<year>\d{{4}})"),
]
_BUTTON = re.compile(r"Seat #?(\d{1,6}) is the button")
_OTHER_GAME = re.compile(
    r"(?i)omaha|\bPLO|courchevel|stud\b|razz|badugi|\bdraw\b|short ?deck|6\+ hold'?em|six plus|\bcap\b|pot limit"
    r"|(?:fixed )?(?<!no )limit"
)
_CARD = re.compile(r"(10|[2-9TJQKA])([cdhs♣♦♥♠])|([CDHScdhs])(10|[2-9TJQKA])")
_SUITS = str.maketrans("♣♦♥♠CDHS", "cdhs" * 2)


class Listed(NamedTuple):
    """A player in the list of seats, who may not have been dealt in."""

    seat: int
    stack: int
    bounty: int | None


class Event(NamedTuple):
    """What one line says. Its fields are as they were written, and None where the line has none."""

    kind: str
    player: str
    line: str
    amount: str | None
    to: str | None
    by: str | None
    cards: str | None
    all_in: str | None
    rest: str | None


@dataclass
class Transcript:
    dialect: Dialect
    heading: str = ""
    seats: dict[str, Listed] = field(default_factory=dict)
    hero: str | None = None
    money: str = ""  # a stack or a bounty as it was written, for its sign
    events: list[Event] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)  # those that were understood

    def find(self, pattern: str) -> re.Match[str] | None:
        return self.dialect.patterns[pattern].search(self.heading)

    def level(self) -> tuple[int, int, int]:
        """The small blind, big blind and ante that the history states; 0 where it is silent."""
        stated = (self.dialect.patterns["level"].search(event.line) for event in self.events if event.kind == "level")
        slots = found.groupdict() if (found := next(stated, None) or self.find("level")) else {}
        return hundredths(slots.get("small")), hundredths(slots.get("big")), hundredths(slots.get("ante"))

    def button(self) -> int | None:
        if found := _BUTTON.search(self.heading):
            return int(found[1])
        return next((self.seats[event.player].seat for event in self.events if event.kind == "button"), None)

    def currency(self) -> str | None:
        found = re.search(SIGN, self.money or self.heading)
        return found[0] if found else None

    def time(self) -> datetime | None:
        if found := next(filter(None, (pattern.search(self.heading) for pattern in _TIMES)), None):
            parts = found.group("year", "month", "day", "hour", "minute", "second")
            year, month, day, hour, minute, second = (MONTHS.index(p) + 1 if p in MONTHS else int(p) for p in parts)
            try:
                return datetime(year, month, day, hour, minute, second)
            except ValueError:  # people blank out a date before they share a hand
                pass
        return None


def transcribe(dialect: Dialect, all_lines: Iterable[str]) -> Transcript:
    lines = [line for line in all_lines if 0 < len(line) <= LONGEST_LINE]
    hand, seat = Transcript(dialect), dialect.patterns["seat"]
    first_seat = next((i for i, line in enumerate(lines[:8]) if seat.fullmatch(line)), 0)
    hand.lines = lines[: first_seat or 8]
    hand.heading = "\n".join(hand.lines)
    if not hand.find("game"):
        if game := _OTHER_GAME.search(hand.heading):
            raise InputError(f"Only no-limit hold'em can be read, and its heading says “{game[0]}”.")
        raise InputError("Only no-limit hold'em can be read, and its heading does not say that it is.")
    if not first_seat:
        raise InputError("It lists no seats with their stacks.")

    is_tournament, is_over = bool(hand.find("tournament")), False
    names: dict[str, list[str]] = {}  # by first letter, and the longest first: one name may begin another
    for line in lines[first_seat:]:
        if not hand.events and (found := seat.fullmatch(line)):
            _seat(hand, found, is_tournament)
            names.setdefault(found["name"][0], []).append(found["name"])
            names[found["name"][0]].sort(key=len, reverse=True)
        elif (event := _event(dialect, names, line)) and (not is_over or event.kind in AFTER_THE_PLAY):
            is_over = is_over or event.kind in RESULTS
            if event.kind != "kept":
                hand.events.append(event)
        else:
            continue
        hand.lines.append(line)
    if dialect.posts_all_in_unnamed:
        _name_the_posts(hand.events)
    return hand


def _name_the_posts(events: list[Event]) -> None:
    """Before the deal, an all-in is the player's ante if that is still due, and otherwise a blind."""
    anted = {event.player for event in events if event.kind == "ante"}
    for i, event in enumerate(takewhile(lambda event: event.kind != "dealt", events)):
        if event.kind == "all in":
            blind = "big blind" if event.player == "Big Blind" else "small blind"
            kind = "ante" if anted and event.player not in anted else blind
            events[i] = event._replace(kind=kind, all_in="all-in")


def _seat(hand: Transcript, found: re.Match[str], is_tournament: bool) -> None:
    name, slots = found["name"], found.groupdict()
    number = int(found["seat"]) if hand.dialect.seats_are_numbered else len(hand.seats)
    if name in hand.seats or any(number == other.seat for other in hand.seats.values()):
        raise InputError(f"The line “{found[0]}” repeats a name or a seat.")
    if len(hand.seats) == MOST_SEATS:
        raise InputError(f"It lists more than {MOST_SEATS} seats.")
    bounty = slots.get("bounty")
    hand.seats[name] = Listed(number, hundredths(found["stack"]), hundredths(bounty) if bounty else None)
    hand.money = (bounty if is_tournament else found["stack"]) or hand.money
    if slots.get("hero"):
        hand.hero = name


def _event(dialect: Dialect, names: dict[str, list[str]], line: str) -> Event | None:
    named, nameless = dialect.rule_sets
    for before, rule_set in named:
        if lead := before.match(line):
            at = lead.end()
            for name in names.get(line[at : at + 1], ()):
                if line.startswith(name, at) and (found := rule_set.pattern.fullmatch(line, at + len(name))):
                    return _matched(rule_set, found, name)
    found = nameless.pattern.fullmatch(line)
    return _matched(nameless, found, "") if found else None


def _matched(rule_set: RuleSet, found: re.Match[str], player: str) -> Event:
    kind, groups = rule_set.rules[found.lastindex]
    return Event._make((kind, player, found.string, *found.group(*groups)))


@lru_cache(maxsize=4096)
def hundredths(amount: str | None) -> int:
    """No site writes three decimals, so a mark is a decimal point only if one or two digits follow it.

    >>> [hundredths(amount) for amount in ("$1,234.5 USD", "1.550 $", "4,57€", "1 200", None)]
    [123450, 155000, 457, 120000, 0]
    """
    *groups, last = re.findall(r"\d+", amount or "0")
    if groups and len(last) < 3:
        return int("".join(groups) + last.ljust(2, "0"))
    return 100 * int("".join(groups) + last)


def as_chips(amount: int) -> float:
    return amount / 100 if amount % 100 else amount // 100


def as_written(amount: int) -> str:
    return in_full(amount / 100)


def cards_in(text: str | None) -> list[str]:
    """
    >>> cards_in("10h, J♠] [2c"), cards_in("H10 SJ"), cards_in("X X")
    (['Th', 'Js', '2c'], ['Th', 'Js'], [])
    """
    return [(a or d).replace("10", "T") + (b or c).translate(_SUITS) for a, b, c, d in _CARD.findall(text or "")]
