"""Full-street AKQJ: OOP holds A or Q and may shove or check-raise all-in; IP holds K or J and bets `b`."""

from typing import NamedTuple

from ..checks import doubt_percentages, non_negative, positive, probability
from ..notation import ALL_IN, CALL, CHECK, FOLD, bet_name
from . import akqj
from .equilibrium import Equilibrium, assemble, calls, mix
from .odds import alpha, raise_alpha


def ace_shoves(stack: float, b: float) -> float:
    """x: how often A shoves, which leaves K indifferent between betting and checking."""
    r = raise_alpha(stack, positive("b", b))
    a, beta = alpha(stack), alpha(b)
    return ((1 + beta) * r + 2 * beta**2) / ((1 + beta) * r + beta * (1 - a + (1 + a) * beta))


def king_bets(stack: float, b: float) -> float:
    """z: how often K bets after a check."""
    r = raise_alpha(stack, b)
    a, beta = alpha(stack), alpha(b)
    return (1 - a) / ((1 + beta) * (1 - r) - (1 - a) * beta)


def king_calls(stack: float, b: float) -> float:
    """y: how often K calls OOP's shove."""
    return king_bets(stack, b) * (1 + alpha(b)) * (1 - raise_alpha(stack, b))


def ev_ip(stack: float, b: float) -> float:
    """IP's share of the pot with a size `b` up to the stack."""
    return (1 - ace_shoves(stack, b) * alpha(stack)) / 4


def ev_never_betting(stack: float) -> float:
    """IP's share of the pot if it may only call or fold."""
    return (1 - alpha(stack)) / 4


def ace_evs(stack: float, b: float) -> tuple[float, float]:
    """What A makes by shoving and by trapping, if IP bets `b` but K bets and calls shoves as at the best size."""
    stack, b = positive("stack", stack), non_negative("b", b)
    best, won = best_size(stack), (1 + alpha(b)) * b + (1 - raise_alpha(stack, b)) * (stack - b)
    return 1 + stack * king_calls(stack, best) / 2, 1 + king_bets(stack, best) * won / 2


class Takings(NamedTuple):
    """IP's share of the pot, by where it comes from."""

    showdowns: float
    calling_shoves: float
    betting_at_checks: float


def takings(stack: float, aces: float, queens: float) -> Takings:
    """If OOP shoves these shares of its aces and queens, and both play on perfectly. IP's bet is all-in too."""
    stack, aces, queens = positive("stack", stack), probability("aces", aces), probability("queens", queens)
    checks = (1 - aces) + (1 - queens)
    traps = (1 - aces) / checks if checks else 0
    by_betting = checks / 2 * (akqj.ev_ip(traps, stack) - akqj.ev_checking(traps))
    return Takings((1 - queens) / 4, max(0, queens * (1 + stack) - aces * stack) / 4, by_betting)


def peak_size(stack: float) -> float:
    """Where `ev_ip` peaks. It is more than the stack when the stack is under one pot."""
    stack = positive("stack", stack)
    return (1 + stack) / (2 * stack)


def best_size(stack: float) -> float:
    """IP's best size.

    >>> best_size(10), best_size(0.5)
    (0.55, 0.5)
    """
    return min(peak_size(stack), positive("stack", stack))


def equilibrium(stack: float, b: float | None = None) -> Equilibrium:
    """The whole strategy when IP bets `b` (by default the best size), in the regime "sized" or "all-in"."""
    stack = positive("stack", stack)
    doubt_percentages("b", [b], stack)
    b = best_size(stack) if b is None else min(positive("b", b), stack)
    bet = bet_name(b, stack)
    a, beta, r = alpha(stack), alpha(b), raise_alpha(stack, b)
    x, y, z = ace_shoves(stack, b), king_calls(stack, b), king_bets(stack, b)
    aces, queens = 1 - x, 1 - a * x  # those that checked
    queen_calls = ((1 - beta) * (aces + queens) - aces * (1 + r)) / queens
    strategy = {
        "": {"A": mix(CHECK, {ALL_IN: x}), "Q": mix(CHECK, {ALL_IN: a * x})},
        ALL_IN: {"K": calls(y), "J": calls(0)},
        "x": {"K": mix(CHECK, {bet: z}), "J": mix(CHECK, {bet: beta * z})},
        f"x {bet}": {"A": calls(1), "Q": calls(queen_calls)},
    }
    if b < stack:
        queen = mix(FOLD, {CALL: queen_calls, ALL_IN: r * aces / queens})
        strategy[f"x {bet}"] = {"A": mix(FOLD, {CALL: 0, ALL_IN: 1}), "Q": queen}
        strategy[f"x {bet} {ALL_IN}"] = {"K": calls(1 - r), "J": calls(0)}
    game = {"oop": {"A": 1, "Q": 1}, "ip": {"K": 1, "J": 1}, "stack": stack}
    sizes = {"oop_bets": (ALL_IN,), "ip_bets": (b,), "raises": (ALL_IN,)}
    return assemble(game | sizes, "sized" if b < stack else "all-in", ev_ip(stack, b), strategy)
