"""The ways in which one form of CFR differs from another."""

from dataclasses import dataclass

from ...checks import number, refusal
from ...frozen import settle
from ...language import say


@dataclass(frozen=True)
class Tricks:
    """Changes to plain CFR, which is `Tricks()`.

    - `turns`: OOP learns first, and IP then learns from OOP's new play.
    - `clip`: a regret that falls below 0 is lifted to 0.
    - `late`: the play after the t-th update counts t to this power in the average, from 0 to 10.
    - `discount`: early regrets fade.
    - `squares`: a hand plays in proportion to the squares of its regrets.
    - `caution`: the regret for a large bet counts for less than that for a small one. And a hand with no positive
      regret checks or folds, where it would mix evenly.
    """

    turns: bool = False
    clip: bool = False
    late: float = 0
    discount: bool = False
    squares: bool = False
    caution: bool = False

    def __post_init__(self) -> None:
        settle(self, late=float(number("late", self.late, say("a power from 0 to 10"), lambda power: 0 <= power <= 10)))
        for name, value in vars(self).items():
            if name != "late" and value not in (True, False):
                raise refusal("{name} must be True or False, not {value!r:.60}", name=name, value=value)


ALL_TRICKS = Tricks(turns=True, clip=True, late=3, discount=True, squares=True, caution=True)
FORMS_OF_CFR = {"cfr": Tricks(), "cfr+": Tricks(turns=True, clip=True, late=1), "library": ALL_TRICKS}
