"""The tool's read-out: what it read, and what stands out in the answer."""

from collections.abc import Sequence

from ...charts.table_controls import NOTHING_AT_STAKE
from ...reading.pasted.blinds import Level
from ...reading.pasted.payouts import Payouts
from ...reading.pasted.stacks import Stacks
from ...tables import in_full, sentences
from .standing import ALONE, AVERAGE, LISTED, MOST_ROWS, MOST_SEATS, Standing, Terms

ASK_FOR = {
    AVERAGE: "Now give the players left and the average stack.",
    LISTED: "Now give the stacks at the other tables.",
}


def money(amount: float, unit: str, digits: int | None = None) -> str:
    """
    >>> money(52000, "$"), money(-7.5, "EUR"), money(12.345, "%", 2)
    ('$52,000', '−7.50 EUR', '12.35%')
    """
    digits = cents([amount]) if digits is None else digits
    size = f"{abs(amount):,.{digits}f}"
    text = f"{size}%" if unit == "%" else f"{size} {unit}" if unit.isalpha() else unit + size
    return "−" * (round(amount, digits) < 0) + text


def cents(amounts: Sequence[float]) -> int:
    """As many decimals as these need."""
    return next((digits for digits in (0, 2, 3, 4) if all(abs(round(x, digits) - x) < 1e-7 for x in amounts)), 6)


def still_wanted(stacks: Stacks, payouts: Payouts, field: str, elsewhere: Sequence[float], level: Level | None) -> str:
    """While the form is being filled in, the next thing to give. Only push/fold has a `level`."""
    if not stacks.chips:
        return "Paste or type the stacks, with names or without."
    count, chips = len(stacks.chips), in_full(sum(stacks.chips))
    read = f"Read 1 stack, with {chips} in all." if count == 1 else f"Read {count:,} stacks, with {chips} in all."
    if (field == ALONE or level) and count < 2:
        return sentences(read, "It takes two: put each on a line of its own, or a comma and a space between them.")
    if level and not level.big and stacks.unit != "bb":
        return sentences(read, "Now give the blinds, or write the stacks in big blinds, as 12bb.")
    if not payouts.prizes:
        return "" if level else sentences(read, "Now give the payouts, from first place down.")
    return "" if field == ALONE or elsewhere else sentences(read, ASK_FOR[field])


def _players(count: int) -> str:
    return "1 player" if count == 1 else f"{count:,} players"


def _prizes(count: int) -> str:
    return "1 prize" if count == 1 else f"{count:,} prizes"


def _chips(total: float, unit: str) -> str:
    amount = in_full(total)
    return {"bb": f"{amount}bb", "%": f"{amount}% of the chips"}.get(unit, f"{amount} chips")


def _prize_money(total: float, unit: str) -> str:
    amount = money(total, unit)
    return f"{amount} of the pool" if unit == "%" else amount


def what_was_read(standing: Standing, field: str) -> str:
    stacks, elsewhere, ladder, unit = standing
    players, chips = _players(len(stacks.chips)), _chips(sum(stacks.chips), stacks.unit)
    prizes, worth = _prizes(sum(map(bool, ladder))), _prize_money(sum(ladder), unit)
    if not elsewhere:
        return f"Read {players} with {chips}, and {prizes} worth {worth}."
    others, their_chips = len(elsewhere), in_full(float(f"{sum(elsewhere):.12g}"))
    read = f"Read {players} with {chips}, {others:,} more with {their_chips} in all, and {prizes} worth {worth}."
    return sentences(read, how_spread(elsewhere, field))


def how_spread(elsewhere: Sequence[float], field: str) -> str:
    if field != AVERAGE or len(elsewhere) < 2:
        return ""
    least, most = (in_full(float(f"{stack:.2g}")) for stack in (min(elsewhere), max(elsewhere)))
    return f"The other stacks are taken to be spread as in a real field, from about {least} to {most}."


def verdict(standing: Standing, deal: Terms | None) -> str:
    listed, shown = len(standing.stacks.chips), ""
    if listed > MOST_ROWS:
        shown = f"The table has the first {MOST_ROWS} players, the pictures {MOST_SEATS}, and the CSV file all."
    elif listed > MOST_SEATS:
        shown = f"The pictures show the first {MOST_SEATS} players."
    if standing.prizes[0] == standing.prizes[-1]:
        return sentences(NOTHING_AT_STAKE, shown)
    if deal:
        return sentences(_about_the_deal(standing, deal), shown)
    return sentences(shown, "" if standing.elsewhere else f"A deal takes at most {MOST_ROWS} players.")


def _about_the_deal(standing: Standing, deal: Terms) -> str:
    unit, names, chop = standing.unit, standing.names, deal.chop
    extra = [by_chips - by_icm for by_chips, by_icm in zip(chop.by_chips, chop.by_icm, strict=True)]
    most, least = extra.index(max(extra)), extra.index(min(extra))
    differ = "The two deals are the same."
    if extra[most] > 1e-7:
        more, less = money(extra[most], unit), money(-extra[least], unit)
        differ = f"Against ICM, the chip chop gives {names[most]} {more} more, and {names[least]} {less} less."
    leader, above = names[most], ""
    if max(chop.by_chips) + deal.play_for > standing.prizes[0] + 1e-7:
        above = f"It pays {leader} more than the first prize."
        if deal.play_for:
            above = f"It could pay {leader} more than the first prize."
    later = f"The winner gets another {money(deal.play_for, unit)}." if deal.play_for else ""
    return sentences(differ, above, f"Each deal is rounded to {money(deal.round_to, unit)} so that it adds up.", later)
