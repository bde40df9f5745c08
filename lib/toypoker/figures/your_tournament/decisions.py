"""The solved hand, one decision at a time: its pictures and its buttons."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from ...cards.ranges import share_of_deals
from ...cards.starting_hands import in_runs
from ...charts import Button, Chart, Panel
from ...charts.depth import with_its_depth
from ...charts.grids import outlined
from ...charts.patience import progress_panel
from ...charts.table_panels import Sitter, decision_panel, decision_title, in_big_blinds, seats_panel
from ...charts.wording import clipped, unit_in_words
from ...frozen import FrozenDict
from ...language import say
from ...progress import Progress
from ...tables import Table, percent, sentences, short_amount, signed
from ...tournament import TablePushFold
from ...tournament.prizes.heads import Heads
from ...tournament.table.seating import Seating, Turn, seats_in
from . import takeaways
from .commentary import as_read, commentary
from .hand import Locks, OwnHand, Solutions, nearest, solved
from .hero import Hero


def push_fold_chart(
    hand: OwnHand, locks: Locks, line: str, hero: Hero, as_money: bool, cancel: dict[str, str]
) -> Chart:
    games = [(hand.seating, locks), (_simpler(hand.seating), locks), (hand.seating, FrozenDict())]
    distinct, done = [*dict.fromkeys(games)], {}
    for number, game in enumerate(distinct):
        if isinstance(step := solved(*game), Progress):
            panel = progress_panel(step._replace(done=(number + step.done) / len(distinct)))
            buttons = [Button("cancel", say("Cancel"), cancel)]
            return Chart([panel], sentences(as_read(hand), say("Solving…")), buttons=buttons, unfinished=True)
        done[game] = step
    tables = Solutions(*(done[game] for game in games))
    turn = nearest(tables.own, line)
    held = hero.held_at(turn.seat)
    grids = [outlined(grid, [held] if held else []) for grid in _grids(hand, tables, turn, as_money, bool(locks))]
    chart = Chart(
        [_seats(hand, tables.own, turn), *grids],
        commentary(hand, tables, turn, locks, hero),
        _costs(hand, tables) if locks else None,
        takeaways.table_program(hand.seating, locks, turn.line),
        buttons=_buttons(hand, tables.own, turn),
        remembers={"line": turn.line},
        rows=partial(takeaways.hand_rows, hand, tables.own, tables.simpler),
        hands=in_runs(tables.own.advice(turn.line)),
    )
    opener, playable = min([*seats_in(turn.all_in), turn.seat]), hand.seating.playable
    return with_its_depth(chart, min(playable[opener], max(playable[opener + 1 :])))


def _simpler(seating: Seating) -> Seating:
    if seating.heads.unpaid and len(set(seating.prizes or ())) > 1:
        return replace(seating, heads=Heads())
    return replace(seating, prizes=None, others=(), heads=Heads())


def _seats(hand: OwnHand, table: TablePushFold, turn: Turn) -> Panel:
    seats, lines = [], set(table.lines)
    for seat, (name, stack) in enumerate(zip(hand.short_names, hand.seating.stacks, strict=True)):
        there, equity = _on_to(table.seating, turn, seat), table.equities[seat]
        worth = hand.money(equity) if table.seating.prizes else f"{equity:.2f}bb"
        tip = say("{labels} can expect {worth} after this hand", labels=hand.labels[seat], worth=worth)
        short = clipped(name, min(15, 100 // (len(hand.names) + 1)))
        head = (
            hand.unit * (len(hand.unit) == 1) + short_amount(heads[seat])
            if (heads := hand.seating.heads.bounties)
            else ""
        )
        seats.append(Sitter(short, stack, tip, ("line", there.line) if there.line in lines else None, head))
    return seats_panel(seats, turn)


def _on_to(seating: Seating, turn: Turn, seat: int) -> Turn:
    """Back to an earlier seat, or on to a later one with the others folding. The big blind needs an all-in."""
    all_in = turn.all_in % (1 << seat)
    for between in range(turn.seat, seat):
        all_in |= seating.has_no_choice(Turn(between, all_in)) << between
    return Turn(seat, all_in or (seat == seating.seats[-1]) << seating.seats[-2])


def _grids(hand: OwnHand, tables: Solutions, turn: Turn, as_money: bool, locked: bool) -> Sequence[Panel]:
    def grid(title: Callable[[str, str], str], table: TablePushFold, gains: Mapping[str, float]) -> Panel:
        play, bb = table.advice(turn.line), table.big_blind_worth
        scale, unit = (1, unit_in_words(hand.unit)) if as_money and table.seating.prizes else (bb, "bb")

        def in_words(shown: float) -> str:
            return say(
                "{shown}, or {shown2}", shown=hand.money(shown * scale, "+"), shown2=in_big_blinds(shown * scale / bb)
            )

        shown = {cards: gain / scale for cards, gain in gains.items()}
        heading = title(percent(share_of_deals(play)), unit)
        return decision_panel(heading, turn, play, shown, in_words if table.seating.prizes else in_big_blinds)

    own, wanted = tables.own, [(say("For chips"), tables.own)]
    if hand.seating.heads.unpaid:
        wanted = [(say("With bounties"), own), (say("Without"), tables.simpler)]
    elif hand.seating.prizes:
        wanted = [(say("For prizes"), own), (say("For chips"), tables.simpler)]
    elif locked:
        wanted = [(say("With your range"), own), (say("In equilibrium"), tables.unlocked)]
    ranges = ((partial(decision_title, heading, turn), table) for heading, table in wanted if table.chance(turn.line))
    grids = [grid(title, table, table.gains(turn.line)) for title, table in ranges]
    if hand.seating.heads.unpaid and own.chance(turn.line):
        heads = own.bounty_gains(turn.line)
        prizes = {cards: gain - heads[cards] for cards, gain in own.gains(turn.line).items()}
        grids.append(grid(lambda _, unit: say("The first grid's gain from prizes (in {unit})", unit=unit), own, prizes))
        grids.append(grid(lambda _, unit: say("Its gain from bounties (in {unit})", unit=unit), own, heads))
    return grids


def _costs(hand: OwnHand, tables: Solutions) -> Table:
    changes = [now - before for now, before in zip(tables.own.equities, tables.unlocked.equities, strict=True)]
    columns = {say("Player"): hand.labels}
    if hand.seating.prizes:
        columns[say("Gains a hand")] = [hand.money(change, "+") for change in changes]
    columns[say("In big blinds")] = [signed(change / hand.seating.big_blind_worth) for change in changes]
    return Table([*columns], [*zip(*columns.values(), strict=True)], say("What the fixed range does to each player"))


def _buttons(hand: OwnHand, table: TablePushFold, turn: Turn) -> list[Button]:
    seat, all_in = turn
    name, lines = clipped(hand.names[seat], 14), set(table.lines)
    ways = [
        ("back", say("← Back"), Turn(seat - 1, all_in % (1 << seat - 1)) if seat else None),
        (
            f"fold {seat}",
            say("{name} folds →", name=name),
            None if hand.seating.has_no_choice(turn) else Turn(seat + 1, all_in),
        ),
        (
            f"all-in {seat}",
            say("{name} calls →", name=name) if all_in else say("{name} shoves →", name=name),
            Turn(seat + 1, all_in | 1 << seat),
        ),
    ]
    return [Button(key, label, {"line": there.line}) for key, label, there in ways if there and there.line in lines]
