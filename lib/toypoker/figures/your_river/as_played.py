"""A river that was played: filling in the form, and telling it in words."""

from collections.abc import Mapping, Sequence

from ...cards.ranges import by_starting_hand, parse_range
from ...charts.explorable import Filling
from ...charts.played import Texts, as_said, caused_by, history_paste, moved_history, once
from ...charts.played_river import RIVER, on_the_river, river_fields, unfit_river
from ...charts.real_panels import board_in_words
from ...histories import History, MoveKind
from ...tables import sentences
from .examples import EXAMPLES, OPENING, SEATS, WORK

DID = {
    MoveKind.FOLD: "{player} folded.",
    MoveKind.CHECK: "{player} checked.",
    MoveKind.CALL: "{player} called.",
    MoveKind.BET: "{player} bet {total}.",
    MoveKind.RAISE: "{player} raised to {total}.",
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
        f"This is {hand.name}, with {oop} as OOP and {ip} as IP.",
        *(f"{player} held {cards}." for player, cards in known),
        *(DID[move.kind].format(player=move.player, total=as_said(hand, move.total)) for move in on_the_river(hand)),
    )


def before_solving(hand: History, ranges: Sequence[Mapping[str, float]]) -> str:
    said = ["The usual sizes are added to any that were really bet."]
    if any(ranges):
        said.append("No history shows the ranges: check that yours fit this hand.")
    for player, weights in zip(hand.left(RIVER), ranges, strict=True):
        if weights and player in hand.shown and not weights.keys() & (held := parse_range(hand.shown[player])):
            (kind,) = by_starting_hand(held)
            said.append(f"The range of {player} leaves out the hand that was really held: add {kind} to see its play.")
    return sentences(*said)
