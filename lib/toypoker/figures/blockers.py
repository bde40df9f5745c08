"""Figures of "Blockers: when the weaker hand calls"."""

from collections.abc import Callable
from functools import cache
from typing import Any

from ..cards.board import live_range, read_board, strengths
from ..cards.made_hands import MADE_HAND_WORDS, PAIRS, made_hand
from ..charts import Axis, Box, Chart, Entry, Line, Mark, Panel, PercentSlider, Slider, Text, figure
from ..charts.blocker_panels import Blocking, blocking, blocking_chart
from ..charts.controls import blaming
from ..charts.diagrams import diagram
from ..charts.digest import holders, range_at
from ..charts.pieces import Run, cards
from ..charts.plots import curve, here, horizontal, percent_axis, plot, spread
from ..charts.prepared import prepared
from ..charts.real_panels import board_in_words
from ..charts.rivers import bet_slider, ev_axis, size_axis
from ..charts.scales import call_panel
from ..notation import CALL, FOLD, IP
from ..reading.real_cards import read_combination
from ..solver import solve
from ..solver.holdem import spots
from ..tables import percent, sentences, signed, small_percent
from ..toys import blockers as toy
from ..toys.odds import alpha, pot_odds
from ..toys.wagers import river_stakes

SPOT, BET, LINE = "flush", 1.32, "x b132"
BOARD = read_board(spots.SPOTS[SPOT].board)
NEARLY_ALWAYS = 0.9

KINGS = PercentSlider("s", "Share of K*, s", 0.05, 0.95, 0.01, 0.5, "% of kings")


def _blocked(hands: str) -> PercentSlider:
    return PercentSlider("r", "Blocked, r", 0.05, 0.95, 0.01, 0.5, f"% of {hands}")


@figure(
    Slider("bluffs", "They bluff", 0, 12, 1, 8, "of 12 queens", whole=True),
    caption="The hands that can have made the $200 bet are coloured. Your A♥ rules out every starred ace.",
    alt="Two pairs of scales, one for each of your hands. The hand with the ace of hearts faces half as many flushes, "
    "so its call is better whenever there are bluffs.",
    presets={"As in AKQ": {"bluffs": 8}, "Half as many": {"bluffs": 4}},
)
def two_calls(bluffs: int) -> Chart:
    plain, starred = (river_stakes(2)[0].over(bluffs, aces) for aces in (12, 6))
    panels = [
        call_panel("Should A♠ J♣ call?", [Run("A", 6), Run("A*", 6)], plain),
        call_panel("Should A♥ 8♣ call?", [Run("A", 6), Run("A*", 6, False)], starred),
    ]
    jacks = {1: "The jacks should call.", 0: "The jacks are indifferent.", -1: "The jacks should fold."}
    eights = {1: "The eights should call.", 0: "The eights are indifferent.", -1: "The eights should fold."}
    return Chart(panels, sentences(jacks[plain.sign], eights[starred.sign]))


@figure(
    caption="Which hands can meet, when K* blocks value. The star is one card, and it cannot be in two places.",
    alt="A table of OOP's two kings against IP's three hands. Only the deal of K star against A star is impossible.",
)
def rules() -> Chart:
    columns = {"A*": (150, "value, r"), "A": (225, "value, 1 − r"), "Q": (300, "air, 1")}
    rows = {"K*": (104, "s"), "K": (156, "1 − s")}
    marks: list[Mark] = [
        Text(104, 28, "IP", size=13, bold=True),
        Text(4, 66, "OOP", anchor="start", size=13, bold=True),
    ]
    for rank, (x, weight) in columns.items():
        marks += [cards(x, 28, rank), Text(x, 63, weight, "muted", size=11.5)]
    for king, (y, weight) in rows.items():
        marks += [cards(22, y, king), Text(46, y, weight, "muted", "start")]
        for rank, (x, _) in columns.items():
            clash = (king, rank) == ("K*", "A*")
            words = "no deal" if clash else "OOP wins" if rank == "Q" else "IP wins"
            marks += [
                Box(x - 36, x + 36, y + 24, y - 24, "accent" if clash else "grid", opacity=0.4),
                Text(x, y, words),
            ]
    return Chart([diagram("The deals, with each hand's weight", marks, 184)])


def _calls_chart(play: Callable[[float], toy.BlockerPlay], b: float, corner: float, readout: str) -> Chart:
    xs, now = spread(0.05, 4, also=[corner, corner + 1e-9]), play(b)
    marks: list[Mark] = [
        curve(lambda size: 1 - alpha(size), xs, "muted", "AKQ's 1 − α", dashed=True),
        curve(lambda size: play(size).plain_calls, xs, "call", "K calls"),
        curve(lambda size: play(size).blocker_calls, xs, "accent", "K* calls"),
        here(b, now.plain_calls),
        here(b, now.blocker_calls),
    ]
    calls = f"K* calls {small_percent(now.blocker_calls)} of the time, and K {small_percent(now.plain_calls)}."
    return plot(size_axis(), percent_axis("How often it calls", -0.02, 1.02, 0.25), marks, sentences(calls, readout))


@figure(
    bet_slider(2),
    _blocked("aces"),
    KINGS,
    caption="A value blocker calls first. The plain king calls only when there are too few of them.",
    alt="Against a small bet K star always calls and K sometimes. Against a large one K never calls.",
    presets={"Half pot": {"b": 0.5}, "A feeble blocker": {"r": 0.05}},
)
def value_blocker(b: float, r: float, s: float) -> Chart:
    now = toy.blocking_value(b, r, s)
    readout = f"Q bluffs {percent(now.bluffs)} of the time, against AKQ's {percent(alpha(b))}."
    return _calls_chart(lambda size: toy.blocking_value(size, r, s), b, (1 - s) / s, readout)


@figure(
    _blocked("aces"),
    KINGS,
    caption="The gap is what OOP gains by looking at its side card. A rare, strong blocker even caps IP's size.",
    alt="IP's EV against its bet size. It is lower when OOP uses its blocker, and may have a peak.",
    presets={"Rare and strong": {"r": 0.8, "s": 0.2}, "A feeble blocker": {"r": 0.05, "s": 0.5}},
)
def worth(r: float, s: float) -> Chart:
    peak = toy.peak(r, s)
    xs = spread(0.05, 4, also=[(1 - s) / s, peak or 0])
    marks: list[Mark] = [
        curve(lambda b: toy.ev_if_hidden(b, r, s), xs, "muted", "if both kings play alike", dashed=True),
        curve(lambda b: toy.blocking_value(b, r, s).ev_ip, xs, "bet", "if K* calls first"),
    ]
    if peak and peak <= 4:
        marks.append(here(peak, toy.blocking_value(peak, r, s).ev_ip, "the peak"))
    gap = toy.ev_if_hidden(2, r, s) - toy.blocking_value(2, r, s).ev_ip
    shape = f"IP's EV has a peak, at a bet of {percent(peak, 0)}." if peak else "A larger bet is always better for IP."
    readout = sentences(
        f"Against a bet of two pots, OOP gains {small_percent(gap)} of the pot by using its blocker.", shape
    )
    return plot(size_axis(), ev_axis(0, 1, 0.25), marks, readout)


@figure(
    bet_slider(2),
    _blocked("queens"),
    caption="A bluff blocker is harmless while IP has other bluffs to choose. After that, it never calls.",
    alt="Both kings call alike against small bets. Past one size, K star drops to never calling.",
    presets={"Half pot": {"b": 0.5}, "Few other bluffs": {"r": 0.8}},
)
def bluff_blocker(b: float, r: float) -> Chart:
    needed, free = percent(alpha(b)), percent(1 - r)
    readout = f"IP needs {needed} of its queens, and {free} of them are not blocked: too few."
    if alpha(b) <= 1 - r:
        readout = f"IP needs {needed} of its queens, and {free} of them are not blocked: enough."
    return _calls_chart(lambda size: toy.blocking_bluffs(size, r, 0.5), b, (1 - r) / r, readout)


@prepared([SPOT])
def facing_the_bet(spot: str) -> dict[str, Any]:
    """IP's betting range, and for each of OOP's combinations how often it folds and what a call is worth."""
    solution = solve(spots.river(spot), tolerance=spots.TOLERANCE, progress=False)
    bets = {hand: round(weight, 5) for hand, weight in range_at(solution, LINE, IP).items()}
    plays = {own.hand: [round(own.mix[FOLD], 3), round(own.evs[CALL], 4)] for own in holders(solution, LINE)}
    return {"bets": {hand: weight for hand, weight in bets.items() if weight}, "plays": plays}


@cache
def seen_by(hand: str) -> Blocking:
    return blocking(hand, facing_the_bet(SPOT)["bets"], BOARD)


def single_pairs() -> list[str]:
    """OOP's hands with one pair, weakest first."""
    hands = [hand for hand in facing_the_bet(SPOT)["plays"] if made_hand(hand, BOARD) in PAIRS]
    return [hand for _, hand in sorted(zip(strengths(hands, BOARD), hands, strict=True))]


@figure(
    caption="One square for each of OOP's combinations with one pair. What it blocks says far more than its strength.",
    alt="The EV of a call is scattered when plotted against strength, and lies close to a rising line when plotted "
    "against the value that the hand blocks, less the bluffs.",
)
def single_pair_calls() -> Chart:
    hands, plays = single_pairs(), facing_the_bet(SPOT)["plays"]
    y = percent_axis("EV of a call (% of pot)", -0.25, 0.2, 0.1)

    def panel(title: str, x: Axis, places: list[float], *under: Line) -> Panel:
        marks: list[Mark] = [horizontal(0, x), *under]
        for hand, at in zip(hands, places, strict=True):
            (folds, ev), half = plays[hand], (x.high - x.low) / 110
            kind = "fold" if folds > NEARLY_ALWAYS else "call" if folds < 1 - NEARLY_ALWAYS else "bet"
            label = {"fold": "folds", "call": "calls or raises", "bet": "mixes"}[kind]
            cards, made, worth = board_in_words(hand), MADE_HAND_WORDS[made_hand(hand, BOARD)], signed(100 * ev, 1)
            tip = f"{cards}, {made}: a call is worth {worth}%"
            marks.append(Box(at - half, at + half, ev - 0.0055, ev + 0.0055, kind, label, 0.8, tip))
        return Panel(title, x, y, marks)

    by_strength = Axis(-0.02, 1.02, "The hands in order", ((0, "worst"), (0.5, "middle"), (1, "best")))
    by_blocking = percent_axis("Value blocked, less bluffs blocked", -0.2, 0.2, 0.1)
    gaps = [seen_by(hand).value.share - seen_by(hand).bluffs.share for hand in hands]
    formula = curve(lambda gap: toy.call_ev(BET, max(gap, 0), max(-gap, 0)), spread(-0.2, 0.2), "accent", "the formula")
    return Chart(
        [panel("By strength", by_strength, spread(0, 1, len(hands))), panel("By blockers", by_blocking, gaps, formula)]
    )


@figure(
    Entry("hand", "Your two cards", read_combination, "Ad Qc", ["Ad 6h", "K♥ J♣", "3s 2s"]),
    caption="IP's bet of 132% on A♠ J♥ 8♦ 7♥ 2♥, seen from your hand. Point at a square for the combinations.",
    alt="Two 13 by 13 grids of the bets that beat your hand and the bets that it beats, with those that your cards "
    "block picked out.",
    presets={"A♦ 6♥": {"hand": "Ad 6h"}, "A♦ Q♥": {"hand": "Ad Qh"}, "A♥ Q♣": {"hand": "Ah Qc"}},
    words_first=True,
)
def blocked(hand: str) -> Chart:
    with blaming("hand"):
        live_range("your hand", hand, BOARD)
    seen, play = seen_by(hand), facing_the_bet(SPOT)["plays"].get(hand)
    odds = f"It wins {percent(seen.equity)} of the showdowns, and a call needs {percent(pot_odds(BET))}."
    choice = f"The solver folds it {percent(play[0], 0)} of the time." if play else "OOP never gets here with it."
    chart = blocking_chart(hand, seen)
    return Chart(chart.panels, sentences(chart.readout, odds, choice))
