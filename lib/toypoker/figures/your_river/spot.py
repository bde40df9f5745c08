"""The spot in the form: what is refused before solving, the solve, and the Python that repeats it."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from textwrap import fill
from typing import Any, NamedTuple

from ...cards.board import Board, board_name, live_range
from ...cards.range_writing import write_range
from ...cards.ranges import can_meet
from ...charts.controls import ControlError, blaming
from ...charts.patience import in_slices
from ...checks import InputError, doubt, doubts
from ...language import say
from ...notation import ALL_IN, PLAYERS, Size, multiple_of
from ...progress import Progress
from ...reading.amounts import Amount
from ...reading.locks import Lock
from ...reading.sizes import SMALLEST_SIZE
from ...reading.text import mark_of
from ...solver import Game, River, Solution
from ...solver.arguments import read_fixed, read_supposed
from ...solver.game import MAX_STACK
from ...solver.plan import Fixed
from ...solver.supposing import Supposed
from ...solver.tree import Node, Street, build_tree
from ...tables import in_full, percent

MOST_NODES, MOST_CELLS = 3_000, 1_500_000
"""A cell is one combination at one node."""
MOST_SIZES = 12
MOST_ROUNDS = 10_000
MENUS = {"oop_bets": say("OOP's bets"), "ip_bets": say("IP's bets"), "raises": say("Raises")}
RAISES, RAISE_WEIGHT = 2, 2.5
"""The raises' place among the menus. A raise can follow itself, so it costs about as much as this many bets."""


class OwnSpot(NamedTuple):
    """The stack is in pots. `ranges` and `menus` are OOP's, then IP's; the raises come last.

    `min_bet` is in pots too: 0 if the big blind is not known, and None once it is clear that every size is legal.
    """

    board: Board
    ranges: tuple[Mapping[str, float], ...]
    stack: float
    menus: tuple[Sequence[Size], Sequence[Size], Sequence[Size]]
    min_bet: float | None = None

    @property
    def mark(self) -> str:
        """Short text that changes when the spot does. Links hold it, to open solved."""
        return mark_of(json.dumps([self.board, self.ranges, self.stack, self.menus]))

    def arguments(self) -> dict[str, Any]:
        oop, ip = (write_range(weights, self.board) for weights in self.ranges)
        menus = dict(zip(MENUS, self.menus, strict=True))
        rules = {} if self.min_bet is None else {"min_bet": self.min_bet}
        return {"board": board_name(self.board), "oop": oop, "ip": ip, "stack": self.stack, **menus, **rules}


def common_unit(amounts: Mapping[str, Sequence[Size | Amount]]) -> str:
    """Of the amounts in these controls. One with no unit is in that of the others."""
    units = {one.unit: name for name, own in amounts.items() for one in own if isinstance(one, Amount)}
    if len(named := [unit for unit in units if unit]) > 1:
        raise ControlError(
            units[named[1]],
            say("The amounts are in {named}. Give them all in one unit.", named=say(" and ").join(named)),
        )
    if named and "" in units:
        doubt(say("An amount with no unit is read in {named}, like the others.", named=named[0]))
    return "".join(named)


def in_pots(control: str, sizes: Sequence[Size | Amount], pot: float) -> tuple[Size, ...]:
    shares = tuple(float(f"{size.value / pot:.12g}") if isinstance(size, Amount) else size for size in sizes)
    if any(not isinstance(share, str) and share < SMALLEST_SIZE for share in shares):
        least = percent(SMALLEST_SIZE)
        raise ControlError(
            control, say("This is too small: an amount must be at least {least} of the pot.", least=least)
        )
    return shares


@lru_cache(maxsize=4)
def checked(spot: OwnSpot) -> tuple[list[Mapping[str, float]], Node]:
    """The ranges that the board leaves, and the tree. It needs no NumPy, so a refusal comes at once.

    A range may still be empty.
    """
    live = []
    for player, weights in zip(PLAYERS, spot.ranges, strict=True):
        with blaming(player.lower()):
            live.append(live_range(say("{player}'s range", player=player), weights, spot.board) if weights else {})
    if all(live) and not can_meet(*live):
        raise ControlError(
            "ip", say("No deal is possible: each hand in IP's range shares a card with every hand of OOP's.")
        )
    if spot.stack > MAX_STACK:
        raise ControlError("stack", say("The stack may be at most {max_stack:,} pots.", max_stack=MAX_STACK))
    for (control, label), menu in zip(MENUS.items(), spot.menus, strict=True):
        if len(menu) > MOST_SIZES:
            raise ControlError(
                control,
                say(
                    "{label}: the limit is {most_sizes} sizes, so cut {count}.",
                    label=label,
                    most_sizes=MOST_SIZES,
                    count=len(menu) - MOST_SIZES,
                ),
            )
    combinations = sum(map(len, live))
    most = min(MOST_NODES, MOST_CELLS // max(1, combinations))
    if tree := _tree_without([[], [], []], spot, most):
        return live, tree
    cut = {name: sizes for name, sizes in zip(MENUS, _sizes_to_cut(spot, most), strict=True) if sizes}
    advice = say(" and ").join(
        say("{sizes} from {menus}", sizes=write_sizes(sizes), menus=MENUS[name]) for name, sizes in cut.items()
    )
    raise ControlError(
        list(cut)[-1],
        say(
            "This game is too large to solve here: with {combinations:,} combinations, the limit is {most:,} points in "
            "the betting tree. It fits if you cut {advice}.",
            combinations=combinations,
            most=most,
            advice=advice,
        ),
    )


def _tree_without(cut: Sequence[Sequence[Size]], spot: OwnSpot, most_nodes: int) -> Node | None:
    """None if it is too large, even with these sizes cut from each menu."""
    oop, ip, raises = ([s for s in menu if s not in gone] for menu, gone in zip(spot.menus, cut, strict=True))
    try:
        return build_tree(spot.stack, [Street(oop, ip, raises)], most_nodes, spot.min_bet)
    except InputError:
        return None


def _sizes_to_cut(spot: OwnSpot, most_nodes: int) -> list[list[Size]]:
    """From each menu. Small sizes go first, as they leave the most room for raises, and all-in stays."""

    def in_rough_pots(size: Size) -> float:
        return (multiple_of(size) - 1) / 3 if isinstance(size, str) else size  # as a multiple of a pot-sized bet

    left = [sorted(set(menu) - {ALL_IN}, key=in_rough_pots, reverse=True) for menu in spot.menus]
    cut: list[list[Size]] = [[], [], []]
    while any(left) and not _tree_without(cut, spot, most_nodes):
        with_a_raise = [*cut[:RAISES], cut[RAISES] + left[RAISES][-1:]]
        if left[RAISES] and _tree_without(with_a_raise, spot, most_nodes):
            return with_a_raise
        fullest = max(range(3), key=lambda i: len(left[i]) * (RAISE_WEIGHT if i == RAISES else 1))
        cut[fullest].append(left[fullest].pop())
    return cut


def write_sizes(sizes: Sequence[Size]) -> str:
    return ", ".join("all-in" if s == ALL_IN else s if isinstance(s, str) else f"{100 * s:.6g}%" for s in sizes)


@in_slices
def solution_of(spot: OwnSpot, locks: Sequence[Lock], tolerance: float) -> Iterator[Progress | Solution]:
    from ...solver.learning.convergence import converging  # only now is NumPy needed

    with doubts():  # the figure has raised them already
        game = River(**spot.arguments(), forbid=_by_line(locks)[1] or None)
    fixed, supposed = solver_locks(game, locks)
    yield from converging(game, fixed, tolerance, MOST_ROUNDS, supposed)


def solver_locks(game: Game, locks: Sequence[Lock]) -> tuple[Fixed, Supposed]:
    """It refuses a supposition for which the other locks leave no room."""
    mixes, _, suppose = _by_line(locks)
    fixed = read_fixed(game.tree, game.deal, "locks", mixes)
    return fixed, read_supposed(game.tree, game.deal, fixed, suppose)


@lru_cache(maxsize=1)  # every slice of a solve shows the same program
def python(spot: OwnSpot, locks: Sequence[Lock], tolerance: float, line: str, pot: float) -> str:
    def written(value: Any) -> str:
        if not isinstance(value, str) or len(value) < 60:
            return re.sub(r"\.0\b", "", json.dumps(value))
        return '"""\n' + fill(value, 76, initial_indent=" " * 8, subsequent_indent=" " * 8) + '"""'

    mixes, forbid, suppose = _by_line(locks)
    given = "".join(f"{name}={written(value)}, " for name, value in (("locks", mixes), ("suppose", suppose)) if value)
    arguments = spot.arguments() | ({"forbid": forbid} if forbid else {})
    return (
        "from toypoker.solver import River, solve\n\n"
        f"game = River(  # amounts are in pots of {in_full(pot)}\n"
        + "".join(f"    {name}={written(value)},\n" for name, value in arguments.items())
        + f")\nsolution = solve(game, {given}tolerance={tolerance:g})\n"
        f"print(solution)\nprint(solution.strategy({written(line)}))"
    )


def _by_line(locks: Sequence[Lock]) -> tuple[dict[str, Any], dict[str, Any], dict[str, float]]:
    """As `solve` takes its locks, `River` what it forbids, and `solve` what is supposed."""
    mixes: dict[str, Any] = {}
    forbid: dict[str, Any] = {}
    suppose: dict[str, float] = {}
    for line, hands, mix, forbidden in locks:
        if mix and not hands:
            suppose |= {f"{line} {action}".strip(): share for action, share in mix.items()}
        elif mix:
            mixes.setdefault(line, {}).pop(hands, None)  # where two overlap, the later one counts
            mixes[line][hands] = mix
        else:
            forbid.setdefault(line, {}).setdefault(hands, []).append(forbidden)
    return mixes, forbid, suppose
