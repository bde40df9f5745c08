"""What every hand gains at every decision, given all the ranges. This needs NumPy."""

from collections.abc import Iterator
from itertools import chain, compress, groupby
from typing import NamedTuple

import numpy as np

from ...cards import HANDS
from ...cards.deck import SUITS
from ...cards.starting_hands import dealable
from ..prizes.clocks import SLOW_FIELD
from ..prizes.race import before_a_table
from ..prizes.race_counts import Grid
from .pots import IN_ALL, Pots, pot_results, showdown, worths_of
from .reads import DEALT, Indices, Reads
from .seating import Seating, Turn, seats_in

POTS_AT_ONCE = 16


class SeatTurns(NamedTuple):
    """One seat's turns, and where a fold and an all-in lead from each: among the next seat's, or the endings."""

    turns: slice
    folds: Indices
    all_ins: Indices


class Outlook(NamedTuple):
    gains: Grid
    """Turn × hand: what an all-in wins over a fold."""
    reads: Reads
    """Of the play that it was made from."""
    bunching: Grid
    """Turn × seat: the factor by which `reads.met` changes, given the earlier actions of all but this seat."""
    endings: Grid
    """Ending × seat: what it is worth, on average over the cards."""


class TableModel:
    """The game in which nobody may join a pot that has `most_in_pot` players, unless they have no choice.

    `turns` are in order of seat. An ending is the set of all who are all-in. A `play` is turn × hand.
    """

    def __init__(self, seating: Seating, most_in_pot: int) -> None:
        self.seating, self.most_in_pot = seating, most_in_pot
        self.turns: list[Turn] = []
        self.levels: list[SeatTurns] = []
        self.pots: list[Pots] = []
        groups = [0]
        for seat in seating.seats:
            turns = [Turn(seat, group) for group in groups]
            sides = [*zip(*map(self._after, turns), strict=True)]
            groups = sorted({*sides[0], *sides[1]})
            folds, all_ins = (np.searchsorted(groups, side) for side in sides)
            self.levels.append(SeatTurns(slice(len(self.turns), len(self.turns) + len(turns)), folds, all_ins))
            self.turns += turns
        self.endings = groups
        self.row = {turn: row for row, turn in enumerate(self.turns)}
        self._before = np.array([self._actions(*turn) for turn in self.turns])
        self._during = np.array([self._actions(len(self.levels), group) for group in groups])

    def is_shut(self, turn: Turn) -> bool:
        return turn.all_in.bit_count() >= self.most_in_pot and not self.seating.has_no_choice(turn)

    def rows_before(self, row: int) -> Indices:
        """The turns that lead to this one."""
        rows: Indices = self._before[row, : self.turns[row].seat] // 2
        return rows

    def _after(self, turn: Turn) -> tuple[int, int]:
        joined = turn.all_in | 1 << turn.seat
        if turn == Turn(self.seating.seats[-1], 0):
            return joined, joined
        return turn.all_in, turn.all_in if self.is_shut(turn) else joined

    def _actions(self, count: int, group: int) -> list[int]:
        """For each of the first `count` seats, twice the row of its turn, and 1 more if it is all-in. Then −1s."""
        taken = [2 * self.row[Turn(seat, group % (1 << seat))] + (group >> seat & 1) for seat in range(count)]
        return taken + [-1] * (len(self.levels) - count)

    def pricing(self, known: dict[tuple[tuple[int, ...], ...], Grid]) -> Iterator[None]:
        """Value the pots, a few at a time. `known` keeps them for a larger model of the same table."""
        stacks, prizes, others = self.seating.stacks, self.seating.prizes, self.seating.others
        if prizes and prizes[0] > prizes[-1] and len(others) > SLOW_FIELD:
            yield from (None for _ in before_a_table(stacks, others, prizes))
        for _, alike in groupby(sorted(self.endings, key=int.bit_count), int.bit_count):
            groups = [*alike]
            seats = tuple(tuple(sorted(seats_in(group), key=self.seating.playable.__getitem__)) for group in groups)
            if seats not in known:
                parts = []
                for start in range(0, len(seats), POTS_AT_ONCE):
                    some = (pot_results(self.seating, pot) for pot in seats[start : start + POTS_AT_ONCE])
                    parts.append(worths_of(self.seating, chain.from_iterable(some)))
                    yield
                known[seats] = np.concatenate(parts, axis=1).reshape(len(parts[0]), len(seats), -1, len(self.levels))
            endings = np.searchsorted(self.endings, groups)
            turns = np.take_along_axis(self._during[endings], np.array(seats), axis=1) // 2
            self.pots.append(Pots(endings, np.array(seats), turns, known[seats]))
        self._endings = np.empty((len(self.endings), len(self.levels)))
        self._values = np.empty((*self._endings.shape, len(HANDS)))

    def outlook(self, reads: Reads, largest: int | None = None, way: int = IN_ALL) -> Outlook:
        """Pots with more players than `largest` keep their values from the last call."""
        surplus = np.vstack([reads.surplus.reshape(2 * len(self.turns), -1), 0 * reads.surplus[0, :1]])
        for pots in self.pots:
            if largest is None or pots.seats.shape[1] <= largest:
                in_pot, chances = showdown(pots, way, reads, surplus[self._during[pots.endings]].sum(axis=1))
                self._endings[pots.endings] = np.einsum("pr,prs->ps", chances, pots.worths[way])
                self._values[pots.endings] = self._endings[pots.endings, :, None]
                self._values[pots.endings[:, None], pots.seats] = in_pot

        # Each card of a rank that an earlier seat holds is one of the four that this seat's range needs.
        clash = np.einsum("tsr,tr->ts", surplus[self._before], reads.surplus[:, 1]) / len(SUITS)
        bunching = np.exp(clash - clash.sum(axis=1, keepdims=True))
        gains, values = np.empty_like(reads.met), self._values
        for seat, (turns, folds, all_ins) in reversed([*enumerate(self.levels)]):
            gains[turns] = values[all_ins, seat] - values[folds, seat]
            values, change = values[folds, :seat], values[all_ins, :seat]
            change -= values
            change *= reads.met[turns, None]
            change *= bunching[turns, :seat, None]
            values += change
        return Outlook(gains, reads, bunching, self._endings.copy())

    def reach(self, all_in: Grid) -> tuple[Grid, Grid]:
        """The chance of each turn and of each ending, by hand, if seats are `all_in` that often."""
        chances, reached = np.ones((1, len(HANDS))), []
        for turns, folds, all_ins in self.levels:
            reached.append(chances)
            chances = np.zeros((max(folds.max(), all_ins.max()) + 1, len(HANDS)))
            chances[folds] += reached[-1] * (1 - all_in[turns])
            chances[all_ins] += reached[-1] * all_in[turns]
        return np.concatenate(reached), chances

    def faced(self, outlook: Outlook) -> Grid:
        """Turn × hand: the chance that the seat is dealt this hand, and has this turn."""
        chances: Grid = self.reach(np.minimum(1, outlook.reads.met * outlook.bunching[:, -1:]))[0] * DEALT
        return chances

    def possible(self, play: Grid) -> tuple[Grid, Grid]:
        """Turn × 1: whether the way there is open. Turn × hand: whether the ranges on it leave the hand in the deck.

        An all-in with no hand closes the way, since all that follows depends on its range. A fold that no hand makes
        says little about the cards, so it closes the way only if the rules forbid it.
        """
        taken = np.stack([play < 1, play > 0], axis=1).reshape(-1, len(HANDS))
        is_open = np.ravel([[not self.seating.has_no_choice(turn), play[row].any()] for turn, row in self.row.items()])
        before = [[action for action in actions if action >= 0] for actions in self._before.tolist()]
        ranges = {action: [*compress(HANDS, taken[action].tolist())] for action in {*chain.from_iterable(before)}}
        in_deck = np.ones_like(play)
        for row, actions in enumerate(before):
            if len(left := dealable(ranges[action] for action in actions if ranges[action])) < len(HANDS):
                in_deck[row] = [hand in left for hand in HANDS]
        return np.array([[is_open[actions].all()] for actions in before]), in_deck

    def equities(self, play: Grid, outlook: Outlook) -> list[float]:
        """Each seat knows its own cards, and so has its own idea of how likely each ending is. Taking their mean
        makes the equities add up.
        """
        chances = np.zeros(len(self.endings))
        for seat, level in enumerate(self.levels):
            all_in = np.minimum(1, outlook.reads.met * outlook.bunching[:, seat, None])
            all_in[level.turns] = play[level.turns]
            chances += np.einsum("eh,h->e", self.reach(all_in)[1], DEALT) / len(self.levels)
        return [*map(float, np.einsum("e,es->s", chances, outlook.endings))]
