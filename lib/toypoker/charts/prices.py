"""Why an all-in was right or wrong, from a verdict's four equities: the hand's own, and those that were needed in all,
for the prizes alone and for chips.
"""

from collections.abc import Sequence

from ..language import say
from ..tables import percent
from .chart import Link

IN_CHIPS, UNDER_ICM, WITH_BOUNTIES = range(3)
WHY = {
    (True, IN_CHIPS): say("A call needs {needed} equity, and {cards} has {equity}."),
    (True, UNDER_ICM): say("A call needs {needed} equity with ICM ({chips} for chips), and {cards} has {equity}."),
    (True, WITH_BOUNTIES): say(
        "A call needs {needed} equity with the bounties ({prizes} with ICM alone, {chips} for chips), and {cards} has "
        "{equity}."
    ),
    (False, IN_CHIPS): say("When called, a shove needs {needed} equity, and {cards} has {equity}."),
    (False, UNDER_ICM): say(
        "When called, a shove needs {needed} equity with ICM ({chips} for chips, against the same callers), and "
        "{cards} has {equity}."
    ),
    (False, WITH_BOUNTIES): say(
        "When called, a shove needs {needed} equity with the bounties (against the same callers, {prizes} with ICM "
        "alone and {chips} for chips), and {cards} has {equity}."
    ),
}
"""By whether it is a call, and by what moved the price."""
CHAPTERS = {
    IN_CHIPS: Link(say("Push/fold at a table"), "push_fold/full_table"),
    UNDER_ICM: Link(say("ICM and the price of a call"), "icm/model", "The-price-of-a-call"),
    WITH_BOUNTIES: Link(say("Bounties"), "icm/bounties"),
}
OF_THE_BLINDS = Link(say("Blind against blind"), "push_fold/blind_battle")
TWO_SEATS = Link(say("Heads-up push/fold"), "push_fold/heads_up")


def price_in_words(cards: str, is_call: bool, equities: Sequence[float]) -> str:
    equity, needed, *_ = equities
    if needed <= 0 and not is_call and _moved_by(equities) == IN_CHIPS:
        return say(
            "A shove wins the pot at once so often that it needs no equity, and {cards} has {equity}.",
            cards=cards,
            equity=_share(equity),
        )
    digits = int(_share(needed) == _share(equity))
    said = zip(("equity", "needed", "prizes", "chips"), (_share(share, digits) for share in equities), strict=True)
    return WHY[is_call, _moved_by(equities)].format(cards=cards, **dict(said))


def chapter_on(equities: Sequence[float]) -> Link:
    return CHAPTERS[_moved_by(equities) if equities else IN_CHIPS]


def _moved_by(equities: Sequence[float]) -> int:
    _, needed, prizes, chips = map(_share, equities)
    return WITH_BOUNTIES if needed != prizes else UNDER_ICM if prizes != chips else IN_CHIPS


def _share(share: float, digits: int = 0) -> str:
    """An all-in may gain though it loses every showdown, or lose though it wins them all."""
    return say("over 100%") if share > 1 else percent(max(share, 0), digits)
