"""The form's fields, checked against each other, and what the library makes of them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...charts import Chart
from ...charts.controls import ControlError, blaming
from ...charts.patience import in_slices, unless_stopped
from ...charts.table_controls import decimals, own_ladder
from ...charts.table_panels import Factors
from ...checks import doubt
from ...language import say
from ...progress import Progress, finished, stage
from ...reading.amounts import POINTS, Amount
from ...reading.asking import Ambiguity
from ...reading.pasted.blinds import Level
from ...reading.pasted.payouts import Payouts
from ...reading.pasted.stacks import Stacks
from ...reading.text import quoted
from ...tables import in_full, sentences
from ...tournament import Chop, chop, finishes, typical_stacks
from ...tournament.prizes.chip_model import equity_steps
from ...tournament.prizes.chops import most_to_play_for, shares_of_a_pool
from ...tournament.prizes.clocks import MAX_PAID, MAX_PLAYERS, SLOW_FIELD, paid_places
from ...tournament.prizes.heads import Heads
from ...tournament.prizes.seats import Prospects, factor_steps, prospect_steps

ALONE, AVERAGE, LISTED = "none", "average", "list"
MOST_ROWS, MOST_SEATS = 30, 10
"""Players in the table of equities, and in the pictures."""


class Standing(NamedTuple):
    """`prizes` has one for each player who is left. `unit` is that of the prizes, and of the `heads`."""

    stacks: Stacks
    elsewhere: tuple[float, ...]
    prizes: tuple[float, ...]
    unit: str
    heads: Heads = Heads()

    @property
    def names(self) -> list[str]:
        numbered = (name or f"Player {seat}" for seat, name in enumerate(self.stacks.names, start=1))
        return [re.sub(r"^Player (\d+)$", lambda n: say("Player {seat}", seat=n[1]), name) for name in numbered]

    @property
    def digits(self) -> int:
        return decimals(self.heads.on_top_of(self.prizes), 2)

    @property
    def in_bounties(self) -> list[float]:
        """What each listed player can expect of them."""
        return self.heads.worth(self.stacks.chips, sum(self.stacks.chips + self.elsewhere), {})

    def split(self, seats: int) -> tuple[Sequence[float], Sequence[float]]:
        """The first stacks, and all the rest."""
        return self.stacks.chips[:seats], self.stacks.chips[seats:] + self.elsewhere


class Valuation(NamedTuple):
    """In a small field, `finishes` go down to the last place. In a large one they are those of `prospects`.

    `equities` has every listed player's, where `prospects` may stop short. Both are in prizes alone.
    """

    equities: Sequence[float]
    prospects: Sequence[Prospects]
    finishes: Sequence[Sequence[float]]
    factors: Factors


class Terms(NamedTuple):
    chop: Chop
    play_for: float
    round_to: float


def still_wanted(stacks: Stacks, payouts: Payouts, field: str, elsewhere: Sequence[float], level: Level | None) -> str:
    """While the form is being filled in, the next thing to give. Only push/fold has a `level`."""
    if not stacks.chips:
        return say("Paste or type the stacks, with names or without.")
    count, chips = len(stacks.chips), in_full(sum(stacks.chips))
    read = (
        say("Read 1 stack, with {chips} in all.", chips=chips)
        if count == 1
        else say("Read {count:,} stacks, with {chips} in all.", count=count, chips=chips)
    )
    if (field == ALONE or level) and count < 2:
        return sentences(read, say("It takes two: put each on a line of its own, or a comma and a space between them."))
    if level and not level.big and stacks.unit != "bb":
        return sentences(read, say("Now give the blinds, or write the stacks in big blinds, as 12bb."))
    if not payouts.prizes:
        return "" if level else sentences(read, say("Now give the payouts, from first place down."))
    if field == AVERAGE and not elsewhere:
        return sentences(read, say("Now give the players left and the average stack."))
    return sentences(read, say("Now give the stacks at the other tables.")) if field == LISTED and not elsewhere else ""


def other_stacks(stacks: Stacks, field: str, listed: Stacks, left: Amount, average: Amount) -> tuple[float, ...]:
    """Given an average, the chips that are not at this table are spread over everyone else as in a real field."""
    if field == LISTED and listed.chips:
        _check_same_unit("others", stacks, listed.unit, max(listed.chips))
        if listed.chips == stacks.chips or (any(stacks.names) and set(stacks.names) <= set(listed.names)):
            raise ControlError(
                "others", say("Their stacks repeat the players under Stacks. List each player only once.")
            )
        if both := [name for name in stacks.names if name and name in listed.names]:
            doubt(say("{text} is in both lists of stacks, and counts twice.", text=quoted(both[0])))
        return listed.chips
    if field != AVERAGE or not (left.value and average.value and stacks.chips):
        return ()
    seated, here = len(stacks.chips), sum(stacks.chips)
    if left.value % 1 or not seated < left.value <= MAX_PLAYERS:
        least, most = seated + 1, MAX_PLAYERS
        rule = say(
            "Players left must be a whole number from {least} to {most:,}, counting the {seated} under Stacks.",
            least=least,
            most=most,
            seated=seated,
        )
        raise ControlError("left", rule)
    _check_same_unit("average", stacks, average.unit, average.value)
    if (rest := left.value * average.value - here) <= 0:
        raise ControlError(
            "average",
            say(
                "{left:,.0f} players with that average hold {rest} in all, but this table alone has {here}. Give the "
                "average of the whole tournament, in the unit of the stacks.",
                left=left.value,
                rest=in_full(rest + here),
                here=in_full(here),
            ),
        )
    return (*typical_stacks(int(left.value) - seated, rest),)


def how_spread(elsewhere: Sequence[float]) -> str:
    if len(elsewhere) < 2:
        return ""
    least, most = (in_full(float(f"{stack:.2g}")) for stack in (min(elsewhere), max(elsewhere)))
    return say(
        "The other stacks are taken to be spread as in a real field, from about {least} to {most}.",
        least=least,
        most=most,
    )


def _check_same_unit(control: str, stacks: Stacks, unit: str, largest: float) -> None:
    """A bare number may be in big blinds too, unless it is far too large."""
    sides = (stacks.unit, max(stacks.chips, default=0)), (unit, largest)
    if any(unit == "bb" for unit, _ in sides) and any(unit != "bb" and most >= 1000 for unit, most in sides):
        raise ControlError(control, say("One table is in big blinds and another in chips. Give them all in one unit."))


def standing_of(stacks: Stacks, elsewhere: tuple[float, ...], payouts: Payouts, pool: Amount) -> Standing:
    players, (prizes, unit) = len(stacks.chips) + len(elsewhere), payouts
    if players > MAX_PLAYERS:
        blamed = "others" if elsewhere else "stacks"
        raise ControlError(
            blamed,
            say(
                "That makes {players:,} players, and the limit is {max_players:,}.",
                players=players,
                max_players=MAX_PLAYERS,
            ),
        )
    if unit == "%" and sum(prizes) < 99.5 and len(prizes) < players:
        doubt(say("The payouts add up to only {total}%.", total=in_full(sum(prizes))))
    if unit == "%" and pool.value:
        prizes, unit = (*shares_of_a_pool(prizes, pool.value),), pool.unit
    if unit == POINTS:  # a game's own ladder stays in the form as its players go out
        prizes = prizes[:players]
    ladder = own_ladder("payouts", prizes or [0], players)
    if (paid := paid_places(ladder)) > MAX_PAID:
        raise ControlError(
            "payouts",
            say("That makes {paid:,} places to play for, and the limit is {max_paid:,}.", paid=paid, max_paid=MAX_PAID),
        )
    return Standing(stacks, elsewhere, (*ladder,), unit)


def valued(standing: Standing, stopped: str, read: str) -> Valuation | Chart:
    """Or a chart to show meanwhile."""
    with blaming("stacks"):
        if len(standing.prizes) > SLOW_FIELD:
            return unless_stopped(_slowly_valued, standing, stopped=stopped, read=read)
        return finished(_valuing(standing))


def _valuing(standing: Standing) -> Iterator[Progress | Valuation]:
    (table, rest), (seats, unseated) = standing.split(MOST_ROWS), standing.split(MOST_SEATS)
    prizes, listed = standing.prizes, len(standing.stacks.chips)
    # Each list that is cut at another place takes another count of the field.
    first, second = (1 / 3, 2 / 3) if listed > MOST_ROWS else (0.5, 1) if listed > MOST_SEATS else (0.9, 1)
    each: list[Prospects] = yield from stage(prospect_steps(table, prizes, rest, Heads()), 0, first)
    chances = finishes(table, len(prizes), rest) if len(prizes) <= MOST_ROWS else [one.finishes for one in each]
    equities, factors = [one.equity for one in each], None
    if seats[1:]:
        factors = yield from stage(
            factor_steps(seats, prizes, unseated, standing.heads.first(len(seats))), first, second
        )
    if listed > MOST_ROWS:
        equities = yield from stage(equity_steps([*map(float, (*table, *rest))], [*map(float, prizes)]), second, 1)
    yield Valuation(equities[:listed], each, chances, factors.factors if factors else ())


_slowly_valued = in_slices(_valuing)


def deal_for(standing: Standing, play_for: Amount, round_to: Amount) -> Terms | None:
    """A deal needs everyone who is left. Points are seldom shared, so for those it needs its terms too."""
    is_wanted = standing.unit != POINTS or play_for.value or round_to.value
    if standing.elsewhere or len(standing.prizes) > MOST_ROWS or not is_wanted:
        return None
    for control, amount in ("play_for", play_for), ("round_to", round_to):
        if amount.unit == "bb" or amount.unit == "%" != standing.unit:
            raise ControlError(
                control, say("Give this as an amount of money, like the prizes, and not in {unit}.", unit=amount.unit)
            )
        if amount.is_money and standing.unit == "%":
            raise Ambiguity(
                say("The payouts are in percent, but the deal's terms are in money. Give the prize pool too.")
            )
        if amount.is_money and standing.unit not in ("", amount.unit):
            doubt(
                say(
                    "The prizes are in {unit}, so an amount in {unit2} is taken to be in that too.",
                    unit=standing.unit,
                    unit2=amount.unit,
                )
            )
    if play_for.value > (most := float(most_to_play_for(standing.prizes))):
        reason = say("It comes out of the first prize, which must not fall below the second.")
        raise ControlError(
            "play_for", sentences(say("At most {most} can be left to play for.", most=in_full(most)), reason)
        )
    if round_to.value > (coarsest := max(map(abs, standing.prizes)) / 5):
        raise ControlError(
            "round_to", say("Round to {coarsest} or less, a fifth of the first prize.", coarsest=in_full(coarsest))
        )
    unit = round_to.value or 10**-standing.digits
    return Terms(chop(standing.stacks.chips, standing.prizes, play_for.value, unit), play_for.value, unit)
