"""Blind against blind, a decision at a time: its grid, its sentence and one hand's results."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..cards import HANDS
from ..language import say
from ..notation import ALL_IN, CALL, CHECK, FOLD
from ..solver.results.action_values import NO_EV
from ..tables import Table, percent, signed, small_percent
from ..tournament import BlindBattle
from ..tournament.shoves.battle import ACTION_WORDS, DECISION_WORDS
from ..tournament.shoves.blind_game import LIMP, RAISE
from .chart import NARROW, Panel, Text
from .diagrams import diagram
from .grids import Cell, Paint, grid_panel, outlined

Spot = Mapping[str, Any]
"""One decision: the range's `overall` mix, and by hand its `play` and `evs`, in the order of those actions."""

PAINTS = {FOLD: "fold", CHECK: "check", CALL: "call", LIMP: "call", RAISE: "raise", ALL_IN: "all-in"}
SPLITS = {
    "": say("First in, the small blind folds {f} of hands, limps {limp}, raises {raise} and shoves {allin}."),
    LIMP: say("Against a limp, the big blind checks {x} of hands and shoves {allin}."),
    RAISE: say("Against a raise, the big blind folds {f} of hands, calls {c} and re-shoves {allin}."),
    ALL_IN: say("Against an all-in, the big blind calls {c} of hands."),
    f"{LIMP} {ALL_IN}": say("When its limp is shoved on, the small blind calls with {c} of the hands that limped."),
    f"{RAISE} {ALL_IN}": say("When its raise is shoved on, the small blind calls with {c} of the hands that raised."),
}
FEWER_SIZES = {
    (FOLD, RAISE, ALL_IN): say("First in, the small blind folds {f} of hands, raises {raise} and shoves {allin}."),
    (FOLD, LIMP, ALL_IN): say("First in, the small blind folds {f} of hands, limps {limp} and shoves {allin}."),
    (FOLD, ALL_IN): say("First in, the small blind folds {f} of hands and shoves {allin}."),
}
NEVER = {
    LIMP: say("No hand limps here, so nothing pins down the play after a limp."),
    RAISE: say("No hand makes the small raise here, so nothing pins down the play after it."),
    ALL_IN: say("No hand shoves first here, so nothing pins down the play after a shove."),
}


def spots_of(battle: BlindBattle) -> dict[str, Spot]:
    """Those that come up, by line, as JSON can hold them."""

    def spot(line: str) -> Spot:
        play, evs = battle.advice(line), battle.evs(line)
        return {
            "overall": battle.overall(line),
            "play": {hand: [round(x, 4) if x % 1 else int(x) for x in mix.values()] for hand, mix in play.items()},
            "evs": {hand: [ev and round(ev, 3) for ev in evs[hand].values()] for hand in play},
        }

    return {line: spot(line) for line in battle.lines if battle.chance(line)}


def spot_in_words(spots: Mapping[str, Spot], line: str) -> str:
    if line not in spots:
        first = line.split()[0]
        return say("The big blind never shoves there.") if first in spots else NEVER[first]
    overall = spots[line]["overall"]
    shares = {action: small_percent(overall.get(action, 0)) for action in ACTION_WORDS}
    return (SPLITS[line] if line else FEWER_SIZES.get((*overall,), SPLITS[line])).format_map(shares)


def action_paint(action: str) -> Paint:
    return Paint(PAINTS[action], ACTION_WORDS[action], 0.2 if action == FOLD else 0.55)


def spot_panel(spots: Mapping[str, Spot], line: str, marked: str, title: str = "", into: str = "") -> Panel:
    """If `marked` is a hand, it is outlined."""
    title = title or DECISION_WORDS[line]
    if line not in spots:
        return diagram(title, [Text(NARROW / 2, 40, say("This never comes up"), "muted")], 80)
    spot = spots[line]
    looks = [action_paint(a) for a in spot["overall"]]
    known = [None not in evs for evs in zip(*spot["evs"].values(), strict=True)]
    results = " · ".join(f"{look.label} {{{i}:+.2f}}bb" for i, look in enumerate(looks) if known[i])

    def cell(hand: str) -> Cell:
        mix: list[float] = spot["play"].get(hand, [])
        if not mix:
            return Cell("ink", 0.3, say("never gets here"), say("never gets here"))
        tip = results.format(*spot["evs"][hand]).replace(" -", " −")
        if 1 in mix:
            look = looks[mix.index(1)]
            return Cell(look.colour, look.opacity, tip, look.label)
        shares = " · ".join(f"{percent(share)} {look.label}" for share, look in zip(mix, looks, strict=True) if share)
        return Cell("grid", 0, f"{shares}\n{tip}", mix=mix, looks=looks)

    return outlined(grid_panel(title, cell, into), {marked} & {*HANDS})


def results_table(spots: Mapping[str, Spot], lines: Sequence[str], hand: str, title: str) -> Table | None:
    """What each action makes with one hand, at those of the decisions that it gets to."""
    rows: list[Sequence[str]] = []
    for line in (line for line in lines if line in spots and hand in spots[line]["play"]):
        rows.append((DECISION_WORDS[line],))
        for action, share, ev in zip(
            spots[line]["overall"], spots[line]["play"][hand], spots[line]["evs"][hand], strict=True
        ):
            rows.append((ACTION_WORDS[action], percent(share), NO_EV if ev is None else signed(ev)))
    return Table((say("Action"), say("How often"), say("Makes (bb)")), rows, title) if rows else None
