"""Figures for heads-up push/fold."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from ..cards import HANDS
from ..cards.ranges import share_of_deals
from ..cards.starting_hands import first_hands
from ..charts import Chart, Choice, Entry, Line, Mark, Panel, PercentSlider, Slider, Text, figure
from ..charts.controls import when
from ..charts.depth import DEEP, with_its_depth
from ..charts.diagrams import branch, diagram
from ..charts.grids import Cell, grid_panel
from ..charts.pieces import cards
from ..charts.plots import here, horizontal, number_axis, percent_axis
from ..charts.prepared import prepared
from ..charts.scales import HEIGHT, MIDDLE, scales
from ..notation import ALL_IN, CALL, FOLD
from ..reading.real_cards import read_range
from ..tables import Table, percent, sentences, signed
from ..tournament import best_reply, blind_battle, push_fold
from ..tournament.shoves.heads_up import mixed_in_words
from ..tournament.shoves.replies import shove_endings
from ..toys.wagers import shoving

STACKS = [tenths / 10 for tenths in range(10, 201)]
STACK = Slider("stack", "Stack", 1, 20, 0.1, 10, "bb")
ANTE = Choice("ante", "Ante", {"0": "None", "0.125": "0.125bb each"}, "0")
SEATS = {"SB": "Small blind", "BB": "Big blind"}
COLOURS, LEGENDS = {"SB": "all-in", "BB": "call"}, {"SB": "all-in", "BB": "call"}


@prepared(ANTE.options)
def solved(ante: str) -> list[dict[str, Any]]:
    """At each of STACKS: the value, and for each seat the hands' frequencies and their gains over folding."""
    results = []
    for nash in (push_fold(stack, float(ante)) for stack in STACKS):
        results.append(result := dict[str, Any](value=nash.value))
        for own, theirs in ((nash.shove, {"call": nash.call}), (nash.call, {"shove": nash.shove})):
            reply = best_reply(nash.stack, ante=nash.ante, **theirs)
            play = [share if 0 < share < 1 else int(share) for share in own.values()]
            result[reply.seat] = {"play": play, "gains": [round(gain, 4) for gain in reply.gains.values()]}
    return results


@prepared(ANTE.options)
def costs(ante: str) -> list[float]:
    """What the small blind gives up by having no limp and no small raise, at each whole stack from DEEP on."""
    stacks = range(DEEP, int(STACKS[-1]) + 1)
    return [blind_battle(s, ante=float(ante)).value - push_fold(s, float(ante)).value for s in stacks]


@figure(
    PercentSlider("calls", "They call", 0.05, 1, 0.01, 0.1, "% of hands"),
    caption="A hundred shoves of 10bb with each hand, compared with folding it. They call with their best hands.",
    alt="Two pairs of scales. Against few callers both shoves pay, from the folds. Against 38% only five-four "
    "suited does, and against nearly all hands only queen-six does.",
    presets={"They call 38%": {"calls": 0.38}, "They call everything": {"calls": 1}},
)
def two_ways(calls: float) -> Chart:
    gains = dict(zip(HANDS, solved("0")[STACKS.index(STACK.default)]["BB"]["gains"], strict=True))
    callers = first_hands(sorted(HANDS, key=gains.__getitem__, reverse=True), calls)
    names = "folds: {hands} × {each}", "calls won: {hands} × {each}", "calls lost: {hands} × {each}"
    panels, verdicts = [], []
    for hand, held in ("Q6o", "Q♦ 6♣"), ("54s", "5♠ 4♠"):
        shove = shoving(STACK.default, *(100 * chance for chance in shove_endings(hand, callers)))
        weighed = scales(34, shove, names, 16, lambda amount: f"{round(amount, 1):g}bb")
        panels.append(diagram("", [cards(MIDDLE, 20, held, 27), *weighed], HEIGHT + 49))
        verdicts.append(f"Shoving {hand} makes {signed(shove.gain / 100, 2)}bb a hand, compared with a fold.")
    return Chart(panels, sentences(*verdicts))


def _with_cost(chart: Chart, stack: float, ante: str) -> Chart:
    if stack < DEEP:
        return chart
    cost = costs(ante)[(whole := round(stack)) - DEEP]
    return with_its_depth(chart, stack, f"With {whole}bb, that costs the small blind about {cost:.2f}bb a hand.")


def _nearest(stack: float, ante: str) -> tuple[float, dict[str, Any], str]:
    step = round(10 * stack) - 10
    note = "" if STACKS[step] == stack else f"This is {STACKS[step]:g}bb, the nearest stack solved."
    if STACKS[step] <= 1 + float(ante):
        note = sentences(note, "The big blind is all-in before the deal, and in a real game could not fold.")
    return STACKS[step], solved(ante)[step], note


def _by_hand(amounts: Sequence[float]) -> dict[str, float]:
    return dict(zip(HANDS, amounts, strict=True))


def _frequency_panel(title: str, seat: str, play: Mapping[str, float], gains: Mapping[str, float] | None) -> Panel:
    def cell(hand: str) -> Cell:
        often = percent(share := play.get(hand, 0))
        tip = f"shoves {often}" if seat == "SB" else f"calls {often}"
        if gains:
            gain = signed(gains[hand])
            tip = f"shoves {often}, gain {gain}bb" if seat == "SB" else f"calls {often}, gain {gain}bb"
        if 0 < share < 1:
            return Cell("accent", 0.45, tip, "mixed", f"{min(99, max(1, round(100 * share)))}%")
        return Cell(COLOURS[seat], 0.55, tip, LEGENDS[seat]) if share else Cell("fold", 0.2, tip, "fold")

    return grid_panel(title.format(share=percent(share_of_deals(play))), cell)


@figure(
    caption="The whole game. The amounts are what the small blind wins, in big blinds, with a stack of s.",
    alt="The small blind folds and loses half a big blind, or goes all-in. The big blind then folds, which gives the "
    "small blind one big blind, or calls, and the small blind wins or loses the stack.",
)
def rules() -> Chart:
    marks: list[Mark] = [Text(0, y, seat, "muted", "start", 11, bold=True) for seat, y in (("SB", 50), ("BB", 110))]
    marks += [*branch((160, 4), 90, 50, FOLD), Text(90, 73, "−0.5"), *branch((160, 4), 230, 50, ALL_IN)]
    for x, action, result in ((175, FOLD, "+1"), (285, CALL, "+s, 0 or −s")):
        marks += [*branch((230, 60), x, 110, action), Text(x, 133, result)]
    return Chart([diagram("", marks, 146)])


@figure(
    STACK,
    ANTE,
    caption="The equilibrium. A mixed hand shows how often it plays. Point at a hand to see what playing it gains.",
    alt="Two grids of starting hands. At ten big blinds the small blind shoves over half of all hands, including "
    "most suited ones, and the big blind calls with over a third, mostly high cards.",
    presets={f"{stack}bb": {"stack": stack} for stack in (2, 5, 15, 20)} | {"With antes": {"ante": "0.125"}},
)
def equilibrium(stack: float, ante: str) -> Chart:
    stack, nash, note = _nearest(stack, ante)
    plays = {seat: _by_hand(nash[seat]["play"]) for seat in SEATS}
    titles = {"SB": "Small blind shoves {share}", "BB": "Big blind calls {share}"}
    panels = [_frequency_panel(titles[seat], seat, plays[seat], _by_hand(nash[seat]["gains"])) for seat in SEATS]
    shoves, calls = (percent(share_of_deals(play), 2) for play in plays.values())
    widths = f"The small blind shoves {shoves} and the big blind calls {calls}."
    value = f"The hand is worth {signed(nash['value'], 4)}bb to the small blind."
    mixed_shoves, mixed_calls = map(mixed_in_words, plays.values())
    mixed = f"Mixed shoves: {mixed_shoves}. Mixed calls: {mixed_calls}."
    return _with_cost(Chart(panels, sentences(note, widths, value, mixed)), stack, ante)


@cache
def _shares(ante: str, seat: str) -> list[float]:
    return [share_of_deals(_by_hand(nash[seat]["play"])) for nash in solved(ante)]


@figure(
    STACK,
    ANTE,
    caption="What the hand is worth to the small blind, and the width of both ranges, at every stack.",
    alt="The value rises to a peak near four big blinds, crosses zero just short of eight, and keeps falling. Both "
    "ranges narrow as the stack grows, and the calling range narrows further.",
    presets={"The peak": {"stack": 4, "ante": "0"}, "Break-even": {"stack": 7.8}, "With antes": {"ante": "0.125"}},
)
def by_stack(stack: float, ante: str) -> Chart:
    stack, nash, note = _nearest(stack, ante)
    x, value = number_axis("Stack (bb)", 0, 20, 5, ".1f"), nash["value"]
    values: list[Mark] = [horizontal(0, x), Line(STACKS, [n["value"] for n in solved(ante)], "accent", "value")]
    widths: list[Mark] = []
    for seat, label in ("SB", "SB shoves"), ("BB", "BB calls"):
        shares = _shares(ante, seat)
        widths += [Line(STACKS, shares, COLOURS[seat], label), here(stack, shares[STACKS.index(stack)])]
    worth = number_axis("Small blind wins (bb a hand)", -0.25, 0.1, 0.05, ".4f")
    ranges = Panel("The ranges", x, percent_axis("Share of hands", 0, 1, 0.25), widths)
    readout = f"The small blind has the edge: the small blind makes {signed(value, 4)}bb a hand."
    if value <= -5e-4:
        readout = f"The big blind has the edge: the small blind makes {signed(value, 4)}bb a hand."
    elif value < 5e-4:
        readout = f"Neither seat has an edge to speak of: the small blind makes {signed(value, 4)}bb a hand."
    panels = [Panel("The value", x, worth, [*values, here(stack, value)]), ranges]
    return _with_cost(Chart(panels, sentences(note, readout)), stack, ante)


@cache
def stretches(ante: str, seat: str, hand: str) -> Sequence[tuple[bool, float, float]]:
    """The stacks, cut wherever the hand starts or stops playing at least half the time: (plays, from, to)."""
    i = HANDS.index(hand)
    plays = {stack: nash[seat]["play"][i] >= 0.5 for stack, nash in zip(STACKS, solved(ante), strict=True)}
    runs = ((played, list(run)) for played, run in groupby(STACKS, plays.__getitem__))
    return [(played, run[0], run[-1]) for played, run in runs]


def _spans(runs: Sequence[tuple[bool, float, float]], played: bool) -> str:
    return ", ".join(f"{low:g}" if low == high else f"{low:g}–{high:g}" for plays, low, high in runs if plays == played)


@figure(
    ANTE,
    caption="The largest stack, in big blinds, at which each hand plays at least half the time, in steps of 0.1bb. "
    "Suited hands are above the diagonal. Two players, chips only, the blind included in the stack.",
    alt="Two grids of starting hands with a stack in each cell, one for shoving and one for calling. Hands with an "
    "asterisk also fold at some smaller stacks, which are listed underneath.",
    presets={"With antes": {"ante": "0.125"}},
)
def chart(ante: str) -> Chart:
    panels, gaps = [], []
    for seat, title in ("SB", "Small blind: shove up to"), ("BB", "Big blind: call up to"):
        cells = {}
        for hand in HANDS:
            runs = stretches(ante, seat, hand)
            runs = runs if runs[-1][0] else runs[:-1]
            largest, played, folded = runs[-1][2], _spans(runs, True), _spans(runs, False)
            tip = f"shoves at {played}bb" if seat == "SB" else f"calls at {played}bb"
            if len(runs) > 1:
                width = sum(high - low for plays, low, high in runs if not plays)
                gaps.append((-width, f"{hand} at {folded}" if seat == "SB" else f"{hand} (call) at {folded}"))
                cells[hand] = Cell("accent", 0.4, tip, "* has gaps", f"{largest:g}*")
            else:
                text = "20+" if largest == STACKS[-1] else f"{largest:g}"
                cells[hand] = Cell(COLOURS[seat], 0.05 + largest / 45, tip, "", text)
        panels.append(grid_panel(title, cells.__getitem__))
    rule = "Play a hand if the shorter stack is at most its number. 20+ plays at every stack up to 20bb."
    exceptions = "; ".join(words for _, words in sorted(gaps))
    readout = sentences(rule, f"Hands with an asterisk fold at some smaller stacks: {exceptions}.")
    return with_its_depth(Chart(panels, readout), STACKS[-1])


@figure(
    Choice("hand", "Hand", {hand: hand for hand in HANDS}, "63s"),
    caption="One hand in the small blind, at every stack, with no ante. The dashed line is folding.",
    alt="For six-three suited, the gain from shoving starts above zero, dips below it between two and five big "
    "blinds, returns to touch it, and falls away after seven.",
    presets={hand: {"hand": hand} for hand in ("53s", "43s", "J8o", "Q5o")},
)
def one_hand(hand: str) -> Chart:
    i, x = HANDS.index(hand), number_axis("Stack (bb)", 0, 20, 5, ".1f")
    gains, shares = ([nash["SB"][field][i] for nash in solved("0")] for field in ("gains", "play"))
    gain: list[Mark] = [horizontal(0, x), Line(STACKS, gains, "accent", "gain")]
    frequency = [Line(STACKS, shares, "all-in", "frequency", 1.6)]
    whole = Panel("What a shove gains", x, number_axis("Shoving less folding (bb)", -1.5, 4, 1, ".4f"), gain, 240)
    close_up = Panel("A close-up", x, number_axis("Shoving less folding (bb)", -0.12, 0.12, 0.05, ".4f"), gain, 240)
    how_often = Panel("How often it shoves", x, percent_axis("Frequency", 0, 1, 0.5), frequency, 160, wide=True)
    stacks = _spans(stretches("0", "SB", hand), True)
    readout = f"{hand} shoves at least half the time at {stacks}bb."
    return with_its_depth(Chart([whole, close_up, how_often], readout), STACKS[-1])


STYLES = {"typed": "The range below", "nash": "The equilibrium", "tight": "Tight", "loose": "Loose"}
LOOSE = "22+,A2+,K2+,Q2+,J2s+,J5o+,T4s+,T7o+,95s+,97o+,85s+,87o,75s+,65s"
OPPONENTS = {"tight": "22+,A7s+,A9o+,KQs", "loose": LOOSE, "any": "random"}


@figure(
    Choice("seat", "You are", SEATS, "SB"),
    STACK,
    ANTE,
    Choice("opponent", "They play", STYLES | {"any": "Any two cards"}, "typed"),
    Entry(
        "hands",
        "Their range",
        read_range,
        "22+, A2s+, A7o+, KTs+, KQo",
        ["22+, A2s+, KQo:0.5", "AA", "top 15%", "AhKh, T9s+", "20.4%, 22+ Ax"],
        shown_if=when(opponent="typed"),
        multiline=True,
    ),
    caption="The best reply to a range. Each cell gives the EV of playing that hand, in big blinds, counting a fold "
    "as 0. Hands that the equilibrium plays otherwise have their own colours.",
    alt="The opponent's range beside your best reply. At first the big blind calls too seldom, and the small blind "
    "shoves every hand.",
    presets={
        "They call anything": {"seat": "SB", "opponent": "any"},
        "They shove tight": {"seat": "BB", "opponent": "tight"},
        "They shove anything": {"seat": "BB", "opponent": "any"},
        "They play the equilibrium": {"opponent": "nash"},
    },
)
def reply(seat: str, stack: float, ante: str, opponent: str, hands: Mapping[str, float]) -> Chart:
    stack, nash, note = _nearest(stack, ante)
    other = "BB" if seat == "SB" else "SB"
    if opponent == "nash":
        hands = _by_hand(nash[other]["play"])
    elif opponent != "typed":
        hands = read_range(opponent, OPPONENTS[opponent])
    best = best_reply(stack, ante=float(ante), **{"call" if seat == "SB" else "shove": hands})
    usual = _by_hand(nash[seat]["play"])

    def cell(hand: str) -> Cell:
        gain = best.gains[hand]
        tip = f"{signed(gain)}bb (Nash: {percent(usual[hand])})"
        if abs(gain) < 1e-9:
            return Cell("accent", 0.45, tip, "mixed", "0")
        text = f"{gain:+.{0 if abs(gain) >= 9.95 else 1}f}".replace("-", "−")
        if gain > 0 and usual[hand] >= 0.5:
            return Cell(COLOURS[seat], 0.55, tip, LEGENDS[seat], text)
        if gain > 0:
            return Cell("check", 0.5, tip, "play, unlike the equilibrium", text)
        if usual[hand] < 0.5:
            return Cell("fold", 0.2, tip, "fold", text)
        return Cell("raise", 0.55, tip, "fold, unlike the equilibrium", text)

    steady, promised = best.worth(usual), nash["value"] * (1 if seat == "SB" else -1)
    shown = {hand: usual[hand] if abs(gain) < 1e-9 else best.play[hand] for hand, gain in best.gains.items()}
    share = percent(share_of_deals(shown))
    yours = grid_panel(f"You shove {share}" if seat == "SB" else f"You call {share}", cell)
    gained = f"The best reply gains {abs(best.value - steady):.4f}bb a hand over playing the equilibrium."
    plays = "Best reply to them", "Equilibrium, against them", "Equilibrium's guarantee"
    values = (signed(value, 4) for value in (best.value, steady, promised))
    table = Table(("Your play", "bb a hand"), list(zip(plays, values, strict=True)))
    title = "Your opponent calls {share}" if seat == "SB" else "Your opponent shoves {share}"
    panels = [_frequency_panel(title, other, hands, None), yours]
    return with_its_depth(Chart(panels, sentences(note, gained), table), stack)
