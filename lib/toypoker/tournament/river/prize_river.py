"""A river of nuts or air before its size is chosen: what each size leads to, and what each ending is worth."""

from collections.abc import Iterable
from fractions import Fraction
from operator import add
from typing import Any, NamedTuple

from ...checks import each, non_negative, positive, refusal
from ...notation import IP, OOP
from ...progress import with_a_bar
from ..prizes.chip_model import icm, needs_the_race
from ..prizes.clocks import paid_places
from ..prizes.duels import Gain, duel
from ..prizes.heads import Heads
from ..prizes.seats import prize_ladder


class Betting(NamedTuple):
    """The equilibrium at one size. `odds` are a call's risk over its reward: the bluffs per A that it needs."""

    odds: float
    bluffs: float
    call: float
    ev_ip: float


class PrizeSpot(NamedTuple):
    """With no `prizes` it is for chips. An empty stack among the `others` went out earlier, and takes no place.

    The `heads` at the table are OOP's and IP's.
    """

    ip: float
    oop: float
    pot: float
    air: float
    others: tuple[float, ...]
    prizes: tuple[float, ...]
    heads: Heads = Heads()

    @property
    def all_in(self) -> float:
        return min(self.ip, self.oop)

    @property
    def is_exact(self) -> bool:
        return any(isinstance(x, Fraction) for x in (*self[:4], *self.others, *self.prizes, *self.heads.amounts))

    def counted_in(self, kind: Any) -> "PrizeSpot":
        ip, oop, pot, air = map(kind, self[:4])
        others, prizes = tuple(map(kind, self.others)), tuple(map(kind, self.prizes))
        return PrizeSpot(ip, oop, pot, air, others, prizes, self.heads.counted_in(kind))

    def betting(self, bet: float) -> Betting | None:
        """None if nothing is at stake."""
        if self.prizes and self.prizes[0] == self.prizes[-1] and not self.heads.unpaid:
            return None
        ip, oop, pot, air, *_ = self
        gain, kind = self._gain(), type(pot)
        risk, reward = gain(oop - bet, bet), gain(oop, pot + bet)
        caught, steal, paid = gain(ip - bet, bet), gain(ip, pot), gain(ip + pot, bet)
        share = (ip + oop + pot) / self._chips()
        reward, head = reward + self.heads.gain(IP, share) * (bet == ip), self.heads.gain(OOP, share) * (bet == oop)
        if not reward or not steal:
            raise refusal("ip or oop is so safe that floats cannot tell the endings apart")
        if (odds := kind(risk / reward)) > air:
            return Betting(odds, air, kind(0), kind(1))
        # Air is indifferent, so it gets nothing. A gets the pot, and when K calls the bet, and perhaps K's head.
        ev_ip = min(1, (1 + paid / (steal + caught)) / (1 + air)) + head / (steal + caught) / (1 + air)
        return Betting(odds, odds, kind(steal / (steal + caught)), kind(ev_ip))

    def endings(self, bet: float) -> list[tuple[float, ...]]:
        """The equities of OOP, IP and the others, if IP steals the pot, gives it up, is paid, or is caught."""
        ip, oop, pot, *_ = self
        pairs = [(oop, ip + pot), (oop + pot, ip), (oop - bet, ip + pot + bet), (oop + pot + bet, ip - bet)]
        if not self.prizes:
            return [(*pair, *self.others) for pair in pairs]
        alive, floor, paid = self._alive(), self.prizes[-1], paid_places(self.prizes)
        if needs_the_race([self.ip, self.oop, *alive], paid):
            from ..prizes.race import race_equities

            gain, steps = self._prize_gain(), race_equities(alive, [p - floor for p in self.prizes[:paid]], pairs)
            onlookers: list[list[float]] = with_a_bar(steps, True, "ICM")
            above = ([gain(0, oop), gain(0, ip), *rest] for (oop, ip), rest in zip(pairs, onlookers, strict=True))
            found = [iter([floor + equity for equity in equities]) for equities in above]
        else:
            found = [iter(icm([*pair, *alive], self.prizes)) for pair in pairs]
        prizes = [[next(worth) if stack else stack for stack in (1, 1, *self.others)] for worth in found]
        chips = self._chips()
        return [tuple(map(add, worth, self._bounties(pair, chips))) for worth, pair in zip(prizes, pairs, strict=True)]

    def _bounties(self, pair: tuple[float, float], chips: float) -> list[float]:
        knockouts = {seat: [1 - seat] for seat in (OOP, IP) if not pair[seat]}
        return self.heads.worth([*pair, *self.others], chips, knockouts)

    def _chips(self) -> float:
        return self.ip + self.oop + self.pot + sum(self.others)

    def _alive(self) -> tuple[float, ...]:
        return tuple(filter(None, self.others))

    def _gain(self) -> Gain:
        in_prizes, per_chip = self._prize_gain(), self.heads.unpaid / self._chips()
        return lambda stack, won: in_prizes(stack, won) + per_chip * won

    def _prize_gain(self) -> Gain:
        return duel(self.ip + self.oop + self.pot, self._alive(), self.prizes) if self.prizes else lambda _, won: won


def prize_spot(
    ip: float, oop: float, others: Iterable[float], prizes: Iterable[float] | None, pot: float, air: float
) -> PrizeSpot:
    oop, ip, pot, air = non_negative("oop", oop), non_negative("ip", ip), positive("pot", pot), non_negative("air", air)
    bystanders = tuple(each("others", others, non_negative))
    pay = () if prizes is None else tuple(prize_ladder(prizes, players=2 + sum(stack > 0 for stack in bystanders)))
    return PrizeSpot(ip, oop, pot, air, bystanders, pay)
