"""Figures for "Write a solver": minimax, dual prices, information sets and the sequence form."""

from fractions import Fraction
from typing import Any

from ..cards.toy_ranks import rank_value
from ..charts import Area, Box, Chart, Choice, Line, Mark, Panel, PercentSlider, Points, Slider, Text, figure
from ..charts.diagrams import action_colour, diagram
from ..charts.plots import curve, here, horizontal, log_axis, number_axis, percent_axis, plot, spread
from ..charts.prepared import prepared
from ..charts.rivers import bet_slider, ev_axis
from ..notation import IP, OOP
from ..solver import River, as_linear_program
from ..tables import Table, percent, sentences, small_percent
from ..toys import akq, alpha, kuhn

CARDS = "KQJ"
OWN_LINES = ("x", "xbf", "xbc", "b"), ("xx", "xb", "bf", "bc")
"""Where each of OOP's sequences ends, and each of IP's, with a letter an action."""
COLUMNS, ROWS = ([card + line for card in CARDS for line in lines] for lines in OWN_LINES)
MOVES = {"x": "check", "xbf": "check and fold", "xbc": "check and call", "b": "bet"}
PLACES = {"": (82, 44), "x": (44, 84), "b": (124, 112), "xx": (14, 134), "xb": (62, 178)}
PLACES |= {"bf": (104, 152), "bc": (146, 152), "xbf": (38, 226), "xbc": (84, 226)}
CELL, LEFT, TOP = 24.5, 42, 38


@figure(
    PercentSlider("bluffs", "Q bluffs", 0, 1, 0.01, 0.1, "% of the time"),
    PercentSlider("calls", "K calls", 0, 1, 0.01, 0.3, "% of the time"),
    bet_slider(0.5, high=1.2),
    caption="Whoever announces a mix meets the better reply to it. IP's floor never passes OOP's ceiling, "
    "and at their best the two meet.",
    alt="Two plots of IP's EV. IP's floor rises to a peak as Q bluffs more. "
    "OOP's ceiling falls to a trough as K calls more. The peak and the trough are level.",
    presets={
        "No mixing": {"bluffs": 1, "calls": 1},
        "Coin flips": {"bluffs": 0.5, "calls": 0.5},
        "Close the gap": {"bluffs": 1 / 3, "calls": 2 / 3, "b": 0.5},
    },
)
def gap(bluffs: float, calls: float, b: float) -> Chart:
    floor, ceiling, y = akq.guarantee(b, bluffs), akq.ceiling(b, calls), ev_axis(0.35, 1.1, 0.1)
    fs, cs = spread(0, 1, 41, [alpha(b)]), spread(0, 1, 41, [1 - alpha(b)])
    by_bluffs, by_calls = percent_axis("How often Q bluffs", 0, 1, 0.25), percent_axis("How often K calls", 0, 1, 0.25)
    between = Area([0, 1], [floor] * 2, [ceiling] * 2, "raise", "the gap")
    ip_first: list[Mark] = [
        between,
        curve(lambda f: akq.ev_playing(b, f, 0), fs, "fold", "K folds", dashed=True),
        curve(lambda f: akq.ev_playing(b, f, 1), fs, "call", "K calls", dashed=True),
        Line(fs, [akq.guarantee(b, f) for f in fs], "accent", "the better reply", width=3.2),
        here(bluffs, floor),
    ]
    oop_first: list[Mark] = [
        between,
        curve(lambda c: akq.ev_playing(b, 0, c), cs, "check", "Q checks", dashed=True),
        curve(lambda c: akq.ev_playing(b, 1, c), cs, "bet", "Q bluffs", dashed=True),
        Line(cs, [akq.ceiling(b, c) for c in cs], "accent", "the better reply", width=3.2),
        here(calls, ceiling),
    ]
    verdict = "There is no gap, so neither can do better: this is the equilibrium."
    if ceiling - floor > 1e-9:
        verdict = f"The gap is {small_percent(ceiling - floor)} of the pot."
    bounds = f"IP is sure of at least {percent(floor)}, and OOP holds it to at most {percent(ceiling)}."
    panels = [
        Panel("IP announces: a floor", by_bluffs, y, ip_first),
        Panel("OOP announces: a ceiling", by_calls, y, oop_first),
    ]
    return Chart(panels, sentences(bounds, verdict))


@figure(
    Choice("plan", "OOP pays a fee", {"call": "For the plan to call", "fold": "For the plan to fold"}, "call"),
    PercentSlider("fee", "Fee", 0, 0.6, 0.01, 0, "% of pot"),
    bet_slider(0.5, high=2),
    caption="A fee lifts one of the two limits. The peak rises by the fee times that limit's dual price, "
    "until OOP gives the plan up.",
    alt="On the left one of two crossing lines is lifted, and their crossing moves up. "
    "On the right IP's EV rises in a straight line with the fee, and then is flat.",
    presets={
        "No fee": {"fee": 0},
        "Tax calls": {"plan": "call", "fee": 0.15},
        "Tax folds": {"plan": "fold", "fee": 0.15},
    },
)
def prices(plan: str, fee: float, b: float) -> Chart:
    def fees(amount: float) -> tuple[float, float]:
        return (0, amount) if plan == "call" else (amount, 0)

    (bluffs, value), usual, y = akq.with_fees(b, *fees(fee)), akq.ev_ip(b), ev_axis(0.4, 1.3, 0.2)
    (to_fold, to_call), fs, by_fee = fees(fee), spread(0, 1, 21), percent_axis("The fee", 0, 0.6, 0.2)
    limits: list[Mark] = [
        curve(lambda f: akq.ev_playing(b, f, 0) + to_fold, fs, "fold", "K folds"),
        curve(lambda f: akq.ev_playing(b, f, 1) + to_call, fs, "call", "K calls"),
        Points([alpha(b)], [usual], "ink", "with no fee", hollow=True),
        here(bluffs, value),
    ]
    rise: list[Mark] = [horizontal(usual, by_fee), here(fee, value)]
    readout = f"With no fee, IP gets {percent(usual)} of the pot."
    if fee > 1e-6:
        rise.append(curve(lambda t: akq.with_fees(b, *fees(t))[1], spread(0, fee), "accent", "IP's EV"))
        gain, calls, folds = value - usual, percent(1 - alpha(b)), percent(alpha(b))
        gained = f"IP gains {small_percent(gain)} of the pot, which is {percent(gain / fee)} of the fee."
        usually = f"With no fee, K would call {calls} of the time."
        never = "This fee is so high that K need never call, and a higher one adds nothing."
        if plan == "fold":
            usually = f"With no fee, K would fold {folds} of the time."
            never = "This fee is so high that K need never fold, and a higher one adds nothing."
        readout = sentences(gained, usually, "" if 0 < bluffs < 1 else never)
    by_bluffs = percent_axis("How often Q bluffs", 0, 1, 0.25)
    panels = [Panel("The two limits", by_bluffs, y, limits), Panel("The peak, as the fee grows", by_fee, y, rise)]
    return Chart(panels, readout)


@figure(
    Slider("cards", "Deck", 2, 13, 1, 3, "cards", whole=True),
    Slider("sizes", "Bet sizes", 1, 3, 1, 1, "sizes", whole=True),
    caption="Each card multiplies the plans, but only adds to the sequences. "
    "On this axis each grid line is 100,000 times the one below.",
    alt="On a logarithmic axis, the number of plans climbs in a straight line with the number of cards. "
    "The number of sequences stays near the bottom.",
    presets={
        "Kuhn poker": {"cards": 3, "sizes": 1},
        "One suit": {"cards": 13, "sizes": 1},
        "Three sizes": {"sizes": 3},
    },
)
def explosion(cards: int, sizes: int) -> Chart:
    decks, (columns, rows), sequences = range(2, 14), kuhn.plans(cards, sizes), kuhn.sequences(cards, sizes)
    y = log_axis("How many", 1, 1e20, {1: "1", 1e5: "10⁵", 1e10: "10¹⁰", 1e15: "10¹⁵", 1e20: "10²⁰"}, ",.8g")
    marks: list[Mark] = [
        Line(list(decks), [float(kuhn.plans(n, sizes)[IP]) for n in decks], "all-in", "IP's plans"),
        Line(list(decks), [kuhn.sequences(n, sizes) for n in decks], "call", "IP's sequences"),
        Points([cards, cards], [float(rows), sequences], "ink", "your setting"),
    ]
    readout = f"The matrix of plans is {rows:,} by {columns:,}. The matrix of sequences is {sequences} by {sequences}."
    return plot(number_axis("Cards in the deck", 2, 13, 1, ".0f"), y, marks, readout)


@figure(
    Choice("seat", "You are", {"oop": "OOP", "ip": "IP"}, "oop"),
    Choice("card", "You hold", {card: card for card in CARDS}, "Q"),
    caption="Two of Kuhn poker's six deals, with IP's result under each ending. "
    "A dashed line joins two points that you cannot tell apart.",
    alt="Two betting trees side by side, one for each card that the opponent may hold. "
    "Dashed lines join your decisions in one tree to the same decisions in the other.",
    presets={"OOP's queen": {"seat": "oop", "card": "Q"}, "IP's jack": {"seat": "ip", "card": "J"}},
)
def information(seat: str, card: str) -> Chart:
    me, tree, others = IP if seat == "ip" else OOP, River(**kuhn.GAME).tree, [*CARDS.replace(card, "")]
    marks: list[Mark] = []
    for shift, other in zip((0, 174), others, strict=True):
        oop, ip = (other, card) if me == IP else (card, other)
        marks.append(Text(shift + 82, 12, f"OOP has {oop}, IP has {ip}", bold=True))
        for node in tree.walk():
            x, y = PLACES[_letters(node.line)]
            for action, child in node.children.items():
                to_x, to_y = PLACES[_letters(child.line)]
                marks.append(Line([shift + x, shift + to_x], [y, to_y], action_colour(action)))
                marks.append(Text(shift + (x + to_x) / 2 + (9 if to_x > x else -9), (y + to_y) / 2 - 5, action[0]))
            if node.children:
                mine = node.player == me
                marks.append(Points([shift + x], [y], "accent" if mine else "muted", hollow=not mine))
            else:
                marks.append(Text(shift + x, y + 12, _halves(node.payoff(IP)[rank_value(ip) > rank_value(oop)])))
    names = [card + _letters(node.line) for node in tree.decisions_of(me)]
    for name in names:
        x, y = PLACES[name[1:]]
        marks.append(Line([x, x + 174], [y, y], "accent", width=1.6, dashed=True))
        marks.append(Text(x - 9, y, name, "accent", "end", bold=True))
    (first, second), (high, low) = names, others
    sets = f"Your information sets with this card are {first} and {second}."
    rule = f"At each you must play one mix, whether your opponent has {high} or {low}."
    return Chart([diagram("", marks, 250)], sentences(sets, rule))


@prepared(["kuhn"])
def solved(_: str) -> dict[str, Any]:
    """Each of OOP's sequences: its limit's terms, its price and its slack, in the chapter's short names."""
    program = as_linear_program(River(**kuhn.GAME))
    optimum = program.solve()
    return {
        _letters(row.removeprefix("OOP ")): {
            "terms": {f"{name[0]}({_letters(name[2:-1])})": -factor for name, factor in terms.items()},
            "price": round(optimum.prices[row], 9),
            "slack": round(optimum.slacks[row], 9),
        }
        for row, terms in program.limits.items()
    }


@figure(
    Choice("column", "OOP's sequence", {name: f"{name}: {name[0]}, {MOVES[name[1:]]}" for name in COLUMNS}, "Qxbc"),
    caption="The payoffs of Kuhn poker's sequence form, in sixths. IP's sequences are the rows, and a blank is 0. "
    "Each column gives one limit: choose or click one.",
    alt="A matrix of twelve rows and twelve columns, mostly blank. Its other entries are 1, 1½ and −½.",
    presets={"Q calls": {"column": "Qxbc"}, "Q bets": {"column": "Qb"}, "J checks": {"column": "Jx"}},
)
def matrix(column: str) -> Chart:
    limits, bottom = solved("kuhn"), TOP + CELL * len(ROWS)
    marks: list[Mark] = [Text(2, TOP + CELL * (i + 0.5), name, anchor="start") for i, name in enumerate(ROWS)]
    marks.append(Text(2, 18, "× 1/6", "accent", "start", bold=True))
    for j, name in enumerate(COLUMNS):
        x, chosen = LEFT + CELL * (j + 0.5), name == column
        tip = f"{name}: {_limit(limits[name]['terms'])}"
        shade = ("accent", "", 0.25) if chosen else ("grid", "", 0.5 if j % 2 else 0.2)
        marks.append(Box(x - CELL / 2, x + CELL / 2, bottom, 0, *shade, tip, ("column", name)))
        marks += [Text(x, 11, name[0], bold=chosen), Text(x, 26, name[1:], size=11, bold=chosen)]
        for i, row in enumerate(ROWS):
            if factor := limits[name]["terms"].get(f"x({row})"):
                marks.append(Text(x, TOP + CELL * (i + 0.5), _halves(6 * factor), size=11.5, bold=chosen))
    for edge in range(0, 13, 4):
        marks.append(Line([0, LEFT + 12 * CELL], [TOP + CELL * edge] * 2, "muted", width=1))
        marks.append(Line([LEFT + CELL * edge] * 2, [0, bottom], "muted", width=1))
    own = limits[column]
    use = f"The limit has {percent(own['slack'])} of the pot to spare, so its price is 0: OOP never plays this way."
    if own["slack"] < 1e-9:
        use = f"The limit is tight, and its price is {_simple(own['price'])}: how often {column[0]} plays this way."
    rows = [(name, _simple(limits[name]["price"]), _simple(limits[name]["slack"])) for name in COLUMNS]
    table = Table(("OOP's sequence", "Price", "Slack"), [row for row in rows if row[0][0] == column[0]])
    return Chart([diagram("", marks, round(bottom) + 2)], sentences(f"{_limit(own['terms'])}.", use), table)


def _letters(name: str) -> str:
    """The chapter's name for one of the library's lines, which may follow a hand: "Q: x b50" is "Qxb"."""
    return "".join(word[0] for word in name.split())


def _simple(value: float) -> str:
    return str(Fraction(value).limit_denominator(1000)).replace("-", "−")


def _halves(value: float) -> str:
    return _simple(value).replace("3/2", "1½").replace("1/2", "½")


def _limit(terms: dict[str, float]) -> str:
    (own, _), *others = terms.items()
    parts = [f"{'+' if k > 0 else '−'} {'' if k == 1 else _simple(abs(k)) + ' '}{name}" for name, k in others]
    return f"{own} ≤ {' '.join(parts).removeprefix('+ ')}".replace("≤ − ", "≤ −")
