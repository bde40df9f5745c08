"""From a case to its verdict. Only the decision counts: no card that the hero had not seen is looked at."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from ...cards.deck import card
from ...cards.starting_hands import hand_of, place_by_gain
from ...checks import InputError
from ...language import say
from ...notation import ALL_IN, CALL, CHECK, FOLD
from ...progress import Progress
from ...solver.results.action_values import known
from ..shoves.battle import BlindBattle, blind_battle
from ..shoves.blind_game import LIMP
from ..table.seating import Seating
from .cases import NO_CHOICE, Case
from .verdicts import Skipped, Verdict, stage_at

LEAST_ERROR = 0.05
"""Big blinds. Ranges that are equally near an equilibrium differ by about this much in what one hand gains."""
EDGES = 0.8, 1.2
"""The flop is a model, so a cost between the blinds is sure only as far as it holds with each of these too."""
EQUITIES = "equity", "needed", "needed_for_prizes", "needed_for_chips"
UNREACHED = say("The solved table never gets to your decision, so there is no range to judge it against.")
NOT_FOR_CHIPS = say(
    "The small blind limped or raised small, which can be judged only where chips are as good as money."
)
NEVER_PLAYED = say("At that depth the solver never limps or raises like that, so there is no range to judge it by.")
WHY_NOT = NO_CHOICE, UNREACHED, NOT_FOR_CHIPS, NEVER_PLAYED
"""All but a table's own refusal."""


def judging(case: Case, thorough: bool) -> Iterator[Progress | Verdict | Skipped]:
    try:
        seating = case.seating()
    except InputError as error:
        yield Skipped(case.hand, say("Its table cannot be solved: {error}.", error=error))
        return
    hand, (*line, action) = case.hand, case.moves
    assert hand.cards
    cards, left = hand_of(card(hand.cards[:2]), card(hand.cards[2:])), len(seating.stacks + seating.others)
    facts = cards, " ".join(line), action, action, case.raise_to
    right = Verdict(hand, case.tournament, *facts, left, stage_at(case.terms.prizes, left), seating.big_blind_worth)
    found = yield from (_between_blinds(right, seating) if case.raise_to else _at_the_table(right, seating, thorough))
    yield Skipped(hand, found) if isinstance(found, str) else found


def _at_the_table(right: Verdict, seating: Seating, thorough: bool) -> Generator[Progress, None, Verdict | str]:
    """`right` is the verdict if the action turns out to be the better one."""
    if seating.has_no_choice(turn := seating.turn(right.line)):
        return NO_CHOICE
    from ..table.weighing import weighing  # only now is NumPy needed

    weights = yield from weighing(seating, turn, right.cards, None if thorough else right.action == ALL_IN)
    if weights is None:
        return replace(right, is_plain=True)
    if not (weight := weights.get(right.cards)):
        return UNREACHED
    place, share = place_by_gain({hand: own.gain for hand, own in weights.items()}, right.cards)
    better = ALL_IN if weight.gain > 0 else FOLD
    cost, error = abs(weight.gain) * (better != right.action), max(weight.error, LEAST_ERROR * right.big_blind_worth)
    verdict = replace(right, better=better, cost=cost, error=error, place=place, share=share)
    return _with_equities(verdict, weight.equities)


def _with_equities(verdict: Verdict, equities: Sequence[Any]) -> Verdict:
    return replace(verdict, **dict(zip(EQUITIES, equities, strict=False)))


def _between_blinds(right: Verdict, seating: Seating) -> Generator[Progress, None, Verdict | str]:
    """A small blind that raises is taken never to limp, since with both it hardly raises. It may have two decisions."""
    ladder, moves = seating.prizes or [0], [*right.line.split(), right.action]
    if right.left > 2 and (seating.heads.unpaid or len({*ladder[1:]}) > 1):
        return NOT_FOR_CHIPS
    terms, size = seating.for_the_blinds, right.raise_to
    options: dict[str, Any] = {**terms, "raise_to": size if size and size < terms["stack"] else None}
    solved = cache(lambda edge: blind_battle(**options, limp=moves[0] == LIMP, edge=edge))
    yield Progress(0.0, say("solving the two blinds"))
    turns = range(right.seat - seating.seats[-2], len(moves), 2)
    each = [_battle_verdict(replace(right, line=" ".join(moves[:n]), action=moves[n]), solved, terms) for n in turns]
    if not (verdicts := [*filter(None, each)]):
        return NEVER_PLAYED
    return max(verdicts, key=lambda verdict: (verdict.cost > verdict.error, round(verdict.cost, 9), verdict.line))


def _battle_verdict(
    right: Verdict, solved: Callable[[float], BlindBattle], terms: Mapping[str, float]
) -> Verdict | None:
    def evs(edge: float) -> dict[str, float]:
        return known(solved(edge).evs(right.line).get(right.cards)) if right.line in solved(edge).lines else {}

    def loss(edge: float) -> float | None:
        return max(made.values()) - made[right.action] if right.action in (made := evs(edge)) else None

    if (cost := loss(1)) is None:
        return None
    made, bb = evs(1), right.big_blind_worth
    better, cost = (max(made, key=made.__getitem__), cost) if cost > 1e-6 else (right.action, 0.0)
    others = [other for edge in EDGES if cost > LEAST_ERROR and (other := loss(edge)) is not None]
    error = LEAST_ERROR + cost - min([cost, *others])
    if right.action in (CHECK, CALL) and not right.is_call:
        # The model's flop has no betting, which wrongs a slow play. At best, all the rest would go in at this equity.
        put = right.raise_to if right.action == CALL and right.raise_to else 1
        error += max(0, 2 * (made[right.action] + put) / (2 * put + terms["dead"]) - 1) * (terms["stack"] - put)
    verdict = replace(right, better=better, cost=cost * bb, error=error * bb)
    if better != right.action:
        verdict = _placed(verdict, solved(1))
    if not right.is_call or len(made) < 2:
        return verdict
    needed, equity = ((ev + terms["stack"]) / (2 * terms["stack"] + terms["dead"]) for ev in made.values())
    return _with_equities(verdict, (equity, needed, needed, needed))


def _placed(verdict: Verdict, battle: BlindBattle) -> Verdict:
    meek, bold = verdict.compared
    by_hand = {hand: known(evs) for hand, evs in battle.evs(verdict.line).items()}
    gains = {hand: evs[bold] - evs[meek] for hand, evs in by_hand.items() if {meek, bold} <= {*evs}}
    *earlier, _ = verdict.line.split() or [""]
    place, share = place_by_gain(gains, verdict.cards, battle.hands(earlier[0]) if earlier else None)
    return replace(verdict, place=place, share=share)
