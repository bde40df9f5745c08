"""Figures for bounties."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, repeat
from typing import Any

from ..cards import equity
from ..charts import Area, Box, Chart, Choice, Line, Mark, Panel, PercentSlider, Slider, Text, figure
from ..charts.diagrams import diagram
from ..charts.felt import Chair, laid_table
from ..charts.plots import curve, here, horizontal, number_axis, percent_axis, plot, spread
from ..charts.prepared import prepared
from ..charts.table_controls import (
    IN_STEPS,
    PLAYERS_LEFT,
    chip_slider,
    payouts,
    prize_controls,
    seat_sliders,
    seated,
)
from ..charts.table_panels import river_panel
from ..charts.three_stacks import TOTAL, Three, error_panels, place_on_the_map, table_of_three
from ..notation import OOP
from ..tables import Table, in_full, percent, sentences, signed
from ..tournament import icm, nuts_or_air
from ..tournament.prizes.gamblers import first_knockout
from ..tournament.prizes.heads import PLAIN, PROGRESSIVE
from ..toys import knockouts
from ..toys.knockouts import ShoveFaced, in_the_big_blind

HAND, SHOVES = "Q8s", "22+, A2+, K5s+, K9o+, Q9s+, QTo+, J9s+, JTo, T9s"
OPENING: dict[str, Any] = {"own": 25_000, "theirs": 10_000, "bounty": 100, "left": 0.5}
CASH_SHARES = {"progressive": PROGRESSIVE, "plain": PLAIN}
BYSTANDERS = 30.0, 30.0
STAKES = {"one": 1, "all-in": TOTAL}
HEAD, RISK, POT = "check", "all-in", "call"
"""Colours. A bounty has the same one throughout the chapter."""

KIND = Choice("kind", "Knockout", {"progressive": "Progressive", "plain": "Plain"}, "progressive")
BOUNTY = Slider("bounty", "Their bounty", 0, 400, 5, OPENING["bounty"], "$")


@prepared([HAND])
def chance_to_win(hand: str) -> float:
    """Kept, so that the page need not fetch the whole table of matchups for one number."""
    return equity(hand, SHOVES)


def _opening(**changes: Any) -> ShoveFaced:
    return in_the_big_blind(**OPENING | {"cash_share": PROGRESSIVE} | changes)


@figure(
    caption="The button is all-in, the small blind has folded, and you are in the big blind.",
    alt="The button has shoved 10,000 chips, with a bounty of $100. You have 25,000, and hold queen-eight suited.",
)
def opening() -> Chart:
    seats = [
        Chair([f"All-in, {OPENING['theirs']:,}", f"${OPENING['bounty']} bounty"], RISK, "? ?", 10),
        Chair(["Small blind", "folds"], chips=1),
        Chair([f"You, {OPENING['own']:,}", f"{_opening().risk:,.0f} to call"], "accent", "Q♠ 8♠", 25),
    ]
    return Chart([diagram("", *laid_table(seats, 88, 27))])


@figure(
    caption="You carry $50, and knock out a player who carries $100.",
    alt="In a plain knockout all $100 is paid in cash. In a progressive one $50 is, and your own bounty grows to $100.",
)
def rules() -> Chart:
    def panel(title: str, cash_share: float) -> Panel:
        cash, marks = 100 * cash_share, list[Mark]()
        rows: dict[str, list[tuple[float, str]]] = {"Their head": [(100, HEAD)], "Your head": [(50, "fold")]}
        after = {"Your cash": [(cash, HEAD)], "Your head": [(50, "fold"), (100 - cash, HEAD)]}
        for top, heading, bars in (10, "Before", rows), (92, "After", after):
            marks.append(Text(1, top, heading, "muted", "start", bold=True))
            for row, (name, parts) in enumerate(bars.items()):
                y = top + 24 + 26 * row
                labelled = [(2.4 * amount, colour, f"${amount:g}") for amount, colour in parts]
                marks += [Text(1, y, name, anchor="start"), *_bar(84, y, labelled)]
        return diagram(title, marks, 158)

    return Chart([panel("Plain", PLAIN), panel("Progressive", PROGRESSIVE)])


def _bar(left: float, y: float, parts: Sequence[tuple[float, str, str]], labels: Sequence[str] = ()) -> list[Mark]:
    """Each part has a width, a colour, and words that are shown if they fit. The `labels` are for the legend."""
    marks: list[Mark] = []
    for (width, colour, words), label in zip(parts, chain(labels, repeat("")), strict=False):
        marks += [Box(left, left + width, y + 10, y - 10, colour, label, 0.45, words)] * (width > 0)
        marks += [Text(left + width / 2, y, words)] * (width > 6.5 * len(words))
        left += width
    return marks


def _verdict(call: ShoveFaced, covers: bool) -> str:
    needed, usual = percent(call.needed), percent(call.needed_for_chips)
    if not covers:
        return f"You cannot knock them out, so you need {usual}, as for chips."
    return f"The bounty is worth {call.head:,.0f} chips. You need {needed}, where for chips you need {usual}."


@figure(
    BOUNTY,
    Slider("theirs", "Their stack", 2000, 60_000, 500, OPENING["theirs"], "chips"),
    Slider("own", "Your stack", 2000, 60_000, 500, OPENING["own"], "chips"),
    PercentSlider("left", "Players left", 0.2, 1, 0.01, OPENING["left"], "% of the field"),
    KIND,
    caption="The call's share of each bar is the equity that it needs. The bounty lengthens the bar at no cost to you.",
    alt="Two bars of the call and the pot, the second with the bounty added in chips. Beside them, the equity needed "
    "falls a little as the field shrinks, and stays well below that for chips.",
    presets={
        "First hand": {"bounty": 50, "theirs": 10_000, "own": 10_000, "left": 1},
        "Nearly out": {"bounty": 100, "theirs": 3000},
        "Deep": {"bounty": 100, "theirs": 40_000, "own": 60_000},
    },
)
def price(bounty: float, theirs: float, own: float, left: float, kind: str) -> Chart:
    def call_with(share: float) -> ShoveFaced:
        return in_the_big_blind(own, theirs, bounty, share, CASH_SHARES[kind])

    call, marks = call_with(left), list[Mark]()
    scale, names = 336 / sum(call), ("your call", "the pot", "the bounty")
    parts = [(scale * chips, colour, f"{chips:,.0f}") for chips, colour in zip(call, (RISK, POT, HEAD), strict=True)]
    for y, title, shown, needed in (
        (50, "For chips", 2, call.needed_for_chips),
        (150, "With the bounty", 3, call.needed),
    ):
        marks += [Text(2, y - 24, title, anchor="start", bold=True), *_bar(2, y, parts[:shown], names)]
        marks.append(Text(2, y + 24, f"The call is {percent(needed)} of the bar.", anchor="start"))
    field, needs = percent_axis("Players left", 0.2, 1, 0.2, ".0%"), percent_axis("Equity needed", 0, 0.5, 0.1)
    lines: list[Mark] = [
        curve(lambda share: call_with(share).needed, spread(0.2, 1), HEAD, "with the bounty"),
        horizontal(call.needed_for_chips, field, label="for chips"),
        here(left, call.needed),
    ]
    stages = Panel("As the field shrinks", replace(field, low=1, high=0.2), needs, lines, 240)
    return Chart([diagram("What the call risks, and what it wins", marks, 190), stages], _verdict(call, own >= theirs))


@figure(
    Slider("own", "Your stack", 5000, 15_000, 1, 10_000, "chips", whole=True),
    BOUNTY,
    caption="The opening hand, with every stack that you might have. The button has 10,000.",
    alt="The equity needed rises slowly with your stack, and then drops by about ten points where it reaches 10,000.",
    presets={"One chip fewer": {"own": 9999}, "The same stack": {"own": 10_000}, "Half as much again": {"own": 15_000}},
)
def cover(own: int, bounty: float) -> Chart:
    def needed(stack: float) -> float:
        return _opening(own=stack, bounty=bounty).needed

    x = number_axis("Your stack (chips)", 5000, 15_000, 2500, ",.0f")
    theirs, wins, call = OPENING["theirs"], chance_to_win(HAND), _opening(own=own, bounty=bounty)
    marks: list[Mark] = [
        curve(needed, spread(x.low, theirs - 1, 30), RISK, "you are covered"),
        curve(needed, spread(theirs, x.high, 30), HEAD, "you cover"),
        horizontal(wins, x, label="what Q8s has"),
        here(own, call.needed),
    ]
    play = "Q8s calls." if wins > call.needed else "Q8s folds."
    return plot(
        x,
        percent_axis("Equity needed", 0.15, 0.5, 0.1),
        marks,
        sentences(_verdict(call, own >= theirs), play),
    )


@figure(
    Slider("own_head", "Your bounty", 0, 600, 10, 400, "$"),
    Slider("other_heads", "Each other bounty", 0, 300, 10, 100, "$"),
    Slider("own", "Your stack", 1, 98, 1, 20, "% of the chips", whole=True),
    caption="Three are left, and the other two have equal stacks. The same money, by who carries it and by who can "
    "expect it.",
    alt="Two bars of equal length. You carry most of the first, but your part of the second is only your share of "
    "the chips.",
    presets={"A small head": {"own_head": 100, "other_heads": 250}, "The chip leader": {"own": 70}},
)
def whose(own_head: float, other_heads: float, own: int) -> Chart:
    heads, stacks = [own_head, other_heads, other_heads], [own, *[(100 - own) / 2] * 2]
    expected, scale, marks = icm(stacks, [0.0], bounties=heads), 336 / max(1, sum(heads)), list[Mark]()
    for y, title, amounts in (40, "Who carries it", heads), (100, "Who can expect it", expected):
        parts = [(scale * x, colour, f"${x:,.0f}") for x, colour in zip(amounts, (HEAD, "fold", "muted"), strict=True)]
        marks += [
            Text(2, y - 22, title, anchor="start", bold=True),
            *_bar(2, y, parts, ("you", "one opponent", "the other")),
        ]
    readout = f"You carry ${own_head:,.0f} of the ${sum(heads):,.0f}, and can expect ${expected[0]:,.0f}."
    return Chart([diagram("", marks, 116)], readout)


def _head(name: str, label: str, default: float = 0.5) -> Slider:
    return PercentSlider(name, label, 0, 2, 0.05, default, "% of first prize")


@figure(
    _head("ip_head", "IP's bounty"),
    _head("oop_head", "OOP's bounty"),
    _head("other_head", "Each other bounty"),
    KIND,
    *prize_controls("steps", IN_STEPS),
    PLAYERS_LEFT,
    chip_slider("oop", "OOP behind", 45),
    chip_slider("ip", "IP behind", 20),
    chip_slider("pot", "Pot", 20),
    chip_slider("bet", "Bet", 20),
    *seat_sliders(3, []),
    caption="The same river with and without bounties. IP has two parts of air to each A, and the bar marked Q "
    "stands for both.",
    alt="Bars of frequencies for prizes alone, and with bounties, where IP bluffs less and K calls more.",
    presets={"K covers": {"oop": 45, "ip": 20}, "K is covered": {"oop": 20, "ip": 45}},
)
def river(ip_head: float, oop_head: float, other_head: float, kind: str, prizes: str, players: int, **at: Any) -> Chart:
    oop, ip, pot, pay = at["oop"], at["ip"], at["pot"], payouts(prizes, players, at["own_prizes"])
    bet, first = min(at["bet"], oop, ip), abs(pay[0])
    heads = {"ip_bounty": ip_head * first, "oop_bounty": oop_head * first, "average_bounty": other_head * first}
    spots = [
        nuts_or_air(ip, oop, seated(at, 3, players), pay, pot=pot, bet=bet, air=2, **terms)
        for terms in ({}, heads | {"cash_share": CASH_SHARES[kind]})
    ]
    titles = "Prizes alone", "With bounties"
    panels = [river_panel(title, spot, bet / pot) for title, spot in zip(titles, spots, strict=True)]
    rows = [
        (title, f"{spot.bubble_factor:,.2f}", percent(spot.required_equity), f"{spot.bluffs:.3f}", percent(spot.ev_ip))
        for title, spot in zip(titles, spots, strict=True)
        if spot.required_equity is not None and spot.ev_ip is not None
    ]
    capped = f"The shorter stack caps the bet at {in_full(bet)}." if bet < at["bet"] else ""
    out = {
        (True, True): "A call puts both all-in, so either bounty can be won.",
        (True, False): "IP is all-in, so K can win IP's bounty by catching a bluff.",
        (False, True): "A call puts K all-in, so an A can win K's bounty.",
        (False, False): "Nobody is all-in, so no bounty can be won in this hand.",
    }[bet == ip, bet == oop]
    table = Table(("", "K's bubble factor", "K needs", "Bluffs per A", "IP's EV"), rows) if rows else None
    return Chart(panels, sentences(capped, out), table)


@cache
def _enough(stack: float, prizes: str, cash_share: float) -> float:
    """The bounty that brings K's bubble factor to 1, as a share of the first prize."""
    pay = payouts(prizes, 4)
    plain = nuts_or_air(20, stack, BYSTANDERS, pay, pot=20, bet=20)
    folds, _, _, wins = (worth[OOP] for worth in plain.endings.values())
    share = (stack + 40) / (stack + 40 + sum(BYSTANDERS))
    return knockouts.break_even(plain.bubble_factor or 1, wins - folds, cash_share, share) / pay[0]


@figure(
    Slider("oop", "K's stack behind", 5, 80, 1, 45, "bb"),
    _head("head", "Every bounty", 1),
    KIND,
    Choice("prizes", "Prizes", {key: name for key, name in IN_STEPS.items() if key != "winner"}, "steps"),
    caption="IP has 20bb behind, the pot is 20bb, two bystanders have 30bb each, and the bet is all-in. In the shaded "
    "part, K needs less equity than for chips.",
    alt="A map of K's stack against the size of the bounties. The bubble factor is below 1 only where K covers IP and "
    "the bounty is above a curve, which falls as K's stack grows.",
    presets={"Equal stacks": {"oop": 20}, "Just covered": {"oop": 19}, "A large bounty": {"head": 2}},
)
def below_one(oop: float, head: float, kind: str, prizes: str) -> Chart:
    pay, cash_share = payouts(prizes, 4), CASH_SHARES[kind]
    x, y = (
        number_axis("K's stack behind (bb)", 5, 80, 20, ".0f"),
        percent_axis("Bounty (% of first prize)", 0, 2, 0.5, ".0%"),
    )

    stacks, bounty = spread(20, x.high, 16), head * pay[0]
    edge = [_enough(stack, prizes, cash_share) for stack in stacks]
    marks: list[Mark] = [
        Area(stacks, [min(low, y.high) for low in edge], [y.high] * len(edge), HEAD, "bubble factor below 1"),
        Line([20, *stacks], [max(y.high, edge[0]), *edge], HEAD),
        Text(12.5, 1.85, "covered", "muted"),
        here(oop, head),
    ]
    heads = {"ip_bounty": bounty, "oop_bounty": bounty, "average_bounty": bounty, "cash_share": cash_share}
    without, factor = (
        nuts_or_air(20, oop, BYSTANDERS, pay, pot=20, bet=min(20, oop), **terms).bubble_factor for terms in ({}, heads)
    )
    readout = f"K's bubble factor is {factor:.2f}. For the prizes alone it is {without:.2f}."
    needs = (
        f"It is 1 when the bounty is {percent(_enough(oop, prizes, cash_share), 0)} of the first prize."
        if oop >= 20
        else ""
    )
    return plot(x, y, marks, sentences(readout, needs or "K is covered, so no bounty brings it below 1."))


@prepared(STAKES)
def edges(stakes: str) -> list[list[float]]:
    """In the fair game, by a player's stack and an opponent's, each counted from 1."""
    first = first_knockout(TOTAL, STAKES[stakes])
    return [[round(first[own, other].edge, 8) for other in range(1, TOTAL - own)] for own in range(1, TOTAL - 1)]


def too_kind(stacks: Three, stakes: str) -> float:
    """By how much the share of the chips overstates the first player's share of three equal progressive bounties."""
    own, *others = stacks
    return -PROGRESSIVE / 3 * sum(float(edges(stakes)[own - 1][other - 1]) for other in others)


@figure(
    *place_on_the_map(80, 0.5),
    Choice("stakes", "Each flip is", {"one": "For one chip", "all-in": "All-in"}, "one"),
    caption="The error in your share of the bounty money, at every table of three with 100 chips. The three bounties "
    "are equal and progressive. In a plain knockout every error is twice as large.",
    alt="A map in two colours. The share of the chips is too kind to a big stack, by up to eight points, and too harsh "
    "on a small one that faces a big one. Where the stacks are close, it is nearly right.",
    presets={
        "Just ahead": {"own": 50, "share": 0.4},
        "Far ahead": {"own": 80, "share": 0.5},
        "Far behind": {"own": 10, "share": 0.11},
    },
)
def errors(own: int, share: float, stakes: str) -> Chart:
    points, labels = number_axis("Share less the fair game (points)", -9, 9, 3), ("too kind", "too harsh", "the error")
    panels = error_panels(lambda table: too_kind(table, stakes), own, share, points, labels)
    stacks = first, second, third = table_of_three(own, share)
    gaps = [100 * too_kind(table, stakes) for table in (stacks, (second, first, third), (third, first, second))]
    fair = [stack - gap for stack, gap in zip(stacks, gaps, strict=True)]
    rows = [("By the chips", *(f"{x}%" for x in stacks)), ("Fair game", *(f"{x:.1f}%" for x in fair))]
    table = Table(
        ("Bounty money", "You", "Larger opponent", "Smaller"), [*rows, ("Error", *(signed(x, 1) for x in gaps))]
    )
    return Chart(panels, f"You have {own}% of the chips, and win {fair[0]:.1f}% of the bounty money.", table)
