"""The only numbers in the table's model that are not counted exactly. They are fitted to real deals.

`make table-fit` finds them again, on tables that the tests and the benchmarks do not use.
"""

from typing import NamedTuple


class Fitted(NamedTuple):
    """Each is a change in the log of the odds against a hand."""

    # When one more card is gone from the deck: see `reads`.
    out: float
    paired_out: float
    weakening: float
    # With more than one opponent: see `pots`.
    crowd: float
    evening: float
    suited: float
    paired: float
    straight: float


FITTED = Fitted(
    out=0.146, paired_out=0.032, weakening=1.599, crowd=0.157, evening=0.272, suited=0.125, paired=0.075, straight=0.053
)
