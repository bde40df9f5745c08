"""The chapter's panels that are no plain plot."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...cards.starting_hands import TOTAL_COMBOS
from ...charts import Area, Axis, Box, Line, Mark, Panel, Points, Text
from ...charts.battle_panels import PAINTS, action_paint
from ...charts.diagrams import diagram
from ...charts.pieces import cards
from ...charts.plots import here, percent_axis, spread
from ...notation import ALL_IN, CALL, CHECK, FOLD
from ...tables import signed
from ...tournament.shoves.battle import ACTION_WORDS
from ...tournament.shoves.blind_game import LIMP, RAISE
from ...toys import small_raise
from .battles import CARDS

MAP_STACK = 10


def hands_panel(evs: Mapping[str, Mapping[str, float]]) -> Panel:
    """The opening hands, and under each what its actions make, the best in bold."""
    marks: list[Mark] = []
    for x, (hand, held) in zip((58, 170, 282), CARDS.items(), strict=True):
        marks.append(cards(x, 26, held, 32))
        for row, (action, ev) in enumerate(evs[hand].items()):
            y, is_best = 72 + 26 * row, ev == max(evs[hand].values())
            marks.append(Box(x - 50, x + 50, y + 11, y - 11, PAINTS[action], opacity=0.55 if is_best else 0.12))
            marks.append(Text(x, y, f"{ACTION_WORDS[action]} {signed(ev, 2)}", bold=is_best))
    return diagram("", marks, 140)


def betting_panel() -> Panel:
    """Sideways, since it has ten endings."""
    replies = {FOLD: [], LIMP: [CHECK, ALL_IN], RAISE: [FOLD, CALL, ALL_IN], ALL_IN: [FOLD, CALL]}
    endings = {
        "f": "−0.5",
        "limp x": "a flop, for a pot of 2",
        "raise f": "+1",
        "raise c": "a flop, for a pot of 4",
        "allin f": "+1",
        "allin c": "a showdown",
        "limp allin f": "−1",
        "raise allin f": "−2",
    }
    marks: list[Mark] = [
        Text(x, 8, seat, "muted", size=11, bold=True) for x, seat in ((36, "SB"), (120, "BB"), (204, "SB"))
    ]
    rows = iter(range(32, 400, 25))

    def place(line: Sequence[str]) -> float:
        x, onward = 36 + 84 * (len(line) - 1), replies[line[0]] if len(line) == 1 else []
        ys = [place([*line, then]) for then in ([FOLD, CALL] if line[1:] == [ALL_IN] else onward)]
        y = (ys[0] + ys[-1]) / 2 if ys else next(rows)
        marks.extend(Line([x + 28, x + 56], [y, to], "muted", width=1.2) for to in ys)
        marks.extend(
            [Box(x - 28, x + 28, y + 10, y - 10, PAINTS[line[-1]], opacity=0.4), Text(x, y, ACTION_WORDS[line[-1]])]
        )
        if not ys:
            marks.append(Text(x + 36, y, endings.get(" ".join(line), "a showdown"), anchor="start"))
        return y

    for action in replies:
        place([action])
    return diagram("", marks, next(rows) - 10)


def map_panel(calls: float, against_ace: float, against_queen: float) -> Panel:
    """The best action of any hand, by its two equities."""
    x, y = percent_axis("Equity against A", 0.1, 0.6, 0.1), percent_axis("Equity against Q", 0.3, 0.9, 0.1)
    regions: dict[str, list[float]] = {FOLD: [], ALL_IN: []}
    for equity in spread(x.low, x.high, 81):  # the edge between them falls on one of these
        fold, _, shove = small_raise.results(MAP_STACK, calls, equity, 0)
        regions[FOLD] += [equity] * (shove <= fold + 1e-9)
        regions[ALL_IN] += [equity] * (shove >= fold - 1e-9)

    def border(xs: Sequence[float]) -> list[float]:
        return [small_raise.enough_to_raise(MAP_STACK, calls, equity) for equity in xs]

    every = sorted({*regions[FOLD], *regions[ALL_IN]})
    marks: list[Mark] = [
        Area(xs, [y.low] * len(xs), border(xs), PAINTS[a], ACTION_WORDS[a]) for a, xs in regions.items()
    ]
    marks += [Area(every, border(every), [y.high] * len(every), PAINTS[RAISE], ACTION_WORDS[RAISE])]
    marks += [Line(every, border(every), "muted", width=1.2)]
    for hand, (across, up) in small_raise.EQUITIES.items():
        marks += [
            Points([across], [up], "ink", hollow=True),
            Text(across + 0.022, up + 0.025, hand, size=14, bold=True),
        ]
    marks += [
        Text(0.22, 0.75, "raise", bold=True),
        Text(0.5, 0.45, "all-in", bold=True),
        Text(0.23, 0.38, "fold", bold=True),
    ]
    return Panel("", x, y, [*marks, here(against_ace, against_queen, "your hand")], 340, wide=True)


def ladder_panel(runs: Sequence[Sequence[Any]]) -> Panel:
    marks: list[Mark] = [Text(0, 1.3, "worst", "muted", "start"), Text(1, 1.3, "best", "muted", "end")]
    left = 0.0
    for action, count, first, last in runs:
        right, words = left + count / TOTAL_COMBOS, ACTION_WORDS[action]
        tip = f"{first}: {words}" if first == last else f"From {first} to {last}: {words}"
        marks.append(Box(left, right, 1, 0, *action_paint(action), tip))
        left = right
    return Panel("The SB's hands, ranked by equity when a shove is called", Axis(0, 1), Axis(1.6, 0), marks, 64, True)
