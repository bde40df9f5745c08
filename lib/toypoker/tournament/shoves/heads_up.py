"""The equilibrium of heads-up push/fold: the small blind shoves or folds, and the big blind calls or folds."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...cards import HANDS, combos
from ...cards.ranges import share_of_deals
from ...cards.starting_hands import TOTAL_COMBOS
from ...frozen import FrozenDict
from ...solver.linear_program import LinearProgram
from ...tables import PrintsAsTable, Table, percent, signed
from .replies import best_reply, blinds, matchups

ROUNDING = 1e-11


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
            ("SB shoves", percent(self.shove_share, 2), mixed_in_words(self.shove)),
            ("BB calls", percent(self.call_share, 2), mixed_in_words(self.call)),
        ]
        stack, ante, value = self.stack, self.ante, signed(self.value, 4)
        title = f"At {stack:g}bb, worth {value}bb a hand to the SB"
        if ante:
            title = f"At {stack:g}bb with an ante of {ante:g}, worth {value}bb a hand to the SB"
        return Table(("Equilibrium", "Share of hands", "Mixed hands"), rows, title)


def mixed_in_words(hands: Mapping[str, float]) -> str:
    """
    >>> mixed_in_words({"AA": 1, "43s": 0.71234, "32o": 0, "T5s": 0.0002})
    '43s 71.2%, T5s 0.02%'
    """
    mixed = {hand: share for hand, share in hands.items() if 0 < share < 1}
    return ", ".join(f"{hand} {percent(p, 1 if 0.001 < p < 0.999 else 2)}" for hand, p in mixed.items()) or "none"


def push_fold(stack: float, ante: float = 0) -> PushFold:
    """Solve the game exactly, with card removal. Each player posts the `ante`, in big blinds.

    `stack` is the shorter stack, at most 1,000bb, with the blind and the ante still in it.

    >>> nash = push_fold(stack=10)
    >>> round(nash.value, 4), round(nash.shove_share, 4), round(nash.call_share, 4), nash.shove["K2o"]
    (-0.0454, 0.5828, 0.3738, 1.0)
    """
    chips, small, big = blinds(stack, ante)
    program = LinearProgram()
    # Count from winning every big blind. A fold gives up both blinds, and each calling hand takes something back.
    # The unknowns are how often to fold: with all costs positive, the simplex method needs half the time.
    folds = [program.add_variables(1, cost=combos(hand) * (small + big))[0] for hand in HANDS]
    rows = []
    for hand, meets, leads in zip(HANDS, *matchups(), strict=True):
        (taken_back,) = program.add_variables(1, cost=combos(hand))
        missed = [-big * meet - chips * lead for meet, lead in zip(meets, leads, strict=True)]
        rows.append(program.add_row(dict(zip(folds, missed, strict=True)) | {taken_back: -1}, sum(missed)))
    for fold in folds:
        program.add_row({fold: 1}, 1)

    solution, duals = program.solve()
    value = big - sum(cost * x for cost, x in zip(program.costs, solution, strict=True)) / TOTAL_COMBOS
    shove = FrozenDict({hand: _frequency(1 - solution[fold]) for hand, fold in zip(HANDS, folds, strict=True)})
    call = FrozenDict({hand: _frequency(-duals[row] / combos(hand)) for hand, row in zip(HANDS, rows, strict=True)})
    gap = best_reply(stack, call=call, ante=ante).value + best_reply(stack, shove=shove, ante=ante).value
    return PushFold(chips, float(ante), value, shove, call, max(0.0, gap / 2))


def _frequency(share: float) -> float:
    return 0.0 if share < ROUNDING else 1.0 if share > 1 - ROUNDING else share
