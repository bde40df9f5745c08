"""Watch two players learn a game, a round at a time. `solve` runs the same rounds on a board, out of sight."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any

from ...checks import refusal
from ...frozen import FrozenDict
from ...language import say
from ...notation import IP, OOP, Mix, Strategy
from ..arguments import read_fixed
from ..game import Game, clock_for, require_game
from ..plan import Fixed
from ..results.solution import Solution, measure
from .tricks import FORMS_OF_CFR, Tricks

REPLIES_TO_AVERAGE = {"best replies": False, "fictitious play": True}

Arrays = Mapping[str, Any]
"""Line → an array of hand × action."""


@dataclass(frozen=True, eq=False)
class Round:
    """One round of self-play, with its `number` from 1. Nothing is measured until you ask for it."""

    number: int
    _game: Game = field(repr=False)
    _locks: Fixed = field(repr=False)
    _current: Arrays = field(repr=False)
    _average: Arrays = field(repr=False)
    _regrets: Arrays = field(repr=False)

    @cached_property
    def current(self) -> Solution:
        """What the players do in this round."""
        return self._measured(self._current)

    @cached_property
    def average(self) -> Solution:
        """Their average play, up to and including this round."""
        return self._measured(self._average)

    @cached_property
    def mixes(self) -> Mapping[str, Mapping[str, Mix]]:
        """The current play as line → hand → action → frequency, even where a hand never gets."""
        return FrozenDict({line: self._by_hand(line, self._current) for line in self._game.tree.decisions})

    @cached_property
    def regrets(self) -> Mapping[str, Mapping[str, Mix]]:
        """Line → hand → action → the regret from the earlier rounds, in pots. Only the forms of CFR have any."""
        return FrozenDict({line: self._by_hand(line, self._regrets) for line in self._game.tree.decisions})

    def _by_hand(self, line: str, arrays: Arrays) -> Mapping[str, Mix]:
        node = self._game.tree.decisions[line]
        by_hand = zip(self._game.deal.hands[node.player], arrays[line].tolist(), strict=True)
        return FrozenDict({hand: FrozenDict(zip(node.children, own, strict=True)) for hand, own in by_hand})

    def _measured(self, arrays: Arrays) -> Solution:
        with clock_for(self._game, say("Measuring")):
            plan = arrays if self._game.board else {line: mixes.tolist() for line, mixes in arrays.items()}
            return measure(self._game, plan, self._locks, stated=(OOP, IP))


def self_play(game: Game, method: str | Tricks = "library", *, locks: Strategy | None = None) -> Iterator[Round]:
    """The rounds of a learning method, without end. In round 1 every hand mixes its actions evenly.

    The `method` is "best replies", "fictitious play", "cfr" (regret matching at each decision), "cfr+", `Tricks` of
    your own, or by default "library", which `solve` runs on a board.
    Of tied replies a hand takes the most passive. The `locks` are as in `solve`.

    >>> from toypoker.solver import River
    >>> for played in self_play(River({"K": 1}, {"A": 1, "Q": 1}, stack=1, ip_bets=[0.5]), "cfr"):
    ...     if played.average.exploitability < 0.01:
    ...         break
    >>> played.number, round(played.average.ev_ip, 2)
    (162, 0.67)
    """
    from .cfr import DiscountedCFR, Replying  # only now is NumPy needed

    tree, deal = require_game(game).tree, game.deal
    fixed = read_fixed(tree, deal, "locks", {} if locks is None else locks)
    name = method.strip().lower() if isinstance(method, str) else ""
    if name in REPLIES_TO_AVERAGE:
        learner: DiscountedCFR = Replying(tree, deal, fixed, REPLIES_TO_AVERAGE[name])
    elif isinstance(tricks := FORMS_OF_CFR.get(name, method), Tricks):
        learner = DiscountedCFR(tree, deal, fixed, float, tricks)
    else:
        methods = [*REPLIES_TO_AVERAGE, *FORMS_OF_CFR]
        raise refusal("method must be one of {methods} or a Tricks, not {method!r:.60}", methods=methods, method=method)

    def rounds() -> Iterator[Round]:  # apart, so that bad arguments are refused at once
        for number in count(1):
            current, regrets = learner.state()
            yield Round(number, game, fixed, current, learner.plan(0.0) if number > 1 else current, regrets)
            learner.play_round()

    return rounds()
