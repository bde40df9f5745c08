"""A hand that was played, as the form's fields, and what they cannot hold of it."""

from collections.abc import Mapping
from typing import NamedTuple

from ...charts.played import as_said
from ...charts.played_table import table_fields
from ...histories import History, Move, MoveKind
from ...language import say
from ...notation import ALL_IN, FOLD
from ...tables import sentences
from ...tournament.played.first_moves import Taken, between_the_blinds, first_moves, has_straddle
from ...tournament.shoves.blind_game import LIMP, MIN_RAISE, RAISE
from ...tournament.shoves.replies import MAX_STACK
from ...tournament.table.seating import MOST_SEATS
from .battle import USUAL_BATTLE
from .bounties import FIXED, USUAL_TERMS
from .hand import BY_SIZE

EQUITY, PUSH_FOLD, BLINDS_ONLY = "equity", "push-fold", "blinds"
DID: Mapping[MoveKind | str, str] = {
    MoveKind.FOLD: say("In the hand, {player} folded."),
    MoveKind.CHECK: say("In the hand, {player} checked."),
    MoveKind.CALL: say("In the hand, {player} called {total}."),
    MoveKind.RAISE: say("In the hand, {player} raised to {total}."),
    ALL_IN: say("In the hand, {player} shoved."),
}
THEN: Mapping[MoveKind | str, str] = {
    MoveKind.FOLD: say("Then {player} folded."),
    MoveKind.CHECK: say("Then {player} checked."),
    MoveKind.CALL: say("Then {player} called {total}."),
    MoveKind.RAISE: say("Then {player} raised to {total}."),
    ALL_IN: say("Then {player} shoved."),
}


class Retold(NamedTuple):
    line: str
    remarks: str


def sources_in(hand: History) -> dict[str, dict[str, str]]:
    """What it fills in. The terms of the bounties are set afresh only by a hand from another tournament."""
    return {f"event {hand.site} {hand.tournament or hand.number}": USUAL_TERMS, hand.text: fields_of(hand)}


def fields_of(hand: History) -> dict[str, str]:
    return {
        "show": PUSH_FOLD if len(hand.players) <= MOST_SEATS else EQUITY,
        "ante": "",
        "payer": BY_SIZE,
        **table_fields(hand, hand.players),
        "button": "",
        "line": retold(hand).line,
        **blind_fields(hand),
        "bounties": "",
        **({"knockout": FIXED} if hand.pays_whole_bounties else {}),
    }


def retold(hand: History) -> Retold:
    """As folds and all-ins, up to the hero's first decision, or as far as those two can tell it."""
    if has_straddle(hand):
        return Retold("", say("Push/fold has no straddle, so the betting is left out."))
    line, said = list[str](), list[str]()
    for player, move, taken, _ in first_moves(hand):
        if player == hand.players[-1] and ALL_IN not in line:
            return Retold(" ".join(line[:-1]), say("In the hand, everyone folded to {player}.", player=player))
        if player in (hand.hero, hand.players[-1]):
            return Retold(
                " ".join(line),
                sentences(*said, _did(hand, move) if move else say("{player} had no decision.", player=player)),
            )
        if move and taken not in (Taken.FOLD, Taken.ALL_IN):
            if taken is Taken.LIMP or not (taken.goes_in or ALL_IN in line):
                stop = say("Push/fold has only all-in and fold, so the story stops at that decision.")
                return Retold(" ".join(line), sentences(*said, _did(hand, move), stop))
            said.append(
                say(
                    "{player} put in only {hand}, which is taken as an all-in.",
                    player=player,
                    hand=as_said(hand, move.total),
                )
            )
        line.append(FOLD if taken is Taken.FOLD else ALL_IN)
    raise AssertionError("the big blind is last")


def blind_fields(hand: History) -> dict[str, str]:
    """The small blind's raise, and the way to the hero's first decision."""
    fields = {name: USUAL_BATTLE[name] for name in ("moves", "sizes", "raise_to")}
    if not (moves := between_the_blinds(hand)) or (first := moves[0]).player != hand.players[-2]:
        return fields
    action = {MoveKind.FOLD: "", MoveKind.RAISE: ALL_IN}.get(first.kind, ALL_IN if first.all_in else LIMP)
    if first.kind is MoveKind.RAISE and not first.all_in and first.total < min(hand.stacks[-2:]) - hand.ante:
        action, fields["raise_to"] = RAISE, f"{min(max(first.total / hand.big_blind, MIN_RAISE), MAX_STACK):.4g}"
    return fields | {"moves": "" if hand.hero == first.player else action}


def blinds_retold(hand: History) -> str:
    if not (moves := between_the_blinds(hand)):
        return say("The hand did not come down to the blinds alone, so this supposes that it did.")
    first, *later = moves
    if first.kind is MoveKind.CALL and not first.all_in:
        return sentences(
            say("In the hand, {player} limped.", player=first.player), *(_did(hand, move, THEN) for move in later)
        )
    return sentences(_did(hand, first), *(_did(hand, move, THEN) for move in later))


def _did(hand: History, move: Move, words: Mapping[MoveKind | str, str] = DID) -> str:
    kind = ALL_IN if move.all_in and move.kind is MoveKind.RAISE else move.kind
    return words[kind].format(player=move.player, total=as_said(hand, move.total))


def caveats(hand: History, pushing: bool, with_prizes: bool, with_others: bool) -> str:
    said = []
    if len(hand.players) > MOST_SEATS:
        said.append(
            say(
                "Push/fold takes {most_seats} seats at most, and this hand has {count}.",
                most_seats=MOST_SEATS,
                count=len(hand.players),
            )
        )
    if pushing and any(post.kind in (MoveKind.POST, MoveKind.DEAD) for post in hand.posts):
        said.append(say("Blinds that were posted out of turn are left out."))
    if not hand.is_tournament:
        said.append(say("If it is from a cash game, empty Payouts to play it for chips.") if with_prizes else "")
    elif not with_prizes:
        said.append(
            say("No history shows the payouts or the other tables: give them to play for the prizes.") * pushing
        )
    elif with_others:
        said.append(say("No history shows the payouts or the other tables: check that yours are those of this hand."))
    else:
        said.append(say("No history shows the other tables: if any were left, give them under Other tables."))
    return sentences(*said)
