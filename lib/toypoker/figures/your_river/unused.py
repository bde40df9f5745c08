"""A line that the solution never takes: where it leaves the play, and what is said once the reader supposes it."""

from collections.abc import Sequence

from ...cards.made_hands import MADE_HAND_WORDS
from ...charts import NARROW, Button, Chart, Text
from ...charts.diagrams import diagram
from ...charts.digest import digest
from ...charts.real_panels import make_up
from ...checks import InputError
from ...notation import PLAYERS, action_label
from ...reading.amounts import Amount
from ...reading.locks import Lock
from ...solver import Solution
from ...solver.tree import Node
from ...tables import percent, sentences
from .locking import SUPPOSE, SUPPOSED_SHARE, supposition
from .spot import solver_locks
from .views import actions_before, priced, where

SHOWN_SHARE = 0.05
SUPPOSED_FIRST, SUPPOSED_LATER = (
    "Supposed: {player} plays {play} when first to act with {share} of its range, "
    "and picks the hands that suit it best.",
    "Supposed: {player} plays {play} after {actions} with {share} of its range, and picks the hands that suit it best.",
)


def never_chart(solution: Solution, locks: Sequence[Lock], node: Node, pot: Amount) -> Chart:
    """For a decision that does not come up. Its button supposes the first action on the way that nobody takes."""
    unused = node
    while unused.parent and not solution.comes_up(unused.parent.line):
        unused = unused.parent
    assert unused.parent and unused.action  # the first decision always comes up
    player, action = PLAYERS[unused.parent.player], unused.action.name
    decision, play, actions = where(node), priced(unused.parent, action, pot), actions_before(unused.parent)
    why = f"{decision}: this does not come up, since {player} almost never plays {play} when first to act."
    if unused.parent.line:
        why = f"{decision}: this does not come up, since {player} almost never plays {play} after {actions}."
    panels = [diagram("", [Text(NARROW / 2, 30, "No hand comes this way.", "muted")], 60)]
    try:
        solver_locks(solution.game, [*locks, supposition(unused.line)])
    except InputError:
        return Chart(panels, sentences(why, "Your locks leave no room to suppose that it does."))
    offer = f"To see the reply, suppose that {percent(SUPPOSED_SHARE)} of its range does."
    label = f"Suppose that {player} plays {action_label(action, 3)}"
    return Chart(panels, sentences(why, offer), buttons=[Button("suppose", label, {"do": f"{SUPPOSE} {unused.line}"})])


def supposed_in_words(solution: Solution, lock: Lock, shown: Node, pot: Amount) -> str:
    """Where the decision that is `shown` faces the supposed action, this also says what the action is made of."""
    node, ((action, share),) = solution.game.tree.decisions[lock.line], (lock.mix or {}).items()
    slots = {"player": PLAYERS[node.player], "play": priced(node, action, pot), "share": percent(share)}
    words = (SUPPOSED_LATER if node.line else SUPPOSED_FIRST).format(**slots, actions=actions_before(node))
    if shown.line != node.children[action].line or not solution.comes_up(shown.line):
        return words
    made_of = make_up(digest(solution, node.line), action)
    parts = [(MADE_HAND_WORDS[made], part) for made, part in made_of.items() if part >= SHOWN_SHARE]
    if (rest := 1 - sum(part for _, part in parts)) >= 0.005:
        parts.append(("others", rest))
    hands = ", ".join(f"{percent(part, 0)} {name}" for name, part in parts)
    return sentences(words, f"They are {hands}.")
