"""A preflop range as an argument: how often each of the 169 hands is played."""

from collections.abc import Mapping

from ..cards import HANDS, combos, hand_weights
from ..cards.ranges import Range
from ..cards.starting_hands import TOTAL_COMBOS
from ..checks import probability


def frequencies(name: str, hands: Range) -> Mapping[str, float]:
    """A mapping from the 169 hands, such as `push_fold` gives, needs no parsing, and may be empty."""
    if isinstance(hands, Mapping) and set(hands) <= set(HANDS):
        return {hand: float(probability(f"{name}[{hand!r}]", share)) for hand, share in hands.items()}
    return hand_weights(hands, name)


def share_of_deals(hands: Mapping[str, float]) -> float:
    """The average over a random deal: for a range, its share of the 1,326 combinations."""
    return sum(combos(hand) * amount for hand, amount in hands.items()) / TOTAL_COMBOS
