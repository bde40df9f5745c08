"""The account of a pasted text, as HTML. Jupyter has widgets of its own for the answers."""

import json
from html import escape

from ..charts.accounts import Account, Offer
from ..charts.chart import Button
from ..language import say
from ..tables import sentences
from .markup import tag

FIRST_LINES, MOST_LINES, LONGEST_LINE = 100, 1000, 120
FEW_ANSWERS = 4
"""More are shown as a list that scrolls."""
COLUMNS = "display:grid;grid-template-columns:1fr 1fr;max-height:6.5lh;overflow-y:auto;overflow-wrap:anywhere"


def button_html(button: Button, hook: str = "") -> str:
    data = f'data-key="{escape(button.key)}" data-preset="{escape(json.dumps(button.sets))}"'
    hook += f' aria-keyshortcuts="{button.shortcut}"' * bool(button.shortcut)
    return f'<button type="button"{hook} {data}>{escape(button.label)}</button>'


def account_html(account: Account) -> str:
    return "".join(map(_offer, account.offers)) + outcomes_html(account)


def _offer(offer: Offer) -> str:
    buttons = (button_html(one, f' aria-pressed="{json.dumps(one.key == offer.answer)}"') for one in offer.buttons)
    return (
        f'<div class="toy-offer" role="group" aria-label="{escape(offer.question)}"{" data-open" * (not offer.answer)}>'
        f"<p>{escape(offer.question)}</p>"
        f'<div class="toy-answers"{" data-list" * (len(offer.buttons) > FEW_ANSWERS)}>{"".join(buttons)}</div></div>'
    )


def outcomes_html(account: Account) -> str:
    """Of a long list, the first lines, and those that were not used in full."""
    if not (outcomes := account.outcomes):
        return ""
    shown = [one for place, one in enumerate(outcomes) if place < FIRST_LINES or not one.in_full][:MOST_LINES]
    rows = "".join(_row(*one) for one in shown)
    if more := len(outcomes) - len(shown):
        rows += _row("…", say("Lines not shown here: {more:,}.", more=more), in_full=True)
    left_out = sum(not one.in_full for one in outcomes)
    warning = tag("mark", say("Left out, wholly or in part: {left_out:,}.", left_out=left_out))
    summary = sentences(say("How it was read."), warning) if left_out else say("How it was read")
    return f'<details open><summary>{summary}</summary><div tabindex="0" style="{COLUMNS}">{rows}</div></details>'


def _row(line: str, became: str, in_full: bool) -> str:
    line = escape(line[:LONGEST_LINE]) + "…" * (len(line) > LONGEST_LINE)
    return f"<span>{line}</span><span>{escape(became) if in_full else f'<mark>{escape(became)}</mark>'}</span>"
