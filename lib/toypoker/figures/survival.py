"""Figures for a short stack with three aims: chips, survival and prize money."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import Any

from ..charts import Area, Box, Chart, Choice, Line, Mark, Panel, Slider, Text, figure, table_controls
from ..charts.controls import ControlError, Values, when
from ..charts.diagrams import branch, diagram
from ..charts.grids import Cell, grid_panel
from ..charts.own_table import stacks_entry, table_choice
from ..charts.plots import here, horizontal, number_axis, percent_axis, plot, series
from ..charts.table_controls import FIRST_BLIND, MOST_PLAYERS, NOTHING_AT_STAKE, OWN, chip_slider, payouts, seated
from ..notation import ALL_IN, FOLD
from ..tables import Table, percent, sentences
from ..tournament import Stand, prize_stand, survival
from ..tournament.stands.stakes import Row

OPPONENT, OTHERS, PRIZES, HORIZON = 100, (30, 3), (50, 30, 20), 20
PREMIUM = "TT+,AQ+"
AIMS = {"chips": "Chips", "survival": "Survival", "prizes": "Prize money"}
LEGENDS = {"chips": "chips", "survival": "survival", "prizes": "prize money"}
COLOURS = {"chips": "bet", "survival": "call", "prizes": "accent"}
PLACES = "1st prize", "2nd prize", "3rd prize"
CHANGES = (
    ("{aim} changes none of the 169 hands.", "{aim} adds {adds} of the 169 hands."),
    ("{aim} drops {drops} of the 169 hands.", "{aim} drops {drops} of the 169 hands, and adds {adds}."),
)

STACK = Slider("stack", "Your stack", 0.5, 20, 0.5, 9, "bb")
HANDS_TO_LAST = Slider("hands", "Horizon", 1, 100, 1, HORIZON, "hands", whole=True)


def stands(
    stack: float,
    hands: int,
    first: str = "SB",
    others: Sequence[float] = OTHERS,
    prizes: Sequence[float] = PRIZES,
    opponent: float = OPPONENT,
) -> dict[str, Stand]:
    """One short stack under each aim."""
    return {
        "chips": prize_stand(stack, first=first),
        "survival": survival(stack, hands, first),
        "prizes": prize_stand(stack, others, prizes, first=first, opponent=opponent),
    }


def _whole_blinds(stack: float) -> tuple[float, str]:
    rounded = round(2 * stack) / 2
    return rounded, "" if rounded == stack else f"Your stack is rounded to {rounded:g}bb."


def _in_units(aim: str, value: float) -> str:
    return {"chips": f"{value:.2f}bb", "survival": f"{value:.1%}", "prizes": f"${value:,.2f}".replace("$-", "−$")}[aim]


@figure(
    caption="Your first decision, with 9bb in the small blind, and what each outcome is worth under each aim. The "
    "chapter works these numbers out.",
    alt="Going all-in leads to 18, 9 or 0 big blinds, and folding to 8.5. Three bar charts value those outcomes. For "
    "chips a win is twice a fold; for survival and for prize money it is less.",
)
def rules() -> Chart:
    tree: list[Mark] = [Text(170, 10, "You: 9bb", bold=True)]
    tree += [*branch((170, 20), 130, 58, ALL_IN), *branch((170, 20), 295, 58, FOLD)]
    outcomes, colours = ("win", "tie", "lose", "fold"), ("all-in", "all-in", "all-in", "fold")
    for i, (top, x, stack) in enumerate(((130, 50, 18), (130, 130, 9), (130, 210, 0), (295, 295, 8.5))):
        tree.append(Line([top, x], [68, 100], "muted", width=1.2))
        tree += [Text(x, 110, outcomes[i]), Text(x, 128, f"{stack:g}bb", bold=True)]
    panels = [diagram("The choice", tree, 140)]
    for aim, stand in stands(9, HORIZON).items():
        stakes, marks = stand.rows[0].stakes, list[Mark]()
        for i, (outcome, worth) in enumerate(zip(outcomes, stakes, strict=True)):
            y, right = 18 + 30 * i, 40 + 240 * worth / stakes.win
            marks += [Text(1, y, outcome, anchor="start"), Text(right + 6, y, _in_units(aim, worth), anchor="start")]
            marks.append(Box(40, right, y + 10, y - 10, colours[i], opacity=0.6))
        panels.append(diagram(_title(aim, HORIZON), marks, 140))
    return Chart(panels)


def _title(aim: str, hands: int) -> str:
    return AIMS[aim] if aim != "survival" else f"Lasting {hands} hands" if hands > 1 else "Lasting 1 hand"


@figure(
    STACK,
    HANDS_TO_LAST,
    caption="The best chance of lasting, and the share of hands that go all-in at once, from the small blind.",
    alt="The chance of survival is 100% while the stack can pay the blinds, then drops sharply and tails off. With "
    "9bb, the first hand's range starts at nothing and widens, with sharp peaks, as the horizon grows.",
    presets={"11 hands": {"hands": 11}, "12 hands": {"hands": 12}, "100 hands": {"hands": 100}, "3bb": {"stack": 3}},
)
def horizon(stack: float, hands: int) -> Chart:
    stack, note = _whole_blinds(stack)
    horizons, chances, shares = _by_horizon(stack)
    x, chance, share = number_axis("Horizon (hands)", 0, 100, 20, ".0f"), chances[hands - 1], shares[hands - 1]
    lasting: list[Mark] = [Line(horizons, chances, COLOURS["survival"], "chance of lasting"), here(hands, chance)]
    played: list[Mark] = [Line(horizons, shares, "all-in", "for survival"), here(hands, share)]
    played.append(horizontal(prize_stand(stack).rows[0].share, x, label="for chips"))
    survives = Panel("Survival", x, percent_axis("Chance of lasting", 0, 1, 0.25), lasting)
    first = Panel("The first hand", x, percent_axis("Hands that go all-in", 0, 1, 0.25), played)
    readout = "Your stack can pay the blinds all the way. Fold everything, even aces."
    if chance < 1:
        readout = f"You last {percent(chance)} of the time, and play {percent(share)} of your first hands."
    return Chart([survives, first], sentences(note, readout))


@lru_cache(maxsize=64)
def _by_horizon(stack: float) -> tuple[list[int], list[float], list[float]]:
    horizons = list(range(1, 101))
    solved = [survival(stack, hands) for hands in horizons]
    return horizons, [stand.value for stand in solved], [stand.rows[0].share for stand in solved]


@figure(
    replace(HANDS_TO_LAST, low=12, high=50),
    caption="The best chance of lasting, for every stack in the small blind. The dashed lines mark the stack that can "
    "fold all the way, then a half of it and a quarter.",
    alt="A staircase. The chance of lasting jumps to 100% at the safe stack, and has smaller steps at a half and a "
    "quarter of that stack.",
    presets={"12 hands": {"hands": 12}, "30 hands": {"hands": 30}, "50 hands": {"hands": 50}},
)
def staircase(hands: int) -> Chart:
    stacks = [n / 2 for n in range(1, 81)]
    chances = [survival(stack, hands).value for stack in stacks]
    safe = stacks[chances.index(1)]
    marks: list[Mark] = [Line([safe / n] * 2, [0, 1], "muted", width=1.2, dashed=True) for n in (1, 2, 4)]
    marks.append(Line(stacks, chances, COLOURS["survival"], "chance of lasting"))
    x, y = number_axis("Your stack (bb)", 0, 40, 5, ".1f"), percent_axis("Chance of lasting", 0, 1, 0.25)
    less = percent(chances[chances.index(1) - 1])
    return plot(x, y, marks, f"With {safe:g}bb you are safe. With half a big blind less, you last {less} of the time.")


def _changes_panel(title: str, row: Row, for_chips: Row, aim: str) -> Panel:
    played, usual, folding = set(row.shove), set(for_chips.shove), _in_units(aim, row.stakes.fold)

    def cell(hand: str) -> Cell:
        tip = f"all-in {_in_units(aim, row.stakes.all_in(hand))}, fold {folding}"
        if hand in played and hand not in usual:
            return Cell("check", 0.5, tip, "+ all-in, unlike for chips", "+")
        if hand in usual and hand not in played:
            return Cell("raise", 0.45, tip, "− fold, unlike for chips", "−")
        return Cell("all-in", 0.6, tip, "all-in") if hand in played else Cell("fold", 0.2, tip, "fold")

    return grid_panel(f"{title}: play {percent(row.share)}", cell)


def _check_covered(control: str, stack: float, opponent: float) -> None:
    if opponent < stack:
        raise ControlError(control, f"Your opponent must cover you here, with {stack:g}bb or more.")


@figure(
    STACK,
    FIRST_BLIND,
    HANDS_TO_LAST,
    *table_controls.prize_controls("three", {"three": "Three prizes"}),
    *(
        Slider(f"prize{i + 1}", label, 0, 100, 1, PRIZES[i], "$", shown_if=when(prizes="three"))
        for i, label in enumerate(PLACES)
    ),
    table_controls.PLAYERS_LEFT,
    replace(chip_slider("opponent", "Your opponent", OPPONENT), low=STACK.high, unit="bb"),
    *map(table_controls.in_blinds, table_controls.seat_sliders(3, OTHERS)),
    caption="The first hand under each aim, with the hands that differ from chips marked. "
    "The last panel follows a player who keeps folding.",
    alt="Three grids of starting hands. At first the range for chips is the widest, that for prize money is tighter, "
    "and that for lasting twenty hands is tighter still. All three zigzag wider as the stack shrinks.",
    presets={
        "Last 12 hands": {"hands": 12},
        "Looser to survive": {"stack": 9, "first": "BB", "hands": 24},
        "No short stack": {f"stack{seat}": 30 for seat in range(3, MOST_PLAYERS + 1)},
        "Satellite bubble": {"prizes": "three", "prize1": 50, "prize2": 50, "prize3": 50, "players": 4},
        "Winner takes all": {"prizes": "three", "prize1": 100, "prize2": 0, "prize3": 0},
    },
    words_first=True,
)
def aims(
    stack: float, first: str, hands: int, prize1: float, prize2: float, prize3: float, players: int, **more: Any
) -> Chart:
    stack, note = _whole_blinds(stack)
    prizes = list(accumulate((prize1, prize2, prize3), min))
    if more["prizes"] == OWN:
        prizes = payouts(OWN, players, more["own_prizes"])
    elif prizes != [prize1, prize2, prize3]:
        ladder = " / ".join(f"{prize:g}" for prize in prizes)
        note = sentences(note, f"No prize can top the one above, so they are {ladder}.")
    _check_covered("opponent", stack, opponent := more["opponent"])
    solved = stands(stack, hands, first, seated(more, 3, players), prizes, opponent)
    if solved["prizes"].rows[0].required_equity is None:
        del solved["prizes"]
    now = {aim: stand.rows[0] for aim, stand in solved.items()}
    panels = [_changes_panel(_title(aim, hands), row, now["chips"], aim) for aim, row in now.items()]
    lines: list[Mark] = [
        series([row.hand for row in stand.rows], [row.share for row in stand.rows], COLOURS[aim], LEGENDS[aim])
        for aim, stand in solved.items()
    ]
    x, y = number_axis("Hand", 0, 28, 5, ".0f"), percent_axis("Hands that go all-in", 0, 1, 0.25)

    def change(aim: str) -> str:
        played, usual = set(now[aim].shove), set(now["chips"].shove)
        drops, adds = len(usual - played), len(played - usual)
        return CHANGES[drops > 0][adds > 0].format(aim=AIMS[aim], drops=drops, adds=adds)

    needs = {aim: "–" if row.required_equity is None else percent(row.required_equity) for aim, row in now.items()}
    rows = [(AIMS[aim], _in_units(aim, stand.value), needs[aim]) for aim, stand in solved.items()]
    readout = sentences(note, change("survival"), change("prizes") if "prizes" in solved else NOTHING_AT_STAKE)
    if "prizes" not in solved:
        panels.append(diagram(AIMS["prizes"], [Text(170, 170, "Nothing is at stake", "muted")], 340))
    table = Table(("Aim", "Best play is worth", "Equity needed now"), rows)
    return Chart([*panels, Panel("Later hands", x, y, lines, 340)], readout, table)


POLICIES = {"best": "Best play", "any": "Any two cards", "premium": "Wait for TT+, AQ+"}
RANGES = {"best": None, "any": "random", "premium": PREMIUM}
AT_OWN_TABLE = when(aim="prizes", table=OWN)


def _own_table(stack: float, own: Values) -> tuple[tuple[float, ...], tuple[float, ...], float]:
    opponent, *others = own["own_stacks"]
    _check_covered("own_stacks", stack, opponent)
    prizes = payouts(OWN, 2 + len(others), own["own_prizes"])
    if prizes[-1] < 0 or not prizes[0]:
        raise ControlError("own_prizes", "This picture compares shares, so it needs a prize above 0 and none below.")
    return (*others,), (*prizes,), opponent


@figure(
    Choice("aim", "Aim", AIMS, "survival"),
    Choice("policy", "Policy", POLICIES, "best"),
    STACK,
    replace(HANDS_TO_LAST, shown_if=when(aim="survival")),
    replace(table_choice("The opening hand"), shown_if=when(aim="prizes")),
    replace(stacks_entry("Opponent, others (bb)", fewest=1), default="100, 30, 3", shown_if=AT_OWN_TABLE),
    table_controls.prizes_entry(AT_OWN_TABLE),
    Slider("runs", "Runs", 200, 5000, 100, 1000, "runs", whole=True),
    Slider("seed", "Seed", 1, 100, 1, 1, "no.", whole=True),
    caption="A simulation of one policy, beside the computed values of all three. "
    "The same seed always deals the same cards.",
    alt="The running average of the simulation wanders and then settles inside a narrowing band round the computed "
    "value. At first, three bars show that shoving any two cards costs a little, and waiting for premium hands a lot.",
    presets={
        "Any two cards": {"policy": "any"},
        "Wait for a premium": {"policy": "premium"},
        "Chips": {"aim": "chips"},
        "Prize money": {"aim": "prizes"},
        "5,000 runs": {"runs": 5000},
    },
)
def simulation(aim: str, policy: str, stack: float, hands: int, runs: int, seed: int, **own: Any) -> Chart:
    stack, note = _whole_blinds(stack)
    table = _own_table(stack, own) if AT_OWN_TABLE({"aim": aim, **own}) else ()
    stand, values = _policies(aim, stack, hands, *table)
    played = stand.simulate(RANGES[policy], runs, seed)
    counts = [runs * step // 100 for step in range(1, 101)]
    totals, computed = list(accumulate(played.results)), played.computed / stand.value
    # Survival is won or lost, so its spread is known exactly, even if no run has survived.
    error = (played.computed * (1 - played.computed) / runs) ** 0.5 if aim == "survival" else played.error
    margins = [2 * error * (runs / n) ** 0.5 / stand.value for n in counts]
    tick = next(step for step in (50, 100, 250, 500, 1000) if runs <= 5 * step)
    x = number_axis("Runs so far", 0, runs, tick, ".0f")
    y = percent_axis("Average, with best play as 100%", 0, 1.5, 0.25)
    running: list[Mark] = [
        Area(counts, [computed - m for m in margins], [computed + m for m in margins], "accent", "two standard errors"),
        horizontal(computed, x, "accent", "computed"),
        Line(counts, [totals[n - 1] / n / stand.value for n in counts], "ink", "simulated", 1.6),
    ]
    bars: list[Mark] = []
    for i, (key, value) in enumerate(values.items()):
        top, right = 44 + 62 * i, 1 + (270 if stand.value < 1000 else 245) * value / stand.value
        bars.append(Box(1, right, top + 24, top, "accent" if key == policy else "fold", opacity=0.7))
        bars.append(Text(1, top - 12, POLICIES[key], anchor="start"))
        bars.append(Text(right + 6, top + 12, _in_units(aim, value), anchor="start", bold=True))
    # The verdict is on the numbers as they print, so that the reader can check it.
    mean, margin, exact = (round(v, 3 if aim == "survival" else 2) for v in (played.mean, 2 * error, played.computed))
    average = f"{runs:,} runs average {_in_units(aim, mean)} ± {_in_units(aim, margin)}."
    verdict = f"The computed {_in_units(aim, exact)} is inside that margin."
    if abs(mean - exact) > margin + 1e-9:
        verdict = f"The computed {_in_units(aim, exact)} is outside that margin, as happens with some seeds."
    cost = "" if policy == "best" else f"This policy gives up {percent(1 - computed)} of what best play is worth."
    panels = [Panel("The simulation", x, y, running), diagram("The three policies, computed", bars, 210)]
    return Chart(panels, sentences(note, average, verdict, cost))


@lru_cache(maxsize=64)
def _policies(aim: str, stack: float, hands: int, *table: Any) -> tuple[Stand, dict[str, float]]:
    stand = stands(stack, hands, "SB", *table)[aim]
    return stand, {key: stand.worth(play) if play else stand.value for key, play in RANGES.items()}
