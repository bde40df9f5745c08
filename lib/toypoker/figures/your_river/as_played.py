"""A river that was played: filling in the form, and telling it in words."""

from collections.abc import Mapping, Sequence

from ...cards.ranges import by_starting_hand, parse_range
from ...charts.explorable import Filling
from ...charts.played import Texts, as_said, caused_by, history_paste, moved_history, once
from ...charts.played_river import RIVER, on_the_river, river_fields, unfit_river
from ...charts.real_panels import board_in_words
from ...histories import History, MoveKind
from ...language import say
from ...tables import sentences
from .examples import EXAMPLES, OPENING, SEATS, WORK

DID = {
    MoveKind.FOLD: say("{player} folded."),
    MoveKind.CHECK: say("{player} checked."),
    MoveKind.CALL: say("{player} called."),
    MoveKind.BET: say("{player} bet {total}."),
    MoveKind.RAISE: say("{player} raised to {total}."),
}


PLAYED = history_paste(unfit_river)


def fill(before: Texts) -> Filling:
    """No history shows the ranges. The reader's own stay, and an example's go."""
    moved = moved_history(before, {"board": OPENING["board"], **dict.fromkeys(SEATS, "")})
    texts, sources = {**before, **moved}, {}
    if hand := PLAYED.hand(texts):
        theirs = [seat for seat in SEATS if any(texts[seat] == one[seat] for one in (OPENING, *EXAMPLES.values()))]
        sources[hand.text] = river_fields(hand) | dict.fromkeys((*theirs, *WORK), "")
    return caused_by({**moved, **once(texts, sources)}, *moved)


def story_of(hand: History) -> str:
    oop, ip = hand.left(RIVER)
    known = [(player, board_in_words(cards, "")) for player in (oop, ip) if (cards := hand.shown.get(player))]
    return sentences(
        say("This is {name}, with {oop} as OOP and {ip} as IP.", name=hand.name, oop=oop, ip=ip),
        *(say("{player} held {cards}.", player=player, cards=cards) for player, cards in known),
        *(DID[move.kind].format(player=move.player, total=as_said(hand, move.total)) for move in on_the_river(hand)),
    )


def before_solving(hand: History, ranges: Sequence[Mapping[str, float]]) -> str:
    said = [say("The usual sizes are added to any that were really bet.")]
    if any(ranges):
        said.append(say("No history shows the ranges: check that yours fit this hand."))
    for player, weights in zip(hand.left(RIVER), ranges, strict=True):
        if weights and player in hand.shown and not weights.keys() & (held := parse_range(hand.shown[player])):
            (kind,) = by_starting_hand(held)
            said.append(
                say(
                    "The range of {player} leaves out the hand that was really held: add {kind} to see its play.",
                    player=player,
                    kind=kind,
                )
            )
    return sentences(*said)
