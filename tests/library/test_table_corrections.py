"""Where the table's model is not good enough, the solver deals cards. `deal_out` deals its own, in another way."""

import numpy as np
import pytest

from support import close
from toypoker.cards import HANDS
from toypoker.checks import InputWarning
from toypoker.tournament import best_reply, deal_out, table_push_fold
from toypoker.tournament.table import correcting
from toypoker.tournament.table.model import TableModel
from toypoker.tournament.table.reads import DEALT
from toypoker.tournament.table.sampling import Sampler

STEEP = {"stacks": [50, 50, 2, 1], "prizes": [100] * 3, "bb_ante": 1}
OUTLASTING = {"stacks": [36.4, 5.5, 27.8, 10.5], "prizes": [100] * 3, "ante": 0.125}


def sampled(table, line, deals):
    """Each hand's mean gain, and its standard deviation in one deal."""
    model = TableModel(table.seating, table.most_in_pot)
    play = np.ones((len(model.turns), len(HANDS)))
    for each in table.lines:
        play[model.row[table.seating.turn(each)]] = [*table.all_in(each).values()]
    count, total, squares = Sampler(model).tally(play, model.row[table.seating.turn(line)], np.arange(169), deals)
    return total / count, np.sqrt(squares / count - (total / count) ** 2), count


def test_sampled_gains_against_the_exact_ones_for_two_seats():
    table = table_push_fold([10, 10], locks={"": "22+,Ax,KQo:0.5", "allin": "77+,AJ+"})
    exact = best_reply(10, call="77+,AJ+").gains, best_reply(10, shove="22+,Ax,KQo:0.5").gains
    for line, truth in zip(("", "allin"), exact, strict=True):
        means, spread, count = sampled(table, line, 40_000)
        assert max(abs(means - [*truth.values()]) / (spread / np.sqrt(count))) < 4


@pytest.mark.parametrize("line", ["", "allin", "f allin", "allin allin f"])
def test_sampled_gains_against_whole_deals_with_side_pots_and_ties(line, crowded):
    """Aces with a kicker tie often, and every stack is different."""
    table, dealt = crowded
    means, spread, count = sampled(table, line, 30_000)
    noise = spread * np.sqrt(1 / count + 1 / (dealt.deals * table.chance(line) * DEALT))
    apart = (means - [dealt.gains[line][hand] for hand in HANDS]) / noise
    assert abs(apart.mean()) < 0.7 and apart.std() < 1.25


@pytest.fixture(scope="module")
def crowded():
    locks = dict.fromkeys(["", "f", "allin", "allin f", "f allin", "allin allin"], "22+,Ax,Kx,Qx:0.5")
    table = table_push_fold([6, 2, 9, 4], [50, 30, 20], ante=0.2, locks=locks)
    return table, deal_out(table, 500_000, progress=False)


@pytest.mark.parametrize(
    ("spot", "locks", "line"),
    [
        (STEEP, {"": [], "f": "TT+"}, "f allin"),
        (OUTLASTING, {"": "random", "allin": "55+,A8+,KJs+", "allin allin": []}, "allin allin f"),
    ],
    ids=["two nearly out", "outlasting"],
)
def test_a_satellites_three_way_pot_is_right_on_real_deals(spot, locks, line, monkeypatch):
    table = table_push_fold(**spot, locks=locks)
    real = deal_out(table, 1_500_000, progress=False).gains[line]
    monkeypatch.setattr(correcting.Corrections, "dealing", lambda *_: ())
    alone = table_push_fold(**spot, locks=locks)

    def error(solved):
        near = sorted(HANDS, key=lambda hand: abs(table.gains(line)[hand]))[:40]
        return np.mean([solved.gains(line)[hand] - real[hand] for hand in near]) / table.big_blind_worth

    assert error(table) == close(0, 0.15) and abs(error(alone)) > 0.35


def test_usual_tables_need_no_deals(monkeypatch):
    monkeypatch.delattr(Sampler, "tally")
    assert table_push_fold([1000, 1000]).settled and table_push_fold([7.5] * 3, [50, 30, 20]).settled


def test_a_table_whose_deals_ran_out_says_so(monkeypatch):
    monkeypatch.setattr(correcting, "MOST_BATCHES", 1)
    with pytest.warns(InputWarning, match="not quite settled"):
        assert not table_push_fold(**STEEP).settled


def test_deep_stacks_settle_with_finer_mixes():
    table = table_push_fold([200] * 6, bb_ante=1, progress=False)
    assert table.settled and max(table.regrets) < 5e-4
