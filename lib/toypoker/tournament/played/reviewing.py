"""Review a file of hands."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...checks import doubt, each, listed, non_negative, number, positive, probability, refusal
from ...histories import Histories, History
from ...histories.history import MOST_ROWS
from ...language import say
from ...progress import Progress, stage, with_a_bar
from ...tables import PrintsAsTable, Table
from ..prizes.seats import prize_ladder
from ..shoves.battle import ACTION_WORDS
from .cases import Case, Conditions, cases_in
from .events import by_tournament, has_other_tables
from .habits import Finding, Tally, habits_in
from .judging import judging
from .verdicts import Grade, Skipped, Verdict

MOST_HANDS = 2_000


@dataclass(frozen=True, repr=False)
class Review(PrintsAsTable):
    """`verdicts` and `skipped` are in the order played, and between them have every hand. It prints the worst first.

    Costs are in prize money, or in big blinds if it is `for_chips`.
    """

    verdicts: Sequence[Verdict]
    skipped: Sequence[Skipped]
    for_chips: bool

    @cached_property
    def worst_first(self) -> Sequence[Verdict]:
        """The mistakes, then the close decisions, and then the right ones."""
        return (*sorted(self.verdicts, key=lambda verdict: ([*Grade].index(verdict.grade), -verdict.cost)),)

    @property
    def mistakes(self) -> Sequence[Verdict]:
        """The costliest first. A close decision is none."""
        return (*(verdict for verdict in self.worst_first if verdict.grade == Grade.MISTAKE),)

    @property
    def cost(self) -> float:
        """Of all the mistakes."""
        return sum((verdict.cost for verdict in self.mistakes), 0.0)

    @property
    def cost_in_bb(self) -> float:
        return sum((verdict.cost_in_bb for verdict in self.mistakes), 0.0)

    @cached_property
    def tallies(self) -> Sequence[Tally]:
        """Each way to go wrong that ever came up, the costliest first, with its `finding`."""
        return (*habits_in(self.verdicts),)

    @property
    def habits(self) -> Sequence[Tally]:
        """Those of the `tallies` that were made too often to be slips."""
        return (*(habit for habit in self.tallies if habit.finding == Finding.HABIT),)

    def table(self) -> Table:
        shown = self.worst_first[:MOST_ROWS]
        rows: list[Sequence[str]] = []
        for name in dict.fromkeys(verdict.tournament for verdict in shown):
            rows += [[name], *(_row(verdict) for verdict in shown if verdict.tournament == name)]
        rows += [[f"... and {more:,} more"]] if (more := len(self.verdicts) - len(shown)) else []
        rows += [
            [f"{h.name.capitalize()}: {h.mistakes} in {h.chances}, {h.finding}"] for h in self.tallies if h.mistakes
        ]
        stakes = "For chips, since no prizes were given." if self.for_chips else "For prizes."
        title = f"Judged: {len(self.verdicts):,}. Mistakes: {len(self.mistakes):,}. Skipped: {len(self.skipped):,}."
        head = "Hand", "Cards", "Seat", "Stack", "Action", "Better", "Cost", "In bb", "Verdict"
        return Table(head, rows, f"{title} {stakes}")


def _row(verdict: Verdict) -> Sequence[str]:
    actions = (ACTION_WORDS[verdict.as_said(action)] for action in (verdict.action, verdict.better))
    facts = verdict.hand.number, verdict.cards, verdict.position, f"{verdict.stack:.1f}bb"
    return *facts, *actions, f"{verdict.cost:,.3f}", f"{verdict.cost_in_bb:.2f}", verdict.grade


def review(
    hands: Iterable[History] | History,
    prizes: Iterable[float] | None = None,
    others: Iterable[float] | Callable[[History], Iterable[float]] = (),
    *,
    cash_share: float | None = None,
    average_bounty: float | None = None,
    thorough: bool = False,
    progress: bool = True,
) -> Review:
    """Judge the hero's decision before the flop in each of up to 2,000 tournament hands, if it was all-in or fold.

    Each hand is solved as by `table_push_fold`, with its own stacks, blinds, antes and bounties. A limp or a small
    raise between the blinds goes to `blind_battle`, if chips are as good as money. Any other hand is skipped, with its
    reason, and so is one with over 20bb at stake. With no `prizes` it is for chips, and bounties are left out.

    `others` are the stacks at other tables, in big blinds. With none, the table is the whole field. They change, so
    for many hands give a function from a hand to its others, such as `thinning_field`. Every tournament gets the same
    prizes: to give each its own, review the parts of `by_tournament`.

    `cash_share` is 0.5 unless a bounty is seen to be paid whole. `average_bounty` is for the heads that a history does
    not show: those at other tables, and with some sites all of them.

    A call is the action "allin", as in `table_push_fold`. A fold or a shove that is plainly right is not solved to the
    end, and so has no equities, unless `thorough`.
    """
    if isinstance(hands, str):
        raise refusal("hands must be a result of read_histories, not text: give read_histories(text)")
    played = [hands] if isinstance(hands, History) else listed("hands", hands)
    if strays := [hand for hand in played if not isinstance(hand, History)]:
        raise refusal("hands must be those of read_histories, not {strays!r:.60}", strays=strays[0])
    if len(played) > MOST_HANDS:
        raise refusal(
            "that is {count:,} hands, and the limit is {most_hands:,}: review a part at a time",
            count=len(played),
            most_hands=MOST_HANDS,
        )
    rest = None if callable(others) else each("others", others, positive)
    terms = Conditions(
        None if prizes is None else _checked_prizes(prizes),
        others if callable(others) else lambda _: rest or (),
        None if cash_share is None else probability("cash_share", cash_share),
        None if average_bounty is None else non_negative("average_bounty", average_bounty),
    )
    _doubt(played, terms, is_alone=rest == [])
    found: list[Verdict | Skipped] = with_a_bar(
        _reviewing(cases_in(played, terms), thorough), progress, say("Reviewing")
    )
    return review_of(found, hands if isinstance(hands, Histories) else None, for_chips=prizes is None)


def review_of(found: Sequence[Verdict | Skipped], read: Histories | None, for_chips: bool) -> Review:
    refused = (Skipped(hand, hand.reason) for hand in (read.refused if read is not None else ()))
    skipped = *(one for one in found if isinstance(one, Skipped)), *refused
    return Review((*(one for one in found if isinstance(one, Verdict)),), skipped, for_chips)


def _checked_prizes(prizes: Iterable[float]) -> Sequence[float]:
    if not (given := each("prizes", prizes, number)):
        raise refusal("prizes is empty: list them from first place down, or give None to play for chips")
    return (*map(float, prize_ladder(given, len(given))),)


def _doubt(hands: Sequence[History], terms: Conditions, is_alone: bool) -> None:
    events = by_tournament(hands)
    if terms.prizes is None:
        if not is_alone:
            doubt(say("others make no difference in chips; give prizes for them to count"))
    elif len(events) > 1:
        doubt(
            say(
                "the hands are from {count:,} tournaments, and each is given the same prizes and others",
                count=len(events),
            )
        )
    if terms.prizes and is_alone and any(map(has_other_tables, events.values())):
        doubt(say("the history shows that there were other tables, but without others this one is taken as the last"))


def _reviewing(cases: Sequence[Case | Skipped], thorough: bool) -> Iterator[Progress | list[Verdict | Skipped]]:
    found: list[Verdict | Skipped] = []
    for done, case in enumerate(cases):
        if isinstance(case, Case):
            steps = stage(judging(case, thorough), done / len(cases), (done + 1) / len(cases))
            found.append((yield from steps))
        else:
            found.append(case)
    yield found
