"""Pictures of any solution: its tree with frequencies, and one decision across many hands."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from ..language import say
from ..notation import CHECK, PLAYERS, VERBS, Action, Mix, action_in_words, is_card, streets_of
from ..strategies import Decision, Play
from ..tables import percent, sentences
from .chart import NARROW, Axis, Box, Chart, Line, Mark, Panel, Text
from .diagrams import CARD_COLOUR, action_colour, diagram, painted_parts
from .explorable import Figure
from .plots import percent_axis

MOST_BRANCHES = 48
RARE = 1e-6
ROW, BAR_LEFT, BAR_WIDTH = 21, 232, 64

_numbers = count(1)


def tree_figure(play: Play) -> Figure:
    """A solution, drawn as a tree with frequencies."""
    return Figure(
        f"tree.{next(_numbers)}",
        lambda: tree_chart(play),
        say("The lines that are played. Each bar is how often the whole range takes that action, once it is there."),
        say("An indented tree of the actions that are played, each with a bar for its frequency."),
        kernel_only=True,
    )


def shares_in_words(play: Play) -> str:
    return say(
        "IP gets {ev_ip} of the pot, and OOP {ev_oop}.", ev_ip=percent(play.ev_ip, 2), ev_oop=percent(play.ev_oop, 2)
    )


class _Branch(NamedTuple):
    """An action or a card, with its frequency at its fork and its share of all deals."""

    depth: int
    words: str
    hands: str
    colour: str
    label: str
    share: float
    reach: float


def tree_chart(play: Play) -> Chart:
    branches = list(_branches(play))
    # A branch is never more common than its parent, so the most common ones still make a tree.
    kept = sorted(range(len(branches)), key=lambda i: -round(branches[i].reach, 9))[:MOST_BRANCHES]
    shown = [branches[i] for i in sorted(kept)]
    indent = min(14, 70 / max([1, *(branch.depth for branch in shown)]))
    marks: list[Mark] = []
    parents: dict[int, float] = {}
    for row, (depth, words, hands, colour, label, share, reach) in enumerate(shown):
        x, y = 2 + indent * depth, 12 + ROW * row
        parents[depth] = y
        if depth:
            corner = x - indent + 4
            marks.append(Line([corner, corner, x - 3], [parents[depth - 1] + 8, y, y], "fold", width=1))
        tip = say(
            "{words}: {share} here, {reach} of all deals", words=words, share=percent(share, 2), reach=percent(reach, 2)
        )
        marks += [
            Text(x, y, f"{words}: {hands}" if hands else words, anchor="start", size=11.5),
            Box(BAR_LEFT, BAR_LEFT + BAR_WIDTH, y + 7, y - 7, "grid", opacity=0.5),
            Box(BAR_LEFT, BAR_LEFT + BAR_WIDTH * share, y + 7, y - 7, colour, label, tip=tip),
            Text(NARROW - 2, y, percent(share), anchor="end", size=11.5),
        ]
    left_out = (
        say("The {count} rarest branches are left out.", count=len(branches) - len(shown)) if branches != shown else ""
    )
    return Chart([diagram("", marks, ROW * len(shown) + 4)], sentences(shares_in_words(play), left_out))


def _branches(play: Play) -> Iterator[_Branch]:
    """Parents first. A forced check is left out, and so are the cards after an all-in, which change nobody's play."""
    after_cards: defaultdict[str, dict[str, Decision]] = defaultdict(dict)
    for line in play.decisions:
        before, _, word = line.rpartition(" ")
        if word and is_card(word):
            after_cards[before][word] = play.decisions[line]

    def below(line: str, depth: int) -> Iterator[_Branch]:
        fork = _actions(play.decisions[line], depth) if line in play.decisions else _cards(after_cards[line], depth)
        for word, branch in fork.items():
            if branch.reach > RARE:
                if len(fork) > 1:
                    yield branch
                yield from headed(f"{line} {word}".strip(), depth + (len(fork) > 1))

    def headed(line: str, depth: int) -> list[_Branch]:
        """A street that no card opens gets a row of its own."""
        *earlier, street = streets_of(f"{line} {CHECK}")
        if line not in play.decisions or street != [CHECK]:
            return [*below(line, depth)]
        row = _Branch(
            depth,
            say("Street {count}", count=len(earlier) + 1),
            "",
            CARD_COLOUR,
            say("new street"),
            1,
            play.decisions[line].reach,
        )
        return [row, *rest] if (rest := [*below(line, depth + 1)]) else []

    return below("", 0)


def _actions(decision: Decision, depth: int) -> dict[str, _Branch]:
    def branch(action: str, share: float) -> _Branch:
        words, verb = f"{PLAYERS[decision.player]} {action_in_words(action)}", VERBS[Action.named(action).kind]
        few = decision if len(decision) <= 5 else ()
        hands = " ".join(hand for hand in few if (mix := decision.advice(hand)) and mix[action] > RARE)
        return _Branch(depth, words, hands, action_colour(action), verb, share, decision.reach * share)

    return {action: branch(action, share) for action, share in (decision.overall() or {}).items()}


def _cards(next_decisions: Mapping[str, Decision], depth: int) -> dict[str, _Branch]:
    total = sum(decision.reach for decision in next_decisions.values())
    return {
        card: _Branch(
            depth, say("Card: {card}", card=card), "", CARD_COLOUR, "card", decision.reach / total, decision.reach
        )
        for card, decision in next_decisions.items()
    }


def columns_panel(title: str, x: Axis, columns: Mapping[str, Mix | None], over: Sequence[Mark] = ()) -> Panel:
    """A stacked column for each hand or group of hands, weakest first, filling the axis."""
    width = (x.high - x.low) / len(columns)
    marks: list[Mark] = []
    for i, (name, mix) in enumerate(columns.items()):
        left, bottom = x.low + i * width, 0.0
        for action, share, colour, label, opacity in reversed([*painted_parts(mix or {})]):
            top, tip = min(1, bottom + share), f"{name}: {action_in_words(action)}, {percent(share)}"
            marks.append(Box(left + 0.03 * width, left + 0.97 * width, bottom, top, colour, label, opacity, tip))
            bottom = top
    return Panel(title, x, percent_axis(say("Frequency"), 0, 1, 0.5), [*marks, *over], 180)
