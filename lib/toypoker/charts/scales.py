"""A decision on a pair of scales: what it wins on the left, and what it loses on the right."""

from collections.abc import Callable, Sequence

from ..language import say
from ..toys.wagers import Wager
from .chart import NARROW, Line, Mark, Panel, Text
from .diagrams import diagram
from .pieces import ACROSS, DOWN, Run, chips, pile
from .wording import money

MIDDLE, ARM, MOST_CHIPS = NARROW / 2, 88, 30
HEIGHT = 106
Writer = Callable[[float], str]


def dollars(pots: float) -> str:
    """The chapters' opening hands have $100 in the pot."""
    return money(100 * pots, "$", 2).removesuffix(".00")


def whole_dollars(pots: float) -> str:
    return money(100 * pots, "$", 0)


def scales(top: float, wager: Wager, names: Sequence[str], chip: float, write: Writer = whole_dollars) -> list[Mark]:
    """`names` has a sentence for each of the wager's terms, with slots for `{hands}` and for what `{each}` brings.

    One chip stands for the amount `chip`, or for more if the pans would overflow.
    """
    totals, pivot = (wager.won, wager.lost), top + 50
    dip = wager.sign * (3 + 13 * abs(wager.gain) / (sum(totals) or 1))  # the least difference must show
    chip = max(chip, max(totals) / MOST_CHIPS)
    marks: list[Mark] = [
        Line([MIDDLE - ARM, MIDDLE + ARM], [pivot + dip, pivot - dip], "muted" if dip else "accent", width=3),
        Line([MIDDLE, MIDDLE - 9, MIDDLE + 9, MIDDLE], [pivot, pivot + 18, pivot + 18, pivot], "muted", width=2),
        Text(
            MIDDLE,
            top + 26,
            {1: say("It pays"), 0: say("Level"), -1: say("It loses")}[wager.sign],
            "ink" if dip else "accent",
            bold=True,
        ),
    ]
    words = iter(names)
    sides = (-1, wager.wins, "check", say("Wins {total}")), (1, wager.losses, "all-in", say("Loses {total}"))
    for total, (side, terms, colour, heading) in zip(totals, sides, strict=True):
        x, pan = MIDDLE + side * ARM, pivot - side * dip - 6
        marks += [Line([x - 40, x + 40, x, x], [pan, pan, pan, pan + 6], "muted", width=2)]
        marks += [
            chips(x, pan - 1, round(total / chip), colour, 6),
            Text(x, top + 80, heading.format(total=write(total)), bold=True),
        ]
        for i, (hands, each) in enumerate(terms):
            term = next(words).format(
                hands=f"{'≈' * (abs(hands - round(hands, 1)) > 1e-9)}{round(hands, 1):g}", each=write(each)
            )
            marks.append(Text(x, top + 97 + 15 * i, term, size=11.5))
    return marks


def _over_scales(title: str, rows: Sequence[Sequence[Run]], wager: Wager, names: Sequence[str], write: Writer) -> Panel:
    """One or two rows of cards, as large as fits."""
    count = sum(run.cards for run in rows[0])
    scale = min(1.35, 20 / count)
    left, top, foot = MIDDLE - scale * ACROSS * count / 2, scale * DOWN * (2 - len(rows)) / 2, round(2 * scale * DOWN)
    marks: list[Mark] = [*pile(left, top, count, *(run for row in rows for run in row), scale=scale)]
    return diagram(title, marks + scales(foot, wager, names, wager.losses[0][1] * count / 20, write), foot + HEIGHT)


def call_panel(title: str, aces: Sequence[Run], call: Wager, write: Writer = whole_dollars) -> Panel:
    """There are as many queens as aces. The hands that bet are lit."""
    bluffs = round(call.wins[0][0])
    queens = Run("Q", bluffs), Run("Q", sum(run.cards for run in aces) - bluffs, False)
    return _over_scales(
        title, [aces, queens], call, [say("bluffs: {hands} × {each}"), say("aces: {hands} × {each}")], write
    )


def bluff_panel(title: str, bluff: Wager, write: Writer = whole_dollars) -> Panel:
    """The kings that call are lit."""
    kings = Run("K", round(bluff.losses[0][0])), Run("K", round(bluff.wins[0][0]), False)
    return _over_scales(title, [kings], bluff, [say("folds: {hands} × {each}"), say("calls: {hands} × {each}")], write)
