"""A list of stacks, with or without names."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...checks import InputError, doubt, refusal
from ...histories import History, is_history, scan_histories
from ...language import say
from ...tables import in_full, place_in_words, sentences
from ..amounts import BB, MAX_PASTED, PERCENT, Amount, plain_text
from ..asking import Outcome, account_for
from ..text import quoted
from .blinds import BIG_BLIND, EVERYONE, Level
from .bounties import bounty_amounts, bounty_cells
from .cells import Piece, Row, said, written
from .columns import amounts_in
from .names import fit_to_show, names_in
from .rows import rows_in
from .seats import Player, level_and_button, position_of, round_the_table, without_position
from .sheet import Sheet
from .words import Role


class Stacks(NamedTuple):
    """A player with no name has an empty one. The `unit` is "bb", "%" or, for chips, nothing.

    The rest is what the text says of the table. If it numbers the `seats` or gives positions, the players are `seated`:
    in order round the table. `button` counts from 0 in that order, and `places` are theirs in the text, from 1.
    There are `bounties` for all or for none.
    """

    names: tuple[str, ...]
    chips: tuple[float, ...]
    unit: str = ""
    seated: bool = False
    seats: tuple[int, ...] = ()
    button: int | None = None
    level: Level = Level()
    places: tuple[int, ...] = ()
    bounties: tuple[Amount, ...] = ()


def read_stacks(label: str, text: str, as_listed: bool = False, with_bounties: bool = False) -> Stacks:
    """Players with no chips are out already, and are left off. `as_listed` ignores their seats.

    >>> read_stacks("Stacks", "Player\\tChips\\nAnn\\t1.25M\\nBen\\t830,000")[:2]
    (('Ann', 'Ben'), (1250000.0, 830000.0))
    """
    if len(text) <= MAX_PASTED and is_history(text):
        return _of_a_history(label, text, as_listed, with_bounties)
    sheet = Sheet(label, text, _big_blind_as_a_position)
    rows = rows_in(sheet)
    amounts = amounts_in(sheet, rows, Role.CHIPS, _merit)
    chips, unit = _chips(sheet, amounts)
    heads = bounty_cells(sheet, rows, amounts) if with_bounties else [None] * len(rows)
    players = [*_players(sheet, rows, amounts, chips, unit, heads)]
    loose = [player.name for player in players if not (player.seat or player.position)]
    if len(loose) > 3 and chips[-1] == sum(chips[:-1]) > 0:
        doubt(
            say("{label}: {text} is the sum of the others, but is read as a player.", label=label, text=said(rows[-1]))
        )
    if twice := [name for name, count in Counter(loose).items() if name and count > 1]:
        doubt(
            say("{label}: {text} is listed more than once, and counts each time.", label=label, text=quoted(twice[0]))
        )
    (level, button_seat), seated, button = level_and_button(sheet, rows), False, None
    tables = {cell.whole or cell.text for row in sheet.rows for cell in row if cell.role is Role.TABLE and cell.text}
    if len(tables) > 1:
        players = [player._replace(seat=None) for player in players]
    elif not as_listed:
        players, seated, button = round_the_table(label, players, button_seat)
    sheet.account(chips)
    names, stacks, seats, _, places, bounties = zip(*players, strict=True) if players else [()] * 6
    if any(bounties) and not all(bounties):
        doubt(
            say(
                "{label}: {count:,} of the {count2:,} players show no bounty, so theirs is 0.",
                label=label,
                count=bounties.count(None),
                count2=len(players),
            )
        )
    bounties = tuple(bounty or Amount(0, "") for bounty in bounties) if any(bounties) else ()
    return Stacks(names, stacks, unit, seated, _if_all_differ(seats), button, level, places, bounties)


def _if_all_differ(seats: Sequence[int | None]) -> tuple[int, ...]:
    known = tuple(dict.fromkeys(seat for seat in seats if seat is not None))
    return known if len(known) == len(seats) else ()


def _of_a_history(label: str, text: str, as_listed: bool, with_bounties: bool) -> Stacks:
    """Those who are dealt into its first hand. Failing that, or `as_listed`, its head is a list like any other."""
    hands, head = scan_histories(text), re.search(r"(?im)(?:^ *seat \d+:? .*\n\s*){2,}", text)
    if head and (as_listed or not hands) and not is_history(head_text := text[: head.end()]):
        stacks, rest = read_stacks(label, head_text, as_listed, with_bounties), text[head.end() :].splitlines()
        account_for(Outcome(line, say("Left out: the play of the hand."), False) for line in rest if line.strip())
        return stacks
    if not hands:
        raise InputError(
            sentences(say("{label}: this history gives no stacks.", label=label), *map(str, hands.refused[:1]))
        )
    hand = hands[0]
    lines = (re.search(rf"(?m)^Seat (\d+): {re.escape(name)} (?:\[ME\] )?\(", hand.text) for name in hand.players)
    seats = _if_all_differ([int(line[1]) if line else None for line in lines])
    account_for([Outcome(hand.text.partition("\n")[0], say("Only the players of this hand are used."), False)])
    names, chips = tuple(map(fit_to_show, hand.players)), tuple(map(float, hand.stacks))
    bounties = tuple(Amount(bounty, hand.currency or "") for bounty in hand.bounties)
    return Stacks(names, chips, "", True, seats, max(0, len(names) - 3), level_of(hand), bounties=bounties)


def level_of(hand: History) -> Level:
    return Level(hand.small_blind, hand.big_blind, hand.bb_ante or hand.ante, BIG_BLIND if hand.bb_ante else EVERYONE)


def _merit(cell: Piece) -> float:
    """Beside a count of chips, a sum of money is a bounty, big blinds are the same again, and a sign marks a change."""
    is_a_change = cell.gap.endswith("+") or cell.text[0] in "-▲"
    return -1 if is_a_change else 0 if cell.unit == PERCENT else 1 if cell.unit else 2 if cell.is_glued else 3


def _big_blind_as_a_position(text: str) -> str:
    """Below “Ann 900 SB”, “Ben 1500 BB” is no stack of 1,500 big blinds."""
    marked, count = re.subn(r"(?im)(?<=\d) ?BB(?= *(?:$|[,;]))", " (BB)", text)
    ends = re.findall(r"(?im)\d\w? \(?([a-z /]{1,12}?)\)? *(?:$|[,;])", text) if count == 1 else ()
    return marked if any(position_of(end) in ("sb", "btn") for end in ends) else text


def _chips(sheet: Sheet, amounts: Sequence[Piece]) -> tuple[list[float], str]:
    label, chips, units = sheet.label, sheet.values(amounts), {cell.unit for cell in amounts}
    if min(chips, default=0) < 0 and not all("-" in cell.gap + cell.text for cell in amounts):
        raise refusal(
            "{label}: a stack cannot be below 0, as {text} is.",
            label=label,
            text=quoted(amounts[chips.index(min(chips))].text),
        )
    chips, shares = [*map(abs, chips)], units & {BB, PERCENT}
    if shares and len(units) > 1:
        bare = [stack for stack, cell in zip(chips, amounts, strict=True) if not cell.unit]
        if units != {BB, ""} or max(bare) >= 1000:
            raise refusal(
                "{label}: some are in {least} and some are not. Give them all in one unit.",
                label=label,
                least=min(shares),
            )
    if "" in units and (cash := next((cell for cell in amounts[1:] if cell.unit not in ("", BB)), None)):
        raise refusal(
            "{label}: {text} is money, among counts of chips. Take out players who are out.",
            label=label,
            text=quoted(cash.text),
        )
    return chips, min(shares, default="")


def _players(
    sheet: Sheet, rows: list[Row], amounts: Row, chips: Sequence[float], unit: str, heads: Sequence[Piece | None]
) -> Iterator[Player]:
    """Those who have chips."""
    names, place = names_in(rows, amounts), 0
    has_positions = sum(bool(without_position(written(name))[1]) for name in names) > 1
    bounties = iter(bounty_amounts(sheet, [*filter(None, heads)]))
    for row, amount, stack, cells, head in zip(rows, amounts, chips, names, heads, strict=True):
        bounty = next(bounties) if head else None
        name, seat = written(cells), next((cell.whole for cell in row if cell.role is Role.SEAT and cell.money), None)
        others = [cell for cell in row if cell.is_words and cell not in cells and cell.role is not Role.COUNTRY]
        if not (position := next(filter(None, (position_of(cell.text) for cell in others)), "")):
            bare, position = without_position(name)
            if not has_positions and position != "btn" and bare != name and not re.search(r"[(\[]", name):
                bare, position = name, ""  # initials, as in “BB King”
            is_a_column = bool(cells and cells[0].title and seat)
            name, position = (name, position * (bare != name)) if is_a_column else (bare, position)
        after = row[row.index(amount) + 1 :][:1]
        if after and after[0] in others and after[0].gap == " " and amount.column is None and not position:
            doubt(
                say(
                    "{label}: in {row}, the words after {text} are ignored.",
                    label=sheet.label,
                    row=said(row),
                    text=amount.text,
                )
            )
        player = Player(fit_to_show(name), stack, seat, position, place := place + bool(stack), bounty)
        used = [amount, *cells, *(cell for cell in row if cell.is_words or cell.role is Role.SEAT)]
        sheet.tell(used, _has(player, unit), bool(stack))
        if stack and head and bounty:
            sheet.tell([head], say("The bounty is {bounty}.", bounty=in_full(bounty.value)))
        if stack:
            yield player


def _has(player: Player, unit: str) -> str:
    name, stack = player.name, in_full(player.chips) + unit
    if not player.chips:
        return say("Left out: a player with no chips.")
    if not name:
        return say("A stack of {stack}.", stack=stack)
    return (
        say("{name} has {stack}.", name=name, stack=stack)
        if unit
        else say("{name} has {stack} chips.", name=name, stack=stack)
    )


def read_button(label: str, text: str, stacks: Stacks) -> int:
    """Whose it is, counting from 0: by a name, the start of one, or a number. That is a place in the list, unless the
    stacks number their seats. With no text they may tell, and if not, the last two are the blinds.

    >>> [read_button("Button", text, Stacks(("Ann", "Ben", "Cy"), (5, 3, 2))) for text in ("ben", "C", "3", "")]
    [1, 2, 2, 0]
    """
    names = [name or say("Player {seat}", seat=seat) for seat, name in enumerate(stacks.names, start=1)]
    typed, *folded = (" ".join(plain_text(label, one).casefold().split()) for one in (text, *names))
    if not typed:
        return max(0, len(names) - 3) if stacks.button is None else stacks.button
    typed = typed if typed in folded else without_position(" ".join(plain_text(label, text).split()))[0].casefold()
    found = [i for i, name in enumerate(folded) if name == typed]
    players, seats = len(names), ", ".join(map(str, stacks.seats))
    offer = (
        say("Give a name, or one of the seats {seats}.", seats=seats)
        if seats
        else say("Give a name, or 1 to {players}.", players=players)
    )
    if not found and (number := re.fullmatch(r"(seat|player)? ?#?([0-9]{1,2})(?:st|nd|rd|th|\.|番目?|人目)?", typed)):
        if (i := _with_number(label, int(number[2]), number[1] == "seat", stacks, names)) is None:
            raise InputError(
                sentences(say("{label}: there are {players} players.", label=label, players=players), offer)
            )
        return i
    found = found or [i for i, name in enumerate(folded) if name.startswith(typed)]
    if not found:
        raise InputError(
            sentences(say("{label}: {text} is nobody under Stacks.", label=label, text=quoted(text)), offer)
        )
    if found[1:]:
        raise InputError(
            sentences(say("{label}: {text} fits more than one player.", label=label, text=quoted(text)), offer)
        )
    return found[0]


def _with_number(label: str, number: int, says_seat: bool, stacks: Stacks, names: Sequence[str]) -> int | None:
    """Who has that seat, or else that place in the list."""
    places = stacks.places or (() if stacks.seats else range(1, len(names) + 1))
    seated, listed = (numbers.index(number) if number in numbers else None for numbers in (stacks.seats, places))
    if listed is None or listed == seated or (says_seat and stacks.seats):
        return seated
    if seated is not None:
        doubt(
            say(
                "{label}: {number} is read as {names}'s seat, not as {names2}'s place in the list.",
                label=label,
                number=number,
                names=names[seated],
                names2=names[listed],
            )
        )
    elif says_seat or stacks.seats:
        doubt(
            say(
                "{label}: no seat {number} is given, so it is read as the {number2} in the list.",
                label=label,
                number=number,
                number2=place_in_words(number),
            )
        )
    return listed if seated is None else seated
