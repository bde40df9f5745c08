"""The EV of each action for each hand at one decision."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...language import say
from ...notation import action_in_words
from ...strategies import ByHand
from ...tables import Table

TIE = 1e-7
HEAD = (say("Hand"), say("Best"), "EV", say("Other actions"))
NO_EV = say("no EV")
WHY_NO_EV = say("An action that the range hardly takes has no EV, since nothing pins down the reply.")

Evs = Mapping[str, float | None]
"""One hand's EVs at one decision, by action."""


def known(evs: Evs | None) -> dict[str, float]:
    return {action: ev for action, ev in (evs or {}).items() if ev is not None}


@dataclass(frozen=True, repr=False, eq=False)
class ActionValues(ByHand[Evs | None]):
    """Hand → action → EV in pots, counting what the hand has already bet as lost if it folds.

    An EV is None if the reply to the action is not pinned down: no hand takes the action, so a solve may answer it
    with anything that deters it. A reply that is locked, or given to `evaluate` or `best_response`, is pinned down.
    A hand is None if the opponent never comes this way, or only in such a reply: there is no range to measure against.

    After the action the hand follows the strategy. Where that never takes it, it plays the best action that has an EV.
    """

    def best(self, hand: str | float) -> tuple[str, ...]:
        """Of the actions that have an EV, those with the highest. More than one is a tie, to within 1e-7 of the pot."""
        values = known(self[hand])
        return tuple(action for action, value in values.items() if value >= max(values.values()) - TIE)

    def rows(self) -> list[Sequence[str]]:
        rows: list[Sequence[str]] = []
        for hand, evs in self.items():
            if evs is not None:
                values = known(evs)
                best = self.best(hand)
                words = " = ".join(map(action_in_words, best))
                words = say("{actions} (a tie)", actions=words) if best[1:] else words
                others = sorted(set(values) - set(best), key=lambda action: (-round(values[action], 7), action))
                others += [action for action in evs if action not in values]
                rest = " · ".join(f"{action_in_words(action)}: {_ev(evs[action])}" for action in others)
                rows.append((hand, words, _ev(values[best[0]]) if best else "", rest))
        return rows

    def table(self) -> Table:
        rows = self.rows()
        return Table(
            HEAD, rows, self.situation if rows else say("{situation} (never reached)", situation=self.situation)
        )


def _ev(value: float | None) -> str:
    return NO_EV if value is None else f"{round(round(value, 9), 3) + 0:.3f}".replace("-", "−")
