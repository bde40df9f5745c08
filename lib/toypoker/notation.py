"""Names of players, actions and lines, shared by the closed forms and the solver.

A line is the actions so far with spaces between: "" is the start, "x b55" is a check and a 55% bet.
A public card is a word of the line too, as in "x b55 c hit".
It is only a public name: whose turn it is, and whether the hand is over, are for the tree to say.
"""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from .checks import positive, refusal
from .language import say, say_as

OOP, IP = 0, 1
PLAYERS = ("OOP", "IP")
CHECK, CALL, FOLD, ALL_IN = "x", "c", "f", "allin"

Size = float | str
"""A fraction of the pot, or ALL_IN. A raise may also be a multiple of the bet, such as "2.5x"."""

Mix = Mapping[str, float]
"""One hand's frequencies at one decision, by action."""

Strategy = Mapping[str, Mapping[str, Mix | None]]
"""Line → hand → mix, for both players. None: this hand's own earlier play never brings it here."""


class ActionKind(StrEnum):
    """Each value is how a line spells it."""

    CHECK = CHECK
    CALL = CALL
    FOLD = FOLD
    BET = "b"
    RAISE = "r"
    ALL_IN = ALL_IN


VERBS = dict(
    zip(ActionKind, (say("check"), say("call"), say("fold"), say("bet"), say("raise"), say("all-in")), strict=True)
)


class Action(NamedTuple):
    """Only a bet or a raise has a `size`, as a fraction of the pot. Its name has six significant digits.

    >>> Action(ActionKind.RAISE, 1 / 3).name, Action.named("b55").size
    ('r33.3333', 0.55)
    """

    kind: ActionKind
    size: float = 0

    @property
    def name(self) -> str:
        return f"{self.kind}{100 * float(self.size):.6g}" if self.size else self.kind.value

    @staticmethod
    @lru_cache(maxsize=1024)
    def named(name: str) -> "Action":
        if name in (CHECK, CALL, FOLD, ALL_IN):
            return Action(ActionKind(name))
        return Action(ActionKind(name[0]), float(name[1:]) / 100)


def is_card(word: str) -> bool:
    """Any word of a line that is not an action."""
    return not re.fullmatch(rf"{CHECK}|{CALL}|{FOLD}|{ALL_IN}|[br][\d.]+(?:e[-+]?\d+)?", word)


def multiple_of(size: Size) -> float:
    """2.5 for "2.5x", and 0 for any other kind of size."""
    found = re.fullmatch(r"(\d+\.?\d*) ?[x×]", size.strip().lower()) if isinstance(size, str) else None
    return float(found[1]) if found else 0.0


def bet_name(size: float, stack: float) -> str:
    return ALL_IN if size >= stack else Action(ActionKind.BET, size).name


def read_line(text: str) -> str:
    """A line as people type it, in its standard form.

    >>> read_line("Check, B55% - All-in")
    'x b55 allin'
    """
    words = {"check": CHECK, "call": CALL, "fold": FOLD, "shove": ALL_IN, "jam": ALL_IN}
    text = re.sub(r"all[- ]in", ALL_IN, str(text).lower().replace("%", ""))
    return " ".join(words.get(word, word) for word in re.split(r"(?:[\s,/>→–]|(?<!\de)-)+", text) if word)


def bet_size(name: str, size: Size) -> Size:
    if not isinstance(size, str):
        return positive(name, size)
    if read_line(size) != ALL_IN:
        raise refusal(
            '{name} must be a fraction of the pot, such as 0.75, or "allin", not {size!r}', name=name, size=size
        )
    return ALL_IN


def raise_size(name: str, size: Size) -> Size:
    if not (times := multiple_of(size)):
        return bet_size(name, size)
    if times <= 1:
        raise refusal("{name} must be more than 1x the bet to be a raise, not {size!r}", name=name, size=size)
    return f"{times:.12g}x"


def read_player(name: str) -> int:
    if str(name).strip().upper() not in PLAYERS:
        raise refusal('player must be "OOP" or "IP", not {name!r}', name=name)
    return PLAYERS.index(name.strip().upper())


def action_in_words(action: str) -> str:
    """
    >>> [action_in_words(action) for action in ("x", "b123.1", "r50", "allin")]
    ['check', 'bet 1.231 pot', 'raise 0.5 pot', 'all-in']
    """
    kind, size = Action.named(action)
    if not size:
        return VERBS[kind]
    return say("bet {size:.4g} pot", size=size) if kind is ActionKind.BET else say("raise {size:.4g} pot", size=size)


def size_label(size: float, digits: int = 4) -> str:
    return f"{float(f'{100 * size:.{digits}g}'):g}%"


def action_label(action: str, digits: int = 4) -> str:
    """
    >>> action_label("b33.3333")
    'bet 33.33%'
    """
    kind, pots = Action.named(action)
    if not pots:
        return VERBS[kind]
    size = size_label(pots, digits)
    return say("bet {size}", size=size) if kind is ActionKind.BET else say("raise {size}", size=size)


def streets_of(line: str) -> list[list[str]]:
    """The words of each street. A call ends one, and so do two checks."""
    return [street.split() for street in re.findall(rf"(?:\S+ )*?(?:{CHECK} {CHECK} |{CALL} |\S+ $)", f"{line} ")]


def history_in_words(line: str) -> str:
    """A semicolon ends a street.

    >>> history_in_words("x x x b50 c hit x")
    'check, check; check, bet 0.5 pot, call; hit, check'
    """
    streets = ([word if is_card(word) else action_in_words(word) for word in street] for street in streets_of(line))
    return "; ".join(say_as("in a list", ", ").join(words) for words in streets)


def situation_in_words(player: int, line: str) -> str:
    """
    >>> situation_in_words(OOP, "x b55")
    'OOP after check, bet 0.55 pot'
    """
    return (
        say("{players} after {line}", players=PLAYERS[player], line=history_in_words(line))
        if line
        else say("{players} first to act", players=PLAYERS[player])
    )
