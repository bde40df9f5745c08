"""Figures for the Independent Chip Model."""

from dataclasses import replace
from itertools import product
from typing import Any

from ..charts import Axis, Box, Chart, Line, Mark, Points, Slider, Text, figure, own_table, table_controls
from ..charts.diagrams import diagram
from ..charts.felt import felt
from ..charts.pieces import chips as chip_stack
from ..charts.plots import amount_axis, curve, here, number_axis, percent_axis, plot, spread
from ..charts.table_controls import NOTHING_AT_STAKE, SATELLITE_BUBBLE, decimals, payouts, seated
from ..charts.wording import money
from ..language import say
from ..reading.pasted.payouts import Payouts
from ..tables import Table, in_full, percent, place_in_words, sentences, short_amount, signed, width_of
from ..tournament import icm
from ..tournament.prizes.duels import duel
from ..toys.odds import must_win

NAMES, STACKS, PRIZES = ("Ann", say("You"), "Cy"), (50, 30, 20), (50, 30, 20)
RUNGS = {
    (20, 20, 20): ("fold", say("$20, which is sure")),
    (10, 10, 0): ("raise", say("$10 × the chance of the top two")),
    (20, 0, 0): ("call", say("$20 × the chance of winning")),
}
"""Ladders that add up to the PRIZES."""


def _pushed(chips: int) -> list[int]:
    return [STACKS[0] - chips, STACKS[1] + chips, STACKS[2]]


@figure(
    Slider("won", say("You win"), -30, 30, 1, 0, say("chips"), whole=True),
    caption=say(
        "Chips pass between you and Ann. Cy has folded. A dashed line marks what each was worth before the hand."
    ),
    alt=say(
        "Three stacks of chips on a table, and a bar of prize money for each. As the chips move, the two players' bars "
        "change by unequal amounts, and the difference goes to Cy."
    ),
    presets={say("Lose the all-in"): {"won": -30}, say("Win the all-in"): {"won": 30}},
)
def leak(won: int) -> Chart:
    stacks, before = _pushed(won), icm(STACKS, PRIZES)
    parts, top_two = {paint: icm(stacks, rung) for rung, paint in RUNGS.items()}, icm(stacks, (1, 1, 0))
    table, bars = felt(4, 116), list[Mark]()
    for seat, (name, x, worth) in enumerate(zip(NAMES, (82, 200, 284), icm(stacks, PRIZES), strict=True)):
        table += [
            chip_stack(x, 76, stacks[seat], "all-in", name="chip"),
            Text(x, 90, f"{name}: {stacks[seat]}", bold=True),
        ]
        y, left = 18 + 38 * seat, 30.0
        for (colour, label), amounts in parts.items():
            amount = amounts[seat]
            bars.append(
                Box(left, left := left + 4.8 * amount, y + 11, y - 11, colour, label, 0.6, money(amount, "$", 2))
            )
        bars += [
            Text(0, y, name, anchor="start", size=min(12, 56 / width_of(name)), bold=True),
            Text(339, y - 7, money(worth, "$", 2), anchor="end", bold=True),
        ]
        bars.append(Text(339, y + 8, signed(worth - before[seat], 2) if won else "", anchor="end"))
        bars.append(Text(122, y, say("top two: {share}", share=percent(top_two[seat])), anchor="end", size=11))
        bars.append(Line([30 + 4.8 * before[seat]] * 2, [y - 18, y + 18], "ink", width=1.4, dashed=True))
    panels = [diagram(say("The chips"), table, 120), diagram(say("What they are worth"), bars, 120)]
    if not won:
        return Chart(
            panels, say("You have 30% of the chips, which is worth ${before:.2f} of the $100.", before=before[1])
        )
    (_, up, cy_up), (_, down, cy_down) = (icm(_pushed(side * abs(won)), PRIZES) for side in (1, -1))
    gain, cost, leaked = (
        money(x, "$", 2) for x in (up - before[1], before[1] - down, (cy_up + cy_down) / 2 - before[2])
    )
    readout = say(
        "With {won} of your chips at stake, a win gains you {gain} and a loss costs you {cost}.",
        won=abs(won),
        gain=gain,
        cost=cost,
    )
    return Chart(
        panels,
        sentences(readout, say("If a win and a loss are equally likely, Cy gains {leaked} on average.", leaked=leaked)),
    )


@figure(
    caption=say(
        "The six finishing orders of three players with 50, 30 and 20 chips. Each block's height is its chance."
    ),
    alt=say(
        "First place is split 50, 30, 20. Each block is split again for second place among the other two players, in "
        "proportion to their chips."
    ),
)
def rules() -> Chart:
    names, colours = ("Ann", "Ben", "Cy"), ("accent", "bet", "check")
    marks: list[Mark] = [Text(43 + 86 * i, 10, place_in_words(i + 1), bold=True) for i in range(3)]
    marks.append(Text(298, 10, say("Chance"), bold=True))

    def split(waiting: dict[int, int], column: int, top: float, chance: float) -> None:
        if not waiting:
            marks.append(Text(298, top + 130 * chance, percent(chance)))
        for seat, chips in waiting.items():
            share = chips / sum(waiting.values())
            height, left = 260 * chance * share, 86 * column
            marks.append(Box(left + 1, left + 85, top + height - 1, top + 1, colours[seat], opacity=0.4))
            words = f"{names[seat]} {chips}/{sum(waiting.values())}" if len(waiting) > 1 else names[seat]
            marks.append(Text(left + 43, top + height / 2, words, size=11))
            split({other: n for other, n in waiting.items() if other != seat}, column + 1, top, chance * share)
            top += height

    split(dict(enumerate((50, 30, 20))), 0, 24, 1)
    return Chart([diagram("", marks, 286)])


@figure(
    *table_controls.prize_controls("50-30-20"),
    table_controls.PLAYERS_LEFT,
    *table_controls.seat_sliders(1, [60, 30, 20, 10]),
    caption=say("Each player's share of the chips, beside their share of the prize money still to play for."),
    alt=say(
        "Pairs of bars, one pair a player. At first, big stacks have a smaller share of the money than of the chips, "
        "and short stacks a larger one."
    ),
    presets={
        say("Ann, Ben and Cy"): {"prizes": "50-30-20", "players": 3, "stack1": 50, "stack2": 30, "stack3": 20},
        say("Winner takes all"): {"prizes": "winner"},
        say("Satellite bubble"): SATELLITE_BUBBLE,
        say("Poker Chase, six left"): {"prizes": "poker-chase", "players": 6},
    },
)
def equities(prizes: str, players: int, own_prizes: Payouts, **stacks: float) -> Chart:
    chips, pay = seated(stacks, 1, players), payouts(prizes, players, own_prizes)
    worth, at_stake = icm(chips, pay), sum(pay) - players * pay[-1]
    of_chips, of_money = [stack / sum(chips) for stack in chips], [(u - pay[-1]) / (at_stake or 1) for u in worth]
    bars = [
        (-0.36, of_chips, "fold", say("share of the chips"), say("Player {seat}: {share} of the chips")),
        (0.02, of_money, "accent", say("share of the money"), say("Player {seat}: {share} of the money")),
    ]
    marks: list[Mark] = []
    for seat, (left, shares, colour, label, words) in product(range(1, players + 1), bars):
        tip = words.format(seat=seat, share=percent(shares[seat - 1]))
        marks.append(Box(seat + left, seat + left + 0.34, 0, shares[seat - 1], colour, label, tip=tip))
    x = Axis(0.4, players + 0.6, say("Player"), tuple((seat, str(seat)) for seat in range(1, players + 1)))
    most, money = (percent(shares[chips.index(max(chips))]) for shares in (of_chips, of_money))
    readout = say(
        "The biggest stack has {most} of the chips and {money} of the money still to play for.", most=most, money=money
    )
    row = (say("Prize equity"), *(f"{value:,.{decimals(pay, 2)}f}".replace("-", "−") for value in worth))
    ladder = (" / " if pay[0] >= 1000 else ", ").join(map(in_full, pay)).replace("-", "−")
    chart = plot(x, percent_axis(say("Share"), 0, 1, 0.25), marks, readout if at_stake else NOTHING_AT_STAKE, 260)
    return replace(
        chart,
        table=Table((say("Player"), *map(str, range(1, players + 1))), [row], say("Prizes: {ladder}", ladder=ladder)),
    )


@figure(
    *table_controls.prize_controls("50-30-20"),
    own_table.table_choice(say("Everyone has 30bb")),
    own_table.for_the_book(table_controls.PLAYERS_LEFT),
    own_table.for_the_book(Slider("risk", say("Chips at risk"), 1, 30, 1, 30, "bb")),
    own_table.stacks_entry(say("You, opponent, others")),
    own_table.share_slider(say("Chips at risk")),
    caption=say(
        "What your stack is worth as chips pass between you and one opponent. The last prize, which you have already, "
        "is left out."
    ),
    alt=say(
        "At first, the worth of your stack is a curve that bends downwards. The straight line between losing and "
        "winning a flip passes below the point where you stand now."
    ),
    presets={
        **own_table.at_the_books_table({say("Small pot"): {"risk": 10}}),
        say("Winner takes all"): {"prizes": "winner"},
        **own_table.at_the_books_table({say("Satellite bubble"): SATELLITE_BUBBLE, say("Heads-up"): {"players": 2}}),
    },
)
def coin_flip(prizes: str, players: int, risk: float, **own: Any) -> Chart:
    yours = own_table.is_own(own)
    stack, opponent, *others = own["own_stacks"] if yours else [30.0] * players
    pay, all_in = payouts(prizes, 2 + len(others), own["own_prizes"]), min(stack, opponent)
    risk, gain = own["share"] * all_in if yours else risk, duel(stack + opponent, (*others,), (*map(float, pay),))
    start = gain(0, stack)

    def worth(chips: float) -> float:
        """Equity above the prize that is locked up, as a share of what it is now."""
        return float(gain(0, chips) / start) if start else 0

    lose, now, win = worth(stack - risk), worth(stack), worth(stack + risk)
    ends = [stack - all_in, stack + all_in]
    marks: list[Mark] = [
        curve(worth, spread(ends[0], ends[1], 31), "accent", say("worth of your stack")),
        Line([stack - risk, stack + risk], [lose, win], "bet", width=1.6, dashed=True),
        Points([stack - risk, stack + risk], [lose, win], "bet", say("after the flip")),
        Points([stack], [(lose + win) / 2], "bet", say("their average"), hollow=True),
        here(stack, now, say("now")),
    ]
    readout, cost, reward = NOTHING_AT_STAKE, gain(stack - risk, risk), gain(stack, risk)
    if reward:
        readout = say(
            "Winning adds {share} to your stack's worth and losing costs {share2}: a bubble factor of {cost:,.2f}. You "
            "must win {share3} of the time to break even.",
            share=percent(win - now),
            share2=percent(now - lose),
            cost=cost / reward,
            share3=percent(must_win(cost, reward)),
        )
    x = amount_axis(say("Your stack"), ends) if yours else number_axis(say("Your stack (bb)"), 0, 60, 10, ".0f")
    chips = short_amount(stack)
    label = (
        say("Worth of your stack ({chips} is 100%)", chips=chips)
        if yours
        else say("Worth of your stack ({chips}bb is 100%)", chips=chips)
    )
    return plot(x, percent_axis(label, 0, 2, 0.5), marks, readout, 320)
