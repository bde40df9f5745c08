"""Starting hands as a deck deals them, with none of the library's counting."""

from functools import cache
from itertools import combinations

import numpy as np

from toypoker.cards import HANDS, equity
from toypoker.cards.starting_hands import hand_of


@cache
def deals_and_equities():
    """By pair of hands: the chance of the deal, counted card by card, and the first hand's equity."""
    holdings = list(combinations(range(52), 2))
    cards = np.array([[card in two for card in range(52)] for two in holdings], float)
    kinds = np.eye(169)[[HANDS.index(hand_of(*two)) for two in holdings]]
    deals = kinds.T @ (cards @ cards.T == 0) @ kinds
    return deals / deals.sum(), np.array([[equity(hand, other) for other in HANDS] for hand in HANDS])
