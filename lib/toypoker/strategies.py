"""What the players do at one decision, as both the closed forms and the solver report it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, TypeVar

from .checks import InputError, keyed, non_negative, refusal
from .frozen import FrozenDict
from .language import say
from .notation import IP, PLAYERS, Mix, is_card, read_line, read_player, situation_in_words
from .tables import PrintsAsTable, Table, mix_in_words, percent

T = TypeVar("T")

HARDLY_EVER = 1e-7
"""A share of the deals too small for a solve to settle what is done in it."""
HARDLY_HERE = say("hardly ever gets here")
SMALLEST_SUPPOSED = 0.001
"""The least share of a range that may be supposed to take an action, or not to."""

Hands = str | float | Iterable[str | float] | Mapping[Any, float]


class UnknownHandError(InputError, KeyError):
    __str__ = InputError.__str__  # a KeyError would put its message in quotes


def some_of(hands: Collection[str]) -> str:
    return ", ".join(list(hands)[:12]) + (", ..." if len(hands) > 12 else "")


@dataclass(frozen=True, repr=False, eq=False)
class ByHand(PrintsAsTable, Mapping[str, T]):
    """Something for each of `player`'s hands at the decision after `line`. A numbered hand may be given as a number."""

    line: str
    by_hand: Mapping[str, T]
    player: int = field(kw_only=True)

    @property
    def situation(self) -> str:
        return situation_in_words(self.player, self.line)

    def __getitem__(self, hand: str | float) -> T:
        return self.by_hand[self._spelt(hand)]

    def _spelt(self, hand: str | float) -> str:
        return hand if isinstance(hand, str) else f"{float(hand):.12g}"

    def __iter__(self) -> Iterator[str]:
        return iter(self.by_hand)

    def __len__(self) -> int:
        return len(self.by_hand)


@dataclass(frozen=True, repr=False, eq=False)
class Decision(ByHand[Mix | None]):
    """Each hand's frequencies after `line`; None for a hand whose own earlier play never brings it here.

    `arrivals` is the share of all deals that get here with each hand. If none do, any frequencies
    are only a threat: the answer that keeps the opponent from coming this way.
    """

    arrivals: Mapping[str, float]

    @property
    def reach(self) -> float:
        """The share of all deals that get here."""
        return sum(self.arrivals.values())

    @property
    def reached(self) -> bool:
        return self.reach > 0

    def advice(self, hand: str | float) -> Mix | None:
        """The hand's frequencies, or None if others get here and it does not, or hardly."""
        return None if self.reached and self.arrivals[self._spelt(hand)] < HARDLY_EVER else self[hand]

    def in_words(self, hand: str | float) -> str:
        return HARDLY_HERE if 0 < self.arrivals[self._spelt(hand)] < HARDLY_EVER else mix_in_words(self.advice(hand))

    def overall(self, hands: Hands | None = None) -> Mix | None:
        """The frequencies of the whole range, or of some of its hands together; None if they never get here.

        Give one hand or several: "A", 12, "A, Q" or [11, 12]. On a board, give ranges or made hands: "top pair".
        A weight, as in {"A": 0.5, "Q": 1} or "AA:0.5, KK", counts that part of what gets here with the hand.
        """
        totals: defaultdict[str, float] = defaultdict(int)
        for hand, weight in (dict.fromkeys(self, 1) if hands is None else self._chosen(hands)).items():
            for action, share in (self[hand] or {}).items():
                totals[action] += share * weight * self.arrivals[hand]
        whole = sum(totals.values())
        return FrozenDict({action: total / whole for action, total in totals.items()}) if whole > 0 else None

    def _chosen(self, hands: Hands) -> Mapping[str, float]:
        """With their weights. As in a range, a later part overrides an earlier one."""
        if isinstance(given := keyed(hands), Mapping):
            parts = [(part, non_negative(f"hands[{part!r}]", weight)) for part, weight in given.items()]
        else:
            parts = [
                (part, 1) for part in ([given] if isinstance(given, str) or not isinstance(given, Iterable) else given)
            ]
        return {hand: weight * own for part, weight in parts for hand, own in self._named(part).items()}

    def _named(self, typed: Any) -> Mapping[str, float]:
        """With their weights. A number is one hand, but letters may run together, as in "AQ"."""
        text = self._spelt(typed)
        words = [text] if text in self.by_hand else re.findall(r"[\d.]+|[^\s,;]", text.upper())
        if not re.fullmatch(r"[\d.]+", text) and not set(words) <= set(self) and set(text) <= set(self):
            words = list(text)
        if missing := [word for word in words if word not in self.by_hand]:
            unknown = missing[0] if missing[0].isalnum() else text
            raise UnknownHandError(
                say(
                    "{situation} never holds {unknown}; its hands are {value}",
                    situation=self.situation,
                    unknown=unknown,
                    value=some_of(self),
                )
            )
        return dict.fromkeys(words, 1)

    @property
    def headline(self) -> str:
        situation, share = self.situation, percent(self.reach)
        return (
            say("{situation} ({share} of deals)", situation=situation, share=share)
            if self.reached
            else say("{situation} (never reached)", situation=situation)
        )

    def table(self) -> Table:
        return Table((say("Hand"), say("Play")), [(hand, self.in_words(hand)) for hand in self], self.headline)


def as_data(value: Any) -> Any:
    """Mappings, lists, text and numbers, in the types that JSON has. A game or a street becomes its arguments."""
    if isinstance(value, Mapping):
        return {key: as_data(part) for key, part in value.items()}
    if is_dataclass(value):
        return {part.name: as_data(getattr(value, part.name)) for part in fields(value) if part.init}
    if isinstance(value, list | tuple):
        return [as_data(part) for part in value]
    return value if isinstance(value, str | int | None) else float(value)


def at_line(by_line: Mapping[str, T], line: str) -> T:
    """Look up a line as typed, or say which lines go on from the last part of it that exists."""
    actions = read_line(line).split()
    if " ".join(actions) in by_line:
        return by_line[" ".join(actions)]
    while actions and " ".join(actions) not in by_line:
        actions.pop()
    near = [known for known in by_line if _is_next(known.split(), actions, by_line)]
    card = say("; a card that falls is a word of the line") * any(is_card(known.split()[-1]) for known in near if known)
    raise refusal(
        "line {line!r} is not a decision in this game; the nearest are {near}{card}", line=line, near=near, card=card
    )


def _is_next(words: list[str], start: list[str], known: Collection[str]) -> bool:
    """Whether `words` are `start`, or the first known line on some way from it: a card may come between."""
    between = (" ".join(words[:length]) for length in range(len(start) + 1, len(words)))
    return words[: len(start)] == start and not any(line in known for line in between)


@dataclass(frozen=True, repr=False)
class Play(PrintsAsTable):
    """Both players' strategies, and the share of the pot that each gets from them."""

    ev_ip: float
    decisions: Mapping[str, Decision]

    @property
    def ev_oop(self) -> float:
        """OOP's share of the pot."""
        return 1 - self.ev_ip

    def ev(self, player: str) -> float:
        """The share of "OOP" or "IP"."""
        return self.ev_ip if read_player(player) == IP else self.ev_oop

    @property
    def headline(self) -> str:
        return say(
            "IP gets {ev_ip} of the pot, OOP {ev_oop}", ev_ip=percent(self.ev_ip, 2), ev_oop=percent(self.ev_oop, 2)
        )

    def strategy(self, line: str = "") -> Decision:
        """The decision after `line`, such as "x" or "x b55"."""
        return at_line(self.decisions, line)

    def choices(self) -> list[Decision]:
        """The decisions at which some hand has a choice to make."""
        return [d for d in self.decisions.values() if any(mix and len(mix) > 1 for mix in d.values())]

    def to_dict(self) -> dict[str, Any]:
        """Plain data, for `json.dump`. Its "strategy" is line → hand → action → frequency, as `evaluate` takes it."""
        return {"ev_ip": float(self.ev_ip), "ev_oop": float(self.ev_oop), "strategy": as_data(self.decisions)}

    def to_rows(self) -> list[dict[str, Any]]:
        """A row for each action of each hand that gets to a decision, for `pandas.DataFrame` or `csv.DictWriter`.

        `reach` is the share of all deals that get to the line with that hand. A solution's rows also have the `ev`.
        """
        return [
            {"line": line, "player": PLAYERS[decision.player], "hand": hand, "action": action}
            | {"frequency": float(frequency), "reach": float(decision.arrivals[hand])}
            for line, decision in self.decisions.items()
            for hand, mix in decision.items()
            for action, frequency in (mix or {}).items()
        ]

    def table(self) -> Table:
        rows = [
            ("" if i else decision.situation, hand, decision.in_words(hand))
            for decision in self.choices()
            if decision.reached
            for i, hand in enumerate(hand for hand, mix in decision.items() if mix is not None)
        ]
        return Table((say("Decision"), say("Hand"), say("Play")), rows, self.headline)
