"""Sizes below the legal minimum: what is said of them, and where a line or a lock that names one goes instead."""

from ...frozen import FrozenDict
from ...language import say
from ...notation import Action, Size, is_card
from ...reading.amounts import Amount
from ...reading.locks import Lock
from ...solver.tree import WAGERS, Node, Street, least_to_add, wagers_at
from .spot import MENUS, RAISES, OwnSpot, write_sizes
from .views import actions_before, in_chips, priced

BET_LIFTED = say("{menu}: {size} comes to {amount}, which is below the legal minimum, so it becomes {legal}.")
RAISE_LIFTED = say(
    "{menu}: {size} after {actions} comes to {amount}, which is below the legal minimum, so it becomes {legal}."
)


def lifts_in_words(spot: OwnSpot, tree: Node, pot: Amount) -> list[str]:
    """One for each size that is too small somewhere, at the first such decision."""
    found: dict[tuple[int, Size], str] = {}
    street = Street(*spot.menus)
    for node in tree.decisions.values():
        as_typed, as_allowed = (wagers_at(node, spot.stack, street, least) for least in (None, spot.min_bet or 0))
        for (size, _, meant), (_, legal, stake) in zip(as_typed, as_allowed, strict=True):
            if meant < stake and (place := RAISES if max(node.stakes) else node.player, size) not in found:
                slots = {"menu": [*MENUS.values()][place], "size": write_sizes([size]), "amount": in_chips(meant, pot)}
                slots |= {"actions": actions_before(node), "legal": priced(node, legal.name, pot)}
                found[place, size] = (RAISE_LIFTED if place == RAISES else BET_LIFTED).format(**slots)
    return list(found.values())


def legal_line(tree: Node, line: str, min_bet: float) -> str:
    """An illegal size becomes the nearest in the tree. So does each size after it, as a multiple's name changes too."""
    actions, moved = line.split(), False
    for i, action in enumerate(actions):
        if action not in tree.children:
            wagers = [word for word in tree.children if Action.named(word).kind in WAGERS]
            if not wagers or not (size := _size_of(action)):
                break
            if not (moved := moved or size * tree.called_pot < least_to_add(tree, min_bet)):
                break
            stake = max(tree.stakes) + size * tree.called_pot
            actions[i] = min((abs(max(tree.children[wager].stakes) - stake), wager) for wager in wagers)[1]
        tree = tree.children[actions[i]]
    return " ".join(actions)


def legal_lock(tree: Node, lock: Lock, min_bet: float) -> Lock:
    def moved(action: str) -> str:
        return legal_line(tree, f"{lock.line} {action}", min_bet).split()[-1] if len(action.split()) == 1 else action

    mix: dict[str, float] = {}
    for action, share in (lock.mix or {}).items():
        mix[moved(action)] = mix.get(moved(action), 0) + share
    return Lock(legal_line(tree, lock.line, min_bet), lock.hands, FrozenDict(mix) or None, moved(lock.forbidden))


def _size_of(word: str) -> float:
    try:
        return 0 if is_card(word) else Action.named(word).size
    except ValueError:  # such as "b1.2.3"
        return 0
