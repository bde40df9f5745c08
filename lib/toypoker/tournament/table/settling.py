"""Play rounds until the regrets say that a table has settled, and real cards agree. This needs NumPy.

With three or more players nothing promises that fictitious play settles, so it is measured as it goes.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ...language import say
from ...progress import Progress, stage
from ..prizes.race_counts import Grid
from .fictitious_play import Locks, Rounds, Tidied
from .model import TableModel
from .pots import IN_HEADS
from .reads import Reads
from .results import Decisions, TablePushFold
from .seating import Seating, Turn

ALWAYS_ROOM, FIRST_CROWD, TOO_OFTEN_FULL = 6, 4, 1e-3
"""At a larger table a pot has room for four at first, and for one more whenever it turns someone away this often."""
CHECK_EVERY, FEWEST_ROUNDS, USUAL_ROUNDS, MANY_ROUNDS, MOST_ROUNDS = 10, 40, 300, 1500, 6000
LARGE_POTS_EVERY = 5
"""Pots of four or more cost the most to value, and matter the least."""
SETTLED = 1e-3
"""Big blinds a hand. Past the usual rounds a regret of half this will do, and past many rounds all of it."""
STEPS = 20, 100, 1000
"""Ranges are rounded to 5%, or more finely if that is what keeps them from settling."""


def tolerance(seats: int) -> float:
    """In big blinds a hand. Small tables are quick, and the model is closer to real cards."""
    return min(2e-5 * 2.0 ** (seats - 2), 5e-4)


class Settled(NamedTuple):
    """`reached` and `in_deck` are those of `TableModel.possible`."""

    rounds: Rounds
    now: Tidied
    reached: Grid
    in_deck: Grid


def settling(seating: Seating, locks: Locks) -> Iterator[Progress | TablePushFold]:
    """A little at a time, so that the caller may stop or attend to something else. The last step is the result."""
    yield _solved(*(yield from stage(until_settled(seating, locks), 0, 1)))


def until_settled(
    seating: Seating, locks: Locks, watch: Callable[[Rounds], None] = lambda _: None
) -> Iterator[Progress | Settled]:
    """`watch` sees every round."""
    seats, bb = len(seating.stacks), seating.big_blind_worth
    aim, room = tolerance(seats) * bb, seats if seats <= ALWAYS_ROOM else FIRST_CROWD
    known: dict[Any, Grid] = {}
    rounds, so_far, count = None, Progress(0.0, say("valuing every way that the hand can end")), 0
    while True:
        if not rounds or rounds.model.most_in_pot < room:
            model = TableModel(seating, room)
            yield from (so_far for _ in model.pricing(known))
            rounds, last = Rounds(model, locks, rounds), max(FEWEST_ROUNDS, count + 2 * CHECK_EVERY)
        for step in range(CHECK_EVERY):
            yield so_far
            rounds.play_round(3 if step % LARGE_POTS_EVERY else None)
            watch(rounds)
        count += CHECK_EVERY
        if count < last and (room >= seats or count == CHECK_EVERY):
            continue  # it may not end yet, and needs no more room
        enough = SETTLED * bb / (2 if count < MANY_ROUNDS else 1)
        for steps in STEPS[: 1 if count < USUAL_ROUNDS else None]:
            if close := (now := rounds.tidied(steps)).regret <= enough:
                break
        if max(rounds.by_seat(now.faced * rounds.shut)) > TOO_OFTEN_FULL:
            room += 1
        elif count >= last and (now.unrest <= aim or (count >= USUAL_ROUNDS and close) or count >= MOST_ROUNDS):
            reached, in_deck = model.possible(now.play)
            choices = now.faced * reached * in_deck * rounds.free
            for near in rounds.corrections.dealing(now.play, now.outlook.gains, choices):
                last = count + 2 * CHECK_EVERY
                yield (so_far := Progress(max(so_far.done, 0.8 * near), say("dealing real cards to the close hands")))
            if count >= last:
                yield Settled(rounds, now, reached, in_deck)
                return
        # Regret falls about as the cube of the rounds.
        done = min(count / (last + CHECK_EVERY), max(count / USUAL_ROUNDS, (aim / max(aim, now.unrest)) ** (1 / 3)))
        so_far = Progress(max(so_far.done, min(done, 0.95)), say("regret {regret:.4f}bb", regret=now.regret / bb))


def bounty_gains_of(rounds: Rounds, reads: Reads) -> Grid:
    """What the same play would gain with no prizes. Real cards correct only the sum, so that is shared by the money."""
    seating = rounds.model.seating
    if not seating.heads.unpaid:
        return np.zeros_like(rounds.play)
    share = replace(seating, prizes=(0.0,)).big_blind_worth / seating.big_blind_worth
    return rounds.model.outlook(reads, way=IN_HEADS).gains + share * rounds.corrections.offsets


def _solved(rounds: Rounds, now: Tidied, reached: Grid, in_deck: Grid) -> TablePushFold:
    model, play, possible = rounds.model, now.play.copy(), reached * in_deck
    rows = {turn: row for turn, row in model.row.items() if not rounds.shut[row]}
    for (seat, all_in), row in rows.items():
        # Aces cannot be behind two pairs of aces. If a caller has strayed, they play as against the shove alone.
        if rounds.free[row] and all_in.bit_count() > 1:
            play[row] = np.where(in_deck[row], play[row], play[model.row[Turn(seat, all_in & -all_in)]])
    of_bounties = bounty_gains_of(rounds, now.outlook.reads)
    gains, bounty_gains = np.where(possible, [now.outlook.gains, of_bounties], np.array(None)).tolist()
    decisions = Decisions(rows, play.tolist(), gains, bounty_gains, (now.faced * possible).sum(axis=1).tolist())
    equities, regrets = model.equities(now.play, now.outlook), rounds.by_seat(now.lost)
    settled = now.regret <= SETTLED * model.seating.big_blind_worth and rounds.corrections.finished
    return TablePushFold(model.seating, (*equities,), (*regrets,), model.most_in_pot, settled, decisions)
