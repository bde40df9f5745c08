"""Figures for ICM in a large field, and for how far it is from a fair game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise, product
from math import cos, pi, sin

from ..charts import Area, Axis, Box, Button, Chart, Choice, Line, Mark, Panel, Pieces, Points, Slider, Text, figure
from ..charts.chart import Slab
from ..charts.diagrams import diagram
from ..charts.plots import band, horizontal, number_axis, percent_axis, plot, spread
from ..charts.prepared import prepared
from ..charts.table_panels import factor_text
from ..charts.three_stacks import TOTAL, Three, error_panels, place_on_the_map, table_of_three
from ..tables import Table, ordinal, percent, sentences, signed
from ..tournament import finishes, icm
from ..tournament.prizes.clocks import ringing, run_races
from ..tournament.prizes.fields import ENTRANTS, PAID, STAGES, falling_prizes, stage_factor
from ..tournament.prizes.gamblers import fair_equity, first_knockout
from ..tournament.prizes.seats import equity_needed

PLAYERS = {"ann": ("Ann", 50, "accent"), "ben": ("Ben", 30, "bet"), "cy": ("Cy", 20, "check")}
STACKS = {"Short": 1 / 3, "Average": 1, "Big": 3}
CURVES = {"Short": ("bet", "short"), "Average": ("accent", "average"), "Big": ("check", "big")}
STEEPNESS = {"steep": 0.9, "flat": 0.7, "satellite": 0}
SPREADS = {"uneven": 1, "equal": 0}
ACES = 0.85
THREE_PRIZES = {"50-30-20": (50, 30, 20), "65-35": (65, 35, 0), "satellite": (50, 50, 0), "winner": (100, 0, 0)}

FIELD = Choice("field", "Other stacks", {"uneven": "Uneven", "equal": "All equal"}, "uneven")

ByStage = dict[str, list[float | None]]

RACES, SECONDS, LONGEST = 1000, 1000, 150
"""A clock's rate is its chips in every thousand seconds."""


@cache
def _races() -> list[list[float]]:
    return run_races([chips for _, chips, _ in PLAYERS.values()], RACES)


def _clock(y: float, seconds: float, colour: str, rung: bool) -> Pieces:
    """The hand goes round once a minute."""
    turn = 2 * pi * seconds / 60
    hand = (Slab(r * sin(turn), -r * cos(turn), 2.6, 2.6, 1.3, "page" if rung else colour) for r in range(10))
    return Pieces([15], [y], colour, [Slab(0, 0, 27, 27, 13.5, colour, 1 if rung else 0.12, colour), *hand])


@figure(
    Slider("time", "Time", 0, LONGEST, 1, 5, "seconds"),
    Slider("number", "Race", 1, RACES, 1, 1, "number", whole=True),
    caption="A clock stops when it rings. The bars count Ben's places in the finished races, and a dashed line is his "
    "chance of that place in ICM's lottery.",
    alt="Three clocks run until each rings, at a random time. Bars of how often Ben came first, second and third "
    "close in on the lottery's 30%, 37.5% and 32.5% as the races add up.",
    presets={"Race 1,000": {"number": RACES}},
)
def clocks(time: float, number: int) -> Chart:
    *earlier, times = _races()[:number]
    left = sum(SECONDS * t > time for t in times)
    lanes, tally = list[Mark](), list[Mark]()
    for y, t, (name, chips, colour) in zip((22, 66, 110), times, PLAYERS.values(), strict=True):
        rung, seconds = SECONDS * t <= time, min(SECONDS * t, time)
        end = 38 + 1.75 * seconds
        lanes += [_clock(y, seconds, colour, rung), Text(38, y - 10, f"{name}, {chips} chips", anchor="start")]
        lanes += [Line([38, 38 + 1.75 * LONGEST], [y + 7] * 2, "grid"), Box(38, end, y + 11, y + 3, colour)]
        lanes.append(
            Text(339, y, ordinal(1 + sorted(times).index(t)) if rung else "", anchor="end", size=14, bold=True)
        )
    places = [sorted(race).index(race[1]) for race in (earlier if left else [*earlier, times])]
    (chances,) = finishes([30], 3, [50, 20])
    for place, (y, chance) in enumerate(zip((22, 66, 110), chances, strict=True)):
        share = places.count(place) / max(1, len(places))
        tally += [
            Text(1, y, ordinal(place + 1), anchor="start", bold=True),
            Box(32, 32 + 260 * share, y + 9, y - 9, "bet"),
        ]
        tally += [Line([32 + 260 * chance] * 2, [y - 17, y + 17], "ink", width=1.4, dashed=True)]
        tally.append(Text(339, y, percent(share) if places else "", anchor="end"))
    readout = f"Clocks still silent: {left}." if left else "All three have rung, and the race is over."
    following = Button("next", "Next race", {"number": str(number + 1), "time": str(LONGEST)})
    panels = [diagram(f"Race {number:,}", lanes, 132), diagram("Ben's places so far", tally, 132)]
    return Chart(panels, readout, buttons=[following] * (number < RACES))


@figure(
    caption="Four races between the same three clocks. Ann's is the fastest on average, but any order can happen.",
    alt="Four time lines, each with a dot where the clocks of Ann, Ben and Cy ring. The order differs between them.",
)
def rules() -> Chart:
    marks: list[Mark] = [Text(1, 10, "Start", "muted", "start"), Text(339, 10, "Time →", "muted", "end")]
    for y, times in zip(range(58, 240, 54), _races(), strict=False):
        marks.append(Line([2, 338], [y, y], "muted", width=1.2))
        rings = sorted((t, name, colour) for t, (name, _, colour) in zip(times, PLAYERS.values(), strict=True))
        for place, (t, name, colour) in enumerate(rings, start=1):
            x = 2 + 3000 * t
            marks += [Points([x], [y], colour), Text(x, y - 14, name, colour, bold=True)]
            marks.append(Text(x, y + 14, ordinal(place), "muted", size=11))
    return Chart([diagram("", marks, 246)])


@figure(
    *(Slider(key, name, 10, 50, 1, chips, "chips") for key, (name, chips, _) in PLAYERS.items()),
    caption="When Ben's clock rings, split by the place that it earns him. Each colour's area, with its tail "
    "beyond the right edge, is his chance of that place.",
    alt="A falling curve over time. Under it, first place fills the earliest rings, second place those in the middle, "
    "and third place the long tail.",
    presets={
        "Ben leads": {"ann": 20, "ben": 50, "cy": 10},
        "Ben is short": {"ann": 45, "ben": 10, "cy": 45},
        "All equal": {"ann": 30, "ben": 30, "cy": 30},
    },
)
def race(ann: float, ben: float, cy: float) -> Chart:
    times, (chances,) = spread(0, 0.15), finishes([ben], 3, [ann, cy])
    edges = [*zip(*(accumulate(ringing(ben, [ann, cy], t), initial=0) for t in times), strict=True)]
    marks: list[Mark] = []
    for place, ((lows, highs), colour) in enumerate(zip(pairwise(edges), ("check", "accent", "bet"), strict=True)):
        marks.append(Area(times, lows, highs, colour, f"{ordinal(place + 1)}: {percent(chances[place])}"))
        marks.append(Line(times, highs, colour, width=1.6))
    x, y = number_axis("Time", 0, 0.15, 0.05, ".3f"), number_axis("Chance per unit of time", 0, 50, 10, ".1f")
    equity = icm([ben, ann, cy], THREE_PRIZES["50-30-20"])[0]
    return plot(x, y, marks, f"With $50, $30 and $20 for those places, Ben's equity is ${equity:.2f}.")


@prepared(f"{ladder}-{field}" for ladder, field in product(STEEPNESS, SPREADS))
def by_stage(key: str) -> ByStage:
    """Each stack's bubble factor, at each of STAGES."""
    ladder, field = key.split("-")
    prizes = falling_prizes(STEEPNESS[ladder])
    return {size: [stage_factor(STACKS[size], left, prizes, SPREADS[field]) for left in STAGES] for size in STACKS}


def _players_left(first: int, last: int, step: int) -> Axis:
    """It runs backwards, so that time goes to the right."""
    return replace(number_axis("Players left", last, first, step, ".0f"), low=first, high=last)


def _stage_panel(title: str, x: Axis, y: Axis, heights: ByStage, left: int, *under: Mark) -> Panel:
    marks = [*under]
    for size, (colour, label) in CURVES.items():
        shown = {n: h for n, h in zip(STAGES, heights[size], strict=True) if h and x.high <= n <= x.low}
        marks.append(Line([*shown], [min(h, 20 * y.high) for h in shown.values()], colour, label))
        if shown.get(left, 2 * y.high) <= y.high:
            marks.append(Points([left], [shown[left]], colour))
    return Panel(title, x, y, marks)


def _stage_chart(panels: Sequence[Panel], factors: ByStage, asked: int, left: int) -> Chart:
    now = [factors[size][STAGES.index(left)] or 1 for size in STACKS]
    needed = (percent(equity_needed(factor)) if factor < 999 else "over 99.9%" for factor in now)
    rows = [("Bubble factor", *map(factor_text, now)), ("Equity needed", *needed)]
    nearest = "" if left == asked else f"The nearest stage that was worked out has {left:,} players."
    stage = "Everyone left has won a prize." if left <= PAID else "The next player out is the last to win nothing."
    if left > PAID + 1:
        stage = f"Another {left - PAID:,} players will go out with nothing."
    table = Table(("Your stack", "Short", "Average", "Big"), rows, f"With {left:,} left")
    return Chart(panels, sentences(nearest, stage), table)


def _ladder_name(key: str) -> str:
    first, *_, last = falling_prizes(STEEPNESS[key])
    return f"{first:.0f} buy-ins down to {last:.1f}"


def _nearest(left: int) -> int:
    return min(STAGES, key=lambda stage: abs(stage - left))


@figure(
    Slider("left", "Players left", 2, ENTRANTS, 1, PAID + 1, "players", whole=True),
    Choice("ladder", "Prizes", {key: _ladder_name(key) for key in ("steep", "flat")}, "steep"),
    FIELD,
    caption="Your bubble factor, all-in against an average stack, as 1,000 players fall to two. A short stack is a "
    "third of the average, and a big one three times it.",
    alt="Three curves start a little above 1, rise to a spike at the bubble and drop at once. They climb again towards "
    "the final table, and end at 1 with two players left. The big stack's stays low throughout.",
    presets={
        "First hand": {"left": ENTRANTS},
        "The bubble": {"left": PAID + 1},
        "In the money": {"left": PAID},
        "Final table": {"left": 9},
        "Heads-up": {"left": 2},
    },
)
def whole_tournament(left: int, ladder: str, field: str) -> Chart:
    factors, at, y = by_stage(f"{ladder}-{field}"), _nearest(left), number_axis("Bubble factor", 0.95, 3.2, 0.5)
    paid = band(0, PAID, y, "fold", "in the money")
    whole = _stage_panel("From the first hand", _players_left(ENTRANTS, 0, 250), y, factors, at, paid)
    ending = _stage_panel("The last 30 players", _players_left(30, 0, 10), y, factors, at)
    return _stage_chart([whole, ending], factors, left, at)


@figure(
    Slider("left", "Players left", PAID + 1, ENTRANTS, 1, 200, "players", whole=True),
    FIELD,
    caption="The same field and stacks, playing for 150 equal seats. The second panel is a close-up of the end, "
    "in terms of the equity that a call needs.",
    alt="The bubble factors of the short and the average stack climb off the scale as the bubble nears. The equity "
    "that they need passes the 85% that aces have against a random hand.",
    presets={"First hand": {"left": ENTRANTS}, "Half will win": {"left": 2 * PAID}, "The bubble": {"left": PAID + 1}},
)
def satellite(left: int, field: str) -> Chart:
    factors, at, close_up = by_stage(f"satellite-{field}"), _nearest(left), _players_left(250, PAID, 25)
    needed = {size: [factor and equity_needed(factor) for factor in row] for size, row in factors.items()}
    y = number_axis("Bubble factor", 1, 10, 2)
    whole = _stage_panel("From the first hand", _players_left(ENTRANTS, PAID, 200), y, factors, at)
    aces = horizontal(ACES, close_up, label="aces against a random hand")
    ending = _stage_panel("The last 100 to go", close_up, percent_axis("Equity needed", 0.5, 1, 0.1), needed, at, aces)
    return _stage_chart([whole, ending], factors, left, at)


@prepared([str(TOTAL)])
def last_places(total: str) -> list[list[float]]:
    """In the fair game, by a player's stack and an opponent's, each counted from 1."""
    chips, first = int(total), first_knockout(int(total))
    return [[round(first[own, other].last, 10) for other in range(1, chips - own)] for own in range(1, chips - 1)]


def _fair_last(own: int, other: int) -> float:
    return float(last_places(str(TOTAL))[own - 1][other - 1])


@cache
def too_kind(stacks: Three) -> float:
    """By how much ICM overstates the first player's chance of escaping last place."""
    return _fair_last(*stacks[:2]) - icm(stacks, [0, 0, 1])[0]


@figure(
    *place_on_the_map(20, 0.375),
    Choice(
        "prizes",
        "Prizes",
        {"50-30-20": "50 / 30 / 20", "65-35": "65 / 35", "satellite": "Two seats of 50", "winner": "Winner takes all"},
        "50-30-20",
    ),
    caption="ICM's error in your chance of finishing in the top two, at every table of three with 100 chips. The "
    "second panel is the slice of the map that passes through your table.",
    alt="A map in two colours. ICM is too kind to the shortest stack, and too harsh on the biggest. The error is a few "
    "points of probability at most, and nothing when all three stacks are equal.",
    presets={
        "Ann": {"own": 50, "share": 0.4},
        "Cy": {"own": 20, "share": 0.375},
        "Short against two": {"own": 14, "share": 0.5},
        "Two seats": {"prizes": "satellite"},
    },
)
def errors(own: int, share: float, prizes: str) -> Chart:
    stacks, pay = table_of_three(own, share), THREE_PRIZES[prizes]
    points = number_axis("ICM less the fair game (points)", -5, 5, 2.5)
    panels = error_panels(too_kind, own, share, points, ("ICM too kind", "ICM too harsh", "ICM's error"))
    by_icm = icm(stacks, pay)
    fair = [fair_equity(stack / TOTAL, _fair_last(stack, stacks[seat - 1]), pay) for seat, stack in enumerate(stacks)]
    rows = [("Chips", *map(str, stacks))]
    rows += [(name, *(f"{u:.3f}" for u in equities)) for name, equities in (("ICM", by_icm), ("Fair game", fair))]
    rows.append(("ICM's error", *(signed(model - exact) for model, exact in zip(by_icm, fair, strict=True))))
    top_two = 1 - _fair_last(*stacks[:2])
    readout = f"You finish in the top two {top_two:.1%} of the time, and ICM says {top_two + too_kind(stacks):.1%}."
    return Chart(panels, readout, Table(("Equity", "You", "Larger opponent", "Smaller"), rows))
