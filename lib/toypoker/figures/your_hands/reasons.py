"""What is said of one verdict: what was done, what was better, and why."""

from ...charts.chart import Link
from ...notation import ALL_IN, CALL, CHECK, FOLD
from ...tables import percent, sentences
from ...tournament import Verdict
from ...tournament.played.verdicts import Grade
from ...tournament.shoves.blind_game import LIMP, RAISE
from ...tournament.table.seating import positions

DID = {
    FOLD: "You folded.",
    ALL_IN: "You shoved.",
    CALL: "You called.",
    CHECK: "You checked.",
    LIMP: "You limped.",
    RAISE: "You raised.",
}
BETTER = {
    FOLD: "A fold was better.",
    ALL_IN: "A shove was better.",
    CALL: "A call was better.",
    CHECK: "A check was better.",
    LIMP: "A limp was better.",
    RAISE: "A small raise was better.",
}
BETWEEN_BLINDS = {
    "": "It was folded to you.",
    LIMP: "The small blind limped.",
    RAISE: "The small blind raised to {size:.3g}bb.",
    f"{LIMP} {ALL_IN}": "The big blind shoved over your limp.",
    f"{RAISE} {ALL_IN}": "The big blind shoved over your raise.",
}
IN_CHIPS, UNDER_ICM, WITH_BOUNTIES = range(3)
WHY = {
    (True, IN_CHIPS): "A call needed {needed} equity, and {cards} had {equity}.",
    (True, UNDER_ICM): "A call needed {needed} equity, which ICM had moved from {chips}, and {cards} had {equity}.",
    (True, WITH_BOUNTIES): "A call needed {needed} equity ({chips} for chips, and {prizes} under ICM before the "
    "bounties), and {cards} had {equity}.",
    (False, IN_CHIPS): "A shove needed {needed} equity when called, and {cards} had {equity}.",
    (False, UNDER_ICM): "A shove needed {needed} equity when called, which ICM had moved from {chips}, and {cards} "
    "had {equity}.",
    (False, WITH_BOUNTIES): "A shove needed {needed} equity when called ({chips} for chips, and {prizes} under ICM "
    "before the bounties), and {cards} had {equity}.",
}
"""By whether the hero faced an all-in, and by what moved the price."""
CHAPTERS = {
    IN_CHIPS: Link("Push/fold at a table", "push_fold/full_table"),
    UNDER_ICM: Link("ICM and the price of a call", "icm/model", "The-price-of-a-call"),
    WITH_BOUNTIES: Link("Bounties", "icm/bounties"),
}
OF_THE_BLINDS = Link("Blind against blind", "push_fold/blind_battle")


def in_words(verdict: Verdict) -> str:
    better = BETTER[verdict.as_said(verdict.better)] * (verdict.grade == Grade.MISTAKE)
    close = "It is too close to call." * (verdict.grade == Grade.CLOSE)
    return sentences(_before(verdict), DID[verdict.as_said(verdict.action)], better, close, _why(verdict))


def chapter_for(verdict: Verdict) -> Link:
    return OF_THE_BLINDS if verdict.raise_to else CHAPTERS[_moved_by(verdict)]


def _before(verdict: Verdict) -> str:
    if verdict.raise_to:
        return BETWEEN_BLINDS[verdict.line].format(size=verdict.raise_to)
    hand, names = verdict.hand, positions(len(verdict.hand.players))
    seats = [seat for seat, action in enumerate(verdict.line.split()) if action == ALL_IN]
    if not seats:
        return "It was folded to you." if verdict.line else "You were first to act."
    rivals = ", ".join(f"{names[seat]} ({hand.stacks[seat] / hand.big_blind:.1f}bb)" for seat in seats)
    return f"These went all-in: {rivals}." if seats[1:] else f"The {rivals} went all-in."


def _moved_by(verdict: Verdict) -> int:
    if verdict.needed is None or verdict.needed_for_prizes is None or verdict.needed_for_chips is None:
        return IN_CHIPS
    needed, prizes, chips = (_share(x) for x in (verdict.needed, verdict.needed_for_prizes, verdict.needed_for_chips))
    return WITH_BOUNTIES if needed != prizes else UNDER_ICM if prizes != chips else IN_CHIPS


def _why(verdict: Verdict) -> str:
    if verdict.is_plain:
        return "That was plainly right."
    if verdict.equity is None or verdict.needed is None:
        model = "That is with a model of the flop, which has no betting." * (verdict.grade != Grade.RIGHT)
        return model if verdict.raise_to else "No showdown was at stake, so your cards hardly mattered."
    digits = int(_share(verdict.needed) == _share(verdict.equity))
    shares = {"needed": verdict.needed, "prizes": verdict.needed_for_prizes, "chips": verdict.needed_for_chips}
    said = {name: _share(share or 0, digits) for name, share in (shares | {"equity": verdict.equity}).items()}
    return WHY[verdict.faces_all_in, _moved_by(verdict)].format(cards=verdict.cards, **said)


def _share(share: float, digits: int = 0) -> str:
    """An all-in may gain though it loses every showdown, or lose though it wins them all."""
    return "over 100%" if share > 1 else percent(max(share, 0), digits)
