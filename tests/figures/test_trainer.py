"""The trainer: its costs against the library's solvers, what it deals, and what it scores."""

import re
from collections import Counter
from functools import cache
from itertools import accumulate, pairwise, product
from random import Random

import pytest

from hands.tables import told
from soundness import assert_sound
from students import Sitting, perfect, timid
from support import close, press
from toypoker.cards import HANDS, equity
from toypoker.display.jupyter.widgets import FigureWidget
from toypoker.drills import river_hands, short_hands, toy_hands
from toypoker.drills.question import Actions, Option, Unit
from toypoker.drills.skills import PLAYED, SKILLS, deal, question_of
from toypoker.figures import train, your_hands
from toypoker.histories import read_histories
from toypoker.solver import River, best_response, solve
from toypoker.solver.holdem import spots
from toypoker.tournament import best_reply, push_fold, review, table_push_fold
from toypoker.toys import zero_one

STEPS = 400
"""Hands that stand for the numbers from 0 to 1."""


def below(threshold):
    """For each of those hands, the part of it that is below the threshold."""
    return {str(hand + 1): min(1, max(0, threshold * STEPS - hand)) for hand in range(STEPS)}


def values_on_the_line(hand, sizes, line, theirs, player):
    """A lone hand against the opponent's fixed play, by the solver's best response. It ties with one rank."""
    own, others = {str(2 * round(hand * STEPS) + 1): 1}, {str(2 * int(rank)): 1 for rank in below(0)}
    game = River(*((others, own) if player == "IP" else (own, others)), 9, ip_bets=sizes)
    strategy = {at: {str(2 * int(rank)): mix for rank, mix in mixes.items()} for at, mixes in theirs.items()}
    return [*next(iter(best_response(game, strategy, player).action_values(line).values())).values()]


def toy_values(skill, number):
    """From the words of the question, where they give the opponent's play."""
    asked, text = deal(skill, number), question_of(skill, number).text
    b, percents = asked.args[0], [float(x) / 100 for x in re.findall(r"([\d.]+)%", text)]
    hand, *edges = [*map(float, re.findall(r"\b0\.\d+", text))] or [None]
    if asked.func is toy_hands.size_for_a_king:
        games = (
            River({"A": percents[0], "Q": 1 - percents[0]}, {"K": 1, "J": 1}, 9, ip_bets=[x]) for x in asked.args[1]
        )
        forced = (solve(game, locks={"x": {"K": {f"b{100 * game.ip_bets[0]:g}": 1}}}) for game in games)
        return [1 - percents[0], *(2 * solution.ev_ip for solution in forced)]
    bet, akq = f"b{100 * b:g}", River({"K": 1}, {"A": 1, "Q": 1}, 9, ip_bets=[b])
    if asked.func is toy_hands.queen_against_a_read:
        calls = {f"x {bet}": {"K": {"f": 1 - percents[0], "c": percents[0]}}}
        return [*best_response(akq, calls, "IP").action_values("x")["Q"].values()]
    if asked.func is toy_hands.king_against_a_read:
        bets = {"x": {"A": {bet: 1}, "Q": {"x": 1 - percents[0], bet: percents[0]}}}
        return [*best_response(akq, bets, "OOP").action_values(f"x {bet}")["K"].values()]
    if asked.func is toy_hands.against_both_ends:
        checks = {rank: share - below(edges[1])[rank] for rank, share in below(edges[0]).items()}
        bets = {"x": {rank: {"x": share, bet: 1 - share} for rank, share in checks.items()}}
        return values_on_the_line(hand, [b], f"x {bet}", bets, "OOP")
    calls = {b: edges[0]} if edges else {size: zero_one.newman_call(size) for size in asked.args[1]}
    replies = {
        f"x b{100 * x:g}": {rank: {"f": f, "c": 1 - f} for rank, f in below(at).items()} for x, at in calls.items()
    }
    return values_on_the_line(hand, [*calls], "x", replies, "IP")


@cache
def river_solved(spot):
    (oop, ip), board = spots.ranges(spot), spots.SPOTS[spot].board
    return solve(River(oop, ip, spots.stack_in_pots(spot), [0.75], [0.5, 1.25], [0.75], board=board), tolerance=1e-4)


@cache
def gains_at(skill, index):
    """Heads-up they are the linear program's, which shares nothing with the table's solver."""
    setup, line = short_hands.LINES[skill][index]
    if skill == "heads_up":
        nash = push_fold(setup.stacks[0], setup.ante)
        return best_reply(nash.stack, ante=nash.ante, **({"shove": nash.shove} if line else {"call": nash.call})).gains
    table = table_solved(skill, short_hands.SETUPS[skill].index(setup))
    return {hand: gain / table.big_blind_worth for hand, gain in table.gains(line).items()}


@cache
def table_solved(skill, index):
    setup = short_hands.SETUPS[skill][index]
    return table_push_fold(setup.stacks, setup.prizes, setup.ante, bounties=setup.bounties, progress=False)


def library_values(skill, number):
    if skill == "river":
        river, hand = divmod(number, 1326)
        spot, line = river_hands.RIVERS[river]
        return [*river_solved(spot).action_values(line)[river_hands.COMBINATIONS[hand]].values()]
    if skill in short_hands.SETUPS:
        return [0, gains_at(skill, number // 169)[HANDS[number % 169]]]
    return toy_values(skill, number)


@pytest.mark.parametrize("skill", PLAYED)
def test_a_perfect_student_pays_nothing_and_a_timid_one_what_the_library_says(skill):
    within = {"heads_up": 0.03, "table": 0.05, "knockouts": 0.05, "river": 0.005}.get(skill, 0.003)
    for student in perfect, timid:
        sitting, owed = Sitting(train.trainer, skill=skill), []
        for _ in range(25):
            question, values = question_of(*sitting.dealt), library_values(*sitting.dealt)
            assert_sound(sitting.chart)
            assert_sound(chart := sitting.give(question, answer := student(question)))
            assert chart.link and question.working in chart.readout
            owed.append(max(values) - values[[option.key for option in question.solution.options].index(answer)])
            sitting.press("new")
        paid = [answer.cost for answer in sitting.record.answers]
        assert paid == close(owed, within)
        assert sum(paid) == 0 if student is perfect else sum(paid) == pytest.approx(sum(owed), rel=0.03) != 0


@pytest.mark.parametrize("skill", toy_hands.TOY_HANDS_BY_SKILL)
def test_every_toy_hand_has_a_reason_that_agrees_with_its_best_action(skill):
    for kind, values in toy_hands.TOY_HANDS_BY_SKILL[skill].items():
        for arguments in product(*values):
            question = kind(*arguments)
            shares, options = [float(x) for x in re.findall(r"([\d.]+)%", question.working)], question.solution.options
            if len(options) == 2 and abs(gain := options[1].ev - options[0].ev) > 1e-3:
                needs, has = {
                    toy_hands.near_the_value_bets: [50, *shares],
                    toy_hands.near_the_bluffs: shares[::-1],
                }.get(kind, shares)
                assert (has > needs) == (gain > 0), question


@pytest.mark.parametrize("skill", PLAYED)
def test_most_hands_are_near_a_threshold_and_no_action_is_usually_right(skill):
    random, own = Random(1), SKILLS[skill]
    dealt = [question_of(skill, own.pick(random.randrange(own.kinds), random)) for _ in range(400)]
    assert max(Counter(question.solution.best.key for question in dealt).values()) < 0.62 * len(dealt)
    assert sum(max(map(one.solution.cost, one.solution.options)) > own.unit.value for one in dealt) > 0.8 * len(dealt)
    bars = [question.picture.__self__.range_bar() for question in dealt]
    distances = sorted(from_an_edge(bar) for bar in bars if bar.hand not in "KQ")  # those have no neighbour
    assert distances[len(distances) * 2 // 3] < 0.12


def from_an_edge(bar):
    """The share of the range between the hand and the nearest place where the solver's play changes, or is mixed."""
    widths, mixes = zip(*bar.columns, strict=True)
    edges = zip(accumulate(widths), pairwise(mixes), strict=False)
    return min([1, *(abs(at - bar.place) for at, (one, other) in edges if max(map(min, one, other)) < 0.9)])


def test_every_table_has_both_actions_and_the_bar_agrees_with_the_verdict():
    for skill, lines in short_hands.LINES.items():
        for index, hand in product(range(len(lines)), ("72o", "Q8s", "A7o", "55", "AA")):
            assert 5 < sum(gain > 0 for gain in gains_at(skill, index).values()) < 169, lines[index]
            question = short_hands.table_question(skill, index, hand)
            (meek, _), _ = (bar := question.picture.__self__.range_bar()).columns
            assert (bar.place > meek) == (question.solution.options[1].ev > 0)


def test_a_rivers_reason_has_the_hands_equity():
    spot, line = river_hands.RIVERS[1]
    solution, (_, ip) = river_solved(spot), spots.ranges(spot)
    bets = {hand: weight * solution.strategy("x")[hand]["b50"] for hand, weight in ip.items()}
    said = re.search(r"win 25% of the time, and this wins ([\d.]+)%", river_hands.river_question(1, "9s8s").working)
    assert line == "x b50" and float(said[1]) == close(100 * equity("9s8s", bets, spots.SPOTS[spot].board), 0.1)


def test_a_rivers_reason_for_a_bluff_agrees_with_the_solvers_evs():
    """The sentence ignores the few showdowns that a called bluff wins, so only clear cases are compared."""
    compared = 0
    for river, hand in ((n, hand) for n in range(len(river_hands.RIVERS)) for hand in river_hands.river_range(n)):
        question = river_hands.river_question(river, hand)
        if found := re.search(r"needs ([\d.]+)% folds.* gets ([\d.]+)%", question.working):
            first, *_, last = (option.ev for option in question.solution.options)
            gain = last if "raise" in question.working else max(own.ev for own in question.solution.options[1:]) - first
            if abs(gain) > 0.015 and abs(float(found[2]) - float(found[1])) > 0.5:
                compared += 1
                assert (float(found[2]) > float(found[1])) == (gain > 0), question.working
    assert compared > 50


def test_a_mixed_action_is_no_mistake():
    mixed = toy_hands.king_against_a_read(0.5, 0).solution
    assert {mixed.marked(key)[:3] for key in "fc"} == {
        ("right", 0, "Right. The solver mixes: “Fold” 33%, “Call $50” 67%.")
    }
    for actions in (own for river in (0, 1) for own in river_hands.river_range(river).values() if own.mix[1:]):
        assert {actions.marked(option.key).grade for option in actions.mix} == {"right"}


@pytest.mark.parametrize(("unit", "tiny", "small"), [(Unit.POTS, 0.0003, "0.3%"), (Unit.BIG_BLINDS, 0.004, "0.04bb")])
def test_a_cost_that_would_print_as_nothing_is_not_given(unit, tiny, small):
    def said(cost):
        return Actions([Option("f", "Fold", "fold", 0), Option("c", "Call", "call", cost)], unit).marked("f").words

    assert "all but level" in said(tiny) and f"by only {small}" in said(10 * tiny)


def test_only_the_first_action_counts_and_a_late_press_cannot_answer_the_next_hand():
    sitting = Sitting(train.trainer, skill="heads_up")
    first, (fold, bold, _) = sitting.dealt, sitting.chart.buttons
    sitting.press(fold.key)
    assert "Only your first answer counts." in sitting.press(bold.key).readout
    sitting.press("new")
    assert sitting.dealt != first
    sitting.enter(**bold.sets)
    assert [(*one[1:3], one.answer) for one in sitting.record.answers] == [(*first, "f")]
    sitting.press("new")
    sitting.press("new")
    assert len(sitting.record.answers) == 1
    by_link = Sitting(train.trainer, question="{}.{}".format(*first), progress=sitting.texts["progress"])
    assert "Only your first" in by_link.press(bold.key).readout and len(by_link.record.answers) == 1


def test_a_typed_answer_does_not_follow_the_reader_to_another_skill():
    sitting = Sitting(train.trainer, skill="icm")
    for skill in "basics", "mix":
        sitting.enter(skill=skill, answer={"basics": "0.5", "mix": "0.5n"}[skill])
        assert not sitting.record.answers and sitting.texts["answer"] == ""


def test_the_mistakes_of_a_review_are_dealt_at_the_same_cost():
    hands = told([4, 14, 7, 9], 3, "Jh3d", "f allin f c"), told([12, 12], 0, "AhKd", "f", 2)
    text = "\n\n".join([*hands, told([12, 12], 1, "AhAd", "2 f", 3)])
    found = review(read_histories(text), [50, 30, 20], lambda _: (), progress=False)
    link = your_hands.tool(history=text, prizes="50-30-20", field="none").link
    sitting = Sitting(train.trainer, **link.texts)
    assert "added: 3." in sitting.chart.readout and sitting.texts["sent"] == ""
    costs = {}
    for _ in range(3):
        question = sitting.record.asked(*sitting.dealt)
        worst = min(question.solution.options, key=lambda option: option.ev)
        assert_sound(sitting.press(worst.key))
        costs[question.text.split()[2]] = sitting.record.answers[-1].cost
        sitting.press("new")
    assert costs == {verdict.cards: close(verdict.cost_in_bb, 2e-4) for verdict in found.mistakes}
    assert "added" not in sitting.enter(**link.texts).readout and len(sitting.record.sent) == 3
    sent = link.texts["sent"]
    for damaged in sent[:-5], sent[:30] + sent[31:], "é":
        assert "damaged" in train.trainer.answer({"sent": damaged}).message
    assert Sitting(train.trainer, question=sitting.texts["question"]).dealt[0] != "mine"  # in another browser


def test_in_jupyter_the_trainer_and_the_progress_share_the_kernels_record():
    trainer, progress = FigureWidget(train.trainer), FigureWidget(train.progress)
    trainer.set({"skill": "calling"})
    for _ in range(3):
        press(trainer, "Fold")
        press(trainer, "Next")
    assert (
        "Answers so far: 3." in progress.notes.value
        and "Answers so far: 3." in FigureWidget(train.progress).notes.value
    )
    press(progress, "Erase…")
    press(progress, "Erase it all")
    press(trainer, "Fold")
    assert "out of 1." in trainer.notes.value
