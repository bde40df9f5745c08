"""`review`: its verdicts against the solvers, real deals and sums by hand, and the hands that it leaves alone."""

from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hands import DIALECTS, many
from hands.made_up import PLAYERS, is_in_top
from hands.tables import NAMES, SetDeal, sit_and_go, told
from support import close
from toypoker.cards import equity
from toypoker.checks import InputError, InputWarning
from toypoker.histories import read_histories, scan_histories
from toypoker.tournament import (
    blind_battle,
    by_tournament,
    deal_out,
    icm,
    review,
    table_push_fold,
    thinning_field,
    typical_stacks,
)
from toypoker.tournament.played.cases import Case, Conditions, cases_in
from toypoker.tournament.played.events import is_one_table, players_left

PRIZES = [50, 30, 20]
BUBBLE = [4, 14, 7, 9]


def hands_of(*texts):
    return read_histories("\n\n".join(texts))


def verdict_of(text, *arguments, **options):
    found = review(hands_of(text), *arguments, **options)
    assert not found.skipped
    (verdict,) = found.verdicts
    return verdict


def reason_for(text, *arguments, **options):
    found = review(hands_of(text), *arguments, **options)
    assert not found.verdicts
    ((hand, reason),) = found.skipped
    assert hand.text == text.strip()
    return reason


@settings(max_examples=20)
@given(st.integers(0, 10**6))
def test_a_verdict_is_that_of_the_same_table_solved_by_itself(seed):
    rng = Random(seed)
    stacks = {name: rng.randint(150, 1900) for name in NAMES[: rng.randint(2, 5)]}
    ante, bb_ante = rng.choice([(0, 0), (10, 0), (0, 100)])
    prizes, others = rng.choice([(None, []), (PRIZES, []), ([40, 25, 15, 10, 10], [12, 30, 6])])
    heads = {name: rng.randint(100, 900) for name in stacks} if prizes and rng.random() < 0.3 else {}

    def policy(deal, player):
        return rng.choice(["f", "allin"] if player == deal.hero else ["f", "f", "allin"])

    deal = SetDeal(rng, 1, stacks, rng.choice([*stacks]), policy, ante=ante, bb_ante=bb_ante, bounties=heads)
    found = review(hands_of(deal.text), prizes, others, average_bounty=3 if heads else None)
    terms = {"bounties": [head / 100 for head in heads.values()], "average_bounty": 3} if heads else {}
    table = table_push_fold(
        [chips / 100 for chips in stacks.values()], prizes, ante / 100, bb_ante / 100, others, **terms
    )
    line, cards = deal.line_to(deal.hero), deal.held(deal.hero)
    if not any(step.player == deal.hero for step in deal.actions) or cards not in table.gains(line):
        assert len(found.skipped) == 1
        return
    (verdict,), gain, went_in = found.verdicts, table.gains(line)[cards], deal.hero in deal.live
    assert (verdict.line, verdict.cards, verdict.action) == (line, cards, "allin" if went_in else "f")
    assert verdict.better == ("allin" if gain > 0 else "f")
    assert verdict.cost == close(max(0, -gain if went_in else gain))
    assert verdict.cost_in_bb == close(verdict.cost / table.big_blind_worth)
    if not verdict.is_plain:
        assert (verdict.equity > verdict.needed) == (gain > 0)


def test_costs_agree_with_real_deals():
    """The deals share only the rules with the solver. Their own error here is about 0.04bb."""
    table = table_push_fold([5, 8, 4], PRIZES, ante=0.1)
    dealt = deal_out(table, 2_000_000, progress=False).gains
    for seat, cards, hand, moves in [
        (2, "8h3c", "83o", "allin f c"),
        (0, "AhKc", "AKo", "f"),
        (1, "KhQc", "KQo", "f f"),
        (2, "7h2c", "72o", "f allin c"),
        (2, "AhQc", "AQo", "f allin f"),
    ]:
        verdict = verdict_of(told([5, 8, 4], seat, cards, moves, ante=10), PRIZES)
        assert verdict.grade == "mistake"
        assert verdict.cost == close(abs(dealt[verdict.line][hand]), 0.12 * table.big_blind_worth)


def test_the_price_of_a_call_is_that_of_icm_and_the_equity_that_of_the_range():
    verdict = verdict_of(told(BUBBLE, 3, "Ah9d", "f allin f c"), PRIZES)
    folded, won = (icm(stacks, PRIZES)[3] for stacks in ([4, 15.5, 6.5, 8], [4, 5, 6.5, 18.5]))
    assert (verdict.needed_for_chips, verdict.needed_for_prizes) == close((8 / 18.5, verdict.needed))
    assert verdict.needed == close(folded / won - 0.005, 0.005)  # a tie is worth a little more than half
    assert verdict.equity == close(equity("A9o", table_push_fold(BUBBLE, PRIZES).all_in("f")), 0.004)
    assert verdict.cost == close(won * (verdict.needed - verdict.equity), 1e-6)
    assert (verdict.stage, verdict.left, verdict.position, verdict.stack) == ("on the bubble", 4, "BB", 9)


def test_a_shove_needs_what_its_folds_do_not_pay_for():
    verdict = verdict_of(told([10, 10], 0, "7h2c", "allin"))
    calls = table_push_fold([10, 10]).all_in("allin")
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs" if rank + suit not in ("7h", "2c")]
    holder = SetDeal.__new__(SetDeal)
    holder.hole = {(a, b): (a, b) for a in deck for b in deck if a < b}
    called = sum(calls[holder.held(pair)] for pair in holder.hole) / len(holder.hole)
    assert verdict.needed == close((9.5 - 11 * (1 - called)) / (20 * called), 1e-6)
    assert verdict.equity == close(equity("72o", calls), 1e-6)


def test_a_bounty_lowers_the_price_by_as_much_as_it_pays():
    text = told([12, 4, 10], 2, "9h6c", "f allin f", bounties=[30, 30, 30])
    half, whole = verdict_of(text, PRIZES), verdict_of(text, PRIZES, cash_share=1)
    assert whole.needed < half.needed < half.needed_for_chips < half.needed_for_prizes
    paid = told([12, 4, 10], 2, "AhAc", "f allin c", number=2, bounties=[30, 30, 30])
    paid = paid.replace("*** SUMMARY", "Cy wins the $30 bounty for eliminating Ben\n*** SUMMARY")
    assert review(hands_of(text, paid), PRIZES).verdicts[0].needed == whole.needed


def test_bounties_that_are_not_shown_are_asked_for_and_count_for_nothing_in_chips():
    text = told([12, 4, 10], 2, "9h6c", "f allin f").replace("$5+$0.50", "$5+$5+$1")
    assert "shows no bounties" in reason_for(text, PRIZES)
    shown = verdict_of(told([12, 4, 10], 2, "9h6c", "f allin f", bounties=[30] * 3), PRIZES, thorough=True)
    assert verdict_of(text, PRIZES, average_bounty=30, thorough=True).needed == shown.needed
    assert verdict_of(text.replace("$5+$5+$1", "$5+$1"), PRIZES, average_bounty=30).needed == shown.needed
    assert verdict_of(text).cost == verdict_of(told([12, 4, 10], 2, "9h6c", "f allin f")).cost > 0


def test_the_result_makes_no_difference():
    hands = hands_of(*(told(BUBBLE, 3, "Kh9d", "f allin f c", number=n, seed=n) for n in range(1, 5)))
    assert {"Dee" in hand.winnings for hand in hands} == {True, False}
    assert len({(verdict.cost, verdict.grade) for verdict in review(hands, [*PRIZES], lambda _: ()).verdicts}) == 1


def test_with_no_prizes_it_is_for_chips_and_says_so():
    found = review(hands_of(told([10, 10], 0, "AhAd", "f")))
    assert found.for_chips and "For chips" in repr(found) and found.cost == found.cost_in_bb > 3
    assert "For chips" not in repr(review(hands_of(told([10, 10], 0, "AhAd", "f")), [65, 35]))


def test_a_cost_within_the_error_is_close_and_no_mistake():
    gains = table_push_fold([10, 10]).gains()
    hand = min((hand for hand in gains if hand.endswith("o") and gains[hand] > 0.005), key=gains.get)
    found = review(hands_of(told([10, 10], 0, f"{hand[0]}h{hand[1]}c", "f")))
    (verdict,) = found.verdicts
    assert (verdict.grade, verdict.better, verdict.cost) == ("close", "allin", close(gains[hand]))
    assert (found.mistakes, found.cost) == ((), 0)


def test_a_plain_fold_is_cut_short_unless_it_is_to_be_thorough():
    text = told([10, 12, 9, 14], 0, "7h2c", "f")
    quick, full = verdict_of(text), verdict_of(text, thorough=True)
    assert (quick.is_plain, quick.equity, quick.cost, quick.grade) == (True, None, 0, "right")
    assert (full.is_plain, full.cost, full.grade) == (False, 0, "right") and full.equity < full.needed


@pytest.mark.parametrize(
    ("stacks", "seat", "moves", "line"),
    [
        ([8, 30, 30], 2, "allin f c", "allin f"),  # with chips behind, but nothing more to lose
        ([8, 10, 30], 1, "allin c f", "allin"),  # most of the stack
        ([10, 12, 12], 0, "7 f f", ""),
        ([10, 12, 12], 2, "7 f allin c", "allin f"),
        ([40, 9, 9], 0, "9 f f", ""),  # all that they have
    ],
)
def test_putting_in_most_of_what_can_be_lost_is_going_all_in(stacks, seat, moves, line):
    verdict = verdict_of(told(stacks, seat, "7h2c", moves))
    assert (verdict.line, verdict.action, verdict.cost) == (
        line,
        "allin",
        close(-table_push_fold(stacks).gains(line)["72o"]),
    )


@pytest.mark.parametrize(
    ("stacks", "seat", "moves", "words"),
    [
        ([10, 10, 10], 0, "c f c", "You limped"),
        ([10, 10, 10], 0, "2 f f", "You made a small raise"),
        ([10, 10, 10], 2, "c f allin", "limped before"),
        ([10, 10, 10], 2, "c f c", "limped before"),
        ([1.8, 10, 10], 2, "c f c", "limped before"),
        ([10, 10, 10], 1, "2.2 f f", "small raise before"),
        ([3, 15, 15], 1, "allin c f", "no more than half"),
        ([3, 15, 15, 15], 2, "allin c f f", "kept most of their chips"),
        ([10, 12, 12], 0, "7 allin f f", "then folded"),
        ([50, 60, 10], 0, "allin", "too deep: you could lose 50bb"),
        ([50, 60, 10], 0, "f", "too deep"),
        ([50, 60, 10], 2, "allin f c", "all-in could lose 50bb"),
        ([4, 10, 10], 0, "2 f f", "small raise"),
        ([10, 12, 12], 2, "7 f c c c c c c c", "you both had chips left"),
        ([12, 12], 1, "c 7 allin f", "big blind made a small raise"),
        ([12, 12], 0, "c 3 f", "big blind made a small raise"),
        ([7, 7], 1, "2 f", "never limps or raises"),
        ([10, 10, 10], 2, "f f", "Everyone folded"),
        ([10, 10, 0.8], 2, "allin f", "no decision"),
        ([10] * 10, 0, "f", "10 seats"),
    ],
)
def test_no_hand_is_forced_into_the_model(stacks, seat, moves, words):
    assert words in reason_for(told(stacks, seat, "AhKd", moves))


def test_nor_is_a_cash_hand_an_unknown_hand_or_an_all_in_that_is_never_made():
    assert "cash" in reason_for(told([10, 10], 0, "AhKd", "f", tournament=False))
    assert "which cards" in reason_for(told([10, 10], 0, "AhKd", "f").replace("Dealt to Ann [Ah Kd]\n", ""))
    assert "nothing to play for" in reason_for(told([10, 10], 0, "AhKd", "f"), [10, 10])
    satellite = [1, 19, 15, 18]
    assert table_push_fold(satellite, [1, 1, 1]).share("f allin") == 0
    assert "never gets to" in reason_for(told(satellite, 3, "AhKd", "f allin c f"), [1, 1, 1])


@pytest.mark.parametrize(
    ("seat", "cards", "hand", "moves", "line", "action"),
    [
        (2, "7h2c", "72o", "f 2.5 c c c c c c c", "raise", "c"),
        (1, "AhAd", "AA", "f c allin f", "limp allin", "f"),
        (2, "7h2c", "72o", "f 2.5 allin f", "raise", "allin"),
        (2, "KhQh", "KQs", "f 2.5 f", "raise", "f"),
    ],
)
def test_a_limp_or_a_raise_between_the_blinds_goes_to_their_own_game(seat, cards, hand, moves, line, action):
    text, is_raised = told([30, 14.1, 16], seat, cards, moves, ante=10), "2.5" in moves
    evs = blind_battle(14, 2.5 if is_raised else 2, limp=not is_raised, dead=0.3).evs(line)[hand]
    verdict = verdict_of(text, [100])
    assert (verdict.line, verdict.action, verdict.grade) == (line, action, "mistake")
    assert verdict.cost_in_bb == close(max(filter(None, evs.values())) - evs[action], 1e-6)
    assert verdict.cost == close(verdict.cost_in_bb * 100 / 60.1)
    if verdict.faces_all_in:
        assert verdict.needed == close(13 / 28.3) and verdict.equity > 0.8
    assert "as good as money" in reason_for(text, PRIZES)


def test_between_the_blinds_a_cost_that_turns_on_the_flops_model_is_only_close():
    usual, with_position = (blind_battle(15, edge=edge).evs() for edge in (1, 1.2))
    limped = (
        hand for hand, evs in with_position.items() if hand[2:] == "o" and evs["limp"] >= max(evs["f"], evs["allin"])
    )
    hand = max(limped, key=lambda hand: max(usual[hand]["f"], usual[hand]["allin"]) - usual[hand]["limp"])
    verdict = verdict_of(told([15, 15], 0, f"{hand[0]}h{hand[1]}c", "c c"))
    assert verdict.cost > 0.05 and verdict.grade == "close"


def test_a_slow_play_is_not_condemned_by_a_flop_with_no_betting():
    verdict = verdict_of(told([15, 15], 1, "AhAd", "2.5 c c c c c c c"))
    assert (verdict.action, verdict.better, verdict.grade) == ("c", "allin", "close") and verdict.cost > 1


def test_a_player_who_is_away_makes_no_decision_and_is_no_opponent():
    steal, fold = told([10] * 4, 2, "7s2h", "f f allin f"), told([10] * 4, 0, "AsKh", "f")
    assert "sitting out" in reason_for(steal.replace("Dee (1000 in chips)", "Dee (1000 in chips) is sitting out"))
    assert verdict_of(steal.replace("Ann (1000 in chips)", "Ann (1000 in chips) is sitting out")).grade == "mistake"
    assert "out of time" in reason_for(fold.replace("Ann: folds", "Ann has timed out\nAnn: folds"))


def test_a_finishing_place_counts_the_field():
    def ending(place, number=1):
        text = told([10, 10, 10], 2, "Ah9d", "allin f c", number=number)
        return text.replace("*** SUMMARY", f"Ann finished the tournament in {place} place\n*** SUMMARY")

    assert is_one_table(hands_of(ending("3rd"))) and not is_one_table(
        hands_of(ending("214th").replace("3-max", "9-max"))
    )
    hands = hands_of(told([10, 10, 10], 2, "Ah9d", "f f"), ending("50th", 2), told([10, 10, 10], 2, "Ah9d", "f f", 3))
    assert players_left(hands, {1: 60, 3: 10}, 90_000) == [60, 50, 10]


@cache
def solved_for(stacks):
    return table_push_fold(stacks, PRIZES)


def a_session(calls_with):
    """Bubbles and three-handed pots in which all follow the solver, but the hero also calls with a share of hands."""
    rng, texts = Random(4), []

    def policy(deal, player):
        line = deal.line_to(player)
        plays = rng.random() < solved_for(stacks).all_in(line)[deal.held(player)]
        leaks = player == deal.hero and "allin" in line and len(stacks) == 4 and is_in_top(deal, player, calls_with)
        return "allin" if plays or leaks else "f"

    for number in range(1, 61):
        stacks = (12, 6, 8) if number % 3 == 0 else (14, 5, 9, 7)
        chips = {name: 100 * stack for name, stack in zip(NAMES, stacks, strict=False)}
        texts.append(SetDeal(rng, number, chips, rng.choice([*chips]), policy).text)
    return review(hands_of(*texts), PRIZES, lambda _: ())


def test_a_player_who_follows_the_solver_loses_nothing():
    found = a_session(calls_with=0)
    assert len(found.verdicts) > 50 and {"allin", "f"} == {verdict.action for verdict in found.verdicts}
    assert (found.cost, found.mistakes, found.habits) == (0, (), ())
    findings = {habit.leak: habit.finding for habit in found.tallies}
    assert (findings["calling too wide"], findings["calling too seldom"]) == (
        "no sign of a habit",
        "too few hands to tell",
    )


def test_a_planted_leak_is_found_and_nothing_else():
    found = a_session(calls_with=0.4)
    assert [habit.name for habit in found.habits] == ["calling too wide on the bubble"]
    assert found.habits[0].cost == found.cost > 0 and "Calling too wide on the bubble" in repr(found)
    costs = [verdict.cost for verdict in found.mistakes]
    assert costs == sorted(costs, reverse=True) and [int(v.hand.number) for v in found.verdicts][:3] == [1, 2, 3]


def test_two_mistakes_are_too_few_to_tell():
    found = review(hands_of(*(told([10, 10], 0, "AhAd", "f", number=n) for n in (1, 2))))
    assert not found.habits and [habit.finding for habit in found.tallies] == ["too few hands to tell"]


def test_tournaments_are_kept_apart():
    texts = [told([10, 10], 0, "AhAd", "f", number=n, event=event) for n, event in enumerate((5, 6, 5), start=1)]
    hands = hands_of(*texts, told([10, 10], 0, "AhAd", "f", number=4, tournament=False))
    parts = by_tournament(hands)
    assert {name: len(own) for name, own in parts.items()} == {
        "PokerStars tournament #5": 2,
        "PokerStars tournament #6": 1,
    }
    with pytest.warns(InputWarning, match="2 tournaments"):
        assert {verdict.tournament for verdict in review(hands, PRIZES).verdicts} == {*parts}


def test_a_history_shows_one_table_only_when_it_must_have_been():
    def shows(*tables, name="$5+$0.50", seats=9):
        texts = (told(stacks, 0, "AhAd", "f", number=n, most_seats=seats) for n, stacks in enumerate(tables, 1))
        return is_one_table(hands_of(*(text.replace("$5+$0.50", name) for text in texts)))

    assert shows([10] * 6, [15] * 4) and shows([10, 10, 10], seats=3, name="Spin & Go $5")
    assert not shows([10] * 6, [12] * 5) and not shows([10] * 6, [20] * 4) and not shows([10, 10, 10], seats=6)
    deals = sit_and_go(3, lambda deal, player: "f" if player == deal.hero else "allin", PLAYERS, [20])
    assert is_one_table(hands_of(*(deal.text for deal in deals)))


def test_other_tables_are_counted_down_and_doubted_when_left_out():
    tables = [10, 10, 10], [10, 20, 10], [10, 20, 15], [10, 20, 25], [15, 185, 10]
    hands = hands_of(*(told(stacks, 2, "Ah9d", "allin f c", number=n) for n, stacks in enumerate(tables, 1)))
    assert players_left(hands, {1: 20, 3: 5}, 21_000) == players_left(hands, {1: 20, 3: 5}, 21_200) == [20, 10, 5, 4, 3]
    verdicts = review(hands, PRIZES, thinning_field(hands, {1: 20, 3: 5}, 21_000)).verdicts
    assert [verdict.left for verdict in verdicts] == [20, 10, 5, 4, 3]
    assert verdicts[2].needed == close(review(hands[2], PRIZES, typical_stacks(2, 165)).verdicts[0].needed)
    with pytest.warns(InputWarning, match="there were other tables"):
        review(hands[:2], PRIZES)
    for left, chips, words in (
        ({1: 20}, 9_000, "hand 5 .* more than the 9,000"),
        ({2: 3}, 21_000, "does not fit 3 players"),
        ({9: 5}, 21_000, "1 to 5"),
        ({5: 9}, 21_000, "does not fit 9 players"),
        ({1: 12, 2: 180}, 21_000, "cannot rise"),
    ):
        with pytest.raises(InputError, match=words):
            thinning_field(hands, left, chips)


def test_a_hand_that_cannot_be_read_is_listed_and_costs_no_other():
    good, bad = (told([10, 10], 0, "AhAd", "f", number=n) for n in (1, 2))
    found = review(scan_histories(good + "\n\n" + bad.replace("Total pot 100", "Total pot 900")))
    assert len(found.verdicts) == 1 and [skipped.hand.name for skipped in found.skipped] == ["PokerStars hand #2"]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_any_hand_of_any_site_is_a_case_or_has_a_reason(dialect):
    hands = read_histories(many(80, dialect, folds=0.8))
    for hand, one in zip(hands, cases_in(hands, Conditions(PRIZES, lambda _: (), None, 1)), strict=True):
        assert one.hand is hand
        if isinstance(one, Case) and not one.raise_to and min(hand.stacks) > hand.big_blind / 1000:
            assert one.seating().turn(" ".join(one.moves[:-1])).seat == hand.players.index(hand.hero)
        else:
            assert isinstance(one, Case) or one.reason.endswith(".")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda hands: {"hands": hands[0].text}, "read_histories"),
        (lambda hands: {"hands": [*hands, 7]}, "not 7"),
        (lambda hands: {"hands": [*hands] * 2001}, "limit is 2,000"),
        (lambda hands: {"prizes": [20, 30]}, "never rise"),
        (lambda hands: {"prizes": []}, "empty"),
        (lambda hands: {"others": [-1]}, r"others\[0\]"),
        (lambda hands: {"cash_share": 50}, "cash_share"),
    ],
)
def test_bad_arguments_are_refused_before_any_work(change, words):
    hands = hands_of(told([10, 10], 0, "AhAd", "f"))
    with pytest.raises(InputError, match=words):
        review(**{"hands": hands, "prizes": PRIZES} | change(hands))
