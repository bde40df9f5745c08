"""The tool's read-out: what it read, and what stands out in the answer."""

from collections.abc import Sequence

from ...charts.table_controls import NOTHING_AT_STAKE
from ...reading.pasted.blinds import Level
from ...reading.pasted.payouts import Payouts
from ...reading.pasted.stacks import Stacks
from ...tables import in_full, sentences
from .standing import ALONE, AVERAGE, MOST_ROWS, MOST_SEATS, Standing, Terms, Valuation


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


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def still_wanted(stacks: Stacks, payouts: Payouts, field: str, elsewhere: Sequence[float], level: Level | None) -> str:
    """While the form is being filled in, the next thing to give. Only push/fold has a `level`."""
    if not stacks.chips:
        return "Paste or type the stacks, with names or without."
    read = f"Read {_counted(len(stacks.chips), 'stack')}, with {in_full(sum(stacks.chips))} in all."
    if (field == ALONE or level) and len(stacks.chips) < 2:
        return f"{read} It takes two: put each on a line of its own, or a comma and a space between them."
    if level and not level.big and stacks.unit != "bb":
        return f"{read} Now give the blinds, or write the stacks in big blinds, as 12bb."
    if level and not payouts.prizes:
        return ""
    if not payouts.prizes:
        return f"{read} Now give the payouts, from first place down."
    if field != ALONE and not elsewhere:
        wanted = "the players left and the average stack" if field == AVERAGE else "the stacks at the other tables"
        return f"{read} Now give {wanted}."
    return ""


def what_was_read(standing: Standing, field: str) -> str:
    stacks, elsewhere, prizes, unit = standing
    chips = {"bb": "bb", "%": "% of the chips"}.get(stacks.unit, " chips")
    players = f"{_counted(len(stacks.chips), 'player')} with {in_full(sum(stacks.chips))}{chips}"
    if elsewhere:
        players += f", {len(elsewhere):,} more with {in_full(float(f'{sum(elsewhere):.12g}'))} in all"
    paid = _counted(sum(map(bool, prizes)), "prize")
    read = f"Read {players}, and {paid} worth {money(sum(prizes), unit)}{' of the pool' * (unit == '%')}."
    return sentences(read, how_spread(elsewhere, field))


def how_spread(elsewhere: Sequence[float], field: str) -> str:
    if field != AVERAGE or len(elsewhere) < 2:
        return ""
    least, most = (in_full(float(f"{stack:.2g}")) for stack in (min(elsewhere), max(elsewhere)))
    return f"The other stacks are taken to be spread as in a real field, from about {least} to {most}."


def verdict(standing: Standing, values: Valuation, deal: Terms | None) -> str:
    listed, shown = len(standing.stacks.chips), ""
    if listed > MOST_ROWS:
        shown = f"The table has the first {MOST_ROWS} players, the pictures {MOST_SEATS}, and the CSV file all."
    elif listed > MOST_SEATS:
        shown = f"The pictures show the first {MOST_SEATS} players."
    if standing.prizes[0] == standing.prizes[-1]:
        return sentences(NOTHING_AT_STAKE, shown)
    if deal:
        return sentences(_about_the_deal(standing, deal), shown)
    return sentences(shown, f"A deal takes at most {MOST_ROWS} players." * (not standing.elsewhere))


def _about_the_deal(standing: Standing, deal: Terms) -> str:
    unit, names, chop = standing.unit, standing.names, deal.chop
    extra = [by_chips - by_icm for by_chips, by_icm in zip(chop.by_chips, chop.by_icm, strict=True)]
    most, least = extra.index(max(extra)), extra.index(min(extra))
    differ = "The two deals are the same."
    if extra[most] > 1e-7:
        more, less = money(extra[most], unit), money(-extra[least], unit)
        differ = f"Against ICM, the chip chop gives {names[most]} {more} more, and {names[least]} {less} less."
    too_much = max(chop.by_chips) + deal.play_for > standing.prizes[0] + 1e-7
    above = f"It {'could pay' if deal.play_for else 'pays'} {names[most]} more than the first prize." * too_much
    later = f"The winner gets another {money(deal.play_for, unit)}." * bool(deal.play_for)
    return sentences(differ, above, f"Each deal is rounded to {money(deal.round_to, unit)} so that it adds up.", later)
