"""Links that open one hand in the other tools. They hold its amounts and the hero's cards, and nobody's name."""

from dataclasses import replace
from itertools import groupby

from ...charts.chart import Link
from ...charts.played import as_field
from ...charts.played_river import river_fields, unfit_river
from ...charts.played_table import table_fields
from ...histories import History
from ...tournament import Verdict
from ...tournament.played.cases import Terms
from ...tournament.prizes.heads import PLAIN
from ...tournament.shoves.blind_game import LIMP
from .stakes import POINTS, Stakes


def decision_link(verdict: Verdict, stakes: Stakes, terms: Terms) -> Link:
    hand = verdict.hand if stakes.prizes else replace(verdict.hand, bounties=())
    names = ["You" if seat == verdict.seat else f"Player {seat + 1}" for seat in range(len(hand.players))]
    texts = {"show": "push-fold", **table_fields(hand, names), "payouts": _payouts(stakes), "line": verdict.line}
    if verdict.raise_to:
        sizes = "both" if LIMP in (*verdict.line.split(), verdict.action) else "raise"
        battle = {"moves": verdict.line, "sizes": sizes, "raise_to": as_field(verdict.raise_to)}
        texts |= {"show": "blinds", "line": "", **battle}
    if verdict.left > len(names):
        texts |= {"field": "average", "left": str(verdict.left), "average": as_field(stakes.chips / verdict.left)}
    if stakes.prizes and (any(hand.bounties) or terms.average_bounty):
        average = as_field(terms.average_bounty) if terms.average_bounty is not None else ""
        kind = "plain" if terms.cash_share == PLAIN else "progressive"
        texts |= {"bounties": "" if any(hand.bounties) else average, "other_bounties": average, "knockout": kind}
    return Link("Open this decision", "lab/your_tournament", figure="your_tournament.tool", texts=texts)


def _payouts(stakes: Stakes) -> str:
    """
    >>> _payouts(Stakes((50, 20.5, 20.5), "$"))
    '1 x $50\\n2 x $20.50'
    """
    unit = stakes.unit.replace(POINTS, "")
    written = "{} " + unit if unit.isalpha() else "{}%" if unit == "%" else unit + "{}"
    runs = ((len([*same]), written.format(as_field(prize))) for prize, same in groupby(stakes.prizes or ()))
    return "\n".join(f"{count} x {prize}" for count, prize in runs)


def river_links(hand: History) -> list[Link]:
    """One, if the river tool can take the hand. No history shows the ranges."""
    if unfit_river(hand):
        return []
    texts = river_fields(hand) | {"oop": "", "ip": ""}
    return [Link("Open the river", "lab/your_river", figure="your_river.tool", texts=texts)]
