"""The tool's answer as rows of a spreadsheet, and as a program."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import isclose
from typing import Any

from ...cards import HANDS
from ...cards.ranges import share_of_deals
from ...cards.starting_hands import in_runs
from ...tables import ordinal
from ...tournament import TablePushFold, typical_stacks
from ...tournament.prizes.heads import Heads
from ...tournament.table.seating import Seating, positions
from .hand import Locks, OwnHand
from .standing import MOST_SEATS, Standing, Terms, Valuation


def rows(standing: Standing, values: Valuation, deal: Terms | None) -> Iterator[dict[str, Any]]:
    chips, equities, heads, expected = standing.stacks.chips, values.equities, standing.heads, standing.in_bounties
    for seat, name in enumerate(standing.names):
        row = {"player": name, "stack": chips[seat], "equity": equities[seat] + expected[seat]}
        if heads.unpaid:
            row |= {"own_head": heads.bounties[seat], "in_prizes": equities[seat], "in_bounties": expected[seat]}
        if deal:
            row |= {"icm_deal": deal.chop.by_icm[seat], "chip_chop": deal.chop.by_chips[seat]}
        chances = values.finishes[seat] if seat < len(values.finishes) else ()  # blanks would run to millions
        yield row | {ordinal(place): chance for place, chance in enumerate(chances, start=1)}


def python(standing: Standing, deal: Terms | None) -> str:
    table, others = standing.split(len(standing.prizes) if deal else MOST_SEATS)
    heads = _heads(standing.heads.first(len(table)), bool(others))
    given = ", ".join(["stacks, prizes, others", *(f"{name}={name}" for name in heads)])
    calls = {"prospects": f"print(*prospects({given}), sep='\\n')"}
    if len(table) > 1:
        calls["bubble_factors"] = f"print(bubble_factors({given}))"
    if deal:
        calls["chop"] = f"print(chop(stacks, prizes, {deal.play_for:.15g}, round_to={deal.round_to:.15g}))"
    lists = {"stacks": _listed(table), "others": _listed(others), "prizes": _listed(standing.prizes)} | heads
    if typical := _as_typical(standing.elsewhere):
        listed = others[: -len(standing.elsewhere)]
        lists["others"] = f"{_listed(listed)} + {typical}" if listed else typical
    imports = f"from toypoker.tournament import {', '.join(sorted(calls) + ['typical_stacks'] * bool(typical))}\n"
    return "\n".join([imports, *(f"{name} = {amounts}" for name, amounts in lists.items()), *calls.values()])


def hand_rows(hand: OwnHand, table: TablePushFold, simpler: TablePushFold) -> Iterator[dict[str, Any]]:
    """Every decision that can happen, with its range as text, and then what each starting hand gains."""
    seats, has_heads = positions(len(hand.names)), bool(hand.seating.heads.unpaid)
    beside = "range_without_bounties" if has_heads else "range_for_chips"
    for line in filter(table.chance, table.lines):
        seat, play = table.seating.turn(line).seat, table.advice(line)
        row = {"player": hand.names[seat], "position": seats[seat], "after": line}
        ranges = {"range": in_runs(play), beside: in_runs(simpler.advice(line))}
        gains = _by_hand("gain", table.gains(line))
        gains |= _by_hand("bounty_gain", table.bounty_gains(line)) if has_heads else {}
        yield row | {"chance": table.chance(line), "share": share_of_deals(play)} | ranges | gains


def _by_hand(column: str, gains: Mapping[str, float]) -> dict[str, float | None]:
    return {f"{column}_{cards}": float(f"{gains[cards]:.5g}") if cards in gains else None for cards in HANDS}


def _heads(heads: Heads, has_others: bool) -> dict[str, str]:
    """As keywords."""
    given = {"bounties": _listed(heads.bounties), "cash_share": f"{heads.cash_share:g}"}
    return given | ({"other_bounties": f"{heads.elsewhere:.15g}"} if has_others else {}) if heads.unpaid else {}


def table_program(seating: Seating, locks: Locks, line: str) -> str:
    given = {"stacks": _listed(seating.stacks), "prizes": seating.prizes and _listed(seating.prizes)}
    amounts = {"ante": seating.ante, "bb_ante": seating.bb_ante, "small_blind": seating.small_blind}
    given |= {name: f"{amount:.15g}" for name, amount in amounts.items() if amount != 0.5 * (name == "small_blind")}
    given["others"] = (typical := _as_typical(seating.others)) or (seating.others and _listed(seating.others))
    given |= _heads(seating.heads, bool(seating.others))
    for hands in set(locks.values()):
        given["locks"] = f"dict.fromkeys({[*locks]}, {in_runs(hands)!r})"
    arguments = [f"    {name}={text}," for name, text in given.items() if text]
    results = "print(table)", f"print(table.advice({line!r}))", f"print(table.gains({line!r}))"
    split = [f"print(table.bounty_gains({line!r}))"] * bool(seating.heads.unpaid)
    imports = f"from toypoker.tournament import table_push_fold{', typical_stacks' * bool(typical)}\n"
    return "\n".join([imports, "table = table_push_fold(", *arguments, ")", *results, *split])


def _as_typical(stacks: Sequence[float]) -> str:
    """The call that makes these stacks, if one does."""
    is_typical = len(stacks) > 1 and all(map(isclose, stacks, typical_stacks(len(stacks), sum(stacks))))
    return f"typical_stacks({len(stacks)}, chips={sum(stacks):.12g})" * is_typical


def _listed(amounts: Sequence[float]) -> str:
    if len(amounts) > 3 and len(set(amounts)) == 1:
        return f"[{amounts[0]:.15g}] * {len(amounts)}"
    runs = ((f"{amount:.15g}", len([*same])) for amount, same in groupby(amounts))
    return f"[{', '.join(f'*[{text}] * {count}' if count > 3 else ', '.join([text] * count) for text, count in runs)}]"
