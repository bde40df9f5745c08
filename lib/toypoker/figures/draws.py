"""Figures for a made hand against draws."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from ..cards import ranking
from ..cards.board import read_board
from ..cards.deck import DECK, card_name, plain, with_suit_signs
from ..cards.range_entries import cards_of
from ..charts import Area, Chart, Choice, Line, Mark, Panel, PercentSlider, Pieces, Points, Presets, Slider, figure
from ..charts.diagrams import CARD_COLOUR, Step, deal_panel, diagram, hand_bar, steps_panel
from ..charts.pieces import face
from ..charts.plots import curve, here, horizontal, number_axis, percent_axis, plot, spread
from ..charts.rivers import bet_slider, ev_axis, size_axis, solver_check
from ..charts.scales import HEIGHT, dollars, scales
from ..notation import CHECK, bet_name
from ..solver import Game, solve
from ..tables import percent, sentences, small_percent
from ..toys import draws
from ..toys.wagers import river_stakes

BOARD, TOP_PAIR = "A♠ 9♥ 8♥ 3♣", "A♦ K♣"
UNSEEN, ACES = 44, 0.1
OUTS = Slider("outs", "The draw", 1, 20, 1, 9, "outs", whole=True)
RIVER = PercentSlider("r", "River bet r", 0, 2, 0.01, 0, "% of pot")
REAL: Presets = {"Gutshot": {"outs": 4}, "Flush draw": {"outs": 9}, "Flush and straight draw": {"outs": 15}}
RIVERS: Presets = {"No river bet": {"r": 0}, "A pot on the river": {"r": 1}}
TURN_BET = "Turn bet (% of pot)"
HELD = {
    "QcJc": "Q♣ J♣, a gutshot",
    "JcTc": "J♣ T♣, a straight draw",
    "Qh4h": "Q♥ 4♥, a flush draw",
    "JhTh": "J♥ T♥, both draws",
}


@figure(
    Slider("bet", "Your bet", 5, 150, 1, 20, "dollars"),
    Choice("held", "They hold", HELD, "Qh4h"),
    caption="Every card that can fall on the river. The lit ones win for the draw. The gaps are cards already dealt.",
    alt="The 44 unseen cards in four rows, with the outs lit. Scales weigh what a call wins on those against what it "
    "loses on the rest.",
    presets={"Bet $35": {"bet": 35}, "Bet $80": {"bet": 80}},
)
def deck(bet: float, held: str) -> Chart:
    theirs, own, board = cards_of(held), cards_of(plain(TOP_PAIR).replace(" ", "")), read_board(BOARD, fewest=4)
    outs, unseen = ranking.outs(theirs, own, board), [c for c in DECK if c not in (*theirs, *own, *board)]
    marks: list[Mark] = [
        Pieces(
            [14 + 26 * (c // 4)], [124 - 35 * (c % 4)], "ink", face(with_suit_signs(card_name(c)), 23.5, lit=c in outs)
        )
        for c in unseen
    ]
    call = river_stakes(bet / 100)[0].over(len(outs), len(unseen) - len(outs))
    weighed = scales(12, call, ["outs: {hands} × {each}", "blanks: {hands} × {each}"], 1)
    amount = dollars(abs(call.gain) / len(unseen))
    verdict = {
        1: f"On average their call wins {amount}.",
        0: "Their call breaks even.",
        -1: f"On average their call loses {amount}.",
    }
    return Chart(
        [diagram("The 44 rivers", marks, 142), diagram("Should they call?", weighed, HEIGHT + 14)], verdict[call.sign]
    )


@figure(
    caption="A made hand against a draw. One card turns the worst hand into the best.",
    alt="OOP's king is above IP's jack. OOP bets and IP calls on the turn. Then a card falls, and with chance e "
    "the jack becomes an ace.",
)
def rules() -> Chart:
    steps = [
        Step("Turn", "bet", "OOP bets b", "or checks"),
        Step("", "call", "IP calls", "or folds"),
        Step("River", CARD_COLOUR, "A card falls", "J becomes A, chance e"),
        Step("", "grid", "Showdown", "for 1 + 2b"),
    ]
    return Chart(
        [
            deal_panel({"K": "always"}, {"A": "if it hits", "J": "for now"}, 200, {"K": TOP_PAIR, "J": "Q♥ 4♥"}),
            steps_panel(steps, 200),
        ]
    )


@figure(
    OUTS,
    bet_slider(0.2, "Turn bet b", 2),
    caption="What a face-up draw is worth against each bet. Once the line reaches zero, the draw folds.",
    alt="The draw's EV falls in a straight line from its equity, for a free card, to zero at the price.",
    presets=REAL,
)
def price(outs: int, b: float) -> Chart:
    e, x = outs / UNSEEN, size_axis(2, TURN_BET)
    most, value = draws.price(e) or 0, draws.call_value(e, b)  # under 22 outs there is always a price
    marks: list[Mark] = [
        horizontal(e, x, "check", "a free card"),
        curve(lambda size: draws.call_value(e, size), [0, x.high], "call", "it always calls", dashed=True),
        curve(lambda size: draws.ev_draw(e, size), spread(0, x.high, 41, [most]), "accent", "it picks the better"),
        Points([most] * (most <= x.high), [0] * (most <= x.high), "bet", "the price"),
        here(b, draws.ev_draw(e, b)),
    ]
    bet, kept, equity, limit = percent(b), small_percent(value), percent(e), percent(most)
    reply = f"Facing {bet}, it calls, and keeps {kept}." if value > 0 else f"Facing {bet}, it folds."
    if abs(value) < 1e-12:
        reply = f"Facing {bet}, it is indifferent."
    y = percent_axis("The draw's EV (% of pot)", -0.5, 0.5, 0.25)
    return plot(x, y, marks, sentences(f"The draw has {equity} equity, and can call up to {limit} of the pot.", reply))


@figure(
    OUTS,
    replace(RIVER, high=4, default=1),
    caption="The largest turn bet that a draw can call. The gap between the curves is its implied odds.",
    alt="Two rising curves of the price against the outs. The hidden draw's is higher, and leaves the picture sooner.",
    presets=REAL | RIVERS,
)
def hidden(outs: int, r: float) -> Chart:
    x, y = number_axis("Outs, of 44 cards", 0, 20, 4, ".1f"), size_axis(3, "The price (% of pot)")

    def prices(river: float, colour: str, label: str) -> Line:
        found = {count: draws.price(count / UNSEEN, river) for count in spread(0, x.high, 161)}
        shown = {count: most for count, most in found.items() if most is not None and most <= 1.5 * y.high}
        return Line([*shown], [*shown.values()], colour, label)

    e = outs / UNSEEN
    face_up, most, share = percent(draws.price(e) or 0), draws.price(e, r), draws.with_implied_odds(e, r)
    marks: list[Mark] = [prices(0, "call", "face up"), prices(r, "accent", "hidden")]
    marks += [here(outs, most)] if most is not None and most <= y.high else []
    worth, as_outs = percent(share), f"{UNSEEN * share:.3g}"
    unseen = f"Hidden, it is worth {worth} of the river pot, which is {as_outs} in {UNSEEN}, and can call any bet."
    if most is not None:
        limit = percent(most)
        unseen = (
            f"Hidden, it is worth {worth} of the river pot, which is {as_outs} in {UNSEEN}, "
            f"and can call up to {limit} of the pot."
        )
    return plot(x, y, marks, sentences(f"Face up, the draw can call up to {face_up} of the pot.", unseen))


@figure(
    PercentSlider("a", "IP's aces a", 0, 0.6, 0.01, 0.2, "% of range"),
    OUTS,
    RIVER,
    caption="The made hand's EV for each turn bet, when IP holds either the draw or a better hand.",
    alt="OOP's EV rises in a straight line from the EV of checking to a corner at the draw's price, and then falls. "
    "With many aces it falls from the start.",
    presets={"No aces": {"a": 0}, "20% aces": {"a": 0.2}, "Half aces": {"a": 0.5}, **RIVERS},
)
def protection(a: float, outs: int, r: float) -> Chart:
    e, x = outs / UNSEEN, size_axis(2, TURN_BET)
    most, limit = draws.price(e) or 0, draws.protection_limit(e, r)
    best = most if a < limit - 1e-12 else 0
    checking, ev = (draws.ev_protecting(a, e, size, r) for size in (0, best))
    marks: list[Mark] = [
        horizontal(checking, x, "check", "K checks"),
        curve(lambda size: draws.ev_protecting(a, e, size, r), spread(0, x.high, 41, [most]), "bet", "K bets"),
        *([here(best, ev, "K's best")] if best <= x.high else []),
    ]
    verdict = f"No bet helps: K checks, and gets {percent(checking)} of the pot."
    if best:
        gain = f"That is {small_percent(ev - checking)} of the pot more than by checking."
        verdict = sentences(f"K bets the price, {percent(best)} of the pot, and gets {percent(ev)}.", gain)
    y = percent_axis("OOP's EV (% of pot)", -0.5, 1.02, 0.25)
    return plot(x, y, marks, sentences(verdict, f"A bet pays while the aces are under {percent(limit)}."))


@figure(
    PercentSlider("d", "IP's draws d", 0, 0.3, 0.01, 0.04, "% of range"),
    OUTS,
    bet_slider(1, "Turn bet b", 2),
    RIVER,
    caption="IP's turn bet, when a tenth of its hands are aces. The hands that are neither aces nor draws are air.",
    alt="Stacked areas of the hands that bet, against the draws that IP holds. Draws take the place of air until "
    "there are enough. Beside them, bars show how often each hand bets.",
    presets={"No draws": {"d": 0}, "A few draws": {"d": 0.04}, "Many draws": {"d": 0.3}, **RIVERS},
)
def bluffs(d: float, outs: int, b: float, r: float) -> Chart:
    e, x = outs / UNSEEN, percent_axis("IP's draws (% of range)", 0, 0.3, 0.1)
    held = spread(0, x.high, 16, [ACES * draws.draws_per_ace(e, b)])
    plays, play = [draws.bluffs(ACES, share, e, b, r) for share in held], draws.bluffs(ACES, d, e, b, r)
    aces, with_draws = [ACES] * len(held), [ACES + one.draws for one in plays]
    betting = [ACES + one.draws + one.air for one in plays]
    marks: list[Mark] = [
        Area(held, [0] * len(held), aces, "accent", "aces"),
        Area(held, aces, with_draws, "bet", "draws"),
        Area(held, with_draws, betting, "muted", "air"),
        Line(held, betting, "ink", width=1.2),
        here(d, ACES + play.draws + play.air),
    ]
    bet, air = bet_name(b, draws.DEEP), play.air / (1 - ACES - d)
    bets = {"A": 1, "J": play.draws / d if d else None, "T": air}
    mixes = {hand: None if share is None else {CHECK: 1 - share, bet: share} for hand, share in bets.items()}
    bars = [mark for row, hand in enumerate(mixes) for mark in hand_bar(8 + 48 * row, hand, mixes[hand])]
    y = percent_axis("Share of IP's range", 0, 0.7, 0.2)
    semi_bluffs, pure_bluffs = round(100 * play.draws, 1), round(100 * play.air, 1)
    counts = f"Of 100 hands, the 10 aces bet with {semi_bluffs:g} draws and {pure_bluffs:g} air."
    panels = [Panel("The hands that bet", x, y, marks), diagram("The ace, the draw J and the air T", bars, 150)]
    return Chart(panels, sentences(counts, f"IP gets {percent(play.ev_ip)} of the pot."))


Toy = Callable[[float, float, float], Any]
TOYS: Mapping[str, tuple[str, Toy, Toy]] = {
    "face-up": ("Face up", lambda *ebr: draws.protection_game(0, *ebr), lambda e, b, _: draws.ev_draw(e, b)),
    "hidden": ("Hidden", draws.hidden_game, draws.ev_draw),
    "protection": (
        "Protection, with 20% aces",
        lambda *ebr: draws.protection_game(0.2, *ebr),
        lambda e, b, r: 1 - max(draws.ev_protecting(0.2, e, size, r) for size in (0, b)),
    ),
    "bluffs": (
        "Bluffs, with 20% draws",
        lambda *ebr: draws.bluffing_game(ACES, 0.2, *ebr),
        lambda *ebr: draws.bluffs(ACES, 0.2, *ebr).ev_ip,
    ),
}
"""Each game's name, its arguments and IP's share by formula, from e, b and r."""


@figure(
    Choice("toy", "Game", {key: name for key, (name, *_) in TOYS.items()}, "hidden"),
    OUTS,
    replace(RIVER, default=1),
    caption="The four formulas against the solver, which solves each size afresh whenever a control moves.",
    alt="IP's EV against the turn bet as a line, with the solver's results as rings that lie on the line.",
    presets=REAL,
    needs_lp=True,
)
def against_solver(toy: str, outs: int, r: float) -> Chart:
    (_, game, formula), e, y = TOYS[toy], outs / UNSEEN, ev_axis(-0.02, 0.8, 0.2)
    solved = {b: solve(Game(**game(e, b, r))).ev_ip for b in (0.1, 0.3, 0.6, 1, 2)}
    return solver_check(size_axis(2, TURN_BET), y, lambda b: formula(e, b, r), spread(0, 2, 81), solved)
