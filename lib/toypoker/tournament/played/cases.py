"""Which hands the solvers can judge, and on what terms. No hand is forced into a model."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...checks import InputError, refusal
from ...histories import History, MoveKind
from ...language import say
from ...notation import ALL_IN, CALL, CHECK, FOLD
from ..prizes.heads import PLAIN, PROGRESSIVE
from ..shoves.blind_game import LIMP, MIN_RAISE, RAISE
from ..table.seating import MOST_SEATS, Seating, seating_of
from .events import by_tournament
from .first_moves import FirstMove, Taken, before_the_flop, between_the_blinds, has_straddle, taken_as, up_to_the_hero
from .verdicts import Skipped

DEEPEST = 20
"""Big blinds at stake. With more, a player has better things to do than to shove or fold."""
NO_CHOICE = say("You had no decision: all that you could lose was in the pot already.")
BY_THE_HERO = {
    Taken.LIMP: say("You limped, which is neither all-in nor fold."),
    Taken.FLAT: say("You called for no more than half of what you could lose, so it was no all-in."),
    Taken.SMALL_RAISE: say("You made a small raise, which is neither all-in nor fold."),
}
BY_ANOTHER = {
    Taken.LIMP: say("A player limped before your turn."),
    Taken.FLAT: say("A player before you called an all-in, and kept most of their chips back."),
    Taken.SMALL_RAISE: say("A player made a small raise before your turn, and kept most of their chips back."),
}


class Conditions(NamedTuple):
    """The arguments of `review`, checked."""

    prizes: Sequence[float] | None
    others: Callable[[History], Iterable[float]]
    cash_share: float | None
    average_bounty: float | None


@dataclass(frozen=True)
class Case:
    """`moves` go up to the hero's last action. Its `terms` are those of this tournament.

    If the small blind limped or raised, there is a `raise_to`, and the moves are those of `blind_battle`.
    """

    hand: History
    tournament: str
    moves: Sequence[str]
    raise_to: float | None
    terms: Conditions

    def seating(self) -> Seating:
        """It is made when it is wanted, since a large field is a long list."""
        hand, (prizes, others, cash_share, average) = self.hand, self.terms
        stacks = [stack / hand.big_blind for stack in hand.stacks]
        ante, bb_ante, small = (chips / hand.big_blind for chips in (hand.ante, hand.bb_ante, hand.small_blind))
        if prizes is None:
            return seating_of(stacks, None, ante, bb_ante, (), small)
        heads, rest = hand.bounties if any(hand.bounties) else [average or 0] * len(stacks), [*others(hand)]
        average = sum(heads) / len(heads) if average is None else average
        share = PROGRESSIVE if cash_share is None else cash_share
        return seating_of(stacks, prizes, ante, bb_ante, rest, small, heads, share, None, average)


def cases_in(hands: Sequence[History], terms: Conditions) -> list[Case | Skipped]:
    """One for each hand."""
    found: dict[str, Case | Skipped] = {}
    any_has_heads = any(hand.is_knockout for hand in hands)  # if so, an average bounty is meant only for those
    for name, own in by_tournament(hands).items():
        is_plain = terms.cash_share is None and any(hand.pays_whole_bounties for hand in own)
        has_heads = any(hand.is_knockout for hand in own) or (terms.average_bounty and not any_has_heads)
        its_terms = terms._replace(cash_share=PLAIN) if is_plain else terms
        its_terms = its_terms if has_heads else its_terms._replace(average_bounty=0)
        for hand in own:
            try:
                found[hand.text] = _case(hand, name, its_terms)
            except InputError as reason:
                found[hand.text] = Skipped(hand, str(reason))
    cash = say("It is a cash hand, or does not say that it is from a tournament.")
    return [found.get(hand.text) or Skipped(hand, cash) for hand in hands]


def _case(hand: History, tournament: str, terms: Conditions) -> Case:
    if not (hand.hero and hand.cards):
        raise refusal("It does not show which cards were yours.")
    if len(hand.players) > MOST_SEATS:
        raise refusal(
            "It has {count} seats, and push/fold takes {most_seats} at most.",
            count=len(hand.players),
            most_seats=MOST_SEATS,
        )
    if has_straddle(hand) or any(post.kind in (MoveKind.POST, MoveKind.DEAD) for post in hand.posts):
        raise refusal("It has a straddle, or a blind that was posted out of turn.")
    _check_decision(hand, entered := up_to_the_hero(hand))
    if terms.prizes is not None and terms.average_bounty is None and not any(hand.bounties):
        raise refusal("It is from a bounty event, but shows no bounties. Give the average bounty.")
    if (opener := entered[0]).move and opener.taken in BY_THE_HERO and between_the_blinds(hand):
        size = max(MIN_RAISE, opener.move.total / hand.big_blind)
        return Case(hand, tournament, _battle(hand, opener), size, terms)
    _check_all_in_or_fold(hand, entered)
    all_in = {one.player for one in entered if one.taken.goes_in}
    moves = (ALL_IN if player in all_in else FOLD for player in hand.players[: hand.players.index(hand.hero) + 1])
    return Case(hand, tournament, (*moves,), None, terms)


def _check_decision(hand: History, entered: Sequence[FirstMove]) -> None:
    own = entered[-1]
    if not own.move:
        raise InputError(
            NO_CHOICE if entered[1:] or len(hand.streets) > 1 else say("Everyone folded to your big blind.")
        )
    if own.taken is Taken.FOLD and hand.hero in (*hand.sitting_out, *hand.timed_out):
        raise refusal("You were away, or ran out of time, so the fold was no decision.")
    # An all-in's range is no better than the game that it comes from, so its player's depth counts too.
    at_stake = max(one.at_stake for one in entered if one is own or (one.move and one.taken.goes_in))
    if (depth := round(at_stake / hand.big_blind, 1)) > DEEPEST:
        yours = say("The stacks were too deep: you could lose {depth:g}bb, and the limit is {limit}.")
        theirs = say(
            "The stacks were too deep: the player who was all-in could lose {depth:g}bb, and the limit is {limit}."
        )
        raise InputError((yours if at_stake == own.at_stake else theirs).format(depth=depth, limit=DEEPEST))
    first = next(one.player for one in entered if one.move)
    folded = {move.player for move in before_the_flop(hand) if move.kind is MoveKind.FOLD}
    if folded.intersection(hand.sitting_out, hand.players[hand.players.index(first) :]):
        raise refusal("A player who was sitting out had yet to fold, and the model would expect them to call.")


def _check_all_in_or_fold(hand: History, entered: Sequence[FirstMove]) -> None:
    *earlier, own = entered
    for one in entered:
        if one.taken in BY_THE_HERO:
            raise InputError((BY_THE_HERO if one is own else BY_ANOTHER)[one.taken])
    if own.move and own.taken is Taken.COMMITS:
        if own.move.kind is MoveKind.CALL and not any(one.move and one.taken is Taken.ALL_IN for one in earlier):
            raise refusal("You called a raise, and you both had chips left, so it was no all-in.")
        if any((move.player, move.kind) == (hand.hero, MoveKind.FOLD) for move in hand.actions):
            raise refusal("You put in most of what you could lose and then folded, so it was no all-in.")


def _battle(hand: History, opener: FirstMove) -> Sequence[str]:
    """The small blind's limp or raise, the answer, and the hero's answer to an all-in."""
    _, answer, *later = between_the_blinds(hand)
    is_raise, words = answer.kind is MoveKind.RAISE, {MoveKind.FOLD: FOLD, MoveKind.CHECK: CHECK}
    if is_raise and taken_as(hand, answer, opener.at_stake) is not Taken.ALL_IN:
        raise refusal("The big blind made a small raise, and the game between the blinds lets it only shove.")
    moves = LIMP if opener.taken is Taken.LIMP else RAISE, ALL_IN if is_raise else words.get(answer.kind, CALL)
    return *moves, *(words.get(move.kind, CALL) for move in later if move.player == hand.hero)
