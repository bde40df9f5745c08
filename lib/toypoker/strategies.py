"""What the players do at one decision, as both the closed forms and the solver report it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from .frozen import FrozenDict
from .notation import Mix, line_in_words, read_line
from .tables import PrintsAsTable, Table, mix_in_words, percent, strategy_table

T = TypeVar("T")


@dataclass(frozen=True, repr=False, eq=False)
class Decision(PrintsAsTable, Mapping[str, Mix | None]):
    """Each hand's frequencies after `line`; None for a hand whose own earlier play never brings it here.

    `reach` is the share of all deals that arrive. Where it is 0, any frequencies are only a threat:
    the answer that keeps the opponent from coming this way.
    """

    line: str
    mixes: Mapping[str, Mix | None]
    reach: float

    @property
    def reached(self) -> bool:
        return self.reach > 0

    def __getitem__(self, hand: str | float) -> Mix | None:
        return self.mixes[hand if isinstance(hand, str) else f"{hand:.12g}"]

    def __iter__(self) -> Iterator[str]:
        return iter(self.mixes)

    def __len__(self) -> int:
        return len(self.mixes)

    def table(self) -> Table:
        how_often = f"{percent(self.reach)} of deals" if self.reached else "never reached"
        rows = [(hand, mix_in_words(mix)) for hand, mix in self.mixes.items()]
        return Table(("Hand", "Play"), rows, f"{line_in_words(self.line)} ({how_often})")


def frozen_mixes(mixes: Mapping[str, Mix | None]) -> Mapping[str, Mix | None]:
    return FrozenDict({hand: None if mix is None else FrozenDict(mix) for hand, mix in mixes.items()})


def at_line(by_line: Mapping[str, T], line: str) -> T:
    """Look up a line as typed, or say which lines go on from the last part of it that exists."""
    actions = read_line(line).split()
    if " ".join(actions) in by_line:
        return by_line[" ".join(actions)]
    while actions and " ".join(actions) not in by_line:
        actions.pop()
    near = [known for known in by_line if actions in (known.split(), known.split()[:-1])]
    raise ValueError(f"line {line!r} is not a decision in this game; the nearest are {near}")


@dataclass(frozen=True, repr=False)
class Play(PrintsAsTable):
    """Both players' strategies, and the share of the pot that each gets from them."""

    ev_ip: float
    decisions: Mapping[str, Decision]

    @property
    def ev_oop(self) -> float:
        """OOP's share of the pot."""
        return 1 - self.ev_ip

    def strategy(self, line: str = "") -> Decision:
        """The decision after `line`, such as "x" or "x b55"."""
        return at_line(self.decisions, line)

    def table(self) -> Table:
        reached = {
            line: {hand: mix for hand, mix in decision.items() if mix is not None}
            for line, decision in self.decisions.items()
            if decision.reached and any(mix and len(mix) > 1 for mix in decision.values())
        }
        return strategy_table(reached, f"IP gets {percent(self.ev_ip, 2)} of the pot, OOP {percent(self.ev_oop, 2)}")
