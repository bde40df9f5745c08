"""Pictures without axes: the deal, the betting tree and a strategy. Coordinates are pixels from the top left."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..cards.toy_ranks import rank_value
from ..language import say
from ..notation import CHECK, IP, PLAYERS, VERBS, Action, ActionKind, Mix, action_in_words, history_in_words
from ..solver import River
from ..solver.tree import Node
from ..strategies import Decision, Play
from ..tables import mix_in_parts, mix_in_words, percent, width_of
from .chart import NARROW, Axis, Box, Chart, Line, Mark, Panel, Text
from .pieces import cards
from .wording import wrapped

LINE_HEIGHT = 14
ACTION_COLOURS = dict(zip(ActionKind, ("check", "call", "fold", "bet", "raise", "all-in"), strict=True))
"""Keys of the palette, whatever the words for the actions are."""
CARD_COLOUR = "accent"


def diagram(title: str, marks: Sequence[Mark], height: int) -> Panel:
    return Panel(title, Axis(0, NARROW), Axis(height, 0), marks, height)


def action_colour(action: str) -> str:
    return ACTION_COLOURS[Action.named(action).kind]


def deal_panel(oop: Mapping[str, str], ip: Mapping[str, str], height: int, real: Mapping[str, str]) -> Panel:
    """Both ranges on one ladder of strength. Each maps a rank to the words for its share.

    A rank may have the `real` cards that it stands for.
    """
    ranks = sorted({*oop, *ip}, key=rank_value, reverse=True)
    step = min(56, (height - 40) / len(ranks))
    levels = {rank: 34 + step * (i + 0.5) for i, rank in enumerate(ranks)}
    marks: list[Mark] = [
        Text(1, levels[ranks[0]], say("best"), "muted", "start"),
        Text(1, levels[ranks[-1]], say("worst"), "muted", "start"),
        *(Line([36, 46], [y, y], "grid", width=1.5) for y in levels.values()),
        Line([41, 41], [levels[ranks[0]], levels[ranks[-1]]], "grid", width=1.5),
    ]
    for x, player, shares in zip((74, 174), PLAYERS, (oop, ip), strict=True):
        marks.append(Text(x, 16, player, size=13, bold=True))
        for rank, share in shares.items():
            marks += [cards(x, levels[rank], rank), Text(x + 22, levels[rank], share, anchor="start")]
    marks += [Text(302, 16, say("Such as"), "muted")] * bool(real)
    marks += (cards(302, levels[rank], held, 28) for rank, held in real.items())
    return diagram(say("The cards, and how often each is held"), marks, height)


def branch(
    start: tuple[float, float],
    x: float,
    y: float,
    action: str,
    words: str = "",
    half_width: float = 24,
    size: float = 12,
) -> list[Mark]:
    """A line of a tree, down to an action's box that is centred on (x, y)."""
    box = Box(x - half_width, x + half_width, y + 10, y - 10, action_colour(action), opacity=0.4)
    label = Text(x, y, words or action_in_words(action), size=size)
    return [Line([start[0], x], [start[1], y - 10], "muted", width=1.2), box, label]


def tree_panel(root: Node, symbols: Mapping[float, str], height: int) -> Panel:
    """The betting, top down, with IP's result under each ending. `symbols` names the amounts, such as b and S."""
    if list(root.children) == [CHECK]:
        root = root.children[CHECK]
    leaves = root.endings
    width = (NARROW - 32) / len(leaves)
    turns = {node.depth - root.depth + 1: node.player for node in root.decisions.values()}
    step = min(70, (height - 54) / len(turns))
    marks: list[Mark] = [Text(0, 6 + step * row, PLAYERS[p], "muted", "start", 11, True) for row, p in turns.items()]

    def amount(value: float) -> str:
        if value <= 0:
            return f"−{symbols[-value]}" if value else "0"
        return f"1+{symbols[value - 1]}" if value > 1 else "1"

    def place(node: Node, y: float) -> float:
        if node in leaves:
            x = 32 + width * (leaves.index(node) + 0.5)
            worse, better = node.payoff(IP)
            results = [amount(better)] if worse == better else [amount(better), say("or {worse}", worse=amount(worse))]
            marks.extend(Text(x, y + 21 + 14 * i, result, size=11.5) for i, result in enumerate(results))
            return x
        xs = [place(child, y + step) for child in node.children.values()]
        middle = (xs[0] + xs[-1]) / 2
        for x, (action, child) in zip(xs, node.children.items(), strict=True):
            kind = Action.named(action).kind
            words = (
                say("bet {symbols}", symbols=symbols[child.stakes[node.player]])
                if kind is ActionKind.BET
                else VERBS[kind]
            )
            half = max(20, min(width / 2 - 1, 3.1 * width_of(words)))
            start, size = (middle, y + 10 * (node is not root)), min(11.5, 4 * half / width_of(words))
            marks.extend(branch(start, x, y + step, action, words, half, size))
        return middle

    place(root, 6)
    return diagram(say("The betting, and what IP ends up with"), marks, height)


class Step(NamedTuple):
    """A box on the longest line of a game, with the street that it opens on its left and a remark on its right."""

    street: str
    colour: str
    words: str
    remark: str


def steps_panel(steps: Sequence[Step], height: int) -> Panel:
    """For a game whose whole tree would not fit."""
    gap = (height - 36) / (len(steps) - 1)
    marks: list[Mark] = []
    for row, (street, colour, words, remark) in enumerate(steps):
        y = 18 + gap * row
        marks += [Box(56, 160, y + 11, y - 11, colour, opacity=0.4), Text(108, y, words)]
        marks += [Text(2, y, street, anchor="start", bold=True), Text(170, y, remark, "muted", "start")]
        marks += [Line([108, 108], [y - gap + 11, y - 11], "muted", width=1.2)] if row else []
    return diagram(say("The longest way that the hand can go"), marks, height)


def strategy_panels(play: Play, only: Sequence[Decision] | None = None) -> list[Panel]:
    """A bar for each hand at each decision: one panel a player, whoever chooses first on the left.

    A selection of decisions may come from a tree with many sizes, so its headings spell out the whole line.
    """
    choices = play.choices() if only is None else only
    players = dict.fromkeys(decision.player for decision in choices)
    return [player_panel(PLAYERS[player], choices, player, whole_lines=only is not None) for player in players]


def player_panel(title: str, decisions: Sequence[Decision], player: int, whole_lines: bool = False) -> Panel:
    marks: list[Mark] = []
    y = 10
    for decision in (own for own in decisions if own.player == player):
        heading = _situation(decision.line, whole_lines)
        for words in wrapped(heading if decision.reached else say("{heading} (never happens)", heading=heading), 48):
            marks.append(Text(1, y, words, "muted", "start", bold=True))
            y += LINE_HEIGHT
        for hand in decision:
            mix = decision.advice(hand)
            marks += hand_bar(y, hand, mix, not decision.reached, decision.in_words(hand))
            y += 28 + LINE_HEIGHT * (len(_mix_lines(mix)) if mix else 1)
        y += 12
    return diagram(title, marks, y - 16)


def hand_bar(top: float, hand: str, mix: Mix | None, faded: bool = False, why_none: str = "") -> list[Mark]:
    lines = _mix_lines(mix) if mix else [why_none or mix_in_words(None)]
    marks: list[Mark] = [cards(13, top + 16, hand, 23)]
    marks += [Text(34, top + 27 + LINE_HEIGHT * i, line, anchor="start", size=11.5) for i, line in enumerate(lines)]
    left = 34.0
    for action, share, colour, label, opacity in painted_parts(mix or {}):
        right, tip = left + share * (NARROW - 38), f"{hand}: {action_in_words(action)}, {percent(share, 2)}"
        marks.append(Box(left, right, top + 17, top, colour, label, opacity * (0.4 if faded else 1), tip))
        left = right
    return marks


def painted_parts(mix: Mix) -> Iterator[tuple[str, float, str, str, float]]:
    """Each action in use, with its share, colour, legend label and opacity. A larger size is painted stronger."""
    kinds = {action: Action.named(action).kind for action in mix}
    for action, kind in kinds.items():
        if mix[action] > 1e-9:
            alike = [other for other in kinds if kinds[other] == kind]
            label = VERBS[kind] if len(alike) == 1 else action_in_words(action)
            opacity = 1 - 0.65 * alike[::-1].index(action) / max(len(alike) - 1, 1)
            yield action, mix[action], ACTION_COLOURS[kind], label, opacity


def _mix_lines(mix: Mix) -> list[str]:
    parts, per_line = mix_in_parts(mix), 3 if width_of(mix_in_words(mix)) <= 52 else 2
    return [" · ".join(parts[i : i + per_line]) for i in range(0, len(parts), per_line)]


def _situation(line: str, whole: bool) -> str:
    if whole or not line:
        return say("After {line}", line=history_in_words(line)) if line else say("First to act")
    *earlier, last = (Action.named(action).kind for action in line.split())
    if last is ActionKind.CHECK:
        return say("After a check")
    if any(kind is not ActionKind.CHECK for kind in earlier):
        return say("Facing an all-in raise") if last is ActionKind.ALL_IN else say("Facing a raise")
    return say("Facing an all-in") if last is ActionKind.ALL_IN else say("Facing the bet")


def rules_chart(oop: Mapping[str, str], ip: Mapping[str, str], game: River, height: int, **real: str) -> Chart:
    """The cards beside the tree. The game's one bet short of all-in must be half the pot, and is shown as b."""
    return Chart([deal_panel(oop, ip, height, real), tree_panel(game.tree, {0.5: "b", game.stack: "S"}, height)])
