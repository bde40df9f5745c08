"""The only numbers in the table's model that are not counted exactly. They are fitted to real deals.

`make table-fit` finds them again, on tables that the tests and the benchmarks do not use.
"""

from typing import NamedTuple


class Fitted(NamedTuple):
    """All but the last change the log of the odds against a hand."""

    # When one more card is gone from the deck: see `reads`.
    out: float = 0.148
    paired_out: float = 0.032
    weakening: float = 1.497
    # With more than one opponent: see `multiway`.
    crowd: float = 0.111
    evening: float = 0.234
    suited: float = 0.121
    paired: float = 0.032
    straight: float = 0.043
    ace: float = -0.102
    kicker: float = 0.074
    beaten: float = 0.808  # what a hand that has lost to one player still counts for against the next


FITTED = Fitted()
