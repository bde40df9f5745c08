"""The numbers and claims under "Your own hands"."""

from prose import chapter
from toypoker.figures.your_hands import example, tool
from toypoker.tournament import icm, review
from toypoker.tournament.played import cases, first_moves, habits, judging, reviewing

says = chapter("lab/your_hands")


def test_the_worst_hand_of_the_made_up_tournament():
    place = int(tool().table.rows[1][0].split()[2])
    (verdict,) = review(hand := example.made_up().hands[place - 1], [150, 90, 60]).verdicts
    assert (verdict.left, verdict.line, verdict.position, verdict.action) == (4, "f allin f", "BB", "allin")
    folder, button, small, own = hand.stacks
    won = [folder - hand.ante, button - own, small - hand.ante - hand.small_blind]
    swing, gap = icm([*won, sum(hand.stacks) - sum(won)], [150, 90, 60])[3], verdict.needed - verdict.equity
    says(f"with {verdict.cards} and {verdict.stack:.0f}bb", f"would need {verdict.needed_for_chips:.0%} equity")
    says(f"to {verdict.needed:.0%}. Against the button's range, {verdict.cards} has {verdict.equity:.0%}.")
    says(f"worth {swing:.0f} more", f"You are {100 * gap:.0f} points short", f"is about {round(swing * gap, 1):.2f}")
    assert round(verdict.cost, 1) == round(swing * gap, 1)


def test_it_opens_on_a_habit():
    assert "You have a habit of calling too wide on the bubble" in tool().readout


def test_the_limits():
    says(f"the limit is {reviewing.MOST_HANDS:,} hands", f"You could lose over {cases.DEEPEST}bb")
    says(f"at least {judging.LEAST_ERROR}bb", "of {} and of {} as well".format(*judging.EDGES))
    says(f"With fewer than {habits.ENOUGH_CHANCES} chances")
    assert (first_moves.COMMITTED, habits.FEWEST_MISTAKES, habits.SLIPS) == (1 / 2, 3, 1 / 20)
