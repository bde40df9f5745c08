"""A made hand against draws. OOP holds K. A draw is behind, and becomes the nuts with chance `e` on the river card.

`b` is the bet on the turn. After the card IP may bet `r` of the pot, where 0 means no more betting. The stacks are
deep, and nobody may raise. Each `…_game` gives the arguments of the solver's `Game`.
"""

from typing import Any, NamedTuple

from ..checks import InputError, non_negative, number, probability
from .odds import alpha

DEEP = 10_000
Arguments = dict[str, Any]


def with_implied_odds(e: float, r: float) -> float:
    """A hidden draw's share of the river pot. Its chance is at most 1/2, as a second draw hits on other cards."""
    return (_under_half(e) if r else probability("e", e)) * _river_factor(r)


def call_value(e: float, b: float, r: float = 0) -> float:
    """What a draw gets by calling `b`. With no river bet it may as well be face up.

    >>> call_value(0.25, 0.25), call_value(0.25, 0.5), call_value(0.25, 0.5, r=1)
    (0.125, 0.0, 0.25)
    """
    b = non_negative("b", b)
    return with_implied_odds(e, r) * (1 + 2 * b) - b


def price(e: float, r: float = 0) -> float | None:
    """The largest bet that a draw can call, or None if it can call any."""
    share = with_implied_odds(e, r)
    return share / (1 - 2 * share) if 2 * share < 1 else None


def ev_draw(e: float, b: float, r: float = 0) -> float:
    """The draw's share of the pot, when OOP picks the better of checking and betting `b`."""
    return min(call_value(e, 0, r), max(0, call_value(e, b, r)))


def ev_protecting(a: float, e: float, b: float, r: float = 0) -> float:
    """OOP's share of the pot if it bets `b`, or at 0 checks, when IP holds A (share `a`) or else the draw."""
    committed = min(1, probability("a", a) * _river_factor(r))
    return 1 - committed * (1 + non_negative("b", b)) - (1 - committed) * max(0, call_value(e, b))


def protection_limit(e: float, r: float = 0) -> float:
    """The share of aces at which betting for protection stops paying. Below it, the best size is `price(e)`."""
    e = probability("e", e)
    return (1 - 2 * e) / (2 - 2 * e) / _river_factor(r) if 2 * e < 1 else 0


def draws_per_ace(e: float, b: float) -> float:
    """The semi-bluffs that balance one value bet, if there are no other bluffs."""
    return alpha(b) / (1 - probability("e", e) * (1 + alpha(b)))


class Bluffs(NamedTuple):
    """The shares of IP's whole range that bluff the turn, and IP's share of the pot."""

    draws: float
    air: float
    ev_ip: float


def bluffs(a: float, d: float, e: float, b: float, r: float = 0) -> Bluffs:
    """IP holds A (share `a`), the draw (share `d`) or air, of which it must have some to spare, and may bet `b`."""
    a, d, e = probability("a", a), probability("d", d), _under_half(e)
    draws, on_the_river = min(d, a * draws_per_ace(e, b)), _river_factor(r)
    betting, kept_back = (1 + alpha(b)) * on_the_river * (a + e * draws), on_the_river * (d - draws)
    if betting + kept_back > 1:
        raise InputError(f"with a={a!r} and d={d!r}, IP is short of air, and these formulas do not hold")
    return Bluffs(draws, max(0, betting - a - draws), betting + e * kept_back)


def hidden_game(e: float, b: float, r: float) -> Arguments:
    """IP holds one of two draws, J or T, and each has its own card."""
    e = _under_half(e)
    cards = {"flush": e, "straight": e, "blank": 1 - 2 * e}
    river = {"cards": cards, "becomes": {"flush": {"J": "A"}, "straight": {"T": "A"}}}
    return _game({"J": 1, "T": 1}, {"oop_bets": _menu(b)}, river, r)


def protection_game(a: float, e: float, b: float, r: float = 0) -> Arguments:
    """With no aces, this is the draw face up."""
    a = probability("a", a)
    return _game({"A": a, "J": 1 - a}, {"oop_bets": _menu(b)}, _one_draw(e), r)


def bluffing_game(a: float, d: float, e: float, b: float, r: float = 0) -> Arguments:
    """T is the air."""
    a, d = probability("a", a), probability("d", d)
    return _game({"A": a, "J": d, "T": 1 - a - d}, {"ip_bets": _menu(b)}, _one_draw(e), r)


def _river_factor(r: float) -> float:
    """How many times a hand that will bet the river for value counts, with the bluffs that it carries."""
    return 1 + alpha(non_negative("r", r))


def _game(ip: dict[str, float], turn: Arguments, river: Arguments, r: float) -> Arguments:
    return {"oop": {"K": 1}, "ip": ip, "stack": DEEP, "streets": [turn, river | {"ip_bets": _menu(r)}]}


def _one_draw(e: float) -> Arguments:
    e = probability("e", e)
    return {"cards": {"hit": e, "miss": 1 - e}, "becomes": {"hit": {"J": "A"}}}


def _menu(size: float) -> list[float]:
    return [non_negative("a bet", size)] if size else []


def _under_half(e: float) -> float:
    return number("e", e, "a number from 0 to 1/2", lambda x: 0 <= 2 * x <= 1)
