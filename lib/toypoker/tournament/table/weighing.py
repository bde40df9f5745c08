"""One hand at one turn, with no more rounds than it takes to tell that its action was right. This needs NumPy.

Only a right action is ever cut short. Any other gets the whole solve, and so the numbers of `table_push_fold`.
"""

from collections import deque
from collections.abc import Generator, Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from ...cards import HANDS
from ...language import say
from ...progress import Progress
from .fictitious_play import Rounds
from .model import TableModel
from .pots import IN_ALL, IN_CHIPS, IN_HEADS
from .reads import DEALT
from .seating import Seating, Turn
from .settling import Settled, bounty_gains_of, until_settled

USUAL_ERRORS = 2
"""A gain may be out by so many times the model's usual error."""
LATEST, EARLY = 8, {16: 3, 20: 2, 24: 1}
"""An action is plainly right once so many of the latest rounds agree on it. Early on, it takes a wider margin."""
AT_A_GLANCE, MARGIN = 0.01, 0.004
"""By how much they must agree, as a share of all that the seat can win or lose: in the small game, and in the whole.
Facing an all-in the first is doubled, since that range is not the whole game's.
"""
NARROW, WIDE_MARGIN = 0.08, 0.06
"""An all-in with under that share of hands still changes much from round to round, so only a far clearer fold to it
is plain.
"""
NEARLY_ALWAYS = 0.95
HARDLY_CALLED = 1e-3
"""Big blinds that showdowns can swing."""


class Weight(NamedTuple):
    """`gain` is what an all-in wins over a fold, give or take `error`, and the solver makes it so `often`.

    `equities` are those of a `Verdict`.
    """

    gain: float
    error: float
    often: float
    equities: tuple[float, ...]


class _Watch:
    """It is `sure` once the rounds show that the action is right."""

    def __init__(self, turn: Turn, hand: int, goes_in: bool, margin: float) -> None:
        self.turn, self.hand, self.sign, self.margin = turn, hand, 1 if goes_in else -1, margin
        self.count, self.leads, self.sure = 0, deque[float](maxlen=LATEST), False

    def __call__(self, rounds: Rounds) -> None:
        model, self.count = rounds.model, self.count + 1
        if (row := model.row.get(self.turn)) is None or not rounds.free[row]:
            return
        self.leads.append(self.sign * rounds.gains[row, self.hand])
        if self.count < min(EARLY) or self.count % 4 or len(self.leads) < LATEST:
            return
        all_ins = [earlier for earlier in model.rows_before(row) if self.turn.all_in >> model.turns[earlier].seat & 1]
        if (rounds.play[all_ins].max(axis=1) < NEARLY_ALWAYS).any():
            return  # that all-in may yet die out, and then there is nothing to judge
        swing = np.ptp(model.pots[1].worths[IN_ALL, ..., self.turn.seat])
        is_narrow = (rounds.play[all_ins] @ DEALT < NARROW).any()
        margin = (WIDE_MARGIN if is_narrow else self.margin) * EARLY.get(self.count, 1)
        if (lead := min(self.leads) - np.ptp(self.leads) / 2 - margin * swing) > 0:
            self.sure = lead > rounds.corrections.model_errors(rounds.play)[row]


def weighing(
    seating: Seating, turn: Turn, cards: str, goes_in: bool | None
) -> Generator[Progress, None, dict[str, Weight] | None]:
    """The weights of all hands at this turn, or None if that action with these cards is plainly right.

    With no action to test, the table is always solved in full. So it is for a call, whose price is worth knowing.
    """
    goes_in = None if goes_in and turn.all_in else goes_in
    hand = HANDS.index(cards)
    margins = AT_A_GLANCE * (2 if turn.all_in else 1), MARGIN
    glance, watch = (_Watch(turn, hand, bool(goes_in), margin) for margin in margins)
    first = _glancing(seating, glance) if goes_in is False and not seating.heads.unpaid else ()
    for step in chain(first, until_settled(seating, {}, watch)):
        if goes_in is not None and (glance.sure or watch.sure):
            return None
        if isinstance(step, Settled):
            return weights_at(step, turn)
        yield step
    raise AssertionError("the last step is the result")


def _glancing(seating: Seating, watch: _Watch) -> Iterator[Progress]:
    """The game in which nobody may overcall is far smaller. It flatters an all-in, so it can only clear a fold.

    With bounties not even that, since a crowded pot has more heads in it.
    """
    model, begun = TableModel(seating, max(2, watch.turn.all_in.bit_count() + 1)), Progress(0.0, say("a first look"))
    yield from (begun for _ in model.pricing({}))
    rounds = Rounds(model, {}, None)
    for _ in range(max(EARLY)):
        rounds.play_round(None)
        watch(rounds)
        yield begun
        if watch.count > LATEST and max(watch.leads, default=0) <= 0:
            return  # it will not clear this one


def weights_at(settled: Settled, turn: Turn) -> dict[str, Weight]:
    """For each hand that the solved table has at this turn."""
    rounds, now, reached, in_deck = settled
    row = rounds.model.row.get(turn)
    if row is None or not (rounds.free[row] and reached[row]):
        return {}
    gains, play, corrections = now.outlook.gains[row], now.play[row], rounds.corrections
    usual = corrections.model_errors(now.play)[row] * np.sqrt(corrections.unsure[row])
    # What the solved range itself gives up with any hand shows how far it is from settled.
    unsettled = (np.maximum(gains * (play < 1), -gains * (play > 0)) * in_deck[row]).max()
    numbers = gains.tolist(), np.maximum(USUAL_ERRORS * usual, unsettled).tolist(), play.tolist()
    weights = map(Weight, *numbers, _equities(settled, row))
    return {hand: weight for hand, weight, is_dealt in zip(HANDS, weights, in_deck[row], strict=True) if is_dealt}


def _equities(settled: Settled, row: int) -> Iterator[tuple[float, ...]]:
    """A gain is the swing between losing and winning every showdown, times the equity beyond what is needed."""
    rounds, outlook = settled.rounds, settled.now.outlook
    model, seating, (seat, all_in) = rounds.model, rounds.model.seating, rounds.model.turns[row]
    often = np.minimum(1, outlook.reads.met * outlook.bunching[:, seat, None])
    for made in *model.rows_before(row), row:
        often[made] = (all_in | 1 << seat) >> model.turns[made].seat & 1
    chances = model.reach(often)[1]
    worths = [(pots.worths[..., seat], chances[pots.endings]) for pots in model.pots]
    all_swings = np.sum([np.ptp(worth, axis=2) @ chance for worth, chance in worths], axis=0)
    worsts = np.sum([worth[IN_CHIPS].min(axis=1) @ chance for worth, chance in worths], axis=0)
    gains, of_bounties = outlook.gains[row], bounty_gains_of(rounds, outlook.reads)[row]
    in_chips = model.outlook(outlook.reads, way=IN_CHIPS).gains[row] if seating.prizes else gains
    for hand, swings in enumerate(all_swings.T):
        if swings[IN_CHIPS] < HARDLY_CALLED or swings[IN_ALL] <= rounds.no_gain:
            yield ()
            continue
        for_chips = (seating.playable[seat] - seating.posted[seat] - worsts[hand]) / swings[IN_CHIPS]
        equity = for_chips + in_chips[hand] / swings[IN_CHIPS]
        needed, for_prizes = equity - gains[hand] / swings[IN_ALL], for_chips
        if (swing := swings[IN_ALL] - swings[IN_HEADS]) > rounds.no_gain:
            for_prizes = equity - (gains[hand] - of_bounties[hand]) / swing
        yield (*map(float, (equity, needed, for_prizes, for_chips)),)
