"""The solved tool: its buttons walk the tree, and add locks."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from ...charts import Chart
from ...charts.controls import blaming
from ...charts.real_panels import RARE
from ...notation import PLAYERS, action_label
from ...reading.amounts import Amount
from ...reading.locks import Lock
from ...solver import Solution
from ...solver.holdem.by_combination import Holder, deal_of, holders, spreadsheet, strays
from ...solver.holdem.card_results import select
from ...solver.holdem.comparing import largest_change
from ...solver.tree import Node
from ...tables import sentences
from . import unused, views
from .locking import ALWAYS, NEVER, STOP_SUPPOSING

SOLVE, CHOOSE_A_LOCK = "solve", "lock"
"""What a button may put in the control `do`, besides a lock to add."""
SELDOM = 0.25
"""A hand that gets here less often than this, and then takes an action with no EV, is only a trace."""
NOTICEABLE = 0.05
"""Two solves of one game can split nearly equal actions differently, so a smaller change means nothing."""

Buttons = dict[str, dict[str, str]]


def nearest(tree: Node, line: str) -> Node:
    """As far along the line as this tree goes: the sizes may have changed since it was walked."""
    for action in line.split():
        if not (child := tree.children.get(action)) or not child.children:
            break
        tree = child
    return tree


def solved_chart(
    solution: Solution, unlocked: Solution, locks: Sequence[Lock], node: Node, hands: str, do: str, pot: Amount
) -> Chart:
    deal, comes_up = deal_of(solution), solution.comes_up(node.line)
    with blaming("hands"):
        named = set(select("Hands", hands, deal.hands[node.player], deal.board) if hands else ())
    if comes_up:
        chart = views.decision_view(solution, unlocked, locks, node, pot)
    else:
        chart = unused.never_chart(solution, locks, node, pot)
    chosen = _chosen(solution, node, named) if named and comes_up else []
    place, chart = chart.readout, replace(chart, readout="")
    if chosen:
        chart = views.with_chosen(chart, solution, node, chosen, pot)
    chart = replace(chart, rows=partial(spreadsheet, solution, pot.value))
    may_lock = bool(chosen) and len(node.children) > 1
    if may_lock and do == CHOOSE_A_LOCK:
        offer = f"{views.where(node)}: choose what {hands} must do, or may not. Both players will know, and adapt."
        return replace(chart, readout=offer, buttons=_lock_buttons(node))

    buttons = {**chart.buttons, **_walk_buttons(node, pot)} | (
        {"Lock these hands…": {"do": CHOOSE_A_LOCK}} if may_lock else {}
    )
    words = [place]
    if hands and not named:
        words.append(views.unheld_in_words(hands, node, deal.board))
    elif hands and comes_up:
        words += views.chosen_in_words(hands, chosen, solution, node.line), chart.readout
    words += [unused.supposed_in_words(solution, lock, node, pot) for lock in locks if lock.supposed]
    if locks:
        words.append(views.cost_in_words(unlocked, solution, locks, pot))
        change = largest_change(unlocked, solution, {lock.line for lock in locks})
        if change and abs(change.after - change.before) >= NOTICEABLE:
            words.append(views.change_in_words(change, solution.game.tree))
            buttons |= {"See that change": _go(change.line)} if change.line != node.line else {}
        if any(lock.supposed for lock in locks):
            buttons["Stop supposing"] = {"do": STOP_SUPPOSING}
        if not all(lock.supposed for lock in locks):
            buttons["Remove the locks"] = {"locks": "", "do": ""}
    return replace(chart, readout=sentences(*words), buttons=buttons | {"See the ranges": {"solved": "", "do": ""}})


def _chosen(solution: Solution, node: Node, named: Collection[str]) -> list[Holder]:
    """A reader may well have played a hand differently, and still want to know what to do with it now."""
    reaches = solution.reaches(node.line, PLAYERS[node.player])
    here = [holder for holder in holders(solution, node.line) if holder.hand in named]
    # What is left of a hand that went another way may play anything, even an action that has no EV.
    priced = sum(holder.weight * sum(holder.mix[action] for action in holder.evs) for holder in here)
    mostly_priced = priced > sum(holder.weight for holder in here) / 2
    if max(reaches[hand] for hand in named) >= (RARE if mostly_priced else SELDOM) * max(reaches.values()):
        return here
    return [holder for holder in strays(solution, node.line) if holder.hand in named]


def _go(line: str) -> dict[str, str]:
    return {"line": line, "do": ""}


def _walk_buttons(node: Node, pot: Amount) -> Buttons:
    back = {"← Back": _go(node.parent.line)} if node.parent else {}
    onward = {views.priced(node, a, pot): _go(child.line) for a, child in node.children.items() if child.children}
    return back | {f"{words.capitalize()} →": texts for words, texts in onward.items()}


def _lock_buttons(node: Node) -> Buttons:
    kinds = (ALWAYS, NEVER) if len(node.children) > 2 else (ALWAYS,)
    choices = {f"{how.capitalize()} {action_label(a)}": {"do": f"{how} {a}"} for how in kinds for a in node.children}
    return choices | {"No lock": {"do": ""}}
