"""Hands of the toy games, with $100 in the pot. An argument named `off` is a distance from the threshold.

Against an equilibrium a bluff-catcher can do no wrong, so most of these opponents have a known habit.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..charts.chart import Link
from ..charts.scales import dollars, whole_dollars
from ..language import say
from ..tables import percent, sentences
from ..toys import akq, akqj, alpha, zero_one
from ..toys.odds import pot_odds
from .question import Actions, Option, Question, Unit
from .scene import RangeBar, Scene, in_columns, two_chairs

READS = Link(say("Exploit and be exploited"), "lab/exploit")
ON_THE_LINE = Link(say("The [0,1] game"), "applications/zero_one")
AKQ_RULES = say("IP holds A or Q, equally often, and OOP holds K.")
LINE_RULES = say("Each player holds a random number from 0 to 1, and the higher wins. Nobody may raise.")
TIE = 1e-9


def _bets(sizes: Sequence[float], evs: Sequence[float], mix: Sequence[float] = ()) -> list[Option]:
    keys = "123" if sizes[1:] else "b"
    looks = [
        ("c", say("Check"), "check"),
        *((key, say("Bet {b}", b=dollars(b)), "bet") for key, b in zip(keys, sizes, strict=False)),
    ]
    return [Option(*look, ev, mix[i] if mix else 0) for i, (look, ev) in enumerate(zip(looks, evs, strict=True))]


def _what_each_makes(options: Sequence[Option]) -> str:
    amounts = ", ".join(dollars(round(option.ev, 3)) for option in options)
    return say("From a check up to the largest bet, the four make {amounts}.", amounts=amounts)


def _calls(b: float, ev: float, often: float | None = None) -> list[Option]:
    fold, call = (0, 0) if often is None else (1 - often, often)
    return [Option("f", say("Fold"), "fold", 0, fold), Option("c", say("Call {b}", b=dollars(b)), "call", ev, call)]


def _question(
    text: str,
    rules: str,
    options: Sequence[Option],
    why: str,
    range_bar: Callable[[], RangeBar],
    held: str,
    faced: float = 0,
) -> Question:
    scene = Scene(
        *two_chairs(held, not faced, dollars(faced) if faced else ""), "", say("Pot: $100"), options, range_bar
    )
    setting = sentences(rules, say("There is $100 in the pot."))
    link = ON_THE_LINE if rules == LINE_RULES else READS
    return Question(text, Actions(options, Unit.POTS), why, setting=setting, picture=scene.drawn, link=link)


def _on_the_line(
    text: str, hand: float, options_of: Callable[[float], Sequence[Option]], why: str, faced: float = 0
) -> Question:
    def range_bar() -> RangeBar:
        each = [[option.ev for option in options_of(step / 100)] for step in range(101)]
        bests = [max(range(len(evs)), key=lambda i: evs[i] + i * TIE) for evs in each]
        return RangeBar(in_columns(bests, len(each[0])), f"{hand:.2f}", (100 * hand + 0.5) / 101)

    return _question(text, LINE_RULES, options_of(hand), why, range_bar, f"{hand:.2f}"[1:], faced)


def _hundredths(share: float) -> float:
    return min(0.99, max(0.01, round(share, 2)))


def queen_against_a_read(b: float, off: float) -> Question:
    calls = _hundredths(1 - alpha(b) + off) if off else 1 - alpha(b)
    gain = 2 * (akq.ev_playing(b, 1, calls) - akq.ev_playing(b, 0, calls))
    bluffs = float(gain > 0) if off else alpha(b)
    asked = _question(
        say(
            "You hold Q, and OOP checks its K. It calls {calls} of the time if you bet {b}. Do you?",
            calls=percent(calls),
            b=dollars(b),
        ),
        AKQ_RULES,
        _bets([b], [0, gain], [1 - bluffs, bluffs]),
        say(
            "A bluff of {b} needs {share} folds, and it gets {share2}.",
            b=dollars(b),
            share=percent(alpha(b)),
            share2=percent(1 - calls),
        ),
        lambda: RangeBar([(0.5, [1 - bluffs, bluffs]), (0.5, [0, 1])], "Q", 0.25),
        "Q",
    )
    return asked if off else asked._replace(link=Link("AKQ", "basics/akq"))


def _bet_or_check(b: float, hand: float, why: Callable[[float], str]) -> Question:
    call = zero_one.thresholds(b).call
    return _on_the_line(
        say(
            "You hold {hand:.2f}, and OOP checks. It calls a bet of {b} with hands above {call:.3f}. Do you bet?",
            hand=hand,
            b=dollars(b),
            call=call,
        ),
        hand,
        lambda own: _bets([b], [own, zero_one.ev_betting(own, b, call)]),
        why(call),
    )


def near_the_bluffs(b: float, off: float) -> Question:
    worth = zero_one.thresholds(b).bluff
    hand = _hundredths(worth + off)
    why = say(
        "Any bluff makes {worth} of the pot, and a check wins it {hand} of the time.",
        worth=percent(worth),
        hand=percent(hand),
    )
    return _bet_or_check(b, hand, lambda _: why)


def near_the_value_bets(b: float, off: float) -> Question:
    hand = _hundredths(zero_one.thresholds(b).value + off)

    def why(call: float) -> str:
        beats = percent(max(0, hand - call) / (1 - call))
        return say("A value bet must beat over half of the hands that call, and this beats {beats}.", beats=beats)

    return _bet_or_check(b, hand, why)


def king_against_a_read(b: float, off: float) -> Question:
    bluffs = _hundredths(alpha(b) + off) if off else alpha(b)
    beats = bluffs / (1 + bluffs)
    gain = beats * (1 + 2 * b) - b
    calls = float(gain > 0) if off else 1 - alpha(b)
    asked = _question(
        say(
            "You hold K, and IP bets {b}. It bets every A, and {bluffs} of its Qs. Do you call?",
            b=dollars(b),
            bluffs=percent(bluffs),
        ),
        AKQ_RULES,
        _calls(b, gain, calls),
        say(
            "A call must win {share} of the time, and {beats} of the bets are bluffs.",
            share=percent(pot_odds(b)),
            beats=percent(beats),
        ),
        lambda: RangeBar([(1, [1 - calls, calls])], "K", 0.5),
        "K",
        b,
    )
    return asked if off else asked._replace(link=Link("AKQ", "basics/akq"))


def against_both_ends(b: float, value: float, bluffs: float, off: float) -> Question:
    def beats(hand: float) -> float:
        return (min(hand, bluffs) + max(0, hand - (1 - value))) / (value + bluffs)

    needed = pot_odds(b) * (value + bluffs)
    hand = _hundredths((needed if needed <= bluffs else 1 - value + needed - bluffs) + off)
    return _on_the_line(
        say(
            "You hold {hand:.2f}, and IP bets {b}. It bets every hand above {value:.2f} or below {bluffs:.2f}. Do you "
            "call?",
            hand=hand,
            b=dollars(b),
            value=1 - value,
            bluffs=bluffs,
        ),
        hand,
        lambda own: _calls(b, beats(own) * (1 + 2 * b) - b),
        say(
            "A call must win {share} of the time, and this beats {share2} of the bets.",
            share=percent(pot_odds(b)),
            share2=percent(beats(hand)),
        ),
        b,
    )


def size_for_a_king(p: float, sizes: Sequence[float]) -> Question:
    evs = [2 * akqj.ev_checking(p), *(2 * akqj.ev_forced(p, b) for b in sizes)]  # J makes nothing, and is half
    best = evs.index(max(evs))
    bets, checks = ([float(i == option) for i in range(len(evs))] for option in (best, 0))
    bluffs = alpha(sizes[best - 1]) if best else 0
    peak = say("The best size is 1/√(2 × {p:g}) − 1 pots, or {p2}.", p=p, p2=whole_dollars(akqj.peak_size(p)))
    asked = _question(
        say(
            "You hold K, and OOP checks. It has A {p} of the time, and otherwise Q. How much do you bet?", p=percent(p)
        ),
        say("You hold K or J, equally often. OOP replies to your size as well as it can, and may not raise."),
        _bets(sizes, evs),
        sentences(peak, _what_each_makes(_bets(sizes, evs))),
        lambda: RangeBar([(bluffs / 2, bets), ((1 - bluffs) / 2, checks), (0.5, bets)], "K", 0.75),
        "K",
    )
    return asked._replace(link=Link(say("AKQJ: the best size"), "basics/akqj", "The-best-size"))


def size_on_the_line(hand: float, sizes: Sequence[float]) -> Question:
    calls = [(b, zero_one.newman_call(b)) for b in sizes]
    size = zero_one.newman_size(hand)

    def options_of(own: float) -> list[Option]:
        return _bets(sizes, [own, *(zero_one.ev_betting(own, b, call) for b, call in calls)])

    why = say("The better the hand, the more it bets: this one's best size is {size}.", size=whole_dollars(size))
    if not size:
        why = say(
            "Below {newman_hand:.3f}, a hand is behind the calls of even the smallest bet.",
            newman_hand=zero_one.newman_hand(0),
        )
    text = say(
        "You hold {hand:.2f}, and OOP checks. It plays the equilibrium against any size. How much do you bet?",
        hand=hand,
    )
    asked = _on_the_line(text, hand, options_of, sentences(why, _what_each_makes(options_of(hand))))
    return asked._replace(link=replace(ON_THE_LINE, heading="Any-size"))


_SIZES = 0.5, 0.75, 1, 1.5, 2
_READS = -0.2, -0.12, -0.08, -0.05, 0, 0.05, 0.08, 0.12, 0.2
_NEAR = -0.08, -0.06, -0.04, -0.03, -0.02, 0.02, 0.03, 0.04, 0.06, 0.08
_MENUS = (0.25, 0.75, 2), (0.3, 1, 3), (0.5, 1.5, 4)

TOY_HANDS_BY_SKILL: dict[str, dict[Callable[..., Question], Sequence[Sequence[object]]]] = {
    "bluffing": {
        queen_against_a_read: ((0.25, *_SIZES, 3), _READS),
        near_the_bluffs: (_SIZES, _NEAR),
        near_the_value_bets: (_SIZES, _NEAR),
    },
    "calling": {
        king_against_a_read: ((0.25, *_SIZES, 3), _READS),
        against_both_ends: (_SIZES, (0.2, 0.25, 0.3, 0.4), (0.05, 0.08, 0.1, 0.15, 0.2), (*_NEAR[2:-2], -0.3, 0.3)),
    },
    "sizing": {
        size_for_a_king: ((0.02, 0.03, 0.04, 0.05, 0.06, 0.1, 0.125, 0.15, 0.2, 0.25, 0.3, 0.45), _MENUS),
        size_on_the_line: ([hand / 100 for hand in (*range(46, 78, 4), *range(78, 100))], _MENUS),
    },
}
