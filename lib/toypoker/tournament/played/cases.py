"""Which hands the solvers can judge, and on what terms. No hand is forced into a model."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...checks import InputError
from ...histories import History, MoveKind
from ...notation import ALL_IN, CALL, CHECK, FOLD
from ..prizes.heads import PLAIN, PROGRESSIVE
from ..shoves.blind_game import LIMP, MIN_RAISE, RAISE
from ..table.seating import MOST_SEATS, Seating, seating_of
from .events import by_tournament
from .first_moves import FirstMove, Taken, between_the_blinds, first_moves, has_straddle, taken_as
from .verdicts import Skipped

DEEPEST = 20
"""Big blinds at stake. With more, a player has better things to do than to shove or fold."""
NO_CHOICE = "You had no choice between all-in and fold."
BY_THE_HERO = {
    Taken.LIMP: "You limped, which is neither all-in nor fold.",
    Taken.FLAT: "You called for under half of what you could lose, with players still to act.",
    Taken.SMALL_RAISE: "You made a small raise, which is neither all-in nor fold.",
}
BY_ANOTHER = {
    Taken.LIMP: "A player limped before your turn.",
    Taken.FLAT: "A player before you called an all-in, and kept most of their chips back.",
    Taken.SMALL_RAISE: "A player made a small raise before your turn.",
}


class Terms(NamedTuple):
    """The arguments of `review`, checked."""

    prizes: Sequence[float] | None
    others: Callable[[History], Iterable[float]]
    cash_share: float | None
    average_bounty: float | None


@dataclass(frozen=True)
class Case:
    """`moves` end with the hero's last action that the model has. Its `terms` are those of this tournament.

    If the small blind limped or raised, there is a `raise_to`, and the moves are those of `blind_battle`.
    """

    hand: History
    tournament: str
    moves: Sequence[str]
    faces_all_in: bool
    raise_to: float | None
    terms: Terms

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


def cases_in(hands: Sequence[History], terms: Terms) -> list[Case | Skipped]:
    """One for each hand."""
    found: dict[str, Case | Skipped] = {}
    for name, own in by_tournament(hands).items():
        is_plain = terms.cash_share is None and any(hand.pays_whole_bounties for hand in own)
        has_heads = any(hand.is_knockout for hand in own)
        its_terms = terms._replace(cash_share=PLAIN) if is_plain else terms
        its_terms = its_terms if has_heads else its_terms._replace(average_bounty=0)
        for hand in own:
            try:
                found[hand.text] = _case(hand, name, its_terms)
            except InputError as reason:
                found[hand.text] = Skipped(hand, str(reason))
    cash = "It is a cash hand, or does not say that it is from a tournament."
    return [found.get(hand.text) or Skipped(hand, cash) for hand in hands]


def _case(hand: History, tournament: str, terms: Terms) -> Case:
    if not (hand.hero and hand.cards):
        raise InputError("It does not show which cards were yours.")
    if len(hand.players) > MOST_SEATS:
        raise InputError(f"It has {len(hand.players)} seats, and push/fold takes {MOST_SEATS} at most.")
    if has_straddle(hand) or any(post.kind in (MoveKind.POST, MoveKind.DEAD) for post in hand.posts):
        raise InputError("It has a straddle, or a blind that was posted out of turn.")
    *earlier, own = [*first_moves(hand)][: hand.players.index(hand.hero) + 1]
    if not own.move:
        raise InputError(NO_CHOICE)
    if (depth := round(own.at_stake / hand.big_blind, 1)) > DEEPEST:
        raise InputError(f"The stacks were too deep: {depth:g}bb were at stake, and the limit is {DEEPEST}.")
    if terms.prizes is not None and terms.average_bounty is None and not any(hand.bounties):
        raise InputError("It is from a bounty event, but shows no bounties. Give the average bounty.")
    opener = next((one for one in (*earlier, own) if one.taken is not Taken.FOLD), None)
    if opener and opener.move and opener.taken in BY_THE_HERO and between_the_blinds(hand):
        size = max(MIN_RAISE, opener.move.total / hand.big_blind)
        return Case(hand, tournament, (*_battle(hand, opener),), False, size, terms)
    for one in (*earlier, own):
        if one.taken in BY_THE_HERO:
            raise InputError((BY_THE_HERO if one is own else BY_ANOTHER)[one.taken])
    if own.taken is Taken.COMMITS and any((m.player, m.kind) == (hand.hero, MoveKind.FOLD) for m in hand.actions):
        raise InputError("You put in most of what you could lose and then folded, so it was no all-in.")
    moves = (*(ALL_IN if one.taken.goes_in else FOLD for one in (*earlier, own)),)
    faces_all_in = any(one.taken.goes_in and one.move and one.move.total > hand.big_blind for one in earlier)
    return Case(hand, tournament, moves, faces_all_in, None, terms)


def _battle(hand: History, opener: FirstMove) -> Iterator[str]:
    """The small blind's limp or raise, the answer, and any answer to an all-in."""
    _, answer, *later = between_the_blinds(hand)
    yield LIMP if opener.taken is Taken.LIMP else RAISE
    is_raise = answer.kind is MoveKind.RAISE
    if is_raise and not taken_as(hand, answer, opener.at_stake).goes_in:
        if answer.player == hand.hero:
            raise InputError(BY_THE_HERO[Taken.SMALL_RAISE])
        return
    yield ALL_IN if is_raise else {MoveKind.FOLD: FOLD, MoveKind.CHECK: CHECK}.get(answer.kind, CALL)
    if later and later[0].player == hand.hero:
        yield FOLD if later[0].kind is MoveKind.FOLD else CALL
