"""Pictures of one decision on a real board: the 13×13 grid split by action, and a bar for each made hand."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from math import inf

from ..cards import HANDS
from ..cards.deck import with_suit_signs
from ..cards.made_hands import MADE_HAND_WORDS
from ..language import say
from ..notation import ALL_IN, FOLD, PLAYERS, Action, action_label, situation_in_words, size_label
from ..solver.holdem.card_results import TRACE
from ..solver.results.action_values import NO_EV
from ..strategies import HARDLY_HERE
from ..tables import Table, listing, percent, signed, width_of
from .chart import NARROW, Box, Chart, Line, Mark, Panel, Text
from .diagrams import action_colour, diagram
from .digest import Digest
from .grids import SIDE, Paint, striped

RARE = 0.005
"""An action that the range takes less often than this, or a hand with less weight, is within the solve's error."""
SHADES = 4


def board_in_words(board: str, gap: str = " ") -> str:
    return with_suit_signs(gap.join(board[i : i + 2] for i in range(0, len(board), 2)))


def is_sized(action: str) -> bool:
    return Action.named(action).size > 0


def size_paints(actions: Sequence[str], shares: Sequence[float]) -> list[Paint]:
    """Each action's own colour, and a stronger shade for a larger size. In a wide menu only the sizes in use count."""
    ladder = [i for i, action in enumerate(actions) if is_sized(action)]
    if len(ladder) > SHADES:
        ladder = [i for i in ladder if shares[i] >= RARE]

    def shade(i: int) -> float:
        if not is_sized(actions[i]):
            return 0.8 if actions[i] == ALL_IN else 0.4
        return min(0.75, 0.22 + 0.53 * bisect_left(ladder, i) / (len(ladder) - 1)) if len(ladder) > 1 else 0.55

    return [
        Paint(action_colour(action), action_label(action) if shares[i] >= RARE else "", shade(i))
        for i, action in enumerate(actions)
    ]


def decision_chart(decision: Digest, readout: str, only: str | None = None) -> Chart:
    """With `only`, the grid shows just the hands that make that bet."""
    panels = [made_hands_panel(decision), strategy_grid(decision, only)]
    return Chart(panels, readout, actions_table(decision))


def strategy_grid(decision: Digest, only: str | None = None, into: str = "") -> Panel:
    """As in a solver's window, a square is filled to the height of its hand's weight.

    A click on a square puts its hand `into` the control of that name.
    """
    actions, looks = decision["actions"], size_paints(decision["actions"], decision["overall"])
    fills = parts = {hand: part for hand, part in decision["starting_hands"].items() if part[0] >= RARE}
    if only:
        taking = {hand: weight * mix[actions.index(only)] for hand, (weight, mix) in parts.items()}
        fullest = (decision["overall"][actions.index(only)] >= RARE and max(taking.values())) or inf
        looks = [Paint("accent", "", 0.55)] * len(actions)
        alone = [float(action == only) for action in actions]
        fills = {hand: (weight / fullest, alone) for hand, weight in taking.items()}
    marks: list[Mark] = []
    for i, hand in enumerate(HANDS):
        left, bottom, side = SIDE * (i % 13) + 0.6, SIDE * (i // 13 + 1) - 0.6, SIDE - 1.2
        absent = HARDLY_HERE if hand in decision["starting_hands"] else say("not in the range")
        tip = f"{hand}: {frequencies_in_words(actions, parts[hand][1]) if hand in parts else absent}"
        sets = (into, hand) if into and hand in decision["starting_hands"] else None
        marks.append(Box(left, left + side, bottom, bottom - side, "grid", opacity=0.35, tip=tip, sets=sets))
        height, mix = fills.get(hand, (0, []))
        if height:
            marks += striped(left, side, bottom, bottom - side * height, mix, looks)
        marks.append(Text(left + side / 2, bottom - side / 2, hand, "ink" if height > RARE else "muted", size=9.5))
    player, size = PLAYERS[decision["player"]], only and size_label(Action.named(only).size)
    title = (
        say("{player}'s hands that bet {size}", player=player, size=size)
        if only
        else say("{player}, by starting hand", player=player)
    )
    return diagram(title, marks, NARROW)


def made_hands_panel(decision: Digest, into: str = "") -> Panel:
    actions, looks = decision["actions"], size_paints(decision["actions"], decision["overall"])
    rows = {"": (1.0, decision["overall"]), **decision["made_hands"]}
    step, start = min(34, (NARROW - 24) / len(rows)), 118
    marks: list[Mark] = [Text(start - 6, 7, say("share"), "muted", "end", 10)]
    for i, (made, (share, mix)) in enumerate(rows.items()):
        top, name = 16 + step * i + 8 * (i > 0), MADE_HAND_WORDS.get(made, say("whole range"))
        middle, width = top + step / 2 - 2, NARROW - start
        marks.append(Text(0, middle, name, anchor="start", size=11.5, bold=not i))
        if i:
            marks.append(Text(start - 6, middle, percent(share, 0) if share >= 0.01 else "<1%", "muted", "end", 11))
        if share < TRACE:
            marks.append(Text(start, middle, HARDLY_HERE, "muted", "start", 11))
            continue
        tip, sets = f"{name}: {frequencies_in_words(actions, mix)}", (into, str(made)) if into else None
        marks.append(Box(start, NARROW, top + step - 4, top, "grid", opacity=0, tip=tip, sets=sets))
        marks += striped(start, width, top + step - 4, top, mix, looks, gap=1)
        left = float(start)
        for action, part in zip(actions, mix, strict=True):
            word = action if is_sized(action) else action_label(action)  # "b75": a bare 75% would pass for a frequency
            if part * width >= 6 * width_of(word) + 5:
                marks.append(Text(left + part * width / 2, middle, word, size=10))
            left += part * width
    return diagram(say("{players}, by made hand", players=PLAYERS[decision["player"]]), marks, NARROW)


def actions_table(decision: Digest) -> Table:
    """Each action's frequency, beside the EV at stake for a hand that takes it."""
    columns = decision["actions"], decision["overall"], decision["over_first"], decision["over_next_best"]
    rows = [
        (action_label(action), percent(share, 0), _gain(first) if i else "", _gain(next_best))
        for i, (action, share, first, next_best) in enumerate(zip(*columns, strict=True))
        if share >= RARE
    ]
    head = (
        say("Action"),
        say("How often"),
        say("Over a fold") if FOLD in decision["actions"] else say("Over a check"),
        say("Over the next best"),
    )
    return Table(head, rows, say("What an action gains for the hands that take it, in % of the pot"))


def _gain(pots: float | None) -> str:
    return NO_EV if pots is None else signed(100 * pots, 1)


def situation(decision: Digest) -> str:
    return say(
        "{player}: {share} of deals.",
        player=situation_in_words(decision["player"], decision["line"]),
        share=percent(decision["reach"]),
    )


def frequencies_in_words(actions: Iterable[str], mix: Iterable[float], digits: int = 4) -> str:
    used = ((action, share) for action, share in zip(actions, mix, strict=True) if share >= RARE)
    return listing(f"{action_label(action, digits)} ({percent(share, 0)})" for action, share in used)


def make_up(decision: Digest, action: str) -> Mapping[str, float]:
    """What an action is made of: each made hand's share of it."""
    i = decision["actions"].index(action)
    return {name: share * mix[i] / decision["overall"][i] for name, (share, mix) in decision["made_hands"].items()}


def sizes_panel(decision: Digest) -> Panel:
    marks: list[Mark] = []
    actions, shares = decision["actions"], decision["overall"]
    edge = max(66, 7.5 * max(width_of(action_label(action)) for action in actions))
    for i, (action, share, look) in enumerate(zip(actions, shares, size_paints(actions, shares), strict=True)):
        middle, right, label = 16 + 27 * i, edge + 390 * share, action_label(action)
        marks += [
            Text(edge - 6, middle, label, anchor="end"),
            Box(edge, right, middle + 10, middle - 10, look.colour, "", look.opacity, f"{label}: {percent(share)}"),
            Text(right + 5, middle, percent(share, 0), "ink" if share >= RARE else "muted", "start"),
        ]
    half = 16 + 27 * (actions.index("b50") - 0.5)
    marks.append(Line([0, NARROW], [half, half], "muted", width=1, dashed=True))
    marks.append(Text(NARROW, half - 9, say("under half the pot"), "muted", "end", 11))
    return diagram(say("What IP does after a check"), marks, 280)
