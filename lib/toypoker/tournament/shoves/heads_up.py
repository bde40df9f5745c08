"""The equilibrium of heads-up push/fold: the small blind shoves or folds, and the big blind calls or folds."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...cards import HANDS
from ...cards.ranges import share_of_deals
from ...frozen import FrozenDict
from ...language import say
from ...notation import ALL_IN, CALL
from ...tables import PrintsAsTable, Table, percent, signed
from .battle import blind_battle


@dataclass(frozen=True, repr=False)
class PushFold(PrintsAsTable):
    """`shove` and `call` map each of the 169 hands to its frequency. `value` is the small blind's net bb a hand.

    `exploitability` is the mean gain of the two best replies, in bb, computed apart from the LP.
    """

    stack: float
    ante: float
    value: float
    shove: Mapping[str, float]
    call: Mapping[str, float]
    exploitability: float

    @property
    def shove_share(self) -> float:
        """The shoving range as a share of all 1,326 combinations."""
        return share_of_deals(self.shove)

    @property
    def call_share(self) -> float:
        """The calling range, likewise."""
        return share_of_deals(self.call)

    def table(self) -> Table:
        rows = [
            (say("SB shoves"), percent(self.shove_share, 2), mixed_in_words(self.shove)),
            (say("BB calls"), percent(self.call_share, 2), mixed_in_words(self.call)),
        ]
        stack, ante, value = self.stack, self.ante, signed(self.value, 4)
        title = say("At {stack:g}bb, worth {value}bb a hand to the SB", stack=stack, value=value)
        if ante:
            title = say(
                "At {stack:g}bb with an ante of {ante:g}, worth {value}bb a hand to the SB",
                stack=stack,
                ante=ante,
                value=value,
            )
        return Table((say("Equilibrium"), say("Share of hands"), say("Mixed hands")), rows, title)


def mixed_in_words(hands: Mapping[str, float]) -> str:
    """
    >>> mixed_in_words({"AA": 1, "43s": 0.71234, "32o": 0, "T5s": 0.0002})
    '43s 71.2%, T5s 0.02%'
    """
    mixed = {hand: share for hand, share in hands.items() if 0 < share < 1}
    return ", ".join(f"{hand} {percent(p, 1 if 0.001 < p < 0.999 else 2)}" for hand, p in mixed.items()) or "none"


def push_fold(stack: float, ante: float = 0) -> PushFold:
    """Solve the game exactly, with card removal. It is `blind_battle` with no limp and no small raise.

    Each player posts the `ante`, in big blinds. `stack` is the shorter stack, at most 1,000bb, with the blind and the
    ante still in it.

    >>> nash = push_fold(stack=10)
    >>> round(nash.value, 4), round(nash.shove_share, 4), round(nash.call_share, 4), nash.shove["K2o"]
    (-0.0454, 0.5828, 0.3738, 1.0)
    """
    battle = blind_battle(stack, raise_to=None, limp=False, ante=ante)
    calls = battle.hands(f"{ALL_IN} {CALL}") if ALL_IN in battle.lines else dict.fromkeys(HANDS, 1.0)  # or is all-in
    return PushFold(
        battle.stack, float(ante), battle.value, battle.hands(ALL_IN), FrozenDict(calls), battle.exploitability
    )
