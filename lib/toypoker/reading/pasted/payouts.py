"""A list of prizes, with or without their places."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...checks import InputError, doubt
from ...tables import in_full, ordinal
from ..amounts import SIGNS, Written, plain_text, unit_of, values_of
from ..text import quoted
from .rows import Row, read_sheet, written

MOST_PLACES = 20_000

_COUNT_FIRST = re.compile(
    r"(?<![\w.,])(?:top )?(\d{1,5}) ?(?:[x×*]|(?:seats|tickets|prizes) (?:of|at|worth)|gets?) ?(?=\W?\d)", re.IGNORECASE
)
_COUNT_LAST = re.compile(
    rf"([{SIGNS}]?)(?<![\w.,])(\d[\d.,]{{0,20}}[k{SIGNS}]?) ?[x×] ?(\d{{1,4}})(?= *(?:$|[,;] ))", re.MULTILINE
)
_TIMES = "\ue000"  # stands for the sign, so that the count beside it is taken for a word and not for a prize


class Payouts(NamedTuple):
    """From first place down. The `unit` is a currency, "%" or nothing."""

    prizes: tuple[float, ...]
    unit: str = ""


def read_payouts(label: str, text: str) -> Payouts:
    """
    >>> read_payouts("Payouts", "1st $52,000\\n2nd–3rd $900"), read_payouts("Payouts", "2 x 40%, 20%").prizes
    (Payouts(prizes=(52000.0, 900.0, 900.0), unit='$'), (40.0, 40.0, 20.0))
    """
    counted = _COUNT_LAST.sub(_count_first, "\n".join(plain_text(label, text).splitlines()))
    sheet = read_sheet(label, _COUNT_FIRST.sub(rf"{_TIMES}_\1_ ", counted))
    if not sheet.rows:
        raise InputError(f"{label} is empty. List the prizes from first place down, such as 500, 300, 200.")
    titled = sheet.column(r".*\b(?:each|per player)\b.*", r"(?:prize|payout|amount|winning)s?(?: \(?\W\)?)?|賞金")
    places, amounts = zip(*(_places_and_prize(label, row, titled) for row in sheet.rows), strict=True)
    values, units = values_of(label, amounts), {unit_of(money) for money in amounts}
    if len(named := sorted(units - {""})) > 1:
        raise InputError(f"{label} mixes {named[0]} and {named[1]}. Give every prize in one unit.")
    prizes, unit = _ladder(label, sheet.rows, places, values), max(units)
    if not unit and titled is not None:
        unit = "".join(re.findall("[$€£¥]", sheet.heading[titled].text)[:1])
    if unit == "%" and sum(prizes) > 100.5:
        raise InputError(f"{label} add up to {in_full(sum(prizes))}%. Beside a run of places, give each one's share.")
    for place, (higher, lower) in enumerate(pairwise(prizes), start=2):
        if lower > higher:
            raise InputError(
                f"{label}: {ordinal(place)} place gets {in_full(lower)}, more than the {in_full(higher)} above it. "
                "List them from first place down."
            )
    return Payouts(tuple(prizes), unit)


def _count_first(found: re.Match[str]) -> str:
    """In “$109 x 9” and “1000 x 3”, the count is the side with no currency, or else the smaller."""
    sign, left, right = found.groups()
    if not sign and left.isdecimal() and max(pair := (int(left), int(right))) < 20 * min(pair):
        doubt(f"{quoted(found[0])} is read as {min(pair):,} prizes of {max(pair):,}; a currency sign marks the prize.")
    return f"{right} x {sign}{left}" if sign or not left.isdecimal() or int(left) > int(right) else found[0]


def _said(row: Row) -> str:
    return quoted(re.sub(rf"{_TIMES}_(\d+)_", r"\1 x", written(row)))


def _places_and_prize(label: str, row: Row, titled: int | None) -> tuple[tuple[int, int] | None, Written]:
    places = next((cell.places for cell in row if cell.places), None)
    if sum(bool(cell.places) for cell in row) > 1 and titled is None:
        raise InputError(f"{label}: write the places in {_said(row)} as one run, such as 3rd–4th.")
    amounts = [(i, cell.money) for i, cell in enumerate(row) if cell.money]
    # Bare numbers ahead of the prize are its place, or the first and the last of its places.
    ends: list[int] = []
    while not places and len(amounts) > 1 and len(ends) < 2 and (count := row[amounts[0][0]].whole):
        if amounts[0][0] == titled or (ends and not ends[0] <= count <= 2 * ends[0] + 20):
            break
        ends.append(count)
        del amounts[0]
    places = places or ((ends[0], ends[-1]) if ends else None)
    if titled is not None and (chosen := dict(amounts).get(titled)):
        return places, chosen
    found = [money for _, money in amounts]
    if all(0 < i < len(row) - 1 and row[i - 1].is_words and row[i + 1].is_words and row[i].whole for i, _ in amounts):
        raise InputError(f"{label}: give what the prize in {_said(row)} is worth, as an amount.")
    sums = [money for money in found if unit_of(money) != "%"] or found
    sums = [money for money in sums if unit_of(money)] or sums
    if len(sums) > 1:
        if not places:
            raise InputError(f"{label}: {_said(row)} has several amounts. Put one on each line, or all on one.")
        doubt(f"{label}: where a place has several amounts, the first is taken as its prize.")
    return places, sums[0]


def _ladder(
    label: str, rows: Sequence[Row], places: Sequence[tuple[int, int] | None], values: Sequence[float]
) -> list[float]:
    by_place: dict[int, float] = {}
    last, placed = 0, any(places[1:])
    for row, run, value in zip(rows, places, values, strict=True):
        times = re.search(rf"{_TIMES}_(\d+)_", written(row))
        if not run and not times and (placed or (row[0].is_words and row[0].text[0].isdigit())):
            raise InputError(f"{label}: {_said(row)} needs a place and a prize, such as 3rd $200 or 4th–6th $100.")
        first, last = run or (last + 1, last + (int(times[1]) if times else 1))
        if first < 1 or last > MOST_PLACES:
            raise InputError(f"{label}: places must be from 1 to {MOST_PLACES:,}, not {last if first else 0:,}.")
        for place in range(first, last + 1):
            if place in by_place:
                raise InputError(f"{label}: {ordinal(place)} place is listed twice.")
            by_place[place] = value
    if missing := next((place for place in range(1, max(2, len(by_place) + 1)) if place not in by_place), None):
        raise InputError(f"{label}: there is no prize for {ordinal(missing)} place.")
    return [by_place[place] for place in sorted(by_place)]
