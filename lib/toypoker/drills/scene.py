"""A question's picture: the table, and under it the hand's place in its range. It is always the same height, so that
the buttons stay under the thumb.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..charts import NARROW, Box, Line, Mark, Panel, Text
from ..charts.diagrams import diagram
from ..charts.felt import Chair, laid_table, plate_height
from ..charts.grids import Paint
from ..charts.pieces import cards
from ..language import say
from ..tournament.played.verdicts import Grade
from .question import Marking, Option

TABLE, TOP, BOTTOM, HEIGHT = 196, 234, 254, 274
CARD = 25
INKS = {Grade.RIGHT: "Q", Grade.CLOSE: "muted", Grade.MISTAKE: "A"}

Column = tuple[float, Sequence[float]]
"""Some neighbouring hands: their share of the range, and how often they take each option."""


class RangeBar(NamedTuple):
    """A range from its worst hand to its best, with the reader's `hand` at a `place` from 0 to 1."""

    columns: Iterable[Column]
    hand: str
    place: float


def in_columns(bests: Sequence[int], options: int) -> Iterator[Column]:
    """From the best option of each of some equally likely hands."""
    for best, run in groupby(bests):
        yield len([*run]) / len(bests), [float(option == best) for option in range(options)]


class Scene(NamedTuple):
    """The `chairs` are in order of action. Between them lie the `board` and some `words`."""

    chairs: Sequence[Chair]
    hero: int
    board: str
    words: str
    options: Sequence[Option]
    range_bar: Callable[[], RangeBar]

    def drawn(self, marking: Marking | None) -> Panel:
        seats = len(self.chairs)
        first = (self.hero - (seats + -(-seats // 2)) // 2) % seats  # so that the reader sits at the bottom
        chairs = [*self.chairs[first:], *self.chairs[:first]]
        marks, _ = laid_table(
            chairs, TABLE - 2 * plate_height(chairs) - 2, CARD if seats < 7 and not chairs[0].lines[2:] else 21
        )
        marks += [cards(NARROW / 2, TABLE / 2, self.board, CARD)] if self.board else []
        marks.append(Text(52 if self.board else NARROW / 2, TABLE / 2, self.words, bold=True))
        if not marking:
            waiting = Text(NARROW / 2, (TOP + BOTTOM) / 2, say("Where is this hand in your range?"), "muted")
            return diagram("", [*marks, Box(0, NARROW, BOTTOM, TOP, "grid", opacity=0.5), waiting], HEIGHT)
        marks.append(Text(NARROW / 2, TABLE + 11, marking.brief, INKS[marking.grade], size=14, bold=True))
        return diagram("", [*marks, *self._range()], HEIGHT)

    def _range(self) -> Iterator[Mark]:
        (columns, hand, place), left = self.range_bar(), 0.0
        colours = [option.colour for option in self.options]
        # Of two bets, the larger is the stronger shade.
        paints = [Paint(own, "", 0.9 - 0.3 * colours[i + 1 :].count(own)) for i, own in enumerate(colours)]
        for width, mix in columns:
            right, top = min(NARROW, left + width * NARROW), float(TOP)
            for share, paint in zip(mix, paints, strict=True):
                if share > 0.02:
                    yield Box(left, right, top + share * (BOTTOM - TOP), top, *paint)
                top += share * (BOTTOM - TOP)
            left = right
        x = min(max(place * NARROW, 1), NARROW - 1)
        yield Line([x, x], [TOP - 5, TOP], "ink", width=2)
        yield Box(x - 1, x + 1, BOTTOM, TOP, "ink")
        yield Text(min(max(x, 20), NARROW - 20), TOP - 11, hand, size=11, bold=True)
        yield from (Text(at, TOP - 8, end, "muted", side, 10) for at, end, side in ENDS if abs(x - at) > 62)
        for i, (option, paint) in enumerate(zip(self.options, paints, strict=True)):
            at = NARROW * i / len(paints)
            yield Box(at, at + 10, HEIGHT - 4, HEIGHT - 14, *paint)
            yield Text(at + 14, HEIGHT - 9, option.label, anchor="start", size=11)


ENDS = (0, say("worst"), "start"), (NARROW, say("best"), "end")


def two_chairs(held: str, is_ip: bool, their_bet: str) -> tuple[list[Chair], int]:
    """On a river. `their_bet` is empty after a check."""
    down = " ".join("?" * len(held.split()))
    name, did = "OOP" if is_ip else "IP", say("bets {their_bet}", their_bet=their_bet) if their_bet else say("checks")
    they = Chair([name, did], "bet" if their_bet else "check", down, 4 * bool(their_bet))
    return [they, Chair([say("You, IP") if is_ip else say("You, OOP"), say("to act")], "accent", held)], 1
