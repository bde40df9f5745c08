"""The last stand for survival: the chance of having chips after a number of hands. Play goes on after a double-up.

Inside this module stacks are counted in small blinds, so a blind is 1 or 2.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from ...checks import number, whole
from ...language import say
from .stakes import Row, Stakes, range_odds
from .stand import BLINDS, Stand, Turn, schedule

MAX_HANDS = 300

Chances = Sequence[float]
"""The chance of lasting, by stack. A stack beyond the end of the list can fold its way there."""


@dataclass(frozen=True, repr=False)
class Survival(Stand):
    """A `Stand` whose value is the chance of having chips after `hands` hands."""

    hands: int

    TITLE = say("The best play survives {:.2%} of the time")

    def _worth(self, fixed: Mapping[str, float]) -> float:
        shoved = range_odds(fixed)
        stack, blind = self._start()
        chances: Chances = [0.0]
        for hand in reversed(range(self.hands)):
            posted = 3 - blind if hand % 2 else blind
            chances = _step_back(chances, posted, lambda stakes: stakes.playing(shoved))
        return _chance(chances, stack)

    def _play(self, turn: Turn) -> float:
        stack, blind = self._start()
        for later in reversed(range(self.hands)):
            if (stakes := _best_stakes(stack, blind, later)) is None:
                break
            outcome = turn(stakes, stack <= blind)
            stack = stack - blind if outcome == "fold" else 2 * stack if outcome == "win" else stack
            if outcome == "lose" or stack <= 0:
                return 0.0
            blind = 3 - blind
        return 1.0

    def _start(self) -> tuple[int, int]:
        return int(2 * self.rows[0].stack), int(2 * BLINDS[self.rows[0].blind])


def survival(stack: float, hands: int, first: str = "SB") -> Survival:
    """Maximise the chance of having chips after `hands` hands, at most 300. The opponent always covers you.

    The stack is a multiple of half a big blind. The best play depends only on the stack, the blind and the
    hands to go, so after a double-up, ask again.

    >>> [round(survival(stack=9, hands=hands).value, 4) for hands in (11, 12, 30)]
    [1.0, 0.6515, 0.3923]
    """
    folding, hands = schedule(stack, first), whole("hands", hands, 1, MAX_HANDS)
    number("stack", stack, say("a multiple of half a big blind"), lambda chips: 2 * chips == int(2 * chips))
    rows = []
    for hand, (blind, chips) in enumerate(folding[:hands], start=1):
        posted = int(2 * BLINDS[blind])
        rows.append(Row(hand, blind, chips, _stakes(_best(hands - hand, 3 - posted), int(2 * chips), posted)))
    return Survival(rows[0].value, tuple(rows), hands)


@cache
def _best(hands: int, blind: int) -> Chances:
    """The best chances of lasting this many hands, starting with this blind."""
    return _step_back(_best(hands - 1, 3 - blind), blind, Stakes.best) if hands else [0.0]


@cache
def _best_stakes(stack: int, blind: int, later: int) -> Stakes | None:
    """None if the stack is safe."""
    after = _best(later, 3 - blind)
    return _stakes(after, stack, blind) if stack - blind < len(after) else None


def _step_back(after: Chances, blind: int, policy: Callable[[Stakes], float]) -> Chances:
    """The chances one hand earlier. A stack that the blind would finish has no use for a policy."""
    stacks = range(1, len(after) + blind)
    return [0.0, *((policy if stack > blind else Stakes.best)(_stakes(after, stack, blind)) for stack in stacks)]


def _stakes(after: Chances, stack: int, blind: int) -> Stakes:
    return Stakes(_chance(after, 2 * stack), _chance(after, stack), 0.0, _chance(after, max(0, stack - blind)))


def _chance(chances: Chances, stack: int) -> float:
    return chances[stack] if stack < len(chances) else 1.0
