"""What was given for one tournament is never taken for another. It is set aside, and comes back with its own."""

import json

from ...charts import Entry
from ...charts.controls import never_shown
from ...charts.explorable import Filling
from ...charts.played import HISTORY, Texts, caused_by, moved_history
from ...language import say
from .pasted import ALL, pasted_in
from .purse import AS_SHOWN, UNSET

NO, YES = "no", "yes"
PAID = {"prizes": UNSET, "payouts": "", "pool": ""}
OF_ONE_EVENT = {"field": AS_SHOWN, "left": "", "chips": "", "knockout": AS_SHOWN, "bounty": ""}
OF_ONE_EVENT |= {"thorough": NO, "every_hand": NO}


def hidden_text(name: str, label: str) -> Entry:
    return Entry(name, label, lambda _, text: text, "", [""], never_shown, multiline=True, private=True)


ASIDE = hidden_text("aside", say("Set aside"))
"""JSON: the tournament that the form is for, and what was given for the others."""


def fill(before: Texts) -> Filling:
    """The payouts in view stay for a reader's first hands, for the example, and for all the tournaments together."""
    moved = moved_history(before, {"payouts": ""})
    moved = moved and {HISTORY: f"{before[HISTORY]}\n\n{moved[HISTORY]}".strip(), "payouts": ""}
    texts = {**before, **moved}
    pasted, (last, aside) = pasted_in(texts), json.loads(texts[ASIDE.name] or '["", {}]')
    if (now := pasted.choice if pasted else last if texts[HISTORY].strip() else "") == last:
        return caused_by(moved, *moved)
    fresh: dict[str, str] = {}
    if last:
        aside[last] = {name: texts[name] for name in PAID | OF_ONE_EVENT}
        fresh = OF_ONE_EVENT if now in ("", ALL) else PAID | OF_ONE_EVENT | aside.get(now, {})
    return caused_by({**moved, **fresh, ASIDE.name: json.dumps([now, aside])}, *moved)
