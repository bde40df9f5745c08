"""The text of the locks: adding one by button, and checking them all against the spot."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from ...cards.board import Board
from ...charts.controls import ControlError, blaming
from ...frozen import FrozenDict
from ...notation import PLAYERS, action_label
from ...reading.locks import MAX_LOCK_CHARACTERS, Lock, line_in_words, read_locks, write_lock, write_supposition
from ...reading.text import quoted
from ...solver.holdem.card_results import select
from ...solver.tree import Node

ALWAYS, NEVER = "always", "never"
"""A button puts one of these, and an action, in the control `do`."""
SUPPOSE, STOP_SUPPOSING = "suppose", "unsuppose"
"""Or the first of these and the line after an action, or the second alone."""
SUPPOSED_SHARE = 0.02
"""Small enough to leave the rest of the play much as it was. The reply hardly changes from 1% to 5%."""


def supposition(line: str) -> Lock:
    """That the last action of `line` is taken."""
    before, _, action = line.rpartition(" ")
    return Lock(before, "", FrozenDict({action: SUPPOSED_SHARE}))


def with_lock(text: str, node: Node, hands: str, do: str) -> str:
    """The text once `do` is done. A new lock replaces those on the same hands that it contradicts."""
    how, _, action = do.partition(" ")
    if how == STOP_SUPPOSING:
        return "\n".join(row for row in text.splitlines() if not any(old.supposed for old in read_locks("Locks", row)))
    if how == SUPPOSE and action and f"{node.line} ".startswith(f"{action} "):
        before, _, action = action.rpartition(" ")
        row = write_supposition(before, action, SUPPOSED_SHARE)
    elif how in (ALWAYS, NEVER) and action in node.children and hands:
        row = write_lock(node.line, hands, how, action)
    else:
        return text
    (new,) = read_locks("Locks", row)

    def stays(old: Lock) -> bool:
        if old.supposed and new.supposed:
            return (old.line, *(old.mix or ())) != (new.line, *(new.mix or ()))
        return (old.line, old.hands) != (new.line, new.hands) or not (old.mix or new.mix or old == new)

    kept = "\n".join([*(old for old in text.splitlines() if all(map(stays, read_locks("Locks", old)))), row])
    if len(kept) > MAX_LOCK_CHARACTERS:
        raise ControlError("locks", f"Locks has room for {MAX_LOCK_CHARACTERS:,} characters. Delete one to add this.")
    return kept


def check_locks(locks: Sequence[Lock], tree: Node, live: Sequence[Collection[str]], board: Board) -> None:
    """The solver would refuse the same, but only once NumPy had come, and in a program's terms."""
    wanted: dict[tuple[str, str], set[str]] = {}
    forbidden = defaultdict[tuple[str, str], set[str]](set)
    for lock in locks:
        node, actions = _decision(lock, tree), {action for action, share in (lock.mix or {}).items() if share}
        if lock.supposed:
            if not node.children[action := min(actions)].children:
                over = f"“{action_label(action)}” ends the hand “{line_in_words(lock.line, 6)}”"
                raise ControlError("locks", f"Locks: {over}, so there is no reply to find. Lock some hands instead.")
            continue
        with blaming("locks"):
            hands = select("Locks", lock.hands, live[node.player], board)
        if not hands:
            raise ControlError("locks", f"Locks: {PLAYERS[node.player]}'s range has no {quoted(lock.hands)}.")
        for hand in hands:
            if lock.mix:
                wanted[lock.line, hand] = actions
            else:
                forbidden[lock.line, hand].add(lock.forbidden)
    for (line, hand), actions in forbidden.items():
        place = f"Locks: at “{line_in_words(line, 6)}”, {hand}"
        if actions == set(tree.decisions[line].children):
            raise ControlError("locks", f"{place} is left with no action. Delete one of its locks.")
        if both := actions & wanted.get((line, hand), set()):
            raise ControlError("locks", f"{place} both must and may not {action_label(min(both))}. Delete one lock.")


def _decision(lock: Lock, tree: Node) -> Node:
    """Where the lock applies. Its line and its actions must all be in the tree."""
    for action in lock.line.split():
        _check_action(tree, action)
        if not tree.children[action].children:
            raise ControlError("locks", f"Locks: the hand is over “{line_in_words(tree.children[action].line, 6)}”.")
        tree = tree.children[action]
    for action in lock.mix or [lock.forbidden]:
        _check_action(tree, action)
    return tree


def _check_action(node: Node, action: str) -> None:
    if action not in node.children:
        choices = ", ".join(action_label(choice, 6) for choice in node.children)
        place = line_in_words(node.line, 6)
        typed = action_label(action, 6) if re.fullmatch(r"[xcf]|allin|[br]\d+\.?\d*", action) else action
        raise ControlError("locks", f"Locks: at “{place}” there is no {quoted(typed)}. The choices are {choices}.")
