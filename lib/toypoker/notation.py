"""Names of players, actions and lines, shared by the closed forms and the solver.

A line is the actions so far with spaces between: "" is the start, "x b55" is a check and a 55% bet.
"""

import re
from collections.abc import Mapping

OOP, IP = 0, 1
PLAYERS = ("OOP", "IP")
CHECK, CALL, FOLD, ALL_IN = "x", "c", "f", "allin"

Mix = Mapping[str, float]
"""One hand's frequencies at one decision, by action."""

Strategy = Mapping[str, Mapping[str, Mix | None]]
"""Line → hand → mix, for both players. None: this hand's own earlier play never brings it here."""


def sized(kind: str, size: float) -> str:
    """The name of a bet ("b") or a raise ("r"), in percent of the pot to six significant digits.

    >>> sized("b", 0.55), sized("r", 1 / 3)
    ('b55', 'r33.3333')
    """
    return f"{kind}{100 * float(size):.6g}"


def bet_name(size: float, stack: float) -> str:
    return ALL_IN if size >= stack else sized("b", size)


def read_line(text: str) -> str:
    """A line as people type it, in its standard form.

    >>> read_line("Check, B55% - All-in")
    'x b55 allin'
    """
    words = {"check": CHECK, "call": CALL, "fold": FOLD, "shove": ALL_IN, "jam": ALL_IN}
    text = re.sub(r"all[- ]in", ALL_IN, str(text).lower().replace("%", ""))
    return " ".join(words.get(word, word) for word in re.split(r"(?:[\s,/>→–]|(?<!\de)-)+", text) if word)


def read_player(name: str) -> int:
    if str(name).strip().upper() not in PLAYERS:
        raise ValueError(f'player must be "OOP" or "IP", not {name!r}')
    return PLAYERS.index(name.strip().upper())


def player_to_act(line: str) -> int:
    return len(line.split()) % 2


def action_in_words(action: str) -> str:
    """
    >>> [action_in_words(action) for action in ("x", "b123.1", "r50", "allin")]
    ['check', 'bet 1.231 pot', 'raise 0.5 pot', 'all-in']
    """
    fixed = {CHECK: "check", CALL: "call", FOLD: "fold", ALL_IN: "all-in"}
    return fixed.get(action) or f"{'bet' if action[0] == 'b' else 'raise'} {float(action[1:]) / 100:.4g} pot"


def line_in_words(line: str) -> str:
    """
    >>> line_in_words("x b55")
    'OOP after check, bet 0.55 pot'
    """
    history = ", ".join(map(action_in_words, line.split()))
    return f"{PLAYERS[player_to_act(line)]} {f'after {history}' if line else 'first to act'}"
