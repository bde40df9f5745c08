"""AKQ: OOP holds K and checks; IP holds A or Q and may bet one size."""

from ..checks import doubt_percentages, plain_number, positive
from ..notation import CHECK, bet_name
from .equilibrium import Equilibrium, assemble, calls, mix
from .odds import alpha


def ev_ip(b: float) -> float:
    """IP's share of the pot, which is also how often IP bets.

    >>> ev_ip(1)
    0.75
    """
    return (1 + alpha(b)) / 2


def ev_with_air(b: float, air: float) -> float:
    """The same with `air` queens for each ace. If they are too few to balance the bet, IP takes every pot."""
    air = plain_number(air)
    return (1 + min(air, alpha(b))) / (1 + air)


def ev_playing(b: float, bluffs: float, call: float) -> float:
    """IP's share of the pot if A always bets, Q `bluffs` this often, and K makes the `call` this often."""
    b, bluffs, call = map(plain_number, (b, bluffs, call))
    return (1 + call * b - call * bluffs * b + (1 - call) * bluffs) / 2


def guarantee(b: float, bluffs: float) -> float:
    """The same against K's best response."""
    return min(ev_playing(b, bluffs, 0), ev_playing(b, bluffs, 1))


def ceiling(b: float, call: float) -> float:
    """The most that IP can get from a K that makes the `call` this often."""
    return max(ev_playing(b, 0, call), ev_playing(b, 1, call))


def with_fees(b: float, to_fold: float, to_call: float) -> tuple[float, float]:
    """IP's best frequency of bluffing and what it guarantees, if OOP must pay IP a fee for the plan that it picks."""
    b, to_fold, to_call = map(plain_number, (b, to_fold, to_call))
    bluffs = min(1, max(0, alpha(b) + 2 * (to_call - to_fold) / (1 + b)))
    return bluffs, min(ev_playing(b, bluffs, 0) + to_fold, ev_playing(b, bluffs, 1) + to_call)


def equilibrium(b: float, stack: float | None = None) -> Equilibrium:
    """The whole strategy. A bet above the stack is all-in; with no stack given, the bet is the stack."""
    b = positive("b", b)
    doubt_percentages("b", [b], stack)
    stack = b if stack is None else positive("stack", stack)
    b = min(b, stack)
    bet = bet_name(b, stack)
    game = {"oop": {"K": 1}, "ip": {"A": 1, "Q": 1}, "stack": stack, "ip_bets": (b,)}
    bets = {"A": mix(CHECK, {bet: 1}), "Q": mix(CHECK, {bet: alpha(b)})}
    return assemble(game, "bet", ev_ip(b), {"x": bets, f"x {bet}": {"K": calls(1 - alpha(b))}})
