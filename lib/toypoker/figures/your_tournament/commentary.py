"""What is said of one decision in the solved hand."""

from ...cards import HANDS
from ...cards.ranges import share_of_deals
from ...charts.table_panels import who_is_all_in
from ...charts.wording import money
from ...language import say
from ...reading.amounts import POINTS
from ...reading.pasted.blinds import BIG_BLIND
from ...tables import in_full, percent, sentences, small_percent
from ...tournament import TablePushFold
from ...tournament.table.seating import Turn, seats_in
from .bounties import how_counted
from .hand import Locks, OwnHand, Solutions
from .hero import Hero

AT_ODDS = 0.1
"""Big blinds that a hand's action may lose against the other, before the reader is told."""
PLAYS = {
    "usual": (
        say("First in, {player} shoves {share} of hands."),
        say("With {rivals} all-in, {player} calls {share} of hands."),
    ),
    "knowing": (
        say("First in, {player} shoves {share} of hands, knowing the fixed range."),
        say("With {rivals} all-in, {player} calls {share} of hands, knowing the fixed range."),
    ),
    "fixed": (
        say("First in, {player} is fixed to your range, {share} of hands."),
        say("With {rivals} all-in, {player} is fixed to your range, {share} of hands."),
    ),
    "forced": (
        say("First in, {player} has no choice: all that there is to lose is in the pot already."),
        say("With {rivals} all-in, {player} has no choice: all that there is to lose is in the pot already."),
    ),
    "never": (
        say("First in, {player} never shoves, so this cannot happen."),
        say("With {rivals} all-in, {player} never calls, so this cannot happen."),
    ),
}
"""For a seat that is first in, and for one that faces an all-in."""
VERDICTS = {
    (False, True): say("With your {cards}, outlined, a shove is {amount} better than a fold."),
    (False, False): say("With your {cards}, outlined, a fold is {amount} better than a shove."),
    (True, True): say("With your {cards}, outlined, a call is {amount} better than a fold."),
    (True, False): say("With your {cards}, outlined, a fold is {amount} better than a call."),
}
"""By whether the seat faces an all-in, and whether going all-in gains."""
PARTS = (
    (say("In prizes, going all-in gains {amount}."), say("In prizes, going all-in loses {amount}.")),
    (say("In bounties, it gains {amount}."), say("In bounties, it loses {amount}.")),
)


def commentary(hand: OwnHand, tables: Solutions, turn: Turn, locks: Locks, hero: Hero) -> str:
    held = hero.held_at(turn.seat)
    verdict = _verdict(hand, tables.own, turn, held)
    if hero.cards and hero.seat is not None and not held:
        verdict = say(
            "To see your {cards}, go to the seat of {labels}.", cards=hero.cards, labels=hand.labels[hero.seat]
        )
    if hand.unit == POINTS and hand.seating.prizes:
        player, worth = hand.labels[turn.seat], hand.money(tables.own.equities[turn.seat], "+")
        verdict = sentences(
            verdict, say("Before the cards are dealt, {player} can expect {worth}.", player=player, worth=worth)
        )
    remarks = _remarks(hand, tables.own, turn, locked=turn.line in locks)
    return sentences(_decision(hand, tables, turn, locks), verdict, remarks, _heads_to_win(hand, turn), as_read(hand))


def level_in_words(hand: OwnHand) -> str:
    small, big, ante, payer = hand.level
    blinds, size = f"{in_full(small)}/{in_full(big)}", in_full(ante)
    button, last, seating = hand.names[-3 if len(hand.names) > 2 else 0], hand.names[-1], hand.seating
    level = say("The blinds are {blinds} with no ante.", blinds=blinds)
    if ante and payer == BIG_BLIND:
        level = say("The blinds are {blinds} with a big-blind ante of {size}.", blinds=blinds, size=size)
    elif ante:
        level = say("The blinds are {blinds} with an ante from everyone of {size}.", blinds=blinds, size=size)
    dead = say(
        "Nobody posts a small blind, so {names}, shown as SB, has nothing in the pot but any ante.",
        names=hand.names[-2],
    )
    seats = sentences(level, say("{button} has the button.", button=button) if small else dead)
    if seating.bb_ante > 0 and seating.stacks[-1] <= 1 + seating.ante:
        return sentences(seats, say("{last} is all-in for the blind, so no ante is posted.", last=last))
    return seats


def as_read(hand: OwnHand) -> str:
    seats, seating = level_in_words(hand), hand.seating
    if seating.prizes is None:
        return sentences(seats, say("There is no prize to play for, so this is for chips."))
    left, winners, worth = len(seating.prizes), sum(map(bool, seating.prizes)), hand.money(seating.big_blind_worth)
    if hand.unit == POINTS:
        return sentences(
            seats,
            how_counted(seating.heads, hand.unit),
            say("{left:,} players are left, and one big blind is worth {worth}.", left=left, worth=worth),
        )
    return sentences(
        seats,
        how_counted(seating.heads, hand.unit),
        say(
            "{left:,} players are left, {winners:,} of them will be paid, and one big blind is worth {worth} of the "
            "money that is still at stake.",
            left=left,
            winners=winners,
            worth=worth,
        ),
    )


def _play(kind: str, hand: OwnHand, turn: Turn, share: str = "") -> str:
    rivals = who_is_all_in(turn, hand.names)
    return PLAYS[kind][bool(turn.all_in)].format(rivals=rivals, player=hand.labels[turn.seat], share=share)


def _decision(hand: OwnHand, tables: Solutions, turn: Turn, locks: Locks) -> str:
    if not tables.own.chance(turn.line):
        blocked = next(one for one in reversed(_earlier(turn)) if tables.own.chance(one.line))
        advice = say("If it did at your table, fix that seat's range to the one that you suspect, and see the reply.")
        return sentences(_play("never", hand, blocked), advice)
    if hand.seating.has_no_choice(turn):
        return _play("forced", hand, turn)
    own, simpler, unlocked = (percent(share_of_deals(table.advice(turn.line))) for table in tables)
    if locks:
        usually = (
            say("In equilibrium it would be {unlocked}.", unlocked=unlocked)
            if tables.unlocked.chance(turn.line)
            else ""
        )
        return sentences(_play("fixed" if turn.line in locks else "knowing", hand, turn, own), usually)
    compared = say("For chips it would be {simpler}.", simpler=simpler) if hand.seating.prizes else ""
    compared = (
        say("Without bounties it would be {simpler}.", simpler=simpler) if hand.seating.heads.unpaid else compared
    )
    return sentences(_play("usual", hand, turn, own), compared if tables.simpler.chance(turn.line) else "")


def _verdict(hand: OwnHand, table: TablePushFold, turn: Turn, cards: str) -> str:
    if not table.chance(turn.line) or hand.seating.has_no_choice(turn) or cards not in table.gains(turn.line):
        return ""
    gain = table.gains(turn.line)[cards]
    amount = f"{abs(gain) / table.big_blind_worth:.2f}bb"
    amount = f"{hand.money(abs(gain))} ({amount})" if hand.seating.prizes else amount
    verdict = VERDICTS[bool(turn.all_in), gain > 0].format(cards=cards, amount=amount)
    if not hand.seating.heads.unpaid:
        return verdict
    of_heads = table.bounty_gains(turn.line)[cards]
    parts = zip(PARTS, (gain - of_heads, of_heads), strict=True)
    return sentences(verdict, *(said[part < 0].format(amount=hand.money(abs(part))) for said, part in parts))


def _heads_to_win(hand: OwnHand, turn: Turn) -> str:
    """Of those who are all-in."""
    heads, playable, said = hand.seating.heads, hand.seating.playable, []
    for rival in filter(heads.cash, seats_in(turn.all_in)):
        player, other, cash = hand.names[turn.seat], hand.names[rival], money(round(heads.cash(rival), 2), hand.unit)
        if playable[turn.seat] >= playable[rival]:
            said.append(say("Knocking out {other} pays {cash} at once.", other=other, cash=cash))
        else:
            said.append(
                say(
                    "The bounty on {other} is out of reach, since {player} has fewer chips to bet.",
                    other=other,
                    player=player,
                )
            )
    return sentences(*said)


def _earlier(turn: Turn) -> list[Turn]:
    return [Turn(seat, turn.all_in % (1 << seat)) for seat in range(turn.seat)]


def _remarks(hand: OwnHand, table: TablePushFold, turn: Turn, locked: bool) -> str:
    stacks, players, said = hand.seating.stacks, turn.all_in.bit_count() + 1, []
    folds = (one for one in _earlier(turn) if not turn.all_in >> one.seat & 1)
    if not (chance := table.chance(turn.line)):
        return ""
    if unlikely := [hand.labels[one.seat] for one in folds if min(table.all_in(one.line).values()) == 1]:
        said += [
            say("{name} never folds there, so this supposes that any two cards were folded.", name=name)
            for name in unlikely
        ]
    elif turn.seat:
        said.append(say("This comes up in {chance} of hands.", chance=small_percent(chance)))
    play, gains = table.advice(turn.line), table.gains(turn.line)
    if len(gains) < len(HANDS):
        said.append(say("The hands with no number cannot be dealt, since those who are all-in hold their cards."))
    losses = (max(gain, 0) - play[cards] * gain for cards, gain in gains.items())
    if not locked and any(loss > AT_ODDS * table.big_blind_worth for loss in losses):
        said.append(say("This range has not quite settled: where a colour and its number disagree, go by the number."))
    if players == table.most_in_pot and turn.seat < len(stacks) - 1:
        said.append(say("The model lets nobody else into a pot of {players} that is this rare.", players=players))
    if not table.settled:
        regret = max(table.regrets) / table.big_blind_worth
        said.append(say("The ranges have not settled: a seat could gain {regret:.3f}bb.", regret=regret))
    return sentences(*said)
