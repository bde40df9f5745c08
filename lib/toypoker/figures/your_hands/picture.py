"""The tournament as a picture: the hero's stack hand by hand, with the verdicts on it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from ...charts import Area, Axis, Line, Mark, Panel, Points, Text
from ...charts.plots import amount_axis, band
from ...language import say
from ...tournament import Review, Verdict
from ...tournament.played.cases import DEEPEST
from ...tournament.played.verdicts import Grade, Stage, stage_at
from .desk import Desk

MOST_NUMBERED = 5


def stack_panels(desk: Desk, found: Review, places: Mapping[str, int]) -> list[Panel]:
    """`places` has each hand's number, by its text."""
    runs = [[hand for hand in own if hand.hero] for own in desk.pasted.events.values()]
    stacks = {places[hand.text]: hand.stacks[hand.players.index(hand.hero)] for run in runs for hand in run}
    if len(stacks) < 2:
        return []
    x = replace(amount_axis(say("Hand"), [0, max(4, len(desk.left)) + 1]), hover=",.0f")
    y = amount_axis(say("Your chips, as each hand began"), [0, max(stacks.values())], room=0.14)
    marks: list[Mark] = [*_bubbles(desk, y)]
    for run in (run for run in runs if run[1:]):
        xs = [places[hand.text] for hand in run]
        short = {place: DEEPEST * hand.big_blind for place, hand in zip(xs, run, strict=True)}
        if len(in_view := [place for place in xs if short[place] <= y.high]) > 1:
            marks += [Line(in_view, [short[place] for place in in_view], "muted", f"{DEEPEST}bb", 1.2, dashed=True)]
        marks += [Line(xs, [stacks[place] for place in xs], "ink", say("your stack"), width=1.6)]

    def dots(verdicts: Sequence[Verdict]) -> tuple[list[float], list[float]]:
        xs = [places[verdict.hand.text] for verdict in verdicts]
        return [*xs], [stacks[place] for place in xs]

    if close := [verdict for verdict in found.verdicts if verdict.grade == Grade.CLOSE]:
        marks.append(Points(*dots(close), "muted", say("close"), hollow=True))
    if found.mistakes:
        marks.append(Points(*dots(found.mistakes), "all-in", say("mistake, numbered from the costliest")))
    above: list[tuple[float, float]] = []
    for rank, (place, stack) in enumerate(zip(*dots(found.mistakes[:MOST_NUMBERED]), strict=True), start=1):
        is_crowded = any(abs(place - at) < 0.04 * x.high and abs(stack - top) < 0.08 * y.high for at, top in above)
        above += [(place, stack)] * (not is_crowded)
        height = max(0, stack + (-0.08 if is_crowded else 0.08) * y.high)
        marks.append(Text(place, height, str(rank), "all-in", size=13, bold=True))
    return [Panel("", x, y, marks, height=250, wide=True)]


def _bubbles(desk: Desk, y: Axis) -> Iterator[Area]:
    for stage, run in groupby(enumerate(desk.left, start=1), lambda hand: stage_at(desk.purse.prizes, hand[1])):
        if stage == Stage.BUBBLE:
            places = [place for place, _ in run]
            yield band(places[0] - 0.5, places[-1] + 0.5, y, "accent", say("the bubble"))
