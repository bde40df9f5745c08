"""A solution on a board, cut down to what a picture shows: one decision in sum, or a combination at a time."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, TypedDict, cast

from ..cards.board import live_range
from ..cards.range_entries import ANY_TWO
from ..cards.ranges import by_starting_hand
from ..notation import PLAYERS, Mix
from ..solver import Solution
from ..solver.holdem.card_results import CardDecision, mean
from ..solver.results.action_values import known

if TYPE_CHECKING:  # it needs NumPy
    from ..solver.holdem.card_deal import CardDeal

Part = tuple[float, list[float]]
"""Some hands' weight, and their frequency of each action."""


class Digest(TypedDict):
    """One decision, in rounded numbers that JSON can hold. The lists follow `actions`, and EVs are averages over the
    hands that take the action. A gain is None if the action, or all that it is compared with, has no EV.

    A starting hand's weight is 1 for the hand that is here most often per combination. A made hand's is its share.
    """

    line: str
    player: int
    reach: float
    actions: list[str]
    overall: list[float]
    over_first: list[float | None]
    over_next_best: list[float | None]
    starting_hands: dict[str, Part]
    made_hands: dict[str, Part]


def digest(solution: Solution, line: str) -> Digest:
    """The decision after `line`, which must be reached."""
    decision, values = cast(CardDecision, solution.strategy(line)), solution.action_values(line)
    arrivals = {hand: arrival for hand, arrival in decision.arrivals.items() if arrival > 0}
    overall, evs = decision.overall() or {}, {hand: known(values[hand]) for hand in arrivals}

    def part(hands: list[str], whole: float) -> Part:
        mix = decision.overall(hands) or {}
        return round(sum(map(arrivals.__getitem__, hands)) / whole, 4), [round(share, 3) for share in mix.values()]

    def edge(action: str, rivals: Iterable[str]) -> float | None:
        gain = mean(
            (arrivals[hand] * (decision[hand] or {})[action], own[action] - max(others))
            for hand, own in evs.items()
            if action in own and (others := [own[rival] for rival in rivals if rival in own])
        )
        return None if gain is None else round(gain, 4)

    live, by_start = by_starting_hand(live_range("range", ANY_TWO, decision.board)), by_starting_hand(arrivals)
    fullest = max(sum(map(arrivals.__getitem__, hands)) / len(live[name]) for name, hands in by_start.items())
    actions = list(overall)
    return Digest(
        line=decision.line,
        player=decision.player,
        reach=round(decision.reach, 5),
        actions=actions,
        overall=[round(share, 4) for share in overall.values()],
        over_first=[edge(action, actions[:1]) for action in actions],
        over_next_best=[edge(action, set(actions) - {action}) for action in actions],
        starting_hands={name: part(hands, fullest * len(live[name])) for name, hands in by_start.items()},
        made_hands={name: part(hands, decision.reach) for name, hands in decision.made_hands.items()},
    )


class Holder(NamedTuple):
    """A combination that gets to a decision. Its `evs` are in pots and count from there, so that a fold is 0.
    They leave out any action that has none.
    """

    hand: str
    weight: float
    equity: float
    mix: Mix
    evs: Mix


def deal_of(solution: Solution) -> "CardDeal":
    """It has the board and the ranges, already read."""
    return cast("CardDeal", solution.game.deal)


def range_at(solution: Solution, line: str, player: int) -> dict[str, float]:
    """Each combination's weight in a range, times how often its own play comes this way."""
    weights = deal_of(solution).ranges[player]
    return {hand: weights[hand] * share for hand, share in solution.reaches(line, PLAYERS[player]).items() if share}


def holders(solution: Solution, line: str) -> list[Holder]:
    """The strongest first. Equity is against the hands that the opponent has here."""
    decision, values, equities = solution.strategy(line), solution.action_values(line), solution.equities(line)
    spent = solution.game.tree.decisions[decision.line].stakes[decision.player]
    return [
        Holder(hand, weight, equities[hand] or 0.0, mix, {action: ev + spent for action, ev in known(evs).items()})
        for hand, weight in reversed(range_at(solution, line, decision.player).items())
        if (mix := decision[hand]) and (evs := values[hand])
    ]
