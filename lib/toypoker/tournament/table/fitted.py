"""The only numbers in the table's model that are not counted exactly. They are fitted to real deals.

`make table-fit` finds them again, on tables that the tests and the benchmarks do not use.
"""

from typing import NamedTuple


class Fitted(NamedTuple):
    """All but the last change the log of the odds against a hand."""

    # When one more card is gone from the deck: see `reads`.
    out: float
    paired_out: float
    weakening: float
    # With more than one opponent: see `multiway`.
    crowd: float
    evening: float
    suited: float
    paired: float
    straight: float
    ace: float
    kicker: float
    beaten: float  # what a hand that has lost to one player still counts for against the next


FITTED = Fitted(
    out=0.148,
    paired_out=0.032,
    weakening=1.497,
    crowd=0.111,
    evening=0.234,
    suited=0.121,
    paired=0.032,
    straight=0.043,
    ace=-0.102,
    kicker=0.074,
    beaten=0.808,
)
