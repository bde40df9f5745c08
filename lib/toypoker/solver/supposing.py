"""A supposition is a lock on a whole range: it takes an action so often, and the solver chooses with which hands.

That is one linear constraint on the player's sequences: its *surplus*, the hands that take the action less the
supposed share of those that could, is 0. The constraint's multiplier is a *price*. If each unit of surplus were paid
that price, the player would keep to the share of its own accord, so a best response with that bonus measures the solve.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..checks import refusal
from ..language import say
from ..notation import action_in_words
from ..tables import percent
from .backward import Winnings, hand_values
from .deal import Deal
from .plan import Fixed, complete, dealt_hands, locked_hands
from .tree import Node

NOT_ALL_AT_ONCE = say("the locks leave no way to keep to all that is supposed; take one of them away")


class Supposition(NamedTuple):
    """At `decision`, `share` of the range takes `action`. A solve finds the `price`, in pots."""

    decision: Node
    action: str
    share: float
    price: float = 0.0

    @property
    def line(self) -> str:
        return self.decision.children[self.action].line

    def surplus(self, deal: Deal) -> dict[str, list[float]]:
        """The line after each action of the decision → what each hand adds to the surplus by taking it."""
        dealt = dealt_hands(deal)[self.decision.player]
        return {
            child.line: [chance * ((action == self.action) - self.share) for chance in dealt]
            for action, child in self.decision.children.items()
        }


Supposed = Sequence[Supposition]


def bonus_of(deal: Deal, supposed: Iterable[Supposition]) -> Winnings:
    """Line → what each hand is paid for the last action, at the suppositions' prices."""
    bonus: Winnings = {}
    for one in supposed:
        for line, surplus in one.surplus(deal).items():
            before = bonus.get(line, [0.0] * len(surplus))
            bonus[line] = [paid + one.price * more for paid, more in zip(before, surplus, strict=True)]
    return bonus


def check_room(tree: Node, deal: Deal, locks: Fixed, together: Supposed) -> None:
    """The player must be free to take these actions of one decision both more and less often than is supposed."""
    decision, plan = together[0].decision, complete(tree, deal, locks, ())
    nothing = {node.line: deal.vectors.filled(len(deal.hands[decision.player]), 0.0) for node in tree.endings}
    for price in (1.0, -1.0):
        bonus = bonus_of(deal, (one._replace(price=price) for one in together))
        if sum(hand_values(tree, deal, nothing, decision.player, plan, locked_hands(locks), bonus)[""]) <= 1e-12:
            plays = ((action_in_words(one.action), percent(one.share)) for one in together)
            raise refusal(
                "{situation} is not free to choose {plays} of its range: its other locks, or the rules of the game, "
                "already settle too much of it",
                situation=decision.situation,
                plays=say(" and ").join(say("{action} with {share}", action=a, share=s) for a, s in plays),
            )
