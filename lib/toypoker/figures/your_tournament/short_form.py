"""The form cut down to what a phone's first screen can hold beside the answer."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from ...charts import Button, Chart, Choice
from ...charts.controls import Control, Values, never_shown
from ...checks import InputError, doubts
from ...language import say
from ...notation import ALL_IN, FOLD
from ...reading.amounts import POINTS
from ...reading.pasted.payouts import Payouts
from ...reading.pasted.seats import in_order_of_action
from ...reading.pasted.stacks import Stacks, read_button
from .as_played import PUSH_FOLD
from .examples import FORM, LONG, SHORT
from .hero import read_hero, seat_of

LENGTH = Choice(FORM, say("Form"), {LONG: say("Long"), SHORT: say("Short")}, LONG, never_shown)
ALWAYS_THERE = "stacks", "payouts", "blinds", "ante", "button", "hero"


def shortened(*controls: Control) -> list[Control]:
    """In the short form any other field is left out, until it has something to say."""

    def short(control: Control) -> Control:
        usual = PUSH_FOLD if control.name == "show" else control.default

        def shown_if(values: Values) -> bool:
            is_idle = values[FORM] == SHORT and values["show"] == PUSH_FOLD and values[control.name] == usual
            return not is_idle and (not control.shown_if or control.shown_if(values))

        is_settled = control.name in ALWAYS_THERE or control.shown_if is never_shown
        return control if is_settled else replace(control, shown_if=shown_if)

    return [*map(short, controls), LENGTH]


def in_points(payouts: Payouts, form: Values) -> Payouts:
    return payouts._replace(unit=payouts.unit or POINTS) if form[FORM] == SHORT else payouts


def to_the_readers_seat(texts: Mapping[str, str], stacks: Stacks | None) -> dict[str, dict[str, str]]:
    """A source for `once`. A line that was walked at another table would stop at somebody else's seat."""
    if texts[FORM] == SHORT and stacks and (players := len(stacks.chips)) > 1:
        with suppress(InputError), doubts():
            order = in_order_of_action(players, read_button("", texts["button"], stacks))
            seat = seat_of(read_hero("", texts["hero"]).player, stacks.names, order) or 0
            line = [FOLD] * seat if seat < players - 1 else [*[FOLD] * (seat - 1), ALL_IN]
            return {f"seat {seat} of {players}": {"line": " ".join(line)}}
    return {}


def with_the_way_out(chart: Chart, form: Values) -> Chart:
    more = [Button("long-form", say("More fields"), {FORM: LONG})] * (form[FORM] == SHORT)
    return replace(chart, buttons=[*chart.buttons, *more])
