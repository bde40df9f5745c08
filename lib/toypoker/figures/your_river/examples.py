"""The tool's examples, and telling when a range is still one of theirs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from ...cards.board import Board, read_board
from ...cards.range_writing import write_range
from ...charts.played import HISTORY
from ...charts.real_panels import board_in_words
from ...language import say
from ...reading.real_cards import read_weights
from ...solver.holdem import spots
from ...tables import in_full
from .spot import write_sizes

SEATS = "oop", "ip"
OPENING = {
    "board": "Ks 9h 6h 4c 8d",
    "oop": "KJ-KT, K8s-K2s, A9, Q9s, J9s, T9s, 98s, 87s, 75s, T7s, 77, 66:0.25, AhJh-Ah2h, QhJh, QhTh, JhTh",
    "ip": "[25]AA, KK, 99, AK[/25], KQ-KT:0.5, QQ-TT, 88-77, A9, T9s, 87s, AQ:0.5, QJ, JTs, Ah5h-Ah3h",
}
BOOK_SPOTS = {
    say("Checked"): "checked",
    say("Flop bet"): "flop-bet",
    say("Turn bet"): "turn-bet",
    say("Turn lead"): "turn-lead",
    say("Flush"): "flush",
    say("Paired"): "paired",
    say("Blank"): "blank",
    say("King"): spots.LAST,
}
WORK = "hands", "locks", "line", "solved", "do"
"""The controls that belong to one spot's solution."""
BORROWED: Mapping[tuple[str, ...], str] = {
    ("oop", "ip"): say("Both ranges are still an example's, made for another board. Paint or type your own."),
    ("oop",): say("OOP's range is still an example's, made for another board. Paint or type your own."),
    ("ip",): say("IP's range is still an example's, made for another board. Paint or type your own."),
}


def _book_spot(key: str) -> dict[str, str]:
    spot, pot = spots.SPOTS[key], round(spots.POT * (1 + 2 * spots.SPOTS[key].called), 2)
    oop, ip = (write_range(weights, read_board(spot.board)) for weights in spots.ranges(key))
    oop_bets, ip_bets, raises = map(write_sizes, (*spot.menus, spots.RAISES["ordinary"]))
    amounts = {"pot": f"{in_full(pot)}bb", "stack": f"{spots.stack_in_pots(key) * pot:g}bb"}
    game = {"oop": oop, "ip": ip, "oop_bets": oop_bets, "ip_bets": ip_bets, "raises": raises}
    return {"board": board_in_words(spot.board), **amounts, **game, **dict.fromkeys((*WORK, HISTORY), "")}


EXAMPLES = {label: _book_spot(key) for label, key in BOOK_SPOTS.items()}


def borrowed(board: Board, ranges: Sequence[Mapping[str, float]]) -> str:
    """A caution, if a range is still that of an example with another board."""
    found = (_example_boards(seat).get(weights) for seat, weights in zip(SEATS, ranges, strict=True))
    seats = (seat for seat, boards in zip(SEATS, found, strict=True) if boards and frozenset(board) not in boards)
    return BORROWED.get(tuple(seats), "")


@cache
def _example_boards(seat: str) -> Mapping[Mapping[str, float], set[frozenset[int]]]:
    """By the seat's range."""
    boards = defaultdict(set)
    for example in OPENING, *EXAMPLES.values():
        boards[read_weights(seat, example[seat])].add(frozenset(read_board(example["board"])))
    return dict(boards)
