"""The tool's answer as rows of a spreadsheet, and as a program."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from ...tables import ordinal
from ...tournament import icm
from .standing import MOST_SEATS, Standing, Terms, Valuation


def rows(standing: Standing, values: Valuation, deal: Terms | None) -> Iterator[dict[str, Any]]:
    chips, equities = standing.stacks.chips, [one.equity for one in values.prospects]
    if len(equities) < len(chips):
        equities = icm(chips + standing.elsewhere, standing.prizes)
    for seat, name in enumerate(standing.names):
        # A spreadsheet would run a name that begins like a formula.
        row = {"player": "'" * (name[0] in "=+-@") + name, "stack": chips[seat], "equity": equities[seat]}
        if deal:
            row |= {"icm_deal": deal.chop.by_icm[seat], "chip_chop": deal.chop.by_chips[seat]}
        chances = values.finishes[seat] if seat < len(values.finishes) else [""] * len(values.finishes[0])
        yield row | {ordinal(place): chance for place, chance in enumerate(chances, start=1)}


def python(standing: Standing, deal: Terms | None) -> str:
    table, others = standing.split(len(standing.prizes) if deal else MOST_SEATS)
    calls = {"prospects": "print(*prospects(stacks, prizes, others), sep='\\n')"}
    if len(table) > 1:
        calls["bubble_factors"] = "print(bubble_factors(stacks, prizes, others))"
    if deal:
        calls["chop"] = f"print(chop(stacks, prizes, {deal.play_for:.15g}, round_to={deal.round_to:.15g}))"
    lists = {"stacks": table, "others": others, "prizes": standing.prizes}
    imports = f"from toypoker.tournament import {', '.join(sorted(calls))}\n"
    return "\n".join([imports, *(f"{name} = {_listed(amounts)}" for name, amounts in lists.items()), *calls.values()])


def _listed(amounts: Sequence[float]) -> str:
    runs = ((f"{amount:.15g}", len([*same])) for amount, same in groupby(amounts))
    return f"[{', '.join(f'*[{text}] * {count}' if count > 3 else ', '.join([text] * count) for text, count in runs)}]"
