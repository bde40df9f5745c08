"""Hands with a short stack before the flop: at the book's own tables, or the reader's, from a review."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from ..cards.starting_hands import place_by_gain
from ..charts.felt import Chair
from ..charts.prepared import prepared
from ..charts.prices import OF_THE_BLINDS, TWO_SEATS, chapter_on, price_in_words
from ..charts.table_panels import position_names
from ..language import say
from ..notation import ALL_IN, CALL, CHECK, FOLD
from ..progress import finished
from ..tables import listing, percent, sentences
from ..tournament.shoves.blind_game import LIMP, RAISE
from ..tournament.table.seating import seating_of
from .question import Actions, Option, Question, Unit
from .scene import RangeBar, Scene

MOVES = {
    FOLD: ("f", say("Fold"), "fold"),
    CHECK: ("c", say("Check"), "check"),
    CALL: ("c", say("Call"), "call"),
    LIMP: ("l", say("Limp"), "check"),
    RAISE: ("r", say("Raise"), "raise"),
    ALL_IN: ("a", say("All-in"), "all-in"),
}
DID = {FOLD: say("folds"), LIMP: say("limps"), RAISE: say("raises"), ALL_IN: say("all-in")}
TOLD = {LIMP: say("The {} limps."), RAISE: say("The {} raises."), ALL_IN: say("The {} is all-in.")}


class Layout(NamedTuple):
    """A table as a question shows it, in order of action. `terms` are sentences, and `words` lie on the felt."""

    positions: Sequence[str]
    stacks: Sequence[float]
    bounties: Sequence[str]
    terms: str
    words: str


class ShortHand(NamedTuple):
    """`moves` has what each seat has done, up to the last that has acted. Of the two `actions` the second is the
    bolder, and is worth `gain` big blinds more. The rest is as in a `Weight` and a `Verdict`.
    """

    layout: Layout
    seat: int
    moves: Sequence[str]
    cards: str
    actions: Sequence[str]
    gain: float
    error: float
    often: float
    equities: Sequence[float]
    place: float
    share: float


def _actions(actions: Sequence[str], gain: float, error: float, often: float) -> Actions:
    """A mix is only a mix if its two sides are level."""
    mix = (1 - often, often) if 0 < often < 1 and abs(gain) <= max(error, Unit.BIG_BLINDS.value) else (0, 0)
    options = [Option(*MOVES[action], ev, own) for action, ev, own in zip(actions, (0, gain), mix, strict=True)]
    return Actions(options, Unit.BIG_BLINDS, error)


def _chairs(hand: ShortHand) -> list[Chair]:
    chairs, (positions, stacks, bounties, _, _) = [], hand.layout
    for seat, (name, stack) in enumerate(zip(positions, stacks, strict=True)):
        move, head = hand.moves[seat] if seat < len(hand.moves) else "", bounties[seat : seat + 1]
        head = [say("bounty {own}", own=own) for own in head] if len(stacks) < 7 else head
        if seat == hand.seat:
            held = f"{hand.cards[0]}♠ {hand.cards[1]}{'♠' if hand.cards.endswith('s') else '♥'}"
            chairs.append(Chair([say("You, {name}", name=name), f"{stack:.3g}bb", *head], "accent", held))
        else:
            lines = [f"{name}: {DID[move]}" if move else name, f"{stack:.3g}bb", *head]
            colour = "grid" if move == FOLD else MOVES[move][2] if move else "fold"
            chairs.append(Chair(lines, colour, "? ?" * (move != FOLD), 4 * (move == ALL_IN)))
    return chairs


def short_question(hand: ShortHand) -> Question:
    (positions, stacks, bounties, terms, words), (meek, bold) = hand.layout, hand.actions
    actions = _actions(hand.actions, hand.gain, hand.error, hand.often)
    told = [TOLD[move].format(positions[i]) for i, move in enumerate(hand.moves) if move != FOLD and i != hand.seat]
    if hand.seat < len(hand.moves):
        told.insert(0, say("You limped.") if hand.moves[hand.seat] == LIMP else say("You raised."))
    opening = say("It is folded to you.") if hand.moves else say("You are first to act.")
    seats = listing(f"{name} {stack:.3g}bb" for name, stack in zip(positions, stacks, strict=True))
    heads = say("Their bounties are {bounties}.", bounties=", ".join(bounties)) * bool(bounties)
    range_bar = RangeBar([(1 - hand.share, [1, 0]), (hand.share, [0, 1])], hand.cards, hand.place)
    is_small = not {FOLD, ALL_IN, CALL} >= {*hand.moves, *hand.actions}
    ranked = say(
        "“{moves}” beats “{moves2}” with {share} of your range.",
        moves=MOVES[bold][1],
        moves2=MOVES[meek][1],
        share=percent(hand.share, 0),
    )
    return Question(
        sentences(
            say(
                "You hold {cards} in the {positions}, with {stacks:.3g}bb.",
                cards=hand.cards,
                positions=positions[hand.seat],
                stacks=stacks[hand.seat],
            ),
            *told or [opening],
        ),
        actions,
        sentences(price_in_words(hand.cards, bold == CALL, hand.equities) if hand.equities else "", ranked),
        setting=sentences(say("Before posting, the stacks were {seats}.", seats=seats), heads, terms),
        picture=Scene(_chairs(hand), hand.seat, "", words, actions.options, lambda: range_bar).drawn,
        link=OF_THE_BLINDS if is_small else chapter_on(hand.equities) if stacks[2:] or bounties else TWO_SEATS,
    )


class Setup(NamedTuple):
    """Arguments for `table_push_fold`, and the lines of it that are dealt."""

    stacks: Sequence[float]
    lines: Sequence[str]
    prizes: Sequence[float] | None = None
    ante: float = 0
    bounties: Sequence[float] = ()

    @property
    def layout(self) -> Layout:
        prizes = ", ".join(f"${prize:g}" for prize in self.prizes or ())
        terms = sentences(
            say("Nobody else is left, and the prizes are {prizes}.", prizes=prizes)
            if prizes
            else say("Only chips count."),
            say("Half of a bounty is paid in cash.") * bool(self.bounties),
            say("Each pays an ante of {ante:g}bb.", ante=self.ante) if self.ante else say("There is no ante."),
            say("Everyone goes all-in or folds."),
        )
        words = sentences(
            say("Prizes: {prizes}.", prizes=prizes) * bool(prizes),
            say("Ante: {ante:g}bb.", ante=self.ante) if self.ante else say("No ante."),
        )
        heads = [f"${bounty:g}" for bounty in self.bounties]
        return Layout(position_names(len(self.stacks)), self.stacks, heads, terms, words)


USUAL = 50, 30, 20
SETUPS = {
    "heads_up": [
        *(Setup([stack] * 2, ["", "allin"]) for stack in (4, 5, 6, 7, 8, 10, 12)),
        *(Setup([stack] * 2, ["", "allin"], ante=0.125) for stack in (6, 9, 12)),
    ],
    "table": [
        Setup([8, 8, 8], ["", "f", "allin f", "f allin"], USUAL),
        Setup([10, 10, 10, 10], ["", "f", "f allin f", "f f allin"], USUAL, 0.1),
        Setup([6, 22, 9, 11], ["", "f allin f", "f f", "allin"], USUAL, 0.1),
        Setup([12, 3, 20, 9], ["", "allin f", "f allin f", "f f allin"], USUAL),
        Setup([9, 14, 5, 11, 7], ["", "f f", "allin", "f f allin f"], USUAL, 0.1),
        Setup([7, 12, 9, 4, 15, 10], ["", "f f", "f allin f f", "f f f allin f"], (65, 35), 0.1),
    ],
    "knockouts": [
        Setup([6, 15, 12], ["", "allin", "allin f", "f"], USUAL, 0, [40, 15, 10]),
        Setup([12, 5, 9], ["", "f", "f allin", "allin f"], USUAL, 0.1, [10, 30, 20]),
        Setup([7, 11, 14, 9], ["", "allin", "allin f f", "f f"], USUAL, 0.1, [30, 10, 20, 10]),
        Setup([10, 8, 13, 6], ["f", "f f", "allin f f", "f allin"], USUAL, 0, [10, 20, 10, 40]),
    ],
}
"""By skill. A code names a line by its place, so new ones go last."""
LINES = {skill: [(setup, line) for setup in setups for line in setup.lines] for skill, setups in SETUPS.items()}


@prepared(SETUPS)
def tables_solved(skill: str) -> list[dict[str, Any]]:
    """For each of LINES, the weight of each hand, in big blinds."""
    from ..tournament.table.settling import until_settled
    from ..tournament.table.weighing import weights_at

    kept = []
    for setup in SETUPS[skill]:
        seating = seating_of(setup.stacks, setup.prizes, setup.ante, bounties=setup.bounties)
        settled, bb = finished(until_settled(seating, {})), seating.big_blind_worth
        for weights in (weights_at(settled, seating.turn(line)) for line in setup.lines):
            numbers = {hand: (w.gain / bb, w.error / bb, w.often, *w.equities) for hand, w in weights.items()}
            kept.append({hand: [round(x, 4) or 0 for x in own] for hand, own in numbers.items()})
    return kept


def _open_to(line: str) -> tuple[str, str]:
    return FOLD, CALL if ALL_IN in line else ALL_IN


def short_range(skill: str, index: int) -> dict[str, Actions]:
    actions = _open_to(LINES[skill][index][1])
    return {hand: _actions(actions, *own[:3]) for hand, own in tables_solved(skill)[index].items()}


@cache
def _table(skill: str, index: int) -> tuple[Layout, Mapping[str, float]]:
    return LINES[skill][index][0].layout, {hand: own[0] for hand, own in tables_solved(skill)[index].items()}


def table_question(skill: str, index: int, hand: str) -> Question | None:
    if not (weight := tables_solved(skill)[index].get(hand)):
        return None
    line, (layout, gains), (gain, error, often, *equities) = LINES[skill][index][1], _table(skill, index), weight
    facts = layout, len(line.split()), line.split(), hand, _open_to(line), gain, error, often, equities
    return short_question(ShortHand(*facts, *place_by_gain(gains, hand)))
