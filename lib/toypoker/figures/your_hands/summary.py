"""The review in a few sentences, and as a program."""

from collections.abc import Mapping

from ...charts.wording import money
from ...language import say
from ...reading.amounts import PERCENT
from ...tables import in_full, sentences
from ...tournament import Review
from ...tournament.played.habits import Finding
from ...tournament.prizes.heads import PLAIN
from .desk import Desk
from .pasted import ALL
from .purse import Purse
from .reasons import habit_in_words

MOST_PRIZES_SAID = 6


def totals(desk: Desk, found: Review, places: Mapping[str, int]) -> str:
    hands, judged, mistakes = len(desk.pasted.hands) + len(desk.pasted.read.refused), found.verdicts, found.mistakes
    if not judged:
        return say("No hand has a decision that can be judged: the list says why.") * (not desk.waiting(False))
    count = say("Decisions judged: {count:,}, of {hands:,} hands.", count=len(judged), hands=hands) if hands > 1 else ""
    if not mistakes:
        return sentences(count, say("There was no mistake.") * (not desk.waiting(False)))
    cost = _cost(desk.purse, found.cost, found.cost_in_bb)
    place, cards = places[mistakes[0].hand.text], mistakes[0].cards
    if not mistakes[1:]:
        return sentences(
            count, say("One mistake cost {cost}: hand {place:,}, with {cards}.", cost=cost, place=place, cards=cards)
        )
    return sentences(
        count,
        say(
            "{count:,} mistakes cost {cost}, and the worst was hand {place:,}, with {cards}.",
            count=len(mistakes),
            cost=cost,
            place=place,
            cards=cards,
        ),
    )


def habits(purse: Purse, found: Review) -> str:
    said = [
        say(
            "You have a habit of {name}: {mistakes:,} times in {chances:,}, for {purse}.",
            name=habit_in_words(habit),
            mistakes=habit.mistakes,
            chances=habit.chances,
            purse=_cost(purse, habit.cost, habit.cost_in_bb),
        )
        for habit in found.habits
    ]
    if not any(habit.finding == Finding.UNKNOWN for habit in found.tallies):
        return sentences(*said) or say("No habit shows.") * bool(found.tallies)
    if said:
        return sentences(*said, say("There are too few hands to tell about some other habits."))
    return say("There are too few hands to tell whether you have a habit.")


def _cost(purse: Purse, cost: float, in_bb: float) -> str:
    return f"{purse.money(cost)} ({in_bb:.2f}bb)" if purse.prizes else f"{in_bb:.2f}bb"


def as_read(desk: Desk) -> str:
    if not (purse := desk.purse).prizes:
        return ""
    first = ", ".join(money(prize, purse.unit) for prize in purse.prizes[:MOST_PRIZES_SAID])
    paid = (
        say("The payouts are {first}.", first=first)
        if purse.prizes[1:]
        else say("The winner takes all: {first}.", first=first)
    )
    if purse.prizes[MOST_PRIZES_SAID:]:
        paid = say("The payouts begin {first}, and go down to place {count:,}.", first=first, count=len(purse.prizes))
    field = say("The table is taken as the whole field.")
    if purse.counts:
        chips = in_full(purse.chips)
        counts = say(
            "The field goes from {left:,} players to {left2:,}, with {chips} chips in play.",
            left=desk.left[0],
            left2=desk.left[-1],
            chips=chips,
        )
        guess = say("Between your counts it is taken to thin steadily, so give one for where the bubble was.")
        steady = say(
            "At every hand {left:,} players are taken to be left, with {chips} chips in play.",
            left=desk.left[0],
            chips=chips,
        )
        field = sentences(counts, guess * (len({*desk.left}) > 2)) if len({*desk.left}) > 1 else steady
    in_percent = say("Costs are in percent of the prize pool.") * (purse.unit == PERCENT)
    return sentences(paid, in_percent, field, _bounties(desk) * desk.pasted.has_bounties)


def _bounties(desk: Desk) -> str:
    if not desk.purse.average_bounty and not any(any(hand.bounties) for hand in desk.pasted.in_tournaments):
        return say("The bounties are left out, as you chose.")
    if any(case.terms.cash_share == PLAIN for case in desk.cases.values()):
        return say("A knockout pays all of a bounty.")
    return say("A knockout pays half of a bounty at once.")


def program(desk: Desk) -> str:
    purse, pasted = desk.purse, desk.pasted
    prizes = ", ".join(f"{prize:.15g}" for prize in purse.prizes or ())
    given: dict[str, object] = {"prizes": prizes and f"[{prizes}]"}
    given["others"] = purse.counts and f"thinning_field(hands, {dict(purse.counts)}, chips={purse.chips:.15g})"
    given |= {name: repr(x) for name in ("cash_share", "average_bounty") if (x := getattr(purse, name)) is not None}
    is_part = pasted.choice != ALL and len(pasted.read) > len(pasted.in_tournaments) > 0
    names = ["by_tournament"] * is_part + ["review"] + ["thinning_field"] * bool(purse.counts)
    arguments = ", ".join(["hands", *(f"{name}={text}" for name, text in given.items() if text)])
    lines = ["from pathlib import Path\n", "from toypoker.histories import read_histories"]
    lines += [f"from toypoker.tournament import {', '.join(names)}\n"]
    lines += ['hands = read_histories(Path("hands.txt").read_text(encoding="utf-8"))']
    lines += [f"hands = by_tournament(hands)[{pasted.choice!r}]"] * is_part
    return "\n".join([*lines, f"found = review({arguments})", "print(found)"])
