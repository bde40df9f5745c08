"""The review as a list, worst first, and as rows of a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ...cards.deck import card
from ...charts.chart import Link
from ...charts.played_river import RIVER, unfit_river
from ...charts.real_panels import board_in_words
from ...histories import History
from ...language import say
from ...notation import FOLD
from ...tables import Table, sentences
from ...tournament import Review, Verdict
from ...tournament.played.habits import Finding, Tally
from ...tournament.played.judging import EQUITIES
from ...tournament.played.verdicts import Grade, Skipped
from ...tournament.shoves.battle import ACTION_WORDS
from .desk import Desk
from .openings import decision_link, river_links
from .purse import Purse
from .reasons import chapter_for, habit_in_words, in_words

MOST_MISTAKES, MOST_OTHERS = 30, 5
"""Rows under a heading, until the reader asks for every hand."""
LONGEST_NUMBER = 13
HEADINGS = {
    Grade.MISTAKE: say("Mistakes, the costliest first"),
    Grade.CLOSE: say("Close: within the model's error, so no mistake"),
    Grade.RIGHT: say("Right"),
}
FINDINGS = {Finding.HABIT: say("A habit"), Finding.UNKNOWN: say("Too few to tell"), Finding.NO_SIGN: say("No sign")}


class Item(NamedTuple):
    cells: Sequence[str]
    links: Sequence[Link] = ()


class Listing(NamedTuple):
    table: Table
    links: Mapping[int, Sequence[Link]]
    is_cut: bool


def listing(desk: Desk, found: Review, places: Mapping[str, int], every_hand: bool) -> Listing:
    rows, cut = list[Item](), list[int]()

    def add(heading: str, items: Sequence[Any], most: int) -> Sequence[Any]:
        shown = items if every_hand else items[:most]
        cut.append(len(items) - len(shown))
        counted = say("{0} ({1:,} of {2:,})") if cut[-1] else "{0} ({2:,})"
        rows.extend([Item([counted.format(heading, len(shown), len(items))])] * bool(items))
        return shown

    def add_verdicts(grade: Grade, most: int) -> None:
        own = [verdict for verdict in found.worst_first if verdict.grade == grade]
        own.sort(key=lambda verdict: grade == Grade.RIGHT and (verdict.is_plain, verdict.action == FOLD))
        for rank, verdict in enumerate(add(HEADINGS[grade], own, most), start=1):
            rows.append(_verdict_row(desk, verdict, places[verdict.hand.text], rank * (grade == Grade.MISTAKE)))

    add_verdicts(Grade.MISTAKE, MOST_MISTAKES)
    rows += [Item([say("Habits")])] * bool(found.tallies) + [_habit_row(desk.purse, habit) for habit in found.tallies]
    add_verdicts(Grade.CLOSE, MOST_OTHERS)
    add_verdicts(Grade.RIGHT, MOST_OTHERS)
    unread = [one for one in found.skipped if not isinstance(one.hand, History)]
    rivers = [one for one in found.skipped if isinstance(one.hand, History) and not unfit_river(one.hand)]
    rest = [one for one in found.skipped if isinstance(one.hand, History) and unfit_river(one.hand)]
    for heading, own in (say("Not read"), unread), (say("Not judged, but with a river to open"), rivers):
        rows += [_skipped_row(one, places) for one in add(heading, own, MOST_MISTAKES)]
    rows += [_skipped_row(one, places) for one in add(say("Not judged"), rest, MOST_OTHERS)]
    table = Table((say("Hand"), say("Cost"), say("What happened")), [row.cells for row in rows])
    return Listing(table, {place: row.links for place, row in enumerate(rows) if row.links}, any(cut))


def _cost(purse: Purse, cost: float, in_bb: float) -> str:
    return "\n".join([purse.money(cost)] * bool(purse.prizes) + [f"{in_bb:.2f}bb"]) if cost else ""


def _cards(hand: History) -> str:
    held = [hand.cards[:2], hand.cards[2:]] if hand.cards else []
    return board_in_words("".join(sorted(held, key=card, reverse=True)), "")


def _number(hand: History) -> str:
    return f"#{hand.number}" if len(hand.number) <= LONGEST_NUMBER else f"#…{hand.number[2 - LONGEST_NUMBER :]}"


def _verdict_row(desk: Desk, verdict: Verdict, place: int, rank: int) -> Item:
    hand, purse = verdict.hand, desk.purse
    name = say("{rank}. Hand {place:,}", rank=rank, place=place) if rank else say("Hand {place:,}", place=place)
    held = f"{_cards(hand)} {verdict.position}, {verdict.stack:.1f}bb"
    left = say("{left:,} left", left=verdict.left) if purse.prizes else say("{left} seats", left=verdict.left)
    facts = "\n".join([name, held, f"{left}, {_number(hand)}"])
    links = decision_link(verdict, purse, desk.cases[place - 1].terms), *river_links(hand), chapter_for(verdict)
    return Item([facts, _cost(purse, verdict.cost, verdict.cost_in_bb), in_words(verdict)], links)


def _habit_row(purse: Purse, habit: Tally) -> Item:
    words = say(
        "Times that you were {name}: {mistakes:,} of a possible {chances:,}.",
        name=habit_in_words(habit),
        mistakes=habit.mistakes,
        chances=habit.chances,
    )
    return Item([FINDINGS[habit.finding], _cost(purse, habit.cost, habit.cost_in_bb), words])


def _at_the_river(hand: History) -> str:
    """The hero's part in it, if the river tool can take it."""
    if unfit_river(hand):
        return ""
    (first, last), board = hand.left(RIVER), board_in_words(hand.board)
    parts = {
        first: say("On {board} you were first to act (OOP).", board=board),
        last: say("On {board} you were last to act (IP).", board=board),
    }
    return parts.get(hand.hero or "", say("Two others played {board}.", board=board))


def _skipped_row(skipped: Skipped, places: Mapping[str, int]) -> Item:
    hand, reason = skipped
    if not isinstance(hand, History):
        return Item(["", "", sentences(say("{name} was not read.", name=hand.name), reason)])
    facts = say("Hand {places:,}", places=places[hand.text]), f"{_cards(hand)} {_number(hand)}".strip()
    return Item(["\n".join(facts), "", sentences(reason, _at_the_river(hand))], river_links(hand))


def spreadsheet(desk: Desk, found: Review, places: Mapping[str, int]) -> Iterator[dict[str, Any]]:
    """Every hand, worst first. For chips, `cost` is in big blinds too."""
    numbers = "cost", "cost_in_bb", "error", *EQUITIES, "stack"
    words = "cards", "position", "action", "better", "left", "stage", "tournament", "line"
    blank = dict.fromkeys(("hand", "history", "verdict", *words[:4], *numbers, *words[4:], "why"))
    for verdict in found.worst_first:
        row = {name: getattr(verdict, name) for name in words}
        row |= {name: None if (x := getattr(verdict, name)) is None else float(f"{x:.6g}") for name in numbers}
        row |= {name: ACTION_WORDS[verdict.as_said(row[name])] for name in ("action", "better")}
        row |= {"verdict": verdict.grade, "why": in_words(verdict)}
        yield blank | row | {"hand": places[verdict.hand.text], "history": verdict.hand.name}
    stopped = (Skipped(desk.cases[place].hand, say("The review was stopped first.")) for place in desk.waiting(False))
    for hand, reason in (*found.skipped, *stopped):
        yield blank | {"hand": places.get(hand.text), "history": hand.name, "verdict": "skipped", "why": reason}
