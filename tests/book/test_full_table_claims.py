"""The numbers in the chapter on push/fold at a table."""

from math import prod

from prose import after, chapter
from support import close
from toypoker.cards import HANDS, equity
from toypoker.charts import Text
from toypoker.charts.table_panels import gain_text
from toypoker.drills import sums
from toypoker.figures import full_table
from toypoker.tournament import icm, push_fold, table_push_fold
from toypoker.tournament.table.seating import seating_of

PRIZES = [50, 30, 20]
says = chapter("push_fold/full_table")


def test_every_cell_shows_its_exact_gain_rounded_once():
    table = table_push_fold([7.5] * 3, PRIZES)
    for decision, (turn, _) in full_table.TURNS.items():
        labels = [mark.text for mark in full_table.three(decision=decision).panels[1].marks if isinstance(mark, Text)]
        shown = {hand: labels[labels.index(hand) + 1] for hand in HANDS}
        assert shown == {hand: gain_text(gain) for hand, gain in table.gains(turn.line).items()}


def test_the_opening_hand():
    fold, win, lose = (icm(stacks, PRIZES)[2] for stacks in ([9, 7, 6.5], [0, 7, 15.5], [15.5, 7, 0]))
    says(f"6.5bb | {fold:.2f} |", f"15.5bb | {win:.2f} |", f"0 | {lose:.2f} |", f"need {6.5 / 15.5:.1%} equity")
    says(f"risk {fold - lose:.2f} to win {win - fold:.2f}, and need {(fold - lose) / (win - lose):.1%}")
    chips, money = table_push_fold([7.5] * 3), table_push_fold([7.5] * 3, PRIZES)
    says(f"A5o has about {equity('A5o', {hand: x for hand, x in money.all_in().items() if x}):.0%}")
    says(f"from {chips.share('allin f'):.1%} of hands to {money.share('allin f'):.1%}")
    says(f"gains {chips.gains('allin f')['A5o']:.2f}bb for chips, and loses {-money.gains('allin f')['A5o']:.2f} for")
    says(f"from {chips.share():.1%} to {money.share():.1%}", f"22.5 is worth {money.big_blind_worth:.2f}")
    says(f"with {chips.share('allin allin'):.1%} of hands, for the large pot", f"is {money.share('allin allin'):.1%},")
    labels = [mark.text for mark in full_table.three().panels[1].marks if isinstance(mark, Text)]
    assert labels[labels.index("A5o") + 1] == f"−{-money.gains('allin f')['A5o']:.2f}".replace("0.", ".")
    assert money.all_in("allin f")["KQo"] == 0 and money.share("f") > chips.share("f")
    assert [len([*seating_of([9] * seats).turns()]) for seats in (3, 9)] == [6, 510]


def test_the_covering_stack():
    endings = [30, 10, 9.5, 10.5], [31.5, 10, 9.5, 9], [40.5, 10, 9.5, 0], [20, 10, 9.5, 20.5]
    (fold, steal, win, lose), *_, (_, folds, _, wins) = zip(*(icm(stacks, PRIZES) for stacks in endings), strict=True)
    says(f"| {fold:.2f} | {steal:.2f} | {win:.2f} | {lose:.2f} |", f"| {folds:.2f} | | {wins:.2f} | 0.00 |")
    says(f"needs {folds / wins:.1%} equity", f"called {(steal - fold) / (steal - win / 4 - 3 * lose / 4):.0%} of the")
    table = table_push_fold([30, 10, 10, 10], PRIZES)
    says(f"call about {1 - prod(1 - table.share('allin' + ' f' * n) for n in range(3)):.0%} of the time")
    at = full_table.LEADS.index
    even, button, blind = map(full_table.bubbles, full_table.RIVALS)
    assert even[at(30)]["share"] > 0.95 and len({one["chips"] for one in even[at(10) :]}) == 1
    assert all(short["share"] >= usual["share"] for short, usual in zip(button[at(10) :], even[at(10) :], strict=True))
    says(f"grows from {even[at(10)]['share']:.0%} to {button[at(10)]['share']:.0%}")
    assert blind[at(30)]["call"] == close(0.5, 0.03) and blind[at(40)]["share"] < 0.7


def test_position_and_antes():
    plain, antes, shorter = (
        [one["share"] for one in full_table.nine_seats(k)] for k in ("10_none", "10_big", "6_none")
    )
    says(f"shoves {plain[0]:.0%} of hands and the button {plain[-2]:.0%}", f"from {plain[0]:.0%} to {antes[0]:.0%}")
    says(f"it shoves {plain[-1]:.0%}, where", f"it shoved {push_fold(10).shove_share:.0%}")
    assert antes == close(shorter, 0.065) and all(a > b for a, b in zip(antes, plain, strict=True))


def test_folding_aces():
    fold, win = (icm(stacks, [100] * 3)[3] for stacks in ([3, 31.5, 19.5, 19], [3, 10, 19.5, 40.5]))
    says(
        f"worth {fold:.2f}, and doubling up only makes that {win:.2f}",
        f"win {win - fold:.2f}, and need {fold / win:.1%}",
    )
    solved = dict(zip(full_table.SHORT, full_table.satellites("all"), strict=True))
    first = min(short for short, one in solved.items() if one["play"][HANDS.index("AA")])
    says(f"until the short stack has {first}bb", f"win {equity('AA', 'random'):.1%} of the pot")
    assert all((one["shove"], one["share"]) == (1, 0) for short, one in solved.items() if short < first)


def test_a_loose_call():
    at, unaware, aware = full_table.WIDTHS.index(0.45), *map(full_table.wrong_calls, ("50-30-20_no", "50-30-20_yes"))
    button, small, big = unaware["changes"][at]
    says(f"call with {unaware['share']:.0%} of hands", f"big blind {-big:.2f} a hand and costs you {-small:.2f}")
    assert button == close(-small - big)
    assert after(full_table.loose, "For chips", "The SB knows") == {"call": 0.45, "game": "50-30-20", "knows": "yes"}
    too_wide = [
        (width, *pair) for width, *pair in zip(full_table.WIDTHS, unaware["changes"], aware["changes"], strict=True)
    ][7:]
    assert all((known[2] > 0) == (width < 0.7) for width, _, known in too_wide if width != 0.7)
    assert all((unknown[1] < unknown[2]) == (width < 0.7) for width, unknown, _ in too_wide if width != 0.7)
    says(f"end {-aware['changes'][at][1]:.2f} below", f"is {aware['changes'][at][2]:.2f} above")
    assert aware["shoves"][at] / unaware["shoves"][at] == close(0.5, 0.05)
    assert min(small for _, small, _ in full_table.wrong_calls("chips_no")["changes"]) > -0.001


def test_exercises():
    says(f"AKs has {equity('AKs', 'random'):.0%} and JJ has {equity('JJ', 'random'):.0%}", f"= {100 * 24 / 33:.1f}")
    says(f"= {100 * (1 - 0.95**3):.1f}")
    seating = seating_of([2, 5, 10], PRIZES)
    says(
        "the button has {:g}bb, the small blind {:g}bb, and the big blind {:g}bb".format(
            *seating.settled([3, 2, 1]).stacks
        )
    )
    assert seating.prizes_of_the_out(seating.settled([1, 2, 3]).stacks) == {0: 20, 1: 30}
    lose, win, third = icm([0, 2, 1], PRIZES)
    says(f"= {win:.2f}", f"each expect {(win + lose) / 2:.2f}", f"worth {third:.2f}, and gains {third - 100 / 3:.2f}")


def test_the_practice_questions_against_the_rules():
    for stack, ante in (8, 0), (8, 1):
        seating = seating_of([30, 30, stack], bb_ante=ante)
        fold, win = (seating.settled(strengths).stacks[2] for strengths in ([1, 0, 0], [1, 0, 2]))
        assert sums.call_with_dead_money(stack, ante).answer == close(fold / win)
    seating = seating_of([3, 40, 20, 16])
    fold, win = (icm(seating.settled(strengths).stacks, [100] * 3)[3] for strengths in ([0, 1, 0, 0], [0, 1, 0, 2]))
    assert sums.call_for_a_ticket(16, 3).answer == close(fold / win, 1e-3)
