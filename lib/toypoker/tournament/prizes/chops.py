"""A deal: the players who are left share out the prizes, and perhaps play on for a little."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from ...checks import number, positive
from ...language import say
from ...tables import PrintsAsTable, Table, in_full
from .chip_model import icm, seats_and_field
from .seats import prize_ladder


@dataclass(frozen=True, repr=False)
class Chop(PrintsAsTable):
    """What each player takes now, `by_icm` or `by_chips`. Each adds up to `shared`. The winner gets the rest later."""

    stacks: Sequence[float]
    by_icm: Sequence[float]
    by_chips: Sequence[float]
    shared: float

    def table(self) -> Table:
        rows = [*zip(self.stacks, self.by_icm, self.by_chips, strict=True), (sum(self.stacks), *[self.shared] * 2)]
        names = [*map(str, range(1, len(rows))), say("Total")]
        cells = [(name, *map(in_full, row)) for name, row in zip(names, rows, strict=True)]
        return Table((say("Player"), say("Chips"), say("ICM deal"), say("Chip chop")), cells)


def chop(stacks: Iterable[float], prizes: Iterable[float], left_to_play_for: float = 0, round_to: float = 0.01) -> Chop:
    """Two ways to share the prizes. The chip chop pays everyone the last prize, and divides the rest by chips.

    The money `left_to_play_for` comes out of the first prize. Amounts are multiples of `round_to`, except where that
    would change the total, or take a player below the last prize or above the first.

    >>> chop([50, 30, 20], [500, 300, 200], left_to_play_for=100, round_to=5)
    Player  Chips  ICM deal  Chip chop
    1       50     335       350
    2       30     295       290
    3       20     270       260
    Total   100    900       900
    """
    chips, _ = seats_and_field(stacks, ())
    pay, unit = [*map(_as_written, prize_ladder(prizes, len(chips)))], _as_written(positive("round_to", round_to))
    most = most_to_play_for(pay)
    allowed = say("from 0 to the gap between the first two prizes, {most}", most=in_full(float(most)))
    pay[0] -= _as_written(number("left_to_play_for", left_to_play_for, allowed, lambda x: 0 <= _as_written(x) <= most))
    per_chip = (sum(pay) - len(pay) * pay[-1]) / sum(map(Fraction, chips))
    by_icm = [*map(Fraction, icm([*map(float, chips)], [*map(float, pay)]))]
    by_chips = [pay[-1] + per_chip * Fraction(stack) for stack in chips]
    return Chop(tuple(chips), _rounded(by_icm, pay, unit), _rounded(by_chips, pay, unit), float(sum(pay)))


def most_to_play_for(prizes: Sequence[float | Fraction]) -> Fraction:
    """With any more, what is left of the first prize would be less than the second."""
    return _as_written(prizes[0]) - _as_written(prizes[:2][-1])


def shares_of_a_pool(percentages: Sequence[float], pool: float) -> list[float]:
    """
    >>> shares_of_a_pool([62.5, 37.5], 99.99)
    [62.49, 37.5]
    """
    return [float(round(_as_written(share) * _as_written(pool) / 100, 2)) for share in percentages]


def _as_written(amount: float | Fraction) -> Fraction:
    """0.1 is a tenth here, or cents would not add up."""
    return Fraction(str(amount))


def _rounded(shares: Sequence[Fraction], prizes: Sequence[Fraction], unit: Fraction) -> tuple[float, ...]:
    """Round everyone down, and then those who lost most by it back up, for as long as the money lasts."""
    paid = [max(prizes[-1], share // unit * unit) for share in shares]
    spare = sum(prizes) - sum(paid)
    for seat in sorted(range(len(paid)), key=lambda seat: paid[seat] - shares[seat]):
        ceiling = prizes[0] if shares[seat] <= prizes[0] * (1 + Fraction(1, 10**12)) else sum(prizes)
        extra = min(spare, min((paid[seat] // unit + 1) * unit, ceiling) - paid[seat])
        paid[seat] += extra
        spare -= extra
    return tuple(map(float, paid))
