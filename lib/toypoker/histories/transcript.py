"""One hand's lines as seats and events, by its dialect's table. Nothing here knows the rules of poker.

Amounts are whole hundredths, so that sums are exact.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from string import ascii_uppercase
from typing import Any, NamedTuple

from ..cards.deck import RANKS, SUITS
from ..checks import refusal
from ..tables import in_full
from .dialects import SIGN, Dialect, Named, RuleSet

LONGEST_LINE = 1_000
LONGEST_HEADING = 8
MOST_SEATS = 23  # all that a deck can deal to
POSTS = {"ante", "small blind", "big blind", "straddle", "post"}
ACTIONS = {"fold", "check", "call", "bet", "all in"}
GROUPS = dict.fromkeys(POSTS, "posts") | dict.fromkeys([*ACTIONS, "street", "board"], "play")
"""Events whose order matters are kept together."""
RESULTS = {"won", "paid", "balance", "total", "summary"}
AFTER_THE_PLAY = RESULTS | {"returned", "board", "shows", "dealt", "seen", "street", "kept"}
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]

_remembered = lru_cache(maxsize=30_000)  # the same words, amounts and cards come up in hand after hand
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d?):(?P<second>\d\d?)"
_TIMES = [
    re.compile(rf"(?P<year>\d{{4}})[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)(?:[ T]| - ){_CLOCK}"),
    re.compile(rf"(?P<day>\d\d)[ ./-](?P<month>\d\d|{'|'.join(MONTHS)})[ ./-](?P<year>\d{{4}}) {_CLOCK}"),
    re.compile(rf"(?P<month>{'|'.join(MONTHS)})[a-z]* (?P<day>\d\d?),? {_CLOCK} \S+ (?P<year>\d{{4}})"),
]
SEAT_NUMBER = r" \d{1,6} ?[:-] (?!posts )"
ANY_SEAT = f"[Ss]eat{SEAT_NUMBER}"
_AROUND_A_NUMBER = f"{SIGN} {ascii_uppercase}"
_SIGN = re.compile(SIGN)
_BUTTON = re.compile(r"Seat #?(\d{1,6}) is the button")
_OTHER_GAME = re.compile(
    r"(?i)omaha|\bPLO|courchevel|stud\b|razz|badugi|\bdraw\b|short ?deck|6\+ hold'?em|six plus|\bcap\b|pot limit"
    r"|(?:fixed )?(?<!no )limit"
)
_CARDS = {
    written: rank + suit
    for rank, ranks in zip(RANKS, [*"23456789", "T 10", *"JQKA"], strict=True)
    for figure in ranks.split()
    for suit, symbol in zip(SUITS, "♣♦♥♠", strict=True)
    for written in (figure + suit, figure + symbol, suit + figure, suit.upper() + figure)
}
_CARD = re.compile(r"(?:10|[2-9TJQKA])[cdhs♣♦♥♠]|[CDHScdhs](?:10|[2-9TJQKA])")


class Listed(NamedTuple):
    """A player in the list of seats, who may not have been dealt in."""

    seat: int
    stack: int
    bounty: int | None


class Event(NamedTuple):
    """What one line says. A slot that the line does not have is 0 or empty."""

    player: str
    line: str
    kind: str
    amount: int = 0
    to: int = 0
    by: int = 0
    cards: tuple[str, ...] = ()
    all_in: bool = False
    rest: str = ""


@dataclass
class Transcript:
    dialect: Dialect
    heading: str
    lines: list[str]  # those that were understood
    seats: dict[str, Listed] = field(default_factory=dict)
    seen: set[str] = field(default_factory=set)  # those who a line says were in the hand
    hero: str | None = None
    money: str = ""  # a stack or a bounty as it was written, for its sign
    events: defaultdict[str, list[Event]] = field(default_factory=lambda: defaultdict(list))  # by `GROUPS`, or by kind

    def find(self, pattern: str) -> re.Match[str] | None:
        return self.dialect.patterns[pattern].search(self.heading)

    def level(self) -> tuple[int, int, int]:
        """The small blind, big blind and ante that the history states; 0 where it is silent."""
        stated = (self.dialect.patterns["level"].search(event.line) for event in self.events["level"])
        slots = found.groupdict() if (found := next(stated, None) or self.find("level")) else {}
        return hundredths(slots.get("small")), hundredths(slots.get("big")), hundredths(slots.get("ante"))

    def button(self) -> int | None:
        if found := _BUTTON.search(self.heading):
            return int(found[1])
        return next((self.seats[event.player].seat for event in self.events["button"]), None)

    def currency(self) -> str | None:
        found = _SIGN.search(self.money or self.heading)
        return found[0] if found else None

    def time(self) -> datetime | None:
        if found := next(filter(None, (pattern.search(self.heading) for pattern in _TIMES)), None):
            year, day, hour, minute, second = map(int, found.group("year", "day", "hour", "minute", "second"))
            month = int(found["month"]) if found["month"].isdecimal() else MONTHS.index(found["month"]) + 1
            try:
                return datetime(year, month, day, hour, minute, second)
            except ValueError:  # people blank out a date before they share a hand
                pass
        return None


def transcribe(dialect: Dialect, all_lines: Iterable[str]) -> Transcript:
    lines = list(filter(None, all_lines))
    if max(map(len, lines), default=0) > LONGEST_LINE:
        lines = [line for line in lines if len(line) <= LONGEST_LINE]
    is_seat = dialect.patterns["seat"].fullmatch
    at = next((i for i, line in enumerate(lines[1:LONGEST_HEADING], start=1) if is_seat(line)), 0)
    hand = Transcript(dialect, "\n".join(lines[: at or LONGEST_HEADING]), lines[:at])
    if not hand.find("game"):
        if game := _OTHER_GAME.search(hand.heading):
            raise refusal("Only no-limit hold'em can be read, and its heading says “{game}”.", game=game[0])
        raise refusal("Only no-limit hold'em can be read, and its heading does not say that it is.")
    if not at:
        raise refusal("It lists no seats with their stacks.")
    seats = []
    for line in lines[at:]:
        if found := is_seat(line):
            seats.append(found)
        elif not re.match(ANY_SEAT, line):  # a seat may be listed with no stack
            break
        at += 1
    _read_seats(hand, seats)
    _read_events(hand, lines[at:])
    return hand


def _read_seats(hand: Transcript, lines: list[re.Match[str]]) -> None:
    if len(lines) > MOST_SEATS:
        raise refusal("It lists more than {most_seats} seats.", most_seats=MOST_SEATS)
    taken, slots = set(), lines[0].re.groupindex
    for i, line in enumerate(lines):
        name, seat = line["name"], int(line["seat"]) if hand.dialect.seats_are_numbered else i
        if name in hand.seats or seat in taken:
            raise refusal("The line “{line}” repeats a name or a seat.", line=line[0])
        taken.add(seat)
        bounty = line["bounty"] if "bounty" in slots else None
        hand.seats[name] = Listed(seat, hundredths(line["stack"]), hundredths(bounty) if bounty else None)
        hand.money = bounty or hand.money
        hand.hero = name if "hero" in slots and line["hero"] else hand.hero
        hand.lines.append(line[0])
    hand.money = hand.money if hand.find("tournament") else lines[0]["stack"]


def _read_events(hand: Transcript, lines: list[str]) -> None:
    names: dict[str, list[str]] = {}  # by first letter, and the longest first: one name may begin another
    for name in sorted(hand.seats, key=len, reverse=True):
        names.setdefault(name[0], []).append(name)
    events, (named, nameless), is_over = hand.events, hand.dialect.rule_sets, False
    for line in lines:
        player, said = _player_and_meaning(named, names, line) or ("", _meaning(nameless, line))
        if not said or (is_over and said[0] not in AFTER_THE_PLAY):
            continue
        hand.lines.append(line)
        if (kind := said[0]) == "kept":
            continue
        if kind == "seen":
            hand.seen.add(player)
            continue
        if kind == "all in" and hand.dialect.posts_all_in_unnamed and not events["dealt"]:
            kind = "post"
        is_over = is_over or kind in RESULTS
        events[GROUPS.get(kind, kind)].append(tuple.__new__(Event, (player, line) + said))  # noqa: RUF005


def _player_and_meaning(named: Named, names: dict[str, list[str]], line: str) -> tuple[str, tuple[Any, ...]] | None:
    for before, rule_set in named:
        if before is None:
            words = line
        elif lead := before.match(line):
            words = line[lead.end() :]
        else:
            continue
        for name in names.get(words[:1], ()):
            if words.startswith(name) and (said := _meaning(rule_set, words[len(name) :])):
                return name, said
    return None


@_remembered
def _meaning(rule_set: RuleSet, words: str) -> tuple[Any, ...] | None:
    """An event's fields from `kind` on."""
    if not (found := rule_set.pattern.fullmatch(words)):
        return None
    kind, groups = rule_set.rules[found.lastindex]
    amount, to, by, cards, all_in, rest = found.group(*groups)
    amounts = hundredths(amount) if amount else 0, hundredths(to) if to else 0, hundredths(by) if by else 0
    return kind, *amounts, _cards(cards) if cards else (), bool(all_in) or kind == "all in", rest or ""


@_remembered
def hundredths(amount: str | None) -> int:
    """No site writes three decimals, so a mark is a decimal point only if one or two digits follow it.

    >>> [hundredths(amount) for amount in ("$1,234.5 USD", "1.550 $", "4,57€", "1 200", None)]
    [123450, 155000, 457, 120000, 0]
    """
    number = (amount or "0").strip(_AROUND_A_NUMBER)
    if number.isdecimal():
        return 100 * int(number)
    digits = int(number.replace(",", "").replace(".", "").replace(" ", "").replace("'", ""))
    return digits * (10 if number[-2] in ".," else 1 if number[-3] in ".," else 100)


@_remembered
def as_chips(amount: int) -> float:
    return amount / 100 if amount % 100 else amount // 100


def as_written(amount: int) -> str:
    return in_full(amount / 100)


@_remembered
def _cards(text: str) -> tuple[str, ...]:
    """
    >>> _cards("10h, J♠] [2c"), _cards("H10 SJ"), _cards("X X")
    (('Th', 'Js', '2c'), ('Th', 'Js'), ())
    """
    return tuple(map(_CARDS.__getitem__, _CARD.findall(text)))
