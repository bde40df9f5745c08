"""What is said of one verdict: what was done, what was better, and why."""

from collections.abc import Iterator

from ...charts.chart import Link
from ...charts.prices import OF_THE_BLINDS, chapter_on, price_in_words
from ...histories import MoveKind
from ...language import say
from ...notation import ALL_IN, CALL, CHECK, FOLD
from ...tables import sentences
from ...tournament import Verdict
from ...tournament.played.first_moves import Taken
from ...tournament.played.habits import Leak, Tally
from ...tournament.played.verdicts import Grade, Stage, positions_in
from ...tournament.shoves.blind_game import LIMP, RAISE

DID = {
    FOLD: say("You folded."),
    ALL_IN: say("You shoved."),
    CALL: say("You called."),
    CHECK: say("You checked."),
    LIMP: say("You limped."),
    RAISE: say("You raised."),
}
BETTER = {
    FOLD: say("A fold was better."),
    ALL_IN: say("A shove was better."),
    CALL: say("A call was better."),
    CHECK: say("A check was better."),
    LIMP: say("A limp was better."),
    RAISE: say("A small raise was better."),
}
BETWEEN_BLINDS = {
    "": say("It was folded to you."),
    LIMP: say("The small blind limped."),
    RAISE: say("The small blind raised to {size:.3g}bb."),
    f"{LIMP} {ALL_IN}": say("The big blind shoved over your limp."),
    f"{RAISE} {ALL_IN}": say("The big blind shoved over your raise."),
}
LEAKS = {
    Leak.CALLS: say("calling too wide"),
    Leak.GIVES_UP: say("calling too seldom"),
    Leak.SHOVES: say("shoving too wide"),
    Leak.WAITS: say("shoving too seldom"),
    Leak.BLINDS: say("misplaying small pots between the blinds"),
}
STAGES = {
    Stage.ANY: "{leak}",
    Stage.EARLY: say("{leak} before the bubble"),
    Stage.BUBBLE: say("{leak} on the bubble"),
    Stage.PAID: say("{leak} in the money"),
}


def habit_in_words(habit: Tally) -> str:
    return STAGES[habit.stage].format(leak=LEAKS[habit.leak])


def in_words(verdict: Verdict) -> str:
    better = BETTER[verdict.as_said(verdict.better)] * (verdict.grade == Grade.MISTAKE)
    close = say("It is too close to tell which was better.") * (verdict.grade == Grade.CLOSE)
    return sentences(*_betting(verdict), better, close, _why(verdict))


def chapter_for(verdict: Verdict) -> Link:
    return OF_THE_BLINDS if verdict.raise_to else chapter_on(verdict.equities)


def _betting(verdict: Verdict) -> Iterator[str]:
    """As it really went, and not as the model has it."""
    hand, did = verdict.hand, DID[verdict.as_said(verdict.action)]
    if verdict.raise_to:
        yield from (BETWEEN_BLINDS[verdict.line].format(size=verdict.raise_to), did)
        return
    if not verdict.entered[1:]:
        yield say("It was folded to you.") if verdict.line else say("You were first to act.")
    for player, move, taken, _ in verdict.entered:
        seat = hand.players.index(player)
        who = f"{positions_in(hand)[seat]} ({hand.stacks[seat] / hand.big_blind:.1f}bb)"
        if move and taken.goes_in and not move.all_in and (move.kind is MoveKind.RAISE or taken is Taken.COMMITS):
            size, counts = f"{move.total / hand.big_blind:.3g}bb", say("That counts as all-in.")
            yield from (
                say("You put in {size}.", size=size)
                if player == hand.hero
                else say("The {who} put in {size}.", who=who, size=size),
                counts,
            )
        elif player == hand.hero:
            yield did
        else:
            yield (
                say("The {who} called.", who=who) if move and not move.all_in else say("The {who} was all-in.", who=who)
            )


def _why(verdict: Verdict) -> str:
    if verdict.is_plain:
        return say("That was plainly right.")
    if not verdict.equities:
        model = say("That is with a model of the flop, which has no betting.") * (verdict.grade != Grade.RIGHT)
        return model if verdict.raise_to else say("No showdown was at stake, so your cards hardly mattered.")
    return price_in_words(verdict.cards, verdict.is_call, verdict.equities)
