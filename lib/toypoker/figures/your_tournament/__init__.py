"""The tool for the reader's own tournament."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ...charts import Chart, Choice, Entry, Paste, figure
from ...charts.accounts import answers_in
from ...charts.controls import Condition, Values, blaming, example_mark, never_shown, when
from ...charts.patience import STOPPED
from ...charts.played import departed_from
from ...charts.table_panels import POSITION_NAMES
from ...checks import InputError, refusal
from ...histories import History
from ...language import say
from ...reading.amounts import Amount, read_amount_if_any, read_amount_or_nothing
from ...reading.pasted.blinds import BIG_BLIND, EVERYONE, read_ante, read_level
from ...reading.pasted.bounties import Bounty, read_bounties
from ...reading.pasted.payouts import Payouts, read_payouts_if_any
from ...reading.pasted.seats import in_order_of_action
from ...reading.pasted.stacks import Stacks, level_of, read_button, read_stacks
from ...reading.real_cards import read_range
from ...reading.text import as_typed, quoted
from ...tables import sentences
from . import hand
from .as_played import BLINDS_ONLY, EQUITY, PUSH_FOLD, blind_fields, blinds_retold, caveats, retold
from .battle import BOTH, ONLY_LIMP, SIZES, USUAL_BATTLE, battle_chart, read_edge, read_raise, way_in
from .bounties import EACH, FIGURES, GROWING, KINDS, LEFT_OUT, OTHERS_AS, WHOLE, Knockout
from .decisions import push_fold_chart
from .equities import equity_chart
from .examples import BLINDS, EXAMPLES, OPENING, PAYOUTS
from .filling import PLAYED, TABLE, fill
from .hero import hero_at, read_hero
from .short_form import in_points, shortened, with_the_way_out
from .standing import ALONE, AVERAGE, LISTED, how_spread, other_stacks, standing_of, still_wanted

FIELDS = {ALONE: say("None"), AVERAGE: say("Players left and average"), LISTED: say("A list of stacks")}
PUSHING, DEALING = when(show=PUSH_FOLD), when(show=EQUITY, field=ALONE)
BATTLING = when(show=BLINDS_ONLY)
VIEWS = {EQUITY: say("Equity, deals"), PUSH_FOLD: say("Push/fold"), BLINDS_ONLY: say("Blind vs blind")}
PAYERS = {hand.BY_SIZE: say("Automatic"), EVERYONE: say("Every player"), BIG_BLIND: say("Big blind")}
PAYOUT_EXAMPLES = say("1st $500, 2nd–3rd $250"), "70%, 30%"
HEADS_HINT = say("If any: $25, or Ann $40, others $25")
THEIRS = Paste(
    "others", say("Their stacks"), partial(read_stacks, with_bounties=True), "", ["440k, 95k, 1.1M"], when(field=LISTED)
)
WHEN = {hand.FIRST_IN: say("First in"), hand.CALLING: say("Facing an all-in"), hand.ALWAYS: say("Always")}


def _head_count(label: str, text: str) -> Amount:
    try:
        return read_amount_or_nothing(label, text)
    except InputError:
        raise refusal("Players left must be one number, such as 28, not {text}.", text=quoted(text)) from None


def _range(label: str, text: str) -> Mapping[str, float] | None:
    return read_range(label, text) if text.strip() else None


def _has_a_hand(values: Values) -> bool:
    return bool(values["show"] != EQUITY)


def _raising(values: Values) -> bool:
    return BATTLING(values) and values["sizes"] != ONLY_LIMP


def _fixing(values: Values) -> bool:
    return PUSHING(values) and values["fixed"] != hand.NOBODY


def _has_bounties(values: Values) -> bool:
    """Or should have."""
    lists = (TABLE, THEIRS) if values["field"] == LISTED else (TABLE,)
    read = (control.reading(values[control.name], answers_in(values)).value for control in lists)
    played = PLAYED.hand(values)
    return bool(values["bounties"].strip() or (played and played.is_knockout) or any(s and s.bounties for s in read))


def _counted_elsewhere(values: Values) -> bool:
    return _has_bounties(values) and values["knockout"] != LEFT_OUT and values["field"] != ALONE


def _amount(name: str, label: str, example: str, shown_if: Condition) -> Entry:
    return Entry(name, label, read_amount_or_nothing, "", [example], shown_if)


@figure(
    *shortened(
        PLAYED,
        TABLE,
        Paste("payouts", say("Payouts"), read_payouts_if_any, PAYOUTS, PAYOUT_EXAMPLES, lines=7),
        Paste("bounties", say("Bounties"), read_bounties, "", ["$25", "BB $40, others $25"], lines=7, hint=HEADS_HINT),
        Choice("show", say("Work out"), VIEWS, EQUITY),
        Choice("field", say("Other tables"), FIELDS, ALONE),
        _amount(
            "pool", say("Prize pool"), "$600", lambda values: "%" in values["payouts"] or "\uff05" in values["payouts"]
        ),
        Entry("left", say("Players left, in all"), _head_count, "", ["28"], when(field=AVERAGE)),
        _amount("average", say("Average stack, of all"), "700k", when(field=AVERAGE)),
        _amount("play_for", say("Left to play for"), "100", DEALING),
        _amount("round_to", say("Round the deal to"), "5", DEALING),
        THEIRS,
        Choice("knockout", say("The bounties are"), KINDS, GROWING, _has_bounties),
        Choice(
            "heads", say("Their figures show"), FIGURES, WHOLE, lambda v: _has_bounties(v) and v["knockout"] == GROWING
        ),
        Entry("other_bounties", say("Other tables' bounties"), read_amount_if_any, "", ["$40"], _counted_elsewhere),
        Choice("others_as", say("That is their"), OTHERS_AS, EACH, _counted_elsewhere),
        Entry("blinds", say("Blinds"), read_level, BLINDS, ["5k/10k", "Level 9: 10k/20k"], _has_a_hand),
        Entry("ante", say("Ante"), read_ante, "", ["1k"], _has_a_hand),
        Choice("payer", say("The ante is paid by"), PAYERS, hand.BY_SIZE, _has_a_hand),
        Entry("button", say("Button: name or number"), as_typed, "", ["2"], _has_a_hand),
        Entry("hero", say("Your hand"), read_hero, "", ["A5o", "BB: KhJd"], _has_a_hand),
        Choice("gains", say("Show gains in"), {"money": say("Prizes"), "bb": say("Big blinds")}, "money", PUSHING),
        Choice("fixed", say("Fix a seat's range"), {hand.NOBODY: say("Nobody")} | POSITION_NAMES, hand.NOBODY, PUSHING),
        Choice(
            "fixed_when", say("When"), WHEN, hand.FIRST_IN, lambda values: _fixing(values) and values["fixed"] != "BB"
        ),
        Entry("fixed_range", say("Their range"), _range, "", ["22+, Ax, KTs+", "30%"], _fixing, multiline=True),
        Entry("line", say("Line"), as_typed, "", ["f allin"], never_shown),
        Choice("sizes", say("The small blind may"), SIZES, BOTH, BATTLING),
        Entry("raise_to", say("Raise to (bb)"), read_raise, USUAL_BATTLE["raise_to"], ["2.5", "3x"], _raising),
        Entry("edge", say("Its edge after the flop"), read_edge, USUAL_BATTLE["edge"], ["0.8", "1,2"], BATTLING),
        Entry("moves", say("Moves"), as_typed, "", ["limp allin"], never_shown),
        STOPPED,
        example_mark(OPENING),
    ),
    caption=say(
        "Your tournament, worked out on your own machine. In a square table of players, each row is all-in against "
        "each column, with nothing else in the pot. In a grid of hands, any number is what an all-in gains over a fold."
    ),
    alt=say(
        "Tables of each player's chance of each finish, of the bubble factor between every two players, and of the "
        "equity that each needs against each, beside the prizes as they were read. For push/fold: the seats, and one "
        "seat's range as a grid of starting hands, for the prizes and for chips, or with and without bounties. For "
        "blind against blind: such a grid for each decision, with limps and small raises."
    ),
    presets={**EXAMPLES},
    fill=fill,
    words_first=True,
    table_first=True,
    form=[
        ["history"],
        ["stacks", "payouts", "bounties"],
        ["show", "field", "pool", "left", "average", "play_for", "round_to"],
        ["others"],
        ["knockout", "heads", "other_bounties", "others_as"],
        ["blinds", "ante", "payer", "button", "hero"],
        ["gains", "fixed", "fixed_when", "fixed_range"],
        ["sizes", "raise_to", "edge"],
    ],
)
def tool(
    history: History | None, stacks: Stacks, payouts: Payouts, bounties: Sequence[Bounty], show: str, **form: Any
) -> Chart:
    payouts = in_points(payouts, form)
    return with_the_way_out(_answer(history, stacks, payouts, bounties, show, form), form)


def _answer(
    history: History | None, stacks: Stacks, payouts: Payouts, bounties: Sequence[Bounty], show: str, form: Values
) -> Chart:
    theirs = form["others"] if form["field"] == LISTED else Stacks((), ())
    terms = form["knockout"], form["heads"], theirs, form["other_bounties"], form["others_as"], form["button"]
    knockout = Knockout(stacks, bounties, *terms)
    is_knockout = bool(history and history.is_knockout)
    asking = None if show == BLINDS_ONLY else knockout.missing(is_knockout, bool(payouts.prizes))
    played = {retold(history).line: blind_fields(history)["moves"]} if history else {}
    chart, has_heads = asking or _chart(stacks, payouts, show, knockout, form, played), knockout.is_given or is_knockout
    if show == BLINDS_ONLY and chart.panels and (payouts.prizes or has_heads):
        chart = replace(chart, caution=say("This is for chips: the prizes and any bounties are left out."))
    elif knockout.kind == LEFT_OUT and chart.panels and has_heads:
        chart = replace(chart, caution=say("The bounties are left out, as you chose."))
    if not history:
        return chart
    if not _has_the_players_of(history, knockout) or (show != EQUITY and not _is_posted_as(history, stacks, form)):
        return departed_from(history, chart)
    if asking:
        return replace(chart, readout=sentences(say("This is {name}.", name=history.name), chart.readout))
    if show == BLINDS_ONLY:
        return replace(
            chart, readout=sentences(say("This is {name}.", name=history.name), blinds_retold(history), chart.readout)
        )
    line, story = retold(history)
    story = story if show == PUSH_FOLD and line == chart.remembers.get("line", form["line"]) else ""
    limits = caveats(history, show == PUSH_FOLD, bool(payouts.prizes), with_others=form["field"] != ALONE)
    return replace(chart, readout=sentences(say("This is {name}.", name=history.name), story, chart.readout, limits))


def _has_the_players_of(history: History, knockout: Knockout) -> bool:
    shown = tuple(bounty.value for bounty in knockout.seated.bounties)
    same_heads = not any(history.bounties) or (shown == history.bounties and not knockout.typed)
    return knockout.seated.chips == history.stacks and same_heads


def _is_posted_as(history: History, stacks: Stacks, form: Values) -> bool:
    played, given = level_of(history), hand.with_ante(form["blinds"], form["ante"], form["payer"], stacks.unit)
    if not given.ante:  # then it makes no difference who would pay it
        given = given._replace(payer=played.payer)
    return given == played and not form["button"]


def _chart(stacks: Stacks, payouts: Payouts, show: str, knockout: Knockout, form: Values, played: Values) -> Chart:
    field, payouts = (ALONE, Payouts(())) if show == BLINDS_ONLY else (form["field"], payouts)
    if show != EQUITY:
        hand.check_one_table(stacks)
    elsewhere = other_stacks(stacks, field, form["others"], form["left"], form["average"])
    if wanted := still_wanted(stacks, payouts, field, elsewhere, None if show == EQUITY else form["blinds"]):
        return Chart([], wanted)
    standing = standing_of(stacks, elsewhere, payouts, form["pool"])
    if show != BLINDS_ONLY:
        standing = standing._replace(heads=knockout.heads(len(elsewhere), standing.unit))
    spread = how_spread(elsewhere) if field == AVERAGE else ""
    if show == EQUITY:
        return equity_chart(standing, spread, form["play_for"], form["round_to"], form["stopped"])
    with blaming("button"):
        dealer = read_button(say("Button"), form["button"], stacks)
    table = hand.hand_at(standing, form["blinds"], form["ante"], form["payer"], dealer)
    hero = hero_at(form["hero"], stacks.names, in_order_of_action(len(stacks.chips), dealer))
    if show == BLINDS_ONLY:
        return battle_chart(table, hero, form, back={"show": PUSH_FOLD})
    locks = hand.locks_of(table, form["fixed"], form["fixed_when"], form["fixed_range"])
    chart = push_fold_chart(table, locks, form["line"], hero, form["gains"] == "money", cancel={"show": EQUITY})
    if not chart.unfinished:
        onward = way_in(table, chart.remembers["line"], played, {"show": BLINDS_ONLY})
        chart = replace(chart, buttons=[*chart.buttons, *onward])
    return replace(chart, readout=sentences(chart.readout, spread)) if table.seating.others else chart
