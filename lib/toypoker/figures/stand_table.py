"""Taking the last stand yourself, and then watching a thousand players take it."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from ..cards.deck import DECK, card_name, with_suit_signs
from ..cards.preflop import by_equity
from ..cards.ranking import strength
from ..cards.starting_hands import first_hands, hand_of
from ..charts import NARROW, Button, Chart, Choice, Mark, Memory, Panel, PercentSlider, Pieces, Text, figure
from ..charts.chart import Slab
from ..charts.controls import FRESH, when
from ..charts.diagrams import diagram
from ..charts.felt import Chair, laid_table
from ..charts.moves import deck_and_moves, is_full, not_open
from ..charts.pieces import cards, tray
from ..charts.plots import curve, here, horizontal, number_axis, percent_axis, spread
from ..language import say, say_as
from ..tables import sentences
from ..tournament import last_stand
from ..tournament.stands.crowd import stands_taken
from ..tournament.stands.doubling import LastStand
from ..tournament.stands.stand import Outcome, schedule

STACK, PLAYERS = 9, 1000
SCHEDULE = schedule(STACK, "SB")
FOLD, ALL_IN, AGAIN = "f", "a", "n"
BLIND_WORDS = {"SB": say("You post the small blind."), "BB": say("You post the big blind.")}
ENDINGS: dict[Outcome, tuple[str, str]] = {
    "win": ("check", say("doubled")),
    "tie": ("bet", say("split")),
    "lose": ("fold", say("went out")),
}


class StandHand(NamedTuple):
    """The hand at this `place` in the schedule. Its `cards` are the reader's two, the opponent's two, and the board."""

    place: int
    cards: Sequence[int]
    all_in: bool = False

    @property
    def stack(self) -> float:
        return SCHEDULE[self.place][1]

    @property
    def result(self) -> float:
        own, theirs = (strength([*two, *self.cards[4:]]) for two in (self.cards[:2], self.cards[2:4]))
        return self.stack * (1 + (own > theirs) - (own < theirs))

    @property
    def choices(self) -> dict[str, str]:
        if self.all_in:
            return {AGAIN: say("Another stand")}
        return {FOLD: say("Fold"), ALL_IN: say("All-in")} if self.place + 1 < len(SCHEDULE) else {ALL_IN: say("All-in")}

    def shown(self, first: int, end: int) -> str:
        return " ".join(with_suit_signs(card_name(card)) for card in sorted(self.cards[first:end], reverse=True))


def _replay(label: str, text: str) -> tuple[str, list[StandHand]]:
    """The last deal is the one on the table."""
    if not text:
        return text, []
    deck, moves = deck_and_moves(label, text)
    deals = [StandHand(0, deck.sample(DECK, 9))]
    for move in moves:
        if move not in deals[-1].choices:
            raise not_open(label, move)
        if move == ALL_IN:
            deals[-1] = deals[-1]._replace(all_in=True)
        else:
            deals.append(StandHand(0 if move == AGAIN else deals[-1].place + 1, deck.sample(DECK, 9)))
    return text, deals


def _table(deals: Sequence[StandHand]) -> Panel:
    """Under it are the twelve hands, with the stack that each would find."""
    now = deals[-1] if deals else StandHand(0, ())
    stack = now.result if now.all_in else now.stack
    them = Chair([say("Opponent"), say("always all-in")], "all-in", now.shown(2, 4) if now.all_in else "? ?", 49)
    marks, top = laid_table(
        [them, Chair([say("You"), f"{stack:g}bb"], "accent", now.shown(0, 2) or "? ?", round(2 * stack))], 132, 27
    )
    marks += [cards(NARROW / 2, top / 2, now.shown(4, 9), 27)] if now.all_in else []
    for place, (_, chips) in enumerate(SCHEDULE):
        left, played = 2 + 28 * place, deals[place - now.place - 1] if deals and place <= now.place else None
        marks.append(tray(left + 1, left + 27, top + 8, top + 44, "accent" if played else "fold", played is now))
        marks.append(Text(left + 14, top + 18, hand_of(*played.cards[:2]) if played else "?", size=10.5, bold=True))
        marks.append(Text(left + 14, top + 34, f"{chips:g}", "muted", size=11))
    return diagram("", marks, top + 46)


@figure(
    Memory("stands", say("Your stands"), _replay, "", ["7ffanfa", "12345fffffffffff"]),
    caption=say("The row under the table is your twelve hands, with your stack at each, in big blinds."),
    alt=say(
        "A table for two, with your cards and your chips, above a row of the twelve hands that your stack can last."
    ),
)
def play(stands: tuple[str, list[StandHand]]) -> Chart:
    record, deals = stands
    if not deals:
        question, deal = (
            say("You have {stack}bb, and at most {count} hands.", stack=STACK, count=len(SCHEDULE)),
            Button("deal", say("Deal"), {"stands": FRESH}),
        )
        return Chart([_table(deals)], say("No stands yet."), question=question, buttons=[deal])
    now, results = deals[-1], [deal.result for deal in deals if deal.all_in]
    question = sentences(
        say("Hand {place}: you hold {shown}.", place=now.place + 1, shown=now.shown(0, 2)),
        BLIND_WORDS[SCHEDULE[now.place][0]],
    )
    if now.all_in:
        question = (
            say("You double up, to {result:g}bb.", result=now.result)
            if now.result > now.stack
            else say("You lose, and are out.")
        )
        question = (
            say("The pot is split, and you keep {stack:g}bb.", stack=now.stack) if now.result == now.stack else question
        )
    buttons = [
        Button("new" if move == AGAIN else move, label, {"stands": record + move})
        for move, label in now.choices.items()
    ]
    if is_full(record):
        buttons, question = [], say("That is as many hands as fit: press Reset to start again.")
    readout = (
        say(
            "Stands so far: {count}. On average you ended with {results:.1f}bb.",
            count=len(results),
            results=fmean(results),
        )
        if results
        else say("No stands yet.")
    )
    return Chart([_table(deals)], readout, question=question, buttons=buttons)


@cache
def _stand() -> LastStand:
    return last_stand(STACK)


@cache
def worth(share: float) -> float:
    """Of going all-in with the same share of the best hands, however short the stack."""
    return _stand().worth(first_hands((hand for hand, _, _ in by_equity()), share))


@figure(
    Choice("rule", say("Their rule"), {"fixed": say("One share throughout"), "best": say("The best rule")}, "fixed"),
    PercentSlider("share", say("They play"), 0.01, 1, 0.01, 0.15, say("% of hands"), shown_if=when(rule="fixed")),
    caption=say(
        "Each dot is a player, in the row of the hand at which they went all-in. The curve is the exact average."
    ),
    alt=say(
        "A thousand dots in twelve rows. Choosy players win more often, but lower down, where there is less to double. "
        "Their average result peaks when they play about half of their hands."
    ),
    presets={
        say("Wait for a monster"): {"rule": "fixed", "share": 0.05},
        say("Any two cards"): {"rule": "fixed", "share": 1},
        say("The best rule"): {"rule": "best"},
    },
)
def crowd(rule: str, share: float) -> Chart:
    stand, is_best = _stand(), rule == "best"
    endings = stands_taken([row.share if is_best or row is stand[-1] else share for row in stand], PLAYERS)
    hand = say_as("a narrow heading", "Hand")
    marks: list[Mark] = [Text(1, 8, hand, "muted", "start"), Text(68, 8, say("Stack"), "muted", "end")]
    places: dict[str, list[tuple[float, float]]] = {outcome: [] for outcome in ENDINGS}
    top, across, pitch = 20.0, 66, 4
    for row, ended in zip(stand, endings, strict=True):
        marks += [
            Text(24, top + 5, str(row.hand), anchor="end", size=11),
            Text(68, top + 5, f"{row.stack:g}bb", anchor="end", size=11),
        ]
        deep = max(3, -(-ended.total() // across))
        for i, outcome in enumerate(sorted(ended.elements(), key=[*ENDINGS].index)):
            places[outcome].append((78 + pitch * (i // deep), top + 1 + pitch * (i % deep)))
        top += pitch * deep + 5
    for outcome, (colour, label) in ENDINGS.items():
        xs, ys = ([place[axis] for place in places[outcome]] for axis in (0, 1))
        marks.append(Pieces(xs, ys, colour, [Slab(0, 0, 3.2, 3.2, 1.6, colour)], label))
    x, y = (
        percent_axis(say("Hands that they play"), 0, 1, 0.25, ".0%"),
        number_axis(say("Average result (bb)"), 0, 10.5, 3),
    )
    exact = stand.value if is_best else worth(share)
    lines: list[Mark] = [curve(worth, spread(0.01, 1, 34), "accent", say("one share throughout"))]
    lines.append(horizontal(exact, x, "ink", say("the best rule")) if is_best else here(share, exact))
    mean = (
        sum(row.stack * (2 * ended["win"] + ended["tie"]) for row, ended in zip(stand, endings, strict=True)) / PLAYERS
    )
    stack = sum(row.stack * ended.total() for row, ended in zip(stand, endings, strict=True)) / PLAYERS
    readout = sentences(
        say(
            "They go all-in with {stack:.1f}bb on average, and {count} of them double it.",
            stack=stack,
            count=len(places["win"]),
        ),
        say(
            "These {players:,} end with {mean:.2f}bb each. In the long run it is {exact:.2f}bb.",
            players=PLAYERS,
            mean=mean,
            exact=exact,
        ),
    )
    return Chart([diagram("", marks, 280), Panel("", x, y, lines)], readout)
