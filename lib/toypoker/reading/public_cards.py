"""Reading the cards that may open a street of a toy game, as people type them."""

import re
from dataclasses import dataclass, field
from typing import Any

from ..checks import InputError, doubt
from ..notation import is_card, read_line
from .amounts import read_number
from .text import lines_of, quoted
from .toy_games import WEIGHT, read_rank

EXAMPLE = "hit 9: J becomes A; miss 35"
LONGEST_NAME = 16

_RANK = r"(?:[akqjt]|\d+)"
_BECOMES = r"(?: ?(?:[-=]*>|[→⇒=]) ?| (?:becomes?|is|(?:turns )?(?:in)?to) (?:an )?)"
# After a number a comma may end a weight, so only letters are parted by one, or by nothing.
_AND = r"(?: and | ?[&+] ?|(?<=[akqjt])(?:, ?|(?=[akqjt])))"
_HEADER = r"\A(?:card|name)s?\t[^\d\n]*\n"
_PARTS = {
    "change": rf"(?P<hands>{_RANK}(?:{_AND}{_RANK})*){_BECOMES}(?P<rank>\w+)\b",
    "weight": rf"(?P<amount>{WEIGHT})(?!\w)(?P<percent> ?%)?(?: (?:outs?|cards?)\b)?",
    "word": r"[\w♠♥♦♣]+(?:-[^\W\d]+)*",
    "end": r"[;,|\n。]|\.(?!\d)",
    "gap": r"[ \t:=()\[\]{}\"'“”‘’•]|-(?= )",
    "other": r"\S+",
}
_PART = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PARTS.items()))


@dataclass
class _Card:
    words: list[str] = field(default_factory=list)
    weight: float | None = None
    in_percent: bool = False
    changes: dict[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return "_".join(self.words).replace("-", "_")

    def has_room_for(self, kind: str, text: str, last: str) -> bool:
        if kind == "word":
            return text not in ("become", "becomes") and (last == "word" or not self.words)
        return kind == "change" or (kind == "weight" and self.weight is None)


def read_cards(label: str, text: str) -> dict[str, Any]:
    """`Street`'s `cards` and `becomes`. Each card has a name, a weight, and the hands that it changes.

    >>> read_cards("Cards", "Flush card 9 (J -> A), blank 35")
    {'cards': {'flush_card': 9.0, 'blank': 35.0}, 'becomes': {'flush_card': {'J': 'A'}}}
    """
    typed = re.sub(_HEADER, "", "\n".join(lines_of(label, text)))
    if comma := re.search(r"(?<![\d.])\d+,\d+(?=%|$|[;:\n])", typed):
        raise InputError(f"{label}: the comma in {quoted(comma[0])} is unclear. Use a point, or add a space after it.")
    cards = [] if typed in ("none", "no", "-") else _parted(label, typed)
    for card in cards:
        _check_name(label, card, [other.name for other in cards])
    _check_weights(label, cards)
    weights = {card.name: 1 if card.weight is None else card.weight for card in cards}
    return {"cards": weights, "becomes": {card.name: card.changes for card in cards if card.changes}}


def _parted(label: str, typed: str) -> list[_Card]:
    """A name opens a card, or in a list such as "9 hit, 35 miss", a weight does."""
    cards: list[_Card] = []
    last, weights_first = "end", bool(re.match(rf"\W*{WEIGHT}(?!\w)", typed))
    for part in _PART.finditer(typed):
        kind = part.lastgroup or ""
        if kind == "gap" or part[0] == "and":
            continue
        if kind == ("weight" if weights_first else "word") and (weights_first or last != "word"):
            cards.append(_Card())
        if kind != "end" and not (cards and cards[-1].has_room_for(kind, part[0], last)):
            raise InputError(f"{label}: {quoted(part[0])} is unclear here. Write the cards like “{EXAMPLE}”.")
        if kind == "word":
            cards[-1].words.append(part[0])
        elif kind == "weight":
            cards[-1].weight, cards[-1].in_percent = read_number(label, part["amount"]), bool(part["percent"])
        elif kind == "change":
            for hand in (read_rank(label, name) for name in re.findall(_RANK, part["hands"].replace(" and ", " "))):
                if hand in cards[-1].changes:
                    raise InputError(f"{label}: {quoted(cards[-1].name)} changes {hand} twice.")
                cards[-1].changes[hand] = read_rank(label, part["rank"])
        last = kind
    return cards


def _check_name(label: str, card: _Card, names: list[str]) -> None:
    if not card.name:
        raise InputError(f"{label}: each card needs a name, as in “{EXAMPLE}”.")
    if card.weight is None and re.fullmatch(_RANK, card.words[0]):
        raise InputError(f"{label}: {quoted(' '.join(card.words))} is unclear. Write each change like “J becomes A”.")
    if len(card.name) > LONGEST_NAME:
        raise InputError(
            f"{label}: {quoted(' '.join(card.words))} is too long a name. Use {LONGEST_NAME} letters at most."
        )
    if not is_card(read_line(card.name)):
        raise InputError(f"{label}: {quoted(card.name)} is the name of an action. Give the card another.")
    if names.count(card.name) > 1:
        raise InputError(f"{label} names {quoted(card.name)} twice.")


def _check_weights(label: str, cards: list[_Card]) -> None:
    bare, total = [card.name for card in cards if card.weight is None], sum(card.weight or 0 for card in cards)
    if 0 < len(bare) < len(cards):
        raise InputError(f"{label}: {quoted(bare[0])} has no weight. Give one to each card, as in “{EXAMPLE}”.")
    if len({card.in_percent for card in cards}) > 1:
        raise InputError(f"{label}: some cards have a percentage and others do not. Give one to each, or to none.")
    if cards and cards[0].in_percent and abs(total - 100) > 1:
        raise InputError(
            f"{label}: the chances add up to {total:g}%, not 100%. List the cards that change nothing too."
        )
    if cards and not bare and not total:
        raise InputError(f"{label}: no card can fall. Give at least one a weight above 0.")
    if bare[1:]:
        doubt(f"{label}: with no weights, the cards are equally likely.")
