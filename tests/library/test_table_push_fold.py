"""The table's equilibrium: against the heads-up LP, the reference values, and real deals."""

import pickle
from collections import Counter
from functools import cache
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import close, reference
from toypoker.cards import HANDS, equity, hand_weights
from toypoker.cards.deck import card
from toypoker.cards.places import places_held
from toypoker.cards.ranges import share_of_deals
from toypoker.cards.starting_hands import dealable
from toypoker.checks import InputError, InputWarning
from toypoker.tournament import best_reply, deal_out, icm, push_fold, table_push_fold
from toypoker.tournament.table import correcting, multiway, settling

pytestmark = pytest.mark.filterwarnings("error")

CASES = reference("tables")["cases"]
NINE = {"stacks": [12, 8, 25, 15, 6, 18, 10, 30, 9], "prizes": [30, 20, 14, 11, 8, 6, 5, 4, 2], "bb_ante": 1}
BUBBLE = {"stacks": [14, 30, 9], "prizes": [90, 50, 30, *[10] * 11], "others": [20] * 11 + [3], "ante": 0.125}
TINY = {"stacks": [0.05, 6, 0.4, 0.9], "prizes": [50, 30, 20], "ante": 0.1}
SHORT_ANTES = reference("short_antes")["cases"]
TABLES = [*(case["table"] for case in CASES), NINE, BUBBLE, TINY]


@pytest.fixture
def model_alone(monkeypatch):
    """Or real cards would cover up the model's mistakes."""
    monkeypatch.setattr(correcting.Corrections, "dealing", lambda *_: ())


@cache
def solved(number):
    return table_push_fold(**TABLES[number])


@pytest.mark.parametrize(
    ("stacks", "ante"), [([10, 10], 0), ([2, 2], 0), ([20, 20], 0.125), ([40, 7], 0.1), ([4, 9], 0), ([0.7, 3], 0)]
)
def test_two_seats_agree_with_the_linear_program(stacks, ante):
    table, nash = table_push_fold(stacks, ante=ante), push_fold(min(stacks), ante)
    assert table.equities[0] - stacks[0] == close(nash.value, 2e-5)
    assert (table.share(), table.share("allin")) == close((nash.shove_share, nash.call_share), 0.006)
    shoving = best_reply(min(stacks), call=table.all_in("allin"), ante=ante)
    calling = best_reply(min(stacks), shove=table.all_in(), ante=ante)
    assert (table.gains(), table.gains("allin")) == (close(shoving.gains, 1e-6), close(calling.gains, 1e-6))
    assert sum(table.regrets) == close(shoving.value + calling.value, 1e-7)
    assert max(table.regrets) < 2e-5


def test_with_two_left_or_one_prize_money_is_a_line_in_chips():
    for stacks, prizes in ([12, 8], [70, 30]), ([12, 8, 5, 9], [100]):
        chips, money = table_push_fold(stacks), table_push_fold(stacks, prizes)
        floor = icm([0, *stacks[1:]], prizes)[0]
        rate = (prizes[0] - floor) / sum(stacks)
        assert money.equities == close([floor + rate * stack for stack in chips.equities], 1e-7)
        assert all(money.all_in(line) == chips.all_in(line) for line in chips.lines)


@pytest.mark.parametrize("number", range(len(CASES)))
def test_the_reference_tables(number):
    """Near-equilibria differ by some points in width. The real deals below are the stricter test."""
    case, table = CASES[number], solved(number)
    assert {line: table.share(line) for line in case["all_in"]} == close(case["all_in"], 0.04)
    if "equities" in case:
        assert table.equities == close(case["equities"], (0.02 if number == 3 else 0.01) * table.big_blind_worth)


@pytest.mark.parametrize("case", SHORT_ANTES, ids=["the big blind's ante", "everyone's ante"])
def test_stacks_too_short_for_what_they_must_post(case):
    table = table_push_fold(**case["table"])
    assert {line: table.share(line) for line in case["all_in"]} == close(case["all_in"], 0.02)
    assert table.equities == close(case["equities"], 0.012 * table.big_blind_worth)


@pytest.mark.parametrize(("number", "limit"), [(1, 0.002), (2, 0.002), (3, 0.003), (4, 0.004), (5, 0.002), (6, 0.002)])
def test_real_deals_find_no_leak(number, limit):
    """So few deals find only a large one. `make bench` deals tens of millions."""
    table = solved(number)
    dealt, bb = deal_out(table, 400_000), table.big_blind_worth
    for seat, ours in enumerate(table.equities):
        assert dealt.regrets[seat] <= limit * bb + 2 * dealt.regret_errors[seat]
        assert ours == close(dealt.equities[seat], 3 * dealt.equity_errors[seat] + (0.02 if number == 3 else 0.01) * bb)


@pytest.mark.parametrize(
    ("spot", "line", "hands"),
    [
        ({"stacks": [10] * 9, "ante": 0.125}, "f f f f f f", "random"),
        (CASES[3]["table"], "", "T9s-54s, J9s-64s, T7s-63s"),
    ],
    ids=["bunching", "crowds"],
)
@pytest.mark.usefixtures("model_alone")
def test_gains_are_right_on_average_where_card_removal_matters_most(spot, line, hands):
    """Without `reads`' bunching the first is out by 0.4bb, and with a plain raffle the second by 0.2bb."""
    table = table_push_fold(**spot)
    real, ours, some = deal_out(table, 400_000).gains[line], table.gains(line), hand_weights(hands)
    assert share_of_deals({hand: real[hand] - ours[hand] for hand in some}) / share_of_deals(some) == close(0, 0.1)


@pytest.mark.usefixtures("model_alone")
def test_outlasting_a_shorter_stack_in_the_same_pot():
    """The second seat is out only if it loses while the big blind, who has no choice, wins. Tickets are $100."""
    table = table_push_fold([25, 5, 2, 2], [100] * 3, bb_ante=1, locks={"": "random"})
    real, ours = deal_out(table, 400_000).gains["allin"], table.gains("allin")
    assert share_of_deals(ours) == close(share_of_deals(real), 2) and max(ours, key=ours.get) == "AA"


@pytest.mark.usefixtures("model_alone")
def test_a_split_among_three_is_worth_more_than_a_coin_flip(monkeypatch):
    """Ace-king calls behind ace-king and any two cards, for two tickets."""
    spot = {"stacks": [30, 10, 10, 10], "prizes": [100, 100], "locks": {"": "random", "allin": [], "allin f": "AKo"}}
    table = table_push_fold(**spot)
    monkeypatch.setattr(multiway, "SPLITS", {})
    ours = table.gains("allin f allin")["AKo"] - table_push_fold(**spot).gains("allin f allin")["AKo"]

    held = [*map(card, ["As", "Kh", "Ad", "Kc"])]
    rest = np.random.default_rng(0).permuted(np.tile(np.setdiff1d(range(52), held), (20_000, 1)), axis=1)
    places = places_held(rest[:, :5], np.hstack([rest[:, 5:7], np.tile(held, (len(rest), 1))]).reshape(-1, 3, 2))
    splits = np.mean((places[:, 1] == places[:, 2]) & (places[:, 1] > places[:, 0]))
    split, won, lost = (icm(table.seating.settled([1, 0, 3, own]).stacks, [100, 100])[3] for own in (3, 4, 2))
    assert ours == pytest.approx(splits * (split - (won + lost) / 2), rel=0.3) and ours > 4


def test_a_line_that_never_comes_has_no_advice():
    table, line = table_push_fold([2, 0.5, 5, 10], [100] * 3), "allin f allin"
    assert (table.chance(line), table.advice(line), table.gains(line)) == (0, {}, {})
    assert list(table.all_in(line)) == list(HANDS)


def test_aces_get_no_play_behind_two_pairs_of_aces_and_never_fold_for_chips():
    table = table_push_fold([200] * 4, locks={"": "AA", "allin": "AA"})
    behind = table.advice("allin allin")
    assert set(behind) == set(table.gains("allin allin")) == {hand for hand in HANDS if "A" not in hand}
    assert not table.advice("allin allin allin") and len(table.advice("allin f")) == len(HANDS)
    assert all(table.all_in(line)["AA"] == 1 for line in table.lines)


@given(st.lists(st.lists(st.sampled_from(["AA", "KK", "AKo", "AQo", "KQo"]), min_size=1, max_size=3), max_size=5))
def test_the_hands_that_are_left_against_trying_every_deal(ranges):
    def fits(hands):
        return max(Counter("".join(hand[:2] for hand in hands)).values()) <= 4

    assert dealable(ranges) == {hand for hand in HANDS if any(fits([hand, *deal]) for deal in product(*ranges))}


def test_real_deals_measure_a_leak_that_is_known_exactly():
    table = table_push_fold([10, 10], locks={"": "22+,Ax", "allin": "KK+"})
    shoving, calling = best_reply(10, call="KK+"), best_reply(10, shove="22+,Ax")
    exact = shoving.value - shoving.worth("22+,Ax"), calling.value - calling.worth("KK+")
    dealt = deal_out(table, 1_000_000)
    assert table.regrets == close(exact, 1e-6)
    for found, error, ceiling, truth in zip(dealt.regrets, dealt.regret_errors, dealt.ceilings, exact, strict=True):
        assert 0.9 * truth - 3 * error < found < truth + 3 * error and found <= ceiling and truth > 20 * error


def test_noise_does_not_pass_for_regret_and_the_error_bar_is_the_spread():
    table = table_push_fold([10, 10])
    runs = [deal_out(table, 40_000, seed) for seed in range(24)]
    found, error = [run.regrets[0] for run in runs], sum(run.regret_errors[0] for run in runs) / len(runs)
    assert sum(found) / len(found) < error / 2 and min(run.ceilings[0] for run in runs) > 2 * error
    assert 0.6 * error < (sum((one - sum(found) / len(found)) ** 2 for one in found) / len(found)) ** 0.5 < 1.8 * error


def test_a_seed_gives_the_same_deals_and_a_table_the_same_ranges():
    assert deal_out(solved(1), 2000, seed=5) == deal_out(solved(1), 2000, seed=5) != deal_out(solved(1), 2000, seed=6)
    assert table_push_fold(**TABLES[2]) == solved(2) == pickle.loads(pickle.dumps(solved(2)))


@settings(max_examples=12)
@given(
    st.lists(st.sampled_from([0.3, 1, 10]) | st.floats(0.01, 40), min_size=2, max_size=5),
    st.sampled_from([None, [50, 30], [1], [3, 1, -1, -3, -5]]),
    st.sampled_from([{}, {"ante": 0.125}, {"bb_ante": 1}]),
)
def test_any_table_adds_up_and_plays_what_gains(stacks, prizes, antes):
    table = table_push_fold(stacks, prizes, **antes)
    assert sum(table.equities) == close(sum(prizes[: len(stacks)] if prizes else stacks), 1e-6)
    assert min(table.regrets) >= 0 and table.chance() == close(1)
    for line in table.lines:
        play, gains = table.all_in(line), table.gains(line)
        assert list(play) == list(HANDS) and all(0 <= share <= 1 for share in play.values())
        if table.seating.has_no_choice(table.seating.turn(line)):
            assert set(play.values()) == {1}
        else:
            lost = share_of_deals({hand: max(0, gain) - play[hand] * gain for hand, gain in gains.items()})
            assert lost * table.chance(line) < 1e-3 * table.big_blind_worth


def test_a_call_in_a_satellite_worked_out_with_icm():
    table = table_push_fold([20, 1, 19, 19], [1, 1, 1], locks={"": "random"})
    fold, win = (icm(stacks, [1, 1, 1])[3] for stacks in ([21.5, 1, 18.5, 18], [1, 1, 18.5, 38.5]))
    assert table.gains("allin f f")["AA"] == close(equity("AA", "random") * win - fold, 0.003)
    assert table.share("allin f f") == 0


def test_a_pot_makes_room_only_where_it_is_often_full():
    nine, short = solved(4), solved(3)
    assert (nine.most_in_pot, short.most_in_pot, len(short.lines)) == (4, 6, 62)
    assert solved(2).most_in_pot == 6 and short.multiway > 0.5 > 0.05 > nine.multiway
    shut = "allin allin allin allin"
    assert shut not in nine.lines and set(nine.all_in(shut).values()) == {0} and nine.all_in(shut[6:])["AA"] == 1
    assert not nine.advice(shut) and not nine.gains(shut)


def test_a_lock_is_kept_and_answered():
    usual, loose = solved(1), table_push_fold(**TABLES[1], locks={"allin f": "random", "allin allin": []})
    assert (loose.share("allin f"), loose.share("allin allin")) == (1, 0)
    assert loose.share() < usual.share() and loose.regrets[2] > 100 * max(loose.regrets[:2])


@pytest.mark.usefixtures("model_alone")
def test_a_table_that_has_not_settled_says_so(monkeypatch):
    monkeypatch.setattr(settling, "MOST_ROUNDS", 10)
    monkeypatch.setattr(settling, "FEWEST_ROUNDS", 10)
    with pytest.warns(InputWarning, match="not quite settled"):
        assert not table_push_fold([17, 25, 6, 14], [50, 30, 20]).settled


def test_only_a_slow_solve_shows_progress(capsys, monkeypatch):
    table_push_fold([10, 10])
    monkeypatch.setattr("toypoker.progress.QUIET_SECONDS", 0)
    table_push_fold([10, 10], progress=False)
    assert capsys.readouterr() == ("", "")
    table_push_fold([10, 10])
    assert "Solving" in capsys.readouterr().err
    deal_out(table_push_fold([10, 10], progress=False), deals=1000)
    assert "Dealing" in capsys.readouterr().err


@pytest.mark.parametrize(("given_", "cause"), [({"deals": 10}, "deals must be"), ({"seed": -1}, "seed must be")])
def test_bad_deals_are_named(given_, cause):
    with pytest.raises(InputError, match=cause):
        deal_out(solved(0), **given_)
