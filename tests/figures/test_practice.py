import math
import re
from itertools import product

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from support import close, press, sets
from toypoker.charts.moves import MOST_MOVES
from toypoker.checks import InputError
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.drills import skills, sums
from toypoker.drills.question import TOLERANCE
from toypoker.figures import akq_table, practice
from toypoker.reading.sizes import GIVE_UP, read_answer
from toypoker.solver import Game, River, Street, best_response, evaluate, solve
from toypoker.tournament.prizes.clocks import run_races
from toypoker.tournament.prizes.seats import equity_needed
from toypoker.toys import akq, blockers, draws

KINDS = {kind: values for topic in sums.TOPICS.values() for kind, values in topic.items()}


def arithmetic(question):
    """The value of the sum that the working ends with."""
    text = re.search(r"[a-z.:] ([\d(√][^a-zA-Z]*) = [\d.]+%[^=]*$", question.working)[1]
    text = text.replace("−", "-").replace("×", "*").replace("^", "**")
    return eval(re.sub(r"√([\d.]+)", r"√(\1)", text).replace("√", "sqrt"), {"sqrt": math.sqrt})


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_every_question_can_be_answered_by_its_own_working(kind):
    for arguments in product(*KINDS[kind]):
        question = kind(*arguments)
        assert 0.05 <= question.answer < 5, arguments
        assert arithmetic(question) == close(question.answer, TOLERANCE / 3), arguments


def test_answers_against_the_solver():
    game = River({"K": 1}, {"A": 1, "Q": 1}, 10, ip_bets=[0.75])
    assert sums.air_bluffs(40, 0.75).answer == close(solve(game).strategy("x")["Q"]["b75"])
    assert sums.catcher_calls(40, 0.75).answer == close(solve(game).strategy("x b75")["K"]["c"])
    for bluffs in (0.1, 0.9):
        reply = best_response(game, {"x": {"A": {"b75": 1}, "Q": {"b75": bluffs, "x": 1 - bluffs}}}, "OOP")
        assert sums.against_best_response(0.75, bluffs).answer == close(reply.ev_ip)
    gain = best_response(game, {"x b75": {"K": {"c": 0.3, "f": 0.7}}}, "IP").ev_ip - 5 / 7
    assert sums.how_sure(0.75, 0.3).answer == close((5 / 7 - 0.5) / (5 / 7 - 0.5 + gain))
    for p, b in product(*KINDS[sums.queen_calls]):
        played = solve(River({"A": p, "Q": 1 - p}, {"K": 1, "J": 1}, 10, ip_bets=[b]))
        assert sums.queen_calls(p, b).answer == close(played.strategy(f"x b{100 * b:g}")["Q"]["c"])


def test_answers_about_blockers_fields_and_solvers_by_other_routes():
    assert 5 * sums.wins_with_a_blocker(2, 0.4, 0.15).answer - 2 == close(blockers.call_ev(2, 0.4, 0.15))
    rung = [race[0] < 0.02 for race in run_races([30, 20], 20_000)]
    assert sums.clock_has_rung(30, 0.02).answer == close(sum(rung) / len(rung), 0.01)
    assert sums.factor_as_a_price(1.5, 0).answer == close(equity_needed(1.5))
    game = River({"K": 1}, {"A": 1, "Q": 1}, 9, ip_bets=[1])
    pair = {"x": {"A": {"b100": 1}, "Q": {"x": 0.1, "b100": 0.9}}, "x b100": {"K": {"f": 0.9, "c": 0.1}}}
    assert sums.error_of_a_pair(1, 0.9, 0.1).answer == close(evaluate(game, pair).exploitability)
    assert sums.mix_of_a_matrix(2, 3, 4, 2).answer == close(1 / 3)  # AKQ's own matrix, for half of a pot of 4
    assert [sums.regrets_matched(*regrets).answer for regrets in [(-4, 1, 3), (2, 2, 4)]] == [0.75, 0.5]


def test_answers_about_the_turn_against_the_solver():
    def two_bets(stack, turn, river):
        return solve(Game({"K": 1}, {"A": 1, "Q": 9}, stack, [Street(ip_bets=[turn]), Street(ip_bets=[river])]))

    size = sums.size_for_two_streets(60, 6).answer
    assert max(node.called_pot for node in two_bets(99, size, size).game.tree.endings) == close(13)
    bets = two_bets(99, 0.5, 1.5).strategy("x").overall()["b50"]
    assert sums.bluffs_on_the_turn(0.5, 1.5).answer == close(1 - 0.1 / bets)
    for outs, r in product(*KINDS[sums.price_of_a_draw]):
        price = sums.price_of_a_draw(outs, r).answer
        under, at = (solve(Game(**draws.hidden_game(outs / 44, b, r))).ev_ip for b in (0.999 * price, price))
        assert under > 1e-5 and at == close(0)
    played = solve(Game(**draws.bluffing_game(0.1, 0.9, 12 / 44, 0.75)))
    assert sums.semi_bluffs(12, 0.75).answer == close(9 * played.strategy("x")["J"]["b75"])


@pytest.mark.parametrize(
    "typed",
    ["1/3", "0.33", "33%", "33", ".333", "33,3 %", "1 in 3", "⅓", "= 33 percent", "３３％", "a third", "0.33x pot"],
)
def test_an_answer_as_people_type_it(typed):
    assert read_answer("Answer", typed) == close(1 / 3, TOLERANCE)


@pytest.mark.parametrize(("typed", "cause"), [("a third?", "such as 1/3"), ("$33", "such as"), ("1/0", "zero")])
def test_an_answer_that_cannot_be_read(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_answer("Answer", typed)


def test_an_answer_typed_after_the_mark_that_show_me_leaves():
    assert read_answer("Answer", f"{GIVE_UP}1/3") == close(1 / 3)


@given(st.integers(0, 10**6), st.sampled_from(list(sums.TOPICS)))
def test_the_right_answer_passes_and_a_near_one_does_not(seed, topic):
    right = skills.deal(topic, seed)().answer

    def verdict(answer):
        return getattr(practice, topic)(**{topic: str(seed)}, answer=answer).readout

    assert verdict(f"{right:.0%}").startswith("Right.") and verdict(f"{right:.2f}").startswith("Right.")
    assert verdict(f"{right + 0.01}").startswith("Not ")
    assert "=" not in verdict("") and "=" in verdict("?")


@given(st.integers(0, practice.SEEDS - 1), st.sampled_from(list(sums.TOPICS)))
@example(practice.SEEDS - 1, "basics")
def test_twenty_questions_in_a_row_all_differ(seed, topic):
    texts, asked = {topic: str(seed)}, set()
    for _ in range(20):
        _, chart = getattr(practice, topic).answer(texts)
        asked.add(chart.question)
        texts = sets(chart, "new")
    assert len(asked) == 20


def test_a_released_link_deals_the_question_that_it_did():
    assert practice.basics(basics="987654").question == (
        "IP holds the nuts or air, equally often, against a bluff-catcher, and bets $80 i"
        "nto $100. How often does the air bluff, in equilibrium?"
    )


def test_each_visit_starts_elsewhere():
    assert len({FigureWidget(practice.icm).question.value for _ in range(6)}) > 2


def test_only_the_first_answer_to_a_question_is_scored():
    widget = FigureWidget(practice.basics)

    def answer(error):
        right = skills.deal("basics", int(widget.inputs["basics"].value))().answer
        widget.inputs["answer"].value = f"{right + error:.1%}"
        press(widget, "Check")

    for _ in range(3):
        answer(0)
        press(widget, "New question")
    assert "3 of 3 at the first try, and 3 in a row" in widget.notes.value
    answer(0.2)
    answer(0)
    assert "Right." in widget.notes.value and "3 of 4 at the first try, and 0 in a row" in widget.notes.value
    press(widget, "New question")
    press(widget, "Show me")
    answer(0)
    press(widget, "New question")
    answer(0)
    assert "4 of 6 at the first try, and 1 in a row" in widget.notes.value


@pytest.mark.parametrize("spelling", ["{}:{}", "{} : {}", "{}：{}", "{} to {}", "${}:${}", "{}/{}"])
def test_a_ratio_may_be_typed_as_one(spelling):
    seed = next(n for n in range(99) if skills.deal("applications", n).func is sums.bluff_raises)
    stack, b = skills.deal("applications", seed).args
    typed = spelling.format(round(100 * (stack - b)), round(100 * (1 + stack + b)))
    assert practice.applications(applications=str(seed), answer=typed).readout.startswith("Right.")


def test_a_ratio_given_for_a_share_is_queried_with_both_readings():
    assert "50% or, as odds, 33.3%" in practice.basics.answer({"answer": "1:2"}).message


def test_a_negative_ratio_is_only_a_wrong_answer():
    assert practice.basics(answer="-1:1").readout.startswith("Not −100%.")


def test_the_opponent_at_the_table_plays_the_equilibrium():
    def hands(moves):
        return [hand for seed in range(20) for hand in akq_table.HANDS.parse("", f"{seed}{moves}")[1][:-1]]

    for move, b in akq_table.BETS.items():
        played = hands(move * 400)
        assert sum(hand.folded for hand in played) / len(played) == close(b / (1 + b), 0.02)
        assert sum(hand.won for hand in played) / len(played) == close(akq.ev_ip(b), 0.05)
    first = [akq_table.HANDS.parse("", f"{seed}w")[1][0] for seed in range(3000)]
    assert sum(hand.bet > 0 for hand in first) / 3000 == close(0.875, 0.02)


def test_playing_in_jupyter_reaches_the_reckoning():
    table, reckoning = FigureWidget(akq_table.play), FigureWidget(akq_table.reckoning)

    press(table, "Reset")
    press(table, "Deal")
    for _ in range(40):
        press(table, "Bet $100" if "three of a kind" in table.question.value else "Check")
    # An honest player gets the pot-sized bet's EV from the equilibrium, and only half the pot once it is noticed.
    assert re.search(r"IP, 40 hands.*<td>\$75</td><td>\$50</td><td>\$87.50</td>", reckoning.notes.value)
    assert reckoning.buttons.children == ()  # a Reset here would clear the table above


def test_a_full_record_offers_no_button_that_a_held_key_could_clear_it_with():
    chart = akq_table.play(hands="7" + "x" * MOST_MOVES)
    assert not chart.buttons and "Reset" in chart.question


@pytest.mark.parametrize(
    ("record", "cause"), [("7c", "“c”, which was not open"), ("x", "a number"), ("1" + "x" * 501, "500")]
)
def test_a_damaged_record_of_hands(record, cause):
    assert cause in akq_table.play.answer({"hands": record}).message
