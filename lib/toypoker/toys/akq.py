"""AKQ: OOP holds K and checks; IP holds A or Q and may bet one size."""

from ..checks import positive
from ..notation import CHECK, bet_name
from .equilibrium import Equilibrium, assemble, calls, mix
from .odds import alpha


def ev_ip(b: float) -> float:
    """IP's share of the pot, which is also how often IP bets.

    >>> ev_ip(1)
    0.75
    """
    return (1 + alpha(b)) / 2


def equilibrium(b: float, stack: float | None = None) -> Equilibrium:
    """The whole strategy. A bet above the stack is all-in; with no stack given, the bet is the stack."""
    positive("b", b)
    stack = b if stack is None else positive("stack", stack)
    b = min(b, stack)
    bet = bet_name(b, stack)
    game = {"oop": {"K": 1}, "ip": {"A": 1, "Q": 1}, "stack": stack, "ip_bets": (b,)}
    strategy = {
        "x": {"A": mix(CHECK, {bet: 1}), "Q": mix(CHECK, {bet: alpha(b)})},
        f"x {bet}": {"K": calls(1 - alpha(b))},
    }
    return assemble(game, "bet", ev_ip(b), strategy)
