"""Pictures without axes: the deal, the betting tree and a strategy. Coordinates are pixels from the top left."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from textwrap import wrap

from ..notation import CHECK, IP, PLAYERS, Mix, action_in_words, player_to_act
from ..solver.deal import strength
from ..solver.tree import Node
from ..strategies import Decision, Play
from ..tables import mix_in_words, percent
from .chart import NARROW, Axis, Box, Line, Mark, Panel, Text

LINE_HEIGHT = 14


def diagram(title: str, marks: Sequence[Mark], height: int) -> Panel:
    return Panel(title, Axis(0, NARROW), Axis(height, 0), marks, height)


def action_kind(action: str) -> str:
    """check, call, fold, bet, raise or all-in: both an action's word and its colour."""
    return action_in_words(action).split()[0]


def card(x: float, y: float, rank: str, half_width: float) -> list[Mark]:
    """A playing card centred on (x, y)."""
    left, right, top, bottom = x - half_width, x + half_width, y - 1.35 * half_width, y + 1.35 * half_width
    outline = Line([left, right, right, left, left], [top, top, bottom, bottom, top], "muted", width=1.2)
    return [outline, Text(x, y, rank, size=1.3 * half_width, bold=True)]


def deal_panel(oop: Mapping[str, str], ip: Mapping[str, str], height: int) -> Panel:
    """Both ranges on one ladder of strength. Each maps a rank to the words for its share."""
    ranks = sorted({*oop, *ip}, key=strength, reverse=True)
    step = min(56, (height - 40) / len(ranks))
    levels = {rank: 34 + step * (i + 0.5) for i, rank in enumerate(ranks)}
    marks: list[Mark] = [
        Text(4, levels[ranks[0]], "best", "muted", "start"),
        Text(4, levels[ranks[-1]], "worst", "muted", "start"),
        *(Line([46, 60], [y, y], "grid", width=1.5) for y in levels.values()),
        Line([53, 53], [levels[ranks[0]], levels[ranks[-1]]], "grid", width=1.5),
    ]
    for x, player, shares in zip((110, 230), PLAYERS, (oop, ip), strict=True):
        marks.append(Text(x, 16, player, size=13, bold=True))
        for rank, share in shares.items():
            marks += [*card(x, levels[rank], rank, 16), Text(x + 24, levels[rank], share, anchor="start")]
    return diagram("The cards, and how often each is held", marks, height)


def tree_panel(root: Node, symbols: Mapping[float, str], height: int) -> Panel:
    """The betting, top down, with IP's result under each ending. `symbols` names the amounts, such as b and S."""
    if list(root.children) == [CHECK]:
        root = root.children[CHECK]
    leaves = [node for node in root.walk() if not node.children]
    width = (NARROW - 32) / len(leaves)
    depth = max(len(leaf.line.split()) for leaf in leaves) - len(root.line.split())
    step = min(70, (height - 54) / depth)
    marks: list[Mark] = [
        Text(0, 6 + step * level, PLAYERS[(root.player + level - 1) % 2], "muted", "start", 11, bold=True)
        for level in range(1, depth + 1)
    ]

    def amount(value: float) -> str:
        if value <= 0:
            return f"−{symbols[-value]}" if value else "0"
        return f"1+{symbols[value - 1]}" if value > 1 else "1"

    def place(node: Node, y: float) -> float:
        if not node.children:
            x = 32 + width * (leaves.index(node) + 0.5)
            worse, better = node.payoff(IP)
            results = [amount(better)] if worse == better else [amount(better), f"or {amount(worse)}"]
            marks.extend(Text(x, y + 21 + 14 * i, result, size=11.5) for i, result in enumerate(results))
            return x
        xs = [place(child, y + step) for child in node.children.values()]
        middle = (xs[0] + xs[-1]) / 2
        for x, (action, child) in zip(xs, node.children.items(), strict=True):
            kind = action_kind(action)
            words = f"bet {symbols[child.stakes[node.player]]}" if kind == "bet" else kind
            marks.append(Line([middle, x], [y + 10 * (node is not root), y + step - 10], "muted", width=1.2))
            marks.append(Box(x - 20, x + 20, y + step + 10, y + step - 10, kind, opacity=0.4))
            marks.append(Text(x, y + step, words, size=11.5))
        return middle

    place(root, 6)
    return diagram("The betting, and what IP ends up with", marks, height)


def strategy_panels(play: Play, only: Sequence[Decision] | None = None) -> list[Panel]:
    """A bar for each hand at each decision: one panel a player, whoever chooses first on the left.

    A selection of decisions may come from a tree with many sizes, so its headings spell out the whole line.
    """
    choices, heading = (play.choices(), _situation) if only is None else (only, _whole_line)
    players = dict.fromkeys(player_to_act(decision.line) for decision in choices)
    return [_decisions_panel(PLAYERS[p], [d for d in choices if player_to_act(d.line) == p], heading) for p in players]


def _decisions_panel(title: str, decisions: Sequence[Decision], heading: Callable[[str], str]) -> Panel:
    marks: list[Mark] = []
    y = 10
    for decision in decisions:
        for words in wrap(heading(decision.line) + ("" if decision.reached else " (never happens)"), 48):
            marks.append(Text(1, y, words, "muted", "start", bold=True))
            y += LINE_HEIGHT
        for hand in decision:
            play = decision.in_words(hand)
            marks += hand_bar(y, hand, decision.advice(hand), not decision.reached, play)
            y += 28 + LINE_HEIGHT * len(_mix_lines(play))
        y += 12
    return diagram(title, marks, y - 16)


def hand_bar(top: float, hand: str, mix: Mix | None, faded: bool = False, words: str = "") -> list[Mark]:
    marks, lines = card(13, top + 16, hand, 11.5), _mix_lines(words or mix_in_words(mix))
    marks += [Text(34, top + 27 + LINE_HEIGHT * i, line, anchor="start", size=11.5) for i, line in enumerate(lines)]
    left = 34.0
    for action, (colour, label, opacity) in paints(mix or {}).items():
        if mix and mix[action] > 1e-9:
            right = left + mix[action] * (NARROW - 38)
            tip = f"{hand}: {action_in_words(action)}, {percent(mix[action], 2)}"
            marks.append(Box(left, right, top + 17, top, colour, label, opacity * (0.4 if faded else 1), tip))
            left = right
    return marks


def paints(actions: Iterable[str]) -> dict[str, tuple[str, str, float]]:
    """Each action's colour, legend label and opacity. Of several sizes, the larger is the stronger."""
    kinds = {action: action_kind(action) for action in actions}
    painted = {}
    for action, kind in kinds.items():
        alike = [other for other in kinds if kinds[other] == kind]
        opacity = 1 - 0.65 * alike[::-1].index(action) / max(len(alike) - 1, 1)
        painted[action] = kind, kind if len(alike) == 1 else action_in_words(action), opacity
    return painted


def _mix_lines(words: str) -> list[str]:
    parts = words.split(" · ")
    per_line = 3 if len(words) <= 52 else 2
    return [" · ".join(parts[i : i + per_line]) for i in range(0, len(parts), per_line)]


def _whole_line(line: str) -> str:
    return f"After {', '.join(map(action_in_words, line.split()))}" if line else _situation(line)


def _situation(line: str) -> str:
    if not line:
        return "First to act"
    *earlier, last = line.split()
    if last == CHECK:
        return "After a check"
    if any(action != CHECK for action in earlier):
        return "Facing an all-in raise" if action_kind(last) == "all-in" else "Facing a raise"
    return f"Facing {'an all-in' if action_kind(last) == 'all-in' else 'the bet'}"
