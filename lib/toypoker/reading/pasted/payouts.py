"""A list of prizes, with or without their places."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ...checks import doubt, refusal
from ...language import say
from ...tables import in_full, ordinal, place_in_words
from ..amounts import BB, PERCENT, POINTS, SIGNS
from ..asking import choose
from ..text import quoted
from .cells import PLACE, TO, Piece, Row, open_in, places_in, said, words_in, written
from .columns import amounts_in
from .rows import rows_in
from .sheet import Sheet
from .words import TICKET, Role

MOST_PLACES = 20_000

_PLACE_WORDS = {"優勝": 1, "準優勝": 2, "winner": 1, "champion": 1, "runner-up": 2, "runner up": 2}
_PLACE_WORDS |= {word: n for n, word in enumerate(("first", "second", "third", "fourth", "fifth", "sixth"), start=1)}
_START = r"(?:^|(?<=[,;/] )|(?<=[;\t]))"
_IN_WORDS = re.compile(
    rf"(?aim)準?優勝|(?:^|(?<=[,;/] ))(?:{'|'.join(_PLACE_WORDS)})(?=\W{{1,9}}\d|$| (?:place|prize|takes|gets|wins))"
)
_FIRST_AND_SECOND = re.compile(r"(?m)^1(?!.0\d|,\d{3},)( - | |,)(?=\W?\d).{0,99}?(?:\n{1,3}|, )2(?:\1|-\d+\1)\W?\d")
_BARE_RUN = re.compile(
    rf"(?im){_START}(?:places? |#)?({PLACE})\.?{TO}({PLACE})(?=[:.]?[ \t,;|\"]+(?:[^\d\n]{{0,4}}\d|\w)|\n\W?\d)"
)
_BEFORE_A_PLACE = re.compile(r"(?<!\d)(\d{1,9}) (?:-|&|and) (?=(\d{1,5})(?:st|nd|rd|th))")  # “1st 600 and 2nd 350”
_COUNT_FIRST = re.compile(
    r"(?i)(?<![\w.,])(?:top )?(\d{1,5}) ?"
    r"(?:[x×*]|(?:seats|tickets|prizes) (?:of|at|worth)|gets?(?: an?)?) ?(?=[^\w\n]?\d)"
)
_COUNT_LAST = re.compile(
    rf"(?m)([{SIGNS}]?)(?<![\w.,])(\d[\d.,]{{0,20}}[k万円{SIGNS}]{{0,2}}) ?[x×] ?(\d{{1,4}})[名人]?(?= *(?:$|[,;] ))"
)
_IN_POINTS = re.compile(r"(?i)(?:pts?|points|点|ポイント)$")

Run = tuple[int, int]


class Payouts(NamedTuple):
    """From first place down. The `unit` is a currency, "%", POINTS or nothing."""

    prizes: tuple[float, ...]
    unit: str = ""


def read_payouts(label: str, text: str) -> Payouts:
    """
    >>> read_payouts("Payouts", "1st $52,000\\n2nd–3rd $900"), read_payouts("Payouts", "2 x 40%, 20%").prizes
    (Payouts(prizes=(52000.0, 900.0, 900.0), unit='$'), (40.0, 40.0, 20.0))
    """
    sheet = Sheet(label, text, partial(_respelt, label), of_prizes=True)
    if not (rows := rows_in(sheet)):
        raise refusal("{label} is empty. List the prizes from first place down, such as 500, 300, 200.", label=label)
    rows, runs = _paid(sheet, rows, _runs(label, rows))
    about = written(rows[0])
    extras = [_won_as_well(label, row, about) for row in rows]
    amounts = amounts_in(sheet, rows, Role.PRIZE, _merit)
    cells = [*amounts, *(cell for more in extras for cell, _ in more)]
    if len(named := sorted((units := {cell.unit for cell in cells}) - {""})) > 1:
        raise refusal(
            "{label} mixes {named} and {named2}. Give every prize in one unit.",
            label=label,
            named=named[0],
            named2=named[1],
        )
    worth, unit = dict(zip(cells, sheet.values(cells), strict=True)), max(units)
    cash = _signed(label, rows, runs, amounts, [worth[cell] for cell in amounts])
    values = [value + sum(worth[cell] * n for cell, n in more) for value, more in zip(cash, extras, strict=True)]
    prizes = _ladder(label, runs, values)
    if not unit and (
        prizes[-1] < 0 or any(_IN_POINTS.search(cell.text) for cell in cells)
    ):  # money is never taken away
        unit = POINTS
    if unit == PERCENT and sum(prizes) > 100.5:
        raise refusal(
            "{label} add up to {total}%. Beside a run of places, give each one's share.",
            label=label,
            total=in_full(sum(prizes)),
        )
    for row, run, amount, more, value in zip(rows, runs, amounts, extras, values, strict=True):
        used = [amount, *(cell for cell, _ in more), *(c for c in row if c.is_words or c.role is Role.COUNT)]
        sheet.tell(used, _gets(run, value, unit))
    sheet.account(prizes)
    return Payouts(tuple(prizes), unit)


def read_payouts_if_any(label: str, text: str) -> Payouts:
    return read_payouts(label, text) if text.strip() else Payouts(())


def _respelt(label: str, text: str) -> str:
    """With one spelling of a place, “3rd” or “3-5th”, and one of a count of prizes: “3 × 900”."""

    def as_a_place(word: re.Match[str]) -> str:
        place = _PLACE_WORDS[word[0].lower()]
        return ordinal(place) if word[0].isascii() else f"{place}位"

    def as_a_run(run: re.Match[str]) -> str:
        first, last = (int(end.replace(",", "")) for end in run.groups())
        return f"{first}-{ordinal(last)}" if first <= last else run[0]  # not “50 - 30 - 20”

    def count_first(found: re.Match[str]) -> str:
        sign, left, right = found.groups()
        is_last = sign or not left.isdecimal() or int(left) > int(right)
        if is_last and not sign and left.isdecimal() and int(left) < 20 * int(right):
            options = {
                "first": say("{left} prizes of {right}", left=left, right=right),
                "last": say("{right} prizes of {left}", right=right, left=left),
            }
            is_last = (
                choose(say("{label}: which is meant by {text}?", label=label, text=quoted(found[0])), options, found[0])
                == "last"
            )
        return f"{right} x {sign}{left}" if is_last else found[0]

    text = re.sub(r"(?m)^ +", "", re.sub(r"(?<=\d)[着等]", "位", text))
    text = re.sub(rf"(?i) (?:and|plus|&)(?: an?)? (?=[^,;\n]{{0,40}}?(?:{TICKET.pattern[4:]}))", " + ", text)
    text = _IN_WORDS.sub(as_a_place, text)
    text = _BEFORE_A_PLACE.sub(
        lambda found: f"{found[1]}, " if int(found[1]) >= int(found[2]) or found[1][0] == "0" else found[0], text
    )
    if top := _FIRST_AND_SECOND.search(text):  # “1,500” above “2,300” are places, since prizes do not rise
        text = re.sub(rf"(?m){_START}(\d{{1,5}})(?={top[1]}\W?\d)(?! - \d+ - )", lambda n: ordinal(int(n[1])), text)
    return _COUNT_FIRST.sub(r"\1 × ", _COUNT_LAST.sub(count_first, _BARE_RUN.sub(as_a_run, text)))


def _runs(label: str, rows: Sequence[Row]) -> list[Run]:
    """The first and the last place of each row. A second column holds the last, if each row goes on from it."""
    places = [*map(places_in, rows)]
    ends = [row[1].whole if row[2:] and found else None for row, found in zip(rows, places, strict=True)]
    has_ends = rows[1:] and all(ends) and ends[:-1] == [found[0][0] - 1 for found in places[1:]]
    runs, last, placed = [], 0, any(places[1:])
    for row, found, end in zip(rows, places, ends, strict=True):
        count = next((cell.whole for cell in row if cell.role is Role.COUNT), None)
        if has_ends and end:
            found, row[1].role = [(found[0][0], end)], Role.RANK
        if found[1:] and not words_in(row) and not row[-1].title:
            raise refusal("{label}: write the places in {row} as one run, such as 3rd–4th.", label=label, row=said(row))
        if not (found or count) and (placed or (row[0].is_words and row[0].text[0].isdigit())):
            raise refusal(
                "{label}: {row} needs a place and a prize, such as 3rd $200 or 4th–6th $100.",
                label=label,
                row=said(row),
            )
        first, last = found[0] if found else (last + 1, last + (count or 1))
        if first < 1 or last > MOST_PLACES:
            raise refusal(
                "{label}: places must be from 1 to {most_places:,}, not {last:,}.",
                label=label,
                most_places=MOST_PLACES,
                last=last if first else 0,
            )
        runs.append((first, last))
    return runs


def _paid(sheet: Sheet, rows: Sequence[Row], runs: Sequence[Run]) -> tuple[list[Row], list[Run]]:
    """A summary goes on below the last prize, to those who won nothing."""
    label, paid = sheet.label, [(row, run) for row, run in zip(rows, runs, strict=True) if open_in(row)]
    lowest = max((last for _, (_, last) in paid), default=MOST_PLACES)
    for row, (first, _) in zip(rows, runs, strict=True):
        won_nothing = sheet.plain[row[0].line].rstrip(" ,").endswith(")")
        if open_in(row):
            continue
        if TICKET.search(row[-1].text) and not won_nothing:
            raise refusal("{label}: give what the prize in {row} is worth, as an amount.", label=label, row=said(row))
        if first <= lowest and "still playing" in row[-1].text:
            raise refusal("{label}: this summary was written before the end, so it lacks the top prizes.", label=label)
        if first <= lowest:
            raise refusal("{label}: there is no amount in {row}.", label=label, row=said(row))
        sheet.leave_out(row, say("Left out: a place with no prize."), not won_nothing)
    return [row for row, _ in paid], [run for _, run in paid]


def _won_as_well(label: str, row: Row, about: str) -> list[tuple[Piece, int]]:
    """Such as a ticket, at its face value, and how many of it. It is then no choice for the prize itself."""
    cash, *others = [cell for cell in open_in(row) if cell.unit != PERCENT] or open_in(row)
    rest = [cell for cell in row[row.index(cash) + 1 :] if cell.text and cell.role not in (Role.OTHER, Role.NAME)]
    in_a_column = any(cell.role is Role.TICKET for cell in rest)
    added = in_a_column or "+" in written([cash, *(cell for cell in rest if cell.column == cash.column)])
    ticket = in_a_column or TICKET.search(words_in(row[1:]).rpartition("),")[2])
    extras = [cell for cell in others if cell in rest[:9] and cell.unit == cash.unit and (ticket or added)]
    if ticket and added and not extras:
        doubt(
            say(
                "{label}: the ticket in {row} has no value, and is left out. Write it as $500 + $109 ticket.",
                label=label,
                row=said(row),
            )
        )
    question = say("{label}: is the second amount in {row} part of the prize?", label=label, row=said(row))
    options = {"add": say("Yes, add each such amount"), "out": say("No, leave them out")}
    counted = not extras or (ticket and added) or choose(question, options, about) == "add"
    counts = {cell: before.whole for before, cell in pairwise(row) if before.role is Role.COUNT}
    for cell in extras:
        cell.role = Role.OTHER
    return [(cell, counts.get(cell) or 1) for cell in extras if counted]


def _merit(cell: Piece) -> float:
    """Money comes before a bare number, and that before a share. For a run of places, what each gets comes first."""
    each = bool(re.search(r"(?i)\b(?:each|per player)\b", cell.title)) - ("total" in cell.title.lower())
    return 4 * each + (0 if cell.unit in (PERCENT, BB) else 2 if cell.unit else 1)


def _signed(
    label: str, rows: Sequence[Row], runs: Sequence[Run], amounts: Sequence[Piece], values: list[float]
) -> list[float]:
    """In “8. Al -$59,547” the hyphen is a dash, if the other rows have one or the prizes would rise without it."""
    unsure = {
        i for i, cell in enumerate(amounts) if cell.text[0] == "-" and "-" not in cell.gap and cell is not rows[i][0]
    }
    dashed = [abs(value) if i in unsure else value for i, value in enumerate(values)]

    def falls(values: Sequence[float]) -> bool:
        return all(a >= b for (_, a), (_, b) in pairwise(sorted(zip(runs, values, strict=True))))

    if not unsure or not falls(dashed) or any("+" in cell.gap for cell in amounts):
        return values
    if len(unsure) == len(rows) or any("-" in cell.gap for cell in amounts):
        return dashed
    if not words_in(row := rows[min(unsure)]):
        return values
    options = {"dash": say("A dash: the prize is won"), "minus": say("A minus: the prize is lost")}
    question = say("{label}: is the hyphen in {row} a minus?", label=label, row=said(row))
    return values if falls(values) and choose(question, options, written(row)) == "minus" else dashed


def _ladder(label: str, runs: Sequence[Run], values: Sequence[float]) -> list[float]:
    prizes: list[float] = []
    for (first, last), value in sorted(zip(runs, values, strict=True)):
        if first <= len(prizes):
            raise refusal("{label}: {first} place is listed twice.", label=label, first=place_in_words(first))
        if first > len(prizes) + 1:
            raise refusal(
                "{label}: there is no prize for {count} place.", label=label, count=place_in_words(len(prizes) + 1)
            )
        if prizes and value > prizes[-1]:
            raise refusal(
                "{label}: {first} place gets {value}, more than the {prizes} above it. List them from first place "
                "down.",
                label=label,
                first=place_in_words(first),
                value=in_full(value),
                prizes=in_full(prizes[-1]),
            )
        prizes += [value] * (last - first + 1)
    return prizes


def _gets(run: Run, value: float, unit: str) -> str:
    digits, (first, last) = in_full(abs(value)), map(place_in_words, run)
    size = unit + digits if unit[-1:] in (*SIGNS,) else digits + " " * (len(unit) > 2) + unit
    prize = "−" * (value < 0) + (say("{size} points", size=digits) if unit == POINTS else size)
    return (
        say("{first} gets {prize}.", first=first, prize=prize)
        if first == last
        else say("{first} to {last} each get {prize}.", first=first, last=last, prize=prize)
    )
