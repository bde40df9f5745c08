"""Figures for the size of a bet under ICM."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from ..charts import Axis, Chart, Line, Mark, Panel, Points, Slider, Text, figure, own_table, table_controls
from ..charts.diagrams import diagram
from ..charts.own_table import SEAT_COLOURS, at_the_books_table, by_seat, chosen_river, for_the_book, is_own
from ..charts.plots import amount_axis, band, curve, here, number_axis, percent_axis, plot, spread
from ..charts.table_controls import NOTHING_AT_STAKE, chip_slider, decimals, payouts, seat_sliders, seated
from ..charts.table_panels import river_table
from ..notation import IP, OOP
from ..tables import Table, in_full, percent, sentences, signed, small_percent
from ..tournament import best_bet
from ..tournament.prizes.duels import duel
from ..tournament.river.icm_river import SIZING_SPOT, river_at, seat_names
from ..tournament.river.prize_river import Betting, PrizeSpot, prize_spot
from ..toys import akq

SPOT = SIZING_SPOT
POT = SPOT["pot"]


@figure(
    caption="The opening hand. IP chooses the bet b, and so chooses the stakes when K calls.",
    alt="A table of four. OOP holds a king and IP an ace, a queen or a jack, with 20 big blinds each behind and 20 in "
    "the pot. The bystanders have 10 and 50. IP ends with 40 plus b, 40, 20 or 20 minus b.",
)
def rules() -> Chart:
    behind, ahead = SPOT["ip"], SPOT["ip"] + POT
    rows = [("A is called", "paid", f"{ahead} + b"), ("K folds", "steal", f"{ahead}")]
    rows += [("Air checks", "check", f"{behind}"), ("A bluff is called", "caught", f"{behind} − b")]
    marks: list[Mark] = [Text(190, 20, "Our word", bold=True), Text(290, 20, "IP's stack", bold=True)]
    for i, (ending, word, stack) in enumerate(rows):
        y = 52 + 32 * i
        marks += [Text(1, y, ending, anchor="start"), Text(190, y, word), Text(290, y, stack)]
    return Chart([river_table(SPOT), diagram("The four endings (bb)", marks, 172)])


@figure(
    *own_table.own_river_controls(),
    for_the_book(Slider("bet", "Bet", 1, 20, 0.5, 10, "bb")),
    caption="What IP's stack is worth after the hand. A larger bet moves the two outer endings apart.",
    alt="IP's prize equity rises steeply with its first chips and slowly with its last. Four points on the curve mark "
    "being caught, checking, stealing and being paid.",
    presets=at_the_books_table({"16bb": {"bet": 16}, "All-in": {"bet": 20}}),
)
def stakes(bet: float, **own: Any) -> Chart:
    spot, bet, river = chosen_river(SPOT, bet, own)
    total = spot.ip + spot.oop + spot.pot
    gain, digits = duel(float(total), spot.others, spot.prizes), decimals(spot.prizes)

    def worth(stack: float) -> float:
        return float(spot.prizes[-1] + gain(0, stack))

    x, y = number_axis("IP's stack afterwards (bb)", 0, 60, 10, ".0f"), number_axis("Prize equity", 0, 2.6, 0.5)
    if is_own(own):
        x, y = amount_axis("IP's stack afterwards", [0, total]), amount_axis(y.label, [worth(0), worth(total)], 0.12)

    def word(text: str, stack: float, right: float, up: float, colour: str, anchor: str = "middle") -> Text:
        """Set off from its point by shares of the axes, and kept inside them."""
        height = max(y.low + 0.04 * (y.high - y.low), worth(stack) + up * (y.high - y.low))
        return Text(min(max(0, stack + right * total), total), height, text, colour, anchor)

    check, steal = spot.ip, spot.ip + spot.pot
    caught, paid = check - bet, min(total, steal + bet)
    marks: list[Mark] = [curve(worth, spread(0, total, 41), "accent", "worth of IP's stack")]
    for endings, colour, label in (([check, steal], "ink", "no call"), ([caught, paid], "call", "K calls")):
        marks.append(Points(endings, [*map(worth, endings)], colour, label))
    marks += [word("check", check, -0.017, 0.077, "ink"), word("steal", steal, -0.017, 0.077, "ink")]
    marks += [word("caught", caught, 0.025, -0.058, "call", "start"), word("paid", paid, 0, -0.085, "call")]
    if river.call is None:
        return plot(x, y, marks, NOTHING_AT_STAKE)
    if not river.call:
        return plot(x, y, marks, "K always folds to this bet, so neither outer ending happens.")
    costs, pays, calls = gain(caught, spot.pot + bet), gain(steal, bet), percent(river.call)
    for_air = f"A call costs a bluff {costs:,.{digits}f}, so K calls {calls} of the time."
    for_aces = f"It pays A {pays:,.{digits}f}, so A gains {river.call * pays:,.{digits}f} on average."
    return plot(x, y, marks, sentences(for_air, for_aces))


@figure(
    *table_controls.prize_controls("steps", table_controls.IN_STEPS),
    table_controls.PLAYERS_LEFT,
    chip_slider("oop", "OOP behind", 20),
    chip_slider("ip", "IP behind", 20),
    chip_slider("pot", "Pot", POT),
    Slider("air", "Air on hand", 0.1, 4, 0.1, 2, "per A"),
    *seat_sliders(3, SPOT["others"]),
    caption="IP's prize equity against the size. As in AKQ, giving up the pot counts as 0% "
    "and taking it as 100%. The second panel magnifies the top of the curve.",
    alt="In the opening hand, IP's equity for chips rises all the way to all-in. For prizes it rises less, and a "
    "close-up shows that it peaks at about four fifths of the stack and then falls.",
    presets={
        "IP covers": {"ip": 60, "oop": 20},
        "OOP covers": {"ip": 20, "oop": 60},
        "A 3bb stack watching": {"players": 4, "stack3": 3},
        "Six left": {"players": 6},
        "One queen per ace": {"air": 1},
        "Winner takes all": {"prizes": "winner"},
    },
)
def by_size(prizes: str, players: int, oop: float, ip: float, air: float, pot: float, **more: Any) -> Chart:
    pay, stack = payouts(prizes, players, more["own_prizes"]), min(ip, oop)
    spot: dict[str, Any] = {"ip": ip, "oop": oop, "others": seated(more, 3, players), "pot": pot, "air": air}
    x = percent_axis(f"Bet (% of all-in, {in_full(stack)})", 0, 1, 0.25, ".0%")
    y = percent_axis("IP's equity (% of the pot's worth)", 0, 1, 0.25, ".2%")
    close_up = percent_axis("Against the best size (% of the pot's worth)", -0.02, 0.002, 0.005, ".2%")
    if pay[0] == pay[-1]:
        return Chart([Panel("Every size", x, y, []), Panel("The top", x, close_up, [])], NOTHING_AT_STAKE)

    best = best_bet(**spot, prizes=pay)
    river = prize_spot(**spot, prizes=pay).counted_in(float)
    top, at, end = best.river.ev_ip or 0, best.bet / stack, (best.folds_above or stack) / stack
    shares = spread(0, end, 21, also=[at])
    evs = [akq.ev_with_air(0, air), *(cast(Betting, river.betting(s * stack)).ev_ip for s in shares[1:])]
    pieces, all_in = [(shares, evs)], round(stack, 2)  # a size that prints as the stack is all-in
    verdict = "All-in is best."
    if best.folds_above is not None:
        pieces.append(([end, 1], [top, top]))
        verdict = "Against all-in, K must always fold: IP bets all of its air and takes every pot."
        if (size := round(best.folds_above, 2)) < all_in:
            verdict = f"Above {size:,.2f}, K must always fold: IP bets all of its air and takes every pot."
    elif round(best.bet, 2) < all_in:
        lost = small_percent(top - evs[-1], 2)
        verdict = f"The best bet is {best.bet:,.2f} of {in_full(stack)}. All-in gives up {lost} of the pot's worth."

    def panel(title: str, axis: Axis, zero: float, *under: Line) -> Panel:
        shaded = [] if best.folds_above is None else [band(end, 1, axis, "fold", "K always folds")]
        lines = (Line(xs, [ev - zero for ev in ys], "bet", "for prizes") for xs, ys in pieces)
        return Panel(title, x, axis, [*shaded, *under, *lines, here(at, top - zero, "best size")])

    for_chips = curve(lambda s: akq.ev_with_air(s * stack / pot, air), spread(0, 1, 41), "muted", "for chips", True)
    row = [signed(u, decimals(pay, 4)).lstrip("+") for u in (best.river.checked_down[IP], best.equity, best.all_in)]
    table = Table(("No bet", "Best size", "All-in"), [row], "IP's prize equity")
    return Chart([panel("Every size", y, 0, for_chips), panel("The top", close_up, top)], verdict, table)


@figure(
    *own_table.own_river_controls(),
    for_the_book(Slider("bet", "Bet", 1, 20, 0.5, 16, "bb")),
    *(for_the_book(table_controls.in_blinds(seat)) for seat in seat_sliders(3, SPOT["others"], last_seat=4)),
    caption="What the betting costs OOP and gains the other players, against checking down. Their gains add up to "
    "OOP's loss.",
    alt="Four lines against the bet. OOP loses more the larger it is. In the opening hand IP's gain levels off, while "
    "the short bystander's climbs past it.",
    presets=at_the_books_table(
        {"Half pot": {"bet": 10}, "All-in": {"bet": 20}, "Equal bystanders": {"stack3": 30, "stack4": 30}}
    ),
)
def who_pays(bet: float, stack3: float, stack4: float, **own: Any) -> Chart:
    spot, bet, river = chosen_river({**SPOT, "others": [stack3, stack4]}, bet, own)
    sizes, gains = _gains_by_size(spot)
    now, digits = river.gains, decimals(spot.prizes)
    marks: list[Mark] = []
    heights, names = [0.0], own_table.by_seat_names(len(now))
    for i, (player, gain, colour) in enumerate(zip(names, by_seat(now), SEAT_COLOURS, strict=False)):
        sign, label = (-1, f"{player} loses") if i == OOP else (1, f"{player} gains")
        ys = [round(sign * by_seat(at_size)[i], 12) for at_size in gains]
        marks += [Line(sizes, ys, colour, label, dashed=i == OOP), Points([bet], [round(sign * gain, 12)], colour)]
        heights += [*ys, round(sign * gain, 12)]
    x, y = number_axis("Bet (bb)", 0, 20, 5, ".1f"), number_axis("Prize equity", 0, 0.4, 0.1, ".3f")
    if is_own(own):
        x, y = amount_axis("Bet", [0, spot.all_in]), amount_axis(y.label, heights, 0.05)
    readout = "K always folds, so the bystanders face the same two stacks as after a check. IP gets all that OOP loses."
    if spot.prizes[0] == spot.prizes[-1]:
        readout = NOTHING_AT_STAKE
    elif now[OOP] and abs(now[OOP] + now[IP]) > 1e-9 * max(1, spot.prizes[0] / 1000):
        lost, share = f"{abs(now[OOP]):,.{digits}f}", percent(now[IP] / -now[OOP], 0)
        readout = f"Of the {lost} that OOP loses, IP gets {share}. The rest goes to players who have folded."
    elif river.call:
        readout = "IP gets all that OOP loses."
    table = Table(seat_names(len(now)), [[signed(gain, digits) for gain in now]])
    return replace(plot(x, y, marks, readout, 340), table=table)


@lru_cache(maxsize=4)
def _gains_by_size(spot: PrizeSpot) -> tuple[list[float], list[list[float]]]:
    sizes, seats = spread(0, spot.all_in, 41 if len(spot.others) < 5 else 21), 2 + len(spot.others)
    return sizes, [river_at(spot, size).gains if size else [0] * seats for size in sizes]
