"""Locks as lines of text, such as "after check: top pair never all-in"."""

import re
from typing import NamedTuple

from ..cards.deck import plain
from ..checks import refusal
from ..frozen import FrozenDict
from ..notation import Action, ActionKind, Mix, read_line
from ..strategies import SMALLEST_SUPPOSED
from ..tables import percent
from .amounts import DECIMAL, read_number
from .text import quoted

MAX_LOCK_CHARACTERS = 1_000
START = "first"
SPELLINGS = dict(zip(ActionKind, ("check", "call", "fold", "bet", "raise", "all-in"), strict=True))
"""A lock is read back, and kept in links, so it is not written in the words that a picture has for the actions."""

# In “bet 75,60% check” the comma parts two actions.
_SHARE = rf"((?:(?<![a-z\d.])(?<!bet )(?<!raise )\d+,\d+|{DECIMAL}) ?%) (?=[a-z])"
_LOCK = re.compile(rf"(?P<line>[^:]*): ?(?P<hands>.+?) (?:(?P<how>always|never) (?P<action>.+)|(?P<mix>{_SHARE}.+))")
_SUPPOSITION = re.compile(rf"(?P<line>[^:]*): ?suppose {_SHARE}(?P<action>[^,]+)")


class Lock(NamedTuple):
    """At the decision after `line`, `hands` play by `mix`, or else are free to do anything but `forbidden`.

    With no `hands` it is a supposition: `mix` has one action's share of the range, and the solver picks the hands.
    """

    line: str
    hands: str
    mix: Mix | None = None
    forbidden: str = ""

    @property
    def supposed(self) -> bool:
        return not self.hands


def read_locks(label: str, text: str) -> list[Lock]:
    """
    >>> read_locks("Locks", "After check, bet 75%: top pair 30% call, 70% fold")
    [Lock(line='x b75', hands='top pair', mix={'c': 0.3, 'f': 0.7}, forbidden='')]
    """
    if len(text) > MAX_LOCK_CHARACTERS:
        raise refusal(
            "{label} is too long: the limit is {max_lock_characters:,} characters.",
            label=label,
            max_lock_characters=MAX_LOCK_CHARACTERS,
        )
    return [_lock(label, " ".join(row.split())) for row in plain(text).splitlines() if row.strip()]


def write_lock(line: str, rule: str, action: str) -> str:
    """
    >>> write_lock("", "top pair never", "b75"), write_lock("x", "suppose 2%", "allin")
    ('first: top pair never bet 75%', 'after check: suppose 2% all-in')
    """
    return f"{write_line(line)}: {rule} {write_action(action)}"


def write_line(line: str) -> str:
    return f"after {', '.join(map(write_action, line.split()))}" if line else START


def write_action(action: str) -> str:
    kind, size = Action.named(action)
    return f"{SPELLINGS[kind]} {100 * size:g}%" if size else SPELLINGS[kind]


def _lock(label: str, row: str) -> Lock:
    if found := _SUPPOSITION.fullmatch(row.lower().rstrip(".")):
        supposed = round(read_number(label, found[2]) / 100, 12)
        if not SMALLEST_SUPPOSED <= supposed <= 1 - SMALLEST_SUPPOSED:
            least, most = percent(SMALLEST_SUPPOSED), percent(1 - SMALLEST_SUPPOSED)
            raise refusal(
                "{label}: the share in {row} must be from {least} to {most}.",
                label=label,
                row=quoted(row),
                least=least,
                most=most,
            )
        return Lock(_line(found["line"]), "", FrozenDict({_actions(found["action"]): supposed}))
    if not (found := _LOCK.fullmatch(row.lower().rstrip("."))):
        raise refusal(
            "{label}: {row} is not a lock. Write one a line, like “{start}: whole range always check”, “after check: "
            "nothing never all-in”, “after all-in: set 70% call, 30% fold” or “after check: suppose 2% all-in”.",
            label=label,
            row=quoted(row),
            start=START,
        )
    line, hands = _line(found["line"]), found["hands"]
    if found["how"] == "never":
        return Lock(line, hands, forbidden=_actions(found["action"]))
    parts = re.split(_SHARE, found["mix"])[1:] if found["mix"] else ["100%", found["action"]]
    mix: dict[str, float] = {}
    for share, action in zip(parts[::2], map(_actions, parts[1::2]), strict=True):
        mix[action] = mix.get(action, 0) + read_number(label, share) / 100
    if abs(sum(mix.values()) - 1) > 1e-9:
        raise refusal(
            "{label}: the shares in {row} add up to {total:g}%, not 100%.",
            label=label,
            row=quoted(row),
            total=100 * sum(mix.values()),
        )
    return Lock(line, hands, FrozenDict(mix))


def _line(words: str) -> str:
    return _actions(re.sub(rf"^(?:after|{START}(?: to act)?|start)\b", "", words))


def _actions(words: str) -> str:
    words = re.sub(r"\b(check|call|fold|shove|jam)s\b", r"\1", words).replace(" and ", " ")
    return read_line(re.sub(r"\b(b|r)(?:et|aise)s? ?(?=\d)", r"\1", words))
