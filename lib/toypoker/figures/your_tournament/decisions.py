"""The solved hand, one decision at a time: its pictures, its words and its buttons."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ...cards import HANDS
from ...cards.ranges import share_of_deals
from ...cards.starting_hands import in_runs
from ...charts import Button, Chart, Panel
from ...charts.grids import outlined
from ...charts.patience import progress_panel
from ...charts.table_panels import Sitter, decision_panel, decision_title, in_big_blinds, seats_panel, who_is_all_in
from ...frozen import FrozenDict
from ...progress import Progress
from ...reading.pasted.blinds import BIG_BLIND
from ...tables import Table, in_full, percent, sentences, signed, small_percent
from ...tournament import TablePushFold
from ...tournament.table.seating import Seating, Turn
from . import takeaways
from .equities import clipped, money
from .hand import Locks, OwnHand, nearest, solved
from .hero import Hero

DEEP = 20
"""Big blinds. With more, the reader is reminded of smaller raises."""
AT_ODDS = 0.1
"""Big blinds that a hand's action may lose against the other, before the reader is told."""
PLAYS = {
    "usual": ("First in, {player} shoves {share} of hands.", "With {rivals} all-in, {player} calls {share} of hands."),
    "knowing": (
        "First in, {player} shoves {share} of hands, knowing the fixed range.",
        "With {rivals} all-in, {player} calls {share} of hands, knowing the fixed range.",
    ),
    "fixed": (
        "First in, {player} is fixed to your range, {share} of hands.",
        "With {rivals} all-in, {player} is fixed to your range, {share} of hands.",
    ),
    "forced": (
        "First in, {player} has no choice: all that there is to lose is in the pot already.",
        "With {rivals} all-in, {player} has no choice: all that there is to lose is in the pot already.",
    ),
    "never": (
        "First in, {player} never shoves, so this cannot happen.",
        "With {rivals} all-in, {player} never calls, so this cannot happen.",
    ),
}
"""For a seat that is first in, and for one that faces an all-in."""
VERDICTS = {
    (False, True): "With your {cards}, outlined, a shove is {amount} better than a fold.",
    (False, False): "With your {cards}, outlined, a fold is {amount} better than a shove.",
    (True, True): "With your {cards}, outlined, a call is {amount} better than a fold.",
    (True, False): "With your {cards}, outlined, a fold is {amount} better than a call.",
}
"""By whether the seat faces an all-in, and whether going all-in gains."""


class Solutions(NamedTuple):
    """`chips` has the same locks as `own`, and `unlocked` the same prizes."""

    own: TablePushFold
    chips: TablePushFold
    unlocked: TablePushFold


def push_fold_chart(
    hand: OwnHand, locks: Locks, line: str, hero: Hero, as_money: bool, cancel: dict[str, str]
) -> Chart:
    in_chips = replace(hand.seating, prizes=None, others=())
    games = [(hand.seating, locks), (in_chips, locks), (hand.seating, FrozenDict())]
    distinct, done = [*dict.fromkeys(games)], {}
    for number, game in enumerate(distinct):
        if isinstance(step := solved(*game), Progress):
            panel = progress_panel(step._replace(done=(number + step.done) / len(distinct)))
            buttons = [Button("cancel", "Cancel", cancel)]
            return Chart([panel], sentences(_as_read(hand), "Solving…"), buttons=buttons, unfinished=True)
        done[game] = step
    tables = Solutions(*(done[game] for game in games))
    turn = nearest(tables.own, line)
    held = hero.cards if hero.seat in (None, turn.seat) else ""
    grids = [outlined(grid, [held] if held else []) for grid in _grids(hand, tables, turn, as_money, bool(locks))]
    verdict = _verdict(hand, tables.own, turn, held)
    if hero.cards and hero.seat is not None and not held:
        verdict = f"To see your {hero.cards}, go to the seat of {hand.labels[hero.seat]}."
    remarks = _remarks(hand, tables.own, turn, locked=turn.line in locks)
    words = _decision(hand, tables, turn, locks), verdict, remarks, _as_read(hand)
    return Chart(
        [_seats(hand, tables.own, turn), *grids],
        sentences(*words),
        _costs(hand, tables) if locks else None,
        takeaways.table_program(hand.seating, locks, turn.line),
        buttons=_buttons(hand, tables.own, turn),
        remembers={"line": turn.line},
        rows=partial(takeaways.hand_rows, hand, tables.own, tables.chips),
        hands=in_runs(tables.own.advice(turn.line)),
    )


def _as_read(hand: OwnHand) -> str:
    small, big, ante, payer = hand.level
    blinds, size = f"{in_full(small)}/{in_full(big)}", in_full(ante)
    button, last, seating = hand.names[-3 if len(hand.names) > 2 else 0], hand.names[-1], hand.seating
    level = f"The blinds are {blinds} with no ante."
    if ante and payer == BIG_BLIND:
        level = f"The blinds are {blinds} with a big-blind ante of {size}."
    elif ante:
        level = f"The blinds are {blinds} with an ante from everyone of {size}."
    dead = f"Nobody posts a small blind, so {hand.names[-2]}, shown as SB, has nothing in the pot but any ante."
    seats = sentences(level, f"{button} has the button." if small else dead)
    if seating.bb_ante > 0 and seating.stacks[-1] <= 1 + seating.ante:
        seats = sentences(seats, f"{last} is all-in for the blind, so no ante is posted.")
    if seating.prizes is None:
        return sentences(seats, "There is no prize to play for, so this is for chips.")
    left, winners, worth = len(seating.prizes), sum(map(bool, seating.prizes)), _money(hand, seating.big_blind_worth)
    return sentences(
        seats,
        f"{left:,} players are left, {winners:,} of them will be paid, "
        f"and one big blind is worth {worth} of the money that is still at stake.",
    )


def _money(hand: OwnHand, amount: float, plus: str = "") -> str:
    worth = hand.seating.big_blind_worth
    digits = 0 if worth >= 100 else 2 if worth >= 0.5 else 4
    return plus * (round(amount, digits) > 0) + money(amount, hand.unit, digits)


def _play(kind: str, hand: OwnHand, turn: Turn, share: str = "") -> str:
    rivals = who_is_all_in(turn, hand.names)
    return PLAYS[kind][bool(turn.all_in)].format(rivals=rivals, player=hand.labels[turn.seat], share=share)


def _decision(hand: OwnHand, tables: Solutions, turn: Turn, locks: Locks) -> str:
    if not tables.own.chance(turn.line):
        blocked = next(one for one in reversed(_earlier(turn)) if tables.own.chance(one.line))
        advice = "If it did at your table, fix that seat's range to the one that you suspect, and see the reply."
        return sentences(_play("never", hand, blocked), advice)
    if hand.seating.has_no_choice(turn):
        return _play("forced", hand, turn)
    own, chips, unlocked = (percent(share_of_deals(table.advice(turn.line))) for table in tables)
    if locks:
        usually = f"In equilibrium it would be {unlocked}." if tables.unlocked.chance(turn.line) else ""
        return sentences(_play("fixed" if turn.line in locks else "knowing", hand, turn, own), usually)
    compared = hand.seating.prizes and tables.chips.chance(turn.line)
    return sentences(_play("usual", hand, turn, own), f"For chips it would be {chips}." if compared else "")


def _verdict(hand: OwnHand, table: TablePushFold, turn: Turn, cards: str) -> str:
    if not table.chance(turn.line) or hand.seating.has_no_choice(turn) or cards not in table.gains(turn.line):
        return ""
    gain = table.gains(turn.line)[cards]
    amount = f"{abs(gain) / table.big_blind_worth:.2f}bb"
    amount = f"{_money(hand, abs(gain))} ({amount})" if hand.seating.prizes else amount
    return VERDICTS[bool(turn.all_in), gain > 0].format(cards=cards, amount=amount)


def _earlier(turn: Turn) -> list[Turn]:
    return [Turn(seat, turn.all_in % (1 << seat)) for seat in range(turn.seat)]


def _remarks(hand: OwnHand, table: TablePushFold, turn: Turn, locked: bool) -> str:
    stacks, players, said = hand.seating.stacks, turn.all_in.bit_count() + 1, []
    folds = (one for one in _earlier(turn) if not turn.all_in >> one.seat & 1)
    if not (chance := table.chance(turn.line)):
        return ""
    if unlikely := [hand.labels[one.seat] for one in folds if min(table.all_in(one.line).values()) == 1]:
        said += [f"{name} never folds there, so this supposes that any two cards were folded." for name in unlikely]
    elif turn.seat:
        said.append(f"This comes up in {small_percent(chance)} of hands.")
    play, gains = table.advice(turn.line), table.gains(turn.line)
    if len(gains) < len(HANDS):
        said.append("The hands with no number cannot be dealt, since those who are all-in hold their cards.")
    losses = (max(gain, 0) - play[cards] * gain for cards, gain in gains.items())
    if not locked and any(loss > AT_ODDS * table.big_blind_worth for loss in losses):
        said.append("This range has not quite settled: where a colour and its number disagree, go by the number.")
    if players == table.most_in_pot and turn.seat < len(stacks) - 1:
        said.append(f"The model lets nobody else into a pot of {players} that is this rare.")
    if not turn.all_in and min(stacks[turn.seat], max(stacks[turn.seat + 1 :])) > DEEP:
        said.append(f"With over {DEEP}bb, a smaller raise is often better than either choice here.")
    if not table.settled:
        regret = max(table.regrets) / table.big_blind_worth
        said.append(f"The ranges have not settled: a seat could gain {regret:.3f}bb.")
    return sentences(*said)


def _seats(hand: OwnHand, table: TablePushFold, turn: Turn) -> Panel:
    seats, lines = [], set(table.lines)
    for seat, (name, stack) in enumerate(zip(hand.short_names, hand.seating.stacks, strict=True)):
        there, equity = _on_to(table.seating, turn, seat), table.equities[seat]
        worth = _money(hand, equity) if table.seating.prizes else f"{equity:.2f}bb"
        tip = f"{hand.labels[seat]} can expect {worth} after this hand"
        short = clipped(name, 52 // len(hand.names) + 1)
        seats.append(Sitter(short, stack, tip, ("line", there.line) if there.line in lines else None))
    return seats_panel(seats, turn)


def _on_to(seating: Seating, turn: Turn, seat: int) -> Turn:
    """Back to an earlier seat, or on to a later one with the others folding. The big blind needs an all-in."""
    all_in = turn.all_in % (1 << seat)
    for between in range(turn.seat, seat):
        all_in |= seating.has_no_choice(Turn(between, all_in)) << between
    return Turn(seat, all_in or (seat == seating.seats[-1]) << seating.seats[-2])


def _grids(hand: OwnHand, tables: Solutions, turn: Turn, as_money: bool, locked: bool) -> Sequence[Panel]:
    def grid(heading: str, table: TablePushFold) -> Panel:
        play, gains, bb = table.advice(turn.line), table.gains(turn.line), table.big_blind_worth
        scale, unit = (1, hand.unit or "money") if as_money and table.seating.prizes else (bb, "bb")

        def in_words(shown: float) -> str:
            return f"{_money(hand, shown * scale, '+')}, or {in_big_blinds(shown * scale / bb)}"

        title = decision_title(heading, turn, percent(share_of_deals(play)), unit)
        shown = {cards: gain / scale for cards, gain in gains.items()}
        return decision_panel(title, turn, play, shown, in_words if table.seating.prizes else in_big_blinds)

    wanted = [("For chips", tables.own)]
    if hand.seating.prizes:
        wanted = [("For prizes", tables.own), ("For chips", tables.chips)]
    elif locked:
        wanted = [("With your range", tables.own), ("In equilibrium", tables.unlocked)]
    return [grid(heading, table) for heading, table in wanted if table.chance(turn.line)]


def _costs(hand: OwnHand, tables: Solutions) -> Table:
    changes = [now - before for now, before in zip(tables.own.equities, tables.unlocked.equities, strict=True)]
    columns = {"Player": hand.labels}
    if hand.seating.prizes:
        columns["Gains a hand"] = [_money(hand, change, "+") for change in changes]
    columns["In big blinds"] = [signed(change / hand.seating.big_blind_worth) for change in changes]
    return Table([*columns], [*zip(*columns.values(), strict=True)], "What the fixed range does to each player")


def _buttons(hand: OwnHand, table: TablePushFold, turn: Turn) -> list[Button]:
    seat, all_in = turn
    name, lines = clipped(hand.names[seat], 14), set(table.lines)
    ways = [
        ("back", "← Back", Turn(seat - 1, all_in % (1 << seat - 1)) if seat else None),
        (f"fold {seat}", f"{name} folds →", None if hand.seating.has_no_choice(turn) else Turn(seat + 1, all_in)),
        (f"all-in {seat}", f"{name} calls →" if all_in else f"{name} shoves →", Turn(seat + 1, all_in | 1 << seat)),
    ]
    return [Button(key, label, {"line": there.line}) for key, label, there in ways if there and there.line in lines]
