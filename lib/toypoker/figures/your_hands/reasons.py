"""What is said of one verdict: what was done, what was better, and why."""

from collections.abc import Iterator

from ...charts.chart import Link
from ...histories import MoveKind
from ...notation import ALL_IN, CALL, CHECK, FOLD
from ...tables import percent, sentences
from ...tournament import Verdict
from ...tournament.played.first_moves import Taken
from ...tournament.played.verdicts import Grade, positions_in
from ...tournament.shoves.blind_game import LIMP, RAISE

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
    (True, UNDER_ICM): "A call needed {needed} equity with ICM ({chips} for chips), and {cards} had {equity}.",
    (True, WITH_BOUNTIES): "A call needed {needed} equity with the bounties ({prizes} with ICM alone, {chips} for "
    "chips), and {cards} had {equity}.",
    (False, IN_CHIPS): "At showdown a shove needed {needed} equity, and {cards} had {equity}.",
    (False, UNDER_ICM): "At showdown a shove needed {needed} equity with ICM ({chips} for chips), and {cards} had "
    "{equity}.",
    (False, WITH_BOUNTIES): "At showdown a shove needed {needed} equity with the bounties ({prizes} with ICM alone, "
    "{chips} for chips), and {cards} had {equity}.",
}
"""By whether it is a call, and by what moved the price."""
CHAPTERS = {
    IN_CHIPS: Link("Push/fold at a table", "push_fold/full_table"),
    UNDER_ICM: Link("ICM and the price of a call", "icm/model", "The-price-of-a-call"),
    WITH_BOUNTIES: Link("Bounties", "icm/bounties"),
}
OF_THE_BLINDS = Link("Blind against blind", "push_fold/blind_battle")


def in_words(verdict: Verdict) -> str:
    better = BETTER[verdict.as_said(verdict.better)] * (verdict.grade == Grade.MISTAKE)
    close = "It is too close to tell which was better." * (verdict.grade == Grade.CLOSE)
    return sentences(*_betting(verdict), better, close, _why(verdict))


def chapter_for(verdict: Verdict) -> Link:
    return OF_THE_BLINDS if verdict.raise_to else CHAPTERS[_moved_by(verdict)]


def _betting(verdict: Verdict) -> Iterator[str]:
    """As it really went, and not as the model has it."""
    hand, did = verdict.hand, DID[verdict.as_said(verdict.action)]
    if verdict.raise_to:
        yield from (BETWEEN_BLINDS[verdict.line].format(size=verdict.raise_to), did)
        return
    if not verdict.entered[1:]:
        yield "It was folded to you." if verdict.line else "You were first to act."
    for player, move, taken, _ in verdict.entered:
        seat = hand.players.index(player)
        who = f"{positions_in(hand)[seat]} ({hand.stacks[seat] / hand.big_blind:.1f}bb)"
        if move and taken.goes_in and not move.all_in and (move.kind is MoveKind.RAISE or taken is Taken.COMMITS):
            size, counts = f"{move.total / hand.big_blind:.3g}bb", "That counts as all-in."
            yield from (f"You put in {size}." if player == hand.hero else f"The {who} put in {size}.", counts)
        elif player == hand.hero:
            yield did
        else:
            yield f"The {who} called." if move and not move.all_in else f"The {who} was all-in."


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
    if verdict.needed <= 0 and not verdict.is_call and _moved_by(verdict) == IN_CHIPS:
        had = _share(verdict.equity)
        return f"A shove won the pot at once so often that it needed no equity, and {verdict.cards} had {had}."
    digits = int(_share(verdict.needed) == _share(verdict.equity))
    shares = {"needed": verdict.needed, "prizes": verdict.needed_for_prizes, "chips": verdict.needed_for_chips}
    said = {name: _share(share or 0, digits) for name, share in (shares | {"equity": verdict.equity}).items()}
    return WHY[verdict.is_call, _moved_by(verdict)].format(cards=verdict.cards, **said)


def _share(share: float, digits: int = 0) -> str:
    """An all-in may gain though it loses every showdown, or lose though it wins them all."""
    return "over 100%" if share > 1 else percent(max(share, 0), digits)
