"""The tool for the reader's own tournament."""

from dataclasses import replace

from ...charts import Chart, Choice, Entry, figure
from ...charts.controls import Condition, Values
from ...checks import InputError
from ...reading.amounts import Amount
from ...reading.numbers import quoted
from ...reading.pasted.money import read_amount_or_nothing
from ...reading.pasted.payouts import Payouts, read_payouts
from ...reading.pasted.stacks import Stacks, read_stacks
from ...solver.progress import Progress
from ...tables import sentences
from . import takeaways, views, words
from .standing import ALONE, AVERAGE, LISTED, deal_for, other_stacks, standing_of, valued

FIELDS = {ALONE: "None", AVERAGE: "Players left and average", LISTED: "A list of stacks"}
STACKS = "Ann 1,250,000\nBen 830,000\nCy 610,000\nDee 455,000\nEd 240,000\nFlo 115,000"
PAYOUTS = "1st $52,000\n2nd $36,500\n3rd $26,000\n4th $18,700\n5th $13,500\n6th $9,900"
EMPTY = dict.fromkeys(("stacks", "payouts", "pool", "others", "left", "average", "play_for", "round_to"), "")
EXAMPLES: dict[str, Values] = {
    "Start empty": {},
    "Final table": {"stacks": STACKS, "payouts": PAYOUTS},
    "Home game": {"stacks": "Ann 14,500, Ben 9,000, Cy 4,200, Dee 2,300", "payouts": "50%, 30%, 20%", "pool": "$600"},
    "Money bubble": {
        "stacks": "You 42k, Ann 155k, Ben 96k, Cy 61k, Dee 23k, Ed 8k",
        "payouts": "1st $9,000\n2nd $6,000\n3rd $4,200\n4th–6th $2,400\n7th–9th $1,400\n10th–18th $900\n19th–27th $700",
        "field": AVERAGE,
        "left": "28",
        "average": "70k",
    },
    "Satellite": {
        "stacks": "You 38bb, Ann 52bb, Ben 21bb, Cy 9bb, Dee 4bb",
        "payouts": "8 x $1,000",
        "field": LISTED,
        "others": "44, 30, 17, 12, 6",
    },
}


def _payouts(label: str, text: str) -> Payouts:
    return read_payouts(label, text) if text.strip() else Payouts(())


def _head_count(label: str, text: str) -> Amount:
    try:
        return read_amount_or_nothing(label, text)
    except InputError:
        raise InputError(f"Players left must be one number, such as 28, not {quoted(text)}.") from None


def _with(field: str) -> Condition:
    return lambda values: values["field"] == field


def _amount(name: str, label: str, example: str, shown_if: Condition) -> Entry:
    return Entry(name, label, read_amount_or_nothing, "", [example], shown_if)


@figure(
    Entry("stacks", "Stacks", read_stacks, STACKS, ["Ann 1.25M, Ben 830k", "50 30 20"], multiline=True, lines=6),
    Entry("payouts", "Payouts", _payouts, PAYOUTS, ["1st $500, 2nd–3rd $250", "70%, 30%"], multiline=True, lines=6),
    Choice("field", "Other tables", FIELDS, ALONE),
    _amount("pool", "Prize pool", "$600", lambda values: "%" in values["payouts"] or "\uff05" in values["payouts"]),
    Entry("left", "Players left, in all", _head_count, "", ["28"], _with(AVERAGE)),
    _amount("average", "Average stack, of all", "700k", _with(AVERAGE)),
    _amount("play_for", "Left to play for", "100", _with(ALONE)),
    _amount("round_to", "Round the deal to", "5", _with(ALONE)),
    Entry("others", "Their stacks", read_stacks, "", ["440k, 95k, 1.1M"], _with(LISTED), multiline=True),
    caption="Your tournament under ICM, worked out on your own machine. In the square tables, each row's player is "
    "all-in against each column's, with nothing else in the pot.",
    alt="Tables of each player's chance of each finish, of the bubble factor between every two players, and of the "
    "equity that each needs against each, beside the prizes as they were read.",
    presets={label: {**EMPTY, "field": ALONE, **values} for label, values in EXAMPLES.items()},
    words_first=True,
    table_first=True,
    form=[["stacks", "payouts"], ["field", "pool", "left", "average", "play_for", "round_to"], ["others"]],
)
def tool(
    stacks: Stacks,
    payouts: Payouts,
    field: str,
    pool: Amount,
    left: Amount,
    average: Amount,
    play_for: Amount,
    round_to: Amount,
    others: Stacks,
) -> Chart:
    elsewhere = other_stacks(stacks, field, others, left, average)
    if wanted := words.still_wanted(stacks, payouts, field, elsewhere):
        return Chart([], wanted)
    standing = standing_of(stacks, elsewhere, payouts, pool)
    read = words.what_was_read(standing, field)
    if isinstance(values := valued(standing), Progress):
        return Chart([], sentences(read, "Working it out…"), unfinished=True)
    deal = deal_for(standing, play_for, round_to)
    chart = Chart(views.panels(standing, values), sentences(read, words.verdict(standing, values, deal)))
    return replace(
        chart,
        table=views.equity_table(standing, values, deal),
        code=takeaways.python(standing, deal),
        rows=lambda: takeaways.rows(standing, values, deal),
    )
