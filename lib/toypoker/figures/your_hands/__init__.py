"""The tool that reviews the reader's own hands."""

from dataclasses import replace
from functools import partial
from typing import Any

from ...charts import Button, Chart, Choice, Entry, Paste, figure
from ...charts.controls import Values, never_shown, when
from ...charts.patience import STOPPED, unless_stopped
from ...charts.played import HISTORY
from ...charts.table_controls import OWN
from ...language import say
from ...reading.amounts import read_amount_if_any, read_amount_or_nothing
from ...reading.pasted.payouts import read_payouts_if_any
from ...tables import sentences
from . import summary
from .desk import Desk, cleared, desk_for
from .example import USUAL, example_verdicts, its_purse, made_up
from .example import example_text as example_text  # for the build to prepare
from .listing import listing, spreadsheet
from .openings import training_link
from .pasted import PASTED, Pasted, pasted_in, read_chips, read_counts
from .picture import stack_panels
from .purse import AS_SHOWN, CHASE, COUNTED, FIELDS, KINDS, PAYING, STRUCTURES, UNSET, check_ladder, purse_of
from .switching import ASIDE, NO, YES, fill, hidden_text

FEW = 12
"""So many decisions are all solved in full at once."""
EXAMPLE = {HISTORY: "", STOPPED.name: ""}
MADE_UP = say("Until you give your own hands, this is a made-up tournament.")


def _has_prizes(values: Values) -> bool:
    return bool(values[HISTORY].strip() and values["prizes"] != UNSET)


def _in_percent(values: Values) -> bool:
    typed = values["prizes"] == OWN and any(sign in values["payouts"] for sign in "%\uff05")
    return _has_prizes(values) and (typed or values["prizes"] in STRUCTURES.keys() - {CHASE})


def _counted(values: Values) -> bool:
    return _has_prizes(values) and values["field"] == COUNTED


def _has_bounties(values: Values) -> bool:
    return _has_prizes(values) and bool((pasted := pasted_in(values)) and pasted.has_bounties)


def _switch(name: str, label: str) -> Choice:
    return Choice(name, label, {NO: say("No"), YES: say("Yes")}, NO, never_shown)


@figure(
    PASTED,
    Choice("prizes", say("Payouts"), PAYING, UNSET),
    Entry("pool", say("Prize pool"), read_amount_or_nothing, "", ["$90"], _in_percent),
    Choice("field", say("Other tables"), FIELDS, AS_SHOWN, _has_prizes),
    Paste("payouts", say("From first place down"), read_payouts_if_any, "", ["$100, $60"], when(prizes=OWN), lines=5),
    Entry("left", say("Players left"), read_counts, "", [say("180, 28 at hand 90, 12")], _counted),
    Entry("chips", say("Chips in play: entries × starting stack"), read_chips, "", ["180 x 1,500"], _counted),
    Choice("knockout", say("The bounties are"), KINDS, AS_SHOWN, _has_bounties),
    Entry("bounty", say("Average bounty, where none is shown"), read_amount_if_any, "", ["$5"], _has_bounties),
    _switch("thorough", say("Solve every hand in full")),
    _switch("every_hand", say("List every hand")),
    hidden_text("worked", say("Verdicts")),
    ASIDE,
    STOPPED,
    caption=say(
        "Your hands, judged on your own machine. A cost is what the decision gave up on average, however the cards "
        "then fell."
    ),
    alt=say(
        "The hero's stack from the first hand to the last, with the bubble shaded, and a numbered dot on each hand "
        "that had a mistake."
    ),
    presets={
        say("A made-up tournament"): EXAMPLE | {"prizes": UNSET},
        say("The same, if the winner took all"): EXAMPLE | {"prizes": "winner"},
    },
    fill=fill,
    words_first=True,
    form=[[HISTORY], ["prizes", "pool", "field"], ["payouts"], ["left", "chips"], ["knockout", "bounty"]],
)
def tool(history: Pasted | None, **form: Any) -> Chart:
    if form["prizes"] == OWN and not form["payouts"].prizes:
        return Chart([], say("Now give the payouts, from first place down."))
    if not history:
        desk = desk_for(made_up(), purse := its_purse(form["prizes"], form["payouts"]))
        check_ladder(purse, max(desk.left))
        if form["prizes"] != OWN:
            desk.restore(example_verdicts(form["prizes"].replace(UNSET, USUAL)))
        chart = _chart(desk, form)
        return replace(chart, readout=sentences(MADE_UP, chart.readout))
    if isinstance(given := purse_of(history, form), Chart):
        return given
    (desk := desk_for(history, given)).restore(form["worked"])
    return replace(_chart(desk, form), remembers={"worked": desk.added_to(form["worked"])})


def _chart(desk: Desk, form: Values) -> Chart:
    thorough = form["thorough"] == YES or len(desk.cases) <= FEW
    step = unless_stopped(cleared, desk, thorough, stopped=form["stopped"]) if desk.waiting(thorough) else None
    waiting, found = step if isinstance(step, Chart) else Chart([]), desk.review()
    places = {hand.text: place for place, hand in enumerate(desk.pasted.hands, start=1)}
    table, links, is_cut = listing(desk, found, places, every_hand=form["every_hand"] == YES)
    buttons = [*waiting.buttons, *[Button("every-hand", say("List every hand"), {"every_hand": YES})] * is_cut]
    if form["every_hand"] == YES:
        buttons.append(Button("every-hand", say("Shorten the list"), {"every_hand": NO}))
    if not waiting.buttons and any(verdict.is_plain for verdict in found.verdicts):
        buttons.append(Button("thorough", say("Explain the plain ones too"), {"thorough": YES, "every_hand": YES}))
    is_partial = bool(desk.waiting(False))
    habits = "" if is_partial else summary.habits(desk.purse, found)
    partly = say("These are only the verdicts so far.") * bool(is_partial and found.verdicts)
    for_chips = say("No payouts are given, so this is for chips, with no ICM and no bounties.")
    return Chart(
        [*waiting.panels, *stack_panels(desk, found, places)],
        sentences(waiting.readout, partly, summary.totals(desk, found, places), habits, summary.as_read(desk)),
        table if table.rows else None,
        summary.program(desk),
        buttons=buttons,
        unfinished=waiting.unfinished,
        rows=None if waiting.unfinished else partial(spreadsheet, desk, found, places),
        caution=for_chips * bool(found.for_chips and desk.pasted.events),
        row_links=links,
        link=None if is_partial else training_link(found, desk.purse),
    )
