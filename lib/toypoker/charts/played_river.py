"""A river that was played, as the river tool's fields: to fill that in, or to link to it."""

from collections.abc import Sequence
from itertools import pairwise

from ..histories import History, Move, MoveKind
from ..language import say
from .played import as_field
from .real_panels import board_in_words

RIVER = "river"
USUAL_BETS, USUAL_RAISE = (0.5, 1), "60%"
"""Beside what was really bet, since a solver with too few sizes misuses those that it has."""
NEAR = 1.3


def unfit_river(hand: History) -> str:
    if RIVER not in hand.streets:
        return say("It ended before the river.")
    if len(left := hand.left(RIVER)) != 2:
        return say("The solver takes two players, and {count} saw the river.", count=len(left))
    return "" if all(left.values()) else say("A player was all-in before the river.")


def on_the_river(hand: History) -> list[Move]:
    return [move for move in hand.actions if move.street == RIVER]


def river_fields(hand: History) -> dict[str, str]:
    pot, stack, sign = hand.pot(RIVER), min(hand.left(RIVER).values()), "" if hand.is_tournament else hand.currency

    def written(amount: float) -> str:
        return f"{sign}{as_field(amount)}" if sign else f"{as_field(amount)} chips"

    def menu(real: Sequence[float]) -> str:
        usual = [share for share in USUAL_BETS if not any(1 / NEAR < share * pot / bet < NEAR for bet in real)]
        return ", ".join([*map(written, real), *(f"{share:.0%}" for share in usual if share * pot < stack), "all-in"])

    wagers = [move for move in on_the_river(hand) if move.kind in (MoveKind.BET, MoveKind.RAISE) and move.total < stack]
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
