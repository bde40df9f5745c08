"""A league at AKQ or Kuhn poker. In both there is one size, and nobody may raise. The pot is 1."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

ByCard = Mapping[str, float]


class Style(NamedTuple):
    """How one player plays both seats. As OOP a card `leads`, or checks and then `defends` by calling. As IP it `bets`
    after a check, and `calls` a lead. A card that is left out never does.
    """

    leads: ByCard
    defends: ByCard
    bets: ByCard
    calls: ByCard


class OneBet(NamedTuple):
    """The `deals` are equally likely, and each is OOP's card and IP's. The bet is `b`."""

    deals: Sequence[str]
    b: float
    oop_may_lead: bool

    def ev_ip(self, oop: Style, ip: Style) -> float:
        """
        >>> AKQ.ev_ip(EQUILIBRIA[AKQ], EQUILIBRIA[AKQ])
        0.75
        """
        return sum(self._in_deal(deal, oop, ip) for deal in self.deals) / len(self.deals)

    def _in_deal(self, deal: str, oop: Style, ip: Style) -> float:
        first, second = deal[0], deal[1]
        wins = "JQKA".index(second) > "JQKA".index(first)
        called = 1 + self.b if wins else -self.b
        defends, bets = oop.defends.get(first, 0), ip.bets.get(second, 0)
        after_a_check = (1 - bets) * wins + bets * (defends * called + 1 - defends)
        leads = oop.leads.get(first, 0)
        return leads * ip.calls.get(second, 0) * called + (1 - leads) * after_a_check

    def exploitability(self, style: Style) -> float:
        """What a best response wins from it, on average over both seats. Each card picks its own best plan."""

        def results(card: str, seat: int) -> list[float]:
            leads = (0, 1) if self.oop_may_lead else (0,)
            plans = [Style({card: lead}, {card: go}, {card: go}, {card: lead}) for lead in leads for go in (0, 1)]
            pairs = [(style, plan) if seat else (plan, style) for plan in plans]
            return [sum(self._in_deal(deal, *pair) for deal in self.deals if deal[seat] == card) for pair in pairs]

        as_ip = sum(max(results(card, 1)) for card in "JQKA")
        as_oop = sum(min(results(card, 0)) for card in "JQKA")
        return (as_ip - as_oop) / len(self.deals) / 2

    def winnings(self, styles: Sequence[Style]) -> list[float]:
        """What each wins a hand when it plays all of the others, equally often from each seat.

        That is its result against their blend. Nobody wins from itself, so the blend may as well have everyone in it.
        """
        field, count = _blend(styles), len(styles)
        return [(self.ev_ip(field, own) - self.ev_ip(own, field)) / 2 * count / (count - 1) for own in styles]


def _blend(styles: Sequence[Style]) -> Style:
    """One of these players, drawn at random. A player's defence counts only as often as that player checks."""

    def mean(part: Sequence[ByCard]) -> ByCard:
        return {card: sum(own.get(card, 0) for own in part) / len(part) for card in "JQKA"}

    leads, _, bets, calls = map(mean, zip(*styles, strict=True))
    defended = mean([{card: (1 - own.leads.get(card, 0)) * x for card, x in own.defends.items()} for own in styles])
    return Style(leads, {card: x and x / (1 - leads[card]) for card, x in defended.items()}, bets, calls)


AKQ = OneBet(("KA", "KQ"), 1, oop_may_lead=False)
KUHN = OneBet(("JQ", "JK", "QJ", "QK", "KJ", "KQ"), 0.5, oop_may_lead=True)
EQUILIBRIA = {
    AKQ: Style({}, {"K": 1 / 2}, {"A": 1, "Q": 1 / 2}, {}),
    # Kuhn poker has a line of them, and this is its middle.
    KUHN: Style({"K": 1 / 2, "J": 1 / 6}, {"K": 1, "Q": 1 / 2}, {"K": 1, "J": 1 / 3}, {"K": 1, "Q": 1 / 3}),
}
