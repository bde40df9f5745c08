"""Figures for the last stand."""

from itertools import accumulate

from ..cards import HANDS, combos, equity
from ..cards.preflop import by_equity
from ..cards.starting_hands import TOTAL_COMBOS
from ..charts import Area, Box, Chart, Choice, Line, Mark, Panel, Points, Slider, figure
from ..charts.grids import Cell, grid_panel
from ..charts.plots import here, horizontal, number_axis, percent_axis, plot, series
from ..charts.table_controls import FIRST_BLIND
from ..charts.table_panels import POSITION_NAMES
from ..language import say
from ..tables import percent, sentences
from ..tournament import last_stand
from ..tournament.stands.stakes import Row
from ..tournament.stands.stand import schedule


def _range_panel(row: Row) -> Panel:
    def cell(cards: str) -> Cell:
        if cards in row.shove:
            return Cell("all-in", 0.6, say("all-in, equity {cards:.2%}", cards=equity(cards)), say("all-in"))
        return Cell("fold", 0.2, say("fold, equity {cards:.2%}", cards=equity(cards)), say("fold"))

    hand, stack, blind, share = row.hand, row.stack, POSITION_NAMES[row.blind], percent(row.share, 0)
    return grid_panel(
        say("Hand {hand}: {stack:g}bb in the {blind}, play {share}", hand=hand, stack=stack, blind=blind, share=share),
        cell,
    )


@figure(
    caption=say("Fold every hand, and the blinds take nine big blinds in twelve hands."),
    alt=say(
        "Twelve bars of your stack before each hand, falling from nine big blinds to one. The top of each bar is the "
        "blind that you lose by folding."
    ),
)
def rules() -> Chart:
    marks: list[Mark] = []
    stacks = [stack for _, stack in schedule(9, "SB")]
    for hand, (stack, after) in enumerate(zip(stacks, [*stacks[1:], 0], strict=True), start=1):
        tip = say(
            "Hand {hand}: {stack:g}bb before the blind, {after:g}bb after a fold", hand=hand, stack=stack, after=after
        )
        marks.append(Box(hand - 0.4, hand + 0.4, 0, after, "fold", say("left after a fold"), 0.5, tip))
        marks.append(Box(hand - 0.4, hand + 0.4, after, stack, "accent", say("the blind"), tip=tip))
    x, y = number_axis(say("Hand"), 0.4, 12.6, 1), number_axis(say("Your stack (bb)"), 0, 9, 3)
    return plot(x, y, marks, height=220)


@figure(
    Choice("against", say("Against"), {"random": say("A random hand")} | {hand: hand for hand in HANDS}, "random"),
    caption=say("The equity of every starting hand, in percent. Stronger colour is further from 50%."),
    alt=say(
        "A 13 by 13 grid of starting hands. Against a random hand, equity is highest for the pairs and the top left, "
        "and lowest for small offsuit hands."
    ),
    presets={
        say("Against AA"): {"against": "AA"},
        say("Against AKo"): {"against": "AKo"},
        say("Against 72o"): {"against": "72o"},
    },
)
def equity_grid(against: str) -> Chart:
    equities = {hand: equity(hand, None if against == "random" else against) for hand in HANDS}

    def cell(hand: str) -> Cell:
        q = equities[hand]
        colour, label = ("bet", say("ahead")) if q > 0.5 else ("call", say("not ahead"))
        return Cell(colour, min(0.6, 0.1 + 1.8 * abs(q - 0.5)), f"{q:.2%}", label, f"{100 * q:.0f}")

    best, worst = max(HANDS, key=equities.__getitem__), min(HANDS, key=equities.__getitem__)
    low, high = equities[worst], equities[best]
    readout = say(
        "Against {against}, equity runs from {low:.1%} for {worst} to {high:.1%} for {best}.",
        against=against,
        low=low,
        worst=worst,
        high=high,
        best=best,
    )
    if against == "random":
        readout = say(
            "Against a random hand, equity runs from {low:.1%} for {worst} to {high:.1%} for {best}.",
            low=low,
            worst=worst,
            high=high,
            best=best,
        )
    return Chart([grid_panel("", cell)], readout)


@figure(
    caption=say("How many of the 1,326 combinations make each hand."),
    alt=say("A 13 by 13 grid: 6 on the diagonal of pairs, 4 above it for suited hands, 12 below it for offsuit hands."),
)
def weights() -> Chart:
    kinds = {6: ("accent", say("pair")), 4: ("check", say("suited")), 12: ("bet", say("offsuit"))}

    def cell(hand: str) -> Cell:
        colour, label = kinds[combos(hand)]
        return Cell(
            colour,
            0.35,
            say("dealt {hand:.2%} of the time", hand=combos(hand) / TOTAL_COMBOS),
            label,
            str(combos(hand)),
        )

    return Chart([grid_panel("", cell)])


@figure(
    Slider("hand", say("Solved back to"), 1, 12, 1, 5, say("hand no."), whole=True),
    caption=say(
        "Backward induction, one hand at a time. The average height of the thick line is this hand's value, and "
        "becomes the height of the fold line one hand earlier."
    ),
    alt=say(
        "First panel: the value of going all-in falls from the best hand to the worst, beside a flat line for folding. "
        "Second panel: the values found so far, each at or above the stack."
    ),
    presets={say("The last hand"): {"hand": 12}, say("Hand 9"): {"hand": 9}, say("The first hand"): {"hand": 1}},
)
def induction(hand: int) -> Chart:
    rows = last_stand(9).rows
    row, solved = rows[hand - 1], rows[hand - 1 :]
    shares = list(accumulate(chance for _, _, chance in by_equity()))
    all_in = [row.stakes.all_in(cards) for cards, _, _ in by_equity()]
    better = [max(value, row.fold_value) for value in all_in]
    x = percent_axis(say("Your cards, from best to worst"), 0, 1, 0.25)
    choice: list[Mark] = [
        Area(shares, [row.fold_value] * len(shares), better, "all-in"),
        Line(shares, better, "accent", say("the better choice"), width=4.5),
        Line(shares, all_in, "all-in", say("all-in")),
        horizontal(row.fold_value, x, "fold", say("fold")),
    ]
    so_far: list[Mark] = [
        Line([r.hand for r in rows], [r.stack for r in rows], "ink", say("your stack"), 1.2),
        Points([r.hand for r in solved], [r.value for r in solved], "accent", say("value of reaching that hand")),
        here(row.hand, row.value, say("just found")),
    ]
    now = Panel(
        say("The choice at hand {hand}", hand=hand), x, number_axis(say("Expected chips (bb)"), 0, 16, 4), choice
    )
    hands, chips = number_axis(say("Hand"), 0.5, 12.5, 1, ".0f"), number_axis(say("Chips (bb)"), 0, 10, 2)
    return Chart(
        [now, Panel(say("Values so far"), hands, chips, so_far)],
        say(
            "With {stack:g}bb, folding is worth {fold_value:.4f}bb, so you need more than {threshold:.2%} equity and "
            "play {share} of your cards. Reaching hand {hand} is worth {row:.4f}bb.",
            stack=row.stack,
            fold_value=row.fold_value,
            threshold=row.threshold,
            share=percent(row.share),
            hand=hand,
            row=row.value,
        ),
    )


@figure(
    Slider("stack", say("Starting stack"), 0.5, 20, 0.5, 9, "bb"),
    Slider("hand", say("Hand"), 1, 27, 1, 1, say("hand no."), whole=True),
    FIRST_BLIND,
    caption=say("The hands that go all-in, and the equity needed at every hand of the last stand."),
    alt=say(
        "A 13 by 13 grid with the all-in hands coloured, beside a zigzag line of the equity needed. From 9bb it falls "
        "as the stack shrinks, and dips in every big blind."
    ),
    presets={
        say("Hand 2"): {"hand": 2},
        say("Hand 11"): {"hand": 11},
        say("Big blind first"): {"first": "BB"},
        "20bb": {"stack": 20},
    },
)
def ranges(stack: float, hand: int, first: str) -> Chart:
    stand = last_stand(stack, first)
    row = stand[min(hand, len(stand)) - 1]
    line = series([r.hand for r in stand], [r.threshold for r in stand], "accent", say("equity needed"))
    x, y = number_axis(say("Hand"), 0, 28, 5, ".0f"), percent_axis(say("Equity needed"), 0, 0.6, 0.1, ".2%")
    whole = Panel(say("The whole stand"), x, y, [line, here(row.hand, row.threshold, say("this hand"))], 340)
    too_late = say("The blinds end this stack at hand {count}.", count=len(stand)) if hand > len(stand) else ""
    advice = say(
        "You need more than {threshold:.2%} equity: play every hand down to {weakest}.",
        threshold=row.threshold,
        weakest=row.weakest,
    )
    if row.combos == TOTAL_COMBOS:
        advice = say("You need more than {threshold:.2%} equity: play any two cards.", threshold=row.threshold)
    worth = say("From its first hand, the stand is worth {stand:.2f}bb.", stand=stand.value)
    return Chart([_range_panel(row), whole], sentences(too_late, advice, worth))


@figure(
    caption=say("All twelve ranges for nine big blinds. The stack shown is the one before the blind."),
    alt=say(
        "Twelve grids of starting hands. The all-in range grows from half of all hands to all of them, and is wider in "
        "each big blind than in the small blinds on either side."
    ),
)
def all_ranges() -> Chart:
    return Chart([_range_panel(row) for row in last_stand(9)])
