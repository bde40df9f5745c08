"""Figures for who has most to lose under ICM, and what a mistake costs whom."""

from collections.abc import Sequence
from itertools import product
from typing import Any, cast

from ..charts import Axis, Box, Chart, Line, Mark, Panel, PercentSlider, Slider, Text, figure, own_table, table_controls
from ..charts.own_table import SEAT_COLOURS, at_the_books_table, by_seat, chosen_river, for_the_book, is_own
from ..charts.plots import amount_axis, band, here, number_axis, percent_axis, spread
from ..charts.table_controls import NOTHING_AT_STAKE, SATELLITE_BUBBLE, decimals, payouts, seated
from ..charts.table_panels import factor_grid, factor_text
from ..notation import IP, OOP, PLAYERS
from ..reading.pasted.payouts import Payouts
from ..tables import Table, in_full, percent, sentences, short_amount, signed
from ..tournament import NutsOrAir, bubble_factors, nuts_or_air
from ..tournament.prizes.seats import equity_needed
from ..tournament.river.icm_river import EXAMPLES, SIZING_SPOT, RiverPlay
from ..tournament.river.prize_river import Betting

BEHIND = EXAMPLES["5"]["ip"] + EXAMPLES["5"]["oop"]
RIVER = nuts_or_air(**{**SIZING_SPOT, "bet": 16})
COULD_DO_BETTER = (
    ("Neither player can gain as much as {little}.", "IP could do better."),
    ("OOP could do better.", "OOP and IP could do better."),
)


@figure(
    *table_controls.prize_controls("steps", table_controls.IN_STEPS),
    table_controls.PLAYERS_LEFT,
    *table_controls.seat_sliders(1, [20, 40, 10, 50]),
    caption="The bubble factor of the player in each row, all-in against the player in each column. Stronger colour "
    "is more to lose. Under each player's number is that player's stack.",
    alt="A square table of bubble factors. At first they are highest for middle stacks against the stacks that cover "
    "them, and close to 1 for anyone against the shortest stack.",
    presets={
        "50 / 30 / 20": {"prizes": "50-30-20"},
        "Satellite bubble": SATELLITE_BUBBLE,
        "Winner takes all": {"prizes": "winner"},
        "Six left": {"players": 6},
    },
)
def factors(prizes: str, players: int, own_prizes: Payouts, **stacks: float) -> Chart:
    chips = seated(stacks, 1, players)
    rows = bubble_factors(chips, payouts(prizes, players, own_prizes)).factors
    found = {(i, j): factor for i, row in enumerate(rows) for j, factor in enumerate(row) if factor is not None}
    notes = [short_amount(stack) for stack in chips]
    grid = factor_grid("", rows, notes, [f"Player {seat + 1}" for seat in range(players)])
    return Chart([grid], _highest(found) if found else NOTHING_AT_STAKE)


def _highest(found: dict[tuple[int, int], float]) -> str:
    top = max(found.values())
    if top < 1 + 1e-9:
        return "Every factor is 1: chips are as good as money."
    tied = [pair for pair, factor in found.items() if factor_text(factor) == factor_text(top)]
    (i, j), ties = tied[0], len(tied)
    player, opponent = i + 1, j + 1
    which = f"The highest is player {player}'s against player {opponent}."
    if ties > 1:
        which = f"{ties} factors tie for the highest, as rounded. One is player {player}'s against player {opponent}."
    own, other = (percent(equity_needed(found[pair])) for pair in ((i, j), (j, i)))
    return sentences(
        which,
        f"With nothing else in the pot, that all-in needs {own} from player {player}, "
        f"and {other} from player {opponent}.",
    )


def shared(ip: float) -> NutsOrAir:
    """The river of examples 5 and 6, with their 65bb behind split another way."""
    return nuts_or_air(**{**EXAMPLES["5"], "ip": ip, "oop": BEHIND - ip})


@figure(
    *own_table.own_river_controls("Examples 5 and 6"),
    for_the_book(Slider("ip", "IP behind", 20, 45, 0.5, 32.5, "bb")),
    for_the_book(Slider("bet", "Bet", 1, 20, 1, 20, "bb")),
    caption="Chips pass between the two players, and a stack below the bet caps it. In the examples they share 65bb "
    "behind, the pot is 20bb and the bystanders have 30bb each, so there are always 145bb in play.",
    alt="As chips pass from OOP to IP, the bluffs for each ace rise and so does the share of kings that call.",
    presets=at_the_books_table({"OOP covers": {"ip": 20}, "IP covers": {"ip": 45}, "Half pot": {"bet": 10}}),
)
def covering(ip: float, bet: float, **own: Any) -> Chart:
    spot, bet, now = chosen_river({**EXAMPLES["5"], "ip": ip, "oop": BEHIND - ip}, bet, own)
    if spot.prizes[0] == spot.prizes[-1]:
        return Chart([], NOTHING_AT_STAKE)
    behind, x = spot.ip + spot.oop, number_axis("IP behind (bb)", 20, 45, 5, ".1f")
    if is_own(own):
        x = amount_axis("IP behind", [min(spot.all_in, behind / 10), max(spot.ip, spot.oop, 0.9 * behind)])

    def play(stack: float, prizes: tuple[float, ...]) -> Betting:
        """A stack that is shorter than the bet caps it."""
        split = spot._replace(ip=stack, oop=behind - stack, prizes=prizes).counted_in(float)
        return cast(Betting, split.betting(min(bet, split.all_in)))

    stacks = spread(x.low, x.high, 26, also=[spot.ip] * is_own(own))
    stacks = [stack for stack in stacks if stack < behind]
    plays, for_chips = ([play(stack, prizes) for stack in stacks] for prizes in (spot.prizes, ()))

    def panel(title: str, field: str, colour: str, y: Axis) -> Panel:
        covers = band(behind / 2, x.high, y, "fold", "IP covers")
        usual = Line(stacks, [getattr(river, field) for river in for_chips], "muted", "for chips", 1.6, dashed=True)
        line = Line(stacks, [getattr(river, field) for river in plays], colour, title)
        return Panel(title, x, y, [covers, usual, line, here(spot.ip, getattr(now, field))])

    most = (spot.air, 0.5) if is_own(own) else (1.2, 0.25)
    bluffs = panel("IP bluffs", "bluffs", "bet", number_axis("Bluffs per A", 0, *most, ".3f"))
    calls = panel("K calls", "call", "call", percent_axis("Kings that call", 0, 1, 0.25))
    lead, digits = round(spot.ip - behind / 2, 4), decimals(spot.prizes)  # as the stacks print
    ip_stack, oop_stack = (chips if is_own(own) else f"{chips}bb" for chips in map(in_full, (spot.ip, spot.oop)))
    stand = f"Neither player covers, with {ip_stack} for IP and {oop_stack} for OOP."
    if lead:
        leader = PLAYERS[lead > 0]
        stand = f"{leader} covers, with {ip_stack} for IP and {oop_stack} for OOP."
    bets = f"IP bluffs {now.bluffs:.3f} times per A and K calls {percent(now.call or 0)}."
    result = f"The betting gains IP {now.gains[IP]:,.{digits}f} and costs OOP {abs(now.gains[OOP]):,.{digits}f}."
    return Chart([bluffs, calls], sentences(stand, bets, result))


@figure(
    *own_table.own_river_controls("The opening hand, 16bb bet"),
    Slider("bluffs", "IP bluffs", 0, 2, 0.01, 0.84, "per A"),
    PercentSlider("call", "K calls", 0, 1, 0.01, 0.8, "% of kings"),
    caption="One bet, played any way you like. At first, K calls too much.",
    alt="Bars for each seat's change from its equilibrium equity, and for the regret of OOP and of IP. At first "
    "K calls too much: IP loses and has regret, and the bystanders gain.",
    presets=at_the_books_table(
        {
            "The equilibrium": {"bluffs": round(RIVER.bluffs or 0, 4), "call": round(RIVER.call or 0, 4)},
            "K folds too much": {"call": 0.1},
            "IP bluffs too much": {"bluffs": 2},
            "IP never bluffs": {"bluffs": 0},
        }
    ),
)
def mistakes(bluffs: float, call: float, **own: Any) -> Chart:
    spot, _, river = chosen_river(SIZING_SPOT, 16, own)
    digits = decimals(spot.prizes)
    if river.bluffs is None:
        return Chart([], NOTHING_AT_STAKE)

    def changes(play: RiverPlay) -> list[float]:
        return [now - usual for now, usual in zip(play.equities, river.equities, strict=True)]

    def bars(title: str, of_each_player: Sequence[float], y: Axis) -> Panel:
        marks: list[Mark] = []
        names = own_table.by_seat_names(len(of_each_player))
        for i, (name, amount, colour) in enumerate(zip(names, by_seat(of_each_player), SEAT_COLOURS, strict=False)):
            text = signed(amount, digits)
            marks.append(Box(i - 0.3, i + 0.3, min(0, amount), max(0, amount), colour, tip=f"{name}: {text}"))
            marks.append(Text(i, max(0, amount) + 0.05 * (y.high - y.low), text))
        return Panel(title, Axis(-0.6, len(names) - 0.4, "", tuple(enumerate(names))), y, marks)

    gained = number_axis("Prize equity gained", -0.5, 0.45, 0.2)
    regret = number_axis("Gain from a best response", 0, 0.65, 0.2)
    if is_own(own):
        extremes = [river.play(*ends) for ends in product((0, spot.air), (0, 1))]
        gained = amount_axis(gained.label, [0, *(x for p in extremes for x in by_seat(changes(p)))], 0.1)
        regret = amount_axis(regret.label, [0, *(max(play.regrets) for play in extremes)], 0.1)
    play = river.play(bluffs, call)
    panels = [bars("Against the equilibrium", changes(play), gained), bars("Regret", play.regrets, regret)]
    oop_could, ip_could = (round(lost, digits) >= 2 * 10**-digits for lost in play.regrets)
    verdict = COULD_DO_BETTER[oop_could][ip_could].format(little=in_full(2 * 10**-digits))
    usual = f"The equilibrium is {river.bluffs:.3f} bluffs per A, and {percent(river.call or 0)} calls."
    return Chart(panels, sentences(verdict, usual))


def covering_table() -> Table:
    """Example 1, and then 25bb more in play, shared three ways."""
    rivers = {"20 and 20": nuts_or_air(**{**EXAMPLES["1"], "air": 2})}
    rivers |= {f"{ip:g} and {BEHIND - ip:g}": shared(ip) for ip in (BEHIND / 2, 45, 20)}
    rows = [
        (name, f"{river.bluffs:.3f}", percent(river.call or 0), *(signed(river.gains[seat]) for seat in (IP, OOP)))
        for name, river in rivers.items()
    ]
    return Table(("IP and OOP behind", "Bluffs per A", "K calls", "IP gains", "OOP gains"), rows)
