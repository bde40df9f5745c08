"""The review in a few sentences, and as a program."""

from collections.abc import Mapping

from ...charts.wording import money
from ...tables import in_full, sentences
from ...tournament import Review
from ...tournament.played.habits import Finding
from ...tournament.prizes.heads import PLAIN
from .desk import Desk
from .pasted import ALL
from .purse import PERCENT, Purse

MOST_PRIZES_SAID = 6


def totals(desk: Desk, found: Review, places: Mapping[str, int]) -> str:
    hands, judged, mistakes = len(desk.pasted.hands) + len(desk.pasted.read.refused), found.verdicts, found.mistakes
    if not judged:
        return "No hand has a decision that can be judged: the list says why." * (not desk.waiting(False))
    count = f"Decisions judged: {len(judged):,}, of {hands:,} hands." if hands > 1 else ""
    if not mistakes:
        return sentences(count, "There was no mistake." * (not desk.waiting(False)))
    cost = _cost(desk.purse, found.cost, found.cost_in_bb)
    place, cards = places[mistakes[0].hand.text], mistakes[0].cards
    if not mistakes[1:]:
        return sentences(count, f"One mistake cost {cost}: hand {place:,}, with {cards}.")
    return sentences(count, f"{len(mistakes):,} mistakes cost {cost}, and the worst was hand {place:,}, with {cards}.")


def habits(purse: Purse, found: Review) -> str:
    said = [
        f"You have a habit of {habit.name}: {habit.mistakes:,} times in {habit.chances:,}, "
        f"for {_cost(purse, habit.cost, habit.cost_in_bb)}."
        for habit in found.habits
    ]
    if not any(habit.finding == Finding.UNKNOWN for habit in found.tallies):
        return sentences(*said) or "No habit shows." * bool(found.tallies)
    if said:
        return sentences(*said, "There are too few hands to tell about some other habits.")
    return "There are too few hands to tell whether you have a habit."


def _cost(purse: Purse, cost: float, in_bb: float) -> str:
    return f"{purse.money(cost)} ({in_bb:.2f}bb)" if purse.prizes else f"{in_bb:.2f}bb"


def as_read(desk: Desk) -> str:
    if not (purse := desk.purse).prizes:
        return ""
    first = ", ".join(money(prize, purse.unit) for prize in purse.prizes[:MOST_PRIZES_SAID])
    paid = f"The payouts are {first}." if purse.prizes[1:] else f"The winner takes all: {first}."
    if purse.prizes[MOST_PRIZES_SAID:]:
        paid = f"The payouts begin {first}, and go down to place {len(purse.prizes):,}."
    field = "The table is taken as the whole field."
    if purse.counts:
        chips = in_full(purse.chips)
        counts = f"The field goes from {desk.left[0]:,} players to {desk.left[-1]:,}, with {chips} chips in play."
        guess = "Between your counts it is taken to thin steadily, so give one for where the bubble was."
        steady = f"At every hand {desk.left[0]:,} players are taken to be left, with {chips} chips in play."
        field = sentences(counts, guess * (len({*desk.left}) > 2)) if len({*desk.left}) > 1 else steady
    in_percent = "Costs are in percent of the prize pool." * (purse.unit == PERCENT)
    return sentences(paid, in_percent, field, _bounties(desk) * desk.pasted.has_bounties)


def _bounties(desk: Desk) -> str:
    if not desk.purse.average_bounty and not any(any(hand.bounties) for hand in desk.pasted.in_tournaments):
        return "The bounties are left out, as you chose."
    if any(case.terms.cash_share == PLAIN for case in desk.cases.values()):
        return "A knockout pays all of a bounty."
    return "A knockout pays half of a bounty at once."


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
