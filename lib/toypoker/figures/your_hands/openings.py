"""Links that open one hand in the other tools. They hold its amounts and the hero's cards, and nobody's name."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from ...charts.chart import Link
from ...charts.played import as_field
from ...charts.played_river import river_fields, unfit_river
from ...charts.played_table import table_fields
from ...charts.wording import money
from ...drills.own_hands import MINE, MOST_PRIZES, MOST_SENT, packed
from ...histories import History
from ...language import say
from ...reading.amounts import POINTS
from ...tables import ordinal
from ...tournament import Review, Verdict
from ...tournament.played.cases import Conditions
from ...tournament.prizes.heads import PLAIN
from ...tournament.shoves.blind_game import LIMP
from .purse import Purse


def decision_link(verdict: Verdict, purse: Purse, terms: Conditions) -> Link:
    hand = verdict.hand if purse.prizes else replace(verdict.hand, bounties=())
    names = ["Hero" if seat == verdict.seat else f"Player {seat + 1}" for seat in range(len(hand.players))]
    texts = {"show": "push-fold", **table_fields(hand, names), "payouts": _payouts(purse), "line": verdict.line}
    if verdict.raise_to:
        sizes = "both" if LIMP in (*verdict.line.split(), verdict.action) else "raise"
        battle = {"moves": verdict.line, "sizes": sizes, "raise_to": as_field(verdict.raise_to)}
        texts |= {"show": "blinds", "line": "", **battle}
    if verdict.left > len(names):
        texts |= {"field": "average", "left": str(verdict.left), "average": as_field(purse.chips / verdict.left)}
    if purse.prizes and (any(hand.bounties) or terms.average_bounty):
        average = as_field(terms.average_bounty) if terms.average_bounty is not None else ""
        kind = "plain" if terms.cash_share == PLAIN else "progressive"
        texts |= {"bounties": "" if any(hand.bounties) else average, "other_bounties": average, "knockout": kind}
    return Link(say("Open this decision"), "lab/your_tournament", figure="your_tournament.tool", texts=texts)


def training_link(found: Review, purse: Purse) -> Link | None:
    """For the costliest mistakes."""

    def briefly(amounts: Sequence[float]) -> list[str]:
        return [money(round(amount, 2), purse.unit) for amount in amounts] if purse.prizes and any(amounts) else []

    prizes = briefly((purse.prizes or ())[: MOST_PRIZES + 1])
    sent = " ".join(packed(one, prizes, briefly(one.hand.bounties)) for one in found.mistakes[:MOST_SENT])
    link = Link(say("Train on these mistakes"), "train", figure="train.trainer", texts={"skill": MINE, "sent": sent})
    return link if sent else None


def _payouts(purse: Purse) -> str:
    """
    >>> _payouts(Purse((50, 20.5, 20.5), "$"))
    '1st $50\\n2nd-3rd $20.50'
    """
    unit, lines = purse.unit.replace(POINTS, "pt"), []
    written = "{} " + unit if unit.isalpha() else "{}%" if unit == "%" else unit + "{}"
    for prize, run in groupby(enumerate(purse.prizes or (), start=1), itemgetter(1)):
        places = [place for place, _ in run]
        ends = "-".join(map(ordinal, sorted({places[0], places[-1]})))
        lines.append(f"{ends} {written.format(as_field(prize))}")
    return "\n".join(lines)


def river_links(hand: History) -> list[Link]:
    """One, if the river tool can take the hand. No history shows the ranges."""
    if unfit_river(hand):
        return []
    texts = river_fields(hand) | {"oop": "", "ip": ""}
    return [Link(say("Open the river"), "lab/your_river", figure="your_river.tool", texts=texts)]
