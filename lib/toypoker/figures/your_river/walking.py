"""The solved tool: its buttons walk the tree, and add locks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...charts import Button, Chart
from ...charts.controls import blaming
from ...charts.digest import deal_of
from ...language import say
from ...notation import ActionKind, action_label
from ...reading.amounts import Amount
from ...reading.locks import Lock
from ...solver import Solution
from ...solver.holdem.card_results import select
from ...solver.tree import Node
from ...tables import sentences
from . import views
from .combinations import chosen_in_words, looked_at, spreadsheet, unheld_in_words, with_chosen
from .locking import ALWAYS, CHOOSE_A_LOCK, NEVER, STOP_SUPPOSING

ONWARD = {
    ActionKind.CHECK: say("Check →"),
    ActionKind.BET: say("Bet {size} ({amount}) →"),
    ActionKind.RAISE: say("Raise {size} ({times}x, to {amount}) →"),
    ActionKind.ALL_IN: say("All-in ({amount}) →"),
}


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
        named = set(select(say("Hands"), hands, deal.hands[node.player], deal.board) if hands else ())
    if comes_up:
        chart = views.decision_view(solution, unlocked, locks, node, pot)
    else:
        chart = views.unused_view(solution, locks, node, pot)
    chosen = looked_at(solution, node, named) if named and comes_up else []
    place, chart = chart.readout, replace(chart, readout="")
    if chosen:
        chart = with_chosen(chart, solution, node, chosen, pot)
    chart = replace(chart, rows=partial(spreadsheet, solution, pot.value))
    may_lock = bool(chosen) and len(node.children) > 1
    if may_lock and do == CHOOSE_A_LOCK:
        offer = say(
            "{node}: choose what {hands} must do, or may not. Both players will know, and adapt.",
            node=views.where(node),
            hands=hands,
        )
        return replace(chart, readout=offer, buttons=_lock_buttons(node))

    buttons = [*chart.buttons, *_walk_buttons(node, pot)]
    if may_lock:
        buttons.append(Button("lock", say("Lock these hands…"), {"do": CHOOSE_A_LOCK}))
    words = [place]
    if hands and not named:
        words.append(unheld_in_words(hands, node, deal.board))
    elif hands and comes_up:
        words += chosen_in_words(hands, chosen, solution, node.line), chart.readout
    words += [views.supposed_in_words(solution, lock, node, pot) for lock in locks if lock.supposed]
    if locks:
        words.append(views.cost_in_words(unlocked, solution, locks, pot))
        if change := views.largest_change(unlocked, solution, locks):
            line, what = change
            words.append(what)
            if line != node.line:
                buttons.append(Button("see-change", say("See that change"), _go(line)))
        if any(lock.supposed for lock in locks):
            buttons.append(Button("stop-supposing", say("Stop supposing"), {"do": STOP_SUPPOSING}))
        if not all(lock.supposed for lock in locks):
            buttons.append(Button("unlock", say("Remove the locks"), {"locks": "", "do": ""}))
    buttons.append(Button("ranges", say("See the ranges"), views.UNSOLVED))
    return replace(chart, readout=sentences(*words), buttons=buttons)


def _go(line: str) -> dict[str, str]:
    return {"line": line, "do": ""}


def _walk_buttons(node: Node, pot: Amount) -> list[Button]:
    back = [Button("back", say("← Back"), _go(node.parent.line))] if node.parent else []
    onward = {a: _go(child.line) for a, child in node.children.items() if child.children}
    return back + [Button(f"go {a}", views.priced(node, a, pot, ONWARD), go) for a, go in onward.items()]


def _lock_buttons(node: Node) -> list[Button]:
    actions = {key: action_label(key) for key in node.children}
    choices = {f"{ALWAYS} {key}": say("Always {action}", action=action) for key, action in actions.items()}
    choices |= {
        f"{NEVER} {key}": say("Never {action}", action=action) for key, action in actions.items() if len(actions) > 2
    }
    return [
        *(Button(do, label, {"do": do}) for do, label in choices.items()),
        Button("no-lock", say("No lock"), {"do": ""}),
    ]
