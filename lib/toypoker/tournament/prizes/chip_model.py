"""The Independent Chip Model (Malmuth–Harville): each place goes to a remaining player in proportion to chips."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import comb, gcd, lcm
from typing import Any, TypeVar

from ...checks import each, non_negative, number, positive, refusal
from ...language import say
from ...progress import Progress, clock, stage, with_a_bar
from .clocks import can_be_timed, check_field, paid_places
from .heads import PROGRESSIVE, Heads, heads_of

QUICK_STEPS, MAX_STEPS = 12_000, 1_200_000
"""Of the exact method. Floats leave it for the race after the first, which is 11 players all paid."""
MAX_EXACT_WORK = 10**10
"""Steps × the bits of the fractions that they add."""
MOST_REPEATS = 6
"""One answer may take so many times that work."""
MOST_LISTED = 100

N = TypeVar("N", float, Fraction)


def icm(
    stacks: Iterable[N], prizes: Iterable[N], *, bounties: Iterable[float] = (), cash_share: float = PROGRESSIVE
) -> list[N]:
    """Each player's expected prize. One Fraction among the arguments makes the result exact.

    Players with no chips share the last places. Missing prizes are 0; those beyond the number of
    players are ignored. A large field is integrated, to about 1e-12 of the prizes. The limit is 12,000 players
    and 2,000 paid places. Fractions reach about 13 players all paid, or with even stacks 17, or 134 with three prizes.

    With `bounties`, each player also expects their share of the chips times the sum. Who carries them makes no
    difference to that, and nor does `cash_share`, until a hand is played: see `table_push_fold`.

    >>> icm([50, 30, 20], [100])
    [50.0, 30.0, 20.0]
    >>> icm([50, 30, 20], [100], bounties=[10, 10, 80])
    [100.0, 60.0, 40.0]
    >>> icm([Fraction(50), 30, 20], [70, 30])
    [Fraction(1265, 28), Fraction(129, 4), Fraction(158, 7)]
    """
    chips: list[N] = each("stacks", stacks, non_negative)
    pay: list[N] = each("prizes", prizes, number)
    if not any(chips):
        raise refusal("stacks must give someone chips, not {chips}", chips=chips)
    heads: Heads = heads_of(bounties, cash_share, len(chips), pay)
    kind: type = Fraction if any(isinstance(value, Fraction) for value in (*chips, *pay, *heads.amounts)) else float
    pay = heads.counted_in(kind).on_top_of([kind(prize) for prize in [*pay, *[0] * len(chips)][: len(chips)]])
    alive = [kind(stack) for stack in chips if stack > 0]
    last_places = pay[len(alive) :]
    found: list[N] = with_a_bar(equity_steps(alive, pay[: len(alive)]), True, "ICM")
    equities, if_out = iter(found), sum(last_places) / max(1, len(last_places))
    return [next(equities) if stack > 0 else if_out for stack in chips]  # type: ignore[misc]


def finishes(stacks: Iterable[float], places: int, others: Iterable[float] = ()) -> list[list[float]]:
    """For each of `stacks`, its chance of finishing first, second and so on, as far as `places`.

    `others` are the stacks at other tables. There may be 100 `stacks`, and the field has the limits of `icm`.

    >>> [round(chance, 12) for chance in finishes([50, 30, 20], places=3)[1]]
    [0.3, 0.375, 0.325]
    """
    return with_a_bar(finish_steps(stacks, places, others), True, "ICM")


def finish_steps(
    stacks: Iterable[float], places: int, others: Iterable[float]
) -> Iterator[Progress | list[list[float]]]:
    table, field = seats_and_field(stacks, others)
    allowed = say("a whole number from 1 to the number of players, {count}", count=len(field))
    places = int(number("places", places, allowed, lambda n: n == int(n) and 1 <= n <= len(field)))
    if needs_the_race(field, places):
        from .race import race_finishes

        yield from race_finishes([*map(float, table)], [*map(float, field[len(table) :])], places)
        return
    if any(isinstance(stack, Fraction) for stack in field):
        check_exact_work([*map(Fraction, field)], min(places, len(field) - 1), times=places // 2)
    by_place = []
    for place in range(places):  # with a prize for one place alone, an equity is the chance of that place
        yield Progress(place / places, "")
        by_place.append(icm(field, [*[0] * place, 1]))
    yield [[chances[seat] for chances in by_place] for seat in range(len(table))]


def seats_and_field(stacks: Iterable[float], others: Iterable[float]) -> tuple[list[float], list[float]]:
    """The players who are asked about, and those again with everyone else after them."""
    table = each("stacks", stacks, positive)
    if not 1 <= len(table) <= MOST_LISTED:
        raise refusal(
            "stacks must list from 1 to {most_listed} players here, not {count:,}",
            most_listed=MOST_LISTED,
            count=len(table),
        )
    return table, table + each("others", others, positive)


def needs_the_race(stacks: Sequence[float | Fraction], paid: int) -> bool:
    """Whether to integrate, and not go through the sets of players. A field that is too large for both is refused."""
    steps = _steps(len(stacks), paid)
    if steps <= QUICK_STEPS or any(isinstance(stack, Fraction) for stack in stacks):
        return False
    if steps <= MAX_STEPS and (paid == 1 or not can_be_timed(stacks)):
        return False
    check_field(stacks, paid)
    return True


def equity_steps(stacks: Sequence[Any], prizes: Sequence[Any]) -> Iterator[Progress | list[Any]]:
    """Everyone has chips, and there is a prize for each."""
    floor, paid = prizes[-1], paid_places(prizes)
    if needs_the_race(stacks, paid):
        from .race import race_equities  # only now is NumPy needed

        found: list[list[float]] = yield from stage(race_equities(stacks, [p - floor for p in prizes[:paid]]), 0, 1)
        yield [floor + equity for equity in found[0]]
        return
    if exact := isinstance(stacks[0], Fraction):
        check_exact_work(stacks, paid)
    with clock(exact and _steps(len(stacks), paid) > QUICK_STEPS, say("Exact ICM")):
        equities = by_sets(stacks, prizes)
    yield equities


def by_sets(stacks: Sequence[N], prizes: Sequence[N]) -> list[N]:
    """Hand out the places from the top. All that matters is which players are placed, not in what order."""
    floor, paid = prizes[-1], paid_places(prizes)
    # With one place to hand out nobody is ever placed, and a bit for each of a large field would fill the memory.
    seats = [(i, 1 << i if paid > 1 else 0, stack) for i, stack in enumerate(stacks)]
    zero = floor - floor
    per_chip = [zero] * len(stacks)
    chances = {0: zero + 1}  # by set of players, as bits: the chance that just they hold the places so far
    for place in range(paid):
        following: dict[int, N] = {}
        for placed, chance in chances.items():
            waiting = [seat for seat in seats if not placed & seat[1]]
            rate = chance / sum(stack for _, _, stack in waiting)
            earns = rate * (prizes[place] - floor)
            for i, bit, stack in waiting:
                per_chip[i] += earns
                if place + 1 < paid:
                    following[placed | bit] = following.get(placed | bit, zero) + rate * stack
        chances = following
    return [floor + stack * worth for stack, worth in zip(stacks, per_chip, strict=True)]


def _steps(players: int, paid: int) -> int:
    """Counted only until they pass the limit."""
    steps = 0
    for placed in range(paid):
        if (steps := steps + comb(players, placed) * (players - placed)) > MAX_STEPS:
            break
    return steps


def check_exact_work(stacks: Sequence[Fraction], paid: int, times: int = 1) -> None:
    """For an answer that takes ICM so many `times`."""
    steps = _steps(len(stacks), paid) * max(1, times / MOST_REPEATS)
    if steps > MAX_STEPS or steps * _bits_needed(stacks, paid) > MAX_EXACT_WORK:
        limit = say("about 13 all paid, or 17 with even stacks")
        limit += say(", and less for this answer, which takes it {times:,} times", times=times) * (times > MOST_REPEATS)
        raise refusal(
            "exact ICM for {count:,} players with {paid:,} places paid above the last is too much work: the limit is "
            "{limit}; give floats instead",
            count=len(stacks),
            paid=paid,
            limit=limit,
        )


def _bits_needed(stacks: Sequence[Fraction], paid: int) -> int:
    """The length of the common denominator, which has a factor for each total that the placed players can hold."""
    unit = Fraction(gcd(*(stack.numerator for stack in stacks)), lcm(*(stack.denominator for stack in stacks)))
    chips = [int(stack / unit) for stack in stacks]
    totals = [{0} for _ in range(paid)]  # of up to 0, 1, 2, … players
    for stack in chips:
        for count in range(paid - 1, 0, -1):
            totals[count] |= {total + stack for total in totals[count - 1]}
    return max(map(len, totals), default=0) * sum(chips).bit_length()
