"""Half-street AKQJ: OOP holds A (share `p`) or Q and checks; IP holds K or J and may bet one size."""

from ..checks import doubt_percentages, non_negative, positive, probability
from ..notation import CHECK, bet_name
from .equilibrium import Equilibrium, assemble, calls, mix, share_of
from .odds import alpha, sqrt


def betting_limit(b: float) -> float:
    """The share of aces at which a bet of `b` stops paying."""
    return 1 / (2 * (1 + non_negative("b", b)))


def size_limit(p: float) -> float:
    """The size at which a bet stops paying: the inverse of `betting_limit`."""
    return 1 / (2 * positive("p", p)) - 1


def ev_betting(p: float, b: float) -> float:
    """IP's share of the pot when K bets `b`, and J bluffs enough to leave Q indifferent."""
    p, b = probability("p", p), non_negative("b", b)
    return (1 + alpha(b)) * (1 - (1 + b) * p) / 2


def ev_forced(p: float, b: float) -> float:
    """IP's share of the pot if K has to bet `b`. Once the aces alone call often enough, J stops bluffing.

    >>> ev_forced(0.25, 4)
    -0.125
    """
    p, b = probability("p", p), non_negative("b", b)
    return max(ev_betting(p, b), (1 - (1 + b) * p) / 2)


def ev_checking(p: float) -> float:
    """IP's share of the pot when it always checks."""
    return (1 - probability("p", p)) / 2


def ev_ip(p: float, b: float) -> float:
    """IP's share of the pot in equilibrium, whether K bets or checks."""
    return ev_betting(p, b) if probability("p", p) < betting_limit(b) else ev_checking(p)


def peak_size(p: float) -> float:
    """Where `ev_betting` peaks, for 0 < p < 1/2 and a stack deep enough."""
    return 1 / sqrt(2 * positive("p", probability("p", p))) - 1


def aces_for_size(b: float) -> float:
    """The share of aces at which `peak_size` is `b`."""
    return 1 / (2 * (1 + non_negative("b", b)) ** 2)


def best_size(p: float, stack: float) -> float | None:
    """IP's best size, or None if no bet helps.

    >>> best_size(0.125, stack=10), best_size(0, stack=10), best_size(0.5, stack=10)
    (1.0, 10, None)
    """
    p, stack = probability("p", p), positive("stack", stack)
    if 2 * p >= 1:
        return None
    return min(stack, peak_size(p)) if p else stack


def equilibrium(p: float, b: float, stack: float | None = None) -> Equilibrium:
    """The whole strategy, in the regime "bet" or "check". The stack works as in `akq.equilibrium`."""
    p, b = probability("p", p), positive("b", b)
    doubt_percentages("b", [b], stack)
    stack = b if stack is None else positive("stack", stack)
    b = min(b, stack)
    bet = bet_name(b, stack)
    king_bets = int(p < betting_limit(b))
    game = {"oop": {"A": p, "Q": 1 - p}, "ip": {"K": 1, "J": 1}, "stack": stack, "ip_bets": (b,)}
    strategy = {
        "x": {"K": mix(CHECK, {bet: king_bets}), "J": mix(CHECK, {bet: king_bets * alpha(b)})},
        f"x {bet}": {"A": calls(1), "Q": calls(share_of(1 - alpha(b) - p, 1 - p))},
    }
    return assemble(game, "bet" if king_bets else "check", ev_ip(p, b), strategy)
