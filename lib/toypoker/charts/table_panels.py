"""Panels for a tournament table: its seats, a decision's hands, a river, and a cell for each two seats."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..language import say
from ..notation import CHECK
from ..tables import listing, percent, short_amount, signed
from ..tournament import NutsOrAir
from ..tournament.prizes.seats import equity_needed
from ..tournament.table.seating import POSITIONS, Turn, positions, seats_in
from ..toys.equilibrium import calls, mix
from .chart import NARROW, Box, Mark, Panel, Text
from .diagrams import diagram, hand_bar
from .felt import Chair, laid_table
from .grids import Cell, grid_panel
from .pieces import chips

POSITION_NAMES = dict(zip(POSITIONS, ("UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB"), strict=True))
HEIGHT, EDGE, TOP = 290, 44, 50

Factors = Sequence[Sequence[float | None]]


class Sitter(NamedTuple):
    """A click on it puts what it `sets` in a control."""

    name: str
    stack: float
    tip: str = ""
    sets: tuple[str, str] | None = None
    bounty: str = ""


def position_names(seats: int) -> list[str]:
    return [POSITION_NAMES[position] for position in positions(seats)]


def seats_panel(seats: Sequence[Sitter], turn: Turn) -> Panel:
    """Clockwise in order of action, with what each has done."""
    drawn = []
    for number, (position, seat) in enumerate(zip(position_names(len(seats)), seats, strict=True)):
        colour, state, held, pushed = "grid", say("folds"), "", 0
        if turn.all_in >> number & 1:
            colour, state, held, pushed = "all-in", say("all-in"), "? ?", 4
        elif number == turn.seat:
            colour, state, held = "accent", say("to act"), "? ?"
        elif number > turn.seat:
            colour, state, held = "fold", say("waits"), "? ?"
        lines = [position, seat.name, f"{short_amount(seat.stack)}bb", seat.bounty, state]
        drawn.append(Chair([*filter(None, lines)], colour, held, pushed, seat.tip, seat.sets))
    return replace(diagram("", *laid_table(drawn, 52, 13)), wide=True)


def river_table(spot: Mapping[str, Any]) -> Panel:
    """Four players, of whom two are in the hand. A chip is 5bb."""
    held = "A Q" if spot["air"] == 1 else "A Q J"
    players = [("OOP", spot["oop"], "K"), (say("IP: one of these"), spot["ip"], held)]
    seats = [
        Chair([name, say("{stack}bb behind", stack=stack)], "accent", cards, stack // 5)
        for name, stack, cards in players
    ]
    seats += [Chair([say("Bystander"), f"{stack}bb"], chips=stack // 5) for stack in spot["others"][::-1]]
    marks, height = laid_table(seats, 102, 22)
    marks += [
        chips(NARROW / 2, height / 2, spot["pot"] // 5, "bet"),
        Text(NARROW / 2, height / 2 + 12, say("Pot: {pot}bb", pot=spot["pot"])),
    ]
    return diagram(say("The table"), marks, height)


def who_is_all_in(turn: Turn, names: Sequence[str]) -> str:
    """
    >>> who_is_all_in(Turn(2, 0), "ABC"), who_is_all_in(Turn(3, 0b111), "ABCD")
    ('', 'A, B and C')
    """
    *earlier, last = [names[seat] for seat in seats_in(turn.all_in)] or [""]
    return say("{earlier} and {last}", earlier=listing(earlier), last=last) if earlier else last


def gain_text(gain: float) -> str:
    """In at most five characters. Colour tells a small gain from a small loss.

    >>> [gain_text(gain) for gain in (0.256, -0.001, 3.14, -27.2, 1234, -45678)]
    ['+.26', '0', '+3.1', '−27', '+1.2k', '−46k']
    """
    size, letter = next((s for s in ((1e9, "B"), (1e6, "M"), (1e3, "k")) if abs(gain) >= 0.9995 * s[0]), (1, ""))
    scaled = abs(gain) / size
    digits = f"{scaled:.{2 if scaled < 0.995 else 1 if scaled < 9.95 else 0}f}".lstrip("0")
    return f"{'+' if gain > 0 else '−'}{digits}{letter}" if digits.strip(".0") else "0"


def in_big_blinds(gain: float) -> str:
    return f"{signed(gain, 2)}bb"


def decision_title(heading: str, turn: Turn, share: str, unit: str) -> str:
    if turn.all_in:
        return say("{heading}: calls {share} (gain in {unit})", heading=heading, share=share, unit=unit)
    return say("{heading}: shoves {share} (gain in {unit})", heading=heading, share=share, unit=unit)


def decision_panel(
    title: str, turn: Turn, play: Mapping[str, float], gains: Mapping[str, float], gain_in_words: Callable[[float], str]
) -> Panel:
    """Each hand's action by its colour, and what an all-in gains over a fold by its number. `play` has only the
    hands that can be there.
    """
    colour, legend = ("call", say("call")) if turn.all_in else ("all-in", say("all-in"))

    def cell(hand: str) -> Cell:
        if hand not in play:
            return Cell(
                "ink", 0.3, say("cannot be dealt here, since the others hold its cards"), say("cannot be dealt")
            )
        share, text = play[hand], gain_text(gains[hand])
        often, gain = percent(share), gain_in_words(gains[hand])
        tip = (
            say("calls {often}, gain {gain}", often=often, gain=gain)
            if turn.all_in
            else say("shoves {often}, gain {gain}", often=often, gain=gain)
        )
        if 0 < share < 1:
            return Cell("accent", 0.45, tip, say("mixed"), text)
        return Cell(colour, 0.55, tip, legend, text) if share else Cell("fold", 0.2, tip, say("fold"), text)

    return grid_panel(title, cell)


def river_panel(title: str, spot: NutsOrAir, b: float) -> Panel:
    """Both strategies, with a bet of `b` pots."""
    if spot.bluffs is None or spot.call is None:
        return diagram(title, [Text(170, 90, say("Nothing is at stake"), "muted")], 178)
    bet = f"b{max(0.01, float(f'{100 * b:.3g}')):.15g}"
    marks = [
        Text(1, 10, say("IP, after a check"), "muted", "start", bold=True),
        *hand_bar(24, "A", mix(CHECK, {bet: 1})),
        *hand_bar(66, "Q", mix(CHECK, {bet: spot.bluffs / spot.air})),
        Text(1, 120, say("OOP, facing the bet"), "muted", "start", bold=True),
        *hand_bar(134, "K", calls(spot.call)),
    ]
    return diagram(title, marks, 178)


def factor_text(factor: float) -> str:
    return f"{factor:.2f}" if factor < 9.995 else f"{factor:.0f}" if factor < 999.5 else "999+"


def factor_grid(
    title: str, factors: Factors, notes: Sequence[str], names: Sequence[str], text: Callable[[float], str] = factor_text
) -> Panel:
    """Each seat is headed by its number and its note, which must be short. The tips use `names`."""
    players = len(factors)
    width, height = (NARROW - EDGE) / players, (HEIGHT - TOP) / players
    size, small = (14, 10) if players < 7 else (10, 8.5)
    marks: list[Mark] = [Text((NARROW + EDGE) / 2, 8, say("against"), "muted"), Text(20, 38, say("player"), "muted")]
    for i, row in enumerate(factors):
        middle = TOP + height * (i + 0.5)
        for x, y in ((20, middle), (EDGE + width * (i + 0.5), 32)):
            marks += [Text(x, y - 6, str(i + 1), bold=True), Text(x, y + 6, notes[i], "muted", size=small)]
        for j, factor in enumerate(row):
            left = EDGE + width * j
            corners = left + 1, left + width - 1, middle + height / 2 - 1, middle - height / 2 + 1
            if factor is None:
                marks.append(Box(*corners, "fold", opacity=0.15))
                continue
            tip = say(
                "{names} against {names2}: needs {share} for an even-money all-in",
                names=names[i],
                names2=names[j],
                share=percent(equity_needed(factor)),
            )
            colour, strength = ("call", 1 - factor) if factor < 0.995 else ("accent", 1 - 1 / max(1, factor))
            marks.append(Box(*corners, colour, opacity=min(0.6, 0.05 + 0.7 * strength), tip=tip))
            marks.append(Text(left + width / 2, middle, text(factor), size=size))
    return diagram(title, marks, HEIGHT)
