"""Figures for AKQ under ICM."""

from collections.abc import Mapping
from typing import Any

from ..charts import Chart, Choice, Slider, Text, figure, table_controls
from ..charts.diagrams import diagram
from ..charts.pieces import Run
from ..charts.scales import bluff_panel, call_panel
from ..charts.table_controls import SATELLITE_BUBBLE, chip_slider, decimals, payouts, seated
from ..charts.table_panels import river_panel, river_table
from ..language import say
from ..tables import Table, in_full, percent, sentences, signed
from ..tournament import NutsOrAir, nuts_or_air
from ..tournament.river.icm_river import EXAMPLES
from ..toys.wagers import stakes_between

NAMES = {
    "1": say("Four left"),
    "2": say("Three left"),
    "3": say("Six left"),
    "3′": say("Six left, more air"),
    "4": say("Short stack watching"),
    "5": say("IP covers"),
    "6": say("OOP covers"),
}
ENDING_NAMES = say("IP takes the pot"), say("OOP takes the pot"), say("A is called"), say("A bluff is called")
DEALT = 18
CALL_ADVICE = {
    1: say("Your call pays, so they are bluffing too much."),
    0: say("Your call breaks even."),
    -1: say("Your call loses, so you would always fold: they should bluff more."),
}
BLUFF_ADVICE = {
    1: say("Their bluff pays, so you are calling too little."),
    0: say("Their bluff breaks even."),
    -1: say("Their bluff loses, so they would never bluff: you should call less."),
}
NEARLY_LEVEL = say("Their bluff is as near to level as whole cards can make it.")
FOR_CHIPS: Mapping[str, Any] = {**EXAMPLES["1"], "prizes": None}
SETTING = {"prizes": "poker-chase", "pot": EXAMPLES["1"]["pot"], "bet": EXAMPLES["1"]["bet"]}


def as_controls(spot: Mapping[str, Any]) -> dict[str, Any]:
    stacks = {f"stack{seat}": stack for seat, stack in enumerate(spot["others"], start=3)}
    return {"players": 2 + len(stacks), "ip": spot["ip"], "oop": spot["oop"], "air": spot["air"], **stacks}


@figure(
    Choice("aim", say("Playing for"), {"chips": say("Chips"), "prizes": say("Prizes")}, "chips"),
    Slider("bluffs", say("They bluff"), 0, DEALT, 1, 9, say("of 18 queens"), whole=True),
    Slider("calls", say("You call"), 0, DEALT, 1, 9, say("of 18 kings"), whole=True),
    caption=say("The coloured cards bet or call, and the scales add them up. Prizes count in steps of the ladder."),
    alt=say(
        "Two pairs of scales, level for chips with half of the queens bluffing and half of the kings calling. For "
        "prizes both tip towards losing, until there are more bluffs and fewer calls."
    ),
    presets={say("For prizes"): {"aim": "prizes"}, say("For chips"): {"aim": "chips"}},
)
def level(aim: str, bluffs: int, calls: int) -> Chart:
    spot = nuts_or_air(**(FOR_CHIPS if aim == "chips" else EXAMPLES["1"]))
    (fold, _, pay, catch), (steal, check, _, caught) = spot.oop_endings, spot.ip_endings
    call = stakes_between(catch, fold, pay).over(bluffs, DEALT)
    bluff = stakes_between(steal, check, caught).over(DEALT - calls, calls)
    write = "{:g}bb".format if aim == "chips" else "≈{:.2f}".format
    panels = [
        call_panel(say("Should you call?"), [Run("A", DEALT)], call, write),
        bluff_panel(say("Should they bluff?"), bluff, write),
    ]
    nearly = 0 < abs(calls - DEALT * (spot.call or 0)) < 0.5 and bluff.sign
    return Chart(panels, sentences(CALL_ADVICE[call.sign], NEARLY_LEVEL if nearly else BLUFF_ADVICE[bluff.sign]))


@figure(
    caption=say("Example 1. Two players are in the hand and two have folded, but all four have something at stake."),
    alt=say(
        "A table of four. OOP holds a king and IP an ace or a queen, with 20 big blinds each behind and 20 in the pot. "
        "Two bystanders have 30 each."
    ),
)
def rules() -> Chart:
    endings, columns = nuts_or_air(**FOR_CHIPS).endings, (170, 216, 262, 308)
    stacks = [Text(x, 20, name, bold=True) for x, name in ((170, "OOP"), (216, "IP"), (285, say("Others")))]
    for row, (name, chips) in enumerate(zip(ENDING_NAMES, endings.values(), strict=True)):
        stacks.append(Text(1, 52 + 32 * row, name, anchor="start"))
        stacks += [Text(x, 52 + 32 * row, f"{stack:g}") for x, stack in zip(columns, chips, strict=True)]
    return Chart([river_table(EXAMPLES["1"]), diagram(say("The stacks after each ending (bb)"), stacks, 172)])


def comparison() -> Table:
    """The seven examples, each marked as above or below example 1."""
    first = nuts_or_air(**EXAMPLES["1"])

    def row(name: str, spot: NutsOrAir, compare: bool) -> list[str]:
        cells = [name]
        for field, style in (("bubble_factor", ".2f"), ("required_equity", ".1%"), ("bluffs", ".3f"), ("call", ".1%")):
            value, base = getattr(spot, field), getattr(first, field)
            cells.append(f"{value:{style}}" + ((" ▲" if value > base else " ▼") if compare else ""))
        return cells

    rows = [row(say("Chips"), nuts_or_air(**FOR_CHIPS), compare=False)]
    rows += [row(f"{key}. {NAMES[key]}", nuts_or_air(**spot), key != "1") for key, spot in EXAMPLES.items()]
    head = (say("Example"), say("K's bubble factor"), say("Equity K needs"), say("Bluffs per A"), say("K calls"))
    return Table(head, rows, say("▲ above example 1, ▼ below it"))


@figure(
    *table_controls.prize_controls("poker-chase"),
    table_controls.PLAYERS_LEFT,
    chip_slider("oop", say("OOP behind"), 20),
    chip_slider("ip", say("IP behind"), 20),
    chip_slider("pot", say("Pot"), 20),
    chip_slider("bet", say("Bet"), 20),
    Slider("air", say("Air on hand"), 0.1, 4, 0.1, 1, say("per A")),
    *table_controls.seat_sliders(3, []),
    caption=say("The same river for chips and for prizes. The bar marked Q stands for all of IP's air."),
    alt=say(
        "Bars of frequencies for chips beside those for prizes. At first, for prizes, IP bluffs more and K calls less."
    ),
    presets={f"{key}. {NAMES[key]}": {**SETTING, **as_controls(spot)} for key, spot in EXAMPLES.items()}
    | {say("Satellite bubble"): SATELLITE_BUBBLE, say("A seat for all"): {"prizes": "satellite", "players": 3}},
)
def explorer(
    prizes: str, players: int, oop: float, ip: float, pot: float, bet: float, air: float, **more: Any
) -> Chart:
    size, others = min(bet, ip, oop), seated(more, 3, players)
    for_chips = nuts_or_air(ip, oop, others, None, pot=pot, bet=size, air=air)
    pay = payouts(prizes, players, more["own_prizes"])
    spot = nuts_or_air(ip, oop, others, pay, pot=pot, bet=size, air=air)
    panels = [river_panel(say("For chips"), for_chips, size / pot), river_panel(say("For prizes"), spot, size / pot)]
    capped = say("The shorter stack caps the bet at {size}.", size=in_full(size)) if size < bet else ""
    if spot.required_equity is None or for_chips.required_equity is None:
        return Chart(panels, sentences(capped, say("Nothing is at stake: every player left gets the same prize.")))
    needed, usual = percent(spot.required_equity), percent(for_chips.required_equity)
    price = say(
        "K needs {needed} to call ({usual} for chips), a bubble factor of {bubble_factor:,.2f}.",
        needed=needed,
        usual=usual,
        bubble_factor=spot.bubble_factor,
    )
    regime = say("IP bluffs {bluffs:.3f} times per A, which leaves K indifferent.", bluffs=spot.bluffs)
    if spot.regime == "always fold":
        regime = say("IP cannot find enough bluffs to make a call pay, so it bets everything and K always folds.")
    gains = *spot.gains[:2], sum(spot.gains[2:])
    row = (say("Prize equity gained by the betting"), *(signed(gain, decimals(pay)) for gain in gains))
    table = Table((say("Against checking down"), "OOP", "IP", say("Others")), [row])
    return Chart(panels, sentences(capped, price, regime), table)
