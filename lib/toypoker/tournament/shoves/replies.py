"""Heads-up push/fold against a known range: what each hand is worth, and the best reply. No LP is involved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import mul

from ...cards import HANDS, combos
from ...cards.preflop import BOARDS_PER_MATCHUP, showdowns
from ...cards.ranges import Range, frequencies, share_of_deals
from ...checks import number, refusal
from ...frozen import FrozenDict
from ...language import say
from ...tables import PrintsAsTable, Table, percent, signed

OTHER_COMBOS = 1225  # 50 choose 2
MAX_STACK = 1_000


def checked_stack(stack: float) -> float:
    allowed = say("a number of big blinds above 0 and at most {max_stack:,}", max_stack=MAX_STACK)
    return float(number("stack", stack, allowed, lambda s: 0 < s <= MAX_STACK))


def blinds(stack: float, ante: float, small_blind: float = 0.5) -> tuple[float, float, float]:
    """The stack, and what each player loses by folding: a blind and the ante, or all that they have."""
    chips = checked_stack(stack)
    # An ante as large as the stack is most likely in chips, or in percent.
    allowed = say("a number of big blinds from 0 to 1, or any larger one below the stack")
    ante = float(number("ante", ante, allowed, lambda a: 0 <= a <= 1 or 1 < a < chips))
    small = number("small_blind", small_blind, say("a share of the big blind from 0 to 1"), lambda x: 0 <= x <= 1)
    return chips, min(chips, float(small) + ante), min(chips, 1 + ante)


@cache
def matchups() -> tuple[Sequence[Sequence[float]], Sequence[Sequence[float]]]:
    """For each hand and each opposing hand: the chance of meeting it, and of meeting and beating it less losing to it.

    The counts leave out deals in which both would hold the same card, so card removal is built in.
    """
    meets, leads = [], []
    for hand in HANDS:
        deals, counts = combos(hand) * OTHER_COMBOS * BOARDS_PER_MATCHUP, [showdowns(hand, other) for other in HANDS]
        meets.append([sum(count) / deals for count in counts])
        leads.append([(count.wins - count.losses) / deals for count in counts])
    return meets, leads


@dataclass(frozen=True, repr=False)
class Reply(PrintsAsTable):
    """The best reply of the player in `seat`. All amounts are that player's net big blinds.

    `gains` is each hand's EV of shoving (or, facing a shove, of calling) less that of folding. `play` is 1 for the
    hands that gain and 0 for the rest, and `value` is what that wins a hand. `faced` is how often each hand has
    the decision at all.
    """

    seat: str
    value: float
    play: Mapping[str, float]
    gains: Mapping[str, float]
    faced: Mapping[str, float]

    def worth(self, play: Range) -> float:
        """What another range wins a hand, against the same opponent."""
        other = frequencies("play", play)
        lost = {hand: (self.play[hand] - other.get(hand, 0)) * self.faced[hand] * self.gains[hand] for hand in HANDS}
        return self.value - share_of_deals(lost)

    def table(self) -> Table:
        rows = [
            (
                say("Shoves") if self.seat == "SB" else say("Calls"),
                say("{share} of hands", share=percent(share_of_deals(self.play), 2)),
            ),
            (say("Wins"), say("{value}bb a hand", value=signed(self.value, 4))),
        ]
        return Table((say("Best reply of the {seat}", seat=self.seat), say("Value")), rows)


def best_reply(stack: float, *, shove: Range | None = None, call: Range | None = None, ante: float = 0) -> Reply:
    """The big blind's best reply to a `shove` range, or the small blind's to a `call` range. Give one of the two.

    A range is text such as "22+,A2s+,KQo:0.5", or maps hands to frequencies.

    >>> reply = best_reply(10, call={"AA": 1})
    >>> round(reply.gains["72o"], 2), reply.play["72o"]
    (1.46, 1.0)
    """
    if (shove is None) == (call is None):
        raise refusal("give the opponent's range as either shove or call, not both or neither")
    chips, small, big = blinds(stack, ante)
    theirs = frequencies("call", call) if shove is None else frequencies("shove", shove)  # type: ignore[arg-type]
    weights = [theirs.get(hand, 0.0) for hand in HANDS]
    gains, faced, folding = {}, {}, {}
    for hand, meets, leads in zip(HANDS, *matchups(), strict=True):
        met, won = sum(map(mul, meets, weights)), chips * sum(map(mul, leads, weights))
        if shove is None:
            faced[hand], folding[hand] = 1.0, -small
            gains[hand] = (1 - met) * big + won + small
        else:
            faced[hand], folding[hand] = met, (1 - met) * small - met * big
            gains[hand] = won / met + big if met else 0.0
    value = share_of_deals({hand: folding[hand] + faced[hand] * max(0, gains[hand]) for hand in HANDS})
    play = FrozenDict({hand: float(gain > 0) for hand, gain in gains.items()})
    return Reply("SB" if shove is None else "BB", value, play, FrozenDict(gains), FrozenDict(faced))


def shove_endings(hand: str, calls: Mapping[str, float]) -> tuple[float, float, float]:
    """The chances that a shove steals the blinds, wins a showdown and loses one. A tie is half of each of the last."""
    every = sum(showdowns(hand))
    called = sum(share * sum(showdowns(hand, other)) for other, share in calls.items()) / every
    won = sum(share * (ends := showdowns(hand, other)).equity * sum(ends) for other, share in calls.items()) / every
    return max(0, 1 - called), won, called - won
