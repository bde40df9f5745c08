"""The form cut down to what a phone's first screen can hold beside the answer."""

from dataclasses import replace

from ...charts import Button, Chart, Choice
from ...charts.controls import Control, Values, never_shown
from ...language import say
from .as_played import PUSH_FOLD
from .examples import FORM, LONG, SHORT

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


def with_the_way_out(chart: Chart, form: Values) -> Chart:
    more = [Button("long-form", say("More fields"), {FORM: LONG})] * (form[FORM] == SHORT)
    return replace(chart, buttons=[*chart.buttons, *more])
