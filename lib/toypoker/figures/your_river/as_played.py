"""A river that was played, as the form's fields and in words."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from ...cards.ranges import by_starting_hand, parse_range
from ...charts.explorable import Filling
from ...charts.played import Texts, as_field, as_said, caused_by, history_paste, moved_history, once
from ...charts.real_panels import board_in_words
from ...histories import History, Move, MoveKind
from ...tables import sentences
from .examples import EXAMPLES, OPENING, SEATS, WORK

RIVER = "river"
USUAL_BETS, USUAL_RAISE = (0.5, 1), "60%"
"""Beside what was really bet, since a solver with too few sizes misuses those that it has."""
NEAR = 1.3
DID = {
    MoveKind.FOLD: "{player} folded.",
    MoveKind.CHECK: "{player} checked.",
    MoveKind.CALL: "{player} called.",
    MoveKind.BET: "{player} bet {total}.",
    MoveKind.RAISE: "{player} raised to {total}.",
}


def unfit(hand: History) -> str:
    if RIVER not in hand.streets:
        return "It ended before the river."
    if len(left := hand.left(RIVER)) != 2:
        return f"The solver takes two players, and {len(left)} saw the river."
    return "" if all(left.values()) else "A player was all-in before the river."


PLAYED = history_paste(unfit)


def fill(before: Texts) -> Filling:
    """No history shows the ranges. The reader's own stay, and an example's go."""
    moved = moved_history(before, {"board": OPENING["board"], **dict.fromkeys(SEATS, "")})
    texts, sources = {**before, **moved}, {}
    if hand := PLAYED.hand(texts):
        theirs = [seat for seat in SEATS if any(texts[seat] == one[seat] for one in (OPENING, *EXAMPLES.values()))]
        sources[hand.text] = fields_of(hand) | dict.fromkeys((*theirs, *WORK), "")
    return caused_by({**moved, **once(texts, sources)}, *moved)


def _river(hand: History) -> list[Move]:
    return [move for move in hand.actions if move.street == RIVER]


def fields_of(hand: History) -> dict[str, str]:
    pot, stack, sign = hand.pot(RIVER), min(hand.left(RIVER).values()), "" if hand.is_tournament else hand.currency

    def written(amount: float) -> str:
        return f"{sign}{as_field(amount)}" if sign else f"{as_field(amount)} chips"

    def menu(real: Sequence[float]) -> str:
        usual = [share for share in USUAL_BETS if not any(1 / NEAR < share * pot / bet < NEAR for bet in real)]
        return ", ".join([*map(written, real), *(f"{share:.0%}" for share in usual if share * pot < stack), "all-in"])

    wagers = [move for move in _river(hand) if move.kind in (MoveKind.BET, MoveKind.RAISE) and move.total < stack]
    oop, ip = (menu([bet.total for bet in wagers[:1] if bet.player == player]) for player in hand.left(RIVER))
    raises = [f"{move.total / before.total:.6g}x" for before, move in pairwise(wagers)]
    return {
        "board": board_in_words(hand.board),
        "pot": written(pot).removesuffix(" chips"),
        "stack": written(stack).removesuffix(" chips"),
        "oop_bets": oop,
        "ip_bets": ip,
        "raises": ", ".join([*(dict.fromkeys(raises) or [USUAL_RAISE]), "all-in"]),
    }


def story_of(hand: History) -> str:
    oop, ip = hand.left(RIVER)
    known = [(player, board_in_words(cards, "")) for player in (oop, ip) if (cards := hand.shown.get(player))]
    return sentences(
        f"This is {hand.name}, with {oop} as OOP and {ip} as IP.",
        *(f"{player} held {cards}." for player, cards in known),
        *(DID[move.kind].format(player=move.player, total=as_said(hand, move.total)) for move in _river(hand)),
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
