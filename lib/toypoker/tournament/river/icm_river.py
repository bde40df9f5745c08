"""AKQ played for prize money: IP holds the nuts or air, OOP a bluff-catcher, and others look on."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import zip_longest
from typing import Any

from ...checks import non_negative, number, positive, probability, refusal
from ...frozen import FrozenDict
from ...language import say, say_as
from ...notation import IP, OOP, PLAYERS
from ...tables import PrintsAsTable, Table, in_full, percent, signed
from ..prizes.heads import PROGRESSIVE, heads_of
from .prize_river import PrizeSpot, prize_spot

ENDINGS = ("IP takes the pot", "OOP takes the pot", "A is called", "a bluff is called")


def seat_names(players: int) -> list[str]:
    return [*PLAYERS, *(say("Player {seat}", seat=seat) for seat in range(3, players + 1))]


@dataclass(frozen=True, repr=False)
class RiverPlay(PrintsAsTable):
    """Every seat's `equities`, and the `regrets` of OOP and IP: what each would gain by a best response."""

    equities: Sequence[float]
    regrets: Sequence[float]

    def table(self) -> Table:
        names = seat_names(len(self.equities))
        equities = [signed(equity, 4).lstrip("+") for equity in self.equities]
        regrets = [f"{float(regret):.4f}" for regret in self.regrets]
        return Table(
            (say("Seat"), say_as("in prizes", "Equity"), say("Regret")),
            list(zip_longest(names, equities, regrets, fillvalue="–")),
        )


@dataclass(frozen=True, repr=False)
class NutsOrAir(PrintsAsTable):
    """The equilibrium: `required_equity`, `bluffs`, `call`, `bubble_factor`, `risk_premium` and `regime`.

    The five numbers are None when no ending changes anyone's prize.
    `bluffs` is a weight, with A as 1. `endings`, `equities` (in equilibrium) and `checked_down`
    (if nobody could bet) list the seats as OOP, IP, then the others.
    `ev_ip` is IP's equity as in AKQ: giving the pot up is 0, and taking it is 1.
    """

    regime: str
    required_equity: float | None
    bluffs: float | None
    call: float | None
    bubble_factor: float | None
    risk_premium: float | None
    endings: Mapping[str, Sequence[float]]
    equities: Sequence[float]
    checked_down: Sequence[float]
    air: float
    ev_ip: float | None

    @property
    def gains(self) -> list[float]:
        """Each seat's equity, less what it would be if nobody could bet."""
        return [after - before for after, before in zip(self.equities, self.checked_down, strict=True)]

    @property
    def ip_endings(self) -> list[float]:
        """IP's equity if it steals the pot, gives it up, is paid, or is caught."""
        return [equities[IP] for equities in self.endings.values()]

    @property
    def oop_endings(self) -> list[float]:
        """OOP's equity if it folds, wins the pot unopposed, pays off, or catches a bluff."""
        return [equities[OOP] for equities in self.endings.values()]

    def play(self, bluffs: float | None = None, call: float | None = None) -> RiverPlay:
        """The same river with other frequencies. One that is left out stays as in the equilibrium, and A bets."""
        bluffs = (self.bluffs or 0) if bluffs is None else bluffs
        allowed = say("a number from 0 to the air on hand, {air}", air=self.air)
        bluffs = number("bluffs", bluffs, allowed, lambda f: 0 <= f <= self.air)
        call = probability("call", (self.call or 0) if call is None else call)

        def equities(aces: float, air: float, calls: float) -> tuple[float, ...]:
            weights = 1 - aces + (aces + air) * (1 - calls), self.air - air, aces * calls, air * calls
            return _average(self.endings, weights, self.air)

        now = equities(1, bluffs, call)
        oop_best = max(equities(1, bluffs, calls)[OOP] for calls in (0, 1, call))
        ip_best = max(equities(aces, air, call)[IP] for aces in (0, 1) for air in (0, self.air, bluffs))
        return RiverPlay(now, (oop_best - now[OOP], ip_best - now[IP]))

    def table(self) -> Table:
        if self.required_equity is None or self.bluffs is None or self.call is None or self.bubble_factor is None:
            return Table((say("Result"),), [(say("Nothing is at stake: no ending changes anyone's prize."),)])
        rows = [
            (say("Equity K needs to call"), percent(self.required_equity)),
            (say("Bluffs per A"), f"{float(self.bluffs):.3f}"),
            (say("K calls"), percent(self.call)),
            (say("K's bubble factor"), f"{float(self.bubble_factor):.2f}"),
        ]
        return Table((say("Equilibrium"), say("Value")), rows)


def nuts_or_air(
    ip: float,
    oop: float,
    others: Iterable[float] = (),
    prizes: Iterable[float] | None = None,
    *,
    pot: float,
    bet: float,
    air: float = 1,
    ip_bounty: float = 0,
    oop_bounty: float = 0,
    cash_share: float = PROGRESSIVE,
    other_bounties: float | None = None,
    average_bounty: float | None = None,
) -> NutsOrAir:
    """Solve the river, in the regime "balanced", "always fold" or "nothing at stake".

    `ip` and `oop` are the stacks behind. IP holds A with weight 1 and bluffs with weight `air`.
    `others` are all the other stacks, at any table, within the limits of `icm`.
    With `prizes=None` the game is for chips. One Fraction among the arguments makes the result exact.
    The bounties count as in `table_push_fold`: one is won when a player who is all-in loses.

    >>> spot = nuts_or_air(ip=20, oop=20, others=[30, 30], prizes=[3, 2, 1, 0], pot=20, bet=Fraction(20))
    >>> spot.required_equity, spot.bluffs, spot.call
    (Fraction(17, 35), Fraction(17, 18), Fraction(71, 190))
    """
    spot = prize_spot(ip, oop, others, prizes, pot, air)
    bounties = non_negative("oop_bounty", oop_bounty), non_negative("ip_bounty", ip_bounty)
    watching = sum(map(bool, spot.others))
    heads = heads_of(bounties, cash_share, 2, spot.prizes, watching, other_bounties, average_bounty)
    return river_at(spot._replace(heads=heads), bet)


def river_at(spot: PrizeSpot, bet: float) -> NutsOrAir:
    if (bet := positive("bet", bet)) > spot.all_in:
        raise refusal(
            "bet must be at most the shorter stack, {all_in}, not {bet}", all_in=in_full(spot.all_in), bet=bet
        )
    spot = spot.counted_in(Fraction if spot.is_exact or isinstance(bet, Fraction) else float)
    bet, air = type(spot.pot)(bet), spot.air
    endings = FrozenDict(dict(zip(ENDINGS, spot.endings(bet), strict=True)))
    checked_down = _average(endings, [1, air, 0, 0], air)
    if not (play := spot.betting(bet)):
        unknown = None, None, None, None, None
        return NutsOrAir("nothing at stake", *unknown, endings, checked_down, checked_down, air, None)
    odds, bluffs, call, ev_ip = play
    regime, chip_odds = "always fold" if odds > air else "balanced", bet / (spot.pot + bet)
    required = odds / (1 + odds)
    premium = required - chip_odds / (1 + chip_odds)
    equities = _average(endings, [(1 + bluffs) * (1 - call), air - bluffs, call, bluffs * call], air)
    return NutsOrAir(
        regime, required, bluffs, call, odds / chip_odds, premium, endings, equities, checked_down, air, ev_ip
    )


def _average(endings: Mapping[str, Sequence[float]], weights: Sequence[float], air: float) -> tuple[float, ...]:
    by_seat = zip(*endings.values(), strict=True)
    return tuple(sum(w * u for w, u in zip(weights, seat, strict=True)) / (1 + air) for seat in by_seat)


def _example(others: list[float], air: float, ip: float = 20, oop: float = 20) -> dict[str, Any]:
    prizes = list(range(len(others) + 1, -1, -1))
    return {"ip": ip, "oop": oop, "others": others, "prizes": prizes, "pot": 20, "bet": 20, "air": air}


EXAMPLES: Mapping[str, Mapping[str, Any]] = {
    "1": _example([30, 30], air=1),
    "2": _example([30], air=1),
    "3": _example([30] * 4, air=1),
    "3′": _example([30] * 4, air=2),
    "4": _example([10, 50], air=2),
    "5": _example([30, 30], air=2, ip=45),
    "6": _example([30, 30], air=2, oop=45),
}
"""The seven spots that the chapters work through, as arguments of `nuts_or_air`."""

SIZING_SPOT = EXAMPLES["4"]
