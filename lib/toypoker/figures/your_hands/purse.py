"""The form's fields, checked against the hands: what was played for, and against how many."""

from collections.abc import Sequence
from typing import NamedTuple

from ...charts import Button, Chart
from ...charts.controls import ControlError, Values, blaming
from ...charts.table_controls import OWN, PRIZES
from ...charts.wording import money
from ...checks import doubt
from ...language import say
from ...reading.amounts import PERCENT, POINTS
from ...reading.pasted.payouts import Payouts
from ...tables import sentences
from ...tournament.played.events import has_other_tables, is_one_table, players_left
from ...tournament.prizes.chops import shares_of_a_pool
from ...tournament.prizes.heads import PLAIN, PROGRESSIVE
from .pasted import LAST, Pasted

UNSET, CHASE = "unset", "poker-chase"
STRUCTURES = {
    "winner": (say("Winner takes all"), Payouts((100,), PERCENT)),
    "65-35": ("65 / 35", Payouts((65, 35), PERCENT)),
    "50-30-20": ("50 / 30 / 20", Payouts((50, 30, 20), PERCENT)),
    CHASE: (say("Poker Chase stage VI"), Payouts((*PRIZES[CHASE][:6],), POINTS)),
}
PAYING = {
    UNSET: say("Not given"),
    **{key: name for key, (name, _) in STRUCTURES.items()},
    OWN: say("Type or paste them…"),
}
AS_SHOWN, ALONE, COUNTED = "history", "none", "counted"
FIELDS = {AS_SHOWN: say("As the history shows"), ALONE: say("None"), COUNTED: say("There were others")}
KINDS = {AS_SHOWN: say("As the history shows"), "progressive": say("Progressive"), "plain": say("Plain")}
SHARES = {"progressive": PROGRESSIVE, "plain": PLAIN}


class Purse(NamedTuple):
    """With no `prizes` it is for chips, and with no `counts` of the players left each table is a whole field."""

    prizes: tuple[float, ...] | None = None
    unit: str = ""
    counts: tuple[tuple[int, int], ...] = ()
    chips: float = 0
    cash_share: float | None = None
    average_bounty: float | None = None

    def money(self, amount: float) -> str:
        return money(amount, self.unit, 0 if amount >= 1000 else 4 if 0 < amount < 0.005 else 2)

    def left_at(self, pasted: Pasted) -> Sequence[int]:
        hands = pasted.in_tournaments
        return players_left(hands, dict(self.counts), self.chips) if self.counts else [len(h.players) for h in hands]


def payouts_in(form: Values) -> Payouts:
    """Empty while none are given."""
    given = form["payouts"] if form["prizes"] == OWN else STRUCTURES.get(form["prizes"], ("", Payouts(())))[1]
    if given.unit != PERCENT or not form["pool"].value:
        return Payouts((*map(float, given.prizes),), given.unit)
    return Payouts((*shares_of_a_pool(given.prizes, form["pool"].value),), form["pool"].unit)


def purse_of(pasted: Pasted, form: Values) -> Purse | Chart:
    """Or a chart that asks for what is missing."""
    prizes, unit = payouts_in(form)
    if not prizes or not pasted.events:
        return Purse()
    if asking := _about_the_field(pasted, form) or _about_bounties(pasted, form, unit):
        return asking
    purse = Purse(prizes, unit)
    if form["field"] == COUNTED:
        counts = ((len(pasted.in_tournaments) if at == LAST else at, left) for at, left in form["left"])
        purse = purse._replace(counts=(*counts,), chips=form["chips"])
    if pasted.has_bounties:
        average = form["bounty"].value if form["bounty"] else None
        purse = purse._replace(cash_share=SHARES.get(form["knockout"]), average_bounty=average)
    with blaming("left"):
        check_ladder(purse, most := max(purse.left_at(pasted)))
    if len(prizes) >= most and len({*prizes[:most]}) == 1 and not pasted.has_bounties:
        raise ControlError(
            "payouts", say("Every player gets the same prize. If there were other tables, give those too.")
        )
    return purse


def check_ladder(purse: Purse, players: int) -> None:
    if purse.prizes and purse.prizes[-1] < 0 and (places := len(purse.prizes)) < players:
        raise ControlError(
            "prizes",
            say("Those points are for {places} players, but {players:,} were left.", places=places, players=players),
        )


def _about_the_field(pasted: Pasted, form: Values) -> Chart | None:
    events = pasted.events
    if form["field"] == COUNTED:
        if len(events) > 1:
            raise ControlError(
                "field", say("Each tournament has its own field, so choose one of them under the hands.")
            )
        hands = len(pasted.in_tournaments)
        how = say(
            "Now give the players left, at the first and the last of these {hands:,} hands, and all their chips.",
            hands=hands,
        )
        return None if form["left"] and form["chips"] else Chart([], how)
    were_others = any(map(has_other_tables, events.values()))
    if form["field"] == ALONE or form["prizes"] == CHASE:
        if were_others:
            doubt(say("The history shows that there were other tables, so these verdicts may be far out."))
        return None
    if all(map(is_one_table, events.values())):
        return None
    why = say("The history shows that there were other tables, but not who was left at them.")
    why = why if were_others else say("The history does not show whether there were other tables.")
    buttons = [Button("alone", say("This was the only table"), {"field": ALONE})]
    if len(events) > 1:
        why = say(
            "Not all of these are seen to have had one table. If any had more, choose it by itself under the hands."
        )
    else:
        buttons.append(Button("counted", say("There were other tables"), {"field": COUNTED}))
    return Chart([], sentences(why, say("What a chip is worth depends on who else was left.")), buttons=buttons)


def _about_bounties(pasted: Pasted, form: Values, unit: str) -> Chart | None:
    if not pasted.has_bounties:
        return None
    hands, average = pasted.in_tournaments, form["bounty"]
    if not (shown := any(any(hand.bounties) for hand in hands)) and not average:
        why = say("This is a bounty event, but its seats show no bounties. Give their average.")
        return Chart([], why, buttons=[Button("no-bounties", say("Go on without bounties"), {"bounty": "0"})])
    if unit == PERCENT and (shown or average.value):
        return Chart(
            [], say("The payouts are in percent, but the bounties are money. Give the prize pool, without them.")
        )
    if shown and unit and (foreign := {hand.currency or unit for hand in hands} - {unit}):
        doubt(
            say(
                "The prizes are in {unit}, so a bounty in {least} is taken to be in that too.",
                unit=unit,
                least=min(foreign),
            )
        )
    return None
