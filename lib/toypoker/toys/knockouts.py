"""What a bounty is worth in chips, while the prizes are so far off that every chip is worth the same."""

from typing import NamedTuple

from ..checks import non_negative, positive, probability
from .odds import must_win

ENTRANTS, STARTING_STACK, FOR_PRIZES, FOR_BOUNTIES = 1000, 10_000, 50, 50
SMALL_BLIND, BIG_BLIND = 500, 1000
"""The chapter's tournament. Each entry puts so many dollars into the prizes, and so many on the player's head."""


def unpaid(left: float, cash_share: float) -> float:
    """The share of the bounty money that is still on heads, with this share of a large field `left`.

    Those who go out are taken to carry an average bounty.

    >>> unpaid(0.25, cash_share=0.5), unpaid(0.25, cash_share=1)
    (0.5, 0.25)
    """
    return float(probability("left", left) ** probability("cash_share", cash_share))


def chip_worth(left: float, cash_share: float) -> float:
    """In dollars, in the chapter's tournament."""
    return (FOR_PRIZES + FOR_BOUNTIES * unpaid(left, cash_share)) / STARTING_STACK


def price(bounty: float, cash_share: float, share: float, worth_of_a_chip: float) -> float:
    """In chips, to a player who would hold this `share` of all the chips after winning it.

    >>> price(50, cash_share=0.5, share=0, worth_of_a_chip=0.01)
    2500.0
    """
    cash = probability("cash_share", cash_share) * non_negative("bounty", bounty)
    return cash * (1 - probability("share", share)) / positive("worth_of_a_chip", worth_of_a_chip)


def break_even(factor: float, reward: float, cash_share: float, share: float) -> float:
    """The bounty that brings a bubble `factor` down to 1. That and the call's `reward` are for the prizes alone."""
    net_cash = positive("cash_share × (1 − share)", price(1, cash_share, share, 1))
    return (non_negative("factor", factor) - 1) * non_negative("reward", reward) / net_cash


class ShoveFaced(NamedTuple):
    """In chips: what a call risks, what it wins from the pot, and the price of the bounty that it can win."""

    risk: float
    pot: float
    head: float

    @property
    def needed(self) -> float:
        return must_win(self.risk, self.pot + self.head)

    @property
    def needed_for_chips(self) -> float:
        return must_win(self.risk, self.pot)


def in_the_big_blind(own: float, theirs: float, bounty: float, left: float, cash_share: float) -> ShoveFaced:
    """The button shoves and the small blind folds, in the chapter's tournament. The stacks are before the blinds."""
    own, theirs = positive("own", own), positive("theirs", theirs)
    bet = min(own, theirs)
    risk = max(0, bet - BIG_BLIND)
    pot = 2 * bet + min(bet, SMALL_BLIND) - risk
    share = min(1, (own + bet + SMALL_BLIND) / (ENTRANTS * STARTING_STACK))
    head = price(bounty, cash_share, share, chip_worth(left, cash_share)) if own >= theirs else 0
    return ShoveFaced(risk, pot, head)
