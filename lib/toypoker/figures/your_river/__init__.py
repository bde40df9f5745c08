"""The tool for the reader's own river, and the equity of their hand on the way there."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...cards import equity
from ...cards.board import Board, board_name, live_range, read_board
from ...charts import NARROW, Box, Chart, Choice, Entry, Mark, Text, figure
from ...charts.controls import RangeEntry, blaming, never_shown
from ...charts.diagrams import diagram
from ...charts.played import departed_from
from ...charts.played_river import river_fields
from ...charts.real_panels import board_in_words
from ...checks import doubt, doubts
from ...frozen import FrozenDict
from ...histories import History
from ...language import say
from ...notation import Size
from ...progress import Progress
from ...reading.amounts import Amount, read_amount
from ...reading.locks import read_locks
from ...reading.real_cards import read_combination, read_river, read_street, read_weights
from ...reading.sizes import Token, bets_into, read_raises_or_multiples, size_tokens
from ...reading.text import as_typed
from ...tables import percent, sentences
from . import views, walking
from .as_played import PLAYED, before_solving, fill, story_of
from .examples import EXAMPLES, OPENING, borrowed
from .locking import CHOOSE_A_LOCK, SOLVE, check_locks, with_lock
from .minimums import legal_line, legal_lock, lifts_in_words
from .spot import MENUS, OwnSpot, checked, common_unit, in_pots, python, solution_of

ACCURACIES = {"0.1": say("0.1% of pot"), "0.01": say("0.01%, slower")}
STREETS = {
    0: (say("Before the flop"), say("{hand} has {equity} equity before the flop.")),
    3: (say("Flop"), say("{hand} has {equity} equity on the flop.")),
    4: (say("Turn"), say("{hand} has {equity} equity on the turn.")),
    5: (say("River"), say("{hand} has {equity} equity on the river.")),
}


def _amount(label: str, text: str) -> str:
    """The figure reads the pot and the stack together, since each may show what a mark in the other means."""
    with doubts():
        read_amount(label, text)
    return text


def _range(label: str, text: str) -> Mapping[str, float]:
    return read_weights(label, text) if text.strip() else FrozenDict({})


def _unread(label: str, text: str) -> str:
    """The locks are read by the figure. A field that failed here would count as empty, and so be hidden."""
    return text


@figure(
    PLAYED,
    Entry("board", say("Board"), read_river, OPENING["board"], ["As 8h 4d Jd 6c", "10♥ 9♥ 2♥ 2♣ K♦"]),
    Entry("pot", say("Pot"), _amount, "200", ["55", "12,500"]),
    Entry("stack", say("Effective stack"), _amount, "900", ["975", "40"]),
    Choice("accuracy", say("Solve to"), ACCURACIES, "0.1"),
    RangeEntry(
        "oop",
        say("OOP's range"),
        _range,
        OPENING["oop"],
        ["QQ+, AKs, AQo:0.5, 76s", "40%", ""],
        multiline=True,
        to_paint=views.UNSOLVED,
    ),
    RangeEntry(
        "ip",
        say("IP's range"),
        _range,
        OPENING["ip"],
        ["JJ-88, AJs+, KQ, 65s", "10%-40%, AA:0.5", ""],
        multiline=True,
        to_paint=views.UNSOLVED,
    ),
    Entry("oop_bets", say("OOP's bets"), size_tokens, "25%, 60%, 125%, all-in", ["33%, 75%, all-in", ""]),
    Entry("ip_bets", say("IP's bets"), size_tokens, "50%, 75%, 125%, 200%, all-in", [say("50%, pot, all-in"), ""]),
    Entry("raises", say("Raises"), read_raises_or_multiples, "60%, all-in", ["2.5x, 60%, all-in", ""]),
    Entry("hands", say("Hands to look at"), as_typed, "", [say("top pair"), "KJs, Kd9d"], lambda v: bool(v["solved"])),
    Entry(
        "locks",
        say("Locks"),
        _unread,
        "",
        ["first: top pair always check"],
        lambda v: bool(v["solved"] or v["locks"]),
        multiline=True,
    ),
    Entry("line", say("Line"), as_typed, "", ["x"], never_shown),
    Entry("solved", say("Solved"), as_typed, "", [""], never_shown),
    Entry("do", say("Do"), as_typed, "", [SOLVE], never_shown),
    caption=say("Your spot, solved on your own machine. The Python solves the same game, in Jupyter or as a script."),
    alt=say(
        "The two ranges as 13 by 13 grids or, once solved, one player's actions by made hand and by starting hand."
    ),
    presets={**EXAMPLES},
    words_first=True,
    fill=fill,
    form=[
        ["history"],
        ["board", "pot", "stack", "accuracy"],
        ["oop", "ip"],
        ["oop_bets", "ip_bets", "raises"],
        ["hands", "locks"],
    ],
)
def tool(history: History | None, board: Board, **form: Any) -> Chart:
    chart = _chart(board, **form)
    if not history:
        return chart
    played = river_fields(history)
    if (read_board(history.board), played["pot"], played["stack"]) != (board, form["pot"], form["stack"]):
        return departed_from(history, chart)
    if chart.remembers["solved"]:
        return replace(chart, readout=sentences(chart.readout, story_of(history)))
    advice = before_solving(history, [form["oop"], form["ip"]])
    return replace(chart, readout=sentences(story_of(history), chart.readout, advice))


def _chart(
    board: Board,
    pot: str,
    stack: str,
    accuracy: str,
    oop: Mapping[str, float],
    ip: Mapping[str, float],
    oop_bets: Sequence[Token],
    ip_bets: Sequence[Token],
    raises: Sequence[Size],
    hands: str,
    locks: str,
    line: str,
    solved: str,
    do: str,
) -> Chart:
    """`solved` holds the mark of the spot for which Solve was pressed, so any other spot shows its ranges first."""
    middle, behind = read_amount(say("Pot"), pot, beside=stack), read_amount(say("Effective stack"), stack, beside=pot)
    amounts: dict[str, Sequence[Size | Amount]] = {"stack": [behind]}
    for control, tokens in ("oop_bets", oop_bets), ("ip_bets", ip_bets):
        with blaming(control):
            amounts[control] = bets_into(MENUS[control], tokens, Amount(middle.value, middle.unit or behind.unit))
    middle = Amount(middle.value, common_unit({"pot": [middle], **amounts}))
    (depth,), oop_sizes, ip_sizes = (in_pots(control, sizes, middle.value) for control, sizes in amounts.items())
    big_blind = float(f"{1 / middle.value:.12g}") if middle.unit == "bb" else 0
    spot = OwnSpot(board, (oop, ip), float(depth), (oop_sizes, ip_sizes, tuple(raises)), big_blind)
    live, tree = checked(spot)
    for lift in (lifts := lifts_in_words(spot, tree, middle)):
        doubt(lift)
    spot, line = (spot, legal_line(tree, line, big_blind)) if lifts else (spot._replace(min_bet=None), line)
    node, tolerance = walking.nearest(tree, line), float(accuracy) / 100
    caution = borrowed(board, spot.ranges)
    if not all(live):
        chart = views.ranges_chart(board, live, tree, spot.stack, middle)
        return replace(chart, caution=caution, remembers=views.UNSOLVED)
    with blaming("locks"):
        locks = with_lock(locks, node, hands, do)
        rules = tuple(legal_lock(tree, lock, big_blind) if lifts else lock for lock in read_locks(say("Locks"), locks))
        check_locks(rules, tree, live, board)

    wanted = do == SOLVE or solved == spot.mark
    with blaming("locks"):
        result = solution_of(spot, rules, tolerance) if wanted else None
    if result is None:
        chart = views.ranges_chart(board, live, tree, spot.stack, middle)
    elif isinstance(result, Progress):
        chart = views.progress_chart(result, bool(rules))
    elif isinstance(unlocked := solution_of(spot, (), tolerance), Progress):
        chart = views.progress_chart(unlocked, with_locks=False)
    else:
        chart = walking.solved_chart(result, unlocked, rules, node, hands, do, middle)
        if do != CHOOSE_A_LOCK and (not node.line or result.exploitability > tolerance):
            chart = replace(chart, readout=sentences(chart.readout, views.value_in_words(result, tolerance, middle)))
    state = {"solved": spot.mark if wanted else "", "line": node.line, "locks": locks}
    state["do"] = do if wanted and do == CHOOSE_A_LOCK else ""
    code = python(spot, rules, tolerance, node.line, middle.value)
    return replace(chart, code=code, caution=caution, remembers=state)


@figure(
    Entry("hand", say("Your hand"), read_combination, "As 5s", ["Ad Kd", "9h 8h"]),
    RangeEntry(
        "other", say("Their hands"), read_weights, "KQ, KJs, 88, 33", ["KhQh", "TT+, AQs+, AKo"], multiline=True
    ),
    Entry("board", say("Board"), read_street, "Ks 8s 3d 2c", ["Qc 7c 4s", ""]),
    caption=say("Every card to come is counted, with exact suits. A tie counts half."),
    alt=say("A bar for the hand's equity before the flop, and one for each street of the board that is given."),
    presets={
        say("Hearts against hearts"): {"hand": "9h 8h", "other": "KhQh", "board": ""},
        say("Hearts against spades"): {"hand": "9h 8h", "other": "KsQs", "board": ""},
    },
)
def streets(hand: str, other: Mapping[str, float], board: Board) -> Chart:
    with blaming("board"):
        live_range(say("your hand"), hand, board)
    with blaming("other"):
        live_range(say("their range"), other, board)
        counts = [count for count in STREETS if count <= len(board)]
        shares = {count: equity(hand, other, board_name(board[:count])) for count in counts}
    marks: list[Mark] = []
    for i, (count, share) in enumerate(shares.items()):
        middle, (street, _) = 16 + 32 * i, STREETS[count]
        cards = board_in_words(board_name(board[count - 1 if count > 3 else 0 : count]))
        marks += [
            Text(0, middle, f"{street} {cards}", anchor="start"),
            Box(120, 295, middle + 11, middle - 11, "grid", opacity=0.5, tip=f"{street}: {percent(share, 2)}"),
            Box(120, 120 + 175 * share, middle + 11, middle - 11, "accent", opacity=0.7),
            Text(NARROW, middle, percent(share), anchor="end", bold=True),
        ]
    readout = STREETS[len(board)][1].format(hand=board_in_words(hand), equity=percent(shares[len(board)]))
    return Chart([diagram(say("Your share of the pot, if all-in"), marks, 32 * len(shares))], readout)
