"""The reader's own mistakes, as a link carries them from a review and as saved progress keeps them."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from zlib import compress, crc32, decompressobj
from zlib import error as zlib_error

from ..cards import HANDS
from ..charts.table_panels import POSITION_NAMES
from ..checks import number, probability, refusal
from ..language import say
from ..notation import FOLD
from ..tables import sentences
from ..tournament import Verdict
from ..tournament.played.verdicts import positions_in
from ..tournament.shoves.blind_game import RAISE
from .question import Question
from .short_hands import MOVES, Layout, ShortHand, short_question

MINE = "mine"
MOST_SENT, MOST_BYTES = 100, 4000
MOST_PRIZES = 9


def packed(verdict: Verdict, prizes: Sequence[str], bounties: Sequence[str]) -> str:
    """A mistake, with nobody's name. It is a JSON list, compressed, in URL-safe base 64."""
    hand, bb, line = verdict.hand, verdict.big_blind_worth, verdict.line.split()
    stacks = [round(stack / hand.big_blind, 2) for stack in hand.stacks]
    moves = [FOLD] * (len(stacks) - 2) + line if verdict.raise_to else line
    gain = verdict.cost_in_bb * (1 if verdict.better == verdict.compared[1] else -1)
    numbers = gain, verdict.error / bb, verdict.place or 0, verdict.share or 0, *verdict.equities
    antes = round(hand.ante / hand.big_blind, 3), round(hand.bb_ante / hand.big_blind, 3)
    table = positions_in(hand), stacks, bounties, prizes[: MOST_PRIZES + 1], verdict.left, *antes, verdict.raise_to or 0
    decision = verdict.seat, moves, verdict.cards, [*map(verdict.as_said, verdict.compared)]
    text = json.dumps([*table, *decision, *(round(x, 4) for x in numbers)], separators=(",", ":"))
    return urlsafe_b64encode(compress(text.encode())).decode().rstrip("=")


def number_of(text: str) -> int:
    return crc32(text.encode()) % 10**9


@lru_cache(maxsize=256)
def own_question(text: str) -> Question:
    try:
        reader = decompressobj()
        asked = short_question(_hand(*json.loads(reader.decompress(urlsafe_b64decode(f"{text}=="), MOST_BYTES))))
        if reader.eof and asked.picture and asked.picture(None):
            return asked
    except (ValueError, TypeError, LookupError, ZeroDivisionError, RecursionError, zlib_error):
        pass
    raise refusal("One of the hands that were sent is damaged.")


def _hand(*fields: Any) -> ShortHand:
    positions, stacks, bounties, prizes, left, ante, bb_ante, raise_to, seat, moves, cards, actions, *numbers = fields
    gain, error, place, share, *equities = (number("a number", x) for x in numbers)
    if cards not in HANDS or len({MOVES[action][0] for action in actions}) != 2:
        raise ValueError(cards)
    paid = ", ".join(prizes[:MOST_PRIZES]) + "…" * bool(prizes[MOST_PRIZES:])
    terms = sentences(
        say("You played this hand."),
        say("Players left: {left:,}. The prizes are {paid}.", left=left, paid=paid)
        if prizes
        else say("Only chips count."),
        say("Each pays an ante of {ante:g}bb.", ante=ante) * bool(ante),
        say("The big blind pays an ante of {bb_ante:g}bb.", bb_ante=bb_ante) * bool(bb_ante),
        say("A raise is to {raise_to:.3g}bb.", raise_to=raise_to) * (RAISE in (*moves, *actions)),
    )
    layout = Layout(
        [POSITION_NAMES[own] for own in positions],
        stacks,
        bounties,
        terms,
        say("{left:,} left", left=left) * bool(prizes),
    )
    shares = probability("place", place), probability("share", share)
    return ShortHand(layout, seat, moves, cards, actions, gain, error, 0, equities, *shares)
