"""The equities and the deals: their words, their table and their pictures."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby, pairwise
from operator import add

from ...charts import NARROW, Box, Chart, Mark, Panel, Text
from ...charts.diagrams import diagram
from ...charts.table_controls import NOTHING_AT_STAKE
from ...charts.table_panels import factor_grid
from ...charts.wording import cents, clipped, money
from ...language import say, say_as
from ...reading.amounts import POINTS, Amount
from ...tables import Table, in_full, percent, place_in_words, sentences, short_amount
from ...tournament.prizes.seats import equity_needed
from . import takeaways
from .bounties import how_counted
from .standing import MOST_ROWS, MOST_SEATS, Standing, Terms, Valuation, deal_for, valued

MOST_RUNS = 12
DEALS_WITH_BOUNTIES = (
    say("The deals share only the prizes, and leave the bounties to be played for."),
    say("To share those too, add the column “In bounties”."),
)


def equity_chart(standing: Standing, spread: str, play_for: Amount, round_to: Amount, stopped: str) -> Chart:
    """`spread` says what was assumed of the other tables."""
    read = sentences(_what_was_read(standing), spread, how_counted(standing.heads, standing.unit))
    if isinstance(values := valued(standing, stopped, read), Chart):
        return values
    deal = deal_for(standing, play_for, round_to)
    readout, table = sentences(read, _verdict(standing, deal)), _table(standing, values, deal)
    rows = partial(takeaways.rows, standing, values, deal)
    return Chart(_panels(standing, values), readout, table, takeaways.python(standing, deal), rows=rows)


def _what_was_read(standing: Standing) -> str:
    stacks, elsewhere, ladder, unit, _ = standing
    seated, paid = len(stacks.chips), sum(map(bool, ladder))
    players = say("1 player") if seated == 1 else say("{seated:,} players", seated=seated)
    prizes = say("1 prize") if paid == 1 else say("{paid:,} prizes", paid=paid)
    total, pool = in_full(sum(stacks.chips)), money(sum(ladder), unit)
    chips = {"bb": f"{total}bb", "%": say("{total}% of the chips", total=total)}.get(
        stacks.unit, say("{total} chips", total=total)
    )
    worth = say("{pool} of the pool", pool=pool) if unit == "%" else pool
    if unit == POINTS and not elsewhere:
        first, last = money(ladder[0], unit), money(ladder[-1], unit)
        return say(
            "Read {players} with {chips}, playing for {first} down to {last}.",
            players=players,
            chips=chips,
            first=first,
            last=last,
        )
    if not elsewhere:
        return say(
            "Read {players} with {chips}, and {prizes} worth {worth}.",
            players=players,
            chips=chips,
            prizes=prizes,
            worth=worth,
        )
    others, their_chips = len(elsewhere), in_full(float(f"{sum(elsewhere):.12g}"))
    return say(
        "Read {players} with {chips}, {others:,} more with {their_chips} in all, and {prizes} worth {worth}.",
        players=players,
        chips=chips,
        others=others,
        their_chips=their_chips,
        prizes=prizes,
        worth=worth,
    )


def _verdict(standing: Standing, deal: Terms | None) -> str:
    listed, shown = len(standing.stacks.chips), ""
    if listed > MOST_ROWS:
        shown = say(
            "The table has the first {most_rows} players, the pictures {most_seats}, and the CSV file all.",
            most_rows=MOST_ROWS,
            most_seats=MOST_SEATS,
        )
    elif listed > MOST_SEATS:
        shown = say("The pictures show the first {most_seats} players.", most_seats=MOST_SEATS)
    if standing.prizes[0] == standing.prizes[-1]:
        only_heads = say("Every player left gets the same prize, so only the bounties are at stake.")
        return sentences(only_heads if standing.heads.unpaid else NOTHING_AT_STAKE, shown)
    if deal:
        return sentences(_about_the_deal(standing, deal), shown)
    return sentences(
        shown,
        ""
        if standing.elsewhere or listed <= MOST_ROWS
        else say("A deal takes at most {most_rows} players.", most_rows=MOST_ROWS),
    )


def _about_the_deal(standing: Standing, deal: Terms) -> str:
    unit, names, chop = standing.unit, standing.names, deal.chop
    extra = [by_chips - by_icm for by_chips, by_icm in zip(chop.by_chips, chop.by_icm, strict=True)]
    most, least = extra.index(max(extra)), extra.index(min(extra))
    differ = say("The two deals are the same.")
    if extra[most] > 1e-7:
        more, less = money(extra[most], unit), money(-extra[least], unit)
        differ = say(
            "Against ICM, the chip chop gives {names} {more} more, and {names2} {less} less.",
            names=names[most],
            more=more,
            names2=names[least],
            less=less,
        )
    leader, above = names[most], ""
    if max(chop.by_chips) + deal.play_for > standing.prizes[0] + 1e-7:
        above = say("It pays {leader} more than the first prize.", leader=leader)
        if deal.play_for:
            above = say("It could pay {leader} more than the first prize.", leader=leader)
    later = say("The winner gets another {play_for}.", play_for=money(deal.play_for, unit)) if deal.play_for else ""
    rounded = say("Each deal is rounded to {round_to} so that it adds up.", round_to=money(deal.round_to, unit))
    return sentences(differ, above, rounded, later, *(DEALS_WITH_BOUNTIES if standing.heads.unpaid else ()))


def _table(standing: Standing, values: Valuation, deal: Terms | None) -> Table:
    unit, listed = standing.unit, len(values.prospects)
    seats = [
        f"{seat}. {name}" if name else say("Player {seat}", seat=seat)
        for seat, name in enumerate(standing.stacks.names, start=1)
    ]
    chips, equities = standing.stacks.chips[:listed], [one.equity for one in values.prospects]
    columns = {say("Player"): [*seats[:listed], say("Total")], say("Stack"): [*map(in_full, (*chips, sum(chips)))]}
    amounts: dict[str, Sequence[float]] = {say_as("in prizes", "Equity"): equities}
    carried, expected = standing.heads.bounties[:listed], standing.in_bounties[:listed]
    if standing.heads.unpaid:
        amounts = {say("Own head"): carried, say("In prizes"): equities, say("In bounties"): expected}
        amounts[say_as("in prizes", "Equity")] = [*map(add, equities, expected)]
    for head, column in amounts.items():
        digits = min(2, cents(column)) if column is carried else standing.digits
        columns[head] = [money(amount, unit, digits) for amount in (*column, sum(column))]
    if deal:
        digits = cents([*deal.chop.by_icm, *deal.chop.by_chips])
        for head, shares in (say("ICM deal"), deal.chop.by_icm), (say("Chip chop"), deal.chop.by_chips):
            columns[head] = [money(share, unit, digits) for share in (*shares, deal.chop.shared)]
    elif standing.prizes[0] > standing.prizes[-1]:
        head = say("Makes the next pay jump") if standing.prizes[-1] else say("Is paid")
        head = say("Escapes last place") if unit == POINTS else head
        columns[head] = [*(_chance(1 - one.lower) + "%" for one in values.prospects), ""]
    return Table([*columns], [*zip(*columns.values(), strict=True)])


def _panels(standing: Standing, values: Valuation) -> list[Panel]:
    seats = zip(standing.stacks.names[:MOST_SEATS], standing.stacks.chips, strict=False)
    notes = [clipped(name, 6) or short_amount(stack) for name, stack in seats]
    needed = say("Equity needed (%)")
    grids = [
        factor_grid(say("Bubble factors"), values.factors, notes, standing.names),
        factor_grid(needed, values.factors, notes, standing.names, lambda f: _chance(equity_needed(f))),
    ] if values.factors else []  # fmt: skip
    return [_finishes(standing, values), _prizes(standing), *grids]


def _chance(share: float) -> str:
    """In percent. What is possible is never written as 0, nor what is in doubt as 100."""
    return "<0.1" if share < 0.0005 else ">99.9" if share >= 0.9995 else f"{100 * share:.1f}"


def _bands(prizes: Sequence[float]) -> list[tuple[int, int]]:
    """At most ten runs of places. In a larger field they end at pay jumps, and lengthen down the list."""
    ends = [*range(1, len(prizes) + 1)]
    if len(ends) > MOST_SEATS:
        ends = [place for place in ends if place in (1, len(prizes)) or prizes[place - 1] != prizes[place]]
    if len(ends) > MOST_SEATS:
        wanted = (ends[2] * (ends[-2] / ends[2]) ** (step / 6) for step in range(1, 7))
        ends = sorted({*ends[:3], *(min(ends, key=lambda end: abs(end - place)) for place in wanted), ends[-1]})
    return [(above + 1, last) for above, last in pairwise([0, *ends])]


def _finishes(standing: Standing, values: Valuation) -> Panel:
    rows, edge, top = values.finishes[:MOST_SEATS], 62, 30
    bands = _bands(standing.prizes)
    width, height = (NARROW - edge) / len(bands), min(40, 260 / len(rows))
    size = 12 if len(bands) < 7 else 9
    marks: list[Mark] = []
    for column, (first, last) in enumerate(bands):
        lines = [place_in_words(first)] if first == last else [f"{first}–", str(last)]
        x = edge + width * (column + 0.5)
        marks += [Text(x, top - 8 - 12 * up, line, size=size, bold=True) for up, line in enumerate(lines[::-1])]
    for row, (name, chances) in enumerate(zip(standing.names, rows, strict=False)):
        y = top + height * (row + 0.5)
        marks.append(Text(0, y, clipped(name, 10), anchor="start", size=11))
        for column, (first, last) in enumerate(bands):
            chance = max(0, 1 - sum(chances[: first - 1])) if last > len(chances) else sum(chances[first - 1 : last])
            left, tip = (
                edge + width * column,
                say(
                    "{name} finishes {first}: {chance}",
                    name=name,
                    first=_places(first, last),
                    chance=percent(chance, 2),
                ),
            )
            corners = left + 1, left + width - 1, y + height / 2 - 1, y - height / 2 + 1
            marks.append(Box(*corners, "check", opacity=min(0.6, 0.05 + 0.9 * chance), tip=tip))
            marks.append(Text(left + width / 2, y, _chance(chance), size=size))
    return diagram(say("Chance of each finish (%)"), marks, round(top + height * len(rows)))


def _places(first: int, last: int) -> str:
    return place_in_words(first) if first == last else f"{place_in_words(first)}–{place_in_words(last)}"


def _prizes(standing: Standing) -> Panel:
    runs, last = [], 0
    for prize, same in groupby(standing.prizes):
        first, last = last + 1, last + len([*same])
        runs.append((_places(first, last), prize))
    shown: list[tuple[str, float] | None] = [*runs]
    if len(runs) > MOST_RUNS:
        shown[MOST_RUNS - 4 : -3] = [None]
    digits, height = cents(standing.prizes), min(40, 260 / len(shown))
    marks: list[Mark] = []
    for row, run in enumerate(shown):
        y = 30 + height * (row + 0.5)
        if not run:
            marks.append(Text(8, y, say("and {count:,} more steps", count=len(runs) - MOST_RUNS + 1), "muted", "start"))
            continue
        places, prize = run
        length = 120 * prize / standing.prizes[0] if prize > 0 else 0
        marks += [Text(8, y, places, anchor="start"), Box(112, 112 + length, y + 7, y - 7, "accent", opacity=0.6)]
        marks.append(Text(NARROW - 4, y, money(prize, standing.unit, digits), anchor="end"))
    return diagram(say("The prizes, as read"), marks, round(30 + height * len(shown)))
