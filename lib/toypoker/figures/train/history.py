"""The reader's progress: a plot and a table of it, and saving, loading and erasing it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import Any

from ...charts import Axis, Button, Chart, Choice, Entry, Panel, Points, figure
from ...charts.controls import JOURNAL, never_shown
from ...charts.plots import amount_axis, series
from ...checks import refusal
from ...drills.asking import EXAMPLE, PROGRESS, passed
from ...drills.own_hands import MINE
from ...drills.question import Unit
from ...drills.record import VERSION, Answer, Record, answer_in
from ...drills.skills import SKILL_NAMES, SKILLS
from ...language import say
from ...reading.text import as_typed
from ...tables import Table, percent, sentences

NAMES = {**SKILL_NAMES, MINE: say("My own mistakes")}
ALL, ASK, ERASE = "all", "ask", "erase"
LATELY, MOST_POINTS, MOST_LINES = 20, 120, 100_000
PLOTS = {
    Unit.POTS: (say("Rivers"), say("Cost of a decision (% of the pot)"), 100),
    Unit.BIG_BLINDS: (say("Short stacks"), say("Cost of a decision (bb)"), 1),
    Unit.MISSES: (say("Sums"), say("Missed (%)"), 100),
}


def _unit(skill: str) -> Unit:
    return Unit.BIG_BLINDS if skill == MINE else SKILLS[skill].unit


def _read_file(label: str, text: str) -> tuple[list[Answer], list[int]]:
    """Its answers, and the numbers of the lines that are neither those nor a heading."""
    if len(lines := text.splitlines()) > MOST_LINES:
        raise refusal(
            "{label}: the limit is {most_lines:,} lines. Nothing was changed.", label=label, most_lines=MOST_LINES
        )
    read = {number: answer_in(line) for number, line in enumerate(lines, start=1) if line.strip('\ufeff",; \t')}
    unread = [number for number, answer in read.items() if not answer and "version" not in lines[number - 1][:10]]
    answers = [*filter(None, read.values())]
    return answers, unread if answers else [*read]


def _mean(answers: Sequence[Answer]) -> float:
    return sum(answer.cost for answer in answers) / len(answers)


def _panel(unit: Unit, answers: Sequence[Answer], is_alone: bool) -> Panel:
    (title, label, scale), count = PLOTS[unit], len(answers)
    xs = [*range(count, 0, -(count // MOST_POINTS + 1))][::-1]
    lately = [scale * _mean(answers[max(0, x - LATELY) : x]) for x in xs]
    ticks, middles, means, before = list[tuple[float, str]](), list[float](), [], 0
    for day, run in groupby(answers, lambda answer: answer.day):
        own = [*run]
        if not ticks or before + 1 - ticks[-1][0] > count / 5:
            ticks.append((before + 1, date.fromisoformat(day).strftime(say("%d %b")).lstrip("0")))
        middles.append(before + (len(own) + 1) / 2)
        means.append(scale * _mean(own))
        before += len(own)
    x = Axis(1, max(10, count), say("Your answers, in order"), (*ticks,) or ((1, say("today")),), ",.0f")
    marks = [
        series([*xs], lately, "accent", say("the last {lately}", lately=LATELY)),
        Points(middles, means, "ink", say("a day's average")),
    ]
    y = amount_axis(label, [0, scale / 10 if scale > 1 else 0.2, *lately, *means], room=0.05)
    return Panel(title * bool(answers), x, y, marks if answers else [], height=220, wide=is_alone)


def _table(record: Record) -> Table | None:
    by_skill, rows = defaultdict(list), []
    for answer in record.answers:
        by_skill[answer.skill].append(answer)
    for skill, own in ((skill, by_skill[skill]) for skill in NAMES if skill in by_skill):
        costs = (_unit(skill).written(_mean(part), 3) for part in (own, own[-LATELY:]))
        waiting = sum(missed == skill for missed, _ in record.owed)
        rows.append((NAMES[skill], f"{len(own):,}", percent(passed(own) / len(own), 0), *costs, f"{waiting:,}"))
    return (
        Table(
            (
                say("Skill"),
                say("Answers"),
                say("No mistake"),
                say("Cost each"),
                say("Last {lately}", lately=LATELY),
                say("To come back"),
            ),
            rows,
        )
        if rows
        else None
    )


def _rows(record: Record) -> Iterator[dict[str, Any]]:
    return ({"version": VERSION, **entry._asdict(), "cost": f"{entry.cost:.4f}"} for entry in record.entries)


def _chart(record: Record, shown: str, news: str) -> Chart:
    by_unit = defaultdict(list)
    for answer in record.answers:
        if shown in (ALL, answer.skill):
            by_unit[_unit(answer.skill)].append(answer)
    units = [unit for unit in PLOTS if unit in by_unit] or [Unit.POTS if shown == ALL else _unit(shown)]
    days, count = len({answer.day for answer in record.answers}), len(record.answers)
    kept = (
        say("Answers so far: {count:,}. Days of training: {days:,}.", count=count, days=days)
        if count
        else say("There are no answers here yet.")
    )
    unread = say(
        "Lines of the stored progress that cannot be read, and are left as they are: {unread:,}.", unread=record.unread
    )
    return Chart(
        [_panel(unit, by_unit[unit], not units[1:]) for unit in units],
        sentences(news, kept, unread * bool(record.unread)),
        _table(record),
        buttons=[Button(ASK, say("Erase…"), {"do": ASK})],
        rows=(lambda: _rows(record)) if record.entries else None,
    )


@figure(
    Choice("plotted", say("Plot"), {ALL: say("Every skill"), **NAMES}, ALL),
    Entry(
        "file",
        say("Load a file"),
        _read_file,
        "",
        [EXAMPLE],
        multiline=True,
        lines=1,
        private=True,
        collects=True,
        hint=say("Choose it, or paste its text"),
    ),
    Entry("do", say("What to do"), as_typed, "", [ASK], never_shown, private=True),
    PROGRESS,
    caption=say("Lower is better. Rivers are in shares of the pot, and short stacks in big blinds."),
    alt=say(
        "The cost of your decisions in the order that you made them, as an average of the last twenty and of each day."
    ),
    form=[["plotted"], ["file"]],
    words_first=True,
)
def progress(plotted: str, file: tuple[list[Answer], list[int]], do: str, progress: Record) -> Chart:
    loaded, unread = file
    if do == ERASE:
        return replace(_chart(Record(""), plotted, say("Your progress is erased.")), remembers={"do": "", JOURNAL: ""})
    if unread and not loaded:
        news = say("There is no progress in that file, or it is from a later edition. Nothing was changed.")
        return replace(_chart(progress, plotted, news), remembers={"file": "", "do": ""})
    if loaded:
        here = {*progress.entries}
        progress = progress.plus(new := [answer for answer in dict.fromkeys(loaded) if answer not in here])
        lines = ", ".join(map(str, unread[:10])) + "…" * bool(unread[10:])
        news = sentences(
            say(
                "The file is loaded. New lines: {count:,}. Here already: {count2:,}.",
                count=len(new),
                count2=len(loaded) - len(new),
            ),
            say("These lines are damaged, and were left out: {lines}.", lines=lines) * bool(unread),
        )
        return replace(_chart(progress, plotted, news), remembers={"file": "", "do": "", JOURNAL: progress.text})
    if do != ASK:
        return _chart(progress, plotted, "")
    warning = say("This erases every answer here, homework too, and cannot be undone. A saved file is not touched.")
    choices = [Button("keep", say("Keep my progress"), {"do": ""}), Button("new", say("Erase it all"), {"do": ERASE})]
    return replace(_chart(progress, plotted, warning), buttons=choices)
