"""Two-size AKQJT: OOP holds K (share `p`) or J and checks; IP holds A, Q or T (1:1:2) and has two sizes."""

from typing import NamedTuple

from ..checks import doubt_percentages, non_negative, positive, probability
from ..notation import ALL_IN, CALL, CHECK, FOLD, Mix, Strategy, bet_name
from .equilibrium import Equilibrium, assemble, calls, mix, share_of
from .odds import alpha, raise_alpha, sqrt


def ace_shoves(stack: float, b: float) -> float:
    """x: how often A shoves. The other aces bet `b` as traps."""
    r = raise_alpha(stack, b)
    return 2 * r / (1 + r)


def king_raises(p: float, stack: float, b: float) -> float:
    """y: how often K raises the small bet."""
    a = alpha(positive("stack", stack))
    return (1 - a) * (1 - a * alpha(b)) / (positive("p", probability("p", p)) * (1 + a))


def ev_two_sizes(p: float, stack: float, b: float) -> float:
    """IP's share of the pot when Q bets `b` beside the all-in."""
    p, b = probability("p", p), non_negative("b", b)
    x, a, beta = ace_shoves(stack, b), alpha(stack), alpha(b)
    return 1 - (2 + p - 2 * beta * (1 - p * (1 + b)) - (a - beta) * x) / 4


class SmallBet(NamedTuple):
    """How often K raises it and Q calls that, and then what Q, a trap and IP's whole range are worth."""

    king_raises: float
    queen_calls: float
    queen: float
    trap: float
    ev_ip: float


def with_traps(p: float, stack: float, b: float, traps: float) -> SmallBet:
    """If this share of the aces goes with Q, both bets have their usual bluffs, and both players play on perfectly."""
    p, stack, b = probability("p", p), positive("stack", stack), non_negative("b", b)
    traps, a, beta, r = probability("traps", traps), alpha(stack), alpha(b), raise_alpha(stack, b)
    queen_calls = max(0, (1 - r) * (1 + traps) - traps)
    y = king_raises(p, stack, b) if abs(queen_calls - traps) < 1e-12 else float(queen_calls > traps)
    queen, trap = 1 + beta - p * (1 + r * y) * (1 + 2 * b), 1 + beta + p * y * (1 + r) * (stack - b)
    return SmallBet(y, queen_calls, queen, trap, ((1 - traps) * (1 + a) + traps * trap + queen) / 4)


def ev_queen_checks(p: float, stack: float) -> float:
    """IP's share with one size: A shoves and Q checks."""
    return (2 - probability("p", p) + alpha(positive("stack", stack))) / 4


def shared_size(p: float, stack: float) -> float:
    """The best single size for A and Q together."""
    p, stack = probability("p", p), positive("stack", stack)
    return stack if p <= (1 - alpha(stack)) ** 2 else 1 / sqrt(p) - 1


def ev_shared(p: float, b: float) -> float:
    """IP's share with one size: A and Q both bet `b`."""
    p, b = probability("p", p), non_negative("b", b)
    return (1 + alpha(b)) * (2 - p * (1 + b)) / 4


def ev_one_size(p: float, stack: float) -> float:
    """IP's share with the best single size."""
    return max(ev_queen_checks(p, stack), ev_shared(p, shared_size(p, stack)))


def window(stack: float) -> tuple[float, float] | None:
    """The shares of kings between which a second size gains; None for a stack of one pot or less.

    >>> [round(end, 5) for end in window(10)]
    [0.00826, 0.29912]
    """
    if positive("stack", stack) <= 1:
        return None
    a = alpha(stack)
    return (1 - a) ** 2, a / 2 + ((1 - a) - a * sqrt(2 * (1 - a))) / (1 + a)


def regime_edges(stack: float) -> tuple[float, float]:
    """The shares of kings below which Q shoves and above which it checks. With no window they are the same."""
    return window(stack) or ((1 - alpha(stack)) / 2,) * 2


def one_size_edge(stack: float) -> float:
    """The share of kings at which `ev_queen_checks` meets `ev_shared`, when the shared size is under the stack."""
    return (1 - sqrt(alpha(stack) / 2)) ** 2


def peak_size(p: float, stack: float) -> float:
    """Where `ev_two_sizes` peaks. It has that meaning only inside the window."""
    a = alpha(positive("stack", stack))
    return 1 / sqrt(3 - a - (1 + a) * (1 - probability("p", p)) / a) - 1


def kings_for_size(b: float, stack: float) -> float:
    """The share of kings at which `peak_size` is `b`."""
    a = alpha(positive("stack", stack))
    return 1 - a * (3 - a - (1 - alpha(b)) ** 2) / (1 + a)


def queen_size(p: float, stack: float) -> float | None:
    """What Q bets: the small size inside the window, the stack below it, None (a check) above it."""
    p, stack = probability("p", p), positive("stack", stack)
    low, high = regime_edges(stack)
    if p >= high:
        return None
    # On the edge itself, rounding must not make a second size that is a hair under the stack.
    return stack if p <= low + 1e-12 else min(stack, peak_size(p, stack))


def ev_ip(p: float, stack: float, b: float | None = None) -> float:
    """IP's share with the all-in and a small size `b` on offer, by default the best one."""
    doubt_percentages("b", [b], stack)
    b = (queen_size(p, stack) or stack) if b is None else min(positive("b", b), positive("stack", stack))
    return max(ev_two_sizes(p, stack, b), ev_queen_checks(p, stack), ev_shared(p, stack))


def second_size_gain(p: float, stack: float) -> float:
    """What two sizes add to the best single one."""
    return max(0, round(ev_ip(p, stack) - ev_one_size(p, stack), 14))  # outside the window it is only rounding


def equilibrium(p: float, stack: float) -> Equilibrium:
    """The whole strategy at the best sizes, in the regime "Q shoves", "two sizes" or "Q checks"."""
    p, stack = probability("p", p), positive("stack", stack)
    b = queen_size(p, stack)
    a = alpha(stack)
    bets: tuple[float | str, ...] = (ALL_IN,)
    if b is not None and b < stack:
        regime, bets, strategy = "two sizes", (b, ALL_IN), _with_small_bet(p, stack, b)
    else:
        regime, queen = ("Q checks", 0) if b is None else ("Q shoves", 1)
        shoves = {"A": 1, "Q": queen, "T": a * (1 + queen) / 2}
        strategy = {"x": {hand: mix(CHECK, {ALL_IN: share}) for hand, share in shoves.items()}}
    against_shove = {"K": calls(share_of(1 - a, p)), "J": calls(share_of(1 - a - p, 1 - p))}
    game = {"oop": {"K": p, "J": 1 - p}, "ip": {"A": 1, "Q": 1, "T": 2}, "stack": stack}
    sizes = {"ip_bets": bets, "raises": (ALL_IN,)}
    return assemble(game | sizes, regime, ev_ip(p, stack), {**strategy, f"x {ALL_IN}": against_shove})


def _with_small_bet(p: float, stack: float, b: float) -> Strategy:
    bet, a, beta, r = bet_name(b, stack), alpha(stack), alpha(b), raise_alpha(stack, b)
    x, y = ace_shoves(stack, b), king_raises(p, stack, b)
    jack_raises = r * p * y / (1 - p)

    def bets(small: float, large: float) -> Mix:
        return mix(CHECK, {bet: small, ALL_IN: large})

    return {
        "x": {"A": bets(1 - x, x), "Q": bets(1, 0), "T": bets(beta * (2 - x) / 2, a * x / 2)},
        f"x {bet}": {
            "K": mix(FOLD, {CALL: 1 - y, ALL_IN: y}),
            "J": mix(FOLD, {CALL: (1 - beta - p) / (1 - p) - jack_raises, ALL_IN: jack_raises}),
        },
        f"x {bet} {ALL_IN}": {"A": calls(1), "Q": calls(1 - x), "T": calls(0)},
    }
