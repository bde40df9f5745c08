"""The combinations that the reader asks about, and all of them for a spreadsheet."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ...cards.board import Board, on_board
from ...cards.made_hands import MADE_HAND_WORDS, made_hand, made_hands_named
from ...cards.ranges import by_starting_hand, parse_range
from ...charts import Chart
from ...charts.blocker_panels import blocking, blocking_chart
from ...charts.digest import Holder, deal_of, holders, range_at
from ...charts.grids import outlined
from ...charts.real_panels import board_in_words, frequencies_in_words
from ...language import say
from ...notation import FOLD, PLAYERS, action_label
from ...reading.amounts import Amount
from ...solver import Solution
from ...solver.holdem.card_results import mean
from ...solver.results.action_values import NO_EV, WHY_NO_EV, known
from ...solver.results.pinning import trace_at
from ...solver.tree import Node
from ...tables import Table, percent, sentences, signed
from .views import decimals

MOST_ROWS = 16
TRACE, SELDOM = trace_at(0.001), 0.25
"""A hand that gets here less often than the first is only a trace, as it is to a solve of the usual accuracy.
So is one under the second, if it then takes an action with no EV.
"""


def looked_at(solution: Solution, node: Node, named: Collection[str]) -> list[Holder]:
    """A reader may well have played a hand differently, and still want to know what to do with it now."""
    reaches = solution.reaches(node.line, PLAYERS[node.player])
    here = [holder for holder in holders(solution, node.line) if holder.hand in named]
    # What is left of a hand that went another way may play anything, even an action that has no EV.
    priced = sum(holder.weight * sum(holder.mix[action] for action in holder.evs) for holder in here)
    mostly_priced = priced > sum(holder.weight for holder in here) / 2
    if max(reaches[hand] for hand in named) >= (TRACE if mostly_priced else SELDOM) * max(reaches.values()):
        return here
    return [holder for holder in _strays(solution, node) if holder.hand in named]


def _strays(solution: Solution, node: Node) -> list[Holder]:
    """Every combination that could be here, as if it had strayed in: with no weight, and taking its best action."""
    values, equities = solution.action_values(node.line), solution.equities(node.line)
    barred, found = deal_of(solution).barred, []
    for place, (hand, own) in enumerate(values.items()):
        evs = {action: ev + node.stakes[node.player] for action, ev in known(own).items()}
        if allowed := [action for action in evs if place not in barred.get(node.children[action].line, ())]:
            best = max(allowed, key=lambda action: round(evs[action], 7))
            found.append(Holder(hand, 0.0, equities[hand] or 0.0, {a: float(a == best) for a in node.children}, evs))
    return found[::-1]


def with_chosen(chart: Chart, solution: Solution, node: Node, chosen: Sequence[Holder], pot: Amount) -> Chart:
    """A row for each chosen combination. One alone, facing a bet, also gets what it blocks."""
    board = deal_of(solution).board
    listed = sorted(chosen, key=lambda holder: -round(holder.weight, 4))[:MOST_ROWS]
    rows = [
        (
            f"{board_in_words(hand, gap='')}\n{MADE_HAND_WORDS[made_hand(hand, board)]}",
            percent(weight, 0) if weight >= 0.01 or not weight else "<1%",
            percent(equity, 0),
            *(f"{percent(mix[action], 0)}\n{_ev(evs.get(action), pot)}" for action in node.children),
        )
        for hand, weight, equity, mix, evs in (holder for holder in chosen if holder in listed)
    ]
    some = (
        say("These are the {most_rows} commonest of {count}.", most_rows=MOST_ROWS, count=len(chosen))
        if len(chosen) > MOST_ROWS
        else ""
    )
    head = say("Hand"), say("Weight"), say("Equity"), *(action_label(action, 3) for action in node.children)
    unused = any(len(holder.evs) < len(holder.mix) for holder in listed)
    key = (
        say("How often, and under that the EV in {unit}.", unit=pot.unit)
        if pot.unit
        else say("How often, and under that the EV in chips.")
    )
    chart = replace(chart, table=Table(head, rows, sentences(key, WHY_NO_EV * unused, some)))
    squares = by_starting_hand(holder.hand for holder in chosen)
    made, grids = (chart.panels[: (half := len(chart.panels) // 2)], chart.panels[half:])
    chart = replace(chart, panels=[*made, *(outlined(grid, squares) for grid in grids)])
    if len(chosen) > 1 or FOLD not in node.children:
        return chart
    hand = chosen[0].hand
    blocked = blocking_chart(hand, blocking(hand, range_at(solution, node.line, 1 - node.player), board))
    return replace(chart, panels=[*chart.panels, *blocked.panels], readout=blocked.readout)


def chosen_in_words(hands: str, chosen: Sequence[Holder], solution: Solution, line: str) -> str:
    decision = solution.strategy(line)
    player, weights = PLAYERS[decision.player], deal_of(solution).ranges[decision.player]
    if not chosen:
        return say(
            "{player} cannot hold {hands} here: each hand that the opponent has shares a card with it.",
            player=player,
            hands=hands,
        )
    if arrives := any(holder.weight for holder in chosen):
        mix = decision.overall([holder.hand for holder in chosen]) or {}
    else:
        mix = {a: mean((weights[holder.hand], holder.mix[a]) for holder in chosen) or 0 for a in chosen[0].mix}
    plays = frequencies_in_words(mix, mix.values(), digits=3)
    if arrives:
        return say("With {hands}: {plays}.", hands=hands, plays=plays)
    best = say("If it gets here all the same, the best play is: {plays}.", plays=plays)
    if any(len(holder.evs) < len(holder.mix) for holder in chosen):
        best = say("If it gets here all the same, the best play that has an EV is: {plays}.", plays=plays)
    return sentences(say("{player} plays {hands} another way before this.", player=player, hands=hands), best)


def unheld_in_words(hands: str, node: Node, board: Board) -> str:
    """For hands that are not in the player's range. The board may be why."""
    named = [] if made_hands_named(hands) else list(parse_range(hands))
    if len(named) == 1 and (dead := on_board(named[0], board)):
        return say("Nobody holds {hands}: the {dead} is on the board.", hands=hands, dead=board_in_words(dead[0]))
    return say("{players}'s range has no {hands} on this board.", players=PLAYERS[node.player], hands=hands)


def _ev(pots: float | None, pot: Amount) -> str:
    return NO_EV if pots is None else signed(pots * pot.value, decimals(pot))


def spreadsheet(solution: Solution, pot: float) -> Iterator[dict[str, Any]]:
    """A row for each action of each combination at each decision that comes up. EVs are in the pot's own unit."""
    deal = deal_of(solution)
    made = {hand: made_hand(hand, deal.board).value for hands in deal.hands for hand in hands}
    for line, node in solution.game.tree.decisions.items():
        if solution.comes_up(line):
            for hand, weight, equity, mix, evs in holders(solution, line):
                who = {"line": line, "player": PLAYERS[node.player], "hand": hand, "made_hand": made[hand]}
                who |= {"weight": f"{weight:.4g}", "equity": f"{equity:.4f}"}
                for action, share in mix.items():
                    ev = round(pot * evs[action], 4) + 0 if action in evs else ""
                    yield who | {"action": action, "frequency": f"{share:.4f}", "ev": ev}
