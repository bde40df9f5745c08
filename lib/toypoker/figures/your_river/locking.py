"""The text of the locks: adding one by button, and checking them all against the spot."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from ...cards.board import Board
from ...checks import refusal
from ...language import say
from ...notation import PLAYERS
from ...reading.locks import MAX_LOCK_CHARACTERS, Lock, read_locks, write_action, write_line, write_lock
from ...reading.text import quoted
from ...solver.holdem.card_results import select
from ...solver.tree import Node

SOLVE, CHOOSE_A_LOCK, STOP_SUPPOSING = "solve", "lock", "unsuppose"
ALWAYS, NEVER, SUPPOSE = "always", "never", "suppose"
"""What a button may put in the control `do`. ALWAYS and NEVER are followed by an action, and SUPPOSE by its line."""
SUPPOSED_SHARE = 0.02
"""Small enough to leave the rest of the play much as it was. The reply hardly changes from 1% to 5%."""


def supposition(line: str) -> str:
    """The lock that says that the last action of `line` is taken."""
    before, _, action = line.rpartition(" ")
    return write_lock(before, f"{SUPPOSE} {100 * SUPPOSED_SHARE:g}%", action)


def with_lock(text: str, node: Node, hands: str, do: str) -> str:
    """The text once `do` is done. A new lock replaces those on the same hands that it contradicts."""
    how, _, action = do.partition(" ")
    if how == STOP_SUPPOSING:
        return "\n".join(
            row for row in text.splitlines() if not any(old.supposed for old in read_locks(say("Locks"), row))
        )
    if how == SUPPOSE and action and f"{node.line} ".startswith(f"{action} "):
        row = supposition(action)
    elif how in (ALWAYS, NEVER) and action in node.children and hands:
        row = write_lock(node.line, f"{hands} {how}", action)
    else:
        return text
    (new,) = read_locks(say("Locks"), row)

    def stays(old: Lock) -> bool:
        if old.supposed and new.supposed:
            return (old.line, *(old.mix or ())) != (new.line, *(new.mix or ()))
        return (old.line, old.hands) != (new.line, new.hands) or not (old.mix or new.mix or old == new)

    kept = "\n".join([*(old for old in text.splitlines() if all(map(stays, read_locks(say("Locks"), old)))), row])
    if len(kept) > MAX_LOCK_CHARACTERS:
        raise refusal(
            "Locks has room for {max_lock_characters:,} characters. Delete one to add this.",
            max_lock_characters=MAX_LOCK_CHARACTERS,
        )
    return kept


def check_locks(locks: Sequence[Lock], tree: Node, live: Sequence[Collection[str]], board: Board) -> None:
    """The solver would refuse the same, but only once NumPy had come, and in a program's terms."""
    wanted: dict[tuple[str, str], set[str]] = {}
    forbidden = defaultdict[tuple[str, str], set[str]](set)
    for lock in locks:
        node, actions = _decision(lock, tree), {action for action, share in (lock.mix or {}).items() if share}
        if lock.supposed:
            if not node.children[action := min(actions)].children:
                play, place = write_action(action), write_line(lock.line)
                raise refusal(
                    "Locks: “{play}” ends the hand “{place}”, so there is no reply to find. Lock some hands instead.",
                    play=play,
                    place=place,
                )
            continue
        if not (hands := select(say("Locks"), lock.hands, live[node.player], board)):
            raise refusal(
                "Locks: {players}'s range has no {text}.", players=PLAYERS[node.player], text=quoted(lock.hands)
            )
        for hand in hands:
            if lock.mix:
                wanted[lock.line, hand] = actions
            else:
                forbidden[lock.line, hand].add(lock.forbidden)
    for (line, hand), actions in forbidden.items():
        place = write_line(line)
        if actions == set(tree.decisions[line].children):
            raise refusal(
                "Locks: at “{place}”, {hand} is left with no action. Delete one of its locks.", place=place, hand=hand
            )
        if both := actions & wanted.get((line, hand), set()):
            play = write_action(min(both))
            raise refusal(
                "Locks: at “{place}”, {hand} both must and may not play “{play}”. Delete one lock.",
                place=place,
                hand=hand,
                play=play,
            )


def _decision(lock: Lock, tree: Node) -> Node:
    """Where the lock applies. Its line and its actions must all be in the tree."""
    for action in lock.line.split():
        _check_action(tree, action)
        if not tree.children[action].children:
            raise refusal("Locks: the hand is over “{line}”.", line=write_line(tree.children[action].line))
        tree = tree.children[action]
    for action in lock.mix or [lock.forbidden]:
        _check_action(tree, action)
    return tree


def _check_action(node: Node, action: str) -> None:
    if action not in node.children:
        choices, place = ", ".join(map(write_action, node.children)), write_line(node.line)
        typed = write_action(action) if re.fullmatch(r"[xcf]|allin|[br]\d+\.?\d*", action) else action
        raise refusal(
            "Locks: at “{place}” there is no {typed}. The choices are {choices}.",
            place=place,
            typed=quoted(typed),
            choices=choices,
        )
